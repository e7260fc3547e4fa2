//! The dice pictures, kept as the application's own emojis.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde::Deserialize;
use serenity::all::{ApplicationId, EmojiId, Route};

use crate::art;
use crate::discord::outbound::{Markdown, Rest};
use crate::game::Face;

/// Tables are waiting, and whatever is still missing is uploaded at the next start.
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

/// All twelve pictures, or else numerals throughout.
pub async fn dice(rest: &Rest, application: ApplicationId) -> Markdown {
    let found = tokio::time::timeout(PATIENCE, find_or_upload(rest, application)).await;
    Markdown::new(found.unwrap_or_else(|_| Err("it took too long".into())).unwrap_or_else(|why| {
        tracing::warn!("could not upload the dice pictures ({why}); using numerals until the next start");
        Vec::new()
    }))
}

async fn find_or_upload(rest: &Rest, application_id: ApplicationId) -> Result<Vec<String>, String> {
    let route = Route::Emojis { application_id };
    let existing: Emojis = rest
        .ask(Method::GET, route, None)
        .await
        .map_err(|why| why.to_string())?;
    let mut mentions = Vec::new();
    for (banked, face) in [false, true]
        .into_iter()
        .flat_map(|banked| Face::ALL.map(|face| (banked, face)))
    {
        // Screen readers say the name. A new design needs new names, or the old one stays.
        let name = format!("{}_{}", if banked { "banked" } else { "die" }, face.pips());
        let id = match existing
            .items
            .iter()
            .find(|emoji| emoji.name.as_ref() == Some(&name))
        {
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
