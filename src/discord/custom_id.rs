//! The ids of buttons and menus. They are a contract: messages outlive restarts and upgrades.
//!
//! A menu's id and the value picked from it read as one id, with a colon between them.

use crate::app::AnnouncementPart;
use crate::app::parameters::{AT, AUTO_LANGUAGE, BUY_IN, STARTS_IN, WEEKLY};
use crate::app::{
    Action, Command, OpenMove, Opening, Options, RulesPage, SettingsPage, Slash, Spared,
    TournamentAction, TournamentCall,
};
use crate::base::choice::Choice;
use crate::base::ids::{PlayerId, RoundNumber, Season, TableId, TournamentNumber, UserId};
use crate::base::locale::Locale;
use crate::base::options::Offered;
use crate::base::time_of_day::{TimeOfDay, WhichDay};
use crate::base::zone_search::WELL_KNOWN;
use crate::game::{Move, Rule, Rules, Stamp};
use crate::guild::Setting;
use crate::ledger::Chips;
use crate::stats::{Board, Period};
use crate::view::Picker;
use crate::view::{PlanControl, Press, RulesControl};

/// In place of a board: wins and stakes together.
const BOTH: &str = "both";

/// Ends a move's id when its message has a story above the card. serenity does not pass on the text
/// of a tapped V2 message, so after a restart this is the only sign that an edit would erase it.
pub const UNDER_STORY: char = '+';

pub fn encode(press: Press) -> String {
    let stamped = |word: &str, stamp: Stamp| format!("{word}:{}:{}", stamp.table, stamp.step);
    let word = |board: Option<Board>| board.map_or(BOTH, Choice::word);
    match press {
        Press::Start => "start".into(),
        Press::Open(rules) => format!("start:{}", encode_rules(&rules)),
        Press::Thread(Opening::Usual) => "thread".into(),
        Press::Thread(Opening::Table(rules)) => format!("thread:{}", encode_rules(&rules)),
        Press::Thread(Opening::Duel(rival, None)) => format!("thread-duel:{rival}"),
        Press::Thread(Opening::Duel(rival, Some(amount))) => {
            format!("thread-duel:{rival}:{}", amount.0)
        }
        Press::Join(stamp, None) => stamped("join", stamp),
        Press::Join(stamp, Some(stake)) => format!("{}:{}", stamped("join", stamp), stake.0),
        Press::Decline(stamp) => stamped("decline", stamp),
        Press::Leave(stamp) => stamped("leave", stamp),
        Press::LeaveRound(table, round) => format!("leave-round:{table}:{round}"),
        Press::Deal(stamp) => stamped("deal", stamp),
        Press::Move(action, stamp) => stamped(action.word(), stamp),
        Press::QuickRoll(stamp) => stamped("quick", stamp),
        Press::End(stamp) => stamped("end", stamp),
        Press::Change => "change".into(),
        Press::Draft(control, rules) => {
            let control = match control {
                RulesControl::Presets => "preset",
                RulesControl::Values(rule) => rule.word(),
                RulesControl::Switches => "switch",
                RulesControl::TurnTo(RulesPage::Game) => "game",
                RulesControl::TurnTo(RulesPage::Others) => "others",
            };
            format!("draft:{control}:{}", encode_rules(&rules))
        }
        Press::Apply(rules) => format!("apply:{}", encode_rules(&rules)),
        Press::Lock(true, stamp) => stamped("lock", stamp),
        Press::Lock(false, stamp) => stamped("unlock", stamp),
        Press::Kick(stamp, player) => format!("{}:{player}", stamped("kick", stamp)),
        Press::Daily => "daily".into(),
        Press::OpenMove(OpenMove {
            round,
            step,
            action,
        }) => format!(
            "open:{round}:{step}:{}",
            action.map_or("quick", Choice::word)
        ),
        Press::Share(round) => format!("share:{round}"),
        Press::OpenHelp => "open-help".into(),
        Press::Tournament(number, action) => format!("tournament:{number}:{}", action.word()),
        Press::TournamentMore(number) => format!("tournament:{number}:more"),
        Press::AskCancel(number) => format!("tournament:{number}:ask-cancel"),
        Press::Plan(control, call) => format!("plan:{}:{}", control.word(), encode_call(call)),
        Press::Call(call) => format!("call:{}", encode_call(call)),
        Press::StopWeekly => "stop-weekly".into(),
        Press::Hint(stamp) => stamped("hint", stamp),
        Press::Odds => "odds".into(),
        Press::Home => "home".into(),
        Press::OwnData => "my-data".into(),
        Press::OwnStats => "stats".into(),
        Press::Settings(SettingsPage::Overview) => "settings".into(),
        Press::Settings(SettingsPage::Rule(rule)) => format!("default:{}", rule.word()),
        Press::Settings(SettingsPage::Setting(setting)) => format!("setting:{}", setting.word()),
        Press::Settings(SettingsPage::Channels) => "setting:channels".into(),
        Press::Settings(SettingsPage::Language) => "setting:language".into(),
        Press::Settings(SettingsPage::Time) => "setting:timezone".into(),
        Press::Announcements => "setting:announcements".into(),
        Press::AskNewSeason => "setting:season".into(),
        Press::Clear(part) => format!("clear:{}", part.word()),
        Press::MakeChampionRole => "make-role".into(),
        Press::Repick(picker, id) => format!("repick:{}:{id}", picker.word()),
        Press::Bans => "setting:bans".into(),
        Press::Unban(user) => format!("unban:{user}"),
        // These are in two menus of one message, whose ids must differ.
        Press::Settings(SettingsPage::Zones(minutes @ ..0)) => format!("zones-west:{minutes}"),
        Press::Settings(SettingsPage::Zones(minutes)) => format!("zones-east:{minutes}"),
        Press::SetRule(rule, value) => format!("set-default:{}:{value}", rule.word()),
        Press::SetSetting(setting, value) => format!("set:{}:{value}", setting.word()),
        Press::SetZone(zone) => format!("set-zone:{}", zone.name()),
        Press::SetLanguage(locale) => {
            format!("set-language:{}", locale.map_or(AUTO_LANGUAGE, Locale::tag))
        }
        Press::Reset(spared) => format!("reset:{}", spared.0),
        Press::AnyChannel => "any-channel".into(),
        Press::AnnouncementsOff => "announcements-off".into(),
        Press::Check => "check".into(),
        Press::Help => "help".into(),
        Press::Status => "status".into(),
        Press::More(None) => "more".into(),
        Press::More(Some(stamp)) => stamped("more", stamp),
        Press::Result(round) => format!("result:{round}"),
        Press::Review(round) => format!("review:{round}"),
        Press::Choices(round, page) => format!("choices:{round}:{page}"),
        Press::Verify(round) => format!("verify:{round}"),
        Press::Page(board, period, page) => {
            format!("page:{}:{}:{page}", word(board), period.word())
        }
        Press::Board(period, board) => format!("board:{}:{}", period.word(), word(board)),
        Press::Period(board, period) => format!("period:{}:{}", word(board), period.word()),
        Press::Champions(page) => format!("champions:{page}"),
        Press::EndSeason(season) => format!("season:{season}"),
        Press::AskForget => "ask-forget".into(),
        Press::Forget => "forget".into(),
    }
}

