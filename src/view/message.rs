//! A message as a short list of blocks, which Discord and the terminal each draw in their own way.
//!
//! Text may hold `**bold**` and `` `code` ``, and whatever the front end's `Markup` wrote.

use super::{Picker, Press};
use crate::art::Chart;
use crate::base::digits::Digits;
use crate::base::ids::{RoleId, UserId};
use crate::game::{Face, Faces, Turn};

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Only the person who asked sees it.
    pub private: bool,
    /// It replaces the message that was tapped, if that has the same audience.
    pub in_place: bool,
    pub pings: Vec<UserId>,
    pub pings_role: Option<RoleId>,
    /// Those whom it pings may not be looking, so their notification must say why.
    pub is_summons: bool,
    pub blocks: Vec<Block>,
    pub attachment: Option<Attachment>,
}

#[derive(Clone, Debug)]
pub enum Block {
    Lines(Vec<Line>),
    /// Lines in a box.
    Card(Tone, Vec<Line>),
    Buttons(Vec<Button>),
    Menu(Menu),
    /// With its placeholder.
    Picker(Picker, String),
}

#[derive(Clone, Debug)]
pub enum Line {
    /// From the largest text to the smallest.
    Title(String),
    Heading(String),
    Subheading(String),
    Text(String),
    Small(String),
    /// Dice as large as they go.
    Dice(Hand),
    /// Dice beside the words for how they fell.
    Throw(Hand, String),
    /// A throw that has been overtaken, in small print.
    EarlierThrow(Hand),
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Calm,
    Rolling,
    Won,
}

/// A turn's dice, in the order they are shown.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub banked: &'static [Face],
    pub loose: Faces,
    /// Those still in the cup.
    pub unthrown: usize,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub press: Press,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Primary,
    Good,
    Quiet,
    Danger,
}

/// Its entries must differ only in the last part of their [`Press`].
#[derive(Clone, Debug)]
pub struct Menu {
    pub placeholder: String,
    pub entries: Vec<MenuEntry>,
}

#[derive(Clone, Debug)]
pub struct MenuEntry {
    pub label: String,
    pub description: Option<String>,
    pub press: Press,
    pub is_chosen: bool,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub file_name: String,
    pub alt: String,
    pub content: Content,
    /// What is said instead where the file cannot go.
    pub fallback: Vec<Line>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Chart(Chart, Digits),
    Json(String),
}

impl Message {
    pub fn public(blocks: Vec<Block>) -> Self {
        Self {
            blocks,
            ..Self::default()
        }
    }

    pub fn private(blocks: Vec<Block>) -> Self {
        Self {
            private: true,
            ..Self::public(blocks)
        }
    }

    /// A private message that is edited in place as its buttons are tapped.
    pub fn panel(blocks: Vec<Block>) -> Self {
        Self {
            in_place: true,
            ..Self::private(blocks)
        }
    }

    /// Swaps the attachment for the words that stand in for it.
    pub fn without_attachment(mut self) -> Self {
        if let Some(attachment) = self.attachment.take() {
            match self.blocks.first_mut() {
                Some(Block::Lines(lines) | Block::Card(_, lines)) => {
                    lines.push(Line::Gap);
                    lines.extend(attachment.fallback);
                }
                _ => self.blocks.insert(0, Block::Lines(attachment.fallback)),
            }
        }
        self
    }

    pub fn lines_mut(&mut self) -> impl Iterator<Item = &mut Line> {
        self.blocks
            .iter_mut()
            .filter_map(Block::lines_mut)
            .flatten()
    }

    /// Adds small print under the last of its text.
    pub fn add_footnote(&mut self, text: String) {
        if let Some(lines) = self.blocks.iter_mut().rev().find_map(Block::lines_mut) {
            lines.push(Line::Small(text));
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Buttons(buttons) => buttons.as_slice(),
            _ => &[],
        })
    }
}

impl Block {
    pub fn text(text: String) -> Self {
        Self::Lines(vec![Line::Text(text)])
    }

    fn lines_mut(&mut self) -> Option<&mut Vec<Line>> {
        match self {
            Self::Lines(lines) | Self::Card(_, lines) => Some(lines),
            Self::Buttons(_) | Self::Menu(_) | Self::Picker(..) => None,
        }
    }
}

impl Line {
    pub fn text_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Title(text)
            | Self::Heading(text)
            | Self::Subheading(text)
            | Self::Text(text)
            | Self::Small(text)
            | Self::Throw(_, text) => Some(text),
            Self::Dice(_) | Self::EarlierThrow(_) | Self::Gap => None,
        }
    }
}

impl Button {
    pub fn primary(label: String, press: Press) -> Self {
        Self::new(label, press, Weight::Primary)
    }

    pub fn quiet(label: String, press: Press) -> Self {
        Self::new(label, press, Weight::Quiet)
    }

    pub fn new(label: String, press: Press, weight: Weight) -> Self {
        Self {
            label,
            press,
            weight,
        }
    }
}

impl Hand {
    /// The dice as they lie.
    pub fn of(turn: &Turn) -> Self {
        let (banked, loose) = (turn.banked(), turn.loose());
        Self {
            banked,
            loose,
            unthrown: turn.dice() - banked.len() - loose.len(),
        }
    }
}

impl MenuEntry {
    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    pub fn described(self, description: Option<String>) -> Self {
        Self {
            description,
            ..self
        }
    }
}
