//! Picks the screen for each reply.

use super::announcements;
use super::champions;
use super::daily;
use super::namesakes::telling_apart;
use super::tournament;
use super::{
    Message, Voice, admin, boards, check, help, hint, home, odds, own_data, refusals, review,
    settings, stats, table, threads, verify,
};
use crate::app::Reply;

/// `None` when there is nothing to say.
pub fn render(voice: Voice<'_>, reply: &Reply) -> Option<Message> {
    match reply {
        // A scene tells namesakes apart by itself.
        Reply::Table(_) | Reply::Unseen(..) => screen(voice, reply),
        _ => telling_apart(voice, Vec::new(), |voice| screen(voice, reply)),
    }
}

fn screen(voice: Voice<'_>, reply: &Reply) -> Option<Message> {
    Some(match reply {
        Reply::Nothing | Reply::Zones(_) | Reply::Times(..) => return None,
        Reply::Table(news) => table::scene(voice, news).message(),
        Reply::Unseen(_, news) => table::unseen(voice, news),
        Reply::Cup(table) => table::own_cup(voice, table, None),
        Reply::Reminder { table, deadline } => table::reminder(voice, table, *deadline)?,
        Reply::More {
            table,
            rules,
            evening,
            runs_it,
        } => table::more(voice.under(*rules), table, evening.as_deref(), *runs_it),
        Reply::Result {
            over,
            evening,
            seat,
        } => table::full_result(voice, over, evening.as_deref(), *seat),
        Reply::RulesPanel(panel) => table::rules_panel(voice, panel),
        Reply::InThread(thread) => threads::opened(voice, *thread),
        Reply::Missed(over) => table::missed(voice, over),
        Reply::Review(review) => review::review(voice, review),
        Reply::AskLeave {
            table,
            round,
            forfeits,
        } => table::ask_leave(voice, *table, *round, *forfeits),
        Reply::Refused(refusal) => refusals::refusal(voice, refusal),
        // A terminal has nothing to tap, so it goes straight to the rules.
        Reply::Home(home) if voice.in_terminal() => help::help(voice.under(home.rules)),
        Reply::Home(home) => home::home(voice.under(home.rules), home),
        Reply::Help(rules) => help::help(voice.under(*rules)),
        Reply::Odds {
            rules,
            figures,
            live,
        } => odds::odds(voice.under(*rules), figures, live.as_ref()),
        Reply::Hint { table, advice } => {
            hint::hint(voice.at(table), &table.own_decision()?.turn, advice)
        }
        Reply::Record { record, checks_out } => verify::record(voice, record, *checks_out),
        Reply::OwnData {
            json,
            listed_at_most,
        } => own_data::own_data(voice, json, *listed_at_most),
        Reply::Leaderboard(leaderboard) => boards::leaderboard(voice, leaderboard),
        Reply::OpenHelp => help::open_help(voice),
        Reply::Shake(shake) => daily::shake(voice, shake),
        Reply::Shared { who, round, turn } => daily::shared(voice, who, round, turn),
        Reply::Tournament(tournament, step) => tournament::done(voice, tournament, *step),
        Reply::TournamentPlan(plan) => tournament::panel(voice, plan),
        Reply::StageTurn(own) => tournament::stage_turn(voice, own),
        Reply::TournamentMore {
            view,
            reader,
            may_run,
        } => tournament::more(voice, view, *reader, *may_run),
        Reply::AskForfeit(number) => tournament::ask_forfeit(voice, *number),
        Reply::AskStartEarly(tournament) => tournament::ask_start_early(voice, tournament),
        Reply::RefusedOn(both) => refusals::on_panel(
            voice,
            refusals::refusal(voice, &both.0),
            render(voice, &both.1)?,
            None,
        ),
        Reply::Bans(banned) => settings::bans(voice, banned),
        Reply::AskCancel(tournament) => tournament::ask_cancel(voice, tournament),
        Reply::AskStopWeekly => tournament::ask_stop_weekly(voice),
        Reply::WeeklyStopped(by) => tournament::weekly_stopped(voice, by),
        Reply::Announcements { server, changed } => {
            announcements::settings(voice, &server.settings.announcements, *changed)
        }
        Reply::Champions(list) => champions::champions(voice, list),
        Reply::SeasonEnded {
            by,
            season,
            standings,
            ..
        } => boards::season_ended(voice, by, *season, standings),
        Reply::Stats {
            name,
            account,
            honours,
            server,
            is_private,
        } => {
            let stats = stats::stats(voice, &server.settings, name, account.as_deref(), honours);
            stats::with_buttons(voice, stats, *is_private, account.is_some())
        }
        Reply::Settings {
            server,
            now,
            page,
            changed,
        } => settings::panel(voice, server, *now, *page, *changed),
        Reply::AskReset {
            server,
            after,
            spared,
        } => settings::ask_reset(voice, &server.settings, after, *spared),
        Reply::Checking => check::trial_card(voice),
        Reply::Ban { by, who, bans } => admin::ban(voice, by, who, *bans),
        Reply::Granted {
            by,
            name,
            amount,
            balance,
        } => admin::granted(voice, by, name, *amount, *balance),
        Reply::AskNewSeason(season) => admin::ask_new_season(voice, *season),
        Reply::AskForget => admin::ask_forget(voice),
        Reply::Forgotten => admin::forgotten(voice),
    })
}
