//! Dice faces, singly and by the handful.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// Ship, captain and crew, in the order they bank.
    pub const BANK: [Self; 3] = [Self(6), Self(5), Self(4)];

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    /// Where its pips are: cells of a three-by-three grid, counted along its rows.
    pub fn pip_cells(self) -> &'static [u8] {
        const CELLS: [&[u8]; 6] = [
            &[4],
            &[2, 6],
            &[2, 4, 6],
            &[0, 2, 6, 8],
            &[0, 2, 4, 6, 8],
            &[0, 2, 3, 5, 6, 8],
        ];
        CELLS[self.index()]
    }

    /// The face's place in [`Face::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// Up to five dice, in order. Stored as the digits of one number, such as `65432`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Faces {
    count: u8,
    faces: [Face; 5],
}

impl Default for Face {
    fn default() -> Self {
        Self(1)
    }
}

impl Faces {
    /// These dice less one showing `face`, if there is one.
    pub fn without(self, face: Face) -> Option<Self> {
        let found = self.iter().position(|&shown| shown == face)?;
        Some(
            self[..found]
                .iter()
                .chain(&self[found + 1..])
                .copied()
                .collect(),
        )
    }

    pub fn sum(self) -> u8 {
        self.iter().map(|face| face.pips()).sum()
    }

    /// Every equally likely way for `count` dice to land.
    pub fn every(count: usize) -> impl Iterator<Item = Self> {
        let powers = [1, 6, 36, 216, 1296, 7776];
        (0..powers[count]).map(move |way: usize| {
            powers[..count]
                .iter()
                .map(|power| Face::ALL[way / power % 6])
                .collect()
        })
    }
}

impl Deref for Faces {
    type Target = [Face];

    fn deref(&self) -> &[Face] {
        &self.faces[..self.count.into()]
    }
}

/// Takes the first five.
impl FromIterator<Face> for Faces {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let mut hand = Self::default();
        for (slot, face) in hand.faces.iter_mut().zip(faces) {
            *slot = face;
            hand.count += 1;
        }
        hand
    }
}

impl From<Faces> for u32 {
    fn from(faces: Faces) -> Self {
        faces
            .iter()
            .fold(0, |digits, face| digits * 10 + Self::from(face.pips()))
    }
}

impl TryFrom<u32> for Faces {
    type Error = String;

    fn try_from(digits: u32) -> Result<Self, String> {
        let places = [10_000, 1000, 100, 10, 1].into_iter();
        let faces: Self = places
            .filter_map(|place| Face::new((digits / place % 10) as u8))
            .collect();
        if u32::from(faces) == digits {
            Ok(faces)
        } else {
            Err(format!("{digits} is not a throw of dice"))
        }
    }
}
