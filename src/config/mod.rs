//! Settings, from the environment and then from `.env` in the working folder.

mod database_url;
mod env_file;
mod path;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use tracing_subscriber::filter::Targets;

use crate::base::text_file;
use crate::store::{self, Backups, Location};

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
    #[error(
        "DATABASE_URL could also mean {0:?}, where there is a database. To use that one, rename it and any -wal file to a plain name such as sccrew.db, and set DATABASE_URL to that name. Otherwise move it away"
    )]
    AmbiguousDatabase(PathBuf),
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
}

impl Config {
    pub fn load() -> Result<Self, Error> {
        let environment = NAMES.into_iter().filter_map(|name| {
            Some((
                name.to_owned(),
                std::env::var_os(name)?.to_string_lossy().into_owned(),
            ))
        });
        Self::new(&env_file::read(Path::new(".env"))?, environment)
    }

    /// The environment wins, except where it is empty.
    pub fn new(
        env_file: &str,
        environment: impl Iterator<Item = (String, String)>,
    ) -> Result<Self, Error> {
        let mut values = HashMap::new();
        for line in env_file::parse(env_file)? {
            if !line.value.trim().is_empty() {
                values.insert(line.name, (line.value, Some(line.number)));
            }
        }
        for (name, value) in environment {
            if env_file::unquoted(value.trim()) != Ok("") {
                values.insert(name, (value, None));
            }
        }
        Ok(Self { values })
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
        // `docker run --env-file` and `set` on Windows pass quotes and comments through.
        let value = match self.values.get(name) {
    None => return Ok(None),
    Some((value, Some(_))) => value,
    Some((value, None)) => env_file::unquoted(value.trim())
        .map_err(|_| self.invalid(name, "has a quote that does not close at its end; quote the whole value, or none of it"))?,
};
        Ok(Some(value.trim()))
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
        let given = self.get("DATABASE_URL")?.unwrap_or("sccrew.db");
        let location = database_url::parse(given, std::env::home_dir().as_deref())
            .map_err(|problem| self.invalid("DATABASE_URL", problem))?;
        let is_meant = |file: &Path| matches!(&location, Location::File(meant) if meant == file);
        // Starting empty beside the host's real database would look like lost data.
        let mut others = self.other_readings(given).into_iter();
        match others.find(|file| store::holds_data(file) && !is_meant(file)) {
            Some(file) => Err(Error::AmbiguousDatabase(file)),
            None => Ok(location),
        }
    }

    /// The files that `DATABASE_URL` names if nothing in it is decoded, or if a path's `?` begins options.
    fn other_readings(&self, given: &str) -> Vec<PathBuf> {
        let written = self
            .values
            .get("DATABASE_URL")
            .map_or(given, |(value, _)| value.trim());
        let written = written.trim_matches(['"', '\'']);
        let undecoded = database_url::split_url(written).map(|(path, _)| path);
        let before_options = given
            .split_once('?')
            .and_then(|(path, _)| path::expand(path, std::env::home_dir().as_deref()).ok());
        let literal = [written].into_iter().chain(undecoded).map(PathBuf::from);
        literal.chain(before_options).collect()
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

    /// A mistyped level is a valid filter that matches nothing, so it is refused.
    pub fn log_filter(&self) -> Result<Targets, Error> {
        let filter = self.get("RUST_LOG")?.unwrap_or("info").parse::<Targets>();
        let covers_the_bot = |filter: &Targets| {
            filter.default_level().is_some() || filter.iter().any(|(target, _)| target == "sccrew")
        };
        filter
            .ok()
            .filter(covers_the_bot)
            .ok_or_else(|| self.invalid("RUST_LOG", "must be off, error, warn, info or debug"))
    }
}
