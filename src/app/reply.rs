//! What comes of a request, as data. The `view` module puts it into words.

use std::sync::Arc;

use crate::base::choice::BadValue;
use crate::base::ids::{ChannelId, RoundNumber, Season, ServerId};
use crate::base::time::Moment;
use crate::game::{
    Clash, EndedRound, Illegal, Name, Occupant, PassKind, Point, Round, Rules, RulesError, Table,
    Turn,
};
use crate::guild::{Server, Settings};
use crate::ledger::Chips;
use crate::odds::{Advice, Figures};
use crate::record::Record;
use crate::stats::Period;
use crate::store::{self, Account, Ranking};

#[derive(Debug)]
pub enum Reply {
    Table(News),
    Refused(Refusal),
    /// There is nothing to say, as when an interaction is delivered a second time.
    Nothing,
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

/// What just happened at a table, and how it stands now.
#[derive(Debug)]
pub struct News {
    pub table: Arc<Table>,
    pub server: Arc<Server>,
    pub events: Vec<Event>,
    pub deadline: Moment,
    /// The message whose button was pressed can simply be brought up to date.
    pub in_place: bool,
}

#[derive(Debug)]
pub enum Event {
    Opened(Name),
    RulesChanged {
        refunded: Chips,
    },
    Joined {
        name: Name,
        mid_round: bool,
    },
    Left {
        name: Name,
        mid_round: bool,
    },
    NewHost(Name),
    ToppedUp(Name),
    Unseated(Name, Shortfall),
    Dealt,
    TimedOut(Name),
    /// `before` is the point it was played against; `total` is theirs after a match's later legs.
    TurnEnded {
        who: Occupant,
        turn: Turn,
        before: Option<Point>,
        total: Option<u32>,
    },
    PassBegan(PassKind, Vec<Occupant>),
    RoundOver(Box<RoundOver>),
    Closed {
        why: Closed,
        voided: Option<RoundNumber>,
        refunded: Chips,
    },
}

#[derive(Debug)]
pub struct RoundOver {
    pub round: Round,
    pub ended: EndedRound,
    /// Includes those whose seats emptied with the round.
    pub players: Vec<Occupant>,
    /// The winner's chips, if they won any.
    pub balance: Option<Chips>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closed {
    By(Name),
    Idle,
    Empty,
    /// Its channel or server is gone, so nobody is told.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub needs: Chips,
    pub has: Chips,
}

/// Why a request changed nothing. Those holding a table can offer its buttons.
#[derive(Clone, Debug)]
pub enum Refusal {
    NoTable,
    NotSeated(Arc<Table>),
    AlreadySeated,
    TableFull,
    TooFewChips(Shortfall),
    NotYourTurn(Arc<Table>),
    NoRoundYet(Arc<Table>),
    RoundUnderWay(Arc<Table>),
    Illegal(Illegal, Arc<Table>),
    OldButton(Option<Arc<Table>>),
    OnlyHostChangesRules(Arc<Table>),
    OnlyHostCloses(Arc<Table>),
    OnlyModeratorVoids,
    WrongChannel(Vec<ChannelId>),
    BadValue(BadValue),
    Clash(Clash),
    OverMaxStake(Chips),
    ChipsOff,
    HintsOff,
    NotManager,
    TooManyChannels,
    LastChannel,
    ChannelNotListed,
    GrantIncomplete,
    GrantOutOfRange { name: Name, balance: Chips },
    SeasonAlreadyEnded,
    NoSuchRound(Option<RoundNumber>),
    RoundStillSealed(RoundNumber),
    LiveStake(ChannelId),
    NotAPerson,
    DirectMessage,
    UnknownCommand,
    UnknownOption,
    StillAnswering,
    SlowDown,
    Busy,
    Restarting,
    StorageFailed,
}

impl From<BadValue> for Refusal {
    fn from(bad: BadValue) -> Self {
        Self::BadValue(bad)
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Value(bad) => Self::BadValue(bad),
            RulesError::Clash(clash) => Self::Clash(clash),
        }
    }
}

/// A refusal is the player's to hear; a storage error is the host's.
#[derive(Debug)]
pub enum Fault {
    Refused(Refusal),
    Storage(store::Error),
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Fault {
    fn from(error: store::Error) -> Self {
        Self::Storage(error)
    }
}

impl From<Fault> for Reply {
    fn from(fault: Fault) -> Self {
        Self::Refused(match fault {
            Fault::Refused(refusal) => refusal,
            Fault::Storage(error) => {
                tracing::error!("a command failed and nothing was changed: {error}");
                Refusal::StorageFailed
            }
        })
    }
}

impl News {
    pub fn settings(&self) -> &Settings {
        &self.server.settings
    }

    /// The rules of the round in progress, or else of the next.
    pub fn rules(&self) -> Rules {
        self.settings().rules_at(&self.table)
    }

    /// Whether this is the message a table opens with, or an update of it.
    pub fn is_opening(&self) -> bool {
        let opens = matches!(
            self.events.first(),
            Some(Event::Opened(_) | Event::RulesChanged { .. })
        );
        opens || (self.in_place && self.table.round().is_none() && !self.is_closed())
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.events.last(), Some(Event::Closed { .. }))
    }
}
