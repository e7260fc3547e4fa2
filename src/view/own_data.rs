//! What is stored about a person, and where the host's privacy policy is.

use super::language::say;
use super::{Attachment, Block, Content, Line, Message, Voice, buttons};

pub fn own_data(voice: Voice<'_>, json: &str, listed_at_most: Option<usize>) -> Message {
    let mut lines = vec![Line::Text(say!(voice, "data-here"))];
    lines.extend(listed_at_most.map(|most| Line::Small(say!(voice, "data-cut", most = most))));
    lines.push(Line::Small(say!(voice, "data-rounds")));
    lines.extend(privacy_policy(voice).map(Line::Small));
    let attachment = Attachment {
        file_name: "sccrew-my-data.json".into(),
        alt: say!(voice, "button-data"),
        content: Content::Json(json.into()),
        fallback: vec![Line::Text(say!(voice, "data-no-file"))],
    };
    Message {
        attachment: Some(attachment),
        ..Message::private(vec![
            Block::Lines(lines),
            Block::Buttons(vec![buttons::home(voice), buttons::forget(voice)]),
        ])
    }
}

/// A link, if the host has published one.
pub fn privacy_policy(voice: Voice<'_>) -> Option<String> {
    voice.markup.privacy_link(&say!(voice, "privacy-policy"))
}
