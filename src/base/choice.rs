//! Enums whose values are typed by people and stored as words.

/// Declares such an enum. The words are a contract: options, buttons and stored JSON use them.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$note])* #[serde(rename = $word)] $variant),+
        }

        impl $crate::base::choice::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const WORDS: &'static [&'static str] = &[$($word),+];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}
pub(crate) use choice;

pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    const WORDS: &'static [&'static str];

    fn word(self) -> &'static str;

    fn parse(word: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|choice| choice.word().eq_ignore_ascii_case(word))
    }
}

/// The values an option accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepts {
    Words(&'static [&'static str]),
    Flag,
    Number(i64, i64),
    Player,
    Channel,
    Role,
    Zone,
    Language,
}

/// An option was given a value it does not accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadValue {
    pub option: &'static str,
    pub accepts: Accepts,
}

pub fn word<C: Choice>(option: &'static str, value: &str) -> Result<C, BadValue> {
    C::parse(value).ok_or(BadValue {
        option,
        accepts: Accepts::Words(C::WORDS),
    })
}

pub fn flag(option: &'static str, value: &str) -> Result<bool, BadValue> {
    value.to_ascii_lowercase().parse().map_err(|_| BadValue {
        option,
        accepts: Accepts::Flag,
    })
}

pub fn number<N: TryFrom<i64>>(
    option: &'static str,
    value: &str,
    (min, max): (i64, i64),
) -> Result<N, BadValue> {
    let number = value
        .parse()
        .ok()
        .filter(|number| (min..=max).contains(number));
    number
        .and_then(|number| N::try_from(number).ok())
        .ok_or(BadValue {
            option,
            accepts: Accepts::Number(min, max),
        })
}
