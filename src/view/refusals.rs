//! Why not, and what to do instead. Always private.

use super::announcements::role_trouble;
use super::language::say;
use super::tournament;
use super::{
    Block, Button, Hand, Language, Line, Message, Press, Voice, Weight, accepted_values, buttons,
};
use super::{house_rules, table};
use crate::app::Refusal;
use crate::base::choice::Choice;
use crate::game::{Clash, Decision, Illegal, MAX_ENTRANTS, MAX_SEATS, Part, RulesError, TableView};
use crate::guild::Settings;
use crate::ledger::Chips;
use crate::odds::Advice;

/// The most channels that are suggested.
const CHANNELS: usize = 4;
/// The most players who are named.
const NAMES: usize = 4;
/// The most rows of buttons and menus in a message.
const MOST_ROWS: usize = 5;

pub fn refusal(voice: Voice<'_>, refusal: &Refusal) -> Message {
    if let Some(table) = refusal.own_cup() {
        // A second tap on Shake asks to see the cup again, and is no mistake.
        let needs_no_words = matches!(
            refusal,
            Refusal::NotYourTurn(_) | Refusal::Illegal(Illegal::Over, _)
        );
        return table::own_cup(
            voice,
            table,
            (!needs_no_words).then(|| reason(voice, refusal)),
        );
    }
    let mut lines = vec![Line::Text(reason(voice, refusal))];
    let too_dear = match refusal {
        Refusal::TooDearToOpen(_, rules) | Refusal::TooDearToChoose(_, rules) => {
            Some(voice.under(*rules))
        }
        Refusal::TooDearToJoin(_, table) => Some(voice.at(table)),
        _ => None,
    };
    lines.extend(too_dear.and_then(house_rules::held).map(Line::Text));
    let offered = match refusal {
        Refusal::NoTable | Refusal::ClosedTable => vec![buttons::start(voice)],
        Refusal::NoTableUntil(upcoming) => {
            lines.push(Line::Text(tournament::upcoming(voice, *upcoming)));
            vec![buttons::start(voice)]
        }
        Refusal::TooDearToOpen(_, rules) => {
            lines.push(top_up(voice));
            let for_fun = Button::primary(
                say!(voice, "button-for-fun"),
                Press::Open(rules.without_chips()),
            );
            vec![for_fun]
        }
        Refusal::TooDearToJoin(..) | Refusal::BuyInTooDear(_) => {
            lines.push(top_up(voice));
            vec![buttons::daily(voice)]
        }
        Refusal::TooDearToChoose(..) => vec![buttons::change(voice)],
        Refusal::StakesRose(table, rules) => vec![buttons::join(
            voice.under(*rules),
            table.stamp().table_only(),
            Weight::Good,
        )],
        Refusal::StageByButtons(round) => vec![buttons::first_throw(voice, *round)],
        Refusal::OldButton(table) | Refusal::Illegal(_, table) | Refusal::HasChoice(table)
            if table.own_decision().is_some() =>
        {
            // Nobody is offered a move without the dice that it would be made on.
            lines.extend(
                table
                    .own_decision()
                    .map(|own| Line::Dice(Hand::of(&own.turn))),
            );
            moves(voice, table)
        }

        Refusal::NotSeated(table) | Refusal::NotYourTurn(table) if !table.kind.has_a_host() => {
            Vec::new()
        }
        Refusal::NotSeated(table) | Refusal::OnlyHostChangesRules(table, _) => {
            vec![join(voice, table)]
        }
        Refusal::NotYourTurn(table) => match table.part() {
            Part::Away | Part::Unseated => vec![join(voice, table)],
            Part::NextRound if table.is_practising() => vec![buttons::deal(voice, table.stamp())],
            _ => Vec::new(),
        },
        Refusal::NoRoundYet(table) => vec![buttons::deal(voice, table.stamp())],
        Refusal::OldButton(table) => match (table.part(), table.round()) {
            (Part::Away | Part::Unseated, _) if !table.kind.has_a_host() => Vec::new(),
            (Part::Away | Part::Unseated, _) => vec![join(voice, table), buttons::status(voice)],
            (_, None) => vec![buttons::deal(voice, table.stamp()), buttons::status(voice)],
            (_, Some(_)) => vec![buttons::status(voice)],
        },
        Refusal::ShakeClosed | Refusal::NothingToShare => vec![buttons::daily(voice)],
        _ => Vec::new(),
    };
    Message::private(vec![Block::Lines(lines), Block::Buttons(offered)])
}

