//! A slow solver to check the others against. It knows nothing of marks, pots or goals: it plays
//! real rounds to their ends, and reads off who won, who bought and what was paid.

use std::collections::HashMap;

use crate::base::ids::{InteractionId, PlayerId};
use crate::game::tests::{faces, round};
use crate::game::{
    Act, By, EndedRound, Move, PassKind, Player, Round, Score, Seed, Stakes, Starter, Turn,
};
use crate::odds::graph::{Ending, Plan};
use crate::odds::perfect;

/// Past this many roll-offs, what is left is far below what the tests compare.
const MOST_ROLL_OFFS: usize = 16;

/// Is shown each position between turns, how it is best played, and its worth to each seat.
pub type Witness<'a> = &'a mut dyn FnMut(&Round, &Plan<'_>, &[f64]);

pub struct BruteForce<'a> {
    known: HashMap<Vec<u32>, Vec<f64>>,
    /// Each seat's chance of the next round, should the pot carry.
    next_round: Vec<f64>,
    witness: Witness<'a>,
}

pub fn brute_force(options: &str, players: u64, witness: Witness<'_>) {
    let opening = round(
        &format!(
            "{options} {}",
            if options.contains("points") {
                "amount:1"
            } else {
                ""
            }
        ),
        players,
        "",
    );
    let mut next_round = vec![0.0; players as usize];
    for _ in 0..if options.contains("carry") { 25 } else { 0 } {
        let mut solver = BruteForce {
            known: HashMap::new(),
            next_round,
            witness: &mut |_, _, _| {},
        };
        next_round = solver.worth(&opening);
        next_round.rotate_right(1);
    }
    BruteForce {
        known: HashMap::new(),
        next_round,
        witness,
    }
    .worth(&opening);
}

fn throw(round: &mut Round, action: Move, digits: u32) -> Turn {
    let play = Act::new(action, InteractionId(1), faces(digits), By::Player);
    round.play_next(play).unwrap()
}

/// The round once whoever is up has ended their turn like this.
pub fn after(round: &Round, ending: Ending) -> Round {
    let mut round = round.clone();
    let turn = round.roller().unwrap().1;
    let (is_race, score) = (turn.dice() == 4, u32::from(ending.score.0));
    let misses = match ending.score {
        Score::NOTHING => turn.allowed(),
        _ if ending.is_bought => turn.allowed(),
        score if is_race => score.race_rolls() - 1,
        _ => u8::from(!ending.in_one_roll),
    };
    for _ in 0..misses {
        throw(&mut round, Move::Roll, if is_race { 1111 } else { 11111 });
    }
    let hand = if is_race {
        6541
    } else {
        65400 + score / 2 * 10 + score.div_ceil(2)
    };
    if ending.is_bought {
        throw(&mut round, Move::Buy, if score > 0 { hand } else { 11111 });
    } else if score > 0 && !throw(&mut round, Move::Roll, hand).is_over()
        || score == 0 && turn.can_lead_to_an_offer()
    {
        throw(&mut round, Move::Keep, 0);
    }
    round
}

/// Every position in which a turn like this has a choice.
pub fn choices_in(start: Turn) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut before = Some(start).filter(|start| start.dice() == 5);
    while let Some(turn) = before.filter(|turn| !turn.is_over()) {
        for cargo in (1..=6).flat_map(|higher| (1..=higher).map(move |lower| 10 * higher + lower)) {
            turns.extend(turn.after(Move::Roll, faces(65400 + cargo)));
        }
        before = turn.after(Move::Roll, faces(11111)).ok();
    }
    turns.retain(Turn::has_choice);
    turns
}

fn roll_offs(round: &Round) -> usize {
    round
        .passes()
        .filter(|pass| !matches!(pass.kind, PassKind::Leg(_)))
        .count()
}

