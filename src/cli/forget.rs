//! `sccrew forget`, which erases someone from every server and conversation.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use tokio::time::sleep;

use super::data::database;
use super::{Outcome, complain};
use crate::app::{App, Sources};
use crate::base::ids::UserId;
use crate::base::time::Moment;
use crate::config::Config;
use crate::ops::copier::{DAILY_COPIES_KEPT, DAYS_OF_A_BAK};
use crate::store::{self, Backups, Copies, Error, Location, Reader};

const SECONDS_TO_WAIT_FOR_THE_BOT: u32 = 45;
const TRIES_TO_EMPTY_THE_LOG: u32 = 10;
/// A running bot's moves wait too during each try, so it is short.
const WAIT_FOR_READERS: Duration = Duration::from_millis(250);

/// Takes a user's id as Discord copies it, or as it stands in a mention.
pub fn user_id(text: &str) -> Result<UserId, &'static str> {
    let digits = text
        .trim()
        .trim_start_matches(['<', '@', '!'])
        .trim_end_matches('>');
    digits.parse().map(UserId).map_err(|_| {
        "a user's id is a number; turn on Developer Mode in Discord, and use Copy User ID on their profile"
    })
}

pub async fn forget(user: UserId) -> Outcome {
    let (path, backups) = (database()?, Config::load()?.backups()?);
    let places = places_knowing(&path, user).await?;
    if store::is_outdated(&path).await? && !open_once(&path, &backups).await? {
        return Err("an earlier release of the bot is running; stop it, and run this again".into());
    }
    // This is asked even if nobody was found, because a copy may be restored that holds them.
    store::ask_for_erasure(&path, user).await?;
    if !wait_for_erasure(&path, &backups).await? {
        return Err(format!("the running bot has not yet erased user {user}. It will once it has reached Discord, or at its next start; run this again to check").into());
    }
    if !wait_for_empty_log(&path).await? {
        return Err(format!("user {user} is in no row now, but a backup or another program is reading the database, which keeps their traces in its files; run this again once that has finished").into());
    }

    let mut lines = vec![match places {
        0 => format!("The database has no account for user {user}, and no trace of them."),
        count => format!("User {user} has been erased from {count} server(s) and conversation(s)."),
    }];
    let holding = copies_holding(&Copies::new(&path, &backups), user).await?;
    if holding.is_empty() {
        lines.push("None of the bot's own copies holds them.".into());
    } else {
        lines.push(
            "These copies still hold them. The dates assume that the bot runs every day:".into(),
        );
        lines.extend(holding);
    }
    lines.push(
        "Backups that you made yourself may hold them. Restoring any copy erases them again."
            .into(),
    );
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    Ok(ExitCode::SUCCESS)
}

async fn places_knowing(database: &Path, user: UserId) -> Result<usize, Error> {
    let servers = store::read(database, async |reader| reader.servers_of(user).await);
    Ok(servers.await?.len())
}

/// Opening the game upgrades the database and carries out its journal. Returns false if a running bot
/// has it open already.
async fn open_once(path: &Path, backups: &Backups) -> Result<bool, Error> {
    match App::open(&Location::File(path.into()), backups, Sources::real()).await {
        Ok(app) => app.close().await,
        Err(Error::InUse(_)) => return Ok(false),
        Err(why) => return Err(why),
    }
    Ok(true)
}

/// Does the erasing itself, unless a running bot does. Returns false if that bot takes too long.
async fn wait_for_erasure(path: &Path, backups: &Backups) -> Result<bool, Error> {
    let is_done = async |reader: &Reader| {
        Ok(reader.undone_entries().await?.is_empty() && !reader.bot_row().await?.has_traces)
    };
    for second in 0..SECONDS_TO_WAIT_FOR_THE_BOT {
        if !store::is_in_use(path) && open_once(path, backups).await? {
            store::rebuild(path).await?;
            return Ok(true);
        }
        if store::read(path, is_done).await? {
            return Ok(true);
        }
        if second == 0 {
            complain(&"waiting for the running bot, which looks for requests every ten seconds");
        }
        sleep(Duration::from_secs(1)).await;
    }
    Ok(false)
}

/// Returns false if something still reads the log after every try. One try is not enough: the bot
/// checkpoints after an erasure too, and SQLite refuses a second checkpoint without waiting.
async fn wait_for_empty_log(path: &Path) -> Result<bool, Error> {
    for tries in 0..TRIES_TO_EMPTY_THE_LOG {
        if store::empty_log(path, WAIT_FOR_READERS).await? {
            return Ok(true);
        }
        if tries == 0 {
            complain(&"waiting for the database's files to be free");
        }
        sleep(Duration::from_secs(1)).await;
    }
    Ok(false)
}

/// A line for each of the bot's own copies that holds the user, or that cannot be read and so may.
async fn copies_holding(copies: &Copies, user: UserId) -> Result<Vec<String>, Error> {
    let ages = store::read(copies.database(), Reader::bot_row)
        .await?
        .copies
        .ages;
    let daily = copies.daily().into_iter().enumerate();
    let daily =
        daily.map(|(newer, copy)| (copy.path, DAILY_COPIES_KEPT.saturating_sub(newer) as i64));
    let baks = copies.baks().into_iter().map(|bak| {
        let age = ages.get(&store::name_of(&bak)).copied().unwrap_or(0);
        (bak, i64::from(DAYS_OF_A_BAK.saturating_sub(age)))
    });
    let mut lines = Vec::new();
    for (copy, days_left) in daily.chain(baks) {
        if !matches!(places_knowing(&copy, user).await, Ok(0)) {
            let last_day = Moment::now().utc_day().plus(days_left.max(1));
            lines.push(format!("  {} until {}", copy.display(), last_day.date()));
        }
    }
    Ok(lines)
}
