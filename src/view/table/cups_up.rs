//! The cups lifting: everyone's dice and bets, and what is worth saying about them.

use crate::game::{Move, Occupant, Player, Round, Turn};
use crate::view::language::say;
use crate::view::voice::dotted;
use crate::view::{Block, Hand, Line, Tone, Voice};

/// More rows of pictures than this would not fit in a message, so a longer list gives its dice as digits.
const MOST_PICTURED: usize = 8;
const NAMES: usize = 3;

/// The moment before the dice are shown.
pub fn beat(voice: Voice<'_>) -> Vec<Block> {
    let hidden = Hand {
        banked: &[],
        loose: Default::default(),
        unthrown: voice.rules.mode.dice().into(),
    };
    vec![Block::Card(
        Tone::Rolling,
        vec![Line::Subheading(say!(voice, "cups-up")), Line::Dice(hidden)],
    )]
}

/// The best `shown` hands. Once the round is over, each says what it won or lost.
pub fn hands(voice: Voice<'_>, players: &[Occupant], round: &Round, shown: usize) -> Vec<Line> {
    let row = |player: Player| {
        let turn = round.passes().next()?.turn_of(player)?;
        let words = dotted(phrases(
            voice,
            voice.among(players, player),
            round,
            (player, turn),
        ));
        Some(match shown <= MOST_PICTURED {
            true => Line::Throw(Hand::of(turn), words),
            false => Line::Text(format!("`{}` {words}", digits(turn))),
        })
    };
    round
        .placings()
        .iter()
        .take(shown)
        .filter_map(|placing| row(placing.player))
        .collect()
}

fn phrases(
    voice: Voice<'_>,
    who: String,
    round: &Round,
    (player, turn): (Player, &Turn),
) -> Vec<String> {
    let score = turn.score().0;
    let mut phrases = vec![match round.bet_of(player) {
        Some(Move::Raise) => say!(voice, "cups-hand-raised", who = who, score = score),
        Some(Move::Call) => say!(voice, "cups-hand-called", who = who, score = score),
        Some(Move::Fold) => say!(voice, "cups-hand-folded", who = who, score = score),
        _ => say!(voice, "cups-hand-stood", who = who, score = score),
    }];
    let roll_offs = round
        .passes()
        .skip(1)
        .filter_map(|pass| pass.turn_of(player));
    phrases.extend(roll_offs.map(|turn| say!(voice, "cups-hand-roll-off", score = turn.score().0)));
    phrases.extend(round.outcome().map(|_| voice.gain(round.net(player))));
    phrases
}

fn digits(turn: &Turn) -> String {
    let loose = turn.loose();
    let faces = turn.banked().iter().chain(loose.iter());
    faces.map(|face| face.pips().to_string()).collect()
}

/// Bluffs that were caught, and a fold that would have won.
pub fn talking_points(voice: Voice<'_>, players: &[Occupant], round: &Round) -> Vec<Line> {
    let name = |player: Player| voice.among(players, player);
    let caught = Vec::from_iter(round.caught_bluffing().map(name));
    let count = caught.len();
    let caught = (count > 0).then(|| {
        say!(
            voice,
            "cups-caught",
            players = voice.list(caught, NAMES),
            count = count
        )
    });
    let fold = round
        .fold_that_would_have_won()
        .map(|(player, score)| say!(voice, "cups-bad-fold", who = name(player), score = score.0));
    caught.into_iter().chain(fold).map(Line::Text).collect()
}
