//! Friends at one table, who play by reading the bot's messages.

use super::{Channel, Fake, Interaction, Shown, User, permission};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Typing,
    Tapping,
}

pub struct Party {
    pub channel: Channel,
    pub users: Vec<User>,
    /// The table's latest message.
    pub last: Shown,
    /// Who was last called to roll.
    up: usize,
}

impl Party {
    /// Ana, Bo and Cy in the first channel.
    pub async fn of_three(fake: &Fake, options: &str) -> Self {
        Self::seat(fake, Channel::new(1), Self::three(0), options).await
    }

    /// A different three people for each `group`.
    pub fn three(group: u64) -> Vec<User> {
        ["Ana", "Bo", "Cy"]
            .iter()
            .zip(1..)
            .map(|(name, seat)| User::new(group * 3 + seat, name))
            .collect()
    }

    pub async fn seat(fake: &Fake, channel: Channel, users: Vec<User>, options: &str) -> Self {
        let mut last = fake
            .ask(&users[0].types(channel, &format!("/sccrew start {options}")))
            .await;
        for user in &users[1..] {
            last = fake.ask(&user.types(channel, "/sccrew start")).await;
        }
        assert!(!last.is_private(), "{}", last.text());
        Self::at(channel, users, last)
    }

    /// A table that is already open, where the first of `users` is up.
    pub fn at(channel: Channel, users: Vec<User>, last: Shown) -> Self {
        Self {
            channel,
            users,
            last,
            up: 0,
        }
    }

    pub fn up(&self) -> &User {
        &self.users[self.up]
    }

    pub fn in_round(&self) -> bool {
        self.last
            .button("Roll")
            .or(self.last.button("Buy"))
            .is_some()
    }

    pub fn see(&mut self, shown: Shown) {
        assert!(!shown.is_private(), "a move was refused: {}", shown.text());
        if let Some(called) = shown.pings().first() {
            self.up = self
                .users
                .iter()
                .position(|user| user.id == *called)
                .unwrap();
        }
        self.last = shown;
    }

    /// Asks where the table stands, after messages may have been missed.
    pub async fn catch_up(&mut self, fake: &Fake) {
        let status = self.ask(fake, "/sccrew status").await;
        self.up = 0;
        self.see(status);
        self.up = self.named(|name| format!("### {name},")).unwrap_or(self.up);
    }

    /// The seat of whoever the last message names in this way.
    fn named(&self, words: impl Fn(&str) -> String) -> Option<usize> {
        let text = self.last.text();
        self.users
            .iter()
            .position(|user| text.contains(&words(&user.name)))
    }

    /// Keeps any cargo, or else rolls. Between rounds the opener rolls, or taps Deal.
    pub fn next_move(&mut self, by: By) -> Interaction {
        if !self.in_round() {
            self.up = self
                .named(|name| format!("{name} rolls first"))
                // The benchmark also plays earlier releases, which word it this way.
                .or_else(|| self.named(|name| format!("{name} opens ")))
                .unwrap_or(self.up);
        }
        let mut labels = ["Keep", "Roll", "Deal"].into_iter();
        let label = labels
            .find(|label| self.last.button(label).is_some())
            .unwrap();
        match by {
            By::Tapping => self.up().taps(self.channel, &self.last, label),
            By::Typing if label == "Keep" => self.up().types(self.channel, "/keep"),
            By::Typing => self.up().types(self.channel, "/roll"),
        }
    }

    pub async fn step(&mut self, fake: &Fake, by: By) -> &Shown {
        let shown = fake.send(&self.next_move(by)).card().await;
        self.see(shown);
        &self.last
    }

    pub async fn deal(&mut self, fake: &Fake) -> &Shown {
        self.step(fake, By::Tapping).await
    }

    /// Plays to the end of the round, beginning one if need be, and returns every message.
    pub async fn play_round(&mut self, fake: &Fake, by: By) -> Vec<Shown> {
        let mut messages = vec![self.step(fake, by).await.clone()];
        while self.in_round() {
            messages.push(self.step(fake, by).await.clone());
        }
        messages
    }

    /// A command from the first of them that leaves the party as it was.
    pub async fn ask(&self, fake: &Fake, line: &str) -> Shown {
        fake.ask(&self.users[0].types(self.channel, line)).await
    }
}

/// Turns off the pauses before reveals, which would otherwise be waited out on a real clock.
pub async fn without_suspense(fake: &Fake) {
    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..User::new(0, "Boss")
    };
    let settings = boss.types(Channel::new(0), "/sccrew-admin settings suspense:false");
    fake.ask(&settings).await.says("saved");
}
