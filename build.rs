//! Lists the Fluent files, so that adding a language takes only its file.

use std::path::PathBuf;
use std::{env, fs, io};

const FOLDER: &str = "src/view/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut entries = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if let Some(tag) = name
            .strip_suffix(".ftl")
            .filter(|tag| !tag.starts_with('.'))
        {
            let path = format!("/{FOLDER}/{name}");
            entries.push(format!(
                "({tag:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})))"
            ));
        }
    }
    entries.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), format!("&[{}]", entries.join(", ")))
}
