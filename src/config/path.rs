//! A path as a host writes it in a setting, where no shell has expanded it.

use std::path::{Path, PathBuf};

/// `home` is what `~` stands for.
pub fn expand(path: &str, home: Option<&Path>) -> Result<PathBuf, &'static str> {
    if path.starts_with(['$', '%']) || path.contains("${") {
        return Err("cannot use a variable; write the path out in full");
    }
    match (path.split(['/', '\\']).next(), home) {
        (Some("~"), Some(home)) => Ok(home.join(path[1..].trim_start_matches(['/', '\\']))),
        _ if path.starts_with('~') => {
            Err("begins with a ~ that I cannot expand; write the path out in full")
        }
        _ => Ok(path.into()),
    }
}
