//! One round of practice.
//!
//! Calls count by their chance instead of being drawn, so the round goes on by raises alone, each
//! turn weighing as much as it is likely to be reached.

use engine::dice::Face;
use engine::random::Random;
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Field;
use super::lesson::{Lesson, Turn};
use super::student::{LEARNER, RIVAL};
use super::table::{Occupant, Table};
use crate::mix::{draw, normalised, share_of};
use crate::players::hard::rating::{Manners, Rating};
use crate::players::hard::reading::Reading;
use crate::players::hard::scene::Scene;
use crate::players::hard::stakes::Stakes;
use crate::players::opponent::Moves;
use crate::players::quirks::Quirks;
use crate::players::situation::Situation;
use crate::rules::{Bid, Cup, Exact, Move};

/// A line that is less likely than this is followed only now and then, and then counts as this likely.
const THIN: f32 = 0.4;
/// The share of rounds in which somebody makes a wild bid. The learner learns only from what follows it.
const ODD_ROUNDS: f64 = 0.08;
/// A bid is reckless below this chance on its bidder's dice.
const RECKLESS: f64 = 0.1;

pub struct Practice<'a> {
    pub field: &'a Field<'a>,
    pub lesson: Lesson<'a>,
}

/// A bid, and what is known of its bidder once the cups are lifted.
struct Shown {
    bid: Bid,
    occupant: Occupant,
    held: [u8; 6],
    weight: f32,
}

