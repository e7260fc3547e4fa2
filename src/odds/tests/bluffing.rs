//! How well the computers play under the cup.

use std::cmp::Ordering;

use crate::game::{MAX_SEATS, Rules, Score};
use crate::odds::bluffing::{chance_of_raising, would_call};
use crate::odds::graph::Graph;
use crate::odds::perfect;

fn graph() -> &'static Graph {
    let format = Rules::default().format();
    perfect(format).graph(&format.turn(None))
}

/// The chance of each score when the dice are played for the best average, as a computer plays them.
fn computers_scores() -> Vec<(Score, f64)> {
    let plan = graph().plan(|ending| ending.score.0.into());
    let endings = plan.endings(&Rules::default().format().turn(None));
    endings
        .map(|(ending, chance)| (ending.score, chance))
        .collect()
}

/// The reply knows the computer's habits. It bets as well as can be on each score, plays its dice to suit, and
/// has the better seat in any roll-off.
#[test]
fn the_best_reply_wins_at_most_a_twentieth_of_an_ante_at_two_seats() {
    let format = Rules::default().format();
    let roll_off = 2.0 * perfect(format).seats(2)[1] - 1.0;
    let worth = |own: Score| {
        let (mut raising, mut unraised, mut calling, mut folding) = (0.0, 0.0, 0.0, 0.0);
        for (theirs, chance) in computers_scores() {
            let showdown = match own.cmp(&theirs) {
                Ordering::Greater => 1.0,
                Ordering::Equal => roll_off,
                Ordering::Less => -1.0,
            };
            let raises = chance * chance_of_raising(2, theirs);
            let stands = chance - raises;
            let against_a_stand = if would_call(2, 1, theirs) {
                3.0 * showdown
            } else {
                1.0
            };
            raising += raises * 3.0 * showdown + stands * against_a_stand;
            unraised += stands * showdown;
            calling += raises * 3.0 * showdown;
            folding -= raises;
        }
        f64::max(raising, unraised + f64::max(calling, folding))
    };
    let won = graph()
        .plan(|ending| worth(ending.score))
        .value(&format.turn(None));
    println!("the best reply wins {won:.4} antes a round");
    assert!((0.0..=0.05).contains(&won), "{won}");
}

#[test]
fn at_any_table_some_raises_are_bluffs_and_some_good_scores_stand_and_call() {
    for seats in 2..=MAX_SEATS {
        let raising = |&(score, chance): &(Score, f64)| chance * chance_of_raising(seats, score);
        let scores = computers_scores();
        let bluffs: f64 = scores
            .iter()
            .filter(|(score, _)| *score == Score::NOTHING)
            .map(raising)
            .sum();
        let share = bluffs / scores.iter().map(raising).sum::<f64>();
        assert!((0.05..0.3).contains(&share), "{share} at {seats} seats");
        assert!(
            chance_of_raising(seats, Score::MIDNIGHT) < 1.0
                && would_call(seats, seats - 1, Score::MIDNIGHT)
        );
    }
}
