//! The daily shake: your own turn, sharing it, and how a day ended.

use super::language::say;
use super::message::{Block, Button, Line, Message, Tone, Weight};
use super::press::Press;
use super::voice::{Voice, bold, dotted, numbered, place};
use super::{buttons, open_turn};
use crate::app::{Shake, ShakeResult};
use crate::base::ids::PlayerId;
use crate::game::{Name, OpenRound, OpenTurn, Score, share_of_prize};
use crate::stats::{Board, Period};

/// The lengths at which a streak is celebrated.
const MILESTONES: [u32; 3] = [7, 30, 100];

pub fn shake(voice: Voice<'_>, shake: &Shake) -> Message {
    let Shake { round, turn, .. } = shake;
    let mut lines = vec![
        Line::Subheading(say!(voice, "daily-title")),
        Line::Text(point(voice, shake)),
        Line::Gap,
    ];
    let mut offered = open_turn::moves(voice, round.number, turn, to_match(round, turn));
    lines.extend(open_turn::lines(voice, turn));
    let streak = turn.streak.map_or(1, |streak| streak.length);
    match turn.score() {
        Some(score) => {
            lines.push(Line::Text(standing(voice, round, score)));
            lines.extend([Line::Gap, Line::Text(own_streak(voice, streak))]);
            let week = say!(voice, "daily-week", total = shake.week);
            lines.push(Line::Small(dotted(
                [week].into_iter().chain(server_streak(voice, round)),
            )));
            if !turn.is_shared {
                offered.push(Button::new(
                    say!(voice, "button-share"),
                    Press::Share(round.number),
                    Weight::Good,
                ));
            }
            let days_won = Press::Page(Some(Board::Daily), Period::All, 0);
            offered.push(Button::quiet(say!(voice, "board-daily"), days_won));
            offered.push(buttons::home(voice));
        }
        None => {
            lines.extend(to_beat(voice, round, turn).map(Line::Text));
            if turn.plays().is_empty() {
                lines.extend(
                    (streak > 1)
                        .then(|| Line::Text(say!(voice, "daily-streak-ahead", days = streak))),
                );
                offered.push(buttons::open_help(voice));
            }
        }
    }
    // A lone score is the point, which has been given already.
    if shake.standings.len() > 1 {
        lines.extend([Line::Gap, Line::Text(bold(&say!(voice, "daily-standings")))]);
        lines.extend(standings(voice, &shake.standings));
    }
    lines.push(Line::Gap);
    let when = voice.when(shake.closes);
    lines.push(Line::Small(match shake.has_prize {
        true => say!(
            voice,
            "daily-closes-prize",
            when = when,
            prize = share_of_prize(round.entrants() + u32::from(turn.plays().is_empty()), 1).0
        ),
        false => say!(voice, "daily-closes", when = when),
    }));
    lines.extend(
        shake
            .last
            .iter()
            .map(|last| last_time(voice, last, shake.player)),
    );
    lines.push(open_turn::seal(
        voice,
        round.number,
        round.seed.commitment(),
    ));
    let tone = if turn.score().is_some() {
        Tone::Calm
    } else {
        Tone::Rolling
    };
    Message::panel(vec![Block::Card(tone, lines), Block::Buttons(offered)])
}

pub fn shared(voice: Voice<'_>, who: &Name, round: &OpenRound, turn: &OpenTurn) -> Message {
    let score = turn.total();
    let mut lines = vec![Line::Subheading(say!(
        voice,
        "daily-shared",
        who = voice.name(who),
        score = score.0
    ))];
    lines.extend(open_turn::finished(voice, turn));
    lines.push(Line::Text(match round.point() {
        Some(point) if point == score => say!(voice, "daily-holds"),
        _ => place_so_far(voice, round, score),
    }));
    lines.extend(
        turn.streak
            .map(|streak| Line::Text(own_streak(voice, streak.length))),
    );
    lines.push(open_turn::seal(
        voice,
        round.number,
        round.seed.commitment(),
    ));
    Message::public(vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(vec![buttons::daily(voice)]),
    ])
}

