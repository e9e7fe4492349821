//! Habits that can be put in words, counted beside what sound play does with the same dice and bids.

use std::collections::VecDeque;

use engine::dice::Face;
use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::rules::{Exact, Move, Position};

/// Only this many of a quirk's latest chances count, so that a habit that has been given up is forgotten.
const KEPT: usize = 100;
/// A habit stands this many standard deviations from sound play, and this share of its chances.
const LEAST_DEVIATIONS: f32 = 3.0;
const LEAST_GAP: f32 = 0.1;

/// Something that a player can do more often than sound play does, or less. A bid is *likely* on their own dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    DoubtsLikelyBids,
    DoubtsUnlikelyBids,
    CallsExact,
    Bluffs,
    NamesBestFace,
    /// One that no die of theirs shows.
    RaisesOnMissingFace,
    OpensOnMissingFace,
    /// Raises on the face that was just bid.
    Follows,
    ReturnsToOwnFace,
    /// Raises by more dice than they have to.
    Jumps,
    JumpsAsABluff,
}

const COUNT: usize = Quirk::ALL.len();

impl Quirk {
    pub const ALL: [Self; 11] = [
        Self::DoubtsLikelyBids,
        Self::DoubtsUnlikelyBids,
        Self::CallsExact,
        Self::Bluffs,
        Self::NamesBestFace,
        Self::RaisesOnMissingFace,
        Self::OpensOnMissingFace,
        Self::Follows,
        Self::ReturnsToOwnFace,
        Self::Jumps,
        Self::JumpsAsABluff,
    ];

    /// Whether a move in `situation` shows each of them. `None` where it is no chance to.
    pub fn shown(situation: &Situation) -> impl Fn(Move) -> [Option<bool>; COUNT] {
        let Situation { position, standing, terms, .. } = *situation;
        let chance = standing.map(|bid| situation.chance_true(bid)).filter(|&it| it > 0.0 && it < 1.0);
        let most_held = Face::ALL.into_iter().map(|face| situation.held(face)).max();
        let own_face = position.bids.iter().nth_back(situation.cups.len() - 1).map(|bid| bid.face);
        let lowest = Face::ALL.map(|face| situation.raises(face).next().map_or(0, |bid| bid.quantity));
        move |made| {
            let bid = made.bid();
            let raise = bid.filter(|_| standing.is_some());
            // In a palifico round, only the opener chooses a face.
            let (choice, chosen_raise) =
                (bid.filter(|_| raise.is_none() || !terms.palifico), raise.filter(|_| !terms.palifico));
            let is_jump = raise.map(|bid| bid.quantity > lowest[bid.face.index()]);
            [
                chance.filter(|&it| it >= 0.5).map(|_| made == Move::Challenge),
                chance.filter(|&it| it < 0.5).map(|_| made == Move::Challenge),
                chance.filter(|_| terms.exact != Exact::Off).map(|_| made == Move::Exact),
                bid.map(|_| situation.is_bluff(made)),
                choice.map(|bid| Some(situation.held(bid.face)) == most_held),
                chosen_raise.map(|bid| !position.hand.contains(&bid.face)),
                bid.filter(|_| raise.is_none()).map(|bid| !position.hand.contains(&bid.face)),
                chosen_raise.zip(standing).map(|(bid, standing)| bid.face == standing.face),
                chosen_raise.zip(own_face).map(|(bid, face)| bid.face == face),
                is_jump,
                is_jump.filter(|&it| it).map(|_| situation.is_bluff(made)),
            ]
        }
    }
}

/// How far a player is from sound play in each quirk, from about -2 to 2. All 0 for one without a habit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Portrait(pub [f32; COUNT]);

/// How often a quirk showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    pub quirk: Quirk,
    pub times: usize,
    pub chances: usize,
    /// How often it would have in sound play.
    sound: f32,
    variance: f32,
}

impl Evidence {
    fn excess(self) -> f32 {
        self.times as f32 - self.sound
    }

    pub fn sound_share(self) -> f32 {
        self.sound / self.chances.max(1) as f32
    }

    /// To the player. A habit takes several chances to stand out, so they are plural.
    #[rustfmt::skip]
    pub fn in_words(self) -> String {
        let Self { quirk, times, chances, .. } = self;
        let seen = match quirk {
            Quirk::DoubtsLikelyBids => tr!("You challenged {0} of the last {1} bids that your dice made likely", times, chances),
            Quirk::DoubtsUnlikelyBids => tr!("You challenged {0} of the last {1} bids that your dice made unlikely", times, chances),
            Quirk::CallsExact => tr!("You called exact on {0} of the last {1} bids", times, chances),
            Quirk::Bluffs => tr!("You bluffed in {0} of your last {1} bids", times, chances),
            Quirk::NamesBestFace => tr!("You named your best face in {0} of your last {1} bids", times, chances),
            Quirk::RaisesOnMissingFace => tr!("You named a face that you lacked in {0} of your last {1} raises", times, chances),
            Quirk::OpensOnMissingFace => tr!("You named a face that you lacked in {0} of your last {1} openings", times, chances),
            Quirk::Follows => tr!("You kept to the face just bid in {0} of your last {1} raises", times, chances),
            Quirk::ReturnsToOwnFace => tr!("You went back to your own face {0} of the last {1} times that you could", times, chances),
            Quirk::Jumps => tr!("You jumped in {0} of your last {1} raises", times, chances),
            Quirk::JumpsAsABluff => tr!("You bluffed in {0} of your last {1} jumps", times, chances),
        };
        tr!("{0}, where {1} would be sound.", seen, self.sound.round() as usize)
    }

