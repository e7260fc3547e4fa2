//! A card never invites a blunder.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::bar::{BUST, Bar, assert_says};
use crate::game::Move;
use crate::odds::{Advice, Goal};
use crate::view::{Block, Press, Weight};

/// The moves on the last card, in order, and whether each is highlighted.
fn offered(bar: &Bar) -> Vec<(Move, bool)> {
    let rows = bar.last.blocks.iter().filter_map(|block| match block {
        Block::Buttons(buttons) => Some(buttons),
        _ => None,
    });
    let moves = rows.flatten().filter_map(|button| match button.press {
        Press::Move(action, _) => Some((action, button.weight != Weight::Quiet)),
        Press::OpenMove(tap) => Some((tap.action?, button.weight != Weight::Quiet)),
        _ => None,
    });
    moves.collect()
}

#[tokio::test]
async fn the_first_button_the_highlight_and_the_headline_agree_with_the_solver_under_every_goal() {
    let mut random = StdRng::seed_from_u64(654);
    for options in [
        "",
        "ties:carry",
        "stakes:points amount:1",
        "stakes:drinks",
        "rounds:2",
        "cargo:either",
        "one_shake:true",
        "stakes:points amount:1 cargo:either",
        "stakes:drinks cargo:either",
    ] {
        let (mut bar, mut choices) = (Bar::with("Ana Bo Cy", options).await, 0);
        while choices < 60 {
            bar.play("").await;
            let table = bar.table();
            let (round, (_, turn)) = table.round().zip(table.up()).unwrap();
            if !turn.has_choice() {
                let cargo = format!(
                    "654{}{}",
                    random.random_range(1..=6),
                    random.random_range(1..=6)
                );
                bar.play(&cargo).await;
                continue;
            }
            choices += 1;
            let card = bar.ok("Ana", "status").await;
            let (advice, moves) = (Advice::for_round(round).unwrap(), offered(&bar));
            let bearable = if advice.goal == Goal::Chips {
                0.25
            } else {
                0.03
            };
            let is_bad = |action: Move| advice.is_mistake(action) && advice.cost(action) > bearable;
            assert!(!is_bad(moves[0].0), "{advice:?}\n{card}");
            for &(action, is_lit) in &moves {
                assert!(!is_lit || advice.cost(action) < 1e-9, "{advice:?}\n{card}");
            }
            let says = |phrases: &[&str]| phrases.iter().any(|phrase| card.contains(phrase));
            assert!(
                !(says(&["keep it", "keeping", " would "]) && is_bad(Move::Keep)),
                "{card}"
            );
            let is_any_roll_bad = moves
                .iter()
                .all(|&(action, _)| action == Move::Keep || is_bad(action));
            assert!(
                !(says(&["you need", "another roll", "not be enough"]) && is_any_roll_bad),
                "{card}"
            );
            bar.ok(&bar.up(), if random.random() { "keep" } else { "roll" })
                .await;
        }
    }
}

#[tokio::test]
async fn a_clear_choice_is_first_and_lit_and_a_close_one_leaves_keep_first_and_unlit() {
    let (keep, roll) = (Move::Keep, Move::Roll);
    for (options, script, headline, moves) in [
        (
            "stakes:points",
            "65466 65411 k 65456",
            "keeping 11 is best for your chips",
            [(keep, true), (roll, false)],
        ),
        (
            "stakes:points",
            &format!("{BUST} {BUST} 65411"),
            "another roll is best for your chips",
            [(roll, true), (keep, false)],
        ),
        (
            "",
            "65466 65411 k 65456",
            "midnight (12) to tie",
            [(roll, true), (keep, false)],
        ),
        (
            "",
            &format!("{BUST} 65455"),
            "10 would take the point",
            [(keep, true), (roll, false)],
        ),
        (
            "",
            "65411 k 65412",
            "3 may not be enough",
            [(roll, true), (keep, false)],
        ),
        ("", "65444", "set the point", [(keep, false), (roll, false)]),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", options).await;
        bar.play(script).await;
        assert_says(&bar.ok("Ana", "status").await, headline);
        assert_eq!(offered(&bar), moves, "{options} {script}");
    }
}

#[tokio::test]
async fn the_daily_shake_orders_its_buttons_in_the_same_way() {
    for (throw, first) in [
        ("65456", (Move::Keep, true)),
        ("65412", (Move::Roll, true)),
        ("65444", (Move::Keep, false)),
    ] {
        let mut bar = Bar::new().await;
        bar.shake("Ana", throw).await;
        assert_eq!(offered(&bar)[0], first, "{throw}");
    }
}
