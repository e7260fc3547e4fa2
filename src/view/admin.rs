//! Messages about a server's chips, bans and seasons, and a member's data.

use super::language::say;
use super::{Block, Button, Line, Message, Press, Voice, Weight};
use crate::base::ids::Season;
use crate::game::Name;
use crate::ledger::Chips;

pub fn granted(voice: Voice<'_>, by: &Name, name: &Name, amount: Chips, balance: Chips) -> Message {
    let who = voice.name(name);
    let text = if amount > Chips::ZERO {
        say!(
            voice,
            "granted",
            by = voice.name(by),
            who = who,
            chips = amount.0,
            balance = balance.0
        )
    } else {
        say!(
            voice,
            "taken",
            by = voice.name(by),
            who = who,
            chips = (-amount).0,
            balance = balance.0
        )
    };
    Message::public(vec![Block::text(text)])
}

pub fn ban(voice: Voice<'_>, by: &Name, who: &Name, bans: bool) -> Message {
    let (by, who) = (voice.name(by), voice.name(who));
    let text = if bans {
        say!(voice, "banned", by = by, who = who)
    } else {
        say!(voice, "unbanned", by = by, who = who)
    };
    Message::public(vec![Block::text(text)])
}

pub fn ask_new_season(voice: Voice<'_>, season: Season) -> Message {
    let label = say!(voice, "button-confirm-season", season = season.0);
    Message::private(vec![
        Block::text(say!(voice, "ask-new-season", season = season.0)),
        Block::Buttons(vec![Button::new(
            label,
            Press::EndSeason(season),
            Weight::Danger,
        )]),
    ])
}

pub fn ask_forget(voice: Voice<'_>) -> Message {
    let confirm = Button::new(
        say!(voice, "button-confirm-forget"),
        Press::Forget,
        Weight::Danger,
    );
    Message::private(vec![
        Block::Lines(vec![
            Line::Text(say!(voice, "ask-forget")),
            Line::Gap,
            Line::Text(say!(voice, "ask-forget-kept")),
        ]),
        Block::Buttons(vec![confirm]),
    ])
}

pub fn forgotten(voice: Voice<'_>) -> Message {
    Message::panel(vec![Block::text(say!(voice, "forgotten"))])
}
