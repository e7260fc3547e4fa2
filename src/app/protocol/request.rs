//! What someone can ask for.

use std::sync::Arc;

use super::announcement::AnnouncementsChange;
use super::opening::Opening;
use super::refusal::Refusal;
use super::tournament::{TournamentAction, TournamentCall};
use crate::base::ids::{
    ChannelId, InteractionId, Place, PlayerId, RoundNumber, Season, TableId, TournamentNumber,
    UserId,
};
use crate::base::locale::Locale;
use crate::base::zone::Zone;
use crate::game::{Chosen, Move, Name, Rule, Rules, Stamp, Table, TableView, Viewer};
use crate::guild::Setting;
use crate::ledger::Chips;
use crate::stats::{Board, Period};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    pub place: Place,
    /// The server's locale. In a conversation it is the caller's.
    pub locale: Option<Locale>,
    pub caller: Caller,
    pub command: Command,
}

impl Request {
    /// Servers can show `/sccrew-admin` to anyone, so the bot checks the permission too.
    pub fn require_manager(&self) -> Result<(), Refusal> {
        self.require(self.caller.manager, Refusal::NotManager)
    }

    pub fn require_moderator(&self) -> Result<(), Refusal> {
        self.require(self.caller.may_run_tournaments(), Refusal::NotModerator)
    }

    /// The channel's `table`, unless the button that was tapped is from an earlier one.
    pub fn find_table(
        &self,
        table: Option<Arc<Table>>,
        stamp: Option<Stamp>,
    ) -> Result<Arc<Table>, Refusal> {
        let table = table.filter(|table| table.place.server == self.place.server);
        match (table, stamp) {
            (Some(table), stamp) if stamp.is_none_or(|stamp| stamp.table == table.id) => Ok(table),
            (None, None) => Err(Refusal::NoTable),
            (table, _) => Err(self.stale_button(table)),
        }
    }

    /// The answer to a button that no longer works, given the channel's `table`.
    pub fn stale_button(&self, table: Option<Arc<Table>>) -> Refusal {
        table.map_or(Refusal::ClosedTable, |table| {
            Refusal::OldButton(self.view(&table))
        })
    }

    /// `table` as the caller may see it.
    pub fn view(&self, table: &Table) -> Arc<TableView> {
        Arc::new(table.view(Viewer::Person(self.caller.who.user)))
    }

    fn require(&self, is_allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
        match is_allowed {
            _ if self.place.server.is_conversation() => Err(Refusal::OnlyInServers),
            true => Ok(()),
            false => Err(otherwise),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Someone {
    pub user: UserId,
    pub name: Name,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub who: Someone,
    /// Has Manage Messages here.
    pub moderator: bool,
    /// Has Manage Server.
    pub manager: bool,
}

impl Caller {
    /// Whether they may lock `table`, kick from it, or close it between rounds.
    pub fn may_run<S>(&self, table: &Table<S>) -> bool {
        self.moderator || table.host().is_some_and(|host| host.user == self.who.user)
    }

    pub fn may_run_tournaments(&self) -> bool {
        self.moderator || self.manager
    }
}

/// Someone at a table. A menu names them by row, so that its message holds no Discord id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    User(UserId),
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Action(Action),
    Query(Query),
}

/// A command that may change something. A button adds the stamp of the table it was shown for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(Chosen),
    /// Opens a table under the rules that a button named, as far as the server now allows them.
    Open(Rules),
    Duel(Someone, Chosen),
    /// Discord's front end makes a thread, and then asks for the table or the duel there.
    InThread(Opening),
    Decline(Stamp),
    /// Applies what the host has chosen in the rules panel.
    ChangeRules(Rules),
    /// With the stake that the tapped card showed, if it showed one.
    Join(Option<Stamp>, Option<Chips>),
    Leave(Option<Stamp>),
    /// Confirms leaving during this round.
    LeaveRound(TableId, RoundNumber),
    Deal(Option<Stamp>),
    Move(Move, Option<Stamp>),
    /// Throws until there is a choice or the turn is over.
    QuickRoll(Option<Stamp>),
    /// `true` locks the table and `false` unlocks it.
    Lock(bool, Option<Stamp>),
    Kick(Target, Option<Stamp>),
    End(Option<Stamp>),
    /// Shows today's shake, and opens it if nobody has yet.
    Daily,
    OpenMove(OpenMove),
    Share(RoundNumber),
    CallTournament(TournamentCall),
    Tournament(TournamentNumber, TournamentAction),
    /// Confirms stopping the channel's weekly tournament.
    StopWeekly,
    Configure(SettingsChange),
    /// Confirms going back to the built-in settings.
    Reset(Spared),
    Unban(UserId),
    /// Discord's front end first checks the role and posts a test message.
    Announce(AnnouncementsChange),
    Grant(Someone, Chips),
    /// `true` bans the member and `false` lifts the ban.
    Ban(Someone, bool),
    /// Confirms the end of this season.
    EndSeason(Season),
    /// Confirms `forget-me`.
    Forget,
}

impl Command {
    /// Whether its answer is for everyone to see, such as a table's card.
    pub fn needs_an_audience(&self) -> bool {
        match self {
            Self::Query(query) => matches!(query, Query::Status),
            Self::Action(action) => !matches!(
                action,
                Action::Daily
                    | Action::OpenMove(_)
                    | Action::Announce(_)
                    | Action::Configure(_)
                    | Action::Reset(_)
                    | Action::Grant(..)
                    | Action::Ban(..)
                    | Action::Unban(_)
                    | Action::EndSeason(_)
                    | Action::Forget
            ),
        }
    }
}

/// A move in an open round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenMove {
    pub round: RoundNumber,
    /// How many moves the turn had when the button was shown, so that a second tap makes none.
    pub step: u8,
    /// `None` is a quick roll.
    pub action: Option<Move>,
}

