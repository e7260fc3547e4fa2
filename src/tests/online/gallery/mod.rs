//! Plays out every screen and saves each channel as JSON, for drawing at the width of a phone.

mod asking;
mod betting;
mod evening;
mod languages;
mod open_rounds;

use std::fs;
use std::path::PathBuf;

use serde_json::{Map, Value, json};

use crate::tests::online::fake::{AutoMod, Channel, Effect, Shown, User, permission};
use crate::tests::online::harness::{Online, pass};
use crate::tests::online::party::{By, Party};

const NAMES: [&str; 20] = [
    "Ana", "Bo", "Cy", "Di", "Eddie", "Flo", "Gus", "Hana", "Ivo", "Jules", "Kit", "Lena", "Mo",
    "Nadia", "Oz", "Pia", "Quinn", "Rafael", "Sam", "Tess",
];

struct Gallery {
    online: Online,
    channels: u64,
}

impl Gallery {
    fn next_channel(&mut self) -> Channel {
        self.channels += 1;
        Channel::new(self.channels)
    }

    /// What `users` see there, the first of them being the viewer.
    fn save_seen(&self, name: &str, channel: Channel, users: Vec<User>, first: u64) {
        let any = self.online.fake.state().messages.get(first).cloned();
        let any = any.unwrap_or_else(|| self.online.fake.channel(channel).remove(0));
        self.save_from(name, &Party::at(channel, users, any), first);
    }

    async fn seat(&mut self, players: usize, options: &str) -> Party {
        self.channels += 1;
        let users = NAMES[..players]
            .iter()
            .zip(1..)
            .map(|(name, id)| User::new(id, name));
        Party::seat(
            &self.online.fake,
            Channel::new(self.channels),
            users.collect(),
            options,
        )
        .await
    }

    /// Deals, then plays `script`.
    async fn play(&mut self, players: usize, options: &str, by: By, script: &str) -> Party {
        let mut party = self.seat(players, options).await;
        party.deal(&self.online.fake).await;
        self.online.play(&mut party, by, script).await;
        party
    }

    /// Writes the messages from `first` on into the folder that `SCCREW_GALLERY` names.
    fn save_from(&self, name: &str, party: &Party, first: u64) {
        let state = self.online.fake.state();
        let names: Map<String, Value> = party
            .users
            .iter()
            .map(|user| (user.id.to_string(), json!(user.name)))
            .collect();
        let emojis: Map<String, Value> = state
            .emojis
            .iter()
            .map(|emoji| {
                (
                    emoji["name"].as_str().unwrap().into(),
                    emoji["image"].clone(),
                )
            })
            .collect();
        let messages = state.messages.dump(party.channel.id, first, true);
        assert!(!messages.is_empty(), "{name}");
        let channel = json!({ "viewer": party.up().id.to_string(), "names": names, "emojis": emojis, "messages": messages });
        if let Some(folder) = std::env::var_os("SCCREW_GALLERY").map(PathBuf::from) {
            fs::write(folder.join(format!("{name}.json")), channel.to_string()).unwrap();
        }
    }

    async fn save(&self, name: &str, party: &Party) {
        self.online.settle().await;
        self.save_from(name, party, 0);
    }

    /// Many rounds with fair dice, without the lobby.
    async fn rounds(&mut self, name: &str, players: usize, by: By, rounds: usize) -> Party {
        let mut party = self.seat(players, "").await;
        let after_lobby = self.online.fake.state().last_message + 1;
        // Each turn's card is also kept as it was while live, in a channel of its own.
        self.channels += 1;
        let cards = Party::at(
            Channel::new(self.channels),
            party.users.clone(),
            party.last.clone(),
        );
        for _ in 0..rounds {
            let mut shown = party.play_round(&self.online.fake, by).await;
            shown.pop();
            for mut card in shown {
                let mut state = self.online.fake.state();
                state.last_message += 1;
                card.id = state.last_message;
                state
                    .messages
                    .add(cards.channel.id, Some("Ana used /roll".into()), card);
            }
        }
        self.save_from(&format!("{name}-cards"), &cards, 0);
        self.online.settle().await;
        self.save_from(name, &party, after_lobby);
        party
    }

