//! Random play under every combination of rules, with timeouts, departures, duplicates and
//! restarts, audited as it goes.

use crate::app::{Action, News};
use crate::base::ids::ChannelId;
use crate::game::Player;
use crate::ledger::Chips;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::HashMap;

use super::bar::Bar;
use super::evening_sums;
use crate::app::{Event, Refusal, Reply, Request};
use crate::base::choice::Choice;
use crate::game::tests::every_rules;
use crate::game::{Rule, Rules};
use crate::record;
use crate::terminal::{Plain, block_text};
use crate::view::{self, Language, Voice};

const NAMES: [&str; 6] = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"];

fn options(rules: &Rules, random: &mut StdRng) -> String {
    // A third leg would add nothing here but a long wait for the solver.
    let rules = Rules {
        rounds: rules.rounds.min(2),
        ..*rules
    };
    let typed = Rule::ALL
        .iter()
        .filter(|rule| !matches!(rule, Rule::Amount | Rule::Bots));
    let mut options: Vec<String> = typed
        .map(|&rule| format!("{}:{}", rule.word(), rules.get(rule)))
        .collect();
    options.extend(
        rules
            .stakes
            .uses_chips()
            .then(|| format!("amount:{}", [1, 5, 20].choose(random).unwrap())),
    );
    options.extend(random.random_ratio(1, 10).then(|| "bots:2".into()));
    options.join(" ")
}

fn next_request(bar: &mut Bar, options: &str, random: &mut StdRng) -> Request {
    let anyone = NAMES.choose(random).unwrap();
    if !bar.is_open() && random.random_ratio(1, 4) {
        return bar.typed("Boss", "settings chips:true max_stake:1000");
    }
    if !bar.is_open() {
        return bar.typed(anyone, &format!("start {options}"));
    }
    match random.random_range(0..100) {
        0 => bar.typed(
            "Mod",
            if random.random_ratio(1, 4) {
                "end"
            } else {
                "status"
            },
        ),
        1 => bar.typed(
            "Boss",
            &format!(
                "chips {anyone} amount:{}",
                [-900, -90, 700].choose(random).unwrap()
            ),
        ),
        2..5 => bar.typed(anyone, "leave"),
        99 => {
            let orders = [
                "lock".into(),
                "unlock".into(),
                format!("kick {anyone}"),
                format!("ban {anyone}"),
            ];
            let order = orders.choose(random).unwrap();
            bar.typed(
                if order.starts_with("ban") {
                    "Boss"
                } else {
                    "Mod"
                },
                order,
            )
        }
        92..96 => {
            let limits = [
                "chips:false",
                "max_stake:2",
                "chips:true max_stake:1000",
                "chips:true",
            ];
            bar.typed(
                "Boss",
                &format!("settings {}", limits.choose(random).unwrap()),
            )
        }
        96..99 => bar.typed("Boss", &format!("unban {anyone}")),
        5..12 => bar.typed(
            anyone,
            ["roll", "keep", "lower", "hint", "join"]
                .choose(random)
                .unwrap(),
        ),
        12..60 if bar.table().round().is_some() => {
            let table = bar.table();
            let (_, decision) = table.decisions().next().unwrap();
            let action = *decision.moves().choose(random).unwrap();
            bar.request(
                &bar.up(),
                Action::Move(action, Some(table.stamp_for(decision.player))).into(),
            )
        }
        _ if bar.table().round().is_some() => bar.typed(
            &bar.up(),
            ["roll", "roll", "keep", "lower"].choose(random).unwrap(),
        ),
        _ => bar.typed(
            anyone,
            if bar.table().people().count() < 3 {
                "join"
            } else {
                "deal"
            },
        ),
    }
}

/// The most that each seated player has sat down to, worked out from the news alone.
#[derive(Default)]
struct Referee {
    seen: HashMap<(ChannelId, String), Chips>,
    times_asked_again: usize,
}

