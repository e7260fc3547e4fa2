//! Leaderboards. Rank and figure come before the name, so no name can push them out of line.

use super::language::say;
use super::menus::{entry, menu};
use super::voice::{bold, dotted, numbered, place};
use super::{Block, Line, Message, Press, Tone, Voice, buttons};
use crate::app::Leaderboard;
use crate::base::choice::Choice;
use crate::base::ids::Season;
use crate::game::Name;
use crate::guild::Settings;
use crate::stats::{Board, ONE_WIN, Period, RATE_MINIMUM, Ranking, Standing};

/// The most joint champions who are named.
const CHAMPIONS: usize = 4;

pub fn leaderboard(voice: Voice<'_>, leaderboard: &Leaderboard) -> Message {
    let Leaderboard {
        period,
        server,
        page,
        rankings,
        streak,
    } = leaderboard;
    let shown = page.unwrap_or(0);
    let board = match rankings.as_slice() {
        [only] => Some(only.board),
        _ => None,
    };
    let has_more = rankings.iter().any(|ranking| ranking.has_more);
    let mut paging = buttons::paging(voice, shown, has_more, |page| {
        Press::Page(board, *period, page)
    });
    let title = say!(
        voice,
        "board-title",
        period = period_name(voice, *period, server.season)
    );
    let mut lines = vec![Line::Subheading(title)];
    for ranking in rankings {
        // Someone who is on a streak needs no telling how to play.
        let advice = match *streak {
            0 => how_to_get_on(voice, ranking.board),
            days => say!(voice, "board-streak", days = days),
        };
        lines.extend(section(voice, ranking, shown, &advice));
        lines.extend(own(voice, ranking, &advice));
        lines.push(Line::Gap);
    }
    if !paging.is_empty() {
        lines.push(Line::Small(say!(
            voice,
            "board-page",
            page = u32::from(shown) + 1
        )));
    }
    let zone = server.settings.calendar.zone().label();
    match period {
        Period::All | Period::Season => {}
        Period::Month => lines.push(Line::Small(say!(voice, "period-months-turn", zone = zone))),
        Period::Week | Period::LastWeek => {
            lines.push(Line::Small(say!(voice, "period-weeks-turn", zone = zone)))
        }
    }
    lines.pop_if(|line| matches!(line, Line::Gap));
    paging.extend([buttons::champions(voice), buttons::home(voice)]);
    Message {
        // Whoever turns a page or picks a board gets their own copy, so that it never changes
        // under other readers.
        private: page.is_some(),
        in_place: true,
        ..Message::public(vec![
            Block::Card(Tone::Won, lines),
            board_menu(voice, &server.settings, board, *period),
            period_menu(voice, board, *period, server.season),
            Block::Buttons(paging),
        ])
    }
}

pub fn season_ended(voice: Voice<'_>, by: &Name, season: Season, rankings: &[Ranking]) -> Message {
    let over = Block::text(say!(
        voice,
        "season-over",
        by = voice.name(by),
        season = season.0,
        next = season.0 + 1
    ));
    let mut blocks = vec![over];
    if rankings.iter().any(|ranking| !ranking.rows.is_empty()) {
        blocks.push(season_standings(voice, season, rankings));
    }
    Message::public(blocks)
}

pub fn season_standings(voice: Voice<'_>, season: Season, rankings: &[Ranking]) -> Block {
    let title = say!(voice, "season-standings", season = season.0);
    Block::Card(Tone::Won, standings(voice, title, rankings, usize::MAX))
}

/// The champions of a period that is over, and the first `places` of its boards.
pub fn standings(
    voice: Voice<'_>,
    title: String,
    rankings: &[Ranking],
    places: usize,
) -> Vec<Line> {
    let mut lines = vec![Line::Small(title)];
    let by_wins = rankings
        .iter()
        .filter(|ranking| ranking.board == Board::Wins);
    let on_top = by_wins
        .flat_map(|ranking| &ranking.rows)
        .filter(|row| row.rank == 1 && row.score > 0);
    let champions: Vec<String> = on_top.map(|row| voice.name(&row.name)).collect();
    if !champions.is_empty() {
        let (count, players) = (champions.len(), voice.list(champions, CHAMPIONS));
        lines.push(Line::Heading(say!(
            voice,
            "season-champion",
            count = count,
            players = players
        )));
    }
    for ranking in rankings.iter().filter(|ranking| !ranking.rows.is_empty()) {
        let mut top = ranking.clone();
        top.rows.truncate(places);
        lines.push(Line::Gap);
        lines.extend(section(voice, &top, 0, ""));
    }
    lines
}

fn board_menu(
    voice: Voice<'_>,
    settings: &Settings,
    chosen: Option<Board>,
    period: Period,
) -> Block {
    let kept = Board::ALL
        .iter()
        .copied()
        .filter(|&board| settings.keeps(board));
    let boards = [None].into_iter().chain(kept.map(Some));
    let entries = boards.map(|board| {
        let label = board.map_or_else(
            || say!(voice, "board-both"),
            |board| board_name(voice, board),
        );
        entry(label, Press::Board(period, board))
            .described(board.and_then(|board| about(voice, board)))
            .chosen_if(board == chosen)
    });
    menu(say!(voice, "menu-board"), entries)
}

