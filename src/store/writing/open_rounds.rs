//! Writing open rounds and their turns.

use super::changes::Changes;
use super::script::{Insert, Script, row};
use crate::store::error::Error;

static ROUNDS: Insert<5> = Insert::new(
    "INSERT OR REPLACE INTO open_rounds (server, number, day, detail, closing)",
    "",
);
static TURNS: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO open_turns (server, round, player, score, is_daily, detail)",
    "",
);

impl Changes {
    pub(super) fn write_open_rounds(&self, script: &mut Script) -> Result<(), Error> {
        let mut rounds = Vec::new();
        for (&(server, number), stored) in &self.open_rounds {
            let closing = stored
                .closing
                .as_ref()
                .map(serde_json::to_string)
                .transpose()?;
            let day = stored.round.day().map(|day| day.0);
            rounds.push(row![
                server.0,
                number.0,
                day,
                serde_json::to_string(&stored.round)?,
                closing
            ]);
        }
        script.insert(&ROUNDS, rounds);

        let mut turns = Vec::new();
        for (&(server, number, player), turn) in &self.open_turns {
            let score = turn.score().map(|score| {
                if turn.is_withdrawn {
                    -1
                } else {
                    i64::from(score.0)
                }
            });
            let is_daily = i64::from(turn.streak.is_some());
            turns.push(row![
                server.0,
                number.0,
                player.0,
                score,
                is_daily,
                serde_json::to_string(turn)?
            ]);
        }
        script.insert(&TURNS, turns);
        Ok(())
    }
}
