//! Dice that tests can choose. Nothing like this is in the bot.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use sha2::{Digest, Sha256};

use crate::app::Chance;
use crate::base::ids::InteractionId;
use crate::game::tests::faces;
use crate::game::{Faces, Seed};

/// Its seed, number and nonce.
type Throw = ([u8; 32], u32, InteractionId);

#[derive(Default)]
pub struct LoadedDice {
    seeds: AtomicU64,
    script: Mutex<VecDeque<Faces>>,
    /// A command that waits for the solver is run again, and must throw the same.
    thrown: Mutex<HashMap<Throw, Faces>>,
}

/// Scripted throws first, then the real formula over predictable seeds.
impl Chance for Arc<LoadedDice> {
    fn seed(&mut self) -> Seed {
        Seed(Sha256::digest(self.seeds.fetch_add(1, Relaxed).to_be_bytes()).into())
    }

    fn throw(&mut self, seed: &Seed, number: u32, nonce: InteractionId, dice: usize) -> Faces {
        if dice == 0 {
            return Faces::default();
        }
        let (mut thrown, throw) = (self.thrown.lock().unwrap(), (seed.0, number, nonce));
        let scripted = thrown
            .get(&throw)
            .copied()
            .or_else(|| self.script.lock().unwrap().pop_front());
        thrown.extend(scripted.map(|faces| (throw, faces)));
        scripted.unwrap_or_else(|| seed.throw(number, nonce, dice))
    }
}

impl LoadedDice {
    /// The next throws, such as `65432 11`.
    pub fn load(&self, throws: &str) {
        let throws = throws
            .split_whitespace()
            .map(|digits| faces(digits.parse().unwrap()));
        self.script.lock().unwrap().extend(throws);
    }
}
