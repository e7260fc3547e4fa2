//! How the evening stands: one line on a result, and the recap when the table closes.

use crate::base::ids::PlayerId;
use crate::game::{MAX_SEATS, Stakes};
use crate::ledger::Chips;
use crate::stats::{Evening, Tab};
use crate::view::language::say;
use crate::view::voice::{bold, dotted};
use crate::view::{Block, Line, Tone, Voice};

/// A table of up to this size is named whole on a card. A bigger one is cut to its leaders.
const WHOLE_TABLE: usize = 4;
const LEADERS: usize = 3;

/// The most players in the full standings. More would not fit in a message.
const MOST_LISTED: usize = 40;

/// The leaders in what is now being played for.
pub fn tonight(voice: Voice<'_>, evening: Option<&Evening>) -> Option<Line> {
    let evening = evening.filter(|evening| evening.has_standings())?;
    let players = evening.standings(voice.rules.stakes).len();
    Some(standings(
        voice,
        evening,
        if players <= WHOLE_TABLE {
            players
        } else {
            LEADERS
        },
    ))
}

pub fn tonight_in_full(voice: Voice<'_>, evening: Option<&Evening>) -> Option<Line> {
    let evening = evening.filter(|evening| evening.has_standings())?;
    Some(standings(voice, evening, MOST_LISTED))
}

fn standings(voice: Voice<'_>, evening: &Evening, most: usize) -> Line {
    let stakes = voice.rules.stakes;
    let entry = |tab: &Tab| match stakes {
        Stakes::Pot | Stakes::Points => say!(
            voice,
            "tonight-net",
            who = name(voice, tab),
            net = net(voice, tab)
        ),
        Stakes::Drinks | Stakes::None => counted(voice, tab, tab.figure(stakes)),
    };
    let players = voice.first_of(evening.standings(stakes).into_iter().map(entry), most);
    Line::Text(match stakes {
        Stakes::Pot | Stakes::Points => say!(voice, "tonight-chips", players = players),
        Stakes::Drinks => say!(voice, "tonight-drinks", players = players),
        Stakes::None => say!(voice, "tonight-wins", players = players),
    })
}

pub fn recap(voice: Voice<'_>, evening: &Evening) -> Block {
    let have_chips_moved = evening
        .standings(Stakes::Pot)
        .iter()
        .any(|tab| tab.net != Chips::ZERO);
    let ranked_by = if have_chips_moved {
        Stakes::Pot
    } else {
        Stakes::None
    };
    let tabs = evening.standings(ranked_by);
    let best = tabs
        .first()
        .map(|tab| tab.figure(ranked_by))
        .filter(|&best| best > 0);

    let mut lines = vec![Line::Subheading(say!(
        voice,
        "recap-title",
        rounds = evening.rounds
    ))];
    for tab in tabs.iter().take(MAX_SEATS) {
        let crown = if Some(tab.figure(ranked_by)) == best {
            "👑 "
        } else {
            ""
        };
        let mut phrases = vec![format!("{crown}{}", name(voice, tab))];
        phrases.extend(have_chips_moved.then(|| bold(&net(voice, tab))));
        phrases.push(say!(voice, "board-figure-wins", count = tab.wins));
        lines.push(Line::Text(dotted(phrases)));
    }
    if tabs.len() > MAX_SEATS {
        lines.push(Line::Small(say!(
            voice,
            "result-others",
            count = tabs.len() - MAX_SEATS
        )));
    }
    lines.push(Line::Gap);
    lines.extend(
        drinks_owed(voice, evening)
            .into_iter()
            .chain(moments(voice, evening))
            .map(Line::Text),
    );
    Block::Card(Tone::Won, lines)
}

fn drinks_owed(voice: Voice<'_>, evening: &Evening) -> Option<String> {
    let mut buyers = evening.standings(Stakes::Drinks);
    buyers.retain(|tab| tab.drinks > 0);
    Some(match buyers[..] {
        [] => return None,
        [only] => say!(
            voice,
            "recap-owes-drinks",
            who = name(voice, only),
            count = only.drinks
        ),
        _ => {
            let entries = buyers.iter().map(|tab| counted(voice, tab, tab.drinks));
            say!(
                voice,
                "recap-drinks-owed",
                players = voice.first_of(entries, MAX_SEATS)
            )
        }
    })
}

fn moments(voice: Voice<'_>, evening: &Evening) -> impl Iterator<Item = String> {
    let who = |id: PlayerId| Some(name(voice, evening.tab(id)?));
    let prize = evening.biggest_prize.and_then(|(id, chips)| {
        Some(say!(
            voice,
            "recap-biggest-prize",
            who = who(id)?,
            chips = chips.0
        ))
    });
    let loss = evening.best_losing_score.and_then(|(id, score)| {
        Some(say!(
            voice,
            "recap-hardest-luck",
            who = who(id)?,
            score = score
        ))
    });
    let bluff = evening.best_bluff.and_then(|(id, bluff)| {
        Some(say!(
            voice,
            "recap-best-bluff",
            who = who(id)?,
            held = bluff.held.0,
            folded = bluff.scared_off.0
        ))
    });
    prize.into_iter().chain(bluff).chain(loss)
}

fn name(voice: Voice<'_>, tab: &Tab) -> String {
    match &tab.person {
        Some(person) => voice.name(&person.name),
        None => say!(voice, "forgotten-name"),
    }
}

/// Always with a sign, since a bare 0 after a name would read as part of it.
fn net(voice: Voice<'_>, tab: &Tab) -> String {
    if tab.net == Chips::ZERO {
        "±0".into()
    } else {
        voice.gain(tab.net)
    }
}

fn counted(voice: Voice<'_>, tab: &Tab, count: i64) -> String {
    say!(
        voice,
        "tonight-count",
        who = name(voice, tab),
        count = count
    )
}
