//! Why not, and what to do instead. Always private.

use super::voice::{Voice, chips, list};
use super::{Button, Message, accepted_values, buttons};
use crate::app::Refusal;
use crate::game::{Clash, Illegal, MAX_SEATS, Table};
use crate::guild::Settings;
use crate::ledger::Chips;

pub fn refusal(voice: Voice<'_>, refusal: &Refusal) -> Message {
    let offered = offer(refusal);
    Message {
        buttons: if offered.is_empty() {
            Vec::new()
        } else {
            vec![offered]
        },
        ..Message::private(reason(voice, refusal))
    }
}

fn offer(refusal: &Refusal) -> Vec<Button> {
    match refusal {
        Refusal::NoTable | Refusal::OldButton(None) => vec![buttons::start()],
        Refusal::NotSeated(table) | Refusal::OnlyHostChangesRules(table) => {
            vec![buttons::join(table.stamp().table_only())]
        }
        Refusal::NoRoundYet(table) => vec![buttons::deal("Deal", table)],
        Refusal::Illegal(_, table) | Refusal::HasChoice(table) => buttons::current(table),
        // Offering the next move here would hand a double tap a second chance to go wrong.
        Refusal::OldButton(Some(table)) if table.round().is_none() => buttons::current(table),
        _ => Vec::new(),
    }
}

fn reason(voice: Voice<'_>, refusal: &Refusal) -> String {
    let up = |table: &Table| {
        table
            .up()
            .map(|(seat, _)| voice.who(&seat.occupant))
            .unwrap_or_default()
    };
    let host = |table: &Table| {
        table
            .host()
            .map_or_else(|| "the host".into(), |host| voice.name(&host.name))
    };
    match refusal {
        Refusal::NoTable => "There's no table here yet. Open one with `/sccrew start`.".into(),
        Refusal::NotSeated(_) => "You don't have a seat at this table. Tap Join, or use `/sccrew join`.".into(),
        Refusal::AlreadySeated => "You already have a seat. `/sccrew status` shows the table.".into(),
        Refusal::TableFull => {
            format!("The table is full: all {MAX_SEATS} seats are taken. Start another in a thread or another channel.")
        }
        Refusal::TooFewChips(short) => format!(
            "A seat here takes {} and you have {}. Try smaller stakes or `stakes:none`. Under {}, you're topped up once a day.",
            chips(short.needs),
            short.has,
            Chips::FLOOR
        ),
        Refusal::NotYourTurn(table) => {
            format!("It's not your turn: {} is rolling. I'll call you when you're up.", up(table))
        }
        Refusal::NoRoundYet(table) => {
            format!(
                "The round hasn't begun. {} opens with `/roll`, or you can deal.",
                voice.seated(table, table.opener())
            )
        }
        Refusal::RoundUnderWay(table) => {
            format!("A round is under way and {} is rolling. Try again when it's over.", up(table))
        }
        Refusal::Illegal(why, table) => illegal(voice.at(table), *why),
        Refusal::HasChoice(_) => "You have a cargo, so the choice is yours: `/keep` or `/roll`.".into(),
Refusal::OldButton(None) => "That button is from a table that has closed. Fancy a new one?".into(),
        Refusal::OldButton(Some(_)) => {
            "That button is old: the table has moved on. Use the newest message, or `/sccrew status`.".into()
        }
        Refusal::OnlyHostChangesRules(table) => {
            format!(
                "A table is already open, and only its host, {}, can change the rules. Join it, or start your own in a thread.",
                host(table)
            )
        }
        Refusal::OnlyHostCloses(table) => {
            format!(
                "Only the host, {}, or a moderator can close the table. `/sccrew leave` gives up your seat.",
                host(table)
            )
        }
        Refusal::OnlyModeratorVoids => {
            "Only a moderator (Manage Messages) can close the table during a round. Try again when it's over.".into()
        }
        Refusal::WrongChannel(allowed) => {
            format!(
                "This server doesn't play in this channel. Try {}.",
                list(allowed.iter().map(|&channel| voice.markup.channel(channel)))
            )
        }
        Refusal::BadValue(bad) => format!("`{}` must be {}.", bad.option, accepted_values(bad.accepts)),
        Refusal::Clash(which) => clash(*which).into(),
        Refusal::OverMaxStake(most) => {
            format!("This server's maximum stake is {}. Choose an `amount` up to that.", chips(*most))
        }
        Refusal::ChipsOff => "Chips are off in this server. Play with `stakes:drinks` or `stakes:none`.".into(),
        Refusal::HintsOff => "Hints are off in this server. `/sccrew odds` still shows the general odds.".into(),
        Refusal::NotManager => "That takes the Manage Server permission. Ask someone who runs the server.".into(),
        Refusal::SettingsUnreadable => "I can't read this server's saved settings, so I'm using the built-in ones. Ask my host to restore them, or start afresh with `reset:true`.".into(),
        Refusal::TooManyChannels => {
            format!("I can list {} channels at most. Remove one, or use `any_channel:true`.", Settings::MAX_CHANNELS)
        }
        Refusal::LastChannel => {
            "That's the only channel on the list. Add another first, or use `any_channel:true`.".into()
        }
        Refusal::ChannelNotListed => {
            "That channel isn't on the list. Use `add_channel` to name the channels that may host tables.".into()
        }
        Refusal::GrantIncomplete => {
            "Name a `player` and an `amount` other than 0. A negative amount takes chips away.".into()
        }
        Refusal::GrantOutOfRange { name, balance } => {
            format!(
                "{} has {}, and a balance stays between 0 and {}. Try a smaller amount.",
                voice.name(name),
                chips(*balance),
                Chips::CEILING
            )
        }
        Refusal::SeasonAlreadyEnded => {
            "That season has already ended. `/sccrew-admin new-season` ends the current one.".into()
        }
        Refusal::NoSuchRound(None) => {
            "No round has finished in this channel yet. Play one, or give a `round` number.".into()
        }
        Refusal::NoSuchRound(Some(round)) => {
            format!("This server has no round {round}. Each result shows its round's number.")
        }
        Refusal::RoundStillSealed(round) => {
            format!("Round {round} is still being played, so its seed stays sealed. Ask again when it's over.")
        }
        Refusal::LiveStake(channel) => {
            format!(
                "You're in a round or a carried pot in {}. Ask again once that is settled.",
                voice.markup.channel(*channel)
            )
        }
        Refusal::NotAPerson => "Bots don't play for chips or keep a record. Pick a person.".into(),
        Refusal::DirectMessage => "I only play in servers. Use `/sccrew start` in a server's channel.".into(),
        Refusal::UnknownCommand => "I don't know that one. `/sccrew help` shows how to play.".into(),
        Refusal::UnknownOption => {
            "That command doesn't take one of those options. Try it without, or see `/sccrew help`.".into()
        }
        Refusal::StillAnswering => {
            "Your last move is only now going through, so I skipped this one. See how it fell, then go on.".into()
        }
        Refusal::SlowDown => "Easy, sailor: slow down and try again in a moment. Nothing was changed.".into(),
        Refusal::Busy => "I'm too busy right now, so nothing was changed. Try again in a moment.".into(),
        Refusal::Restarting => {
            "I'm restarting, so nothing was changed. Your table is safe: try again in a moment.".into()
        }
        Refusal::StorageFailed => {
            "I couldn't reach my records, so nothing was changed. Try again, and tell my host if it keeps happening."
                .into()
        }
    }
}

