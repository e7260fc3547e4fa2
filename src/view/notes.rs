//! What a front end says on its own account, rather than in reply to the game.

use super::language::say;
use super::{Block, Language, Line, Message};

/// A permission that the bot needs to post with no interaction to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    /// A voice channel's chat needs it.
    Connect,
}

pub fn permission_names(language: &Language, missing: &[Permission]) -> String {
    let names = missing.iter().map(|permission| match permission {
        Permission::View => say!(language, "permission-view"),
        Permission::Connect => say!(language, "permission-connect"),
        Permission::Send => say!(language, "permission-send"),
        Permission::SendInThreads => say!(language, "permission-send-in-threads"),
    });
    language.list(names, missing.len())
}

pub fn missing_permissions(language: &Language, missing: &[Permission]) -> Block {
    let permissions = permission_names(language, missing);
    Block::Lines(vec![Line::Small(say!(
        language,
        "lobby-permissions",
        permissions = permissions
    ))])
}

/// Fills the private placeholder of a slow command whose real answer is public.
pub fn deferred(language: &Language) -> Message {
    Message::private(vec![Block::text(say!(language, "deferred"))])
}

pub fn automod_initials(language: &Language) -> String {
    say!(language, "automod-initials")
}

pub fn automod_blocked(language: &Language) -> Message {
    Message::private(vec![Block::text(say!(language, "automod-blocked"))])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalNote {
    Welcome,
    Keys,
    Choose,
    EnterKey,
    SpaceKey,
}

impl TerminalNote {
    pub fn text(self, language: &Language) -> String {
        match self {
            Self::Welcome => say!(language, "terminal-welcome"),
            Self::Keys => say!(language, "terminal-keys"),
            Self::Choose => say!(language, "terminal-choose"),
            Self::EnterKey => say!(language, "terminal-key-enter"),
            Self::SpaceKey => say!(language, "terminal-key-space"),
        }
    }
}
