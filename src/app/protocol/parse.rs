//! Turns a slash command and its options into a [`Command`], the same way for every front end.

use super::announcement::AnnouncementsChange;
use super::catalogue::AUTO_LANGUAGE;
use super::request::Target;
use super::tournament::TournamentCall;
use super::{Action, Command, Dice, Parameter, Query, Refusal, SettingsChange, Slash, Someone};
use crate::base::choice::{Accepts, BadValue, Choice};
use crate::base::ids::{ChannelId, RoleId, RoundNumber};
use crate::base::locale::Locale;
use crate::base::zone::Zone;
use crate::game::{Chosen, Move, Rule};
use crate::ledger::Chips;
use crate::stats::Period;

/// How many are offered in place of an unknown one.
const NEAREST_ZONES: usize = 3;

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
        parameter: Parameter,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, BadValue> {
        let Some(at) = self
            .values
            .iter()
            .position(|(name, _)| name == parameter.name())
        else {
            return Ok(None);
        };
        let (_, value) = self.values.remove(at);
        match read(&value) {
            Some(value) => Ok(Some(value)),
            None => Err(BadValue {
                option: parameter.name(),
                accepts: parameter.accepts(),
            }),
        }
    }

    fn word<C: Choice>(&mut self, parameter: Parameter) -> Result<Option<C>, BadValue> {
        self.take(parameter, C::parse)
    }

    fn flag(&mut self, parameter: Parameter) -> Result<Option<bool>, BadValue> {
        self.take(parameter, |value| value.to_ascii_lowercase().parse().ok())
    }

    fn number(&mut self, parameter: Parameter) -> Result<Option<i64>, BadValue> {
        let in_range = |number: &i64| matches!(parameter.accepts(), Accepts::Number(min, max) if (min..=max).contains(number));
        self.take(parameter, |value| value.parse().ok().filter(in_range))
    }

    fn round(&mut self) -> Result<Option<RoundNumber>, BadValue> {
        let number = self.number(Parameter::Round)?;
        Ok(number.map(i64::cast_unsigned).map(RoundNumber))
    }

    fn required_player(&mut self) -> Result<Someone, Refusal> {
        self.player.take().ok_or(Refusal::NeedsPlayer)
    }

    fn channel(&mut self, parameter: Parameter) -> Result<Option<ChannelId>, BadValue> {
        self.take(parameter, |id| id.parse().ok().map(ChannelId))
    }

    /// The values are checked when they are laid over the defaults.
    fn rules(&mut self) -> Result<Chosen, BadValue> {
        let mut chosen = Chosen::default();
        for &rule in Rule::ALL {
            if let Some(value) = self.take(Parameter::Rule(rule), |value| Some(value.to_owned()))? {
                chosen.0.push((rule, value));
            }
        }
        Ok(chosen)
    }

    fn zone(&mut self) -> Result<Option<Zone>, Refusal> {
        let name = self.take(Parameter::Timezone, |name| Some(name.to_owned()))?;
        let unknown = |name: &str| Refusal::UnknownZone(Zone::nearest(name, NEAREST_ZONES));
        name.map(|name| Zone::named(&name).ok_or_else(|| unknown(&name)))
            .transpose()
    }

    fn settings(&mut self) -> Result<SettingsChange, Refusal> {
        Ok(SettingsChange {
            rules: self.rules()?,
            max_stake: self.number(Parameter::MaxStake)?.map(Chips),
            max_timer: self
                .number(Parameter::MaxTimer)?
                .map(|seconds| seconds as u16),
            chips: self.flag(Parameter::ChipsOn)?,
            drinks: self.flag(Parameter::DrinksOn)?,
            hints: self.flag(Parameter::HintsOn)?,
            suspense: self.flag(Parameter::SuspenseOn)?,
            timezone: self.zone()?,
            language: self.take(Parameter::Language, |tag| {
                match tag.eq_ignore_ascii_case(AUTO_LANGUAGE) {
                    true => Some(None),
                    false => Locale::nearest(tag).map(Some),
                }
            })?,
            add_channel: self.channel(Parameter::AddChannel)?,
            remove_channel: self.channel(Parameter::RemoveChannel)?,
            any_channel: self.flag(Parameter::AnyChannel)?.unwrap_or(false),
            reset: self.flag(Parameter::Reset)?.unwrap_or(false),
        })
    }

    fn tournament(&mut self) -> Result<TournamentCall, BadValue> {
        Ok(TournamentCall {
            starts_in_minutes: self
                .number(Parameter::StartsIn)?
                .map(|minutes| minutes as u32),
            buy_in: self.number(Parameter::BuyIn)?.map(Chips),
            timer: self
                .number(Parameter::StageTimer)?
                .map(|seconds| seconds as u16),
            is_weekly: self.flag(Parameter::Weekly)?.unwrap_or(false),
        })
    }

    fn announcements(&mut self) -> Result<AnnouncementsChange, BadValue> {
        let role = |id: &str| id.parse().ok().map(RoleId);
        Ok(AnnouncementsChange {
            channel: self.channel(Parameter::NewsChannel)?,
            champion_role: self.take(Parameter::ChampionRole, role)?,
            ping_role: self.take(Parameter::PingRole, role)?,
            off: self.flag(Parameter::Off)?.unwrap_or(false),
        })
    }

    fn grant(&mut self) -> Result<Action, Refusal> {
        let amount = self.number(Parameter::Grant)?;
        match (self.player.take(), amount) {
            (Some(player), Some(amount)) if amount != 0 => Ok(Action::Grant(player, Chips(amount))),
            _ => Err(Refusal::GrantIncomplete),
        }
    }
}

