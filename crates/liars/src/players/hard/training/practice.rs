//! One round of practice, and what it teaches once the cups are lifted.
//!
//! Calls count by their chance instead of being drawn, so the round goes on by raises alone, each
//! turn weighing as much as it is likely to be reached.

use engine::dice::Face;
use engine::random::Random;
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Field;
use super::critic::{self, CRITIC};
use super::table::{Occupant, Table};
use crate::mix::{draw, normalised, share_of};
use crate::players::hard::network::Block;
use crate::players::hard::rating::{GAIN, Manners, RATER, Rating};
use crate::players::hard::reading::Reading;
use crate::players::hard::scene::Scene;
use crate::players::hard::stakes::Stakes;
use crate::players::opponent::Moves;
use crate::players::quirks::Quirks;
use crate::players::situation::Situation;
use crate::rules::{Bid, Call, Cup, Exact, Move};

/// A line that is less likely than this is followed only now and then, and then counts as this likely.
const THIN: f32 = 0.4;
/// A move that is rarer than this has too little to teach.
const RARE: f32 = 0.001;
/// The share of rounds in which somebody makes a wild bid. The learner learns only from what follows it.
const ODD_ROUNDS: f64 = 0.08;
/// A bid is reckless below this chance on its bidder's dice.
const RECKLESS: f64 = 0.1;

pub struct Practice<'a> {
    pub field: &'a Field<'a>,
    pub weights: &'a [Block],
    /// What a unit of entropy is worth to the learner, which keeps it mixing its moves.
    pub mixing: f32,
    /// The way in which the weights should change.
    pub gradient: Vec<Block>,
}

struct Turn {
    scene: Scene,
    /// What each player counts towards each face, from the mover.
    held: Vec<[u8; 6]>,
    weight: f32,
    /// The chances of a challenge and of exact.
    calls: [f32; 2],
    /// What a right challenge brings beside the stakes.
    bounty: f32,
    rating: Option<Rating>,
    /// The raise that was followed, and how many times its outcome counts.
    raise: Option<(Bid, f32)>,
}

impl Turn {
    fn count(&self, bid: Bid) -> u8 {
        self.held.iter().map(|cup| cup[bid.face.index()]).sum()
    }

