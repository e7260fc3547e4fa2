//! The dice pictures, kept as the application's own emojis.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde::Deserialize;
use serenity::all::{ApplicationId, EmojiId, Route};

use crate::art;
use crate::discord::outbound::{Failure, Markdown, Rest};
use crate::game::Face;

/// Each face, loose and banked.
pub const DICE: usize = 2 * Face::ALL.len();

/// Start-up waits no longer than this for the pictures. Any that are missing are uploaded at the next
/// start.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: Option<String>,
}

#[derive(Deserialize)]
struct Emojis {
    items: Vec<Emoji>,
}

impl Emojis {
    fn find(&self, name: &str) -> Option<&Emoji> {
        self.items
            .iter()
            .find(|emoji| emoji.name.as_deref() == Some(name))
    }
}

/// All twelve pictures, or else numerals throughout.
pub async fn dice(rest: &Rest, application: ApplicationId) -> Markdown {
    let found = tokio::time::timeout(PATIENCE, find_or_upload(rest, application)).await;
    Markdown::new(found.unwrap_or_else(|_| Err("it took too long".into())).unwrap_or_else(|why| {
        tracing::warn!("could not upload the dice pictures ({why}); using numerals until the next start");
        Vec::new()
    }))
}

pub async fn count_missing(rest: &Rest, application: ApplicationId) -> Result<usize, Failure> {
    let existing = list(rest, application).await?;
    Ok(wanted()
        .filter(|(name, ..)| existing.find(name).is_none())
        .count())
}

/// Each picture's name, its face and whether it is banked.
fn wanted() -> impl Iterator<Item = (String, Face, bool)> {
    // Screen readers say the name. A new design needs new names, or the old one stays.
    let kinds = [("die", false), ("banked", true)].into_iter();
    kinds.flat_map(|(kind, banked)| {
        Face::ALL.map(|face| (format!("{kind}_{}", face.pips()), face, banked))
    })
}

async fn list(rest: &Rest, application_id: ApplicationId) -> Result<Emojis, Failure> {
    rest.ask(Method::GET, Route::Emojis { application_id }, None)
        .await
}

async fn find_or_upload(rest: &Rest, application_id: ApplicationId) -> Result<Vec<String>, String> {
    let route = Route::Emojis { application_id };
    let existing = list(rest, application_id)
        .await
        .map_err(|why| why.to_string())?;
    let mut mentions = Vec::new();
    for (name, face, banked) in wanted() {
        let id = match existing.find(&name) {
            Some(emoji) => emoji.id,
            None => {
                let png = art::die(face, banked).ok_or("a die could not be drawn")?;
                let body = serde_json::json!({ "name": name, "image": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)) });
                rest.ask::<Emoji>(Method::POST, route, Some(body.to_string().into()))
                    .await
                    .map_err(|why| why.to_string())?
                    .id
            }
        };
        mentions.push(format!("<:{name}:{id}>"));
    }
    Ok(mentions)
}
