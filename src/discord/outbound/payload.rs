//! A [`Message`] as Discord's JSON. Every body is built here, so none can lack `allowed_mentions`.

use serde::Serialize;

use crate::discord::custom_id;
use crate::view::{Button, Card, Message, Tone, Weight};

const EPHEMERAL: u8 = 64;

/// An interaction callback's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    NewMessage = 4,
    Thinking = 5,
    Acknowledge = 6,
    Edit = 7,
}

#[derive(Serialize)]
pub struct Body<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<&'a str>,
    embeds: Vec<Embed<'a>>,
    components: Vec<Row<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Upload<'a>>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Serialize)]
struct Embed<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    description: &'a str,
    color: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    footer: Option<Footer<'a>>,
}

#[derive(Serialize)]
struct Footer<'a> {
    text: &'a str,
}

#[derive(Serialize)]
struct Row<'a> {
    r#type: u8,
    components: Vec<ButtonJson<'a>>,
}

#[derive(Serialize)]
struct ButtonJson<'a> {
    r#type: u8,
    style: u8,
    label: &'a str,
    custom_id: String,
}

#[derive(Serialize)]
struct Upload<'a> {
    id: &'static str,
    filename: &'a str,
    description: &'a str,
}

fn embed(card: &Card) -> Embed<'_> {
    let color = match card.tone {
        Tone::Calm => 0x3B6EA5,
        Tone::Rolling => 0x2E9E8F,
        Tone::Won => 0xFFC940,
    };
    Embed {
        title: &card.title,
        description: &card.body,
        color,
        footer: (!card.footer.is_empty()).then_some(Footer { text: &card.footer }),
    }
}

fn button(button: &Button) -> ButtonJson<'_> {
    let style = match button.weight {
        Weight::Primary => 1,
        Weight::Quiet => 2,
        Weight::Good => 3,
        Weight::Danger => 4,
    };
    ButtonJson {
        r#type: 2,
        style,
        label: &button.label,
        custom_id: custom_id::encode(button.press),
    }
}

impl<'a> Body<'a> {
    pub fn new(message: &'a Message) -> Self {
        Self {
            content: Some(&message.text),
            embeds: message.card.iter().map(embed).collect(),
            components: message
                .buttons
                .iter()
                .map(|row| Row {
                    r#type: 1,
                    components: row.iter().map(button).collect(),
                })
                .collect(),
            allowed_mentions: Mentions {
                parse: [],
                users: message.ping.iter().map(ToString::to_string).collect(),
            },
            flags: message.private.then_some(EPHEMERAL),
            attachments: message
                .attachment
                .iter()
                .map(|file| Upload {
                    id: "0",
                    filename: &file.file_name,
                    description: &file.alt,
                })
                .collect(),
            nonce: None,
        }
    }

    /// Who can see a message is fixed when it is created, and an edit keeps whatever it leaves out.
    pub fn edit(message: &'a Message) -> Self {
        let body = Self::new(message);
        Self {
            flags: None,
            content: body.content.filter(|_| !message.keeps_text),
            ..body
        }
    }

    /// Discord answers a repeat of a channel post with the first message instead of posting again.
    pub fn once_only(self, nonce: u64) -> Self {
        Self {
            nonce: Some(Nonce {
                nonce: nonce.to_string(),
                enforce_nonce: true,
            }),
            ..self
        }
    }

    pub fn json(&self) -> Option<Vec<u8>> {
        serde_json::to_vec(self).ok()
    }

    pub fn callback(&self, kind: Callback) -> Option<Vec<u8>> {
        #[derive(Serialize)]
        struct Response<'a> {
            r#type: u8,
            data: &'a Body<'a>,
        }
        // Room for a typical turn, which saves growing the buffer five times on every move.
        let mut json = Vec::with_capacity(2048);
        serde_json::to_writer(
            &mut json,
            &Response {
                r#type: kind as u8,
                data: self,
            },
        )
        .ok()?;
        Some(json)
    }
}

/// An acknowledgement with no message yet. A placeholder is private, since its answer may be.
pub fn deferral(kind: Callback) -> Option<Vec<u8>> {
    let mut body = serde_json::json!({ "type": kind as u8 });
    if kind == Callback::Thinking {
        body["data"] =
            serde_json::json!({ "flags": EPHEMERAL, "allowed_mentions": { "parse": [] } });
    }
    serde_json::to_vec(&body).ok()
}
