//! A consistent copy of a database that may be in use.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use sqlx::{ConnectOptions, Connection};
use tempfile::TempPath;

use super::options::read_options;
use super::paths::{beside, create_private, sync_folder_of};
use super::schema::version;
use crate::store::Error;

/// Copies `from` to the new file `to`, calling `progress` with bytes written and bytes expected.
pub async fn backup(from: &Path, to: &Path, progress: impl Fn(u64, u64)) -> Result<(), Error> {
    // Any version can be copied; this only refuses what is not a database of ours.
    version(from, usize::MAX).await?;
    if to.exists() {
        return Err(Error::Exists(to.into()));
    }
    // The real name appears only once the copy is whole.
    let partial = beside(to, &format!(".{}.partial", std::process::id()));
    let file = create_private(&partial)?;
    let failed = |why: io::Error| Error::File(to.into(), why);
    // It is deleted on any way out, as when the bot is stopped during an upgrade.
    let partial = TempPath::try_from_path(partial).map_err(failed)?;
    copy(from, &partial, progress).await?;
    file.sync_all().map_err(failed)?;
    partial.persist(to).map_err(|why| failed(why.error))?;
    sync_folder_of(to).map_err(failed)
}

async fn copy(from: &Path, to: &Path, progress: impl Fn(u64, u64)) -> Result<(), Error> {
    let size = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
    // The copy inherits this. Without it, the copy would hold stray duplicates of people's names.
    let options = read_options(from).pragma("secure_delete", "ON");
    let mut connection = options.connect().await?;
    let mut vacuum = Box::pin(
        sqlx::query("VACUUM INTO ?")
            .bind(to.to_string_lossy())
            .execute(&mut connection),
    );
    let copied = loop {
        match tokio::time::timeout(Duration::from_millis(100), &mut vacuum).await {
            Ok(copied) => break copied,
            Err(_) => progress(size(to), size(from)),
        }
    };
    drop(vacuum);
    copied?;
    Ok(connection.close().await?)
}
