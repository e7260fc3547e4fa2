//! What the bot posts by itself, and the settings for that.

use super::language::say;
use super::message::{Block, Line, Message, Tone};
use super::namesakes::telling_apart;
use super::voice::{Voice, bold, dotted};
use super::{Button, Picker, Press, boards, buttons, daily, open_turn};
use crate::app::AnnouncementPart;
use crate::app::{Announcement, ShakeResult};
use crate::base::choice::Choice;
use crate::base::ids::{ChannelId, RoleId};
use crate::game::Name;
use crate::guild::{Announcements, FailedPost, KeptRole, PostTrouble, RoleTrouble};
use crate::ledger::Chips;

/// The places shown of each of a week's boards.
const WEEK_PLACES: usize = 5;

pub fn announcement(voice: Voice<'_>, announcement: &Announcement) -> Message {
    telling_apart(voice, Vec::new(), |voice| {
        Message::public(match announcement {
            Announcement::Test => vec![Block::text(say!(voice, "announce-test"))],
            Announcement::Shake(result) => shake(voice, result),
            Announcement::Week {
                week,
                standings,
                daily,
            } => {
                let title = say!(voice, "announce-week", date = voice.date(week.monday()));
                let mut lines = boards::standings(voice, title, standings, WEEK_PLACES);
                lines.extend(daily_week(voice, daily));
                vec![
                    Block::Card(Tone::Won, lines),
                    Block::Buttons(vec![buttons::daily(voice), buttons::champions(voice)]),
                ]
            }
            Announcement::Season(season, standings) => vec![
                Block::text(say!(
                    voice,
                    "announce-season",
                    season = season.0,
                    next = season.0 + 1
                )),
                boards::season_standings(voice, *season, standings),
            ],
            Announcement::RoleTrouble(role, trouble) => {
                vec![Block::text(could_not_move(voice, *role, *trouble))]
            }
        })
    })
}

fn daily_week(voice: Voice<'_>, totals: &[(Name, u32)]) -> Vec<Line> {
    let heading = [
        Line::Gap,
        Line::Text(bold(&say!(voice, "announce-daily-week"))),
    ];
    let heading = heading.into_iter().filter(|_| !totals.is_empty());
    heading.chain(daily::standings(voice, totals)).collect()
}

fn shake(voice: Voice<'_>, result: &ShakeResult) -> Vec<Block> {
    let round = &result.round;
    let mut lines = vec![Line::Small(say!(
        voice,
        "announce-shake",
        date = voice.date(result.day)
    ))];
    let mut figures = vec![say!(
        voice,
        "announce-shake-field",
        count = round.entrants()
    )];
    match round.point() {
        Some(point) => {
            let (count, players) = (
                result.winners.len(),
                voice.some_of(&result.names, result.winners.len()),
            );
            lines.push(Line::Heading(say!(
                voice,
                "announce-shake-won",
                count = count,
                players = players,
                score = point.0
            )));
            figures.extend((result.prize > Chips::ZERO).then(|| {
                say!(
                    voice,
                    "announce-shake-prize",
                    count = count,
                    prize = result.prize.0
                )
            }));
        }
        None => lines.push(Line::Heading(say!(voice, "announce-shake-nobody"))),
    }
    lines.push(Line::Text(dotted(figures)));
    lines.extend(daily::server_streak(voice, round).map(Line::Text));
    lines.push(open_turn::seal(
        voice,
        round.number,
        round.seed.commitment(),
    ));
    vec![
        Block::Card(Tone::Won, lines),
        Block::Buttons(vec![
            buttons::daily(voice),
            buttons::verify(voice, round.number),
        ]),
    ]
}

