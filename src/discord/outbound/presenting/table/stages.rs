//! Chooses the stages in which a table's newest state is shown.

use std::collections::VecDeque;

use super::cards::Cards;
use crate::discord::outbound::presenting::plan::{Placement, Ways};
use crate::game::Stamp;
use crate::view::{Block, CardKind, Scene};

/// The newest state of a table, and how it was asked for.
pub struct Goal {
    pub scene: Scene,
    pub stamp: Stamp,
    pub placement: Placement,
    pub nonce: u64,
}

pub enum Stage {
    /// The card is on show already, so a line about who came or went is enough.
    Aside(Block),
    /// Brings the same turn or lobby up to date where it stands.
    UpdateCard,
    /// Edits the story and the card into the live message, because no new message can be sent, or to end a reveal.
    ReuseMessage,
    /// Stands for whatever [`in_new_messages`] gives when its time comes.
    NewMessages,
    /// Sends the story's first frame.
    PostStory,
    /// Edits this frame of the story into the live message.
    EditStory(usize),
    /// A moment of suspense.
    Beat,
    NewCard,
}

/// The first stage. An edit is preferred wherever it would be seen, since it costs the fewest calls.
pub fn first_stage(goal: &mut Goal, cards: &mut Cards, ways: &Ways) -> Stage {
    let (scene, is_tapped) = (&mut goal.scene, cards.is_live_card_tapped(ways));
    let Some(live) = &mut cards.live else {
        return Stage::NewMessages;
    };
    let cannot_send = !ways.can_answer && ways.follow_ups_left == Some(0);
    if goal.placement == Placement::TappedCard || cannot_send {
        live.clear_card(scene);
        return Stage::ReuseMessage;
    }
    let is_same_move = live.card() == Some((scene.kind, goal.stamp));
    if is_same_move
        && ways.can_answer
        && !is_tapped
        && let Some(line) = scene.aside.take()
    {
        return Stage::Aside(line);
    }
    let is_in_view = is_tapped || (!ways.can_answer && goal.placement == Placement::LiveCard);
    // Someone else's finished turn must never sit above these dice, and an edit cannot ping.
    let is_only_a_card = live.story.is_empty() && scene.story.is_empty() && scene.calls.is_empty();
    if is_in_view && is_only_a_card && live.shows(scene.kind) {
        Stage::UpdateCard
    } else {
        Stage::NewMessages
    }
}

/// The story is told frame by frame, in a message that then stays. A new card follows it, unless the card
/// is what is being revealed.
pub fn in_new_messages(scene: &mut Scene, cards: &mut Cards, ways: &Ways) -> VecDeque<Stage> {
    // Suspense is not worth one of the few follow-ups.
    if !ways.can_answer && ways.follow_ups_left.is_some() {
        scene.beats.clear();
    }
    let is_tapped = cards.is_live_card_tapped(ways);
    let mut opening = (!scene.beats.is_empty()).then_some(Stage::PostStory);
    if let Some(live) = &mut cards.live {
        // A card that the next follow-up replies to cannot be deleted, so the story goes into it.
        let is_replied_to = !ways.can_answer && live.is_first_answer(ways.follow_up);
        let is_bare_turn = live.shows(CardKind::Turn) && live.story.is_empty();
        if is_tapped || (is_replied_to && is_bare_turn && !scene.story.is_empty()) {
            live.clear_card(scene);
            let has_story = !live.story.is_empty() || !frame(scene, 0).is_empty();
            opening = has_story.then_some(Stage::EditStory(0));
        }
    }
    let mut stages = VecDeque::from_iter(opening);
    if !stages.is_empty() {
        stages.extend((1..=scene.beats.len()).flat_map(|at| [Stage::Beat, Stage::EditStory(at)]));
    }
    match stages.back_mut() {
        Some(last) if scene.is_card_revealed && !scene.beats.is_empty() => {
            *last = Stage::ReuseMessage
        }
        _ => stages.push_back(Stage::NewCard),
    }
    stages
}

/// The story as it stands after so many beats.
pub fn frame(scene: &Scene, beats: usize) -> &[Block] {
    scene.beats.get(beats).unwrap_or(&scene.story)
}
