//! What a channel is known to show of its table, and the tidying that this calls for.

use std::collections::VecDeque;

use crate::app::LiveCard;
use crate::base::ids::{MessageId, Place};
use crate::discord::outbound::presenting::plan::{Chore, Placement, Ways};
use crate::discord::outbound::{FirstAnswer, Form, Posted, Tapped};
use crate::game::Stamp;
use crate::view::{Block, CardKind, Permission, Press, Scene};

const REMEMBERED: usize = 8;

/// The table's newest message.
pub struct Live {
    pub posted: Posted,
    pub holds: Holds,
    /// What stands above the card, and stays when the card goes.
    pub story: Vec<Block>,
    /// What the card itself shrinks to.
    pub remains: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// A card of this kind, at this move.
    Card(CardKind, Stamp),
    /// A story that is still being told, or a card that is not known to be up to date.
    NoCard,
    /// A story that has been told, and so needs no tidying.
    WholeStory,
}

impl Live {
    /// A message with nothing in it that has to be kept.
    pub fn new(posted: Posted) -> Self {
        Self {
            posted,
            holds: Holds::NoCard,
            story: Vec::new(),
            remains: Vec::new(),
        }
    }

    pub fn card(&self) -> Option<(CardKind, Stamp)> {
        match self.holds {
            Holds::Card(kind, stamp) => Some((kind, stamp)),
            Holds::NoCard | Holds::WholeStory => None,
        }
    }

    pub fn shows(&self, kind: CardKind) -> bool {
        self.card().is_some_and(|(shown, _)| shown == kind)
    }

    /// Notes that the message now shows `scene`.
    pub fn take_on(&mut self, scene: &mut Scene, stamp: Stamp) {
        self.story.append(&mut scene.story);
        self.remains = std::mem::take(&mut scene.remains);
        self.holds = Holds::Card(scene.kind, stamp);
    }

    /// What is left of the message once the `next` scene has taken over. A lobby is worth remembering
    /// only if a round was dealt from it.
    pub fn kept(&self, next: &Scene) -> Vec<Block> {
        let mut kept = self.story.clone();
        if next.has_begun_a_turn || !self.shows(CardKind::Lobby) {
            kept.extend_from_slice(&self.remains);
        }
        kept
    }

    /// Takes the card off, so that the message can be used to tell the `next` scene's story.
    pub fn clear_card(&mut self, next: &Scene) {
        (self.story, self.remains) = (self.kept(next), Vec::new());
        self.forget_card();
    }

    fn forget_card(&mut self) {
        if self.card().is_some() {
            self.holds = Holds::NoCard;
        }
    }

    pub fn is_first_answer(&self, answer: Option<FirstAnswer>) -> bool {
        answer == Some(FirstAnswer::Public(self.posted.id))
    }
}

pub struct Cards {
    place: Place,
    pub live: Option<Live>,
    /// The live card that an earlier run of the bot left behind.
    inherited: Option<LiveCard>,
    pub reminder: Option<Posted>,
    /// The latest messages that need no more tidying, so that tapping away at one costs no calls.
    settled: VecDeque<MessageId>,
    /// The latest messages that have been deleted, or may be about to be.
    to_delete: VecDeque<MessageId>,
    pub chores: VecDeque<Chore>,
}

impl Cards {
    pub fn new(place: Place, inherited: Option<LiveCard>) -> Self {
        Self {
            place,
            live: None,
            inherited,
            reminder: None,
            settled: VecDeque::new(),
            to_delete: VecDeque::new(),
            chores: VecDeque::new(),
        }
    }

    fn live_id(&self) -> Option<MessageId> {
        self.live.as_ref()?.posted.id
    }

    /// What the next run of the bot needs in order to retire the live card.
    pub fn to_inherit(&self) -> Option<LiveCard> {
        let live = self
            .live
            .as_ref()
            .filter(|live| live.holds != Holds::WholeStory);
        let own = live.and_then(|live| {
            let is_bare = live.shows(CardKind::Turn) && live.story.is_empty();
            Some(LiveCard {
                message: live.posted.id?,
                is_bare,
            })
        });
        own.or(self.inherited)
    }

    /// Whether the interaction that is waiting to be answered is a tap on the live card.
    pub fn is_live_card_tapped(&self, ways: &Ways) -> bool {
        ways.tapped
            .is_some_and(|tapped| self.live_id() == Some(tapped.message))
    }

