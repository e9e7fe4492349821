//! Whole tables of one simple habit, drawn at random. Hard has practised with none of them.

use engine::dice::Face;
use engine::player::Level;
use engine::random::{Random, Stream, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::arena::{Competitor, Outsider, open_series, series};
use crate::players::{Entrant, Moves, Scripted};
use crate::rules::{Bid, Move, Position, Preset, Rules};

#[derive(Clone, Copy, Debug)]
enum Fancy {
    BestFace,
    WorstFace,
    SameFace,
    OtherFace,
    Ones,
    Sixes,
}

/// Its chances are on its own dice.
#[derive(Clone, Copy, Debug)]
struct Oddball {
    fancy: Fancy,
    /// It makes the highest raise that it dares, and not the lowest.
    is_hasty: bool,
    /// It makes no raise that is less likely.
    dares: f64,
    /// It challenges a bid that is less likely.
    doubts: f64,
}

impl Oddball {
    fn new(random: &mut Random) -> Self {
        use Fancy::*;
        Self {
            fancy: *[BestFace, WorstFace, SameFace, OtherFace, Ones, Sixes].choose(random).unwrap(),
            is_hasty: random.random(),
            dares: random.random_range(0.15..0.8),
            doubts: random.random_range(0.1..0.6),
        }
    }
}

impl Outsider for Oddball {
    fn moves(&self, position: &Position) -> Result<Moves, String> {
        let (standing, chance) = (position.standing_bid(), |bid| position.chance_true(bid));
        let liking = |face: Face| match self.fancy {
            Fancy::BestFace => position.held(face),
            Fancy::WorstFace => u8::MAX - position.held(face),
            Fancy::SameFace => standing.is_some_and(|it| it.face == face).into(),
            Fancy::OtherFace => standing.is_some_and(|it| it.face != face).into(),
            Fancy::Ones => (face == Face::ONE).into(),
            Fancy::Sixes => face.pips(),
        };
        let mut raises = position.terms().raises(standing);
        if !self.is_hasty {
            raises.reverse();
        }
        let safest = raises.iter().copied().max_by(|&a, &b| chance(a).total_cmp(&chance(b)));
        let dared = raises.into_iter().filter(|&bid| chance(bid) >= self.dares);
        let raise = dared.max_by_key(|bid| liking(bid.face)).or(safest);
        let goes_on =
            |raise: &Bid| standing.is_none_or(|bid| chance(bid) >= self.doubts && chance(*raise) > 0.1);
        Ok(vec![(raise.filter(goes_on).map_or(Move::Challenge, Move::Bid), 1.0)])
    }
}

#[test]
fn a_full_table_that_names_the_ones_it_lacks_does_not_shut_hard_out() {
    let table = [vec![Level::Hard.into()], vec![Entrant::Scripted(Scripted::Liar); 7]].concat();
    let wins = series(Rules::DUDO, &table, 400, 1)[0].wins();
    // Par is 50.
    assert!(wins >= 40.0, "{wins}");
}

#[test]
#[ignore = "prints figures for docs/opponents.md"]
fn figures_among_oddballs() {
    const MATCHES: u64 = 240;
    let random = &mut stream(Stream::Dice, Some(1));
    let oddballs = [(); 60].map(|()| Oddball::new(random));
    for (preset, seats) in Preset::ALL.iter().flat_map(|it| [4, 8].map(|seats| (it, seats))) {
        let mut pars = oddballs.map(|oddball| {
            let others = (1..seats).map(|_| Competitor::Outside(Box::new(oddball)));
            let table = Vec::from_iter([Competitor::Own(Level::Hard.into())].into_iter().chain(others));
            let wins = open_series(preset.rules, &table, MATCHES, 1).unwrap()[0].wins();
            (f64::from(seats) * wins / MATCHES as f64, oddball)
        });
        pars.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (under, median) = (pars.iter().filter(|it| it.0 < 1.0).count(), pars[pars.len() / 2].0);
        println!("{} at {seats}: median {median:.2} times par, {under} under par", preset.name);
        pars[..4].iter().for_each(|worst| println!("    {worst:.2?}"));
    }
}
