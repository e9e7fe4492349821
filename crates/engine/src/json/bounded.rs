//! Whole numbers with limits, for serde's `deserialize_with`.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Mismatch;

pub fn within<'de, D, T, const LEAST: u32, const MOST: u32>(input: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: TryFrom<i64>,
{
    bounded(input, LEAST.into()..=MOST.into())
}

/// From −`MOST` to `MOST`.
pub fn signed_within<'de, D: Deserializer<'de>, const MOST: u32>(input: D) -> Result<i32, D::Error> {
    bounded(input, -i64::from(MOST)..=MOST.into())
}

fn bounded<'de, D: Deserializer<'de>, T: TryFrom<i64>>(
    input: D,
    range: RangeInclusive<i64>,
) -> Result<T, D::Error> {
    let number = i64::deserialize(input)?;
    let refusal = || Mismatch::expected(tr!("{0} to {1}", range.start(), range.end()), &number.into());
    T::try_from(number).ok().filter(|_| range.contains(&number)).ok_or_else(|| D::Error::custom(refusal()))
}
