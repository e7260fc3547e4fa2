//! The dice formula: a sealed seed and an interaction id decide every throw.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Face, Faces};
use crate::base::ids::InteractionId;

/// Secret until its round is over.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

/// The SHA-256 of a seed, shown before its round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// The faces of a round's throw `number`, counted from 1.
    pub fn throw(&self, number: u32, nonce: InteractionId, dice: usize) -> Faces {
        (0_u32..)
            .flat_map(|block| self.sign(&format!("{number}:{nonce}:{block}")))
            // 252 is the largest multiple of six in a byte: anything above would favour low faces.
            .filter(|&byte| byte < 252)
            .map(|byte| Face::ALL[usize::from(byte % 6)])
            .take(dice)
            .collect()
    }

    /// A number from 0 up to 1, by which a computer makes its one chancy bet in a round.
    pub fn lot(&self, computer: u8) -> f64 {
        let [high, low, ..] = self.sign(&format!("bet:{computer}"));
        f64::from(u16::from_be_bytes([high, low])) / 65536.0
    }

    fn sign(&self, message: &str) -> [u8; 32] {
        // HMAC pads a short key with zeros; doing it here leaves no length error to handle.
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.0);
        let mac = Hmac::<Sha256>::new(&key.into()).chain_update(message);
        mac.finalize().into_bytes().into()
    }
}

/// Never prints the seed, so it cannot reach a log.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(sealed)")
    }
}

impl Commitment {
    /// The first half: enough that no other seed could be found to match, and it fits a phone.
    pub fn seal(&self) -> String {
        hex::encode(&self.0[..16])
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}
