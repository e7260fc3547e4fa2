//! The copies that the bot makes by itself: what they are called, where they are, and deleting them.
//! A file with any other name is the host's, and is never touched.

use std::fs::{self, DirBuilder};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::fmt::strtime;
use jiff::tz::Offset;

use super::paths::{beside, folder_of, real_path, remove_if_there, share_owner};
use crate::base::time::Moment;
use crate::store::Error;

/// A daily copy's name gives its time in UTC.
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";
const FAILS_AUDIT: &str = "-fails-audit";

/// Where the host wants the daily copies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Backups {
    /// In `backups/`, beside the database.
    #[default]
    Beside,
    In(PathBuf),
    Off,
}

#[derive(Clone, Debug)]
pub struct Copies {
    database: PathBuf,
    /// `None` if daily copies are off.
    folder: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyCopy {
    pub path: PathBuf,
    /// Copies are ordered by this and never by their dates, because a clock can be wrong.
    pub number: u32,
    pub made: Moment,
    pub fails_audit: bool,
}

/// Why a `.bak` file is made beside the database.
#[derive(Clone, Copy, Debug)]
pub enum Occasion {
    /// Holds the version that is about to be upgraded.
    Upgrade(usize),
    Restore,
    /// The database was deleted while the bot ran, and daily copies are off.
    Rescue,
}

impl Copies {
    pub fn new(database: &Path, backups: &Backups) -> Self {
        let database = real_path(database);
        let folder = match backups {
            Backups::Beside => Some(folder_of(&database).join("backups")),
            Backups::In(folder) => Some(folder.clone()),
            Backups::Off => None,
        };
        Self { database, folder }
    }

    pub fn database(&self) -> &Path {
        &self.database
    }

    /// `None` if daily copies are off.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The database's name without `.db`. Two databases can then share one folder of copies.
    fn stem(&self) -> String {
        let name = name_of(&self.database);
        name.strip_suffix(".db").unwrap_or(&name).into()
    }

    /// With the daily copies, or beside the database if those are off.
    pub fn journal(&self) -> PathBuf {
        let folder = self.folder().unwrap_or(folder_of(&self.database));
        folder.join(format!("{}-journal.json", self.stem()))
    }

