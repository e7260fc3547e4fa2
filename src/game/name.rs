//! What someone is called.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

const LONGEST: usize = 32;
/// Enough for any script's letters. More are a tower that covers the lines around it.
const MOST_MARKS: usize = 3;
const STAND_IN: &str = "⚓";

/// A display name: one visible line of at most 32 characters, with nothing that steers the text
/// around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Name {
    shown: Arc<str>,
    /// Unique across Discord, and so what tells namesakes apart.
    username: Option<Arc<str>>,
    /// The same for names that look the same.
    look: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Alone(Arc<str>),
    WithUsername(Arc<str>, Arc<str>),
}

fn steers(letter: char) -> bool {
    matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, Unicode's default-ignorable characters, and a few more that fonts leave blank.
fn is_blank(letter: char) -> bool {
    matches!(
        letter,
        ' ' | '\u{AD}' | '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{206F}'
            | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
            | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D159}'
            | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}'
    )
}

/// `None` if nothing of it would show.
fn tidy(raw: &str) -> Option<Arc<str>> {
    let mut plain = String::with_capacity(raw.len());
    let mut marks = 0;
    for letter in raw
        .chars()
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter })
    {
        if letter.is_control() || steers(letter) {
            continue;
        }
        if is_combining_mark(letter) {
            marks += 1;
            if marks > MOST_MARKS {
                continue;
            }
        } else if letter == ' ' || !is_blank(letter) {
            marks = 0;
        }
        plain.push(letter);
    }
    let mut name = plain.trim();
    if let Some((limit, _)) = name.char_indices().nth(LONGEST) {
        let starts = name.grapheme_indices(true).map(|(at, _)| at);
        name = name[..starts.take_while(|&at| at <= limit).last().unwrap_or(0)].trim_end();
    }
    let shows = name
        .chars()
        .any(|letter| !is_blank(letter) && !is_combining_mark(letter));
    shows.then(|| name.into())
}

fn look_of(shown: &str) -> u64 {
    let visible: String = shown.chars().filter(|&letter| !is_blank(letter)).collect();
    let mut hasher = DefaultHasher::new();
    unicode_security::skeleton(&visible).for_each(|letter| letter.hash(&mut hasher));
    hasher.finish()
}

impl Name {
    pub fn new(raw: &str) -> Self {
        Self::with_username(raw, "")
    }

    /// The username stands in for a name that would show as nothing.
    pub fn with_username(raw: &str, username: &str) -> Self {
        let username = tidy(username);
        let shown = tidy(raw)
            .or_else(|| username.clone())
            .unwrap_or_else(|| STAND_IN.into());
        Self {
            look: look_of(&shown),
            shown,
            username,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.shown
    }

    pub fn username(&self) -> Option<&str> {
        self.username.as_deref()
    }

    /// Whether it is someone else's, and could be taken for this one.
    pub fn is_namesake_of(&self, other: &Self) -> bool {
        self.look == other.look && self.username != other.username
    }
}

impl From<Stored> for Name {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Alone(shown) => Self::new(&shown),
            Stored::WithUsername(shown, username) => Self::with_username(&shown, &username),
        }
    }
}

impl From<Name> for Stored {
    fn from(name: Name) -> Self {
        match name.username {
            None => Self::Alone(name.shown),
            Some(username) => Self::WithUsername(name.shown, username),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_would_show_as_nothing_gets_a_stand_in() {
        for blank in [
            "\u{3164}",
            "\u{200B} \u{200B}",
            "\u{2800}\u{FE0F}",
            "\u{301}",
            "\u{E0041}",
        ] {
            assert_eq!(Name::with_username(blank, "sam_1").as_str(), "sam_1");
            assert_eq!(Name::new(blank).as_str(), "⚓");
        }
    }

    #[test]
    fn towers_of_marks_are_trimmed_and_real_words_are_not() {
        for mark in ["\u{301}", "\u{301}\u{200D}"] {
            let name = Name::new(&format!("Z{}ed", mark.repeat(12)));
            assert_eq!(
                name.as_str().replace('\u{200D}', ""),
                "Z\u{301}\u{301}\u{301}ed"
            );
        }
        for word in ["Nguye\u{302}\u{303}n", "น้ำผึ้ง", "क्षत्रिय", "1️⃣", "👩‍❤️‍👩"]
        {
            assert_eq!(Name::new(word).as_str(), word);
        }
    }

    #[test]
    fn namesakes_are_other_people_whose_names_look_the_same() {
        let sam = Name::with_username("Sam", "sam_1");
        let is_namesake = |shown: &str| Name::with_username(shown, "sam_2").is_namesake_of(&sam);
        assert_eq!(
            ["Sam", "S\u{200B}am", "\u{405}\u{430}m", "Sammy"].map(is_namesake),
            [true, true, true, false]
        );
        assert!(!sam.is_namesake_of(&sam));
    }
}
