//! A [`Message`] as Discord's JSON. Every body is built here, so none can lack `allowed_mentions`.
//!
//! There are no embeds, because people who turn off link previews cannot see them.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::ChannelType;

use super::layout::{Form, Layout, Row, Section};
use super::{Markdown, limits};
use crate::base::choice::Choice;
use crate::discord::custom_id;
use crate::view::{Block, Button, Menu, Message, Picker, Press, Suggestion, Tone, Weight};

const EPHEMERAL: u32 = 1 << 6;
const COMPONENTS_V2: u32 = 1 << 15;

const ACTION_ROW: u8 = 1;
const BUTTON: u8 = 2;
const STRING_SELECT: u8 = 3;
const USER_SELECT: u8 = 5;
const ROLE_SELECT: u8 = 6;
const CHANNEL_SELECT: u8 = 8;
const TEXT_DISPLAY: u8 = 10;
const CONTAINER: u8 = 17;

/// An interaction callback's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    NewMessage = 4,
    Thinking = 5,
    Acknowledge = 6,
    Edit = 7,
    Suggest = 8,
}

#[derive(Serialize)]
pub struct Body<'a> {
    /// `Some(None)` empties the content of the message being edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<String>>,
    components: Vec<Component<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    /// An empty list removes the files of the message being edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Upload<'a>>>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<String>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Text {
        r#type: u8,
        content: String,
    },
    Container {
        r#type: u8,
        accent_color: u32,
        components: Vec<Component<'a>>,
    },
    Row {
        r#type: u8,
        components: Vec<Component<'a>>,
    },
    Button {
        r#type: u8,
        style: u8,
        label: &'a str,
        custom_id: String,
    },
    Select {
        r#type: u8,
        custom_id: String,
        placeholder: &'a str,
        options: Vec<SelectOption<'a>>,
    },
    Picker {
        r#type: u8,
        custom_id: &'static str,
        placeholder: &'a str,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        channel_types: &'static [ChannelType],
    },
}

#[derive(Serialize)]
struct SelectOption<'a> {
    label: &'a str,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    default: bool,
}

#[derive(Serialize)]
struct Upload<'a> {
    id: &'static str,
    filename: &'a str,
    description: &'a str,
}

impl Form {
    /// A summons is created plain, because the push notification of a V2 message is blank.
    pub fn for_new(message: &Message) -> Self {
        let pings = !message.pings.is_empty() || message.pings_role.is_some();
        if message.is_summons && pings {
            Self::Plain
        } else {
            Self::Plain.edited_into(message)
        }
    }

    /// The form of a message that had this one, once edited into `message`. Cards go as V2, except
    /// with an upload, which V2 does not reliably take. A V2 message can never be plain again.
    pub fn edited_into(self, message: &Message) -> Self {
        let has_card = message
            .blocks
            .iter()
            .any(|block| matches!(block, Block::Card(..)));
        if has_card && message.attachment.is_none() {
            Self::V2
        } else {
            self
        }
    }
}

fn accent(tone: Tone) -> u32 {
    match tone {
        Tone::Calm => 0x3B6EA5,
        Tone::Rolling => 0x2E9E8F,
        Tone::Won => 0xFFC940,
    }
}

fn section(section: &Section) -> Vec<Component<'static>> {
    let text = |lines: &[String]| Component::Text {
        r#type: TEXT_DISPLAY,
        content: lines.join("\n"),
    };
    let components = section.paragraphs().map(text).collect();
    match section.tone {
        Some(tone) => vec![Component::Container {
            r#type: CONTAINER,
            accent_color: accent(tone),
            components,
        }],
        None => components,
    }
}

fn row<'a>(row: &Row<'a>, has_story: bool) -> Component<'a> {
    let components = match *row {
        Row::Buttons(buttons) => buttons.iter().map(|each| button(each, has_story)).collect(),
        Row::Menu(menu) => vec![select(menu)],
        Row::Picker(kind, placeholder) => vec![picker(kind, placeholder)],
    };
    Component::Row {
        r#type: ACTION_ROW,
        components,
    }
}

