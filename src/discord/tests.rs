use super::custom_id::{decode, encode};
use super::outbound::Markdown;
use crate::app::Spared;
use crate::app::{OpenMove, Opening, SettingsPage, TournamentAction};
use crate::base::ids::{PlayerId, RoundNumber, Season, TableId, TournamentNumber, UserId};
use crate::base::options::Offered;
use crate::game::{Move, Name, Rule, Rules, Stakes, Stamp};
use crate::guild::Setting;
use crate::ledger::Chips;
use crate::stats::{Board, Period};
use crate::view::{Line, Markup, Press, RulesControl};

#[test]
fn button_ids_never_change() {
    let stamp = Stamp {
        table: TableId(77),
        step: 5,
    };
    let rules = Rules {
        stakes: Stakes::Points,
        amount: Chips(25),
        ..Rules::default()
    };
    for (id, press) in [
        ("start", Press::Start),
        (
            "start:points,25,rolloff,both,false,rotate,crew,classic,1,0,60",
            Press::Open(rules),
        ),
        ("thread", Press::Thread(Opening::Usual)),
        (
            "thread:points,25,rolloff,both,false,rotate,crew,classic,1,0,60",
            Press::Thread(Opening::Table(rules)),
        ),
        (
            "thread-duel:9",
            Press::Thread(Opening::Duel(UserId(9), None, None)),
        ),
        (
            "thread-duel:9:25",
            Press::Thread(Opening::Duel(UserId(9), Some(Chips(25)), None)),
        ),
        (
            "thread-duel:9:race",
            Press::Thread(Opening::Duel(
                UserId(9),
                None,
                Some(crate::game::Mode::Race),
            )),
        ),
        ("odds", Press::Odds),
        ("end:77:5", Press::End(stamp)),
        ("change", Press::Change),
        (
            "draft:timer:points,25,rolloff,both,false,rotate,crew,classic,1,0,60",
            Press::Draft(RulesControl::Values(Rule::Timer), rules),
        ),
        (
            "draft:preset:points,25,rolloff,both,false,rotate,crew,classic,1,0,60",
            Press::Draft(RulesControl::Presets, rules),
        ),
        (
            "apply:points,25,rolloff,both,false,rotate,crew,classic,1,0,60",
            Press::Apply(rules),
        ),
        (
            "default:ties",
            Press::Settings(SettingsPage::Rule(Rule::Ties)),
        ),
        (
            "set-default:ties:carry",
            Press::SetRule(Rule::Ties, Offered::Word("carry")),
        ),
        (
            "setting:hints",
            Press::Settings(SettingsPage::Setting(Setting::Hints)),
        ),
        (
            "set:max_stake:50",
            Press::SetSetting(Setting::MaxStake, Offered::Number(50)),
        ),
        ("setting:timezone", Press::Settings(SettingsPage::Time)),
        (
            "zones-west:-300",
            Press::Settings(SettingsPage::Zones(-300)),
        ),
        ("set-language:auto", Press::SetLanguage(None)),
        ("setting:announcements", Press::Announcements),
        ("announcements-off", Press::AnnouncementsOff),
        ("any-channel", Press::AnyChannel),
        (
            "plan:open:,,false",
            Press::Plan(crate::view::PlanControl::Open, Default::default()),
        ),
        (
            "call:2027-01-15 8h,50,true",
            Press::Call(crate::app::TournamentCall {
                at: crate::base::time_of_day::TimeOfDay::parse("2027-01-15 08:00"),
                buy_in: Some(crate::ledger::Chips(50)),
                is_weekly: true,
                ..Default::default()
            }),
        ),
        ("join:77:0", Press::Join(stamp.table_only(), None)),
        ("join:77:5:25", Press::Join(stamp, Some(Chips(25)))),
        ("leave:77:5", Press::Leave(stamp)),
        ("deal:77:5", Press::Deal(stamp)),
        ("roll:77:5", Press::Move(Move::Roll, stamp)),
        ("lower:77:5", Press::Move(Move::RollLower, stamp)),
        ("keep:77:5", Press::Move(Move::Keep, stamp)),
        ("quick:77:5", Press::QuickRoll(stamp)),
        (
            "leave-round:77:4",
            Press::LeaveRound(stamp.table, RoundNumber(4)),
        ),
        ("more:77:5", Press::More(Some(stamp))),
        ("hint:77:5", Press::Hint(stamp)),
        ("lock:77:5", Press::Lock(true, stamp)),
        ("unlock:77:5", Press::Lock(false, stamp)),
        ("kick:77:5:3", Press::Kick(stamp, PlayerId(3))),
        ("decline:77:5", Press::Decline(stamp)),
        ("daily", Press::Daily),
        (
            "open:4:1:keep",
            Press::OpenMove(OpenMove {
                round: RoundNumber(4),
                step: 1,
                action: Some(Move::Keep),
            }),
        ),
        (
            "open:4:0:quick",
            Press::OpenMove(OpenMove {
                round: RoundNumber(4),
                step: 0,
                action: None,
            }),
        ),
        ("stop-weekly", Press::StopWeekly),
        ("open-help", Press::OpenHelp),
        ("share:4", Press::Share(RoundNumber(4))),
        ("champions:1", Press::Champions(1)),
        (
            "tournament:3:enter",
            Press::Tournament(TournamentNumber(3), TournamentAction::Enter),
        ),
        (
            "tournament:3:withdraw",
            Press::Tournament(TournamentNumber(3), TournamentAction::Withdraw),
        ),
        (
            "tournament:3:forfeit",
            Press::Tournament(TournamentNumber(3), TournamentAction::Forfeit),
        ),
        (
            "tournament:3:start",
            Press::Tournament(TournamentNumber(3), TournamentAction::StartNow),
        ),
        (
            "tournament:3:cancel",
            Press::Tournament(TournamentNumber(3), TournamentAction::Cancel),
        ),
        (
            "tournament:3:ask-cancel",
            Press::AskCancel(TournamentNumber(3)),
        ),
        (
            "tournament:3:more",
            Press::TournamentMore(TournamentNumber(3)),
        ),
        ("help", Press::Help),
        ("home", Press::Home),
        ("stats", Press::OwnStats),
        ("my-data", Press::OwnData),
        ("setting:bans", Press::Bans),
        ("unban:9", Press::Unban(crate::base::ids::UserId(9))),
        ("make-role", Press::MakeChampionRole),
        (
            "clear:ping-role",
            Press::Clear(crate::app::AnnouncementPart::PingRole),
        ),
        (
            "repick:news-channel:9",
            Press::Repick(crate::view::Picker::NewsChannel, 9),
        ),
        ("reset:5", Press::Reset(Spared(5))),
        ("settings", Press::Settings(SettingsPage::Overview)),
        ("check", Press::Check),
        ("status", Press::Status),
        ("more", Press::More(None)),
        ("result:4", Press::Result(RoundNumber(4))),
        ("review:4", Press::Review(RoundNumber(4))),
        ("choices:4:1", Press::Choices(RoundNumber(4), 1)),
        ("verify:4", Press::Verify(RoundNumber(4))),
        ("board:week:both", Press::Board(Period::Week, None)),
        (
            "period:rate:season",
            Press::Period(Some(Board::Rate), Period::Season),
        ),
        ("page:both:all:0", Press::Page(None, Period::All, 0)),
        (
            "page:luck:last-week:3",
            Press::Page(Some(Board::Luck), Period::LastWeek, 3),
        ),
        ("season:2", Press::EndSeason(Season(2))),
        ("ask-forget", Press::AskForget),
        ("forget", Press::Forget),
    ] {
        assert_eq!((encode(press).as_str(), decode(id)), (id, Some(press)));
    }

    assert_eq!(
        [
            "",
            "roll",
            "roll:x:1",
            "roll:1:-1",
            "page:wins:all:99999999",
            "::",
            "apply:points,25,carry"
        ]
        .map(decode),
        [None; 7]
    );
}

#[test]
fn names_stay_plain_text() {
    for (name, written) in [
        ("Ana O'Hara (she)", "Ana O'Hara (she)"),
        (
            "`a` **b** _c_ ||d|| ~e\\",
            r"\`a\` \*\*b\*\* \_c\_ \|\|d\|\| \~e\\",
        ),
        ("[a](https://b.c)", "\\[a\\](https:/\u{200B}/\u{200B}b.c)"),
        ("@everyone <@1>", "@\u{200B}everyone \\<@\u{200B}1\\>"),
        ("# big", "\\# big"),
        ("12. Mr. T", "12\\. Mr. T"),
        ("\u{202E}evil", "evil"),
        ("דנה", "\u{2068}דנה\u{2069}"),
    ] {
        let markdown = Markdown::new(Vec::new());
        let line = Line::Text(markdown.name(&Name::new(name)));
        assert_eq!(markdown.line(&line), written);
    }
}
