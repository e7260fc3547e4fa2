//! The offer of one more roll, once the free ones are used up.

use crate::game::{Move, Need, Round, Score, Stamp, Turn};
use crate::odds::Advice;
use crate::view::language::say;
use crate::view::{Button, Line, Press, Voice, Weight, buttons};

/// It asks the question, unless that would tempt the player into a clear mistake.
pub fn headline(voice: Voice<'_>, advice: Option<&Advice>, who: String) -> String {
    if advice.is_some_and(|advice| advice.is_clear_mistake(Move::Buy)) {
        say!(voice, "offer-quiet", who = who)
    } else {
        say!(voice, "offer", who = who, price = voice.rules.bet().0)
    }
}

/// What the dice amount to and what is needed. With `advice`, also what buying is likely to bring.
pub fn lines(voice: Voice<'_>, round: &Round, turn: &Turn, advice: Option<&Advice>) -> Vec<Line> {
    let mut sentences = vec![match turn.score() {
        Score::NOTHING => say!(
            voice,
            "offer-lacks",
            banked = turn.banked().len(),
            names = voice.names()
        ),
        score => say!(voice, "offer-has", score = score.0),
    }];
    let prize = if round.hangs_on_this_turn() {
        "win"
    } else {
        "point"
    };
    sentences.extend(match round.need() {
        Some(Need::AnyScore) if !turn.is_crewed() => {
            Some(say!(voice, "offer-need-any", prize = prize))
        }
        Some(Need::Score(score)) if turn.score() < score => {
            Some(say!(voice, "offer-need", score = score.0, prize = prize))
        }
        Some(Need::AnyScore | Need::Score(_)) => Some(say!(voice, "offer-ahead")),
        Some(Need::Tie(_)) => Some(say!(voice, "offer-need-tie")),
        _ => None,
    });
    let chance = advice
        .and_then(|advice| advice.chance_if_bought)
        .map(|chance| {
            let pot = round.pot() + voice.rules.bet();
            say!(
                voice,
                "offer-chance",
                chance = voice.percent(chance, 0),
                pot = pot.0
            )
        });
    [sentences.join(" ")]
        .into_iter()
        .chain(chance)
        .map(Line::Text)
        .collect()
}

/// The whole row. It has only three buttons, because a fourth could wrap Buy onto the place where Roll stood.
///
/// Buy comes last, past a wide button that makes no move, so a double tap on a throw cannot land on it.
/// Keep comes first, unless it is a clear mistake. Then it changes places with the harmless button.
pub fn row(
    voice: Voice<'_>,
    turn: &Turn,
    advice: Option<&Advice>,
    stamp: Stamp,
    harmless: Button,
) -> Vec<Button> {
    let best = advice.and_then(Advice::clear_best);
    let button = |action: Move| {
        let weight = match action {
            _ if best != Some(action) => Weight::Quiet,
            Move::Keep => Weight::Good,
            _ => Weight::Primary,
        };
        Button::new(
            buttons::move_label(voice, action, turn),
            Press::Move(action, stamp),
            weight,
        )
    };
    match best {
        Some(Move::Buy) => vec![harmless, button(Move::Keep), button(Move::Buy)],
        _ => vec![button(Move::Keep), harmless, button(Move::Buy)],
    }
}
