//! A player's private card under the cup, from their first roll to their last bet.

use super::{cups, turn};
use crate::game::{CupStep, Move, Score, TableView, Turn};
use crate::view::language::say;
use crate::view::{Block, Hand, Line, Message, Press, Tone, Voice, buttons, private_turn};

/// `note` says why a move was not made.
pub fn own_cup(voice: Voice<'_>, table: &TableView, note: Option<String>) -> Message {
    let blocks = note
        .map(Block::text)
        .into_iter()
        .chain(card(voice, table).unwrap_or_default());
    Message::panel(blocks.collect())
}

/// `None` if the viewer is not in the round.
pub fn card(voice: Voice<'_>, table: &TableView) -> Option<Vec<Block>> {
    let (voice, round, player) = (voice.at(table), table.round()?, table.own_player()?);
    let (stamp, bet) = (table.stamp_for(player), voice.rules.bet().0);
    let (mut lines, mut row) = (Vec::new(), Vec::new());
    match (round.cups(), table.own_decision()) {
        (Some(_), Some(decision)) if decision.bets.is_empty() => {
            lines.extend(private_turn::dice(voice, &[], &decision.turn));
            lines.extend(
                (decision.turn.rolls() == 0).then(|| Line::Small(say!(voice, "card-order"))),
            );
            let press = |action: Option<Move>| {
                action.map_or(Press::QuickRoll(stamp), |action| Press::Move(action, stamp))
            };
            row = private_turn::moves(voice, &decision.turn, None, press);
            // Quick roll would reach as far along the row as the place where Raise appears.
            row.retain(|button| matches!(button.press, Press::Move(..)));
        }
        (Some(all), Some(decision)) => {
            lines.extend(finished(voice, &decision.turn));
            lines.push(Line::Gap);
            // The bet that costs chips comes last, and Fold does not stand where Stand just did.
            let help = buttons::help(voice);
            let button = |action: Move| buttons::bet(voice, action, stamp);
            if all.step() == CupStep::Shaking {
                lines.push(Line::Text(say!(voice, "own-cup-bet", bet = bet)));
                row = vec![button(Move::Stand), help, button(Move::Raise)];
            } else {
                lines.extend(cups::raise(voice, table, all));
                row = vec![help, button(Move::Fold), button(Move::Call)];
            }
        }
        (all, _) => {
            let own = all.and_then(|all| all.of(player)).map(|cup| &cup.turn);
            lines.extend(finished(
                voice,
                own.or(round.passes().next()?.turn_of(player))?,
            ));
            lines.push(Line::Text(match round.bet_of(player) {
                Some(Move::Raise) => say!(voice, "own-cup-raised", bet = bet),
                Some(Move::Call) => say!(voice, "own-cup-called", bet = bet),
                Some(Move::Fold) => say!(voice, "own-cup-folded"),
                _ if all.is_some() => say!(voice, "own-cup-stood-so-far"),
                _ => say!(voice, "own-cup-stood"),
            }));
        }
    }
    if !row.is_empty() {
        lines.push(Line::Small(turn::played_for(voice, table, round)));
    }
    Some(vec![Block::Card(Tone::Rolling, lines), Block::Buttons(row)])
}

fn finished(voice: Voice<'_>, turn: &Turn) -> [Line; 2] {
    let score = match turn.score() {
        Score::NOTHING => say!(voice, "own-cup-nothing"),
        score => say!(voice, "own-cup-score", score = score.0),
    };
    [Line::Dice(Hand::of(turn)), Line::Text(score)]
}
