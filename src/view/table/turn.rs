//! The live card during a round: whose turn it is, the dice, and what they need.

use super::{offer, story};
use crate::app::{Event, News};
use crate::base::ids::UserId;
use crate::game::{
    Aim, Certainty, Decision, Face, Mark, Move, Need, PassKind, Round, Stakes, TableView, Turn,
};
use crate::ledger::Chips;
use crate::odds::Advice;
use crate::view::figures::Figure;
use crate::view::language::say;
use crate::view::voice::dotted;
use crate::view::{Block, Button, Hand, Line, Press, Tone, Voice, Weight, buttons};
use std::cmp::Ordering;

/// The most names in one phrase.
const NAMES: usize = 3;

/// The card, and whom it calls. `throws` came before the dice that now lie there.
pub fn card(
    voice: Voice<'_>,
    news: &News,
    round: &Round,
    throws: &[Event],
    notes: &[Line],
) -> (Vec<Block>, Option<UserId>) {
    let table = &*news.table;
    let (seat, Decision { turn, .. }) = table
        .decisions()
        .next()
        .expect("a table's round is waiting for someone");
    let has_just_begun = turn.rolls() == 0 && news.has_begun_a_turn();
    let called = seat.occupant.person().filter(|_| has_just_begun);
    let who = match called {
        Some(person) => voice.markup.mention(person.user, &person.name),
        None => voice.who(&seat.occupant),
    };

    let has_hints = has_hints(news, round);
    // The headline, the chance and the buttons share one answer from the solver.
    let advice = (has_hints || turn.has_choice())
        .then(|| Advice::at_once(round))
        .flatten();
    let advice = advice.as_ref();

    let mut lines = vec![Line::Subheading(headline(
        voice, news, round, &turn, advice, who,
    ))];
    lines.extend(story::notes(voice, throws));
    lines.push(Line::Dice(Hand::of(&turn)));
    let shown_advice = advice.filter(|_| has_hints);
    if turn.is_at_an_offer() {
        lines.extend(offer::lines(voice, round, &turn, shown_advice));
    } else {
        lines.push(Line::Text(progress(voice, round, &turn, shown_advice)));
    }
    lines.extend(lesson(voice, round, &turn).map(Line::Small));
    lines.extend([
        Line::Gap,
        Line::Text(say!(voice, "call-question")),
        Line::Text(call(voice, table, round)),
        Line::Gap,
    ]);
    lines.extend(others(voice, table, round).into_iter().map(Line::Small));
    lines.extend(foot(voice, news, round, notes));

    let buttons = row(voice, news, round, &turn, advice);
    (
        vec![Block::Card(Tone::Rolling, lines), Block::Buttons(buttons)],
        called.map(|person| person.user),
    )
}

fn has_hints(news: &News, round: &Round) -> bool {
    news.settings().hints && round.rules().mode.has_advice()
}

/// One row of buttons fits a phone, so each extra is there only when it is most wanted.
fn row(
    voice: Voice<'_>,
    news: &News,
    round: &Round,
    turn: &Turn,
    advice: Option<&Advice>,
) -> Vec<Button> {
    let (stamp, has_hints) = (news.table.stamp(), has_hints(news, round));
    if turn.is_at_an_offer() {
        let harmless = match has_hints {
            true => Button::quiet(say!(voice, "button-hint-wide"), Press::Hint(stamp)),
            false => buttons::help(voice),
        };
        return offer::row(voice, turn, advice, stamp, harmless);
    }
    let mut buttons = buttons::moves(voice, round, turn, advice, stamp);
    if turn.rolls() == 0 {
        buttons.extend(join(voice, news));
    } else if turn.has_choice() && has_hints && !is_settled_by_keeping(round) {
        buttons.push(Button::quiet(
            say!(voice, "button-hint"),
            Press::Hint(stamp),
        ));
    }
    buttons.push(buttons::more(voice, Press::More(Some(stamp))));
    buttons
}

/// The small print at the foot of a live card, and any `notes`.
pub fn foot(voice: Voice<'_>, news: &News, round: &Round, notes: &[Line]) -> Vec<Line> {
    let mut lines = vec![Line::Small(small_print(voice, news, round))];
    // No lobby or result stood before this round to show its seal, so its first card does.
    let is_unsealed = |event: &Event| {
        matches!(
            event,
            Event::FinalBegan(_) | Event::PracticeEnded(_) | Event::RoundOver(_)
        )
    };
    if news.events.iter().any(is_unsealed) {
        let digits = news.table.commitment().seal();
        lines.push(Line::Small(say!(voice, "seal-this-round", digits = digits)));
    }
    lines.extend_from_slice(notes);
    lines
}

/// `None` at a table for fixed players.
pub fn join(voice: Voice<'_>, news: &News) -> Option<Button> {
    let table = &*news.table;
    // Practice has no stakes to show, so whoever joins is told them as they sit down.
    let rules = if table.is_practising() {
        news.settings().next_rules(table)
    } else {
        voice.rules
    };
    let stamp = table.stamp().table_only();
    table
        .kind
        .has_open_seats()
        .then(|| buttons::join(voice.under(rules), stamp, Weight::Quiet))
}

