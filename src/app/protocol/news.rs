//! What just happened at a table, and how it stands now.

use std::sync::Arc;

use super::Shortfall;
use super::Upcoming;
use crate::base::ids::RoundNumber;
use crate::base::time::Moment;
use crate::game::{EndedRound, Name, Occupant, PassKind, Person, Rules, Table, TableView, Turn};
use crate::game::{FinishedTurn, Player};
use crate::guild::{Server, Settings};
use crate::ledger::Chips;
use crate::stats::Evening;

/// News that has waited to be shown is cut to its latest events, so that a backlog stays small.
const MOST_EVENTS: usize = 64;

#[derive(Clone, Debug)]
pub struct News {
    pub table: Arc<TableView>,
    pub status: Status,
    pub server: Arc<Server>,
    pub evening: Option<Arc<Evening>>,
    pub events: Vec<Event>,
    pub deadline: Moment,
    /// Later news has a higher number.
    pub sequence: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    Closed,
}

impl News {
    pub fn settings(&self) -> &Settings {
        &self.server.settings
    }

    /// The rules of the round in progress, or else of the next.
    pub fn rules(&self) -> Rules {
        self.settings().rules_at(&self.table)
    }

    /// Merges two pieces of news into the later state of the table, with the events of both in order.
    pub fn merged_with(self, other: Self) -> Self {
        let (earlier, mut later) = if self.sequence <= other.sequence {
            (self, other)
        } else {
            (other, self)
        };
        let room = MOST_EVENTS.saturating_sub(later.events.len());
        let dropped = earlier.events.len().saturating_sub(room);
        later
            .events
            .splice(..0, earlier.events.into_iter().skip(dropped));
        later
    }

    /// Drops the events that have been told, so that a retry of the card does not tell them twice.
    pub fn keep_only_events_on_its_card(&mut self) {
        let shows_a_result = !self.is_closed() && self.table.round().is_none();
        self.events.retain(|event| match event {
            Event::TurnBegan | Event::Closed { .. } => true,
            Event::RoundOver(_) => shows_a_result,
            _ => false,
        });
    }

    pub fn has_begun_a_turn(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::TurnBegan))
    }

    /// Whether all that has changed is who is ready. An edit of the live card shows that, and it can wait a moment.
    pub fn is_only_readiness(&self) -> bool {
        !self.events.is_empty()
            && self
                .events
                .iter()
                .all(|event| matches!(event, Event::Readied))
    }

    pub fn is_closed(&self) -> bool {
        self.status == Status::Closed
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Opened(Name),
    /// Whoever reopened the table calls these others from its evening.
    CalledBack(Vec<Person>),
    /// The table has just been opened as a duel.
    Challenged,
    /// The table has just been opened as a final.
    FinalBegan(Vec<Occupant>),
    RulesChanged {
        /// They must join again, because they could now lose more than they had agreed to.
        unseated: Vec<Person>,
        refunded: Chips,
    },
    Joined {
        name: Name,
        mid_round: bool,
    },
    /// Whoever has just joined need not wait for practice to end. The next round has these rules.
    MayCutIn(Rules),
    Left {
        name: Name,
        mid_round: bool,
    },
    NewHost(Name),
    /// A finalist has left the final, and so the tournament.
    Withdrew(Name),
    /// A finalist has run out of time before making any move, and so is out.
    MissedFinal(Name),
    Moderated {
        by: Name,
        measure: Moderation,
    },
    LockLifted,
    /// Told to whoever asks how the channel stands.
    Upcoming(Upcoming),
    /// A kicked or banned player got back their share of a carried pot.
    ShareReturned(Name, Chips),
    ToppedUp(Name),
    Unseated(Name, Shortfall),
    PracticeEnded(Name),
    TurnBegan,
    /// Someone under the cups is now ready. The table says who is.
    Readied,
    CupsLifted,
    TimedOut {
        name: Name,
        must_wait: bool,
        /// A final or a duel closes with its round, so they cannot get the seat back.
        is_last_round: bool,
    },
    /// The turn after one of a quick roll's throws, other than its last.
    Threw(Turn),
    TurnEnded(Occupant, Box<FinishedTurn>),
    PassBegan {
        kind: PassKind,
        legs: u8,
        players: Vec<Occupant>,
    },
    RoundOver(Box<RoundOver>),
    Closed {
        why: Closed,
        voided: Option<RoundNumber>,
        refunded: Chips,
        recap: Option<Arc<Evening>>,
    },
}

impl Event {
    /// What is told as a final is dealt.
    pub fn opening_of_final<S>(table: &Table<S>) -> [Self; 2] {
        let players = table
            .seats()
            .iter()
            .map(|seat| seat.occupant.clone())
            .collect();
        [Self::FinalBegan(players), Self::TurnBegan]
    }

    /// Whether it is about who sits at the table, for what, or who is ready. It is no part of a round's story.
    pub fn is_about_seats(&self) -> bool {
        matches!(
            self,
            Self::Opened(_)
                | Self::CalledBack(_)
                | Self::Challenged
                | Self::RulesChanged { .. }
                | Self::Joined { .. }
                | Self::MayCutIn(_)
                | Self::Readied
                | Self::LockLifted
                | Self::Upcoming(_)
                | Self::ShareReturned(..)
                | Self::Left { .. }
                | Self::NewHost(_)
                | Self::ToppedUp(_)
                | Self::Unseated(..)
        )
    }
}

/// What a host or a moderator did.
#[derive(Clone, Debug)]
pub enum Moderation {
    Locked,
    Unlocked,
    Kicked { who: Name, after_round: bool },
    Banned { who: Name, after_round: bool },
}

#[derive(Clone, Debug)]
pub struct RoundOver {
    pub ended: EndedRound,
    /// Includes those whose seats emptied with the round.
    pub players: Vec<Occupant>,
    /// The winner's chips, if they won any.
    pub balance: Option<Chips>,
    /// Which round of the evening it was. `None` if it was no part of one, or is read from storage.
    pub tonight: Option<u32>,
    /// In a duel, each side's wins against the other, the leader first.
    pub head_to_head: Option<[(Player, u64); 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closed {
    By(Name),
    Declined(Name),
    /// One of a duel's two has gone. Holds each one's wins against the other, the leader first.
    DuelOver([(Name, u64); 2]),
    Idle,
    /// A raise could not be shown, so nobody can be folded for not answering it.
    RaiseUnseen,
    Empty,
    /// A tournament's final needs the channel.
    ForFinal,
    /// It was a final, and has decided its tournament.
    FinalOver,
    /// It was a final, and its tournament is void.
    FinalVoid,
    /// Its channel or server is gone, so nobody is told.
    Gone,
}
