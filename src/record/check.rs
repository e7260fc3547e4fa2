//! Checks a record against the dice formula and the rules, trusting none of it.

use super::table::{COMPUTER, Record, Share, Throw};
use crate::base::ids::{InteractionId, PlayerId};
use crate::game::{Act, By, Withdrawal};
use crate::game::{Commitment, EndedRound, Faces, Play, Player, Round, Seed};
use crate::ledger::Pot;

/// The first thing found to be false.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {why}")]
pub struct Flaw {
    pub place: String,
    pub why: String,
}

pub fn flaw(place: impl ToString, why: impl ToString) -> Flaw {
    Flaw {
        place: place.to_string(),
        why: why.to_string(),
    }
}

/// Gives the record's ids stand-ins that the rules can work with.
struct StandIns<'a>(Vec<&'a str>);

impl<'a> StandIns<'a> {
    fn player(&self, id: &str) -> Player {
        match id
            .strip_prefix(COMPUTER)
            .and_then(|number| number.parse().ok())
        {
            Some(number) => Player::Computer(number),
            None => Player::Person(self.person(id)),
        }
    }

    fn person(&self, id: &str) -> PlayerId {
        PlayerId(
            self.0
                .iter()
                .position(|known| *known == id)
                .unwrap_or(self.0.len()) as u64,
        )
    }

    fn id(&self, player: Player) -> &'a str {
        self.0
            .iter()
            .copied()
            .find(|id| self.player(id) == player)
            .unwrap_or("nobody")
    }

    fn pot(&self, shares: &[Share]) -> Pot {
        shares
            .iter()
            .map(|share| (self.person(&share.player), share.chips))
            .collect()
    }
}

pub fn check_seed(seed: &Seed, commitment: Commitment) -> Result<(), Flaw> {
    if seed.commitment() == commitment {
        return Ok(());
    }
    Err(flaw(
        "seed",
        format!(
            "its SHA-256 is {}, which is not the commitment",
            seed.commitment()
        ),
    ))
}

pub fn check(record: &Record) -> Result<(), Flaw> {
    check_seed(&record.seed, record.commitment)?;
    // Far more than ever share a pot, and few enough that a doctored file is still checked quickly.
    if record.seats.len() + record.stakes.len() + record.payouts.len() > 1000 {
        return Err(flaw("seats", "no round has this many players"));
    }
    let stand_ins = StandIns(
        record
            .seats
            .iter()
            .chain(record.stakes.iter().map(|share| &share.player))
            .map(String::as_str)
            .collect(),
    );
    let round = replay(record, &stand_ins)?;
    let stakes = stand_ins.pot(&record.stakes);
    if !round.accounts_for(&stakes) {
        return Err(flaw(
            "stakes",
            "they are not what the rules and the moves put in",
        ));
    }

    let ended = EndedRound::new(round, record.seed, &stakes);
    if ended.void != record.void {
        return Err(flaw(
            "moves",
            if ended.void {
                "they stop before the round is over"
            } else {
                "they finish a round marked void"
            },
        ));
    }
    if ended.log().is_practice() != record.practice {
        return Err(flaw(
            "practice",
            "it does not match the number of people seated",
        ));
    }
    for (place, claimed, actual) in [
        ("winner", &record.winner, ended.winner),
        ("buyer", &record.buyer, ended.buyer),
    ] {
        let actual = actual.map(|player| stand_ins.id(player));
        if claimed.as_deref() != actual {
            let [claimed, actual] = [claimed.as_deref(), actual].map(|id| id.unwrap_or("nobody"));
            return Err(flaw(
                place,
                format!("the record says {claimed:?} but the moves make it {actual:?}"),
            ));
        }
    }
    let paid = stand_ins.pot(&record.payouts);
    match paid
        .shares()
        .chain(ended.payouts.shares())
        .find(|(id, _)| paid.share(*id) != ended.payouts.share(*id))
    {
        Some((id, _)) => {
            let who = stand_ins.id(Player::Person(id));
            Err(flaw(
                "payouts",
                format!(
                    "{who:?} is paid {} but the rules pay {}",
                    paid.share(id),
                    ended.payouts.share(id)
                ),
            ))
        }
        None => Ok(()),
    }
}

