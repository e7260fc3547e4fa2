//! The commands that need no token.

use std::fs;

use serde_json::Value;

use crate::bot::Home;
use crate::fake::Fake;

const RECORD: &str = include_str!("../fixtures/record-1.json");

async fn home() -> Home {
    let mut home = Home::new(&Fake::start().await);
    home.env.clear();
    home
}

#[tokio::test]
async fn the_terminal_plays_piped_input_and_saves_only_when_told_to() {
    let home = home().await.set("DATABASE_URL", "bot.db");
    let rolls = "roll\r\n\n/roll\n".repeat(40);
    home.run_with("play --mode race --one-shake", "")
        .await
        .exits(1, "the point already limits");
    home.run_with("play --timer 5", "")
        .await
        .exits(1, "from 10 to 600");
    home.run_with("play --players Ana,ana", "")
        .await
        .exits(1, "different name");
    home.run_with(
        "play --bots 2 --cargo either",
        &format!("\u{FEFF}dance\n{rolls}"),
    )
    .await
    .exits(0, "don't know")
    .exits(0, "Cook")
    .exits(0, "🏆");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);

    let input = format!("Cy: join\n{rolls}leaderboard\nverify\nquit\n");
    home.run_with("play --players Ana,Bo --database bot.db", &input)
        .await
        .exits(0, "wins 30 chips")
        .exits(0, "🥇")
        .exits(0, "\"seed\"");
    home.run("audit").await.exits(0, "3 player(s)");
    let export: Value = serde_json::from_str(&home.run("export --guild 1").await.stdout).unwrap();
    assert_eq!(
        export["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player["chips"].as_i64().unwrap())
            .sum::<i64>(),
        3000
    );
    home.run("export --guild 2")
        .await
        .exits(0, "nothing is stored");
}

#[tokio::test]
async fn piped_play_is_plain_shows_nothing_that_cannot_work_and_enter_keeps_every_cargo() {
    let home = home().await;
    let input = format!("help\n{}", "\n".repeat(150));
    let output = home
        .run_with("play --players Ana,Bo --timer 30", &input)
        .await;
    // The better move comes first, so the order depends on the dice.
    let orders = ["(roll) (keep) (hint)", "(keep) (roll) (hint)"];
    let shown = orders
        .into_iter()
        .find(|order| output.stdout.contains(order));
    output.exits(0, shown.unwrap_or(orders[0]));
    for absent in [
        "\u{1b}",
        "**",
        "seconds",
        "times out",
        "Closes",
        "tap",
        "(Join",
        "More",
    ] {
        assert!(
            !output.stdout.contains(absent),
            "{absent:?} in:\n{}",
            output.stdout
        );
    }
    // A kept cargo ends the turn, so the answer to Enter begins with that turn's dice.
    // The last prompt meets the end of input, and has no answer.
    let (answered, _recap) = output.stdout.rsplit_once("> \n").unwrap();
    let answers: Vec<&str> = answered.split("> \n").collect();
    let mut after_a_cargo = answers
        .windows(2)
        .filter(|pair| pair[0].contains("(keep)"))
        .peekable();
    assert!(after_a_cargo.peek().is_some());
    for pair in after_a_cargo {
        let held = pair[0]
            .lines()
            .rfind(|line| line.starts_with("  │ [6] [5] [4]"))
            .unwrap();
        assert!(pair[1].starts_with(&held["  │ ".len()..]), "{pair:#?}");
    }
}

#[tokio::test]
async fn the_terminal_says_what_to_type_where_discord_says_what_to_tap() {
    let home = home().await;
    let an_evening = "\n".repeat(150);
    for (arguments, input, advice) in [
        ("play --players Ana,Bo", "keep\n", "Ana rolls first"),
        ("play", "deal\nCy: join\nCy: roll\n", "`/sccrew deal`"),
        ("play --players Ana,Bo", "start amount:50\n", "`Bo: join`"),
        (
            "play --players Ana,Bo",
            &format!("{an_evening}Ana: end\nAna: same\n"),
            "`Bo: join`",
        ),
    ] {
        let output = home.run_with(arguments, input).await;
        output.exits(0, advice);
        let words = output.stdout.to_lowercase();
        assert!(!words.contains("tap "), "{}", output.stdout);
    }
}

