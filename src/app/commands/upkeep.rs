//! Changes that no player asked for: channels and servers coming and going, and damaged tables.

use crate::app::engine::Transaction;
use crate::app::protocol::{Closed, Notice};
use crate::base::ids::ServerId;
use crate::game::Table;
use crate::store::Error;

impl Transaction<'_> {
    pub async fn take_notice(&mut self, notice: &Notice) -> Result<(), Error> {
        match *notice {
            Notice::ChannelGone(server, gone) => {
                self.close_all(server, |table| {
                    table.place.channel == gone || table.place.parent == Some(gone)
                })
                .await?
            }
            Notice::Removed(server) => {
                self.close_all(server, |_| true).await?;
                self.set_removed(server, true);
            }
            Notice::Missing(server) => self.set_removed(server, true),
            Notice::Outage(server) => self.live.lock().timers.hold_server(server),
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
        self.live.lock().end_outage(server);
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

    async fn close_all(
        &mut self,
        server: ServerId,
        doomed: impl Fn(&Table) -> bool,
    ) -> Result<(), Error> {
        for current in self.tables_in(server) {
            if doomed(&current) {
                self.close(Table::clone(&current), Closed::Gone).await?;
            }
        }
        Ok(())
    }
}
