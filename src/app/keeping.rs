//! The database itself, apart from the games in it: its health, its copies and whose it is.

use super::App;
use super::engine::Chore;
use crate::base::ids::ApplicationId;
use crate::base::off_thread::OffThread;
use crate::store::{BotRow, CopyNotes, Error};

impl App {
    /// The first sign that the database is damaged or gone, if there has been one.
    pub fn damage(&self) -> Option<&str> {
        self.live.damage.get().map(String::as_str)
    }

    /// Tells of an error that was met in the database, in case it is damage.
    pub fn note_error(&self, error: &Error) {
        self.live.note_error(error);
    }

    pub async fn bot_row(&self) -> Result<BotRow, Error> {
        let _reading = OffThread::begin();
        self.reader.bot_row().await
    }

    /// Returns false if the change was not saved.
    pub async fn hand_to(&self, application: ApplicationId) -> bool {
        self.succeeds(Chore::HandTo(application).into()).await
    }

    /// Notes that the daily copy with this number is about to be made. If the note is not saved, the
    /// only cost is a copy tomorrow that could have been skipped.
    pub async fn mark_copied(&self, number: u32) {
        self.succeeds(Chore::MarkCopied(number).into()).await;
    }

    pub async fn save_copy_notes(&self, notes: CopyNotes) {
        self.succeeds(Chore::SaveCopyNotes(Box::new(notes)).into())
            .await;
    }
}
