//! The buttons of a table.

use super::{Button, Press, Weight};
use crate::game::{Move, Stamp, Table, Turn};

pub fn button(label: impl Into<String>, press: Press, weight: Weight) -> Button {
    Button {
        label: label.into(),
        press,
        weight,
    }
}

pub fn start() -> Button {
    button("Start a table", Press::Start, Weight::Primary)
}

pub fn join(stamp: Stamp) -> Button {
    button("Join", Press::Join(stamp), Weight::Good)
}

pub fn leave(stamp: Stamp) -> Button {
    button("Leave", Press::Leave(stamp), Weight::Quiet)
}

pub fn deal(label: &str, table: &Table) -> Button {
    button(label, Press::Deal(table.stamp()), Weight::Primary)
}

pub fn label(action: Move, turn: &Turn) -> String {
    match (action, turn.cargo()) {
        (Move::Keep, _) => format!("Keep {}", turn.score().0),
        (Move::RollLower, Some((_, lower))) => format!("Roll lower ({})", lower.pips()),
        _ if turn.legal().contains(&Move::RollLower) => "Roll both".into(),
        _ if turn.rolls() > 0 => "Roll again".into(),
        _ => "Roll".into(),
    }
}

/// Roll always comes first, so that it stays under the thumb from one throw to the next.
pub fn moves(table: &Table, turn: &Turn) -> Vec<Button> {
    let legal = [Move::Roll, Move::RollLower, Move::Keep]
        .into_iter()
        .filter(|action| turn.legal().contains(action));
    let weight = |action: Move| {
        if action == Move::Keep {
            Weight::Good
        } else {
            Weight::Primary
        }
    };
    legal
        .map(|action| {
            button(
                label(action, turn),
                Press::Move(action, table.stamp()),
                weight(action),
            )
        })
        .collect()
}

/// What can be done at the table right now, for a message that is not the table's own.
pub fn current(table: &Table) -> Vec<Button> {
    match table.up() {
        Some((_, turn)) => moves(table, &turn),
        None => vec![deal("Deal", table), join(table.stamp().table_only())],
    }
}
