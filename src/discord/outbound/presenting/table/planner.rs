//! Turns the stages of showing a table into steps, and keeps track of what has landed. It does no I/O
//! and reads no clock.

use std::collections::VecDeque;

use super::cards::{Cards, Holds, Live};
use super::stages::{Goal, Stage, first_stage, frame, in_new_messages};
use crate::discord::outbound::address::{FirstAnswer, Posted};
use crate::discord::outbound::presenting::plan::{Landing, Step, Way, Ways};
use crate::view::{Block, CardKind, Message};

/// Where follow-ups are few, a reminder is sent only while more than these are left for turns.
const FOLLOW_UPS_FOR_TURNS: u8 = 2;

pub struct Planner {
    pub cards: Cards,
    /// The goal, and the stages that are left. If none is left, no way to the goal has worked.
    showing: Option<Box<(Goal, VecDeque<Stage>)>>,
    reminder: Option<(Message, u64)>,
    /// What the message being sent will reply to, if it is a follow-up.
    replies_to: Option<FirstAnswer>,
    /// The goal's move has reached the channel, even if its card has yet to.
    pub has_shown_move: bool,
    pub has_told_story: bool,
}

impl Planner {
    pub fn new(cards: Cards) -> Self {
        Self {
            cards,
            showing: None,
            reminder: None,
            replies_to: None,
            has_shown_move: false,
            has_told_story: false,
        }
    }

    pub fn show(&mut self, mut goal: Goal, ways: &Ways) {
        let card = (goal.scene.kind, goal.stamp);
        self.cards.note_tap(card, goal.placement, ways);
        if self.cards.live.as_ref().and_then(Live::card) != Some(card) {
            self.cards.delete_reminder();
        }
        (self.has_shown_move, self.has_told_story) = (false, false);
        let first = first_stage(&mut goal, &mut self.cards, ways);
        self.showing = Some(Box::new((goal, [first].into())));
    }

    pub fn remind(&mut self, message: Message, nonce: u64, ways: &Ways) {
        let is_affordable = ways
            .follow_ups_left
            .is_none_or(|left| left > FOLLOW_UPS_FOR_TURNS);
        self.reminder = is_affordable.then_some((message, nonce));
    }

    /// Drops whatever has not been shown.
    pub fn stop(&mut self) {
        (self.showing, self.reminder) = (None, None);
    }

    pub fn next(&mut self, ways: &Ways) -> Step {
        if let Some(chore) = self.cards.chores.pop_front() {
            return Step::Tidy(chore);
        }
        let step = match (self.showing.as_deref_mut(), self.reminder.clone()) {
            (Some((goal, stages)), _) => step_for(goal, stages, &mut self.cards, ways),
            (None, Some((message, nonce))) => send(&self.cards, ways, message, nonce),
            (None, None) => return Step::Done,
        };
        self.replies_to = match step {
            Step::Send {
                way: Way::FollowUp, ..
            } => ways.follow_up,
            _ => None,
        };
        if let Step::Done = step {
            self.finish_stage(None);
            return self.next(ways);
        }
        step
    }

    pub fn learn(&mut self, landing: Landing) {
        match (landing, self.showing.as_deref_mut()) {
            (Landing::Landed(posted), Some(_)) => self.finish_stage(Some(posted)),
            (Landing::Landed(posted), None) => {
                self.cards.delete_reminder();
                (self.cards.reminder, self.reminder) = (Some(posted), None);
            }
            (Landing::Failed { is_transient, .. }, Some((goal, stages))) => match stages.front() {
                Some(Stage::ReuseMessage) if is_transient => stages.clear(),
                Some(Stage::ReuseMessage | Stage::UpdateCard) => {
                    // A reveal that ends in an edit would otherwise be tried for ever.
                    goal.scene.beats.retain(|_| !goal.scene.is_card_revealed);
                    stages[0] = Stage::NewMessages;
                }
                // The story then goes with the new card.
                Some(Stage::EditStory(_)) => *stages = [Stage::NewCard].into(),
                // A message that could not be sent is tried by the next way.
                _ => {}
            },
            (Landing::Failed { .. }, None) => {}
        }
    }

