//! The driver's calls to Discord, and which ways of speaking each one leaves open.

use std::sync::Arc;
use std::time::Duration;

use super::backlog::{Backlog, Offer};
use super::plan::{Chore, Way, Ways};
use crate::app::Notice;
use crate::base::ids::Place;
use crate::base::tasks::Tasks;
use crate::discord::outbound::rest::PATIENCE;
use crate::discord::outbound::{Destination, Failure, Messages, Outgoing, Posted, Token, code};
use crate::view::Message;

/// One call is retried for at most this long. The driver does longer waits, because it can drop the
/// step when the table changes.
const CALL_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Speaker {
    pub place: Place,
    pub messages: Arc<Messages>,
    pub backlog: Arc<Backlog>,
    pub tasks: Tasks,
}

/// What changes during one run through a plan.
#[derive(Default)]
pub struct Run {
    pub offer: Option<Offer>,
    is_channel_closed: bool,
    is_token_closed: bool,
    /// The latest transient failure, which makes a plan that gets stuck worth trying again.
    pub trouble: Option<Failure>,
}

impl Run {
    pub fn new(offer: Option<Offer>) -> Self {
        Self {
            offer,
            ..Self::default()
        }
    }
}

impl Speaker {
    pub fn ways(&self, run: &Run) -> Ways {
        let (newest, address) = (
            self.backlog.token.lock(),
            run.offer.as_ref().map(|offer| &offer.address),
        );
        let is_outside = self.messages.is_outside(self.place);
        let usable = newest.as_ref().filter(|token| token.is_usable());
        let follow_ups_left = is_outside.then(|| usable.map_or(0, Token::follow_ups_left));
        let can_follow_up = !run.is_token_closed && follow_ups_left != Some(0);
        let latest = address.map(|address| &address.token).or(newest.as_ref());
        Ways {
            can_answer: address.is_some(),
            tapped: address.and_then(|address| address.tapped_in_public()),
            follow_up: usable.filter(|_| can_follow_up).map(Token::first_answer),
            follow_ups_left,
            can_post: !is_outside && !run.is_channel_closed,
            // No permission can be granted to a bot that is not there.
            missing: latest
                .filter(|_| !is_outside)
                .map_or_else(Vec::new, |token| token.missing().into()),
            is_crowded: self.messages.rest.is_crowded(),
        }
    }

    /// A way that fails is closed for the rest of the run.
    pub async fn send(
        &self,
        run: &mut Run,
        way: Way,
        message: &Message,
        nonce: u64,
    ) -> Result<Posted, Failure> {
        if way == Way::Answer {
            let offer = run
                .offer
                .take()
                .expect("a planner uses only the ways that are open");
            return self
                .call(Destination::Answer(&offer.address), message)
                .await;
        }
        run.offer.take().into_iter().for_each(Offer::decline);
        let token = self
            .backlog
            .token
            .lock()
            .clone()
            .filter(|_| way == Way::FollowUp);
        let to = match &token {
            Some(token) => Destination::FollowUp(self.place, token),
            None => Destination::Channel(self.place, nonce),
        };
        let sent = self.call(to, message).await;
        sent.inspect_err(|why| {
            // A message that may have landed must not be sent by another way as well.
            run.is_token_closed |= way == Way::FollowUp || why.in_doubt;
            run.is_channel_closed |= way == Way::Channel || why.is_transient();
            if why.is_transient() {
                run.trouble = Some(why.clone());
            }
        })
    }

    pub async fn edit(
        &self,
        run: &mut Run,
        card: &Posted,
        message: &Message,
        answers_tap: bool,
    ) -> Result<Posted, Failure> {
        let edited = match run.offer.take() {
            Some(offer) if answers_tap => {
                // The card can have become V2 while the tap was on its way.
                let form = offer
                    .address
                    .tapped
                    .map_or(card.form, |tapped| tapped.form.max(card.form));
                let edited = self
                    .call(Destination::Tapped(&offer.address, form), message)
                    .await;
                // A refused body leaves the interaction free to be answered with a new message.
                run.offer = edited
                    .as_ref()
                    .is_err_and(Failure::is_about_the_body)
                    .then_some(offer);
                edited
            }
            offer => {
                offer.into_iter().for_each(Offer::decline);
                self.call(Destination::Edit(card), message).await
            }
        };
        edited.inspect_err(|why| {
            if why.is_transient() {
                run.trouble = Some(why.clone());
            }
        })
    }

    pub fn tidy(&self, chore: Chore) {
        let (messages, channel) = (self.messages.clone(), self.place.channel);
        self.tasks.spawn("tidying an old card", async move {
            let tidied = match chore {
                Chore::Shrink(card, kept) => {
                    let message = Message::public(kept);
                    messages
                        .send(Destination::Edit(&card), Outgoing::new(&message, PATIENCE))
                        .await
                        .map(drop)
                }
                Chore::Delete(card) => messages.delete(&card).await,
                Chore::Retire { card, is_bare } => messages.retire(&card, is_bare).await,
            };
            if let Some(why) = tidied
                .err()
                .filter(|why| why.code != code::OUT_OF_REACH && !why.is_paused())
            {
                tracing::info!("an old card in channel {channel} was left as it is: {why}");
            }
        });
    }

    async fn call(&self, to: Destination<'_>, message: &Message) -> Result<Posted, Failure> {
        let outgoing = Outgoing {
            needs_an_audience: true,
            ..Outgoing::new(message, CALL_PATIENCE)
        };
        let sent = self.messages.send(to, outgoing).await;
        match (&sent, to) {
            (Ok(_), Destination::Answer(address) | Destination::Tapped(address, _)) => {
                *self.backlog.token.lock() = Some(address.token.clone());
            }
            (Ok(_), _) => {}
            (Err(why), _) => {
                self.messages.report(self.place, why);
                if why.code == code::UNKNOWN_CHANNEL {
                    // The channel was deleted while the bot was offline.
                    let gone = Notice::ChannelGone(self.place.server, self.place.channel);
                    self.messages.app.notify_later(gone);
                }
            }
        }
        sent
    }
}
