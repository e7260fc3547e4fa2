//! What a planner and the driver say to each other. All of it is plain data.

use crate::discord::outbound::{FirstAnswer, Posted, Tapped};
use crate::view::{Block, Message, Permission};

/// The ways of speaking that are open just now.
#[derive(Clone, Default)]
pub struct Ways {
    /// An interaction is waiting to be answered.
    pub can_answer: bool,
    /// The public message that this interaction is a tap on.
    pub tapped: Option<Tapped>,
    /// Set if a token can send a follow-up: the answer that the follow-up would reply to.
    pub follow_up: Option<FirstAnswer>,
    /// Set where the bot is not a member, and so has only a few follow-ups.
    pub follow_ups_left: Option<u8>,
    pub can_post: bool,
    /// The permissions that the bot was last seen to lack for posting.
    pub missing: Vec<Permission>,
    /// A post would queue behind those of other channels.
    pub is_crowded: bool,
}

/// A way to send a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Answer,
    FollowUp,
    Channel,
}

pub enum Step {
    /// A repeat with the same nonce counts once, but only in the channel.
    Send {
        way: Way,
        message: Message,
        nonce: u64,
    },
    /// If it `answers_tap`, the edit is the answer to the interaction that is waiting.
    Edit {
        card: Posted,
        message: Message,
        answers_tap: bool,
    },
    /// Nothing waits for a chore, so its failure can never delay or undo a move.
    Tidy(Chore),
    /// A moment of suspense.
    Beat,
    Done,
    /// No way is left. The driver tries again later if the trouble is transient.
    Stuck,
}

pub enum Chore {
    Shrink(Posted, Vec<Block>),
    Delete(Posted),
    /// Takes the buttons off a card whose contents are not known.
    Retire {
        card: Posted,
        is_bare: bool,
    },
}

/// How a send or an edit went.
pub enum Landing {
    Landed(Posted),
    Failed { is_transient: bool, in_doubt: bool },
}

impl Ways {
    /// A waiting interaction is always answered first. Otherwise the `preferred` way is taken if it is open.
    /// A follow-up is usually the better, because it needs no permission and skips the global limit.
    pub fn send(&self, message: Message, nonce: u64, preferred: Way) -> Step {
        let should_post = self.can_post && self.missing.is_empty() && preferred == Way::Channel;
        let way = match self.follow_up {
            _ if self.can_answer => Way::Answer,
            Some(_) if !should_post => Way::FollowUp,
            _ if self.can_post => Way::Channel,
            _ => return Step::Stuck,
        };
        Step::Send {
            way,
            message,
            nonce,
        }
    }
}

/// Where news should appear. When two pieces of news are merged, the later of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placement {
    /// On the live card, if it is still the same card.
    LiveCard,
    /// In a new message, because whoever asked may have scrolled past the live card.
    NewMessage,
    /// On the card that was tapped, which had fallen behind its table.
    TappedCard,
}

/// How a presenter comes to be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Fresh,
    /// It takes over from one that panicked, or from an earlier run of the bot.
    TakingOver,
}
