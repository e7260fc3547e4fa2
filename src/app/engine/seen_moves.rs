//! Whether each player has seen their last move, so that no typed move lands on an unseen one.
//!
//! A button names the move that it is for, but `/roll` and `/keep` do not. Typed again because the
//! first seemed to get no answer, `/roll` would throw away a cargo that the player has never seen.
//! So a typed move waits for the answer to the one before, and is played only if that answer lands.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::app::protocol::{Action, Command, Request};
use crate::base::ids::{ChannelId, InteractionId, UserId};

/// Discord says "did not respond" after this long. A move typed later than this after an unanswered
/// one is surely a repeat, so it does not wait.
const GAVE_UP_AFTER: Duration = Duration::from_secs(3);

/// A move that is committed but not shown.
struct Unseen {
    id: InteractionId,
    /// The number of the news that tells of it.
    sequence: u64,
    /// An attempt to show it has failed.
    is_lost: bool,
}

#[derive(Default)]
struct LastMoves {
    /// Their moves that the game has yet to answer, the earliest first.
    in_hand: Vec<InteractionId>,
    unseen: Option<Unseen>,
    /// Their typed moves that wait behind those. Each is told whether it may be played.
    waiting: VecDeque<(InteractionId, oneshot::Sender<bool>)>,
}

impl LastMoves {
    /// Answers each waiting move whose fate is now known.
    fn release(&mut self) {
        while self.in_hand.is_empty()
            && self.unseen.as_ref().is_none_or(|unseen| unseen.is_lost)
            && let Some((id, waiting)) = self.waiting.pop_front()
        {
            let may_play = self.unseen.is_none();
            if waiting.send(may_play).is_ok() && may_play {
                self.in_hand.push(id);
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct SeenMoves(Arc<Mutex<HashMap<ChannelId, HashMap<UserId, LastMoves>>>>);

/// What to do with a request.
pub enum Verdict {
    NotAMove,
    Play(MoveInHand),
    /// The answer to the player's last move is on its way.
    Wait(WaitingMove),
    /// The player's last move has yet to be answered.
    Skip,
    /// The player's last move has yet to be shown, so they are shown the table instead.
    ShowTable,
}

/// Held until the game has answered a move.
pub struct MoveInHand {
    seen: SeenMoves,
    channel: ChannelId,
    user: UserId,
    id: InteractionId,
    /// The number of the news that tells of the move, if it was made.
    pub sequence: Option<u64>,
}

pub struct WaitingMove(MoveInHand, oneshot::Receiver<bool>);

impl WaitingMove {
    /// Never another wait.
    pub async fn verdict(self) -> Verdict {
        match timeout(GAVE_UP_AFTER, self.1).await {
            Ok(Ok(true)) => Verdict::Play(self.0),
            _ => Verdict::ShowTable,
        }
    }
}

impl SeenMoves {
    /// In place of the number of a piece of news, for a move that the channel will never be shown.
    pub const ONLY_IN_PRIVATE: u64 = u64::MAX;

    pub fn judge(&self, request: &Request) -> Verdict {
        let Command::Action(Action::Move(_, stamp) | Action::QuickRoll(stamp)) = request.command
        else {
            return Verdict::NotAMove;
        };
        let (id, channel, user) = (request.id, request.place.channel, request.caller.who.user);
        // An id begins with the time that Discord made it, so the host's clock does not matter.
        let gave_up_on = |earlier: InteractionId| {
            Duration::from_millis((id.0 >> 22).saturating_sub(earlier.0 >> 22)) >= GAVE_UP_AFTER
        };
        let held = || MoveInHand {
            seen: self.clone(),
            channel,
            user,
            id,
            sequence: None,
        };
        self.change(channel, user, |last| {
            let unseen = last.unseen.as_ref();
            if stamp.is_some() || (unseen.is_none() && last.in_hand.is_empty()) {
                last.in_hand.push(id);
                Verdict::Play(held())
            } else if unseen.is_some_and(|unseen| unseen.is_lost || gave_up_on(unseen.id)) {
                Verdict::ShowTable
            } else if last.in_hand.first().copied().is_some_and(gave_up_on) {
                Verdict::Skip
            } else {
                let (answer, answered) = oneshot::channel();
                last.waiting.push_back((id, answer));
                Verdict::Wait(WaitingMove(held(), answered))
            }
        })
    }

    /// The channel has been shown the news up to `sequence`.
    pub fn shown(&self, channel: ChannelId, sequence: u64) {
        self.change_all(channel, |unseen| {
            _ = unseen.take_if(|unseen| unseen.sequence <= sequence)
        });
    }

    /// An attempt to show the channel its news has failed.
    pub fn lost(&self, channel: ChannelId) {
        self.change_all(channel, |unseen| {
            unseen.iter_mut().for_each(|unseen| unseen.is_lost = true)
        });
    }

    /// For a move that an earlier run of the bot may never have shown.
    pub fn inherit_unseen(&self, channel: ChannelId, user: UserId, sequence: u64) {
        self.change(channel, user, |last| {
            last.unseen = Some(Unseen {
                id: InteractionId(0),
                sequence,
                is_lost: true,
            })
        });
    }

    pub fn shown_privately(&self, channel: ChannelId, user: UserId) {
        self.change(channel, user, |last| last.unseen = None);
    }

    /// Forgets the moves that have been seen, and those at tables that have closed.
    pub fn sweep(&self, has_table: impl Fn(ChannelId) -> bool) {
        self.0.lock().retain(|&channel, players| {
            players.retain(|_, last| {
                !last.in_hand.is_empty() || (last.unseen.is_some() && has_table(channel))
            });
            !players.is_empty()
        });
    }

    fn change<T>(
        &self,
        channel: ChannelId,
        user: UserId,
        change: impl FnOnce(&mut LastMoves) -> T,
    ) -> T {
        let mut channels = self.0.lock();
        let last = channels
            .entry(channel)
            .or_default()
            .entry(user)
            .or_default();
        let result = change(last);
        last.release();
        result
    }

    fn change_all(&self, channel: ChannelId, change: impl Fn(&mut Option<Unseen>)) {
        let mut channels = self.0.lock();
        for last in channels
            .get_mut(&channel)
            .into_iter()
            .flat_map(HashMap::values_mut)
        {
            change(&mut last.unseen);
            last.release();
        }
    }
}

impl Drop for MoveInHand {
    fn drop(&mut self) {
        self.seen.change(self.channel, self.user, |last| {
            last.in_hand.retain(|&id| id != self.id);
            last.waiting.retain(|&(id, _)| id != self.id);
            if let Some(sequence) = self.sequence {
                last.unseen = Some(Unseen {
                    id: self.id,
                    sequence,
                    is_lost: false,
                });
            }
        });
    }
}