impl Referee {
    fn check(&mut self, news: &News) {
        let (table, channel) = (&news.table, news.table.place.channel);
        for event in &news.events {
            match event {
                Event::Opened(name) | Event::Joined { name, .. } => {
                    let stake = news.settings().next_rules(table).stake();
                    let seen = self
                        .seen
                        .entry((channel, name.as_str().into()))
                        .or_default();
                    *seen = stake.max(*seen);
                }
                Event::RulesChanged { .. } => self.times_asked_again += 1,
                _ => {}
            }
        }
        let people = || {
            table
                .seats()
                .iter()
                .filter_map(|seat| seat.occupant.person())
        };
        for person in people().filter(|person| table.is_playing(Player::Person(person.id))) {
            let seen = self.seen[&(channel, person.name.as_str().into())];
            assert!(
                news.rules().stake() <= seen,
                "{person:?} agreed to {seen:?}: {news:?}"
            );
        }
        let is_seated =
            |name: &str| !news.is_closed() && people().any(|person| person.name.as_str() == name);
        self.seen
            .retain(|(at, name), _| *at != channel || is_seated(name));
    }
}

async fn simulate(seed: u64, rounds_each: usize) {
    let (mut random, mut rounds) = (StdRng::seed_from_u64(seed), 0);
    let (mut bar, mut evening_rounds) = (Bar::new().await, 0);
    let mut referee = Referee::default();
    for (index, rules) in every_rules().iter().enumerate() {
        // A new server now and then brings fresh chips; tables left behind time out among the rest.
        bar.go_to(index as u64 / 40 + 1, index as u64 + 1, None);
        let (options, enough) = (options(rules, &mut random), rounds + rounds_each);
        while rounds < enough {
            let mut batch: Vec<Request> = (0..random.random_range(1..4))
                .map(|_| next_request(&mut bar, &options, &mut random))
                .collect();
            batch.extend(random.random_ratio(1, 20).then(|| batch[0].clone()));
            let answers = Vec::from_iter(batch.into_iter().map(|request| bar.app.submit(request)));
            let mut replies = Vec::new();
            for answer in answers {
                let outcome = answer.await;
                let is_private = matches!(outcome.answer, Reply::Cup(_));
                replies.push(outcome.answer);
                replies.extend(
                    outcome
                        .tables
                        .into_iter()
                        .filter(|_| is_private)
                        .map(Reply::Table),
                );
            }
            for reply in replies {
                assert!(
                    !matches!(reply, Reply::Refused(Refusal::StorageFailed)),
                    "seed {seed}, {options}"
                );
                if let Some(message) = view::render(Voice::new(&Plain, Language::english()), &reply)
                {
                    let mut lines = message.blocks.iter().flat_map(block_text);
                    assert!(lines.any(|line| !line.is_empty()), "{reply:?}");
                }
                if let Reply::Table(news) = &reply {
                    referee.check(news);
                }
                rounds += usize::from(
                    matches!(reply, Reply::Table(news) if news.events.iter().any(|event| matches!(event, Event::RoundOver(_)))),
                );
            }
            match random.random_range(0..400) {
                0 => bar.restart_after(random.random_range(0..200_000)).await,
                1..10 => _ = bar.wait(random.random_range(30..90)).await,
                10 => bar.app.sweep().await,
                _ => {}
            }
        }
        evening_rounds +=
            evening_sums::check(&bar.app, &bar.path(), bar.place, false).await as usize;
        if index % 40 == 39 {
            check_books(&bar).await;
        }
    }
    assert!(referee.times_asked_again > 0);
    assert!(
        evening_rounds > rounds / 4,
        "only {evening_rounds} of {rounds} rounds were checked"
    );
    check_books(&bar).await;
}

async fn check_books(bar: &Bar) {
    assert_eq!(bar.mismatches().await, [""; 0]);
    let export = bar.export().await;
    assert_eq!(
        export["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player["net"].as_i64().unwrap())
            .sum::<i64>(),
        0
    );
    for round in export["rounds"].as_array().unwrap() {
        assert_eq!(
            record::parse(&round.to_string()).unwrap().check(),
            Ok(()),
            "{round}"
        );
    }
}

#[tokio::test]
async fn two_rounds_under_every_rule() {
    simulate(654, 2).await;
}

#[tokio::test]
#[ignore = "the long version: cargo test --release -- --ignored"]
async fn thousands_of_rounds_under_every_rule() {
    for seed in 1..=3 {
        simulate(seed, 20).await;
    }
}
