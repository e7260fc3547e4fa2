//! The odds and the hint.

use super::voice::{Voice, capital, count, joined, percent, roughly, when};
use super::{Attachment, Card, Content, Message, Tone, buttons, help};
use crate::art::{Bars, Chart};
use crate::game::{Occupant, Rules, Stakes, Table, Ties};
use crate::odds::{Advice, Figures, Goal, is_solved_exactly};

/// What these rules add that the solver leaves out.
fn unsolved(rules: &Rules) -> &'static str {
    match rules.stakes {
        _ if rules.is_match() => "a match",
        _ if rules.ties == Ties::Carry => "a pot that carries over",
        Stakes::Drinks => "dodging the drinks",
        _ => "chips per point",
    }
}

pub fn odds(voice: Voice<'_>, figures: &Figures, live: &[(Occupant, f64)]) -> Message {
    let seats = &figures.seats;
    let shown = figures
        .make
        .iter()
        .zip(1_u8..)
        .filter(|(_, rolls)| matches!(rolls, 1..=3 | 10));
    let make = joined(
        shown.map(|(&chance, rolls)| {
            format!("{} within {}", percent(chance, 1), count(rolls, "roll"))
        }),
        "\n",
    );
    let ends = seats.first().zip(seats.last()).map(|(&first, &last)| {
        format!("opener {}, hammer {}", percent(first, 1), percent(last, 1))
    });
    let winning = format!("Winning with {} players", seats.len());
    let now = joined(
        live.iter()
            .map(|(who, chance)| format!("{} · {}", percent(*chance, 1), voice.who(who))),
        "\n",
    );
    let body = [
        when(
            !live.is_empty(),
            format!("{}\n{now}", voice.bold("This round, right now")),
        ),
        format!("{}\n{make}", voice.bold("Making 6-5-4")),
        when(
            !voice.is_race(),
            format!("{} {:.2}", voice.bold("Best average score"), figures.mean),
        ),
        format!(
            "{}\n{}, if everyone plays perfectly.",
            voice.bold(&winning),
            capital(&ends.unwrap_or_default())
        ),
        when(
            !is_solved_exactly(&voice.rules),
            format!(
                "Seat figures are for winning one round with ties rolled off. They are not exact for {}.",
                unsolved(&voice.rules)
            ),
        ),
    ];

    let beat = Bars {
        title: if voice.is_race() {
            "Beating a point of so many rolls, %"
        } else {
            "Beating each point with a full turn, %"
        }
        .into(),
        bars: figures
            .beat
            .iter()
            .filter(|(point, _)| **point > 0)
            .map(|(point, &chance)| (point.to_string(), chance))
            .collect(),
    };
    let by_seat = Bars {
        title: "Winning by seat, opener to hammer, %".into(),
        bars: seats
            .iter()
            .zip(1..)
            .map(|(&chance, seat): (_, u8)| (seat.to_string(), chance))
            .collect(),
    };
    let in_words = |panel: &Bars| {
        let values = joined(
            panel
                .bars
                .iter()
                .map(|(label, chance)| format!("{label}: {}", percent(*chance, 1))),
            " · ",
        );
        format!("{}\n{values}", panel.title.trim_end_matches(", %"))
    };
    let fallback = format!("{}\n\n{}", in_words(&beat), in_words(&by_seat));
    let alt = format!(
        "Two bar charts. {}",
        fallback.replace("\n\n", ". ").replace('\n', ". ")
    );
    let attachment = Attachment {
        file_name: "odds.png".into(),
        alt,
        content: Content::Chart(Chart::Bars(vec![beat, by_seat])),
        fallback,
    };
    let card = Card {
        tone: Tone::Calm,
        title: "The odds".into(),
        body: joined(body, "\n\n"),
        footer: help::differences(voice),
    };
    Message {
        card: Some(card),
        attachment: Some(attachment),
        ..Message::default()
    }
}

pub fn hint(voice: Voice<'_>, table: &Table, advice: &Advice) -> Message {
    let Some((_, turn)) = table.up() else {
        return Message::private("");
    };
    let figure = |value: f64| match advice.goal {
        Goal::Win => format!("{} to win", percent(value, 1)),
        Goal::TopThePass | Goal::CatchTheLeader => format!("{} to finish top", roughly(value)),
        Goal::BestAverage => format!("{value:.1} on average"),
    };
    let choices = advice
        .choices
        .iter()
        .map(|&(action, value)| format!("{}: {}", buttons::label(action, &turn), figure(value)));
    let aim = match advice.goal {
        Goal::Win => "If everyone after you plays perfectly, roll-offs included.".into(),
        Goal::TopThePass => {
            format!("This plays to win one round with ties rolled off. It is not exact for {}.", unsolved(&voice.rules))
        }
        Goal::CatchTheLeader => {
            "This plays the last leg as one round, with the leader's total as the point. It is not exact for a match."
                .into()
        }
        Goal::BestAverage => "This plays for the best average score. It is not exact for a match.".into(),
    };
    let best = format!(
        "💡 Best move: {}",
        voice.bold(buttons::label(advice.best, &turn))
    );
    Message::private(joined([best, joined(choices, "\n"), aim], "\n"))
}
