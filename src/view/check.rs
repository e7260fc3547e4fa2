//! A manager's check of each thing that the bot relies on.

use super::announcements::role_trouble;
use super::language::say;
use super::notes::permission_names;
use super::{Attachment, Block, Content, Hand, Line, Message, Permission, Tone, Voice, settings};
use crate::art::Chart;
use crate::base::ids::{ChannelId, RoleId};
use crate::game::{Face, Faces};
use crate::guild::RoleTrouble;
use crate::ledger::Chips;

#[derive(Clone, Copy, Debug)]
pub enum Trial {
    Dice,
    Edit,
    FollowUp,
    Chart,
    Post,
    Announcements(ChannelId),
    ChampionRole(RoleId),
    PingRole(RoleId),
    Tables,
}

#[derive(Debug)]
pub enum Problem {
    NoPictures,
    NotAMember,
    NoChannel,
    Lacks(Vec<Permission>),
    Role(RoleId, RoleTrouble),
    /// In Discord's own words.
    Refused(String),
}

pub type Finding = (Trial, Result<(), Problem>);

pub fn trial_card(voice: Voice<'_>) -> Message {
    let lines = vec![dice(), Line::Text(say!(voice, "check-trying"))];
    Message::private(vec![Block::Card(Tone::Calm, lines)])
}

/// It is deleted as soon as it has landed.
pub fn trial_post(voice: Voice<'_>) -> Message {
    Message::public(vec![Block::text(say!(voice, "check-post"))])
}

pub fn trial_chart(voice: Voice<'_>) -> Attachment {
    let chart = Chart::Line {
        title: say!(voice, "stats-chart-title"),
        across: say!(voice, "stats-chart-across"),
        points: vec![(0, Chips::ZERO), (1, Chips::WELCOME)],
    };
    Attachment {
        file_name: "check.png".into(),
        alt: say!(voice, "check-post"),
        content: Content::Chart(chart, voice.digits),
        fallback: Vec::new(),
    }
}

pub fn report(voice: Voice<'_>, findings: &[Finding]) -> Message {
    let title = if findings.iter().all(|(_, result)| result.is_ok()) {
        say!(voice, "check-passed")
    } else {
        say!(voice, "check-failed")
    };
    let mut lines = vec![Line::Subheading(title), dice()];
    for (trial, result) in findings {
        let mark = if result.is_ok() { "✅" } else { "❌" };
        lines.push(Line::Text(format!("{mark} {}", trial_name(voice, *trial))));
        lines.extend(
            result
                .as_ref()
                .err()
                .map(|problem| Line::Small(advice(voice, problem))),
        );
    }
    Message::private(vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(vec![settings::back(voice)]),
    ])
}

fn dice() -> Line {
    Line::Dice(Hand {
        banked: &Face::BANK,
        loose: Faces::from_iter([Face::ALL[5]; 2]),
        unthrown: 0,
    })
}

fn trial_name(voice: Voice<'_>, trial: Trial) -> String {
    match trial {
        Trial::Dice => say!(voice, "check-dice"),
        Trial::Edit => say!(voice, "check-edit"),
        Trial::FollowUp => say!(voice, "check-follow-up"),
        Trial::Chart => say!(voice, "check-chart"),
        Trial::Tables => say!(voice, "check-tables"),
        Trial::PingRole(role) => say!(voice, "check-ping", role = voice.markup.role(role)),
        Trial::Post => say!(voice, "check-post-here"),
        Trial::Announcements(channel) => say!(
            voice,
            "check-announcements",
            channel = voice.markup.channel(channel)
        ),
        Trial::ChampionRole(role) => say!(voice, "check-role", role = voice.markup.role(role)),
    }
}

fn advice(voice: Voice<'_>, problem: &Problem) -> String {
    match problem {
        Problem::NoPictures => say!(voice, "check-no-pictures"),
        Problem::NoChannel => say!(voice, "refuse-no-channel"),
        Problem::NotAMember => say!(voice, "refuse-bot-not-here"),
        Problem::Lacks(missing) => say!(
            voice,
            "check-lacks",
            permissions = permission_names(&voice, missing)
        ),
        Problem::Role(role, trouble) => role_trouble(voice, *role, *trouble),
        Problem::Refused(words) => {
            // Discord's words go in backticks, so that nothing in them is taken for markup.
            let words = format!("`{}`", words.replace(['`', '\n'], " "));
            say!(voice, "check-refused", words = words)
        }
    }
}
