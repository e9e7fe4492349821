//! The file in which progress keeps each match's digest: a heading, a line of JSON for the [`Glossary`],
//! and the packed entries.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use liars::coach::{Digest, Glossary};

use super::lock::Lock;
use super::read;

pub(super) const FILE: &str = ".progress";
/// In bytes; enough for over a million matches at eight seats.
const LARGEST_FILE: usize = 128 << 20;

/// The key of a match's file, and its digest if it has one.
pub(super) type Entry = (u64, Option<Digest>);

/// In the order in which they were written. `None` if the file is damaged, or of another `edition`.
pub(super) fn read(directory: &Path, edition: &str) -> Option<Vec<Entry>> {
    let bytes = read::stored_bytes(&directory.join(FILE), LARGEST_FILE).ok()?;
    let (_, body) = first_line(&bytes).filter(|(line, body)| *line == heading(edition, body).as_bytes())?;
    let (glossary, mut packed) = first_line(body)?;
    let (glossary, mut entries): (Glossary, _) = (serde_json::from_slice(glossary).ok()?, Vec::new());
    while let Some((&[key @ .., has_digest], rest)) = packed.split_first_chunk::<9>() {
        packed = rest;
        let digest = if has_digest == 0 { None } else { Some(glossary.unpack(&mut packed)?) };
        entries.push((u64::from_le_bytes(key), digest));
    }
    Some(entries)
}

pub(super) fn write<'a>(
    directory: &Path,
    edition: &str,
    entries: impl Iterator<Item = (u64, &'a Option<Digest>)>,
) {
    let (mut glossary, mut packed) = (Glossary::default(), Vec::new());
    for (key, digest) in entries {
        packed.extend(key.to_le_bytes());
        packed.push(digest.is_some().into());
        digest.iter().for_each(|digest| glossary.pack(digest, &mut packed));
    }
    let Ok(glossary) = serde_json::to_vec(&glossary) else { return };
    let body = [glossary, packed].join(&b'\n');
    let bytes = [heading(edition, &body).as_bytes(), &body].concat();
    if let Some(lock) = (bytes.len() <= LARGEST_FILE).then(|| Lock::take(directory).ok()).flatten() {
        let _ = lock.write_hint(&directory.join(FILE), &bytes);
    }
}

fn first_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1))
}

/// The checksum catches damage that would still read as digests.
fn heading(edition: &str, body: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(body);
    format!("{edition} {:016x}\n", hasher.finish())
}
