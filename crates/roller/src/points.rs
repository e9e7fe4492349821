//! The nine combinations and what they are worth.

use engine::json::{self, Mismatch, Object, within};
use serde::{Deserialize, Serialize, Serializer};

use super::tuning::{strict, unknown_field};

/// In the order of the table in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Pair,
    TwoPair,
    Triple,
    FullHouse,
    FourOfAKind,
    TwoTriples,
    FiveOfAKind,
    Straight,
    SixOfAKind,
}

impl Pattern {
    pub const ALL: [Self; 9] = [
        Self::Pair,
        Self::TwoPair,
        Self::Triple,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::TwoTriples,
        Self::FiveOfAKind,
        Self::Straight,
        Self::SixOfAKind,
    ];

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// How many dice form it.
    pub(super) fn dice(self) -> usize {
        match self {
            Self::Pair => 2,
            Self::Triple => 3,
            Self::TwoPair | Self::FourOfAKind => 4,
            Self::FullHouse | Self::FiveOfAKind => 5,
            Self::TwoTriples | Self::Straight | Self::SixOfAKind => 6,
        }
    }

    /// Its name in files and in JSON output.
    pub fn key(self) -> &'static str {
        match self {
            Self::Pair => "pair",
            Self::TwoPair => "two_pair",
            Self::Triple => "triple",
            Self::FullHouse => "full_house",
            Self::FourOfAKind => "four_of_a_kind",
            Self::TwoTriples => "two_triples",
            Self::FiveOfAKind => "five_of_a_kind",
            Self::Straight => "straight",
            Self::SixOfAKind => "six_of_a_kind",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Pair => tr!("Pair"),
            Self::TwoPair => tr!("Two pair"),
            Self::Triple => tr!("Triple"),
            Self::FullHouse => tr!("Full house"),
            Self::FourOfAKind => tr!("Four of a kind"),
            Self::TwoTriples => tr!("Two triples"),
            Self::FiveOfAKind => tr!("Five of a kind"),
            Self::Straight => tr!("Straight"),
            Self::SixOfAKind => tr!("Six of a kind"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth {
    #[serde(deserialize_with = "within::<_, _, 0, 10_000>")]
    pub points: u32,
    #[serde(deserialize_with = "within::<_, _, 0, 1000>")]
    pub multiplier: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points([Worth; 9]);

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(Pattern::ALL.map(|pattern| (pattern.key(), self.of(pattern))))
    }
}

impl Points {
    /// The table of a new run. One that has started has its own, in its options.
    pub const STANDARD: Self =
        Self::new([(20, 2), (25, 3), (30, 4), (35, 5), (35, 6), (45, 8), (45, 8), (50, 10), (70, 16)]);

    /// From the points and the multiplier of each of [`Pattern::ALL`].
    pub(super) const fn new(rows: [(u32, u32); 9]) -> Self {
        let mut table = [Worth { points: 0, multiplier: 0 }; 9];
        let mut index = 0;
        while index < rows.len() {
            table[index] = Worth { points: rows[index].0, multiplier: rows[index].1 };
            index += 1;
        }
        Self(table)
    }

    pub fn of(&self, combination: Pattern) -> Worth {
        self.0[combination.index()]
    }

    /// The standard table with the rows that `changes` holds.
    pub fn changed(changes: &Object) -> Result<Self, Mismatch> {
        let mut table = Self::STANDARD;
        let keys = Pattern::ALL.map(Pattern::key);
        let places: Object = keys.iter().map(|&key| (key.to_owned(), ().into())).collect();
        keys.iter().try_for_each(|key| json::field(changes, key).map(drop))?;
        for (key, row) in changes {
            let known = json::find_key(&places, key);
            let place = keys.iter().position(|key| known.is_some_and(|known| known == key));
            let place = place.ok_or_else(|| unknown_field(key, keys.into_iter()))?;
            table.0[place] = strict(row).map_err(|fault| fault.within(key))?;
        }
        Ok(table)
    }
}

/// A table as a record holds it. One written by hand may leave rows out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WrittenPoints {
    pair: Option<Row>,
    two_pair: Option<Row>,
    triple: Option<Row>,
    full_house: Option<Row>,
    four_of_a_kind: Option<Row>,
    two_triples: Option<Row>,
    five_of_a_kind: Option<Row>,
    straight: Option<Row>,
    six_of_a_kind: Option<Row>,
}

#[derive(Clone, Copy, Deserialize)]
struct Row {
    #[serde(deserialize_with = "within::<_, _, 0, 10_000>")]
    points: u32,
    /// Never 0: a run in which hands do no damage need not end.
    #[serde(deserialize_with = "within::<_, _, 1, 1000>")]
    multiplier: u32,
}

impl WrittenPoints {
    pub fn over(self, mut table: Points) -> Points {
        let rows = [
            self.pair,
            self.two_pair,
            self.triple,
            self.full_house,
            self.four_of_a_kind,
            self.two_triples,
            self.five_of_a_kind,
            self.straight,
            self.six_of_a_kind,
        ];
        for (worth, row) in table.0.iter_mut().zip(rows) {
            if let Some(Row { points, multiplier }) = row {
                *worth = Worth { points, multiplier };
            }
        }
        table
    }
}