/// Discord sends nothing when the same entry is picked twice from a menu that has not been redrawn.
/// So a refused pick is answered by editing its panel, with a button to `retry` it.
pub fn on_panel(
    voice: Voice<'_>,
    refusal: Message,
    mut panel: Message,
    retry: Option<Press>,
) -> Message {
    let mut offered =
        Vec::from_iter(retry.map(|press| Button::primary(say!(voice, "button-retry"), press)));
    let mut blocks = Vec::new();
    for block in refusal.blocks {
        match block {
            Block::Buttons(buttons) => offered.extend(buttons),
            words => blocks.push(words),
        }
    }
    let is_row = |block: &&mut Block| {
        matches!(
            block,
            Block::Buttons(_) | Block::Menu(_) | Block::Picker(..)
        )
    };
    let rows = Vec::from_iter(panel.blocks.iter_mut().filter(is_row));
    let is_full = rows.len() >= MOST_ROWS;
    match rows
        .into_iter()
        .find(|row| is_full && matches!(row, Block::Buttons(_)))
    {
        Some(Block::Buttons(row)) => _ = row.splice(..0, offered),
        _ => blocks.push(Block::Buttons(offered)),
    }
    panel.blocks.splice(..0, blocks);
    panel
}

fn top_up(voice: Voice<'_>) -> Line {
    Line::Small(say!(voice, "refuse-top-up", floor = Chips::FLOOR.0))
}

fn join(voice: Voice<'_>, table: &TableView) -> Button {
    let press = Press::Join(table.stamp().table_only(), None);
    Button::new(say!(voice, "button-join"), press, Weight::Good)
}

fn moves(voice: Voice<'_>, table: &TableView) -> Vec<Button> {
    let Some((round, Decision { turn, .. })) = table.round().zip(table.own_decision()) else {
        return Vec::new();
    };
    let advice = turn.has_choice().then(|| Advice::at_once(round)).flatten();
    let (voice, advice, stamp) = (voice.at(table), advice.as_ref(), table.stamp());
    match turn.is_at_an_offer() {
        true => table::offer::row(voice, &turn, advice, stamp, buttons::help(voice)),
        false => buttons::moves(voice, round, &turn, advice, stamp),
    }
}

/// Why someone with this `part` at the table cannot move now.
fn out_of_turn(voice: Voice<'_>, table: &TableView, part: Part) -> String {
    let who = voice.seated(table, table.next_to_move());
    match part {
        Part::Unseated if !table.kind.has_a_host() => say!(voice, "refuse-final"),
        Part::Unseated => say!(voice, "refuse-not-seated"),
        Part::Up | Part::ToRoll => say!(voice, "refuse-turn-to-come", who = who),
        Part::Rolled => say!(voice, "refuse-turn-taken", who = who),
        Part::NextRound if !table.is_practising() => say!(voice, "refuse-next-round", who = who),
        Part::NextRound if voice.in_terminal() => say!(voice, "event-may-cut-in"),
        Part::NextRound => say!(voice, "refuse-only-practice", who = who),
        Part::Away if table.kind.leaving_forfeits() => say!(voice, "refuse-away-final"),
        Part::Away => say!(voice, "refuse-away"),
        Part::AwayButStaying => say!(voice, "refuse-away-staying"),
    }
}

