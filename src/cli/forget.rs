//! `sccrew forget`, which erases someone from every server and conversation.

use std::io::{self, Write};
use std::process::ExitCode;

use super::Outcome;
use super::data::database;
use crate::app::{App, Sources};
use crate::base::ids::UserId;
use crate::store::{self, Backups, Error, Location};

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
    let path = database()?;
    // Opening a database that is not there would create it, and then find nobody in it.
    store::inspect(&path).await?.close().await;
    let app = match App::open(
        &Location::File(path.clone()),
        &Backups::Off,
        Sources::real(),
    )
    .await
    {
        Err(Error::InUse(_)) => {
            return Err("the bot is running; stop it, run this again, and then start it".into());
        }
        opened => opened?,
    };
    let places = app.places_knowing(user).await?;
    let mut failed = Vec::new();
    for &place in &places {
        if !app.erase(place, user).await {
            failed.push(place.to_string());
        }
    }
    app.close().await;
    if !failed.is_empty() {
        let failed = failed.join(", ");
        return Err(format!("user {user} could not be erased from {failed}; check that the disk has room, run `sccrew audit`, and try again").into());
    }
    // Even if nobody was found, since an earlier run or a `forget-me` may have left traces.
    store::rebuild(&path).await.map_err(|why| {
        format!("user {user} is in no row now, but traces may be left in the file: {why}, and run this again")
    })?;
    let summary = match places.len() {
        0 => format!("Nothing is stored about user {user}."),
        count => format!(
            "User {user} has been erased from {count} server(s) and conversation(s). Backups made before now still hold them."
        ),
    };
    let _ = writeln!(io::stdout(), "{summary}");
    Ok(ExitCode::SUCCESS)
}
