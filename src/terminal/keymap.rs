//! What each key does, given the buttons on show.

use console::Key;

use crate::app::Slash;
use crate::game::Move;
use crate::view::{Button, Language, Press, TerminalNote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press(Press),
    Command(Slash),
    /// Opens a prompt for a whole command.
    Prompt,
    /// Enter was pressed where it would have thrown a cargo away or folded.
    MustChoose,
    Quit,
}

/// The buttons that are of use in a terminal, each with its key.
pub struct Keymap(Vec<(char, Button)>);

impl Keymap {
    pub fn new<'a>(buttons: impl Iterator<Item = &'a Button>) -> Self {
        let mut digits = '1'..='9';
        let mut taken = Vec::new();
        let bound = buttons.filter_map(|button| {
            let key = match button.press {
                Press::Move(Move::Roll, _) => 'r',
                Press::Move(Move::RollLower, _) => 'l',
                Press::Move(Move::Keep, _) => 'k',
                Press::Move(Move::Buy | Move::Raise | Move::Call, _) => 'y',
                Press::Move(Move::Stand, _) => 'n',
                Press::Move(Move::Fold, _) => 'f',
                Press::QuickRoll(_) => ' ',
                Press::Hint(_) => 'h',
                Press::Deal(_) | Press::Start | Press::Open(_) => 'd',
                Press::Review(_) => 'v',
                Press::Page(..) | Press::Choices(..) | Press::EndSeason(_) | Press::Forget => {
                    digits.next()?
                }
                _ => return None,
            };
            let is_free = !taken.contains(&key);
            taken.push(key);
            is_free.then(|| (key, button.clone()))
        });
        Self(bound.collect())
    }

    pub fn stroke(&self, key: &Key) -> Option<Stroke> {
        let letter = match key {
            Key::Enter => {
                return Some(
                    self.default_press()
                        .map_or(Stroke::MustChoose, Stroke::Press),
                );
            }
            Key::CtrlC | Key::Char('\u{4}') => return Some(Stroke::Quit),
            Key::Char(letter) => letter.to_ascii_lowercase(),
            _ => return None,
        };
        if let Some((_, button)) = self.0.iter().find(|(bound, _)| *bound == letter) {
            return Some(Stroke::Press(button.press));
        }
        Some(match letter {
            // Typed where there is no such button, these get the game's own explanation.
            'r' => Stroke::Command(Slash::Roll),
            'k' => Stroke::Command(Slash::Keep),
            'h' => Stroke::Command(Slash::Hint),
            '?' => Stroke::Command(Slash::Help),
            'b' => Stroke::Command(Slash::Leaderboard),
            's' => Stroke::Command(Slash::Stats),
            'o' => Stroke::Command(Slash::Odds),
            '/' => Stroke::Prompt,
            'q' => Stroke::Quit,
            _ => return None,
        })
    }

    /// What Enter does: the first button, unless that would throw a cargo away or fold.
    fn default_press(&self) -> Option<Press> {
        let (key, first) = self.0.iter().find(|(key, _)| !key.is_ascii_digit())?;
        let can_keep = self.0.iter().any(|(key, _)| *key == 'k');
        (*key == 'k' || !can_keep && *key != 'f').then_some(first.press)
    }

    /// Such as "r Roll again   k Keep 8", with no line break inside a key's label.
    pub fn legend(&self, language: &Language) -> String {
        let entries = self.0.iter().map(|(key, button)| {
            let key = match key {
                _ if Some(button.press) == self.default_press() => {
                    TerminalNote::EnterKey.text(language)
                }
                ' ' => TerminalNote::SpaceKey.text(language),
                letter => letter.to_string(),
            };
            format!("`{key}` {}", button.label).replace(' ', "\u{A0}")
        });
        entries.collect::<Vec<_>>().join("   ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::TableId;
    use crate::game::Stamp;
    use crate::view::Weight;

    #[test]
    fn enter_takes_the_obvious_step_but_never_throws_a_cargo_away_or_confirms_anything() {
        let stamp = Stamp {
            table: TableId(1),
            step: 2,
        };
        let (roll, keep, deal) = (
            Press::Move(Move::Roll, stamp),
            Press::Move(Move::Keep, stamp),
            Press::Deal(stamp),
        );
        for (presses, stroke) in [
            (vec![Press::Join(stamp, None), deal], Stroke::Press(deal)),
            (vec![roll, Press::QuickRoll(stamp)], Stroke::Press(roll)),
            (vec![roll, keep, Press::Hint(stamp)], Stroke::MustChoose),
            (vec![keep, roll], Stroke::Press(keep)),
            (vec![Press::Forget, deal], Stroke::Press(deal)),
        ] {
            let buttons: Vec<Button> = presses
                .iter()
                .map(|&press| Button::new(String::new(), press, Weight::Quiet))
                .collect();
            assert_eq!(
                Keymap::new(buttons.iter()).stroke(&Key::Enter),
                Some(stroke)
            );
        }
    }
}