    /// Works out what any tap was on. With no record of a live card, the tapped one is adopted if its
    /// button shows it to be up to date. Any other card is retired.
    pub fn note_tap(
        &mut self,
        (kind, stamp): (CardKind, Stamp),
        placement: Placement,
        ways: &Ways,
    ) {
        let Some(tapped) = ways.tapped.filter(|_| !self.is_live_card_tapped(ways)) else {
            return;
        };
        let (posted, is_known) = (
            Posted::by_id(self.place, Some(tapped.message), tapped.form),
            self.live_id().is_some(),
        );
        if placement == Placement::TappedCard {
            self.live = Some(Live::new(posted));
            return;
        }
        // An edit would erase a story whose text we do not have. Retiring the card keeps the story.
        let can_retire = ways.can_post && !ways.missing.contains(&Permission::View);
        let tapped_kind = match tapped.press {
            Some(Press::Start | Press::Open(_)) => return,
            _ if is_known || (tapped.has_story && can_retire) => None,
            _ if tapped.is_on_a_turn() => Some(CardKind::Turn),
            Some(Press::Join(shown, _) | Press::Leave(shown)) if shown == stamp => {
                Some(kind).filter(|&kind| kind == CardKind::Lobby)
            }
            _ => None,
        };
        match (tapped_kind, &mut self.live) {
            (Some(_), Some(live)) => live.posted.id = Some(tapped.message),
            (Some(kind), None) => {
                self.live.insert(Live::new(posted)).holds = Holds::Card(kind, stamp)
            }
            // The live card's id was never learnt, so the card being retired may be that one.
            (None, Some(live)) if !is_known => live.forget_card(),
            (None, _) => {}
        }
        self.retire_tapped(tapped);
    }

    /// Does nothing to the live card.
    pub fn retire_tapped(&mut self, tapped: Tapped) {
        let (message, is_bare) = (tapped.message, tapped.is_on_a_turn() && !tapped.has_story);
        self.retire(LiveCard { message, is_bare }, tapped.form);
    }

    /// For when the table has been shown, so that the inherited card is either live again or dead.
    pub fn retire_inherited(&mut self) {
        if let Some(card) = self.inherited.take() {
            self.retire(card, Form::V2);
        }
    }

    fn retire(&mut self, LiveCard { message, is_bare }: LiveCard, form: Form) {
        if self.live_id() != Some(message) && !self.settled.contains(&message) {
            self.settle(Some(message));
            self.mark_for_deletion(Some(message));
            let card = Posted::by_id(self.place, Some(message), form);
            self.chores.push_back(Chore::Retire { card, is_bare });
        }
    }

    /// Shrinks the old live message to what is kept of it, or deletes it if that is nothing. One that the
    /// `new` message `replies_to` is never deleted.
    pub fn replace_live(
        &mut self,
        new: Option<Live>,
        scene: &Scene,
        replies_to: Option<FirstAnswer>,
    ) {
        let Some(old) = std::mem::replace(&mut self.live, new) else {
            return;
        };
        self.settle(old.posted.id);
        if old.holds == Holds::WholeStory {
            return;
        }
        let mut kept = old.kept(scene);
        if kept.is_empty() && old.is_first_answer(replies_to) {
            kept.push(scene.title.clone());
        }
        self.mark_for_deletion(old.posted.id.filter(|_| kept.is_empty()));
        self.chores.push_back(match kept.is_empty() {
            true => Chore::Delete(old.posted),
            false => Chore::Shrink(old.posted, kept),
        });
    }

    pub fn delete_reminder(&mut self) {
        self.chores.extend(self.reminder.take().map(Chore::Delete));
    }

    fn settle(&mut self, message: Option<MessageId>) {
        remember(&mut self.settled, message);
    }

    pub fn mark_for_deletion(&mut self, message: Option<MessageId>) {
        remember(&mut self.to_delete, message);
    }

    /// Whether a follow-up would sit under "Original message was deleted".
    pub fn is_out_of_view(&self, answer: Option<FirstAnswer>) -> bool {
        match answer {
            Some(FirstAnswer::Public(id)) => id.is_some_and(|id| self.to_delete.contains(&id)),
            Some(FirstAnswer::Private) | None => true,
        }
    }
}

fn remember(latest: &mut VecDeque<MessageId>, message: Option<MessageId>) {
    latest.extend(message.filter(|message| !latest.contains(message)));
    if latest.len() > REMEMBERED {
        latest.pop_front();
    }
}
