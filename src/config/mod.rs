//! Settings, from the environment and then from `.env` in the working folder.

mod database_url;
mod env_file;
mod log_filter;
mod path;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;

use crate::base::text_file;
use crate::store::{Backups, Location};
use log_filter::LogFilter;

const NAMES: [&str; 7] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "SCCREW_BACKUPS",
    "SCCREW_HTTP_ADDR",
    "RUST_LOG",
];

const TOKEN_FILE: &str = "DISCORD_TOKEN_FILE";

/// What `.env.example` has in the token's place.
const PLACEHOLDER: &str = "paste-your-bot-token-here";

const HOW_TO_GET_A_TOKEN: &str = "
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env here, or in the environment.
To try the game with no token, run `sccrew play` (or `cargo run --release -- play`).";

/// No message quotes a value: a token pasted on the wrong line is still a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("DISCORD_TOKEN is not set. To get one:{HOW_TO_GET_A_TOKEN}")]
    NoToken,
    #[error(
        "DISCORD_TOKEN is still the placeholder from .env.example. To get a real one:{HOW_TO_GET_A_TOKEN}"
    )]
    Placeholder,
    #[error("{name}{origin} {problem}")]
    Value {
        name: &'static str,
        origin: String,
        problem: &'static str,
    },
    #[error(
        "the file that DISCORD_TOKEN_FILE names cannot be read: {0}; check its path, and that this user may read it"
    )]
    TokenFile(String),
    #[error(".env line {0}: {1}")]
    Line(usize, &'static str),
    #[error("cannot read .env: {0}")]
    Unreadable(String),
}

