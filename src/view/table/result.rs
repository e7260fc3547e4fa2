//! A round that has ended: who won, on what dice, and everyone's place.

use super::{cups_up, evening, lobby};
use crate::app::{News, RoundOver};
use crate::game::{Occupant, Pass, PassKind, Placing, Player, Round, Score, Stamp, Turn};
use crate::ledger::Chips;
use crate::stats::Evening;
use crate::view::language::say;
use crate::view::voice::{bold, dotted, numbered, place};
use crate::view::{Block, Button, Hand, Line, Message, Press, Tone, Voice, Weight, buttons};

/// A table up to this size is listed whole; a bigger one shows its podium.
const WHOLE_TABLE: usize = 5;
const PODIUM: usize = 3;

/// The most players who are named in a tie.
const TIED_NAMES: usize = 4;

/// A prize gets a cheer from this size, or when it is a pot that has been carried.
const BIG_PRIZE: Chips = Chips(250);

/// How many ways each cheer can be worded.
const WORDINGS: u64 = 3;
/// The round of an evening whose result suggests another game.
const SUGGEST_AFTER: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Brief,
    Full,
}

/// The live card, and what it shrinks to.
pub fn card(voice: Voice<'_>, news: &News, over: &RoundOver) -> (Vec<Block>, Vec<Block>) {
    let table = &*news.table;
    let evening = news
        .evening
        .as_deref()
        .filter(|_| !over.ended.log().is_practice());
    let mut lines = lines(voice, over, evening, usual_detail(voice));
    let remains = vec![remains(voice, over, &lines)];
    if table.opener().person().is_some() && !voice.rules.mode.has_secrets() {
        let next = say!(
            voice,
            "result-next-opener",
            who = voice.seated(table, table.opener())
        );
        lines.push(Line::Small(next));
    }
    lines.extend(suggestion(voice, news, over));
    lines.push(lobby::seal(voice, table));
    // These name no move, which tells them from a lobby's: a result is never edited into a lobby.
    let any_move = table.stamp().table_only();
    let is_duel = table.kind.is_duel();
    let deal = if is_duel {
        say!(voice, "button-rematch")
    } else {
        say!(voice, "button-deal")
    };
    let mut buttons = vec![Button::primary(deal, Press::Deal(table.stamp()))];
    if is_duel {
        buttons.push(buttons::leave(voice, any_move));
    } else {
        buttons.extend([
            buttons::join(voice, any_move, Weight::Good),
            buttons::change(voice),
        ]);
    }
    // A terminal has no More to find the review under.
    buttons.extend(if voice.in_terminal() {
        review(voice, over)
    } else {
        Some(buttons::more(voice, Press::Result(over.ended.log().number)))
    });
    (
        vec![Block::Card(tone(over), lines), Block::Buttons(buttons)],
        remains,
    )
}

/// Once in an evening that has had no betting game, the host is told of them.
fn suggestion(voice: Voice<'_>, news: &News, over: &RoundOver) -> Option<Line> {
    let has_tried_one = news.evening.as_ref()?.has_had_betting || voice.rules.mode.has_betting();
    let can_change = news.settings().chips && !news.table.kind.is_duel() && !voice.in_terminal();
    let host = news.table.host().filter(|_| can_change && !has_tried_one)?;
    (over.tonight == Some(SUGGEST_AFTER)).then(|| {
        Line::Small(say!(
            voice,
            "result-suggestion",
            who = voice.name(&host.name)
        ))
    })
}

/// A result that the table has already moved past.
pub fn summary(voice: Voice<'_>, over: &RoundOver) -> Block {
    Block::Card(tone(over), lines(voice, over, None, usual_detail(voice)))
}

/// A result that the next round has overtaken before it was shown.
pub fn overtaken(voice: Voice<'_>, over: &RoundOver) -> Block {
    remains(voice, over, &lines(voice, over, None, usual_detail(voice)))
}

