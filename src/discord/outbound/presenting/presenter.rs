//! One channel's presenter: it knows the live card, and replaces it as the table moves on.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout, timeout_at};

use super::backlog::{Backlog, Update, Work};
use super::live::Live;
use super::tidying::Tidier;
use super::workload::Workload;
use crate::app::{App, Event, LONGEST_HOLD, News, Notice};
use crate::base::ids::Place;
use crate::discord::outbound::failure::code;
use crate::discord::outbound::messages::Outgoing;
use crate::discord::outbound::{Failure, Messages, Posted, ReturnAddress, Token};
use crate::game::Stamp;
use crate::view::{self, Block, CardKind, Message, Permission, Press, Scene};

/// The pause before each reveal. Three of them stay under three seconds.
const BEAT: Duration = Duration::from_millis(900);

/// How long one call is retried. Longer waits are spent where newer news can end them.
const CALL_PATIENCE: Duration = Duration::from_secs(1);

const REMINDER_ATTEMPTS: usize = 3;

/// Where follow-ups are few, a reminder is sent only while more than these are left for turns.
const FOLLOW_UPS_FOR_TURNS: u8 = 2;

/// Why an update has not been shown in full.
enum Halt {
    Overtaken,
    Failed(Failure),
}

pub struct Presenter {
    place: Place,
    app: App,
    messages: Arc<Messages>,
    backlog: Arc<Backlog>,
    workload: Workload,
    tidier: Tidier,
    live: Option<Live>,
    reminder: Option<Posted>,
    /// The newest state that has been shown, in case older news arrives late.
    shown: Option<News>,
    /// The interaction that has yet to be acknowledged, while an update is being shown.
    address: Option<ReturnAddress>,
    /// The newest token that can send follow-ups.
    token: Option<Token>,
    missing: Vec<Permission>,
    failing_since: Option<Instant>,
}

impl Presenter {
    pub fn new(
        place: Place,
        app: App,
        messages: Arc<Messages>,
        backlog: Arc<Backlog>,
        workload: Workload,
    ) -> Self {
        Self {
            tidier: Tidier::new(place, messages.clone(), workload.clone()),
            place,
            app,
            messages,
            backlog,
            workload,
            live: None,
            reminder: None,
            shown: None,
            address: None,
            token: None,
            missing: Vec::new(),
            failing_since: None,
        }
    }

    /// A task keeps room for all that it ever holds, so both are boxed: most tables are only waiting.
    pub async fn run(mut self: Box<Self>) {
        loop {
            self.backlog.filled().await;
            Box::pin(self.perform()).await;
        }
    }

    async fn perform(&mut self) {
        let Work {
            update,
            offer,
            token,
            missing,
            reminder,
            mut stale,
            deferred_tap,
            busy,
        } = self.backlog.take();
        stale.extend(deferred_tap.filter(|_| self.live.is_none()));
        self.address = offer.map(|offer| offer.address);
        self.token = token.or(self.token.take());
        if let Some(missing) = missing {
            self.missing = missing;
        }
        if let Some(mut update) = update {
            if let Some(shown) = self
                .shown
                .take()
                .filter(|shown| !update.catches_up || shown.sequence > update.news.sequence)
            {
                update.news = shown.merged_with(update.news);
            }
            update.news.deadline = self.app.hold_clock(&update.news.table);
            if self.present(&mut update).await {
                self.app.start_clock(&update.news.table);
                // What could not be shown for want of a token is told with the next tap.
                if !self.backlog.is_hidden() {
                    update.news.events = Vec::new();
                }
                self.shown = Some(update.news);
            } else {
                update.may_reveal = false;
                let mut backlog = self.backlog.lock();
                backlog.add(update);
                backlog.busy = busy;
            }
        }
        if let Some((stamp, message)) = reminder {
            self.remind(stamp, &message).await;
        }
        let live = self.live.as_ref().and_then(|live| live.posted.id);
        for tapped in stale
            .into_iter()
            .filter(|tapped| Some(tapped.message) != live)
        {
            self.tidier.retire(tapped);
        }
    }