pub fn decode(id: &str) -> Option<Press> {
    let round = |number: &str| number.parse().ok().map(RoundNumber);
    let id = id.strip_suffix(UNDER_STORY).unwrap_or(id);
    Some(match *id.split(':').collect::<Vec<_>>() {
        ["start"] => Press::Start,
        ["start", rules] => Press::Open(decode_rules(rules)?),
        ["end", table, step] => Press::End(stamp(table, step)?),
        ["change"] => Press::Change,
        ["draft", control, rules] => {
            let control = match control {
                "preset" => RulesControl::Presets,
                "switch" => RulesControl::Switches,
                "game" => RulesControl::TurnTo(RulesPage::Game),
                "others" => RulesControl::TurnTo(RulesPage::Others),
                rule => RulesControl::Values(Rule::parse(rule)?),
            };
            Press::Draft(control, decode_rules(rules)?)
        }
        ["apply", rules] => Press::Apply(decode_rules(rules)?),
        ["thread"] => Press::Thread(Opening::Usual),
        ["thread", rules] => Press::Thread(Opening::Table(decode_rules(rules)?)),
        ["thread-duel", rival] => Press::Thread(Opening::Duel(UserId(rival.parse().ok()?), None)),
        ["thread-duel", rival, amount] => Press::Thread(Opening::Duel(
            UserId(rival.parse().ok()?),
            Some(Chips(amount.parse().ok()?)),
        )),
        ["daily"] => Press::Daily,
        ["open", number, step, action] => Press::OpenMove(OpenMove {
            round: round(number)?,
            step: step.parse().ok()?,
            action: if action == "quick" {
                None
            } else {
                Some(Move::parse(action)?)
            },
        }),
        ["share", number] => Press::Share(round(number)?),
        ["open-help"] => Press::OpenHelp,
        ["tournament", number, word] => {
            let number = TournamentNumber(number.parse().ok()?);
            match word {
                "more" => Press::TournamentMore(number),
                "ask-cancel" => Press::AskCancel(number),
                action => Press::Tournament(number, TournamentAction::parse(action)?),
            }
        }
        ["plan", control, call] => Press::Plan(PlanControl::parse(control)?, decode_call(call)?),
        ["call", call] => Press::Call(decode_call(call)?),
        ["stop-weekly"] => Press::StopWeekly,
        ["hint", table, step] => Press::Hint(stamp(table, step)?),
        ["odds"] => Press::Odds,
        ["home"] => Press::Home,
        ["my-data"] => Press::OwnData,
        ["stats"] => Press::OwnStats,
        ["settings"] => Press::Settings(SettingsPage::Overview),
        ["default", rule] => Press::Settings(SettingsPage::Rule(Rule::parse(rule)?)),
        ["setting", "channels"] => Press::Settings(SettingsPage::Channels),
        ["setting", "language"] => Press::Settings(SettingsPage::Language),
        ["setting", "timezone"] => Press::Settings(SettingsPage::Time),
        ["setting", "announcements"] => Press::Announcements,
        ["setting", "bans"] => Press::Bans,
        ["unban", user] => Press::Unban(UserId(user.parse().ok()?)),
        ["setting", "season"] => Press::AskNewSeason,
        ["setting", setting] => Press::Settings(SettingsPage::Setting(Setting::parse(setting)?)),
        ["zones-west" | "zones-east", minutes] => {
            Press::Settings(SettingsPage::Zones(minutes.parse().ok()?))
        }
        ["set-default", rule, value] => {
            let rule = Rule::parse(rule)?;
            Press::SetRule(rule, Offered::read(rule.parameter().accepts, value)?)
        }
        ["set", setting, value] => {
            let setting = Setting::parse(setting)?;
            Press::SetSetting(setting, Offered::read(setting.parameter().accepts, value)?)
        }
        ["set-zone", name] => Press::SetZone(WELL_KNOWN.iter().find(|zone| zone.name() == name)?),
        ["set-language", AUTO_LANGUAGE] => Press::SetLanguage(None),
        ["set-language", tag] => Press::SetLanguage(Some(Locale::nearest(tag)?)),
        ["reset", spared] => Press::Reset(Spared(spared.parse().ok()?)),
        ["clear", part] => Press::Clear(AnnouncementPart::parse(part)?),
        ["make-role"] => Press::MakeChampionRole,
        ["repick", picker, id] => Press::Repick(Picker::parse(picker)?, id.parse().ok()?),
        ["any-channel"] => Press::AnyChannel,
        ["announcements-off"] => Press::AnnouncementsOff,
        ["check"] => Press::Check,
        ["help"] => Press::Help,
        ["status"] => Press::Status,
        ["more"] => Press::More(None),
        ["ask-forget"] => Press::AskForget,
        ["forget"] => Press::Forget,
        ["result", number] => Press::Result(round(number)?),
        ["review", number] => Press::Review(round(number)?),
        ["choices", number, page] => Press::Choices(round(number)?, page.parse().ok()?),
        ["verify", number] => Press::Verify(round(number)?),
        ["champions", page] => Press::Champions(page.parse().ok()?),
        ["season", season] => Press::EndSeason(Season(season.parse().ok()?)),
        ["page", word, period, page] => {
            Press::Page(board(word)?, Period::parse(period)?, page.parse().ok()?)
        }
        ["board", period, word] => Press::Board(Period::parse(period)?, board(word)?),
        ["period", word, period] => Press::Period(board(word)?, Period::parse(period)?),
        ["more", table, step] => Press::More(Some(stamp(table, step)?)),
        ["kick", table, step, player] => {
            Press::Kick(stamp(table, step)?, PlayerId(player.parse().ok()?))
        }
        ["lock", table, step] => Press::Lock(true, stamp(table, step)?),
        ["unlock", table, step] => Press::Lock(false, stamp(table, step)?),
        ["leave-round", table, number] => {
            Press::LeaveRound(TableId(table.parse().ok()?), round(number)?)
        }
        ["join", table, step] => Press::Join(stamp(table, step)?, None),
        ["join", table, step, stake] => {
            Press::Join(stamp(table, step)?, Some(Chips(stake.parse().ok()?)))
        }
        ["decline", table, step] => Press::Decline(stamp(table, step)?),
        ["leave", table, step] => Press::Leave(stamp(table, step)?),
        ["deal", table, step] => Press::Deal(stamp(table, step)?),
        ["quick", table, step] => Press::QuickRoll(stamp(table, step)?),
        [action, table, step] => Press::Move(Move::parse(action)?, stamp(table, step)?),
        _ => return None,
    })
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

fn stamp(table: &str, step: &str) -> Option<Stamp> {
    Some(Stamp {
        table: TableId(table.parse().ok()?),
        step: step.parse().ok()?,
    })
}

/// `None` for a word that names no board.
fn board(word: &str) -> Option<Option<Board>> {
    if word == BOTH {
        Some(None)
    } else {
        Board::parse(word).map(Some)
    }
}
