//! What the bot posts and hands out by itself.

mod champion_role;
mod ping_role;
mod posts;

use super::fake::{Channel, Role, Shown, User, permission};
use super::harness::Online;
use super::night::boss;
use super::party::{By, Party};

const BAR: Channel = Channel::new(1);
pub const NEWS: Channel = Channel::new(900);
pub const CHAMPION: u64 = 501;
const STAFF: u64 = 502;

/// Noon on a Wednesday, in a server where the boss may hand out the champion's role.
pub async fn wednesday() -> Online {
    let online = Online::start().await;
    online.skip_to("2027-01-13T12:00Z").await;
    add_roles(&online, Channel::SERVER);
    online
}

pub fn add_roles(online: &Online, server: u64) {
    let roles = &mut online.fake.state().roles;
    let role = |position: u64, permissions: u64| Role {
        position,
        permissions,
        ..Role::default()
    };
    roles.all = [
        (server, role(0, permission::VIEW)),
        (CHAMPION, role(1, permission::VIEW)),
        (STAFF, role(5, permission::MANAGE_ROLES)),
    ]
    .into();
    roles.held.insert((boss().id, STAFF));
    roles.bot_position = Some(3);
}

async fn set(online: &Online, options: &str) -> Shown {
    online
        .fake
        .ask(&boss().types(BAR, &format!("/sccrew-admin announcements {options}")))
        .await
}

async fn set_up(online: &Online) -> Shown {
    set(
        online,
        &format!("channel:#{} champion_role:&{CHAMPION}", NEWS.id),
    )
    .await
}

/// A round that the first of `users` wins.
async fn win(online: &Online, users: [&User; 2]) {
    win_in(online, BAR, users).await;
}

async fn win_in(online: &Online, channel: Channel, users: [&User; 2]) {
    let mut party = Party::seat(&online.fake, channel, users.map(User::clone).into(), "").await;
    party.deal(&online.fake).await;
    online.play(&mut party, By::Typing, "65466 65411 k").await;
    online.fake.ask(&boss().types(channel, "/sccrew end")).await;
}

fn people() -> [User; 2] {
    [User::new(1, "Ana"), User::new(2, "Bo")]
}
