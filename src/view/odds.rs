//! The odds under a table's rules.

use super::language::say;
use super::voice::{bold, dotted};
use super::{Attachment, Block, Content, Line, Message, Tone, Voice, house_rules};
use crate::art::{Bars, Chart};
use crate::game::{Occupant, Stakes, Ties};
use crate::odds::{Figures, is_solved_exactly};

/// The most players whose live chances are listed.
const FAVOURITES: usize = 5;

/// Says what these rules add that the solver leaves out.
pub fn not_exact(voice: Voice<'_>) -> String {
    let stakes = match voice.rules.stakes {
        _ if voice.rules.is_match() => "match",
        _ if voice.rules.ties == Ties::Carry => "carry",
        Stakes::Drinks => "drinks",
        _ => "points",
    };
    say!(voice, "odds-not-exact", stakes = stakes)
}

pub fn odds(voice: Voice<'_>, figures: &Figures, live: &[(Occupant, f64)]) -> Message {
    let mut lines = vec![Line::Subheading(say!(voice, "odds-title"))];
    lines.extend(house_rules::differences(voice));
    if !live.is_empty() {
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
    if let [opener, .., hammer] = figures.seats[..] {
        let (opener, hammer) = (voice.percent(opener, 1), voice.percent(hammer, 1));
        lines.push(Line::Text(say!(
            voice,
            "odds-seats",
            players = figures.seats.len(),
            opener = opener,
            hammer = hammer
        )));
    }
    if !is_solved_exactly(&voice.rules) {
        lines.push(Line::Small(not_exact(voice)));
    }
    Message {
        attachment: Some(chart(voice, figures)),
        ..Message::public(vec![Block::Card(Tone::Calm, lines)])
    }
}

fn right_now(voice: Voice<'_>, live: &[(Occupant, f64)]) -> Vec<Line> {
    let mut live: Vec<&(Occupant, f64)> = live.iter().collect();
    live.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut lines = vec![Line::Text(say!(voice, "odds-now"))];
    for (who, chance) in live.iter().take(FAVOURITES) {
        lines.push(Line::Text(dotted([
            voice.percent(*chance, 1),
            voice.who(who),
        ])));
    }
    if live.len() > FAVOURITES {
        lines.push(Line::Small(say!(
            voice,
            "result-others",
            count = live.len() - FAVOURITES
        )));
    }
    lines.push(Line::Gap);
    lines
}

fn chart(voice: Voice<'_>, figures: &Figures) -> Attachment {
    let points = figures.beat.iter().filter(|(point, _)| **point > 0);
    let beat = Bars {
        title: if voice.is_race() {
            say!(voice, "odds-chart-beat-race")
        } else {
            say!(voice, "odds-chart-beat")
        },
        bars: points
            .map(|(point, &chance)| (point.to_string(), chance))
            .collect(),
    };
    let seats = (1_u8..).zip(&figures.seats);
    let by_seat = Bars {
        title: say!(voice, "odds-chart-seats"),
        bars: seats
            .map(|(seat, &chance)| (seat.to_string(), chance))
            .collect(),
    };
    let in_words = |panel: &Bars| {
        dotted(panel.bars.iter().map(|(label, chance)| {
            say!(
                voice,
                "odds-chart-bar",
                label = label,
                chance = voice.percent(*chance, 1)
            )
        }))
    };
    let (first_bars, second_bars) = (in_words(&beat), in_words(&by_seat));
    Attachment {
        file_name: "odds.png".into(),
        alt: say!(
            voice,
            "odds-chart-alt",
            first = &beat.title,
            first_bars = &first_bars,
            second = &by_seat.title,
            second_bars = &second_bars
        ),
        fallback: vec![
            Line::Text(bold(&beat.title)),
            Line::Text(first_bars),
            Line::Text(bold(&by_seat.title)),
            Line::Text(second_bars),
        ],
        content: Content::Chart(Chart::Bars(vec![beat, by_seat])),
    }
}
