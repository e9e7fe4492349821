//! The tables at which Hard practises.

use engine::arena::Contender;
use engine::player::{Computer, Level};
use engine::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::players::scripted::{Entrant, Scripted};
use crate::rules::{Exact, Ones, Preset, Rules};

/// Dudo, Wild ones and Spot on.
const PRESETS: [Rules; 3] = [Preset::ALL[0].rules, Preset::ALL[1].rules, Preset::ALL[2].rules];

/// The share of tables with nobody else. Only its own kind punishes it for being easy to read.
const ALONE: f64 = 0.35;
/// The share of the other tables at which it is alone among strangers of one kind.
const OUTNUMBERED: f64 = 0.7;

/// The share of tables for two at which it meets a stranger.
const STRANGE_DUELS: f64 = 0.2;

pub struct Fixture {
    pub rules: Rules,
    /// `None` is the learner.
    pub seats: Vec<Option<Entrant>>,
}

impl Fixture {
    /// Mostly against itself: a duellist who counts on an honest opponent is soon found out.
    pub fn for_two(random: &mut Random) -> Self {
        let any = any(random);
        let spot_on = Rules { dice: any.dice, ..PRESETS[2] };
        let mut seats = vec![None; 2];
        seats[random.random_range(0..2)] = random.random_bool(STRANGE_DUELS).then(|| stranger(random));
        Self { rules: if random.random_bool(0.75) { spot_on } else { any }, seats }
    }

    pub fn for_more(random: &mut Random) -> Self {
        let rules = if random.random_bool(0.85) { one_of(&PRESETS, random) } else { any(random) };
        let places = 0..one_of(&[3, 4, 4, 4, 5, 6], random);
        let seats = if random.random_bool(ALONE) {
            places.map(|_| None).collect()
        } else {
            let own = random.random_range(places.clone());
            let kind = random.random_bool(OUTNUMBERED).then(|| stranger(random));
            let mut other = || kind.or_else(|| random.random_bool(0.6).then(|| stranger(random)));
            places.map(|place| if place == own { None } else { other() }).collect()
        };
        Self { rules, seats }
    }
}

fn any(random: &mut Random) -> Rules {
    Rules {
        dice: random.random_range(Rules::DICE),
        ones: one_of(&[Ones::Halving, Ones::Wild, Ones::Plain], random),
        palifico: random.random(),
        exact: one_of(&Exact::ALL, random),
        ..Rules::default()
    }
}

fn stranger(random: &mut Random) -> Entrant {
    let bluff = Some(random.random_range(0..=100));
    match random.random_range(0..10) {
        0..3 => Entrant::Usual(Contender::Greedy),
        3..5 => {
            Entrant::Usual(Contender::Computer(Computer { level: Level::Normal, bluff, character: None }))
        }
        5 => Entrant::Usual(Contender::Computer(Computer { level: Level::Easy, bluff, character: None })),
        _ => Entrant::Scripted(one_of(&Scripted::ALL, random)),
    }
}

fn one_of<T: Copy, const N: usize>(choices: &[T; N], random: &mut Random) -> T {
    *choices.choose(random).expect("there are choices")
}
