//! A channel with tournaments and a daily shake, and what must hold of them.

use std::collections::HashMap;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::trouble::Trouble;
use crate::base::ids::{RoundNumber, TournamentNumber};
use crate::discord::custom_id;
use crate::game::Phase;
use crate::record;
use crate::tests::online::announcing::{CHAMPION, NEWS, add_roles};
use crate::tests::online::fake::{Channel, Landing, Pending, Shown, User};
use crate::tests::online::harness::Online;
use crate::tests::online::night::{Entrant, Night, boss};
use crate::view::Press;

const PEOPLE: usize = 6;
const STAGE: Duration = Duration::from_secs(10);

pub struct GameNight {
    night: Night,
    /// Daily turns that have been asked for, and whose.
    shaking: Vec<(usize, Pending)>,
    /// When each stage's card first landed.
    shown: HashMap<RoundNumber, Instant>,
    /// The latest tournament to have been seen running, and those whose final has had a card.
    running: Option<TournamentNumber>,
    shown_finals: Vec<TournamentNumber>,
    /// The stage that is open, and the last look before it was.
    stage: Option<(RoundNumber, Instant)>,
    last_look: Instant,
    pub stages_timed_out: u64,
}

impl GameNight {
    /// Starts with everyone signed up, since the evening is short.
    pub async fn begin(online: &Online, channel: Channel) -> Self {
        add_roles(online, channel.server.unwrap());
        let line = format!(
            "/sccrew-admin announcements channel:#{} champion_role:&{CHAMPION}",
            NEWS.id
        );
        online.fake.ask(&boss().types(channel, &line)).await;
        Self {
            night: Night::sign_up(online, channel, PEOPLE, "timer:10 starts_in:1").await,
            shaking: Vec::new(),
            shown: HashMap::new(),
            running: None,
            shown_finals: Vec::new(),
            stage: None,
            last_look: Instant::now(),
            stages_timed_out: 0,
        }
    }

    pub fn act(&mut self, online: &Online, random: &mut StdRng) {
        let (channel, at) = (self.night.channel, random.random_range(0..PEOPLE));
        let user = self.night.entrants[at].user.clone();
        let tap = |user: &User, label: &str| {
            self.night
                .card(online, label)
                .map(|card| user.taps(channel, &card, label))
        };
        // As if they had typed `leave` or `end`, and been asked.
        let confirm = |user: &User, action: &str| {
            let id = format!(
                "tournament:{}:{action}",
                self.night.tournament(online)?.number
            );
            Some(
                user.presses(
                    channel,
                    &id,
                    &online
                        .fake
                        .plant(channel, &json!({ "content": "Sure?", "flags": 64 })),
                ),
            )
        };
        let interaction = match random.random_range(0..400) {
            0..40 => tap(&boss(), "Start now"),
            40..50 => tap(&user, "Join"),
            50..52 => confirm(&user, "forfeit"),
            52 => Some(boss().types(channel, &format!("/sccrew-admin ban player:@{}", user.id))),
            53 => confirm(&boss(), "cancel"),
            54..58 => Some(boss().types(channel, "/sccrew tournament timer:10 starts_in:1")),
            58..60 => return online.step_wall_clock(*[86_400, 7 * 86_400].choose(random).unwrap()),
            60..80 => {
                return self
                    .shaking
                    .push((at, online.fake.send(&user.types(channel, "/sccrew daily"))));
            }
            // One of them has wandered off, so that stages have to time out.
            _ if at == 0 => return,
            _ => return self.night.act_as(online, at),
        };
        if let Some(interaction) = interaction {
            online.fake.send(&interaction);
        }
        for (at, pending) in &mut self.shaking {
            if let Some(own) = pending.so_far().filter(|own| own.button("Quick").is_some()) {
                online
                    .fake
                    .send(&self.night.entrants[*at].user.taps(channel, &own, "Quick"));
            }
        }
    }

    pub fn see(&mut self, landing: &Landing) {
        let press = landing.shown.button("Roll").and_then(custom_id::decode);
        match press.filter(|_| !landing.shown.is_private()) {
            Some(Press::OpenMove(tap)) => _ = self.shown.entry(tap.round).or_insert(landing.at),
            Some(Press::Move(..)) => self.shown_finals.extend(self.running),
            _ => {}
        }
    }

