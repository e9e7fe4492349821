//! From bytes to a JSON value: encodings, the limit on nesting, and repeated fields.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::fields::two_values;
use super::{MAX_BYTES, MAX_DEPTH, Object, Unreadable};

/// UTF-8, or UTF-16 with a byte-order mark, within the limit on size.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_end_matches('\0') {
        "" if !text.is_empty() => Err(Unreadable::Zeros),
        // No file of ours has a zero inside it, and the parser would only call it bad syntax.
        body if malformed || body.contains('\0') => Err(Unreadable::Encoding),
        _ => Ok(text),
    }
}

pub fn parse(text: &str) -> Result<Value, Unreadable> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    let too_deep = Cell::new(false);
    let mut input = serde_json::Deserializer::from_str(text);
    let value = Checked { depth: 0, too_deep: &too_deep }.deserialize(&mut input);
    value.and_then(|value| input.end().map(|()| value)).map_err(|error| match error {
        _ if too_deep.get() => Unreadable::TooDeep,
        _ if error.is_eof() => Unreadable::CutOff { line: error.line() },
        _ => Unreadable::Syntax(error.to_string()),
    })
}

/// Builds a `Value` as serde_json does, except that it does not pick one of two values in silence.
/// It leaves little spare room in lists and objects: a file of tiny ones would take twice the memory.
#[derive(Clone, Copy)]
struct Checked<'a> {
    depth: usize,
    too_deep: &'a Cell<bool>,
}

impl Checked<'_> {
    fn deeper<E: Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            self.too_deep.set(true);
            return Err(E::custom(Unreadable::TooDeep));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Checked<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Checked<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut items = Vec::new();
        while let Some(item) = input.next_element_seed(inner)? {
            if items.len() == items.capacity() {
                items.reserve_exact(items.len() / 4 + 1);
            }
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut object = Object::new();
        while let Some((key, value)) = input.next_entry_seed(std::marker::PhantomData::<String>, inner)? {
            if object.get(&key).is_some_and(|earlier| *earlier != value) {
                return Err(A::Error::custom(two_values(&key)));
            }
            if object.is_empty() {
                object = Object::with_capacity(1);
            }
            object.insert(key, value);
        }
        Ok(object.into())
    }
}
