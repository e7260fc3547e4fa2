//! Reads `.env` as people save it.

use std::io::ErrorKind;
use std::path::Path;

use super::Error;
use crate::base::text_file::{self, Unreadable};

const LIMIT: u64 = 256 * 1024;

/// Empty if there is no such file.
pub fn read(path: &Path) -> Result<String, Error> {
    match text_file::read(path, LIMIT) {
        Err(Unreadable::Io(why)) if why.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => read.map_err(|why| Error::Unreadable(why.to_string())),
    }
}

/// A line that gives a setting.
pub struct Line {
    pub number: usize,
    pub name: String,
    pub value: String,
}

pub fn parse(text: &str) -> Result<Vec<Line>, Error> {
    let mut lines = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        if !line.is_empty() && !line.starts_with('#') {
            let (name, value) = setting(line).map_err(|problem| Error::Line(number, problem))?;
            lines.push(Line {
                number,
                name,
                value,
            });
        }
    }
    Ok(lines)
}

/// Lines go to dotenvy one at a time, because its error does not number a bad line, and quotes
/// it, token and all.
fn setting(line: &str) -> Result<(String, String), &'static str> {
    let (name, value) = line
        .split_once('=')
        .ok_or("it has no `=`; write NAME=value, or start it with # for a comment")?;
    // Values are literal, so that a Windows path keeps its backslashes and `$` expands nothing.
    let escaped = unquoted(value.trim())?
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('$', "\\$");
    let quoted = format!("{}=\"{escaped}\"", name.trim());
    match dotenvy::from_read_iter(quoted.as_bytes()).next() {
        Some(Ok(setting)) => Ok(setting),
        _ => Err("what comes before `=` is not a setting's name; write NAME=value"),
    }
}

/// The setting that `name` was probably meant to be, unless it is one. Another program's settings may
/// share the file, so a name that is merely unknown is no fault.
pub fn near_miss<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = name.to_ascii_uppercase();
    let distance = |setting: &str| {
        let short = setting
            .trim_start_matches("SCCREW_")
            .trim_start_matches("DISCORD_");
        let is_shortened = typed == short
            || typed.replace("BOT_", "") == setting
            || setting.strip_suffix("_URL") == Some(&typed);
        if is_shortened {
            0
        } else {
            strsim::damerau_levenshtein(&typed, setting)
        }
    };
    let nearest = known
        .iter()
        .copied()
        .min_by_key(|setting| distance(setting))?;
    (distance(nearest) <= 2 && !known.contains(&name)).then_some(nearest)
}

/// The value without its quotes or trailing comment.
pub fn unquoted(value: &str) -> Result<&str, &'static str> {
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')] {
        if let Some(rest) = value.strip_prefix(open) {
            let (inside, after) = rest
                .split_once(close)
                .ok_or("a quote is opened and never closed; close it or remove it")?;
            let ends = after.trim().is_empty() || after.trim().starts_with('#');
            return if ends {
                Ok(inside)
            } else {
                Err("there is text after the closing quote; remove it, or quote the whole value")
            };
        }
    }
    let comment = value
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| at == 0 || value[..at].ends_with(char::is_whitespace));
    Ok(value[..comment.unwrap_or(value.len())].trim())
}
