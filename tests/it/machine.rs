//! The machine misbehaving: kills, locks, full disks and signals.

use std::cell::RefCell;
use std::collections::HashMap;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use crate::bot::{Bot, Home};
use crate::fake::{Channel, Fake, Gateway, Route, User, permission};
use crate::party::{By, Party, without_suspense};

async fn connect(home: &Home) -> SqliteConnection {
    SqliteConnectOptions::new()
        .filename(home.path("sccrew.db"))
        .connect()
        .await
        .unwrap()
}

async fn lock(home: &Home) -> SqliteConnection {
    let mut connection = connect(home).await;
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut connection)
        .await
        .unwrap();
    connection
}

#[tokio::test]
async fn after_a_kill_the_dice_pot_and_buttons_are_back() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let mut bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    party.deal(&fake).await;
    while !party.step(&fake, By::Tapping).await.pings().is_empty() || !party.in_round() {}
    bot.stop("KILL").await;

    let _bot = home.start().await;
    let without_timer = |text: String| {
        text.split("<t:")
            .map(|part| {
                part.trim_start_matches(|c: char| c.is_ascii_digit())
                    .to_owned()
            })
            .collect::<String>()
    };
    assert_eq!(
        without_timer(party.ask(&fake, "/sccrew status").await.text()),
        without_timer(party.last.says("Pot 30").text())
    );
    party.play_round(&fake, By::Tapping).await;
}

/// Kills the bot under load, then checks that every answered move is in the books exactly once.
async fn soak(kills: u32) {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let mut bot = home.start().await;
    without_suspense(&fake).await;
    let mut parties = join_all(
        (0..8)
            .map(|group| Party::seat(&fake, Channel::new(group), Party::three(group), "amount:1")),
    )
    .await;
    // Each answered move's interaction id, and whether it was a keep.
    let answered = RefCell::new(Vec::new());
    let mut random = StdRng::seed_from_u64(654);

    for _ in 0..kills {
        let playing = join_all(parties.iter_mut().map(async |party| {
            loop {
                let keeps = party.last.button("Keep").is_some();
                let mut pending = fake.send(&party.next_move(By::Typing));
                let id = pending.payload["id"].clone();
                party.see(pending.card().await);
                answered.borrow_mut().push((id, keeps));
            }
        }));
        let moves = fake.requests(Route::Callback) + random.random_range(1..150);
        tokio::select! {
            _ = playing => unreachable!(),
            _ = async { fake.until("some moves", |state| state.requests[&Route::Callback] >= moves).await; bot.stop("KILL").await } => {}
        }
        home.run("audit").await.exits(0, "The books balance");
        bot = home.start().await;
        for party in &mut parties {
            party.catch_up(&fake).await;
        }
    }

    let moderator = User {
        permissions: permission::INVITED | permission::MANAGE_MESSAGES,
        ..User::new(99, "Mod")
    };
    for party in &mut parties {
        party.play_round(&fake, By::Tapping).await;
        fake.ask(&moderator.types(party.channel, "/sccrew end"))
            .await;
    }
    let books = home.books().await;
    let mut recorded: HashMap<&str, u32> = HashMap::new();
    for throw in books["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|round| round["throws"].as_array().unwrap())
    {
        *recorded
            .entry(throw["nonce"].as_str().unwrap())
            .or_default() += 1;
    }
    let answered = answered.into_inner();
    assert!(answered.len() > kills as usize);
    // A record gives a keep no nonce, so those are looked for in the stored rounds.
    let mut database = connect(&home).await;
    for (id, was_keep) in answered
        .iter()
        .map(|(id, was_keep)| (id.as_str().unwrap(), *was_keep))
    {
        let query = sqlx::query_scalar("SELECT count(*) FROM rounds WHERE instr(detail, ?)")
            .bind(format!("[\"keep\",{id},"));
        let times: u32 = if was_keep {
            query.fetch_one(&mut database).await.unwrap()
        } else {
            recorded.get(id).copied().unwrap_or(0)
        };
        assert_eq!(times, 1, "answered move {id}");
    }
    assert!(
        recorded.values().all(|&times| times == 1),
        "a move was doubled"
    );
    assert_eq!(home.chips().await.iter().sum::<i64>(), 24_000);
}

#[tokio::test]
async fn three_kills_under_load_lose_nothing() {
    soak(3).await;
}

#[tokio::test]
#[ignore = "the long version: cargo test --release -- --ignored"]
async fn a_hundred_kills_under_load_lose_nothing() {
    soak(100).await;
}

#[tokio::test]
async fn a_database_that_stays_locked_is_deferred_then_refused() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;

    let lock = lock(&home).await;
    let mut pending = fake.send(&party.next_move(By::Typing));
    let deferral = pending.next().await;
    assert!(deferral.is_deferral() && deferral.is_private());
    assert_eq!(
        pending.answer().await.says("nothing was changed").route,
        Route::TokenEdit
    );
    bot.logs("database is locked").await;
    drop(lock);
    party.play_round(&fake, By::Tapping).await;
    assert_eq!(home.chips().await.iter().sum::<i64>(), 3000);
}