pub fn reason(voice: Voice<'_>, refusal: &Refusal) -> String {
    let awaited = |table: &TableView| voice.seated(table, table.next_to_move());
    let host = |table: &TableView| {
        table.host().map_or_else(
            || say!(voice, "forgotten-name"),
            |host| voice.name(&host.name),
        )
    };
    match refusal {
        Refusal::NoTable | Refusal::NoTableUntil(_) => say!(voice, "refuse-no-table"),
        Refusal::NotSeated(table) => out_of_turn(voice, table, Part::Unseated),
        Refusal::NotYourTurn(table) => out_of_turn(voice, table, table.part()),
        Refusal::AlreadySeated => say!(voice, "refuse-already-seated"),
        Refusal::StakesRose(_, rules) => say!(
            voice,
            "refuse-stakes-rose",
            stakes = house_rules::stakes(voice.under(*rules))
        ),
        Refusal::AwaitingAgreement(names, until) => say!(
            voice,
            "refuse-awaiting-agreement",
            players = voice.list(names.iter().map(|name| voice.name(name)), NAMES),
            when = voice.when(*until)
        ),
        Refusal::MustWait(end) => say!(voice, "refuse-must-wait", when = voice.when(*end)),
        Refusal::TableFull => say!(voice, "refuse-table-full", seats = MAX_SEATS),
        Refusal::TooDearToOpen(short, _) | Refusal::TooDearToChoose(short, _) => {
            say!(
                voice,
                "refuse-too-dear",
                needs = short.needs.0,
                has = short.has.0
            )
        }
        Refusal::TooDearToJoin(short, table) => {
            say!(
                voice,
                "refuse-seat-too-dear",
                needs = short.needs.0,
                has = short.has.0,
                who = host(table)
            )
        }
        Refusal::NoRoundYet(table) if table.rules.mode.has_secrets() => {
            say!(voice, "refuse-no-round-yet")
        }
        Refusal::NoRoundYet(table) if voice.in_terminal() => {
            say!(voice, "result-next-opener", who = awaited(table))
        }
        Refusal::NoRoundYet(table) => say!(voice, "refuse-no-round", who = awaited(table)),
        Refusal::RoundUnderWay(table) => {
            say!(voice, "refuse-round-under-way", who = awaited(table))
        }
        Refusal::Illegal(why, table) => illegal(voice.at(table), *why),
        Refusal::HasChoice(table)
            if table
                .own_decision()
                .is_some_and(|own| own.turn.is_at_an_offer()) =>
        {
            illegal(voice.at(table), Illegal::NoFreeRoll)
        }
        Refusal::HasChoice(table)
            if table.own_decision().is_some_and(|own| !own.bets.is_empty()) =>
        {
            say!(voice, "refuse-dice-are-done")
        }
        Refusal::HasChoice(_) => say!(voice, "refuse-has-choice"),
        Refusal::ClosedTable => say!(voice, "refuse-closed-button"),
        Refusal::OldButton(table) if table.part() == Part::Up => {
            say!(voice, "refuse-old-button-your-move")
        }
        Refusal::OldButton(..) => say!(voice, "refuse-old-button"),
        Refusal::OnlyHostChangesRules(table, _) => {
            say!(voice, "refuse-only-host-rules", who = host(table))
        }
        Refusal::OnlyHostCloses(table) => say!(voice, "refuse-only-host-closes", who = host(table)),
        Refusal::OnlyHostRuns(table) => say!(voice, "refuse-only-host-runs", who = host(table)),
        Refusal::Banned => say!(voice, "refuse-banned"),
        Refusal::BanUnchanged(who, true) => {
            say!(voice, "refuse-banned-already", who = voice.name(who))
        }
        Refusal::BanUnchanged(who, false) => {
            say!(voice, "refuse-not-banned", who = voice.name(who))
        }
        Refusal::DuelSelf => say!(voice, "refuse-duel-self"),
        Refusal::DuelBanned(who) => say!(voice, "refuse-duel-banned", who = voice.name(who)),
        Refusal::TableInUse(_) => say!(voice, "refuse-table-in-use"),
        Refusal::ThreadTooSoon(end) => {
            say!(voice, "refuse-thread-too-soon", when = voice.when(*end))
        }
        Refusal::ThreadsLimited(end) => {
            say!(voice, "refuse-threads-limited", when = voice.when(*end))
        }
        Refusal::ThreadNotPermitted => say!(voice, "thread-needs-permission"),
        Refusal::RivalGone => say!(voice, "refuse-rival-gone"),
        Refusal::ThreadRefused => say!(voice, "refuse-thread"),
        Refusal::TooManyChallenges(end) => {
            say!(voice, "refuse-too-many-challenges", when = voice.when(*end))
        }
        Refusal::OthersDuel => say!(voice, "refuse-others-duel"),
        Refusal::NotYoursToDecline => say!(voice, "refuse-not-yours-to-decline"),
        Refusal::DuelNotAccepted(who) => {
            say!(voice, "refuse-duel-not-accepted", who = voice.name(who))
        }
        Refusal::DuelRulesFixed => say!(voice, "refuse-duel-rules-fixed"),
        Refusal::Kicked => say!(voice, "refuse-kicked"),
        Refusal::Locked => say!(voice, "refuse-locked"),
        Refusal::LockUnchanged(true) => say!(voice, "refuse-locked-already"),
        Refusal::LockUnchanged(false) => say!(voice, "refuse-not-locked"),
        Refusal::LockNeedsTwo => say!(voice, "refuse-lock-needs-two"),
        Refusal::NobodyToKick => say!(voice, "refuse-nobody-to-kick"),
        Refusal::KickInPractice => say!(voice, "refuse-kick-in-practice"),
        Refusal::KickSelf => say!(voice, "refuse-kick-self"),
        Refusal::ShakeClosed => say!(voice, "refuse-shake-closed"),
        Refusal::TurnTakenToday(next) => {
            say!(voice, "refuse-turn-taken-today", when = voice.when(*next))
        }
        Refusal::NothingToShare => say!(voice, "refuse-nothing-to-share"),
        Refusal::AlreadyShared => say!(voice, "refuse-already-shared"),
        Refusal::StageClosed => say!(voice, "refuse-stage-closed"),
        Refusal::SharedScreen => say!(voice, "refuse-shared-screen"),
        Refusal::OnlyInDiscord => say!(voice, "refuse-only-in-discord"),
        Refusal::NotModerator => say!(voice, "refuse-not-moderator"),
        Refusal::TournamentInChannel => say!(voice, "refuse-tournament-in-channel"),
        Refusal::TournamentOver => say!(voice, "refuse-tournament-over"),
        Refusal::TournamentVoid(tournament, why) => tournament::why_void(voice, tournament, *why),
        Refusal::TwoStarts => say!(voice, "refuse-two-starts"),
        Refusal::BadTime(why, zone) => tournament::bad_time(voice, *why, zone),
        Refusal::SignUpClosed => say!(voice, "refuse-sign-up-closed"),
        Refusal::AlreadyEntered => say!(voice, "refuse-already-entered"),
        Refusal::TournamentFull => say!(voice, "refuse-tournament-full", most = MAX_ENTRANTS),
        Refusal::NotEntered => say!(voice, "refuse-not-entered"),
        Refusal::NotInStage => say!(voice, "refuse-not-in-stage"),
        Refusal::BuyInTooDear(short) => say!(
            voice,
            "refuse-buy-in",
            needs = short.needs.0,
            has = short.has.0
        ),
        Refusal::StageByButtons(_) => say!(voice, "refuse-stage-by-buttons"),
        Refusal::TournamentFinal => say!(voice, "refuse-final"),
        Refusal::InTournament(channel) => say!(
            voice,
            "refuse-in-tournament",
            channel = voice.markup.channel(*channel)
        ),
        Refusal::TournamentNeedsBot => say!(voice, "refuse-tournament-needs-bot"),
        Refusal::NotRoleManager => say!(voice, "refuse-not-role-manager"),
        Refusal::UnfitRole(role, trouble) => role_trouble(voice, *role, *trouble),
        Refusal::CannotPostIn(channel) => say!(
            voice,
            "refuse-cannot-post",
            channel = voice.markup.channel(*channel)
        ),
        Refusal::CannotMakeRole => say!(voice, "refuse-cannot-make-role"),
        Refusal::BotNotHere => say!(voice, "refuse-bot-not-here"),
        Refusal::DiscordFailed => say!(voice, "refuse-discord-failed"),
        Refusal::NotATableRound(round) => say!(voice, "refuse-not-a-table-round", round = round.0),
        Refusal::NeedsPlayer => say!(voice, "refuse-needs-player"),
        Refusal::OnlyModeratorVoids => say!(voice, "refuse-only-moderator"),
        Refusal::WrongChannel(allowed) if allowed.is_empty() => say!(voice, "refuse-no-channel"),
        Refusal::WrongChannel(allowed) => {
            let channels = allowed.iter().map(|&channel| voice.markup.channel(channel));
            say!(
                voice,
                "refuse-wrong-channel",
                channels = voice.list(channels, CHANNELS)
            )
        }
        Refusal::BadValue(bad) => rules_error(&voice, RulesError::Value(*bad)),
        Refusal::Clash(clash) => rules_error(&voice, RulesError::Clash(*clash)),
        Refusal::OverMaxStake(most) => say!(voice, "refuse-over-max-stake", most = most.0),
        Refusal::OverMaxTimer(most) => say!(voice, "refuse-over-max-timer", most = *most),
        Refusal::StakesOff => say!(voice, "refuse-stakes-off"),
        Refusal::BoardOff => say!(voice, "refuse-board-off"),
        Refusal::ChipsOff => say!(voice, "refuse-chips-off"),
        Refusal::NoAdvice => say!(voice, "refuse-no-advice"),
        Refusal::HintsOff => say!(voice, "refuse-hints-off"),
        Refusal::NotManager => say!(voice, "refuse-not-manager"),
        Refusal::SettingsUnreadable => say!(voice, "refuse-settings-unreadable"),
        Refusal::UnknownZone(nearest) if nearest.is_empty() => say!(voice, "refuse-unknown-place"),
        Refusal::UnknownZone(nearest) => {
            let names: Vec<String> = nearest
                .iter()
                .map(|zone| format!("`{}`", zone.label()))
                .collect();
            say!(
                voice,
                "refuse-unknown-zone",
                names = voice.alternatives(&names)
            )
        }
        Refusal::TooManyChannels => say!(
            voice,
            "refuse-too-many-channels",
            most = Settings::MAX_CHANNELS
        ),
        Refusal::LastChannel => say!(voice, "refuse-last-channel"),
        Refusal::ChannelNotListed => say!(voice, "refuse-channel-not-listed"),
        Refusal::GrantIncomplete => say!(voice, "refuse-grant-incomplete"),
        Refusal::GrantOutOfRange { name, balance } => say!(
            voice,
            "refuse-grant-range",
            who = voice.name(name),
            balance = balance.0,
            most = Chips::CEILING.0
        ),
        Refusal::SeasonAlreadyEnded => say!(voice, "refuse-season-ended"),
        Refusal::NoSuchRound(None) => say!(voice, "refuse-no-rounds"),
        Refusal::NoSuchRound(Some(round)) => say!(voice, "refuse-no-such-round", round = round.0),
        Refusal::VoidRound(round) => say!(voice, "refuse-void-round", round = round.0),
        Refusal::RoundStillSealed(round) => say!(voice, "refuse-still-sealed", round = round.0),
        Refusal::LiveStake(channel) => say!(
            voice,
            "refuse-live-stake",
            channel = voice.markup.channel(*channel)
        ),
        Refusal::NotAPerson => say!(voice, "refuse-not-a-person"),
        Refusal::OnlyInServers => say!(voice, "refuse-only-in-servers"),
        Refusal::ForcedPrivate => say!(voice, "refuse-forced-private"),
        Refusal::MayNotPost => say!(voice, "refuse-may-not-post"),
        Refusal::MayNotMakeThread => say!(voice, "refuse-may-not-make-thread"),
        Refusal::UnknownCommand => say!(voice, "refuse-unknown-command"),
        Refusal::UnknownOption => say!(voice, "refuse-unknown-option"),
        Refusal::StillAnswering => say!(voice, "refuse-still-answering"),
        Refusal::SlowDown => say!(voice, "refuse-slow-down"),
        Refusal::Busy => say!(voice, "refuse-busy"),
        Refusal::Restarting => say!(voice, "refuse-restarting"),
        Refusal::StorageFailed => say!(voice, "refuse-storage-failed"),
        Refusal::StorageBroken => say!(voice, "refuse-storage-broken"),
    }
}

