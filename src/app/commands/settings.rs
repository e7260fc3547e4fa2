//! Changing a server's settings.

use super::{accounts, daily, tournaments};
use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, Refusal, Reply, Request, SettingsChange, SettingsPage, Spared};
use crate::base::ids::ChannelId;
use crate::base::ids::ServerId;
use crate::game::{Rule, Stakes};
use crate::guild::Settings;

pub async fn configure(
    tx: &mut Transaction<'_>,
    request: &Request,
    change: &SettingsChange,
) -> Result<Reply, Fault> {
    request.require_manager()?;
    let id = request.place.server;
    let server = tx.server(id);
    // Settings that cannot be read are the built-in ones already, so a reset has nothing to ask.
    if server.settings_unreadable && !change.reset {
        return Err(Refusal::SettingsUnreadable.into());
    }
    let settings = changed(Settings::clone(&server.settings), change)?;
    let saved = save(tx, id, settings, change).await?;
    if !change.reset {
        return Ok(saved);
    }
    let (server, spared) = (tx.server(id), Spared::named_in(change));
    let (fresh, kept) = spared.starting_afresh(&server.settings);
    let mut after = Box::new(changed(fresh, &kept)?);
    after.calendar = server.calendar_in(after.calendar.zone().clone(), tx.now);
    Ok(if *after == *server.settings {
        saved
    } else {
        Reply::AskReset {
            server,
            after,
            spared,
        }
    })
}

pub async fn reset(
    tx: &mut Transaction<'_>,
    request: &Request,
    spared: Spared,
) -> Result<Reply, Fault> {
    request.require_manager()?;
    let id = request.place.server;
    let (fresh, kept) = spared.starting_afresh(&tx.server(id).settings);
    save(tx, id, changed(fresh, &kept)?, &kept).await
}

async fn save(
    tx: &mut Transaction<'_>,
    id: ServerId,
    mut settings: Settings,
    change: &SettingsChange,
) -> Result<Reply, Fault> {
    let now = tx.now;
    let server = tx.server_mut(id);
    let zone = change.timezone.as_ref().unwrap_or(settings.calendar.zone());
    settings.calendar = server.calendar_in(zone.clone(), now);
    server.settings = settings.shared();
    server.settings_unreadable = false;
    reschedule(tx, id);
    tournaments::apply_limits(tx, id).await?;
    Ok(Reply::Settings {
        server: tx.server(id),
        now,
        page: SettingsPage::Overview,
        changed: true,
    })
}

fn changed(mut settings: Settings, change: &SettingsChange) -> Result<Settings, Refusal> {
    for (setting, value) in &change.values {
        settings.set(*setting, value)?;
    }
    settings.language = change.language.unwrap_or(settings.language);
    settings.rules = settings.rules.with(&change.rules)?;
    if settings.rules.amount > settings.max_stake {
        if change.rules.has(Rule::Amount) {
            return Err(Refusal::OverMaxStake(settings.max_stake));
        }
        settings.rules.amount = settings.max_stake;
    }

    if settings.rules.timer > settings.max_timer {
        if change.rules.has(Rule::Timer) {
            return Err(Refusal::OverMaxTimer(settings.max_timer));
        }
        settings.rules.timer = settings.max_timer;
    }
    if settings.rules.stakes == Stakes::Drinks && !settings.drinks {
        if change.rules.has(Rule::Stakes) {
            return Err(Refusal::StakesOff);
        }
        settings.rules.stakes = Stakes::None;
    }
    settings.needs_channel &= !change.any_channel && change.add_channel.is_none();
    let channels = &mut settings.channels;
    if change.any_channel {
        channels.clear();
    }
    if let Some(channel) = change
        .add_channel
        .filter(|channel| !channels.contains(channel))
    {
        channels.push(channel);
    }
    if let Some(channel) = change.remove_channel.filter(|_| !change.any_channel) {
        let at = channels
            .iter()
            .position(|&listed| listed == channel)
            .ok_or(Refusal::ChannelNotListed)?;
        channels.remove(at);
        // An empty list allows every channel, which is the opposite of what removing one means.
        if channels.is_empty() {
            return Err(Refusal::LastChannel);
        }
    }
    if channels.len() > Settings::MAX_CHANNELS {
        Err(Refusal::TooManyChannels)
    } else {
        Ok(settings)
    }
}

pub fn note_channel_gone(tx: &mut Transaction<'_>, server: ServerId, gone: ChannelId) {
    if tx.server(server).settings.channels.contains(&gone) {
        let settings = tx.server_mut(server).settings_mut();
        settings.channels.retain(|&listed| listed != gone);
        settings.needs_channel = settings.channels.is_empty();
    }
}

/// Moves the ends of the day and the week, and weekly tournaments, to where the time zone now has them.
fn reschedule(tx: &mut Transaction<'_>, server: ServerId) {
    daily::schedule_day(tx, server);
    tournaments::schedule_weeklies(tx, server);
    let week = tx.today(server).week();
    if tx.server(server).counted_week == Some(week) {
        accounts::schedule_week(tx, server, week);
    }
}
