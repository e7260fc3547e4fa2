//! What each channel was last shown of its table.

use crate::base::ids::{MessageId, ServerId};
use crate::game::Stamp;

/// The message that holds a table's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveCard {
    pub message: MessageId,
    /// It holds nothing but a turn in progress.
    pub is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnShow {
    pub server: ServerId,
    /// The latest move whose card has landed.
    pub stamp: Stamp,
    pub card: Option<LiveCard>,
}
