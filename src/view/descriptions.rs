//! The descriptions of commands and their options, and the values that are suggested for those.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Language;
use super::language::say;
use crate::app::{Group, Slash};
use crate::base::choice::Choice;
use crate::base::locale::Locale;
use crate::base::options::{Accepts, Parameter};
use crate::base::time::Moment;
use crate::base::time_of_day::{BEFORE_COMMENT, TODAY, TOMORROW, WEEKDAYS};
use crate::base::time_of_day::{MIDNIGHT, NEXT, NIGHT, TWENTY_FOUR_HOURS};
use crate::base::zone::Zone;
use crate::base::zone_search::BEFORE_TIME;
use crate::game::Rule;

pub fn describe_group(language: &Language, group: Group) -> String {
    match group {
        Group::Game => say!(language, "group-game"),
        Group::Admin => say!(language, "group-admin"),
    }
}

pub fn describe_command(language: &Language, slash: Slash) -> String {
    language.say(&format!("command-{}", slash.word()), [])
}

pub fn describe_parameter(language: &Language, parameter: Parameter) -> String {
    language.say(&parameter.message_id("option"), [])
}

/// One of an option's values in words. The value itself follows, since messages name it as it is typed.
pub fn describe_choice(language: &Language, parameter: Parameter, word: &str) -> String {
    let kind = if Rule::PARAMETERS.contains(&parameter) {
        "chosen"
    } else {
        "choice"
    };
    let words = language.say(&parameter.message_id(kind), [("value", word.into())]);
    format!("{words} ({word})")
}

pub fn accepted_values(language: &Language, accepts: Accepts) -> String {
    match accepts {
        Accepts::Words(words) => language.alternatives(words),
        Accepts::Flag => language.alternatives(&["true", "false"]),
        Accepts::Number(least, most) => {
            say!(language, "accepts-number", least = least, most = most)
        }
        Accepts::Player => say!(language, "accepts-player"),
        Accepts::Role => say!(language, "accepts-role"),
        Accepts::TimeOfDay => say!(language, "accepts-time"),
        Accepts::Zone => say!(language, "accepts-zone"),
        Accepts::Language => say!(language, "accepts-language"),
        Accepts::Channel => say!(language, "accepts-channel"),
    }
}

/// A value that is offered while an option is being typed.
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// Each shows its present time, so that a wrong zone is easy to spot.
pub fn zone_suggestions(zones: &[Zone], now: Moment) -> Vec<Suggestion> {
    let suggestion = |zone: &Zone| Suggestion {
        label: format!("{} {BEFORE_TIME} {}", zone.label(), zone.time(now)),
        value: zone.label(),
    };
    zones.iter().map(suggestion).collect()
}

/// Each label says how the text was understood, and can itself be read as that time.
pub fn time_suggestions(language: &Language, moments: &[Moment], zone: &Zone) -> Vec<Suggestion> {
    let suggestion = |&moment: &Moment| {
        let (day, time) = (zone.day(moment), zone.time(moment));
        let (weekday, date) = (language.weekday(day), language.date(day));
        Suggestion {
            label: format!(
                "{weekday} {time} {BEFORE_COMMENT} {date} {BEFORE_COMMENT} {}",
                zone.label()
            ),
            value: format!("{} {time}", day.date()),
        }
    };
    moments.iter().map(suggestion).collect()
}

/// A time of day with its words, in whichever of our languages they are, put into English.
/// `locale` is that of whoever typed it.
pub fn in_english(time_of_day: &str, locale: Locale) -> String {
    static ENGLISH: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let mut english = HashMap::new();
        for (language, _) in Language::each() {
            let mut lists = vec![
                (say!(language, "typed-today"), TODAY),
                (say!(language, "typed-tomorrow"), TOMORROW),
                (say!(language, "typed-next"), NEXT),
                (say!(language, "typed-night"), NIGHT),
                (say!(language, "typed-midnight"), MIDNIGHT),
                (say!(language, "typed-filler"), ""),
            ];
            for (meaning, number) in WEEKDAYS.into_iter().zip(1..) {
                lists.push((say!(language, "typed-weekday", weekday = number), meaning));
            }
            for (words, meaning) in lists {
                english.extend(
                    words
                        .split_whitespace()
                        .map(|word| (word.to_owned(), meaning)),
                );
            }
        }
        english
    });
    let text = time_of_day.to_lowercase();
    let mut words = Vec::from_iter(locale.uses_24_hour_clock().then_some(TWENTY_FOUR_HOURS));
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
        // A filler can be written straight after the hour, as in "20Uhr".
        let hour = word.trim_end_matches(char::is_alphabetic);
        let is_filler = |end: &str| end.len() > "am".len() && ENGLISH.get(end) == Some(&"");
        let word = if !hour.is_empty() && is_filler(&word[hour.len()..]) {
            hour
        } else {
            word
        };
        // "am" is a filler in German, but not straight after a number.
        let follows_number = words
            .last()
            .is_some_and(|last| last.ends_with(|end: char| end.is_ascii_digit()));
        words.push(match ENGLISH.get(word) {
            Some(meaning) if !(word == "am" && follows_number) => meaning,
            _ => word,
        });
    }
    words.join(" ")
}
