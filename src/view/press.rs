//! What a button or a menu's entry does.

use crate::app::AnnouncementPart;
use crate::app::{
    Action, AnnouncementsChange, Command, OpenMove, Opening, Query, RulesPage, SettingsChange,
    SettingsPage, Someone, Spared, Target, TournamentAction, TournamentCall,
};
use crate::base::choice::choice;
use crate::base::ids::UserId;
use crate::base::ids::{
    ChannelId, PlayerId, RoleId, RoundNumber, Season, TableId, TournamentNumber,
};
use crate::base::locale::Locale;
use crate::base::options::Offered;
use crate::base::zone::Zone;
use crate::game::{Chosen, Move, Rule, Rules, Stamp};
use crate::guild::Setting;
use crate::ledger::Chips;
use crate::stats::{Board, Period};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Start,
    Open(Rules),
    Thread(Opening),
    /// With the stake that its card shows, if it shows one.
    Join(Stamp, Option<Chips>),
    Decline(Stamp),
    Leave(Stamp),
    LeaveRound(TableId, RoundNumber),
    Deal(Stamp),
    Move(Move, Stamp),
    QuickRoll(Stamp),
    End(Stamp),
    Change,
    /// Shows the rules panel with these rules chosen, but not yet applied.
    Draft(RulesControl, Rules),
    Apply(Rules),
    Lock(bool, Stamp),
    Kick(Stamp, PlayerId),
    Daily,
    OpenMove(OpenMove),
    Share(RoundNumber),
    Tournament(TournamentNumber, TournamentAction),
    TournamentMore(TournamentNumber),
    AskCancel(TournamentNumber),
    /// Shows the panel for calling a tournament, with this chosen so far.
    Plan(PlanControl, TournamentCall),
    Call(TournamentCall),
    StopWeekly,
    OpenHelp,
    Hint(Stamp),
    Cup(Stamp),
    Home,
    Help,
    Odds,
    OwnStats,
    OwnData,
    Settings(SettingsPage),
    SetRule(Rule, Offered),
    SetSetting(Setting, Offered),
    SetZone(&'static Zone),
    /// `None` follows the server's locale.
    SetLanguage(Option<Locale>),
    AnyChannel,
    Reset(Spared),
    Announcements,
    AnnouncementsOff,
    Clear(AnnouncementPart),
    MakeChampionRole,
    /// Picks the channel or role with this id from that menu again.
    Repick(Picker, u64),
    AskNewSeason,
    Bans,
    Unban(UserId),
    Check,
    Status,
    /// With no stamp, it is about whichever table the channel now has.
    More(Option<Stamp>),
    Result(RoundNumber),
    Verify(RoundNumber),
    Review(RoundNumber),
    /// A page of a review's choices.
    Choices(RoundNumber, u16),
    Page(Option<Board>, Period, u16),
    /// The first page of a board, picked from the menu of boards or of periods.
    Board(Period, Option<Board>),
    Period(Option<Board>, Period),
    Champions(u16),
    EndSeason(Season),
    AskForget,
    Forget,
}

