//! Plays out a server's history and saves it as fixtures for the releases that follow.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};

use crate::bot::Home;
use crate::fake::cups::{self, Cup};
use crate::fake::{Channel, Fake, User, permission};
use crate::party::{By, Party, without_suspense};

const HOUSE_RULES: [&str; 9] = [
    "amount:25",
    "stakes:points amount:3 cargo:either",
    "stakes:drinks one_shake:true",
    "stakes:none cargo:none names:mate",
    "stakes:points amount:1 rounds:3 starter:winner",
    "mode:race",
    "mode:race stakes:drinks",
    "ties:carry amount:5",
    "bots:2",
];

/// A table's newest message, and a button on it that `party.up()` may press.
fn posted(party: &Party, number: u64, label: &str) -> Value {
    json!({
        "channel": number,
        "group": number % 2,
        "up": party.up().id,
        "button": party.last.button(label).unwrap(),
        "message": party.last.body,
    })
}

async fn seat(fake: &Fake, number: u64, options: &str) -> Party {
    let options = format!("{options} timer:600");
    Party::seat(
        fake,
        Channel::new(number),
        Party::three(number % 2),
        &options,
    )
    .await
}

/// A finished season, with a void round, practice and a player who is then forgotten.
async fn play_a_past_season(fake: &Fake, boss: &User) {
    let moderator = User {
        permissions: permission::INVITED | permission::MANAGE_MESSAGES,
        ..User::new(98, "Mod")
    };
    for (options, number) in HOUSE_RULES.into_iter().zip(100..) {
        let mut users = Party::three(number % 2);
        users.push(User::new(50, "Gone"));
        let mut party = Party::seat(fake, Channel::new(number), users, options).await;
        party.play_round(fake, By::Typing).await;
        party.play_round(fake, By::Typing).await;
        if number % 4 == 0 {
            party.deal(fake).await;
        }
        fake.ask(&moderator.types(party.channel, "/sccrew end"))
            .await
            .says("closes");
    }
    let mut alone = Party::seat(fake, Channel::new(99), vec![User::new(1, "Ana")], "").await;
    alone.play_round(fake, By::Typing).await;
    alone.ask(fake, "/sccrew end").await.says("closes");

    let channel = alone.channel;
    fake.ask(&User::new(50, "Gone").presses(channel, "forget", &alone.last))
        .await
        .says("forgotten");
    fake.ask(&boss.presses(channel, "season:1", &alone.last))
        .await
        .says("Season 1");
}

/// Leaves a round in progress under each set of rules, one table between rounds and one lobby.
async fn leave_tables_open(fake: &Fake) -> Vec<Value> {
    let mut messages = Vec::new();
    for (options, number) in HOUSE_RULES.into_iter().zip(1..) {
        let mut party = seat(fake, number, options).await;
        party.play_round(fake, By::Tapping).await;
        while options.contains("carry") && !party.last.text().contains("puts in again") {
            party.play_round(fake, By::Tapping).await;
        }
        // Far enough in for there to be a point, and for a match to be past its first leg.
        let mut turns_to_go = if options.contains("rounds") { 5 } else { 2 };
        while turns_to_go > 0 || !party.in_round() {
            turns_to_go -= party.step(fake, By::Tapping).await.pings().len() as i32;
        }
        messages.push(posted(&party, number, "Roll"));
    }
    let mut resting = seat(fake, 20, "").await;
    resting.play_round(fake, By::Tapping).await;
    messages.push(posted(&resting, 20, "Deal"));
    messages.push(posted(&seat(fake, 21, "").await, 21, "Deal"));
    messages
}

/// Adds the number that the table's round will have in the records.
async fn with_round(fake: &Fake, party: &Party, mut posted: Value) -> Value {
    let more = fake
        .ask(&party.up().presses(party.channel, "more", &party.last))
        .await
        .text();
    let number = more
        .split("**Round ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next());
    posted["round"] = number.unwrap().parse::<u64>().unwrap().into();
    posted
}

async fn play_to_an_offer(fake: &Fake, party: &mut Party) {
    while party.last.button("Buy").is_none() {
        party.step(fake, By::Tapping).await;
    }
}

/// After a round of each betting game, leaves one table at an offer, one shaking and one facing a raise.
async fn leave_bets_open(fake: &Fake) -> Vec<Value> {
    let mut buying = seat(fake, 30, "mode:buy amount:5").await;
    play_to_an_offer(fake, &mut buying).await;
    let buy = buying.up().taps(buying.channel, &buying.last, "Buy");
    buying.see(fake.send(&buy).card().await);
    buying.play_round(fake, By::Tapping).await;
    play_to_an_offer(fake, &mut buying).await;
    let mut messages = vec![with_round(fake, &buying, posted(&buying, 30, "Buy")).await];
    for (number, raisers, label) in [(31, 1, "Shake"), (32, 2, "Call")] {
        let mut party = seat(fake, number, "mode:cups").await;
        party.deal(fake).await;
        cups::play_round(fake, &mut party, Duration::ZERO, |seat, _| {
            (seat == 0, seat == 1)
        })
        .await;
        party.deal(fake).await;
        // Whoever is up has yet to shake at the first table, and has stood at the second.
        let others = party.users.iter().filter(|user| user.id != party.up().id);
        let bets = others.take(raisers).map(|user| (user, "raise:"));
        for (user, bet) in bets.chain((label == "Call").then(|| (party.up(), "stand:"))) {
            let mut cup = Cup::open(fake, user, party.channel, &party.last, "roll:").await;
            while let Some(throw) = cup.next_throw() {
                cup.tap(fake, throw).await;
            }
            cup.tap(fake, bet).await;
        }
        if label == "Call" {
            party.last = cups::card_with(fake, party.channel, &["call:"]).await;
        }
        messages.push(with_round(fake, &party, posted(&party, number, label)).await);
    }
    messages
}

/// Writes into the folder that `SCCREW_FIXTURES` names, if it is set.
#[tokio::test]
#[ignore = "run when a release changes a stored format"]
async fn write_fixtures() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..User::new(99, "Boss")
    };
    without_suspense(&fake).await;
    play_a_past_season(&fake, &boss).await;
    let grant = format!("/sccrew-admin chips player:@{} amount:250", boss.id);
    for line in ["/sccrew-admin settings max_stake:500 timer:90", &grant] {
        fake.ask(&boss.types(Channel::new(1), line)).await;
    }
    let messages = leave_tables_open(&fake).await;
    let bets = leave_bets_open(&fake).await;

    let folder = std::env::var_os("SCCREW_FIXTURES").map_or(home.path(""), PathBuf::from);
    fs::create_dir_all(&folder).unwrap();
    home.run("backup copy.db").await.exits(0, "Backed up");
    fs::copy(home.path("copy.db"), folder.join("database.sqlite")).unwrap();
    let export = home
        .run(&format!("export --guild {}", Channel::SERVER))
        .await;
    fs::write(folder.join("export.json"), export.stdout).unwrap();
    fs::write(folder.join("bets.json"), format!("{:#}\n", json!(bets))).unwrap();
    fs::write(
        folder.join("messages.json"),
        format!("{:#}\n", json!(messages)),
    )
    .unwrap();
}