/// A command that only reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Status,
    /// A tap on a button or menu that this release does not make.
    StaleButton,
    /// The caller's own dice under the cup.
    Cup(Stamp),
    /// What the live card leaves out.
    More(Option<Stamp>),
    /// The rules panel, with the changes that the host has chosen so far.
    Rules(RulesPage, Option<Rules>),
    /// The whole result of a round that has ended.
    Result(RoundNumber),
    /// The card that leads to everything else.
    Home,
    /// The full rules in force.
    Help,
    /// How open rounds are played.
    OpenHelp,
    Odds,
    /// The odds, for the caller's eyes only.
    OwnOdds,
    Hint(Option<Stamp>),
    /// With no board, wins and stakes together. A page is given only by the paging buttons.
    Leaderboard {
        board: Option<Board>,
        period: Period,
        page: Option<u16>,
    },
    Stats(Option<Someone>),
    /// The caller's stats, for their eyes only.
    OwnStats,
    /// All that is stored about the caller here.
    OwnData,
    /// A page is given only by a button.
    Champions(Option<u16>),
    /// What a tournament's card leaves out.
    Tournament(TournamentNumber),
    AskCancel(TournamentNumber),
    /// The panel for calling a tournament by taps, with what has been chosen so far.
    PlanTournament(TournamentCall),
    Verify(Option<RoundNumber>),
    /// A page is given only by the buttons that list the choices.
    Review {
        round: Option<RoundNumber>,
        page: Option<u16>,
    },
    Settings(SettingsPage),
    /// Discord's front end goes on to try each thing that the bot relies on.
    Check,
    Announcements,
    AskNewSeason,
    Bans,
    AskForget,
    /// The time zones to suggest for what has been typed so far.
    Zones(String),
    /// The starting times to suggest for what has been typed so far.
    Times(String),
}

/// A page of a table's rules panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesPage {
    Game,
    Others,
}

/// A page of the settings panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsPage {
    Overview,
    Rule(Rule),
    Setting(Setting),
    Channels,
    Language,
    /// Asks what time it is where the server's members are.
    Time,
    /// The zones whose clocks are now this many minutes ahead of UTC.
    Zones(i16),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub rules: Chosen,
    /// As they were typed.
    pub values: Vec<(Setting, String)>,
    pub timezone: Option<Zone>,
    /// `Some(None)` is `auto`.
    pub language: Option<Option<Locale>>,
    pub add_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
    pub any_channel: bool,
    /// Goes on to ask whether everything else should go back to the built-in settings.
    pub reset: bool,
}

/// The settings that a reset leaves alone, because the same command has just set them. It has a bit
/// for each of [`Spared::resettable`], so that it fits in a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spared(pub u32);

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Query> for Command {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}
