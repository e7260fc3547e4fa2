//! Playing in a thread, when the channel's table is taken.

use super::language::say;
use super::{Block, Button, Line, Message, Press, Voice};
use crate::app::Opening;
use crate::base::ids::ChannelId;
use crate::game::Name;

/// Whether the bot can make a thread in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    Allowed,
    NotPermitted,
    /// The channel cannot have threads, the bot is not a member there, or the reader may not make one.
    Impossible,
}

/// Ends a refusal by saying where else the reader can play.
pub fn offer(voice: Voice<'_>, refusal: &mut Message, opening: Opening, threads: Threads) {
    let advice = match threads {
        Threads::Allowed => say!(voice, "thread-offer"),
        Threads::NotPermitted => say!(voice, "thread-needs-permission"),
        Threads::Impossible => say!(voice, "thread-impossible"),
    };
    let button = (threads == Threads::Allowed)
        .then(|| Button::primary(say!(voice, "button-thread"), Press::Thread(opening)));
    for block in &mut refusal.blocks {
        match block {
            Block::Lines(lines) => lines.push(Line::Text(advice.clone())),
            Block::Buttons(buttons) => buttons.extend(button.clone()),
            _ => {}
        }
    }
}

/// It replaces the offer, so that the button cannot be tapped twice.
pub fn opened(voice: Voice<'_>, thread: ChannelId) -> Message {
    let text = say!(
        voice,
        "thread-opened",
        channel = voice.markup.channel(thread)
    );
    Message::panel(vec![Block::text(text)])
}

pub fn title(voice: Voice<'_>, host: &Name) -> String {
    say!(voice, "thread-title", who = voice.markup.label(host))
}
