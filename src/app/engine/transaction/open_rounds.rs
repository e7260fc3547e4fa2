//! Reading and saving open rounds and their turns.

use std::collections::BTreeMap;

use super::Transaction;
use crate::base::ids::{PlayerId, RoundNumber, ServerId};
use crate::game::{Closing, OpenRound, OpenTurn};
use crate::store::{Error, StoredOpenRound, Turns};

impl Transaction<'_> {
    /// The server's open rounds that have not closed.
    pub fn open_rounds_in(&self, server: ServerId) -> Vec<OpenRound> {
        let all = self.all_kept(|kept| &kept.open_rounds, server).into_iter();
        let open = all.filter(|(_, stored)| stored.closing.is_none());
        open.map(|(_, stored)| stored.round).collect()
    }

    pub fn open_round(&self, server: ServerId, number: RoundNumber) -> Option<OpenRound> {
        let stored = self.kept(|kept| &kept.open_rounds, (server, number))?;
        stored.closing.is_none().then_some(stored.round)
    }

    pub async fn open_turns(
        &mut self,
        server: ServerId,
        number: RoundNumber,
        which: Turns,
    ) -> Result<BTreeMap<PlayerId, OpenTurn>, Error> {
        let mut turns = BTreeMap::from_iter(self.writer.open_turns((server, number), which).await?);
        let all = (server, number, PlayerId(0))..=(server, number, PlayerId(u64::MAX));
        for changes in [self.batch, &self.changes] {
            for (&(.., player), turn) in changes.open_turns.range(all.clone()) {
                match which.include(player, turn) {
                    true => turns.insert(player, turn.clone()),
                    false => turns.remove(&player),
                };
            }
        }
        Ok(turns)
    }

    /// A player who has not begun has a turn with no throws.
    pub async fn open_turn(
        &mut self,
        server: ServerId,
        round: &OpenRound,
        player: PlayerId,
    ) -> Result<OpenTurn, Error> {
        let mut turns = self
            .open_turns(server, round.number, Turns::Of(player))
            .await?;
        Ok(turns.remove(&player).unwrap_or_else(|| round.fresh_turn()))
    }

    pub fn save_open_round(
        &mut self,
        server: ServerId,
        round: OpenRound,
        closing: Option<Closing>,
    ) {
        let stored = StoredOpenRound {
            server,
            round,
            closing,
        };
        let rounds = &mut self.changes.kept.open_rounds;
        rounds.insert((server, round.number), Some(stored));
    }

    pub fn save_open_turn(
        &mut self,
        server: ServerId,
        round: &mut OpenRound,
        player: PlayerId,
        (before, after): (&OpenTurn, &OpenTurn),
    ) {
        round.recount(before, after);
        self.changes
            .open_turns
            .insert((server, round.number, player), after.clone());
        self.save_open_round(server, *round, None);
    }
}
