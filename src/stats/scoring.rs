//! How a round that ends now counts towards players' figures.

use super::sheet::{Sheet, is_plain};
use super::tally::Tallies;
use crate::game::{EndedRound, Round};
use crate::odds::Advice;

/// Everyone's tally, including anyone who left chips in a carried pot. Practice and void rounds
/// count for nothing. It never waits for the solver: a choice in a pass whose solution has been
/// lost, as to a restart, is left out.
pub fn scoring(ended: &EndedRound) -> Result<Tallies, String> {
    if ended.void || ended.log.is_practice() {
        return Ok(Vec::new());
    }
    let mut sheet = Sheet::new(ended);
    let replayed = Round::replay(&ended.log, |round, play| {
        let Some((player, turn)) = round.up() else {
            return;
        };
        let tally = sheet.of(player);
        tally.beyond_luck = i64::from(!is_plain(round.rules()));
        for face in play.faces.iter() {
            tally.faces[face.index()] += 1;
        }
        if turn.has_choice()
            && !play.automatic
            && !play.hinted
            && let Ok(Some(advice)) = Advice::if_solved(round)
            && advice.has_a_mistake_to_make()
        {
            tally.choices += 1;
            tally.best_choices += i64::from(!advice.is_mistake(play.action));
        }
    });
    Ok(sheet.finish(ended, &replayed.map_err(|why| why.to_string())?))
}
