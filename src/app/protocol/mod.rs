//! What goes into the game and what comes out, as data that every front end shares.

mod announcement;
mod card;
mod catalogue;
mod fault;
mod news;
mod notice;
mod opening;
mod options;
mod outcome;
pub mod parameters;
mod refusal;
mod reply;
mod request;
mod reset;
mod shake;
mod tournament;
mod upcoming;

pub use announcement::{Announcement, AnnouncementPart, AnnouncementsChange, Delivery};
pub use card::Card;
pub use catalogue::{Group, Slash};
pub use fault::Fault;
pub use news::{Closed, Event, Moderation, News, RoundOver, Status};
pub use notice::{Notice, ServerEvent};
pub use opening::Opening;
pub use options::Options;
pub use outcome::Outcome;
pub use refusal::{Refusal, Shortfall};
pub use reply::{Champions, Home, Leaderboard, LiveOdds, Reply, RoundReview, RulesPanel};
pub use request::{
    Action, Caller, Command, OpenMove, Query, Request, RulesPage, SettingsChange, SettingsPage,
    Someone, Spared, Target,
};
pub use shake::{Shake, ShakeResult};
pub use tournament::{
    MOST_NAMED, StageProgress, StageTurn, TournamentAction, TournamentCall, TournamentPlan,
    TournamentStep, TournamentView,
};
pub use upcoming::Upcoming;