fn illegal(voice: Voice<'_>, why: Illegal) -> String {
    match why {
        _ if voice.is_race() => {
            "There's nothing to keep or choose in the race: just `/roll`.".into()
        }
        Illegal::NoCargo => {
            format!(
                "Nothing to keep yet: your {} comes after 6-5-4. Use a plain `/roll`.",
                voice.cargo()
            )
        }
        Illegal::BothOrNothing => {
            "Rolling just the lower die takes a table with `cargo:either`. Use a plain `/roll`."
                .into()
        }
        Illegal::Over | Illegal::WrongDice => {
            "That move doesn't fit the turn. `/sccrew status` shows where it stands.".into()
        }
    }
}

pub fn clash(clash: Clash) -> &'static str {
    match clash {
        Clash::AmountWithoutChips => {
            "`amount` is a number of chips, and those stakes use none. Drop it, or play for `pot` or `points`."
        }
        Clash::CarryWithoutPot => {
            "Only a pot can carry over. Drop `ties:carry`, or use `stakes:pot`."
        }
        Clash::CarryInMatch => "A tied match always rolls off. Drop `ties:carry` or `rounds`.",
        Clash::RaceCargo => "The race has no cargo. Drop `cargo` or `mode:race`.",
        Clash::RaceOneShake => {
            "In the race the point already limits your rolls. Drop `one_shake` or `mode:race`."
        }
        Clash::RacePoints => {
            "The race has no scores to pay points on. Choose other `stakes`, or drop `mode:race`."
        }
        Clash::RaceMatch => {
            "The race has no scores to add up over a match. Drop `rounds` or `mode:race`."
        }
    }
}
