//! The fixture of everything that goes by the calendar, which only a controlled clock can write
//! and open again. `tests/it/upgrade.rs` opens those of tables.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::announcing::{CHAMPION, NEWS, add_roles, wednesday};
use super::fake::{Channel, Shown, User};
use super::fixtures::{json, keeps};
use super::harness::{Online, pass};
use super::night::{Night, boss};
use super::party::{By, Party};
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::{record, store};

const DUEL: Channel = Channel::new(1);
const STAGE: Channel = Channel::new(2);
const SIGN_UP: Channel = Channel::new(3);
const GROUP: Channel = Channel::group_dm(4);
const GERMAN: Channel = Channel::on_shard(0, 5);
const IN_PLAY: [Channel; 4] = [DUEL, STAGE, SIGN_UP, GROUP];

async fn admin(online: &Online, channel: Channel, line: &str) -> Shown {
    let line = format!("/sccrew-admin {line}");
    online.fake.ask(&boss().types(channel, &line)).await
}

async fn take_daily_turn(online: &Online, user: &User) -> Shown {
    let mut own = online.shake(user, DUEL, "").await;
    while let Some(label) = ["Keep", "Roll"]
        .into_iter()
        .find(|label| own.button(label).is_some())
    {
        online.fake.ask(&user.taps(DUEL, &own, label)).await;
        own = online.shake(user, DUEL, "").await;
    }
    own
}

async fn duel(online: &Online) -> Party {
    let users = Party::three(0);
    let line = format!("/sccrew duel player:@{}", users[1].id);
    let challenge = online.fake.ask(&users[0].types(DUEL, &line)).await;
    let dealt = online
        .fake
        .send(&users[1].taps(DUEL, &challenge, "Join"))
        .card()
        .await;
    Party::at(DUEL, users, dealt)
}

/// A daily shake, a duel and a tournament that are over, in a week that has been crowned.
async fn play_a_past_week(online: &Online) {
    admin(online, DUEL, "settings timezone:America/Chicago")
        .await
        .says("saved");
    admin(online, GERMAN, "settings language:de").await;
    let announcements = format!(
        "announcements channel:#{} champion_role:&{CHAMPION}",
        NEWS.id
    );
    admin(online, DUEL, &announcements).await;
    for user in Party::three(0) {
        take_daily_turn(online, &user).await;
    }
    duel(online)
        .await
        .play_round(&online.fake, By::Tapping)
        .await;
    online.fake.ask(&boss().types(DUEL, "/sccrew end")).await;
    let mut night = Night::sign_up(online, STAGE, 6, "").await;
    night.start(online).await;
    night.play(online).await;
    online.skip_to("2027-01-18T18:00Z").await;
}

/// It stops at half past midnight, with yesterday's shake closed and its post still to be sent.
async fn leave_things_open(online: &Online) {
    let [ana, bo, cy] = Party::three(0).try_into().unwrap();
    take_daily_turn(online, &bo).await;
    let own = take_daily_turn(online, &ana).await;
    assert!(!own.text().contains("scored 0"), "the post must name her");
    online.skip_to("2027-01-19T06:30Z").await;
    take_daily_turn(online, &bo).await;
    admin(online, DUEL, &format!("ban player:@{}", cy.id))
        .await
        .says("bans");

    duel(online).await;
    let mut friends = Party::seat(&online.fake, GROUP, Party::three(1), "").await;
    friends.play_round(&online.fake, By::Tapping).await;
    friends.deal(&online.fake).await;
    Night::sign_up(online, SIGN_UP, 3, "starts_in:60 weekly:true").await;
    let mut night = Night::sign_up(online, STAGE, 6, "").await;
    night.start(online).await;
    night.act(online);
    online.settle().await;
}

/// Writes into the folder that `SCCREW_FIXTURES` names, if it is set.
#[tokio::test(start_paused = true)]
#[ignore = "run when a release changes a stored format"]
async fn write_fixtures() {
    let mut online = wednesday().await;
    play_a_past_week(&online).await;
    leave_things_open(&online).await;
    online.stop().await;

    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("SCCREW_FIXTURES").map_or(scratch.path().into(), PathBuf::from);
    fs::create_dir_all(&folder).unwrap();
    let write =
        |name: &str, json: Value| fs::write(folder.join(name), format!("{json}\n")).unwrap();
    let cards = IN_PLAY.map(|channel| {
        let mut shown = online.fake.channel(channel).into_iter();
        shown
            .rfind(|message| !message.buttons().is_empty())
            .unwrap()
            .body
    });
    write(
        "messages.json",
        json!({ "at": online.now().0, "cards": cards }),
    );
    write("export.json", online.books().await);
    write("group-export.json", online.books_of(GROUP.id).await);
    let _copying = OffThread::begin();
    store::backup(&online.path(), &folder.join("database.sqlite"), |_, _| {})
        .await
        .unwrap();
}

