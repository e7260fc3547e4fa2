//! Setting up announcements, and putting what they call for into the outbox.

use std::time::Duration;

use crate::app::engine::Transaction;
use crate::app::protocol::AnnouncementPart;
use crate::app::protocol::{AnnouncementsChange, Fault, Refusal, Reply, Request};
use crate::base::ids::{ChannelId, RoleId, ServerId, UserId};
use crate::base::time::{Day, Moment};
use crate::guild::{ChampionRole, Errand, FailedPost, KeptRole, PostTrouble, RoleTrouble};

/// A post about role trouble waits this long, so that it covers every grant that fails for the same
/// reason.
const TROUBLE_WAITS: Duration = Duration::from_secs(30);

/// All that can be checked without asking Discord.
pub fn check_announcements(request: &Request, change: AnnouncementsChange) -> Result<(), Refusal> {
    request.require_manager()?;
    // Everyone's role has its server's id.
    let everyone = RoleId(request.place.server.0);
    if [change.champion_role, change.ping_role].contains(&Some(everyone)) {
        return Err(Refusal::UnfitRole(everyone, RoleTrouble::Everyone));
    }
    Ok(())
}

pub fn set_announcements(
    tx: &mut Transaction<'_>,
    request: &Request,
    change: AnnouncementsChange,
) -> Result<Reply, Fault> {
    check_announcements(request, change)?;
    let id = request.place.server;
    if tx.server(id).settings_unreadable {
        return Err(Refusal::SettingsUnreadable.into());
    }
    let wearers = champion_role(tx, id).map_or_else(Vec::new, |champion| champion.wearers);
    if change.clears(AnnouncementPart::ChampionRole) || change.champion_role.is_some() {
        move_champion_role(tx, id, Vec::new());
    }
    let announcements = &mut tx.server_mut(id).settings_mut().announcements;
    if change.clears(AnnouncementPart::Channel) {
        (announcements.channel, announcements.failed_post) = (None, None);
    }
    announcements
        .champion_role
        .take_if(|_| change.clears(AnnouncementPart::ChampionRole));
    announcements
        .ping_role
        .take_if(|_| change.clears(AnnouncementPart::PingRole));
    // A new channel has just taken a test post.
    announcements
        .failed_post
        .take_if(|_| change.channel.is_some());
    announcements.channel = change.channel.or(announcements.channel);
    announcements.ping_role = change.ping_role.or(announcements.ping_role);
    if let Some(role) = change.champion_role {
        let set_by = Some(request.caller.who.user);
        announcements.champion_role = Some(Box::new(ChampionRole {
            role,
            set_by,
            wearers: Vec::new(),

            trouble: None,
        }));
        // The reigning champions get the role at once. This also retries a grant that failed.
        move_champion_role(tx, id, wearers);
    }
    tx.changes.outboxes_to_retry.push(id);
    Ok(Reply::Announcements {
        server: tx.server(id),
        changed: true,
    })
}

/// Nothing is posted unless a manager has named a channel for it.
pub fn post(tx: &mut Transaction<'_>, server: ServerId, errand: Errand, due: Moment) {
    if tx.server(server).settings.announcements.channel.is_some() {
        tx.changes.errands.push((server, errand, due.max(tx.now)));
    }
}

pub fn post_morning_after(tx: &mut Transaction<'_>, server: ServerId, errand: Errand, day: Day) {
    post(
        tx,
        server,
        errand,
        tx.server(server).settings.calendar.morning_after(day),
    );
}

pub fn move_champion_role(tx: &mut Transaction<'_>, server: ServerId, champions: Vec<UserId>) {
    let Some(ChampionRole { role, wearers, .. }) = champion_role(tx, server) else {
        return;
    };
    // Someone who has won again may keep the role. Anyone else who has kept it is tried at once.
    let kept_roles = &mut tx
        .server_mut(server)
        .settings_mut()
        .announcements
        .kept_roles;
    kept_roles.retain(|kept| kept.role != role || !champions.contains(&kept.user));
    tx.changes.outboxes_to_retry.push(server);
    let dethroned = wearers.iter().filter(|user| !champions.contains(user));
    let taken = dethroned.map(|&user| Errand::TakeRole(role, user));
    let given = champions.iter().map(|&user| Errand::GiveRole(role, user));
    tx.changes
        .errands
        .extend(taken.chain(given).map(|errand| (server, errand, tx.now)));
    change_champion_role(tx, server, |champion| champion.wearers = champions);
}

