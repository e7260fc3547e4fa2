//! What has happened at a table, a line for each event.

use std::cmp::Ordering;

use super::{evening, result};
use crate::app::Moderation;
use crate::app::{Closed, Event};
use crate::game::{Aim, FinishedTurn, Move, Occupant, PassKind, Score};
use crate::ledger::Chips;
use crate::view::house_rules;
use crate::view::language::say;
use crate::view::{Block, Hand, Line, Tone, Voice};

/// When the bot plays many turns at once, only the first person's and the last few are told.
const MOST_TURNS: usize = 8;

/// How many ways a score of 0 can be worded.
const ZERO_WORDINGS: u32 = 3;

const MOST_BEATS: usize = 3;

/// The most names in one line.
const NAMES: usize = 4;

pub fn notes(voice: Voice<'_>, events: &[Event]) -> Vec<Line> {
    events
        .iter()
        .flat_map(|event| lines(voice, event))
        .collect()
}

pub fn story(voice: Voice<'_>, events: &[Event]) -> Vec<Block> {
    let mut turns_left = events
        .iter()
        .filter(|event| matches!(event, Event::TurnEnded(..)))
        .count();
    let persons_turn = events
        .iter()
        .position(|event| matches!(event, Event::TurnEnded(who, _) if who.person().is_some()));
    // Under the cups, many can run out of time at once. They then share one line.
    let late = events.iter().filter_map(|event| match event {
        Event::TimedOut { name, .. } if voice.rules.mode.has_secrets() => Some(voice.name(name)),
        _ => None,
    });
    let mut late = Vec::from_iter(late);
    let are_several_late = late.len() > 1;
    let mut has_skipped = false;
    let mut blocks = Vec::new();
    let mut told = Vec::new();
    for (at, event) in events.iter().enumerate() {
        let may_skip = match event {
            Event::TurnEnded(..) => Some(at) != persons_turn,
            Event::Threw(_) => Some(at) > persons_turn,
            Event::PassBegan { .. } => true,
            _ => false,
        };
        if may_skip && turns_left > MOST_TURNS {
            if !has_skipped {
                told.push(Line::Small(say!(voice, "event-skipped")));
                has_skipped = true;
            }
        } else if are_several_late && matches!(event, Event::TimedOut { .. }) {
            let players = voice.list(late.drain(..), NAMES);
            told.extend(
                (!players.is_empty())
                    .then(|| Line::Text(say!(voice, "event-several-timed-out", players = players))),
            );
        } else if let Event::RoundOver(over) = event {
            blocks.extend((!told.is_empty()).then(|| Block::Lines(std::mem::take(&mut told))));
            let is_overtaken = events[at..]
                .iter()
                .any(|later| matches!(later, Event::TurnBegan));
            blocks.push(if is_overtaken {
                result::overtaken(voice, over)
            } else {
                result::summary(voice, over)
            });
        } else {
            told.extend(lines(voice, event));
        }
        if let Event::Closed {
            recap: Some(recap), ..
        } = event
        {
            blocks.push(Block::Lines(std::mem::take(&mut told)));
            blocks.push(evening::recap(voice, recap));
        }
        turns_left -= usize::from(matches!(event, Event::TurnEnded(..)));
    }
    blocks.extend((!told.is_empty()).then_some(Block::Lines(told)));
    blocks
}

/// The events before a run of throws at the end, and that run.
pub fn split_off_throws(events: &[Event]) -> (&[Event], &[Event]) {
    let throws = events
        .iter()
        .rev()
        .take_while(|event| matches!(event, Event::Threw(_)))
        .count();
    events.split_at(events.len() - throws)
}

/// The story up to each turn that is worth a pause, with that turn's dice still in the air.
pub fn beats(voice: Voice<'_>, events: &[Event]) -> Vec<Vec<Block>> {
    let mut pauses: Vec<(usize, &Occupant, &FinishedTurn)> = Vec::new();
    for (at, event) in events.iter().enumerate() {
        if let Event::TurnEnded(who, finished) = event
            && (finished.could_decide || finished.turn.has_bought() || who.person().is_none())
        {
            pauses.push((at, who, finished));
        }
    }
    // The last is kept, since it may be the one that decides the round.
    if pauses.len() > MOST_BEATS {
        pauses.drain(MOST_BEATS - 1..pauses.len() - 1);
    }
    let beat = |(at, who, finished): (usize, &Occupant, &FinishedTurn)| {
        let mut blocks = story(voice, &events[..at]);
        blocks.push(in_the_air(voice, who, finished));
        blocks
    };
    pauses.into_iter().map(beat).collect()
}

