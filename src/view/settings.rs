//! The settings panel. Each page edits the last in place, and each change leads back to the overview.

use fluent_bundle::FluentValue;

use super::language::say;
use super::menus::{entry, menu, rule_in_words, values, what_gives_way};
use super::voice::dotted;
use super::{
    Block, Button, Language, Line, Message, Picker, Press, Tone, Voice, Weight, buttons,
    describe_parameter,
};
use crate::app::Someone;
use crate::app::parameters::{ADD_CHANNEL, LANGUAGE};
use crate::app::{SettingsPage, Spared};
use crate::base::choice::Choice;
use crate::base::options::Parameter;
use crate::base::time::Moment;
use crate::base::zone::Zone;
use crate::base::zone_search::WELL_KNOWN;
use crate::game::{Chosen, Rule, Stakes};
use crate::guild::{Server, Setting, Settings};

/// The most that Discord allows in one menu.
const MENU_ENTRIES: usize = 25;

pub fn panel(
    voice: Voice<'_>,
    server: &Server,
    now: Moment,
    page: SettingsPage,
    changed: bool,
) -> Message {
    let settings = &*server.settings;
    let (lines, mut controls) = match page {
        SettingsPage::Overview => overview(voice, server, now, changed),
        SettingsPage::Rule(rule) => rule_page(voice, settings, rule),
        SettingsPage::Setting(setting) => setting_page(voice, settings, setting),
        SettingsPage::Channels => channels_page(voice, settings),
        SettingsPage::Language => language_page(voice, settings),
        SettingsPage::Time => time_page(voice, now),
        SettingsPage::Zones(minutes_ahead) => zones_page(voice, settings, now, minutes_ahead),
    };
    if page != SettingsPage::Overview {
        controls.push(Block::Buttons(vec![back(voice)]));
    }
    controls.insert(0, Block::Card(Tone::Calm, lines));
    Message::panel(controls)
}

/// Lists each setting that would change, as it stands now.
pub fn ask_reset(voice: Voice<'_>, now: &Settings, after: &Settings, spared: Spared) -> Message {
    let in_words = |settings: &Settings, page: SettingsPage| match page {
        SettingsPage::Rule(rule) => rule_in_words(voice, rule, &settings.rules.get(rule)),
        SettingsPage::Setting(setting) => setting_in_words(voice, setting, &settings.get(setting)),
        SettingsPage::Channels => channels_in_words(voice, settings),
        SettingsPage::Language => language_in_words(voice, settings),
        _ => say!(
            voice,
            "settings-zone",
            zone = settings.calendar.zone().label()
        ),
    };
    let going = Spared::resettable().filter(|&page| in_words(now, page) != in_words(after, page));
    let mut lines = vec![Line::Text(say!(voice, "ask-reset")), Line::Gap];
    lines.extend(going.map(|page| Line::Text(in_words(now, page))));
    lines.push(Line::Small(say!(voice, "ask-reset-stays")));
    lines.extend(
        (spared != Spared::default()).then(|| Line::Small(say!(voice, "ask-reset-spared"))),
    );
    let confirm = Button::new(
        say!(voice, "button-confirm-reset"),
        Press::Reset(spared),
        Weight::Danger,
    );
    Message::private(vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(vec![back(voice), confirm]),
    ])
}

pub fn bans(voice: Voice<'_>, banned: &[Someone]) -> Message {
    let players = voice.first_of(banned.iter().map(|who| voice.name(&who.name)), MENU_ENTRIES);
    let lines = vec![
        Line::Text(if banned.is_empty() {
            say!(voice, "bans-none")
        } else {
            say!(voice, "bans-listed", players = players)
        }),
        Line::Small(say!(voice, "bans-how")),
    ];
    let entries = banned
        .iter()
        .take(MENU_ENTRIES)
        .map(|who| entry(voice.markup.label(&who.name), Press::Unban(who.user)));
    let mut blocks = vec![Block::Card(Tone::Calm, lines)];
    blocks.extend((!banned.is_empty()).then(|| menu(say!(voice, "menu-unban"), entries)));
    blocks.push(Block::Buttons(vec![back(voice)]));
    Message::panel(blocks)
}

pub fn back(voice: Voice<'_>) -> Button {
    Button::quiet(
        say!(voice, "button-back"),
        Press::Settings(SettingsPage::Overview),
    )
}

/// A page's text, and its menus and buttons.
type Page = (Vec<Line>, Vec<Block>);

