//! What each player has agreed to risk, and asking again when a round would risk more.

use super::Table;
use crate::base::ids::{PlayerId, TableId};
use crate::base::time::Moment;
use crate::game::player::{Person, Player};
use crate::ledger::Chips;

impl<S> Table<S> {
    /// Notes that a seated player is willing to risk `stake` on a round.
    pub fn agree(&mut self, id: PlayerId, stake: Chips) {
        if let Some(seat) = self.seat_mut(Player::Person(id)) {
            seat.agreed = seat.agreed.max(Some(stake));
        }
    }

    pub fn has_agreed(&self, id: PlayerId, stake: Chips) -> bool {
        let agreed = self.seat(Player::Person(id)).and_then(|seat| seat.agreed);
        stake <= agreed.unwrap_or(Chips::ZERO)
    }

    /// Those who are staying, and have not agreed to risk `stake`.
    pub fn unwilling(&self, stake: Chips) -> impl Iterator<Item = &Person> {
        self.people()
            .filter(move |person| !self.has_agreed(person.id, stake))
    }

    /// Between rounds, unseats and returns those who never agreed to risk `stake`. They keep their places.
    pub fn ask_again(&mut self, stake: Chips, now: Moment) -> Vec<Person> {
        let unwilling: Vec<Person> = self.unwilling(stake).cloned().collect();
        for person in &unwilling {
            self.leave(Player::Person(person.id));
            self.asked.push(person.id);
        }
        self.moved(now);
        unwilling
    }

    /// Makes every button on show stale. The pot must be empty, since the ledger knows it by the id.
    pub fn take_new_id(&mut self) {
        self.id = TableId(self.nonce.0);
    }

    /// Those who were asked to agree to higher stakes, and have not sat down again.
    pub fn yet_to_agree(&self) -> impl Iterator<Item = PlayerId> {
        self.asked.iter().copied()
    }

    /// When a deal stops waiting for them, if it still does. They get the time of one move.
    pub fn waits_until(&self, now: Moment) -> Option<Moment> {
        let end = self.since + self.rules.move_time();
        (self.since..end).contains(&now).then_some(end)
    }
}
