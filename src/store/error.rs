//! What can go wrong with storage, each with its remedy.

use std::path::{Path, PathBuf};

use crate::base::quote::one_line;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", explain(.0))]
    Sql(#[from] sqlx::Error),
    #[error("stored data is damaged ({}); stop the bot and run `sccrew restore`", one_line(.0))]
    Damaged(String),
    #[error(
        "there is no database at {0}; set DATABASE_URL to the bot's database, or run the bot once to create it"
    )]
    Missing(PathBuf),
    #[error(
        "{database} is missing or empty, but the bot has run here before. Put the file back, or run `{restore}`. To start afresh instead, move these away: {signs}"
    )]
    Lost {
        database: PathBuf,
        restore: &'static str,
        signs: String,
    },
    #[error(
        "{0} holds nothing, so its data must be in a -wal file that was left behind. Bring that file here too, or run `sccrew restore`. To start afresh instead, delete {0}"
    )]
    Hollow(PathBuf),
    #[error("{0} or its -wal file was deleted or moved, so the bot takes no more moves. {1}")]
    Vanished(PathBuf, String),
    #[error(
        "{0} cannot be read ({1}), and it lists who has been erased or banned. Mend it, or move it away to go on without it"
    )]
    UnreadableJournal(PathBuf, std::io::Error),
    #[error(
        "an erasure or a ban could not be carried out; check that the disk has room, run `sccrew audit`, and try again"
    )]
    JournalUnfinished,
    #[error("{0} is not a sccrew database; point DATABASE_URL at another file")]
    Foreign(PathBuf),
    #[error(
        "{0} was written by a newer release of sccrew and has been left untouched; upgrade sccrew, or restore a backup"
    )]
    Newer(PathBuf),
    #[error(
        "another sccrew is already using {0}; stop it first, or give this one its own DATABASE_URL"
    )]
    InUse(PathBuf),
    #[error("{0} is read-only; make it writable")]
    ReadOnly(PathBuf),
    #[error("{0} already exists; choose a new file name")]
    Exists(PathBuf),
    #[error("{0} is not a backup; name a file that `sccrew backup` wrote")]
    NoBackup(PathBuf),
    #[error(
        "{0} cannot be restored ({1}), so nothing was changed; name a file that `sccrew backup` wrote, or try an older one"
    )]
    BadBackup(PathBuf, String),
    #[error(
        "{file} fails its audit with {mismatches} mismatch(es), so nothing was changed; try an older backup, or add --despite-audit. The first is: {first}"
    )]
    FailsAudit {
        file: PathBuf,
        mismatches: u64,
        first: String,
    },
    #[error(
        "{0} cannot be opened, so nothing was changed; make it readable by the user that runs sccrew"
    )]
    UnreadableBackup(PathBuf),
    #[error(
        "{0} is a backup, but the -wal file beside it is from the database that it replaced; move the backup elsewhere and use `sccrew restore`"
    )]
    StaleLog(PathBuf),
    #[error("cannot write {0}: {1}; check that its folder exists and is writable")]
    File(PathBuf, std::io::Error),
    #[error("a copy of the database would fill the disk that holds {0}; free {1} MB there")]
    NoRoom(PathBuf, u64),
    #[error("the thread for a copy did not run ({0}); raise the limit on processes or memory")]
    NoThread(std::io::Error),
    #[error("the database could not be upgraded and is unchanged: {0}")]
    Migrate(#[from] sqlx::migrate::MigrateError),
}

impl From<serde_json::Error> for Error {
    fn from(why: serde_json::Error) -> Self {
        Self::Damaged(why.to_string())
    }
}

impl Error {
    /// The same error, met while reading a backup. The usual advice is about the bot's own database.
    pub fn in_backup(self, backup: &Path) -> Self {
        let cause = match self {
            Self::Foreign(_) | Self::Hollow(_) => return Self::NoBackup(backup.into()),
            Self::Sql(why) if cannot_open(&why) => return Self::UnreadableBackup(backup.into()),
            Self::Sql(why) if !is_out_of_room(&why) => cause(&why),
            Self::Damaged(why) => one_line(why),
            Self::Migrate(why) => one_line(why),
            other => return other,
        };
        Self::BadBackup(backup.into(), cause)
    }

    /// Whether the file itself is damaged or gone, so that only the host can mend it.
    pub fn needs_a_restore(&self) -> bool {
        match self {
            Self::Sql(why) => matches!(result_code(why), Some(11 | 26)),
            other => matches!(other, Self::Vanished(..)),
        }
    }

    /// Whether any other write would fail the same way.
    pub fn affects_everyone(&self) -> bool {
        matches!(self, Self::ReadOnly(_) | Self::Vanished(..))
            || matches!(self, Self::Sql(why) if remedy(why).is_some())
    }
}

fn cause(error: &sqlx::Error) -> String {
    error
        .as_database_error()
        .map_or_else(|| one_line(error), |why| one_line(why.message()))
}

fn explain(error: &sqlx::Error) -> String {
    let cause = cause(error);
    remedy(error).map_or(format!("database error: {cause}"), |remedy| {
        format!("{cause}; {remedy}")
    })
}

/// SQLite's primary result code.
fn result_code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xFF)
}

fn cannot_open(error: &sqlx::Error) -> bool {
    result_code(error) == Some(14)
}

fn is_out_of_room(error: &sqlx::Error) -> bool {
    matches!(result_code(error), Some(10 | 13))
}

fn remedy(error: &sqlx::Error) -> Option<&'static str> {
    match result_code(error)? {
        5 | 6 => Some("close the other program that is writing to it"),
        8 | 14 => Some("make the database file and its folder writable"),
        10 | 13 => Some("check the disk, and free some space on it"),
        11 => Some("stop the bot and run `sccrew restore`"),
        26 => Some("check DATABASE_URL, or stop the bot and run `sccrew restore`"),
        _ => None,
    }
}
