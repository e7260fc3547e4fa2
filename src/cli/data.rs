//! `sccrew audit`, `export` and `backup`, which all work while the bot runs.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::configured_database;
use super::{Failure, Outcome, complain, progress_bar, verdict};
use crate::base::time::Moment;
use crate::config::Config;
use crate::ops::{audit, export};
use crate::store::{self, Location};

fn database() -> Result<PathBuf, Failure> {
    match configured_database(&Config::load()?)? {
        Location::File(path) => Ok(path),
        Location::Memory => Err(
            "DATABASE_URL names an in-memory database, which only the bot can see; name a file"
                .into(),
        ),
    }
}

pub async fn audit() -> Outcome {
    let report = audit::audit(
        &store::inspect(&database()?).await?,
        Moment::now(),
        progress_bar(),
    )
    .await?;
    let summary = match report.mismatches {
        0 => format!(
            "The books balance: {} player(s) and {} round(s) checked.",
            report.players, report.rounds
        ),
        found => format!(
            "{}\nThe audit FAILED with {found} mismatch(es). Keep a copy of the database, then restore a backup.",
            report.listed.join("\n")
        ),
    };
    let _ = writeln!(io::stdout(), "{summary}");
    Ok(verdict(report.mismatches == 0))
}

pub async fn export(guild: u64) -> Outcome {
    let reader = store::inspect(&database()?).await?;
    match export::export(
        &reader,
        guild,
        BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        progress_bar(),
    )
    .await
    {
        Ok(true) => {}
        Ok(false) => complain(&format!(
            "nothing is stored for server {guild}, so the export is empty; check the id and DATABASE_URL"
        )),
        Err(export::Error::Output(why)) => return Err(why.into()),
        Err(export::Error::Store(why)) => return Err(why.into()),
    }
    Ok(ExitCode::SUCCESS)
}

pub async fn backup(file: &Path) -> Outcome {
    let database = database()?;
    store::backup(&database, file, progress_bar()).await?;
    writeln!(
        io::stdout(),
        "Backed up {} to {}.",
        database.display(),
        file.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
