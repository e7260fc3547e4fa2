use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;
use super::language::{FILES, say};
use crate::app::Slash;
use crate::app::parameters::{BOARD, DICE, PERIOD};
use crate::base::choice::Choice;
use crate::base::locale::Locale;
use crate::game::Rule;
use crate::guild::Setting;
use crate::ledger::Chips;

type Arguments = BTreeSet<String>;

fn collect(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    collect(&variant.value, found);
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = found.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("this test cannot follow {other:?}"),
        }
    }
}

/// Each message in a Fluent file, with the arguments that it uses.
fn defined(source: &str) -> BTreeMap<String, Arguments> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut arguments = Arguments::new();
            collect(message.value.as_ref().unwrap(), &mut arguments);
            let earlier = messages.insert(message.id.name.into(), arguments);
            assert_eq!(earlier, None, "{} is defined twice", message.id.name);
        }
    }
    messages
}

fn english() -> BTreeMap<String, Arguments> {
    defined(FILES.iter().find(|(tag, _)| *tag == "en").unwrap().1)
}

/// The text between a call's commas, up to its closing bracket.
fn call_arguments(call: &str) -> Vec<String> {
    let mut arguments = vec![String::new()];
    let mut depth = 0;
    for letter in call.chars() {
        match letter {
            ')' if depth == 0 => break,
            ',' if depth == 0 => arguments.push(String::new()),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => arguments.last_mut().unwrap().push(letter),
        }
    }
    arguments
}

/// Each message that the code under `folder` says, with the arguments that it gives.
fn said(folder: &Path, uses: &mut Vec<(String, Arguments)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            said(&path, uses);
        } else if !path.ends_with("tests.rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code: String = source
                .lines()
                .filter(|line| !line.trim().starts_with("//"))
                .collect();
            for (at, start) in code.match_indices("say!(") {
                let arguments = call_arguments(&code[at + start.len()..]);
                let names = arguments[2..]
                    .iter()
                    .filter_map(|argument| argument.split_once('='));
                let names = names.map(|(name, _)| name.trim().to_owned()).collect();
                uses.push((arguments[1].trim().trim_matches('"').to_owned(), names));
            }
        }
    }
}

#[test]
fn the_code_says_every_message_with_exactly_its_arguments_and_no_other() {
    let mut uses = Vec::new();
    said(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/view"),
        &mut uses,
    );
    for &slash in Slash::ALL {
        let options = slash
            .parameters()
            .into_iter()
            .map(|option| option.message_id("option"));
        let ids = options.chain([format!("command-{}", slash.word())]);
        uses.extend(ids.map(|id| (id, Arguments::new())));
    }
    for setting in Setting::PARAMETERS {
        uses.push((setting.message_id("settings"), ["value".into()].into()));
    }
    for option in [DICE, BOARD, PERIOD] {
        uses.push((option.message_id("choice"), ["value".into()].into()));
    }
    for rule in Rule::PARAMETERS {
        uses.push((rule.message_id("chosen"), ["value".into()].into()));
    }
    let messages = english();
    for (id, arguments) in &uses {
        assert_eq!(messages.get(id), Some(arguments), "{id}");
    }
    let is_used = |id: &&String| uses.iter().any(|(used, _)| used == *id);
    let unused: Vec<&String> = messages.keys().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn only_certainties_read_as_certain() {
    let shown =
        [0.0, 0.004, 0.416, 0.996, 1.0].map(|chance| Language::english().percent(chance, 0));
    assert_eq!(shown, ["0%", "<1%", "42%", ">99%", "100%"]);
}

#[test]
fn lists_plurals_and_signs_read_as_english() {
    let english = Language::english();
    let names = ["Ana", "Bo", "Cy", "Di"].map(String::from);
    let lists = [0, 1, 2, 3, 4].map(|count| english.list(names[..count].to_vec(), 3));
    assert_eq!(
        lists,
        [
            "",
            "Ana",
            "Ana and Bo",
            "Ana, Bo and Cy",
            "Ana, Bo and 2 more"
        ]
    );
    let wins = [1, 1200].map(|count| say!(english, "board-figure-wins", count = count));
    assert_eq!(wins, ["1 win", "1,200 wins"]);
    assert_eq!(
        [-1000, 0, 5].map(|chips| english.gain(Chips(chips))),
        ["−1,000", "0", "+5"]
    );
}

fn language(tag: &str) -> &'static Language {
    Language::of(Locale::nearest(tag).unwrap_or_default())
}

#[test]
fn every_file_is_named_after_a_discord_locale() {
    for ((tag, _), (_, locales)) in FILES.iter().zip(Language::each()) {
        assert!(!locales.is_empty(), "{tag}.ftl");
    }
}

#[test]
fn a_translation_that_is_missing_or_faulty_is_said_in_english() {
    let file = "settings-title = Impostazioni\nsettings-season = Stagione { $misspelt }\nsettings-saved = { broken\n";
    let partial = Language::load(("it", file));
    assert_eq!(say!(partial, "settings-title"), "Impostazioni");
    assert_eq!(
        say!(partial, "settings-season", season = 2),
        "**Season:** 2"
    );
    assert_eq!(say!(partial, "settings-saved"), "⚙️ Settings saved");
    assert_eq!(
        say!(partial, "board-figure-wins", count = 1200),
        "1,200 wins"
    );
}

