//! What the daily shake and a tournament's stages share: opening a round, taking a turn in it and
//! closing it.

use std::collections::BTreeMap;

use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, OpenMove, Refusal, Reply, Request};
use crate::base::ids::{InteractionId, PlayerId, RoundNumber, ServerId};
use crate::game::{Closing, Illegal, Move, Occasion, OpenRound, OpenTurn, Play, Score};
use crate::ledger::Chips;
use crate::odds::move_alone;
use crate::store::{Error, StoredOpenRound, Turns};

impl Transaction<'_> {
    /// Those that are still open.
    pub fn open_rounds_in(&self, server: ServerId) -> Vec<OpenRound> {
        let mut rounds: Vec<OpenRound> = self.live.lock().open_rounds_in(server).collect();
        let all = (server, RoundNumber(0))..=(server, RoundNumber(u64::MAX));
        for changes in [self.batch, &self.changes] {
            for (_, stored) in changes.open_rounds.range(all.clone()) {
                rounds.retain(|round| round.number != stored.round.number);
                rounds.extend(stored.closing.is_none().then_some(stored.round));
            }
        }
        rounds
    }

    pub fn open_round(&self, server: ServerId, number: RoundNumber) -> Option<OpenRound> {
        self.open_rounds_in(server)
            .into_iter()
            .find(|round| round.number == number)
    }

    pub fn begin_open_round(&mut self, server: ServerId, occasion: Occasion) -> OpenRound {
        let round = OpenRound::new(self.next_round_number(server), occasion, self.chance.seed());
        self.save_open_round(server, round, None);
        round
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

    /// Unthrown if they have not begun it.
    pub async fn open_turn(
        &mut self,
        server: ServerId,
        number: RoundNumber,
        player: PlayerId,
    ) -> Result<OpenTurn, Error> {
        let mut turns = self.open_turns(server, number, Turns::Of(player)).await?;
        Ok(turns.remove(&player).unwrap_or_default())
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

    pub async fn move_in_open_round(
        &mut self,
        request: &Request,
        tap: OpenMove,
    ) -> Result<Reply, Fault> {
        let server = request.place.server;
        let Some(round) = self.open_round(server, tap.round) else {
            let closed = self.writer.open_round(server, tap.round).await?;
            let is_stage = closed.is_some_and(|closed| closed.round.day().is_none());
            return Err(if is_stage {
                Refusal::StageClosed
            } else {
                Refusal::ShakeClosed
            }
            .into());
        };
        match round.occasion {
            Occasion::Daily(day) => self.move_in_shake(request, round, day, tap).await,
            Occasion::Stage(number) => self.move_in_stage(request, round, number, tap).await,
        }
    }

    /// The turn after `tap`, which is as it was if the button was for an earlier move.
    pub fn tapped(
        &mut self,
        round: &mut OpenRound,
        before: &OpenTurn,
        tap: OpenMove,
        nonce: InteractionId,
    ) -> OpenTurn {
        let mut turn = before.clone();
        if usize::from(tap.step) != turn.plays().len() {
            return turn;
        }
        match tap.action {
            Some(action) => _ = self.throw_openly(round, &mut turn, (action, nonce), false),
            None => {
                while !turn.now().has_choice()
                    && self
                        .throw_openly(round, &mut turn, (Move::Roll, nonce), false)
                        .is_ok()
                {}
            }
        }
        if turn != *before {
            round.last_move = Some(nonce);
        }
        turn
    }

    /// Takes someone's turn out of the reckoning, or puts it back. False if they had not begun it.
    pub async fn set_withdrawn(
        &mut self,
        server: ServerId,
        round: &mut OpenRound,
        player: PlayerId,
        is_withdrawn: bool,
    ) -> Result<bool, Error> {
        let before = self.open_turn(server, round.number, player).await?;
        if before.plays().is_empty() {
            return Ok(false);
        }
        let mut after = before.clone();
        after.is_withdrawn = is_withdrawn;
        self.save_open_turn(server, round, player, (&before, &after));
        Ok(true)
    }

    /// Finishes every turn that was begun, aiming at `point` if there is one.
    pub async fn play_out(
        &mut self,
        server: ServerId,
        round: &mut OpenRound,
        point: Option<Score>,
    ) -> Result<(), Error> {
        for (player, before) in self
            .open_turns(server, round.number, Turns::Unfinished)
            .await?
        {
            let mut turn = before.clone();
            while let Some(last) = turn.plays().last().filter(|_| turn.score().is_none()) {
                let chosen = (move_alone(&turn.now(), point), last.nonce);
                self.throw_openly(round, &mut turn, chosen, true)
                    .map_err(|why| Error::Damaged(why.to_string()))?;
            }
            self.save_open_turn(server, round, player, (&before, &turn));
        }
        Ok(())
    }

    /// With no `winners` at all it is void.
    pub fn close_open_round(
        &mut self,
        server: ServerId,
        round: OpenRound,
        winners: Option<Vec<PlayerId>>,
        prize: Chips,
    ) {
        let closing = Closing {
            at: self.now,
            season: self.server(server).season,
            void: winners.is_none(),
            winners: winners.unwrap_or_default(),
            prize,
        };
        self.save_open_round(server, round, Some(closing));
    }

    fn save_open_round(&mut self, server: ServerId, round: OpenRound, closing: Option<Closing>) {
        let stored = StoredOpenRound {
            server,
            round,
            closing,
        };
        self.changes
            .open_rounds
            .insert((server, round.number), stored);
    }

    fn throw_openly(
        &mut self,
        round: &OpenRound,
        turn: &mut OpenTurn,
        (action, nonce): (Move, InteractionId),
        automatic: bool,
    ) -> Result<(), Illegal> {
        let dice = turn.now().dice_for(action)?;
        let faces = self
            .chance
            .throw(&round.seed, turn.next_throw(), nonce, dice);
        turn.play(Play {
            action,
            nonce,
            faces,
            automatic,
            verdict: None,
        })
    }
}
