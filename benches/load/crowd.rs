//! One process in a quarter of a million servers, with a Discord that is slow and has limits.
//! Suspense is on. Half of the tables type their moves, and half tap.
//!
//! The performance page scales this to a million servers with one in 20 playing. It assumes 2,500
//! servers a shard, 250 ms a call, ten moves a round and 1,370 bytes a round. The calls use
//! interaction tokens, which Discord's global limit of 50 a second does not bind.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::bot::Bot;
use crate::fake::{Channel, Distance, Fake, Interaction, Pending, Shown};
use crate::history::kept;
use crate::measure::{Waits, cpu, megabytes};
use crate::party::{By, Party};
use crate::scenes::stage;

const SERVERS: u64 = 250_000;
const SHARDS: u64 = 100;
/// `SCCREW_TABLES` sets another number, to find the load that a machine can bear.
static TABLES: LazyLock<u64> = LazyLock::new(|| {
    std::env::var("SCCREW_TABLES").map_or(12_500, |tables| tables.parse().unwrap())
});
/// Further tables, whose players walk off once they are dealt in. They show that timers do fire.
const DESERTED: u64 = 100;
/// Between one table's moves.
const PACE: Duration = Duration::from_secs(5);
const TIMER: Duration = Duration::from_secs(15);
/// Three players sit down and one deals, before anything is measured.
const OPENING_MOVES: u32 = 4;
const MOVES: u32 = 24;

fn server(number: u64) -> u64 {
    Channel::SERVER + (number << 22)
}