    /// `posted` is `None` if the stage had nothing to send.
    fn finish_stage(&mut self, posted: Option<Posted>) {
        let Some((Goal { scene, stamp, .. }, stages)) = self.showing.as_deref_mut() else {
            return;
        };
        let cards = &mut self.cards;
        let told = match (stages.pop_front(), posted, &mut cards.live) {
            (Some(Stage::PostStory), Some(posted), _) => {
                cards.replace_live(Some(Live::new(posted)), scene, self.replies_to);
                Some(0)
            }
            (Some(Stage::EditStory(beats)), Some(posted), Some(live)) => {
                live.posted = posted;
                Some(beats)
            }
            (Some(Stage::UpdateCard | Stage::ReuseMessage), Some(posted), Some(live)) => {
                live.posted = posted;
                live.take_on(scene, *stamp);
                cards.live.take_if(|_| scene.kind == CardKind::Closed);
                None
            }
            (Some(Stage::NewCard), posted, _) => {
                let mut live = posted
                    .filter(|_| scene.kind != CardKind::Closed)
                    .map(Live::new);
                live.iter_mut().for_each(|live| live.take_on(scene, *stamp));
                cards.replace_live(live, scene, self.replies_to);
                None
            }
            _ => None,
        };
        let Some(beats) = told else {
            cards.retire_inherited();
            (self.showing, self.has_shown_move) = (None, true);
            return;
        };
        // A reveal that has begun counts as shown, so that the next command can cut it short.
        self.has_shown_move |= !frame(scene, beats).is_empty();
        // The finished message stays on record, because the card is edited into it if no follow-up gets through.
        if let Some(live) = cards.live.as_mut().filter(|_| beats == scene.beats.len()) {
            live.story.append(&mut scene.story);
            (live.holds, self.has_told_story) = (Holds::WholeStory, true);
        }
    }
}

fn step_for(goal: &mut Goal, stages: &mut VecDeque<Stage>, cards: &mut Cards, ways: &Ways) -> Step {
    if let Some(Stage::NewMessages) = stages.front() {
        *stages = in_new_messages(&mut goal.scene, cards, ways);
    }
    let (scene, nonce) = (&goal.scene, goal.nonce);
    let edit = |live: &Live, parts: &[&[Block]]| Step::Edit {
        card: live.posted.clone(),
        message: Message::public([&live.story[..], &parts.concat()].concat()),
        answers_tap: ways.can_answer,
    };
    let post =
        |blocks: &[Block], nonce: u64| send(cards, ways, Message::public(blocks.into()), nonce);
    match (stages.front(), &cards.live) {
        (Some(Stage::Aside(line)), _) => post(std::slice::from_ref(line), nonce),
        (Some(Stage::UpdateCard | Stage::ReuseMessage), Some(live)) => {
            edit(live, &[&scene.story, &scene.card])
        }
        (Some(Stage::PostStory), _) => post(frame(scene, 0), !nonce),
        (Some(&Stage::EditStory(beats)), Some(live)) => edit(live, &[frame(scene, beats)]),
        (Some(Stage::Beat), _) => {
            stages.pop_front();
            Step::Beat
        }
        // A final ends on its result, which has been told.
        (Some(Stage::NewCard), _)
            if scene.story.is_empty() && scene.card.is_empty() && !ways.can_answer =>
        {
            Step::Done
        }
        (Some(Stage::NewCard), live) => {
            let bare = live.as_ref().filter(|live| live.kept(scene).is_empty());
            cards.mark_for_deletion(bare.and_then(|live| live.posted.id));
            send(cards, ways, scene.message(), nonce)
        }
        _ => Step::Stuck,
    }
}

fn send(cards: &Cards, ways: &Ways, message: Message, nonce: u64) -> Step {
    let would_be_orphaned = cards.is_out_of_view(ways.follow_up) && !ways.is_crowded;
    let preferred = if would_be_orphaned {
        Way::Channel
    } else {
        Way::FollowUp
    };
    ways.send(message, nonce, preferred)
}