    pub fn is_often(self) -> bool {
        self.excess() > 0.0
    }

    fn deviations(self) -> f32 {
        self.excess().abs() / (1.0 + self.variance).sqrt()
    }

    fn stands_out(self) -> bool {
        self.deviations() >= LEAST_DEVIATIONS && self.excess().abs() >= LEAST_GAP * self.chances as f32
    }

    /// On this scale, "always" for "often" is as striking as "often" for "never".
    fn gap(self) -> f32 {
        let angle = |count: f32| ((count + 0.5) / (self.chances as f32 + 1.0)).min(1.0).sqrt().asin();
        angle(self.times as f32) - angle(self.sound)
    }
}

/// For each quirk that `made` was a chance to show: whether it showed, and how often it would have in `sound` play.
fn chances(situation: &Situation, made: Move, sound: &[(Move, f64)]) -> [Option<(bool, f32)>; COUNT] {
    let (shown, mut shares) = (Quirk::shown(situation), [[0.0; 2]; COUNT]);
    for &(other, chance) in sound {
        for (shares, shows) in shares.iter_mut().zip(shown(other)) {
            shows.inspect(|&shows| shares[usize::from(shows)] += chance as f32);
        }
    }
    let showed = shown(made);
    std::array::from_fn(|quirk| {
        let ([without, with], showed) = (shares[quirk], showed[quirk]?);
        // Where sound play would hardly have bid at all, a bid counts neither for nor against.
        Some((showed, if with + without > 0.01 { with / (with + without) } else { f32::from(showed) }))
    })
}

/// The clearest first.
pub fn standing_out(evidence: [Evidence; COUNT]) -> Vec<Evidence> {
    let clarity = |it: &Evidence| it.gap().abs() * (it.chances as f32).sqrt();
    let mut found: Vec<_> = evidence.into_iter().filter(|it| it.stands_out()).collect();
    found.sort_by(|a, b| clarity(b).total_cmp(&clarity(a)));
    found
}

/// The four numbers of each quirk's [`Evidence`], over any number of chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums([[f32; 4]; COUNT]);

impl Sums {
    pub fn count(&mut self, position: &Position, made: Move, sound: &[(Move, f64)]) {
        self.absorb(&Self(
            chances(&Situation::of(position), made, sound).map(|it| it.map_or([0.0; 4], terms)),
        ));
    }

    pub fn absorb(&mut self, other: &Self) {
        self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()).for_each(|(sum, more)| *sum += more);
    }

    pub fn evidence(&self) -> [Evidence; COUNT] {
        Quirk::ALL.map(|quirk| {
            let [times, chances, sound, variance] = self.0[quirk as usize];
            Evidence { quirk, times: times as usize, chances: chances as usize, sound, variance }
        })
    }
}

/// What one chance adds to the sums.
fn terms((showed, sound): (bool, f32)) -> [f32; 4] {
    [showed.into(), 1.0, sound, sound * (1.0 - sound)]
}

/// Each quirk's latest [`chances`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quirks([VecDeque<(bool, f32)>; COUNT]);

impl Quirks {
    pub fn count(&mut self, situation: &Situation, made: Move, sound: &[(Move, f64)]) {
        for (latest, chance) in self.0.iter_mut().zip(chances(situation, made, sound)) {
            latest.extend(chance);
            latest.drain(..latest.len().saturating_sub(KEPT));
        }
    }

    fn evidence(&self) -> [Evidence; COUNT] {
        let add = |sums: [f32; 4], more: [f32; 4]| std::array::from_fn(|it| sums[it] + more[it]);
        Sums(self.0.each_ref().map(|latest| latest.iter().copied().map(terms).fold([0.0; 4], add))).evidence()
    }

    pub fn standing_out(&self) -> Vec<Evidence> {
        standing_out(self.evidence())
    }

    pub fn portrait(&self) -> Portrait {
        let evidence = self.evidence();
        let size = |it: Evidence| 3.0 * it.gap() * it.deviations().powi(2) / (it.deviations().powi(2) + 2.0);
        if evidence.iter().any(|it| it.stands_out()) {
            Portrait(evidence.map(size))
        } else {
            Portrait::default()
        }
    }
}