fn in_the_air(voice: Voice<'_>, thrower: &Occupant, finished: &FinishedTurn) -> Block {
    let who = voice.who(thrower);
    let (before, action) = finished.last_move;
    let dice = before.dice();
    let (text, hand) = match thrower {
        Occupant::Computer(_) => (
            say!(voice, "reveal-computer", who = who),
            Hand {
                banked: &[],
                loose: Default::default(),
                unthrown: dice,
            },
        ),
        Occupant::Person(_) => {
            let held = before
                .cargo()
                .filter(|_| action == Move::RollLower)
                .map(|(higher, _)| higher);
            let unthrown = dice - before.banked().len() - usize::from(held.is_some());
            let text = match action {
                Move::Buy => say!(
                    voice,
                    "turn-bought",
                    who = who,
                    price = finished.rules.bet().0
                ),
                _ => say!(voice, "reveal-decider", who = who),
            };
            (
                text,
                Hand {
                    banked: before.banked(),
                    loose: held.into_iter().collect(),
                    unthrown,
                },
            )
        }
    };
    Block::Card(Tone::Rolling, vec![Line::Text(text), Line::Dice(hand)])
}

pub fn lines(voice: Voice<'_>, event: &Event) -> Vec<Line> {
    let sentence = match event {
        Event::Opened(host) => say!(voice, "event-opened", who = voice.name(host)),
        Event::RulesChanged { refunded, .. } => {
            let mut sentences = vec![say!(voice, "event-rules-changed")];
            sentences.extend(refund(voice, *refunded));
            sentences.join(" ")
        }
        Event::Joined {
            name,
            mid_round: false,
        } => say!(voice, "event-joined", who = voice.name(name)),
        Event::Joined { name, .. } => say!(voice, "event-joined-next", who = voice.name(name)),
        Event::Left {
            name,
            mid_round: false,
        } => say!(voice, "event-left", who = voice.name(name)),
        Event::Left { name, .. } => say!(voice, "event-left-round", who = voice.name(name)),
        Event::Moderated { by, measure } => moderated(voice, voice.name(by), measure),
        Event::Withdrew(name) => say!(voice, "event-withdrew", who = voice.name(name)),
        Event::MissedFinal(name) => say!(voice, "event-missed-final", who = voice.name(name)),
        Event::FinalBegan(players) => {
            let players = voice.list(players.iter().map(|player| voice.who(player)), NAMES);
            return vec![
                Line::Subheading(say!(voice, "event-final")),
                Line::Text(say!(voice, "event-finalists", players = players)),
            ];
        }
        Event::TimedOut {
            name,
            is_last_round: true,
            ..
        } => say!(voice, "event-timed-out-last", who = voice.name(name)),
        Event::Closed {
            why: Closed::FinalOver,
            voided: None,
            ..
        } => return Vec::new(),
        Event::Upcoming(upcoming) => crate::view::tournament::upcoming(voice, *upcoming),
        Event::LockLifted => say!(voice, "event-lock-lifted"),
        Event::ShareReturned(name, chips) => say!(
            voice,
            "event-share-returned",
            who = voice.name(name),
            chips = chips.0
        ),
        Event::MayCutIn(next) => [
            say!(voice, "event-may-cut-in"),
            house_rules::stakes(voice.under(*next)),
        ]
        .join(" "),
        Event::PracticeEnded(by) => say!(voice, "event-practice-ended", who = voice.name(by)),
        Event::NewHost(name) => say!(voice, "event-new-host", who = voice.name(name)),
        Event::ToppedUp(name) => say!(
            voice,
            "event-topped-up",
            who = voice.name(name),
            chips = Chips::FLOOR.0
        ),
        Event::Unseated(name, short) => {
            let why = say!(
                voice,
                "event-unseated",
                who = voice.name(name),
                needs = short.needs.0,
                has = short.has.0
            );
            let held = house_rules::held(voice).map(Line::Small);
            return [Line::Text(why)].into_iter().chain(held).collect();
        }
        Event::TimedOut {
            name,
            must_wait: true,
            ..
        } => say!(voice, "event-timed-out-again", who = voice.name(name)),
        Event::TimedOut { name, .. } => say!(voice, "event-timed-out", who = voice.name(name)),
        Event::Threw(turn) => return vec![Line::EarlierThrow(Hand::of(turn))],
        Event::TurnEnded(who, finished) => {
            let words = turn_ended(voice.under(finished.rules), who, finished);
            let price = finished.rules.bet().0;
            let purchase = finished.turn.has_bought().then(|| {
                Line::Text(say!(
                    voice,
                    "turn-bought",
                    who = voice.who(who),
                    price = price
                ))
            });
            let throw = Line::Throw(Hand::of(&finished.turn), words);
            return purchase.into_iter().chain([throw]).collect();
        }
        Event::PassBegan {
            kind,
            legs,
            players,
        } => {
            let players = voice.list(players.iter().map(|player| voice.who(player)), NAMES);
            match kind {
                PassKind::Leg(leg) => say!(voice, "event-leg", leg = *leg, legs = *legs),
                PassKind::RollOff => say!(voice, "event-roll-off", players = players),
                PassKind::DrinksRollOff => say!(voice, "event-drinks-roll-off", players = players),
            }
        }
        Event::Closed {
            why,
            voided,
            refunded,
            ..
        } => {
            let mut sentences = vec![match why {
                Closed::By(name) => say!(voice, "closed-by", who = voice.name(name)),
                Closed::Declined(name) => say!(voice, "closed-declined", who = voice.name(name)),
                Closed::DuelOver([(_, 0), _]) => say!(voice, "closed-duel"),
                Closed::DuelOver([(leader, ahead), (other, behind)]) => say!(
                    voice,
                    "closed-duel-score",
                    leader = voice.name(leader),
                    ahead = *ahead,
                    behind = *behind,
                    other = voice.name(other)
                ),
                Closed::Idle => say!(voice, "closed-idle"),
                Closed::RaiseUnseen => say!(voice, "closed-raise-unseen"),
                Closed::ForFinal => say!(voice, "closed-for-final"),
                Closed::FinalOver => say!(voice, "closed-final-over"),
                Closed::FinalVoid => say!(voice, "closed-final-void"),
                Closed::Empty | Closed::Gone => say!(voice, "closed-empty"),
            }];
            sentences.extend(voided.map(|round| say!(voice, "closed-void", round = round.0)));
            sentences.extend(refund(voice, *refunded));
            sentences.join(" ")
        }
        Event::CalledBack(_)
        | Event::Challenged
        | Event::TurnBegan
        | Event::Readied
        | Event::CupsLifted
        | Event::RoundOver(_) => {
            return Vec::new();
        }
    };
    vec![Line::Text(sentence)]
}

