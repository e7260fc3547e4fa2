//! The Fluent messages, and how numbers are written in them.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::base::time::Day;
use crate::ledger::Chips;

pub(super) const ENGLISH: &str = include_str!("locales/en.ftl");

/// A message with its arguments: `say!(voice, "event-joined", who = name)`. The id must be written
/// out, because a test reads every use of this to check it against the Fluent files.
macro_rules! say {
    ($speaker:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.say($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(super) use say;

pub struct Language(FluentBundle<FluentResource>);

impl Language {
    pub fn english() -> &'static Self {
        static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::load("en", ENGLISH));
        &LANGUAGE
    }

    fn load(locale: &str, source: &str) -> Self {
        let locale: LanguageIdentifier = locale.parse().expect("a built-in locale is valid");
        let resource = FluentResource::try_new(source.into()).expect("a built-in file parses");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle
            .add_resource(resource)
            .expect("no message is defined twice");
        // Isolation marks around arguments would break Discord's mentions and timestamps.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(Chips(number.value as i64).to_string()),
            _ => None,
        }));
        Self(bundle)
    }

    /// Called through [`say!`].
    pub(super) fn say<const N: usize>(
        &self,
        id: &str,
        arguments: [(&str, FluentValue<'_>); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            tracing::error!("there is no message {id}");
            return id.into();
        };
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let text: Cow<'_, str> = self
            .0
            .format_pattern(pattern, Some(&arguments), &mut errors);
        if let Some(why) = errors.first() {
            tracing::error!("message {id} is faulty: {why}");
        }
        text.into_owned()
    }

    /// "Ana, Bo and Cy", or past `most` of them, "Ana, Bo and 4 more".
    pub(super) fn list(&self, items: impl IntoIterator<Item = String>, most: usize) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        if items.len() > most {
            let count = items.split_off(most - 1).len();
            return say!(
                self,
                "list-more",
                earlier = self.commas(items),
                count = count
            );
        }
        match items.pop() {
            Some(item) if !items.is_empty() => {
                say!(self, "list-and", earlier = self.commas(items), item = item)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// "Ana, Bo, Cy", or past `most` of them, "Ana, Bo and 4 more". The rest are never written.
    pub(super) fn first_of(
        &self,
        items: impl ExactSizeIterator<Item = String>,
        most: usize,
    ) -> String {
        let count = items.len().saturating_sub(most);
        let earlier = self.commas(items.take(most));
        if count == 0 {
            earlier
        } else {
            say!(self, "list-more", earlier = earlier, count = count)
        }
    }

    /// "pot, points or none".
    pub(super) fn alternatives(&self, words: &[impl AsRef<str>]) -> String {
        let mut words: Vec<String> = words.iter().map(|word| word.as_ref().to_owned()).collect();
        match words.pop() {
            Some(item) if !words.is_empty() => {
                say!(self, "list-or", earlier = self.commas(words), item = item)
            }
            only => only.unwrap_or_default(),
        }
    }

    pub(super) fn commas(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |earlier: String, item: String| {
            say!(self, "list-comma", earlier = earlier, item = item)
        };
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// Such as "13 Jan 2027".
    pub(super) fn date(&self, day: Day) -> String {
        let date = day.date();
        say!(
            self,
            "date",
            day = date.day(),
            month = date.month(),
            year = date.year().to_string()
        )
    }

    pub(super) fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}")
    }

    /// `figure` with the sign of `value`, and none for zero.
    pub(super) fn signed(&self, value: i64, figure: &str) -> String {
        let sign = match value {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        [sign, figure].concat()
    }

    /// With no sign if it rounds to nothing.
    pub(super) fn signed_decimal(&self, number: f64, places: usize) -> String {
        let steps = (number * 10_f64.powi(places as i32)).round() as i64;
        self.signed(steps, &self.decimal(number.abs(), places))
    }

    /// Chips won or lost.
    pub(super) fn gain(&self, chips: Chips) -> String {
        self.signed(chips.0, &Chips(chips.0.saturating_abs()).to_string())
    }

    /// Never rounds a live chance to a certainty.
    pub(super) fn percent(&self, chance: f64, places: usize) -> String {
        const ROUNDING: f64 = 1e-9;
        let value = chance * 100.0;
        let step = 0.1_f64.powi(places as i32);
        if value > ROUNDING && value < step {
            say!(self, "percent-under", number = self.decimal(step, places))
        } else if value < 100.0 - ROUNDING && value > 100.0 - step {
            say!(
                self,
                "percent-over",
                number = self.decimal(100.0 - step, places)
            )
        } else {
            say!(self, "percent", number = self.decimal(value, places))
        }
    }
}
