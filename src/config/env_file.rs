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

/// Each setting with its line number. Lines go to dotenvy one at a time, because it stops at the
/// first bad one, does not number it and quotes it, token and all.
pub fn parse(text: &str) -> Result<Vec<(usize, String, String)>, Error> {
    let mut settings = Vec::new();
    for (line, number) in text
        .lines()
        .map(|line| line.trim_start_matches('\u{FEFF}').trim())
        .zip(1..)
    {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) = line.split_once('=').ok_or(Error::Line(
            number,
            "it has no `=`; write NAME=value, or start it with # for a comment",
        ))?;
        let value = unquoted(value.trim()).map_err(|problem| Error::Line(number, problem))?;
        // Values are literal, so that a Windows path keeps its backslashes and `$` expands nothing.
        let escaped = value
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('$', "\\$");
        match dotenvy::from_read_iter(format!("{}=\"{escaped}\"", name.trim()).as_bytes()).next() {
            Some(Ok((name, value))) => settings.push((number, name, value)),
            _ => {
                return Err(Error::Line(
                    number,
                    "what comes before `=` is not a setting's name; write NAME=value",
                ));
            }
        }
    }
    Ok(settings)
}

/// The value without its quotes or trailing comment.
fn unquoted(value: &str) -> Result<&str, &'static str> {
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
