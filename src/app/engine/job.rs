//! What waits in the committer's queue, and what comes back.

use tokio::sync::oneshot;

use crate::app::protocol::{Action, Notice, Outcome, Request};
use crate::base::ids::{ApplicationId, ChannelId, InteractionId, ServerId, TournamentId, UserId};
use crate::guild::{AgendaItem, JournalEntry};
use crate::store::CopyNotes;

#[derive(Debug)]
pub enum Task {
    Action(Box<Request>, Action),
    /// Finds out whether an action would be refused, and changes nothing.
    Rehearsal(Box<Request>, Action),
    TimeOut(ChannelId),
    /// Carries out an entry of the journal, on the members whom it is known to name.
    Replay(JournalEntry, Vec<(ServerId, UserId)>),
    /// A tournament's timer has run out, either in a stage or while it waits for the channel's table.
    MoveOn(TournamentId),
    Notice(Notice),
    Agenda(ServerId, AgendaItem),
    /// The clock may have been ahead, and have been put right since.
    Rewind,
    Chore(Chore),
    /// Finishes what is queued and closes the database.
    Stop,
}

/// Work on the database itself, which no game is waiting for.
#[derive(Debug)]
pub enum Chore {
    /// Deletes what has expired.
    Sweep,
    /// One step of a purge.
    Purge,
    /// Finds out whether the database takes writes.
    Probe,
    /// The daily copy with this number is about to be made.
    MarkCopied(u32),
    /// Makes this the application that the database belongs to.
    HandTo(ApplicationId),
    SaveCopyNotes(Box<CopyNotes>),
}

impl From<Chore> for Task {
    fn from(chore: Chore) -> Self {
        Self::Chore(chore)
    }
}

impl Task {
    pub fn channel(&self) -> Option<ChannelId> {
        match self {
            Self::Action(request, _) => Some(request.place.channel),
            Self::TimeOut(channel) => Some(*channel),
            _ => None,
        }
    }

    pub fn interaction(&self) -> Option<InteractionId> {
        match self {
            Self::Action(request, _) => Some(request.id),
            _ => None,
        }
    }
}

pub struct Job {
    pub task: Task,
    pub answer: oneshot::Sender<Outcome>,
}
