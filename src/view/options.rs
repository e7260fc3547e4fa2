//! The words around commands: their descriptions, and notes about reaching a channel.

use super::voice::list;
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
        Accepts::Number(min, max) => {
            format!("a whole number from {} to {}", Chips(min), Chips(max))
        }
    }
}

pub fn describe_rule(rule: Rule) -> &'static str {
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

/// By the last word of the command.
pub fn describe_command(name: &str) -> &'static str {
    match name {
        "start" => "Open a table in this channel, or sit down at the open one",
        "join" => "Sit down at this channel's table",
        "leave" => "Give up your seat",
        "deal" => "Begin the round",
        "end" => "Close the table",
        "status" => "What's the point and who's the hammer?",
        "help" => "How to play, under this table's rules",
        "stats" => "Chips, record and dice",
        "odds" => "The exact chances under this table's rules",
        "hint" => "Your best move right now, privately",
        "verify" => "Get a finished round's record, to check its dice",
        "forget-me" => "Erase your data in this server",
        "roll" => "Roll the dice in Ship, Captain and Crew",
        "keep" => "Stand on your cargo",
        "leaderboard" => "Wins, stakes and more in Ship, Captain and Crew",
        "sccrew-admin" => "Run Ship, Captain and Crew in this server",
        "settings" => "Show or change the default house rules and limits",
        "chips" => "Give a player chips, or take some away",
        "new-season" => "Post the final standings and start the season board afresh",
        _ => "Ship, Captain and Crew, the bar dice game",
    }
}

/// For options that are not house rules.
pub fn describe_option(name: &str) -> &'static str {
    match name {
        "dice" => "Which cargo dice to throw, where the table allows just the lower",
        "board" => "What to rank by; wins and stakes if left out",
        "period" => "Over what time; all time if left out",
        "round" => "The round's number; this channel's last if left out",
        "amount" => "Chips to give; a negative number takes them away",
        "max_stake" => "The largest amount a table may play for",
        "chips" => "Whether tables may play for chips",
        "hints" => "Whether to show live odds and give hints",
        "add_channel" => "Allow tables in this channel; once any is listed, only listed ones host",
        "remove_channel" => "Take a channel off the list",
        "any_channel" => "Clear the list, so that every channel can host",
        "reset" => "Go back to the built-in settings",
        _ => "Which player",
    }
}
