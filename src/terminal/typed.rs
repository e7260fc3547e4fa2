//! Reads a command as it would be typed in Discord, with or without the slash and `sccrew`.

use crate::app::parameters::{DICE, Dice};
use crate::app::{Action, Command, Group, Options, Refusal, Slash, Someone};
use crate::base::choice::Choice;
use crate::base::options::{Accepts, Parameter};
use crate::game::{Move, Rule};

/// `someone` finds the player that a name stands for.
pub fn parse(line: &str, someone: impl Fn(&str) -> Someone) -> Result<Command, Refusal> {
    let mut words = line
        .trim_start_matches('/')
        .split_whitespace()
        .skip_while(|word| Group::parse(word).is_some());
    let mut options = Options::default();
    let mut roll = |dice: Dice| {
        options.values.push((DICE.name.into(), dice.word().into()));
        Slash::Roll
    };
    let slash = match words.next().map(str::to_lowercase).as_deref() {
        None | Some("r") => Slash::Roll,
        Some("k") => Slash::Keep,
        Some("l" | "lower") => roll(Dice::Lower),
        Some("quick") => roll(Dice::Quick),
        Some(name) => match (Slash::parse(name), Move::parse(name)) {
            (Some(slash), _) => slash,
            // Discord has only buttons for the moves of the betting games.
            (None, Some(action)) => return Ok(Action::Move(action, None).into()),
            (None, None) => return Err(Refusal::UnknownCommand),
        },
    };
    for word in words {
        let (name, value) = match (word.split_once([':', '=']), unnamed_parameter(slash)) {
            (Some(named), _) => named,
            (None, Some(parameter)) => (parameter.name, word),
            // Such as the 8 of "keep 8".
            (None, None) => continue,
        };
        let parameter = slash
            .parameters()
            .into_iter()
            .find(|parameter| parameter.name == name);
        match parameter.map(|parameter| parameter.accepts) {
            Some(Accepts::Player) => options.player = Some(someone(value)),
            _ => options.values.push((name.into(), value.into())),
        }
    }
    Command::parse(slash, options)
}

/// A value given without a name is for the command's first option, unless that is a house rule.
fn unnamed_parameter(slash: Slash) -> Option<Parameter> {
    let first = slash.parameters().first().copied();
    first.filter(|parameter| !Rule::PARAMETERS.contains(parameter))
}
