//! The message that hands over a round's record.

use super::language::say;
use super::{Attachment, Block, Content, Line, Message, Voice};
use crate::record::Record;

pub fn record(voice: Voice<'_>, record: &Record) -> Message {
    let Record {
        round,
        seed,
        commitment,
        ..
    } = record;
    let file_name = format!("sccrew-round-{round}.json");
    let lines = vec![
        Line::Text(say!(voice, "verify-sealed", round = round.0)),
        Line::Small(say!(voice, "verify-seal", digits = commitment.seal())),
        Line::Small(say!(voice, "verify-how", file = &file_name)),
    ];
    let (seed, commitment) = (hex::encode(seed.0), commitment.to_string());
    let attachment = Attachment {
        file_name,
        alt: say!(voice, "verify-alt", round = round.0),
        content: Content::Json(
            serde_json::to_string_pretty(record).expect("a record is plain data"),
        ),
        fallback: vec![Line::Text(say!(
            voice,
            "verify-no-file",
            seed = seed,
            commitment = commitment
        ))],
    };
    Message {
        attachment: Some(attachment),
        ..Message::public(vec![Block::Lines(lines)])
    }
}
