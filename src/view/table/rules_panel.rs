//! A table's rules, privately. The host's choices are held in the panel's own buttons until they
//! tap Apply, so that nobody is unseated by a step on the way to the rules that the host wants.

use crate::app::{RulesPage, RulesPanel};
use crate::base::choice::Choice;
use crate::base::options::Accepts;
use crate::game::TableView;
use crate::game::{Chosen, Preset, Rule, Rules, Stakes};
use crate::guild::Settings;
use crate::view::language::say;
use crate::view::menus::{entry, menu, rule_in_words, values, what_gives_way};
use crate::view::{
    Block, Button, Line, MenuEntry, Message, Press, RulesControl, Tone, Voice, Weight, buttons,
    house_rules,
};

/// The most players who are named.
const NAMES: usize = 5;

pub fn rules_panel(voice: Voice<'_>, panel: &RulesPanel) -> Message {
    let blocks = match panel.draft {
        Some(draft) => for_the_host(voice, panel, draft),
        None => for_anyone_else(voice, panel),
    };
    Message::panel(blocks)
}

fn for_anyone_else(voice: Voice<'_>, panel: &RulesPanel) -> Vec<Block> {
    let voice = voice.under(panel.server.settings.rules_at(&panel.table));
    let mut lines = vec![
        Line::Subheading(say!(voice, "rules-title")),
        Line::Text(house_rules::stakes(voice)),
    ];
    lines.push(Line::Small(rule_in_words(
        voice,
        Rule::Mode,
        voice.rules.mode.word(),
    )));
    lines.extend(other_rules_in_words(voice, &voice.rules));
    if let Some(host) = panel.table.host() {
        lines.extend([
            Line::Gap,
            Line::Text(say!(voice, "rules-only-host", who = voice.name(&host.name))),
        ]);
    }
    vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(vec![buttons::help(voice), buttons::home(voice)]),
    ]
}

fn for_the_host(voice: Voice<'_>, panel: &RulesPanel, draft: Rules) -> Vec<Block> {
    let (table, settings) = (&panel.table, &*panel.server.settings);
    let voice = voice.under(settings.in_play(draft));
    let mut lines = vec![
        Line::Subheading(say!(voice, "rules-title")),
        Line::Text(house_rules::stakes(voice)),
    ];
    let turn_to = |label: String, page: RulesPage| {
        Button::quiet(label, Press::Draft(RulesControl::TurnTo(page), draft))
    };
    let (menus, turn) = match panel.page {
        RulesPage::Game => {
            lines.extend(house_rules::differences(voice));
            (
                game_menus(voice, settings, draft),
                turn_to(say!(voice, "button-other-rules"), RulesPage::Others),
            )
        }
        RulesPage::Others => {
            lines.extend(other_rules_in_words(voice, &draft));
            (
                other_menus(voice, settings, draft),
                turn_to(say!(voice, "button-back"), RulesPage::Game),
            )
        }
    };
    let mut buttons = vec![turn];
    if draft != settings.limit(table.rules) {
        lines.extend([Line::Gap, Line::Text(say!(voice, "rules-not-applied"))]);
        lines.extend(who_must_agree(voice, table).map(Line::Text));
        buttons.insert(
            0,
            Button::new(
                say!(voice, "button-apply"),
                Press::Apply(draft),
                Weight::Good,
            ),
        );
    } else if panel.is_applied {
        lines.extend([Line::Gap, Line::Text(say!(voice, "rules-applied"))]);
    }
    [
        vec![Block::Card(Tone::Calm, lines)],
        menus,
        vec![Block::Buttons(buttons)],
    ]
    .concat()
}

fn who_must_agree(voice: Voice<'_>, table: &TableView) -> Option<String> {
    let stake = voice.rules.stake();
    let others = table
        .unwilling(stake)
        .filter(|&person| Some(person) != table.host());
    let players = voice.list(others.map(|person| voice.name(&person.name)), NAMES);
    (!players.is_empty()).then(|| say!(voice, "rules-raised", most = stake.0, players = players))
}

/// The mode is not among them, because the menu of games is the one place to choose that.
fn other_rules() -> impl Iterator<Item = Rule> {
    Rule::ALL
        .iter()
        .copied()
        .filter(|&rule| RulesControl::Values(rule).page() == RulesPage::Others)
}

/// The stakes are left out, because they have a sentence of their own.
fn other_rules_in_words(voice: Voice<'_>, rules: &Rules) -> impl Iterator<Item = Line> {
    other_rules()
        .filter(|&rule| rule != Rule::Stakes)
        .map(move |rule| Line::Small(rule_in_words(voice, rule, &rules.get(rule))))
}

