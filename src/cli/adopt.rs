//! `sccrew adopt`, which hands the database to another Discord application.

use std::io::{self, Write};
use std::process::ExitCode;

use super::data::database;
use super::{Outcome, rest};
use crate::app::{App, Sources};
use crate::config::Config;
use crate::discord::{self, Fatal};
use crate::store::{self, Location, Reader};

pub async fn adopt() -> Outcome {
    let (config, path) = (Config::load()?, database()?);
    let before = store::read(&path, Reader::bot_row).await?.application;
    let application = discord::application(&rest(&config)?)
        .await
        .map_err(Fatal::from)?;
    let (id, shown) = (application.own_id(), path.display());
    let app = App::open(
        &Location::File(path.clone()),
        &config.backups()?,
        Sources::real(),
    )
    .await?;
    let is_saved = app.hand_to(id).await;
    app.close().await;
    if !is_saved {
        return Err(Fatal::Database.into());
    }
    let summary = match before {
        Some(before) if before != id => format!(
            "{shown} now belongs to application {id}. Invite it to each server before you start it, because a server that it is not in counts as having removed the bot: {}",
            application.invite_link()
        ),
        _ => format!("{shown} belongs to application {id}."),
    };
    let _ = writeln!(io::stdout(), "{summary}");
    Ok(ExitCode::SUCCESS)
}
