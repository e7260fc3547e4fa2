use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;
use super::language::{FILES, say};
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
            messages.insert(message.id.name.into(), arguments);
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
