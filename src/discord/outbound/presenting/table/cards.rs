//! What a channel is known to show of its table, and the tidying that this calls for.

use std::collections::VecDeque;

use crate::app::LiveCard;
use crate::base::ids::{MessageId, Place};
use crate::discord::outbound::presenting::plan::{Chore, Ways};
use crate::discord::outbound::{FirstAnswer, Form, Posted, Tapped};
use crate::game::Stamp;
use crate::view::{Block, CardKind, Permission, Press};

const REMEMBERED: usize = 8;

/// The table's newest message.
pub struct Live {
    pub posted: Posted,
    /// What it shows, and at which move. `None` while it is being used for a reveal.
    pub card: Option<(CardKind, Stamp)>,
    /// What stands above the card, and stays when the card goes.
    pub story: Vec<Block>,
    /// What the card itself shrinks to.
    pub remains: Vec<Block>,
    /// It holds a whole story and no card, so it needs no tidying.
    pub is_finished: bool,
}

impl Live {
    /// A message with nothing in it that has to be kept.
    pub fn bare(posted: Posted, card: Option<(CardKind, Stamp)>) -> Self {
        Self {
            posted,
            card,
            story: Vec::new(),
            remains: Vec::new(),
            is_finished: false,
        }
    }

    pub fn shows(&self, kind: CardKind) -> bool {
        self.card.is_some_and(|(shown, _)| shown == kind)
    }

    /// What is left of the message once its card has gone. A lobby is worth remembering only if
    /// a round `was_dealt` from it.
    pub fn kept(&self, was_dealt: bool) -> Vec<Block> {
        let keeps_remains = was_dealt || !self.shows(CardKind::Lobby);
        [
            &self.story[..],
            if keeps_remains { &self.remains } else { &[] },
        ]
        .concat()
    }

    /// Takes the card off, so that the message can be used to tell a story.
    pub fn clear_card(&mut self, was_dealt: bool) {
        (self.story, self.remains, self.card) = (self.kept(was_dealt), Vec::new(), None);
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
        let live = self.live.as_ref().filter(|live| !live.is_finished);
        let own = live.and_then(|live| {
            let is_bare = live.shows(CardKind::Turn) && live.story.is_empty();
            Some(LiveCard {
                message: live.posted.id?,
                is_bare,
            })
        });
        own.or(self.inherited)
    }

    /// Takes the tapped card for the live one, however old it is.
    pub fn adopt(&mut self, tapped: Tapped, card: Option<(CardKind, Stamp)>) {
        if self.live_id() != Some(tapped.message) {
            let posted = Posted::by_id(self.place, Some(tapped.message), tapped.form);
            self.live = Some(Live::bare(posted, card));
        }
    }

    /// Works out what a tap was on, and returns true if that is the live card. With no record of a
    /// live card, the tapped one is adopted if its button shows it to be up to date. Any other
    /// card is retired.
    pub fn place_tap(
        &mut self,
        tapped: Tapped,
        (kind, stamp): (CardKind, Stamp),
        ways: &Ways,
    ) -> bool {
        let known = self.live_id();
        if known == Some(tapped.message)
            || matches!(tapped.press, Some(Press::Start | Press::Open(_)))
        {
            return known == Some(tapped.message);
        }
        // An edit would erase a story whose text we do not have. Retiring the card keeps the story.
        let can_retire = ways.can_post && !ways.missing.contains(&Permission::View);
        let tapped_kind = match tapped.press {
            _ if known.is_some() || (tapped.has_story && can_retire) => None,
            _ if tapped.is_on_a_turn() => Some(CardKind::Turn),
            Some(Press::Join(shown, _) | Press::Leave(shown)) if shown == stamp => {
                Some(kind).filter(|&kind| kind == CardKind::Lobby)
            }
            _ => None,
        };
        match (tapped_kind, &mut self.live) {
            (Some(_), Some(live)) => live.posted.id = Some(tapped.message),
            (Some(kind), None) => self.adopt(tapped, Some((kind, stamp))),
            // The live card's id was never learnt, so the card being retired may be that one.
            (None, Some(live)) if known.is_none() => live.card = None,
            (None, _) => {}
        }
        self.retire_tapped(tapped);
        tapped_kind.is_some()
    }

    /// Does nothing to the live card.
    pub fn retire_tapped(&mut self, tapped: Tapped) {
        self.retire(
            tapped.message,
            tapped.form,
            tapped.is_on_a_turn() && !tapped.has_story,
        );
    }

    /// For when the table has been shown, so that the inherited card is either live again or dead.
    pub fn retire_inherited(&mut self) {
        if let Some(LiveCard { message, is_bare }) = self.inherited.take() {
            self.retire(message, Form::V2, is_bare);
        }
    }

    fn retire(&mut self, message: MessageId, form: Form, is_bare: bool) {
        if self.live_id() != Some(message) && !self.settled.contains(&message) {
            self.settle(Some(message));
            self.mark_for_deletion(Some(message));
            let card = Posted::by_id(self.place, Some(message), form);
            self.chores.push_back(Chore::Retire { card, is_bare });
        }
    }

    /// Shrinks a message to what is `kept` of it, or deletes it if that is nothing.
    pub fn shrink(&mut self, posted: Posted, kept: Vec<Block>) {
        self.settle(posted.id);
        self.mark_for_deletion(posted.id.filter(|_| kept.is_empty()));
        self.chores.push_back(match kept.is_empty() {
            true => Chore::Delete(posted),
            false => Chore::Shrink(posted, kept),
        });
    }

    pub fn delete_reminder(&mut self) {
        self.chores.extend(self.reminder.take().map(Chore::Delete));
    }

    pub fn settle(&mut self, message: Option<MessageId>) {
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
