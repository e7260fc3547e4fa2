//! What a server holds about a member that being forgotten must not wipe clean. It is kept under a
//! keyed hash of their id, and only for as long as it matters.

use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::base::ids::{ChannelId, Pseudonym, RoundNumber, ServerId, UserId};
use crate::base::time::{Day, Moment};
use crate::ledger::{Chips, Purse};

const REMEMBER_CHIPS: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const WAIT: Duration = Duration::from_secs(10 * 60);
/// Timeouts further apart than this are not "running".
const REMEMBER_TIMEOUTS: Duration = Duration::from_secs(24 * 60 * 60);

const REMEMBER_CHALLENGES: Duration = Duration::from_secs(60 * 60);
/// A limit on open challenges, so that nobody can ping a server's members one after another.
const MOST_CHALLENGES: usize = 5;
/// Longer than any day, even one in which the time zone changes.
const REMEMBER_DAILY_TURN: Duration = Duration::from_secs(3 * 24 * 60 * 60);

/// The database's own key. Not `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct HashKey(pub [u8; 32]);

impl HashKey {
    pub fn pseudonym(&self, server: ServerId, user: UserId) -> Pseudonym {
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.0);
        let mac = Hmac::<Sha256>::new(&key.into())
            .chain_update(server.0.to_be_bytes())
            .chain_update(user.0.to_be_bytes());
        Pseudonym(
            mac.finalize().into_bytes()[..8]
                .iter()
                .fold(0, |hash, &byte| hash << 8 | u64::from(byte)),
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MemberRecord {
    pub is_banned: bool,
    left_with: Option<LeftWith>,
    timeouts: Vec<Timeout>,
    /// The people whom this member has challenged lately without being accepted, and when.
    challenges: Vec<(Pseudonym, Moment)>,
    /// The shake in which they had taken their turn when they were forgotten, and when that was.
    daily_turn: Option<(RoundNumber, Moment)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LeftWith {
    chips: Chips,
    topped_up: Day,
    at: Moment,
}

/// Their last round in a channel ended with them timed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Timeout {
    channel: ChannelId,
    at: Moment,
    /// Their round before that one also ended with them timed out.
    is_repeat: bool,
}

impl MemberRecord {
    /// This record as it applies `now`. A wait that began while the clock was ahead does not apply.
    pub fn as_of(&self, now: Moment) -> Self {
        let (mut record, latest) = (self.without_lapsed(now), now + WAIT);
        record.timeouts.retain(|timeout| timeout.at <= latest);
        record.challenges.retain(|&(_, at)| at <= latest);
        record
    }

    pub fn without_lapsed(&self, now: Moment) -> Self {
        let mut record = self.clone();
        record
            .left_with
            .take_if(|left| left.at + REMEMBER_CHIPS <= now);
        record
            .daily_turn
            .take_if(|(_, at)| *at + REMEMBER_DAILY_TURN <= now);
        record
            .timeouts
            .retain(|timeout| timeout.at + REMEMBER_TIMEOUTS > now);
        record
            .challenges
            .retain(|&(_, at)| at + REMEMBER_CHALLENGES > now);
        record
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn note_leaving(&mut self, purse: &Purse, now: Moment) {
        self.left_with = Some(LeftWith {
            chips: purse.chips,
            topped_up: purse.topped_up,
            at: now,
        });
    }

    pub fn note_daily_turn(&mut self, shake: RoundNumber, now: Moment) {
        self.daily_turn = Some((shake, now));
    }

    pub fn has_had_turn_in(&self, shake: RoundNumber) -> bool {
        self.daily_turn
            .is_some_and(|(taken_in, _)| taken_in == shake)
    }

    /// What a new account starts with, and the day of its last top-up.
    pub fn take_start(&mut self) -> (Chips, Day) {
        match self.left_with.take() {
            Some(left) => (left.chips.min(Chips::WELCOME), left.topped_up),
            None => (Chips::WELCOME, Day::default()),
        }
    }

    /// Records a challenge. It fails if the member has pinged that person or too many others lately, and
    /// the error is when they may try again.
    pub fn challenge(&mut self, whom: Pseudonym, now: Moment) -> Result<(), Moment> {
        let same = self.challenges.iter().find(|(earlier, _)| *earlier == whom);
        let oldest = self
            .challenges
            .first()
            .filter(|_| self.challenges.len() >= MOST_CHALLENGES);
        if let Some(&(_, at)) = same.or(oldest) {
            return Err(at + REMEMBER_CHALLENGES);
        }
        self.challenges.push((whom, now));
        Ok(())
    }

    pub fn note_accepted(&mut self, by: Pseudonym) {
        self.challenges.retain(|(whom, _)| *whom != by);
    }

    pub fn note_timeout(&mut self, channel: ChannelId, now: Moment) {
        let is_repeat = self
            .timeouts
            .iter()
            .any(|timeout| timeout.channel == channel);
        self.note_round_played(channel);
        self.timeouts.push(Timeout {
            channel,
            at: now,
            is_repeat,
        });
    }

    pub fn note_round_played(&mut self, channel: ChannelId) {
        self.timeouts.retain(|timeout| timeout.channel != channel);
    }

    /// When they may sit in `channel` again, if that is still to come.
    pub fn wait_ends(&self, channel: ChannelId, now: Moment) -> Option<Moment> {
        let timeout = self
            .timeouts
            .iter()
            .find(|timeout| timeout.channel == channel && timeout.is_repeat)?;
        Some(timeout.at + WAIT).filter(|&end| end > now)
    }
}
