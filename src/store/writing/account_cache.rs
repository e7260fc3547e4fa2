//! The accounts written lately. Nothing else writes, so they are as the database has them.

use std::collections::{BTreeMap, HashMap};

use crate::base::ids::PlayerId;
use crate::guild::Account;

/// Enough for several hundred busy tables, in under two megabytes.
const CAPACITY: usize = 1700;

#[derive(Default)]
pub struct AccountCache(HashMap<PlayerId, Account>);

impl AccountCache {
    /// `None` unless every one of them is here.
    pub fn get_all(&self, ids: &[PlayerId]) -> Option<Vec<Account>> {
        ids.iter().map(|id| self.0.get(id).cloned()).collect()
    }

    pub fn remember(&mut self, written: &BTreeMap<PlayerId, Account>) {
        if self.0.len() + written.len() > CAPACITY {
            self.clear();
        }
        for (id, account) in written {
            self.0.insert(*id, account.clone());
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
