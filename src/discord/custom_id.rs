//! Button ids. They are a contract: buttons outlive restarts and upgrades.

use crate::base::choice::Choice;
use crate::base::ids::{RoundNumber, Season, TableId};
use crate::game::{Move, Stamp};
use crate::stats::{Board, Period};
use crate::view::Press;

pub fn encode(press: Press) -> String {
    let stamped = |word: &str, stamp: Stamp| format!("{word}:{}:{}", stamp.table, stamp.step);
    match press {
        Press::Start => "start".into(),
        Press::Join(stamp) => stamped("join", stamp),
        Press::Leave(stamp) => stamped("leave", stamp),
        Press::LeaveRound(table, round) => format!("leave-round:{table}:{round}"),
        Press::Deal(stamp) => stamped("deal", stamp),
        Press::Move(action, stamp) => stamped(action.word(), stamp),
        Press::Hint => "hint".into(),
        Press::Page(board, period, page) => {
            format!(
                "page:{}:{}:{page}",
                board.map_or("both", Choice::word),
                period.word()
            )
        }
        Press::EndSeason(season) => format!("season:{season}"),
        Press::Forget => "forget".into(),
    }
}

pub fn decode(id: &str) -> Option<Press> {
    Some(match *id.split(':').collect::<Vec<_>>() {
        ["start"] => Press::Start,
        ["hint"] => Press::Hint,
        ["forget"] => Press::Forget,
        ["season", season] => Press::EndSeason(Season(season.parse().ok()?)),
        ["page", "both", period, page] => {
            Press::Page(None, Period::parse(period)?, page.parse().ok()?)
        }
        ["page", board, period, page] => Press::Page(
            Some(Board::parse(board)?),
            Period::parse(period)?,
            page.parse().ok()?,
        ),
        ["leave-round", table, round] => Press::LeaveRound(
            TableId(table.parse().ok()?),
            RoundNumber(round.parse().ok()?),
        ),
        [word, table, step] => {
            let stamp = Stamp {
                table: TableId(table.parse().ok()?),
                step: step.parse().ok()?,
            };
            match word {
                "join" => Press::Join(stamp),
                "leave" => Press::Leave(stamp),
                "deal" => Press::Deal(stamp),
                _ => Press::Move(Move::parse(word)?, stamp),
            }
        }
        _ => return None,
    })
}
