//! The tables at which the learner practises, and the rounds that it is dealt there.

use std::iter::repeat_with;

use engine::random::Random;
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Field;
use super::recipe::Stage;
use super::sparring::Partner;
use crate::players::hard::Purpose;
use crate::players::hard::rating::Manners;
use crate::players::hard::weights::CROWD;
use crate::players::quirks::{Portrait, Quirks};
use crate::rules::{
    Cost, Cup, Exact, Hands, LivesLost, Ones, Opening, Position, Preset, Rules, round_the_table,
};

/// For the general weights: the share of tables for two, and of larger ones at which it plays as Adaptive.
const HEADS_UP: f64 = 0.15;
const STUDIED: f64 = 0.65;
/// The share whose options are drawn one by one: without portraits, and as Adaptive.
const HOUSE_RULES: [f64; 2] = [0.5, 0.2];
/// How often each option of a house rule is drawn afresh.
const CHANGED: f64 = 0.4;
/// The share of tables with sparring partners at which they are all alike.
const ALIKE: f64 = 0.75;
/// The share of the others with one partner after all, so that one naive player is not taken for a table of them.
const INTRUDED: f64 = 0.1;

#[derive(Clone, Copy)]
pub enum Occupant {
    Learner(Manners),
    Partner(Partner),
    /// The one whom a counter-strategy is to beat.
    Target,
}

impl Occupant {
    pub fn manners(self) -> Manners {
        if let Self::Learner(manners) = self { manners } else { Manners::Decent }
    }

    /// Whether they are naive, and if so, whether they are trusting.
    pub fn kind(self) -> [Option<bool>; 2] {
        match self {
            Self::Partner(partner) if !partner.is_skilled => [Some(true), Some(partner.trust > 0.4)],
            _ => [Some(false), None],
        }
    }
}

pub struct Table {
    rules: Rules,
    /// How many are still in, at least.
    fewest: usize,
    pub seats: Vec<Occupant>,
    /// By seat, where the learner takes note of them as Adaptive does. Otherwise empty.
    pub quirks: Vec<Quirks>,
    pub portraits: Vec<Portrait>,
    pub random: Random,
}

impl Table {
    pub fn new(field: &Field, purpose: Purpose, stage: Stage, mut random: Random) -> Self {
        let (rules, seats, is_studied) = match *field {
            Field::Against { rules, seats, .. } => {
                let others = (1..one_of(seats, &mut random)).map(|_| Occupant::Target);
                (rules, [Occupant::Learner(Manners::Shameless)].into_iter().chain(others).collect(), false)
            }
            Field::Open => open_table(purpose, stage, &mut random),
        };
        let quirks = vec![Quirks::default(); if is_studied { seats.len() } else { 0 }];
        let is_crowd = matches!((purpose, field), (Purpose::Crowd(_), Field::Open));
        let fewest = if is_crowd { CROWD } else { seats.len().min(3) };
        Self { rules, fewest, seats, quirks, portraits: Vec::new(), random }
    }

    /// The opening of a round from anywhere in a match, with the first seat in it, and without a hand yet.
    /// A larger table stops short of two players, who have tables of their own.
    pub fn deal(&mut self) -> Position {
        loop {
            let position = self.any_round();
            if position.dice[Seat::FIRST] > 0 && position.still_in() >= self.fewest {
                return position;
            }
        }
    }

    fn any_round(&mut self) -> Position {
        let (rules, seats, random) = (self.rules, self.seats.len(), &mut self.random);
        let (mut left, mut loser) = (vec![rules.full_stake(); seats], random.random_range(0..seats));
        // Some lose more often than others, which makes for uneven cups.
        let risks: Vec<f64> = (0..seats).map(|_| random.random_range(0.25..1.0)).collect();
        let is_shed = rules.cost == Cost::Shed;
        let rounds = usize::from(rules.full_stake()) * if is_shed { 1 } else { seats };
        for _ in 0..random.random_range(0..=rounds) {
            let playing: Vec<usize> = (0..seats).filter(|&seat| left[seat] > 0).collect();
            let next = *playing.choose_weighted(random, |&seat| risks[seat]).expect("two are in");
            let after = left
                .iter()
                .enumerate()
                .map(|(seat, has)| has.saturating_sub(((seat == next) != is_shed).into()));
            if after.clone().filter(|&has| has > 0).count() < 2 {
                break;
            }
            (left, loser) = (after.collect(), next);
        }
        let (mut dice, mut lives_lost) = (left.clone(), LivesLost::default());
        for seat in (0..seats).filter(|_| rules.has_lives()) {
            (dice[seat], lives_lost[seat]) =
                (if left[seat] > 0 { rules.dice } else { 0 }, rules.lives - left[seat]);
        }
        let from = if rules.opener == Rules::DUDO.opener { loser } else { random.random_range(0..seats) };
        let opener = round_the_table(&dice, Seat::ALL[from]).next().expect("two are in");
        let mut position = Position { lives_lost, opener, ..Position::at_start(rules, &dice, Cup::of("")) };
        position.palifico = rules.in_effect().palifico
            && dice[from] == 1
            && position.still_in() > 2
            && random.random_bool(0.8);
        position
    }
}

