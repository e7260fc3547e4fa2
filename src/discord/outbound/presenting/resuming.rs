//! Showing what an earlier run of the bot committed, but was stopped before it could show.

use std::sync::Arc;

use super::Presenters;
use crate::app::{Event, Reply, SeenMoves, queries, timing};
use crate::base::ids::{Place, TableId};
use crate::discord::outbound::rest::PATIENCE;
use crate::discord::outbound::{Destination, Outgoing};
use crate::view;

impl Presenters {
    /// Until such a table has been shown, its clock waits and no typed move can touch its cargo.
    pub fn resume_tables(self: &Arc<Self>) {
        let (app, presenters) = (&self.messages.app, self.clone());
        let unshown = app.unshown_tables();
        for table in unshown
            .iter()
            .filter_map(|(place, _)| app.view_of(place.channel))
        {
            timing::hold_clock(app, &table);
            for person in table.people_choosing() {
                app.seen.inherit_unseen(table.place.channel, person.user, 0);
            }
        }
        // Nothing records whether a private answer landed.
        for (channel, user) in app.choosing_in_private() {
            app.seen
                .inherit_unseen(channel, user, SeenMoves::ONLY_IN_PRIVATE);
        }
        self.tasks
            .spawn("showing what a restart left unshown", async move {
                for (place, table) in unshown {
                    presenters.catch_up(place, table).await;
                }
            });
    }

    /// Where the bot is not a member it cannot post, so the next tap catches up instead.
    async fn catch_up(&self, place: Place, table: TableId) {
        let (messages, app) = (&self.messages, &self.messages.app);
        if messages.is_outside(place) {
            return;
        }
        match queries::missed_news(app, place, Some(table)).await {
            // A final is shown again with its tournament.
            Some(Reply::Table(mut news)) if news.table.kind.tournament().is_none() => {
                news.events
                    .extend(news.table.round().map(|_| Event::TurnBegan));
                self.table(place).announce(news);
            }
            Some(missed @ Reply::Missed(_)) => {
                app.note_live_card(place.channel, None);
                let Some(message) = view::render(messages.public_voice(place, None), &missed)
                else {
                    return;
                };
                let (to, outgoing) = (
                    Destination::Channel(place, table.0),
                    Outgoing::new(&message, PATIENCE),
                );
                if let Err(why) = messages.send(to, outgoing).await {
                    messages.report(place, &why);
                }
            }
            _ => {}
        }
    }
}
