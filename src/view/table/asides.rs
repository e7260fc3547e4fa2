//! Short words to one player during a round.

use super::scene;
use crate::app::News;
use crate::base::ids::{RoundNumber, TableId};
use crate::base::time::Moment;
use crate::game::{CupStep, MAX_SEATS, TableView};
use crate::view::language::say;
use crate::view::{Block, Button, Message, Press, Voice, Weight};

/// It pings only those who have yet to act.
pub fn reminder(voice: Voice<'_>, table: &TableView, deadline: Moment) -> Option<Message> {
    let awaited = Vec::from_iter(table.awaited_people());
    let mentions = awaited
        .iter()
        .map(|person| voice.markup.mention(person.user, &person.name));
    let (who, when) = (
        voice.list(mentions, MAX_SEATS),
        voice.markup.countdown(deadline)?,
    );
    let text = match table.cup_step() {
        None => say!(voice, "reminder", who = who, when = when),
        Some(CupStep::Shaking) => say!(voice, "reminder-shake", players = who, when = when),
        Some(CupStep::Answering) => say!(voice, "reminder-answer", players = who, when = when),
    };
    (!awaited.is_empty()).then(|| Message {
        pings: awaited.iter().map(|person| person.user).collect(),
        ..Message::public(vec![Block::text(text)])
    })
}

pub fn ask_leave(voice: Voice<'_>, table: TableId, round: RoundNumber, forfeits: bool) -> Message {
    let confirm = Button::new(
        say!(voice, "button-confirm-leave"),
        Press::LeaveRound(table, round),
        Weight::Danger,
    );
    Message::private(vec![
        Block::text(if forfeits {
            say!(voice, "ask-forfeit")
        } else {
            say!(voice, "ask-leave")
        }),
        Block::Buttons(vec![confirm]),
    ])
}

pub fn unseen(voice: Voice<'_>, news: &News) -> Message {
    let mut blocks = vec![Block::text(say!(voice, "refuse-unseen"))];
    blocks.extend(scene(voice, news).card);
    Message::private(blocks)
}
