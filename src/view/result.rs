//! The message for a round that has just ended.

use super::voice::{Voice, chips, joined, when};
use super::{Card, Message, Tone, buttons, next_round};
use crate::app::{News, RoundOver};
use crate::game::{PassKind, Player, Score, Stakes};

/// Roll-offs shown for each player; any earlier ones were ties.
const ROLL_OFFS: usize = 3;

pub fn result(voice: Voice<'_>, news: &News, over: &RoundOver) -> Message {
    let log = &over.ended.log;
    let open = !news.is_closed();
    let scores = joined(
        log.seats.iter().map(|&player| line(voice, over, player)),
        "\n",
    );
    let title = format!(
        "Round {}{}",
        log.number,
        when(log.is_practice(), " · practice, no chips")
    );
    let revealed = format!(
        "Sealed {} · /sccrew verify opens it",
        over.ended.seed.commitment().short()
    );
    let card = Card {
        tone: if over.ended.winner.is_some() {
            Tone::Won
        } else {
            Tone::Calm
        },
        title,
        body: joined(
            [
                scores,
                when(open, next_round::next_step(voice, &news.table)),
            ],
            "\n\n",
        ),
        footer: joined(
            [revealed, when(open, next_round::sealed(&news.table))],
            "\n",
        ),
    };
    // The result must stay on screen, so these buttons never edit it.
    let anywhere = news.table.stamp().table_only();
    let again = vec![
        buttons::deal("Deal again", &news.table),
        buttons::join(anywhere),
        buttons::leave(anywhere),
    ];
    Message {
        card: Some(card),
        buttons: vec![again],
        ..Message::public(headline(voice, over))
    }
}

fn name(voice: Voice<'_>, over: &RoundOver, player: Player) -> String {
    over.players
        .iter()
        .find(|occupant| occupant.player() == player)
        .map(|occupant| voice.who(occupant))
        .unwrap_or_default()
}

fn headline(voice: Voice<'_>, over: &RoundOver) -> String {
    let ended = &over.ended;
    let Some(winner) = ended.winner else {
        return format!(
            "{} The pot of {} stays, and everyone antes again.",
            voice.bold("A tie on top!"),
            ended.stakes.total()
        );
    };
    let prize = match voice.rules.stakes {
        Stakes::Pot => format!(" the pot of {}", ended.stakes.total()),
        Stakes::Points => format!(" {}", chips(ended.net(winner))),
        Stakes::Drinks | Stakes::None => when(voice.rules.is_match(), " the match"),
    };
    let balance = over
        .balance
        .map(|balance| format!(" and now has {balance}"))
        .unwrap_or_default();
    let drinks = ended.buyer.map(|buyer| {
        format!(
            " 🍺 Drinks are on {}.",
            voice.bold(name(voice, over, buyer))
        )
    });
    format!(
        "🏆 {} wins{prize}{balance}!{}",
        voice.bold(name(voice, over, winner)),
        drinks.unwrap_or_default()
    )
}

fn line(voice: Voice<'_>, over: &RoundOver, player: Player) -> String {
    let scores = |legs: bool| -> Vec<Score> {
        let passes = over
            .round
            .passes()
            .filter(|pass| matches!(pass.kind, PassKind::Leg(_)) == legs);
        passes
            .filter_map(|pass| pass.turn_of(player))
            .map(|turn| turn.score())
            .collect()
    };
    let written = |scores: &[Score], between: &str| {
        joined(scores.iter().map(|&score| voice.score(score)), between)
    };
    let (legs, roll_offs) = (scores(true), scores(false));
    let main = if voice.rules.is_match() {
        format!(
            "{} ({})",
            voice.bold(over.round.total(player)),
            written(&legs, "+")
        )
    } else {
        voice.bold(written(&legs, ""))
    };
    let hidden = roll_offs.len().saturating_sub(ROLL_OFFS);
    let then = when(
        !roll_offs.is_empty(),
        format!(
            ", then {}{}",
            when(hidden > 0, "… "),
            written(&roll_offs[hidden..], ", ")
        ),
    );
    let parts = [
        name(voice, over, player),
        main + &then,
        when(
            over.ended.is_settled(),
            format!("{:+}", over.ended.net(player)),
        ),
        when(over.ended.winner == Some(player), "🏆"),
        when(over.ended.buyer == Some(player), "🍺"),
    ];
    joined(parts, " · ")
}