/// Takes the champion's role from someone who has been banned or forgotten.
pub fn take_champion_role(tx: &mut Transaction<'_>, server: ServerId, user: UserId) {
    if let Some(champion) =
        champion_role(tx, server).filter(|champion| champion.wearers.contains(&user))
    {
        tx.changes
            .errands
            .push((server, Errand::TakeRole(champion.role, user), tx.now));
        change_champion_role(tx, server, |champion| {
            champion.wearers.retain(|&wearer| wearer != user)
        });
    }
}

/// Removes a forgotten user's id from the announcements. A role that they have kept stays on record
/// only while the bot is in the server to take it back.
pub fn forget_user(tx: &mut Transaction<'_>, server: ServerId, user: UserId) {
    let known = tx.server(server);
    let has_kept = known
        .settings
        .announcements
        .users()
        .any(|named| named == user);
    if has_kept && known.membership.is_out() {
        let announcements = &mut tx.server_mut(server).settings_mut().announcements;
        announcements.kept_roles.retain(|kept| kept.user != user);
    }
    if champion_role(tx, server).is_some_and(|champion| champion.set_by == Some(user)) {
        change_champion_role(tx, server, |champion| champion.set_by = None);
    }
}

pub fn note_role_taken(
    tx: &mut Transaction<'_>,
    server: ServerId,
    (role, user): (RoleId, UserId),
    trouble: Option<RoleTrouble>,
) {
    if tx.known_server(server).is_none() {
        return;
    }
    let now = tx.now;
    let kept_roles = &mut tx
        .server_mut(server)
        .settings_mut()
        .announcements
        .kept_roles;
    let before = kept_roles
        .extract_if(.., |kept| (kept.role, kept.user) == (role, user))
        .last();
    let since = before.map_or(now, |kept| kept.since);
    kept_roles.extend(trouble.map(|trouble| KeptRole {
        role,
        user,
        since,
        trouble,
    }));
    // The refusal is announced once, and not again at each retry.
    if trouble.is_some() && before.is_none() {
        note_role_moved(tx, server, role, trouble);
    }
}

/// Once a post gets through, any others that were refused are tried at once.
pub fn note_posted(
    tx: &mut Transaction<'_>,
    server: ServerId,
    channel: ChannelId,
    failed: Option<FailedPost>,
) {
    if tx.server(server).settings.announcements.channel == Some(channel) {
        tx.server_mut(server)
            .settings_mut()
            .announcements
            .failed_post = failed;
        tx.changes
            .outboxes_to_retry
            .extend(failed.is_none().then_some(server));
    }
}

pub fn note_channel_gone(tx: &mut Transaction<'_>, server: ServerId, channel: ChannelId) {
    let failed = FailedPost {
        kind: None,
        at: tx.now,
        trouble: PostTrouble::ChannelGone,
    };
    note_posted(tx, server, channel, Some(failed));
}

pub fn note_role_gone(tx: &mut Transaction<'_>, server: ServerId, role: RoleId) {
    if tx.server(server).settings.announcements.ping_role == Some(role) {
        tx.server_mut(server).settings_mut().announcements.ping_role = None;
    }
    if champion_role(tx, server).is_some_and(|champion| champion.role == role) {
        change_champion_role(tx, server, |champion| {
            champion.trouble = Some(RoleTrouble::Deleted)
        });
    }
}

pub fn note_role_moved(
    tx: &mut Transaction<'_>,
    server: ServerId,
    role: RoleId,
    trouble: Option<RoleTrouble>,
) {
    if champion_role(tx, server).is_some_and(|champion| champion.role == role) {
        change_champion_role(tx, server, |champion| champion.trouble = trouble);
        if trouble.is_some() {
            post(tx, server, Errand::PostRoleTrouble, tx.now + TROUBLE_WAITS);
        }
    }
}

fn champion_role(tx: &Transaction<'_>, server: ServerId) -> Option<ChampionRole> {
    tx.server(server)
        .settings
        .announcements
        .champion_role
        .as_deref()
        .cloned()
}

fn change_champion_role(
    tx: &mut Transaction<'_>,
    server: ServerId,
    change: impl FnOnce(&mut ChampionRole),
) {
    if let Some(champion) = &mut tx
        .server_mut(server)
        .settings_mut()
        .announcements
        .champion_role
    {
        change(champion);
    }
}
