//! Reading and changing players' accounts and members' records.

use std::collections::btree_map::Entry;

use super::Transaction;
use crate::base::ids::{PlayerId, Pseudonym, ServerId, UserId};
use crate::guild::{Account, MemberRecord};
use crate::ledger::{Purse, Transfer};
use crate::store::Error;

impl Transaction<'_> {
    pub fn member_record(&self, server: ServerId, user: UserId) -> MemberRecord {
        self.record_under((server, self.pseudonym(server, user)))
    }

    fn record_under(&self, member: (ServerId, Pseudonym)) -> MemberRecord {
        let record = self.kept(|kept| &kept.member_records, member);
        record.unwrap_or_default().as_of(self.now)
    }

    /// Nothing is written unless `change` makes a difference.
    pub fn change_member_record<T>(
        &mut self,
        server: ServerId,
        user: UserId,
        change: impl FnOnce(&mut MemberRecord) -> T,
    ) -> T {
        self.change_record_under((server, self.pseudonym(server, user)), change)
    }

    /// The same, for someone who is known only by their hash.
    pub fn change_record_under<T>(
        &mut self,
        member: (ServerId, Pseudonym),
        change: impl FnOnce(&mut MemberRecord) -> T,
    ) -> T {
        let before = self.record_under(member);
        let mut after = before.clone();
        let result = change(&mut after);
        if after != before {
            self.changes.kept.member_records.insert(member, Some(after));
        }
        result
    }

    /// Loads these accounts for [`Transaction::account`]. Every loaded account is written with the
    /// command.
    pub async fn load(&mut self, ids: impl IntoIterator<Item = PlayerId>) -> Result<(), Error> {
        let mut missing = Vec::new();
        for id in ids {
            if let Entry::Vacant(slot) = self.changes.accounts.entry(id) {
                match self.batch.accounts.get(&id) {
                    Some(account) => _ = slot.insert(account.clone()),
                    None => missing.push(id),
                }
            }
        }
        if !missing.is_empty() {
            let accounts = self.writer.accounts(&missing).await?;
            self.changes
                .accounts
                .extend(accounts.into_iter().map(|account| (account.id(), account)));
        }
        Ok(())
    }

    pub fn account(&mut self, id: PlayerId) -> Result<&mut Account, Error> {
        self.changes
            .accounts
            .get_mut(&id)
            .ok_or_else(|| Error::Damaged(format!("player {id} has no account")))
    }

    /// Loads the account of a Discord user, if they have one.
    pub async fn find(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<PlayerId>, Error> {
        let mut changed = self
            .changes
            .accounts
            .values()
            .chain(self.batch.accounts.values());
        let account = match changed
            .find(|account| account.server == server && account.user() == Some(user))
        {
            Some(account) => Some(account.clone()),
            // If the batch has changed the stored account but no longer lists it under this user, the
            // user was forgotten earlier in the batch.
            None => self
                .writer
                .account(server, user)
                .await?
                .filter(|stored| !self.batch.accounts.contains_key(&stored.id())),
        };
        Ok(account.map(|account| {
            self.changes
                .accounts
                .entry(account.id())
                .or_insert(account)
                .id()
        }))
    }

    /// Lets `change` move a loaded player's chips, and books the transfer. Returns false if no chips
    /// moved.
    pub fn transfer(
        &mut self,
        id: PlayerId,
        change: impl FnOnce(&mut Purse) -> Option<Transfer>,
    ) -> Result<bool, Error> {
        let account = self.account(id)?;
        let entry = change(&mut account.purse).map(|transfer| (account.server, transfer));
        self.changes.transfers.extend(entry);
        Ok(entry.is_some())
    }

    pub fn pseudonym(&self, server: ServerId, user: UserId) -> Pseudonym {
        self.hash_key.pseudonym(server, user)
    }

    pub fn next_player_id(&mut self) -> PlayerId {
        self.last_player.0 += 1;
        *self.last_player
    }

    /// How many rounds of duels the first of the `pair` has won against the second.
    pub async fn duel_wins(&mut self, server: ServerId, pair: [PlayerId; 2]) -> Result<u64, Error> {
        let unwritten = self.batch.duels.iter().chain(&self.changes.duels);
        let unwritten = unwritten.filter(|duel| **duel == (server, pair)).count() as u64;
        Ok(unwritten + self.writer.duel_wins(server, pair).await?)
    }

    /// Whether someone has been banned or forgotten since the stored boards were written.
    pub fn are_boards_outdated(&self, server: ServerId) -> bool {
        self.batch.accounts.values().any(|account| {
            account.server == server
                && (account.person.is_none() || self.batch.bans.contains(&account.id()))
        })
    }
}