/// Whatever a file has in backticks, which people type and so is never translated.
fn typed(source: &str) -> BTreeSet<&str> {
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    lines
        .flat_map(|line| line.split('`').skip(1).step_by(2))
        .collect()
}

#[test]
#[ignore = "a sentence may be added in English alone; CI and the release run this"]
fn translations_are_complete() {
    let (english, mut faults) = (english(), Vec::new());
    let typed_in_english = typed(FILES.iter().find(|(tag, _)| *tag == "en").unwrap().1);
    for (tag, source) in FILES {
        let messages = defined(source);
        let ids: BTreeSet<&String> = english.keys().chain(messages.keys()).collect();
        for id in ids {
            let fault = match (english.get(id), messages.get(id)) {
                (_, None) => "is missing",
                (None, _) => "is not in English",
                (wanted, found) if wanted != found => "has other arguments than in English",
                _ => continue,
            };
            faults.push(format!("{tag}.ftl: {id} {fault}"));
        }
        for text in typed(source).symmetric_difference(&typed_in_english) {
            faults.push(format!(
                "{tag}.ftl: `{text}` is in only one of this and English"
            ));
        }
        if !say!(language(tag), "game-name", names = "crew").contains("6-5-4") && *tag != "en" {
            faults.push(format!("{tag}.ftl: game-name lacks 6-5-4"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_regional_variant_falls_back_to_its_language_and_anything_else_to_english() {
    for (tag, name) in [
        ("es-419", "Español"),
        ("es_MX.UTF-8", "Español"),
        ("pt-PT", "Português"),
        ("de_AT@euro", "Deutsch"),
        ("FR", "Français"),
        ("en-GB", "English"),
        ("tlh", "English"),
        ("C", "English"),
        ("", "English"),
    ] {
        assert!(language(tag).own_name().starts_with(name), "{tag}");
    }
}

#[test]
fn numbers_percentages_and_lists_are_written_as_each_language_has_them() {
    for (tag, gains, percent, list) in [
        ("de", "+1.200 −1.234.567", "41,6\u{A0}%", "Ana, Bo und Inés"),
        ("es", "+1200 −1.234.567", "41,6\u{A0}%", "Ana, Bo e Inés"),
        (
            "fr",
            "+1\u{202F}200 −1\u{202F}234\u{202F}567",
            "41,6\u{202F}%",
            "Ana, Bo et Inés",
        ),
        ("pt-BR", "+1.200 −1.234.567", "41,6%", "Ana, Bo e Inés"),
        (
            "ru",
            "+1\u{A0}200 −1\u{A0}234\u{A0}567",
            "41,6\u{A0}%",
            "Ana, Bo и Inés",
        ),
    ] {
        let language = language(tag);
        assert_eq!(
            [1200, -1_234_567]
                .map(|chips| language.gain(Chips(chips)))
                .join(" "),
            gains
        );
        for chips in [1200, 1_234_567] {
            assert!(
                say!(language, "card-pot", pot = chips).contains(&language.digits.whole(chips)),
                "{tag}"
            );
        }
        assert_eq!(language.percent(0.416, 1), percent);
        assert_eq!(
            language.list(["Ana", "Bo", "Inés"].map(String::from), 3),
            list
        );
    }
    assert_eq!(
        language("es").list(["Ana", "Hierro"].map(String::from), 3),
        "Ana y Hierro"
    );
}

#[test]
fn plurals_follow_each_languages_rules() {
    let wins = |tag: &str| {
        [0, 1, 2, 5, 21]
            .map(|count| {
                say!(language(tag), "board-figure-wins", count = count).replace('\u{A0}', " ")
            })
            .join(", ")
    };
    assert_eq!(
        wins("ru"),
        "0 побед, 1 победа, 2 победы, 5 побед, 21 победа"
    );
    assert_eq!(
        wins("fr"),
        "0 victoire, 1 victoire, 2 victoires, 5 victoires, 21 victoires"
    );
    assert_eq!(
        wins("pt-BR"),
        "0 vitórias, 1 vitória, 2 vitórias, 5 vitórias, 21 vitórias"
    );
    assert_eq!(wins("de"), "0 Siege, 1 Sieg, 2 Siege, 5 Siege, 21 Siege");
    assert_eq!(
        wins("es"),
        "0 victorias, 1 victoria, 2 victorias, 5 victorias, 21 victorias"
    );
}

#[test]
fn a_time_is_read_in_the_words_and_the_clock_of_whoever_typed_it() {
    use crate::base::locale::Locale;
    use crate::base::time_of_day::TimeOfDay;
    for (tag, typed, english) in [
        ("fr", "ce soir 21h", "today 21:00"),
        ("fr", "vendredi prochain à minuit", "next friday 24:00"),
        ("de", "20Uhr", "20:00"),
        ("de", "8:30", "08:30"),
        ("de", "heute Abend um 8:30", "today 20:30"),
        ("es-ES", "esta noche a las 9", "today 21:00"),
        ("pt-BR", "sexta às 9 da noite", "friday 21:00"),
        ("ru", "завтра в 8 вечера", "tomorrow 20:00"),
        ("en-US", "8:30", "8:30"),
        ("de", "8am", "08:00"),
    ] {
        let read = TimeOfDay::parse(&super::in_english(typed, Locale::nearest(tag).unwrap()));
        assert_eq!(read, Some(TimeOfDay::parse(english).unwrap()), "{typed}");
    }
}
