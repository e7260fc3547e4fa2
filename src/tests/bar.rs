//! The harness: a bar where tests speak for players, in the terminal's words.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::dice::LoadedDice;
use super::pseudo;
use super::transcript::{Transcript, text};
use crate::app::{
    App, Caller, Command, Outcome, Refusal, Reply, Request, Someone, Sources, agenda, queries,
    timing,
};
use crate::base::ids::{ChannelId, InteractionId, Place, ServerId};
use crate::base::shards::Shard;
use crate::base::time::Moment;
use crate::base::zone;
use crate::game::{Name, Table};
use crate::odds::Advice;
use crate::odds::Problem;
use crate::ops::{audit, export};
use crate::store::{self, Backups, Location};
use crate::terminal;
use crate::view::{self, Block, Language, Message, Voice};

/// The throws of a turn that scores 0.
pub const BUST: &str = "11111 11111 11111";
pub const DAY: i64 = 86_400;

/// Noon on Wednesday 2027-01-13.
const OPENING_TIME: Moment = Moment(1_799_841_600_000);

#[derive(Default)]
struct Seconds {
    passed: AtomicI64,
    /// How far the wall clock is ahead.
    wrong_by: AtomicI64,
}

pub struct Bar {
    pub app: App,
    pub place: Place,
    pub transcript: String,
    pub last: Message,
    dice: Arc<LoadedDice>,
    seconds: Arc<Seconds>,
    last_id: u64,
    folder: TempDir,
}

/// `Ana=Annie` is Ana under a new name.
pub fn someone(name: &str) -> Someone {
    let (user, shown) = name.split_once('=').unwrap_or((name, name));
    Someone {
        name: Name::with_username(shown, &user.to_lowercase()),
        ..terminal::someone(user)
    }
}

async fn open(
    folder: &TempDir,
    dice: &Arc<LoadedDice>,
    seconds: &Arc<Seconds>,
    solve: fn(&Problem),
) -> App {
    let (seconds, opened) = (seconds.clone(), tokio::time::Instant::now());
    let (passed, wall) = (seconds.clone(), seconds);
    let sources = Sources {
        clock: Arc::new(move || {
            let seconds = wall.passed.load(Relaxed) + wall.wrong_by.load(Relaxed);
            Moment(OPENING_TIME.0 + 1000 * seconds)
        }),
        ticker: Arc::new(move || {
            opened + Duration::from_secs(passed.passed.load(Relaxed).unsigned_abs())
        }),
        chance: Box::new(dice.clone()),
        solve,
    };
    App::open(
        &Location::File(folder.path().join("bar.db")),
        &Backups::Beside,
        sources,
    )
    .await
    .unwrap()
}

/// In memory where there is such a folder, since every move waits for the disk.
pub fn quick_folder() -> TempDir {
    tempfile::tempdir_in("/dev/shm")
        .or_else(|_| tempfile::tempdir())
        .unwrap()
}

impl Bar {
    pub async fn new() -> Self {
        let (folder, dice, seconds) = (quick_folder(), Arc::default(), Arc::default());
        Self {
            app: open(&folder, &dice, &seconds, Sources::real().solve).await,
            place: Place {
                server: ServerId(1),
                channel: ChannelId(10),
                parent: None,
            },
            transcript: String::new(),
            last: Message::default(),
            dice,
            seconds,
            last_id: 0,
            folder,
        }
    }

    /// The first of `names` starts a table with `options`, and the rest join.
    pub async fn with(names: &str, options: &str) -> Self {
        let mut bar = Self::new().await;
        bar.seat(names, options).await;
        bar
    }

