use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::base::choice::Choice;
use crate::base::ids::{InteractionId, PlayerId, RoundNumber};
use crate::base::options::Accepts;
use crate::ledger::{Chips, Pot};

pub fn faces(digits: u32) -> Faces {
    Faces::try_from(digits).unwrap()
}

/// Options as they are typed, such as `stakes:points amount:5`.
pub fn chosen(options: &str) -> Chosen {
    let pairs = options
        .split_whitespace()
        .map(|option| option.split_once(':').unwrap());
    Chosen(
        pairs
            .map(|(rule, value)| (Rule::parse(rule).unwrap(), value.into()))
            .collect(),
    )
}

pub fn rules(options: &str) -> Rules {
    Rules::default().with(&chosen(options)).unwrap()
}

/// Every playable combination of the rules that are not plain numbers, with and without a match.
pub fn every_rules() -> Vec<Rules> {
    combinations_of(Rule::ALL)
}

pub fn combinations_of(varied: &[Rule]) -> Vec<Rules> {
    let mut all = vec![Rules::default()];
    for &rule in varied {
        let values: &[&str] = match rule.parameter().accepts {
            Accepts::Words(words) => words,
            Accepts::Flag => &["false", "true"],
            Accepts::Number(..) if rule == Rule::Rounds => &["1", "3"],
            _ => continue,
        };
        let vary = |base: Rules| {
            values.iter().map(move |value| {
                let mut rules = base;
                rules.set(rule, value).unwrap();
                rules
            })
        };
        all = all.into_iter().flat_map(vary).collect();
    }
    all.retain(|rules| rules.is_playable() && !rules.has_pretend_chips());
    all
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(654),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn person(number: u64) -> Player {
    Player::Person(PlayerId(number))
}

/// Plays a script of throws, `k` for keep, `l` before a lone lower die and `b` before a bought roll.
pub fn round(options: &str, players: u64, script: &str) -> Round {
    let mut round = Round::new(
        RoundNumber(1),
        rules(options),
        (1..=players).map(person).collect(),
    )
    .unwrap();
    for word in script.split_whitespace() {
        let (action, digits) = match word.split_at(1) {
            ("k", _) => (Move::Keep, "0"),
            ("l", digits) => (Move::RollLower, digits),
            ("b", digits) => (Move::Buy, digits),
            _ => (Move::Roll, word),
        };
        let play = Act::new(
            action,
            InteractionId(1),
            faces(digits.parse().unwrap()),
            By::Player,
        );
        round
            .play_next(play)
            .unwrap_or_else(|why| panic!("{word} in {script}: {why}"));
    }
    round
}

fn first_turn(options: &str, script: &str) -> Turn {
    let round = round(options, 2, script);
    round
        .pass()
        .turns
        .first()
        .copied()
        .unwrap_or_else(|| round.roller().unwrap().1)
}

fn up(round: &Round) -> (Player, u8) {
    round
        .roller()
        .map(|(player, turn)| (player, turn.allowed()))
        .unwrap()
}

fn winner(round: &Round) -> Option<Player> {
    round.outcome().unwrap().winner
}

const BUST: &str = "11111 11111 11111";

#[test]
fn turns_bank_in_order_and_score_their_cargo() {
    // The script, then the dice banked, the score and whether the turn is over.
    for (script, expected) in [
        ("65432 k", (3, 5, true)),
        ("54421", (0, 0, false)),
        ("54421 64331", (1, 0, false)),
        ("54421 64331 5466", (3, 12, true)),
        ("66554 k", (3, 11, true)),
        ("65443", (3, 7, false)),
        ("65443 11", (3, 2, false)),
        ("65443 11 21", (3, 3, true)),
        ("65111 223 655", (2, 0, true)),
        ("66654", (3, 12, true)),
    ] {
        let turn = first_turn("", script);
        assert_eq!(
            (turn.banked().len(), turn.score().0, turn.is_over()),
            expected,
            "{script}"
        );
    }
}

#[test]
fn dice_follow_the_published_formula() {
    let seed = Seed(std::array::from_fn(|at| at as u8));
    assert_eq!(
        seed.commitment().to_string(),
        "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    );
    let nonce = InteractionId(1_234_567_890_123_456_789);
    assert_eq!(
        [(1, 5), (2, 4), (6, 5)].map(|(number, dice)| seed.throw(number, nonce, dice)),
        [22322, 2542, 12434].map(faces)
    );
}

#[test]
fn cargo_rules_decide_what_may_be_thrown_again() {
    assert_eq!(first_turn("cargo:either", "65416 l3").score(), Score(9));
    assert!(first_turn("cargo:either", "65416 l6").is_over());
    assert!(first_turn("cargo:none", "65411").is_over());
    assert_eq!(
        first_turn("", "65416").dice_for(Move::RollLower),
        Err(Illegal::BothOrNothing)
    );
    assert_eq!(
        first_turn("cargo:either", "65116").dice_for(Move::RollLower),
        Err(Illegal::NoCargo)
    );
}

#[test]
fn only_those_tied_on_top_roll_off_and_at_zero_too() {
    let tied = round("", 3, "65444 k 65411 k 65435 k");
    assert_eq!(
        (tied.pass().kind, &tied.pass().order, tied.pass().point),
        (PassKind::RollOff, &vec![person(1), person(3)], None)
    );
    assert_eq!(
        winner(&round("", 2, &format!("{BUST} {BUST} {BUST} 65411 k"))),
        Some(person(2))
    );
    assert_eq!(
        winner(&round("ties:carry", 2, &format!("{BUST} {BUST}"))),
        None
    );
}

#[test]
fn one_shake_holds_only_while_a_single_roll_holds_the_point() {
    let allowed = |script: &str| up(&round("one_shake:true", 3, script)).1;
    assert_eq!(allowed("65444 k"), 1);
    assert_eq!(allowed("65444 k 11111"), 1);
    assert_eq!(allowed("65411 44 k"), 3);
    assert_eq!(
        allowed("65411 44 k 65444 k"),
        3,
        "matching in one roll does not take the point over"
    );
    assert_eq!(allowed("65411 44 k 65445 k"), 1);
    assert_eq!(
        allowed("65444 k 65444 11111"),
        3,
        "a roll-off starts afresh"
    );
}

#[test]
fn in_a_race_for_drinks_everyone_may_finish_but_an_older_round_replays_as_it_was() {
    let newer = round("mode:race stakes:drinks", 3, "6541 1111 1111");
    assert_eq!(
        (newer.log().revision, up(&newer)),
        (Revision::Second, (person(2), 10))
    );
    let mut stored = serde_json::to_value(newer).unwrap();
    stored["revision"] = 1.into();
    let older: Round = serde_json::from_value(stored).unwrap();
    assert_eq!(older.pass().kind, PassKind::DrinksRollOff);
    assert_eq!(round("", 2, "").log().revision, Revision::LATEST);
}

#[test]
fn the_race_stops_once_the_point_is_out_of_reach() {
    assert_eq!(up(&round("mode:race", 2, "6111 541")), (person(2), 2));
    assert_eq!(
        winner(&round("mode:race", 2, "6111 541 1111 1111")),
        Some(person(1))
    );
    assert_eq!(
        winner(&round("mode:race", 2, "6111 541 6541")),
        Some(person(2))
    );
    assert_eq!(
        round("mode:race", 2, "6541 6542").pass().kind,
        PassKind::RollOff
    );
    assert_eq!(
        up(&round("mode:race", 2, &"1111 ".repeat(10))),
        (person(2), 10)
    );
}

#[test]
fn a_match_adds_up_its_legs_and_rolls_off_only_at_the_end() {
    let second_leg = round("rounds:2", 2, "65444 k 65444 k");
    assert_eq!(
        (second_leg.pass().kind, up(&second_leg).0),
        (PassKind::Leg(2), person(2))
    );
    assert_eq!(
        up(&round("rounds:2 starter:winner", 2, "65455 k 65444 k")).0,
        person(1)
    );
    assert_eq!(
        winner(&round("rounds:2", 2, "65466 65411 k 65455 k 65411 k")),
        Some(person(1))
    );
    assert_eq!(
        round("rounds:2", 2, "65466 65411 k 65466 65411 k")
            .pass()
            .kind,
        PassKind::RollOff
    );
}

#[test]
fn drinks_roll_off_at_the_bottom_too() {
    let outcome = |script: &str| {
        round("stakes:drinks", 3, script)
            .outcome()
            .map(|outcome| (outcome.winner, outcome.buyer))
    };
    assert_eq!(outcome("65466 65411 k 65411 k"), None);
    assert_eq!(
        outcome("65466 65411 k 65411 k 65412 k 65466"),
        Some((Some(person(1)), Some(person(2))))
    );
    assert_eq!(
        outcome("65466 65466 65466 65411 k 65466 65433 k"),
        Some((Some(person(2)), Some(person(1))))
    );
}

#[test]
fn points_are_paid_on_the_pass_that_put_each_loser_out() {
    let round = round(
        "stakes:points amount:5",
        3,
        "65455 k 65412 k 65455 k 65411 k 65433 k",
    );
    let stakes: Pot = (1..=3)
        .map(|id| (PlayerId(id), round.rules().stake()))
        .collect();
    let ended = EndedRound::new(round.clone(), Seed([0; 32]), &stakes);
    assert_eq!(round.rules().stake(), Chips(60));
    assert_eq!([1, 2, 3].map(|id| ended.net(person(id)).0), [-20, -35, 55]);
}

#[test]
fn choices_that_clash_are_refused_but_defaults_give_way() {
    let over = |defaults: &str, options: &str| rules(defaults).with(&chosen(options));
    for (options, clash) in [
        ("stakes:drinks amount:5", Clash::AmountWithoutChips),
        ("stakes:points ties:carry", Clash::CarryWithoutPot),
        ("ties:carry rounds:2", Clash::CarryInMatch),
        ("mode:race cargo:either", Clash::RaceCargo),
        ("mode:race one_shake:true", Clash::RaceOneShake),
        ("mode:race stakes:points", Clash::RacePoints),
        ("mode:race rounds:3", Clash::RaceMatch),
    ] {
        assert_eq!(over("", options), Err(RulesError::Clash(clash)));
        let (one, other) = options.split_once(' ').unwrap();
        assert_eq!(
            over(one, other),
            Ok(rules(other)),
            "{one} should give way to {other}"
        );
    }
    assert_eq!(
        over("cargo:none one_shake:true rounds:3 timer:30", "mode:race"),
        Ok(rules("mode:race timer:30"))
    );
    assert_eq!(
        ["amount:50", "stakes:drinks", "stakes:none"]
            .map(|options| over("bots:2", options).unwrap().bots),
        [0, 0, 2]
    );
    for options in [
        "timer:9",
        "timer:601",
        "bots:6",
        "rounds:0",
        "amount:0",
        "amount:1e3",
        "stakes:beer",
    ] {
        assert!(
            matches!(over("", options), Err(RulesError::Value(_))),
            "{options}"
        );
    }
}

#[test]
fn names_are_one_short_line_that_steers_nothing() {
    assert_eq!(Name::new(" A\u{202E}n\na\u{7} ").as_str(), "An a");
    assert_eq!(Name::new("\u{200F}").as_str(), "⚓");
    assert_eq!(Name::new(&"🎲".repeat(32)).as_str(), "🎲".repeat(32));
    assert_eq!(Name::new(&"👩‍🚀".repeat(32)).as_str(), "👩‍🚀".repeat(10));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_moves_end_the_round_and_conserve_its_stakes(
        rules in prop::sample::select(every_rules()),
        players in 2..=MAX_SEATS as u64,
        seed: [u8; 32],
        attempts in prop::collection::vec((prop::sample::select(Move::ALL), prop::option::of(0..=5_usize)), 1..40),
    ) {
        let mut round = Round::new(RoundNumber(1), rules, (1..=players).map(person).collect()).unwrap();
        let free = [Move::Roll, Move::Keep, Move::Stand, Move::Fold].map(|action| (action, None));
        // Each free move in every lap keeps the round moving, however wrong the other attempts are.
        let mut attempts = attempts.into_iter().chain(free).cycle().zip(1..100_000);
        while round.outcome().is_none() {
            let ((action, dice), nonce) = attempts.next().expect("the round never ended");
            let decisions = Vec::from_iter(round.decisions());
            let decision = decisions[usize::from(seed[nonce as usize % 32]) % decisions.len()];
            let (nonce, wanted) = (InteractionId(nonce), decision.dice_for(action));
            prop_assert_eq!(wanted.is_ok(), decision.moves().contains(&action));
            let faces = Seed(seed).throw(round.next_throw(), nonce, dice.or(wanted.ok()).unwrap_or(0));
            let play = Play { player: decision.player, act: Act::new(action, nonce, faces, By::Player) };
            if wanted == Ok(faces.len()) {
                prop_assert!(round.play(play).is_ok());
            } else {
                let before = round.clone();
                prop_assert!(round.play(play).is_err());
                prop_assert_eq!(&round, &before);
            }
        }

        let stakes: Pot = (1..=players).map(|id| (PlayerId(id), rules.stake())).collect();
        let ended = EndedRound::new(round.clone(), Seed(seed), &stakes);
        prop_assert!(ended.winner.is_some() || rules.ties == Ties::Carry);
        prop_assert_eq!(ended.buyer.is_some(), rules.stakes == Stakes::Drinks);
        prop_assert_eq!(ended.payouts.total(), if ended.winner.is_some() { stakes.total() } else { Chips::ZERO });
        prop_assert!(ended.payouts.shares().all(|(_, chips)| chips > Chips::ZERO));
        prop_assert_eq!(serde_json::from_str::<Round>(&serde_json::to_string(&round).unwrap()).unwrap(), round);
    }
}

impl Round {
    /// Plays `act` for whoever is rolling.
    pub fn play_next(&mut self, act: Act) -> Result<Turn, Illegal> {
        let (player, _) = self.roller().ok_or(Illegal::Over)?;
        self.play(Play { player, act })
    }
}

impl<S> Table<S> {
    /// The first seat that the round is waiting for, and how its turn stands.
    pub fn up(&self) -> Option<(&Seat, Turn)> {
        self.decisions()
            .next()
            .map(|(seat, decision)| (seat, decision.turn))
    }
}
