//! Changes that no player asked for: channels and servers coming and going, and damaged tables.

use super::work::Transaction;
use super::{Closed, Someone};
use crate::base::ids::{ChannelId, ServerId, TableId};
use crate::game::Table;
use crate::store::Error;

#[derive(Clone, Debug)]
pub enum Notice {
    /// A channel was deleted, and its threads with it.
    ChannelGone(ChannelId),
    /// The bot was removed from a server.
    Removed(ServerId),
    /// A server is not among those the bot is in, so it was removed while offline.
    Missing(ServerId),
    /// A server cannot be reached for now. Its timers wait until it is present again.
    Outage(ServerId),
    Present(ServerId),
    Renamed(ServerId, Someone),
    /// This table's snapshot cannot be used.
    Damaged(TableId, ChannelId),
}

impl Transaction<'_> {
    pub async fn take_notice(&mut self, notice: &Notice) -> Result<(), Error> {
        match *notice {
            Notice::ChannelGone(gone) => {
                self.close_all(|table| {
                    table.place.channel == gone || table.place.parent == Some(gone)
                })
                .await?
            }
            Notice::Removed(server) => {
                self.close_all(|table| table.place.server == server).await?;
                self.set_removed(server, true);
            }
            Notice::Missing(server) => self.set_removed(server, true),
            Notice::Outage(server) => self.live.lock().pause(server, self.now),
            Notice::Present(server) => self.mark_present(server),
            Notice::Renamed(server, ref who) => {
                if self.find(server, who.user).await?.is_some() {
                    self.enrol(server, who).await?;
                }
            }
            Notice::Damaged(table, channel) => {
                let pot = self.writer.pot_in_ledger(table).await?;
                self.refund(table, &pot).await?;
                self.changes.tables.insert(channel, None);
            }
        }
        Ok(())
    }

    pub fn mark_present(&mut self, server: ServerId) {
        self.live.resume(server, self.now);
        self.set_removed(server, false);
    }

    /// Starts or stops the countdown to a server's purge.
    fn set_removed(&mut self, id: ServerId, removed: bool) {
        if self
            .known_server(id)
            .is_some_and(|server| server.removed_at.is_some() != removed)
        {
            self.server_mut(id).removed_at = removed.then_some(self.now);
        }
    }

    async fn close_all(&mut self, doomed: impl Fn(&Table) -> bool) -> Result<(), Error> {
        for current in self.tables_where(doomed) {
            let mut table = Table::clone(&current);
            self.close(&mut table, Closed::Gone).await?;
            self.news(table);
        }
        Ok(())
    }
}
