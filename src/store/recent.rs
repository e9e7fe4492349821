//! The names of the newest matches, so that the history can show them before it lists a large folder.
//! It is only a hint: nothing is lost if it is missing, stale or damaged.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::MatchId;
use super::disk::Lock;

/// More than a screenful.
pub const COUNT: usize = 32;
const FILE: &str = ".recent";

pub fn read(directory: &Path) -> Vec<MatchId> {
    let mut text = String::new();
    let _ = File::open(directory.join(FILE)).and_then(|file| file.take(16 << 10).read_to_string(&mut text));
    text.lines().filter_map(|name| MatchId::of_file(name.into())).take(2 * COUNT).collect()
}

/// Twice a screenful is kept, so that a few deletions do not leave the first one short.
pub fn add(lock: &Lock, directory: &Path, id: &MatchId) {
    let mut ids = read(directory);
    ids.retain(|known| known != id);
    ids.insert(0, id.clone());
    write(lock, directory, &ids);
}

pub fn replace(directory: &Path, ids: Vec<MatchId>) {
    if !read(directory).starts_with(&ids)
        && let Ok(lock) = Lock::take(directory)
    {
        write(&lock, directory, &ids);
    }
}

fn write(lock: &Lock, directory: &Path, ids: &[MatchId]) {
    let names: Vec<&str> = ids.iter().filter_map(|id| id.file_name().to_str()).collect();
    let _ = lock.write_hint(&directory.join(FILE), &names.join("\n"));
}