pub fn settings(voice: Voice<'_>, announcements: &Announcements, changed: bool) -> Message {
    let title = if changed {
        say!(voice, "announcements-saved")
    } else {
        say!(voice, "announcements-title")
    };
    let mut lines = vec![Line::Subheading(title)];
    lines.push(Line::Text(
        match (announcements.channel, announcements.failed_post) {
            (Some(channel), Some(failed)) => failed_post(voice, channel, failed),
            (Some(channel), None) => say!(
                voice,
                "announcements-channel",
                channel = voice.markup.channel(channel)
            ),
            (None, _) => say!(voice, "announcements-no-channel"),
        },
    ));
    lines.extend(kept_role(voice, &announcements.kept_roles).map(Line::Text));
    lines.push(Line::Gap);
    match &announcements.champion_role {
        Some(champion) => {
            lines.push(Line::Text(say!(
                voice,
                "announcements-champion",
                role = voice.markup.role(champion.role)
            )));
            lines.push(Line::Small(say!(voice, "announcements-overwrites")));
            lines.push(match champion.trouble {
                Some(trouble) => Line::Text(could_not_move(voice, champion.role, trouble)),
                None => Line::Small(say!(voice, "announcements-needs-permission")),
            });
        }
        None => lines.push(Line::Text(say!(voice, "announcements-no-champion"))),
    }
    lines.push(Line::Gap);
    match announcements.ping_role {
        Some(role) => lines.extend([
            Line::Text(say!(
                voice,
                "announcements-ping",
                role = voice.markup.role(role)
            )),
            Line::Small(say!(voice, "announcements-mentionable")),
        ]),
        None => lines.push(Line::Text(say!(voice, "announcements-no-ping"))),
    }
    let clears = [
        (
            announcements.channel.is_some(),
            say!(voice, "button-no-posts"),
            AnnouncementPart::Channel,
        ),
        (
            announcements.champion_role.is_some(),
            say!(voice, "button-no-champion"),
            AnnouncementPart::ChampionRole,
        ),
        (
            announcements.ping_role.is_some(),
            say!(voice, "button-no-ping"),
            AnnouncementPart::PingRole,
        ),
    ];
    let mut buttons = vec![super::settings::back(voice)];
    for (_, label, part) in clears.into_iter().filter(|(is_set, ..)| *is_set) {
        buttons.push(Button::quiet(label, Press::Clear(part)));
    }
    if buttons.len() > 2 {
        buttons.push(Button::quiet(
            say!(voice, "button-announcements-off"),
            Press::AnnouncementsOff,
        ));
    }
    // A role that the bot makes is the only kind known to have no rights in channels hidden from it.
    let champion = announcements.champion_role.as_ref();
    let needs_role = champion.is_none_or(|champion| {
        matches!(
            champion.trouble,
            Some(RoleTrouble::Deleted | RoleTrouble::GrantsMore | RoleTrouble::HasRightsIn(_))
        )
    });
    let make_role = Button::primary(say!(voice, "button-make-role"), Press::MakeChampionRole);
    let mut blocks = vec![
        Block::Card(Tone::Calm, lines),
        Block::Picker(Picker::NewsChannel, say!(voice, "menu-news-channel")),
    ];
    blocks.extend(needs_role.then(|| Block::Buttons(vec![make_role])));
    blocks.extend([
        Block::Picker(Picker::ChampionRole, say!(voice, "menu-champion-role")),
        Block::Picker(Picker::PingRole, say!(voice, "menu-ping-role")),
        Block::Buttons(buttons),
    ]);
    Message::panel(blocks)
}

pub fn champion_role_name(voice: Voice<'_>) -> String {
    say!(voice, "champion-role-name")
}

fn failed_post(voice: Voice<'_>, channel: ChannelId, failed: FailedPost) -> String {
    let (channel, at) = (
        voice.markup.channel(channel),
        voice.markup.moment(failed.at),
    );
    let what = match failed.kind {
        Some(kind) => say!(voice, "post-failed", kind = kind.word(), at = at),
        None => say!(voice, "post-channel-deleted", at = at),
    };
    let remedy = match failed.trouble {
        PostTrouble::ChannelGone => say!(voice, "post-pick-channel"),
        PostTrouble::NotAllowed => say!(voice, "post-allow", channel = channel),
        PostTrouble::Unexplained => say!(voice, "post-unexplained", channel = channel),
    };
    [what, remedy, say!(voice, "post-again")].join(" ")
}

/// Only the first is told of, since one remedy mends them all.
fn kept_role(voice: Voice<'_>, kept: &[KeptRole]) -> Option<String> {
    let first = kept.first()?;
    let (role, at) = (
        voice.markup.role(first.role),
        voice.markup.moment(first.since),
    );
    let sentences = [
        say!(voice, "role-kept", role = role, at = at),
        match first.trouble {
            RoleTrouble::BotRefused => say!(voice, "role-kept-allow"),
            trouble => role_trouble(voice, first.role, trouble),
        },
        say!(voice, "role-kept-again"),
    ];
    Some(sentences.join(" "))
}

fn could_not_move(voice: Voice<'_>, role: RoleId, trouble: RoleTrouble) -> String {
    [
        say!(voice, "role-not-moved"),
        role_trouble(voice, role, trouble),
    ]
    .join(" ")
}

pub fn role_trouble(voice: Voice<'_>, role: RoleId, trouble: RoleTrouble) -> String {
    let role = voice.markup.role(role);
    match trouble {
        RoleTrouble::Everyone => say!(voice, "role-everyone"),
        RoleTrouble::Deleted => say!(voice, "role-deleted"),
        RoleTrouble::Managed => say!(voice, "role-managed", role = role),
        RoleTrouble::GrantsMore => say!(voice, "role-grants-more", role = role),
        RoleTrouble::HasRightsIn(channel) => say!(
            voice,
            "role-has-rights",
            role = role,
            channel = voice.markup.channel(channel)
        ),
        RoleTrouble::NotBelowSetter => say!(voice, "role-not-below", role = role),
        RoleTrouble::SetterGone => say!(voice, "role-setter-gone", role = role),
        RoleTrouble::BotRefused => say!(voice, "role-bot-refused", role = role),
        RoleTrouble::NeedsTwoFactor => say!(voice, "role-needs-two-factor"),
        RoleTrouble::NotMentionable => say!(voice, "role-not-mentionable", role = role),
        RoleTrouble::NoAccess => say!(voice, "role-no-access"),
        RoleTrouble::Unexplained => say!(voice, "role-unexplained"),
    }
}
