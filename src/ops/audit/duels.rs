//! Checks each pair's duel record against the rounds that they played.

use std::collections::BTreeMap;

use super::Report;
use crate::base::ids::PlayerId;
use crate::game::Player;
use crate::store::{Error, Scan, StoredRound};

#[derive(Default)]
struct Wins {
    on_record: u64,
    in_duels: u64,
    /// Older rounds do not say whether they were duels, so they only set an upper limit.
    in_older_rounds: u64,
}

/// By winner and loser.
pub struct Duels(BTreeMap<(PlayerId, PlayerId), Wins>);

impl Duels {
    pub async fn read(scan: &mut Scan) -> Result<Self, Error> {
        let records = scan.duel_records(None).await?.into_iter();
        let wins = |on_record: u64| Wins {
            on_record,
            ..Wins::default()
        };
        Ok(Self(
            records
                .map(|(winner, loser, on_record)| ((winner, loser), wins(on_record)))
                .collect(),
        ))
    }

    pub fn count(&mut self, round: &StoredRound) {
        let (&[Player::Person(one), Player::Person(other)], Some(Player::Person(winner))) =
            (&round.ended.log().seats[..], round.ended.winner)
        else {
            return;
        };
        let pair = (winner, if winner == one { other } else { one });
        match round.is_duel {
            Some(true) if round.was_counted() => self.0.entry(pair).or_default().in_duels += 1,
            Some(_) => {}
            None => {
                _ = self
                    .0
                    .entry(pair)
                    .and_modify(|wins| wins.in_older_rounds += 1)
            }
        }
    }

    pub fn check(self, report: &mut Report) {
        for ((winner, loser), wins) in self.0 {
            let possible = wins.in_duels..=wins.in_duels + wins.in_older_rounds;
            report.check(possible.contains(&wins.on_record), || {
                format!("player {winner} has {} duel win(s) on record against player {loser}, which their rounds do not add up to", wins.on_record)
            });
        }
    }
}