    pub async fn seat(&mut self, names: &str, options: &str) {
        for (at, name) in names.split(' ').enumerate() {
            self.ok(
                name,
                &if at == 0 {
                    format!("start {options}")
                } else {
                    "join".into()
                },
            )
            .await;
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("bar.db")
    }

    pub fn go_to(&mut self, server: u64, channel: u64, parent: Option<u64>) {
        self.place = Place {
            server: ServerId(server),
            channel: ChannelId(channel),
            parent: parent.map(ChannelId),
        };
    }

    pub fn table(&self) -> Arc<Table> {
        self.app
            .table(self.place.channel)
            .expect("no table is open")
    }

    pub fn is_open(&self) -> bool {
        self.app.table(self.place.channel).is_some()
    }

    pub fn up(&self) -> String {
        self.table()
            .up()
            .expect("nobody is up")
            .0
            .occupant
            .person()
            .unwrap()
            .name
            .as_str()
            .into()
    }

    pub fn seated(&self) -> String {
        self.table()
            .people()
            .map(|person| person.name.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn dice(&self, throws: &str) {
        self.dice.load(throws);
    }

    /// Mod has Manage Messages and Boss has Manage Server.
    pub fn request(&mut self, name: &str, command: Command) -> Request {
        self.last_id += 1;
        let caller = Caller {
            who: someone(name),
            moderator: name == "Mod",
            manager: name == "Boss",
        };
        Request {
            id: InteractionId(self.last_id),
            place: self.place,
            locale: None,
            caller,
            command,
        }
    }

    pub fn typed(&mut self, name: &str, line: &str) -> Request {
        self.request(name, terminal::parse(line, someone).unwrap())
    }

    /// What the last message's button or menu entry with this label does.
    pub fn button(&self, label: &str) -> Command {
        let mut choices = Vec::new();
        for block in &self.last.blocks {
            match block {
                Block::Buttons(buttons) => {
                    choices.extend(buttons.iter().map(|button| (&button.label, button.press)))
                }
                Block::Menu(menu) => {
                    choices.extend(menu.entries.iter().map(|entry| (&entry.label, entry.press)))
                }
                _ => {}
            }
        }
        let found = choices
            .into_iter()
            .find(|(text, _)| text.starts_with(label));
        found
            .unwrap_or_else(|| panic!("no {label} button in:\n{}", text(&self.last)))
            .1
            .into()
    }

    /// Queues them all before the writer wakes, so that they share a transaction.
    pub async fn at_once(&mut self, requests: impl IntoIterator<Item = Request>) -> Vec<Reply> {
        let answers: Vec<_> = requests
            .into_iter()
            .map(|request| self.app.submit(request))
            .collect();
        let mut replies = Vec::new();
        for answer in answers {
            replies.push(answer.await.answer);
        }
        replies
    }

    fn hear(&mut self, cause: &str, outcome: &Outcome) -> String {
        let reply = &outcome.answer;
        // People are slower than the solver, so no figure or verdict depends on a race with it.
        if let Reply::Table(news) = reply {
            news.table.round().and_then(Advice::for_round);
        }
        // As a front end would, once it had shown them.
        for tournament in queries::tournament_ids(&self.app)
            .into_iter()
            .filter_map(|id| queries::tournament(&self.app, id))
        {
            timing::start_tournament_clock(&self.app, &tournament);
        }
        for news in &outcome.tables {
            timing::start_clock(&self.app, &news.table);
        }
        self.last = in_english(reply).unwrap_or_default();
        let mut heard = text(&self.last.clone().without_attachment());
        if matches!(reply, Reply::Cup(_)) {
            for news in &outcome.tables {
                let public = in_english(&Reply::Table(news.clone())).unwrap();
                heard += &format!("\nThe channel sees:\n{}", text(&public));
            }
        }
        self.transcript += &format!(
            "> {cause}{}\n{heard}\n\n",
            if self.last.private { " (private)" } else { "" }
        );
        heard
    }

    pub async fn run(&mut self, name: &str, command: Command) -> String {
        let request = self.request(name, command);
        let outcome = self.app.submit(request).await;
        self.hear(&format!("{name} taps"), &outcome)
    }

    pub async fn tap(&mut self, name: &str, label: &str) -> String {
        self.run(name, self.button(label)).await
    }

    async fn say(&mut self, name: &str, line: &str) -> (bool, String) {
        let outcome = match terminal::parse(line, someone) {
            Ok(command) => {
                let request = self.request(name, command);
                self.app.submit(request).await
            }
            Err(refusal) => refusal.into(),
        };
        (
            outcome.is_refused(),
            self.hear(&format!("{name}: {}", line.trim()), &outcome),
        )
    }

    pub async fn ok(&mut self, name: &str, line: &str) -> String {
        let (refused, text) = self.say(name, line).await;
        assert!(!refused, "{name}: {line} was refused: {text}");
        text
    }

    /// Checks that the command is refused in private for `reason`, and leaves the table as it was.
    pub async fn refused(&mut self, name: &str, line: &str, reason: &str) {
        let before = self.app.table(self.place.channel);
        let (refused, text) = self.say(name, line).await;
        assert!(
            refused && self.last.private && text.contains(reason),
            "{name}: {line} should be refused with {reason:?}: {text}"
        );
        assert_eq!(self.app.table(self.place.channel), before);
    }

    /// Deals if need be, then has whoever is up play a script of throws, `k`, `l` with a die, and `b` with a bought roll.
    pub async fn play(&mut self, script: &str) -> String {
        let mut text = String::new();
        if self.table().round().is_none() {
            let host = self.table().host().unwrap().name.clone();
            text = self.ok(host.as_str(), "deal").await;
        }
        for word in script.split_whitespace() {
            self.dice(word.trim_start_matches(['k', 'l', 'b']));
            if word.starts_with('b') {
                text = self.tap(&self.up(), "Buy").await;
                continue;
            }
            let line = if word == "k" {
                "keep"
            } else if word.starts_with('l') {
                "roll dice:lower"
            } else {
                "roll"
            };
            text = self.ok(&self.up(), line).await;
        }
        text
    }

    /// Plays a round in which `winner` rolls midnight and the others keep a minimum.
    pub async fn win(&mut self, winner: &str) {
        self.play("").await;
        while self.is_open() && self.table().round().is_some() {
            self.play(if self.up() == winner {
                "65466"
            } else {
                "65411 k"
            })
            .await;
        }
    }

    pub fn pass(&self, seconds: i64) {
        self.seconds.passed.fetch_add(seconds, Relaxed);
    }

    /// Sets the wall clock so many seconds ahead of the right time.
    pub fn set_clock_wrong_by(&self, seconds: i64) {
        self.seconds.wrong_by.store(seconds, Relaxed);
    }

    /// Keeps the bot running for a day, after which it deletes whatever was due to go before.
    pub async fn sweep_after_a_day(&self) {
        self.app.sweep().await;
        self.pass(DAY);
        self.app.sweep().await;
    }

    /// Lets time pass until `moment`, such as `2027-01-14T00:00Z`.
    pub async fn wait_until(&mut self, moment: &str) {
        self.wait(zone::moment(moment).seconds() - self.app.now().seconds())
            .await;
    }

    /// Has `name` play a script of throws and `k` in an open round, from the last message's buttons.
    /// If the script is exactly the first turn, the other two score 0.
    pub async fn take_turn(&mut self, name: &str, script: &str) -> String {
        let mut text = self.tap_through(name, script).await;
        if text.contains("Turn 2 of 3") && text.contains("3 rolls left") {
            for _ in 0..2 {
                self.dice(BUST);
                text = self.tap(name, "Quick").await;
            }
        }
        text
    }

    pub async fn tap_through(&mut self, name: &str, script: &str) -> String {
        let mut text = String::new();
        for word in script.split_whitespace() {
            self.dice(word.trim_start_matches('k'));
            text = self
                .tap(name, if word == "k" { "Keep" } else { "Roll" })
                .await;
        }
        text
    }

    pub async fn shake(&mut self, name: &str, script: &str) -> String {
        self.ok(name, "daily").await;
        self.take_turn(name, script).await
    }

    /// Lets time pass and returns what the timers and the agenda then say, reminders aside.
    pub async fn wait(&mut self, seconds: i64) -> String {
        self.pass(seconds);
        let mut outcomes = Vec::from_iter(timing::follow_clock(&self.app).await);
        outcomes.extend(timing::time_out(&self.app, Shard(0), timing::tick(&self.app), 100).await);
        outcomes.extend(agenda::run(&self.app).await);
        outcomes.retain(|outcome| !matches!(outcome.answer, Reply::Reminder { .. }));
        let hear = |mut outcome: Outcome| {
            if let Some(news) = outcome.tables.first() {
                outcome.answer = Reply::Table(news.clone());
            }
            self.hear(&format!("{seconds} seconds pass"), &outcome)
        };
        outcomes.into_iter().map(hear).collect()
    }

    pub async fn restart_after(&mut self, seconds: i64) {
        self.app.close().await;
        self.pass(seconds);
        self.app = open(
            &self.folder,
            &self.dice,
            &self.seconds,
            Sources::real().solve,
        )
        .await;
    }

    pub async fn restart_with_solver(&mut self, solve: fn(&Problem)) {
        self.app.close().await;
        self.app = open(&self.folder, &self.dice, &self.seconds, solve).await;
    }

    pub async fn export(&self) -> Value {
        let (reader, mut json) = (store::inspect(&self.path()).await.unwrap(), Vec::new());
        export::export(&reader, self.place.server.0, &mut json, |_, _| {})
            .await
            .unwrap();
        reader.close().await;
        serde_json::from_slice(&json).unwrap()
    }

    pub async fn mismatches(&self) -> Vec<String> {
        let reader = store::inspect(&self.path()).await.unwrap();
        let report = audit::audit(&reader, self.app.now(), |_, _| {})
            .await
            .unwrap();
        reader.close().await;
        report.listed
    }

    /// What each of `names` can spend, once the audit has passed.
    pub async fn chips(&self, names: &str) -> Vec<i64> {
        assert_eq!(self.mismatches().await, [""; 0]);
        let export = self.export().await;
        let of = |name: &str| {
            export["players"]
                .as_array()
                .unwrap()
                .iter()
                .find(|player| player["name"] == name)
                .unwrap()["chips"]
                .as_i64()
                .unwrap()
        };
        names.split(' ').map(of).collect()
    }
}

/// Also checks that every word of the reply can be translated.
fn in_english(reply: &Reply) -> Option<Message> {
    // An option's values are English in every language.
    if !matches!(reply, Reply::Refused(Refusal::BadValue(_))) {
        view::render(pseudo::voice(), reply)
            .iter()
            .for_each(pseudo::assert_no_english);
    }
    view::render(Voice::new(&Transcript, Language::english()), reply)
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "expected {words:?} in:\n{text}");
}
