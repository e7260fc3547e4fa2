//! The message for a turn in progress.

use std::cmp::Ordering;

use super::voice::{Voice, capital, count, joined, list, percent, roughly, when};
use super::{Card, Message, Press, Tone, Weight, buttons, help};
use crate::app::{Event, News};
use crate::game::{Face, Pass, PassKind, Player, Round, Score, Seat, Stakes, Table, Turn};
use crate::odds::{Advice, Goal};

pub fn turn(voice: Voice<'_>, news: &News, round: &Round) -> Message {
    let table = &*news.table;
    let moved_on = news
        .events
        .iter()
        .any(|event| matches!(event, Event::Dealt | Event::TurnEnded { .. }));
    // Someone sitting down or standing up needs no fresh copy of the table.
    let Some((seat, turn)) = table.up().filter(|_| moved_on || news.events.is_empty()) else {
        return Message::default();
    };

    let called = seat
        .occupant
        .person()
        .filter(|_| moved_on && turn.rolls() == 0);
    let call = called.map(|person| format!("{}, you're up.", voice.markup.mention(person)));
    let mut moves = buttons::moves(table, &turn);
    if news.settings().hints && moves.len() > 1 {
        moves.push(buttons::button("Hint", Press::Hint, Weight::Quiet));
    }
    let anywhere = table.stamp().table_only();
    let body = [
        dice(voice, round, seat, &turn),
        outlook(voice, news, round, &turn),
        String::new(),
        seats(voice, table, round),
    ];
    let footer = joined([help::differences(voice), footer(table, round)], "\n");
    Message {
        keeps_text: true,
        ping: called.map(|person| person.user),
        text: joined(
            [
                call.unwrap_or_default(),
                question(voice, table, round.pass()),
            ],
            "\n",
        ),
        card: Some(Card {
            tone: Tone::Rolling,
            title: title(round),
            body: body.join("\n"),
            footer,
        }),
        buttons: vec![
            moves,
            vec![
                buttons::button("Join next round", Press::Join(anywhere), Weight::Quiet),
                buttons::leave(anywhere),
            ],
        ],
        ..Message::default()
    }
}

fn title(round: &Round) -> String {
    match round.pass().kind {
        PassKind::Leg(leg) => when(
            round.rules().is_match(),
            format!("Leg {leg} of {}", round.rules().rounds),
        ),
        PassKind::RollOff => "Roll-off".into(),
        PassKind::DrinksRollOff => "Roll-off for the drinks".into(),
    }
}

fn question(voice: Voice<'_>, table: &Table, pass: &Pass) -> String {
    let point = match pass.point.map(|point| point.score) {
        None => "No point yet.".into(),
        Some(Score::NOTHING) if voice.is_race() => "Nobody has finished yet.".into(),
        Some(Score::NOTHING) => format!("The point is 0: any {} beats it.", voice.cargo()),
        Some(score) => {
            let holders = list(pass.holders().map(|player| voice.seated(table, player)));
            format!(
                "The point is {} ({holders}).",
                voice.bold(voice.score(score))
            )
        }
    };
    let hammer = pass
        .hammer()
        .map(|hammer| voice.seated(table, hammer))
        .unwrap_or_default();
    format!(
        "{} {point} {hammer} is the hammer.",
        voice.bold("What's the point and who's the hammer?")
    )
}