    /// After a restore, the stage that was open has not timed out but been undone.
    pub fn start_again(&mut self) {
        self.stage = None;
    }

    pub fn is_over(&self, online: &Online) -> bool {
        self.night.tournament(online).is_none()
    }

    /// Nobody may be put out for not rolling unless they had the stage's whole time to.
    pub fn look(&mut self, online: &Online, trouble: &Trouble) {
        let tournament = self.night.tournament(online);
        self.running = tournament
            .as_ref()
            .map(|tournament| tournament.number)
            .or(self.running);
        let open = match tournament.as_ref().map(|tournament| tournament.phase) {
            Some(Phase::Stage(round)) => Some(round),
            _ => None,
        };
        if let Some((round, since)) = self.stage.take_if(|(round, _)| Some(*round) != open) {
            let result = tournament
                .iter()
                .flat_map(|tournament| &tournament.stages)
                .find(|stage| stage.round == round);
            if result.is_some_and(|stage| !stage.absent.is_empty()) {
                let shown = trouble
                    .excuses_since(since)
                    .then_some(since)
                    .or(self.shown.get(&round).copied());
                let shown =
                    shown.unwrap_or_else(|| panic!("stage {round} timed out, and was never shown"));
                let reachable = trouble
                    .reachable_since(0, self.last_look)
                    .expect("a stage timed out while cut off");
                assert!(
                    shown.max(reachable).elapsed() >= STAGE,
                    "stage {round} timed out {:?} after it was shown, and {:?} after its shard was back",
                    shown.elapsed(),
                    reachable.elapsed()
                );
                self.stages_timed_out += 1;
            }
        }
        self.stage = self.stage.or(open.map(|round| (round, self.last_look)));
        self.last_look = Instant::now();
    }

    /// No buy-in may be won by someone who never moved, or in a tournament that was not shown.
    fn check_win(&self, won: &Value) {
        let number = TournamentNumber(won["number"].as_u64().unwrap());
        let is_winner =
            |entrant: &&Entrant| won["winner"].as_str() == Some(&entrant.user.id.to_string());
        let winner = self.night.entrants.iter().find(is_winner).unwrap();
        assert!(
            winner.moved_in.contains(&number),
            "won without a move: {won}"
        );
        let stages = won["stages"].as_array().unwrap();
        let was_shown = |stage: &Value| {
            self.shown
                .contains_key(&RoundNumber(stage.as_u64().unwrap()))
        };
        assert!(
            stages.iter().all(was_shown),
            "a stage was never shown: {won}"
        );
        assert!(
            !stages.is_empty() || self.shown_finals.contains(&number),
            "the final was never shown: {won}"
        );
    }

    /// `books` is the server's export.
    pub fn finish(&self, online: &Online, trouble: &Trouble, books: &Value) {
        let tournaments = books["tournaments"].as_array().unwrap().iter();
        tournaments
            .filter(|past| !past["winner"].is_null())
            .for_each(|won| self.check_win(won));
        for record in books["open_rounds"].as_array().unwrap() {
            assert_eq!(record::parse(&record.to_string()).unwrap().check(), Ok(()));
        }
        let is_entrant = |player: &&Value| {
            self.night
                .entrants
                .iter()
                .any(|entrant| player["id"].as_str() == Some(&entrant.user.id.to_string()))
        };
        let entrants = || {
            books["players"]
                .as_array()
                .unwrap()
                .iter()
                .filter(is_entrant)
        };
        assert!(
            entrants().all(|player| player["staked"] == 0),
            "a buy-in is still held"
        );
        assert_eq!(
            entrants()
                .map(|player| player["net"].as_i64().unwrap())
                .sum::<i64>(),
            0
        );
        let mut posts: Vec<String> = online.fake.channel(NEWS).iter().map(Shown::text).collect();
        posts.sort_unstable();
        assert!(
            trouble.has_rewritten_history
                || posts
                    .windows(2)
                    .all(|pair| pair[0] != pair[1] || pair[0].contains("couldn't move")),
            "{posts:#?}"
        );
    }
}
