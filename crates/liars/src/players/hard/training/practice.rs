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
use super::recipe::Stage;
use super::table::{Occupant, Table};
use crate::mix::{draw, normalised, share_of};
use crate::players::hard::rating::Rating;
use crate::players::hard::reading::Reading;
use crate::players::hard::scene::Scene;
use crate::players::hard::stakes::Stakes;
use crate::players::opponent::Moves;
use crate::players::quirks::Quirks;
use crate::players::situation::Situation;
use crate::rules::{Bid, Cup, Exact, Move};

/// A line that is less likely than this is followed only now and then, and then counts as this likely.
const THIN: f32 = 0.4;
/// A bid is reckless below this chance on its bidder's dice.
const RECKLESS: f64 = 0.1;

pub struct Practice<'a> {
    pub field: &'a Field<'a>,
    pub stage: Stage,
    pub lesson: Lesson<'a>,
}

impl Practice<'_> {
    pub fn play(&mut self, table: &mut Table) -> Result<(), String> {
        let mut position = table.deal();
        let seats: Vec<Seat> = (0..position.still_in()).map(|turn| position.mover(turn)).collect();
        let hands: Vec<Cup> =
            seats.iter().map(|&seat| Cup::roll(position.dice[seat], &mut table.random)).collect();
        let is_open = matches!(self.field, Field::Open);
        let odd_turn =
            table.random.random_bool(self.stage.odd_rounds).then(|| table.random.random_range(0..4));
        let mut scene = Scene::opening(&position, &table.portraits);
        // The reading of one without portraits, beside whose play quirks are counted.
        let mut aside = (!table.quirks.is_empty()).then(|| Scene::opening(&position, &[]));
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
            let turn = Turn { scene, held, weight, calls, bounty, rating, raise };
            let Some((bid, share)) = raise else {
                turns.push(turn);
                break;
            };
            weight *= share;
            scene = self.read(&turn, bid, table.seats[seat], weight);
            aside = aside.map(|aside| Reading::of(&aside, bid, self.lesson.weights).next(&aside));
            let is_false = turn.count(bid) < bid.quantity;
            let is_wanted = is_open && seats.len() > 2 && is_false && situation.chance_true(bid) < RECKLESS;
            let is_rewarded = self.stage.rewards_every_catch || odd_turn == Some(index);
            bounty = if is_wanted && is_rewarded { deterrence(&turn.scene) } else { 0.0 };
            position.bids.push(bid);
            turns.push(turn);
        }
        self.lesson.look_back(&turns, &stakes);
        if table.random.random_bool(0.2) {
            table.portraits = table.quirks.iter().map(Quirks::portrait).collect();
        }
        Ok(())
    }

    /// The scene after the `bid` that the `bidder` makes in `turn`.
    fn read(&mut self, turn: &Turn, bid: Bid, bidder: Occupant, weight: f32) -> Scene {
        let Lesson { weights, ref mut gradient, .. } = self.lesson;
        let reading = Reading::of(&turn.scene, bid, weights);
        // A counter-strategy reads its own bids as the target would take them.
        if matches!(self.field, Field::Open) || matches!(bidder, Occupant::Target) {
            reading.learn(turn.held[0], bidder.kind(), weight, weights, gradient);
        }
        reading.next(&turn.scene)
    }

    /// The chances of the player in `seat`, and the rating behind them if that is the learner.
    fn decide(
        &self,
        table: &mut Table,
        seat: usize,
        situation: &Situation,
        scene: &Scene,
        aside: Option<&Scene>,
        weight: f32,
    ) -> Result<(Moves, Option<Rating>), String> {
        let occupant = table.seats[seat];
        let rate = |scene| Rating::of(scene, situation, occupant.manners(), self.lesson.weights);
        match (occupant, self.field) {
            (Occupant::Target, Field::Against { target, .. }) => Ok((target(situation.position)?, None)),
            _ if situation.must_challenge() => Ok((vec![(Move::Challenge, 1.0)], None)),
            (Occupant::Partner(partner), _) => {
                let needs_sound = partner.is_skilled || aside.is_some();
                let sound = if needs_sound { rate(aside.unwrap_or(scene)).mix() } else { Vec::new() };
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
            _ => {
                let rating = rate(scene);
                Ok((rating.mix(), Some(rating)))
            }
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
    let (always, on_last_die) = if scene.terms.exact == Exact::OthersLose { (0.4, 2.5) } else { (0.1, 0.25) };
    always + on_last_die / f32::from(scene.players[1].dice).powi(2)
}
