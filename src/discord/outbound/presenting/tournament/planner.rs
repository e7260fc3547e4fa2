//! Chooses each step in showing a tournament. It does no I/O and reads no clock.

use crate::base::ids::PlayerId;
use crate::discord::outbound::Posted;
use crate::discord::outbound::presenting::plan::{Landing, Step, Way, Ways};
use crate::game::Phase;
use crate::view::Message;

/// All that changes on a card within one phase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    pub left: usize,
    pub latest: Option<PlayerId>,
    pub progress: Option<(u32, usize)>,
}

/// The newest state of a tournament.
pub struct Goal {
    pub phase: Phase,
    pub counts: Counts,
    /// A final has none, since its table shows it.
    pub card: Option<Message>,
    pub nonce: u64,
    /// False while the table's last message, which belongs above this card, has yet to land.
    pub may_post: bool,
}

#[derive(Default)]
pub struct Planner {
    /// The latest phase to have been shown, and its card if it has one.
    pub shown: Option<(Phase, Option<Posted>)>,
    /// What that card was last edited to say. `None` makes it be edited afresh.
    pub counts: Option<Counts>,
    /// Cards of earlier phases that have yet to shrink.
    pub outdated: Vec<(Phase, Posted)>,
    /// The role may have been pinged already.
    pub has_pinged: bool,
    goal: Option<Goal>,
    /// The outdated cards still to be tried in this run, with what each shrinks to.
    shrinking: Vec<(Phase, Posted, Message)>,
    last_step: LastStep,
}

#[derive(Default)]
enum LastStep {
    #[default]
    Sent,
    Refreshed,
    Shrank(Phase),
}

impl Planner {
    /// `remains` gives what the card of an earlier phase shrinks to.
    pub fn show(&mut self, goal: Goal, remains: impl Fn(Phase) -> Message) {
        if let Some((phase, Some(card))) = self.shown.take_if(|(phase, _)| *phase != goal.phase) {
            self.outdated.push((phase, card));
        }
        let shrinking = self
            .outdated
            .iter()
            .map(|(phase, card)| (*phase, card.clone(), remains(*phase)));
        (self.shrinking, self.goal) = (shrinking.collect(), Some(goal));
    }

    pub fn next(&mut self, ways: &Ways) -> Step {
        let is_tapped = |card: &Posted| {
            ways.tapped
                .is_some_and(|tapped| card.id == Some(tapped.message))
        };
        let tapped_old = self
            .shrinking
            .iter()
            .position(|(_, card, _)| is_tapped(card));
        // An interaction cannot wait, so whatever answers it comes first.
        let first_old = (!ways.can_answer && !self.shrinking.is_empty()).then_some(0);
        if let Some(at) = tapped_old.or(first_old) {
            let (phase, card, message) = self.shrinking.remove(at);
            self.last_step = LastStep::Shrank(phase);
            return Step::Edit {
                card,
                message,
                answers_tap: tapped_old.is_some(),
            };
        }
        let message = self.goal.as_ref().and_then(|goal| goal.card.clone());
        match (&self.goal, &self.shown, message) {
            (Some(goal), None, Some(mut message)) if goal.may_post || ways.can_answer => {
                message.pings_role.take_if(|_| self.has_pinged);
                self.last_step = LastStep::Sent;
                // The channel comes before a token here, because only there does a repeat count once.
                return ways.send(message, goal.nonce, Way::Channel);
            }
            (Some(goal), None, None) if goal.may_post => self.note_shown(None),
            (Some(goal), Some((_, Some(card))), Some(message))
                if is_tapped(card) || self.counts != Some(goal.counts) =>
            {
                self.last_step = LastStep::Refreshed;
                return Step::Edit {
                    card: card.clone(),
                    message,
                    answers_tap: is_tapped(card),
                };
            }
            (Some(goal), Some(_), _) => self.counts = Some(goal.counts),
            _ => {}
        }
        if !self.shrinking.is_empty() {
            return self.next(&Ways {
                can_answer: false,
                ..ways.clone()
            });
        }
        let is_refreshed = self.shown.is_none() || self.counts.is_some();
        if self.outdated.is_empty() && is_refreshed {
            Step::Done
        } else {
            Step::Stuck
        }
    }

    pub fn learn(&mut self, landing: Landing) {
        match (&self.last_step, landing) {
            (
                LastStep::Shrank(_),
                Landing::Failed {
                    is_transient: true, ..
                },
            ) => {}
            (LastStep::Shrank(shrunk), _) => self.outdated.retain(|(phase, _)| phase != shrunk),
            (_, Landing::Landed(card)) => self.note_shown(Some(card)),
            (LastStep::Refreshed, Landing::Failed { is_transient, .. }) => {
                let counts = self.goal.take().map(|goal| goal.counts);
                self.counts = counts.filter(|_| !is_transient);
            }
            (LastStep::Sent, Landing::Failed { in_doubt, .. }) => self.has_pinged |= in_doubt,
        }
    }

    /// Takes `phase` as shown, for a card that the tournament can do without.
    pub fn give_up(&mut self, phase: Phase) {
        if self.shown.as_ref().is_none_or(|(shown, _)| *shown != phase) {
            self.shown = Some((phase, None));
        }
        self.goal = None;
        self.outdated.clear();
    }

    fn note_shown(&mut self, card: Option<Posted>) {
        if let Some(goal) = self.goal.take() {
            (self.shown, self.counts) = (Some((goal.phase, card)), Some(goal.counts));
        }
    }
}
