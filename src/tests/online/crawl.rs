//! A member who types one command, and then follows every button and menu that they are shown.

use std::collections::{BTreeSet, VecDeque};

use serde_json::Value;

use super::fake::{Channel, Interaction, Shown, User};
use super::harness::{Online, pass};

/// These end the crawler's game, so they wait until everything else has been tried.
const LAST: [&str; 3] = ["end", "leave", "forget"];

/// A control's id without the numbers and rules that differ from one card to the next.
fn kind(id: &str) -> String {
    let words = id
        .trim_end_matches('+')
        .split(':')
        .filter(|word| word.parse::<u64>().is_err() && !word.contains(','));
    words.collect::<Vec<_>>().join(":")
}

struct Crawler {
    online: Online,
    channel: Channel,
    member: User,
    friend: User,
    tried: BTreeSet<String>,
    pages: VecDeque<Shown>,
}

impl Crawler {
    fn controls(&self, page: &Shown) -> Vec<(String, Interaction)> {
        let (text, mut all) = (
            |value: &Value| value.as_str().unwrap().to_owned(),
            Vec::new(),
        );
        for menu in page.menus() {
            let id = text(&menu["custom_id"]);
            for option in menu["options"].as_array().into_iter().flatten() {
                let value = text(&option["value"]);
                // The rules panel's entries are told apart by what they say.
                let name = if id.starts_with("draft") {
                    text(&option["label"])
                } else {
                    value.clone()
                };
                all.push((
                    format!("{}:{name}", kind(&id)),
                    self.member.picks_value(self.channel, page, menu, &value),
                ));
            }
        }
        for id in page
            .buttons()
            .into_iter()
            .map(|button| text(&button["custom_id"]))
        {
            // Each step of a daily shake has to be taken, to reach its end.
            let step = if id.starts_with("open:") {
                id.as_str()
            } else {
                ""
            };
            all.push((
                kind(&id) + step,
                self.member.presses(self.channel, &id, page),
            ));
        }
        all
    }

    /// Returns the screen that a tap leads to, which must itself lead somewhere.
    async fn follow(&mut self, what: &str, tap: &Interaction) -> Shown {
        let mut answers = self.online.fake.send(tap);
        let mut page = answers.next().await;
        pass(
            if page.is_private() || page.callback == Some(7) && !page.buttons().is_empty() {
                1
            } else {
                4
            },
        )
        .await;
        while let Some(later) = answers.so_far() {
            page = if later.buttons().is_empty() {
                page
            } else {
                later
            };
        }
        let page = self
            .online
            .fake
            .state()
            .messages
            .get(page.id)
            .cloned()
            .unwrap_or(page);
        // A refusal or a "done" is a note beside the card that was tapped, which is still there.
        let is_a_note = page.is_private() && !page.is_v2() && page.file.is_none();
        assert!(
            is_a_note || !page.buttons().is_empty(),
            "{what} is a dead end: {}",
            page.text()
        );
        self.pages.push_back(page.clone());
        page
    }

    /// Tries every control that has not been tried, apart from those that begin with one of `spared`.
    async fn explore(&mut self, spared: &[&str]) {
        let mut put_off = VecDeque::new();
        while let Some(page) = self.pages.pop_front() {
            for (kind, tap) in self.controls(&page) {
                if spared.iter().any(|start| kind.starts_with(start)) {
                    put_off.push_back(page.clone());
                } else if self.tried.insert(kind.clone()) {
                    self.follow(&kind, &tap).await;
                }
            }
        }
        put_off.make_contiguous().sort_by_key(|page| page.id);
        self.pages = put_off.into_iter().rev().collect();
    }

    fn live_card(&self) -> Shown {
        let messages = self.online.fake.channel(self.channel);
        messages
            .into_iter()
            .rfind(|message| !message.buttons().is_empty())
            .unwrap()
    }

    async fn tap(&mut self, user: &User, id: &str, dice: &str) {
        self.online.dice.load(dice);
        let tap = user.taps_id(self.channel, &self.live_card(), id);
        self.tried.insert(id.trim_end_matches(':').into());
        self.follow(id, &tap).await;
    }

    /// The member looks around on each card of a round, while the table waits.
    async fn play_round(&mut self, order: [&User; 2], spared: &[&str]) {
        self.tap(order[0], "deal:", "").await;
        for (user, dice) in order.into_iter().zip(["65433", "65455"]) {
            self.tap(user, "quick:", dice).await;
            let card = self.live_card();
            for id in ["hint:", "more:"]
                .into_iter()
                .filter(|id| card.button_id(id).is_some())
            {
                self.tap(&self.member.clone(), id, "").await;
            }
            self.tap(user, "keep:", "").await;
        }
        self.explore(spared).await;
    }
}

#[tokio::test(start_paused = true)]
async fn from_the_home_card_a_member_reaches_every_feature_by_taps_in_every_language() {
    for locale in ["en-GB", "de", "es-ES", "fr", "pt-BR", "ru"] {
        let (member, friend) = (
            User {
                locale,
                ..User::new(1, "Ana")
            },
            User::new(2, "Bo"),
        );
        let (online, channel) = (
            Online::start().await,
            Channel {
                locale,
                ..Channel::new(1)
            },
        );
        let home = online
            .fake
            .ask(&member.types(channel, "/sccrew help"))
            .await;
        let mut crawler = Crawler {
            online,
            channel,
            member: member.clone(),
            friend: friend.clone(),
            tried: BTreeSet::new(),
            pages: VecDeque::from([home.clone()]),
        };
        let moves = [
            "start", "deal", "roll", "quick", "keep", "apply", "kick", "lock", "end", "leave",
            "forget",
        ];
        crawler.online.dice.load("65411");
        crawler.explore(&moves).await;

        crawler
            .follow(
                "duel",
                &member.picks_user(channel, &home, Some(&crawler.friend)),
            )
            .await;
        crawler.tap(&friend, "decline:", "").await;
        crawler.tap(&member, "start", "").await;
        crawler.tap(&friend, "join:", "").await;
        crawler.tap(&member, "more:", "").await;
        crawler.play_round([&member, &friend], &moves).await;
        crawler.play_round([&friend, &member], &moves).await;
        crawler.explore(&LAST).await;
        crawler.explore(&[]).await;
        for feature in [
            "daily",
            "open:roll",
            "open:keep",
            "share",
            "stats",
            "help",
            "open-help",
            "page:both:all",
            "board:all:daily",
            "period:both:week",
            "hint",
            "more",
            "result",
            "review",
            "verify",
            "change",
            "draft:others",
            "draft:timer",
            "apply",
            "lock",
            "kick",
            "leave",
            "my-data",
            "ask-forget",
            "forget",
            "champions",
            "end",
            "start",
            "odds",
        ] {
            assert!(
                crawler.tried.iter().any(|kind| kind.starts_with(feature)),
                "{locale}: {feature} is not among {:?}",
                crawler.tried
            );
        }
        crawler.online.books().await;
    }
}
