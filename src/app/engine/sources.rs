//! Where time and dice come from. Tests bring their own; the bot always uses [`Sources::real`].

use std::sync::Arc;

use rand::RngExt;

use crate::base::ids::InteractionId;
use crate::base::time::Moment;
use crate::game::{Faces, Seed};

pub type Clock = Arc<dyn Fn() -> Moment + Send + Sync>;

pub trait Chance: Send + Sync {
    fn seed(&mut self) -> Seed;

    fn throw(&mut self, seed: &Seed, number: u32, nonce: InteractionId, dice: usize) -> Faces {
        seed.throw(number, nonce, dice)
    }
}

struct Unpredictable;

impl Chance for Unpredictable {
    fn seed(&mut self) -> Seed {
        // A cryptographic generator, seeded by the operating system.
        Seed(rand::rng().random())
    }
}

pub struct Sources {
    pub clock: Clock,
    pub chance: Box<dyn Chance>,
}

impl Sources {
    pub fn real() -> Self {
        Self {
            clock: Arc::new(Moment::now),
            chance: Box::new(Unpredictable),
        }
    }
}
