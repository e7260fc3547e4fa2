//! Every word the bot says to players. A reply becomes a [`Message`] of blocks that any front end
//! can draw. The sentences themselves are in `locales/`.

mod admin;
mod announcements;
mod boards;
mod buttons;
mod champions;
pub mod check;
mod daily;
mod descriptions;
mod figures;
mod help;
mod hint;
mod home;
mod house_rules;
mod language;
mod markup;
mod menus;
mod message;
mod namesakes;
mod notes;
mod odds;
mod open_turn;
mod own_data;
mod press;
mod private_turn;
mod refusals;
mod render;
mod review;
mod settings;
mod stats;
mod table;
#[cfg(test)]
mod tests;
pub mod threads;
mod tournament;
mod verify;
mod voice;

pub use announcements::announcement;
pub use announcements::champion_role_name;
pub use descriptions::{
    Suggestion, accepted_values, describe_choice, describe_command, describe_group,
    describe_parameter, in_english, time_suggestions, zone_suggestions,
};
pub use home::welcome;
pub use language::Language;
pub use markup::{Markup, Surface};
pub use message::{
    Attachment, Block, Button, Content, Hand, Line, Menu, MenuEntry, Message, Tone, Weight,
};
pub use notes::{
    Permission, TerminalNote, automod_blocked, automod_initials, deferred, missing_permissions,
};
pub use press::{Picked, Picker, PlanControl, Press, RulesControl};
pub use refusals::rules_error;
pub use refusals::{on_panel, refusal};
pub use render::render;
pub use table::{CardKind, Scene, recap, scene};
pub use tournament::{card as tournament_card, remains as tournament_remains};
pub use voice::Voice;