/// Its rules, its seats, and whether the learner takes note of the others.
fn open_table(purpose: Purpose, stage: Stage, random: &mut Random) -> (Rules, Vec<Occupant>, bool) {
    let Stage { liars, forthright, parrots, partners, shameless, .. } = stage;
    let is_heads_up = purpose == Purpose::General && random.random_bool(HEADS_UP);
    let is_studied = purpose == Purpose::General && !is_heads_up && random.random_bool(STUDIED);
    let size = if is_heads_up { 2 } else { one_of(stage.seats, random) };
    let mut seats = vec![Occupant::Learner(Manners::Decent); size];
    let rules = match purpose {
        Purpose::Table(Some(place)) | Purpose::Crowd(Some(place)) => Preset::ALL[place].rules,
        Purpose::General if random.random_bool(HOUSE_RULES[usize::from(is_studied)]) => any_rules(random),
        Purpose::General => any_preset(random),
        Purpose::Common { .. } => house_rules(random, |rules| Purpose::of(rules, 3) == purpose),
        // The common ones too, whose weights go on from these.
        Purpose::Table(None) | Purpose::Crowd(None) => {
            house_rules(random, |rules| Purpose::of(rules, CROWD) == Purpose::Crowd(None))
        }
    };
    let has_partners = is_studied || random.random_bool(partners[usize::from(size != 3)]);
    if random.random_bool(INTRUDED) {
        seats[1] = Occupant::Partner(Partner::new(liars, random));
    }
    let partner = |random: &mut Random| match Partner::new(liars, random) {
        partner if is_studied && random.random_bool(forthright) => partner.forthright(random),
        partner if random.random_bool(parrots) => partner.parroting(random),
        partner => partner,
    };
    let (usual, are_alike) = (partner(random), random.random_bool(ALIKE));
    for seat in seats[1..].iter_mut().filter(|_| has_partners) {
        *seat = Occupant::Partner(if are_alike { usual } else { partner(random) });
    }
    if seats.iter().all(|it| matches!(it, Occupant::Learner(_))) {
        let manners = |is_shameless| if is_shameless { Manners::Shameless } else { Manners::Decent };
        seats.fill_with(|| Occupant::Learner(manners(random.random_bool(shameless))));
    }
    (rules, seats, is_studied)
}

fn any_preset(random: &mut Random) -> Rules {
    Preset::ALL[random.random_range(0..Preset::ALL.len())].rules
}

fn house_rules(random: &mut Random, is_wanted: impl Fn(Rules) -> bool) -> Rules {
    repeat_with(|| near_preset(random)).find(|&rules| is_wanted(rules)).expect("there is no end to the draws")
}

/// People change a few options of a game that they know.
fn near_preset(random: &mut Random) -> Rules {
    let (known, other) = (any_preset(random), any_rules(random));
    let mut either = || if random.random_bool(CHANGED) { other } else { known };
    Rules {
        dice: either().dice,
        ones: either().ones,
        palifico: either().palifico,
        exact: either().exact,
        opening: either().opening,
        hands: either().hands,
        cost: either().cost,
        lives: either().lives,
        ..known
    }
}

fn any_rules(random: &mut Random) -> Rules {
    Rules {
        dice: random.random_range(Rules::DICE).max(random.random_range(Rules::DICE)),
        ones: one_of(&Ones::ALL, random),
        palifico: random.random(),
        exact: one_of(&Exact::ALL, random),
        opening: one_of(&Opening::ALL, random),
        hands: one_of(&Hands::ALL, random),
        cost: one_of(&Cost::ALL, random),
        lives: random.random_range(1..=4),
        ..Rules::DUDO
    }
}

fn one_of<T: Copy>(choices: &[T], random: &mut Random) -> T {
    *choices.choose(random).expect("there are choices")
}
