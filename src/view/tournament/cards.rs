//! A tournament in its channel: one card for each phase, which shrinks when the next begins.

use super::reveal;
use crate::app::{StageProgress, TournamentAction, TournamentView};
use crate::base::ids::{PlayerId, RoundNumber};
use crate::game::{FINALISTS, Person, Phase, Tournament, VoidReason};
use crate::ledger::Chips;
use crate::view::language::say;
use crate::view::message::{Block, Button, Line, Message, Tone, Weight};
use crate::view::namesakes::telling_apart;
use crate::view::press::Press;
use crate::view::voice::{Voice, place};
use crate::view::{buttons, open_turn};

/// The most names in one list, except for calling people to a stage.
const NAMES: usize = 16;

/// The card of the phase that it is in. The final has none, since its table shows that.
pub fn card(plain_voice: Voice<'_>, view: &TournamentView) -> Option<Message> {
    telling_apart(plain_voice, Vec::new(), |voice| {
        match view.tournament.phase {
            Phase::SignUp => Some(sign_up(voice, view)),
            // A stage only mentions people, and has no room for fifty usernames as well.
            Phase::Stage(round) => Some(stage(plain_voice, view, round, view.stage.as_ref()?)),
            Phase::AwaitingTable => Some(awaiting_table(voice, view)),
            Phase::Final(_) => None,
            Phase::Won(champion) => Some(podium(voice, view, champion)),
            Phase::Void(why) => Some(void(voice, view, why)),
        }
    })
}

/// What the card of an `earlier` phase becomes.
pub fn remains(voice: Voice<'_>, view: &TournamentView, earlier: Phase) -> Message {
    let tournament = &view.tournament;
    let block = telling_apart(voice, Vec::new(), |voice| {
        let Phase::Stage(round) = earlier else {
            let closed = say!(
                voice,
                "tournament-signed-up",
                number = tournament.number.0,
                count = tournament.entrants.len()
            );
            return Block::text(if earlier == Phase::SignUp {
                closed
            } else {
                say!(voice, "tournament-waited")
            });
        };
        let Some(at) = tournament
            .stages
            .iter()
            .position(|stage| stage.round == round)
        else {
            return Block::text(say!(
                voice,
                "stage-void",
                stage = tournament.stages.len() + 1,
                round = round.0
            ));
        };
        let stage = &tournament.stages[at];
        let mut lines = vec![Line::Subheading(say!(voice, "stage-over", stage = at + 1))];
        lines.extend(reveal::lines(voice, view, stage, NAMES));
        lines.push(open_turn::seal(voice, round, stage.commitment));
        Block::Card(Tone::Calm, lines)
    });
    Message::public(vec![block])
}

pub fn act(
    tournament: &Tournament,
    label: String,
    action: TournamentAction,
    weight: Weight,
) -> Button {
    Button::new(label, Press::Tournament(tournament.number, action), weight)
}

pub fn join(voice: Voice<'_>, tournament: &Tournament) -> Button {
    act(
        tournament,
        say!(voice, "button-join"),
        TournamentAction::Enter,
        Weight::Good,
    )
}

pub fn leave(voice: Voice<'_>, tournament: &Tournament) -> Button {
    act(
        tournament,
        say!(voice, "button-leave"),
        TournamentAction::Withdraw,
        Weight::Quiet,
    )
}

fn more(voice: Voice<'_>, tournament: &Tournament) -> Button {
    buttons::more(voice, Press::TournamentMore(tournament.number))
}

pub fn terms(voice: Voice<'_>, tournament: &Tournament) -> Vec<Line> {
    let starts = say!(
        voice,
        "tournament-starts",
        at = voice.markup.moment(tournament.starts),
        when = voice.when(tournament.starts)
    );
    let stakes = match tournament.terms.buy_in {
        Chips::ZERO => say!(voice, "tournament-free"),
        buy_in => say!(
            voice,
            "tournament-buy-in",
            buy_in = buy_in.0,
            prize = tournament.prize().0
        ),
    };
    vec![Line::Text(starts), Line::Text(stakes)]
}

/// The latest come first, so that whoever has just joined sees their name.
pub fn entrants(voice: Voice<'_>, view: &TournamentView, most: usize) -> Line {
    let entrants = &view.tournament.entrants;
    let players = voice.first_of(
        entrants
            .iter()
            .rev()
            .map(|&player| reveal::name(voice, view, player)),
        most,
    );
    Line::Text(say!(
        voice,
        "tournament-entrants",
        count = entrants.len(),
        players = players
    ))
}

fn sign_up(voice: Voice<'_>, view: &TournamentView) -> Message {
    let tournament = &view.tournament;
    let mut lines = vec![Line::Subheading(say!(
        voice,
        "tournament-title",
        number = tournament.number.0
    ))];
    lines.extend(terms(voice, tournament));
    lines.extend([
        Line::Gap,
        entrants(voice, view, NAMES),
        Line::Gap,
        Line::Small(say!(voice, "tournament-how")),
    ]);
    let pings_role = view.server.settings.announcements.ping_role;
    lines.splice(
        1..1,
        pings_role.map(|role| {
            Line::Text(say!(
                voice,
                "tournament-calling",
                role = voice.markup.role(role)
            ))
        }),
    );
    lines.extend(
        tournament
            .terms
            .is_weekly
            .then(|| Line::Small(say!(voice, "tournament-weekly"))),
    );
    let start = act(
        tournament,
        say!(voice, "button-start-now"),
        TournamentAction::StartNow,
        Weight::Quiet,
    );
    let buttons = vec![
        join(voice, tournament),
        leave(voice, tournament),
        start,
        more(voice, tournament),
    ];
    Message {
        pings_role,
        is_summons: true,
        ..Message::public(vec![Block::Card(Tone::Won, lines), Block::Buttons(buttons)])
    }
}

