//! Discord's markdown.

use std::sync::Arc;

use reqwest::Url;

use super::CommandMentions;
use crate::base::ids::{ChannelId, RoleId, UserId};
use crate::base::time::Moment;
use crate::game::{Face, Name};
use crate::view::{Hand, Line, Markup, Message, Surface};

/// These enclose each name until its line is written out. No name can hold a control character.
const NAME_START: char = '\u{3}';
const NAME_END: char = '\u{4}';

pub struct Markdown {
    /// Emoji mentions: the six loose faces, then the six banked. Empty for numerals.
    dice: Vec<String>,
    pub commands: Arc<CommandMentions>,
    pub privacy_policy: Option<Url>,
}

impl Markdown {
    pub fn new(dice: Vec<String>) -> Self {
        Self {
            dice,
            commands: Arc::default(),
            privacy_policy: None,
        }
    }

    pub fn has_pictures(&self) -> bool {
        !self.dice.is_empty()
    }

    pub fn line(&self, line: &Line) -> String {
        let mut written = match line {
            Line::Title(text) => ["# ", text].concat(),
            Line::Heading(text) => ["## ", text].concat(),
            Line::Subheading(text) => ["### ", text].concat(),
            Line::Text(text) => unlisted(text),
            Line::Small(text) => ["-# ", &unlisted(text)].concat(),
            // Emoji grow with the heading that they are in.
            Line::Dice(hand) => ["# ", &self.hand(hand)].concat(),
            Line::Throw(hand, text) => [&self.hand(hand), "  ", text].concat(),
            Line::EarlierThrow(hand) => ["-# ", &self.hand(hand)].concat(),
            Line::Gap => String::new(),
        };
        if written.contains(NAME_START) {
            written.retain(|letter| !matches!(letter, NAME_START | NAME_END));
        }
        self.commands.link(written)
    }

    fn hand(&self, hand: &Hand) -> String {
        let banked = hand.banked.iter().map(|&face| self.die(face, true));
        let loose = hand.loose.iter().map(|&face| self.die(face, false));
        let unthrown = std::iter::repeat_n("🎲".to_owned(), hand.unthrown);
        banked
            .chain(loose)
            .chain(unthrown)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// The message with each name cut to its initial.
pub fn with_initials(message: &Message) -> Message {
    let mut message = message.clone();
    for text in message.lines_mut().filter_map(Line::text_mut) {
        let shorten = |part: &str| match part.split_once(NAME_END) {
            Some((name, rest)) => {
                let initial = name.chars().find(|letter| letter.is_alphanumeric());
                format!("{}{rest}", initial.unwrap_or('⚓'))
            }
            None => part.to_owned(),
        };
        *text = text.split(NAME_START).map(shorten).collect();
    }
    message
}

/// Escapes a start that Discord would draw as a list item, such as the German date "28. Dez.".
fn unlisted(text: &str) -> String {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = &text[..text.len() - rest.len()];
    let markers: &[&str] = if number.is_empty() {
        &["- ", "* "]
    } else {
        &[". "]
    };
    if markers.iter().any(|marker| rest.starts_with(marker)) {
        [number, "\\", rest].concat()
    } else {
        text.into()
    }
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

impl Markup for Markdown {
    fn surface(&self) -> Surface {
        Surface::Discord
    }

    fn name(&self, name: &Name) -> String {
        let mut text = String::with_capacity(name.as_str().len());
        let mut leading_digits = true;
        for letter in name.as_str().chars() {
            match letter {
                '\\' | '`' | '*' | '_' | '~' | '[' | ']' | '<' | '>' | '|' | '#' | '-' => {
                    text.extend(['\\', letter])
                }
                // "1. Ana" at the start of a line would begin a list.
                '.' if leading_digits => text.extend(['\\', letter]),
                // A backslash stops neither a mention nor a link; a zero-width space does.
                '@' | '/' => text.extend([letter, '\u{200B}']),
                _ => text.push(letter),
            }
            leading_digits &= letter.is_ascii_digit();
        }
        // Isolated, so that it cannot pull the numbers beside it out of order.
        if text.chars().any(is_right_to_left) {
            format!("\u{2068}{NAME_START}{text}{NAME_END}\u{2069}")
        } else {
            format!("{NAME_START}{text}{NAME_END}")
        }
    }

    fn mention(&self, user: UserId, _: &Name) -> String {
        format!("<@{}>", user)
    }

    fn channel(&self, channel: ChannelId) -> String {
        format!("<#{channel}>")
    }

    fn role(&self, role: RoleId) -> String {
        format!("<@&{role}>")
    }

    fn moment(&self, at: Moment) -> String {
        format!("<t:{}:f>", at.seconds())
    }

    fn die(&self, face: Face, banked: bool) -> String {
        match self
            .dice
            .get(usize::from(banked) * Face::ALL.len() + face.index())
        {
            Some(picture) => picture.clone(),
            None if banked => format!("[{}]", face.pips()),
            None => face.pips().to_string(),
        }
    }

    /// The angle brackets keep Discord from adding a preview.
    fn privacy_link(&self, label: &str) -> Option<String> {
        Some(format!("[{label}](<{}>)", self.privacy_policy.as_ref()?))
    }

    fn countdown(&self, to: Moment) -> Option<String> {
        Some(format!("<t:{}:R>", to.seconds()))
    }
}
