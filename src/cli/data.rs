//! `sccrew audit`, `export` and `backup`, which all work while the bot runs.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Failure, Outcome, complain, configured_database, progress_bar, verdict};
use crate::base::time::Moment;
use crate::config::Config;
use crate::ops::{audit, export};
use crate::store::{self, Location, Reader};

pub fn database() -> Result<PathBuf, Failure> {
    file_of(configured_database(&Config::load()?)?)
}

pub fn file_of(location: Location) -> Result<PathBuf, Failure> {
    match location {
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
            "{}\nThe audit FAILED with {found} mismatch(es). Stop the bot and run `sccrew restore`, which keeps this database as a .bak file.",
            report.listed.join("\n")
        ),
    };
    let _ = writeln!(io::stdout(), "{summary}");
    Ok(verdict(report.mismatches == 0))
}

pub async fn export(guild: u64) -> Outcome {
    let database = std::path::absolute(database()?)?;
    let reader = store::inspect(&database).await?;
    if let Some(file) = output_file() {
        let written = export_to(&file, &reader, guild).await?;
        reader.close().await;
        written.map_err(|why| {
            format!("the export is incomplete: {why}; make room, or write it somewhere else")
        })?;
        return Ok(ExitCode::SUCCESS);
    }

    // A slow pipe would hold the database's snapshot open, and the bot's log would grow until it
    // had finished. So the export goes to a nameless file first.
    let no_room = |why: io::Error| {
        format!(
            "cannot write a temporary copy of the export: {why}; make room beside the database, or in TMPDIR"
        )
    };
    let beside_it = tempfile::tempfile_in(database.parent().unwrap_or(&database));
    let mut spool = beside_it
        .or_else(|_| tempfile::tempfile())
        .map_err(no_room)?;
    export_to(&spool, &reader, guild).await?.map_err(no_room)?;
    reader.close().await;
    spool.rewind()?;
    let mut out = io::stdout().lock();
    io::copy(&mut spool, &mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Standard output, unless it is a pipe, a socket or a terminal. Those cannot seek.
#[cfg(unix)]
fn output_file() -> Option<File> {
    use std::os::fd::AsFd;
    let mut file = File::from(io::stdout().as_fd().try_clone_to_owned().ok()?);
    file.stream_position().is_ok().then_some(file)
}

#[cfg(not(unix))]
fn output_file() -> Option<File> {
    None
}

/// The outer error is the database's, and the inner one the file's.
async fn export_to(
    file: &File,
    reader: &Reader,
    guild: u64,
) -> Result<io::Result<()>, store::Error> {
    let out = BufWriter::with_capacity(1 << 16, file);
    match export::export(reader, guild, out, progress_bar()).await {
        Ok(true) => {}
        Ok(false) => complain(&format!(
            "nothing is stored for server {guild}, so the export is empty; check the id and DATABASE_URL"
        )),
        Err(export::Error::Output(why)) => return Ok(Err(why)),
        Err(export::Error::Store(why)) => return Err(why),
    }
    Ok(Ok(()))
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
