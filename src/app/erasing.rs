//! Carrying out the journal's entries that have not taken effect here: those that a restored copy
//! lacks, and the host's requests to erase someone.

use std::collections::{BTreeSet, HashMap};

use super::App;
use super::engine::Task;
use super::protocol::Outcome;
use crate::base::ids::{Pseudonym, ServerId, UserId};
use crate::base::off_thread::OffThread;
use crate::guild::{Deed, JournalEntry};
use crate::store::Error;

type Members = BTreeSet<(ServerId, UserId)>;

/// Returns what there is to show. It stops at an entry that fails, so that entries keep their order.
pub async fn follow_journal(app: &App) -> Result<Vec<Outcome>, Error> {
    let _reading = OffThread::begin();
    let entries = app.reader.undone_entries().await?;
    let mut outcomes = Vec::new();
    if entries.is_empty() {
        return Ok(outcomes);
    }
    let named = members_named_in(app, &entries).await?;
    for entry in entries {
        let members = named[&entry.deed.whom()].iter().copied().collect();
        match app.enqueue(Task::Replay(entry, members)).await.await {
            Ok(outcome) if !outcome.is_refused() => outcomes.push(outcome),
            _ => return Err(Error::JournalUnfinished),
        }
    }
    Ok(outcomes)
}

/// A hash cannot be reversed, so everyone whom the bot knows is hashed and compared.
async fn members_named_in(
    app: &App,
    entries: &[JournalEntry],
) -> Result<HashMap<Pseudonym, Members>, Error> {
    let wanted = entries
        .iter()
        .map(|entry| (entry.deed.whom(), Members::new()));
    let mut named: HashMap<Pseudonym, Members> = wanted.collect();
    let mut compare = |(server, user): (ServerId, UserId)| {
        for name in Deed::names_for(&app.hash_key, server, user) {
            named
                .entry(name)
                .and_modify(|members| _ = members.insert((server, user)));
        }
    };
    app.reader.each_member(&mut compare).await?;
    app.live.lock().others_named().for_each(compare);
    Ok(named)
}
