//! JSON files as people and their editors leave them, read within fixed limits.

mod lenient;
mod text;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value};

pub use lenient::{Mismatch, find_key, lenient};

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_DEPTH: usize = 32;

pub type Object = Map<String, Value>;

/// Why a file is not a document of ours.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Disk(#[from] DiskError),
    #[error("{}", tr!("the file is empty"))]
    Empty,
    #[error("{}", tr!("the file holds only zero bytes"))]
    Zeros,
    #[error("{}", tr!("the file is larger than the limit of {0} MiB", MAX_BYTES >> 20))]
    TooLarge,
    #[error("{}", tr!("the file is nested deeper than the limit of {0} levels", MAX_DEPTH))]
    TooDeep,
    #[error("{}", tr!("the file is not UTF-8 or UTF-16 text; save it as UTF-8"))]
    Encoding,
    #[error("{}", tr!("the file is cut off at line {0}", .line))]
    CutOff { line: usize },
    #[error("{}", tr!("the file is not valid JSON: {0}", .0))]
    Syntax(String),
    #[error("{}", tr!("the file has format {0}, from a newer version; this version reads format {1}", .found, .known))]
    Newer { found: u64, known: u32 },
    #[error(transparent)]
    Content(#[from] Mismatch),
}

/// An `io::Error` that can be cloned, compared and translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskError {
    pub kind: io::ErrorKind,
    detail: String,
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: error.to_string() }
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.into())
    }
}

impl std::error::Error for DiskError {}

impl std::fmt::Display for DiskError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        use io::ErrorKind::*;
        f.write_str(&match self.kind {
            NotFound => tr!("there is no such file or folder"),
            PermissionDenied => tr!("permission is denied"),
            ReadOnlyFilesystem => tr!("the disk is read-only"),
            StorageFull | QuotaExceeded => tr!("the disk is full"),
            IsADirectory => tr!("it is a folder, not a file"),
            NotADirectory | AlreadyExists => tr!("a file stands where a folder should be"),
            ResourceBusy => tr!("another program is using it"),
            _ => self.detail.clone(),
        })
    }
}

pub fn read(path: &Path) -> Result<Object, Unreadable> {
    parse(&read_bytes(path)?)
}

/// Any text file, in the encodings and within the limit of a JSON file.
pub fn read_text(path: &Path) -> Result<String, Unreadable> {
    Ok(decode(&read_bytes(path)?)?.into_owned())
}

/// Reads no more than the limit, so that an endless file is refused as quickly as a large one.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Unreadable> {
    if bytes.len() > MAX_BYTES { Err(Unreadable::TooLarge) } else { text::decode(bytes) }
}

pub fn parse(bytes: &[u8]) -> Result<Object, Unreadable> {
    match text::parse(&decode(bytes)?)? {
        Value::Object(object) => Ok(object),
        other => Err(Mismatch::expected(tr!("an object"), &other).into()),
    }
}

/// Refuses a document from a newer version. It comes first, because the rest may mean something else.
pub fn check_format(document: &Object, known: u32) -> Result<(), Unreadable> {
    let Some(value) = field(document, "format") else { return Ok(()) };
    match lenient::<u64>(value).map_err(|mismatch| mismatch.within("format"))? {
        0 => Err(Mismatch::expected(known.to_string(), value).within("format").into()),
        found if found > known.into() => Err(Unreadable::Newer { found, known }),
        _ => Ok(()),
    }
}

/// The field `name` in any letter case. `null` counts as absent.
pub fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    object.get(find_key(object, name)?).filter(|value| !value.is_null())
}

pub fn object_of(value: &impl Serialize) -> Object {
    match serde_json::to_value(value) {
        Ok(Value::Object(object)) => object,
        _ => unreachable!("records and settings are plain structs"),
    }
}

/// One line for each field, and for each item of a list, so that a file is short and easy to edit.
pub fn to_text(document: &Object) -> String {
    let entry = |(key, value): (&String, &Value)| match value {
        Value::Array(items) if !items.is_empty() => {
            let lines: Vec<String> = items.iter().map(|item| format!("    {item}")).collect();
            format!("  {}: [\n{}\n  ]", Value::from(key.as_str()), lines.join(",\n"))
        }
        _ => format!("  {}: {value}", Value::from(key.as_str())),
    };
    format!("{{\n{}\n}}\n", document.iter().map(entry).collect::<Vec<_>>().join(",\n"))
}
