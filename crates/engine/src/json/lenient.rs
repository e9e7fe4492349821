//! Gives a JSON value its Rust type, forgiving what has only one meaning: letter case in the names
//! of fields and values, `"3"` or `3.0` for `3`, `null` for an absent field, and unknown fields.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::Object;
use super::fields::{field, find_key, misspelling, same_word};

pub fn lenient<T: DeserializeOwned>(value: &Value) -> Result<T, Mismatch> {
    T::deserialize(Lenient(value, Typos::Pass))
}

/// [`lenient`] for an object that is not in a `Value`, and may be too large to copy into one.
pub fn lenient_object<T: DeserializeOwned>(object: &Object) -> Result<T, Mismatch> {
    T::deserialize(LenientObject(object, Typos::Pass))
}

/// [`lenient_object`], but an unknown field that is nearly the name of a missing one is refused.
pub fn proofread<T: DeserializeOwned>(object: &Object) -> Result<T, Mismatch> {
    T::deserialize(LenientObject(object, Typos::Refused))
}

#[derive(Clone, Copy, PartialEq)]
enum Typos {
    Pass,
    Refused,
}

/// For `deserialize_with` on a map, whose values would otherwise be read strictly.
pub fn lenient_values<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    input: D,
) -> Result<BTreeMap<String, T>, D::Error> {
    let entry = |(key, value): (String, Value)| match lenient(&value) {
        Ok(value) => Ok((key, value)),
        Err(mismatch) => Err(de::Error::custom(mismatch.within(&brief(&key)))),
    };
    <Object as serde::Deserialize>::deserialize(input)?.into_iter().map(entry).collect()
}

/// Short enough to quote in a message.
pub fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A value that does not fit, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// Such as `players[0].computer.level`; empty for the value as a whole.
    pub path: String,
    pub cause: String,
}

impl Mismatch {
    pub fn new(cause: String) -> Self {
        Self { path: String::new(), cause }
    }

    pub fn expected(wanted: String, found: &Value) -> Self {
        Self::new(tr!("expected {0}, found {1}", wanted, brief(&found.to_string())))
    }

    pub fn within(mut self, parent: &str) -> Self {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{parent}{dot}{}", self.path);
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.path.is_empty() {
            f.write_str(&self.cause)
        } else {
            write!(f, "{}: {}", self.path, self.cause)
        }
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(cause.to_string().chars().take(200).collect())
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(tr!("the field \"{0}\" is missing", name))
    }
}

pub(super) fn whole_number(value: &Value) -> Option<i128> {
    let whole = |number: f64| (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i128);
    match value {
        Value::Number(number) => number.as_i128().or_else(|| whole(number.as_f64()?)),
        Value::String(digits) => digits.trim().parse().ok(),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Lenient<'a>(&'a Value, Typos);

impl Lenient<'_> {
    fn refuse<T>(self, wanted: String) -> Result<T, Mismatch> {
        Err(Mismatch::expected(wanted, self.0))
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            match whole_number(self.0).map(TryInto::try_into) {
                Some(Ok(number)) => visitor.$visit(number),
                Some(Err(_)) => Err(Mismatch::new(tr!("{0} is out of range", brief(&self.0.to_string())))),
                None => self.refuse(tr!("a whole number")),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.0.deserialize_any(visitor).map_err(de::Error::custom)
    }

    whole_numbers!(
        deserialize_u8 visit_u8, deserialize_u16 visit_u16, deserialize_u32 visit_u32, deserialize_u64 visit_u64,
        deserialize_i8 visit_i8, deserialize_i16 visit_i16, deserialize_i32 visit_i32, deserialize_i64 visit_i64
    );

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::String(word) if same_word(word, "true") => visitor.visit_bool(true),
            Value::String(word) if same_word(word, "false") => visitor.visit_bool(false),
            _ => self.refuse(tr!("true or false")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text),
            _ => self.refuse(tr!("text in quotes")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate(), self.1)),
            _ => self.refuse(tr!("a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Array(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => self.refuse(tr!("a list of {0}", length)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_object() { self.deserialize_any(visitor) } else { self.refuse(tr!("an object")) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let Value::Object(object) = self.0 else { return self.refuse(tr!("an object")) };
        LenientObject(object, self.1).deserialize_struct(name, names, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let only = match self.0 {
            Value::String(word) => {
                names.iter().find(|name| same_word(word, name)).map(|&name| (name, &Value::Null))
            }
            Value::Object(object) => {
                let mut found = names.iter().filter(|name| find_key(object, name).is_some());
                match (found.next(), found.next()) {
                    (Some(&name), None) => Some((name, field(object, name)?.unwrap_or(&Value::Null))),
                    _ => None,
                }
            }
            _ => None,
        };
        let Some(only) = only else { return self.refuse(tr!("one of {0}", names.join(", "))) };
        let fields = Fields { rest: std::iter::once(Ok(only)), current: None, typos: self.1 };
        visitor.visit_enum(MapAccessDeserializer::new(fields))
    }

    serde::forward_to_deserialize_any! {
        f32 f64 char str bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}

struct LenientObject<'a>(&'a Object, Typos);

impl<'de> Deserializer<'de> for LenientObject<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.0.deserialize_any(visitor).map_err(de::Error::custom)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        if let Some(typo) = (self.1 == Typos::Refused).then(|| misspelling(self.0, names)).flatten() {
            return Err(typo);
        }
        let known = |&name| field(self.0, name).map(|value| Some((name, value?))).transpose();
        visitor.visit_map(Fields { rest: names.iter().filter_map(known), current: None, typos: self.1 })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>, Typos);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Mismatch> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Lenient(item, self.1))
            .map(Some)
            .map_err(|mismatch| mismatch.within(&format!("[{index}]")))
    }
}

struct Fields<'a, I> {
    rest: I,
    current: Option<(&'static str, &'a Value)>,
    typos: Typos,
}

impl<'de, I: Iterator<Item = Result<(&'static str, &'de Value), Mismatch>>> MapAccess<'de>
    for Fields<'de, I>
{
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Mismatch> {
        self.current = self.rest.next().transpose()?;
        self.current.map(|(name, _)| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mismatch> {
        let (name, value) = self.current.expect("serde asks for a key before its value");
        seed.deserialize(Lenient(value, self.typos)).map_err(|mismatch| mismatch.within(name))
    }
}
