//! How a round that ends now counts towards players' figures.

use super::board::Totals;
use super::sheet::{Sheet, is_plain};
use super::tally::Tallies;
use super::tally::Tally;
use crate::base::ids::PlayerId;
use crate::game::{EndedRound, Phase, Tournament, Verdict};
use crate::game::{Play, Player};
use crate::ledger::Chips;

/// Everyone's tally, including anyone who left chips in a carried pot. Practice and void rounds
/// count for nothing.
pub fn scoring(ended: &EndedRound) -> Tallies {
    if ended.void || ended.log().is_practice() {
        return Vec::new();
    }
    if !ended.log().was_played() {
        return chips_alone(ended);
    }
    let mut sheet = Sheet::new(ended);
    for Play { player, act } in &ended.log().plays {
        let tally = sheet.of(*player);
        tally.beyond_luck = i64::from(!is_plain(&ended.log().rules));
        for face in act.faces.iter() {
            tally.faces[face.index()] += 1;
        }
        tally.choices += i64::from(matches!(
            act.verdict,
            Some(Verdict::Best | Verdict::Mistake)
        ));
        tally.best_choices += i64::from(act.verdict == Some(Verdict::Best));
    }
    sheet.finish(ended)
}

/// The chips of a round that nobody played still move, so that nobody dodges a loss by leaving.
fn chips_alone(ended: &EndedRound) -> Tallies {
    let tally = |id: PlayerId| Tally {
        totals: Totals {
            staked: 1,
            net: ended.net(Player::Person(id)),
            ..Totals::default()
        },
        ..Tally::default()
    };
    let shares = ended.stakes.shares().filter(|_| ended.is_settled());
    shares.map(|(id, _)| (id, tally(id))).collect()
}

/// A tournament is one round for each entrant, and one win. Empty unless it has been won.
pub fn tournament_scoring(tournament: &Tournament) -> Vec<(PlayerId, Totals)> {
    let Phase::Won(champion) = tournament.phase else {
        return Vec::new();
    };
    let buy_in = tournament.terms.buy_in;
    let totals = |player: PlayerId| Totals {
        rounds: 1,
        wins: (player == champion).into(),
        staked: (buy_in > Chips::ZERO).into(),
        net: if player == champion {
            tournament.prize() - buy_in
        } else {
            -buy_in
        },
        ..Totals::default()
    };
    tournament
        .entrants
        .iter()
        .map(|&player| (player, totals(player)))
        .collect()
}
