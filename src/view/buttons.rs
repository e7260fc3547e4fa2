//! The buttons that more than one screen offers.

use std::cmp::Ordering;

use super::language::say;
use super::{Button, Press, Voice, Weight};
use crate::app::OpenMove;
use crate::base::ids::RoundNumber;
use crate::game::{Certainty, Move, Round, Score, Stamp, Turn};
use crate::stats::Period;

pub const AVERAGE_CARGO: Score = Score(7);

pub fn start(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-start"), Press::Start, Weight::Primary)
}

pub fn join(voice: Voice<'_>, stamp: Stamp, weight: Weight) -> Button {
    Button::new(say!(voice, "button-join"), joining(voice, stamp), weight)
}

/// A tap agrees to the stakes of the voice's rules, and to no higher ones.
pub fn joining(voice: Voice<'_>, stamp: Stamp) -> Press {
    Press::Join(stamp, Some(voice.rules.stake()))
}

pub fn leave(voice: Voice<'_>, stamp: Stamp) -> Button {
    Button::new(
        say!(voice, "button-leave"),
        Press::Leave(stamp),
        Weight::Quiet,
    )
}

pub fn deal(voice: Voice<'_>, stamp: Stamp) -> Button {
    Button::new(
        say!(voice, "button-deal"),
        Press::Deal(stamp),
        Weight::Primary,
    )
}

pub fn change(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-change"), Press::Change, Weight::Quiet)
}

pub fn help(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-help"), Press::Help, Weight::Quiet)
}

pub fn home(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-home"), Press::Home, Weight::Quiet)
}

pub fn status(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-status"), Press::Status, Weight::Quiet)
}

/// For friends who cannot see the commands.
pub fn forget(voice: Voice<'_>) -> Button {
    Button::new(
        say!(voice, "button-forget"),
        Press::AskForget,
        Weight::Quiet,
    )
}

pub fn daily(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-daily"), Press::Daily, Weight::Primary)
}

/// Opens a copy for whoever taps it.
pub fn champions(voice: Voice<'_>) -> Button {
    Button::new(
        say!(voice, "button-champions"),
        Press::Champions(0),
        Weight::Quiet,
    )
}

/// In an open round. Once that throw has been made, it shows the turn as it stands.
pub fn first_throw(voice: Voice<'_>, round: RoundNumber) -> Button {
    let press = Press::OpenMove(OpenMove {
        round,
        step: 0,
        action: Some(Move::Roll),
    });
    Button::new(say!(voice, "button-roll"), press, Weight::Primary)
}

pub fn open_help(voice: Voice<'_>) -> Button {
    Button::new(say!(voice, "button-help"), Press::OpenHelp, Weight::Quiet)
}

pub fn verify(voice: Voice<'_>, round: RoundNumber) -> Button {
    Button::new(
        say!(voice, "button-verify"),
        Press::Verify(round),
        Weight::Quiet,
    )
}

/// Opens a copy for whoever taps it.
pub fn leaderboard(voice: Voice<'_>) -> Button {
    Button::new(
        say!(voice, "button-leaderboard"),
        Press::Page(None, Period::All, 0),
        Weight::Quiet,
    )
}

pub fn review(voice: Voice<'_>, round: RoundNumber) -> Button {
    Button::new(
        say!(voice, "button-review"),
        Press::Review(round),
        Weight::Quiet,
    )
}

pub fn more(voice: Voice<'_>, press: Press) -> Button {
    Button::new(say!(voice, "button-more"), press, Weight::Quiet)
}

/// Previous and Next, where there is such a page.
pub fn paging(
    voice: Voice<'_>,
    page: u16,
    has_more: bool,
    press: impl Fn(u16) -> Press,
) -> Vec<Button> {
    let mut buttons = Vec::new();
    if let Some(before) = page.checked_sub(1) {
        buttons.push(Button::new(
            say!(voice, "button-previous"),
            press(before),
            Weight::Quiet,
        ));
    }
    if let Some(after) = page.checked_add(1).filter(|_| has_more) {
        buttons.push(Button::new(
            say!(voice, "button-next"),
            press(after),
            Weight::Quiet,
        ));
    }
    buttons
}

pub fn move_label(voice: Voice<'_>, action: Move, turn: &Turn) -> String {
    match (action, turn.cargo()) {
        (Move::Keep, _) => say!(voice, "button-keep", score = turn.score().0),
        (Move::RollLower, Some((_, lower))) => {
            say!(voice, "button-roll-lower", face = lower.pips())
        }
        _ if turn.legal().contains(&Move::RollLower) => say!(voice, "button-roll-both"),
        _ if turn.rolls() > 0 => say!(voice, "button-roll-again"),
        _ => say!(voice, "button-roll"),
    }
}

/// The moves of whoever is up. Roll comes first, so that it stays under the thumb from one throw
/// to the next, except where it could only throw away a sure thing.
pub fn moves(voice: Voice<'_>, round: &Round, turn: &Turn, stamp: Stamp) -> Vec<Button> {
    let certainty = round.certainty();
    let roll_weight = if certainty.is_some() {
        Weight::Quiet
    } else {
        Weight::Primary
    };
    let mut buttons = Vec::new();
    for action in [Move::Roll, Move::RollLower] {
        if turn.legal().contains(&action) {
            buttons.push(Button::new(
                move_label(voice, action, turn),
                Press::Move(action, stamp),
                roll_weight,
            ));
        }
    }
    if !turn.has_choice() {
        if turn.rolls_left() > 1 {
            buttons.push(Button::new(
                say!(voice, "button-quick"),
                Press::QuickRoll(stamp),
                Weight::Quiet,
            ));
        }
        return buttons;
    }

    let score = turn.score().0;
    let keep =
        |label: String, weight: Weight| Button::new(label, Press::Move(Move::Keep, stamp), weight);
    match certainty {
        Some(Certainty::Wins) => buttons.insert(
            0,
            keep(say!(voice, "button-keep-wins", score = score), Weight::Good),
        ),
        Some(Certainty::AvoidsLast) => buttons.insert(
            0,
            keep(say!(voice, "button-keep-safe", score = score), Weight::Good),
        ),
        None => {
            let weight = if looks_worth_keeping(round, turn) {
                Weight::Good
            } else {
                Weight::Quiet
            };
            buttons.push(keep(move_label(voice, Move::Keep, turn), weight));
        }
    }
    buttons
}

/// Only decides how bright Keep is. It needs no solver, so it gives nothing away with hints off.
fn looks_worth_keeping(round: &Round, turn: &Turn) -> bool {
    match round.compare(turn.score()) {
        Some(standing) if round.legs_to_come() == 0 => standing != Ordering::Less,
        _ => turn.score() >= AVERAGE_CARGO,
    }
}
