//! The ids of buttons and menus. Messages outlive restarts and upgrades, so the next release must
//! read every id that this one makes.
//!
//! A menu's id and the value picked from it read as one id, with a colon between them.

mod parts;

use parts::Part;

use crate::app::{OpenMove, Opening, RulesPage, SettingsPage, Spared};
use crate::view::{Press, RulesControl};

/// Ends a move's id when its message has a story above the card. serenity does not pass on the text
/// of a tapped V2 message, so after a restart this is the only sign that an edit would erase it.
pub const UNDER_STORY: char = '+';

/// Reads the next part of an id, which is either a fixed word or a value.
macro_rules! read {
    ($parts:ident, $word:literal) => {
        $parts.next().filter(|&part| part == $word)?;
    };
    ($parts:ident, $value:ident) => {
        let $value = Part::read(&mut $parts)?;
    };
}

/// Makes `encode` and `decode` from one list. Each line gives the parts of an id, and the press that it
/// stands for. The first line that fits is used.
macro_rules! ids {
    ($([$($part:tt),+] => $press:ident $(($($fields:tt)+))? $(if $guard:expr)?;)+) => {
        pub fn encode(press: Press) -> String {
            match press {
                $(Press::$press $(($($fields)+))? $(if $guard)? => [$($part.write()),+].join(":"),)+
            }
        }

        pub fn decode(id: &str) -> Option<Press> {
            let id = id.strip_suffix(UNDER_STORY).unwrap_or(id);
            None$(.or_else(|| {
                let mut parts = id.split(':');
                $(read!(parts, $part);)+
                parts.next().is_none().then_some(Press::$press $(($($fields)+))?)
            }))+
        }
    };
}

ids! {
    [action, stamp] => Move(action, stamp);
    ["quick", stamp] => QuickRoll(stamp);
    ["deal", stamp] => Deal(stamp);
    ["cup", stamp] => Cup(stamp);
    ["hint", stamp] => Hint(stamp);
    ["more"] => More(None);
    ["more", stamp] => More(Some(stamp));
    ["join", stamp] => Join(stamp, None);
    ["join", stamp, stake] => Join(stamp, Some(stake));
    ["decline", stamp] => Decline(stamp);
    ["leave", stamp] => Leave(stamp);
    ["leave-round", table, round] => LeaveRound(table, round);
    ["end", stamp] => End(stamp);
    ["lock", stamp] => Lock(true, stamp);
    ["unlock", stamp] => Lock(false, stamp);
    ["kick", stamp, player] => Kick(stamp, player);
    ["start"] => Start;
    ["start", rules] => Open(rules);
    ["thread"] => Thread(Opening::Usual);
    ["thread", rules] => Thread(Opening::Table(rules));
    ["thread-duel", rival] => Thread(Opening::Duel(rival, None, None));
    ["thread-duel", rival, amount] => Thread(Opening::Duel(rival, Some(amount), None));
    ["thread-duel", rival, mode] => Thread(Opening::Duel(rival, None, Some(mode)));
    ["thread-duel", rival, amount, mode] => Thread(Opening::Duel(rival, Some(amount), Some(mode)));
    ["change"] => Change;
    ["draft", "preset", rules] => Draft(RulesControl::Presets, rules);
    ["draft", "switch", rules] => Draft(RulesControl::Switches, rules);
    ["draft", "game", rules] => Draft(RulesControl::TurnTo(RulesPage::Game), rules);
    ["draft", "others", rules] => Draft(RulesControl::TurnTo(RulesPage::Others), rules);
    ["draft", rule, rules] => Draft(RulesControl::Values(rule), rules);
    ["apply", rules] => Apply(rules);
    ["result", round] => Result(round);
    ["review", round] => Review(round);
    ["choices", round, page] => Choices(round, page);
    ["verify", round] => Verify(round);

    ["daily"] => Daily;
    ["open", round, step, "quick"] => OpenMove(OpenMove { round, step, action: None });
    ["open", round, step, action] => OpenMove(OpenMove { round, step, action: Some(action) });
    ["share", round] => Share(round);
    ["open-help"] => OpenHelp;
    ["tournament", number, "more"] => TournamentMore(number);
    ["tournament", number, "ask-cancel"] => AskCancel(number);
    ["tournament", number, action] => Tournament(number, action);
    ["plan", control, call] => Plan(control, call);
    ["call", call] => Call(call);
    ["stop-weekly"] => StopWeekly;

    ["home"] => Home;
    ["help"] => Help;
    ["status"] => Status;
    ["odds"] => Odds;
    ["stats"] => OwnStats;
    ["my-data"] => OwnData;
    ["ask-forget"] => AskForget;
    ["forget"] => Forget;
    ["page", board, period, page] => Page(board, period, page);
    ["board", period, board] => Board(period, board);
    ["period", board, period] => Period(board, period);
    ["champions", page] => Champions(page);

    ["settings"] => Settings(SettingsPage::Overview);
    ["default", rule] => Settings(SettingsPage::Rule(rule));
    ["setting", setting] => Settings(SettingsPage::Setting(setting));
    ["setting", "channels"] => Settings(SettingsPage::Channels);
    ["setting", "language"] => Settings(SettingsPage::Language);
    ["setting", "timezone"] => Settings(SettingsPage::Time);
    ["setting", "announcements"] => Announcements;
    ["setting", "season"] => AskNewSeason;
    ["setting", "bans"] => Bans;
    // These are in two menus of one message, whose ids must differ.
    ["zones-west", minutes] => Settings(SettingsPage::Zones(minutes)) if minutes < 0;
    ["zones-east", minutes] => Settings(SettingsPage::Zones(minutes));
    ["set-default", rule, value] => SetRule(rule, value);
    ["set", setting, value] => SetSetting(setting, value);
    ["set-zone", zone] => SetZone(zone);
    ["set-language", "auto"] => SetLanguage(None);
    ["set-language", locale] => SetLanguage(Some(locale));
    ["reset", spared] => Reset(Spared(spared));
    ["any-channel"] => AnyChannel;
    ["announcements-off"] => AnnouncementsOff;
    ["clear", part] => Clear(part);
    ["make-role"] => MakeChampionRole;
    ["repick", picker, id] => Repick(picker, id);
    ["unban", user] => Unban(user);
    ["season", season] => EndSeason(season);
    ["check"] => Check;
}
