//! How a front end empties the outbox: waiting for errands, and saying how each went.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use super::handle::App;
use super::protocol::{Announcement, Delivery, Notice};
use super::server_events;
use crate::app::queries;
use crate::base::ids::ServerId;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::guild::Errand;
use crate::stats::Span;
use crate::store::{Error, StoredErrand};

const AT_ONCE: usize = 16;
/// How many of a week's best daily players are posted.
const DAILY_PLACES: u32 = 5;
const TOO_OLD: Duration = Duration::from_secs(6 * 24 * 60 * 60);
/// The bot's return ends this wait at once.
const WAIT_FOR_RETURN: Duration = Duration::from_secs(24 * 60 * 60);
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(5 * 60);
/// An errand whose result cannot be stored is still due, and would be done again at once.
const PAUSE_FOR_STORAGE: Duration = Duration::from_secs(30);

/// Has each errand carried out when it is due, and never returns. A server has one errand in
/// flight at a time, so its errands keep their order and its trouble holds up no other's.
///
/// `deliver` is given a nonce that is the same for every attempt. It fails with any wait that
/// Discord asked for.
pub async fn run<F>(
    app: &App,
    deliver: impl Fn(ServerId, Delivery, u64) -> F + Clone + Send + 'static,
) where
    F: Future<Output = Result<(), Option<Duration>>> + Send + 'static,
{
    let (mut in_flight, mut busy) = (JoinSet::new(), Vec::new());
    loop {
        tokio::select! {
            () = app.live.outbox.wait(&app.clock), if busy.len() < AT_ONCE => {}
            Some(ended) = in_flight.join_next() => {
                let ended: ServerId = ended.expect("an errand panicked");
                busy.retain(|&server| server != ended);
            }
        }
        for stored in next_errands(app, &busy).await {
            if stored.due <= app.now() && !busy.contains(&stored.server) {
                busy.push(stored.server);
                in_flight.spawn(run_errand(app.clone(), stored, deliver.clone()));
            }
            // More errands may be due behind this one, so the outbox is read again.
            app.live.outbox.note(stored.due);
        }
    }
}

async fn next_errands(app: &App, busy: &[ServerId]) -> Vec<StoredErrand> {
    let _reading = OffThread::begin();
    app.reader
        .outbox(busy, AT_ONCE - busy.len())
        .await
        .unwrap_or_else(|why| {
            tracing::error!("could not read the outbox: {why}");
            app.live.outbox.note(app.now() + SHORTEST_PAUSE);
            Vec::new()
        })
}

async fn run_errand<F>(
    app: App,
    stored: StoredErrand,
    deliver: impl Fn(ServerId, Delivery, u64) -> F,
) -> ServerId
where
    F: Future<Output = Result<(), Option<Duration>>>,
{
    let server = stored.server;
    let delivered = match delivery(&app, stored).await {
        Ok(None) if waits_for_return(&app, stored).await => Err(Some(WAIT_FOR_RETURN)),
        Ok(Some(delivery)) => deliver(server, delivery, server.0 ^ stored.id.0).await,
        Ok(None) => Ok(()),
        Err(why) => {
            tracing::error!("could not read what to announce in server {server}: {why}");
            Err(None)
        }
    };
    let again = delivered.err().map(|wait| next_try(&app, stored, wait));
    if !app.notify(Notice::ErrandTried(stored.id, again)).await {
        sleep(PAUSE_FOR_STORAGE).await;
    }
    server
}

/// Whether it moves a role in a server that the bot is out of. Such an errand is kept until the bot
/// is added back, unless its member has been forgotten.
async fn waits_for_return(app: &App, stored: StoredErrand) -> bool {
    let member = stored.errand.and_then(Errand::member);
    let Some(user) = member.filter(|_| server_events::is_outside(app, stored.server)) else {
        return false;
    };
    let _reading = OffThread::begin();
    !matches!(app.reader.account(stored.server, user).await, Ok(None))
}

/// The pause is as long as the errand has been failing, so it doubles each time.
fn next_try(app: &App, stored: StoredErrand, asked: Option<Duration>) -> Moment {
    let failing_for = Duration::from_millis(app.now().0.abs_diff(stored.since.0));
    app.now() + asked.unwrap_or(failing_for.clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
}

/// `None` if there is no longer anything to do.
async fn delivery(app: &App, stored: StoredErrand) -> Result<Option<Delivery>, Error> {
    let id = stored.server;
    // A role that should have been moved never stops mattering.
    let matters =
        stored.since + TOO_OLD > app.now() || stored.errand.and_then(Errand::member).is_some();
    let is_wanted = matters && !server_events::is_outside(app, id);
    let Some((errand, server)) = stored
        .errand
        .zip(app.live.lock().server(id))
        .filter(|_| is_wanted)
    else {
        return Ok(None);
    };
    let _reading = OffThread::begin();
    let champion = server.settings.announcements.champion_role.as_deref();
    let announcement = match errand {
        Errand::TakeRole(role, user) => return Ok(Some(Delivery::TakeRole { role, user })),
        Errand::GiveRole(role, user) => {
            return Ok(champion.map(|champion| Delivery::GiveRole {
                role,
                user,
                set_by: champion.set_by,
            }));
        }
        Errand::PostRoleTrouble => champion
            .and_then(|champion| Some(Announcement::RoleTrouble(champion.role, champion.trouble?))),
        Errand::PostShake(number) => match app.reader.open_round(id, number).await? {
            Some(shake) => queries::shake_result(app, shake)
                .await?
                .map(|result| Announcement::Shake(Box::new(result))),
            None => None,
        },
        Errand::PostWeek(week) => {
            let standings = queries::standings(app, id, Span::week(week))
                .await?
                .unwrap_or_default();
            let daily = app.reader.best_daily_totals(id, week, DAILY_PLACES).await?;
            (!standings.is_empty() || !daily.is_empty()).then_some(Announcement::Week {
                week,
                standings,
                daily,
            })
        }
        Errand::PostSeason(season) => queries::standings(app, id, Span::season(season))
            .await?
            .map(|all| Announcement::Season(season, all)),
    };
    let channel = server.settings.announcements.channel;
    Ok(channel
        .zip(announcement)
        .map(|(channel, announcement)| Delivery::Post(channel, announcement)))
}