fn key(round: &Round) -> Vec<u32> {
    let (pass, seats) = (round.pass(), &round.log().seats);
    let lowest = pass
        .order
        .iter()
        .map(|&player| round.standing(player))
        .min()
        .unwrap();
    let point = pass.point.filter(|_| {
        round.log().format().heeds_the_point() || round.rules().starter == Starter::Winner
    });
    let mut key = vec![
        round.passes().count() as u32,
        pass.turns.len() as u32,
        point.map_or(0, |point| {
            1 + 2 * u32::from(point.score.0) + u32::from(point.one_shake)
        }),
    ];
    for &player in seats {
        let place = pass.order.iter().position(|&seat| seat == player);
        let gap = round
            .gaps()
            .iter()
            .find(|(loser, _)| *loser == player && round.rules().stakes == Stakes::Points);
        key.extend([
            place.map_or(0, |place| 1 + place as u32),
            place.map_or(0, |_| round.standing(player) - lowest),
            gap.map_or(0, |(_, gap)| *gap),
            round.put_in(player).0 as u32,
            u32::from(round.can_win().contains(&player)),
            u32::from(round.can_buy().contains(&player)),
            u32::from(
                round.rules().starter == Starter::Winner
                    && pass.holders().any(|holder| holder == player),
            ),
        ]);
    }
    key
}

impl BruteForce<'_> {
    fn worth(&mut self, round: &Round) -> Vec<f64> {
        let seats = &round.log().seats;
        let is_decided = round.rules().stakes == Stakes::Drinks && round.can_buy().len() == 1;
        let Some((player, turn)) = round
            .roller()
            .filter(|_| !is_decided && roll_offs(round) <= MOST_ROLL_OFFS)
        else {
            return (0..seats.len())
                .map(|seat| self.came_to(round, seat))
                .collect();
        };
        if let Some(known) = self.known.get(&key(round)) {
            return known.clone();
        }
        let seat = seats.iter().position(|&seat| seat == player).unwrap();
        let graph = perfect(round.log().format()).graph(&turn);
        let mut outcomes = HashMap::new();
        let plan = graph.plan(|ending| {
            let worth = self.worth(&after(round, ending));
            outcomes
                .entry((ending.score.0, ending.in_one_roll, ending.is_bought))
                .or_insert(worth)[seat]
        });
        let mut worth = vec![0.0; seats.len()];
        for (ending, chance) in plan.endings(&turn) {
            for (total, value) in worth
                .iter_mut()
                .zip(&outcomes[&(ending.score.0, ending.in_one_roll, ending.is_bought)])
            {
                *total += chance * value;
            }
        }
        if roll_offs(round) <= 2 {
            (self.witness)(round, &plan, &worth);
        }
        self.known.insert(key(round), worth.clone());
        worth
    }

    fn came_to(&self, round: &Round, seat: usize) -> f64 {
        let (player, rules): (Player, _) = (round.log().seats[seat], round.rules());
        match (rules.stakes, round.outcome()) {
            (Stakes::Drinks, _) => -f64::from(round.can_buy() == [player]),
            (Stakes::Points, None) => {
                let gap = round.gaps().iter().find(|(loser, _)| *loser == player);
                gap.map_or(0.0, |&(_, gap)| -f64::from(gap))
            }
            (_, None) => 0.0,
            (Stakes::Pot, _) if rules.mode.has_betting() => {
                let stakes = round
                    .log()
                    .seats
                    .iter()
                    .map(|&seat| (seat.person().unwrap(), round.staked(seat)));
                let ended = EndedRound::new(round.clone(), Seed([0; 32]), &stakes.collect());
                ended.net(player).0 as f64 / rules.amount.0 as f64
            }
            (Stakes::Points, _) => {
                let stakes =
                    (1..=round.log().seats.len() as u64).map(|id| (PlayerId(id), rules.stake()));
                EndedRound::new(round.clone(), Seed([0; 32]), &stakes.collect())
                    .net(player)
                    .0 as f64
            }
            (_, Some(outcome)) => outcome
                .winner
                .map_or(self.next_round[seat], |winner| f64::from(winner == player)),
        }
    }
}