/// What Discord says of a small server as it arrives: 12 channels, 6 roles and the bot's membership.
fn details() -> String {
    let id = |number: u64| (Channel::SERVER + number).to_string();
    let channel = |number: u64| {
        json!({
            "id": id(number), "type": 0, "name": "general-chat", "position": number, "parent_id": id(99), "flags": 0,
            "topic": null, "nsfw": false, "rate_limit_per_user": 0, "last_message_id": id(98),
            "permission_overwrites": [{ "id": id(1), "type": 0, "allow": "1024", "deny": "2048" }],
        })
    };
    let role = |number: u64| {
        json!({
            "id": id(number), "name": "Regulars", "position": number, "permissions": "2248473465835073", "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
            "hoist": false, "managed": false, "mentionable": false, "flags": 0, "icon": null, "unicode_emoji": null,
        })
    };
    let joined = "2026-01-01T00:00:00Z";
    let member = json!({
        "user": { "id": "100", "username": "sccrew", "discriminator": "0", "bot": true },
        "roles": [id(1)], "joined_at": joined, "deaf": false, "mute": false, "flags": 0,
    });
    let details = json!({
        "name": "The Anchor", "owner_id": id(97), "joined_at": joined, "large": false, "member_count": 40,
        "verification_level": 1, "default_message_notifications": 1, "explicit_content_filter": 0, "mfa_level": 0,
        "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "preferred_locale": "en-US",
        "premium_progress_bar_enabled": false, "features": [], "emojis": [], "stickers": [], "threads": [],
        "presences": [], "voice_states": [], "stage_instances": [], "guild_scheduled_events": [], "members": [member],
        "channels": (1..=12).map(channel).collect::<Value>(), "roles": (1..=6).map(role).collect::<Value>(),
    })
    .to_string();
    let members = &details[1..details.len() - 1];
    serde_json::from_str::<serenity::all::Guild>(&format!(r#"{{"id":"1",{members}}}"#))
        .expect("serenity reads it as it would a real one");
    members.into()
}

/// How one table's evening went.
#[derive(Default)]
struct Evening {
    waits: Waits,
    refusals: u64,
    /// How long after its last card.
    timed_out: Option<Duration>,
    /// Freeing these while other tables play on would stall the fake.
    _leftovers: Option<(Party, Pending)>,
}

/// The bot tells of a timeout through the newest token, which is that of the last move.
fn timeout_after(card: &Shown, last_move: &mut Pending) -> Option<Duration> {
    let mut later = std::iter::from_fn(|| last_move.so_far());
    let told = later.find(|shown| shown.text().contains("ran out of time"))?;
    Some(told.after - card.after)
}

/// `None` if the bot was too late for Discord to take its answer.
async fn make_move(fake: &Fake, interaction: &Interaction) -> Option<(Shown, Pending)> {
    let mut pending = fake.send(interaction);
    // It holds a copy of the tapped message, and thousands of these are kept.
    pending.payload = Value::Null;
    let answer = timeout(TIMER, pending.card()).await.ok()?;
    Some((answer, pending))
}

/// Every other table types its moves, and the rest tap. `None` if a command went unanswered, or
/// the table could not be opened.
async fn play(fake: &Fake, table: u64, start: Instant) -> Option<Evening> {
    let channel = Channel {
        server: Some(server(table)),
        ..Channel::new(table)
    };
    let by = [By::Typing, By::Tapping][table as usize % 2];
    let first_move = start + PACE * (table % *TABLES) as u32 / *TABLES as u32;
    let due = |step: u32| sleep_until(first_move + PACE * step);
    let opening_move = async |step: u32, interaction: Interaction| {
        due(step).await;
        let answered = make_move(fake, &interaction).await;
        answered.filter(|(answer, _)| !answer.is_private())
    };

    let users = Party::three(table);
    let open = format!("/sccrew start amount:1 timer:{}", TIMER.as_secs());
    opening_move(0, users[0].types(channel, &open)).await?;
    opening_move(1, users[1].types(channel, "/sccrew join")).await?;
    let (lobby, _) = opening_move(2, users[2].types(channel, "/sccrew join")).await?;
    let mut party = Party::at(channel, users, lobby);
    let (card, mut last_move) = opening_move(3, party.next_move(By::Tapping)).await?;
    party.see(card);

    let mut evening = Evening::default();
    for step in OPENING_MOVES..OPENING_MOVES + MOVES {
        due(step).await;
        evening.timed_out = timeout_after(&party.last, &mut last_move);
        if evening.timed_out.is_some() {
            break;
        }
        if table >= *TABLES {
            continue;
        }
        let (answer, pending) = make_move(fake, &party.next_move(by)).await?;
        if answer.is_private() {
            evening.refusals += 1;
        } else {
            evening.waits.add(&answer);
            party.see(answer);
            last_move = pending;
        }
    }
    evening._leftovers = Some((party, last_move));
    Some(evening)
}

/// A shard counts as connected before its servers have all been read.
async fn until_idle(bot: &Bot) {
    let glance = Duration::from_millis(250);
    loop {
        let before = cpu(bot.pid());
        sleep(glance).await;
        if cpu(bot.pid()) - before < glance / 5 {
            return;
        }
    }
}

pub async fn crowd() {
    let servers: Vec<u64> = (0..SERVERS).map(server).collect();
    let fill = async |path: &_| sccrew::bench::fill_with_servers(path, &servers).await;
    let database = kept("crowd.db", fill).await;
    let (fake, home) = stage().await;
    fs::copy(database, home.path("sccrew.db")).unwrap();
    {
        let mut state = fake.state();
        (state.shards, state.max_concurrency) = (SHARDS, 16);
        state.servers = servers;
        state.server_details = Some(details());
        state.distance = Some(Distance::default());
    }

    let started = Instant::now();
    let bot = home.start().await;
    until_idle(&bot).await;
    println!(
        "{SERVERS} servers of {} bytes on {SHARDS} shards: all up in {:.1?}, with {:.1?} of CPU and {:.0} MB",
        details().len(),
        started.elapsed(),
        cpu(bot.pid()),
        megabytes(bot.pid(), "VmRSS").unwrap()
    );

    let start = Instant::now();
    let playing = join_all((0..*TABLES + DESERTED).map(|table| play(&fake, table, start)));
    let usage = || (Instant::now(), cpu(bot.pid()), cpu(std::process::id()));
    let once_dealt = async {
        sleep_until(start + PACE * OPENING_MOVES).await;
        usage()
    };
    let at_the_end = async {
        sleep_until(start + PACE * (OPENING_MOVES + MOVES)).await;
        usage()
    };
    let (mut evenings, before, after) = tokio::join!(playing, once_dealt, at_the_end);

    let deserted = evenings.split_off(*TABLES as usize);
    let fired = deserted.iter().flatten();
    let fired: Vec<Duration> = fired.filter_map(|evening| evening.timed_out).collect();
    let evenings: Vec<Evening> = evenings.into_iter().flatten().collect();
    let lost = *TABLES as usize - evenings.len();
    println!(
        "timed out: {} of the {} tables in play; {} of the {DESERTED} deserted, {:.1?} to {:.1?} after their cards",
        evenings
            .iter()
            .filter(|evening| evening.timed_out.is_some())
            .count(),
        evenings.len(),
        fired.len(),
        fired.iter().min().copied().unwrap_or_default(),
        fired.iter().max().copied().unwrap_or_default(),
    );
    let refusals: u64 = evenings.iter().map(|evening| evening.refusals).sum();
    let waits = Waits::merged(evenings.into_iter().map(|evening| evening.waits));
    let seconds = (after.0 - before.0).as_secs_f64();
    println!(
        "{:.0} moves a second for {seconds:.0} s, {refusals} refused, {lost} tables given up; the next card in p50 {:.0} ms, p99 {:.0} ms",
        waits.count() as f64 / seconds,
        waits.percentile(50),
        waits.percentile(99),
    );
    println!(
        "cores used: {:.2} by the bot and {:.2} by the fake; peak memory {:.0} MB",
        (after.1 - before.1).as_secs_f64() / seconds,
        (after.2 - before.2).as_secs_f64() / seconds,
        megabytes(bot.pid(), "VmHWM").unwrap(),
    );
    {
        let state = fake.state();
        println!(
            "acknowledgements: slowest {:.2?}, {} late, {} deferred; {} calls rate-limited",
            state.slowest_callback,
            state.late_callbacks,
            state.deferrals,
            state.distance.as_ref().unwrap().limited,
        );
    }
    println!("warnings logged: {}", bot.log().matches(" WARN ").count());
    home.run("audit").await.exits(0, "The books balance");
}
