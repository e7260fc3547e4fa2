//! News from a table, sorted into what stays in the channel and the one card that is live.

use super::{cups, cups_up, duel, own_cup};
use super::{lobby, result, story, turn};
use crate::app::{Event, News};
use crate::base::ids::UserId;
use crate::game::Round;
use crate::view::language::say;
use crate::view::namesakes::telling_apart;
use crate::view::{Block, Button, Line, Message, Press, Tone, Voice, Weight, buttons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Lobby,
    Turn,
    Result,
    Closed,
}

#[derive(Clone, Debug)]
pub struct Scene {
    /// What has happened and is worth remembering, such as a finished turn.
    pub story: Vec<Block>,
    /// The story as it stood at each moment of suspense, to be shown first.
    pub beats: Vec<Vec<Block>>,
    /// The suspense leads up to the card itself, which then takes the place of the last beat.
    pub is_card_revealed: bool,
    pub kind: CardKind,
    pub has_begun_a_turn: bool,
    /// How the table stands now, with its buttons.
    pub card: Vec<Block>,
    /// What the card shrinks to once a round has moved past it.
    pub remains: Vec<Block>,
    /// Those who must move now, or who are asked to sit down.
    pub calls: Vec<UserId>,
    /// All that need be said if the card is on show already: someone came or went mid-round.
    pub aside: Option<Block>,
    /// What stays of an earlier card that holds nothing worth keeping, if it cannot be deleted.
    pub title: Block,
}

impl Scene {
    pub fn of(kind: CardKind, card: Vec<Block>) -> Self {
        Self {
            story: Vec::new(),
            beats: Vec::new(),
            is_card_revealed: false,
            kind,
            has_begun_a_turn: false,
            card,
            remains: Vec::new(),
            calls: Vec::new(),
            aside: None,
            title: Block::Lines(Vec::new()),
        }
    }

    /// The story and the card together.
    pub fn message(&self) -> Message {
        Message {
            pings: self.calls.clone(),
            // Whoever is called to a lobby is not at the table, and may not be looking.
            is_summons: self.kind == CardKind::Lobby,
            ..Message::public([&self.story[..], &self.card].concat())
        }
    }
}

/// A table's messages are read together, so a namesake anywhere at it counts.
pub fn scene(voice: Voice<'_>, news: &News) -> Scene {
    let people = news
        .table
        .seats()
        .iter()
        .filter_map(|seat| seat.occupant.person());
    let company = people.map(|person| person.name.clone()).collect();
    telling_apart(voice, company, |voice| compose(voice, news))
}

fn compose(voice: Voice<'_>, news: &News) -> Scene {
    let voice = voice.under(news.rules());
    // Comings and goings alone are just notes on the card, and go when it does.
    let (notes, mut told): (Vec<Line>, &[Event]) = if news.events.iter().all(Event::is_about_seats)
    {
        (story::notes(voice, &news.events), &[])
    } else {
        (Vec::new(), &news.events)
    };

    let mut scene = match (news.table.round(), told) {
        _ if news.is_closed() => {
            let (earlier, closing) = told.split_at(told.len().saturating_sub(1));
            told = earlier;
            let mut card = story::story(voice, closing);
            // After a final, the tournament has the last word.
            if !news.table.kind.is_dealt_once() {
                card.push(Block::Buttons(after_closing(voice, news, closing)));
            }
            Scene::of(CardKind::Closed, card)
        }
        (Some(round), _) if round.cups().is_some() => under_cups(voice, news, round, &notes),
        (Some(round), _) => {
            // The throws of a turn that goes on belong to its card.
            let (earlier, throws) = story::split_off_throws(told);
            told = earlier;
            let (card, calls) = turn::card(voice, news, round, throws, &notes);
            let aside = (!notes.is_empty()).then_some(Block::Lines(notes));
            Scene {
                calls: Vec::from_iter(calls),
                aside,
                ..Scene::of(CardKind::Turn, card)
            }
        }
        (None, [earlier @ .., Event::RoundOver(over)]) => {
            told = earlier;
            let (card, remains) = result::card(voice, news, over);
            Scene {
                remains,
                ..Scene::of(CardKind::Result, card)
            }
        }
        (None, _) => {
            if let Some(missing) = news.table.missing_duellist() {
                let (card, calls) = duel::card(voice, news, missing, notes);
                Scene {
                    calls: Vec::from_iter(calls),
                    remains: duel::remains(voice, &news.table, missing),
                    ..Scene::of(CardKind::Lobby, card)
                }
            } else {
                let (card, calls) = lobby::card(voice, news, notes);
                Scene {
                    calls,
                    remains: lobby::remains(voice, &news.table),
                    ..Scene::of(CardKind::Lobby, card)
                }
            }
        }
    };
    scene.title = Block::Lines(vec![Line::Small(format!("⚓ {}", voice.game()))]);
    scene.has_begun_a_turn = news.has_begun_a_turn();
    scene.story = story::story(voice, told);
    if news.settings().suspense {
        scene.beats = story::beats(voice, told);
    }
    lift_cups(voice, news, &mut scene);
    scene
}

/// News that is for one player's eyes has their own cup as its card.
fn under_cups(voice: Voice<'_>, news: &News, round: &Round, notes: &[Line]) -> Scene {
    let own = own_cup::card(voice, &news.table).map(|card| (card, Vec::new()));
    let public = || Some(cups::card(voice, news, round, round.cups()?, notes));
    let (card, calls) = own.or_else(public).unwrap_or_default();
    Scene {
        calls,
        ..Scene::of(CardKind::Turn, card)
    }
}

/// If the cups have just lifted, that is the scene's one moment of suspense. A result shows the hands itself.
/// Before a roll-off they go in the story.
fn lift_cups(voice: Voice<'_>, news: &News, scene: &mut Scene) {
    let Some(at) = news
        .events
        .iter()
        .rposition(|event| matches!(event, Event::CupsLifted))
    else {
        return;
    };
    let is_over = news.events[at..]
        .iter()
        .any(|event| matches!(event, Event::RoundOver(_)));
    match news.table.round() {
        Some(_) if is_over => return,
        Some(round) => {
            let players =
                Vec::from_iter(news.table.seats().iter().map(|seat| seat.occupant.clone()));
            let mut lines = vec![Line::Subheading(say!(voice, "cups-up"))];
            lines.extend(result::hands_in_brief(voice, &players, round));
            scene.story.insert(0, Block::Card(Tone::Calm, lines));
        }
        None => scene.is_card_revealed = scene.kind == CardKind::Result,
    }
    if news.settings().suspense {
        scene.beats = vec![cups_up::beat(voice)];
    }
}

/// Start would open a table under the server's rules, which may not be the ones just played.
fn after_closing(voice: Voice<'_>, news: &News, closing: &[Event]) -> Vec<Button> {
    let (rules, settings) = (news.table.rules, news.settings());
    let same_again = Button::primary(say!(voice, "button-same-again"), Press::Open(rules));
    match closing {
        [Event::Closed { recap: Some(_), .. }] => vec![same_again, buttons::leaderboard(voice)],
        _ if rules == settings.limit(settings.rules) || news.table.kind.is_duel() => {
            vec![buttons::start(voice), buttons::home(voice)]
        }
        _ => vec![
            same_again,
            Button {
                weight: Weight::Quiet,
                ..buttons::start(voice)
            },
        ],
    }
}
