//! Every channel as it stands after edits and deletions.

use std::collections::BTreeMap;
use tokio::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::Shown;
use super::shown::{COMPONENTS_V2, EPHEMERAL, has_flag, items, text_of};

struct Stored {
    channel: u64,
    /// Such as "Ana used /roll", on answers and follow-ups.
    via: Option<String>,
    shown: Shown,
}

/// By id, which is the order they were sent in.
#[derive(Default)]
pub struct Messages {
    stored: BTreeMap<u64, Stored>,
    /// Each follow-up, and its interaction's first answer, which clients draw it as a reply to.
    pub(super) replies: BTreeMap<u64, u64>,
    /// Each message as it was sent or edited, for a test that sets this and takes from it.
    pub landings: Option<Vec<Landing>>,
}

pub struct Landing {
    pub channel: u64,
    pub at: Instant,
    pub shown: Shown,
}

impl Messages {
    pub fn add(&mut self, channel: u64, via: Option<String>, shown: Shown) {
        self.note_landing(channel, &shown);
        self.stored.insert(
            shown.id,
            Stored {
                channel,
                via,
                shown,
            },
        );
    }

    pub fn get(&self, id: u64) -> Option<&Shown> {
        self.stored.get(&id).map(|stored| &stored.shown)
    }

    pub fn delete(&mut self, id: u64) -> bool {
        let deleted = self.stored.remove(&id);
        // A reply to a private message never showed that message, so deleting it changes nothing for anyone.
        if deleted
            .as_ref()
            .is_some_and(|stored| stored.shown.is_private())
        {
            self.replies.retain(|_, first| *first != id);
        }
        deleted.is_some()
    }

    /// Replaces the fields that `edit` gives. The error is the rule of Components V2 it breaks.
    pub fn edit(&mut self, edit: &Shown) -> Result<(), &'static str> {
        let Some(Stored { shown, channel, .. }) = self.stored.get_mut(&edit.id) else {
            return Ok(());
        };
        let mut body = shown.body.clone();
        for field in ["content", "embeds", "components"] {
            if let Some(value) = edit.body.get(field) {
                body[field] = value.clone();
            }
        }
        // New text has its mentions worked out afresh, from the edit's own list.
        if !text_of(&edit.body).is_empty() {
            body["allowed_mentions"]["users"] = edit.body["allowed_mentions"]["users"].clone();
        }
        // An edit can add the flag, but never take it away.
        if has_flag(&edit.body, COMPONENTS_V2) {
            body["flags"] = (body["flags"].as_u64().unwrap_or(0) | COMPONENTS_V2).into();
        }
        let has_content = body["content"]
            .as_str()
            .is_some_and(|text| !text.is_empty());
        if has_flag(&body, COMPONENTS_V2) && (has_content || items(&body["embeds"]).count() > 0) {
            return Err("an edit left content or embeds in a V2 message");
        }
        shown.body = body;
        shown.file = edit.file.clone().or(shown.file.take());
        let (channel, shown) = (*channel, shown.clone());
        self.note_landing(channel, &shown);
        Ok(())
    }

    fn note_landing(&mut self, channel: u64, shown: &Shown) {
        if let Some(landings) = &mut self.landings {
            landings.push(Landing {
                channel,
                at: Instant::now(),
                shown: shown.clone(),
            });
        }
    }

    /// The public follow-ups that sit under "Original message was deleted", each with whether that
    /// message really was deleted. Otherwise it is private.
    pub fn orphans(&self) -> Vec<(String, bool)> {
        let orphan = |(&reply, &first): (&u64, &u64)| {
            let (reply, first) = (self.get(reply)?, self.get(first));
            (!reply.is_private() && first.is_none_or(Shown::is_private))
                .then(|| (reply.text(), first.is_none()))
        };
        self.replies.iter().filter_map(orphan).collect()
    }

    /// What everyone in the channel sees, oldest first.
    pub fn public(&self, channel: u64) -> Vec<Shown> {
        let stored = self
            .stored
            .values()
            .filter(|stored| stored.channel == channel && !stored.shown.is_private());
        stored.map(|stored| stored.shown.clone()).collect()
    }

    /// The channel's messages from id `first` on, as JSON for drawing them.
    pub fn dump(&self, channel: u64, first: u64, with_private: bool) -> Vec<Value> {
        let mut messages = Vec::new();
        for Stored { via, shown, .. } in self
            .stored
            .range(first..)
            .map(|(_, stored)| stored)
            .filter(|stored| stored.channel == channel)
        {
            if has_flag(&shown.body, EPHEMERAL) && !with_private {
                continue;
            }
            let mut message = shown.body.clone();
            message["via"] = json!(via);
            if let (Some(file), Some(name)) = (
                &shown.file,
                shown.body["attachments"][0]["filename"].as_str(),
            ) {
                message["files"] = json!({ name: BASE64_STANDARD.encode(file) });
            }
            messages.push(message);
        }
        messages
    }
}
