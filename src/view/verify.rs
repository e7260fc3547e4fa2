//! The message that hands over a round's record.

use super::{Attachment, Content, Message};
use crate::record::Record;

pub fn record(record: &Record) -> Message {
    let Record {
        round,
        seed,
        commitment,
        ..
    } = record;
    let file_name = format!("sccrew-round-{round}.json");
    let text = format!(
        "Round {round}'s dice came from a seed that was sealed as `{}` before it began, so no throw was changed afterwards.\n\
         Check every throw, move and payout yourself with `sccrew verify {file_name}`.",
        commitment.short()
    );
    let attachment = Attachment {
        alt: format!("The record of round {round}: its seed, throws, moves and payouts"),
        content: Content::Json(serde_json::to_string_pretty(record).unwrap_or_default()),
        fallback: format!(
            "I couldn't attach the record here. Its seed is `{}`, whose SHA-256 is `{commitment}`.",
            hex::encode(seed.0)
        ),
        file_name,
    };
    Message {
        attachment: Some(attachment),
        ..Message::public(text)
    }
}
