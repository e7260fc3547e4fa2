//! The ways in which a command can fail.

use super::Refusal;
use crate::odds::Problem;
use crate::store;

/// A refusal is the player's to hear; a storage error is the host's.
#[derive(Debug)]
pub enum Fault {
    Refused(Refusal),
    Storage(store::Error),
    /// The bot has a turn to play in a pass that is not solved yet. The command is tried again.
    Unsolved(Problem),
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Fault {
    fn from(error: store::Error) -> Self {
        Self::Storage(error)
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Refused(refusal) => refusal,
            Fault::Unsolved(_) => Refusal::Busy,
            Fault::Storage(error) => {
                tracing::error!("a command failed and nothing was changed: {error}");
                Refusal::from(&error)
            }
        }
    }
}

impl From<&store::Error> for Refusal {
    fn from(error: &store::Error) -> Self {
        if error.needs_a_restore() {
            Self::StorageBroken
        } else {
            Self::StorageFailed
        }
    }
}
