//! Picks the right message for a table, and writes the one shown between rounds.

use super::next_round::{next_step, sealed};
use super::voice::{Voice, chips, joined, when};
use super::{Card, Message, Tone, buttons, help, result, story, turn};
use crate::app::{Event, News};
use crate::game::{MAX_SEATS, Player, Table};

pub fn news(voice: Voice<'_>, news: &News) -> Message {
    let over = news.events.iter().find_map(|event| match event {
        Event::RoundOver(over) => Some(over),
        _ => None,
    });
    let told = over.map_or(voice, |over| voice.under(*over.round.rules()));
    let mut message = match (over, news.table.round()) {
        (Some(over), _) => result::result(told, news, over),
        _ if news.is_closed() => Message::default(),
        (None, Some(round)) => turn::turn(voice, news, round),
        (None, None) => lobby(voice, news),
    };
    if news.is_closed() {
        message.buttons = vec![vec![buttons::start()]];
    }
    let closing = news.events.last().map(|event| story::closing(voice, event));
    message.text = joined(
        [
            story::story(told, &news.events),
            message.text,
            closing.unwrap_or_default(),
        ],
        "\n",
    );
    message.in_place = news.in_place;
    message
}

fn lobby(voice: Voice<'_>, news: &News) -> Message {
    let table = &news.table;
    let host = table.host().map(|host| Player::Person(host.id));
    let seats = table.seats().iter().map(|seat| {
        let roles = [
            when(Some(seat.player()) == host, "host"),
            when(seat.player() == table.opener(), "rolls first"),
        ];
        joined([voice.who(&seat.occupant), joined(roles, ", ")], " · ")
    });
    let body = [
        joined([help::summary(voice), carried(table)], "\n"),
        joined(seats, "\n"),
        next_step(voice, table),
    ];
    let footer = format!(
        "{} of {MAX_SEATS} seats · closes after five minutes without a round\n{}",
        table.seats().len(),
        sealed(table)
    );
    let stamp = table.stamp();
    Message {
        card: Some(Card {
            tone: Tone::Calm,
            title: format!("⚓ {}", voice.game()),
            body: joined(body, "\n\n"),
            footer,
        }),
        buttons: vec![vec![
            buttons::join(stamp),
            buttons::deal("Deal", table),
            buttons::leave(stamp),
        ]],
        ..Message::default()
    }
}

fn carried(table: &Table) -> String {
    when(
        !table.pot.is_empty(),
        format!(
            "{} carried over. Newcomers match the most anyone has put in.",
            chips(table.pot.total())
        ),
    )
}
