//! What a timer is for, and how long it allows.

use std::time::Duration;

use crate::base::ids::{ChannelId, ServerId, TournamentId};
use crate::game::{Phase, Stamp, Table, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Timed {
    Table(ChannelId),
    Tournament(TournamentId),
}

/// One spell of waiting for people, such as for a move.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    pub timed: Timed,
    pub server: ServerId,
    /// Distinguishes this wait from the ones before and after it.
    pub stamp: Stamp,
    pub allowed: Duration,
    /// How long before the deadline to remind the player.
    pub reminder_lead: Option<Duration>,
}

impl Wait {
    pub fn at<S>(table: &Table<S>) -> Self {
        Self {
            timed: Timed::Table(table.place.channel),
            server: table.place.server,
            stamp: table.stamp(),
            allowed: table.time_allowed(),
            reminder_lead: table
                .round()
                .and_then(|round| round.rules().reminder_lead()),
        }
    }

    /// `None` in a phase that no timer ends.
    pub fn in_tournament(tournament: &Tournament) -> Option<Self> {
        let step = match tournament.phase {
            Phase::Stage(round) => round.0,
            _ => 0,
        };
        Some(Self {
            timed: Timed::Tournament(tournament.id()),
            server: tournament.terms.place.server,
            stamp: Stamp {
                table: tournament.terms.account,
                step,
            },
            allowed: tournament.time_allowed()?,
            reminder_lead: None,
        })
    }
}
