//! The reasons a request is turned down.

use std::sync::Arc;

use super::Upcoming;
use super::opening::Opening;
use crate::base::ids::{ChannelId, RoleId, RoundNumber};
use crate::base::options::BadValue;
use crate::base::time::Moment;
use crate::base::time_of_day::TimeTrouble;
use crate::base::zone::Zone;
use crate::game::{
    Clash, Illegal, Name, Part, Rules, RulesError, TableView, Tournament, VoidReason,
};
use crate::guild::RoleTrouble;
use crate::ledger::Chips;

/// Why a request changed nothing. Those holding a table can offer its buttons.
#[derive(Clone, Debug)]
pub enum Refusal {
    NoTable,
    NotSeated(Arc<TableView>),
    AlreadySeated,
    /// A round under these rules would risk more than the caller has seen or agreed to.
    StakesRose(Arc<TableView>, Rules),
    /// A deal waits until then for these players to agree to higher stakes.
    AwaitingAgreement(Vec<Name>, Moment),
    TableFull,
    /// The caller timed out twice running in this channel, and may not sit until this moment.
    MustWait(Moment),
    /// The caller cannot afford to open a table under these rules.
    TooDearToOpen(Shortfall, Rules),
    /// The host cannot afford the stakes that they chose.
    TooDearToChoose(Shortfall, Rules),
    TooDearToJoin(Shortfall, Arc<TableView>),
    NotYourTurn(Arc<TableView>),
    NoRoundYet(Arc<TableView>),
    RoundUnderWay(Arc<TableView>),
    Illegal(Illegal, Arc<TableView>),
    /// A quick roll would have thrown away a cargo.
    HasChoice(Arc<TableView>),
    /// The button was for a move that has been made, or for an earlier table in the channel.
    OldButton(Arc<TableView>),
    /// The button was for a table that has closed, and none has opened since.
    ClosedTable,
    /// Holds the rules that the caller wanted.
    OnlyHostChangesRules(Arc<TableView>, Rules),
    OnlyHostCloses(Arc<TableView>),
    OnlyModeratorVoids,
    OnlyHostRuns(Arc<TableView>),
    Banned,
    /// They are banned already, or not banned.
    BanUnchanged(Name, bool),
    DuelSelf,
    DuelBanned(Name),
    /// No duel can begin beside a table.
    TableInUse(Opening),
    /// The caller has had a thread lately, or Discord has asked for a wait, until this moment.
    ThreadTooSoon(Moment),
    ThreadsLimited(Moment),
    ThreadNotPermitted,
    ThreadRefused,
    /// Whoever was to be challenged is no longer in the server.
    RivalGone,
    /// The caller may challenge again at this moment.
    TooManyChallenges(Moment),
    OthersDuel,
    NotYoursToDecline,
    DuelNotAccepted(Name),
    DuelRulesFixed,
    Kicked,
    Locked,
    /// It is locked already, or unlocked already.
    LockUnchanged(bool),
    LockNeedsTwo,
    NobodyToKick,
    KickSelf,
    KickInPractice,
    NeedsPlayer,
    ShakeClosed,
    /// The caller took today's turn before being forgotten. The next shake opens at this moment.
    TurnTakenToday(Moment),
    NothingToShare,
    AlreadyShared,
    StageClosed,
    NotModerator,
    TournamentInChannel,
    /// Both `at` and `starts_in` were given.
    TwoStarts,
    BadTime(TimeTrouble, Zone),
    /// There is no table, but the channel has a weekly tournament to come.
    NoTableUntil(Upcoming),
    TournamentOver,
    TournamentVoid(Box<Tournament>, VoidReason),
    SignUpClosed,
    AlreadyEntered,
    TournamentFull,
    NotEntered,
    NotInStage,
    BuyInTooDear(Shortfall),
    /// A move was typed where there is no table, by someone who has a turn in this stage.
    StageByButtons(RoundNumber),
    /// A final's seats and rules are the tournament's.
    TournamentFinal,
    InTournament(ChannelId),
    /// The bot is not a member there, and its token would expire before the tournament started.
    TournamentNeedsBot,
    NotRoleManager,
    CannotMakeRole,
    UnfitRole(RoleId, RoleTrouble),
    CannotPostIn(ChannelId),
    BotNotHere,
    DiscordFailed,
    OnlyInDiscord,
    /// People at one keyboard would see each other's dice.
    SharedScreen,
    WrongChannel(Vec<ChannelId>),
    BadValue(BadValue),
    Clash(Clash),
    OverMaxStake(Chips),
    OverMaxTimer(u16),
    ChipsOff,
    StakesOff,
    BoardOff,
    HintsOff,
    NoAdvice,
    NotManager,
    SettingsUnreadable,
    /// Holds the zones that may have been meant, if there are any.
    UnknownZone(Vec<Zone>),
    TooManyChannels,
    LastChannel,
    ChannelNotListed,
    GrantIncomplete,
    GrantOutOfRange {
        name: Name,
        balance: Chips,
    },
    SeasonAlreadyEnded,
    NoSuchRound(Option<RoundNumber>),
    RoundStillSealed(RoundNumber),
    VoidRound(RoundNumber),
    NotATableRound(RoundNumber),
    LiveStake(ChannelId),
    NotAPerson,
    OnlyInServers,
    /// The server makes every answer of an app that it has not added private.
    ForcedPrivate,
    /// The caller may only read the channel.
    MayNotPost,
    MayNotMakeThread,
    UnknownCommand,
    UnknownOption,
    StillAnswering,
    SlowDown,
    Busy,
    Restarting,
    StorageFailed,
    /// The database is damaged or gone, so trying again will not help.
    StorageBroken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub needs: Chips,
    pub has: Chips,
}

impl Refusal {
    /// The table, if this refuses a move to someone who is playing under a cup. They are shown it as it stands.
    pub fn own_cup(&self) -> Option<&TableView> {
        match self {
            Self::NotYourTurn(table)
            | Self::Illegal(_, table)
            | Self::HasChoice(table)
            | Self::OldButton(table) => table.own_cup().map(|_| &**table),
            _ => None,
        }
    }

    /// What the caller could have in a thread, if all they lack is a table of their own.
    pub fn opening(&self) -> Option<Opening> {
        match self {
            Self::TableInUse(opening) => Some(*opening),
            Self::OnlyHostChangesRules(_, rules) => Some(Opening::Table(*rules)),
            Self::NotSeated(table) | Self::NotYourTurn(table)
                if !table.kind.has_a_host() && table.part() == Part::Unseated =>
            {
                Some(Opening::Usual)
            }
            Self::TableFull
            | Self::OthersDuel
            | Self::Kicked
            | Self::Locked
            | Self::TournamentFinal => Some(Opening::Usual),
            _ => None,
        }
    }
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
