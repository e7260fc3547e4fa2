//! Answers each interaction exactly once. By now the game is committed, so nothing here can change
//! its result. An answer that is a card is left to that card's presenter.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout_at;

use super::delivery::{Acknowledged, deliver, fill_placeholder};
use super::presenting::{Placement, Update};
use super::transport::File;
use super::{Failure, Messages, Presenters, ReturnAddress, wording};
use crate::app::{Outcome, Refusal, Reply};
use crate::view::{Content, Message};

/// Discord allows three seconds, counted from before the interaction reached us.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

/// An answer in words, with its attachment drawn.
type Rendered = Box<(Message, Option<File>)>;

pub struct Sender {
    messages: Arc<Messages>,
    presenters: Arc<Presenters>,
    /// One chart at a time, so that drawing never takes more than a core.
    drawing: Semaphore,
}

impl Sender {
    pub fn new(presenters: Arc<Presenters>) -> Self {
        Self {
            messages: presenters.messages.clone(),
            presenters,
            drawing: Semaphore::new(1),
        }
    }

    /// Acknowledges an interaction with its answer, or defers if that is not ready in time.
    /// The slow paths are boxed, so that every move does not carry their weight.
    pub async fn answer(&self, address: ReturnAddress, outcome: impl Future<Output = Outcome>) {
        if address.wants_suggestions {
            let values = wording::suggestions(&self.messages, &address, outcome.await.answer);
            if let Err(why) = Box::pin(self.messages.suggest(&address, &values)).await {
                self.messages.report(address.place, &why);
            }
            return;
        }
        let defer_at = address.token.arrived() + DEFER_AFTER;
        let ((mut outcome, replaces_tapped, rendered), deferral) = {
            let mut preparing = pin!(async {
                let mut outcome = outcome.await;
                let missed = wording::missed(&self.presenters, &address, &outcome.answer).await;
                let replaces_tapped = missed.is_some();
                outcome.answer = missed.unwrap_or(outcome.answer);
                let rendered = self.render(&address, &outcome).await;
                (outcome, replaces_tapped, rendered)
            });
            match timeout_at(defer_at, &mut preparing).await {
                Ok(prepared) => (prepared, None),
                Err(_) => {
                    let deferral = Box::pin(self.messages.defer(&address)).await;
                    (preparing.await, Some(deferral))
                }
            }
        };
        let (place, token) = (address.place, address.token.clone());
        let is_acknowledged = match (
            std::mem::replace(&mut outcome.answer, Reply::Nothing),
            rendered,
        ) {
            (Reply::Table(news), _) => {
                let placement = match address.tapped_in_public() {
                    Some(_) if replaces_tapped => Placement::TappedCard,
                    Some(_) => Placement::LiveCard,
                    None => Placement::NewMessage,
                };
                let update = Update::new(news, placement);
                self.answer_with_table(address, update, deferral).await
            }
            (reply, Some(rendered)) => {
                let state = deferral.map_or(Acknowledged::NotYet, |_| Acknowledged::ByDeferral);
                Box::pin(self.answer_in_words(address, reply, rendered, state)).await
            }
            (_, None) => false,
        };
        self.presenters
            .show(outcome, is_acknowledged.then_some((place.channel, &token)));
    }

    /// The table is shown whether or not the interaction can be answered with it.
    async fn answer_with_table(
        &self,
        address: ReturnAddress,
        update: Update,
        deferral: Option<Result<(), Failure>>,
    ) -> bool {
        let (table, defer_at) = (
            self.presenters.table(address.place),
            address.token.arrived() + DEFER_AFTER,
        );
        let (address, deferral, late) = match deferral {
            Some(deferral) => (address, deferral, Some(update)),
            None => match table.offer(address, Some(update), defer_at).await {
                None => return true,
                // The presenter is behind, and will show the news without this interaction.
                Some(address) => {
                    let deferral = Box::pin(self.messages.defer(&address)).await;
                    (address, deferral, None)
                }
            },
        };
        let freed = match deferral {
            Ok(()) => Box::pin(fill_placeholder(&self.messages, &address)).await,
            Err(why) => Err(why),
        };
        match &freed {
            Ok(()) => table.lend(address.token.clone()),
            Err(why) => self.messages.report(address.place, why),
        }
        if let Some(update) = late {
            table.give(|work| {
                update.add_to(&mut work.update);
                work.deferred_tap = address.tapped_in_public();
            });
        }
        freed.is_ok()
    }

    async fn answer_in_words(
        &self,
        mut address: ReturnAddress,
        reply: Reply,
        rendered: Rendered,
        state: Acknowledged,
    ) -> bool {
        // A tournament's card is a better answer than words, if one fits.
        if let (Reply::Tournament(tournament, _), Acknowledged::NotYet) = (&reply, state) {
            let defer_at = address.token.arrived() + DEFER_AFTER;
            match self
                .presenters
                .tournament(tournament)
                .offer(address, None, defer_at)
                .await
            {
                Some(declined) => address = declined,
                None => return true,
            }
        }
        let (message, file) = *rendered;
        let sent = deliver(&self.messages, &address, message, file, state).await;
        let cup_owner = reply
            .own_cup()
            .and_then(|table| table.seat(table.own_player()?)?.occupant.person());
        match (cup_owner, &sent) {
            (Some(owner), Ok(posted)) => {
                self.presenters
                    .note_cup(&address, owner.user, posted.clone())
            }
            (Some(_), Err(why)) => {
                self.messages.app.seen.lost(address.place.channel);
                if why.is_transient() {
                    self.presenters.stall_table(address.place);
                }
            }
            (None, _) => {}
        }
        match (reply, &sent) {
            (Reply::Refused(Refusal::OldButton(..) | Refusal::ClosedTable), _) => {
                self.presenters.retire_tapped(&address)
            }
            (Reply::Unseen(user, _), Ok(_)) => self
                .messages
                .app
                .seen
                .shown_privately(address.place.channel, user),
            (Reply::StageTurn(own), Err(why)) if why.is_transient() => {
                self.presenters.stall(own.tournament)
            }
            _ => {}
        }
        sent.is_ok()
    }

    async fn render(&self, address: &ReturnAddress, outcome: &Outcome) -> Option<Rendered> {
        let message = wording::in_words(&self.messages, address, outcome)?;
        Some(Box::new(match self.attachment(&message).await {
            Some(file) => (message, Some(file)),
            None => (message.without_attachment(), None),
        }))
    }

    async fn attachment(&self, message: &Message) -> Option<File> {
        let attachment = message.attachment.as_ref()?;
        let _drawing = match attachment.content {
            Content::Chart(..) => self.drawing.acquire().await.ok(),
            Content::Json(_) => None,
        };
        File::of(attachment).await
    }
}