/// Held as its `Authorization` header.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    #[cfg(test)]
    pub fn new(token: &str) -> Self {
        Self(format!("Bot {token}"))
    }

    pub fn header(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

/// Each setting is checked when it is asked for, so a bad token does not stop a backup.
pub struct Config {
    /// With the line of `.env` it came from, if it did.
    values: HashMap<String, (String, Option<usize>)>,
    /// Each bad line of `.env`: the setting it seems meant for, its number and its problem.
    bad_lines: Vec<(String, usize, &'static str)>,
}

impl Config {
    pub fn load() -> Result<Self, Error> {
        let environment = NAMES.into_iter().filter_map(|name| {
            Some((
                name.to_owned(),
                std::env::var_os(name)?.to_string_lossy().into_owned(),
            ))
        });
        Ok(Self::new(&env_file::read(Path::new(".env"))?, environment))
    }

    /// The environment wins, except where it is empty.
    pub fn new(env_file: &str, environment: impl Iterator<Item = (String, String)>) -> Self {
        let mut given = Vec::new();
        let mut bad_lines = Vec::new();
        for line in env_file::parse(env_file, &NAMES) {
            match line.value {
                Ok(value) => given.push((line.name, (value, Some(line.number)))),
                Err(problem) => bad_lines.push((line.name, line.number, problem)),
            }
        }
        given.extend(environment.map(|(name, value)| (name, (value, None))));
        given.retain(|(_, (value, line))| match line {
            Some(_) => !value.trim().is_empty(),
            None => env_file::unquoted(value.trim()) != Ok(""),
        });
        Self {
            values: given.into_iter().collect(),
            bad_lines,
        }
    }

    /// Fails on any bad line of `.env`, even one that names no setting.
    pub fn check_lines(&self) -> Result<(), Error> {
        match self.bad_lines.first() {
            Some(&(_, line, problem)) => Err(Error::Line(line, problem)),
            None => Ok(()),
        }
    }

    /// A warning for each line of `.env` whose name is nearly that of a setting.
    pub fn near_misses(&self) -> Vec<String> {
        let lines = self
            .values
            .iter()
            .filter_map(|(name, (_, line))| Some(((*line)?, name)));
        let mut lines = Vec::from_iter(lines);
        lines.sort_unstable();
        let near_miss = |(line, name): (usize, &String)| {
            let meant = env_file::near_miss(name, &NAMES)?;
            Some(format!(
                ".env line {line} sets {name}, which sccrew does not read; did you mean {meant}?"
            ))
        };
        lines.into_iter().filter_map(near_miss).collect()
    }

    fn get(&self, name: &'static str) -> Result<Option<&str>, Error> {
        if let Some(&(_, line, problem)) = self.bad_lines.iter().find(|(meant, ..)| meant == name) {
            return Err(Error::Line(line, problem));
        }
        // `docker run --env-file` and `set` on Windows pass quotes and comments through.
        let value = match self.values.get(name) {
    None => return Ok(None),
    Some((value, Some(_))) => value,
    Some((value, None)) => env_file::unquoted(value.trim())
        .map_err(|_| self.invalid(name, "has a quote that does not close at its end; quote the whole value, or none of it"))?,
};
        Ok(Some(value.trim().trim_matches(['"', '\''])))
    }

    fn invalid(&self, name: &'static str, problem: &'static str) -> Error {
        let line = self.values.get(name).and_then(|(_, line)| *line);
        Error::Value {
            name,
            origin: line
                .map(|line| format!(" (.env line {line})"))
                .unwrap_or_default(),
            problem,
        }
    }

    pub fn token(&self) -> Result<Token, Error> {
        // A file wins over the placeholder, which a copy of `.env.example` still has.
        let inline = self.get("DISCORD_TOKEN")?;
        match (
            inline.filter(|&token| token != PLACEHOLDER),
            self.get(TOKEN_FILE)?,
        ) {
            (Some(_), Some(_)) => Err(self.invalid(
                TOKEN_FILE,
                "is set, and so is DISCORD_TOKEN; remove one of them",
            )),
            (None, Some(file)) => self.read_token(TOKEN_FILE, &self.token_in(file)?),
            (_, None) => self.read_token("DISCORD_TOKEN", inline.ok_or(Error::NoToken)?),
        }
    }

    fn token_in(&self, file: &str) -> Result<String, Error> {
        let invalid = |problem: &'static str| self.invalid(TOKEN_FILE, problem);
        let path = path::expand(file, std::env::home_dir().as_deref()).map_err(invalid)?;
        let text = text_file::read(&path, 4096).map_err(|why| Error::TokenFile(why.to_string()))?;
        match text
            .trim()
            .trim_start_matches("DISCORD_TOKEN=")
            .trim_matches(['"', '\''])
        {
            "" => Err(invalid("names an empty file; put the token in it")),
            token => Ok(token.into()),
        }
    }

    fn read_token(&self, setting: &'static str, given: &str) -> Result<Token, Error> {
        let token = given
            .split_once(' ')
            .filter(|(prefix, _)| prefix.eq_ignore_ascii_case("bot"))
            .map_or(given, |(_, rest)| rest.trim());
        if token == PLACEHOLDER {
            return Err(Error::Placeholder);
        }
        if token.is_empty()
            || !token
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"._-+/=".contains(&byte))
        {
            return Err(self.invalid(
                setting,
                "has a space or a character that no token has; copy it again from the Bot page",
            ));
        }
        Ok(Token(format!("Bot {token}")))
    }

    pub fn database(&self) -> Result<Location, Error> {
        match self.literal_database() {
            Some(path) => Ok(Location::File(path.into())),
            None => self.intended_database(),
        }
    }

    /// For a database that is in use under a name that was surely not meant.
    pub fn database_warning(&self) -> Option<String> {
        let path = self.literal_database()?.display();
        Some(format!(
            "DATABASE_URL is being taken literally, because there is a database named {path:?}; stop the bot, rename that and its -wal file, and correct the setting"
        ))
    }

    fn intended_database(&self) -> Result<Location, Error> {
        let given = self.get("DATABASE_URL")?.unwrap_or("sccrew.db");
        database_url::parse(given, std::env::home_dir().as_deref())
            .map_err(|problem| self.invalid("DATABASE_URL", problem))
    }

    fn literal_database(&self) -> Option<&Path> {
        let path = database_url::taken_literally(&self.values.get("DATABASE_URL")?.0);
        let holds_data = path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() > 0);
        let is_intended =
            matches!(self.intended_database(), Ok(Location::File(intended)) if intended == path);
        (holds_data && !is_intended).then_some(path)
    }

    pub fn backups(&self) -> Result<Backups, Error> {
        const NAME: &str = "SCCREW_BACKUPS";
        let Some(given) = self.get(NAME)? else {
            return Ok(Backups::Beside);
        };
        match given.to_ascii_lowercase().as_str() {
            "off" | "false" | "no" | "none" | "0" => Ok(Backups::Off),
            "on" | "true" | "yes" | "1" => Ok(Backups::Beside),
            number if number.parse::<u32>().is_ok() => Err("must be a folder's path, or off"),
            _ => path::expand(given, std::env::home_dir().as_deref()).map(Backups::In),
        }
        .map_err(|problem| self.invalid(NAME, problem))
    }

    pub fn api_url(&self) -> Result<Option<&str>, Error> {
        let Some(given) = self.get("DISCORD_API_URL")? else {
            return Ok(None);
        };
        if !reqwest::Url::parse(given).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
            return Err(self.invalid(
                "DISCORD_API_URL",
                "must be a URL such as http://127.0.0.1:3000, or left unset",
            ));
        }
        Ok(Some(
            given
                .trim_end_matches('/')
                .trim_end_matches("/api/v10")
                .trim_end_matches("/api"),
        ))
    }

    pub fn http_addr(&self) -> Result<Option<SocketAddr>, Error> {
        let Some(given) = self.get("SCCREW_HTTP_ADDR")? else {
            return Ok(None);
        };
        let address = given
            .to_socket_addrs()
            .ok()
            .and_then(|mut addresses| addresses.next());
        address.map(Some).ok_or_else(|| {
            self.invalid(
                "SCCREW_HTTP_ADDR",
                "must be an address and port such as 127.0.0.1:9090, or left unset",
            )
        })
    }

    pub fn log_filter(&self) -> Result<LogFilter, Error> {
        let filter = log_filter::parse(self.get("RUST_LOG")?.unwrap_or("info"));
        filter.map_err(|_| {
            self.invalid(
                "RUST_LOG",
                "must be a level such as info or debug, or a filter such as sccrew=debug",
            )
        })
    }
}
