//! The small pieces that messages are built from, in one language and under one set of house rules.

use std::ops::Deref;

use super::language::say;
use super::{Language, Markup, Surface};
use crate::base::choice::Choice;
use crate::base::time::Moment;
use crate::game::{Mode, Name, Occupant, Player, Rules, Score, TableView};

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub markup: &'a dyn Markup,
    pub language: &'static Language,
    pub rules: Rules,
}

impl Deref for Voice<'_> {
    type Target = Language;

    fn deref(&self) -> &Language {
        self.language
    }
}

impl<'a> Voice<'a> {
    pub fn new(markup: &'a dyn Markup, language: &'static Language) -> Self {
        Self {
            markup,
            language,
            rules: Rules::default(),
        }
    }

    pub(super) fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub(super) fn at(self, table: &TableView) -> Self {
        self.under(table.round().map_or(table.rules, |round| *round.rules()))
    }

    pub(super) fn is_race(&self) -> bool {
        self.rules.mode == Mode::Race
    }

    pub(super) fn in_terminal(&self) -> bool {
        self.markup.surface() == Surface::Terminal
    }

    /// The `$names` argument of the messages that name the 4 or the cargo.
    pub(super) fn names(&self) -> &'static str {
        self.rules.names.word()
    }

    pub(super) fn game(&self) -> String {
        match self.rules.mode {
            Mode::Cups => say!(self, "preset-cups"),
            Mode::Buy => say!(self, "preset-buy"),
            Mode::Classic => say!(self, "game-name", names = self.names()),
            Mode::Race => say!(self, "race-name", names = self.names()),
        }
    }

    pub(super) fn name(&self, name: &Name) -> String {
        self.markup.name(name)
    }

    /// "Ana, Bo and 4 more", given only the first few `names` of so many people.
    pub(super) fn some_of(&self, names: &[Name], people: usize) -> String {
        let mut named: Vec<String> = names.iter().map(|name| self.name(name)).collect();
        if named.is_empty() {
            named.push(say!(self, "forgotten-name"));
        }
        match people.saturating_sub(named.len()) {
            0 => self.list(named, people.max(1)),
            count => say!(
                self,
                "list-more",
                earlier = self.commas(named),
                count = count
            ),
        }
    }

    /// Such as "in 3 hours".
    pub(super) fn when(&self, moment: Moment) -> String {
        self.markup
            .countdown(moment)
            .unwrap_or_else(|| say!(self, "later"))
    }

    pub(super) fn who(&self, occupant: &Occupant) -> String {
        match occupant {
            Occupant::Person(person) => self.name(&person.name),
            Occupant::Computer(number) => say!(self, "computer-name", number = *number),
        }
    }

    /// The name of `player`, who is one of `occupants` unless they have been forgotten.
    pub(super) fn among<'o>(
        &self,
        occupants: impl IntoIterator<Item = &'o Occupant>,
        player: Player,
    ) -> String {
        match occupants
            .into_iter()
            .find(|occupant| occupant.player() == player)
        {
            Some(occupant) => self.who(occupant),
            None => say!(self, "forgotten-name"),
        }
    }

    pub(super) fn seated(&self, table: &TableView, player: Player) -> String {
        self.among(table.seats().iter().map(|seat| &seat.occupant), player)
    }

    pub(super) fn score(&self, score: Score) -> String {
        self.standing(score.0.into())
    }

    /// A score or a total. In the race it is told as the rolls that it took.
    pub(super) fn standing(&self, standing: u32) -> String {
        match (self.rules.mode, u8::try_from(standing)) {
            (Mode::Race, Ok(0)) => say!(self, "race-score", rolls = 0),
            (Mode::Race, Ok(score)) => say!(self, "race-score", rolls = Score(score).race_rolls()),
            _ => standing.to_string(),
        }
    }
}

/// Phrases that each stand alone, side by side on one line.
pub fn dotted(phrases: impl IntoIterator<Item = String>) -> String {
    phrases.into_iter().collect::<Vec<_>>().join(" · ")
}

pub fn bold(text: &str) -> String {
    ["**", text, "**"].concat()
}

/// A medal for the first three places, and a number for the rest.
pub fn place(rank: usize) -> String {
    match rank {
        1 => "🥇".into(),
        2 => "🥈".into(),
        3 => "🥉".into(),
        _ => numbered(rank),
    }
}

pub fn numbered(rank: usize) -> String {
    format!("`#{rank}`")
}