    async fn tables(&mut self) {
        for players in [1, 3, 20] {
            let party = self.seat(players, "").await;
            self.save(&format!("lobby-{players}"), &party).await;
        }
        let (tap, typed) = (By::Tapping, By::Typing);
        let crowd = "65411 k 11111 11111 11111 65445 k 65111 111 211 ".repeat(4);
        for (name, players, options, by, script) in [
            ("turn-opening", 3, "", tap, "54421"),
            ("turn-choice", 3, "", tap, "54421 64331 5445 65435"),
            ("turn-called", 3, "", typed, "54421 64331 5445"),
            (
                "turn-certain",
                3,
                "",
                tap,
                "65445 k q11223,61122,5112 q61122,5455",
            ),
            ("turn-20", 20, "", typed, &crowd),
            ("round", 3, "", tap, "54421 64331 5445 65435 11 k 65411 66"),
            ("round-typed", 2, "", typed, "11111 11111 11111 65411 k"),
            (
                "round-20",
                20,
                "",
                tap,
                &format!("{crowd} 65455 k 65455 k 65412 k 65413 k 65446 k 65444 k"),
            ),
            (
                "rule-points",
                3,
                "stakes:points cargo:either names:mate amount:2",
                tap,
                "65446 k 65416",
            ),
            ("rule-one-shake", 3, "one_shake:true", typed, "65444 k"),
            ("rule-carry", 2, "ties:carry cargo:none", tap, "65444 65435"),
            (
                "rule-match",
                3,
                "rounds:3",
                tap,
                "65466 q11111,11111,11111 65433 k 65412",
            ),
            (
                "rule-match-over",
                2,
                "rounds:2 stakes:none",
                tap,
                "65466 65433 k 65455 k 65423 k",
            ),
            (
                "rule-drinks",
                4,
                "stakes:drinks",
                tap,
                "65455 k 65422 k 65411",
            ),
            (
                "rule-drinks-over",
                4,
                "stakes:drinks",
                tap,
                "65455 k 65455 k 65411 k 65411 k 65433 k 65466 65412 k 65444 k",
            ),
            (
                "rule-race",
                3,
                "mode:race",
                tap,
                "q1111,6111,511,41 q1123,6541 6111",
            ),
        ] {
            let party = self.play(players, options, by, script).await;
            self.save(name, &party).await;
        }
    }

    async fn waiting(&mut self) {
        let mut party = self.play(1, "bots:2", By::Tapping, "65445").await;
        self.online.fake.ask(&party.next_move(By::Tapping)).await;
        self.save_from("reveal", &party, 0);
        self.save("computers", &party).await;

        let party = self.play(3, "", By::Tapping, "65445 k 65111").await;
        pass(42).await;
        self.save("reminder", &party).await;
        pass(15).await;
        self.online
            .fake
            .ask(&party.users[1].types(party.channel, "/roll"))
            .await;
        self.save("timeout", &party).await;

        let party = self.play(3, "", By::Typing, "65445 k").await;
        let (fake, roll) = (&self.online.fake, party.up().types(party.channel, "/roll"));
        self.online.dice.load("65456");
        fake.outage(Effect::Refuse(503, 0));
        fake.send(&roll);
        pass(4).await;
        fake.recover();
        fake.state().last_id += 4000 << 22;
        fake.ask(&roll).await;
        self.save_from("unseen", &party, 0);
    }

    async fn keeping_order(&mut self) {
        let fake = &self.online.fake;
        let users = vec![
            User::new(31, "Sam"),
            User::new(32, "Sam"),
            User::new(33, "\u{3164}"),
        ];
        let boss = User {
            permissions: permission::INVITED | permission::MANAGE_SERVER,
            ..User::new(34, "Boss")
        };
        let channel = Channel::new(901);
        let party = Party::seat(fake, channel, users.clone(), "").await;
        let seats = fake.ask(&users[0].taps(channel, &party.last, "More")).await;
        fake.ask(&users[0].taps(channel, &seats, "Lock")).await;
        fake.ask(&users[0].picks(channel, &seats, "user")).await;
        fake.ask(&users[2].types(channel, "/sccrew join")).await;
        fake.ask(&boss.types(
            channel,
            &format!("/sccrew-admin ban player:@{}", users[1].id),
        ))
        .await;
        fake.ask(&users[1].types(channel, "/sccrew forget-me"))
            .await;
        self.save("order", &party).await;

        let (channel, users) = (Channel::new(902), Party::three(0));
        let duel = format!("/sccrew duel player:@{} amount:25", users[1].id);
        let challenge = fake.ask(&users[0].types(channel, &duel)).await;
        let mut party = Party::at(channel, users, challenge);
        self.save("duel", &party).await;
        let accept = party.users[1].taps(channel, &party.last, "Join");
        party.see(fake.send(&accept).card().await);
        self.save("duel-on", &party).await;
        party.play_round(fake, By::Tapping).await;
        self.save("duel-over", &party).await;
    }

    /// A round that everyone times out of, and a table where AutoMod blocks a name.
    async fn hindered(&mut self) {
        let party = self.seat(4, "").await;
        party.ask(&self.online.fake, "/sccrew deal").await;
        pass(400).await;
        self.save("abandoned", &party).await;

        self.online.fake.state().automod = Some(AutoMod {
            word: "Bo",
            hides_answers: false,
        });
        let party = self.play(3, "", By::Tapping, "65445 k 65411").await;
        self.save("automod", &party).await;
        self.online.fake.state().automod = None;
    }

