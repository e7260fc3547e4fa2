//! Reads `DATABASE_URL` in the forms that other tools take, or says why not.

use std::path::Path;

use percent_encoding::percent_decode_str;

use crate::store::Location;

/// The longest first, since each is tried in turn.
const SCHEMES: [&str; 8] = [
    "jdbc:sqlite:",
    "sqlite3://",
    "sqlite3:",
    "sqlite://",
    "sqlite:",
    "file://localhost",
    "file://",
    "file:",
];

/// `home` is what `~` stands for.
pub fn parse(given: &str, home: Option<&Path>) -> Result<Location, &'static str> {
    let after_scheme = |scheme: &&str| {
        given
            .split_at_checked(scheme.len())
            .filter(|(start, _)| start.eq_ignore_ascii_case(scheme))
    };
    let url = SCHEMES.iter().find_map(after_scheme).map(|(_, rest)| rest);
    // Options such as `?mode=rwc` are for other tools; the bot sets its own.
    let rest = url.unwrap_or(given);
    let (path, options) = rest
        .split_once('?')
        .filter(|(_, options)| url.is_some() || options.contains('='))
        .unwrap_or((rest, ""));
    if path == ":memory:" || options.split('&').any(|option| option == "mode=memory") {
        return Ok(Location::Memory);
    }
    let path = match url {
        Some(_) => percent_decode_str(path).decode_utf8_lossy(),
        None => path.into(),
    };
    let first_part = path.split(['/', '\\']).next().unwrap_or_default();
    // A single letter before a colon is a Windows drive.
    let has_scheme = first_part.find(':').is_some_and(|at| at != 1);
    if path.is_empty() || has_scheme || first_part.contains('=') || path.contains("://") {
        return Err("must be a file's path, or sqlite:// and a path");
    }
    let file = super::path::expand(&path, home)?;
    if path == "~" || path.ends_with(['/', '\\']) || file.is_dir() {
        return Err("names a folder; add a file's name, such as sccrew.db");
    }
    Ok(Location::File(file))
}

/// The file that the first release made of `given`, taking all but a `sqlite:` prefix literally.
pub fn taken_literally(given: &str) -> &Path {
    let given = given.trim().trim_matches(['"', '\'']);
    let url = given
        .strip_prefix("sqlite://")
        .or_else(|| given.strip_prefix("sqlite:"));
    Path::new(url.map_or(given, |url| {
        url.split_once('?').map_or(url, |(path, _)| path)
    }))
}
