//! No circle inside a crate, and shared code names no game. `docs/architecture.md` gives the reasons.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [&str; 4] = ["duel", "dudo", "roller", "hex"];

type Module = Vec<String>;

/// Every file under `folder` that is not a test, with its text.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut found, mut open) = (Vec::new(), vec![root.join(folder)]);
    while let Some(path) = open.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            open.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            found.push((path.strip_prefix(root).unwrap().to_owned(), code));
        }
    }
    assert!(!found.is_empty(), "{folder}");
    found
}

/// Spells out a path such as `a::{b, c::d}` at the start of `text`, and returns what follows it.
fn expand<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = expand(rest, path.clone(), paths);
            let end = rest.find([',', '}']).unwrap();
            if rest[end..].starts_with('}') {
                return &rest[end + 1..];
            }
            rest = &rest[end + 1..];
        }
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        _ => path.push(name.to_owned()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return expand(rest, path, paths);
    }
    paths.push(path);
    rest
}

fn paths_in(file: &Path, code: &str) -> (Module, Vec<Module>) {
    let parts = file.with_extension("");
    let module: Module = parts
        .iter()
        .skip_while(|part| *part != "src")
        .skip(1)
        .map(|part| part.to_str().unwrap().to_owned())
        .filter(|part| !["mod", "lib", "main"].contains(&part.as_str()))
        .collect();
    let mut paths = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..start].ends_with("::") {
            expand(&code[start..], module.clone(), &mut paths);
        }
    }
    (module, paths)
}

/// Which parts of the module `parent`, in the crate at `folder`, import which of its other parts.
fn imports_among(folder: &str, parent: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let part = |path: &Module| {
        path.iter().zip(parent).all(|(a, b)| a == b).then(|| path.get(parent.len()).cloned()).flatten()
    };
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, code) in sources(folder) {
        let (module, paths) = paths_in(&file, &code);
        if let Some(own) = part(&module) {
            let others: Vec<_> = paths.iter().filter_map(part).filter(|other| *other != own).collect();
            imports.entry(own).or_default().extend(others);
        }
    }
    imports
}

/// The parts that are left once those that import nothing that is left have been taken away.
fn in_circles(mut imports: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    while let Some(lowest) = imports.iter().find(|(_, used)| used.iter().all(|it| !imports.contains_key(it)))
    {
        let name = lowest.0.clone();
        imports.remove(&name);
    }
    imports.into_keys().collect()
}

fn crates() -> Vec<String> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")).unwrap();
    folders.map(|folder| format!("crates/{}/src", folder.unwrap().file_name().display())).collect()
}

#[test]
fn the_scan_reads_every_form_of_path_and_finds_a_circle() {
    let code =
        "use crate::{a, b::{self, c as d}};\nuse super::super::e::F;\nfn g() { super::h(crate::i::j) }";
    let (_, paths) = paths_in(Path::new("src/x/y/mod.rs"), code);
    let paths: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["a", "b::self", "b::c", "i::j", "e::F", "x::h"]);
    let imports = [("a", "b"), ("b", "a"), ("c", "d")].map(|(from, to)| (from.into(), [to.into()].into()));
    assert_eq!(in_circles(imports.into()), ["a", "b"]);
}

#[test]
fn the_modules_of_each_crate_import_each_other_one_way() {
    let parents =
        crates().into_iter().map(|folder| (folder, &[][..])).chain([("src".to_owned(), &["app"][..])]);
    let circles: Vec<_> =
        parents.map(|(folder, parent)| (in_circles(imports_among(&folder, parent)), folder)).collect();
    assert!(circles.iter().all(|(modules, _)| modules.is_empty()), "{circles:?}");
    assert!(imports_among("src", &["app"])["table"].contains("shell"));
    assert!(imports_among("crates/liars/src", &[])["coach"].contains("analysis"));
}

#[test]
fn no_shared_screen_imports_another_and_no_game_another() {
    for (screen, used) in imports_among("src", &["app", "screens"]) {
        assert!(used.is_empty(), "{screen} imports {used:?}");
    }
    for (part, used) in imports_among("src", &["app"]).into_iter().filter(|it| GAMES.contains(&it.0.as_str()))
    {
        assert!(GAMES.iter().all(|&game| !used.contains(game)), "{part} imports {used:?}");
    }
}

#[test]
fn shared_code_names_no_game() {
    let in_app = ["shell", "screens", "table", "kiosk", "desktop", "summary.rs", "models.rs"];
    let folders =
        ["crates/engine/src", "crates/cast/src", "ui/screens", "ui/widgets", "ui/kiosk", "ui/app.slint"];
    let folders = folders.map(String::from).into_iter().chain(in_app.map(|part| format!("src/app/{part}")));
    for (file, code) in folders.flat_map(|folder| sources(&folder)) {
        // The product's own name is also its first game's.
        let code =
            code.to_lowercase().replace("dice duel", "").replace("dice-duel", "").replace("dice_duel", "");
        let named = code.split(|c: char| !c.is_alphabetic()).find(|word| GAMES.contains(word));
        assert_eq!(named, None, "{}", file.display());
    }
}
