//! The odds under a table's rules.

use super::figures::Figure;
use super::language::say;
use super::voice::{bold, dotted};
use super::{Attachment, Block, Content, Line, Message, Tone, Voice, buttons, house_rules};
use crate::app::LiveOdds;
use crate::art::{Bars, Chart};
use crate::odds::{Figures, Goal};

/// The most players whose live chances are listed.
const FAVOURITES: usize = 5;

pub fn odds(voice: Voice<'_>, figures: &Figures, live: Option<&LiveOdds>) -> Message {
    let mut lines = vec![Line::Subheading(say!(voice, "odds-title"))];
    lines.extend(house_rules::differences(voice));
    if let Some(live) = live {
        lines.extend(right_now(voice, live));
    }
    let shown = figures
        .make
        .iter()
        .zip(1_u8..)
        .filter(|(_, rolls)| matches!(rolls, 1..=3 | 10));
    let making = shown.map(|(&chance, rolls)| {
        say!(
            voice,
            "odds-within",
            chance = voice.percent(chance, 0),
            rolls = rolls
        )
    });
    lines.extend([
        Line::Text(say!(voice, "odds-making")),
        Line::Text(dotted(making)),
    ]);
    if !voice.is_race() {
        lines.push(Line::Text(say!(
            voice,
            "odds-average",
            score = voice.decimal(figures.mean, 2)
        )));
    }
    lines.extend(by_seat(voice, figures).map(Line::Text));
    Message {
        attachment: Some(chart(voice, figures)),
        ..Message::public(vec![
            Block::Card(Tone::Calm, lines),
            Block::Buttons(vec![buttons::home(voice)]),
        ])
    }
}

fn by_seat(voice: Voice<'_>, figures: &Figures) -> Option<String> {
    let &[opener, .., hammer] = &figures.values[..] else {
        return None;
    };
    let (goal, players) = (Goal::of(&voice.rules), figures.values.len());
    let [opener, hammer] = [opener, hammer].map(|told| {
        let figure = Figure {
            goal,
            value: goal.figure(told),
            is_exact: figures.are_values_exact,
        };
        figure.number(voice, 1)
    });
    Some(match goal {
        Goal::Win | Goal::CarriedPot => say!(
            voice,
            "odds-seats",
            players = players,
            opener = opener,
            hammer = hammer
        ),
        Goal::Drinks => say!(
            voice,
            "odds-seats-drinks",
            players = players,
            opener = opener,
            hammer = hammer
        ),
        Goal::Chips | Goal::Buying => say!(
            voice,
            "odds-seats-chips",
            players = players,
            opener = opener,
            hammer = hammer
        ),
    })
}

/// The favourites; for drinks, those most likely to buy.
fn right_now(voice: Voice<'_>, live: &LiveOdds) -> Vec<Line> {
    let goal = Goal::of(&voice.rules);
    let mut players = Vec::from_iter(
        live.values
            .iter()
            .filter(|(_, value)| goal.is_in_chips() || *value != 0.0),
    );
    players.sort_by(|one, other| goal.figure(other.1).total_cmp(&goal.figure(one.1)));
    let mut lines = vec![Line::Text(say!(voice, "odds-now"))];
    for &(ref who, value) in players.iter().copied().take(FAVOURITES) {
        let figure = Figure {
            goal,
            value,
            is_exact: live.is_exact,
        };
        lines.push(Line::Text(dotted([
            voice.who(who),
            figure.phrase(voice, 1),
        ])));
    }
    if players.len() > FAVOURITES {
        lines.push(Line::Small(say!(
            voice,
            "result-others",
            count = players.len() - FAVOURITES
        )));
    }
    lines.push(Line::Gap);
    lines
}

fn chart(voice: Voice<'_>, figures: &Figures) -> Attachment {
    let points = figures.beat.iter().filter(|(point, _)| **point > 0);
    let mut panels = vec![Bars {
        title: if voice.is_race() {
            say!(voice, "odds-chart-beat-race")
        } else {
            say!(voice, "odds-chart-beat")
        },
        bars: points
            .map(|(point, &chance)| (point.to_string(), chance))
            .collect(),
    }];
    let by_seat = match Goal::of(&voice.rules) {
        _ if figures.values.is_empty() => None,
        Goal::Win | Goal::CarriedPot => Some(say!(voice, "odds-chart-seats")),
        Goal::Drinks => Some(say!(voice, "odds-chart-seats-drinks")),
        Goal::Chips | Goal::Buying => None,
    };
    let seats = (1_u8..)
        .zip(&figures.values)
        .map(|(seat, &chance)| (seat.to_string(), chance));
    panels.extend(by_seat.map(|title| Bars {
        title,
        bars: seats.collect(),
    }));
    let (mut alt, mut fallback) = (Vec::new(), Vec::new());
    for Bars { title, bars } in &panels {
        let bars = dotted(bars.iter().map(|(label, chance)| {
            say!(
                voice,
                "odds-chart-bar",
                label = label,
                chance = voice.percent(*chance, 1)
            )
        }));
        alt.push(say!(voice, "odds-chart-alt", title = title, bars = &bars));
        fallback.extend([Line::Text(bold(title)), Line::Text(bars)]);
    }
    Attachment {
        file_name: "odds.png".into(),
        alt: alt.join(" "),
        fallback,
        content: Content::Chart(Chart::Bars(panels), voice.digits),
    }
}
