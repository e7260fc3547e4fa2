//! Every slash command: its name, its options and what it means. Registration, parsing and the
//! terminal are all built from this, and its names are a contract. A command's description is the
//! message `command-<name>`.

use super::parameters::*;
use super::request::Target;
use super::{Action, Command, Options, Query, Refusal, SettingsPage};
use crate::base::choice::choice;
use crate::base::options::Parameter;
use crate::game::{Move, Rule};
use crate::guild::Setting;
use crate::stats::Period;

choice! {
    /// A command that only holds others.
    Group { Game = "sccrew", Admin = "sccrew-admin" }
}

const GAME: Option<Group> = Some(Group::Game);
const ADMIN: Option<Group> = Some(Group::Admin);
const ALONE: Option<Group> = None;

/// Discord allows no more options in a command, and no more subcommands in a group.
const MOST_OPTIONS: usize = 25;

/// Each line is `Variant = "name" in GROUP, [lists of options] => meaning`. Options are offered in
/// the order given, and Discord wants the required ones first. The meaning reads them from `$given`.
macro_rules! commands {
    ($given:ident; $($variant:ident = $word:literal in $group:ident, [$($list:expr),*] => $meaning:expr;)+) => {
        choice! {
            /// A slash command by its last word, such as `start` for `/sccrew start`.
            Slash { $($variant = $word),+ }
        }

        const _: () = {
            let mut in_group = [0; 2];
            $(
                let options = 0 $(+ <[Parameter]>::len($list))*;
                assert!(options <= MOST_OPTIONS, concat!($word, " has more options than Discord allows"));
                if let Some(group) = $group {
                    in_group[group as usize] += 1;
                    assert!(in_group[group as usize] <= MOST_OPTIONS, "a group has more commands than Discord allows");
                }
            )+
        };

        impl Slash {
            /// `None` for a command that stands by itself, such as `/roll`.
            pub fn group(self) -> Option<Group> {
                match self { $(Self::$variant => $group),+ }
            }

            pub fn parameters(self) -> Vec<Parameter> {
                let lists: &[&[Parameter]] = match self { $(Self::$variant => &[$($list),*]),+ };
                lists.concat()
            }

            fn read(self, $given: &mut Options) -> Result<Command, Refusal> {
                Ok(match self { $(Self::$variant => $meaning.into()),+ })
            }
        }
    };
}