/// What stays of a result once play has moved on. A terminal has room to keep it whole.
fn remains(voice: Voice<'_>, over: &RoundOver, whole: &[Line]) -> Block {
    if voice.in_terminal() {
        return Block::Card(tone(over), whole.into());
    }
    let ended = &over.ended;
    let name = |player: Player| voice.among(&over.players, player);
    let outcome = match (over.tonight, ended.winner.map(name), ended.prize()) {
        (Some(round), Some(who), Some(chips)) => say!(
            voice,
            "trail-wins-chips",
            round = round,
            who = who,
            chips = chips.0
        ),
        (Some(round), Some(who), None) => say!(voice, "trail-wins", round = round, who = who),
        (Some(round), None, _) => say!(
            voice,
            "trail-tie",
            round = round,
            pot = ended.stakes.total().0
        ),
        (None, Some(who), Some(chips)) => {
            say!(voice, "result-wins-chips", who = who, chips = chips.0)
        }
        (None, Some(who), None) => say!(voice, "result-wins", who = who),
        (None, None, _) => say!(voice, "result-tie"),
    };
    let drinks = ended
        .buyer
        .map(|buyer| say!(voice, "result-drinks", who = name(buyer)));
    Block::Lines(
        [outcome]
            .into_iter()
            .chain(drinks)
            .map(Line::Text)
            .collect(),
    )
}

/// `seat` is the table at which the reader is now seated, if they are.
pub fn full_result(
    voice: Voice<'_>,
    over: &RoundOver,
    evening: Option<&Evening>,
    seat: Option<Stamp>,
) -> Message {
    let number = over.ended.log().number;
    let mut elsewhere = vec![
        Button::quiet(say!(voice, "button-seats"), Press::More(None)),
        buttons::home(voice),
    ];
    elsewhere.extend(seat.map(|stamp| buttons::leave(voice, stamp)));
    Message::private(vec![
        Block::Card(tone(over), lines(voice, over, evening, Detail::Full)),
        Block::Buttons(
            review(voice, over)
                .into_iter()
                .chain([buttons::verify(voice, number), buttons::leaderboard(voice)])
                .collect(),
        ),
        Block::Buttons(elsewhere),
    ])
}

pub fn missed(voice: Voice<'_>, over: &RoundOver) -> Message {
    let absent: Vec<String> = over
        .ended
        .log()
        .played_for()
        .map(|player| voice.among(&over.players, player))
        .collect();
    let played_for = (!absent.is_empty()).then(|| {
        Line::Text(say!(
            voice,
            "missed-played-for",
            players = voice.list(absent, 4)
        ))
    });
    let blocks = vec![
        Block::Lines(Vec::from_iter(played_for)),
        summary(voice, over),
        Block::text(say!(voice, "closed-since")),
        Block::Buttons(vec![buttons::start(voice), buttons::help(voice)]),
    ];
    Message {
        in_place: true,
        ..Message::public(blocks)
    }
}

fn review(voice: Voice<'_>, over: &RoundOver) -> Option<Button> {
    let log = over.ended.log();
    log.rules
        .mode
        .has_advice()
        .then(|| buttons::review(voice, log.number))
}

/// A terminal has room for it all, and no More to tap.
fn usual_detail(voice: Voice<'_>) -> Detail {
    if voice.in_terminal() {
        Detail::Full
    } else {
        Detail::Brief
    }
}

fn tone(over: &RoundOver) -> Tone {
    if over.ended.winner.is_some() {
        Tone::Won
    } else {
        Tone::Calm
    }
}

