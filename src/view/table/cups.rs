//! The channel's card while the cups are down: who is ready, and who has raised.

use super::turn;
use crate::app::News;
use crate::base::ids::UserId;
use crate::game::{Cup, CupStep, Cups, MAX_SEATS, Move, Round, TableView};
use crate::view::language::say;
use crate::view::{Block, Button, Line, Press, Tone, Voice, buttons};

/// The most names in one phrase, unless they are being called.
const NAMES: usize = 4;

/// The card, and whom it calls: everyone who must act in a step that has just begun.
pub fn card(
    voice: Voice<'_>,
    news: &News,
    round: &Round,
    cups: &Cups,
    notes: &[Line],
) -> (Vec<Block>, Vec<UserId>) {
    let table = &*news.table;
    let called = Vec::from_iter(table.awaited_people().filter(|_| news.has_begun_a_turn()));
    let players = match called.is_empty() {
        true => names(voice, table, cups.all().iter().filter(|cup| !cup.is_ready)),
        false => voice.list(
            called
                .iter()
                .map(|person| voice.markup.mention(person.user, &person.name)),
            MAX_SEATS,
        ),
    };
    let mut lines = match cups.step() {
        CupStep::Shaking => vec![
            Line::Subheading(say!(voice, "cups-shake")),
            Line::Text(say!(voice, "cups-how", bet = voice.rules.bet().0)),
        ],
        CupStep::Answering => raise(voice, table, cups),
    };
    lines.extend([
        Line::Gap,
        Line::Text(say!(voice, "cups-waiting", players = players)),
    ]);
    let has_acted = |cup: &&Cup| cup.is_ready && cup.bet != Some(Move::Raise);
    let ready = names(voice, table, cups.all().iter().filter(has_acted));
    lines.extend(
        (!ready.is_empty()).then(|| Line::Text(say!(voice, "cups-ready", players = ready))),
    );
    lines.extend([
        Line::Gap,
        Line::Text(say!(voice, "call-question")),
        Line::Text(say!(voice, "call-cups")),
        Line::Gap,
    ]);
    lines.extend(turn::foot(voice, news, round, notes));

    let stamp = table.stamp();
    let more = buttons::more(voice, Press::More(Some(stamp)));
    let row = match cups.step() {
        CupStep::Shaking => {
            let shake =
                Button::primary(say!(voice, "button-shake"), Press::Move(Move::Roll, stamp));
            [shake]
                .into_iter()
                .chain(turn::join(voice, news))
                .chain([more])
                .collect()
        }
        // Someone may be tapping Shake as the card changes, so what stands in its place makes no move.
        // A fourth button could wrap Call onto that place.
        CupStep::Answering => vec![
            Button::primary(say!(voice, "button-my-dice"), Press::Cup(stamp)),
            buttons::bet(voice, Move::Fold, stamp),
            buttons::bet(voice, Move::Call, stamp),
        ],
    };
    let card = vec![Block::Card(Tone::Rolling, lines), Block::Buttons(row)];
    (card, called.iter().map(|person| person.user).collect())
}

/// Who has raised, and what the two answers cost.
pub fn raise(voice: Voice<'_>, table: &TableView, cups: &Cups) -> Vec<Line> {
    let players = voice.list(
        cups.raisers().map(|player| voice.seated(table, player)),
        NAMES,
    );
    let (count, bet, ante) = (
        cups.raisers().count(),
        voice.rules.bet().0,
        voice.rules.amount.0,
    );
    vec![
        Line::Subheading(say!(
            voice,
            "cups-raised",
            players = players,
            count = count,
            bet = bet
        )),
        Line::Text(say!(voice, "cups-answer", bet = bet, ante = ante)),
    ]
}

fn names<'a>(voice: Voice<'_>, table: &TableView, cups: impl Iterator<Item = &'a Cup>) -> String {
    voice.list(cups.map(|cup| voice.seated(table, cup.player)), NAMES)
}