impl Command {
    pub fn parse(slash: Slash, mut options: Options) -> Result<Self, Refusal> {
        let command = match slash {
            Slash::Start => Self::Action(Action::Start(options.rules()?)),
            Slash::Duel => Self::Action(Action::Duel(options.required_player()?, options.rules()?)),
            Slash::Daily => Self::Action(Action::Daily),
            Slash::Tournament => Self::Action(Action::CallTournament(options.tournament()?)),
            Slash::Join => Self::Action(Action::Join(None)),
            Slash::Leave => Self::Action(Action::Leave(None)),
            Slash::Deal => Self::Action(Action::Deal(None)),
            Slash::Lock => Self::Action(Action::Lock(true, None)),
            Slash::Unlock => Self::Action(Action::Lock(false, None)),
            Slash::Kick => Self::Action(Action::Kick(
                Target::User(options.required_player()?.user),
                None,
            )),
            Slash::End => Self::Action(Action::End),
            Slash::Keep => Self::Action(Action::Move(Move::Keep, None)),
            Slash::Roll => Self::Action(match options.word(Parameter::Dice)? {
                Some(Dice::Quick) => Action::QuickRoll(None),
                Some(Dice::Lower) => Action::Move(Move::RollLower, None),
                Some(Dice::Both) | None => Action::Move(Move::Roll, None),
            }),
            Slash::Status => Self::Query(Query::Status),
            Slash::Help => Self::Query(Query::Help),
            Slash::Odds => Self::Query(Query::Odds),
            Slash::Hint => Self::Query(Query::Hint),
            Slash::Champions => Self::Query(Query::Champions(None)),
            Slash::Stats => Self::Query(Query::Stats(options.player.take())),
            Slash::Review => Self::Query(Query::Review {
                round: options.round()?,
                page: None,
            }),
            Slash::Verify => Self::Query(Query::Verify(options.round()?)),
            Slash::ForgetMe => Self::Query(Query::AskForget),
            Slash::Leaderboard => Self::Query(Query::Leaderboard {
                board: options.word(Parameter::Board)?,
                period: options.word(Parameter::Period)?.unwrap_or(Period::All),
                page: None,
            }),
            Slash::Settings if options.values.is_empty() => Self::Query(Query::Settings),
            Slash::Settings => Self::Action(Action::Configure(options.settings()?)),
            Slash::Announcements if options.values.is_empty() => Self::Query(Query::Announcements),
            Slash::Announcements => Self::Action(Action::Announce(options.announcements()?)),
            Slash::Chips => Self::Action(options.grant()?),
            Slash::Ban => Self::Action(Action::Ban(options.required_player()?, true)),
            Slash::Unban => Self::Action(Action::Ban(options.required_player()?, false)),
            Slash::NewSeason => Self::Query(Query::AskNewSeason),
        };
        if options.values.is_empty() {
            Ok(command)
        } else {
            Err(Refusal::UnknownOption)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::UserId;
    use crate::game::Name;

    fn given(parameters: &[Parameter]) -> Options {
        let mut options = Options::default();
        for parameter in parameters {
            let value = match parameter.accepts() {
                Accepts::Words(words) => words[words.len() - 1].to_owned(),
                Accepts::Flag => "true".into(),
                Accepts::Number(_, max) => max.to_string(),
                Accepts::Channel | Accepts::Role => "7".into(),
                Accepts::Zone => "Asia/Kolkata".into(),
                Accepts::Language => "de".into(),
                Accepts::Player => {
                    options.player = Some(Someone {
                        user: UserId(7),
                        name: Name::new("Ana"),
                    });
                    continue;
                }
            };
            options.values.push((parameter.name().into(), value));
        }
        options
    }

    #[test]
    fn every_option_in_the_catalogue_is_read_and_makes_a_difference() {
        for &slash in Slash::ALL {
            let all = slash.parameters();
            let command = Command::parse(slash, given(&all)).unwrap();
            for left_out in 0..all.len() {
                let mut rest = all.clone();
                let parameter = rest.remove(left_out);
                let without = Command::parse(slash, given(&rest)).ok();
                assert_eq!(without.is_none(), parameter.is_required(), "{parameter:?}");
                assert_ne!(without.as_ref(), Some(&command), "{parameter:?}");
            }
        }
    }
}