fn lines(
    voice: Voice<'_>,
    over: &RoundOver,
    evening: Option<&Evening>,
    detail: Detail,
) -> Vec<Line> {
    let voice = voice.under(*over.ended.round.rules());
    let ended = &over.ended;
    let mut lines = headline(voice, over);
    lines.push(Line::Gap);
    lines.extend(ranking(voice, over, detail));
    lines.extend(roll_offs(voice, over));
    if let Some([(leader, ahead), (other, behind)]) = over.head_to_head {
        let [leader, other] = [leader, other].map(|player| voice.among(&over.players, player));
        lines.extend([
            Line::Gap,
            Line::Text(say!(
                voice,
                "duel-record",
                leader = leader,
                ahead = ahead,
                behind = behind,
                other = other
            )),
        ]);
    }
    lines.push(Line::Gap);
    lines.extend(match detail {
        Detail::Brief => evening::tonight(voice, evening),
        Detail::Full => evening::tonight_in_full(voice, evening),
    });

    let tonight = over.tonight.filter(|_| detail == Detail::Brief);
    let mut small_print =
        Vec::from_iter(tonight.map(|round| say!(voice, "result-round", round = round)));
    small_print.extend(
        (detail == Detail::Full)
            .then(|| say!(voice, "result-on-record", round = ended.log().number.0)),
    );
    if voice.rules.has_pretend_chips() {
        small_print.push(say!(voice, "result-pretend"));
    } else if ended.log().is_practice() {
        small_print.push(say!(voice, "result-practice"));
    }
    if let Some((winner, balance)) = ended.winner.zip(over.balance) {
        small_print.push(say!(
            voice,
            "result-balance",
            who = voice.among(&over.players, winner),
            chips = balance.0
        ));
    }
    lines.extend((!small_print.is_empty()).then(|| Line::Small(dotted(small_print))));
    lines
}

fn headline(voice: Voice<'_>, over: &RoundOver) -> Vec<Line> {
    let (ended, rules) = (&over.ended, &voice.rules);
    let Some(winner) = ended.winner else {
        let carried = say!(voice, "result-carried", pot = ended.stakes.total().0);
        return vec![Line::Title(say!(voice, "result-tie")), Line::Text(carried)];
    };
    let who = voice.among(&over.players, winner);
    let prize = ended.prize();
    let was_carried = ended
        .stakes
        .shares()
        .any(|(_, chips)| chips > rules.stake());
    let is_big = was_carried || prize >= Some(BIG_PRIZE);
    let wins = match prize {
        Some(chips) => say!(voice, "result-wins-chips", who = who, chips = chips.0),
        None if rules.has_pretend_chips() => say!(
            voice,
            "result-wins-pretend",
            who = who,
            chips = ended.round.pot().0
        ),
        None if rules.is_match() => say!(voice, "result-wins-match", who = who),
        None => say!(voice, "result-wins", who = who),
    };

    let turn = winning_turn(over, winner);
    let variant = ended.log().number.0 % WORDINGS;
    let was_bought = turn.is_some_and(Turn::has_bought);
    let cheer = match turn.filter(|_| !voice.is_race()).map(Turn::score) {
        _ if ended.round.bluff_that_won().is_some() => {
            Some(say!(voice, "result-bluff", variant = variant))
        }
        Some(Score::MIDNIGHT) => Some(say!(voice, "result-midnight", variant = variant)),
        _ if was_bought => Some(say!(voice, "result-bought", variant = variant)),
        Some(Score::MINIMUM) => Some(say!(voice, "result-minimum", variant = variant)),
        _ => is_big.then(|| say!(voice, "result-big-pot", variant = variant)),
    };
    let mut lines = match cheer {
        Some(cheer) => vec![Line::Title(cheer), Line::Heading(wins)],
        None => vec![Line::Title(wins)],
    };
    // Lifted cups show everyone's dice, so the winner's need no place of their own.
    let was_lifted = rules.mode.has_secrets() && ended.round.passes().count() == 1;
    lines.extend(
        turn.filter(|_| !was_lifted)
            .map(|turn| Line::Dice(Hand::of(turn))),
    );
    lines.extend(
        was_bought.then(|| Line::Text(say!(voice, "result-bought-how", price = rules.bet().0))),
    );
    if let Some(buyer) = ended.buyer {
        lines.push(Line::Heading(say!(
            voice,
            "result-drinks",
            who = voice.among(&over.players, buyer)
        )));
    }
    lines
}

/// The turn that won. A match that was won on its totals has none.
fn winning_turn(over: &RoundOver, winner: Player) -> Option<&Turn> {
    let pass = over
        .ended
        .round
        .passes()
        .filter(|pass| pass.order.contains(&winner))
        .last()?;
    let on_totals = over.ended.round.rules().is_match() && matches!(pass.kind, PassKind::Leg(_));
    pass.turn_of(winner).filter(|_| !on_totals)
}

