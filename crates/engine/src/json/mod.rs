//! JSON files as people and their editors leave them, read within fixed limits.

mod bounded;
mod fields;
mod layout;
mod lenient;
mod text;

pub mod unknown;

pub use bounded::{signed_within, within};
pub use fields::{field, find_key, letters, misspelling, same_word, sole_key, take_field};
pub use layout::to_text;
pub use lenient::{Mismatch, brief, lenient, lenient_object, lenient_values, proofread};
use serde::Serialize;
use serde_json::{Map, Value};
pub use text::decode;

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_DEPTH: usize = 32;

pub type Object = Map<String, Value>;

/// Why a file is not a document of ours.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", tr!("the file is empty"))]
    Empty,
    #[error("{}", tr!("the file holds only zero bytes"))]
    Zeros,
    #[error("{}", tr!("the file is larger than the limit of {0} MiB", MAX_BYTES >> 20))]
    TooLarge,
    #[error("{}", tr!("the file is nested deeper than the limit of {0} levels", MAX_DEPTH))]
    TooDeep,
    #[error("{}", tr!("the file is not UTF-8 text, or UTF-16 with a byte-order mark; save it as UTF-8"))]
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

pub fn parse(bytes: &[u8]) -> Result<Object, Unreadable> {
    match text::parse(&decode(bytes)?)? {
        Value::Object(object) => Ok(object),
        other => Err(Mismatch::expected(tr!("an object"), &other).into()),
    }
}

/// Refuses a document from a newer version. It comes first, because the rest may mean something else.
pub fn check_format(document: &Object, known: u32) -> Result<(), Unreadable> {
    let Some(value) = field(document, "format")? else { return Ok(()) };
    match lenient::<u64>(value).map_err(|mismatch| mismatch.within("format"))? {
        0 => Err(Mismatch::expected(known.to_string(), value).within("format").into()),
        found if found > known.into() => Err(Unreadable::Newer { found, known }),
        _ => Ok(()),
    }
}

pub fn object_of(value: &impl Serialize) -> Object {
    match serde_json::to_value(value) {
        Ok(Value::Object(object)) => object,
        _ => unreachable!("records and settings are plain structs"),
    }
}