fn is_settled_by_keeping(round: &Round) -> bool {
    buttons::settled_by_keeping(round).is_some()
}

/// What the player needs, unless saying that would steer them into a clear mistake.
fn headline(
    voice: Voice<'_>,
    news: &News,
    round: &Round,
    turn: &Turn,
    advice: Option<&Advice>,
    who: String,
) -> String {
    if turn.is_at_an_offer() {
        return offer::headline(voice, advice, who);
    }
    let Some(advice) = advice.filter(|_| turn.has_choice()) else {
        return need(voice, round, turn, who);
    };
    let (score, should_roll) = (turn.score().0, advice.is_clear_mistake(Move::Keep));
    let should_keep = advice.clear_best() == Some(Move::Keep);
    if round.rules().stakes == Stakes::Points {
        return match (should_keep, should_roll) {
            _ if !news.settings().hints => say!(voice, "points-count", who = who),
            (true, _) => say!(voice, "points-keep", who = who, score = score),
            (_, true) => say!(voice, "points-roll", who = who),
            _ => say!(voice, "points-close", who = who),
        };
    }
    let is_enough = match round.need() {
        Some(Need::Open) | None => return need(voice, round, turn, who),
        _ => round.compare(turn.score()) == Some(Ordering::Greater),
    };
    match is_enough {
        true if should_roll => say!(voice, "need-more", who = who, score = score),
        false if should_keep => say!(voice, "need-no-more", who = who, score = score),
        _ => need(voice, round, turn, who),
    }
}

fn need(voice: Voice<'_>, round: &Round, turn: &Turn, who: String) -> String {
    match round.certainty() {
        Some(Certainty::Wins) => return say!(voice, "certain-win", who = who),
        Some(Certainty::AvoidsLast) => return say!(voice, "certain-safe", who = who),
        None => {}
    }
    let for_drinks = round.aim() == Aim::AvoidLast;
    let prize = match round.pass().kind {
        _ if for_drinks => "safety",
        _ if round.hangs_on_this_turn() => "win",
        PassKind::Leg(2..) => "lead",
        _ => "point",
    };
    let met = |who: String| {
        say!(
            voice,
            "need-met",
            who = who,
            score = turn.score().0,
            prize = prize
        )
    };
    match round.need().unwrap_or(Need::Open) {
        Need::Open if for_drinks => say!(voice, "need-open-drinks", who = who),
        Need::Open => say!(voice, "need-open", who = who),
        Need::Ahead(margin) if for_drinks => {
            say!(voice, "need-ahead-drinks", who = who, margin = margin)
        }
        Need::Ahead(margin) => say!(voice, "need-ahead", who = who, margin = margin),
        Need::AnyScore if turn.has_choice() => met(who),
        Need::Score(score) if turn.has_choice() && turn.score() >= score => met(who),
        Need::AnyScore if voice.is_race() => say!(voice, "need-race-any", who = who, prize = prize),
        Need::AnyScore => say!(
            voice,
            "need-any",
            who = who,
            names = voice.names(),
            prize = prize
        ),
        Need::Score(score) if voice.is_race() => say!(
            voice,
            "need-race",
            who = who,
            rolls = score.race_rolls(),
            prize = prize
        ),
        Need::Score(score) => say!(
            voice,
            "need-score",
            who = who,
            score = score.0,
            prize = prize
        ),
        Need::Tie(score) if voice.is_race() => {
            say!(voice, "need-race-tie", who = who, roll = score.race_rolls())
        }
        Need::Tie(score) if matches!(round.pass().kind, PassKind::Leg(2..)) => {
            say!(voice, "need-tie-total", who = who, margin = score.0)
        }
        Need::Tie(_) => say!(voice, "need-tie", who = who),
        Need::OutOfReach(_) if voice.is_race() => say!(voice, "need-race-last", who = who),
        Need::OutOfReach(margin) => say!(voice, "need-behind", who = who, margin = margin),
    }
}

/// What the dice amount to, the rolls left and the chance that gives.
fn progress(voice: Voice<'_>, round: &Round, turn: &Turn, advice: Option<&Advice>) -> String {
    let mut phrases = Vec::from_iter(amounts_to(voice, turn));
    if let Some(total) = round.total_with(turn) {
        phrases.push(say!(voice, "card-total", total = total));
    }
    phrases.push(say!(voice, "card-rolls-left", rolls = turn.rolls_left()));
    // Beside "keep it and you win", a chance would read as the chance of rolling on.
    if let Some(advice) = advice.filter(|_| !is_settled_by_keeping(round)) {
        phrases.push(Figure::of(advice, advice.value).phrase(voice, 0));
    }
    dotted(phrases)
}

