//! What the lobby and a result both say about the round to come.

use super::voice::Voice;
use crate::game::{Player, Table};

/// How to begin the next round.
pub fn next_step(voice: Voice<'_>, table: &Table) -> String {
    let opener = voice.seated(table, table.opener());
    match table.opener() {
        _ if table.seats().len() == 1 => {
            "Wait for friends to join, or `/roll` to practise against the computer.".into()
        }
        Player::Person(_) => format!("{opener} opens with `/roll`, or anyone seated can deal."),
        Player::Computer(_) => format!("{opener} opens. `/roll` or deal to begin."),
    }
}

/// In full, and before the round: that is what makes it a commitment.
pub fn sealed(table: &Table) -> String {
    format!("Next dice sealed {}", table.seed().commitment())
}
