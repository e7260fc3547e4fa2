//! What a daily shake shows beyond its own round: names, streaks and the week.

use crate::app::handle::App;
use crate::app::protocol::{Shake, ShakeResult};
use crate::base::ids::{PlayerId, ServerId};
use crate::base::off_thread::OffThread;
use crate::game::Streak;
use crate::game::{Closing, Name, OpenRound};
use crate::guild::Server;
use crate::store::{Error, StoredOpenRound};

/// The most holders or winners who are named.
const NAMES: u32 = 3;
/// The most places in the day's standings.
const PLACES: u32 = 5;

impl App {
    /// The move has already been made, so a failure to read the rest is only logged.
    pub(in crate::app) async fn complete_shake(&self, shake: &mut Shake) {
        let _reading = OffThread::begin();
        if let Err(why) = self.read_the_rest(shake).await {
            tracing::error!("could not read the names in a daily shake: {why}");
        }
    }

    async fn read_the_rest(&self, shake: &mut Shake) -> Result<(), Error> {
        shake.holders = self.holders(shake.server, &shake.round).await?;
        let is_mid_turn = !shake.turn.plays().is_empty() && shake.turn.score().is_none();
        if is_mid_turn {
            return Ok(());
        }
        shake.standings = self
            .reader
            .best_scores((shake.server, shake.round.number), PLACES)
            .await?;
        if let Some((player, day)) = shake.player.zip(shake.round.day()) {
            shake.week = self.reader.daily_total(player, day.week().monday()).await?;
        }
        if let Some(last) = self.reader.last_shake(shake.server).await? {
            shake.last = self.shake_result(last).await?;
        }
        Ok(())
    }

    /// A player's daily streak, unless it has been broken.
    pub(super) async fn running_streak(
        &self,
        server: &Server,
        player: Option<PlayerId>,
    ) -> Result<Option<Streak>, Error> {
        let Some(player) = player else {
            return Ok(None);
        };
        let streak = self.reader.last_streak(player).await?;
        let (calendar, today) = (&server.settings.calendar, server.today(self.now()));
        let yesterday = calendar.last_chance_before(today, &self.live.lock().uptime);
        Ok(streak.filter(|streak| streak.day >= yesterday))
    }

    /// `None` unless the shake has closed and somebody played in it.
    pub(in crate::app) async fn shake_result(
        &self,
        stored: StoredOpenRound,
    ) -> Result<Option<ShakeResult>, Error> {
        let StoredOpenRound {
            server,
            round,
            closing,
        } = stored;
        let Some(Closing { winners, prize, .. }) = closing.filter(|_| round.entrants() > 0) else {
            return Ok(None);
        };
        let Some(day) = round.day() else {
            tracing::error!(
                "round {} of server {} is not a daily shake, so run `sccrew audit`",
                round.number.0,
                server.0
            );
            return Ok(None);
        };
        let names = self.holders(server, &round).await?;
        Ok(Some(ShakeResult {
            day,
            round,
            names,
            winners,
            prize,
        }))
    }

    async fn holders(&self, server: ServerId, round: &OpenRound) -> Result<Vec<Name>, Error> {
        match round.point() {
            Some(point) => {
                self.reader
                    .names_scoring((server, round.number), point, NAMES)
                    .await
            }
            None => Ok(Vec::new()),
        }
    }
}
