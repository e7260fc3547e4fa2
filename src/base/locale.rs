//! The locales that Discord's users and servers can have.

use serde::{Deserialize, Serialize};

const TAGS: [&str; 34] = [
    "en-US", "en-GB", "ar", "bg", "cs", "da", "de", "el", "es-ES", "es-419", "fi", "fr", "he",
    "hi", "hr", "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE",
    "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

/// American English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Locale(u8);

/// The `pt` of `pt-BR`.
pub fn language_of(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len() as u8).map(Self)
    }

    /// The same locale, or else one of the same language. It also reads such as `de_AT.UTF-8`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let exact = |tag: &str| Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(tag));
        exact(tag).or_else(|| {
            let tag = tag.split(['.', '@']).next()?.replace('_', "-");
            let speaks_it =
                |locale: &Self| language_of(locale.tag()).eq_ignore_ascii_case(language_of(&tag));
            exact(&tag).or_else(|| Self::all().find(speaks_it))
        })
    }

    /// Whether its speakers would never write 8:30 for the evening.
    pub fn uses_24_hour_clock(self) -> bool {
        !matches!(
            self.tag(),
            "en-US" | "en-GB" | "ar" | "el" | "es-419" | "hi" | "ko" | "zh-TW"
        )
    }

    pub fn tag(self) -> &'static str {
        TAGS[usize::from(self.0)]
    }
}

impl From<String> for Locale {
    fn from(tag: String) -> Self {
        Self::nearest(&tag).unwrap_or_default()
    }
}

impl From<Locale> for String {
    fn from(locale: Locale) -> Self {
        locale.tag().into()
    }
}
