//! Data written by earlier releases. A fixture is never changed once released; add another.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::bot::Home;
use crate::fake::{Channel, Fake, User, permission};
use crate::party::{By, Party};

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap()
}

/// Whether `new` has everything `old` had. Later releases may add keys.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[tokio::test]
async fn a_version_1_database_opens_whole_and_its_round_plays_on() {
    let fake = Fake::start().await;
    fake.state().last_id += 1 << 40;
    let home = Home::new(&fake);
    fs::copy(fixture("database-1.sqlite"), home.path("sccrew.db")).unwrap();
    let _bot = home.start().await;
    assert!(keeps(&home.books().await, &json("export-1.json")));

    let (channel, users, posted) = (Channel::new(1), Party::three(0), json("message-1.json"));
    let status = fake.ask(&users[0].types(channel, "/sccrew status")).await;
    let mut party = Party::at(channel, users, status.says("Pot 75").clone());
    party.catch_up(&fake).await;
    let old_button =
        party.up().presses(channel, posted["components"][0]["components"][0]["custom_id"].as_str().unwrap(), &posted);
    party.see(fake.ask(&old_button).await);
    party.play_round(&fake, By::Tapping).await;
    party.last.says("wins the pot of 75");
    fs::write(home.path("round.json"), party.ask(&fake, "/sccrew verify").await.file.unwrap()).unwrap();
    home.run("verify round.json").await.exits(0, "verified");
    party.ask(&fake, "/leaderboard period:season").await.says("season 2");
    fake.ask(&party.users[0].types(Channel::new(5), "/sccrew start amount:501")).await.refuses("maximum stake is 500");
}

/// Writes this release's fixtures into the folder that `SCCREW_FIXTURES` names, if it is set.
#[tokio::test]
#[ignore = "run when a release changes a stored format"]
async fn write_fixtures() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let boss = User { permissions: permission::MANAGE_SERVER, ..User::new(9, "Boss") };
    let variants =
        ["stakes:points cargo:either rounds:2", "stakes:drinks mode:race", "ties:carry one_shake:true", "bots:1"];
    for (options, number) in variants.into_iter().zip(2..) {
        let mut party = Party::seat(&fake, Channel::new(number), Party::three(number % 2), options).await;
        party.play_round(&fake, By::Tapping).await;
        party.ask(&fake, "/sccrew end").await;
    }
    let channel = Channel::new(1);
    fake.ask(&Party::three(1)[2].presses(channel, "forget", &Value::Null)).await.says("forgotten");
    fake.ask(&boss.presses(channel, "season:1", &Value::Null)).await.says("Season 1 is over");
    fake.ask(&boss.types(channel, "/sccrew-admin settings max_stake:500")).await.says("saved");
    let mut party = Party::of_three(&fake, "amount:25 timer:600").await;
    party.play_round(&fake, By::Typing).await;
    let record = party.ask(&fake, "/sccrew verify").await.file.unwrap();
    party.deal(&fake).await;
    party.step(&fake, By::Tapping).await.says("Pot 75");

    let folder = std::env::var_os("SCCREW_FIXTURES").map_or(home.path(""), PathBuf::from);
    home.run("backup copy.db").await.exits(0, "Backed up");
    fs::copy(home.path("copy.db"), folder.join("database.sqlite")).unwrap();
    fs::write(folder.join("export.json"), home.run(&format!("export --guild {}", Channel::SERVER)).await.stdout)
        .unwrap();
    fs::write(folder.join("message.json"), party.last.body.to_string()).unwrap();
    fs::write(folder.join("record.json"), record).unwrap();
}