    /// False if the update has to go back into the backlog, to be shown with whatever is newer.
    async fn present(&mut self, update: &mut Update) -> bool {
        let why = match self.show(update).await {
            Ok(()) => {
                self.mark_seen(update);
                self.backlog.set_hidden(false);
                self.failing_since = None;
                return true;
            }
            Err(Halt::Overtaken) => return false,
            Err(Halt::Failed(why)) => why,
        };
        if why.code == code::UNKNOWN_CHANNEL {
            // It was deleted while the bot was offline.
            let server = update.news.table.place.server;
            self.app
                .notify_later(Notice::ChannelGone(server, self.place.channel));
        }
        let failing_for = self
            .failing_since
            .get_or_insert_with(Instant::now)
            .elapsed();
        if !why.may_pass() || failing_for >= LONGEST_HOLD {
            self.backlog
                .set_hidden(self.messages.is_outside(self.place));
            self.failing_since = None;
            return true;
        }
        let pause = why.pause_after(failing_for).min(LONGEST_HOLD);
        let _ = timeout(pause, self.backlog.overtaken()).await;
        false
    }

    fn mark_seen(&self, update: &Update) {
        self.messages
            .unseen
            .shown(self.place.channel, update.news.sequence);
    }

    async fn show(&mut self, update: &mut Update) -> Result<(), Halt> {
        // In a conversation, even the table's last word is in the language of whoever opened it.
        let seen = self
            .address
            .as_ref()
            .and_then(|address| address.locale)
            .filter(|_| !self.place.server.is_conversation());
        let voice = self.messages.public_voice(self.place, seen);
        let mut scene = view::scene(voice, &update.news);
        // No permission can be granted to a bot that is not there.
        let is_member = !self.messages.is_outside(self.place);
        if scene.kind == CardKind::Lobby && is_member && !self.missing.is_empty() {
            scene
                .card
                .push(view::missing_permissions(&voice, &self.missing));
        }
        let stamp = update.news.table.stamp();
        if update.catches_up {
            self.adopt_tapped();
        }
        if (update.catches_up || self.follow_ups_left() == Some(0))
            && self.show_in_place(update, &scene).await?
        {
            return Ok(());
        }
        let is_tapped = self.is_live_card_tapped(&scene, stamp);
        let card = self.live.as_ref().and_then(|live| live.card);
        let is_same_move = card == Some((scene.kind, stamp));
        if let Some(reminder) = self.reminder.take_if(|_| !is_same_move) {
            self.tidier.shrink(reminder, Vec::new());
        }

        if is_same_move
            && !is_tapped
            && self.address.is_some()
            && let Some(aside) = scene.aside.take()
        {
            self.send_new(&Message::public(vec![aside]), update.nonce)
                .await?;
            return Ok(());
        }
        let is_in_view = is_tapped || (self.address.is_none() && !update.wants_new_message);
        if is_in_view && self.edit_card(&scene, stamp).await {
            return Ok(());
        }
        let is_short_of_follow_ups = self.follow_ups_left().is_some();
        if !update.may_reveal || self.workload.is_heavy() || is_short_of_follow_ups {
            scene.beats.clear();
        }
        let is_tapped = is_tapped && self.address.is_some();
        if is_tapped || !scene.beats.is_empty() {
            self.tell_story(update, &mut scene, is_tapped).await?;
        }
        self.post_card(update, scene).await
    }

    /// `None` where new messages are not rationed: the bot is a member, or has a tap to answer.
    fn follow_ups_left(&self) -> Option<u8> {
        let token = self.token.as_ref().filter(|token| token.is_usable());
        let is_rationed = self.address.is_none() && self.messages.is_outside(self.place);
        is_rationed.then(|| token.map_or(0, Token::follow_ups_left))
    }

    /// Takes the tapped card for the live one, however old it is.
    fn adopt_tapped(&mut self) {
        let Some(tapped) = self
            .address
            .as_ref()
            .and_then(ReturnAddress::tapped_in_public)
        else {
            return;
        };
        if self
            .live
            .as_ref()
            .is_none_or(|live| live.posted.id != Some(tapped.message))
        {
            self.live = Some(Live::bare(tapped.posted_in(self.place), None));
        }
    }

    /// Tells the story and shows the card by editing the live message, which no limit on
    /// follow-ups can prevent.
    async fn show_in_place(&mut self, update: &Update, scene: &Scene) -> Result<bool, Halt> {
        let Some(live) = &mut self.live else {
            return Ok(false);
        };
        live.story = live.take_kept(&update.news);
        let story = [live.story.clone(), scene.story.clone()].concat();
        match self
            .try_editing_live([story.clone(), scene.card.clone()].concat())
            .await
        {
            Ok(true) => {}
            Err(why) if why.may_pass() => return Err(Halt::Failed(why)),
            _ => return Ok(false),
        }
        self.live = self
            .live
            .take()
            .filter(|_| scene.kind != CardKind::Closed)
            .map(|live| Live {
                card: Some((scene.kind, update.news.table.stamp())),
                story,
                remains: scene.remains.clone(),
                is_finished: false,
                ..live
            });
        Ok(true)
    }