/// A bot started on the fixture in `folder`, at the moment it was saved.
async fn reopened(folder: &str) -> Online {
    let saved = json(&format!("{folder}/messages.json"));
    let at = Moment(saved["at"].as_i64().unwrap());
    let mut online = Online::with_fixture(&format!("{folder}/database.sqlite"), at).await;
    add_roles(&online, Channel::SERVER);
    for (channel, card) in IN_PLAY.into_iter().zip(saved["cards"].as_array().unwrap()) {
        online.fake.plant(channel, card);
    }
    online.restart().await;
    online
}

#[tokio::test(start_paused = true)]
async fn a_version_7_game_night_opens_whole() {
    opens_whole("night-7", "2 days").await;
}

#[tokio::test(start_paused = true)]
async fn a_version_10_game_night_opens_whole() {
    // Version 10 knows that the bot was down on the days that were skipped, so they break no streak.
    opens_whole("night-10", "3 days").await;
}

#[tokio::test(start_paused = true)]
async fn a_version_13_game_night_opens_whole_and_plays_on() {
    opens_whole("night-13", "3 days").await;
    plays_on("night-13", json!(3)).await;
}

async fn opens_whole(folder: &str, streak: &str) {
    let online = reopened(folder).await;
    let exported = json(&format!("{folder}/export.json"));
    assert!(keeps(&online.books().await, &exported));
    assert!(keeps(
        &online.books_of(GROUP.id).await,
        &json(&format!("{folder}/group-export.json"))
    ));
    for kind in ["rounds", "open_rounds"] {
        let records = exported[kind].as_array().unwrap();
        assert!(records.len() >= 2);
        for record in records {
            assert_eq!(record::parse(&record.to_string()).unwrap().check(), Ok(()));
        }
    }

    let [ana, bo, cy] = Party::three(0).try_into().unwrap();
    take_daily_turn(&online, &ana).await.says(streak);
    assert!(online.shake(&bo, DUEL, "").await.button("Roll").is_none());
    online.shake(&cy, DUEL, "").await.refuses("banned");
    admin(&online, DUEL, "settings")
        .await
        .says("America/Chicago");
    online
        .fake
        .ask(&ana.types(GERMAN, "/sccrew start"))
        .await
        .says("Tisch");
}

#[tokio::test(start_paused = true)]
async fn all_that_was_in_play_on_a_version_7_game_night_plays_on_with_one_turn_each() {
    plays_on("night-7", Value::Null).await;
}

#[tokio::test(start_paused = true)]
async fn all_that_was_in_play_on_a_version_10_game_night_plays_on() {
    plays_on("night-10", json!(3)).await;
}

#[tokio::test(start_paused = true)]
async fn an_evening_saved_in_version_10_goes_on_adding_up() {
    let online = reopened("night-10").await;
    let card = online.fake.channel(GROUP).remove(0);
    let mut party = Party::at(GROUP, Party::three(1), card.clone());
    party.see(card);
    party.play_round(&online.fake, By::Tapping).await;
    // Ana won the round before the fixture was saved, and Cy wins this one.
    party.last.says("Cy wins 30 chips");
    party.last.says("Ana\u{a0}**+10**");
    party.last.says("Bo\u{a0}**−20**");
}

/// `legs` is what the records of the day and the stages that were under way should say.
async fn plays_on(folder: &str, legs: Value) {
    let online = reopened(folder).await;
    for (channel, group) in [(DUEL, 0), (GROUP, 1)] {
        let card = online.fake.channel(channel).remove(0);
        let mut party = Party::at(channel, Party::three(group), card.clone());
        party.see(card);
        party.play_round(&online.fake, By::Tapping).await;
        party.last.says(" wins");
    }
    Night::gather(STAGE, 6).play(&online).await;
    online.fake.shows(STAGE, "is the champion").await;

    pass(3600).await;
    Night::gather(SIGN_UP, 3).play(&online).await;
    online.fake.shows(SIGN_UP, "is the champion").await;
    online.skip_to("2027-01-19T14:01Z").await;
    online.fake.shows(NEWS, "Ana").await;
    online.skip_to("2027-01-26T07:00Z").await;
    let (books, saved) = (online.books().await, json(&format!("{folder}/export.json")));
    let finished =
        &books["open_rounds"].as_array().unwrap()[saved["open_rounds"].as_array().unwrap().len()..];
    for kind in ["daily", "stage"] {
        assert!(finished.iter().any(|record| record["kind"] == kind));
    }
    for record in finished {
        assert_eq!((&record["legs"], &record["void"]), (&legs, &json!(false)));
        assert_eq!(record::parse(&record.to_string()).unwrap().check(), Ok(()));
    }
    assert!(Night::gather(SIGN_UP, 0).tournament(&online).is_some());
    assert_eq!(
        online.books().await["tournaments"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
}