/// What is banked, what is loose and what is still needed.
fn dice(voice: Voice<'_>, round: &Round, seat: &Seat, turn: &Turn) -> String {
    let pass = round.pass();
    let who = voice.bold(voice.who(&seat.occupant));
    if turn.rolls() == 0 {
        let one_shake = pass.point.is_some_and(|point| point.one_shake);
        let why = when(
            one_shake,
            "The point was made in one shake, so you get one shake to beat it.",
        );
        return joined([format!("{who} to roll"), needs(voice, turn), why], "\n");
    }
    let slots = voice.ranks().into_iter().enumerate().map(|(at, rank)| {
        format!(
            "{} {}",
            capital(rank),
            turn.banked()
                .get(at)
                .map_or_else(|| "–".into(), |&face| voice.die(face, true))
        )
    });
    let loose = voice.dice(&turn.loose(), false);
    let rest = if turn.is_crewed() {
        let standing = match pass.point.map(|point| turn.score().cmp(&point.score)) {
            None => "",
            Some(Ordering::Greater) => ", beats the point",
            Some(Ordering::Equal) => ", ties the point",
            Some(Ordering::Less) => ", short of the point",
        };
        let total = round
            .running_total(seat.player())
            .map(|total| total + u32::from(turn.score().0));
        let standing = total.map_or(standing.into(), |total| format!(", for a total of {total}"));
        let minimum = when(turn.score() == Score::MINIMUM, ", a minimum");
        format!(
            "{} {loose} = {}{minimum}{standing}",
            capital(voice.cargo()),
            voice.bold(turn.score().0)
        )
    } else {
        format!(
            "Loose {loose}\n{}",
            joined([needs(voice, turn), too_early(voice, turn)], " ")
        )
    };
    format!(
        "{who}, roll {} of {}\n{}\n{rest}",
        turn.rolls(),
        turn.allowed(),
        joined(slots, "  ")
    )
}

fn needs(voice: Voice<'_>, turn: &Turn) -> String {
    let missing = voice
        .ranks()
        .into_iter()
        .zip(Face::BANK)
        .skip(turn.banked().len());
    format!(
        "Needs {}.",
        list(missing.map(|(rank, face)| format!("a {rank} ({})", face.pips())))
    )
}

/// Why a 5 or a 4 on the table did not bank: it is what newcomers argue about.
fn too_early(voice: Voice<'_>, turn: &Turn) -> String {
    let next = turn.banked().len();
    let early = Face::BANK
        .into_iter()
        .skip(next + 1)
        .filter(|face| turn.loose().contains(face));
    let early = list(early.map(|face| face.pips().to_string()));
    let rank = voice.ranks().get(next).copied().unwrap_or_default();
    when(
        !early.is_empty(),
        format!("The {early} can't bank before the {rank}."),
    )
}

fn outlook(voice: Voice<'_>, news: &News, round: &Round, turn: &Turn) -> String {
    let left = count(turn.allowed() - turn.rolls(), "roll");
    let advice = news
        .settings()
        .hints
        .then(|| Advice::for_round(round))
        .flatten();
    let chance = advice.map(|advice| match advice.goal {
        Goal::Win => format!("{} to win", percent(advice.value, 0)),
        Goal::TopThePass => format!("{} to finish top", roughly(advice.value)),
        Goal::CatchTheLeader | Goal::BestAverage => String::new(),
    });
    let timer = voice
        .markup
        .countdown(news.deadline)
        .map(|soon| format!("times out {soon}"));
    joined(
        [
            format!("{left} left"),
            chance.unwrap_or_default(),
            timer.unwrap_or_default(),
        ],
        " · ",
    )
}

fn seats(voice: Voice<'_>, table: &Table, round: &Round) -> String {
    let pass = round.pass();
    let line = |(at, &player): (usize, &Player)| {
        let score = pass.turns.get(at).map(Turn::score);
        let has_point =
            score > Some(Score::NOTHING) && score == pass.point.map(|point| point.score);
        let parts = [
            voice.seated(table, player),
            score
                .map(|score| voice.bold(voice.score(score)))
                .unwrap_or_default(),
            when(at == pass.turns.len(), "🎲 rolling"),
            when(has_point, "the point"),
            when(
                score.is_none() && pass.hammer() == Some(player),
                "🔨 the hammer",
            ),
            round
                .running_total(player)
                .map(|total| format!("total {total}"))
                .unwrap_or_default(),
            when(table.seat(player).is_some_and(|seat| seat.absent), "away"),
        ];
        joined(parts, " · ")
    };
    joined(pass.order.iter().enumerate().map(line), "\n")
}

fn footer(table: &Table, round: &Round) -> String {
    let stakes = match round.rules().stakes {
        Stakes::Pot => format!("Pot {}", table.pot.total()),
        Stakes::Points => format!("{} a point", round.rules().amount),
        Stakes::Drinks => "Last buys the drinks".into(),
        Stakes::None if round.log().is_practice() => "Practice".into(),
        Stakes::None => "No stakes".into(),
    };
    format!(
        "{stakes} · round {} · sealed {}",
        round.log().number,
        table.seed().commitment().short()
    )
}
