//! One Fluent file's messages, each parsed when it is first said. Parsed whole, a file takes eight
//! times its size, mostly for messages that are never needed.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};

struct Message {
    source: &'static str,
    parsed: OnceLock<Option<FluentResource>>,
}

pub struct Catalogue {
    messages: HashMap<&'static str, Message>,
}

impl Catalogue {
    /// A message runs from a line that begins with a letter to the next such line.
    pub fn new(file: &'static str) -> Self {
        let mut messages = HashMap::new();
        let mut rest = file;
        while !rest.is_empty() {
            let end = rest
                .match_indices('\n')
                .map(|(at, _)| at + 1)
                .find(|&at| begins_a_message(&rest[at..]))
                .unwrap_or(rest.len());
            let (source, later) = rest.split_at(end);
            if let Some((id, _)) = source.split_once('=').filter(|_| begins_a_message(source)) {
                let parsed = OnceLock::new();
                messages.insert(id.trim_end(), Message { source, parsed });
            }
            rest = later;
        }
        Self { messages }
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        let message = self.messages.get(id)?;
        let parsed = message
            .parsed
            .get_or_init(|| FluentResource::try_new(message.source.into()).ok());
        match parsed.as_ref()?.get_entry(0)? {
            Entry::Message(message) => message.value.as_ref(),
            _ => None,
        }
    }
}

fn begins_a_message(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_alphabetic())
}
