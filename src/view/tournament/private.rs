//! What one person is told about a tournament.

use super::{cards, reveal};
use crate::app::{MOST_NAMED, StageTurn, TournamentAction, TournamentStep, TournamentView};
use crate::base::ids::{PlayerId, TournamentNumber};
use crate::game::{Name, Phase, Tournament};
use crate::view::language::say;
use crate::view::message::{Block, Button, Line, Message, Tone, Weight};
use crate::view::press::Press;
use crate::view::voice::{Voice, bold};
use crate::view::{buttons, open_turn};

/// The most names in each list.
const NAMES: usize = 30;

pub fn stage_turn(voice: Voice<'_>, own: &StageTurn) -> Message {
    let turn = &own.turn;
    let title = say!(voice, "stage-your-turn", stage = own.stage);
    let mut lines = vec![Line::Subheading(title)];
    lines.extend(open_turn::lines(voice, turn));
    let tone = if turn.score().is_some() {
        lines.push(Line::Small(say!(voice, "stage-hidden")));
        Tone::Calm
    } else {
        lines.extend((!turn.legs().is_one()).then(|| Line::Small(say!(voice, "stage-to-beat"))));
        Tone::Rolling
    };
    let moves = open_turn::moves(voice, own.round, turn, None);
    Message::panel(vec![Block::Card(tone, lines), Block::Buttons(moves)])
}

/// For when the card itself cannot be the answer.
pub fn done(voice: Voice<'_>, tournament: &Tournament, step: TournamentStep) -> Message {
    let text = match step {
        TournamentStep::Called => say!(voice, "done-called"),
        TournamentStep::Entered => {
            say!(voice, "done-entered", when = voice.when(tournament.starts))
        }
        TournamentStep::Withdrew => {
            say!(voice, "done-withdrew", buy_in = tournament.terms.buy_in.0)
        }
        TournamentStep::Forfeited => say!(voice, "done-forfeited"),
        TournamentStep::Started => say!(voice, "done-started"),
        TournamentStep::Cancelled => say!(voice, "done-cancelled"),
    };
    Message::panel(vec![Block::text(text)])
}

pub fn more(
    voice: Voice<'_>,
    view: &TournamentView,
    reader: Option<PlayerId>,
    may_run: bool,
) -> Message {
    let tournament = &view.tournament;
    let mut lines = vec![Line::Subheading(say!(
        voice,
        "tournament-title",
        number = tournament.number.0
    ))];
    let is_in = reader.is_some_and(|reader| tournament.left.contains(&reader));
    let mut offered = Vec::new();
    if tournament.phase == Phase::SignUp {
        lines.extend(cards::terms(voice, tournament));
        lines.extend([Line::Gap, cards::entrants(voice, view, MOST_NAMED)]);
        offered.extend((!is_in).then(|| cards::join(voice, tournament)));
    } else if let Phase::Void(why) = tournament.phase {
        lines.push(Line::Text(cards::why_void(voice, tournament, why)));
    } else {
        lines.push(Line::Text(say!(
            voice,
            "tournament-field",
            left = tournament.left.len(),
            count = tournament.entrants.len(),
            prize = tournament.prize().0
        )));
        lines.extend(
            reader
                .and_then(|reader| own_part(voice, tournament, reader))
                .map(Line::Text),
        );
    }
    lines.extend(cards::next_week(voice, view).map(Line::Small));
    if let Some(stage) = tournament.stages.last() {
        lines.extend([
            Line::Gap,
            Line::Text(bold(&say!(
                voice,
                "stage-over",
                stage = tournament.stages.len()
            ))),
        ]);
        lines.extend(reveal::lines(voice, view, stage, NAMES));
    }
    if let (Phase::Stage(round), true) = (tournament.phase, is_in) {
        offered.push(buttons::first_throw(voice, round));
    }
    offered.extend((is_in && !tournament.is_over()).then(|| cards::leave(voice, tournament)));
    offered.push(buttons::open_help(voice));
    offered.extend(
        tournament
            .stages
            .last()
            .map(|stage| buttons::verify(voice, stage.round)),
    );
    offered.push(buttons::home(voice));
    if may_run && !tournament.is_over() {
        offered.push(Button::new(
            say!(voice, "button-cancel"),
            Press::AskCancel(tournament.number),
            Weight::Danger,
        ));
    }
    Message::private(vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(offered),
    ])
}

/// `None` for someone who never entered.
fn own_part(voice: Voice<'_>, tournament: &Tournament, reader: PlayerId) -> Option<String> {
    if tournament.left.contains(&reader) {
        return (!tournament.is_over()).then(|| say!(voice, "tournament-you-are-in"));
    }
    tournament
        .entrants
        .contains(&reader)
        .then(|| say!(voice, "tournament-you-are-out"))
}

pub fn ask_forfeit(voice: Voice<'_>, number: TournamentNumber) -> Message {
    let press = Press::Tournament(number, TournamentAction::Forfeit);
    Message::private(vec![
        Block::text(say!(voice, "ask-forfeit")),
        Block::Buttons(vec![Button::new(
            say!(voice, "button-confirm-leave"),
            press,
            Weight::Danger,
        )]),
    ])
}

pub fn ask_cancel(voice: Voice<'_>, tournament: &Tournament) -> Message {
    let confirm = cards::act(
        tournament,
        say!(voice, "button-confirm-cancel"),
        TournamentAction::Cancel,
        Weight::Danger,
    );
    let question = if tournament.terms.is_weekly {
        say!(voice, "ask-cancel-weekly")
    } else {
        say!(voice, "ask-cancel")
    };
    Message::private(vec![Block::text(question), Block::Buttons(vec![confirm])])
}

pub fn ask_start_early(voice: Voice<'_>, tournament: &Tournament) -> Message {
    let confirm = cards::act(
        tournament,
        say!(voice, "button-confirm-start"),
        TournamentAction::StartEarly,
        Weight::Danger,
    );
    let question = say!(
        voice,
        "ask-start-early",
        when = voice.when(tournament.starts)
    );
    Message::private(vec![Block::text(question), Block::Buttons(vec![confirm])])
}

pub fn ask_stop_weekly(voice: Voice<'_>) -> Message {
    let confirm = Button::new(
        say!(voice, "button-confirm-stop"),
        Press::StopWeekly,
        Weight::Danger,
    );
    Message::private(vec![
        Block::text(say!(voice, "ask-stop-weekly")),
        Block::Buttons(vec![confirm]),
    ])
}

pub fn weekly_stopped(voice: Voice<'_>, by: &Name) -> Message {
    Message::public(vec![Block::text(say!(
        voice,
        "tournament-weekly-stopped",
        by = voice.name(by)
    ))])
}
