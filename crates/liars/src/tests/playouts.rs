use engine::dice::Face;
use engine::game::{Game, Turn, Viewer};
use engine::playouts::{self, Playable};
use engine::random::Random;
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::random_rules;
use crate::rules::*;

impl Playable for Liars {
    const MOST_STEPS: usize = 4000;

    fn random_options(random: &mut Random) -> Rules {
        if random.random_bool(0.2) {
            let (points_to_win, round_limit) = (
                random.random_range(DuelOptions::POINTS_TO_WIN),
                random.random_range(DuelOptions::ROUND_LIMIT),
            );
            return DuelOptions {
                opener: *DuelOpener::ALL.choose(random).unwrap(),
                points_to_win,
                round_limit,
            }
            .rules();
        }
        random_rules(random)
    }

    fn candidate_moves() -> Vec<Step> {
        let bids =
            (1..=Bid::MOST).flat_map(|quantity| Face::ALL.map(|face| Step::Bid(Bid { quantity, face })));
        bids.chain([Step::Challenge, Step::Exact]).collect()
    }

    /// Low raises make true bids and right calls, which aimless bids would not.
    fn random_move(&self, random: &mut Random) -> Step {
        let (legal, Turn::Seat(seat)) = (self.legal_moves(), self.turn()) else { unreachable!() };
        let cutting_in = self.move_out_of_turn(*Seat::ALL.choose(random).unwrap());
        match random.random_range(0..100) {
            0 => Step::Resign(seat),
            1..10 if cutting_in.is_some() => cutting_in.unwrap(),
            1..35 => legal[legal.len().saturating_sub(2)..].choose(random).unwrap().clone(),
            _ => legal[..legal.len().min(8)].choose(random).unwrap().clone(),
        }
    }

    fn redraw_secrets(steps: &mut [Step], viewer: Viewer, random: &mut Random) {
        let mut is_revealed = false;
        for step in steps.iter_mut().rev() {
            match step {
                Step::Challenge | Step::Exact | Step::ExactBy(_) => is_revealed = true,
                Step::Roll(hands) if !std::mem::take(&mut is_revealed) => {
                    for (_, hand) in
                        Seat::ALL.into_iter().zip(hands).filter(|it| !viewer.sees_secrets_of(it.0))
                    {
                        *hand = Cup::roll(hand.len() as u8, random);
                    }
                }
                _ => {}
            }
        }
    }
}

#[test]
fn random_matches_keep_the_rules_and_the_secrets() {
    playouts::check::<Liars>(400);
}

#[test]
fn so_does_every_preset_at_every_size_of_table() {
    let sizes = |preset: &Preset| {
        let rules = preset.rules;
        rules.seats().map(move |seats| (rules, seats))
    };
    let tables: Vec<_> = Preset::ALL.iter().flat_map(sizes).collect();
    assert_eq!(tables.len(), 7 * 7);
    playouts::check_tables::<Liars>(tables.len() as u64, |number, _| tables[number as usize]);
}