fn game_menus(voice: Voice<'_>, settings: &Settings, draft: Rules) -> Vec<Block> {
    let mut menus = vec![presets(voice, settings, draft)];
    if voice.rules.stakes.uses_chips() {
        menus.push(values_menu(voice, settings, draft, Rule::Amount));
    }
    menus
}

/// Discord allows five rows, so only the rules that are numbers have a menu each.
fn other_menus(voice: Voice<'_>, settings: &Settings, draft: Rules) -> Vec<Block> {
    let (numbers, switches): (Vec<Rule>, Vec<Rule>) =
        other_rules().partition(|rule| matches!(rule.parameter().accepts, Accepts::Number(..)));
    let switches = switches
        .into_iter()
        .flat_map(|rule| entries(voice, settings, draft, (rule, RulesControl::Switches)));
    let mut menus = vec![menu(
        say!(voice, "menu-switch-rule"),
        switches.filter(|entry| !entry.is_chosen),
    )];
    menus.extend(
        numbers
            .into_iter()
            .map(|rule| values_menu(voice, settings, draft, rule)),
    );
    menus
}

fn values_menu(voice: Voice<'_>, settings: &Settings, draft: Rules, rule: Rule) -> Block {
    menu(
        say!(voice, "menu-choose"),
        entries(voice, settings, draft, (rule, RulesControl::Values(rule))),
    )
}

/// An entry for each value of `rule` that the server allows.
fn entries(
    voice: Voice<'_>,
    settings: &Settings,
    draft: Rules,
    (rule, control): (Rule, RulesControl),
) -> Vec<MenuEntry> {
    // Computer players take the stakes off, and the menu of stakes must show that.
    let current = if rule == Rule::Stakes {
        voice.rules.get(rule)
    } else {
        draft.get(rule)
    };
    let offer = |value: String| {
        let rules = draft.with(&Chosen(vec![(rule, value.clone())])).ok()?;
        let words = match (rule, rules.stakes) {
            (Rule::Amount, Stakes::Points) => {
                say!(voice, "rules-amount-points", amount = rules.amount.0)
            }
            (Rule::Amount, _) => say!(voice, "rules-amount-pot", amount = rules.amount.0),
            _ => rule_in_words(voice, rule, &value),
        };
        (settings.limit(rules) == rules).then(|| {
            entry(words, Press::Draft(control, rules))
                .described(what_gives_way(voice, rule, &draft, &rules))
                .chosen_if(value == current)
        })
    };
    values(rule.parameter(), &current)
        .into_iter()
        .filter_map(|value| offer(value.to_string()))
        .collect()
}

fn presets(voice: Voice<'_>, settings: &Settings, draft: Rules) -> Block {
    let offered = Preset::ALL
        .iter()
        .filter(|preset| settings.chips || !preset.needs_chips())
        .filter(|&&preset| settings.drinks || preset != Preset::Drinks);
    let entries = offered.map(|&preset| {
        let ((label, description), rules) = (
            preset_in_words(voice, preset),
            settings.preset(preset, &draft),
        );
        entry(label, Press::Draft(RulesControl::Presets, rules))
            .described(Some(description))
            .chosen_if(rules == draft)
    });
    menu(say!(voice, "menu-presets"), entries)
}

/// Its name, and a sentence about it.
fn preset_in_words(voice: Voice<'_>, preset: Preset) -> (String, String) {
    match preset {
        Preset::Classic => (
            say!(voice, "preset-classic"),
            say!(voice, "preset-classic-about"),
        ),
        Preset::Cups => (say!(voice, "preset-cups"), say!(voice, "preset-cups-about")),
        Preset::Buy => (say!(voice, "preset-buy"), say!(voice, "preset-buy-about")),
        Preset::Carry => (
            say!(voice, "preset-carry"),
            say!(voice, "preset-carry-about"),
        ),
        Preset::OneShake => (
            say!(voice, "preset-one-shake"),
            say!(voice, "preset-one-shake-about"),
        ),
        Preset::Points => (
            say!(voice, "preset-points"),
            say!(voice, "preset-points-about"),
        ),
        Preset::Drinks => (
            say!(voice, "preset-drinks"),
            say!(voice, "preset-drinks-about"),
        ),
        Preset::Match => (
            say!(voice, "preset-match"),
            say!(voice, "preset-match-about"),
        ),
        Preset::Race => (say!(voice, "preset-race"), say!(voice, "preset-race-about")),
        Preset::Friendly => (
            say!(voice, "preset-friendly"),
            say!(voice, "preset-friendly-about"),
        ),
    }
}