    /// Also retires any other card that was tapped. With no record of a live card, as after a
    /// restart, it adopts the tapped one if its button shows that it is up to date.
    fn is_live_card_tapped(&mut self, scene: &Scene, stamp: Stamp) -> bool {
        let Some(address) = &self.address else {
            return false;
        };
        let Some(tapped) = address.tapped_in_public() else {
            return false;
        };
        let known = self.live.as_ref().and_then(|live| live.posted.id);
        let kind = match tapped.press {
            _ if known == Some(tapped.message) => return true,
            Some(Press::Start) => return false,
            // Retiring it keeps the story, but needs the channel. Dead buttons would be worse.
            _ if known.is_none()
                && tapped.has_story
                && !self.missing.contains(&Permission::View)
                && !self.messages.is_outside(self.place) =>
            {
                None
            }
            Some(Press::Move(..) | Press::QuickRoll(_)) => Some(CardKind::Turn),
            Some(Press::Preset(..)) => Some(CardKind::Lobby),
            Some(Press::Join(shown) | Press::Leave(shown)) if shown == stamp => {
                Some(CardKind::Lobby)
            }
            _ => None,
        };
        let Some(kind) =
            kind.filter(|&kind| known.is_none() && (kind == CardKind::Turn || kind == scene.kind))
        else {
            self.tidier.retire(tapped);
            // If the live card's id was never learnt, that may have been it.
            if let Some(live) = self.live.as_mut().filter(|_| known.is_none()) {
                live.card = None;
            }
            return false;
        };
        match &mut self.live {
            Some(live) => live.posted.id = Some(tapped.message),
            None => {
                self.live = Some(Live::bare(
                    tapped.posted_in(self.place),
                    Some((kind, stamp)),
                ))
            }
        }
        true
    }

    /// Brings the live card up to date where it stands, if it is still the same turn or lobby.
    async fn edit_card(&mut self, scene: &Scene, stamp: Stamp) -> bool {
        // Someone else's finished turn must never sit above these dice.
        let is_alone = |live: &Live| {
            live.story.is_empty() && live.card.is_some_and(|(kind, _)| kind == scene.kind)
        };
        let is_same_card = scene.story.is_empty()
            && scene.calls.is_none()
            && self.live.as_ref().is_some_and(is_alone);
        if !is_same_card || !self.edit_live(scene.card.clone()).await {
            return false;
        }
        if let Some(live) = &mut self.live {
            live.card = Some((scene.kind, stamp));
            live.remains.clone_from(&scene.remains);
        }
        true
    }

    /// Tells the story, beat by beat, in a message that then stays: the tapped card, or a new one.
    /// If an edit fails, the story is left in `scene` to go with the next card.
    async fn tell_story(
        &mut self,
        update: &mut Update,
        scene: &mut Scene,
        is_tapped: bool,
    ) -> Result<(), Halt> {
        let mut frames = std::mem::take(&mut scene.beats);
        frames.push(scene.story.clone());
        let mut kept = Vec::new();
        if let Some(live) = self.live.as_mut().filter(|_| is_tapped) {
            kept = live.take_kept(&update.news);
            live.story.clone_from(&kept);
        }
        let mut next_beat = None;
        for frame in frames {
            if let Some(due) = next_beat
                && timeout_at(due, self.backlog.overtaken()).await.is_ok()
            {
                return Err(Halt::Overtaken);
            }
            let tells_the_move = !frame.is_empty();
            let blocks = [kept.clone(), frame].concat();
            if next_beat.is_none() && !is_tapped {
                let posted = self
                    .send_new(&Message::public(blocks), !update.nonce)
                    .await?;
                self.replace_live(Some(Live::bare(posted, None)), &update.news);
            } else if blocks.is_empty() || !self.edit_live(blocks).await {
                return Ok(());
            }
            // A reveal that has begun counts as shown, so that the next command can cut it short.
            if tells_the_move {
                self.mark_seen(update);
            }
            next_beat = Some(next_beat.unwrap_or_else(Instant::now) + BEAT);
        }

        if let Some(mut live) = self.live.take() {
            if self.messages.is_outside(self.place) {
                // Should no follow-up get through, this is the only place left for the card.
                live.story = [kept, scene.story.clone()].concat();
                live.is_finished = true;
                self.live = Some(live);
            } else if let Some(id) = live.posted.id {
                self.tidier.mark_done(id);
            }
        }
        scene.story.clear();
        // Should the card fail and be tried again, only what it needs is told a second time.
        let is_for_card = |event: &Event| match event {
            Event::TurnBegan | Event::Closed { .. } => true,
            Event::RoundOver(_) => scene.kind == CardKind::Result,
            _ => false,
        };
        update.news.events.retain(is_for_card);
        Ok(())
    }

