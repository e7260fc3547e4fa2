//! A round at a table, from the deal to its end.

use super::{Seat, Table};
use crate::base::ids::RoundNumber;
use crate::base::time::Moment;
use crate::game::round::BadRound;
use crate::game::{
    CupStep, EndedRound, Illegal, Occupant, Play, Player, Round, RoundEvent, Rules, Seed, Starter,
};
use crate::ledger::{Chips, Pot};

impl<S> Table<S> {
    /// `None` unless a round is under the cups.
    pub fn cup_step(&self) -> Option<CupStep> {
        Some(self.round()?.cups()?.step())
    }

    /// Whether a roll by `player` may begin a round. It must be the opener's, if a person opens at all.
    pub fn may_open(&self, player: Player) -> bool {
        self.opener == player || self.opener.person().is_none() || self.rules.mode.has_secrets()
    }

    /// The chips that are being played for. Those that are only held are no part of it.
    pub fn pot_in_play(&self) -> Chips {
        match &self.round {
            Some(round) if round.rules().mode.has_betting() => round.pot(),
            _ => self.pot.total(),
        }
    }
}

impl Table {
    /// Begins a round under `rules`. Someone alone gets a computer opponent for it.
    pub fn deal(
        &mut self,
        number: RoundNumber,
        rules: Rules,
        now: Moment,
    ) -> Result<Vec<RoundEvent>, BadRound> {
        let guest = (self.seats.len() == 1).then(|| Seat {
            leaving: true,
            ..Seat::new(Occupant::Computer(1))
        });
        let mut order: Vec<Player> = self.seats.iter().chain(&guest).map(Seat::player).collect();
        order.rotate_left(self.position(self.opener));
        self.round = Some(Round::new(number, rules, order)?);
        self.seats.extend(guest);
        self.places = None;
        self.asked.clear();
        self.moved(now);
        let prices: Pot = self
            .people()
            .map(|person| (person.id, rules.price(&self.pot, person.id)))
            .collect();
        self.pot = self.pot.shares().chain(prices.shares()).collect();
        let staked = prices
            .shares()
            .map(|(id, chips)| RoundEvent::Staked(id, chips));
        Ok(staked.chain([RoundEvent::TurnBegan]).collect())
    }

    pub fn apply(&mut self, play: Play, now: Moment) -> Result<Vec<RoundEvent>, Illegal> {
        let step = self.cup_step();
        let events = self.round.as_mut().ok_or(Illegal::Over)?.apply(play)?;
        // One step under the cups is one move of the table. It has one timer, and everyone's buttons last through it.
        if step.is_none() || step != self.cup_step() {
            self.moved(now);
        }
        Ok(events)
    }

    /// Takes a player out of the round, if the round allows that.
    pub fn withdraw(&mut self, player: Player, now: Moment) -> Vec<RoundEvent> {
        let Some(round) = &mut self.round else {
            return Vec::new();
        };
        let (was_awaited, passes) = (round.awaiting(player).is_some(), round.passes().count());
        if !round.withdraw(player) {
            return Vec::new();
        }
        let events = was_awaited.then(|| round.what_began(passes));
        self.moved(now);
        events.unwrap_or_default()
    }

    /// Ends the round, void if unfinished, and readies the table for the next under `next_seed`.
    /// The caller settles the pot.
    pub fn end_round(&mut self, next_seed: Seed, now: Moment) -> Option<EndedRound> {
        let round = self.round.take()?;
        // A pot that has been carried stays out of a round that is not played for chips.
        let (unspent, is_staked) = (round.unspent(), round.rules().stakes.uses_chips());
        let held = self.pot.shares().filter(|_| is_staked);
        let stakes = held
            .map(|(id, chips)| (id, chips - unspent.share(id)))
            .collect();
        let ended = EndedRound::new(round, std::mem::replace(&mut self.seed, next_seed), &stakes);
        let due = match ended.winner {
            Some(winner) if self.rules.starter == Starter::Winner => winner,
            _ => self.seats[(self.position(self.opener) + 1) % self.seats.len()].player(),
        };
        if self.places.is_some() || self.seats.iter().any(|seat| !seat.is_staying()) {
            self.keep_places(due).opener = due;
        }
        self.opener = self.staying_from(due, 0);
        self.seats.retain(|seat| seat.is_staying());
        self.seats.iter_mut().for_each(|seat| seat.absent = false);
        self.moved(now);
        Some(ended)
    }
}
