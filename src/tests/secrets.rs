//! Two rounds under the cup that differ only in what is hidden from someone must show them the same things.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::bar::{Bar, someone};
use super::cups::own_button;
use super::transcript::Transcript;
use crate::app::{Action, Command, Query, Reply};
use crate::game::{CupStep, Move, Viewer};
use crate::terminal;
use crate::view::{self, Language, Voice};

const OTHERS: [&str; 3] = ["Bo", "Cy", "Di"];
/// Ana is in the round, and Mod only watches.
const VIEWERS: [&str; 2] = ["Ana", "Mod"];
const QUESTIONS: [&str; 16] = [
    "status",
    "hint",
    "odds",
    "review",
    "verify",
    "verify 1",
    "review 1",
    "stats",
    "stats Bo",
    "leaderboard",
    "leaderboard midnights",
    "help",
    "deal",
    "start amount:5",
    "lower",
    "duel Bo",
];

/// One way that a round could go, and all that it has shown to the viewers.
struct World {
    bar: Bar,
    secrets: StdRng,
    shown: Vec<String>,
}

impl World {
    /// Whole messages are kept, so that buttons' ids and pings are compared too.
    fn note(&mut self, reply: &Reply) {
        let message = view::render(Voice::new(&Transcript, Language::english()), reply);
        self.shown.push(format!("{message:?}"));
    }

    async fn submit(&mut self, name: &str, command: Command) {
        let request = self.bar.request(name, command);
        let outcome = self.bar.app.submit(request).await;
        if VIEWERS.contains(&name) || matches!(outcome.answer, Reply::Table(_)) {
            self.note(&outcome.answer);
        }
        for news in outcome.tables {
            self.note(&Reply::Table(news));
        }
    }

    async fn make(&mut self, name: &str, action: Move) {
        self.submit(name, own_button(&self.bar, name, action)).await;
    }

    /// Up to so many moves with the dice, each by a secret choice and with secret faces.
    async fn throw_in_secret(&mut self, name: &str, moves: usize) {
        for _ in 0..moves {
            let table = self.bar.table();
            let turn = table
                .awaiting(table.seat_of(someone(name).user).unwrap().player())
                .unwrap()
                .turn;
            let Some(&action) = turn.legal().choose(&mut self.secrets) else {
                return;
            };
            let faces =
                (0..turn.dice_for(action).unwrap()).map(|_| self.secrets.random_range('1'..='6'));
            self.bar.dice(&String::from_iter(faces));
            match action == Move::Roll && self.secrets.random() {
                true => self.submit(name, Action::Move(action, None).into()).await,
                false => self.make(name, action).await,
            }
        }
    }

    async fn ask_everything(&mut self) {
        let table = self.bar.table();
        let stamp = table.stamp();
        for name in VIEWERS {
            for line in QUESTIONS {
                self.submit(name, terminal::parse(line, someone).unwrap())
                    .await;
            }
            for query in [
                Query::More(Some(stamp)),
                Query::Cup(stamp),
                Query::Home,
                Query::OwnData,
                Query::StaleButton,
            ] {
                self.submit(name, query.into()).await;
            }
            self.shown.push(format!(
                "{:?}",
                table.view(Viewer::Person(someone(name).user))
            ));
        }
        self.shown.push(self.bar.export().await.to_string());
    }

    /// `public` decides what everyone may know, which is who is ready and, once named, who has raised.
    async fn play(public: u64, secrets: u64, until: CupStep) -> Vec<String> {
        let mut public = StdRng::seed_from_u64(public);
        let mut world = Self {
            bar: Bar::with("Ana Bo Cy Di", "mode:cups").await,
            secrets: StdRng::seed_from_u64(secrets),
            shown: Vec::new(),
        };
        world.submit("Ana", Action::Deal(None).into()).await;
        world.bar.dice("65434");
        world.make("Ana", Move::Roll).await;
        world.make("Ana", Move::Keep).await;
        if until == CupStep::Answering {
            world.make("Ana", Move::Stand).await;
        }
        let mut standing = Vec::new();
        for name in OTHERS {
            if until == CupStep::Shaking && public.random() {
                let moves = world.secrets.random_range(0..4);
                world.throw_in_secret(name, moves).await;
                continue;
            }
            world.throw_in_secret(name, 3).await;
            let raises = match until {
                CupStep::Shaking => world.secrets.random(),
                CupStep::Answering => name == "Bo" || public.random_ratio(1, 4),
            };
            world
                .make(name, if raises { Move::Raise } else { Move::Stand })
                .await;
            standing.extend((!raises).then_some(name));
        }
        for name in standing
            .into_iter()
            .filter(|_| until == CupStep::Answering && public.random())
        {
            let answer = *[Move::Call, Move::Fold].choose(&mut world.secrets).unwrap();
            world.make(name, answer).await;
        }
        assert_eq!(world.bar.table().cup_step(), Some(until));
        world.ask_everything().await;
        world.shown
    }
}

#[tokio::test]
async fn nothing_that_is_hidden_changes_what_anyone_is_shown() {
    for public in 0..8 {
        for step in [CupStep::Shaking, CupStep::Answering] {
            let one = World::play(public, 2 * public, step).await;
            let other = World::play(public, 2 * public + 1, step).await;
            assert_eq!(one.len(), other.len(), "case {public}, {step:?}");
            for (one, other) in one.iter().zip(&other) {
                assert_eq!(one, other, "case {public}, {step:?}");
            }
        }
    }
}
