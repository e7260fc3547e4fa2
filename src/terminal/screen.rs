//! Messages as plain text.

use crate::base::ids::ChannelId;
use crate::base::time::Moment;
use crate::game::{Face, Name, Person};
use crate::view::{Button, Markup, Message, Press};

pub const WELCOME: &str = "Type roll (or just Enter), keep, hint, help, leaderboard or quit. [6] is a banked die.\n\
    Commands are for whoever the prompt names; \"Cy: join\" speaks for someone else.";

pub struct Plain;

impl Markup for Plain {
    fn name(&self, name: &Name) -> String {
        name.as_str().into()
    }

    fn mention(&self, person: &Person) -> String {
        self.name(&person.name)
    }

    fn channel(&self, channel: ChannelId) -> String {
        format!("#{channel}")
    }

    fn bold(&self, text: &str) -> String {
        text.into()
    }

    fn die(&self, _: Face, _: bool) -> Option<&str> {
        None
    }

    fn countdown(&self, _: Moment) -> Option<String> {
        None
    }
}

/// The word that presses a button for which there is no command.
pub fn word_for(button: &Button) -> Option<String> {
    let word = button.label.split([' ', ':']).next()?.to_lowercase();
    matches!(
        button.press,
        Press::Page(..) | Press::EndSeason(_) | Press::Forget
    )
    .then_some(word)
}

pub fn text(message: &Message) -> String {
    let mut lines: Vec<String> = message.text.lines().map(Into::into).collect();
    if let Some(card) = &message.card {
        let inside = [&card.title, &card.body, &card.footer]
            .into_iter()
            .flat_map(|part| part.lines());
        lines.extend(inside.map(|line| format!("  │ {line}").trim_end().into()));
    }
    let buttons: Vec<String> = message
        .buttons
        .iter()
        .flatten()
        .map(|button| format!("({})", button.label))
        .collect();
    if !buttons.is_empty() {
        lines.push(format!("  {}", buttons.join(" ")));
    }
    lines.join("\n")
}
