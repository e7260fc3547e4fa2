//! Reads `DATABASE_URL`, which is a path, or a `sqlite:` or `file:` URL.

use std::path::Path;

use percent_encoding::percent_decode_str;

use crate::store::Location;

/// `home` is what `~` stands for.
pub fn parse(given: &str, home: Option<&Path>) -> Result<Location, &'static str> {
    let path = match split_url(given) {
        Some((path, options)) if path == ":memory:" || options.contains("mode=memory") => {
            return Ok(Location::Memory);
        }
        // Options such as `?mode=rwc` are for other tools; the bot sets its own.
        Some((path, _)) => percent_decode_str(path).decode_utf8_lossy(),
        None => given.into(),
    };
    let first_part = path.split(['/', '\\']).next().unwrap_or_default();
    // A single letter before a colon is a Windows drive.
    let has_scheme = first_part.find(':').is_some_and(|at| at != 1);
    if path.is_empty() || has_scheme {
        return Err("must be a file's path, or sqlite:// and a path");
    }
    let file = super::path::expand(&path, home)?;
    if path == "~" || path.ends_with(['/', '\\']) || file.is_dir() {
        return Err("names a folder; add a file's name, such as sccrew.db");
    }
    Ok(Location::File(file))
}

/// A URL's path and its options. `None` for anything but a `sqlite:` or `file:` URL.
pub fn split_url(given: &str) -> Option<(&str, &str)> {
    let (scheme, rest) = given.split_once(':')?;
    let rest = match scheme.to_ascii_lowercase().as_str() {
        "sqlite" => rest.strip_prefix("//"),
        "file" => rest.strip_prefix("//localhost").or(rest.strip_prefix("//")),
        _ => return None,
    }
    .unwrap_or(rest);
    Some(rest.split_once('?').unwrap_or((rest, "")))
}
