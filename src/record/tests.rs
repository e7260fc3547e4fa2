use serde_json::{Value, json};

use super::*;
use crate::base::ids::{InteractionId, PlayerId, RoundNumber, UserId};
use crate::base::time::Moment;
use crate::game::tests::{every_rules, person, rules};
use crate::game::{Act, By, EndedRound, MAX_SEATS, Play, Round, Rules, Seed};
use crate::ledger::Chips;
use crate::odds::Advice;

fn record(rules: Rules, players: u64) -> Record {
    let seed = Seed([9; 32]);
    let mut round = Round::new(RoundNumber(4), rules, (1..=players).map(person).collect()).unwrap();
    while round.outcome().is_none() {
        let decision = round.decisions().last().unwrap();
        let any = decision.moves()[round.log().plays.len() % decision.moves().len()];
        let action = Advice::at_once(&round).map_or(any, |advice| advice.best);
        let nonce = InteractionId(1_400_000_000_000_000_000 + u64::from(round.next_throw()));
        let faces = seed.throw(
            round.next_throw(),
            nonce,
            decision.dice_for(action).unwrap(),
        );
        let act = Act::new(action, nonce, faces, By::Player);
        round
            .play(Play {
                player: decision.player,
                act,
            })
            .unwrap();
    }
    let stakes = (1..=players)
        .map(|id| (PlayerId(id), round.staked(person(id))))
        .collect();
    Record::new(
        &EndedRound::new(round.clone(), seed, &stakes),
        Moment(0),
        |id| Some(UserId(1_000_000_000_000_000_000 + id.0)),
    )
}

/// The JSON pointer of every plain value.
fn leaves(value: &Value, at: String) -> Vec<String> {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| leaves(item, format!("{at}/{index}")))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, field)| leaves(field, format!("{at}/{key}")))
            .collect(),
        _ => vec![at],
    }
}

#[test]
fn true_records_verify_under_every_rule() {
    for rules in every_rules() {
        let text = serde_json::to_string(&record(rules, 3)).unwrap();
        assert_eq!(parse(&text).unwrap().check(), Ok(()), "{rules:?}");
    }
}

#[test]
fn altering_any_one_value_fails_and_names_the_place() {
    let honest = serde_json::to_value(record(rules("stakes:points cargo:either"), 5)).unwrap();
    let labels = |pointer: &String| {
        ["/format", "/round", "/ended_at", "/revision", "/rules"]
            .iter()
            .any(|label| pointer.starts_with(label))
    };
    let pointers: Vec<String> = leaves(&honest, String::new())
        .into_iter()
        .filter(|pointer| !labels(pointer))
        .collect();
    assert!(pointers.len() > 100);
    for pointer in pointers {
        let mut forged = honest.clone();
        let value = forged.pointer_mut(&pointer).unwrap();
        *value = match &*value {
            Value::Bool(flag) => json!(!flag),
            Value::Number(number) => json!(number.as_u64().unwrap() % 6 + 1),
            Value::String(word) if word == "roll" => json!("keep"),
            Value::String(word) if word == "keep" || word == "lower" => json!("roll"),
            Value::String(id) => json!(format!(
                "{}{}",
                &id[..id.len() - 1],
                if id.ends_with('9') { 8 } else { 9 }
            )),
            _ => json!("1"),
        };
        let place = parse(&forged.to_string())
            .unwrap()
            .check()
            .expect_err(&pointer)
            .place;
        let parts: Vec<&str> = pointer.split('/').collect();
        let nth = || parts[2].parse::<u32>().unwrap() + 1;
        let expected = match parts[1] {
            "throws" => format!("throw {} ", nth()),
            "moves" => format!("move {}", nth()),
            "seats" | "void" => "move".into(),
            "commitment" => "seed".into(),
            field => field.into(),
        };
        assert!(
            place.contains(&expected),
            "{pointer} was reported at {place}"
        );
    }
}

#[test]
fn dropped_and_added_throws_are_caught() {
    let place = |forge: fn(&mut Record)| {
        let mut record = record(Rules::default(), 2);
        forge(&mut record);
        check(&record).unwrap_err().place
    };
    assert_eq!(place(|record| record.throws.clear()), "throw 1 (move 1)");
    assert!(place(|record| record.throws.push(record.throws[0].clone())).starts_with("throw"));
    assert_eq!(
        place(|record| (record.moves, record.throws) = (Vec::new(), Vec::new())),
        "moves"
    );
    assert_eq!(place(|record| record.seats.clear()), "rules and seats");
    assert_eq!(
        place(|record| record.stakes[0].chips = Chips(i64::MAX)),
        "stakes"
    );
}

#[test]
fn what_is_not_a_record_is_refused_with_the_reason() {
    for (text, reason) in [
        ("{\"format\": 1,", "not valid JSON"),
        ("{\"format\": 2}", "upgrade sccrew"),
        ("[]", "lacks \"format\""),
        ("{\"format\": 1}", "missing field"),
        ("{\"format\": 1, \"rounds\": []}", "whole export"),
        ("{\"format\": 1, \"turns\": []}", "lacks \"kind\""),
        (&"[".repeat(100_000), "not valid JSON"),
    ] {
        assert!(parse(text).unwrap_err().contains(reason), "{reason}");
    }
}

#[test]
fn the_longest_match_fits_the_size_limit_even_as_utf_16() {
    let longest =
        serde_json::to_string_pretty(&record(rules("rounds:10"), MAX_SEATS as u64)).unwrap();
    assert!(
        longest.len() as u64 * 4 < MAX_BYTES,
        "{} bytes",
        longest.len()
    );
}
