//! The buttons that more than one screen offers.

use super::language::say;
use super::{Button, Press, Voice, Weight};
use crate::app::OpenMove;
use crate::base::ids::RoundNumber;
use crate::game::Stakes;
use crate::game::{Certainty, Move, Round, Score, Stamp, Turn};
use crate::odds::Advice;
use crate::stats::Period;

pub fn start(voice: Voice<'_>) -> Button {
    Button::primary(say!(voice, "button-start"), Press::Start)
}

pub fn join(voice: Voice<'_>, stamp: Stamp, weight: Weight) -> Button {
    Button::new(say!(voice, "button-join"), joining(voice, stamp), weight)
}

/// A tap agrees to the stakes of the voice's rules, and to no higher ones.
pub fn joining(voice: Voice<'_>, stamp: Stamp) -> Press {
    Press::Join(stamp, Some(voice.rules.stake()))
}

pub fn leave(voice: Voice<'_>, stamp: Stamp) -> Button {
    Button::quiet(say!(voice, "button-leave"), Press::Leave(stamp))
}

pub fn deal(voice: Voice<'_>, stamp: Stamp) -> Button {
    Button::primary(say!(voice, "button-deal"), Press::Deal(stamp))
}

pub fn change(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-change"), Press::Change)
}

pub fn help(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-help"), Press::Help)
}

pub fn home(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-home"), Press::Home)
}

pub fn status(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-status"), Press::Status)
}

/// For friends who cannot see the commands.
pub fn forget(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-forget"), Press::AskForget)
}

pub fn daily(voice: Voice<'_>) -> Button {
    Button::primary(say!(voice, "button-daily"), Press::Daily)
}

/// Opens a copy for whoever taps it.
pub fn champions(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-champions"), Press::Champions(0))
}

/// In an open round. Once that throw has been made, it shows the turn as it stands.
pub fn first_throw(voice: Voice<'_>, round: RoundNumber) -> Button {
    let press = Press::OpenMove(OpenMove {
        round,
        step: 0,
        action: Some(Move::Roll),
    });
    Button::primary(say!(voice, "button-roll"), press)
}

pub fn open_help(voice: Voice<'_>) -> Button {
    Button::quiet(say!(voice, "button-help"), Press::OpenHelp)
}

pub fn verify(voice: Voice<'_>, round: RoundNumber) -> Button {
    Button::quiet(say!(voice, "button-verify"), Press::Verify(round))
}

/// Opens a copy for whoever taps it.
pub fn leaderboard(voice: Voice<'_>) -> Button {
    Button::quiet(
        say!(voice, "button-leaderboard"),
        Press::Page(None, Period::All, 0),
    )
}

pub fn review(voice: Voice<'_>, round: RoundNumber) -> Button {
    Button::quiet(say!(voice, "button-review"), Press::Review(round))
}

pub fn more(voice: Voice<'_>, press: Press) -> Button {
    Button::quiet(say!(voice, "button-more"), press)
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
        buttons.push(Button::quiet(say!(voice, "button-previous"), press(before)));
    }
    if let Some(after) = page.checked_add(1).filter(|_| has_more) {
        buttons.push(Button::quiet(say!(voice, "button-next"), press(after)));
    }
    buttons
}

/// No bet is highlighted, because nobody can say which is best.
pub fn bet(voice: Voice<'_>, action: Move, stamp: Stamp) -> Button {
    let bet = voice.rules.bet().0;
    let label = match action {
        Move::Raise => say!(voice, "button-raise", bet = bet),
        Move::Call => say!(voice, "button-match", bet = bet),
        Move::Fold => say!(voice, "button-fold"),
        _ => say!(voice, "button-stand"),
    };
    Button::quiet(label, Press::Move(action, stamp))
}

pub fn move_label(voice: Voice<'_>, action: Move, turn: &Turn) -> String {
    match (action, turn.cargo()) {
        (Move::Keep, _) => say!(voice, "button-keep", score = turn.score().0),
        (Move::Buy, _) => say!(voice, "button-buy", price = voice.rules.bet().0),
        (Move::RollLower, Some((_, lower))) => {
            say!(voice, "button-roll-lower", face = lower.pips())
        }
        _ if turn.legal().contains(&Move::RollLower) => say!(voice, "button-roll-both"),
        _ if turn.rolls() > 0 => say!(voice, "button-roll-again"),
        _ => say!(voice, "button-roll"),
    }
}

/// The free moves of whoever is up. People tap the first button without reading, so neither it nor the
/// highlighted one is ever a clear mistake. In a close choice Keep comes first, and nothing is highlighted.
pub fn moves(
    voice: Voice<'_>,
    round: &Round,
    turn: &Turn,
    advice: Option<&Advice>,
    stamp: Stamp,
) -> Vec<Button> {
    let press = |action: Move| Press::Move(action, stamp);
    let Some(advice) = advice.filter(|_| turn.has_choice()) else {
        return throws(voice, turn, press(Move::Roll), Press::QuickRoll(stamp));
    };
    let settled = settled_by_keeping(round);
    let first = if advice.is_clear_mistake(Move::Keep) {
        advice.best
    } else {
        Move::Keep
    };
    let is_clear = settled.is_some() || advice.clear_best().is_some();
    let mut buttons = choices(voice, turn, (first, is_clear), press);
    let score = turn.score().0;
    match settled {
        Some(Certainty::Wins) => buttons[0].label = say!(voice, "button-keep-wins", score = score),
        Some(Certainty::AvoidsLast) => {
            buttons[0].label = say!(voice, "button-keep-safe", score = score)
        }
        None => {}
    }
    buttons
}

/// What keeping is sure to get, if that is all there is to get. For points a sure win can still be worth rolling on.
pub fn settled_by_keeping(round: &Round) -> Option<Certainty> {
    round
        .certainty()
        .filter(|_| round.rules().stakes != Stakes::Points)
}

/// For a turn that has no cargo yet.
pub fn throws(voice: Voice<'_>, turn: &Turn, roll: Press, quick: Press) -> Vec<Button> {
    let mut buttons = vec![Button::primary(move_label(voice, Move::Roll, turn), roll)];
    buttons
        .extend((turn.rolls_left() > 1).then(|| Button::quiet(say!(voice, "button-quick"), quick)));
    buttons
}

/// For a turn with a cargo. The move that comes `first` is highlighted if it is clearly the best.
pub fn choices(
    voice: Voice<'_>,
    turn: &Turn,
    (first, is_clear): (Move, bool),
    press: impl Fn(Move) -> Press,
) -> Vec<Button> {
    let mut actions = vec![Move::Roll, Move::RollLower, Move::Keep];
    actions.retain(|action| turn.legal().contains(action));
    actions.sort_by_key(|&action| action != first);
    // A second digit after Keep would push the last button onto another row.
    let is_tight = turn.score() >= Score(10) && actions.len() == 2;
    let button = |action: Move| {
        let label = match action {
            Move::Roll if is_tight => say!(voice, "button-roll-short"),
            _ => move_label(voice, action, turn),
        };
        let weight = match action {
            _ if !is_clear || action != first => Weight::Quiet,
            Move::Keep => Weight::Good,
            _ => Weight::Primary,
        };
        Button::new(label, press(action), weight)
    };
    actions.into_iter().map(button).collect()
}
