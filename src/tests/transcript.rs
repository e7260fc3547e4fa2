//! Messages as the plain text that tests read.

use crate::base::ids::{ChannelId, RoleId, UserId};
use crate::base::time::Moment;
use crate::game::{Face, Name};
use crate::terminal::{self, Plain};
use crate::view::{Block, Markup, Message, Surface};

/// Discord's wording, in the terminal's plain text.
pub struct Transcript;

impl Markup for Transcript {
    fn surface(&self) -> Surface {
        Surface::Discord
    }

    fn name(&self, name: &Name) -> String {
        Plain.name(name)
    }

    fn mention(&self, user: UserId, name: &Name) -> String {
        format!("@{}", Plain.mention(user, name))
    }

    fn channel(&self, channel: ChannelId) -> String {
        Plain.channel(channel)
    }

    fn role(&self, role: RoleId) -> String {
        Plain.role(role)
    }

    fn moment(&self, at: Moment) -> String {
        Plain.moment(at)
    }

    fn die(&self, face: Face, banked: bool) -> String {
        Plain.die(face, banked)
    }

    fn countdown(&self, _: Moment) -> Option<String> {
        Some("soon".into())
    }
}

pub fn text(message: &Message) -> String {
    let mut lines = Vec::new();
    for block in &message.blocks {
        match block {
            Block::Buttons(buttons) if !buttons.is_empty() => {
                let labels: Vec<&str> =
                    buttons.iter().map(|button| button.label.as_str()).collect();
                lines.push(format!("  ({})", labels.join(") (")));
            }
            Block::Picker(_, placeholder) => lines.push(format!("  ({placeholder} ▾)")),
            Block::Menu(menu) => lines.push(format!("  ({} ▾)", menu.placeholder)),
            _ => lines.extend(terminal::block_text(block)),
        }
    }
    lines.join("\n")
}
