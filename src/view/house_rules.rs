//! House rules in brief.

use super::language::say;
use super::voice::dotted;
use super::{Line, Voice};
use crate::base::choice::Choice;
use crate::game::{Cargo, Mode, Names, Rule, Rules, Stakes, Starter, Ties};

/// What is played for, and in a betting game what else can be put in.
pub fn stakes(voice: Voice<'_>) -> String {
    let bet = voice.rules.bet().0;
    match voice.rules.mode {
        Mode::Classic | Mode::Race => prize(voice),
        Mode::Cups => [prize(voice), say!(voice, "stakes-cups", bet = bet)].join(" "),
        Mode::Buy => [prize(voice), say!(voice, "stakes-buy", price = bet)].join(" "),
    }
}

/// Why a seat takes more than the ante, if it does.
pub fn held(voice: Voice<'_>) -> Option<String> {
    let (ante, bet) = (voice.rules.amount.0, voice.rules.bet().0);
    (bet > 0).then(|| {
        say!(
            voice,
            "stakes-held",
            ante = ante,
            bet = bet,
            mode = voice.rules.mode.word()
        )
    })
}

fn prize(voice: Voice<'_>) -> String {
    let rules = &voice.rules;
    match rules.stakes {
        _ if rules.has_pretend_chips() => say!(voice, "stakes-pretend", amount = rules.amount.0),
        Stakes::Pot => say!(voice, "stakes-pot", amount = rules.amount.0),
        Stakes::Points => say!(
            voice,
            "stakes-points",
            amount = rules.amount.0,
            most = rules.stake().0
        ),
        Stakes::Drinks => say!(voice, "stakes-drinks"),
        Stakes::None if rules.bots > 0 => say!(voice, "stakes-computers"),
        Stakes::None => say!(voice, "stakes-none"),
    }
}

/// The rules that differ from the built-in ones, stakes aside.
pub fn differences(voice: Voice<'_>) -> Option<Line> {
    let phrases: Vec<String> = Rule::ALL
        .iter()
        .filter_map(|&rule| difference(voice, rule))
        .collect();
    (!phrases.is_empty()).then(|| Line::Small(dotted(phrases)))
}

fn difference(voice: Voice<'_>, rule: Rule) -> Option<String> {
    let rules = &voice.rules;
    match rule {
        Rule::Stakes | Rule::Amount | Rule::Bots => None,
        Rule::Ties => (rules.ties == Ties::Carry).then(|| say!(voice, "rule-carry")),
        Rule::Cargo => match rules.cargo {
            Cargo::Both => None,
            Cargo::Either => Some(say!(voice, "rule-cargo-either")),
            Cargo::None => Some(say!(voice, "rule-cargo-none", names = voice.names())),
        },
        Rule::OneShake => rules.one_shake.then(|| say!(voice, "rule-one-shake")),
        Rule::Starter => {
            (rules.starter == Starter::Winner).then(|| say!(voice, "rule-winner-starts"))
        }
        Rule::Names => (rules.names == Names::Mate).then(|| say!(voice, "rule-mate")),
        Rule::Mode => voice.is_race().then(|| say!(voice, "rule-race")),
        Rule::Rounds => rules
            .is_match()
            .then(|| say!(voice, "rule-match", legs = rules.rounds)),
        Rule::Timer => {
            let is_unusual = rules.timer != Rules::default().timer && !voice.in_terminal();
            is_unusual.then(|| say!(voice, "rule-timer", seconds = rules.timer))
        }
    }
}
