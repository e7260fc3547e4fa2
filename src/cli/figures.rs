//! `sccrew odds` and `sccrew simulate`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::{Failure, Outcome, progress_bar};
use crate::base::choice::Choice;
use crate::game::{Cargo, Chosen, MAX_SEATS, Mode, Rule, Rules};
use crate::game::{Stakes, Ties};
use crate::odds::Goal;
use crate::odds::{Figures, Policy, simulate};
use crate::view::{self, Language};

fn one_of<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::WORDS)
        .try_map(|word| C::parse(&word).ok_or("not a possible value"))
}

#[derive(clap::Args)]
pub struct OddsArgs {
    /// Seats at the table
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(2..=MAX_SEATS as i64))]
    players: u8,
    /// Which cargo dice may be thrown again
    #[arg(long, value_name = "RULE", default_value = "both", value_parser = one_of::<Cargo>())]
    cargo: Cargo,
    /// A point set in one roll gives later players one roll
    #[arg(long)]
    one_shake: bool,
    /// Which game is played
    #[arg(long, default_value = "classic", value_parser = one_of::<Mode>())]
    mode: Mode,
    /// What the table plays for
    #[arg(long, default_value = "pot", value_parser = one_of::<Stakes>())]
    stakes: Stakes,
    /// Whether a tie on top rolls off or carries the pot
    #[arg(long, default_value = "rolloff", value_parser = one_of::<Ties>())]
    ties: Ties,
    /// How everyone plays
    #[arg(long, default_value = "perfect", value_parser = one_of::<Policy>())]
    play: Policy,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    table: OddsArgs,
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// Repeats an earlier run; random if left out
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl OddsArgs {
    fn rules(&self) -> Result<Rules, Failure> {
        if !self.mode.has_advice() {
            let mode = self.mode.word();
            return Err(format!(
                "`--mode {mode}` has no odds, because it turns on bluffs; choose another"
            )
            .into());
        }
        let chosen = [
            (Rule::Cargo, self.cargo.word().into()),
            (Rule::OneShake, self.one_shake.to_string()),
            (Rule::Mode, self.mode.word().into()),
            (Rule::Stakes, self.stakes.word().into()),
            (Rule::Ties, self.ties.word().into()),
        ];
        let rules = Rules::default().with(&Chosen(chosen.into()));
        rules.map_err(|why| view::rules_error(Language::english(), why).into())
    }

    fn heading(&self) -> String {
        let rules = match self.mode {
            Mode::Race => "the race".into(),
            Mode::Buy => "buy a roll".into(),
            Mode::Cups => "under the cup".into(),
            Mode::Classic => format!(
                "cargo {}{}",
                self.cargo.word(),
                if self.one_shake { ", one shake" } else { "" }
            ),
        };
        let stakes = match (self.stakes, self.ties) {
            (Stakes::Points, _) => ", for points",
            (Stakes::Drinks, _) => ", for drinks",
            (_, Ties::Carry) => ", ties carry",
            _ => "",
        };
        format!(
            "{} players, {rules}{stakes}, {} play",
            self.players,
            self.play.word()
        )
    }
}

fn percent(chance: f64) -> String {
    format!("{:.4}%", chance * 100.0)
}

fn figure(value: f64, is_chance: bool) -> String {
    if is_chance {
        percent(value)
    } else {
        format!("{value:.4}")
    }
}

pub fn odds(args: &OddsArgs) -> Outcome {
    let rules = args.rules()?;
    let figures = Figures::new(&rules, args.play, args.players.into());
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&figures)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(out, "Exact odds: {}\n\nRolls  Making 6-5-4", args.heading())?;
    for (chance, rolls) in figures.make.iter().zip(1..) {
        writeln!(out, "{rolls:>5}  {:>12}", percent(*chance))?;
    }
    let (mean, score) = match args.mode.has_cargo() {
        true => ("Best average score, which Scoring plays for", "Score"),
        false => (
            "Average rolls of those who finish (0 is no finish)",
            "Rolls",
        ),
    };
    writeln!(
        out,
        "\n{mean}: {:.6}\n\n{score}   Scoring  Beating it",
        figures.mean
    )?;
    for (score, beat) in &figures.beat {
        writeln!(
            out,
            "{score:>5}  {:>8}  {:>10}",
            percent(figures.scores.get(score).copied().unwrap_or(0.0)),
            percent(*beat)
        )?;
    }
    let goal = Goal::of(&rules);
    let heading = match goal {
        Goal::Win => "Winning, roll-offs included",
        Goal::CarriedPot => "Taking the pot in the end",
        Goal::Chips if figures.are_values_exact => "Net chips, at one a point",
        Goal::Chips => "Net chips, at one a point; ~ marks an estimate",
        Goal::Buying => "Net antes, when a roll costs half an ante",
        Goal::Drinks => "Buying the drinks",
    };
    writeln!(out, "\n Seat   {heading}")?;
    let mark = if figures.are_values_exact { "" } else { "~" };
    for (&value, seat) in figures.values.iter().zip(1..) {
        let figure = format!("{mark}{}", figure(value, !goal.is_in_chips()));
        let hammer = if seat == args.players {
            "  the hammer"
        } else {
            ""
        };
        writeln!(out, "{seat:>5}  {figure:>8}{hammer}")?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn simulate(
    SimulateArgs {
        table,
        rounds,
        seed,
    }: &SimulateArgs,
) -> Outcome {
    let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
    let bar = progress_bar();
    let figures = simulate::simulate(
        &table.rules()?,
        table.play,
        table.players,
        *rounds,
        seed,
        move |played| bar(played, *rounds),
    );
    let mut out = io::stdout().lock();
    if table.json {
        writeln!(
            out,
            "{:#}",
            serde_json::json!({ "rounds": rounds, "seed": seed, "figures": figures })
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(
        out,
        "{rounds} rounds with seed {seed}: {}\n\n{:<16}  Observed     Exact  Sampling error",
        table.heading(),
        ""
    )?;
    for row in &figures {
        let mark = if row.is_estimate { "~" } else { "" };
        writeln!(
            out,
            "{:<16}  {:>8}  {:>8}  ± {}",
            row.what,
            figure(row.observed, row.is_chance),
            format!("{mark}{}", figure(row.exact, row.is_chance)),
            figure(row.error, row.is_chance)
        )?;
    }
    writeln!(
        out,
        "\nThe error is one standard error: about 19 figures in 20 fall within twice that."
    )?;
    if figures.iter().any(|row| row.is_estimate) {
        writeln!(
            out,
            "~ marks an estimate: this game is too big to solve exactly."
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