fn button(button: &Button, has_story: bool) -> Component<'_> {
    let style = match button.weight {
        Weight::Primary => 1,
        Weight::Quiet => 2,
        Weight::Good => 3,
        Weight::Danger => 4,
    };
    let mut custom_id = custom_id::encode(button.press);
    if has_story && matches!(button.press, Press::Move(..) | Press::QuickRoll(_)) {
        custom_id.push(custom_id::UNDER_STORY);
    }
    Component::Button {
        r#type: BUTTON,
        style,
        label: limits::cut(&button.label, limits::BUTTON_LABEL),
        custom_id,
    }
}

fn picker(picker: Picker, placeholder: &str) -> Component<'_> {
    let (r#type, channel_types): (u8, &[ChannelType]) = match picker {
        Picker::Rival => (USER_SELECT, &[]),
        Picker::AddChannel | Picker::RemoveChannel => (CHANNEL_SELECT, &limits::TABLE_CHANNELS),
        Picker::NewsChannel => (CHANNEL_SELECT, &limits::NEWS_CHANNELS),
        Picker::ChampionRole | Picker::PingRole => (ROLE_SELECT, &[]),
    };
    Component::Picker {
        r#type,
        custom_id: picker.word(),
        placeholder: limits::cut(placeholder, limits::MENU_PLACEHOLDER),
        channel_types,
    }
}

fn select(menu: &Menu) -> Component<'_> {
    let mut custom_id = String::new();
    let mut options = Vec::new();
    for entry in menu.entries.iter().take(limits::MENU_ENTRIES) {
        let id = custom_id::encode(entry.press);
        let (shared, value) = id
            .rsplit_once(':')
            .expect("a menu's presses end in its value");
        shared.clone_into(&mut custom_id);
        options.push(SelectOption {
            label: limits::cut(&entry.label, limits::MENU_ENTRY_TEXT),
            value: value.into(),
            description: entry
                .description
                .as_deref()
                .map(|text| limits::cut(text, limits::MENU_ENTRY_TEXT)),
            default: entry.is_chosen,
        });
    }
    Component::Select {
        r#type: STRING_SELECT,
        custom_id,
        placeholder: limits::cut(&menu.placeholder, limits::MENU_PLACEHOLDER),
        options,
    }
}

impl<'a> Body<'a> {
    pub fn new(markdown: &Markdown, message: &'a Message, form: Form) -> Self {
        let layout = Layout::new(markdown, &message.blocks, form);
        let (content, mut components, mut flags) = match form {
            Form::Plain => (Some(Some(layout.content())), Vec::new(), 0),
            Form::V2 => (
                None,
                layout.sections.iter().flat_map(section).collect(),
                COMPONENTS_V2,
            ),
        };
        components.extend(
            layout
                .rows
                .iter()
                .map(|each| row(each, layout.sections.len() > 1)),
        );
        if message.private {
            flags |= EPHEMERAL;
        }
        let uploads = message.attachment.iter().map(|file| Upload {
            id: "0",
            filename: &file.file_name,
            description: limits::cut(&file.alt, limits::ALT_TEXT),
        });
        Self {
            content,

            components,
            allowed_mentions: Mentions {
                parse: [],
                users: message.pings.iter().map(ToString::to_string).collect(),
                roles: message.pings_role.iter().map(ToString::to_string).collect(),
            },
            flags: (flags != 0).then_some(flags),
            attachments: message.attachment.is_some().then(|| uploads.collect()),
            nonce: None,
        }
    }

    /// An edit cannot ping or change who sees a message, and keeps whatever it leaves out.
    /// Everyone that it mentions is allowed, because any other mention shows as @unknown-user.
    pub fn edit(markdown: &Markdown, message: &'a Message, form: Form) -> Self {
        let mut body = Self::new(markdown, message, form);
        body.allowed_mentions.users = body.mentioned_users();
        Self {
            content: Some(body.content.flatten()),

            // A private message can be edited into another screen, where its chart would not belong.
            attachments: body.attachments.or(message.private.then(Vec::new)),
            flags: (form == Form::V2).then_some(COMPONENTS_V2),
            ..body
        }
    }

