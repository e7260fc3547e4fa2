//! The answer to a request, as data. The `view` module puts it into words.

use std::sync::Arc;

use super::Someone;
use super::shake::Shake;
use super::tournament::{StageTurn, TournamentPlan, TournamentStep, TournamentView};
use super::upcoming::Upcoming;
use super::{News, Refusal, RoundOver, RulesPage, SettingsPage, Spared};
use crate::base::ids::{
    ChannelId, PlayerId, RoundNumber, Season, ServerId, TableId, TournamentNumber, UserId,
};
use crate::base::time::Moment;
use crate::base::zone::Zone;
use crate::game::{
    Name, Occupant, OpenRound, OpenTurn, Player, Rules, Stamp, TableView, Tournament,
};
use crate::guild::{Account, Server, Settings};
use crate::ledger::Chips;
use crate::odds::{Advice, Figures};
use crate::record::AnyRecord;
use crate::stats::{Contest, Crowning, Evening, Honours, Period, Ranking, Review};

#[derive(Debug)]
pub enum Reply {
    Table(News),
    Refused(Refusal),
    /// The table as it stands. It answers a typed move from someone who was never shown their previous
    /// move.
    Unseen(UserId, News),
    /// The caller's own dice and bets, in a round that is played under the cups.
    Cup(Arc<TableView>),
    /// There is nothing to say, as when an interaction is delivered a second time.
    Nothing,
    /// A turn's time is running out.
    Reminder {
        table: Arc<TableView>,
        deadline: Moment,
    },
    More {
        table: Arc<TableView>,
        rules: Rules,
        evening: Option<Arc<Evening>>,
        /// Whoever asked, if they may lock the table and kick from it.
        runs_it: Option<UserId>,
    },
    Result {
        over: Box<RoundOver>,
        evening: Option<Arc<Evening>>,
        /// The channel's table, if whoever asked has a seat at it.
        seat: Option<Stamp>,
    },
    /// The last round of a table that has since closed, for a channel that never saw it end.
    Missed(Box<RoundOver>),
    Review(Box<RoundReview>),
    RulesPanel(Box<RulesPanel>),
    /// The caller's table has opened in this new thread.
    InThread(ChannelId),
    Home(Box<Home>),
    Help(Rules),
    OpenHelp,
    /// `live` is for the round being played, where hints are allowed.
    Odds {
        rules: Rules,
        figures: Figures,
        live: Option<LiveOdds>,
    },
    Hint {
        table: Arc<TableView>,
        advice: Advice,
    },
    Leaderboard(Leaderboard),
    Champions(Champions),
    Shake(Box<Shake>),
    Tournament(Arc<Tournament>, TournamentStep),
    StageTurn(Box<StageTurn>),
    TournamentMore {
        view: Box<TournamentView>,
        reader: Option<PlayerId>,
        may_run: bool,
    },
    AskForfeit(TournamentNumber),
    /// Those who are banned, in order of name.
    Bans(Vec<Someone>),
    /// A refusal, shown on top of the panel whose menu led to it.
    RefusedOn(Box<(Refusal, Reply)>),
    AskCancel(Arc<Tournament>),
    AskStartEarly(Arc<Tournament>),
    AskStopWeekly,
    WeeklyStopped(Name),
    Announcements {
        server: Arc<Server>,
        changed: bool,
    },
    /// A daily turn, for the channel to see.
    Shared {
        who: Name,
        round: Box<OpenRound>,
        turn: OpenTurn,
    },
    Stats {
        name: Name,
        account: Option<Box<Account>>,
        honours: Honours,
        server: Arc<Server>,
        is_private: bool,
    },
    OwnData {
        json: String,
        /// Set if a list in it was cut off at this length.
        listed_at_most: Option<usize>,
    },
    Record {
        record: Box<AnyRecord>,
        /// Whether every throw, move and payout follows from the seed.
        checks_out: bool,
    },
    Settings {
        server: Arc<Server>,
        now: Moment,
        page: SettingsPage,
        changed: bool,
    },
    AskReset {
        server: Arc<Server>,
        /// The settings as they would be afterwards.
        after: Box<Settings>,
        spared: Spared,
    },
    /// A manager's check has begun.
    Checking,
    Ban {
        by: Name,
        who: Name,
        bans: bool,
    },
    Granted {
        by: Name,
        name: Name,
        amount: Chips,
        balance: Chips,
    },
    AskLeave {
        table: TableId,
        round: RoundNumber,
        forfeits: bool,
    },
    AskNewSeason(Season),
    SeasonEnded {
        by: Name,
        server: ServerId,
        season: Season,
        standings: Vec<Ranking>,
    },
    AskForget,
    /// The time zones to suggest for an option that is being typed.
    Zones(Vec<Zone>),
    /// The same for starting times, with the server's zone.
    Times(Vec<Moment>, Zone),
    TournamentPlan(Box<TournamentPlan>),
    Forgotten,
}

impl Reply {
    /// The table as the caller sees it, if the answer shows them their own cup.
    pub fn own_cup(&self) -> Option<&TableView> {
        match self {
            Self::Cup(table) => Some(table),
            Self::Unseen(_, news) => news.table.own_cup().map(|_| &*news.table),
            Self::Refused(refusal) => refusal.own_cup(),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct RulesPanel {
    pub table: Arc<TableView>,
    pub server: Arc<Server>,
    pub page: RulesPage,
    /// The rules as the host has chosen them so far. `None` for anyone else, who can only read them.
    pub draft: Option<Rules>,
    /// The host has just tapped Apply.
    pub is_applied: bool,
}

/// What the caller has, and what they can do in this channel.
#[derive(Debug)]
pub struct Home {
    pub rules: Rules,
    /// `None` where chips are off.
    pub chips: Option<Chips>,
    /// Days running in the daily shake.
    pub streak: u32,
    /// The channel's table, and whether the caller has a seat there for the next round.
    pub table: Option<(Stamp, bool)>,
    pub has_played_today: bool,
    /// Why the caller cannot play at a table here, if they cannot.
    pub obstacle: Option<Refusal>,
    pub is_manager: bool,
    /// There is something for a manager to mend in the announcements.
    pub has_trouble: bool,
    /// The channel's, or else the server's next.
    pub upcoming: Option<Upcoming>,
    /// The tournament that is running in this channel.
    pub tournament: Option<TournamentNumber>,
    pub may_call_tournament: bool,
}

#[derive(Debug)]
pub struct Leaderboard {
    pub period: Period,
    pub server: Arc<Server>,
    pub page: Option<u16>,
    pub rankings: Vec<Ranking>,
    /// The reader's daily streak, on the daily board. It is 0 on any other.
    pub streak: u32,
}

#[derive(Debug)]
pub struct Champions {
    pub page: Option<u16>,
    pub has_more: bool,
    /// The latest first.
    pub lists: Vec<(Contest, Vec<Crowning>)>,
}

/// What a round is worth to each of its players just now, under the table's goal.
#[derive(Debug)]
pub struct LiveOdds {
    pub is_exact: bool,
    pub values: Vec<(Occupant, f64)>,
}

#[derive(Debug)]
pub struct RoundReview {
    pub over: RoundOver,
    pub review: Review,
    /// Whether every throw, move and payout follows from the seed.
    pub checks_out: bool,
    /// Whoever asked, if they played in it.
    pub reader: Option<Player>,
    /// A page of the choices, instead of the story.
    pub page: Option<u16>,
}
