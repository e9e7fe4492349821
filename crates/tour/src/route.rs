//! The taverns and their tables, as `assets/tour.json` defines them.

use std::iter::once;
use std::sync::LazyLock;

use engine::game::Game;
use engine::json::Object;
use engine::player::{Character, Computer, Player, rotate};
use engine::record::Record;
use engine::session::Session;
use jiff::Timestamp;
use liars::coach::lessons::{self, Scene};
use liars::players::default_bluff;
use liars::rules::{Preset, Rules};
use liars::{Liars, length};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::feat::Feat;
use crate::star::Star;

const EVENT: &str = "tour/";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tavern {
    pub id: String,
    name: String,
    blurb: String,
    rule: String,
    champion: Character,
    /// A preset, and which of the set rounds under it.
    lesson: (String, usize),
    /// The names of its cup, dice and cloth.
    pub(crate) gifts: [String; 3],
    pub tables: Vec<Table>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub id: String,
    title: String,
    intro: String,
    #[serde(deserialize_with = "changed_preset")]
    pub rules: Rules,
    /// Clockwise from the person.
    rivals: Vec<Character>,
    /// The most points that playing well loses per decision.
    pub allowance: f64,
    pub(crate) feat: Feat,
}

pub fn translated(text: &str) -> String {
    text::translate(Some("tour"), text, &[])
}

fn preset(name: &str) -> Option<Rules> {
    if name == Liars::DUEL { Some(Rules::DUEL) } else { Preset::named(name).map(|it| it.rules) }
}

/// `["wild", {"dice": 3}]`, with the options as a record has them.
fn changed_preset<'de, D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
    let (name, changes) = <(String, Object)>::deserialize(input)?;
    let (game, mut options) = Liars::write_options(&preset(&name).ok_or(D::Error::custom("no such preset"))?);
    for (option, value) in changes {
        *options.get_mut(&option).ok_or(D::Error::custom("no such option"))? = value;
    }
    Liars::read_options(game, &options).map_err(D::Error::custom)
}

impl Tavern {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Tavern>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../assets/tour.json")).expect("the tests read the tour")
        });
        &ALL
    }

    pub fn called(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|tavern| tavern.id == id)
    }

    pub fn name(&self) -> String {
        translated(&self.name)
    }

    pub fn blurb(&self) -> String {
        translated(&self.blurb)
    }

    /// What is new here.
    pub fn rule(&self) -> String {
        translated(&self.rule)
    }

    /// Sits at the last table.
    pub fn champion(&self) -> Character {
        self.champion
    }

    pub fn most_stars(&self) -> usize {
        Star::ALL.len() * self.tables.len()
    }

    pub fn lesson(&self) -> Scene {
        let (rules, number) = (preset(&self.lesson.0), self.lesson.1);
        let scenes =
            once(lessons::duel_tutorial()).chain(lessons::all().into_iter().flat_map(|it| it.scenes));
        scenes.filter(|scene| Some(scene.rules) == rules).nth(number).expect("the tests find each lesson")
    }
}

impl Table {
    /// In the order of the tour.
    pub fn all() -> impl DoubleEndedIterator<Item = &'static Self> {
        Tavern::all().iter().flat_map(|tavern| &tavern.tables)
    }

    /// The table that `record` names, if it has that table's rules and rivals, and one person.
    pub fn of(record: &Record) -> Option<&'static Self> {
        let id = record.event.as_deref()?.strip_prefix(EVENT)?;
        let table = Self::all().find(|table| table.id == id)?;
        let rules = Liars::read_options(&record.game, &record.options).ok()?;
        let mut computers = record.computers();
        let person = computers.iter().position(Option::is_none)?;
        computers.rotate_left(person);
        let as_themselves = |computer: &Option<Computer>| {
            computer
                .filter(|it| it.bluff.is_none_or(|bluff| bluff == default_bluff(it.level)))?
                .in_character()
        };
        let has_rivals = computers[1..].iter().map(as_themselves).eq(table.rivals.iter().copied().map(Some));
        (has_rivals && rules == table.rules).then_some(table)
    }

    pub fn title(&self) -> String {
        translated(&self.title)
    }

    pub fn intro(&self) -> String {
        translated(&self.intro)
    }

    pub fn rivals(&self) -> Vec<Character> {
        self.rivals.clone()
    }

    pub fn minutes(&self) -> u32 {
        length::minutes(self.rules, self.rivals.len() + 1)
    }

    pub fn goal(&self, star: Star) -> String {
        match star {
            Star::Won => tr!("Win the match"),
            Star::Sound => tr!(
                "Play well: stay within {0}% of the coach's best moves",
                text::decimal(self.allowance, usize::from(self.allowance.fract() > 0.0))
            ),
            Star::Feat => self.feat.goal(),
        }
    }

    pub fn tavern(&self) -> &'static Tavern {
        Tavern::all().iter().find(|tavern| tavern.tables.contains(self)).expect("each table is a tavern's")
    }

    /// A new match. The person opens the first try, and the next player each later one.
    pub fn record(&self, person: Player, tries: u32, date: Timestamp) -> Record {
        let rivals = self.rivals.iter().map(|&who| cast::player(who.into()));
        let mut players: Vec<Player> = once(person).chain(rivals).collect();
        rotate(&mut players, tries as usize % (self.rivals.len() + 1));
        let session = Session::<Liars>::new(self.rules, players, Some(date));
        Record { event: Some(format!("{EVENT}{}", self.id)), ..session.record().clone() }
    }
}

impl PartialEq for Tavern {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Table {}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
