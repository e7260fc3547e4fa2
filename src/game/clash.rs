//! House rules that make no sense together, and how a choice overrides a default.

use super::{Cargo, Mode, Rule, Rules, Stakes, Ties};
use crate::base::options::BadValue;

/// The options someone gave, with their values as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chosen(pub Vec<(Rule, String)>);

impl Chosen {
    pub fn has(&self, rule: Rule) -> bool {
        self.0.iter().any(|(chosen, _)| *chosen == rule)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    AmountWithoutChips,
    CarryWithoutPot,
    CarryInMatch,
    RaceCargo,
    RaceOneShake,
    RacePoints,
    RaceMatch,
    /// A betting game allows only this rule's built-in value.
    Betting(Rule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    Value(BadValue),
    Clash(Clash),
}

type Applies = fn(&Rules) -> bool;

/// Each clash, its two rules, and when it applies. No built-in default clashes with anything.
const CLASHES: [(Clash, [Rule; 2], Applies); 6] = [
    (Clash::CarryWithoutPot, [Rule::Ties, Rule::Stakes], |r| {
        r.ties == Ties::Carry && r.stakes != Stakes::Pot
    }),
    (Clash::CarryInMatch, [Rule::Ties, Rule::Rounds], |r| {
        r.ties == Ties::Carry && r.is_match()
    }),
    (Clash::RaceCargo, [Rule::Mode, Rule::Cargo], |r| {
        r.mode == Mode::Race && r.cargo != Cargo::Both
    }),
    (Clash::RaceOneShake, [Rule::Mode, Rule::OneShake], |r| {
        r.mode == Mode::Race && r.one_shake
    }),
    (Clash::RacePoints, [Rule::Mode, Rule::Stakes], |r| {
        r.mode == Mode::Race && r.stakes == Stakes::Points
    }),
    (Clash::RaceMatch, [Rule::Mode, Rule::Rounds], |r| {
        r.mode == Mode::Race && r.is_match()
    }),
];

/// The rules that a betting game does not let a table change.
const FIXED_FOR_BETTING: [Rule; 5] = [
    Rule::Stakes,
    Rule::Ties,
    Rule::Cargo,
    Rule::OneShake,
    Rule::Rounds,
];

impl Rules {
    /// These defaults with `chosen` laid over them. A default that clashes with a choice gives way.
    pub fn with(mut self, chosen: &Chosen) -> Result<Self, RulesError> {
        for (rule, value) in &chosen.0 {
            self.set(*rule, value).map_err(RulesError::Value)?;
        }
        if chosen.has(Rule::Amount) && !self.stakes.uses_chips() {
            self.give_way(
                chosen,
                Clash::AmountWithoutChips,
                [Rule::Amount, Rule::Stakes],
            )?;
        }
        // A round with a computer in it is never staked, so default computers make way for stakes.
        if !chosen.has(Rule::Bots) && self.has_chosen_terms(chosen) {
            self.bots = 0;
        }
        for rule in FIXED_FOR_BETTING {
            if self.clashes_with_betting(rule) {
                self.give_way(chosen, Clash::Betting(rule), [Rule::Mode, rule])?;
            }
        }
        for (clash, pair, applies) in CLASHES {
            if applies(&self) {
                self.give_way(chosen, clash, pair)?;
            }
        }
        Ok(self)
    }

    /// Whether someone asked for these rules' stakes, rather than got them by default.
    pub fn has_chosen_stakes(&self, chosen: &Chosen) -> bool {
        self.has_chosen_terms(chosen) || (chosen.has(Rule::Mode) && self.mode.has_betting())
    }

    /// The same, but a betting game does not count, because computers can play it for pretend chips.
    fn has_chosen_terms(&self, chosen: &Chosen) -> bool {
        chosen.has(Rule::Amount)
            || (chosen.has(Rule::Stakes) && self.stakes != Stakes::None)
            || (chosen.has(Rule::Ties) && self.ties == Ties::Carry)
    }

    fn clashes_with_betting(&self, rule: Rule) -> bool {
        self.mode.has_betting() && self.get(rule) != Self::default().get(rule)
    }

    fn give_way(
        &mut self,
        chosen: &Chosen,
        clash: Clash,
        pair: [Rule; 2],
    ) -> Result<(), RulesError> {
        let rule = pair
            .into_iter()
            .find(|&rule| !chosen.has(rule))
            .ok_or(RulesError::Clash(clash))?;
        self.set(rule, &Self::default().get(rule))
            .map_err(RulesError::Value)
    }

    /// Whether a round could have these rules. Only practice and computers leave a betting game unstaked.
    pub fn is_playable(&self) -> bool {
        let is_pretend = |rule: Rule| rule == Rule::Stakes && self.has_pretend_chips();
        let suits_betting = |&rule: &Rule| !self.clashes_with_betting(rule) || is_pretend(rule);
        self.in_range()
            && FIXED_FOR_BETTING.iter().all(suits_betting)
            && !CLASHES.iter().any(|(_, _, applies)| applies(self))
    }
}
