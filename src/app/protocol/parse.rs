//! Turns a command's name and options into a [`Command`], the same way for every front end.

use super::{Action, Command, Query, Refusal, SettingsChange, Someone};
use crate::base::choice::{self, Accepts, BadValue, Choice, choice};
use crate::base::ids::{ChannelId, RoundNumber};
use crate::game::{Chosen, Move, Rule, Rules};
use crate::ledger::Chips;
use crate::stats::Period;

pub const GRANT: (i64, i64) = (-1_000_000_000, 1_000_000_000);
pub const MAX_STAKE: (i64, i64) = (1, Rules::MAX_AMOUNT.0);
pub const ROUND: (i64, i64) = (1, 1_000_000_000_000);

choice! { Dice { Both = "both", Lower = "lower" } }

/// A command's options, with values as text.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub values: Vec<(String, String)>,
    /// Who the `player` option names.
    pub player: Option<Someone>,
}

impl Options {
    /// Removes an option and reads it, so that whatever is left at the end was not understood.
    fn take<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&'static str, &str) -> Result<T, BadValue>,
    ) -> Result<Option<T>, BadValue> {
        let at = self.values.iter().position(|(given, _)| given == name);
        at.map(|at| read(name, &self.values.remove(at).1))
            .transpose()
    }

    fn number<N: TryFrom<i64>>(
        &mut self,
        name: &'static str,
        range: (i64, i64),
    ) -> Result<Option<N>, BadValue> {
        self.take(name, |name, value| choice::number(name, value, range))
    }

    fn channel(&mut self, name: &'static str) -> Result<Option<ChannelId>, BadValue> {
        self.take(name, |option, id| {
            id.parse().map(ChannelId).map_err(|_| BadValue {
                option,
                accepts: Accepts::Words(&["a channel"]),
            })
        })
    }

    fn rules(&mut self) -> Result<Chosen, BadValue> {
        let mut chosen = Chosen::default();
        for &rule in Rule::ALL {
            chosen
                .0
                .extend(self.take(rule.word(), |_, value| Ok((rule, value.to_owned())))?);
        }
        Ok(chosen)
    }

    fn settings(&mut self) -> Result<SettingsChange, BadValue> {
        Ok(SettingsChange {
            rules: self.rules()?,
            max_stake: self.number("max_stake", MAX_STAKE)?.map(Chips),
            chips: self.take("chips", choice::flag)?,
            hints: self.take("hints", choice::flag)?,
            add_channel: self.channel("add_channel")?,
            remove_channel: self.channel("remove_channel")?,
            any_channel: self.take("any_channel", choice::flag)?.unwrap_or(false),
            reset: self.take("reset", choice::flag)?.unwrap_or(false),
        })
    }
}

impl Command {
    /// `name` is the last word of the slash command, such as `start` for `/sccrew start`.
    pub fn parse(name: &str, mut options: Options) -> Result<Self, Refusal> {
        let command = match name {
            "start" => Self::Action(Action::Start(options.rules()?)),
            "join" => Self::Action(Action::Join(None)),
            "leave" => Self::Action(Action::Leave(None)),
            "deal" => Self::Action(Action::Deal(None)),
            "end" => Self::Action(Action::End),
            "keep" => Self::Action(Action::Move(Move::Keep, None)),
            "roll" => match options.take("dice", choice::word)? {
                Some(Dice::Lower) => Self::Action(Action::Move(Move::RollLower, None)),
                Some(Dice::Both) | None => Self::Action(Action::Move(Move::Roll, None)),
            },
            "status" => Self::Query(Query::Status),
            "help" => Self::Query(Query::Help),
            "odds" => Self::Query(Query::Odds),
            "hint" => Self::Query(Query::Hint),
            "stats" => Self::Query(Query::Stats(options.player.take())),
            "verify" => Self::Query(Query::Verify(
                options.number("round", ROUND)?.map(RoundNumber),
            )),
            "forget-me" => Self::Query(Query::AskForget),
            "leaderboard" => Self::Query(Query::Leaderboard {
                board: options.take("board", choice::word)?,
                period: options.take("period", choice::word)?.unwrap_or(Period::All),
                page: None,
            }),
            "settings" if options.values.is_empty() => Self::Query(Query::Settings),
            "settings" => Self::Action(Action::Configure(options.settings()?)),
            "chips" => {
                let amount = options
                    .number("amount", GRANT)?
                    .filter(|&amount| amount != 0);
                let (player, amount) = options
                    .player
                    .take()
                    .zip(amount)
                    .ok_or(Refusal::GrantIncomplete)?;
                Self::Action(Action::Grant(player, Chips(amount)))
            }
            "new-season" => Self::Query(Query::AskNewSeason),
            _ => return Err(Refusal::UnknownCommand),
        };
        if options.values.is_empty() {
            Ok(command)
        } else {
            Err(Refusal::UnknownOption)
        }
    }
}