fn overview(voice: Voice<'_>, server: &Server, now: Moment, changed: bool) -> Page {
    let settings = &*server.settings;
    let rules = Rule::ALL.iter().map(|&rule| {
        (
            rule_in_words(voice, rule, &settings.rules.get(rule)),
            Press::Settings(SettingsPage::Rule(rule)),
        )
    });
    let rules: Vec<(String, Press)> = rules.collect();
    let mut others: Vec<(String, Press)> = Setting::ALL
        .iter()
        .map(|&setting| {
            (
                setting_in_words(voice, setting, &settings.get(setting)),
                Press::Settings(SettingsPage::Setting(setting)),
            )
        })
        .collect();
    let calendar = &settings.calendar;
    let title = if changed {
        say!(voice, "settings-saved")
    } else {
        say!(voice, "settings-title")
    };

    let mut lines = vec![
        Line::Subheading(title),
        Line::Text(say!(voice, "settings-rules")),
    ];
    lines.push(Line::Small(dotted(
        rules.iter().map(|(words, _)| words.clone()),
    )));
    lines.push(Line::Gap);
    lines.extend(others.iter().map(|(words, _)| Line::Text(words.clone())));
    lines.extend([
        Line::Text(channels_in_words(voice, settings)),
        Line::Text(language_in_words(voice, settings)),
        Line::Text(say!(
            voice,
            "settings-timezone",
            zone = calendar.zone().label(),
            time = calendar.zone().time(now),
            when = voice.when(calendar.end_of(server.today(now)))
        )),
        Line::Text(say!(voice, "settings-season", season = server.season.0)),
    ]);
    let has_trouble = settings.announcements.has_trouble();
    lines.extend(has_trouble.then(|| Line::Text(say!(voice, "announcements-trouble"))));
    lines.extend(changed.then(|| Line::Small(say!(voice, "settings-when"))));

    others.extend([
        (
            say!(voice, "menu-channels"),
            Press::Settings(SettingsPage::Channels),
        ),
        (
            say!(voice, "menu-language"),
            Press::Settings(SettingsPage::Language),
        ),
        (
            say!(voice, "menu-timezone"),
            Press::Settings(SettingsPage::Time),
        ),
        (say!(voice, "menu-announcements"), Press::Announcements),
        (say!(voice, "menu-bans"), Press::Bans),
        (say!(voice, "menu-new-season"), Press::AskNewSeason),
    ]);
    let entries =
        |all: Vec<(String, Press)>| all.into_iter().map(|(words, press)| entry(words, press));
    let check = Button::primary(say!(voice, "button-check"), Press::Check);
    (
        lines,
        vec![
            menu(say!(voice, "menu-change-rule"), entries(rules)),
            menu(say!(voice, "menu-change-setting"), entries(others)),
            Block::Buttons(vec![check, buttons::home(voice)]),
        ],
    )
}

fn rule_page(voice: Voice<'_>, settings: &Settings, rule: Rule) -> Page {
    let current = &settings.rules;
    let entries = values(rule.parameter(), &current.get(rule))
        .into_iter()
        .filter_map(|value| {
            let text = value.to_string();
            let rules = current.with(&Chosen(vec![(rule, text.clone())])).ok()?;
            let is_allowed = rules.amount <= settings.max_stake
                && rules.timer <= settings.max_timer
                && (settings.drinks || rules.stakes != Stakes::Drinks);
            is_allowed.then(|| {
                entry(
                    rule_in_words(voice, rule, &text),
                    Press::SetRule(rule, value),
                )
                .chosen_if(text == current.get(rule))
                .described(what_gives_way(voice, rule, current, &rules))
            })
        });
    let lines = vec![
        Line::Text(say!(voice, "settings-rules")),
        Line::Text(rule_in_words(voice, rule, &current.get(rule))),
    ];
    (lines, vec![menu(say!(voice, "menu-choose"), entries)])
}

fn setting_page(voice: Voice<'_>, settings: &Settings, setting: Setting) -> Page {
    let current = settings.get(setting);
    let entries = values(setting.parameter(), &current)
        .into_iter()
        .map(|value| {
            let text = value.to_string();
            entry(
                setting_in_words(voice, setting, &text),
                Press::SetSetting(setting, value),
            )
            .chosen_if(text == current)
        });
    let lines = explained(
        voice,
        setting_in_words(voice, setting, &current),
        setting.parameter(),
    );
    (lines, vec![menu(say!(voice, "menu-choose"), entries)])
}

