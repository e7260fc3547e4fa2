//! `sccrew play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, FromArgMatches};

use super::{Outcome, complain, open_app};
use crate::app::Reply;
use crate::base::choice::Choice;
use crate::base::locale::Locale;
use crate::base::options::Accepts;
use crate::game::{Chosen, Rule};
use crate::store::{Backups, Location};
use crate::terminal::{self, Session, someone};
use crate::view::{Language, accepted_values, describe_parameter};

#[derive(clap::Args)]
pub struct Args {
    /// Who is at the keyboard: names with commas between, or how many
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        default_value = "Sailor"
    )]
    players: Vec<String>,
    /// Keep chips and boards in this file; without it nothing is saved
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
    /// Such as de or pt-BR; the environment's if left out
    #[arg(long, value_name = "LOCALE")]
    language: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// A flag for every house rule.
struct RuleFlags(Chosen);

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        let language = Language::of(locale_of_environment());
        command
            .next_help_heading("House rules")
            .args(Rule::ALL.iter().map(|&rule| {
                let help = format!(
                    "{} [{}]",
                    describe_parameter(language, rule.parameter()),
                    accepted_values(language, rule.parameter().accepts)
                );
                let flag = Arg::new(rule.word())
                    .long(rule.word().replace('_', "-"))
                    .value_name("VALUE")
                    .help(help)
                    .allow_negative_numbers(true);
                if rule.parameter().accepts == Accepts::Flag {
                    flag.num_args(0..=1).default_missing_value("true")
                } else {
                    flag
                }
            }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Rule::ALL
            .iter()
            .filter_map(|&rule| Some((rule, matches.get_one::<String>(rule.word())?.clone())));
        Ok(Self(Chosen(given.collect())))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

pub async fn play(args: Args) -> Outcome {
    let locale = args
        .language
        .as_deref()
        .map_or_else(locale_of_environment, chosen_locale);
    let names = match args.players.concat().parse::<u8>() {
        Ok(count) if args.players.len() == 1 => (1..=count)
            .map(|number| format!("Player{number}"))
            .collect(),
        _ => args.players,
    };
    let players: Vec<_> = names.iter().map(|name| someone(name)).collect();
    if players.is_empty()
        || (1..players.len()).any(|at| {
            players[..at]
                .iter()
                .any(|earlier| earlier.user == players[at].user)
        })
    {
        return Err("--players needs at least one player, each with a different name, such as --players Ana,Bo".into());
    }
    let app = open_app(
        &args.database.map_or(Location::Memory, Location::File),
        &Backups::Off,
    )
    .await?;
    let mut session = Session::new(app.clone(), players, locale);
    let played = play_on(&mut session, args.rules.0).await;
    session.close().await;
    app.close().await;
    played
}

async fn play_on(session: &mut Session, rules: Chosen) -> Outcome {
    let lobby = session.open(rules).await;
    if matches!(lobby, Reply::Refused(_)) {
        return Err(terminal::reply_text(session.voice, &lobby).into());
    }
    if wants_keys() {
        terminal::play_by_keys(session, &lobby).await?;
    } else {
        let is_piped = !io::stdin().is_terminal();
        terminal::play_by_lines(session, &lobby, io::stdin().lock(), io::stdout(), is_piped)
            .await?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Single keys and redrawing need a terminal at both ends, and one that wants colour.
fn wants_keys() -> bool {
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !no_colour && !is_dumb
}

/// The first of the usual variables that is set decides.
fn locale_of_environment() -> Locale {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok());
    values
        .find(|value| !value.is_empty())
        .and_then(|value| Locale::nearest(&value))
        .unwrap_or_default()
}

fn chosen_locale(tag: &str) -> Locale {
    let spoken: Vec<Locale> = Language::each().flat_map(|(_, locales)| locales).collect();
    Locale::nearest(tag)
        .filter(|locale| spoken.contains(locale))
        .unwrap_or_else(|| {
            let tags: Vec<&str> = spoken.iter().map(|locale| locale.tag()).collect();
            complain(&format!(
                "there is no translation for {tag:?}, so this is in English; --language takes {}",
                tags.join(", ")
            ));
            Locale::default()
        })
}