#[tokio::test]
async fn the_betting_games_are_played_in_a_terminal_and_only_their_own_words_spend() {
    let home = home().await;
    let enters = home
        .run_with("play --mode buy --players Ana,Bo", &"\n".repeat(150))
        .await;
    enters.exits(0, "(buy)");
    assert!(!enters.stdout.contains("buys a fourth roll"));
    let buys = home
        .run_with("play --mode buy --players Ana,Bo", &"\nbuy\n".repeat(150))
        .await;
    buys.exits(0, "buys a fourth roll for 5");
    let raises = home
        .run_with(
            "play --mode cups --bots 2",
            &"\n\n\n\n\n\nraise\n".repeat(20),
        )
        .await;
    raises.exits(0, "Sailor raised on");
    home.run("play --mode cups --players Ana,Bo")
        .await
        .exits(1, "shares one screen");
    for (arguments, input) in [
        ("play --players 2", "start mode:cups\n"),
        ("play --mode cups", "Cy: join\n"),
    ] {
        home.run_with(arguments, input)
            .await
            .exits(0, "shares one screen");
    }
    home.run("odds --mode buy --players 2")
        .await
        .exits(0, "-0.0587");
    home.run("odds --mode cups").await.exits(1, "has no odds");
}

#[tokio::test]
async fn odds_and_simulations_take_the_stakes() {
    let home = home().await;
    for (flags, hammer) in [("--stakes points", 0.021458), ("--stakes drinks", 0.328142)] {
        let run = home.run(&format!("odds --players 3 --json {flags}")).await;
        let odds: Value = serde_json::from_str(&run.stdout).unwrap();
        let [value, wins] = ["values", "seats"].map(|key| odds[key][2].as_f64().unwrap());
        assert!(
            (value - hammer).abs() < 1e-6 && (0.34..0.35).contains(&wins),
            "{odds}"
        );
    }
    home.run("odds --ties carry")
        .await
        .exits(0, "Taking the pot in the end");
    home.run("simulate --stakes points --players 2 --rounds 100")
        .await
        .exits(0, "seat 2 nets");
    home.run("odds --ties carry --stakes drinks")
        .await
        .exits(1, "Only a pot can carry");
}

#[tokio::test]
async fn an_estimate_is_marked_wherever_it_is_printed() {
    let home = home().await;
    for (players, is_estimate) in [(3, false), (9, true)] {
        let printed = async |command: &str| {
            let line = format!("{command} --stakes points --players {players}");
            home.run(&line).await.stdout
        };
        for command in ["odds", "simulate --rounds 1"] {
            let table = printed(command).await;
            // Each seat's figure has a mark, and so does the line that explains it.
            let marks = if is_estimate { players + 1 } else { 0 };
            assert_eq!(table.matches('~').count(), marks, "{table}");
        }
        let odds: Value = serde_json::from_str(&printed("odds --json").await).unwrap();
        assert_eq!(odds["are_values_exact"], !is_estimate);
        let simulated: Value =
            serde_json::from_str(&printed("simulate --rounds 1 --json").await).unwrap();
        let rows = simulated["figures"].as_array().unwrap();
        assert_eq!(rows[0]["is_estimate"], false);
        assert_eq!(rows.last().unwrap()["is_estimate"], is_estimate);
    }
}

#[tokio::test]
async fn odds_and_simulations_print_tables_or_json() {
    let home = home().await;
    home.run("odds").await.exits(0, "25.9545%  the hammer");
    home.run("odds --players 21").await.exits(2, "2..=20");
    let odds: Value = serde_json::from_str(
        &home
            .run("odds --players 6 --play simple --json")
            .await
            .stdout,
    )
    .unwrap();
    for (figure, exact) in [
        (&odds["make"][2], 0.539975),
        (&odds["mean"], 4.08458),
        (&odds["scores"]["12"], 0.021746),
        (&odds["beat"]["9"], 0.137702),
        (&odds["seats"][5], 0.192938),
    ] {
        assert!((figure.as_f64().unwrap() - exact).abs() < 1e-6, "{figure}");
    }
    let simulate = async |seed: u8| {
        home.run(&format!("simulate --rounds 500 --players 2 --seed {seed}"))
            .await
            .exits(0, "49.2514%  ± 2.2358%")
            .stdout
            .lines()
            .skip(1)
            .collect::<String>()
    };
    assert!(simulate(1).await == simulate(1).await && simulate(1).await != simulate(2).await);
}