fn channels_page(voice: Voice<'_>, settings: &Settings) -> Page {
    let mut controls = vec![Block::Picker(
        Picker::AddChannel,
        say!(voice, "menu-add-channel"),
    )];
    // Removing the last channel would allow every channel, so that has a button of its own.
    if settings.channels.len() > 1 {
        controls.push(Block::Picker(
            Picker::RemoveChannel,
            say!(voice, "menu-remove-channel"),
        ));
    }
    if !settings.channels.is_empty() || settings.needs_channel {
        controls.push(Block::Buttons(vec![Button::quiet(
            say!(voice, "button-any-channel"),
            Press::AnyChannel,
        )]));
    }
    (
        explained(voice, channels_in_words(voice, settings), ADD_CHANNEL),
        controls,
    )
}

fn language_page(voice: Voice<'_>, settings: &Settings) -> Page {
    let auto = say!(
        voice,
        "settings-language",
        language = say!(voice, "settings-language-auto")
    );
    let mut entries =
        vec![entry(auto, Press::SetLanguage(None)).chosen_if(settings.language.is_none())];
    for (language, locales) in Language::each() {
        let is_chosen = settings
            .language
            .is_some_and(|locale| locales.contains(&locale));
        entries.push(
            entry(
                language.own_name(),
                Press::SetLanguage(locales.first().copied()),
            )
            .chosen_if(is_chosen),
        );
    }
    (
        explained(voice, language_in_words(voice, settings), LANGUAGE),
        vec![menu(say!(voice, "menu-choose"), entries)],
    )
}

/// There are more times in the world than one menu holds.
fn time_page(voice: Voice<'_>, now: Moment) -> Page {
    let mut zones: Vec<&Zone> = WELL_KNOWN.iter().collect();
    zones.sort_by_key(|zone| zone.minutes_ahead(now));
    zones.dedup_by_key(|zone| zone.minutes_ahead(now));
    let times = |is_behind: bool| {
        let on_this_side = zones
            .iter()
            .filter(move |zone| (zone.minutes_ahead(now) < 0) == is_behind);
        on_this_side.map(|zone| {
            entry(
                zone.time(now),
                Press::Settings(SettingsPage::Zones(zone.minutes_ahead(now))),
            )
        })
    };
    (
        vec![Line::Text(say!(voice, "settings-ask-time"))],
        vec![
            menu(say!(voice, "menu-time-west"), times(true)),
            menu(say!(voice, "menu-time-east"), times(false)),
        ],
    )
}

fn zones_page(voice: Voice<'_>, settings: &Settings, now: Moment, minutes_ahead: i16) -> Page {
    let fitting: Vec<&'static Zone> = WELL_KNOWN
        .iter()
        .filter(|zone| zone.minutes_ahead(now) == minutes_ahead)
        .collect();
    // The clocks may have changed since the last page was shown.
    let Some(first) = fitting.first() else {
        return time_page(voice, now);
    };
    let entries = fitting.iter().map(|&zone| {
        entry(zone.label().replace('_', " "), Press::SetZone(zone))
            .chosen_if(zone == settings.calendar.zone())
    });
    (
        vec![Line::Text(say!(
            voice,
            "settings-ask-zone",
            time = first.time(now)
        ))],
        vec![menu(say!(voice, "menu-choose"), entries)],
    )
}

/// The message `settings-<name>`, whose `$value` is a number, `true` or `false`.
fn setting_in_words(voice: Voice<'_>, setting: Setting, value: &str) -> String {
    voice.say(
        &setting.parameter().message_id("settings"),
        [("value", FluentValue::try_number(value))],
    )
}

fn channels_in_words(voice: Voice<'_>, settings: &Settings) -> String {
    let channels = voice.commas(
        settings
            .channels
            .iter()
            .map(|&channel| voice.markup.channel(channel)),
    );
    if settings.needs_channel {
        say!(voice, "settings-no-channel")
    } else if channels.is_empty() {
        say!(voice, "settings-any-channel")
    } else {
        say!(voice, "settings-channels", channels = channels)
    }
}

fn language_in_words(voice: Voice<'_>, settings: &Settings) -> String {
    let language = match settings.language {
        Some(locale) => Language::of(locale).own_name(),
        None => say!(voice, "settings-language-auto"),
    };
    say!(voice, "settings-language", language = language)
}

fn explained(voice: Voice<'_>, words: String, parameter: Parameter) -> Vec<Line> {
    vec![
        Line::Text(words),
        Line::Small(describe_parameter(&voice, parameter)),
    ]
}
