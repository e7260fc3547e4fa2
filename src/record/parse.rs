//! Reading a record of either kind.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::check::{Flaw, check};
use super::naming::FORMAT;
use super::open::OpenRecord;
use super::table::Record;
use crate::game::Revision;

/// The largest file that `sccrew verify` reads: a day of some 15,000 turns.
pub const MAX_BYTES: u64 = 4 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub enum AnyRecord {
    Table(Record),
    Open(OpenRecord),
}

/// What tells the kinds of file apart. The rest is skipped, so that it takes no memory.
#[derive(Deserialize)]
struct Header {
    format: Option<u64>,
    revision: Option<u64>,
    kind: Option<IgnoredAny>,
    turns: Option<IgnoredAny>,
    rounds: Option<IgnoredAny>,
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|why| format!("it is not a round's record ({why})"))
}

/// A record that is copied from a chat comes with its code fence, and perhaps the language's name.
fn without_code_fence(text: &str) -> &str {
    match text.trim_start().strip_prefix('`') {
        Some(fenced) => fenced
            .trim_start_matches('`')
            .trim_start_matches(char::is_alphabetic)
            .trim_end()
            .trim_end_matches('`'),
        None => text,
    }
}

/// Reads a record, or says in a sentence why the text is not one.
pub fn parse(text: &str) -> Result<AnyRecord, String> {
    let text = without_code_fence(text);
    serde_json::from_str::<IgnoredAny>(text)
        .map_err(|why| format!("it is not valid JSON ({why})"))?;
    let lacks_format = || format!("it is not a round's record (it lacks \"format\": {FORMAT})");
    let header: Header = read(text).map_err(|_| lacks_format())?;
    if let Some(revision) = header.revision {
        Revision::try_from(revision).map_err(|why| why.to_string())?;
    }
    match header.format {
        Some(FORMAT) if header.rounds.is_some() => Err(
            "it is a whole export; verify one entry of its \"rounds\" or \"open_rounds\"".into(),
        ),
        Some(FORMAT) if header.kind.is_some() => read(text).map(AnyRecord::Open),
        Some(FORMAT) if header.turns.is_some() => Err(
            "it has the \"turns\" of a daily shake or a stage, but lacks \"kind\"; get the record again with /sccrew verify".into(),
        ),
        Some(FORMAT) => read(text).map(AnyRecord::Table),
        Some(newer @ 2..) => Err(format!(
            "it is in format {newer} and this release reads format {FORMAT}; upgrade sccrew"
        )),
        _ => Err(lacks_format()),
    }
}

impl AnyRecord {
    pub fn check(&self) -> Result<(), Flaw> {
        match self {
            Self::Table(record) => check(record),
            Self::Open(record) => record.check(),
        }
    }
}
