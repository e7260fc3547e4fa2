//! A member's standing in one server: who they are, their chips and their career.

use crate::base::ids::{PlayerId, ServerId, UserId};
use crate::game::Person;
use crate::ledger::Purse;
use crate::stats::{Career, Trail};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub server: ServerId,
    /// Nobody, once they have asked to be forgotten.
    pub person: Option<Person>,
    /// Keeps them off the boards. The ban itself is in their marks, which outlast this account.
    pub is_banned: bool,
    pub purse: Purse,
    /// `None` if what is stored can be neither read nor rebuilt. It is then left as it is.
    pub career: Option<Career>,
    /// `None` if what is stored cannot be read. It is then left as it is.
    pub trail: Option<Trail>,
}

impl Account {
    pub fn id(&self) -> PlayerId {
        self.purse.player
    }

    pub fn user(&self) -> Option<UserId> {
        self.person.as_ref().map(|person| person.user)
    }
}
