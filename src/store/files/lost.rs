//! Telling a first start from a database that has gone missing. These checks open no connection,
//! because SQLite deletes a log that it finds beside an empty database.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::copies::Copies;
use super::paths::beside;
use crate::store::Error;

const MAGIC: &[u8] = b"SQLite format 3\0";
/// A database of one page has no tables.
const ONE_PAGE: u64 = 4096;

/// Fails unless the database can safely be opened, or else created. Call this before any
/// connection is open, since closing the file releases SQLite's locks.
pub fn refuse_lost(copies: &Copies) -> Result<(), Error> {
    let (path, log) = (copies.database(), beside(copies.database(), "-wal"));
    let bytes_in = |file: &Path| file.metadata().map_or(0, |file| file.len());
    match bytes_in(path) {
        0 => refuse_earlier_life(copies, &log),
        ONE_PAGE if !log.exists() && header(path).starts_with(MAGIC) => {
            Err(Error::Hollow(path.into()))
        }
        _ if bytes_in(&log) > 0 => refuse_stale_log(path),
        _ => Ok(()),
    }
}

fn refuse_earlier_life(copies: &Copies, log: &Path) -> Result<(), Error> {
    let has_copies = !copies.daily().is_empty();
    let mut signs = Vec::from_iter(log.exists().then(|| log.to_owned()));
    signs.extend(copies.folder().filter(|_| has_copies).map(Path::to_owned));
    signs.extend(Some(copies.journal()).filter(|journal| !has_copies && journal.exists()));
    signs.extend(copies.baks().into_iter().filter(|bak| bak.exists()));
    if signs.is_empty() {
        return Ok(());
    }
    let signs = Vec::from_iter(signs.iter().map(|sign| sign.display().to_string()));
    Err(Error::Lost {
        database: copies.database().into(),
        restore: if has_copies {
            "sccrew restore"
        } else {
            "sccrew restore FILE"
        },
        signs: signs.join(", "),
    })
}

/// A backup has no log, so one beside it is an older database's, and SQLite would play it over the
/// backup.
fn refuse_stale_log(path: &Path) -> Result<(), Error> {
    const JOURNAL_MODE: usize = 18;
    const WITHOUT_LOG: u8 = 1;
    if header(path)[JOURNAL_MODE] == WITHOUT_LOG {
        return Err(Error::StaleLog(path.into()));
    }
    Ok(())
}

/// Zeros if it cannot be read, which SQLite will then report.
fn header(path: &Path) -> [u8; 20] {
    let mut header = [0; 20];
    let _ = File::open(path).and_then(|mut file| file.read_exact(&mut header));
    header
}
