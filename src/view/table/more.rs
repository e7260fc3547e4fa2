//! What the live card leaves out: every seat, the house rules and the other things to tap.

use super::evening::tonight_in_full;
use super::turn::{final_stakes, pass_name};
use crate::base::ids::UserId;
use crate::game::{Final, Part, Person, Round, TableView};
use crate::stats::Evening;
use crate::view::language::say;
use crate::view::message::{Menu, MenuEntry};
use crate::view::voice::{bold, dotted};
use crate::view::{Block, Button, Line, Message, Press, Tone, Voice, Weight, buttons, house_rules};

pub fn more(
    voice: Voice<'_>,
    table: &TableView,
    evening: Option<&Evening>,
    runs_it: Option<UserId>,
) -> Message {
    let part = table.part();
    let mut lines = vec![
        Line::Subheading(say!(voice, "more-title")),
        Line::Text(if table.kind.tournament().is_some() {
            final_stakes(voice, table)
        } else {
            house_rules::stakes(voice)
        }),
    ];
    lines.extend(house_rules::differences(voice));
    lines.extend(
        table
            .door
            .is_locked
            .then(|| Line::Text(say!(voice, "lobby-locked"))),
    );
    lines.push(Line::Gap);
    if let Some(round) = table.round() {
        let mut heading = vec![say!(
            voice,
            "result-on-record",
            round = round.log().number.0
        )];
        heading.extend(pass_name(voice, round));
        lines.push(Line::Text(bold(&dotted(heading))));
        lines.extend(seats(voice, table, round));
    }
    let waiting = table
        .seats()
        .iter()
        .filter(|seat| !table.is_playing(seat.player()));
    let players = voice.commas(waiting.map(|seat| voice.who(&seat.occupant)));
    if !players.is_empty() {
        lines.push(Line::Small(say!(voice, "more-waiting", players = players)));
    }
    lines.push(Line::Gap);
    lines.extend(tonight_in_full(
        voice,
        evening.filter(|_| table.kind.counts_its_rounds()),
    ));

    let stamp = table.stamp().table_only();
    let seat = match (part, table.kind.tournament()) {
        (Part::Unseated | Part::Away, Some(Final { number, .. })) => {
            buttons::more(voice, Press::TournamentMore(number))
        }
        (Part::Unseated | Part::Away, None) => Button::new(
            say!(voice, "button-join-next"),
            Press::Join(stamp, (!table.is_practising()).then(|| voice.rules.stake())),
            Weight::Good,
        ),
        _ => buttons::leave(voice, stamp),
    };
    let mut buttons = vec![seat, buttons::help(voice), buttons::home(voice)];
    if part == Part::NextRound && table.is_practising() {
        buttons.insert(0, buttons::deal(voice, table.stamp()));
    }
    let mut blocks = vec![Block::Card(Tone::Calm, lines), Block::Buttons(buttons)];
    blocks.extend(
        runs_it
            .into_iter()
            .flat_map(|user| controls(voice, table, user)),
    );
    Message::private(blocks)
}

/// For the host or a moderator.
fn controls(voice: Voice<'_>, table: &TableView, own: UserId) -> Vec<Block> {
    let stamp = table.stamp().table_only();
    let seated = table.seats().iter().filter(|seat| !seat.ejected);
    let others = seated
        .filter_map(|seat| seat.occupant.person())
        .filter(|person| person.user != own);
    let entry = |person: &Person| MenuEntry {
        label: voice.markup.label(&person.name),
        description: None,
        press: Press::Kick(stamp, person.id),
        is_chosen: false,
    };
    let entries: Vec<MenuEntry> = others.map(entry).collect();
    let end = table
        .round()
        .is_none()
        .then(|| Button::quiet(say!(voice, "button-end"), Press::End(table.stamp())));
    if entries.is_empty() {
        return vec![Block::Buttons(Vec::from_iter(end))];
    }
    let label = if table.door.is_locked {
        say!(voice, "button-unlock")
    } else {
        say!(voice, "button-lock")
    };
    let lock = Button::quiet(label, Press::Lock(!table.door.is_locked, stamp));
    vec![
        Block::Menu(Menu {
            placeholder: say!(voice, "menu-kick"),
            entries,
        }),
        Block::Buttons([lock].into_iter().chain(end).collect()),
    ]
}

fn seats(voice: Voice<'_>, table: &TableView, round: &Round) -> Vec<Line> {
    let pass = round.pass();
    let mut lines = Vec::new();
    for (at, &player) in pass.order.iter().enumerate() {
        let mut phrases = vec![voice.seated(table, player)];
        phrases.extend(
            pass.turns
                .get(at)
                .map(|turn| bold(&voice.score(turn.score()))),
        );
        if let Some(total) = round.running_total(player) {
            phrases.push(say!(voice, "card-total", total = total));
        }
        match round.awaiting(player) {
            Some(_) if round.cups().is_some() => phrases.push(say!(voice, "more-deciding")),
            Some(_) => phrases.push(say!(voice, "more-rolling")),
            None => {}
        }
        if player == pass.hammer() && round.cups().is_none() {
            phrases.push(say!(voice, "more-hammer"));
        }
        if table.seat(player).is_some_and(|seat| seat.absent) {
            phrases.push(say!(voice, "more-away"));
        }
        lines.push(Line::Text(dotted(phrases)));
    }
    lines
}
