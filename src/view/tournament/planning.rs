//! When a tournament starts: the panel for calling one by taps, and the line about the next.

use jiff::civil::Time;

use crate::app::parameters::BUY_IN;
use crate::app::{TournamentCall, TournamentPlan, Upcoming};
use crate::base::options::Offered;
use crate::base::time::Day;
use crate::base::time_of_day::{TimeOfDay, TimeTrouble, WhichDay};
use crate::base::zone::Zone;
use crate::ledger::Chips;
use crate::view::language::say;
use crate::view::menus::{self, entry, menu};
use crate::view::{
    Block, Button, Line, Message, PlanControl, Press, Tone, Voice, buttons, refusals,
};

const MINUTES: [u32; 4] = [TournamentCall::USUAL_MINUTES, 15, 30, 60];
const DAYS: i64 = 7;
/// The time that is chosen along with a day, until another is.
const EVENING: Time = Time::constant(20, 0, 0, 0);

pub fn upcoming(voice: Voice<'_>, upcoming: Upcoming) -> String {
    let (at, channel) = (
        voice.markup.moment(upcoming.starts),
        voice.markup.channel(upcoming.channel),
    );
    say!(voice, "tournament-upcoming", at = at, channel = channel)
}

pub fn bad_time(voice: Voice<'_>, why: TimeTrouble, zone: &Zone) -> String {
    let clock = |time: Time| time.strftime("%H:%M").to_string();
    let zone = zone.label();
    match why {
        TimeTrouble::MorningOrEvening(time) => {
            let (hour, minutes) = (time.hour(), time.strftime("%M"));
            let (morning, evening) = (
                format!("{hour}:{minutes}am"),
                format!("{}:{minutes}", hour + 12),
            );
            say!(
                voice,
                "refuse-time-twofold",
                morning = morning,
                evening = evening
            )
        }
        TimeTrouble::Skipped(time) => say!(
            voice,
            "refuse-time-skipped",
            time = clock(time),
            zone = zone
        ),
        TimeTrouble::Repeated(time) => say!(
            voice,
            "refuse-time-repeated",
            time = clock(time),
            zone = zone
        ),
        TimeTrouble::Passed => say!(voice, "refuse-time-passed", zone = zone),
        TimeTrouble::TooFar => say!(voice, "refuse-time-too-far"),
    }
}

pub fn panel(voice: Voice<'_>, plan: &TournamentPlan) -> Message {
    let (call, settings) = (plan.call, &plan.server.settings);
    let mut lines = vec![
        Line::Subheading(say!(voice, "plan-title")),
        Line::Text(match &plan.starts {
            Ok(starts) => say!(
                voice,
                "tournament-starts",
                at = voice.markup.moment(*starts),
                when = voice.when(*starts)
            ),
            Err(refusal) => refusals::reason(voice, refusal),
        }),
    ];
    lines.extend(
        call.is_weekly
            .then(|| Line::Text(say!(voice, "tournament-weekly"))),
    );
    lines.push(Line::Small(say!(voice, "tournament-how")));

    let mut blocks = vec![Block::Card(Tone::Calm, lines), day_menu(voice, plan)];
    blocks.extend(call.at.map(|at| hour_menu(voice, plan, at)));
    blocks.extend(settings.chips.then(|| buy_in_menu(voice, plan)));
    let mut offered = Vec::new();
    if plan.starts.is_ok() {
        offered.push(Button::primary(
            say!(voice, "button-call"),
            Press::Call(call),
        ));
    }
    if plan.may_repeat {
        let label = match call.is_weekly {
            true => say!(voice, "button-once"),
            false => say!(voice, "button-weekly"),
        };
        let toggled = TournamentCall {
            is_weekly: !call.is_weekly,
            ..call
        };
        offered.push(Button::quiet(
            label,
            Press::Plan(PlanControl::Weekly, toggled),
        ));
    }
    offered.push(buttons::home(voice));
    blocks.push(Block::Buttons(offered));
    Message::panel(blocks)
}

fn day_menu(voice: Voice<'_>, plan: &TournamentPlan) -> Block {
    let call = plan.call;
    let soon = MINUTES.map(|minutes| {
        let chosen = TournamentCall {
            starts_in_minutes: Some(minutes),
            at: None,
            ..call
        };
        let is_chosen = call.at.is_none()
            && call
                .starts_in_minutes
                .unwrap_or(TournamentCall::USUAL_MINUTES)
                == minutes;
        entry(
            say!(voice, "plan-in-minutes", minutes = minutes),
            Press::Plan(PlanControl::Day, chosen),
        )
        .chosen_if(is_chosen)
    });
    let on = |day: Day| {
        let at = TimeOfDay {
            day: WhichDay::Date(day.date()),
            time: call.at.map_or(EVENING, |at| at.time),
            could_be_pm: false,
            is_after_day: false,
        };
        let chosen = TournamentCall {
            starts_in_minutes: None,
            at: Some(at),
            ..call
        };
        let words = match day == plan.today {
            true => say!(voice, "plan-today"),
            false => say!(
                voice,
                "plan-day",
                weekday = voice.weekday(day),
                date = voice.date(day)
            ),
        };
        entry(words, Press::Plan(PlanControl::Day, chosen)).chosen_if(chosen == call)
    };
    let days = (0..DAYS).map(|ahead| on(plan.today.plus(ahead)));
    menu(say!(voice, "menu-plan-day"), soon.into_iter().chain(days))
}

fn hour_menu(voice: Voice<'_>, plan: &TournamentPlan, at: TimeOfDay) -> Block {
    let zone = plan.server.settings.calendar.zone().label();
    // Afternoons and evenings come first, since most tournaments are held then.
    let hours = (12..24).chain(0..12).map(|hour| {
        let time = Time::constant(hour, 0, 0, 0);
        let chosen = TournamentCall {
            at: Some(TimeOfDay { time, ..at }),
            ..plan.call
        };
        entry(
            format!("{hour:02}:00 ({zone})"),
            Press::Plan(PlanControl::Hour, chosen),
        )
        .chosen_if(time == at.time)
    });
    menu(say!(voice, "menu-plan-hour"), hours)
}

fn buy_in_menu(voice: Voice<'_>, plan: &TournamentPlan) -> Block {
    let settings = &plan.server.settings;
    let current = plan.call.buy_in.unwrap_or(settings.rules.amount);
    let amounts = menus::values(BUY_IN, &current.0.to_string())
        .into_iter()
        .filter_map(|value| match value {
            Offered::Number(chips @ 1..) => {
                Some(Chips(chips)).filter(|&chips| chips <= settings.max_stake)
            }
            _ => None,
        });
    let entries = [Chips::ZERO].into_iter().chain(amounts).map(|chips| {
        let chosen = TournamentCall {
            buy_in: Some(chips),
            ..plan.call
        };
        entry(
            say!(voice, "plan-buy-in", chips = chips.0),
            Press::Plan(PlanControl::BuyIn, chosen),
        )
        .chosen_if(chips == current)
    });
    menu(say!(voice, "menu-plan-buy-in"), entries)
}
