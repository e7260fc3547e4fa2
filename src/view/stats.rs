//! One player's chips, record, luck and skill.

use super::language::say;
use super::own_data::privacy_policy;
use super::voice::dotted;
use super::{Attachment, Block, Button, Content, Line, Message, Press, Tone, Voice, buttons};
use crate::art::Chart;
use crate::base::choice::Choice;
use crate::game::{Face, Name};
use crate::guild::{Account, Settings};
use crate::ledger::Chips;
use crate::stats::{Career, Contest, Fairness, Honours, fairness};

pub fn stats(
    voice: Voice<'_>,
    settings: &Settings,
    name: &Name,
    account: Option<&Account>,
    honours: &Honours,
) -> Message {
    let who = voice.name(name);
    let Some(Account {
        purse,
        career,
        trail,
        ..
    }) = account
    else {
        return Message::public(vec![Block::text(say!(
            voice,
            "stats-new",
            who = who,
            chips = Chips::WELCOME.0
        ))]);
    };
    let mut money = vec![say!(voice, "stats-chips", chips = purse.chips.0)];
    if purse.staked > Chips::ZERO {
        money.push(say!(voice, "stats-at-stake", chips = purse.staked.0));
    }
    if let Some(career) = career {
        money.push(say!(
            voice,
            "stats-net",
            net = voice.gain(career.totals.net)
        ));
    }
    let mut lines = vec![Line::Subheading(who), Line::Text(dotted(money))];
    lines.extend(titles(voice, honours));
    if let Some(streak) = honours.streak {
        let won = career.map_or(0, |career| career.totals.days);
        lines.push(Line::Text(say!(
            voice,
            "stats-daily",
            won = won,
            best = streak.best
        )));
    }
    match career {
        None => lines.push(Line::Text(say!(voice, "stats-unreadable"))),
        Some(career) if career.totals.rounds == 0 => {
            lines.push(Line::Text(say!(voice, "stats-no-rounds")))
        }
        Some(career) => {
            lines.extend(record(voice, settings, career));
            if career.rounds_judged() > 0 {
                lines.push(Line::Gap);
                lines.extend(luck(voice, career));
                lines.push(skill(voice, career));
                lines.extend(dice(voice, career));
            }
            lines.push(Line::Small(coverage(voice, career)));
        }
    }
    let points = trail
        .as_ref()
        .map(|trail| trail.points(purse.chips + purse.staked));
    Message {
        attachment: points.and_then(|points| chart(voice, points)),
        ..Message::public(vec![Block::Card(Tone::Calm, lines)])
    }
}

/// Stats that someone reached from their home card are private, and are where they can get their data
/// or ask to be forgotten. Someone who has never played is offered a game instead of being forgotten.
pub fn with_buttons(
    voice: Voice<'_>,
    mut stats: Message,
    is_private: bool,
    has_account: bool,
) -> Message {
    let mut offered = vec![buttons::home(voice)];
    if is_private {
        let data = Button::quiet(say!(voice, "button-data"), Press::OwnData);
        offered.push(data);
        match has_account {
            true => offered.push(buttons::forget(voice)),
            false => offered.insert(0, Button::primary(say!(voice, "button-play"), Press::Start)),
        }
        stats.private = true;
        if let Some(link) = privacy_policy(voice) {
            stats.add_footnote(link);
        }
    }
    stats.blocks.push(Block::Buttons(offered));
    stats
}

fn titles(voice: Voice<'_>, honours: &Honours) -> Option<Line> {
    let titles = honours
        .titles
        .iter()
        .map(|&(contest, count)| match contest {
            Contest::Season => say!(voice, "stats-seasons", count = count),
            Contest::Week => say!(voice, "stats-weeks", count = count),
            Contest::Tournament => say!(voice, "stats-tournaments", count = count),
        });
    let titles = voice.list(titles, Contest::ALL.len());
    (!titles.is_empty()).then(|| Line::Text(say!(voice, "stats-titles", titles = titles)))
}

fn share(voice: Voice<'_>, part: i64, whole: i64) -> String {
    voice.percent(part as f64 / whole.max(1) as f64, 0)
}