fn illegal(voice: Voice<'_>, why: Illegal) -> String {
    match why {
        _ if voice.is_race() => say!(voice, "refuse-race-choice"),
        Illegal::NoCargo => say!(voice, "refuse-no-cargo", names = voice.names()),
        Illegal::BothOrNothing => say!(voice, "refuse-both-or-nothing"),
        Illegal::NoFreeRoll => say!(voice, "refuse-no-free-roll", price = voice.rules.bet().0),
        Illegal::NoSuchBet
        | Illegal::NotForSale
        | Illegal::Over
        | Illegal::OutOfTurn
        | Illegal::WrongDice => {
            say!(voice, "refuse-misfit")
        }
    }
}

pub fn rules_error(language: &Language, error: RulesError) -> String {
    match error {
        RulesError::Value(bad) => {
            let values = accepted_values(language, bad.accepts);
            say!(
                language,
                "refuse-bad-value",
                option = bad.option,
                values = values
            )
        }
        RulesError::Clash(Clash::AmountWithoutChips) => say!(language, "clash-amount"),
        RulesError::Clash(Clash::CarryWithoutPot) => say!(language, "clash-carry-without-pot"),
        RulesError::Clash(Clash::CarryInMatch) => say!(language, "clash-carry-in-match"),
        RulesError::Clash(Clash::RaceCargo) => say!(language, "clash-race-cargo"),
        RulesError::Clash(Clash::RaceOneShake) => say!(language, "clash-race-one-shake"),
        RulesError::Clash(Clash::RacePoints) => say!(language, "clash-race-points"),
        RulesError::Clash(Clash::RaceMatch) => say!(language, "clash-race-match"),
        RulesError::Clash(Clash::Betting(rule)) => {
            say!(language, "clash-betting", option = rule.word())
        }
    }
}