    async fn post_card(&mut self, update: &Update, mut scene: Scene) -> Result<(), Halt> {
        let card = Some((scene.kind, update.news.table.stamp()));
        let (story, remains) = (scene.story.clone(), std::mem::take(&mut scene.remains));
        let is_closed = scene.kind == CardKind::Closed;
        // A final ends on its result, which has been told.
        if scene.story.is_empty() && scene.card.is_empty() && self.address.is_none() {
            self.replace_live(None, &update.news);
            return Ok(());
        }
        let posted = self.send_new(&scene.into_message(), update.nonce).await?;
        let live = (!is_closed).then_some(Live {
            posted,
            card,
            story,
            remains,
            is_finished: false,
        });
        self.replace_live(live, &update.news);
        Ok(())
    }

    fn replace_live(&mut self, new: Option<Live>, news: &News) {
        if let Some(mut old) = std::mem::replace(&mut self.live, new).filter(|old| !old.is_finished)
        {
            let kept = old.take_kept(news);
            self.tidier.shrink(old.posted, kept);
        }
    }

    /// Edits the live message, as the answer to the tap in hand if there is one.
    async fn edit_live(&mut self, blocks: Vec<Block>) -> bool {
        self.try_editing_live(blocks).await.unwrap_or(false)
    }

    /// False if there is none.
    async fn try_editing_live(&mut self, blocks: Vec<Block>) -> Result<bool, Failure> {
        let Some(live) = &mut self.live else {
            return Ok(false);
        };
        let message = Message::public(blocks);
        let outgoing = Outgoing::new(&message, CALL_PATIENCE);
        let tap = self
            .address
            .as_ref()
            .and_then(|address| Some((address, address.tapped?)));
        let edited = match tap {
            Some((address, tapped)) => self.messages.update(address, tapped, outgoing).await,
            None => self.messages.edit(&live.posted, outgoing).await,
        };
        match edited {
            Ok(posted) => {
                self.token = self
                    .address
                    .take()
                    .map(|address| address.token)
                    .or(self.token.take());
                live.posted = posted;
                Ok(true)
            }
            Err(why) => {
                self.messages.report(self.place, &why);
                // A refused body leaves the interaction free to be answered with a new message.
                self.address.take_if(|_| !why.is_about_the_body());
                Err(why)
            }
        }
    }

    /// Sends a new message by the best way there is: the interaction in hand, the newest token,
    /// or last of all the channel.
    async fn send_new(&mut self, message: &Message, nonce: u64) -> Result<Posted, Halt> {
        let (messages, place) = (&self.messages, self.place);
        let outgoing = Outgoing::new(message, CALL_PATIENCE);
        if let Some(address) = self.address.take() {
            match messages.respond(&address, outgoing).await {
                Ok(posted) => {
                    self.token = Some(address.token);
                    return Ok(posted);
                }
                Err(why) => messages.report(place, &why),
            }
        }
        if let Some(token) = self.token.as_ref().filter(|token| token.is_usable()) {
            match messages.follow_up(token, place, outgoing).await {
                Ok(posted) => return Ok(posted),
                Err(why) => {
                    messages.report(place, &why);
                    if why.may_pass() {
                        return Err(Halt::Failed(why));
                    }
                    self.token = None;
                }
            }
        }
        let posted = messages.post(place, nonce, outgoing).await;
        posted
            .inspect_err(|why| messages.report(place, why))
            .map_err(Halt::Failed)
    }

    /// A reminder is sent only while its move is still the one awaited.
    async fn remind(&mut self, stamp: Stamp, message: &Message) {
        let nonce = rand::random();
        for _ in 0..REMINDER_ATTEMPTS {
            let table = self.app.table(self.place.channel);
            let is_affordable = self
                .follow_ups_left()
                .is_none_or(|left| left > FOLLOW_UPS_FOR_TURNS);
            if !is_affordable || table.is_none_or(|table| table.stamp() != stamp) {
                return;
            }
            let pause = match self.send_new(message, nonce).await {
                Ok(posted) => {
                    if let Some(earlier) = self.reminder.replace(posted) {
                        self.tidier.shrink(earlier, Vec::new());
                    }
                    return;
                }
                Err(Halt::Failed(why)) if why.may_pass() => {
                    why.retry_after.unwrap_or(CALL_PATIENCE)
                }
                Err(_) => return,
            };
            if timeout(pause, self.backlog.overtaken()).await.is_ok() {
                return;
            }
        }
    }
}
