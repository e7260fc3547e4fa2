//! Showing a channel's table.
//!
//! | When | The presenter |
//! |---|---|
//! | A tap does not end the turn | Edits the card |
//! | A tap ends the turn | Shrinks the card and sends a new one, because an edit cannot ping |
//! | A move is typed | Sends one new message, and deletes or shrinks the last card |
//! | Someone under the cups is ready | Edits the card, at most every two seconds |
//! | It is still busy with an earlier step | Has the interaction deferred, and uses its token later |
//! | No interaction is waiting | Uses the newest token, which needs no permission. Failing that, it posts to the channel |
//! | The bot is not a member, and has no follow-ups left | Edits the live card |
//!
//! Tests hold a tap to 1.5 REST calls on average, and a typed move to 2.2.

mod cards;
mod planner;
mod stages;
mod subject;
#[cfg(test)]
mod tests;

pub use subject::TableSubject;
