//! The card between rounds: who is seated, what they play for and how to begin.

use super::evening;
use crate::app::{Event, News};
use crate::base::ids::UserId;
use crate::game::{MAX_SEATS, Player, Seat, TableView};
use crate::view::language::say;
use crate::view::{Block, Line, Press, Tone, Voice, Weight, buttons, house_rules};

/// The most names in what is left of a lobby.
const NAMES: usize = 5;

/// The card, and whom it calls to the table.
pub fn card(voice: Voice<'_>, news: &News, mut notes: Vec<Line>) -> (Vec<Block>, Vec<UserId>) {
    let table = &*news.table;
    let (call, called) = call(voice, news).unzip();
    notes.extend(call);
    let is_duel = table.kind.is_duel();
    let mut lines = vec![
        Line::Subheading(if is_duel {
            say!(voice, "duel-on")
        } else {
            format!("⚓ {}", voice.game())
        }),
        Line::Text(house_rules::stakes(voice)),
    ];
    lines.extend(house_rules::differences(voice));
    if !table.pot.is_empty() {
        lines.push(Line::Text(say!(
            voice,
            "lobby-carried",
            pot = table.pot.total().0
        )));
    }
    lines.extend([Line::Gap, Line::Text(seats(voice, table))]);
    lines.extend(evening::tonight(voice, news.evening.as_deref()));
    lines.push(Line::Gap);
    lines.extend(how_to_begin(voice, table));
    lines.extend(
        table
            .door
            .is_locked
            .then(|| Line::Text(say!(voice, "lobby-locked"))),
    );
    lines.push(Line::Gap);
    if let Some(when) = voice.markup.countdown(news.deadline) {
        lines.push(Line::Small(say!(voice, "lobby-closes", when = when)));
    }
    lines.push(seal(voice, table));

    let stamp = table.stamp();
    let (deal, more) = (
        buttons::deal(voice, stamp),
        buttons::more(voice, Press::More(Some(stamp))),
    );
    let buttons = if is_duel {
        vec![deal, buttons::leave(voice, stamp), more]
    } else {
        vec![
            buttons::join(voice, stamp, Weight::Good),
            deal,
            buttons::change(voice),
            more,
        ]
    };
    let blocks = vec![
        Block::Lines(notes),
        Block::Card(Tone::Calm, lines),
        Block::Buttons(buttons),
    ];
    (blocks, called.unwrap_or_default())
}

/// The latest call to people who have no seat, and whom it pings.
fn call(voice: Voice<'_>, news: &News) -> Option<(Line, Vec<UserId>)> {
    let (people, have_stakes_risen) = news.events.iter().rev().find_map(|event| match event {
        Event::RulesChanged { unseated, .. } if !unseated.is_empty() => Some((unseated, true)),
        Event::CalledBack(people) => Some((people, false)),
        _ => None,
    })?;
    let missing = people
        .iter()
        .filter(|person| news.table.seat_of(person.user).is_none());
    let called: Vec<UserId> = missing.clone().map(|person| person.user).collect();
    let first = voice.markup.name(&missing.clone().next()?.name);
    let players = voice.list(
        missing.map(|person| voice.markup.mention(person.user, &person.name)),
        MAX_SEATS,
    );
    let sentence = if voice.in_terminal() {
        say!(
            voice,
            "lobby-call-terminal",
            players = players,
            name = first
        )
    } else if have_stakes_risen {
        say!(voice, "lobby-stakes-raised", players = players)
    } else {
        say!(voice, "lobby-same-again", players = players)
    };
    Some((Line::Text(sentence), called))
}

pub fn remains(voice: Voice<'_>, table: &TableView) -> Vec<Block> {
    let players = voice.list(
        table.seats().iter().map(|seat| voice.who(&seat.occupant)),
        NAMES,
    );
    vec![Block::text(say!(voice, "lobby-remains", players = players))]
}

pub fn seal(voice: Voice<'_>, table: &TableView) -> Line {
    Line::Small(say!(voice, "seal", digits = table.commitment().seal()))
}

fn seats(voice: Voice<'_>, table: &TableView) -> String {
    let host = table.host().map(|host| Player::Person(host.id));
    let name = |seat: &Seat| {
        let who = voice.who(&seat.occupant);
        if Some(seat.player()) == host {
            say!(voice, "lobby-host", who = who)
        } else {
            who
        }
    };
    let players = voice.commas(table.seats().iter().map(name));
    say!(
        voice,
        "lobby-seats",
        count = table.seats().len(),
        players = players
    )
}

fn how_to_begin(voice: Voice<'_>, table: &TableView) -> Vec<Line> {
    let opener = voice.seated(table, table.opener());
    // A terminal has nothing to tap.
    let opens = match (voice.in_terminal(), table.seats().len()) {
        (true, 1) => return Vec::new(),
        (false, 1) if table.yet_to_agree().next().is_some() => {
            return vec![Line::Text(say!(voice, "lobby-awaiting"))];
        }
        (false, 1) => return vec![Line::Text(say!(voice, "lobby-alone"))],
        (true, _) if voice.rules.mode.has_secrets() => return Vec::new(),
        (false, _) if voice.rules.mode.has_secrets() => {
            return vec![Line::Text(say!(voice, "lobby-all-at-once"))];
        }
        (true, _) => say!(voice, "result-next-opener", who = opener),
        (false, _) => say!(voice, "lobby-opens", who = opener),
    };
    let hammer = say!(
        voice,
        "lobby-hammer",
        who = voice.seated(table, table.next_hammer())
    );
    vec![Line::Text(opens), Line::Text(hammer)]
}
