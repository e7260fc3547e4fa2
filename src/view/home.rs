//! The card that teaches the game in three lines and leads to everything else.

use super::language::say;
use super::voice::dotted;
use super::{
    Block, Button, Hand, Line, Message, Picker, PlanControl, Press, Tone, Voice, Weight, buttons,
    house_rules, refusals, tournament,
};
use crate::app::{Home, Refusal, SettingsPage, TournamentCall};
use crate::game::{Face, Faces};

const EXAMPLE_CARGO: [Face; 2] = [Face::ALL[2], Face::ALL[5]];

pub fn home(voice: Voice<'_>, home: &Home) -> Message {
    let mut lines = pitch(voice);
    lines.extend([Line::Small(house_rules::stakes(voice)), Line::Gap]);
    let may_open = home.obstacle.is_none() && home.table.is_none();
    lines.extend(may_open.then(|| Line::Text(say!(voice, "home-alone"))));
    let chips = home
        .chips
        .map(|chips| say!(voice, "home-chips", chips = chips.0));
    let streak = (home.streak > 1).then(|| say!(voice, "daily-streak", days = home.streak));
    let own = dotted(chips.into_iter().chain(streak));
    lines.extend((!own.is_empty()).then_some(Line::Text(own)));
    if home.has_played_today {
        lines.push(Line::Text(say!(voice, "home-daily-played")));
    } else if !matches!(home.obstacle, Some(Refusal::Banned)) {
        lines.push(Line::Text(say!(voice, "home-daily-open")));
    }
    lines.extend(
        home.upcoming
            .map(|next| Line::Text(tournament::upcoming(voice, next))),
    );
    lines.extend(
        home.obstacle
            .iter()
            .map(|obstacle| Line::Text(refusals::reason(voice, obstacle))),
    );

    lines.extend(
        (home.is_manager && home.has_trouble)
            .then(|| Line::Text(say!(voice, "announcements-trouble"))),
    );

    let mut first = Vec::new();
    if home.obstacle.is_none() {
        first.push(match home.table {
            None => play(voice, Press::Start),
            Some((stamp, false)) => play(voice, buttons::joining(voice, stamp)),
            Some((_, true)) => buttons::status(voice),
        });
    }
    if !matches!(home.obstacle, Some(Refusal::Banned)) {
        first.push(daily(voice));
    }
    first.push(Button::quiet(say!(voice, "button-stats"), Press::OwnStats));
    let mut second = vec![
        buttons::leaderboard(voice),
        Button::quiet(say!(voice, "button-rules"), Press::Help),
    ];
    second.extend(home.is_manager.then(|| {
        Button::quiet(
            say!(voice, "button-settings"),
            Press::Settings(SettingsPage::Overview),
        )
    }));

    let mut blocks = vec![
        Block::Card(Tone::Calm, lines),
        Block::Buttons(first),
        Block::Buttons(second),
    ];
    let plan = Press::Plan(PlanControl::Open, TournamentCall::default());
    let button = match home.tournament {
        None if home.may_call_tournament => Some(Button::quiet(say!(voice, "button-plan"), plan)),
        here => here
            .or(home.upcoming.and_then(|next| next.number))
            .map(|number| {
                Button::quiet(
                    say!(voice, "tournament-title", number = number.0),
                    Press::TournamentMore(number),
                )
            }),
    };
    blocks.extend(button.map(|button| Block::Buttons(vec![button])));
    if may_open {
        blocks.push(Block::Picker(Picker::Rival, say!(voice, "menu-duel")));
    }
    Message::panel(blocks)
}

/// What the bot posts when it has been added to a server.
pub fn welcome(voice: Voice<'_>) -> Message {
    let mut lines = pitch(voice);
    lines.extend([Line::Gap, Line::Small(say!(voice, "help-play-money"))]);
    Message::public(vec![
        Block::text(say!(voice, "welcome")),
        Block::Card(Tone::Calm, lines),
        Block::Buttons(vec![
            play(voice, Press::Start),
            daily(voice),
            buttons::home(voice),
        ]),
    ])
}

fn pitch(voice: Voice<'_>) -> Vec<Line> {
    let hand = |banked: &'static [Face], loose: &[Face]| Hand {
        banked,
        loose: Faces::from_iter(loose.iter().copied()),
        unthrown: 0,
    };
    let mut lines = vec![
        Line::Subheading(format!("⚓ {}", voice.game())),
        Line::Throw(hand(&Face::BANK, &[]), say!(voice, "home-find")),
    ];
    if voice.is_race() {
        lines.push(Line::Text(say!(voice, "home-race")));
    } else {
        let cargo = hand(&[], &EXAMPLE_CARGO);
        lines.push(Line::Throw(
            cargo,
            say!(voice, "home-score", score = cargo.loose.sum()),
        ));
        lines.push(Line::Text(say!(voice, "home-win")));
    }
    lines
}

fn play(voice: Voice<'_>, press: Press) -> Button {
    Button::primary(say!(voice, "button-play"), press)
}

fn daily(voice: Voice<'_>) -> Button {
    Button {
        weight: Weight::Quiet,
        ..buttons::daily(voice)
    }
}
