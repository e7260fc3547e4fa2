//! Leaderboards. Rank and figure come before the name, so no name can push them out of line.

use super::buttons::button;
use super::voice::{Voice, count, joined, percent, when};
use super::{Card, Message, Press, Tone, Weight};
use crate::app::Leaderboard;
use crate::base::ids::Season;
use crate::stats::{Board, ONE_WIN, Period, RATE_MINIMUM, Ranking, Standing};

pub fn leaderboard(voice: Voice<'_>, leaderboard: &Leaderboard) -> Message {
    let Leaderboard {
        period,
        season,
        page,
        rankings,
    } = leaderboard;
    let (title, footer) = match period {
        Period::All => ("all time".into(), ""),
        Period::Season => (format!("season {season}"), ""),
        Period::Month => ("this month".into(), "Months turn at midnight UTC."),
        Period::Week => ("this week".into(), WEEKS),
        Period::LastWeek => ("last week".into(), WEEKS),
    };
    let shown = page.unwrap_or(0);
    let board = rankings
        .first()
        .map(|ranking| ranking.board)
        .filter(|_| rankings.len() == 1);
    let turn = |label: &str, to: u16| button(label, Press::Page(board, *period, to), Weight::Quiet);
    let back = shown.checked_sub(1).map(|to| turn("Previous", to));
    let on = shown
        .checked_add(1)
        .filter(|_| rankings.iter().any(|ranking| ranking.has_more))
        .map(|to| turn("Next", to));
    let paging: Vec<_> = back.into_iter().chain(on).collect();

    let body = joined(
        rankings
            .iter()
            .map(|ranking| joined([section(voice, ranking, shown), own(voice, ranking)], "\n")),
        "\n\n",
    );
    let footer = joined(
        [
            when(!paging.is_empty(), format!("Page {}", u32::from(shown) + 1)),
            footer.into(),
        ],
        " · ",
    );
    Message {
        // Whoever turns a page gets their own copy, so it never changes under other readers.
        private: page.is_some(),
        in_place: true,
        card: Some(Card {
            tone: Tone::Won,
            title: format!("Leaderboard · {title}"),
            body,
            footer,
        }),
        buttons: if paging.is_empty() {
            Vec::new()
        } else {
            vec![paging]
        },
        ..Message::default()
    }
}

const WEEKS: &str = "Weeks begin on Monday, UTC.";

pub fn season_ended(voice: Voice<'_>, season: Season, standings: &[Ranking]) -> Message {
    let played = standings.iter().filter(|ranking| !ranking.rows.is_empty());
    let body = joined(played.map(|ranking| section(voice, ranking, 0)), "\n\n");
    let card = Card {
        tone: Tone::Won,
        title: format!("Final standings · season {season}"),
        body,
        footer: String::new(),
    };
    let text = format!(
        "🔔 Season {season} is over. Season {} starts now!",
        season.0 + 1
    );
    Message {
        card: Some(card).filter(|card| !card.body.is_empty()),
        ..Message::public(text)
    }
}

fn section(voice: Voice<'_>, ranking: &Ranking, page: u16) -> String {
    let heading = match ranking.board {
        Board::Wins => "Wins".into(),
        Board::Stakes => "Stakes: chips won less chips lost".into(),
        Board::Rate => format!("Win rate, from {RATE_MINIMUM} rounds"),
        Board::Midnights => "Midnights".into(),
        Board::Drinks => "Rounds of drinks bought".into(),
        Board::Luck => "Luck: wins above what the seats were worth".into(),
    };
    let rows = match ranking.rows.as_slice() {
        [] if page > 0 => "No more names.".into(),
        [] => format!("Nobody yet. {}", how_to_get_on(ranking.board)),
        rows => {
            let yours = |row: &Standing| when(ranking.own.as_ref() == Some(row), " ← you");
            joined(
                rows.iter()
                    .map(|row| line(voice, ranking.board, row) + &yours(row)),
                "\n",
            )
        }
    };
    format!("{}\n{rows}", voice.bold(heading))
}

/// The reader's rank, unless the page shows it already.
fn own(voice: Voice<'_>, ranking: &Ranking) -> String {
    match &ranking.own {
        Some(own) => when(
            !ranking.rows.contains(own),
            format!("…\n{} ← you", line(voice, ranking.board, own)),
        ),
        None => when(
            !ranking.rows.is_empty(),
            format!("You're not on it yet. {}", how_to_get_on(ranking.board)),
        ),
    }
}

fn line(voice: Voice<'_>, board: Board, row: &Standing) -> String {
    let totals = &row.totals;
    let figure = match board {
        Board::Wins => count(totals.wins, "win"),
        Board::Stakes => format!("{:+}", totals.net),
        Board::Rate => format!(
            "{} of {}",
            percent(board.shown(row.score) as f64 / 1e6, 1),
            totals.rounds
        ),
        Board::Midnights => count(totals.midnights, "midnight"),
        Board::Drinks => count(totals.drinks, "round"),
        Board::Luck => format!("{:+.2}", board.shown(row.score) as f64 / ONE_WIN as f64),
    };
    format!(
        "`#{}` {} · {}",
        row.rank,
        voice.bold(figure),
        voice.name(&row.name)
    )
}

fn how_to_get_on(board: Board) -> String {
    match board {
        Board::Wins => "Play a round with a friend: `/sccrew start`.".into(),
        Board::Stakes => "Play a friend for chips.".into(),
        Board::Rate => format!("Play {RATE_MINIMUM} rounds with friends."),
        Board::Midnights => "Roll a 12 in a round with friends.".into(),
        Board::Drinks => "Come last at `/sccrew start stakes:drinks`.".into(),
        Board::Luck => "Play friends for a plain pot, or for no stakes.".into(),
    }
}
