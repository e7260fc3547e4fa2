//! Short words to one player during a round.

use super::scene;
use crate::app::News;
use crate::base::ids::{RoundNumber, TableId};
use crate::base::time::Moment;
use crate::game::TableView;
use crate::view::language::say;
use crate::view::{Block, Button, Message, Press, Voice, Weight};

pub fn reminder(voice: Voice<'_>, table: &TableView, deadline: Moment) -> Option<Message> {
    let person = table.decisions().next()?.0.occupant.person()?;
    let (who, when) = (
        voice.markup.mention(person.user, &person.name),
        voice.markup.countdown(deadline)?,
    );
    let text = say!(voice, "reminder", who = who, when = when);
    Some(Message {
        pings: vec![person.user],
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
