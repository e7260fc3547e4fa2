//! What comes of a request, as data. The `view` module puts it into words.

use std::sync::Arc;

use super::{News, Refusal, RoundOver};
use crate::base::ids::{RoundNumber, Season, ServerId, TableId, UserId};
use crate::base::time::Moment;
use crate::game::{Name, Occupant, Part, Rules, Table};
use crate::guild::{Account, Server};
use crate::ledger::Chips;
use crate::odds::{Advice, Figures};
use crate::record::Record;
use crate::stats::{Period, Ranking};

#[derive(Debug)]
pub enum Reply {
    Table(News),
    Refused(Refusal),
    /// Instead of a move typed by someone who was never shown their last: the table as it stands.
    Unseen(UserId, News),
    /// There is nothing to say, as when an interaction is delivered a second time.
    Nothing,
    /// A turn's time is running out.
    Reminder {
        table: Arc<Table>,
        deadline: Moment,
    },
    More {
        table: Arc<Table>,
        rules: Rules,
        part: Part,
    },
    Result(Box<RoundOver>),
    Help(Rules),
    /// `live` is everyone's chance in the round being played, where that is exact and allowed.
    Odds {
        rules: Rules,
        figures: Figures,
        live: Vec<(Occupant, f64)>,
    },
    Hint {
        table: Arc<Table>,
        advice: Advice,
    },
    Leaderboard(Leaderboard),
    Stats {
        name: Name,
        account: Option<Box<Account>>,
    },
    Record(Box<Record>),
    Settings {
        server: Arc<Server>,
        changed: bool,
    },
    Granted {
        name: Name,
        amount: Chips,
        balance: Chips,
    },
    AskLeave(TableId, RoundNumber),
    AskNewSeason(Season),
    SeasonEnded {
        server: ServerId,
        season: Season,
        standings: Vec<Ranking>,
    },
    AskForget,
    Forgotten,
}

#[derive(Debug)]
pub struct Leaderboard {
    pub period: Period,
    pub season: Season,
    pub page: Option<u16>,
    pub rankings: Vec<Ranking>,
}
