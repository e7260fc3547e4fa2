//! The words around commands: their descriptions, and notes about reaching a channel.

use super::voice::list;
use crate::app::{Group, Parameter, Slash};
use crate::base::choice::Accepts;
use crate::game::Rule;
use crate::ledger::Chips;

/// Fills the private placeholder of a slow command whose real answer is public.
pub const DEFERRED: &str = "Done. Sorry for the wait.";

pub fn missing_permissions(names: &[&str]) -> String {
    let names = list(names.iter().map(|name| (*name).to_owned()));
    format!(
        "⚠️ I can't post here when a turn times out. Ask an admin to grant me {names}. Until then, `/sccrew status` shows the table."
    )
}

pub fn accepted_values(accepts: Accepts) -> String {
    match accepts {
        Accepts::Words([first @ .., last]) if !first.is_empty() => {
            format!("{} or {last}", first.join(", "))
        }
        Accepts::Words(words) => words.concat(),
        Accepts::Flag => "true or false".into(),
        Accepts::Player => "a player".into(),
        Accepts::Channel => "a channel".into(),
        Accepts::Number(min, max) => {
            format!("a whole number from {} to {}", Chips(min), Chips(max))
        }
    }
}

fn describe_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Stakes => "What you play for: a pot, chips per point, a round of drinks, or nothing",
        Rule::Amount => "The ante, or chips per point",
        Rule::Ties => "A tie on top rolls off, or carries the pot to the next round",
        Rule::Cargo => "Reroll both cargo dice, either (both or just the lower), or none",
        Rule::OneShake => "A point set in one roll gives later players one roll to beat it",
        Rule::Starter => "Who opens the next round: the next seat, or the winner",
        Rule::Names => "Call the 4 the crew, or the mate",
        Rule::Mode => "Classic, or the race: four dice, fewest rolls to 6-5-4",
        Rule::Rounds => "Play a match, adding up scores over this many rounds",
        Rule::Bots => "Computer players; rounds with them are never staked",
        Rule::Timer => "Seconds a player has for each move",
    }
}

pub fn describe_group(group: Group) -> &'static str {
    match group {
        Group::Game => "Ship, Captain and Crew, the bar dice game",
        Group::Admin => "Run Ship, Captain and Crew in this server",
    }
}

pub fn describe_command(slash: Slash) -> &'static str {
    match slash {
        Slash::Start => "Open a table in this channel, or sit down at the open one",
        Slash::Join => "Sit down at this channel's table",
        Slash::Leave => "Give up your seat",
        Slash::Deal => "Begin the round",
        Slash::End => "Close the table",
        Slash::Status => "What's the point and who's the hammer?",
        Slash::Help => "How to play, under this table's rules",
        Slash::Stats => "Chips, record and dice",
        Slash::Odds => "The exact chances under this table's rules",
        Slash::Hint => "Your best move right now, privately",
        Slash::Verify => "Get a finished round's record, to check its dice",
        Slash::ForgetMe => "Erase your data in this server",
        Slash::Roll => "Roll the dice in Ship, Captain and Crew",
        Slash::Keep => "Stand on your cargo",
        Slash::Leaderboard => "Wins, stakes and more in Ship, Captain and Crew",
        Slash::Settings => "Show or change the default house rules and limits",
        Slash::Chips => "Give a player chips, or take some away",
        Slash::NewSeason => "Post the final standings and start the season board afresh",
    }
}

pub fn describe_parameter(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Rule(rule) => describe_rule(rule),
        Parameter::Dice => "Which cargo dice to throw, where the table allows just the lower",
        Parameter::Board => "What to rank by; wins and stakes if left out",
        Parameter::Period => "Over what time; all time if left out",
        Parameter::Round => "The round's number; this channel's last if left out",
        Parameter::Grant => "Chips to give; a negative number takes them away",
        Parameter::MaxStake => "The largest amount a table may play for",
        Parameter::ChipsOn => "Whether tables may play for chips",
        Parameter::HintsOn => "Whether to show live odds and give hints",
        Parameter::AddChannel => {
            "Allow tables in this channel; once any is listed, only listed ones host"
        }
        Parameter::RemoveChannel => "Take a channel off the list",
        Parameter::AnyChannel => "Clear the list, so that every channel can host",
        Parameter::Reset => "Go back to the built-in settings",
        Parameter::Player => "Whose stats to show; yours if left out",
        Parameter::Recipient => "Who gets the chips, or loses them",
    }
}
