//! Who is kept from a table.

use serde::{Deserialize, Serialize};

use crate::base::ids::Pseudonym;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Door {
    /// Closed to newcomers.
    pub is_locked: bool,
    /// By pseudonym, so that being forgotten does not let them back in.
    pub kicked: Vec<Pseudonym>,
}

impl Door {
    pub fn is_wide_open(&self) -> bool {
        *self == Self::default()
    }
}
