//! A message, in terms that suit both Discord and a terminal.

use crate::app::{Action, Command, Query};
use crate::art::Chart;
use crate::base::ids::{ChannelId, RoundNumber, Season, TableId, UserId};
use crate::base::time::Moment;
use crate::game::{Chosen, Face, Move, Name, Person, Stamp};
use crate::stats::{Board, Period};

/// How a front end writes the things that are not plain words.
pub trait Markup: Sync {
    /// Must come out as plain text, whatever the name holds.
    fn name(&self, name: &Name) -> String;
    fn mention(&self, person: &Person) -> String;
    fn channel(&self, channel: ChannelId) -> String;
    fn bold(&self, text: &str) -> String;
    /// `None` falls back to a numeral.
    fn die(&self, face: Face, banked: bool) -> Option<&str>;
    /// Such as "in 52 seconds". `None` where no timers run.
    fn countdown(&self, to: Moment) -> Option<String>;
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Only the person who asked sees it.
    pub private: bool,
    /// It replaces the message whose button was pressed, if that has the same audience.
    pub in_place: bool,
    /// When it does, the old text stays: it tells how the turn before ended.
    pub keeps_text: bool,
    pub ping: Option<UserId>,
    pub text: String,
    pub card: Option<Card>,
    pub buttons: Vec<Vec<Button>>,
    pub attachment: Option<Attachment>,
}

impl Message {
    pub fn public(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn private(text: impl Into<String>) -> Self {
        Self {
            private: true,
            ..Self::public(text)
        }
    }

    /// Swaps the attachment for the words that stand in for it.
    pub fn without_attachment(mut self) -> Self {
        if let Some(attachment) = self.attachment.take() {
            let text = self
                .card
                .as_mut()
                .map_or(&mut self.text, |card| &mut card.body);
            text.push_str("\n\n");
            text.push_str(&attachment.fallback);
        }
        self
    }
}

/// Only the body is marked up, so names go nowhere else.
#[derive(Clone, Debug)]
pub struct Card {
    pub tone: Tone,
    pub title: String,
    pub body: String,
    pub footer: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Calm,
    Rolling,
    Won,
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

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Start,
    Join(Stamp),
    Leave(Stamp),
    LeaveRound(TableId, RoundNumber),
    Deal(Stamp),
    Move(Move, Stamp),
    Hint,
    Page(Option<Board>, Period, u16),
    EndSeason(Season),
    Forget,
}

impl From<Press> for Command {
    fn from(press: Press) -> Self {
        match press {
            Press::Start => Self::Action(Action::Start(Chosen::default())),
            Press::Join(stamp) => Self::Action(Action::Join(Some(stamp))),
            Press::Leave(stamp) => Self::Action(Action::Leave(Some(stamp))),
            Press::LeaveRound(table, round) => Self::Action(Action::LeaveRound(table, round)),
            Press::Deal(stamp) => Self::Action(Action::Deal(Some(stamp))),
            Press::Move(action, stamp) => Self::Action(Action::Move(action, Some(stamp))),
            Press::Hint => Self::Query(Query::Hint),
            Press::Page(board, period, page) => Self::Query(Query::Leaderboard {
                board,
                period,
                page: Some(page),
            }),
            Press::EndSeason(season) => Self::Action(Action::EndSeason(season)),
            Press::Forget => Self::Action(Action::Forget),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub file_name: String,
    pub alt: String,
    pub content: Content,
    pub fallback: String,
}

#[derive(Clone, Debug)]
pub enum Content {
    Chart(Chart),
    Json(String),
}
