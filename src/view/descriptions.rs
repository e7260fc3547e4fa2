//! The descriptions of commands and their options.

use super::Language;
use super::language::say;
use crate::app::{Group, Parameter, Slash};
use crate::base::choice::Accepts;
use crate::game::Rule;

pub fn describe_group(language: &Language, group: Group) -> String {
    match group {
        Group::Game => say!(language, "group-game"),
        Group::Admin => say!(language, "group-admin"),
    }
}

pub fn describe_command(language: &Language, slash: Slash) -> String {
    match slash {
        Slash::Start => say!(language, "command-start"),
        Slash::Duel => say!(language, "command-duel"),
        Slash::Announcements => say!(language, "command-announcements"),
        Slash::Tournament => say!(language, "command-tournament"),
        Slash::Daily => say!(language, "command-daily"),
        Slash::Join => say!(language, "command-join"),
        Slash::Leave => say!(language, "command-leave"),
        Slash::Deal => say!(language, "command-deal"),
        Slash::Lock => say!(language, "command-lock"),
        Slash::Unlock => say!(language, "command-unlock"),
        Slash::Kick => say!(language, "command-kick"),
        Slash::End => say!(language, "command-end"),
        Slash::Status => say!(language, "command-status"),
        Slash::Help => say!(language, "command-help"),
        Slash::Odds => say!(language, "command-odds"),
        Slash::Hint => say!(language, "command-hint"),
        Slash::Stats => say!(language, "command-stats"),
        Slash::Champions => say!(language, "command-champions"),
        Slash::Review => say!(language, "command-review"),
        Slash::Verify => say!(language, "command-verify"),
        Slash::ForgetMe => say!(language, "command-forget-me"),
        Slash::Roll => say!(language, "command-roll"),
        Slash::Keep => say!(language, "command-keep"),
        Slash::Leaderboard => say!(language, "command-leaderboard"),
        Slash::Settings => say!(language, "command-settings"),
        Slash::Chips => say!(language, "command-chips"),
        Slash::Ban => say!(language, "command-ban"),
        Slash::Unban => say!(language, "command-unban"),
        Slash::NewSeason => say!(language, "command-new-season"),
    }
}

pub fn describe_parameter(language: &Language, parameter: Parameter) -> String {
    match parameter {
        Parameter::Rule(rule) => describe_rule(language, rule),
        Parameter::Dice => say!(language, "option-dice"),
        Parameter::Board => say!(language, "option-board"),
        Parameter::Period => say!(language, "option-period"),
        Parameter::Round => say!(language, "option-round"),
        Parameter::Player => say!(language, "option-player"),
        Parameter::Rival => say!(language, "option-rival"),
        Parameter::NewsChannel => say!(language, "option-news-channel"),
        Parameter::ChampionRole => say!(language, "option-champion-role"),
        Parameter::PingRole => say!(language, "option-ping-role"),
        Parameter::Off => say!(language, "option-off"),
        Parameter::StartsIn => say!(language, "option-starts-in"),
        Parameter::BuyIn => say!(language, "option-buy-in"),
        Parameter::StageTimer => say!(language, "option-stage-timer"),
        Parameter::Weekly => say!(language, "option-weekly"),
        Parameter::Member => say!(language, "option-member"),
        Parameter::Recipient => say!(language, "option-recipient"),
        Parameter::Grant => say!(language, "option-grant"),
        Parameter::MaxStake => say!(language, "option-max-stake"),
        Parameter::MaxTimer => say!(language, "option-max-timer"),
        Parameter::DrinksOn => say!(language, "option-drinks"),
        Parameter::ChipsOn => say!(language, "option-chips"),
        Parameter::HintsOn => say!(language, "option-hints"),
        Parameter::SuspenseOn => say!(language, "option-suspense"),
        Parameter::Timezone => say!(language, "option-timezone"),
        Parameter::Language => say!(language, "option-language"),
        Parameter::AddChannel => say!(language, "option-add-channel"),
        Parameter::RemoveChannel => say!(language, "option-remove-channel"),
        Parameter::AnyChannel => say!(language, "option-any-channel"),
        Parameter::Reset => say!(language, "option-reset"),
    }
}

fn describe_rule(language: &Language, rule: Rule) -> String {
    match rule {
        Rule::Stakes => say!(language, "option-stakes"),
        Rule::Amount => say!(language, "option-amount"),
        Rule::Ties => say!(language, "option-ties"),
        Rule::Cargo => say!(language, "option-cargo"),
        Rule::OneShake => say!(language, "option-one-shake"),
        Rule::Starter => say!(language, "option-starter"),
        Rule::Names => say!(language, "option-names"),
        Rule::Mode => say!(language, "option-mode"),
        Rule::Rounds => say!(language, "option-rounds"),
        Rule::Bots => say!(language, "option-bots"),
        Rule::Timer => say!(language, "option-timer"),
    }
}

pub fn accepted_values(language: &Language, accepts: Accepts) -> String {
    match accepts {
        Accepts::Words(words) => language.alternatives(words),
        Accepts::Flag => language.alternatives(&["true", "false"]),
        Accepts::Number(least, most) => {
            say!(language, "accepts-number", least = least, most = most)
        }
        Accepts::Player => say!(language, "accepts-player"),
        Accepts::Role => say!(language, "accepts-role"),
        Accepts::Zone => say!(language, "accepts-zone"),
        Accepts::Language => say!(language, "accepts-language"),
        Accepts::Channel => say!(language, "accepts-channel"),
    }
}
