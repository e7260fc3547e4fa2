//! People coming to a table and going from it.

use super::{Seat, Table};
use crate::base::ids::PlayerId;
use crate::game::Duellist;
use crate::game::name::Name;
use crate::game::places::Places;
use crate::game::player::{Occupant, Person, Player};
use crate::game::round::MAX_SEATS;
use crate::game::rules::Rules;
use crate::ledger::Chips;

impl<S> Table<S> {
    /// Seats someone for the next round, or keeps the seat they were giving up. False if full.
    pub fn join(&mut self, person: Person) -> bool {
        self.asked.retain(|&id| id != person.id);
        let has_room = self.seats.len() < MAX_SEATS;
        match self.seat_mut(Player::Person(person.id)) {
            Some(seat) => seat.leaving = false,
            None if has_room => self.sit(Seat::new(Occupant::Person(person))),
            None => return false,
        }
        true
    }

    /// Empties a seat. In a round it stays until the end, played by the bot, so no loss is dodged.
    pub fn leave(&mut self, player: Player) {
        let playing = self.is_playing(player);
        let Some(seat) = self.seat_mut(player) else {
            return;
        };
        seat.leaving = true;
        seat.absent = true;
        if !playing {
            self.keep_places(self.opener);
            if self.opener == player {
                self.opener = self.staying_from(player, 1);
            }
            self.seats.retain(|seat| seat.player() != player);
        }
    }

    /// Like [`Table::leave`], but someone whose chips ride on the round also stays until it ends.
    pub fn eject(&mut self, player: Player) {
        if !self.has_a_part_in_the_round(player) {
            return self.leave(player);
        }
        if let Some(seat) = self.seat_mut(player) {
            (seat.ejected, seat.absent) = (true, true);
        }
    }

    /// Whether they have turns in it, or a seat and chips in the pot that it is played for.
    pub fn has_a_part_in_the_round(&self, player: Player) -> bool {
        let is_staked = self
            .round
            .as_ref()
            .is_some_and(|round| round.rules().stakes.uses_chips());
        let has_share = player
            .person()
            .is_some_and(|id| self.pot.share(id) > Chips::ZERO);
        self.is_playing(player) || (is_staked && has_share && self.seat(player).is_some())
    }

    /// Gives an ejected player their seat back for the next round, if this one has not ended yet.
    pub fn reprieve(&mut self, player: Player) {
        if let Some(seat) = self.seat_mut(player) {
            seat.ejected = false;
        }
    }

    /// Whether a lock keeps them out. It must never part someone from their seat or their stake.
    pub fn is_newcomer(&self, id: PlayerId) -> bool {
        let player = Player::Person(id);
        let has_place = self
            .places
            .as_ref()
            .is_some_and(|places| places.has(player));
        self.seat(player).is_none() && !has_place && self.pot.share(id) == Chips::ZERO
    }

    /// Between the rounds of a duel, whoever has to sit down before the next can be dealt.
    pub fn missing_duellist(&self) -> Option<&Duellist> {
        let mut pair = self
            .kind
            .duellists()
            .iter()
            .filter(|_| self.round.is_none());
        pair.find(|duellist| self.seat_of(duellist.user).is_none())
    }

    /// Between rounds, changes the rules and seats or unseats computers to suit. False, with
    /// nothing changed, if there is no room for them.
    pub fn change_rules(&mut self, rules: Rules) -> bool {
        if self.people().count() + usize::from(rules.bots) > MAX_SEATS {
            return false;
        }
        for number in rules.bots + 1..=self.rules.bots {
            self.leave(Player::Computer(number));
        }
        for number in self.rules.bots + 1..=rules.bots {
            self.seats.push(Seat::new(Occupant::Computer(number)));
        }
        self.rules = rules;
        true
    }

    pub fn rename(&mut self, player: Player, name: &Name) {
        if let Some(Seat {
            occupant: Occupant::Person(person),
            ..
        }) = self.seat_mut(player)
        {
            person.name = name.clone();
        }
    }

    /// `opener` is who is due to open, unless that has been noted already.
    pub(super) fn keep_places(&mut self, opener: Player) -> &mut Places {
        let seated: Vec<Player> = self.seats.iter().map(Seat::player).collect();
        let places = self.places.get_or_insert_with(|| Places::new(opener));
        places.keep_for(&seated);
        places
    }

    /// In their old place if they have one, with any turn at opening that went with it.
    fn sit(&mut self, seat: Seat) {
        self.seats.push(seat);
        if self.places.is_none() {
            return;
        }
        let places = self.keep_places(self.opener).clone();
        self.seats.sort_by_key(|seat| places.rank(seat.player()));
        if self.round.is_none() {
            let first = places
                .by_claim_to_open()
                .find(|&player| self.seat(player).is_some());
            self.opener = first.unwrap_or(self.opener);
        }
    }

    pub(super) fn seat_mut(&mut self, player: Player) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.player() == player)
    }
}