#[tokio::test]
async fn a_roll_typed_again_during_a_stall_is_not_played_twice() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    let roll = party.next_move(By::Typing);
    // The first is held up, and by its id the second was typed five seconds later.
    let lock = lock(&home).await;
    let mut first = fake.send(&roll);
    fake.state().last_id += 5000 << 22;
    fake.ask(&roll).await.refuses("skipped this one");
    drop(lock);
    party.see(first.card().await);
    // Typing could be refused: the fake shows a card before the bot hears that it has landed.
    party.play_round(&fake, By::Tapping).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_limit_on_calls_in_flight_follows_the_limit_on_open_files() {
    let fake = Fake::start().await;
    let bot = Home::new(&fake).start().await;
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", bot.pid())).unwrap();
    let line = limits.split_once("Max open files").unwrap().1;
    let [soft, hard] = [0, 1].map(|at| {
        line.split_whitespace()
            .nth(at)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    });
    assert!(soft >= hard.min(8448));
    bot.logs(&format!("up to {} calls", (soft - 256).min(8192)))
        .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_changes_nothing_and_clears_without_a_restart() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("SCCREW_HTTP_ADDR", "127.0.0.1:0");
    let bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    party.deal(&fake).await;
    // A limit on file size makes writes fail as a full disk does, and needs no privileges.
    let limit = |size: &str| {
        let status = std::process::Command::new("prlimit")
            .args([format!("--pid={}", bot.pid()), format!("--fsize={size}:")])
            .status();
        assert!(
            status
                .expect("prlimit, from util-linux, is needed")
                .success()
        );
    };
    limit("1");
    for _ in 0..2 {
        fake.ask(&party.next_move(By::Tapping))
            .await
            .refuses("nothing was changed");
    }
    bot.logs("free some space").await;
    assert_eq!(
        bot.get("/healthz").await,
        (
            503,
            "gateway connected\ndatabase not writable\nREST API answering\n".into()
        )
    );
    party
        .ask(&fake, "/sccrew status")
        .await
        .says("### Ana, set the point");
    limit("unlimited");
    party.play_round(&fake, By::Tapping).await;
    let address = bot.logs("/metrics on http://").await;
    let home = home.set("SCCREW_HTTP_ADDR", &address);
    home.run("health").await.exits(0, "database writable");
    assert_eq!(
        (
            bot.get("/healthz").await.0,
            home.chips().await.iter().sum::<i64>()
        ),
        (200, 3000)
    );
}

#[tokio::test]
async fn signals_finish_the_work_in_hand_and_exit_cleanly() {
    for signal in ["TERM", "INT", "HUP"] {
        let fake = Fake::start().await;
        let home = Home::new(&fake);
        let mut bot = home.start().await;
        let mut party = Party::of_three(&fake, "").await;
        let lock = lock(&home).await;
        let mut deal = fake.send(&party.next_move(By::Tapping));
        assert!(deal.next().await.is_deferral());
        bot.signal(signal).await;
        bot.logs("stopping").await;
        party.ask(&fake, "/roll").await.refuses("restarting");
        drop(lock);
        assert_eq!(bot.exit_code().await, Some(0));
        deal.so_far()
            .expect("the deal was abandoned")
            .says("set the point");
        assert_eq!(home.chips().await, [990; 3]);

        fake.state().gateway = Gateway::Stalled;
        let mut bot = home.spawn();
        bot.logs("Invite the bot").await;
        assert_eq!(bot.stop(signal).await, Some(0));
    }
}

