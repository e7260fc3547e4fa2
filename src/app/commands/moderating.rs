//! Keeping order: locks and kicks.

use std::sync::Arc;

use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, Measure, News, Refusal, Request, Target};
use crate::base::ids::PlayerId;
use crate::game::{Player, Stamp, Table};
use crate::ledger::{Chips, Pot};
use crate::store::Error;

impl Transaction<'_> {
    /// The table, for its host or a moderator.
    fn table_to_run(&self, request: &Request, stamp: Option<Stamp>) -> Result<Table, Refusal> {
        let table: Arc<Table> = self.table_for(request, stamp)?;
        if request.caller.may_run(&table) {
            Ok(Table::clone(&table))
        } else {
            Err(Refusal::OnlyHostRuns(table))
        }
    }

    fn announce(&mut self, request: &Request, table: &Table, measure: Measure) {
        let by = request.caller.who.name.clone();
        self.events.push(Event::Moderated {
            by,
            measure,
            mid_round: table.round().is_some(),
        });
    }

    pub fn set_lock(
        &mut self,
        request: &Request,
        locks: bool,
        stamp: Option<Stamp>,
    ) -> Result<News, Fault> {
        let mut table = self.table_to_run(request, stamp)?;
        if table.door.is_locked == locks {
            return Err(Refusal::LockUnchanged(locks).into());
        }
        if locks && table.people().count() < 2 {
            return Err(Refusal::LockNeedsTwo.into());
        }
        table.door.is_locked = locks;
        self.announce(
            request,
            &table,
            if locks {
                Measure::Locked
            } else {
                Measure::Unlocked
            },
        );
        Ok(self.save(table))
    }

    pub async fn kick(
        &mut self,
        request: &Request,
        target: Target,
        stamp: Option<Stamp>,
    ) -> Result<News, Fault> {
        let mut table = self.table_to_run(request, stamp)?;
        let seat = match target {
            Target::User(user) => table.seat_of(user),
            Target::Player(id) => table.seat(Player::Person(id)),
        };
        let person = seat
            .filter(|seat| !seat.ejected)
            .and_then(|seat| seat.occupant.person());
        let person = person.cloned().ok_or(Refusal::NobodyToKick)?;
        if person.user == request.caller.who.user {
            return Err(Refusal::KickSelf.into());
        }
        table
            .door
            .kicked
            .push(self.hash_key.pseudonym(table.place.server, person.user));
        let after_round = table.is_playing(Player::Person(person.id));
        self.announce(
            request,
            &table,
            Measure::Kicked {
                who: person.name,
                after_round,
            },
        );
        self.eject(&mut table, person.id).await?;
        self.carry_on(table).await
    }

    /// Frees someone's seat and returns their share of the pot: now, or when their round ends.
    pub async fn eject(&mut self, table: &mut Table, id: PlayerId) -> Result<(), Error> {
        self.minding_the_host(table, |table| table.eject(Player::Person(id)));
        if table.is_playing(Player::Person(id)) {
            return Ok(());
        }
        self.return_share(table, id).await
    }

    pub async fn return_share(&mut self, table: &mut Table, id: PlayerId) -> Result<(), Error> {
        let chips = table.pot.share(id);
        if chips > Chips::ZERO {
            table.pot = table
                .pot
                .shares()
                .filter(|&(owner, _)| owner != id)
                .collect();
            self.refund(table.id, &Pot::from_iter([(id, chips)]))
                .await?;
            let name = self
                .account(id)?
                .person
                .as_ref()
                .map(|person| person.name.clone());
            self.events
                .extend(name.map(|name| Event::ShareReturned(name, chips)));
        }
        Ok(())
    }
}
