//! How to play, under the rules in force.

use super::buttons;
use super::language::say;
use super::voice::bold;
use super::{Block, Button, Line, Message, Press, Tone, Voice, house_rules};
use crate::base::choice::Choice;
use crate::game::{Cargo, Mode, Starter, Ties};

pub fn help(voice: Voice<'_>) -> Message {
    let mut sections = vec![
        (say!(voice, "help-turn"), turn(voice)),
        (say!(voice, "help-round"), round(voice)),
    ];
    let has_advice = voice.rules.mode.has_advice();
    if has_advice && !voice.is_race() && voice.rules.cargo != Cargo::None {
        sections.push((
            say!(voice, "help-advice-heading"),
            vec![say!(voice, "help-advice")],
        ));
    }
    sections.push((say!(voice, "help-playing"), playing(voice)));

    sections.push((
        say!(voice, "help-rigged-heading"),
        vec![say!(voice, "help-rigged")],
    ));

    let mut lines = vec![Line::Subheading(format!("⚓ {}", voice.game()))];
    for (heading, sentences) in sections {
        lines.extend([
            Line::Text(bold(&heading)),
            Line::Text(sentences.join(" ")),
            Line::Gap,
        ]);
    }
    lines.extend(has_advice.then(|| Line::Small(say!(voice, "help-more"))));
    lines.extend([
        Line::Small(say!(voice, "help-other-names")),
        Line::Small(say!(voice, "help-play-money")),
    ]);
    let odds = has_advice.then(|| Button::quiet(say!(voice, "button-odds"), Press::Odds));
    Message::panel(vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(odds.into_iter().chain([buttons::home(voice)]).collect()),
    ])
}

/// For open rounds, which have no house rules and no commands to learn.
pub fn open_help(voice: Voice<'_>) -> Message {
    let sections = [
        (
            say!(voice, "help-turn"),
            [
                say!(voice, "help-classic", names = voice.names()),
                say!(voice, "help-open-cargo"),
            ]
            .join(" "),
        ),
        (say!(voice, "help-daily-heading"), say!(voice, "help-daily")),
        (
            say!(voice, "champions-tournaments"),
            say!(voice, "help-tournament"),
        ),
    ];
    let mut lines = vec![Line::Subheading(format!("⚓ {}", voice.game()))];
    for (heading, text) in sections {
        lines.extend([Line::Text(bold(&heading)), Line::Text(text), Line::Gap]);
    }
    lines.push(Line::Small(say!(voice, "help-play-money")));
    Message::private(vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(vec![buttons::home(voice)]),
    ])
}

fn turn(voice: Voice<'_>) -> Vec<String> {
    if voice.is_race() {
        return vec![say!(
            voice,
            "help-race",
            names = voice.names(),
            stakes = voice.rules.stakes.word()
        )];
    }
    let choice = match voice.rules.cargo {
        Cargo::Both => say!(voice, "help-cargo-both"),
        Cargo::Either => say!(voice, "help-cargo-either"),
        Cargo::None => say!(voice, "help-cargo-none", names = voice.names()),
    };
    let mut sentences = vec![say!(voice, "help-classic", names = voice.names()), choice];
    sentences.extend((voice.rules.mode == Mode::Buy).then(|| say!(voice, "help-buy")));
    sentences
}

fn round(voice: Voice<'_>) -> Vec<String> {
    let rules = &voice.rules;
    let mut sentences = vec![match rules.mode.has_secrets() {
        true => say!(voice, "help-cups", bet = rules.bet().0),
        false => say!(voice, "help-point"),
    }];
    if !voice.is_race() {
        sentences.push(say!(voice, "help-scores"));
    }
    if rules.one_shake {
        sentences.push(say!(voice, "help-one-shake"));
    }
    if rules.is_match() {
        sentences.push(say!(voice, "help-match", legs = rules.rounds));
    }
    sentences.push(match rules.ties {
        Ties::RollOff => say!(voice, "help-roll-off"),
        Ties::Carry => say!(voice, "help-carry"),
    });
    if rules.starter == Starter::Winner {
        sentences.push(say!(voice, "help-winner-starts"));
    }
    sentences.push(house_rules::stakes(voice));
    sentences
}

fn playing(voice: Voice<'_>) -> Vec<String> {
    if voice.in_terminal() {
        return vec![say!(voice, "help-commands-terminal")];
    }
    if voice.rules.mode.has_secrets() {
        return vec![say!(
            voice,
            "help-cups-playing",
            seconds = voice.rules.timer
        )];
    }
    vec![
        say!(voice, "help-commands"),
        say!(voice, "help-timer", seconds = voice.rules.timer),
    ]
}
