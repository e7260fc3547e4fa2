//! Bringing an earlier release's database up to date. Progress goes to the log, since a bot seldom
//! starts in a terminal.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use sqlx::{ConnectOptions, Connection};

use super::copies::{Copies, Occasion, TemporaryCopy};
use super::options::write_options;
use super::schema::{MIGRATIONS, migrator, version};
use super::{backup, old_rows};
use crate::base::time::Moment;
use crate::store::Error;

pub async fn upgrade_if_outdated(
    copies: &Copies,
    migrations: &[(&'static str, &'static str)],
) -> Result<(), Error> {
    let (path, latest) = (copies.database(), migrations.len());
    let current = version(path, latest).await?;
    if !(1..latest).contains(&current) {
        return Ok(());
    }
    let copy = copies.next_bak(Occasion::Upgrade(current), Moment::now());
    tracing::info!(
        "upgrading the database from version {current} to {latest}, after backing it up to {}",
        copy.display()
    );
    let tenths = Tenths::default();
    backup(path, &copy, |done, all| {
        if let Some(percent) = tenths.newly_reached(done, all) {
            tracing::info!("backing up: {percent}%");
        }
    })
    .await?;

    migrate(path, current, migrations).await?;
    tracing::info!("the database is up to date");
    Ok(())
}

/// Each step is a transaction, so an upgrade that is cut short goes on from there at the next start.
async fn migrate(
    path: &Path,
    current: usize,
    migrations: &[(&'static str, &'static str)],
) -> Result<(), Error> {
    let mut connection = write_options(path).connect().await?;
    for next in current + 1..=migrations.len() {
        tracing::info!("upgrading to version {next} of {}", migrations.len());
        if next == old_rows::VERSION {
            old_rows::fill_in(&mut connection).await?;
        }
        migrator(&migrations[..next]).run(&mut connection).await?;
    }
    Ok(connection.close().await?)
}

/// Copies the database `from` a file that stays as it is, and gives the copy today's schema.
pub async fn upgraded_copy(from: &Path, to: PathBuf) -> Result<TemporaryCopy, Error> {
    let current = version(from, MIGRATIONS.len()).await?;
    backup(from, &to, |_, _| {}).await?;
    let copy = TemporaryCopy(to);
    migrate(&copy.0, current, MIGRATIONS).await?;
    Ok(copy)
}

/// Thins progress out to a line for each tenth.
#[derive(Default)]
struct Tenths(AtomicU64);

impl Tenths {
    /// As a percentage. The whole is only an estimate, so this never claims all of it.
    fn newly_reached(&self, done: u64, all: u64) -> Option<u64> {
        let tenths = (done * 10).checked_div(all)?.min(9);
        let before = self.0.fetch_max(tenths, Ordering::Relaxed);
        (tenths > before).then_some(tenths * 10)
    }
}

#[cfg(test)]
mod tests {
    use super::Tenths;

    #[test]
    fn each_tenth_is_told_once() {
        let tenths = Tenths::default();
        assert_eq!(tenths.newly_reached(5, 0), None);
        let told = [5, 12, 19, 47, 47, 100, 130].map(|done| tenths.newly_reached(done, 100));
        assert_eq!(told, [None, Some(10), None, Some(40), None, Some(90), None]);
    }
}
