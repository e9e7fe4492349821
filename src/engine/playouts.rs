//! The seeded random-playout suite that every game must pass.

use rand::seq::IndexedRandom;

use super::game::{Game, Turn, Viewer};
use crate::engine::player::Player;
use crate::engine::random::{Random, Stream, stream};
use crate::engine::record::Record;
use crate::engine::replay::{Replay, play_through};
use crate::engine::seat::Seat;
use crate::engine::session::Session;

/// What the suite needs to know of a game beyond its rules.
pub trait Playable: Game {
    const MOST_STEPS: usize;

    fn random_options(random: &mut Random) -> Self::Options;

    /// Moves to try in any position, legal or not. No chance step, and no resignation.
    fn candidate_moves() -> Vec<Self::Step>;

    /// A game that aimless play would never end can steer its playouts.
    fn random_move(&self, random: &mut Random) -> Self::Step {
        self.legal_moves().choose(random).expect("a seat to move has a move").clone()
    }

    /// The same position with everything that `viewer` may not know drawn anew.
    fn with_other_secrets(&self, _viewer: Viewer, _random: &mut Random) -> Self {
        self.clone()
    }
}

pub fn check<G: Playable>(playouts: u64) {
    let candidates = G::candidate_moves();
    for seed in 0..playouts {
        let random = &mut stream(Stream::Dice, Some(seed));
        let options = G::random_options(random);
        let mut game = G::new(options.clone());
        let mut session = Session::<G>::new(options, vec![Player::person("P"); G::SEATS], None);
        while game.turn() != Turn::Over {
            assert!(session.record().steps.len() < G::MOST_STEPS, "seed {seed} does not end");
            assert_eq!(game.standing().winner, None, "seed {seed}");
            check_legality(&game, &candidates);
            check_secrets(&game, random);
            check_resignation(&game);
            let step = match game.turn() {
                Turn::Chance => game.draw(random),
                _ => game.random_move(random),
            };
            game.play(&step).unwrap();
            session.play(&step).unwrap();
        }
        assert!(game.standing().winner.is_some(), "seed {seed} ends without a winner");
        assert_eq!(game.legal_moves(), []);
        check_legality(&game, &candidates);
        check_record(&game, session.record());
    }
}

fn check_legality<G: Game>(game: &G, candidates: &[G::Step]) {
    let legal = game.legal_moves();
    for step in candidates.iter().chain(&legal) {
        let mut trial = game.clone();
        match trial.play(step) {
            Ok(()) => assert!(legal.contains(step), "{step:?} is accepted but not listed in {game:?}"),
            Err(refusal) => {
                assert!(!legal.contains(step), "{step:?} is listed but refused: {refusal}");
                assert!(!refusal.to_string().is_empty());
                assert_eq!(&trial, game, "refusing {step:?} changed the game");
            }
        }
    }
}

fn check_secrets<G: Playable>(game: &G, random: &mut Random) {
    for viewer in [Viewer::Seat(Seat::First), Viewer::Seat(Seat::Second), Viewer::Onlooker] {
        assert_eq!(game.view(viewer), game.with_other_secrets(viewer, random).view(viewer));
    }
}

fn check_resignation<G: Game>(game: &G) {
    let mut resigned = game.clone();
    resigned.play(&G::resignation(Seat::First)).unwrap();
    assert_eq!((resigned.turn(), resigned.standing().winner), (Turn::Over, Some(Seat::Second)));
}

fn check_record<G: Game>(game: &G, record: &Record) {
    let stored = Record::from_json(serde_json::from_str(&record.to_json()).unwrap()).unwrap();
    assert_eq!(&play_through::<G>(&stored, |_| {}).unwrap(), game);
    assert_eq!(crate::games::check(&stored).unwrap(), game.standing());
    let replay = Replay::<G>::new(&stored).unwrap();
    assert_eq!(replay.view(stored.steps.len(), Viewer::Referee), game.view(Viewer::Referee));
}