impl Practice<'_> {
    pub fn play(&mut self, table: &mut Table) -> Result<(), String> {
        let mut position = table.deal();
        let seats: Vec<Seat> = (0..position.still_in()).map(|turn| position.mover(turn)).collect();
        let hands: Vec<Cup> =
            seats.iter().map(|&seat| Cup::roll(position.dice[seat], &mut table.random)).collect();
        let is_open = matches!(self.field, Field::Open);
        let odd_turn =
            (is_open && table.random.random_bool(ODD_ROUNDS)).then(|| table.random.random_range(0..4));
        let mut scene = Scene::opening(&position, &table.portraits);
        // The rival's reading of the round, or else that of one without portraits, beside whose play quirks are counted.
        let has_rival = matches!(table.seats[0], Occupant::Rival);
        let mut aside = (has_rival || !table.quirks.is_empty()).then(|| Scene::opening(&position, &[]));
        let (mut turns, mut weight, mut bounty) = (Vec::with_capacity(12), 1.0, 0.0);
        let stakes: Vec<Stakes> = (0..seats.len()).map(|place| scene.stakes_of(place)).collect();
        for index in 0.. {
            let (seat, cups) =
                (seats[index % seats.len()].index(), hands.iter().cycle().skip(index).take(seats.len()));
            let held: Vec<_> = cups.map(|&cup| Face::ALL.map(|face| scene.terms.count(cup, face))).collect();
            position.hand = hands[index % seats.len()];
            let situation = Situation::of(&position);
            let (mut moves, rating) = self.decide(table, seat, &situation, &scene, aside.as_ref(), weight)?;
            if odd_turn == Some(index) {
                moves = wild_bid(&scene, &situation, &mut table.random)
                    .map_or(moves, |bid| vec![(Move::Bid(bid), 1.0)]);
            }
            let calls = [Move::Challenge, Move::Exact].map(|call| share_of(&moves, call) as f32);
            moves.retain(|it| it.0.bid().is_some());
            let raising = moves.iter().map(|it| it.1).sum::<f64>() as f32;
            let followed = (weight * raising / THIN).min(1.0);
            let raise = (table.random.random::<f32>() < followed)
                .then(|| draw(&normalised(moves), &mut table.random));
            let raise = raise.flatten().and_then(Move::bid).map(|bid| (bid, raising / followed));
            let rating = rating.filter(|_| odd_turn < Some(index));
            let occupant = table.seats[seat];
            let next = raise.map(|(bid, share)| {
                let shown = Shown { bid, occupant, held: held[0], weight: weight * share };
                let next = self.read(&scene, &shown);
                let aside = aside.as_ref().map(|aside| match has_rival {
                    true => self.read_as_rival(aside, &next, &shown),
                    false => Reading::of(aside, bid, &self.lesson.students[LEARNER].weights).next(aside),
                });
                (shown, next, aside)
            });
            let seen = aside.filter(|_| matches!(occupant, Occupant::Rival)).unwrap_or(scene);
            let turn = Turn { scene: seen, held, weight, calls, bounty, rating, raise };
            let Some((shown @ Shown { bid, .. }, next, next_aside)) = next else {
                turns.push(turn);
                break;
            };
            (scene, aside, weight) = (next, next_aside, shown.weight);
            let is_false = turn.count(bid) < bid.quantity;
            let is_wanted = is_open && seats.len() > 2 && is_false && situation.chance_true(bid) < RECKLESS;
            // A bounty on its own bids would give the rival a hold on the learner.
            let is_paid = !has_rival || odd_turn == Some(index);
            bounty = if is_wanted && is_paid { deterrence(&turn.scene) } else { 0.0 };
            position.bids.push(bid);
            turns.push(turn);
        }
        let rival = seats.iter().position(|&seat| has_rival && seat == Seat::FIRST);
        self.lesson.look_back(&turns, &stakes, rival);
        if table.random.random_bool(0.2) {
            table.portraits = table.quirks.iter().map(Quirks::portrait).collect();
        }
        Ok(())
    }

    /// The learner's next scene.
    fn read(&mut self, scene: &Scene, &Shown { bid, occupant, held, weight }: &Shown) -> Scene {
        let weights = &self.lesson.students[LEARNER].weights;
        let reading = Reading::of(scene, bid, weights);
        // A counter-strategy reads its own bids as the target would take them.
        if matches!(self.field, Field::Open) || matches!(occupant, Occupant::Target) {
            reading.learn(held, occupant.kind(), weight, weights, &mut self.lesson.gradients[LEARNER]);
        }
        reading.next(scene)
    }

    /// The rival reads the others for itself, and is told what the learner, in its `next` scene, makes of everyone.
    fn read_as_rival(
        &mut self,
        scene: &Scene,
        next: &Scene,
        &Shown { bid, occupant, held, weight }: &Shown,
    ) -> Scene {
        let range = if matches!(occupant, Occupant::Rival) {
            next.bidder().range.clone()
        } else {
            let weights = &self.lesson.students[RIVAL].weights;
            let reading = Reading::of(scene, bid, weights);
            reading.learn(held, [None; 2], weight, weights, &mut self.lesson.gradients[RIVAL]);
            reading.range
        };
        scene.then(bid, range, next.bidder().impression)
    }

    /// The chances of the player in `seat`, and the rating behind them if that is a student.
    fn decide(
        &self,
        table: &mut Table,
        seat: usize,
        situation: &Situation,
        scene: &Scene,
        aside: Option<&Scene>,
        weight: f32,
    ) -> Result<(Moves, Option<(usize, Rating)>), String> {
        let rate = |student: usize, scene, manners| {
            let rating = Rating::of(scene, situation, manners, &self.lesson.students[student].weights);
            (rating.mix(), Some((student, rating)))
        };
        match (table.seats[seat], self.field) {
            (Occupant::Target, Field::Against { target, .. }) => Ok((target(situation.position)?, None)),
            _ if situation.must_challenge() => Ok((vec![(Move::Challenge, 1.0)], None)),
            (Occupant::Partner(partner), _) => {
                let needs_sound = partner.is_skilled || aside.is_some();
                let sound = if needs_sound {
                    rate(LEARNER, aside.unwrap_or(scene), Manners::Decent).0
                } else {
                    Vec::new()
                };
                let moves = if partner.is_skilled {
                    partner.bent(situation, &sound)
                } else {
                    partner.moves(situation)
                };
                if let Some(quirks) =
                    table.quirks.get_mut(seat).filter(|_| table.random.random::<f32>() < weight)
                {
                    draw(&moves, &mut table.random).inspect(|&made| quirks.count(situation, made, &sound));
                }
                Ok((moves, None))
            }
            (Occupant::Rival, _) => Ok(rate(RIVAL, aside.unwrap_or(scene), Manners::Shameless)),
            (_, field) => Ok(rate(LEARNER, scene, field.manners())),
        }
    }
}

/// The lowest on some face, one at any height that takes no account of the bidder's dice, or a reckless one.
fn wild_bid(scene: &Scene, situation: &Situation, random: &mut Random) -> Option<Bid> {
    let mut raises = scene.terms.raises(scene.standing);
    if random.random_bool(0.5) {
        raises.retain(|&bid| situation.chance_true(bid) < RECKLESS);
    } else if random.random_bool(0.3) {
        return scene.terms.lowest(scene.standing, raises.choose(random)?.face);
    }
    raises.choose_weighted(random, |&bid| 1.0 / (1.0 + (scene.boldness(bid) - 1.0).powi(4))).ok().copied()
}

/// What it is worth to the next player to catch a reckless bid, beside the stakes: a bluff that gets by is
/// tried again. They need more where they have few dice to go by, and where exact tempts them.
fn deterrence(scene: &Scene) -> f32 {
    let on_last_die = if scene.terms.exact == Exact::OthersLose { 1.25 } else { 0.25 };
    0.25 + on_last_die / f32::from(scene.players[1].dice).powi(2)
}