#[tokio::test]
async fn a_hangup_is_ignored_under_nohup() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let mut nohup = home.command("/usr/bin/nohup".as_ref());
    nohup.arg(&home.program);
    let bot = Bot::spawn(nohup);
    bot.logs("connected to Discord").await;
    bot.signal("HUP").await;
    let mut party = Party::of_three(&fake, "").await;
    party.play_round(&fake, By::Tapping).await;
    assert!(!bot.log().contains("stopping"));
}

#[tokio::test]
async fn the_metrics_count_what_was_played() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("SCCREW_HTTP_ADDR", "127.0.0.1:0");
    let bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    let moves = party.play_round(&fake, By::Typing).await.len() as u64;

    let interactions = party.users.len() as u64 + moves;
    assert_eq!(bot.metric("sccrew_interactions_total").await, interactions);
    assert_eq!(bot.metric("sccrew_open_tables").await, 1);
    assert_eq!(bot.metric("sccrew_turned_away_total").await, 0);
    // The bot may not yet have heard that its last answers landed.
    let timed = bot
        .metric("sccrew_answer_seconds_bucket{le=\"+Inf\"}")
        .await;
    assert!((1..=interactions).contains(&timed));
}

#[tokio::test]
async fn a_damaged_table_is_refunded_an_expired_server_purged_and_a_newer_database_refused() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let mut bot = home.start().await;
    let mut parties = Vec::new();
    for group in 0..2 {
        parties.push(Party::seat(&fake, Channel::new(group), Party::three(group), "").await);
        parties[group as usize].deal(&fake).await;
    }
    let elsewhere = Party::seat(
        &fake,
        Channel {
            server: Some(7),
            ..Channel::new(7)
        },
        Party::three(0),
        "",
    )
    .await;
    elsewhere.ask(&fake, "/sccrew end").await;
    bot.stop("TERM").await;
    let tamper = async |sql: &'static str| {
        let mut database = connect(&home).await;
        sqlx::raw_sql(sql).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
    };

    tamper("UPDATE tables SET snapshot = '{' WHERE channel % 2 = 0; UPDATE servers SET member = 0, removed_at = unixepoch() - 31 * 86400 WHERE id = 7;
        UPDATE bot SET clock = json_object('settled', (unixepoch() - 86400) * 1000)").await;
    let mut bot = home.start().await;
    bot.logs("purged server 7").await;
    home.run("export --guild 7")
        .await
        .exits(0, "nothing is stored");
    assert_eq!(home.chips().await, [1000, 1000, 1000, 990, 990, 990]);
    parties[1].play_round(&fake, By::Tapping).await;
    bot.stop("TERM").await;

    tamper("UPDATE players SET chips = chips + 1").await;
    home.run("audit").await.exits(1, "FAILED");
    tamper("UPDATE _sqlx_migrations SET version = version + 1000").await;
    let before = std::fs::read(home.path("sccrew.db")).unwrap();
    home.run("").await.exits(1, "newer release");
    assert!(std::fs::read(home.path("sccrew.db")).unwrap() == before);
}

#[tokio::test]
async fn a_backup_taken_mid_round_restores_and_plays_on() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let mut bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    party.play_round(&fake, By::Typing).await;
    party.deal(&fake).await;
    let books = home.books().await;
    home.run("backup copy.db").await.exits(0, "Backed up");
    home.run("backup copy.db").await.exits(1, "already exists");
    home.run("backup nowhere/copy.db")
        .await
        .exits(1, "folder exists");
    party.play_round(&fake, By::Typing).await;
    bot.stop("KILL").await;

    // A host who restores by copying files, rather than with `sccrew restore`.
    for name in ["sccrew.db", "sccrew.db-wal", "sccrew.db-shm"] {
        std::fs::remove_file(home.path(name)).unwrap();
    }
    std::fs::copy(home.path("copy.db"), home.path("sccrew.db")).unwrap();
    assert_eq!(home.books().await, books);
    let _bot = home.start().await;
    party.catch_up(&fake).await;
    party.play_round(&fake, By::Tapping).await;
    party.last.says("Round 2");
}
