//! Identifiers, each with its own type so that one cannot stand in for another.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids! {
    /// A Discord server (a guild, in Discord's API), or a conversation, which is kept like one.
    ServerId;
    /// A channel, thread or forum post.
    ChannelId;
    /// A message in a channel.
    MessageId;
    /// A Discord account.
    UserId;
    /// One command or button press. It is also the nonce of the throws it asks for.
    InteractionId;
    /// A person in one server. Rounds and transfers name this and never the [`UserId`], so
    /// forgetting someone changes a single row.
    PlayerId;
    /// A keyed hash of a [`UserId`] in one server, for what has to outlast being forgotten.
    Pseudonym;
    /// A table, named after the interaction that opened it.
    TableId;
    /// A round's number, counted per server.
    RoundNumber;
    /// A season's number, counted per server.
    Season;
    /// A tournament's number, counted per server.
    TournamentNumber;
    /// One of a server's roles.
    RoleId;
    /// A Discord application, whose bot a token logs in as.
    ApplicationId;
    /// An entry in the outbox.
    ErrandId;
}

impl ServerId {
    /// No id of Discord's will have this bit before 2084. A channel's id alone would not do, since
    /// an old server has the same id as its first channel.
    const CONVERSATION: u64 = 1 << 63;

    /// A DM or a group DM is stored as a server, so that the same code serves both.
    pub fn of_conversation(channel: ChannelId) -> Self {
        Self(channel.0 | Self::CONVERSATION)
    }

    pub fn is_conversation(self) -> bool {
        self.0 & Self::CONVERSATION != 0
    }
}

/// Where a command was given or a table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel above, when `channel` is a thread or forum post.
    pub parent: Option<ChannelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TournamentId {
    pub server: ServerId,
    pub number: TournamentNumber,
}

impl Place {
    /// For when it does not matter, or is not known, whether the channel is a thread.
    pub fn new(server: ServerId, channel: ChannelId) -> Self {
        Self {
            server,
            channel,
            parent: None,
        }
    }
}

impl TournamentId {
    pub fn new(server: ServerId, number: TournamentNumber) -> Self {
        Self { server, number }
    }
}
