//! The small pieces that messages are built from, in the words of one set of house rules.

use std::fmt::Display;

use super::Markup;
use crate::game::{Face, Mode, Name, Names, Occupant, Player, Rules, Score, Table, Turn};
use crate::ledger::Chips;

const COMPUTERS: [&str; 5] = ["🤖 Bosun", "🤖 Cook", "🤖 Lookout", "🤖 Purser", "🤖 Swab"];

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub markup: &'a dyn Markup,
    pub rules: Rules,
}

impl Voice<'_> {
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn at(self, table: &Table) -> Self {
        self.under(table.round().map_or(table.rules, |round| *round.rules()))
    }

    pub fn is_race(&self) -> bool {
        self.rules.mode == Mode::Race
    }

    pub fn game(&self) -> &'static str {
        match self.rules.names {
            Names::Crew => "Ship, Captain and Crew",
            Names::Mate if self.is_race() => "Ship, Captain and Mate",
            Names::Mate => "Ship, Captain, Mate and Crew",
        }
    }

    /// What the 6, the 5 and the 4 are called.
    pub fn ranks(&self) -> [&'static str; 3] {
        [
            "ship",
            "captain",
            if self.rules.names == Names::Mate {
                "mate"
            } else {
                "crew"
            },
        ]
    }

    /// What the two scoring dice are called.
    pub fn cargo(&self) -> &'static str {
        if self.rules.names == Names::Mate {
            "crew"
        } else {
            "cargo"
        }
    }

    pub fn bold(&self, text: impl Display) -> String {
        self.markup.bold(&text.to_string())
    }

    pub fn name(&self, name: &Name) -> String {
        self.markup.name(name)
    }

    pub fn who(&self, occupant: &Occupant) -> String {
        match occupant {
            Occupant::Person(person) => self.name(&person.name),
            Occupant::Computer(number) => {
                COMPUTERS[usize::from(number.saturating_sub(1)) % COMPUTERS.len()].into()
            }
        }
    }

    pub fn seated(&self, table: &Table, player: Player) -> String {
        table
            .seat(player)
            .map_or_else(String::new, |seat| self.who(&seat.occupant))
    }

    pub fn die(&self, face: Face, banked: bool) -> String {
        match self.markup.die(face, banked) {
            Some(picture) => picture.into(),
            None if banked => format!("[{}]", face.pips()),
            None => face.pips().to_string(),
        }
    }

    pub fn dice(&self, faces: &[Face], banked: bool) -> String {
        joined(faces.iter().map(|&face| self.die(face, banked)), " ")
    }

    /// All of a turn's dice, banked ones first.
    pub fn hand(&self, turn: &Turn) -> String {
        format!(
            "{} {}",
            self.dice(turn.banked(), true),
            self.dice(&turn.loose(), false)
        )
        .trim()
        .into()
    }

    pub fn score(&self, score: Score) -> String {
        match self.rules.mode {
            Mode::Classic => score.0.to_string(),
            Mode::Race if score == Score::NOTHING => "no finish".into(),
            Mode::Race => count(score.race_rolls(), "roll"),
        }
    }
}

/// "1 roll", "2 rolls".
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!(
        "{} {noun}{}",
        Chips(number),
        if number == 1 { "" } else { "s" }
    )
}

pub fn chips(chips: Chips) -> String {
    count(chips.0, "chip")
}

/// "Ana", "Ana and Bo", "Ana, Bo and Cy", or the first three "and 4 more".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] if first.len() <= 3 => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", items[..3].join(", "), items.len() - 3),
    }
}

pub fn capital(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// Never rounds a live chance to a certainty.
pub fn percent(chance: f64, decimals: usize) -> String {
    let (value, step) = (chance * 100.0, 0.1_f64.powi(decimals as i32));
    match value {
        _ if value > 1e-9 && value < step => format!("<{step:.decimals$}%"),
        _ if value < 100.0 - 1e-9 && value > 100.0 - step => {
            format!(">{:.decimals$}%", 100.0 - step)
        }
        _ => format!("{value:.decimals$}%"),
    }
}

/// For a chance that is not exact under the table's rules.
pub fn roughly(chance: f64) -> String {
    format!("~{:.0}%", chance * 100.0)
}

/// Joins the parts that have something in them.
pub fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts
        .reduce(|text, part| text + between + &part)
        .unwrap_or_default()
}

/// `text` if `wanted`, for a part that [`joined`] may skip.
pub fn when(wanted: bool, text: impl Into<String>) -> String {
    if wanted { text.into() } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainties_read_as_certain() {
        let shown = [0.0, 0.004, 0.416, 0.996, 1.0].map(|chance| percent(chance, 0));
        assert_eq!(shown, ["0%", "<1%", "42%", ">99%", "100%"]);
    }
}
