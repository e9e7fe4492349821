use engine::dice::Face;
use engine::game::{Game, Turn, Viewer};
use engine::playouts::{self, Playable};
use engine::random::Random;
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::all_rules;
use crate::rules::*;

impl Playable for Liars {
    const MOST_STEPS: usize = 2000;

    fn random_options(random: &mut Random) -> Rules {
        if random.random() {
            let (points_to_win, round_limit) = (
                random.random_range(DuelOptions::POINTS_TO_WIN),
                random.random_range(DuelOptions::ROUND_LIMIT),
            );
            return DuelOptions { opener: *Opener::ALL.choose(random).unwrap(), points_to_win, round_limit }
                .rules();
        }
        Rules {
            dice: random.random_range(Rules::DICE),
            ones: *Ones::ALL.choose(random).unwrap(),
            palifico: random.random(),
            exact: *Exact::ALL.choose(random).unwrap(),
            ..Rules::default()
        }
    }

    fn candidate_moves() -> Vec<Step> {
        let bids =
            (1..=Bid::MOST).flat_map(|quantity| Face::ALL.map(|face| Step::Bid(Bid { quantity, face })));
        bids.chain([Step::Challenge, Step::Exact]).collect()
    }

    /// Low raises make true bids and right calls, which aimless bids would not.
    fn random_move(&self, random: &mut Random) -> Step {
        let (legal, Turn::Seat(seat)) = (self.legal_moves(), self.turn()) else { unreachable!() };
        match random.random_range(0..100) {
            0 => Step::Resign(seat),
            1..35 => legal[legal.len().saturating_sub(2)..].choose(random).unwrap().clone(),
            _ => legal[..legal.len().min(8)].choose(random).unwrap().clone(),
        }
    }

    fn redraw_secrets(steps: &mut [Step], viewer: Viewer, random: &mut Random) {
        let mut is_revealed = false;
        for step in steps.iter_mut().rev() {
            match step {
                Step::Challenge | Step::Exact => is_revealed = true,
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
    playouts::check::<Liars>(150);
}

#[test]
fn so_does_a_match_under_every_set_of_options_at_every_size_of_table() {
    let sizes = |options| Liars::seats(&options).map(move |seats| (options, seats));
    let tables: Vec<_> = all_rules().into_iter().flat_map(sizes).collect();
    assert_eq!(tables.len(), 5 * 3 * 2 * 3 * 5);
    playouts::check_tables::<Liars>(tables.len() as u64, |number, _| tables[number as usize]);
}