fn replay(record: &Record, stand_ins: &StandIns<'_>) -> Result<Round, Flaw> {
    let seats = record.seats.iter().map(|id| stand_ins.player(id)).collect();
    let mut round = Round::under(record.revision, record.round, record.rules, seats)
        .map_err(|why| flaw("rules and seats", why))?;
    let mut throws = record.throws.iter();
    let withdrawals = Vec::from_iter(record.withdrawals.iter().map(|exit| Withdrawal {
        player: stand_ins.player(&exit.player),
        after_moves: exit.after_moves,
    }));
    let follow = |round: &mut Round| {
        round
            .follow(&withdrawals)
            .map_err(|why| flaw("withdrawals", why))
    };
    for (index, step) in record.moves.iter().enumerate() {
        follow(&mut round)?;
        let place = format!("move {}", index + 1);
        let player = stand_ins.player(&step.player);
        let Some(decision) = round.awaiting(player) else {
            let why = match round.decisions().next() {
                Some(_) if round.cups().is_some() => {
                    format!("{:?} had no move to make", step.player)
                }
                Some(other) => format!(
                    "it was {:?}'s turn, not {:?}'s",
                    stand_ins.id(other.player),
                    step.player
                ),
                None => "the round was already over".into(),
            };
            return Err(flaw(place, why));
        };
        let dice = decision
            .dice_for(step.action)
            .map_err(|why| flaw(&place, why))?;
        let (nonce, faces) = match (dice, &step.nonce) {
            (0, None) => (InteractionId(0), Faces::default()),
            (0, Some(_)) => return Err(flaw(place, "it throws no dice, yet it has a nonce")),
            (_, None) => return Err(flaw(place, "it throws dice, yet it has no nonce")),
            (_, Some(nonce)) => {
                let number = round.next_throw();
                let place = format!("throw {number} ({place})");
                let throw = throws.next().ok_or_else(|| flaw(&place, "it is missing"))?;
                let expected = Throw {
                    number,
                    nonce: nonce.clone(),
                    player: stand_ins.id(player).into(),
                    faces: Vec::new(),
                };
                check_throw(record, throw, &expected, dice).map_err(|why| flaw(place, why))?
            }
        };
        round
            .play(Play {
                player,
                act: Act::new(step.action, nonce, faces, By::Player),
            })
            .map_err(|why| flaw(place, why))?;
    }
    follow(&mut round)?;
    if round.log().withdrawals != withdrawals {
        return Err(flaw("withdrawals", "one of them comes after the last move"));
    }
    match throws.next() {
        Some(_) => Err(flaw(
            format!("throw {}", round.next_throw()),
            "none of the moves asked for it",
        )),
        None => Ok(round),
    }
}

fn check_throw(
    record: &Record,
    throw: &Throw,
    expected: &Throw,
    dice: usize,
) -> Result<(InteractionId, Faces), String> {
    if throw.number != expected.number {
        return Err(format!("it is numbered {}", throw.number));
    }
    if throw.player != expected.player {
        return Err(format!(
            "its player is {:?} but {:?} was up",
            throw.player, expected.player
        ));
    }
    if throw.nonce != expected.nonce {
        return Err(format!(
            "its nonce is {:?} but the move's is {:?}",
            throw.nonce, expected.nonce
        ));
    }
    check_faces(
        &record.seed,
        (throw.number, &throw.nonce),
        dice,
        &throw.faces,
    )
}

/// Whether the formula gives the `claimed` faces.
pub fn check_faces(
    seed: &Seed,
    (number, nonce): (u32, &str),
    dice: usize,
    claimed: &[u8],
) -> Result<(InteractionId, Faces), String> {
    let id = nonce
        .parse()
        .ok()
        .map(InteractionId)
        .filter(|id| id.to_string() == nonce);
    let id = id.ok_or_else(|| format!("its nonce {nonce:?} is not an interaction id"))?;
    let faces = seed.throw(number, id, dice);
    let pips: Vec<u8> = faces.iter().map(|face| face.pips()).collect();
    if pips != claimed {
        return Err(format!(
            "its faces are {claimed:?} but the seed and nonce give {pips:?}"
        ));
    }
    Ok((id, faces))
}