#[tokio::test]
async fn a_record_verifies_however_it_was_saved_and_not_once_altered() {
    let home = home().await;
    let verify = async |bytes: &[u8]| {
        fs::write(home.path("round.json"), bytes).unwrap();
        home.run("verify round.json").await
    };
    let mut record: Value = serde_json::from_str(RECORD).unwrap();
    let windows = format!(
        "\u{FEFF}{}",
        RECORD.replace('\n', "\r\n").replace("  ", "\t")
    );
    let verdict = verify(RECORD.as_bytes())
        .await
        .exits(0, "verified")
        .stdout
        .clone();
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        record.to_string().into_bytes(),
        format!("\n```json\n{RECORD}\n```\n").into_bytes(),
        format!("```{record}```").into_bytes(),
        format!("`{record}`").into_bytes(),
    ] {
        verify(&bytes).await.exits(0, &verdict);
    }
    record["throws"][1]["faces"][0] = 7.into();
    verify(record.to_string().as_bytes())
        .await
        .exits(1, "FALSE at throw 2");
    verify(RECORD.replace("crew", "\\u001b[2J\\n").as_bytes())
        .await
        .exits(2, "`?[2J?`");
    verify(&RECORD.as_bytes()[..200])
        .await
        .exits(2, "not valid JSON");
    verify(&vec![b' '; 5 << 20])
        .await
        .exits(2, "limit of 4096 KiB");
    home.run("verify nothing.json")
        .await
        .exits(2, "nothing.json");
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_python_checker_in_the_docs_agrees() {
    let home = home().await.set("PATH", &std::env::var("PATH").unwrap());
    let script = include_str!("../../docs/dice.md")
        .split("```python")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let mut forged: Value = serde_json::from_str(RECORD).unwrap();
    forged["throws"][1]["faces"][0] = 7.into();
    let night: Value =
        serde_json::from_str(include_str!("../fixtures/night-7/export.json")).unwrap();
    let busy: Value =
        serde_json::from_str(include_str!("../fixtures/busy-13/export.json")).unwrap();
    let with_move = |word: &str| {
        let mut records = busy["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::to_string);
        records
            .find(|record| record.contains(&format!("\"move\":\"{word}\"")))
            .unwrap()
    };
    let three_turns = include_str!("../fixtures/three-turns.json");
    fs::write(home.path("round.json"), three_turns).unwrap();
    home.run("verify round.json").await.exits(0, "verified");
    for (record, holds) in [
        (RECORD.to_owned(), true),
        (forged.to_string(), false),
        (night["open_rounds"][0].to_string(), true),
        (three_turns.to_owned(), true),
        (with_move("buy"), true),
        (with_move("call"), true),
    ] {
        fs::write(home.path("round.json"), record).unwrap();
        let output = home
            .command("python3".as_ref())
            .args(["-c", script, "round.json"])
            .output()
            .await
            .unwrap();
        assert_eq!(
            (
                output.status.success(),
                String::from_utf8_lossy(&output.stderr).contains("throw 2 is false")
            ),
            (holds, !holds)
        );
    }
}

#[tokio::test]
async fn a_bad_record_is_quoted_in_one_short_line_at_most() {
    let home = home().await;
    let (record, long): (Value, String) =
        (serde_json::from_str(RECORD).unwrap(), "x\n".repeat(100_000));
    let keys = record
        .as_object()
        .unwrap()
        .keys()
        .map(|key| format!("/{key}"));
    let deeper = [
        "/seats/0",
        "/rules/stakes",
        "/throws/0/player",
        "/moves/0/player",
        "/moves/0/move",
    ];
    for pointer in keys.chain(deeper.map(String::from)).chain([String::new()]) {
        let mut record = record.clone();
        *record.pointer_mut(&pointer).expect(&pointer) = long.clone().into();
        fs::write(home.path("round.json"), record.to_string()).unwrap();
        let output = home.run("verify round.json").await;
        let printed = output.stdout + &output.stderr;
        assert!(
            printed.len() < 600 && printed.lines().count() <= 4,
            "{pointer}: {} bytes",
            printed.len()
        );
    }
}

#[tokio::test]
async fn tools_do_not_invent_a_database() {
    let home = home().await;
    for command in ["audit", "export --guild 1", "backup copy.db"] {
        home.run(command)
            .await
            .exits(1, "there is no database at /")
            .exits(1, "sccrew.db; set DATABASE_URL");
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[tokio::test]
async fn the_terminal_speaks_the_language_of_its_flag_or_else_of_the_environment() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("LANG", "ru_RU.UTF-8");
    home.run_with("play", "deal\n").await.exits(0, "молот?");
    home.run_with("play --language de", "deal\n")
        .await
        .exits(0, "Hammer?");
    // The button is "Ja, vergiss mich".
    home.run_with("play --language de", "forget-me\nja\n")
        .await
        .exits(0, "Erledigt");
    home.run_with("play --language ja", "deal\n")
        .await
        .exits(0, "no translation")
        .exits(0, "who's the hammer?");
}

#[tokio::test]
async fn the_terminal_game_ends_with_the_evenings_recap() {
    let fake = Fake::start().await;
    // Enter rolls or keeps, and no round without a roll-off takes more than six moves.
    let moves = "\n".repeat(200);
    Home::new(&fake)
        .run_with("play --players Ana,Bo", &moves)
        .await
        .exits(0, "That's the evening");
}
