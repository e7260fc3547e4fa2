//! What can be asked of a tournament, and how one stands.

use std::sync::Arc;
use std::time::Duration;

use super::Refusal;
use crate::base::choice::choice;
use crate::base::ids::{PlayerId, RoundNumber, TournamentId};
use crate::base::time::{Day, Moment};
use crate::base::time_of_day::TimeOfDay;
use crate::base::zone::Zone;
use crate::game::{Commitment, OpenTurn, Person, Tournament};
use crate::guild::Server;
use crate::ledger::Chips;

choice! {
    TournamentAction {
        Enter = "enter",
        /// After the start it asks first.
        Withdraw = "withdraw",
        /// Confirms withdrawing, even though the buy-in is lost.
        Forfeit = "forfeit",
        /// Well before the advertised time it asks first.
        StartNow = "start",
        /// Confirms starting early.
        StartEarly = "start-early",
        Cancel = "cancel",
    }
}

/// The options of `/sccrew tournament`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TournamentCall {
    pub starts_in_minutes: Option<u32>,
    pub buy_in: Option<Chips>,
    pub timer: Option<u16>,
    pub is_weekly: bool,
    pub at: Option<TimeOfDay>,
}

impl TournamentCall {
    pub const USUAL_MINUTES: u32 = 5;

    pub fn starts(&self, zone: &Zone, now: Moment) -> Result<Moment, Refusal> {
        match (self.at, self.starts_in_minutes) {
            (Some(_), Some(_)) => Err(Refusal::TwoStarts),
            (Some(at), None) => at
                .resolve(zone, now)
                .map_err(|why| Refusal::BadTime(why, zone.clone())),
            (None, minutes) => {
                Ok(now + Duration::from_secs(60) * minutes.unwrap_or(Self::USUAL_MINUTES))
            }
        }
    }
}

/// A tournament that a moderator is setting up by taps.
#[derive(Debug)]
pub struct TournamentPlan {
    pub call: TournamentCall,
    pub starts: Result<Moment, Refusal>,
    pub server: Arc<Server>,
    pub today: Day,
    pub may_repeat: bool,
}

/// What a command has just done to a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentStep {
    Called,
    Entered,
    Withdrew,
    Forfeited,
    Started,
    Cancelled,
}

/// A tournament with all that its cards need.
#[derive(Debug)]
pub struct TournamentView {
    pub tournament: Arc<Tournament>,
    pub server: Arc<Server>,
    /// The people whom a card can name. Anyone who has been forgotten is left out.
    pub people: Vec<Person>,
    pub stage: Option<StageProgress>,
    /// When the phase ends, if a timer ends it.
    pub deadline: Option<Moment>,
    /// When the channel's weekly tournament next starts.
    pub next_week: Option<Moment>,
}

/// Holds no score, since those stay hidden until the stage closes.
#[derive(Debug)]
pub struct StageProgress {
    pub commitment: Commitment,
    pub rolled: u32,
    /// The entrants who have not finished. It is empty if the field is too big to name.
    pub awaited: Vec<PlayerId>,
}

/// The most people that one list on a card can name.
pub const MOST_NAMED: usize = 50;

/// An entrant's own turn in a stage.
#[derive(Debug)]
pub struct StageTurn {
    pub tournament: TournamentId,
    pub stage: usize,
    pub round: RoundNumber,
    pub turn: OpenTurn,
}
