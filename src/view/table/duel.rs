//! The card of a duel that is waiting for one of the two.

use super::lobby;
use crate::app::{Event, News};
use crate::base::ids::UserId;
use crate::game::{Duellist, TableView};
use crate::view::language::say;
use crate::view::message::{Block, Button, Line, Tone, Weight};
use crate::view::press::Press;
use crate::view::voice::Voice;
use crate::view::{buttons, house_rules};

/// What stays of the card once the duel has been dealt.
pub fn remains(voice: Voice<'_>, table: &TableView, missing: &Duellist) -> Vec<Block> {
    let (who, rival) = (
        voice.seated(table, table.opener()),
        voice.name(&missing.name),
    );
    vec![Block::text(say!(
        voice,
        "duel-challenge",
        who = who,
        rival = rival
    ))]
}

/// The card, and whom it calls: only as the challenge is made, or when its stakes have risen.
pub fn card(
    voice: Voice<'_>,
    news: &News,
    missing: &Duellist,
    notes: Vec<Line>,
) -> (Vec<Block>, Option<UserId>) {
    let table = &*news.table;
    let calls = news
        .events
        .iter()
        .any(|event| matches!(event, Event::Challenged | Event::RulesChanged { .. }));
    let rival = match calls {
        true => voice.markup.mention(missing.user, &missing.name),
        false => voice.name(&missing.name),
    };
    let who = voice.seated(table, table.opener());
    let mut lines = vec![
        Line::Subheading(say!(voice, "duel-challenge", who = who, rival = rival)),
        Line::Text(house_rules::stakes(voice)),
    ];
    lines.extend(house_rules::differences(voice));
    lines.push(Line::Gap);
    if let Some(when) = voice.markup.countdown(news.deadline) {
        lines.push(Line::Small(say!(voice, "duel-lapses", when = when)));
    }
    lines.push(lobby::seal(voice, table));
    let stamp = table.stamp();
    let buttons = vec![
        Button::new(
            say!(voice, "button-accept"),
            buttons::joining(voice, stamp),
            Weight::Good,
        ),
        Button::quiet(say!(voice, "button-decline"), Press::Decline(stamp)),
        buttons::help(voice),
    ];
    let card = vec![
        Block::Lines(notes),
        Block::Card(Tone::Calm, lines),
        Block::Buttons(buttons),
    ];
    (card, calls.then_some(missing.user))
}