fn record(voice: Voice<'_>, settings: &Settings, career: &Career) -> Vec<Line> {
    let totals = &career.totals;
    let won = share(voice, totals.wins, totals.rounds);
    let mut lines = vec![
        say!(
            voice,
            "stats-wins",
            wins = totals.wins,
            rounds = totals.rounds,
            share = won
        ),
        dotted([
            say!(
                voice,
                "stats-streak",
                streak = career.streak,
                best = career.best_streak
            ),
            say!(voice, "stats-biggest-pot", pot = career.biggest_pot.0),
        ]),
    ];
    if career.turns > 0 {
        let mut turns = vec![say!(
            voice,
            "stats-crewed",
            share = share(voice, career.crewed, career.turns)
        )];
        if career.crewed > 0 {
            let cargo = voice.decimal(career.cargo as f64 / career.crewed as f64, 1);
            turns.push(say!(voice, "stats-cargo", cargo = cargo));
        }
        lines.push(dotted(turns));
    }
    let mut counts = vec![say!(voice, "stats-midnights", count = totals.midnights)];
    counts.extend(
        settings
            .drinks
            .then(|| say!(voice, "stats-drinks", count = totals.drinks)),
    );
    lines.push(dotted(counts));
    lines.into_iter().map(Line::Text).collect()
}

fn luck(voice: Voice<'_>, career: &Career) -> Option<Line> {
    // Only the difference is shown. Luck leaves some rounds out, so a second count of wins would
    // seem to contradict the first.
    let wins = voice.signed_decimal(career.solved_wins as f64 - career.expected_wins(), 1);
    let luck = say!(voice, "stats-luck", wins = wins);
    (career.totals.solved > 0).then_some(Line::Text(luck))
}

fn skill(voice: Voice<'_>, career: &Career) -> Line {
    let (best, choices) = (career.best_choices, career.choices);
    Line::Text(match choices {
        0 => say!(voice, "stats-no-choices"),
        _ => say!(
            voice,
            "stats-skill",
            best = best,
            choices = choices,
            share = share(voice, best, choices)
        ),
    })
}

fn coverage(voice: Voice<'_>, career: &Career) -> String {
    let (rounds, judged) = (career.totals.rounds, career.rounds_judged());
    let dice = if judged == rounds {
        say!(voice, "stats-covers-all")
    } else {
        say!(voice, "stats-covers-some", judged = judged, rounds = rounds)
    };
    let luck = say!(voice, "stats-covers-luck", rounds = career.totals.solved);
    [dice, luck].join(" ")
}

fn dice(voice: Voice<'_>, career: &Career) -> Vec<Line> {
    let thrown: i64 = career.faces.iter().sum();
    let each = voice.decimal(thrown as f64 / 6.0, 1);
    let mut lines = vec![Line::Text(say!(
        voice,
        "stats-dice",
        thrown = thrown,
        each = each
    ))];
    // Three to a line fit a phone, so no die is ever wrapped away from its count.
    for faces in Face::ALL.chunks(3) {
        let counted = |&face: &Face| {
            format!(
                "{}\u{A0}×{}",
                voice.markup.die(face, false),
                voice.digits.whole(career.faces[face.index()])
            )
        };
        lines.push(Line::Text(
            faces.iter().map(counted).collect::<Vec<_>>().join("   "),
        ));
    }
    lines.push(Line::Small(match fairness(&career.faces) {
        Fairness::TooFew => say!(voice, "stats-too-few"),
        Fairness::Ordinary => say!(voice, "stats-ordinary"),
        Fairness::Uneven => say!(voice, "stats-uneven"),
        Fairness::VeryUneven => say!(voice, "stats-very-uneven"),
    }));
    lines
}

fn chart(voice: Voice<'_>, points: Vec<(u64, Chips)>) -> Option<Attachment> {
    let (&(_, first), &(rounds, last)) = (points.first()?, points.last()?);
    let summary = say!(
        voice,
        "stats-chart-summary",
        rounds = rounds,
        first = first.0,
        last = last.0
    );
    Some(Attachment {
        file_name: "chips.png".into(),
        alt: say!(
            voice,
            "stats-chart-alt",
            rounds = rounds,
            first = first.0,
            last = last.0
        ),
        content: Content::Chart(
            Chart::Line {
                title: say!(voice, "stats-chart-title"),
                across: say!(voice, "stats-chart-across"),
                points,
            },
            voice.digits,
        ),
        fallback: vec![Line::Text(summary)],
    })
}