fn stage(
    voice: Voice<'_>,
    view: &TournamentView,
    round: RoundNumber,
    progress: &StageProgress,
) -> Message {
    let tournament = &view.tournament;
    let (stage, field) = (tournament.stages.len() + 1, tournament.left.len());
    let mut lines = vec![
        Line::Subheading(say!(voice, "stage-title", stage = stage)),
        Line::Text(say!(
            voice,
            "stage-rolled",
            rolled = progress.rolled,
            field = field,
            when = deadline(voice, view)
        )),
    ];
    let awaited: Vec<&Person> = progress
        .awaited
        .iter()
        .filter_map(|&player| reveal::person(view, player))
        .collect();
    if !awaited.is_empty() {
        let players = voice.commas(
            awaited
                .iter()
                .map(|person| voice.markup.mention(person.user, &person.name)),
        );
        lines.push(Line::Small(say!(voice, "stage-awaited", players = players)));
    }
    lines.extend([
        Line::Gap,
        Line::Small(say!(voice, "stage-how")),
        open_turn::seal(voice, round, progress.commitment),
    ]);
    let buttons = vec![
        buttons::first_throw(voice, round),
        buttons::open_help(voice),
        more(voice, tournament),
    ];
    Message {
        pings: awaited.iter().map(|person| person.user).collect(),
        is_summons: true,
        ..Message::public(vec![
            Block::Card(Tone::Rolling, lines),
            Block::Buttons(buttons),
        ])
    }
}

fn deadline(voice: Voice<'_>, view: &TournamentView) -> String {
    view.deadline
        .map_or_else(|| say!(voice, "later"), |deadline| voice.when(deadline))
}

fn awaiting_table(voice: Voice<'_>, view: &TournamentView) -> Message {
    let finalists = view
        .tournament
        .left
        .iter()
        .map(|&player| reveal::name(voice, view, player));
    let text = say!(
        voice,
        "tournament-awaits-table",
        players = voice.list(finalists, FINALISTS),
        when = deadline(voice, view)
    );
    Message::public(vec![
        Block::text(text),
        Block::Buttons(vec![more(voice, &view.tournament)]),
    ])
}

fn podium(voice: Voice<'_>, view: &TournamentView, champion: PlayerId) -> Message {
    let tournament = &view.tournament;
    let mut lines = vec![Line::Title(say!(
        voice,
        "tournament-champion",
        who = reveal::name(voice, view, champion)
    ))];
    lines.push(Line::Text(say!(
        voice,
        "tournament-won",
        number = tournament.number.0,
        count = tournament.entrants.len(),
        prize = tournament.prize().0
    )));
    lines.push(Line::Gap);
    for &(rank, player) in &tournament.podium {
        lines.push(Line::Text(format!(
            "{} {}",
            place(rank),
            reveal::name(voice, view, player)
        )));
    }
    if tournament.podium.is_empty() {
        lines.push(Line::Small(say!(voice, "tournament-unopposed")));
    }
    lines.extend(next_week(voice, view).map(Line::Small));

    Message::public(vec![
        Block::Card(Tone::Won, lines),
        Block::Buttons(vec![buttons::start(voice), buttons::champions(voice)]),
    ])
}

fn void(voice: Voice<'_>, view: &TournamentView, why: VoidReason) -> Message {
    let mut sentences = vec![why_void(voice, &view.tournament, why)];
    sentences.extend(next_week(voice, view));
    Message::public(vec![Block::text(sentences.join(" "))])
}

pub fn why_void(voice: Voice<'_>, tournament: &Tournament, why: VoidReason) -> String {
    let number = tournament.number.0;
    let mut sentences = vec![match why {
        VoidReason::TooFew => say!(voice, "tournament-too-few", number = number),
        VoidReason::NobodyRolled => say!(voice, "tournament-nobody-rolled", number = number),
        VoidReason::Cancelled => say!(voice, "tournament-cancelled", number = number),
        VoidReason::EntrantErased => say!(voice, "tournament-called-off", number = number),
        VoidReason::Late => say!(voice, "tournament-late", number = number),
        VoidReason::Unseen | VoidReason::Gone => say!(voice, "tournament-unseen", number = number),
        VoidReason::WrongClock => say!(voice, "tournament-wrong-clock", number = number),
        VoidReason::Damaged => say!(voice, "tournament-damaged", number = number),
    }];
    sentences
        .extend((tournament.prize() > Chips::ZERO).then(|| say!(voice, "tournament-refunded")));
    sentences.join(" ")
}

pub fn next_week(voice: Voice<'_>, view: &TournamentView) -> Option<String> {
    match view.next_week {
        Some(at) => Some(say!(
            voice,
            "tournament-next-week",
            at = voice.markup.moment(at)
        )),
        None => view
            .tournament
            .terms
            .is_weekly
            .then(|| say!(voice, "tournament-no-next-week")),
    }
}