commands! {
    given;

    Start = "start" in GAME, [Rule::PARAMETERS] => Action::Start(given.rules());
    Duel = "duel" in GAME, [&[RIVAL, Rule::Amount.parameter(), Rule::Mode.parameter()]] =>
        Action::Duel(given.required_player()?, given.rules());
    Daily = "daily" in GAME, [] => Action::Daily;
    Tournament = "tournament" in GAME, [&[STARTS_IN, BUY_IN, STAGE_TIMER, WEEKLY, AT]] =>
        Action::CallTournament(given.tournament()?);
    Join = "join" in GAME, [] => Action::Join(None, None);
    Leave = "leave" in GAME, [] => Action::Leave(None);
    Deal = "deal" in GAME, [] => Action::Deal(None);
    Lock = "lock" in GAME, [] => Action::Lock(true, None);
    Unlock = "unlock" in GAME, [] => Action::Lock(false, None);
    Kick = "kick" in GAME, [&[MEMBER]] =>
        Action::Kick(Target::User(given.required_player()?.user), None);
    End = "end" in GAME, [] => Action::End(None);
    Status = "status" in GAME, [] => Query::Status;
    Help = "help" in GAME, [] => Query::Home;
    Odds = "odds" in GAME, [] => Query::Odds;
    Hint = "hint" in GAME, [] => Query::Hint(None);
    Stats = "stats" in GAME, [&[PLAYER]] => Query::Stats(given.player.take());
    Champions = "champions" in GAME, [] => Query::Champions(None);
    Review = "review" in GAME, [&[ROUND]] => Query::Review { round: given.round()?, page: None };
    Verify = "verify" in GAME, [&[ROUND]] => Query::Verify(given.round()?);
    ForgetMe = "forget-me" in GAME, [] => Query::AskForget;

    Roll = "roll" in ALONE, [&[DICE]] => match given.value(DICE)? {
        Some(Dice::Quick) => Action::QuickRoll(None),
        Some(Dice::Lower) => Action::Move(Move::RollLower, None),
        Some(Dice::Both) | None => Action::Move(Move::Roll, None),
    };
    Keep = "keep" in ALONE, [] => Action::Move(Move::Keep, None);
    Leaderboard = "leaderboard" in ALONE, [&[BOARD, PERIOD]] => Query::Leaderboard {
        board: given.value(BOARD)?,
        period: given.value(PERIOD)?.unwrap_or(Period::All),
        page: None,
    };

    Settings = "settings" in ADMIN, [
        Rule::PARAMETERS,
        Setting::PARAMETERS,
        &[TIMEZONE, LANGUAGE, ADD_CHANNEL, REMOVE_CHANNEL, ANY_CHANNEL, RESET]
    ] => if given.values.is_empty() {
        Command::Query(Query::Settings(SettingsPage::Overview))
    } else {
        Command::Action(Action::Configure(given.settings()?))
    };
    Announcements = "announcements" in ADMIN, [&[NEWS_CHANNEL, CHAMPION_ROLE, PING_ROLE, OFF]] =>
        if given.values.is_empty() {
            Command::Query(Query::Announcements)
        } else {
            Command::Action(Action::Announce(given.announcements()?))
        };
    Chips = "chips" in ADMIN, [&[RECIPIENT, GRANT]] => given.grant()?;
    NewSeason = "new-season" in ADMIN, [] => Query::AskNewSeason;
    Ban = "ban" in ADMIN, [&[MEMBER]] => Action::Ban(given.required_player()?, true);
    Unban = "unban" in ADMIN, [&[MEMBER]] => Action::Ban(given.required_player()?, false);
}

impl Command {
    pub fn parse(slash: Slash, mut options: Options) -> Result<Self, Refusal> {
        let command = slash.read(&mut options)?;
        if options.values.is_empty() {
            Ok(command)
        } else {
            Err(Refusal::UnknownOption)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Someone;
    use crate::base::choice::Choice;
    use crate::base::ids::UserId;
    use crate::base::options::Accepts;
    use crate::game::Name;

    fn given(parameters: &[Parameter]) -> Options {
        let mut options = Options::default();
        for parameter in parameters {
            let value = match parameter.accepts {
                Accepts::Words(words) => words[words.len() - 1].to_owned(),
                Accepts::Flag => "true".into(),
                Accepts::Number(_, max) => max.to_string(),
                Accepts::Channel | Accepts::Role => "7".into(),
                Accepts::Zone => "Asia/Kolkata".into(),
                Accepts::TimeOfDay => "8pm".into(),
                Accepts::Language => "de".into(),
                Accepts::Player => {
                    options.player = Some(Someone {
                        user: UserId(7),
                        name: Name::new("Ana"),
                    });
                    continue;
                }
            };
            options.values.push((parameter.name.into(), value));
        }
        options
    }

    #[test]
    fn every_option_in_the_catalogue_is_read_and_makes_a_difference() {
        for &slash in Slash::ALL {
            let all = slash.parameters();
            let command = Command::parse(slash, given(&all)).unwrap();
            for left_out in 0..all.len() {
                let mut rest = all.clone();
                let parameter = rest.remove(left_out);
                let without = Command::parse(slash, given(&rest)).ok();
                assert_eq!(without.is_none(), parameter.is_required, "{parameter:?}");
                assert_ne!(without.as_ref(), Some(&command), "{parameter:?}");
            }
        }
    }
}
