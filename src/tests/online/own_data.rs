//! A player can get what is stored about them, and find the host's privacy policy.

use serde_json::{Value, json};

use super::fake::{Shown, User};
use super::harness::Online;
use super::party::{By, Party};

async fn own_stats(online: &Online, party: &Party, user: &User) -> Shown {
    let home = online
        .fake
        .ask(&user.types(party.channel, "/sccrew help"))
        .await;
    online
        .fake
        .ask(&user.taps(party.channel, &home, "My stats"))
        .await
}

#[tokio::test(start_paused = true)]
async fn my_data_holds_the_callers_own_rows_and_no_secret_or_other_name() {
    let online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online
        .play(&mut party, By::Tapping, "65466 65411 k 65411 k")
        .await;
    party.deal(&online.fake).await;
    online.shake(&party.users[0], party.channel, "65466").await;
    let data_of = async |user: &User| {
        let stats = own_stats(&online, &party, user).await;
        let shown = online
            .fake
            .ask(&user.taps(party.channel, &stats, "My data"))
            .await;
        assert!(shown.is_private() && !stats.text().contains("Privacy policy"));
        serde_json::from_slice::<Value>(&shown.file.unwrap()).unwrap()
    };

    let data = data_of(&party.users[0]).await;
    let account = &data["account"];
    assert_eq!(
        [&account["name"], &account["chips"], &account["staked"]],
        [&json!("Ana"), &json!(1010), &json!(10)]
    );
    let column = |list: &str, key: &str| {
        Value::from_iter(
            data[list]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row[key].clone()),
        )
    };
    assert_eq!(column("transfers", "chips"), json!([-10, 30, -10, 1000]));
    assert_eq!(column("rounds", "round"), json!([1]));
    assert_eq!(column("open_rounds", "round"), json!([3]));
    assert_eq!(column("evenings", "net"), json!([20]));
    assert_eq!(
        column("boards", "period"),
        json!(["all time", "2027-01", "week of 2027-01-04", "season 1"])
    );
    assert_eq!(data["tables"], json!([party.channel.id.to_string()]));
    let text = data.to_string();
    assert!(!text.contains("seed") && !text.contains("Bo"), "{text}");

    assert_eq!(data_of(&User::new(50, "Zed")).await["account"], Value::Null);
}

#[tokio::test(start_paused = true)]
async fn the_applications_privacy_policy_is_linked_under_my_stats() {
    let mut online = Online::new().await;
    online.fake.state().portal["privacy_policy_url"] = "https://example.com/our policy".into();
    online.restart().await;
    let party = Party::of_three(&online.fake, "").await;
    let stats = own_stats(&online, &party, &party.users[0]).await;
    stats.says("[Privacy policy](<https://example.com/our%20policy>)");
}
