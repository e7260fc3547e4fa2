//! How each kind of value is written in the id of a button.

use std::str::Split;

use crate::app::parameters::{AT, BUY_IN, STARTS_IN, WEEKLY};
use crate::app::{Action, Command, Options, Slash, TournamentCall};
use crate::base::choice::Choice;
use crate::base::ids::{PlayerId, RoundNumber, Season, TableId, TournamentNumber, UserId};
use crate::base::locale::Locale;
use crate::base::options::Offered;
use crate::base::time_of_day::{TimeOfDay, WhichDay};
use crate::base::zone::Zone;
use crate::base::zone_search::WELL_KNOWN;
use crate::game::{Rule, Rules, Stamp};
use crate::guild::Setting;
use crate::ledger::Chips;
use crate::stats::Board;

type Parts<'a> = Split<'a, char>;

pub trait Part: Sized {
    fn write(self) -> String;
    fn read(parts: &mut Parts<'_>) -> Option<Self>;
}

/// Each line gives a type, how a value of it is written, and how it is read from one part.
macro_rules! parts {
    ($($kind:ty: |$value:ident| $write:expr, |$text:ident| $read:expr;)+) => {$(
        impl Part for $kind {
            fn write(self) -> String {
                let $value = self;
                $write.to_string()
            }

            fn read(parts: &mut Parts<'_>) -> Option<Self> {
                let $text = parts.next()?;
                $read
            }
        }
    )+};
}

parts! {
    &'static str: |word| word, |_text| None;
    u8: |number| number, |text| text.parse().ok();
    u16: |number| number, |text| text.parse().ok();
    i16: |number| number, |text| text.parse().ok();
    u32: |number| number, |text| text.parse().ok();
    u64: |number| number, |text| text.parse().ok();
    Chips: |chips| chips.0, |text| text.parse().ok().map(Self);
    UserId: |id| id, |text| text.parse().ok().map(Self);
    PlayerId: |id| id, |text| text.parse().ok().map(Self);
    TableId: |id| id, |text| text.parse().ok().map(Self);
    RoundNumber: |number| number, |text| text.parse().ok().map(Self);
    TournamentNumber: |number| number, |text| text.parse().ok().map(Self);
    Season: |number| number, |text| text.parse().ok().map(Self);
    Locale: |locale| locale.tag(), |text| Locale::nearest(text);
    &'static Zone: |zone| zone.name(), |text| WELL_KNOWN.iter().find(|zone| zone.name() == text);
    Option<Board>: |board| board.map_or(BOTH, Choice::word), |text| decode_board(text);
    Offered: |value| value, |text| decode_offered(text);
    Rules: |rules| encode_rules(&rules), |text| decode_rules(text);
    TournamentCall: |call| encode_call(call), |text| decode_call(text);
}

impl<C: Choice> Part for C {
    fn write(self) -> String {
        self.word().into()
    }

    fn read(parts: &mut Parts<'_>) -> Option<Self> {
        C::parse(parts.next()?)
    }
}

impl Part for Stamp {
    fn write(self) -> String {
        format!("{}:{}", self.table, self.step)
    }

    fn read(parts: &mut Parts<'_>) -> Option<Self> {
        let (table, step) = (Part::read(parts)?, Part::read(parts)?);
        Some(Self { table, step })
    }
}

/// In place of a board: wins and stakes together.
const BOTH: &str = "both";

fn decode_board(word: &str) -> Option<Option<Board>> {
    let board = Board::parse(word);
    (board.is_some() || word == BOTH).then_some(board)
}

/// A value of any rule or setting. Whether it suits its own is checked when it is applied.
fn decode_offered(text: &str) -> Option<Offered> {
    let mut parameters = Rule::PARAMETERS.iter().chain(Setting::PARAMETERS);
    parameters.find_map(|parameter| Offered::read(parameter.accepts, text))
}

/// Each rule's value in the order of [`Rule::ALL`], so a new rule must be declared last.
fn encode_rules(rules: &Rules) -> String {
    let values: Vec<String> = Rule::ALL.iter().map(|&rule| rules.get(rule)).collect();
    values.join(",")
}

/// A rule that is newer than the button takes its default.
fn decode_rules(values: &str) -> Option<Rules> {
    let mut rules = Rules::default();
    for (&rule, value) in Rule::ALL.iter().zip(values.split(',')) {
        rules.set(rule, value).ok()?;
    }
    rules.is_playable().then_some(rules)
}

/// The start, the buy-in and whether it is weekly. A start is minutes from now, or a date and an hour.
fn encode_call(call: TournamentCall) -> String {
    let start = match call.at {
        Some(TimeOfDay {
            day: WhichDay::Date(date),
            time,
            ..
        }) => format!("{date} {}h", time.hour()),
        _ => call
            .starts_in_minutes
            .map_or_else(String::new, |minutes| minutes.to_string()),
    };
    let buy_in = call
        .buy_in
        .map_or_else(String::new, |chips| chips.0.to_string());
    format!("{start},{buy_in},{}", call.is_weekly)
}

/// The values are checked as the slash command's options are.
fn decode_call(values: &str) -> Option<TournamentCall> {
    let [start, buy_in, weekly] = *values.split(',').collect::<Vec<_>>() else {
        return None;
    };
    let start_option = if start.ends_with('h') { AT } else { STARTS_IN };
    let given = [(start_option, start), (BUY_IN, buy_in), (WEEKLY, weekly)].into_iter();
    let values = given
        .filter(|(_, value)| !value.is_empty())
        .map(|(option, value)| (option.name.into(), value.into()));
    let options = Options {
        values: values.collect(),
        player: None,
    };
    match Command::parse(Slash::Tournament, options) {
        Ok(Command::Action(Action::CallTournament(call)))
            if encode_call(call).starts_with(start) =>
        {
            Some(call)
        }
        _ => None,
    }
}
