//! Players with traits drawn at random, as people have them. They are met only in practice.

use engine::dice::Face;
use engine::random::Random;
use rand::RngExt;

use crate::mix::{blend, normalised};
use crate::players::opponent::Moves;
use crate::players::quirks::Quirk;
use crate::players::situation::Situation;
use crate::rules::{Bid, Move};

/// How much a liking of 1 bends sound play, as a power of e.
const BENDING: f64 = 8.0;
const SKILLED: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Partner {
    /// It plays soundly but for its likings and its looseness.
    pub is_skilled: bool,
    /// What it adds to the looks of a move that shows each quirk.
    likings: [f64; Quirk::ALL.len()],
    /// How far it takes whoever names a face to hold one.
    pub trust: f64,
    /// A move that looks this much worse than another is made e times less often.
    looseness: f64,
    /// How much it would rather raise than challenge.
    nerve: f64,
    /// How far it weighs a challenge against its best raise, and not against even odds.
    foresight: f64,
    /// What it takes a right call of exact to be worth.
    appetite: f64,
    /// What it adds for each die of a bid's quantity. Below 0, it creeps up from the lowest bids.
    haste: f64,
    /// Raises that are so likely all look alike to it.
    enough: f64,
    /// What it adds for a bid on each face.
    fancies: [f64; 6],
}

impl Partner {
    /// It is a liar with the chance `liars`.
    pub fn new(liars: f64, random: &mut Random) -> Self {
        let mut bell = |size: f64| size * (random.random::<f64>() + random.random::<f64>() - 1.0);
        let [nerve, haste, trust] = [0.04 + bell(0.25), bell(0.03), 0.4 + bell(1.8)];
        let is_skilled = random.random_bool(SKILLED);
        let mut sometimes = |chance: f64, usual: f64, least: f64, most: f64| {
            if random.random_bool(chance) { random.random_range(least..most) } else { usual }
        };
        let guile = sometimes(liars, 0.0, 0.1, 0.4);
        let leaning = |quirk| match quirk {
            Quirk::NamesBestFace => -guile,
            Quirk::RaisesOnMissingFace | Quirk::OpensOnMissingFace => guile,
            _ => 0.0,
        };
        Self {
            is_skilled,
            likings: Quirk::ALL
                .map(|it| sometimes(if is_skilled { 0.3 } else { 0.08 }, leaning(it), -0.4, 0.5)),
            trust: trust.clamp(0.0, 1.0),
            looseness: sometimes(0.7, 0.005, 0.01, 0.09),
            nerve,
            foresight: sometimes(0.4, 1.0, 0.0, 1.0),
            appetite: sometimes(0.5, 0.0, 0.8, 1.9),
            haste,
            enough: 1.0,
            fancies: [0.0; 6],
        }
    }

    /// It then bids as high as it dares, which tells much about its dice.
    pub fn forthright(self, random: &mut Random) -> Self {
        let (enough, haste) = (random.random_range(0.35..0.8), random.random_range(0.02..0.08));
        Self { is_skilled: false, enough, haste, ..self }
    }

    /// It then names one face whatever it holds, and half the time creeps up on it.
    pub fn parroting(mut self, random: &mut Random) -> Self {
        self.fancies[random.random_range(0..6)] = random.random_range(0.2..0.7);
        Self { is_skilled: false, haste: if random.random() { -0.02 } else { self.haste }, ..self }
    }

    fn liking(&self, shown: [Option<bool>; Quirk::ALL.len()]) -> f64 {
        self.likings.iter().zip(shown).filter(|(_, shows)| *shows == Some(true)).map(|it| it.0).sum()
    }

    pub fn bent(&self, situation: &Situation, sound: &[(Move, f64)]) -> Moves {
        let (shown, care) = (Quirk::shown(situation), 1.0 - BENDING * self.looseness);
        let bent =
            |&(it, chance): &(Move, f64)| (it, chance.powf(care) * (BENDING * self.liking(shown(it))).exp());
        normalised(sound.iter().map(bent).collect())
    }

    pub fn moves(&self, situation: &Situation) -> Moves {
        let (namers, shown) = (situation.namers(), Quirk::shown(situation));
        let belief = |bid: Bid| {
            let plain = situation.chance_true(bid);
            plain + self.trust * (situation.chance_given(bid, namers[bid.face.index()]) - plain)
        };
        let creeping = |face| situation.possible_raises(face).next().filter(|_| self.haste < -0.015);
        let on_face =
            |face| situation.raises(face).filter(move |&it| Some(it) != creeping(face)).chain(creeping(face));
        let raises: Vec<(Bid, f64)> =
            Face::ALL.into_iter().flat_map(on_face).map(|bid| (bid, belief(bid))).collect();
        let looks = |&(bid, chance): &(Bid, f64)| {
            let size = f64::from(situation.terms.rank(bid)) / 8.0;
            let liking = self.liking(shown(Move::Bid(bid))) + self.fancies[bid.face.index()];
            (Move::Bid(bid), chance.min(self.enough) + liking + self.haste * size)
        };
        let raising = self.chosen(raises.iter().map(looks).collect());
        let Some(standing) = situation.standing else { return raising };
        let holds = belief(standing);
        let exact = self.appetite * (holds - belief(Bid { quantity: standing.quantity + 1, ..standing }));
        let looks =
            |call| (call, self.liking(shown(call)) + if call == Move::Exact { exact } else { 1.0 - holds });
        let calls: Moves = situation.calls().map(looks).collect();
        let best = |rated: &mut dyn Iterator<Item = f64>| rated.fold(-9.0, f64::max);
        let raise = best(&mut raises.iter().map(|it| holds + self.foresight * (it.1 - holds) + self.nerve));
        let lead = (best(&mut calls.iter().map(|it| it.1)) - raise) / self.looseness;
        blend(raising, self.chosen(calls), 1.0 / (1.0 + (-lead).exp()))
    }

    fn chosen(&self, looks: Moves) -> Moves {
        let best = looks.iter().map(|it| it.1).fold(f64::MIN, f64::max);
        normalised(looks.into_iter().map(|(it, look)| (it, ((look - best) / self.looseness).exp())).collect())
    }
}
