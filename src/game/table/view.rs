//! What one viewer may see of a table. Screens, hints and computers take only this, so that no
//! oversight in them can give a secret away.

use super::Table;
use crate::base::ids::{InteractionId, UserId};
use crate::game::{Commitment, Cup, Decision, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Everyone who can read the channel.
    Channel,
    Person(UserId),
}

/// What a view holds in place of the table's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sealed {
    commitment: Commitment,
    /// Who the viewer is at the table, if they have a seat.
    viewer: Option<Player>,
}

pub type TableView = Table<Sealed>;

impl Table {
    pub fn view(&self, viewer: Viewer) -> TableView {
        let viewer = match viewer {
            Viewer::Channel => None,
            Viewer::Person(user) => self.seat_of(user).map(|seat| seat.player()),
        };
        Table {
            round: self.round.as_ref().map(|round| round.seen_by(viewer)),
            seed: Sealed {
                commitment: self.seed.commitment(),
                viewer,
            },
            id: self.id,
            place: self.place,
            kind: self.kind.clone(),
            rules: self.rules,
            pot: self.pot.clone(),
            door: self.door.clone(),
            // Under the cups, this would tell when someone last threw.
            nonce: match self.cup_step() {
                Some(_) => InteractionId(0),
                None => self.nonce,
            },
            seats: self.seats.clone(),
            opener: self.opener,
            places: self.places.clone(),
            asked: self.asked.clone(),
            step: self.step,
            since: self.since,
        }
    }
}

impl TableView {
    /// Of the round in progress, or else of the next.
    pub fn commitment(&self) -> Commitment {
        self.seed.commitment
    }

    pub fn own_player(&self) -> Option<Player> {
        self.seed.viewer
    }

    /// The viewer's cup, while they are playing under one.
    pub fn own_cup(&self) -> Option<&Cup> {
        let seat = self.seat(self.own_player()?).filter(|seat| !seat.absent)?;
        self.round()?.cups()?.of(seat.player())
    }

    /// The move that the round is waiting for from the viewer.
    pub fn own_decision(&self) -> Option<Decision> {
        self.awaiting(self.own_player()?)
    }
}
