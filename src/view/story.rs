//! What just happened at a table, a line for each event.

use std::cmp::Ordering;

use super::voice::{Voice, chips, joined, list, when};
use crate::app::{Closed, Event};
use crate::game::{Occupant, PassKind, Point, Score, Turn};
use crate::ledger::Chips;

/// Of a message's 2,000 characters, this leaves room for the call to the next player.
const ROOM: usize = 1300;

/// Many turns at once lose their dice first, and then their oldest lines.
pub fn story(voice: Voice<'_>, events: &[Event]) -> String {
    let size = |lines: &[String]| {
        lines
            .iter()
            .map(|line| line.encode_utf16().count() + 1)
            .sum::<usize>()
    };
    let tell = |dice: bool| {
        events
            .iter()
            .map(|event| line(voice, event, dice))
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
    };
    let mut lines = tell(true);
    if size(&lines) > ROOM {
        lines = tell(false);
    }
    let skipped = (0..lines.len())
        .take_while(|&from| size(&lines[from..]) > ROOM)
        .count();
    lines.splice(..skipped, [when(skipped > 0, "After a lot of rolling…")]);
    joined(lines, "\n")
}

fn line(voice: Voice<'_>, event: &Event, dice: bool) -> String {
    match event {
        Event::Opened(host) => format!("{} opens a table. Pull up a stool!", voice.name(host)),
        Event::RulesChanged {
            unseated: false, ..
        } => "New house rules.".into(),
        Event::RulesChanged { refunded, .. } => joined(
            [
                "New house rules. Join again if you're in.".into(),
                refund(*refunded),
            ],
            " ",
        ),
        Event::Joined {
            name,
            mid_round: false,
        } => format!("{} sits down.", voice.name(name)),
        Event::Joined {
            name,
            mid_round: true,
        } => format!("{} has a seat for the next round.", voice.name(name)),
        Event::Left {
            name,
            mid_round: false,
        } => format!("{} leaves the table.", voice.name(name)),
        Event::Left {
            name,
            mid_round: true,
        } => format!("{} leaves. I'll play out their round.", voice.name(name)),
        Event::NewHost(name) => format!("{} is now the host.", voice.name(name)),
        Event::ToppedUp(name) => format!(
            "The house tops {} up to {}.",
            voice.name(name),
            chips(Chips::FLOOR)
        ),
        Event::Unseated(name, short) => {
            format!(
                "{} gives up the seat: it takes {} and they have {}.",
                voice.name(name),
                chips(short.needs),
                short.has
            )
        }
        Event::TimedOut(name) => {
            format!(
                "⏰ {} ran out of time. I'll play out their round and free the seat.",
                voice.name(name)
            )
        }
        Event::TurnEnded {
            who,
            turn,
            before,
            total,
        } => joined(
            [
                when(dice, voice.hand(turn)),
                turn_ended(voice, who, turn, *before, *total),
            ],
            "  ",
        ),
        Event::PassBegan(kind, players) => {
            let players = list(players.iter().map(|player| voice.who(player)));
            match kind {
                PassKind::Leg(leg) => voice.bold(format!("Leg {leg} of {}.", voice.rules.rounds)),
                PassKind::RollOff => format!("{} {players} are tied.", voice.bold("Roll-off!")),
                PassKind::DrinksRollOff => {
                    format!(
                        "{} {players} are tied for last.",
                        voice.bold("Roll-off for the drinks!")
                    )
                }
            }
        }
        Event::Threw(turn) => voice.hand(turn),
        Event::Dealt | Event::RoundOver(_) | Event::Closed { .. } => String::new(),
    }
}

fn turn_ended(
    voice: Voice<'_>,
    who: &Occupant,
    turn: &Turn,
    before: Option<Point>,
    total: Option<u32>,
) -> String {
    let (who, score) = (voice.who(who), turn.score());
    if let Some(missing) = voice.ranks().get(turn.banked().len()) {
        let outcome = if voice.is_race() {
            "is out of rolls"
        } else {
            "scores 0"
        };
        return format!("{who} has no {missing} and {outcome}.");
    }
    let verb = if turn.was_kept() { "keeps" } else { "rolls" };
    let made = match score {
        _ if voice.is_race() => format!("gets there in {}", voice.bold(voice.score(score))),
        Score::MIDNIGHT => format!("rolls {} 🌙", voice.bold("12, midnight")),
        Score::MINIMUM => format!("{verb} {},", voice.bold("2, a minimum")),
        _ => format!("{verb} {}", voice.bold(score.0)),
    };
    if let Some(total) = total {
        return format!("{who} {made} for a total of {total}.");
    }
    let standing = match before.map(|point| score.cmp(&point.score)) {
        None => "and sets the point",
        Some(Ordering::Greater) => "and takes the point",
        Some(Ordering::Equal) => "and ties the point",
        Some(Ordering::Less) => "and falls short",
    };
    format!("{who} {made} {standing}.")
}

fn refund(refunded: Chips) -> String {
    when(
        refunded > Chips::ZERO,
        format!("Every stake goes home: {} in all.", chips(refunded)),
    )
}

/// A table's last words, if this event closed it.
pub fn closing(voice: Voice<'_>, event: &Event) -> String {
    let Event::Closed {
        why,
        voided,
        refunded,
    } = event
    else {
        return String::new();
    };
    let closed = match why {
        Closed::By(name) => format!("{} closes the table.", voice.name(name)),
        Closed::Idle => "Five quiet minutes, so the table is closed.".into(),
        Closed::Empty | Closed::Gone => "Everyone has gone, so the table is closed.".into(),
    };
    joined(
        [
            closed,
            voided
                .map(|round| format!("Round {round} is void."))
                .unwrap_or_default(),
            refund(*refunded),
        ],
        " ",
    )
}
