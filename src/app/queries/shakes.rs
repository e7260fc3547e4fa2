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

/// The move has already been made, so a failure to read the rest is only logged.
pub async fn complete_shake(app: &App, shake: &mut Shake) {
    let _reading = OffThread::begin();
    if let Err(why) = read_the_rest(app, shake).await {
        tracing::error!("could not read the names in a daily shake: {why}");
    }
}

async fn read_the_rest(app: &App, shake: &mut Shake) -> Result<(), Error> {
    shake.holders = holders(app, shake.server, &shake.round).await?;
    let is_mid_turn = !shake.turn.plays().is_empty() && shake.turn.score().is_none();
    if is_mid_turn {
        return Ok(());
    }
    shake.standings = app
        .reader
        .best_scores((shake.server, shake.round.number), PLACES)
        .await?;
    if let Some((player, day)) = shake.player.zip(shake.round.day()) {
        shake.week = app.reader.daily_total(player, day.week().monday()).await?;
    }
    if let Some(last) = app.reader.last_shake(shake.server).await? {
        shake.last = shake_result(app, last).await?;
    }
    Ok(())
}

/// A player's daily streak, unless it has been broken.
pub async fn running_streak(
    app: &App,
    server: &Server,
    player: Option<PlayerId>,
) -> Result<Option<Streak>, Error> {
    let Some(player) = player else {
        return Ok(None);
    };
    let streak = app.reader.last_streak(player).await?;
    let (calendar, today) = (&server.settings.calendar, server.today(app.now()));
    let yesterday = calendar.last_chance_before(today, &app.live.lock().uptime);
    Ok(streak.filter(|streak| streak.day >= yesterday))
}

/// `None` unless the shake has closed and somebody played in it.
pub async fn shake_result(
    app: &App,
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
    let names = holders(app, server, &round).await?;
    Ok(Some(ShakeResult {
        day,
        round,
        names,
        winners,
        prize,
    }))
}

async fn holders(app: &App, server: ServerId, round: &OpenRound) -> Result<Vec<Name>, Error> {
    match round.point() {
        Some(point) => {
            app.reader
                .names_scoring((server, round.number), point, NAMES)
                .await
        }
        None => Ok(Vec::new()),
    }
}