    /// The newest first.
    pub fn daily(&self) -> Vec<DailyCopy> {
        let files = self.folder().into_iter().flat_map(files_in);
        let mut copies = Vec::from_iter(files.filter_map(|path| self.as_daily(path)));
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.number));
        copies
    }

    pub fn newest_good(&self) -> Option<DailyCopy> {
        self.daily().into_iter().find(|copy| !copy.fails_audit)
    }

    fn as_daily(&self, path: PathBuf) -> Option<DailyCopy> {
        let name = name_of(&path);
        let rest = name.strip_prefix(&self.stem())?.strip_suffix(".db")?;
        let (number, time) = rest.strip_prefix('-')?.split_once('-')?;
        let made = strtime::parse(TIME_FORMAT, time.trim_end_matches(FAILS_AUDIT)).ok()?;
        let made = Offset::UTC.to_timestamp(made.to_datetime().ok()?).ok()?;
        Some(DailyCopy {
            number: number.parse().ok()?,
            made: Moment(made.as_millisecond()),
            fails_audit: time.ends_with(FAILS_AUDIT),
            path,
        })
    }

    /// Names the next daily copy, and makes the folder for it. `None` if daily copies are off.
    pub fn next_daily(&self, now: Moment) -> Result<Option<DailyCopy>, Error> {
        let Some(folder) = self.folder() else {
            return Ok(None);
        };
        self.make_folder(folder)?;
        let newest = self.daily().first().map_or(0, |newest| newest.number);
        let number = newest.saturating_add(1);
        let time = Timestamp::from_millisecond(now.0).unwrap_or_default();
        let name = format!(
            "{}-{number:04}-{}.db",
            self.stem(),
            time.strftime(TIME_FORMAT)
        );
        Ok(Some(DailyCopy {
            path: folder.join(name),
            number,
            made: now,
            fails_audit: false,
        }))
    }

    /// The folder is private, because a copy holds the seeds of rounds in progress.
    pub(super) fn make_folder(&self, folder: &Path) -> Result<(), Error> {
        if !folder.is_dir() {
            let mut builder = DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            let made = builder.recursive(true).create(folder);
            made.map_err(|why| Error::File(folder.into(), why))?;
            share_owner(folder, &self.database);
        }
        Ok(())
    }

    /// The `.bak` files. One may be listed for its log alone, if a restore found no database to keep.
    pub fn baks(&self) -> Vec<PathBuf> {
        let files = files_in(folder_of(&self.database)).map(|path| {
            let name = name_of(&path);
            path.with_file_name(name.trim_end_matches("-wal"))
        });
        let mut baks = Vec::from_iter(files.filter(|path| self.is_bak(path)));
        baks.sort_unstable();
        baks.dedup();
        baks
    }

    fn is_bak(&self, path: &Path) -> bool {
        let (name, prefix) = (name_of(path), name_of(&self.database) + ".");
        let is_number = |text: &str| text.parse::<u64>().is_ok();
        let parts = name
            .strip_prefix(&prefix)
            .and_then(|rest| rest.strip_suffix(".bak")?.split_once('-'));
        parts.is_some_and(|(occasion, time)| {
            let is_upgrade = occasion.strip_prefix('v').is_some_and(is_number);
            (is_upgrade || ["replaced", "rescued"].contains(&occasion)) && is_number(time)
        })
    }

    pub(super) fn next_bak(&self, occasion: Occasion, now: Moment) -> PathBuf {
        let word = match occasion {
            Occasion::Upgrade(version) => format!("v{version}"),
            Occasion::Restore => "replaced".into(),
            Occasion::Rescue => "rescued".into(),
        };
        let (taken, mut time) = (self.baks(), now.seconds());
        loop {
            let path = beside(&self.database, &format!(".{word}-{time}.bak"));
            if !taken.contains(&path) {
                return path;
            }
            time += 1;
        }
    }

    /// Deletes the half-made copies that a kill has left, which would otherwise hold people's names
    /// for ever. Only the holder of the database's lock may call this.
    pub(super) fn clear_leftovers(&self) {
        let folders = [folder_of(&self.database)].into_iter().chain(self.folder());
        for path in folders.flat_map(files_in) {
            let name = name_of(&path);
            let is_unfinished = [".partial", ".checking", ".temporary"]
                .iter()
                .any(|ending| name.contains(ending));
            let is_ours = |(end, _): (usize, &str)| {
                let finished = path.with_file_name(&name[..end]);
                let is_temporary = finished == self.database && name.contains(".temporary");
                is_temporary || self.is_bak(&finished) || self.as_daily(finished).is_some()
            };
            if is_unfinished && name.match_indices('.').any(is_ours) {
                let _ = fs::remove_file(path);
            }
        }
    }
}

impl DailyCopy {
    /// Where it stands until it has been audited.
    pub fn unchecked_path(&self) -> PathBuf {
        beside(&self.path, ".checking")
    }

    /// Gives it a name that warns the host, and that keeps it from displacing the last good copy.
    pub fn mark_as_failing(&mut self) {
        let name = name_of(&self.path.with_extension(""));
        self.path.set_file_name(format!("{name}{FAILS_AUDIT}.db"));
        self.fails_audit = true;
    }
}

/// A copy that is deleted when this is dropped.
#[derive(Debug)]
pub struct TemporaryCopy(pub PathBuf);

impl Drop for TemporaryCopy {
    fn drop(&mut self) {
        let _ = retire(&self.0);
    }
}

/// Deletes a copy, with the files that SQLite keeps beside it.
pub fn retire(copy: &Path) -> Result<(), Error> {
    for file in ["-shm", "-wal", ""].map(|suffix| beside(copy, suffix)) {
        remove_if_there(&file).map_err(|why| Error::File(file, why))?;
    }
    Ok(())
}

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