    fn mentioned_users(&self) -> Vec<String> {
        let parts = self
            .components
            .iter()
            .flat_map(|component| match component {
                Component::Container { components, .. } => components.as_slice(),
                other => std::slice::from_ref(other),
            });
        let texts = parts.filter_map(|part| match part {
            Component::Text { content, .. } => Some(content),
            _ => None,
        });
        users_in(
            self.content
                .iter()
                .flatten()
                .chain(texts)
                .map(String::as_str),
        )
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

    pub fn json(&self) -> Vec<u8> {
        to_json(self)
    }

    pub fn callback(&self, kind: Callback) -> Vec<u8> {
        #[derive(Serialize)]
        struct Response<'a> {
            r#type: u8,
            data: &'a Body<'a>,
        }
        to_json(&Response {
            r#type: kind as u8,
            data: self,
        })
    }
}

/// The ids of the users mentioned. No name can pass for a mention, since names are escaped.
fn users_in<'t>(texts: impl Iterator<Item = &'t str>) -> Vec<String> {
    let ids = texts
        .flat_map(|text| text.split("<@").skip(1))
        .filter_map(|rest| rest.split_once('>')?.0.parse().ok());
    let ids: BTreeSet<u64> = ids.collect();
    ids.iter()
        .take(limits::MENTIONED_USERS)
        .map(u64::to_string)
        .collect()
}

fn to_json(body: &impl Serialize) -> Vec<u8> {
    // Room for a typical turn, which saves growing the buffer five times on every move.
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, body).expect("a body is plain data");
    json
}

/// An acknowledgement with no message yet. A placeholder is private, since its answer may be.
pub fn deferral(kind: Callback) -> Vec<u8> {
    let mut body = json!({ "type": kind as u8 });
    if kind == Callback::Thinking {
        body["data"] = json!({ "flags": EPHEMERAL, "allowed_mentions": { "parse": [] } });
    }
    to_json(&body)
}

pub fn suggestions(values: &[Suggestion]) -> Vec<u8> {
    let choices: Vec<Value> = values
        .iter()
        .map(|Suggestion { label, value }| json!({ "name": label, "value": value }))
        .collect();
    to_json(&json!({ "type": Callback::Suggest as u8, "data": { "choices": choices } }))
}

/// What to do with a card that we have no record of, going by how Discord has it.
pub enum Retirement {
    AlreadyRetired,
    Edit(Vec<u8>),
    Delete,
}

/// Drops a message's buttons, its seal and any turn in progress, and keeps the rest.
pub fn retirement(message: &Value) -> Retirement {
    let components = message["components"]
        .as_array()
        .map_or(&[][..], Vec::as_slice);
    if components
        .iter()
        .all(|component| component["type"] != ACTION_ROW)
    {
        return Retirement::AlreadyRetired;
    }
    if message["flags"]
        .as_u64()
        .is_none_or(|flags| flags & u64::from(COMPONENTS_V2) == 0)
    {
        return Retirement::Edit(no_buttons());
    }
    let is_live = |component: &Value| {
        component["type"] == ACTION_ROW || component["accent_color"] == accent(Tone::Rolling)
    };
    let kept: Vec<Value> = components
        .iter()
        .filter(|component| !is_live(component))
        .map(without_seal)
        .collect();
    if kept.is_empty() {
        return Retirement::Delete;
    }
    let users = users_in([json!(kept).to_string().as_str()].into_iter());
    Retirement::Edit(to_json(
        &json!({ "flags": COMPONENTS_V2, "components": kept, "allowed_mentions": { "parse": [], "users": users } }),
    ))
}

/// A seal is never a paragraph by itself, so no text is left empty.
fn without_seal(card: &Value) -> Value {
    let mut card = card.clone();
    let parts = card.get_mut("components").and_then(Value::as_array_mut);
    for text in parts
        .into_iter()
        .flatten()
        .filter_map(|part| part.get_mut("content"))
    {
        if let Some((before, _)) = text.as_str().and_then(|text| text.split_once("\n-# 🔒")) {
            *text = before.into();
        }
    }
    card
}

/// Drops a plain message's buttons. Its content is not sent, so its mentions stay as they are.
pub fn no_buttons() -> Vec<u8> {
    to_json(&json!({ "components": [], "allowed_mentions": { "parse": [] } }))
}