    /// To whoever is at `place` from the mover, and has these `stakes`.
    fn worth(&self, call: Call, place: usize, stakes: &Stakes) -> f32 {
        let (Some(bid), players) = (self.scene.standing, self.held.len()) else { return 0.0 };
        let sides = [players, 2 * players - 1].map(|side| (side - place) % players);
        stakes.worth(call, sides, self.count(bid) as i8 - bid.quantity as i8)
    }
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
        // Quirks are counted beside the play of one who has no portraits.
        let mut blind = (!table.quirks.is_empty()).then(|| Scene::opening(&position, &[]));
        let (mut turns, mut weight, mut bounty) = (Vec::with_capacity(12), 1.0, 0.0);
        let stakes: Vec<Stakes> = (0..seats.len()).map(|place| scene.stakes_of(place)).collect();
        for index in 0.. {
            let (seat, cups) =
                (seats[index % seats.len()].index(), hands.iter().cycle().skip(index).take(seats.len()));
            let held: Vec<_> = cups.map(|&cup| Face::ALL.map(|face| scene.terms.count(cup, face))).collect();
            position.hand = hands[index % seats.len()];
            let situation = Situation::of(&position);
            let (mut moves, rating) = self.decide(table, seat, &situation, &scene, blind.as_ref(), weight)?;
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
            let is_false = turn.count(bid) < bid.quantity;
            let is_wanted = is_open && seats.len() > 2 && is_false && situation.chance_true(bid) < RECKLESS;
            bounty = if is_wanted { deterrence(&turn.scene) } else { 0.0 };
            let reading = Reading::of(&turn.scene, bid, self.weights);
            // A counter-strategy reads its own bids as the target would take them.
            if is_open || matches!(table.seats[seat], Occupant::Target) {
                reading.learn(
                    turn.held[0],
                    table.seats[seat].kind(),
                    weight,
                    self.weights,
                    &mut self.gradient,
                );
            }
            scene = reading.next(&turn.scene);
            blind = blind.map(|blind| Reading::of(&blind, bid, self.weights).next(&blind));
            position.bids.push(bid);
            turns.push(turn);
        }
        self.look_back(&turns, &stakes);
        if table.random.random_bool(0.2) {
            table.portraits = table.quirks.iter().map(Quirks::portrait).collect();
        }
        Ok(())
    }

    /// The chances of the player in `seat`, and the rating behind them if that is the learner.
    fn decide(
        &self,
        table: &mut Table,
        seat: usize,
        situation: &Situation,
        scene: &Scene,
        blind: Option<&Scene>,
        weight: f32,
    ) -> Result<(Moves, Option<Rating>), String> {
        let rate = |scene, manners| Rating::of(scene, situation, manners, self.weights);
        match (table.seats[seat], self.field) {
            (Occupant::Target, Field::Against { target, .. }) => Ok((target(situation.position)?, None)),
            _ if situation.must_challenge() => Ok((vec![(Move::Challenge, 1.0)], None)),
            (Occupant::Partner(partner), _) => {
                let needs_sound = partner.is_skilled || blind.is_some();
                let sound = if needs_sound {
                    rate(blind.unwrap_or(scene), Manners::Decent).mix()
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
            (_, field) => {
                let rating = rate(scene, field.manners());
                Ok((rating.mix(), Some(rating)))
            }
        }
    }

    /// `stakes` are each player's, from the opener.
    fn look_back(&mut self, turns: &[Turn], stakes: &[Stakes]) {
        let players = stakes.len();
        for (player, stakes) in stakes.iter().enumerate() {
            let is_own = |index: &usize| index % players == player && turns[*index].rating.is_some();
            let Some(first) = (0..turns.len()).find(is_own) else { continue };
            let mut outcome = 0.0;
            for (index, turn) in turns.iter().enumerate().skip(first).rev() {
                let place = (player + players - index % players) % players;
                outcome = match &turn.rating {
                    Some(rating) if place == 0 => self.learn(turn, rating, outcome),
                    _ => {
                        let calls = [Call::Challenge, Call::Exact]
                            .into_iter()
                            .zip(turn.calls)
                            .filter(|it| it.1 > 0.0);
                        let called: f32 =
                            calls.map(|(call, chance)| chance * turn.worth(call, place, stakes)).sum();
                        called + turn.raise.map_or(0.0, |(_, share)| share * outcome)
                    }
                };
            }
        }
    }

    /// The policy gradient, from the `outcome` of the raise that was followed. Gives the worth of the turn.
    fn learn(&mut self, turn: &Turn, rating: &Rating, outcome: f32) -> f32 {
        let begun = CRITIC.begin(self.weights, &rating.shared);
        let raising = (1.0 - turn.calls[0] - turn.calls[1]).max(RARE);
        // Each move's place, chance, and chance times its worth.
        let mut weighed = Vec::with_capacity(rating.moves.len());
        for (place, (&chosen, &chance)) in rating.moves.iter().zip(&rating.chances).enumerate() {
            let followed = turn.raise.filter(|&(bid, _)| Move::Bid(bid) == chosen);
            let worth = match chosen {
                Move::Challenge => {
                    chance * (turn.worth(Call::Challenge, 0, &turn.scene.stakes) + turn.bounty)
                }
                Move::Exact => chance * turn.worth(Call::Exact, 0, &turn.scene.stakes),
                Move::Bid(_) if chance < RARE * raising && followed.is_none() => continue,
                Move::Bid(bid) => {
                    let row = critic::row(&turn.scene, bid, &rating.rows[place].0, &turn.held);
                    let layers = CRITIC.layers(self.weights, &begun, &row);
                    let guess = CRITIC.output(self.weights, &layers, 0);
                    // With the surprise, the estimate is right on average even if the guess is not.
                    let surprise = followed.map_or(0.0, |(_, share)| share * (outcome - guess));
                    let rows = [(&row[..], &layers, [turn.weight * surprise])];
                    followed.inspect(|_| CRITIC.push(self.weights, &rating.shared, rows, &mut self.gradient));
                    chance * guess + surprise
                }
            };
            weighed.push((place, chance, worth));
        }
        let with_entropy =
            |&(_, chance, worth): &(usize, f32, f32)| worth - self.mixing * chance * chance.ln();
        let mean = weighed.iter().map(with_entropy).sum::<f32>() / weighed.iter().map(|it| it.1).sum::<f32>();
        let pushes =
            weighed.iter().map(|it| (&rating.rows[it.0], turn.weight * (with_entropy(it) - it.1 * mean)));
        let rows = pushes
            .filter(|it| it.1.abs() > 1e-4)
            .map(|((row, layers), push)| (&row[..], layers, [GAIN * push]));
        RATER.push(self.weights, &rating.shared, rows, &mut self.gradient);
        weighed.iter().map(|it| it.2).sum()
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
