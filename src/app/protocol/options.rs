//! Reads the options that were given with a command, the same way for every front end.

use super::announcement::AnnouncementsChange;
use super::parameters::*;
use super::tournament::TournamentCall;
use super::{Action, Refusal, SettingsChange, Someone};
use crate::base::choice::Choice;
use crate::base::ids::{ChannelId, RoleId, RoundNumber};
use crate::base::locale::Locale;
use crate::base::options::{BadValue, Parameter, Typed};
use crate::base::time_of_day::TimeOfDay;
use crate::base::zone::Zone;
use crate::base::zone_search;
use crate::game::Chosen;
use crate::ledger::Chips;

/// How many time zones are offered in place of an unknown one.
const NEAREST_ZONES: usize = 3;

/// A command's options, with values as text.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub values: Vec<(String, String)>,
    /// Who the `player` option names.
    pub player: Option<Someone>,
}

impl Options {
    /// Removes an option, so that whatever is left at the end was not understood.
    fn take(&mut self, name: &str) -> Option<String> {
        let at = self.values.iter().position(|(given, _)| given == name)?;
        Some(self.values.remove(at).1)
    }

    /// Removes every option that `K` names. The values are checked when they are applied.
    fn take_all<K: Choice>(&mut self) -> Vec<(K, String)> {
        let take = |&key: &K| Some((key, self.take(key.word())?));
        K::ALL.iter().filter_map(take).collect()
    }

    pub(super) fn value<V: Typed>(&mut self, parameter: Parameter) -> Result<Option<V>, BadValue> {
        let text = self.take(parameter.name);
        text.map(|text| parameter.read(&text)).transpose()
    }

    fn is_on(&mut self, parameter: Parameter) -> Result<bool, BadValue> {
        Ok(self.value(parameter)? == Some(true))
    }

    pub(super) fn round(&mut self) -> Result<Option<RoundNumber>, BadValue> {
        Ok(self.value(ROUND)?.map(RoundNumber))
    }

    pub(super) fn required_player(&mut self) -> Result<Someone, Refusal> {
        self.player.take().ok_or(Refusal::NeedsPlayer)
    }

    pub(super) fn rules(&mut self) -> Chosen {
        Chosen(self.take_all())
    }

    fn zone(&mut self) -> Result<Option<Zone>, Refusal> {
        let name = self.take(TIMEZONE.name);
        let unknown = |name: &str| Refusal::UnknownZone(zone_search::suggest(name, NEAREST_ZONES));
        name.map(|name| zone_search::understand(&name).ok_or_else(|| unknown(&name)))
            .transpose()
    }

    /// `Some(None)` is `auto`.
    fn language(&mut self) -> Result<Option<Option<Locale>>, BadValue> {
        Ok(match self.take(LANGUAGE.name) {
            None => None,
            Some(tag) if tag.eq_ignore_ascii_case(AUTO_LANGUAGE) => Some(None),
            Some(tag) => Some(Some(Locale::nearest(&tag).ok_or(LANGUAGE.refusal())?)),
        })
    }

    pub(super) fn settings(&mut self) -> Result<SettingsChange, Refusal> {
        Ok(SettingsChange {
            rules: self.rules(),
            values: self.take_all(),
            timezone: self.zone()?,
            language: self.language()?,
            add_channel: self.value(ADD_CHANNEL)?.map(ChannelId),
            remove_channel: self.value(REMOVE_CHANNEL)?.map(ChannelId),
            any_channel: self.is_on(ANY_CHANNEL)?,
            reset: self.is_on(RESET)?,
        })
    }

    pub(super) fn tournament(&mut self) -> Result<TournamentCall, BadValue> {
        let at = self.take(AT.name);
        Ok(TournamentCall {
            at: at
                .map(|text| TimeOfDay::parse(&text).ok_or(AT.refusal()))
                .transpose()?,
            starts_in_minutes: self.value(STARTS_IN)?,
            buy_in: self.value(BUY_IN)?,
            timer: self.value(STAGE_TIMER)?,
            is_weekly: self.is_on(WEEKLY)?,
        })
    }

    pub(super) fn announcements(&mut self) -> Result<AnnouncementsChange, BadValue> {
        Ok(AnnouncementsChange {
            channel: self.value(NEWS_CHANNEL)?.map(ChannelId),
            champion_role: self.value(CHAMPION_ROLE)?.map(RoleId),
            ping_role: self.value(PING_ROLE)?.map(RoleId),
            off: self.is_on(OFF)?,
            ..AnnouncementsChange::default()
        })
    }

    pub(super) fn grant(&mut self) -> Result<Action, Refusal> {
        let amount = self.value(GRANT)?;
        match (self.player.take(), amount) {
            (Some(player), Some(amount)) if amount != Chips::ZERO => {
                Ok(Action::Grant(player, amount))
            }
            _ => Err(Refusal::GrantIncomplete),
        }
    }
}
