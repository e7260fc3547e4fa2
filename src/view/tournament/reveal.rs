//! How a stage went: who is through and who is out.

use crate::app::TournamentView;
use crate::base::ids::PlayerId;
use crate::game::{Person, Score, StageResult};
use crate::view::language::say;
use crate::view::message::Line;
use crate::view::voice::Voice;

/// Up to `most` names in each list.
pub fn lines(
    voice: Voice<'_>,
    view: &TournamentView,
    stage: &StageResult,
    most: usize,
) -> Vec<Line> {
    let scored = |scores: &[(PlayerId, Score)]| {
        let entry = |&(player, score): &(PlayerId, Score)| {
            say!(
                voice,
                "stage-entry",
                who = name(voice, view, player),
                score = score.0
            )
        };
        voice.first_of(scores.iter().map(entry), most)
    };
    let (through, out) = stage.scores.split_at(stage.through.unwrap_or(0));
    let mut lines = Vec::new();
    if stage.through.is_none() {
        lines.push(Line::Text(say!(
            voice,
            "stage-again",
            players = scored(out)
        )));
    } else {
        if !through.is_empty() {
            lines.push(Line::Text(say!(
                voice,
                "stage-through",
                players = scored(through)
            )));
        }
        if !out.is_empty() {
            lines.push(Line::Small(say!(voice, "stage-out", players = scored(out))));
        }
    }
    if !stage.absent.is_empty() {
        let players = voice.first_of(
            stage.absent.iter().map(|&player| name(voice, view, player)),
            most,
        );
        lines.push(Line::Small(say!(voice, "stage-absent", players = players)));
    }
    lines
}

pub fn person(view: &TournamentView, player: PlayerId) -> Option<&Person> {
    view.people.iter().find(|person| person.id == player)
}

pub fn name(voice: Voice<'_>, view: &TournamentView, player: PlayerId) -> String {
    person(view, player).map_or_else(
        || say!(voice, "forgotten-name"),
        |person| voice.name(&person.name),
    )
}
