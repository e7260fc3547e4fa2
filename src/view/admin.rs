//! Messages about a server's settings, its seasons and a member's data.

use super::buttons::button;
use super::voice::{Voice, chips, joined};
use super::{Card, Message, Press, Tone, Weight};
use crate::base::choice::Choice;
use crate::base::ids::Season;
use crate::game::{Name, Rule};
use crate::guild::Server;
use crate::ledger::Chips;

pub fn settings(voice: Voice<'_>, server: &Server, changed: bool) -> Message {
    let settings = &server.settings;
    let switch = |on: bool| if on { "on" } else { "off" };
    let rules = joined(
        Rule::ALL
            .iter()
            .map(|&rule| format!("`{}:{}`", rule.word(), settings.rules.get(rule))),
        " ",
    );
    let channels = joined(
        settings
            .channels
            .iter()
            .map(|&channel| voice.markup.channel(channel)),
        " ",
    );
    let lines = [
        ("Default house rules", rules),
        ("Maximum stake", settings.max_stake.to_string()),
        ("Chips", switch(settings.chips).into()),
        ("Live odds and hints", switch(settings.hints).into()),
        (
            "Channels",
            if channels.is_empty() {
                "any".into()
            } else {
                channels
            },
        ),
        ("Season", server.season.to_string()),
    ];
    let body = joined(
        lines.map(|(label, value)| format!("{} {value}", voice.bold(format!("{label}:")))),
        "\n",
    );
    let footer = "Defaults apply to new tables, limits from the next round. A round in progress never changes.".into();
    let title = if changed {
        "Settings saved"
    } else {
        "Settings"
    }
    .into();
    Message {
        card: Some(Card {
            tone: Tone::Calm,
            title,
            body,
            footer,
        }),
        ..Message::private("")
    }
}

pub fn granted(voice: Voice<'_>, name: &Name, amount: Chips, balance: Chips) -> Message {
    let name = voice.name(name);
    Message::public(if amount > Chips::ZERO {
        format!(
            "The house gives {name} {}. They now have {balance}.",
            chips(amount)
        )
    } else {
        format!(
            "The house takes {} from {name}. They now have {balance}.",
            chips(-amount)
        )
    })
}

pub fn ask_new_season(season: Season) -> Message {
    let text = format!(
        "End season {season}? I'll post its final standings and start the season board afresh. Chips and all-time figures stay."
    );
    let confirm = button(
        format!("Confirm: end season {season}"),
        Press::EndSeason(season),
        Weight::Danger,
    );
    Message {
        buttons: vec![vec![confirm]],
        ..Message::private(text)
    }
}

pub fn ask_forget() -> Message {
    let text = "Erase your name and id from this server's data? Your chips, stats and places on the boards go too, for good. \
        Rounds you played stay, without your name.";
    Message {
        buttons: vec![vec![button(
            "Confirm: forget me",
            Press::Forget,
            Weight::Danger,
        )]],
        ..Message::private(text)
    }
}

pub fn forgotten() -> Message {
    Message {
        in_place: true,
        ..Message::private("Done: I've forgotten you in this server. Fair winds!")
    }
}
