//! Makes a copy of the database each day, and retires the bot's old copies.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::sleep;

use super::audit::{self, Report};
use crate::app::App;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::store::{self, BotRow, Copies, CopyNotes, DailyCopy, Error, Reader};

pub const DAILY_COPIES_KEPT: usize = 7;
/// A `.bak` file is retired once the bot has run on this many more days.
pub const DAYS_OF_A_BAK: u32 = 30;

const LOOK_EVERY: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);

pub struct Copier {
    pub app: App,
    pub copies: Copies,
}

impl Copier {
    /// Never returns.
    pub async fn run(self) {
        loop {
            let looked = self.look().await;
            if let Err(why) = &looked {
                self.app.note_error(why);
                tracing::error!("the daily copy failed, and will be tried again in an hour: {why}");
            }
            sleep(looked.map_or(RETRY_AFTER, |()| LOOK_EVERY)).await;
        }
    }

    /// Does whatever is due, and notes for `doctor` how that went.
    pub async fn look(&self) -> Result<(), Error> {
        // The copies of a database that is damaged or gone are all that is left, so none may go.
        if self.app.damage().is_some() {
            return Ok(());
        }
        let row = self.app.bot_row().await?;
        let mut notes = row.copies.clone();
        self.age_baks(&mut notes);
        let done = match self.copy_if_due(&row).await {
            Ok(()) => self.retire_old_copies(&mut notes).await,
            failed => failed,
        };
        notes.failure = done.as_ref().err().map(Error::to_string);
        if notes != row.copies {
            self.app.save_copy_notes(notes).await;
        }
        done
    }

    /// A change of date adds one day, however far the clock has moved. So one wrong clock cannot
    /// retire anything much sooner.
    fn age_baks(&self, notes: &mut CopyNotes) {
        let today = self.app.now().utc_day();
        let added = u32::from(std::mem::replace(&mut notes.counted, today) != today);
        let aged = self.copies.baks().into_iter().map(|bak| {
            let name = store::name_of(&bak);
            let age = notes
                .ages
                .get(&name)
                .map_or(0, |age| age.saturating_add(added));
            (name, age)
        });
        notes.ages = aged.collect();
    }

    async fn copy_if_due(&self, row: &BotRow) -> Result<(), Error> {
        let now = self.app.now();
        if !is_due(&self.copies.daily(), row, now).await {
            return Ok(());
        }
        let Some(mut copy) = self.copies.next_daily(now)? else {
            return Ok(());
        };
        self.app.mark_copied(copy.number).await;
        let unchecked = copy.unchecked_path();
        let (from, to) = (self.copies.database().to_owned(), unchecked.clone());
        let made = in_the_background(async move || make(&from, &to, now).await).await;
        let report = made.inspect_err(|_| _ = store::retire(&unchecked))?;
        if report.mismatches > 0 {
            copy.mark_as_failing();
        }
        fs::rename(unchecked, &copy.path).map_err(|why| Error::File(copy.path.clone(), why))?;
        let path = copy.path.display();
        if copy.fails_audit {
            tracing::error!(
                "the daily copy {path} fails its audit, so the last good one is kept too; run `sccrew audit`"
            );
        } else {
            tracing::info!("made the daily copy {path}");
        }
        Ok(())
    }

    /// A copy goes only when something newer is known to be good.
    async fn retire_old_copies(&self, notes: &mut CopyNotes) -> Result<(), Error> {
        let daily = self.copies.daily();
        let last_good = self.copies.newest_good();
        for old in daily.iter().skip(DAILY_COPIES_KEPT) {
            if Some(old) != last_good.as_ref() {
                store::retire(&old.path)?;
            }
        }
        let is_old = |bak: &PathBuf| notes.ages.get(&store::name_of(bak)) >= Some(&DAYS_OF_A_BAK);
        let old = Vec::from_iter(self.copies.baks().into_iter().filter(is_old));
        if old.is_empty() || daily.first().is_some_and(|newest| newest.fails_audit) {
            return Ok(());
        }
        if daily.is_empty() {
            let database = self.copies.database().to_owned();
            in_the_background(async move || store::read(&database, Reader::check_integrity).await)
                .await?;
        }
        for bak in old {
            store::retire(&bak)?;
            notes.ages.remove(&store::name_of(&bak));
            tracing::info!(
                "deleted {}, which was {DAYS_OF_A_BAK} days old",
                bak.display()
            );
        }
        Ok(())
    }
}

/// A day without a change is skipped, unless an old copy holds someone who has since been erased.
async fn is_due(daily: &[DailyCopy], row: &BotRow, now: Moment) -> bool {
    let Some((newest, oldest)) = daily.first().zip(daily.last()) else {
        return true;
    };
    if newest.made.utc_day() == now.utc_day() {
        return false;
    }
    if row.copied_as != Some(newest.number) {
        return true;
    }
    let then = store::read(&oldest.path, Reader::bot_row).await;
    then.map_or(0, |then| then.erasures) < row.erasures
}

async fn make(database: &Path, copy: &Path, now: Moment) -> Result<Report, Error> {
    store::backup(database, copy, |_, _| {}).await?;
    store::read(copy, async |reader| {
        audit::audit(reader, now, |_, _| {}).await
    })
    .await
}

/// Runs `work` on a thread of its own, because an audit would hold up the game's one thread.
/// Dropping the future abandons the work.
async fn in_the_background<T: Send + 'static>(
    work: impl AsyncFnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let _working = OffThread::begin();
    let (mut answer, answered) = oneshot::channel();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()
        .map_err(Error::NoThread)?;
    let thread = move || {
        // Only on Linux does this lower one thread's priority, and not the whole bot's.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        runtime.block_on(async {
            tokio::select! {
                done = work() => drop(answer.send(done)),
                () = answer.closed() => {}
            }
        });
    };
    std::thread::Builder::new()
        .spawn(thread)
        .map_err(Error::NoThread)?;
    let stopped = |why: oneshot::error::RecvError| Error::NoThread(std::io::Error::other(why));
    answered.await.map_err(stopped)?
}
