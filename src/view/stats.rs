//! One player's chips, record, luck and skill.

use super::voice::{Voice, chips, count, joined, percent, when};
use super::{Attachment, Card, Content, Message, Tone};
use crate::art::Chart;
use crate::game::{Face, Name};
use crate::guild::Account;
use crate::ledger::Chips;
use crate::stats::{Career, Fairness, fairness};

pub fn stats(voice: Voice<'_>, name: &Name, account: Option<&Account>) -> Message {
    let name = voice.bold(voice.name(name));
    let Some(Account {
        purse,
        career,
        trail,
        ..
    }) = account
    else {
        return Message::public(format!(
            "{name} hasn't played here yet. {} are waiting: `/sccrew start`.",
            chips(Chips::WELCOME)
        ));
    };
    let Some(career) = career else {
        return Message::public(format!(
            "{name} has {}. I can't read their record just now; ask my host to run `sccrew audit`.",
            chips(purse.chips)
        ));
    };
    let at_stake = when(
        purse.staked > Chips::ZERO,
        format!("{} at stake", purse.staked),
    );
    let money = joined(
        [
            chips(purse.chips),
            at_stake,
            format!("net {:+}", career.totals.net),
        ],
        " · ",
    );
    let sections = if career.totals.rounds == 0 {
        vec!["No rounds with friends yet. Practice doesn't count.".into()]
    } else {
        vec![record(career), luck(voice, career), dice(voice, career)]
    };
    let body = joined(
        [format!("{name}\n{money}")].into_iter().chain(sections),
        "\n\n",
    );
    let footer = "Luck and skill count single rounds for a plain pot or no stakes.".into();
    let card = Card {
        tone: Tone::Calm,
        title: String::new(),
        body,
        footer,
    };
    Message {
        card: Some(card),
        attachment: trail
            .as_ref()
            .and_then(|trail| chart(trail.points(purse.chips + purse.staked))),
        ..Message::default()
    }
}

fn share(part: i64, whole: i64) -> String {
    percent(part as f64 / whole.max(1) as f64, 0)
}

fn record(career: &Career) -> String {
    let totals = &career.totals;
    let cargo = when(
        career.crewed > 0,
        format!(
            "average cargo {:.1}",
            career.cargo as f64 / career.crewed as f64
        ),
    );
    let lines = [
        format!(
            "{} in {} ({})",
            count(totals.wins, "win"),
            count(totals.rounds, "round"),
            share(totals.wins, totals.rounds)
        ),
        format!(
            "Streak {}, best {} · biggest pot {}",
            career.streak, career.best_streak, career.biggest_pot
        ),
        when(
            career.turns > 0,
            joined(
                [
                    format!("6-5-4 in {} of turns", share(career.crewed, career.turns)),
                    cargo,
                ],
                " · ",
            ),
        ),
        format!(
            "{} · {} of drinks bought",
            count(totals.midnights, "midnight"),
            count(totals.drinks, "round")
        ),
    ];
    joined(lines, "\n")
}

fn luck(voice: Voice<'_>, career: &Career) -> String {
    let wins = format!(
        "{} {} where the seats were worth {:.1}",
        voice.bold("Luck:"),
        count(career.solved_wins, "win"),
        career.expected_wins()
    );
    let skill = match career.choices {
        0 => "no choices to judge yet".into(),
        all => format!(
            "the best move in {} of {} ({})",
            career.best_choices,
            count(all, "choice"),
            share(career.best_choices, all)
        ),
    };
    when(
        career.totals.solved > 0,
        format!("{wins}\n{} {skill}", voice.bold("Skill:")),
    )
}

fn dice(voice: Voice<'_>, career: &Career) -> String {
    let thrown: i64 = career.faces.iter().sum();
    let faces = Face::ALL
        .into_iter()
        .zip(career.faces)
        .map(|(face, times)| format!("{} ×{times}", voice.die(face, false)));
    let verdict = match fairness(&career.faces) {
        Fairness::TooFew => "Too few dice to say anything yet.",
        Fairness::Ordinary => "That's within what fair dice do.",
        Fairness::Uneven => "A little uneven, as fair dice are for about 1 player in 20.",
        Fairness::VeryUneven => {
            "Fair dice are this uneven for about 1 player in 1,000. `/sccrew verify` checks any round."
        }
    };
    let heading = format!(
        "{} {thrown} thrown, so expect {:.1} of each",
        voice.bold("Dice:"),
        thrown as f64 / 6.0
    );
    when(
        thrown > 0,
        format!("{heading}\n{}\n{verdict}", joined(faces, " · ")),
    )
}

fn chart(points: Vec<(u64, Chips)>) -> Option<Attachment> {
    let ((_, first), (rounds, last)) = (points.first()?, points.last()?);
    let summary = format!(
        "Chips over {}: from {first} to {last}.",
        count(rounds.cast_signed(), "staked round")
    );
    let chart = Chart::Line {
        title: "Chips over time".into(),
        across: "staked rounds".into(),
        points,
    };
    Some(Attachment {
        file_name: "chips.png".into(),
        alt: format!("A line chart. {summary}"),
        content: Content::Chart(chart),
        fallback: summary,
    })
}
