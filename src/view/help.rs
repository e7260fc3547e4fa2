//! House rules in words: in brief for the table, in full for `/sccrew help`.

use super::voice::{Voice, capital, chips, count, joined, when};
use super::{Card, Message, Tone};
use crate::base::choice::Choice;
use crate::game::{Cargo, Rule, Rules, Stakes, Starter, Ties};

/// A rule in a few words, if it is not the default. Stakes are told by [`stakes`].
fn brief(voice: Voice<'_>, rule: Rule) -> String {
    let (rules, cargo) = (&voice.rules, voice.cargo());
    match rule {
        Rule::Stakes | Rule::Amount | Rule::Bots => String::new(),
        Rule::Ties => when(rules.ties == Ties::Carry, "ties carry the pot"),
        Rule::Cargo => match rules.cargo {
            Cargo::Both => String::new(),
            Cargo::Either => format!("reroll one {cargo} die or both"),
            Cargo::None => format!("first {cargo} stands"),
        },
        Rule::OneShake => when(rules.one_shake, "one shake to beat it"),
        Rule::Starter => when(rules.starter == Starter::Winner, "winner starts"),
        Rule::Names => when(rules.names != Rules::default().names, "the 4 is the mate"),
        Rule::Mode => when(voice.is_race(), "four-dice race"),
        Rule::Rounds => when(rules.is_match(), format!("match of {} legs", rules.rounds)),
        Rule::Timer => when(
            rules.timer != Rules::default().timer,
            format!("{} seconds a move", rules.timer),
        ),
    }
}

/// The rules that differ from the defaults, on one line.
pub fn differences(voice: Voice<'_>) -> String {
    capital(&joined(
        Rule::ALL.iter().map(|&rule| brief(voice, rule)),
        " · ",
    ))
}

fn stakes(rules: &Rules) -> String {
    match rules.stakes {
        Stakes::Pot => format!("Ante {}, winner takes the pot.", chips(rules.amount)),
        Stakes::Points => {
            format!(
                "Losers pay the winner {} for each point behind. {} held, the rest returned.",
                chips(rules.amount),
                rules.stake()
            )
        }
        Stakes::Drinks => "No chips: last place buys the drinks.".into(),
        Stakes::None if rules.bots > 0 => "No stakes with computer players at the table.".into(),
        Stakes::None => "No stakes, just glory.".into(),
    }
}

pub fn summary(voice: Voice<'_>) -> String {
    let differences = differences(voice);
    joined(
        [
            stakes(&voice.rules),
            when(
                !differences.is_empty(),
                format!("{} {differences}", voice.bold("House rules:")),
            ),
        ],
        "\n",
    )
}

pub fn help(voice: Voice<'_>) -> Message {
    let (rules, cargo) = (&voice.rules, voice.cargo());
    let [ship, captain, crew] = voice.ranks();
    let order = format!(
        "Bank a 6 ({ship}), a 5 ({captain}) and a 4 ({crew}), in that order. They bank by themselves."
    );
    let turn = if voice.is_race() {
        format!(
            "Four dice. {order} Fewest rolls wins. You stop after ten, or once you can't match the point."
        )
    } else {
        let choice = match rules.cargo {
            Cargo::Both => {
                "With rolls left, `/keep` it or `/roll` both again; the new total stands."
            }
            Cargo::Either => {
                "With rolls left, `/keep` it, `/roll` both again, or `/roll dice:lower` for just the lower die."
            }
            Cargo::None => "The first one you roll stands.",
        };
        format!(
            "Five dice, three rolls. {order} The other two dice are your {cargo}, and your score. {choice} No 6-5-4 scores 0."
        )
    };
    let round = [
        format!(
            "The best so far is {}; the last to roll is {}.",
            voice.bold("the point"),
            voice.bold("the hammer")
        ),
        when(!voice.is_race(), "A 2 is a minimum, a 12 is midnight."),
        when(
            rules.one_shake,
            "Set the point in one roll and everyone after you gets just one.",
        ),
        when(
            rules.is_match(),
            format!(
                "Scores add up over {} legs, and the best total wins.",
                rules.rounds
            ),
        ),
        match rules.ties {
            Ties::RollOff => "Ties roll off.".into(),
            Ties::Carry => "A tie on top carries the pot over, and everyone antes again.".into(),
        },
        match rules.starter {
            Starter::Rotate => "The next seat opens the next round.".into(),
            Starter::Winner => "The winner opens the next round.".into(),
        },
    ];
    let timer = format!(
        "You have {} for each move; after that I play for you.",
        count(rules.timer, "second")
    );
    let commands = "`/sccrew start` opens a table or seats you, and `/roll` begins. Or just tap the buttons. \
        See also `/leaderboard` and `/sccrew` `status`, `hint`, `odds`, `stats` and `verify`.";
    let sections = [
        ("Your turn", turn),
        ("The round", joined(round, " ")),
        ("Stakes", stakes(rules)),
        ("Playing", format!("{commands} {timer}")),
    ];
    let body = joined(
        sections.map(|(heading, text)| format!("{}\n{text}", voice.bold(heading))),
        "\n\n",
    );
    let footer = "Chips are play money: they can't be bought, given or cashed out.".into();
    Message {
        card: Some(Card {
            tone: Tone::Calm,
            title: format!("⚓ {}", voice.game()),
            body,
            footer,
        }),
        ..Message::private("")
    }
}
