//! The menus of values that the settings panel and a table's rules panel share.

use fluent_bundle::FluentValue;

use super::language::say;
use super::{Block, Menu, MenuEntry, Press, Voice};
use crate::base::choice::Choice;
use crate::base::options::{Accepts, Offered, Parameter};
use crate::game::{Rule, Rules};

/// The numbers that a menu offers for seconds, and for chips. Any other can be typed as an option.
const SECONDS: [i64; 8] = [10, 20, 30, 60, 90, 120, 300, 600];
const CHIPS: [i64; 12] = [
    1, 5, 10, 25, 50, 100, 250, 500, 1000, 10_000, 100_000, 1_000_000,
];
/// A range up to this is offered whole.
const SHORT_RANGE: i64 = 10;

/// What a menu offers for an option, including its `current` value.
pub fn values(parameter: Parameter, current: &str) -> Vec<Offered> {
    let Accepts::Number(least, most) = parameter.accepts else {
        return parameter
            .accepts
            .words()
            .iter()
            .copied()
            .map(Offered::Word)
            .collect();
    };
    let mut numbers: Vec<i64> = match most {
        ..=SHORT_RANGE => (least..=most).collect(),
        _ if most <= Rules::MAX_TIMER.into() => SECONDS.into(),
        _ => CHIPS.into(),
    };
    numbers.extend(current.parse::<i64>());
    numbers.retain(|number| (least..=most).contains(number));
    numbers.sort_unstable();
    numbers.dedup();
    numbers.into_iter().map(Offered::Number).collect()
}

/// The message `chosen-<name>`, whose `$value` is the rule's value as it is typed.
pub fn rule_in_words(voice: Voice<'_>, rule: Rule, value: &str) -> String {
    voice.say(
        &rule.parameter().message_id("chosen"),
        [("value", FluentValue::try_number(value))],
    )
}

/// The other rules that change because they clash with the `chosen` one.
pub fn what_gives_way(
    voice: Voice<'_>,
    chosen: Rule,
    before: &Rules,
    after: &Rules,
) -> Option<String> {
    let changed = Rule::ALL
        .iter()
        .filter(|&&rule| rule != chosen && before.get(rule) != after.get(rule));
    let rules = voice.commas(changed.map(|&rule| rule_in_words(voice, rule, &after.get(rule))));
    (!rules.is_empty()).then(|| say!(voice, "settings-also", rules = rules))
}

/// A menu cannot show bold text.
pub fn entry(words: String, press: Press) -> MenuEntry {
    MenuEntry {
        label: words.replace("**", ""),
        description: None,
        press,
        is_chosen: false,
    }
}

pub fn menu(placeholder: String, entries: impl IntoIterator<Item = MenuEntry>) -> Block {
    Block::Menu(Menu {
        placeholder,
        entries: entries.into_iter().collect(),
    })
}
