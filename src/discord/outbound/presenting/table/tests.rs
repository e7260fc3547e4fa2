//! The planner against a channel that is only a map of messages.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cards::Cards;
use super::planner::Planner;
use super::stages::Goal;
use crate::base::ids::{ChannelId, MessageId, Place, ServerId, TableId, UserId};
use crate::discord::outbound::presenting::plan::Placement;
use crate::discord::outbound::presenting::plan::{Chore, Landing, Step, Way, Ways};
use crate::discord::outbound::{FirstAnswer, Form, Posted, Tapped};
use crate::game::Stamp;
use crate::view::{Block, CardKind, Line, Scene};

const PLACE: Place = Place {
    server: ServerId(1),
    channel: ChannelId(2),
    parent: None,
};

/// How a move was made, and whether it ended a turn.
#[derive(Clone, Copy, Debug)]
enum Move {
    Tap(bool),
    Typed(bool),
    Timeout,
    /// A tap that ends a turn after a beat of suspense.
    Reveal,
}

struct Channel {
    planner: Planner,
    messages: BTreeMap<u64, String>,
    ways: Ways,
    moves: u64,
    last_id: u64,
}

fn words(blocks: &[Block]) -> String {
    let text = |block: &Block| match block {
        Block::Lines(lines) => match &lines[..] {
            [Line::Text(text)] => text.clone(),
            _ => "title".into(),
        },
        _ => unreachable!(),
    };
    blocks.iter().map(text).collect::<Vec<_>>().join("+")
}

impl Channel {
    /// Showing the card of a typed move.
    fn new() -> Self {
        let planner = Planner::new(Cards::new(PLACE, None));
        let mut channel = Self {
            planner,
            messages: BTreeMap::new(),
            ways: Ways::default(),
            moves: 0,
            last_id: 0,
        };
        channel.play(Move::Typed(false), &[]);
        channel
    }

    fn cards(&self) -> Vec<(u64, &str)> {
        let cards = self
            .messages
            .iter()
            .filter_map(|(&id, text)| Some((id, text.split_once("card")?.1)));
        cards.collect()
    }

    /// Returns the steps taken. Each call fails if the next of `failures` is set, transiently if that is true.
    fn play(&mut self, made: Move, failures: &[Option<bool>]) -> String {
        self.moves += 1;
        let text = |word: &str| vec![Block::text(format!("{word}{}", self.moves))];
        let mut scene = Scene::of(CardKind::Turn, text("card"));
        if !matches!(made, Move::Tap(false) | Move::Typed(false)) {
            (scene.story, scene.calls) = (text("story"), vec![UserId(3)]);
        }
        scene
            .beats
            .extend(matches!(made, Move::Reveal).then(|| text("beat")));
        let on_card = self
            .cards()
            .last()
            .filter(|_| matches!(made, Move::Tap(_) | Move::Reveal))
            .map(|card| card.0);
        self.ways.tapped = on_card.map(|id| Tapped {
            pick: None,
            message: MessageId(id),
            form: Form::V2,
            is_private: false,
            has_story: false,
            press: None,
        });
        (self.ways.can_answer, self.ways.can_post) = (!matches!(made, Move::Timeout), true);
        let stamp = Stamp {
            table: TableId(4),
            step: self.moves,
        };
        let goal = Goal {
            scene,
            stamp,
            placement: on_card.map_or(Placement::NewMessage, |_| Placement::LiveCard),
            nonce: 5,
        };
        self.planner.show(goal, &self.ways);
        let (mut steps, mut failures) = (Vec::new(), failures.iter());
        while let Some(step) = self.take_step(&mut || *failures.next()?) {
            steps.push(step);
            assert!(steps.len() < 20, "{steps:?}");
        }
        steps.join(", ")
    }

    fn take_step(&mut self, failure: &mut dyn FnMut() -> Option<bool>) -> Option<String> {
        let id_of = |card: &Posted| card.id.unwrap().0;
        let (verb, id, message, way) = match self.planner.next(&self.ways) {
            Step::Done | Step::Stuck => return None,
            Step::Beat => return Some("beat".into()),
            Step::Tidy(Chore::Shrink(card, kept)) => {
                self.messages.insert(id_of(&card), words(&kept));
                return Some(format!("shrink to {}", words(&kept)));
            }
            Step::Tidy(Chore::Delete(card) | Chore::Retire { card, .. }) => {
                return Some(format!(
                    "delete {}",
                    self.messages.remove(&id_of(&card)).unwrap()
                ));
            }
            Step::Edit {
                card,
                message,
                answers_tap,
            } => (
                "edit".into(),
                id_of(&card),
                message,
                answers_tap.then_some(Way::Answer),
            ),
            Step::Send { way, message, .. } => (
                format!("{way:?}").to_lowercase(),
                self.last_id + 1,
                message,
                Some(way),
            ),
        };
        let failure = failure();
        match (way, failure) {
            (Some(Way::Answer), None) => {
                self.ways.follow_up = Some(FirstAnswer::Public(Some(MessageId(id))))
            }
            (Some(Way::FollowUp), Some(_)) => self.ways.follow_up = None,
            (Some(Way::Channel), Some(_)) => self.ways.can_post = false,
            _ => {}
        }
        (self.ways.can_answer, self.ways.tapped) = (false, None);
        self.planner.learn(match failure {
            Some(is_transient) => Landing::Failed {
                is_transient,
                in_doubt: false,
            },
            None => {
                self.last_id = self.last_id.max(id);
                self.messages.insert(id, words(&message.blocks));
                Landing::Landed(Posted::by_id(PLACE, Some(MessageId(id)), Form::V2))
            }
        });
        Some(format!("{verb} {}", words(&message.blocks)))
    }
}

#[test]
fn each_kind_of_move_takes_its_own_steps() {
    let (lands, fails) = (None, Some(false));
    for (made, failures, steps) in [
        (Move::Tap(false), &[][..], "edit card2"),
        (Move::Tap(true), &[], "edit story2, followup card2"),
        (Move::Typed(false), &[], "answer card2, delete card1"),
        (Move::Typed(true), &[], "answer story2+card2, delete card1"),
        (Move::Timeout, &[], "edit story2, followup card2"),
        (
            Move::Reveal,
            &[],
            "edit beat2, beat, edit story2, followup card2",
        ),
        (
            Move::Tap(false),
            &[fails],
            "edit card2, channel card2, delete card1",
        ),
        (
            Move::Tap(true),
            &[lands, fails],
            "edit story2, followup card2, channel card2",
        ),
        (
            Move::Typed(false),
            &[fails, fails],
            "answer card2, channel card2, followup card2, shrink to title",
        ),
        (
            Move::Typed(false),
            &[fails, fails, fails],
            "answer card2, channel card2, followup card2",
        ),
    ] {
        assert_eq!(Channel::new().play(made, failures), steps, "{made:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(654), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_fails_the_channel_ends_with_one_live_card_of_the_newest_state(
        moves in prop::collection::vec((0..6_usize, prop::collection::vec(any::<Option<bool>>(), 0..5)), 0..12),
        last in 0..6_usize,
    ) {
        let kinds = [Move::Tap(false), Move::Tap(true), Move::Typed(false), Move::Typed(true), Move::Timeout, Move::Reveal];
        let mut channel = Channel::new();
        for (kind, failures) in moves {
            channel.play(kinds[kind], &failures);
        }
        channel.play(kinds[last], &[]);
        let newest = channel.moves.to_string();
        let cards: Vec<&str> = channel.cards().into_iter().map(|(_, shown)| shown).collect();
        prop_assert_eq!(cards, [newest]);
    }
}
