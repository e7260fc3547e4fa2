//! The binary runs on the real clock. No test's result may depend on what that clock reads.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::bot::Home;
use crate::fake::{Channel, Fake, User, permission};

const HOUR: u64 = 60 * 60;

fn seconds_now() -> u64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    now.unwrap().as_secs()
}

/// Moves the test server to a time zone where no day or week will end for six hours.
/// A test of anything daily or weekly begins with this.
pub async fn far_from_midnight(fake: &Fake) {
    let is_daytime_in_utc = (6..18).contains(&(seconds_now() / HOUR % 24));
    let zone = if is_daytime_in_utc {
        "UTC"
    } else {
        "Pacific/Tarawa"
    };
    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..User::new(0, "Boss")
    };
    let settings = format!("/sccrew-admin settings timezone:{zone}");
    let answer = fake.ask(&boss.types(Channel::new(0), &settings)).await;
    answer.says("saved");
}

/// Without this, a run with the date moved on could pass while the bot still read today's.
#[tokio::test]
async fn the_bot_shares_the_tests_date_and_can_be_kept_far_from_midnight() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let began = seconds_now();
    far_from_midnight(&fake).await;
    let daily = User::new(1, "Ana").types(Channel::new(1), "/sccrew daily");
    let text = fake.ask(&daily).await.text();
    let timestamp = text.split_once("<t:").unwrap().1.split_once(':').unwrap().0;
    let day_ends: u64 = timestamp.parse().unwrap();
    assert!((began + 6 * HOUR..=seconds_now() + 48 * HOUR).contains(&day_ends));
}
