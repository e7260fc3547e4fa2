//! Every word the bot says to players. A [`Reply`] becomes a [`Message`] that any front end can
//! show; how names, dice and emphasis are written is left to the front end's [`Markup`].

mod admin;
mod boards;
mod buttons;
mod help;
mod message;
mod next_round;
mod odds;
mod options;
mod refusals;
mod result;
mod stats;
mod story;
mod table;
mod turn;
mod verify;
mod voice;

pub use message::{Attachment, Button, Card, Content, Markup, Message, Press, Tone, Weight};
pub use options::{
    DEFERRED, accepted_values, describe_command, describe_group, describe_parameter,
    missing_permissions,
};
pub use refusals::clash;

use crate::app::Reply;
use crate::game::Rules;
use voice::Voice;

/// `None` when there is nothing to say.
pub fn render(reply: &Reply, markup: &dyn Markup) -> Option<Message> {
    let voice = Voice {
        markup,
        rules: Rules::default(),
    };
    Some(match reply {
        Reply::Nothing => return None,
        Reply::Table(news) => table::news(voice.under(news.rules()), news),
        Reply::Refused(refusal) => refusals::refusal(voice, refusal),
        Reply::Help(rules) => help::help(voice.under(*rules)),
        Reply::Odds {
            rules,
            figures,
            live,
        } => odds::odds(voice.under(*rules), figures, live),
        Reply::Hint { table, advice } => odds::hint(voice.at(table), table, advice),
        Reply::Record(record) => verify::record(record),
        Reply::Leaderboard(leaderboard) => boards::leaderboard(voice, leaderboard),
        Reply::SeasonEnded {
            season, standings, ..
        } => boards::season_ended(voice, *season, standings),
        Reply::Stats { name, account } => stats::stats(voice, name, account.as_deref()),
        Reply::Settings { server, changed } => admin::settings(voice, server, *changed),
        Reply::Granted {
            name,
            amount,
            balance,
        } => admin::granted(voice, name, *amount, *balance),
        Reply::AskNewSeason(season) => admin::ask_new_season(*season),
        Reply::AskLeave(table, round) => Message {
            buttons: vec![vec![buttons::button(
                "Confirm: leave",
                Press::LeaveRound(*table, *round),
                Weight::Danger,
            )]],
            ..Message::private("Leave during this round? I'll play out any turns you have left.")
        },
        Reply::AskForget => admin::ask_forget(),
        Reply::Forgotten => admin::forgotten(),
    })
}
