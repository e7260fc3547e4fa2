//! The message that hands over a round's record.

use super::language::say;
use super::{Attachment, Block, Content, Line, Message, Voice};
use crate::record::AnyRecord;

pub fn record(voice: Voice<'_>, record: &AnyRecord) -> Message {
    let (round, seed, json) = match record {
        AnyRecord::Table(record) => (
            record.round,
            record.seed,
            serde_json::to_string_pretty(record),
        ),
        AnyRecord::Open(record) => (
            record.round,
            record.seed,
            serde_json::to_string_pretty(record),
        ),
    };
    let commitment = seed.commitment();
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
        content: Content::Json(json.expect("a record is plain data")),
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
