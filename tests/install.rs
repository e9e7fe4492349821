//! What the manual's install commands rely on.

use std::fs;
use std::path::{Path, PathBuf};

/// Cargo passes over hidden folders too.
fn manifests_in(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_skipped = name.starts_with('.') || name == "target" || name == "node_modules";
        match entry.file_type().unwrap().is_dir() {
            true if !is_skipped => manifests_in(&entry.path()),
            false if name == "Cargo.toml" => vec![entry.path()],
            _ => Vec::new(),
        }
    });
    found.collect()
}

/// `cargo install --git URL` reads every manifest, and refuses to choose between packages with programs.
#[test]
fn only_one_package_has_programs() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let has_programs = |manifest: &PathBuf| {
        ["src/main.rs", "src/bin"].iter().any(|source| manifest.with_file_name(source).exists())
            || fs::read_to_string(manifest).unwrap().contains("[[bin]]")
    };
    let packages: Vec<PathBuf> = manifests_in(root).into_iter().filter(has_programs).collect();
    assert_eq!(packages, [root.join("Cargo.toml")]);
}
