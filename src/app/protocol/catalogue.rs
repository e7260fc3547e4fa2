//! Every slash command and option. Registration, parsing, descriptions and the terminal are all
//! built from this, and its names are a contract.

use crate::base::choice::{Accepts, Choice, choice};
use crate::game::{Rule, Rules};
use crate::stats::{Board, Period};

choice! {
    /// A slash command by its last word, such as `start` for `/sccrew start`.
    Slash {
        Start = "start",
        Duel = "duel",
        Daily = "daily",
        Tournament = "tournament",
        Join = "join",
        Leave = "leave",
        Deal = "deal",
        Lock = "lock",
        Unlock = "unlock",
        Kick = "kick",
        End = "end",
        Status = "status",
        Help = "help",
        Odds = "odds",
        Hint = "hint",
        Stats = "stats",
        Champions = "champions",
        Review = "review",
        Verify = "verify",
        ForgetMe = "forget-me",
        Roll = "roll",
        Keep = "keep",
        Leaderboard = "leaderboard",
        Settings = "settings",
        Announcements = "announcements",
        Chips = "chips",
        NewSeason = "new-season",
        Ban = "ban",
        Unban = "unban",
    }
}

choice! {
    /// A command that only holds others.
    Group { Game = "sccrew", Admin = "sccrew-admin" }
}

choice! {
    /// The values of `/roll dice`.
    Dice { Both = "both", Lower = "lower", Quick = "quick" }
}

/// The value of `language` that follows the server's locale.
pub const AUTO_LANGUAGE: &str = "auto";

/// An option of a slash command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Rule(Rule),
    Dice,
    Board,
    Period,
    Round,
    Player,
    /// Whom a kick or a ban is about.
    Member,
    Rival,
    StartsIn,
    BuyIn,
    StageTimer,
    Weekly,
    /// The player who is given chips, and how many.
    Recipient,
    Grant,
    MaxStake,
    MaxTimer,
    ChipsOn,
    DrinksOn,
    HintsOn,
    SuspenseOn,
    Timezone,
    Language,
    AddChannel,
    RemoveChannel,
    AnyChannel,
    Reset,
    NewsChannel,
    ChampionRole,
    PingRole,
    Off,
}

impl Slash {
    /// `None` for a command that stands by itself, such as `/roll`.
    pub fn group(self) -> Option<Group> {
        match self {
            Self::Roll | Self::Keep | Self::Leaderboard => None,
            Self::Settings
            | Self::Announcements
            | Self::Chips
            | Self::NewSeason
            | Self::Ban
            | Self::Unban => Some(Group::Admin),
            Self::Start
            | Self::Duel
            | Self::Daily
            | Self::Tournament
            | Self::Join
            | Self::Leave
            | Self::Deal
            | Self::Lock
            | Self::Unlock
            | Self::Kick
            | Self::End
            | Self::Status
            | Self::Help
            | Self::Odds
            | Self::Hint
            | Self::Stats
            | Self::Champions
            | Self::Review
            | Self::Verify
            | Self::ForgetMe => Some(Group::Game),
        }
    }

    /// In the order they are offered, required ones first.
    pub fn parameters(self) -> Vec<Parameter> {
        let house_rules = Rule::ALL.iter().copied().map(Parameter::Rule);
        match self {
            Self::Start => house_rules.collect(),
            Self::Settings => house_rules.chain(Parameter::SETTINGS).collect(),
            Self::Kick | Self::Ban | Self::Unban => vec![Parameter::Member],
            Self::Duel => vec![Parameter::Rival, Parameter::Rule(Rule::Amount)],
            Self::Tournament => vec![
                Parameter::StartsIn,
                Parameter::BuyIn,
                Parameter::StageTimer,
                Parameter::Weekly,
            ],
            Self::Announcements => vec![
                Parameter::NewsChannel,
                Parameter::ChampionRole,
                Parameter::PingRole,
                Parameter::Off,
            ],
            Self::Stats => vec![Parameter::Player],
            Self::Review | Self::Verify => vec![Parameter::Round],
            Self::Roll => vec![Parameter::Dice],
            Self::Leaderboard => vec![Parameter::Board, Parameter::Period],
            Self::Chips => vec![Parameter::Recipient, Parameter::Grant],
            Self::Join
            | Self::Leave
            | Self::Deal
            | Self::Lock
            | Self::Unlock
            | Self::End
            | Self::Status
            | Self::Help
            | Self::Odds
            | Self::Hint
            | Self::Daily
            | Self::Champions
            | Self::ForgetMe
            | Self::Keep
            | Self::NewSeason => Vec::new(),
        }
    }
}

impl Parameter {
    const SETTINGS: [Self; 12] = [
        Self::MaxStake,
        Self::MaxTimer,
        Self::ChipsOn,
        Self::DrinksOn,
        Self::HintsOn,
        Self::SuspenseOn,
        Self::Timezone,
        Self::Language,
        Self::AddChannel,
        Self::RemoveChannel,
        Self::AnyChannel,
        Self::Reset,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.word(),
            Self::Dice => "dice",
            Self::Board => "board",
            Self::Period => "period",
            Self::Round => "round",
            Self::Player | Self::Member | Self::Rival | Self::Recipient => "player",
            Self::Grant | Self::BuyIn => "amount",
            Self::StartsIn => "starts_in",
            Self::StageTimer => "timer",
            Self::Weekly => "weekly",
            Self::MaxStake => "max_stake",
            Self::MaxTimer => "max_timer",
            Self::ChipsOn => "chips",
            Self::DrinksOn => "drinks",
            Self::HintsOn => "hints",
            Self::SuspenseOn => "suspense",
            Self::Timezone => "timezone",
            Self::Language => "language",
            Self::AddChannel => "add_channel",
            Self::RemoveChannel => "remove_channel",
            Self::AnyChannel => "any_channel",
            Self::Reset => "reset",
            Self::NewsChannel => "channel",
            Self::ChampionRole => "champion_role",
            Self::PingRole => "ping_role",
            Self::Off => "off",
        }
    }

    pub fn accepts(self) -> Accepts {
        match self {
            Self::Rule(rule) => rule.accepts(),
            Self::Dice => Accepts::Words(Dice::WORDS),
            Self::Board => Accepts::Words(Board::WORDS),
            Self::Period => Accepts::Words(Period::WORDS),
            Self::Round => Accepts::Number(1, 1_000_000_000_000),
            Self::Player | Self::Member | Self::Rival | Self::Recipient => Accepts::Player,
            Self::Grant => Accepts::Number(-1_000_000_000, 1_000_000_000),
            Self::MaxStake => Accepts::Number(1, Rules::MAX_AMOUNT.0),
            Self::MaxTimer | Self::StageTimer => Rule::Timer.accepts(),
            Self::StartsIn => Accepts::Number(1, 7 * 24 * 60),
            Self::BuyIn => Accepts::Number(0, Rules::MAX_AMOUNT.0),
            Self::Timezone => Accepts::Zone,
            Self::Language => Accepts::Language,
            Self::ChipsOn
            | Self::DrinksOn
            | Self::HintsOn
            | Self::SuspenseOn
            | Self::AnyChannel
            | Self::Weekly
            | Self::Off
            | Self::Reset => Accepts::Flag,
            Self::AddChannel | Self::RemoveChannel | Self::NewsChannel => Accepts::Channel,
            Self::ChampionRole | Self::PingRole => Accepts::Role,
        }
    }

    pub fn is_required(self) -> bool {
        matches!(
            self,
            Self::Member | Self::Rival | Self::Recipient | Self::Grant
        )
    }
}
