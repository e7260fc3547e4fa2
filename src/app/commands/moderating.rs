//! Keeping order: locks, kicks and bans.

use super::admin::require_manager;
use std::sync::Arc;

use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, Measure, News, Refusal, Request, Target};
use crate::app::protocol::{Reply, Someone};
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

    pub async fn set_ban(
        &mut self,
        request: &Request,
        who: &Someone,
        bans: bool,
    ) -> Result<Reply, Fault> {
        require_manager(request)?;
        let server = request.place.server;
        if self.change_marks(server, who.user, |marks| {
            std::mem::replace(&mut marks.is_banned, bans)
        }) == bans
        {
            return Err(Refusal::BanUnchanged(who.name.clone(), bans).into());
        }
        // Stored even if nobody has played here, so that the ban is purged with it.
        self.server_mut(server);
        let mut tables = Vec::new();
        if let Some(id) = self.find(server, who.user).await? {
            self.account(id)?.is_banned = bans;
            self.changes.bans.insert(id);
            for table in self.tables_in(server) {
                tables.extend(self.apply_ban(request, &table, (id, who), bans).await?);
            }
        }
        Ok(Reply::Ban {
            by: request.caller.who.name.clone(),
            who: who.name.clone(),
            bans,
            tables,
        })
    }

    /// `None` if it makes no difference at that table.
    async fn apply_ban(
        &mut self,
        request: &Request,
        current: &Table,
        (id, who): (PlayerId, &Someone),
        bans: bool,
    ) -> Result<Option<News>, Fault> {
        let (mut table, player) = (current.clone(), Player::Person(id));
        if !bans {
            if !table
                .door
                .kicked
                .contains(&self.hash_key.pseudonym(table.place.server, who.user))
            {
                table.reprieve(player);
            }
            return Ok((table != *current).then(|| self.save(table)));
        }
        if table.seat(player).is_none() && table.pot.share(id) == Chips::ZERO {
            return Ok(None);
        }
        let after_round = table.is_playing(player);
        self.announce(
            request,
            &table,
            Measure::Banned {
                who: who.name.clone(),
                after_round,
            },
        );
        self.eject(&mut table, id).await?;
        self.carry_on(table).await.map(Some)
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