fn moderated(voice: Voice<'_>, by: String, measure: &Moderation) -> String {
    match measure {
        Moderation::Banned {
            who,
            after_round: false,
        } => say!(voice, "event-banned", by = by, who = voice.name(who)),
        Moderation::Banned { who, .. } => say!(
            voice,
            "event-banned-after-round",
            by = by,
            who = voice.name(who)
        ),
        Moderation::Locked => say!(voice, "event-locked", by = by),
        Moderation::Unlocked => say!(voice, "event-unlocked", by = by),
        Moderation::Kicked {
            who,
            after_round: false,
        } => say!(voice, "event-kicked", by = by, who = voice.name(who)),
        Moderation::Kicked { who, .. } => say!(
            voice,
            "event-kicked-after-round",
            by = by,
            who = voice.name(who)
        ),
    }
}

fn refund(voice: Voice<'_>, refunded: Chips) -> Option<String> {
    (refunded > Chips::ZERO).then(|| say!(voice, "event-refunded", chips = refunded.0))
}

fn turn_ended(voice: Voice<'_>, who: &Occupant, finished: &FinishedTurn) -> String {
    let (who, turn) = (voice.who(who), &finished.turn);
    let is_plain = finished.total.is_none() && !voice.is_race();
    let score = match turn.score() {
        Score::NOTHING if voice.is_race() => return say!(voice, "turn-no-finish", who = who),
        Score::NOTHING => {
            return say!(
                voice,
                "turn-bust",
                who = who,
                banked = turn.banked().len(),
                names = voice.names(),
                variant = u32::from(turn.loose().sum()) % ZERO_WORDINGS
            );
        }
        Score::MIDNIGHT if is_plain => return say!(voice, "turn-midnight", who = who),
        Score::MINIMUM if is_plain => return say!(voice, "turn-minimum", who = who),
        score => voice.score(score),
    };
    let standing = match finished.standing {
        None => "first",
        Some(Ordering::Greater) => "above",
        Some(Ordering::Equal) => "level",
        Some(Ordering::Less) => "below",
    };
    match (finished.total, finished.aim) {
        (Some(total), _) => say!(
            voice,
            "turn-scored-total",
            who = who,
            score = score,
            total = total
        ),
        (None, Aim::Win) => say!(
            voice,
            "turn-scored",
            who = who,
            score = score,
            standing = standing
        ),
        (None, Aim::AvoidLast) => say!(
            voice,
            "turn-scored-drinks",
            who = who,
            score = score,
            standing = standing
        ),
    }
}