/// `totals` are in falling order.
pub fn standings(voice: Voice<'_>, totals: &[(Name, u32)]) -> Vec<Line> {
    let row = |(name, total): &(Name, u32)| {
        let rank = 1 + totals.iter().filter(|(_, other)| other > total).count();
        let rank = if *total > 0 {
            place(rank)
        } else {
            numbered(rank)
        };
        let figure = bold(&total.to_string());
        Line::Text(format!("{rank} {}", dotted([figure, voice.name(name)])))
    };
    totals.iter().map(row).collect()
}

fn own_streak(voice: Voice<'_>, days: u32) -> String {
    if MILESTONES.contains(&days) {
        say!(voice, "daily-milestone", days = days)
    } else {
        say!(voice, "daily-streak", days = days)
    }
}

/// `None` on a streak's first day.
pub fn server_streak(voice: Voice<'_>, round: &OpenRound) -> Option<String> {
    let days = round.server_streak();
    if MILESTONES.contains(&days) {
        Some(say!(voice, "daily-server-milestone", days = days))
    } else {
        (days > 1).then(|| say!(voice, "daily-server-streak", days = days))
    }
}

/// What the turns that are left must add to match the point. `None` if they cannot, or need not.
fn short_by(round: &OpenRound, turn: &OpenTurn) -> Option<Score> {
    let short = round.point()?.0.checked_sub(turn.total().0)?;
    (short <= Score::MIDNIGHT.0 * turn.legs_left()).then_some(Score(short))
}

/// What the last turn must score to match the point.
fn to_match(round: &OpenRound, turn: &OpenTurn) -> Option<Score> {
    short_by(round, turn).filter(|short| short.0 > 0 && turn.legs_left() == 1)
}

/// Before a turn is over, the point itself says what there is to beat.
fn to_beat(voice: Voice<'_>, round: &OpenRound, turn: &OpenTurn) -> Option<String> {
    let point = round.point().filter(|_| !turn.finished().is_empty())?;
    Some(match short_by(round, turn) {
        _ if turn.total() >= point => say!(voice, "daily-ahead"),
        Some(short) => say!(voice, "daily-short", short = short.0),
        None => say!(voice, "daily-out-of-reach"),
    })
}

fn point(voice: Voice<'_>, shake: &Shake) -> String {
    match shake.round.point() {
        Some(point) => {
            let players = voice.some_of(&shake.holders, shake.round.level_on(point) as usize);
            say!(voice, "daily-point", score = point.0, players = players)
        }
        None => say!(voice, "daily-no-point"),
    }
}

fn standing(voice: Voice<'_>, round: &OpenRound, score: Score) -> String {
    if round.point() == Some(score) {
        say!(
            voice,
            "daily-leading",
            level = round.level_on(score),
            entrants = round.finished()
        )
    } else {
        place_so_far(voice, round, score)
    }
}

fn place_so_far(voice: Voice<'_>, round: &OpenRound, score: Score) -> String {
    say!(
        voice,
        "daily-place",
        place = round.place_of(score),
        entrants = round.finished()
    )
}

fn last_time(voice: Voice<'_>, last: &ShakeResult, reader: Option<PlayerId>) -> Line {
    let (date, round) = (voice.date(last.day), last.round.number.0);
    if reader.is_some_and(|reader| last.winners.contains(&reader)) {
        return Line::Text(say!(
            voice,
            "daily-last-yours",
            date = date,
            prize = last.prize.0
        ));
    }
    Line::Small(match last.round.point() {
        Some(point) => {
            let players = voice.some_of(&last.names, last.winners.len());
            say!(
                voice,
                "daily-last",
                date = date,
                players = players,
                score = point.0,
                round = round
            )
        }
        None => say!(voice, "daily-last-nobody", date = date, round = round),
    })
}
