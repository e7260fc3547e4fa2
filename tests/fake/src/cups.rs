//! Friends who play under the cup, each from their own private message.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::party::{By, Party};
use crate::{Channel, Fake, PATIENCE, Shown, User};

/// How often someone who is waiting looks at the channel.
const GLANCE: Duration = Duration::from_millis(200);

/// One player's private message, as it stands.
pub struct Cup {
    pub user: User,
    pub channel: Channel,
    pub shown: Shown,
}

impl Cup {
    /// Taps the button of the public `card` whose id begins this way.
    pub async fn open(fake: &Fake, user: &User, channel: Channel, card: &Shown, id: &str) -> Self {
        let shown = fake.ask(&user.taps_id(channel, card, id)).await;
        assert!(shown.is_private(), "{}", shown.text());
        Self {
            user: user.clone(),
            channel,
            shown,
        }
    }

    /// The tap must be answered by an edit of this same message.
    pub async fn tap(&mut self, fake: &Fake, id: &str) -> &Shown {
        let mut edit = fake
            .ask(&self.user.taps_id(self.channel, &self.shown, id))
            .await;
        assert_eq!(edit.id, self.shown.id, "{}", edit.text());
        self.shown.body["components"] = edit.body["components"].take();
        &self.shown
    }

    /// Keeps any cargo, or else rolls. `None` once the dice are done.
    pub fn next_throw(&self) -> Option<&'static str> {
        ["keep:", "roll:"]
            .into_iter()
            .find(|id| self.shown.button_id(id).is_some())
    }

    /// The first number in bold.
    pub fn score(&self) -> u8 {
        self.shown
            .text()
            .split("**")
            .find_map(|part| part.parse().ok())
            .unwrap()
    }
}

/// Waits for the channel's newest card to be one with a button whose id begins in one of these ways.
pub async fn card_with(fake: &Fake, channel: Channel, ids: &[&str]) -> Shown {
    let began = Instant::now();
    loop {
        let newest = fake
            .channel(channel)
            .into_iter()
            .rfind(|message| !message.buttons().is_empty());
        match newest.filter(|card| ids.iter().any(|id| card.button_id(id).is_some())) {
            Some(card) => return card,
            None => assert!(began.elapsed() < PATIENCE, "no card has any of {ids:?}"),
        }
        sleep(GLANCE).await;
    }
}

/// Plays the round that `party` has just dealt, with a `pause` before each tap. `is_bold` is given a seat and
/// its score, and says whether it raises and whether it would call. Returns the number of taps.
pub async fn play_round(
    fake: &Fake,
    party: &mut Party,
    pause: Duration,
    is_bold: impl Fn(usize, u8) -> (bool, bool),
) -> usize {
    let (channel, dealt) = (party.channel, &party.last);
    let shakes = party.users.iter().enumerate().map(async |(seat, user)| {
        sleep(pause).await;
        let (mut cup, mut taps) = (Cup::open(fake, user, channel, dealt, "roll:").await, 2);
        sleep(pause).await;
        while let Some(id) = cup.next_throw() {
            cup.tap(fake, id).await;
            taps += 1;
            sleep(pause).await;
        }
        let (raises, calls) = is_bold(seat, cup.score());
        cup.tap(fake, if raises { "raise:" } else { "stand:" })
            .await;
        (
            taps,
            (!raises).then_some((user, if calls { "call:" } else { "fold:" })),
        )
    });
    let (taps, answers): (Vec<usize>, Vec<_>) = join_all(shakes).await.into_iter().unzip();
    let mut taps = taps.into_iter().sum();

    // Only a roll-off has a quick roll.
    let card = card_with(fake, channel, &["call:", "deal:", "quick:"]).await;
    if card.button_id("call:").is_some() {
        let answers = answers.into_iter().flatten().map(async |(user, id)| {
            sleep(pause).await;
            Cup::open(fake, user, channel, &card, id).await;
        });
        taps += join_all(answers).await.len();
    }
    party.see(card_with(fake, channel, &["deal:", "quick:"]).await);
    while party.in_round() {
        sleep(pause).await;
        party.step(fake, By::Tapping).await;
        taps += 1;
    }
    taps
}