/// The cargo, or what is still needed. `None` before the first throw.
pub fn amounts_to(voice: Voice<'_>, turn: &Turn) -> Option<String> {
    if turn.is_crewed() {
        return Some(say!(
            voice,
            "card-cargo",
            names = voice.names(),
            score = turn.score().0
        ));
    }
    (turn.rolls() > 0).then(|| {
        say!(
            voice,
            "card-needs",
            banked = turn.banked().len(),
            names = voice.names()
        )
    })
}

/// A rule, at the moment when a newcomer would trip over it.
fn lesson(voice: Voice<'_>, round: &Round, turn: &Turn) -> Option<String> {
    if turn.rolls() == 0 {
        return match round.pass().point {
            Some(point) if point.one_shake => Some(say!(voice, "card-one-shake")),
            None if round.pass().kind == PassKind::Leg(1) => Some(say!(voice, "card-order")),
            _ => None,
        };
    }
    too_early(voice, turn).filter(|_| !turn.is_at_an_offer())
}

pub fn too_early(voice: Voice<'_>, turn: &Turn) -> Option<String> {
    let banked = turn.banked().len();
    let early = Face::BANK
        .into_iter()
        .skip(banked + 1)
        .filter(|face| turn.loose().contains(face));
    let faces = voice.list(early.map(|face| face.pips().to_string()), Face::BANK.len());
    (!faces.is_empty()).then(|| say!(voice, "card-too-early", faces = faces, banked = banked))
}

/// The answer to "What's the point and who's the hammer?".
fn call(voice: Voice<'_>, table: &TableView, round: &Round) -> String {
    let hammer = voice.seated(table, round.pass().hammer());
    let Some(mark) = round.best_mark() else {
        return [
            say!(voice, "call-no-point"),
            say!(voice, "call-hammer-explained", who = hammer),
        ]
        .join(" ");
    };
    let (score, players) = (voice.standing(mark.standing), holders(voice, table, &mark));
    let point = match round.pass().kind {
        _ if mark.standing == 0 && voice.is_race() => say!(voice, "call-no-finish"),
        _ if mark.standing == 0 => say!(voice, "call-nothing"),
        PassKind::Leg(2..) => say!(voice, "call-best-total", score = score, players = players),
        _ => say!(voice, "call-point", score = score, players = players),
    };
    [point, say!(voice, "call-hammer", who = hammer)].join(" ")
}

fn holders(voice: Voice<'_>, table: &TableView, mark: &Mark) -> String {
    voice.list(
        mark.holders
            .iter()
            .map(|&player| voice.seated(table, player)),
        NAMES - 1,
    )
}

/// Last place where that matters, and who is next where the hammer's name does not say it all.
fn others(voice: Voice<'_>, table: &TableView, round: &Round) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(mark) = round
        .lowest_mark()
        .filter(|_| round.aim() == Aim::AvoidLast)
    {
        lines.push(say!(
            voice,
            "card-last",
            score = voice.standing(mark.standing),
            players = holders(voice, table, &mark)
        ));
    }
    let pass = round.pass();
    if pass.seats_after() > 2 {
        let waiting = pass.order[pass.turns.len() + 1..].iter();
        let players = voice.list(waiting.map(|&player| voice.seated(table, player)), NAMES);
        lines.push(say!(voice, "card-next", players = players));
    }
    lines
}

fn small_print(voice: Voice<'_>, news: &News, round: &Round) -> String {
    let mut phrases = Vec::from_iter(pass_name(voice, round));
    phrases.push(played_for(voice, &news.table, round));
    if let Some(when) = voice.markup.countdown(news.deadline) {
        phrases.push(say!(voice, "card-times-out", when = when));
    }
    dotted(phrases)
}

pub fn played_for(voice: Voice<'_>, table: &TableView, round: &Round) -> String {
    let rules = round.rules();
    match rules.stakes {
        _ if rules.has_pretend_chips() => say!(voice, "card-pretend-pot", pot = round.pot().0),
        Stakes::Pot => say!(voice, "card-pot", pot = table.pot_in_play().0),
        Stakes::Points => say!(voice, "card-points", amount = rules.amount.0),
        Stakes::Drinks => say!(voice, "card-drinks"),
        Stakes::None if table.kind.tournament().is_some() => final_stakes(voice, table),
        Stakes::None if round.log().is_practice() => say!(voice, "card-practice"),
        Stakes::None => say!(voice, "card-no-stakes"),
    }
}

pub fn final_stakes(voice: Voice<'_>, table: &TableView) -> String {
    let prize = table
        .kind
        .tournament()
        .map_or(Chips::ZERO, |tournament| tournament.prize);
    say!(voice, "card-final", prize = prize.0)
}

pub fn pass_name(voice: Voice<'_>, round: &Round) -> Option<String> {
    match round.pass().kind {
        PassKind::Leg(_) if !round.rules().is_match() => None,
        PassKind::Leg(leg) => Some(say!(
            voice,
            "card-leg",
            leg = leg,
            legs = round.rules().rounds
        )),
        PassKind::RollOff => Some(say!(voice, "card-roll-off")),
        PassKind::DrinksRollOff => Some(say!(voice, "card-drinks-roll-off")),
    }
}
