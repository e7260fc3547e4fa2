//! Writing the journal's entries.

use super::changes::Changes;
use super::script::{Insert, Script, json, row};
use super::scrub::NOTE_ERASURE;
use crate::guild::Deed;

static JOURNAL: Insert<4> = Insert::new(
    "INSERT INTO journal (id, server, deed, is_done)",
    "ON CONFLICT DO UPDATE SET is_done = 1",
);

impl Changes {
    pub(super) fn write_journal(&self, script: &mut Script) {
        let entries = self
            .journal
            .iter()
            .map(|entry| row![entry.id, entry.deed.server(), json(&entry.deed), true]);
        script.insert(&JOURNAL, entries);
        if self.erases_someone() {
            script.add(NOTE_ERASURE, []);
        }
    }

    pub(super) fn erases_someone(&self) -> bool {
        let mut deeds = self.journal.iter().map(|entry| entry.deed);
        deeds.any(|deed| matches!(deed, Deed::Erased(_)))
    }

    /// Whether the roles in the journal's file may now be out of date.
    pub(super) fn may_move_a_role(&self) -> bool {
        self.errands
            .iter()
            .any(|(_, errand, _)| errand.member().is_some())
            || self.errands_tried.iter().any(|(_, again)| again.is_none())
    }
}
