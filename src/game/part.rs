//! The part that someone has at a table just now.

use super::TableView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Up,
    /// Has a turn to come in this pass.
    ToRoll,
    /// Is in the round, with no turn to come in this pass.
    Rolled,
    /// The bot is playing for them, and their seat goes when the round ends.
    Away,
    /// The same, but they have asked for their seat back.
    AwayButStaying,
    NextRound,
    Unseated,
}

impl TableView {
    /// The viewer's part.
    pub fn part(&self) -> Part {
        let Some(seat) = self.own_player().and_then(|own| self.seat(own)) else {
            return Part::Unseated;
        };
        let player = seat.player();
        let Some(round) = self.round().filter(|_| self.is_playing(player)) else {
            return Part::NextRound;
        };
        let pass = round.pass();
        if seat.leaving {
            Part::Away
        } else if seat.absent {
            Part::AwayButStaying
        } else if round.awaiting(player).is_some() {
            Part::Up
        } else if pass.order[pass.turns.len()..].contains(&player) {
            Part::ToRoll
        } else {
            Part::Rolled
        }
    }
}
