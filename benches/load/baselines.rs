//! Bots that do no work: each answers every command with one embed and two buttons.

use std::path::{Path, PathBuf};
use std::process::Command;

use serenity::all::*;

use crate::bot::{Bot, Home};

struct Floor;

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, _: Context, _: Ready) {
        println!("connected to Discord");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let Interaction::Command(command) = interaction else {
            return;
        };
        let buttons = vec![
            CreateButton::new("roll").label("Roll"),
            CreateButton::new("keep").label("Keep"),
        ];
        let message = CreateInteractionResponseMessage::new()
            .embed(
                CreateEmbed::new()
                    .title("Ship, Captain and Crew")
                    .description("What's the point and who's the hammer?"),
            )
            .components(vec![CreateActionRow::Buttons(buttons)])
            .allowed_mentions(CreateAllowedMentions::new());
        command
            .create_response(context, CreateInteractionResponse::Message(message))
            .await
            .unwrap();
    }
}

/// The serenity floor, which is this executable run again.
#[tokio::main]
pub async fn run_floor() {
    let [token, url] =
        ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    // serenity ignores the proxy unless its limiter is off.
    let http = HttpBuilder::new(token)
        .proxy(url)
        .ratelimiter_disabled(true)
        .build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Floor)
        .await
        .unwrap();
    assert!(
        client.ws_url.lock().await.starts_with("ws://127.0.0.1:"),
        "serenity fell back to Discord's own gateway"
    );
    client.start().await.unwrap();
}

pub fn floor(home: &Home) -> Bot {
    let mut command = home.command(&std::env::current_exe().unwrap());
    command.arg("floor");
    Bot::spawn(command)
}

/// Installs discord.js under `target` and returns the bot's script, if Node and npm are there.
pub fn install_discord_js() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("discord-js");
    std::fs::create_dir_all(&folder).ok()?;
    std::fs::write(
        folder.join("package.json"),
        r#"{ "private": true, "dependencies": { "discord.js": "~14.28" } }"#,
    )
    .ok()?;
    std::fs::write(folder.join("bot.js"), include_str!("no_work.js")).ok()?;
    let installed = Command::new("npm")
        .args(["install", "--silent", "--no-audit", "--ignore-scripts"])
        .current_dir(&folder)
        .status();
    installed.ok()?.success().then(|| folder.join("bot.js"))
}

pub fn discord_js(home: &Home, script: &Path) -> Bot {
    let mut command = home.command(Path::new("node"));
    command
        .arg(script)
        .env("PATH", std::env::var_os("PATH").unwrap_or_default());
    Bot::spawn(command)
}
