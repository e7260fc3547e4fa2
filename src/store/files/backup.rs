//! A consistent, checked copy of a database that may be in use. Every copy is made here.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::TempPath;
use tokio_util::sync::CancellationToken;

use super::options::read_options;
use super::paths::{beside, create_private, folder_of, sync_folder_of};
use super::schema::version;
use crate::store::Error;
use crate::store::reading::check_integrity;

/// A copy leaves this much of the disk free, which is as much as the bot's log usually needs.
const BYTES_LEFT_FREE: u64 = 16 << 20;
/// How often SQLite asks whether to go on, in its own instructions.
const STEPS_BETWEEN_CHECKS: i32 = 10_000;

/// Copies `from` to the new file `to`, calling `progress` with bytes written and bytes expected.
pub async fn backup(from: &Path, to: &Path, progress: impl Fn(u64, u64)) -> Result<(), Error> {
    // Any version can be copied; this only refuses what is not a database of ours.
    version(from, usize::MAX).await?;
    // The copy inherits this. Without it, the copy would hold stray duplicates of people's names.
    let options = read_options(from).pragma("secure_delete", "ON");
    let mut connection = options.connect().await?;
    // A copy that is abandoned must let go of the log at once, or the bot could not stop cleanly.
    let abandoned = CancellationToken::new();
    let _when_dropped = abandoned.clone().drop_guard();
    let mut handle = connection.lock_handle().await?;
    handle.set_progress_handler(STEPS_BETWEEN_CHECKS, move || !abandoned.is_cancelled());
    drop(handle);
    let copied = copy(&mut connection, to, progress).await;
    connection.close().await?;
    copied
}

/// Copies the database that `connection` has open, even if its file has been deleted.
pub async fn copy(
    connection: &mut SqliteConnection,
    to: &Path,
    progress: impl Fn(u64, u64),
) -> Result<(), Error> {
    if to.exists() {
        return Err(Error::Exists(to.into()));
    }
    let bytes = bytes_in_use(connection).await?;
    check_room(to, bytes)?;
    // The real name appears only once the copy is whole.
    let partial = beside(to, &format!(".{}.partial", std::process::id()));
    let file = create_private(&partial)?;
    let failed = |why: io::Error| Error::File(to.into(), why);
    // It is deleted on any way out, as when the bot is stopped during an upgrade.
    let partial = TempPath::try_from_path(partial).map_err(failed)?;

    let vacuum = sqlx::query("VACUUM INTO ?").bind(partial.to_string_lossy());
    let mut vacuum = Box::pin(vacuum.execute(connection));
    loop {
        if let Ok(copied) = tokio::time::timeout(Duration::from_millis(100), &mut vacuum).await {
            copied?;
            break;
        }
        // Syncing as it goes keeps a move's own sync from waiting behind the whole copy.
        file.sync_data().map_err(failed)?;
        let written = fs::metadata(&partial).map_err(failed)?.len();
        check_room(to, bytes.saturating_sub(written))?;
        progress(written, bytes);
    }
    drop(vacuum);
    file.sync_all().map_err(failed)?;

    let mut written = read_options(&partial).connect().await?;
    let checked = check_integrity(&mut written).await;
    written.close().await?;
    checked?;
    partial.persist(to).map_err(|why| failed(why.error))?;
    sync_folder_of(to).map_err(failed)
}

async fn bytes_in_use(connection: &mut SqliteConnection) -> Result<u64, Error> {
    let sql = "SELECT (page_count - freelist_count) * page_size
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    Ok(sqlx::query_scalar(sql).fetch_one(connection).await?)
}

/// Fails unless so many `bytes` can be written to `file` without filling its disk.
pub fn check_room(file: &Path, bytes: u64) -> Result<(), Error> {
    let folder = folder_of(file);
    let free = fs4::available_space(folder).map_err(|why| Error::File(file.into(), why))?;
    match bytes.saturating_add(BYTES_LEFT_FREE).checked_sub(free) {
        None | Some(0) => Ok(()),
        Some(missing) => Err(Error::NoRoom(folder.into(), missing.div_ceil(1_000_000))),
    }
}
