//! The shape of the source tree: layers, no import cycles, and a map that matches it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top down. A folder may import only from those after it.
const LAYERS: [&str; 16] = [
    "cli", "ops", "discord", "terminal", "view", "app", "config", "store", "guild", "record",
    "stats", "odds", "art", "game", "ledger", "base",
];

/// The families of commands, lowest first. One may call only those in an earlier group.
const FAMILIES: [&[&str]; 8] = [
    &["accounts", "announcements"],
    &["tables"],
    &["open_rounds"],
    &["daily", "tournaments"],
    &["champions", "settings"],
    &["members", "rewinding", "upkeep"],
    &["subject"],
    &["dispatch"],
];

/// A module's path, such as `["app", "engine", "job"]`.
type Module = Vec<String>;

/// Every module's source, without its tests.
struct Tree(BTreeMap<Module, String>);

impl Tree {
    fn read() -> Self {
        let mut tree = Self(BTreeMap::new());
        for layer in LAYERS {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(layer);
            tree.add(&folder, &[layer.to_owned()]);
        }
        tree
    }

    fn add(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let mut module = parent.to_vec();
            module.extend((name != "mod").then(|| name.to_owned()));
            if path.is_dir() && name != "tests" {
                self.add(&path, &module);
            } else if name != "tests" && path.extension().is_some_and(|kind| kind == "rs") {
                let source = fs::read_to_string(&path).unwrap();
                let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
                self.0.insert(module, code.to_owned());
            }
        }
    }

    /// The full paths in a module's statements that begin with `keyword`.
    fn paths(&self, module: &Module, keyword: &str) -> Vec<Module> {
        let source = format!("\n{}", self.0[module]);
        let mut paths = Vec::new();
        for statement in source.split(&format!("\n{keyword} ")).skip(1) {
            let tree = statement.split(';').next().unwrap();
            let (prefix, names) = tree.split_once('{').unwrap_or(("", tree));
            for name in names.trim_end_matches('}').split(',') {
                let Some(name) = name.split_whitespace().next() else {
                    continue;
                };
                let mut path = module.clone();
                for segment in format!("{prefix}{name}").split("::") {
                    match segment {
                        "crate" => path.clear(),
                        "super" => _ = path.pop(),
                        "self" => {}
                        _ => path.push(segment.to_owned()),
                    }
                }
                paths.push(path);
            }
        }
        paths
    }

    /// The module that defines `path`, following re-exports. `None` for another crate's item.
    fn home(&self, path: &[String]) -> Option<Module> {
        if self.0.contains_key(path) {
            return Some(path.to_vec());
        }
        let (name, parent) = path.split_last()?;
        self.0.get(parent)?;
        for mut export in self.paths(&parent.to_vec(), "pub use") {
            if export.last() == Some(name) {
                return self.home(&export);
            }
            if export.pop().as_deref() == Some("*") {
                return self.home(&[export, vec![name.clone()]].concat());
            }
        }
        Some(parent.to_vec())
    }

    fn imports(&self, module: &Module) -> BTreeSet<Module> {
        let paths = self.paths(module, "use");
        paths
            .iter()
            .filter_map(|path| self.home(path))
            .filter(|home| home != module)
            .collect()
    }
}

#[test]
fn imports_point_downwards_and_views_know_nothing_of_the_store() {
    let tree = Tree::read();
    let depth = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let mut checked = 0;
    for module in tree.0.keys() {
        for import in tree.imports(module) {
            assert!(
                depth(&import) >= depth(module),
                "{module:?} imports {import:?}"
            );
            assert!(
                module[0] != "view" || import[0] != "store",
                "{module:?} imports {import:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 300, "only {checked} imports were found");
}

#[test]
fn a_family_of_commands_calls_only_lower_ones_and_adds_nothing_to_the_transaction() {
    let tree = Tree::read();
    let family = |module: &Module| match &module[..] {
        [app, commands, family, ..] if app == "app" && commands == "commands" => {
            Some(family.clone())
        }
        _ => None,
    };
    let rank = |family: &str| {
        FAMILIES
            .iter()
            .position(|group| group.contains(&family))
            .expect(family)
    };
    let mut calls = 0;
    for (module, source) in &tree.0 {
        let is_transaction = module.iter().any(|name| name == "transaction");
        assert!(
            is_transaction || !source.contains("impl Transaction"),
            "{module:?}"
        );
        let Some(caller) = family(module) else {
            continue;
        };
        // A path written out in the code would get round the imports.
        let has_path = |line: &&str| line.contains("crate::") || line.contains("super::");
        assert!(
            source
                .lines()
                .filter(has_path)
                .all(|line| line.starts_with("use ")),
            "{module:?}"
        );
        for called in tree
            .imports(module)
            .iter()
            .filter_map(family)
            .filter(|called| *called != caller)
        {
            assert!(rank(&called) < rank(&caller), "{module:?} calls {called}");
            calls += 1;
        }
    }
    assert!(calls > 30, "only {calls} calls were found");
}

#[test]
fn no_file_imports_itself_by_way_of_others() {
    let tree = Tree::read();
    let mut left: BTreeMap<&Module, BTreeSet<Module>> = tree
        .0
        .keys()
        .map(|module| (module, tree.imports(module)))
        .collect();
    // Whatever imports nothing that is left, or is imported by nothing, is on no cycle.
    loop {
        let before = left.clone();
        left.retain(|module, imports| {
            imports.iter().any(|import| before.contains_key(import))
                && before.values().any(|others| others.contains(*module))
        });
        if left.len() == before.len() {
            break;
        }
    }
    let cycles: Vec<String> = left.keys().map(|module| module.join("/")).collect();
    assert_eq!(cycles, [""; 0]);
}

#[test]
fn the_architecture_page_names_every_folder_and_only_real_files() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = include_str!("../../docs/architecture.md");
    for module in Tree::read().0.keys() {
        let folder = module.join("/");
        if root.join("src").join(&folder).is_dir() {
            assert!(
                page.contains(&format!("`{folder}/`")),
                "{folder}/ is missing"
            );
        }
    }
    let quoted = page.split('`').skip(1).step_by(2);
    for path in quoted.filter(|text| text.ends_with(".rs") || text.ends_with('/')) {
        let exists = root.join(path).exists() || root.join("src").join(path).exists();
        assert!(exists, "there is no {path}");
    }
    let mut loose: Vec<String> = fs::read_dir(root.join("src"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| !LAYERS.contains(&name.as_str()))
        .collect();
    loose.sort();
    assert_eq!(
        loose,
        ["bench.rs", "fuzzing.rs", "lib.rs", "main.rs", "tests"]
    );
}

#[test]
fn no_front_end_or_screen_takes_a_whole_table() {
    let tree = Tree::read();
    let shows = |module: &&Module| ["view", "discord", "terminal"].contains(&module[0].as_str());
    let imported = Vec::from_iter(
        tree.0
            .keys()
            .filter(shows)
            .flat_map(|module| tree.paths(module, "use")),
    );
    let count = |name: &str| {
        imported
            .iter()
            .filter(|path| **path == ["game", name])
            .count()
    };
    assert_eq!(["Table", "Seed"].map(count), [0, 0]);
    assert!(count("TableView") > 5);
}
