//! Discord splits servers between connections called shards, each of which can fail alone.

use std::fmt;

use super::ids::ServerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard(pub u32);

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many shards there are. Never none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards(u32);

impl Shards {
    pub const ONE: Self = Self(1);

    /// Far more than any bot has, and few enough to hold in memory.
    const MOST: u32 = 1 << 16;

    pub fn new(count: u32) -> Self {
        Self(count.clamp(1, Self::MOST))
    }

    pub fn count(self) -> u32 {
        self.0
    }

    pub fn all(self) -> impl Iterator<Item = Shard> {
        (0..self.0).map(Shard)
    }

    pub fn carrying(self, server: ServerId) -> Shard {
        if server.is_conversation() {
            return Shard(0);
        }
        Shard(((server.0 >> 22) % u64::from(self.0)) as u32)
    }
}