fn period_menu(voice: Voice<'_>, board: Option<Board>, chosen: Period, season: Season) -> Block {
    let entries = Period::ALL.iter().map(|&period| {
        let label = period_name(voice, period, season);
        entry(label, Press::Period(board, period)).chosen_if(period == chosen)
    });
    menu(say!(voice, "menu-period"), entries)
}

fn period_name(voice: Voice<'_>, period: Period, season: Season) -> String {
    match period {
        Period::All => say!(voice, "period-all"),
        Period::Season => say!(voice, "period-season", season = season.0),
        Period::Month => say!(voice, "period-month"),
        Period::Week => say!(voice, "period-week"),
        Period::LastWeek => say!(voice, "period-last-week"),
    }
}

fn board_name(voice: Voice<'_>, board: Board) -> String {
    match board {
        Board::Wins => say!(voice, "board-wins"),
        Board::Stakes => say!(voice, "board-stakes"),
        Board::Rate => say!(voice, "board-rate"),
        Board::Midnights => say!(voice, "board-midnights"),
        Board::Drinks => say!(voice, "board-drinks"),
        Board::Luck => say!(voice, "board-luck"),
        Board::Daily => say!(voice, "board-daily"),
    }
}

fn about(voice: Voice<'_>, board: Board) -> Option<String> {
    match board {
        Board::Wins | Board::Midnights | Board::Drinks => None,
        Board::Stakes => Some(say!(voice, "board-stakes-about")),
        Board::Rate => Some(say!(voice, "board-rate-about", rounds = RATE_MINIMUM)),
        Board::Luck => Some(say!(voice, "board-luck-about")),
        Board::Daily => Some(say!(voice, "board-daily-about")),
    }
}

/// `advice` is for the reader of an empty board.
fn section(voice: Voice<'_>, ranking: &Ranking, page: u16, advice: &str) -> Vec<Line> {
    let mut lines = vec![Line::Text(bold(&board_name(voice, ranking.board)))];
    lines.extend(about(voice, ranking.board).map(Line::Small));
    match ranking.rows.as_slice() {
        [] if page > 0 => lines.push(Line::Text(say!(voice, "board-no-more"))),
        [] => lines.push(Line::Text([&say!(voice, "board-empty"), advice].join(" "))),
        rows => lines.extend(rows.iter().map(|row| line(voice, ranking, row))),
    }
    lines
}

/// The reader's rank, unless the page shows it already.
fn own(voice: Voice<'_>, ranking: &Ranking, advice: &str) -> Vec<Line> {
    match &ranking.own {
        Some(own) if !ranking.rows.contains(own) => {
            vec![Line::Small("…".into()), line(voice, ranking, own)]
        }
        None if !ranking.rows.is_empty() => {
            let sentences = [&say!(voice, "board-not-on"), advice];
            vec![Line::Small(sentences.join(" "))]
        }
        _ => Vec::new(),
    }
}

fn line(voice: Voice<'_>, ranking: &Ranking, row: &Standing) -> Line {
    let shown = ranking.board.shown(row.score);
    let in_wins = shown.saturating_abs() as f64 / ONE_WIN as f64;
    let figure = match ranking.board {
        Board::Wins => say!(voice, "board-figure-wins", count = shown),
        Board::Stakes => voice.gain(row.totals.net),
        Board::Rate => say!(
            voice,
            "board-figure-rate",
            rate = voice.percent(in_wins, 1),
            rounds = row.totals.rounds
        ),
        Board::Midnights => say!(voice, "board-figure-midnights", count = shown),
        Board::Drinks => say!(voice, "board-figure-drinks", count = shown),
        Board::Daily => say!(voice, "board-figure-days", count = shown),
        Board::Luck => voice.signed(shown, &voice.decimal(in_wins, 2)),
    };
    let mut who = voice.name(&row.name);
    if ranking.own.as_ref() == Some(row) {
        who = say!(voice, "board-you", who = who);
    }
    // No medals for having no wins, or for being the least out of pocket.
    let rank = if shown > 0 {
        place(row.rank as usize)
    } else {
        numbered(row.rank as usize)
    };
    Line::Text(format!("{rank} {}", dotted([bold(&figure), who])))
}

fn how_to_get_on(voice: Voice<'_>, board: Board) -> String {
    match board {
        Board::Wins => say!(voice, "board-how-wins"),
        Board::Stakes => say!(voice, "board-how-stakes"),
        Board::Rate => say!(voice, "board-how-rate", rounds = RATE_MINIMUM),
        Board::Midnights => say!(voice, "board-how-midnights"),
        Board::Drinks => say!(voice, "board-how-drinks"),
        Board::Luck => say!(voice, "board-how-luck"),
        Board::Daily => say!(voice, "board-how-daily"),
    }
}
