//! Events about servers coming and going. Thousands can arrive at once, so they are handled in memory.
//! Only an event that changes a stored server reaches the writer's queue.

use super::App;
use super::protocol::{Notice, ServerEvent};
use crate::base::ids::ServerId;
use crate::base::shards::Shard;
use crate::guild::Membership;

const RETRIED_AT_ONCE: usize = 256;

pub fn note(app: &App, event: ServerEvent) {
    match event {
        ServerEvent::Listed(shard, servers) => list(app, shard, servers),
        ServerEvent::Present(server) => {
            note_member(app, server);
            app.live.lock().end_outage(server);
        }
        ServerEvent::Outage(server) => {
            note_member(app, server);
            app.live.lock().timers.hold_server(server);
        }
        ServerEvent::Removed(server) => {
            log_removal(server);
            let mut live = app.live.lock();
            live.roster.remove(server);
            live.end_outage(server);
            app.notify_later(Notice::Removed(server));
        }
    }
}

/// Whether the bot is known not to be a member, and so cannot post or move roles.
pub fn is_outside(app: &App, server: ServerId) -> bool {
    if server.is_conversation() {
        return true;
    }
    let live = app.live.lock();
    let stored = live.server(server).map(|server| server.membership);
    live.roster
        .is_member(server)
        .map_or(stored.is_some_and(Membership::is_out), |is_member| {
            !is_member
        })
}

/// Whether the server's shard has listed the bot's servers, and this is not among them.
pub fn is_unlisted(app: &App, server: ServerId) -> bool {
    app.live.lock().roster.is_member(server) == Some(false)
}

fn list(app: &App, shard: Shard, servers: Vec<ServerId>) {
    let mut live = app.live.lock();
    for &server in &servers {
        live.timers.hold_server(server);
    }
    live.roster.list(shard, servers);
    let outdated = live.outdated_memberships(live.servers_on(shard));
    for &(id, _) in &outdated {
        if live
            .server(id)
            .is_some_and(|server| server.membership == Membership::Member)
        {
            log_removal(id);
        }
    }
    if !outdated.is_empty() {
        app.notify_later(Notice::Membership(outdated));
    }
}

/// Retries membership changes that failed to save. Each server is a job of its own, so that one
/// failure does not undo the rest.
pub fn catch_up_with_roster(app: &App) {
    let live = app.live.lock();
    let outdated = live.outdated_memberships(live.servers_to_sweep());
    for server in outdated.into_iter().take(RETRIED_AT_ONCE) {
        app.notify_later(Notice::Membership(vec![server]));
    }
}

fn note_member(app: &App, server: ServerId) {
    if app.live.lock().roster.add(server) {
        app.notify_later(Notice::Membership(vec![(server, true)]));
    }
}

fn log_removal(server: ServerId) {
    tracing::info!("the bot has been removed from server {server}; any stakes there are returned");
}
