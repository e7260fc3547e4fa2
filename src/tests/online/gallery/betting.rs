//! The two betting games: each of their cards in every language, and an evening of each.

use std::time::Duration;

use fake_discord::cups::{Cup, card_with, play_round};
use fake_discord::party::{By, Party};
use fake_discord::{Channel, Shown, User};

use super::{Gallery, NAMES};
use crate::tests::online::harness::{Online, pass};
use crate::view::Language;

impl Gallery {
    /// Saves copies of `cards`, since most of them are soon edited or deleted.
    fn save_cards(&mut self, name: &str, users: &[User], cards: Vec<Shown>) {
        let channel = self.next_channel();
        for mut card in cards {
            let mut state = self.online.fake.state();
            state.last_message += 1;
            card.id = state.last_message;
            state.messages.add(channel.id, None, card);
        }
        self.save_seen(name, channel, users.to_vec(), 0);
    }

    async fn seat_in(&mut self, locale: &'static str, players: usize, options: &str) -> Party {
        let channel = Channel {
            locale,
            ..self.next_channel()
        };
        let users = NAMES[..players].iter().zip(1..).map(|(name, id)| User {
            locale,
            ..User::new(id, name)
        });
        Party::seat(&self.online.fake, channel, users.collect(), options).await
    }

    async fn buying_cards(&mut self, locale: &'static str) {
        let party = self.seat_in(locale, 3, "mode:buy").await;
        let (online, channel) = (&self.online, party.channel);
        let mut cards = vec![party.last.clone()];
        let mut card = party.last.clone();
        online
            .dice
            .load("11111 11111 65446 65111 111 122 456 11111 11111 11111");
        let script = [
            (0, "deal:"),
            (0, "quick:"),
            (0, "keep:"),
            (1, "quick:"),
            (1, "buy:"),
            (2, "quick:"),
            (2, "keep:"),
        ];
        for (seat, id) in script {
            card = online
                .fake
                .send(&party.users[seat].taps_id(channel, &card, id))
                .card()
                .await;
            cards.extend(card.button_id("buy:").map(|_| card.clone()));
        }
        cards.extend(online.settled_in_any_language(channel).await.split_off(2));
        cards.push(
            online
                .fake
                .ask(&party.users[1].types(channel, "/sccrew review"))
                .await,
        );
        self.save_cards(&format!("{locale}-buy"), &party.users, cards);
    }

    async fn cup_cards(&mut self, locale: &'static str) {
        let party = self.seat_in(locale, 4, "mode:cups").await;
        let (online, channel, users) = (&self.online, party.channel, &party.users);
        let fake = &online.fake;
        let dealt = fake
            .send(&users[0].taps_id(channel, &party.last, "deal:"))
            .card()
            .await;
        let mut cards = vec![party.last.clone(), dealt.clone()];
        let hands = [
            ("65311 211 331", "raise:"),
            ("65444", "stand:"),
            ("61122 2133 1123", "stand:"),
            ("65412", "stand:"),
        ];
        for (seat, (dice, bet)) in hands.into_iter().enumerate() {
            online.dice.load(dice);
            let mut cup = Cup::open(fake, &users[seat], channel, &dealt, "roll:").await;
            cards.extend((seat == 1).then(|| cup.shown.clone()));
            while let Some(throw) = cup.next_throw() {
                cup.tap(fake, throw).await;
            }
            cards.extend((seat == 0).then(|| cup.shown.clone()));
            cup.tap(fake, bet).await;
            cards.extend((seat % 2 == 1).then(|| cup.shown.clone()));
            let public = online.settled_in_any_language(channel).await.pop();
            cards.extend(public.filter(|_| seat % 2 == 1));
        }
        let raised = card_with(fake, channel, &["call:"]).await;
        for user in &users[1..] {
            Cup::open(fake, user, channel, &raised, "fold:").await;
        }
        cards.push(card_with(fake, channel, &["deal:"]).await);
        self.save_cards(&format!("{locale}-cups"), users, cards);
    }

    async fn evening_of_buying(&mut self) {
        let mut party = self.seat(3, "mode:buy").await;
        let fake = &self.online.fake;
        for _ in 0..20 {
            party.deal(fake).await;
            while party.last.button("Deal").is_none() {
                let is_lit = |button: &&serde_json::Value| button["style"] != 2;
                let buttons = party.last.buttons();
                let label = buttons
                    .iter()
                    .copied()
                    .find(is_lit)
                    .map_or("Keep", |button| button["label"].as_str().unwrap());
                let tap = party.up().taps(party.channel, &party.last, label);
                party.see(fake.send(&tap).card().await);
                pass(2).await;
            }
        }
        party.ask(fake, "/sccrew end").await;
        self.save("buy-evening", &party).await;
    }

    async fn evening_under_cups(&mut self, locale: &'static str, players: usize, rounds: usize) {
        let mut party = self.seat_in(locale, players, "mode:cups").await;
        let (fake, channel) = (&self.online.fake, party.channel);
        let mut cards = Vec::new();
        for round in 0..rounds {
            party.see(
                fake.send(&party.users[0].taps_id(channel, &party.last, "deal:"))
                    .card()
                    .await,
            );
            cards.push(party.last.clone());
            let is_bold = |seat: usize, score: u8| {
                (score >= 9 || (seat + round).is_multiple_of(7), score >= 8)
            };
            play_round(fake, &mut party, Duration::from_secs(1), is_bold).await;
            cards.push(party.last.clone());
        }
        cards.push(
            fake.ask(&party.users[0].taps_id(channel, &party.last, "result:"))
                .await,
        );
        party.ask(fake, "/sccrew end").await;
        self.save(&format!("{locale}-cups-evening-{players}"), &party)
            .await;
        self.save_cards(
            &format!("{locale}-cups-cards-{players}"),
            &party.users,
            cards,
        );
    }
}

impl Online {
    async fn settled_in_any_language(&self, channel: Channel) -> Vec<Shown> {
        self.settle().await;
        self.fake.channel(channel)
    }
}

#[tokio::test(start_paused = true)]
#[ignore = "for looking at: SCCREW_GALLERY=folder cargo test --lib gallery -- --ignored"]
async fn betting_gallery() {
    let mut gallery = Gallery {
        online: Online::start().await,
        channels: 0,
    };
    for (_, locales) in Language::each() {
        gallery.buying_cards(locales[0].tag()).await;
        gallery.cup_cards(locales[0].tag()).await;
    }
    gallery.evening_of_buying().await;
    gallery.evening_under_cups("en-US", 4, 20).await;
    gallery.evening_under_cups("en-US", 20, 1).await;
    let mut party = gallery.seat(2, "").await;
    let panel = gallery
        .online
        .fake
        .ask(&party.users[0].taps(party.channel, &party.last, "Change"))
        .await;
    for _ in 0..5 {
        party.play_round(&gallery.online.fake, By::Tapping).await;
    }
    gallery.save_cards("choosing-a-game", &party.users, vec![panel, party.last]);
}
