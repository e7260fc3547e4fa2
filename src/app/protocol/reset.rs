//! Going back to the built-in settings, which asks first.

use super::request::{SettingsChange, SettingsPage, Spared};
use crate::base::choice::Choice;
use crate::game::Rule;
use crate::guild::{Setting, Settings};

impl Spared {
    /// Each thing that a reset can change, named by its page of the panel.
    pub fn resettable() -> impl Iterator<Item = SettingsPage> {
        [
            SettingsPage::Time,
            SettingsPage::Channels,
            SettingsPage::Language,
        ]
        .into_iter()
        .chain(Setting::ALL.iter().copied().map(SettingsPage::Setting))
        .chain(Rule::ALL.iter().copied().map(SettingsPage::Rule))
    }

    pub fn named_in(change: &SettingsChange) -> Self {
        let is_named = |page: SettingsPage| match page {
            SettingsPage::Time => change.timezone.is_some(),
            SettingsPage::Channels => change.add_channel.or(change.remove_channel).is_some(),
            SettingsPage::Language => change.language.is_some(),
            SettingsPage::Setting(setting) => {
                change.values.iter().any(|(given, _)| *given == setting)
            }
            SettingsPage::Rule(rule) => change.rules.has(rule),
            _ => false,
        };
        let bits = Self::resettable()
            .enumerate()
            .filter(|&(_, page)| is_named(page));
        Self(bits.map(|(bit, _)| 1 << bit).sum())
    }

    /// The settings that a reset starts from, and the change that puts back what it spares.
    pub fn starting_afresh(self, current: &Settings) -> (Settings, SettingsChange) {
        // Announcements have their own command, which also takes back the champion's role.
        let mut fresh = Settings {
            announcements: current.announcements.clone(),
            ..Settings::default()
        };
        let mut change = SettingsChange::default();
        let spared = Self::resettable()
            .enumerate()
            .filter(|(bit, _)| self.0 >> bit & 1 == 1);
        for (_, page) in spared {
            match page {
                SettingsPage::Time => fresh.calendar = current.calendar.clone(),
                SettingsPage::Channels => {
                    (fresh.channels, fresh.needs_channel) =
                        (current.channels.clone(), current.needs_channel)
                }
                SettingsPage::Language => fresh.language = current.language,
                SettingsPage::Setting(setting) => {
                    change.values.push((setting, current.get(setting)))
                }
                SettingsPage::Rule(rule) => change.rules.0.push((rule, current.rules.get(rule))),
                _ => {}
            }
        }
        (fresh, change)
    }
}