impl From<Press> for Command {
    fn from(press: Press) -> Self {
        let page = |board: Option<Board>, period: Period, page: u16| {
            Self::Query(Query::Leaderboard {
                board,
                period,
                page: Some(page),
            })
        };
        match press {
            Press::Start => Self::Action(Action::Start(Chosen::default())),
            Press::Open(rules) => Self::Action(Action::Open(rules)),
            Press::Thread(opening) => Self::Action(Action::InThread(opening)),
            Press::Join(stamp, shown) => Self::Action(Action::Join(Some(stamp), shown)),
            Press::Decline(stamp) => Self::Action(Action::Decline(stamp)),
            Press::Leave(stamp) => Self::Action(Action::Leave(Some(stamp))),
            Press::LeaveRound(table, round) => Self::Action(Action::LeaveRound(table, round)),
            Press::Deal(stamp) => Self::Action(Action::Deal(Some(stamp))),
            Press::Move(action, stamp) => Self::Action(Action::Move(action, Some(stamp))),
            Press::QuickRoll(stamp) => Self::Action(Action::QuickRoll(Some(stamp))),
            Press::End(stamp) => Self::Action(Action::End(Some(stamp))),
            Press::Change => Self::Query(Query::Rules(RulesPage::Game, None)),
            Press::Draft(control, rules) => Self::Query(Query::Rules(control.page(), Some(rules))),
            Press::Apply(rules) => Self::Action(Action::ChangeRules(rules)),
            Press::Daily => Self::Action(Action::Daily),
            Press::OpenMove(tap) => Self::Action(Action::OpenMove(tap)),
            Press::Share(round) => Self::Action(Action::Share(round)),
            Press::OpenHelp => Self::Query(Query::OpenHelp),
            Press::Tournament(number, action) => Self::Action(Action::Tournament(number, action)),
            Press::TournamentMore(number) => Self::Query(Query::Tournament(number)),
            Press::AskCancel(number) => Self::Query(Query::AskCancel(number)),
            Press::Plan(_, call) => Self::Query(Query::PlanTournament(call)),
            Press::Call(call) => Self::Action(Action::CallTournament(call)),
            Press::StopWeekly => Self::Action(Action::StopWeekly),
            Press::Hint(stamp) => Self::Query(Query::Hint(Some(stamp))),
            Press::Cup(stamp) => Self::Query(Query::Cup(stamp)),
            Press::Odds => Self::Query(Query::OwnOdds),
            Press::Home => Self::Query(Query::Home),
            Press::OwnStats => Self::Query(Query::OwnStats),
            Press::OwnData => Self::Query(Query::OwnData),
            Press::Settings(page) => Self::Query(Query::Settings(page)),
            Press::SetRule(rule, value) => {
                configure(|change| change.rules.0.push((rule, value.to_string())))
            }
            Press::SetSetting(setting, value) => {
                configure(|change| change.values.push((setting, value.to_string())))
            }
            Press::SetZone(zone) => configure(|change| change.timezone = Some(zone.clone())),
            Press::SetLanguage(locale) => configure(|change| change.language = Some(locale)),
            Press::AnyChannel => configure(|change| change.any_channel = true),
            Press::Reset(spared) => Self::Action(Action::Reset(spared)),
            Press::Announcements => Self::Query(Query::Announcements),
            Press::AnnouncementsOff => announce(|change| change.off = true),
            Press::Clear(part) => announce(|change| change.clear = Some(part)),
            Press::MakeChampionRole => announce(|change| change.makes_role = true),
            Press::Repick(picker, id) => {
                let command = picker
                    .command(Picked::Channel(ChannelId(id)))
                    .or_else(|| picker.command(Picked::Role(RoleId(id))));
                command.unwrap_or(Self::Query(picker.panel()))
            }
            Press::AskNewSeason => Self::Query(Query::AskNewSeason),
            Press::Bans => Self::Query(Query::Bans),
            Press::Unban(user) => Self::Action(Action::Unban(user)),
            Press::Check => Self::Query(Query::Check),
            Press::Help => Self::Query(Query::Help),
            Press::Status => Self::Query(Query::Status),
            Press::Lock(locks, stamp) => Self::Action(Action::Lock(locks, Some(stamp))),
            Press::Kick(stamp, id) => Self::Action(Action::Kick(Target::Player(id), Some(stamp))),
            Press::More(stamp) => Self::Query(Query::More(stamp)),
            Press::Result(round) => Self::Query(Query::Result(round)),
            Press::Review(round) => Self::Query(Query::Review {
                round: Some(round),
                page: None,
            }),
            Press::Choices(round, page) => Self::Query(Query::Review {
                round: Some(round),
                page: Some(page),
            }),
            Press::Verify(round) => Self::Query(Query::Verify(Some(round))),
            Press::Page(board, period, number) => page(board, period, number),
            Press::Board(period, board) | Press::Period(board, period) => page(board, period, 0),
            Press::Champions(page) => Self::Query(Query::Champions(Some(page))),
            Press::EndSeason(season) => Self::Action(Action::EndSeason(season)),
            Press::AskForget => Self::Query(Query::AskForget),
            Press::Forget => Self::Action(Action::Forget),
        }
    }
}

/// A menu or button of the rules panel. Discord needs each to have an id of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesControl {
    Presets,
    Values(Rule),
    /// The one menu for all the other rules that have only two or three values.
    Switches,
    TurnTo(RulesPage),
}

impl RulesControl {
    /// The page that is shown after it has been used.
    pub fn page(self) -> RulesPage {
        match self {
            Self::Presets | Self::Values(Rule::Mode | Rule::Amount) => RulesPage::Game,
            Self::Switches | Self::Values(_) => RulesPage::Others,
            Self::TurnTo(page) => page,
        }
    }
}

choice! {
    /// A menu or button of the panel for calling a tournament. Discord needs each to have its own id.
    PlanControl { Open = "open", Day = "day", Hour = "hour", BuyIn = "buy-in", Weekly = "weekly" }
}

choice! {
    /// One of Discord's own menus of members, channels or roles. Its word is the menu's id.
    Picker {
        Rival = "duel",
        AddChannel = "add-channel",
        RemoveChannel = "remove-channel",
        NewsChannel = "news-channel",
        ChampionRole = "champion-role",
        PingRole = "ping-role",
    }
}

/// What was picked from a [`Picker`].
pub enum Picked {
    Person(Someone),
    Channel(ChannelId),
    Role(RoleId),
}

impl Picker {
    /// Shows the panel that holds this menu.
    pub fn panel(self) -> Query {
        match self {
            Self::Rival => Query::Home,
            Self::AddChannel | Self::RemoveChannel => Query::Settings(SettingsPage::Channels),
            Self::NewsChannel | Self::ChampionRole | Self::PingRole => Query::Announcements,
        }
    }

    /// `None` if this menu holds another kind of thing.
    pub fn command(self, picked: Picked) -> Option<Command> {
        Some(match (self, picked) {
            (Self::Rival, Picked::Person(rival)) => Action::Duel(rival, Chosen::default()).into(),
            (Self::AddChannel, Picked::Channel(id)) => {
                configure(|change| change.add_channel = Some(id))
            }
            (Self::RemoveChannel, Picked::Channel(id)) => {
                configure(|change| change.remove_channel = Some(id))
            }
            (Self::NewsChannel, Picked::Channel(id)) => {
                announce(|change| change.channel = Some(id))
            }
            (Self::ChampionRole, Picked::Role(id)) => {
                announce(|change| change.champion_role = Some(id))
            }
            (Self::PingRole, Picked::Role(id)) => announce(|change| change.ping_role = Some(id)),
            _ => return None,
        })
    }
}

fn configure(set: impl FnOnce(&mut SettingsChange)) -> Command {
    let mut change = SettingsChange::default();
    set(&mut change);
    Action::Configure(change).into()
}

fn announce(set: impl FnOnce(&mut AnnouncementsChange)) -> Command {
    let mut change = AnnouncementsChange::default();
    set(&mut change);
    Action::Announce(change).into()
}