    async fn reviews(&mut self) {
        for (name, players, options) in [
            ("pot", 3, ""),
            ("points", 4, "stakes:points cargo:either"),
            ("drinks", 3, "stakes:drinks"),
            ("match", 12, "rounds:3"),
        ] {
            let mut party = self.seat(players, options).await;
            let fake = &self.online.fake;
            party.deal(fake).await;
            party.step(fake, By::Typing).await;
            let odds = party.ask(fake, "/sccrew odds").await;
            self.save_from(&format!("odds-{name}"), &party, odds.id - 2);
            party.play_round(fake, By::Tapping).await;
            let taps = |on: &Shown, label: &str| party.users[0].taps(party.channel, on, label);
            let more = fake.ask(&taps(&party.last, "More")).await;
            let review = fake.ask(&taps(&more, "Review")).await;
            if review.button("All").is_some() {
                fake.ask(&taps(&review, "All")).await;
            }
            self.save_from(&format!("review-{name}"), &party, review.id);
        }
    }

    async fn front_door(&mut self) {
        let (hall, fake) = (Channel::on_shard(0, 999), &self.online.fake);
        let server = hall.server.unwrap();
        let event = json!({ "id": server.to_string(), "system_channel_id": hall.id.to_string() });
        fake.dispatch(server, "GUILD_CREATE", &event);
        let welcome = fake.shows(hall, "aboard").await;
        self.save_seen("welcome", hall, vec![User::new(1, "Ana")], welcome.id);
    }

    /// A group DM that the bot could not speak in, because it restarted.
    async fn missed(&mut self) {
        let group = Channel::group_dm(998);
        let users = vec![User::new(1, "Ana"), User::new(2, "Bo")];
        let mut party = Party::seat(&self.online.fake, group, users, "").await;
        party.deal(&self.online.fake).await;
        self.online.restart().await;
        pass(900).await;
        self.online
            .fake
            .ask(&party.users[1].taps(group, &party.last, "Roll"))
            .await;
        self.save("missed", &party).await;
    }

    async fn everything_else(&mut self, party: &mut Party) {
        let fake = &self.online.fake;
        let boss = User {
            permissions: permission::INVITED | permission::MANAGE_SERVER,
            ..party.users[0].clone()
        };
        let result = party.last.clone();
        let stale = party.deal(fake).await.clone();
        self.online.play(party, By::Typing, "65412").await;
        let channel = party.channel;
        for (name, interaction) in [
            ("board", boss.types(channel, "/leaderboard")),
            (
                "board-luck",
                boss.types(channel, "/leaderboard board:luck period:week"),
            ),
            ("stats", boss.types(channel, "/sccrew stats")),
            ("odds", boss.types(channel, "/sccrew odds")),
            ("help", boss.types(channel, "/sccrew help")),
            ("own-stats", boss.presses(channel, "stats", &result)),
            ("rules", boss.presses(channel, "help", &result)),
            ("hint", party.up().taps(channel, &party.last, "Hint")),
            ("more", boss.taps(channel, &party.last, "More")),
            ("more-result", boss.taps(channel, &result, "More")),
            (
                "leave",
                boss.presses(
                    channel,
                    &result.button("Join").unwrap().replace("join", "leave"),
                    &result,
                ),
            ),
            ("stale", party.up().taps(channel, &stale, "Roll")),
            ("verify", boss.types(channel, "/sccrew verify")),
            ("settings", boss.types(channel, "/sccrew-admin settings")),
            (
                "settings-stakes",
                boss.presses(channel, "default:stakes", &result),
            ),
            (
                "settings-time",
                boss.presses(channel, "setting:timezone", &result),
            ),
            (
                "settings-zones",
                boss.presses(channel, "zones-east:60", &result),
            ),
            (
                "settings-channels",
                boss.presses(channel, "setting:channels", &result),
            ),
            (
                "settings-announcements",
                boss.presses(channel, "setting:announcements", &result),
            ),
            ("check", boss.presses(channel, "check", &result)),
            ("season", boss.presses(channel, "season:1", &result)),
        ] {
            let answer = fake.ask(&interaction).await;
            if name == "check" {
                self.online.settle().await;
            }
            self.save_from(name, party, answer.id);
        }
    }
}

#[tokio::test(start_paused = true)]
#[ignore = "for looking at: SCCREW_GALLERY=folder cargo test --lib gallery -- --ignored"]
async fn gallery() {
    let mut gallery = Gallery {
        online: Online::start().await,
        channels: 0,
    };
    gallery.front_door().await;
    gallery.missed().await;
    gallery.tables().await;
    for locale in ["en-GB", "de", "es-ES", "fr", "pt-BR", "ru"] {
        gallery.evening(locale).await;
    }
    gallery.choices().await;
    for locale in ["en-GB", "de"] {
        gallery.asking(locale).await;
    }
    gallery.waiting().await;
    gallery.hindered().await;
    gallery.reviews().await;
    gallery.keeping_order().await;

    gallery
        .rounds("rounds-20-tapped", 20, By::Tapping, 10)
        .await;
    gallery.rounds("rounds-3-typed", 3, By::Typing, 50).await;
    let mut party = gallery.rounds("rounds-3-tapped", 3, By::Tapping, 50).await;
    gallery.everything_else(&mut party).await;
    gallery.languages().await;
    // These move the wall clock on.
    gallery.daily().await;
    gallery.tournaments().await;
    gallery.troubled_tournaments().await;
    gallery.planned_tournament().await;
    gallery.open_rounds_in_every_language().await;
    gallery.announcements().await;
}
