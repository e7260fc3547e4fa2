//! What a round costs to enter and what it pays.

use super::{Mode, Outcome, Player, Round, Rules, Score, Stakes, Ties};
use crate::base::ids::PlayerId;
use crate::ledger::{Chips, Pot};

impl Rules {
    /// The most that a seat can lose on one round. It is held from the deal.
    pub fn stake(&self) -> Chips {
        match self.stakes {
            Stakes::Pot => self.amount + self.bet(),
            Stakes::Points => self.amount * (u32::from(Score::MIDNIGHT.0) * u32::from(self.rounds)),
            Stakes::Drinks | Stakes::None => Chips::ZERO,
        }
    }

    /// What a player can add to their ante, once in a round: the price of a roll, or of a raise or a call.
    pub fn bet(&self) -> Chips {
        match self.mode {
            Mode::Classic | Mode::Race => Chips::ZERO,
            Mode::Buy => Chips((self.amount.0 + 1) / 2),
            Mode::Cups => self.amount * 2,
        }
    }

    /// Whether a pot that was carried under these rules can be played for under `other`.
    pub fn has_the_stakes_of(&self, other: &Self) -> bool {
        let same_amount = !self.stakes.uses_chips() || self.amount == other.amount;
        self.stakes == other.stakes
            && same_amount
            && self.stake() == other.stake()
            && self.ties == other.ties
    }

    /// What `player` must pay to be dealt in, catching up with any carried pot.
    pub fn price(&self, carried: &Pot, player: PlayerId) -> Chips {
        if self.stakes.uses_chips() {
            carried.to_match(player) + self.stake()
        } else {
            Chips::ZERO
        }
    }
}

impl Round {
    /// What `player` has put in, going by the log.
    pub fn staked(&self, player: Player) -> Chips {
        match self.rules().stakes {
            _ if !self.log().seats.contains(&player) => Chips::ZERO,
            Stakes::Pot => self.put_in(player),
            _ => self.rules().stake(),
        }
    }

    /// A player's ante and any bet, whether the chips are real or pretend.
    pub fn put_in(&self, player: Player) -> Chips {
        let mut own = self.log().plays.iter().filter(|play| play.player == player);
        let has_bet = own.any(|play| play.act.action.spends_chips());
        self.rules().amount + self.rules().bet() * u32::from(has_bet)
    }

    /// All that the players have put in, whether the chips are real or pretend. A bet under the cup counts
    /// only once it is public.
    pub fn pot(&self) -> Chips {
        let plays = self.log().plays.iter();
        let bets = match self.cups() {
            Some(cups) => cups.raisers().count(),
            None => plays.filter(|play| play.act.action.spends_chips()).count(),
        };
        let (rules, seats) = (self.rules(), self.log().seats.len());
        rules.amount * seats as u32 + rules.bet() * bets as u32
    }

    /// What a finished betting game has won or cost `player`, whether the chips are real or pretend.
    pub fn net(&self, player: Player) -> Chips {
        let has_won = self.can_win() == [player];
        self.pot() * u32::from(has_won) - self.put_in(player)
    }

    /// What was held from each person at the deal, and has not been put in. It goes back to them.
    pub fn unspent(&self) -> Pot {
        let people = self.log().seats.iter().filter_map(|seat| seat.person());
        people
            .map(|id| (id, self.rules().stake() - self.staked(Player::Person(id))))
            .collect()
    }

    /// Whether the log accounts for `stakes`. A carried pot adds the same to every seat's share, and may
    /// hold smaller shares from people who have left.
    pub fn accounts_for(&self, stakes: &Pot) -> bool {
        let beyond_the_log = |id: PlayerId| stakes.share(id) - self.staked(Player::Person(id));
        let carried = match self.rules().ties {
            Ties::Carry => stakes
                .shares()
                .map(|(id, _)| beyond_the_log(id))
                .fold(Chips::ZERO, Chips::max),
            Ties::RollOff => Chips::ZERO,
        };
        let seats = &self.log().seats;
        let has_paid = |seat: &Player| match *seat {
            Player::Person(id) => beyond_the_log(id) == carried,
            Player::Computer(_) => self.rules().stakes == Stakes::None,
        };
        let is_explained = |(id, chips): (PlayerId, Chips)| {
            seats.contains(&Player::Person(id)) || (Chips(1)..=carried).contains(&chips)
        };
        seats.iter().all(has_paid) && stakes.shares().all(is_explained)
    }

    /// How `stakes` are shared out: all back if the round is cut short, nothing if the pot carries.
    pub fn payouts(&self, stakes: &Pot) -> Pot {
        let winner = match self.outcome() {
            None => return stakes.clone(),
            Some(Outcome {
                winner: Some(Player::Person(winner)),
                ..
            }) => winner,
            Some(_) => return Pot::default(),
        };
        let mut payouts = Pot::default();
        if self.rules().stakes == Stakes::Points {
            for (loser, gap) in self
                .gaps()
                .iter()
                .filter_map(|(loser, gap)| Some((loser.person()?, *gap)))
            {
                payouts.add(
                    loser,
                    (stakes.share(loser) - self.rules().amount * gap).max(Chips::ZERO),
                );
            }
        }
        payouts.add(winner, stakes.total() - payouts.total());
        payouts
    }
}