fn ranking(voice: Voice<'_>, over: &RoundOver, detail: Detail) -> Vec<Line> {
    if voice.rules.mode.has_secrets() {
        return hands(voice, &over.players, &over.ended.round, detail);
    }
    let placings = over.ended.round.placings();
    let (shown, others) = cut_to_podium(voice, placings.len(), detail);
    let lines = placings[..shown]
        .iter()
        .map(|placing| placed(voice, over, placing, detail));
    lines.chain(others).collect()
}

/// How many of so many `players` are listed, and a line that counts any others.
fn cut_to_podium(voice: Voice<'_>, players: usize, detail: Detail) -> (usize, Option<Line>) {
    if detail == Detail::Full || players <= WHOLE_TABLE {
        return (players, None);
    }
    (
        PODIUM,
        Some(Line::Small(say!(
            voice,
            "result-others",
            count = players - PODIUM
        ))),
    )
}

/// What the lifted cups show, for a round that goes on to a roll-off.
pub fn hands_in_brief(voice: Voice<'_>, players: &[Occupant], round: &Round) -> Vec<Line> {
    hands(voice, players, round, usual_detail(voice))
}

fn hands(voice: Voice<'_>, players: &[Occupant], round: &Round, detail: Detail) -> Vec<Line> {
    let (shown, others) = cut_to_podium(voice, round.log().seats.len(), detail);
    let mut lines = cups_up::hands(voice, players, round, shown);
    lines.extend(others);
    lines.push(Line::Gap);
    lines.extend(cups_up::talking_points(voice, players, round));
    lines
}

fn placed(voice: Voice<'_>, over: &RoundOver, placing: &Placing, detail: Detail) -> Line {
    let (player, round) = (placing.player, &over.ended.round);
    let roll_offs = roll_offs_of(over).filter_map(|pass| pass.turn_of(player));
    let mut earlier = vec![round.total(player)];
    earlier.extend(roll_offs.map(|turn| u32::from(turn.score().0)));
    let standing = earlier.pop().unwrap_or_default();
    let score = bold(&voice.standing(standing));
    // Each score is given in turn, so that the places read from the top down.
    let score = match earlier.first() {
        Some(_) => {
            let earlier = voice.commas(earlier.iter().map(|&score| voice.standing(score)));
            say!(
                voice,
                "result-after-roll-off",
                earlier = earlier,
                score = score
            )
        }
        None if voice.rules.is_match() && detail == Detail::Full => {
            let turns = round.passes().filter_map(|leg| leg.turn_of(player));
            let scores: Vec<String> = turns.map(|turn| voice.score(turn.score())).collect();
            format!("{score} ({})", scores.join("+"))
        }
        None => score,
    };
    let mut phrases = vec![voice.among(&over.players, player), score];
    if over.ended.is_settled() {
        phrases.push(voice.gain(over.ended.net(player)));
    } else if voice.rules.has_pretend_chips() {
        phrases.push(voice.gain(round.net(player)));
    }
    let mut turns = round.passes().filter_map(|pass| pass.turn_of(player));
    phrases.extend(
        turns
            .any(Turn::has_bought)
            .then(|| say!(voice, "result-bought-mark")),
    );
    let badge = match standing {
        _ if over.ended.buyer == Some(player) => "🍺".into(),
        0 => numbered(placing.rank),
        _ => place(placing.rank),
    };
    Line::Text(format!("{badge} {}", dotted(phrases)))
}

fn roll_offs_of(over: &RoundOver) -> impl Iterator<Item = &Pass> {
    over.ended
        .round
        .passes()
        .filter(|pass| !matches!(pass.kind, PassKind::Leg(_)))
}

/// The ties that led to roll-offs.
fn roll_offs(voice: Voice<'_>, over: &RoundOver) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut accounted_for: Vec<Player> = Vec::new();
    for pass in roll_offs_of(over) {
        if !accounted_for.contains(&pass.hammer()) {
            let players = voice.list(
                pass.order
                    .iter()
                    .map(|&player| voice.among(&over.players, player)),
                TIED_NAMES,
            );
            let score = voice.standing(over.ended.round.total(pass.hammer()));
            lines.push(Line::Small(say!(
                voice,
                "result-had-tied",
                players = players,
                score = score
            )));
            accounted_for.extend(&pass.order);
        }
    }
    lines
}
