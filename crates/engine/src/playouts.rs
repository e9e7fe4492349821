//! The seeded random-playout suite that every game must pass.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::credits::Credits;
use super::game::{Game, Turn, Viewer, names};
use super::host::SeatView;
use super::player::Player;
use super::random::{Random, Stream, stream};
use super::record::Record;
use super::replay::{Replay, Timeline, play_through};
use super::seat::Seat;
use super::session::Session;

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

    /// Draws anew whatever in `steps` the rules hide from `viewer` after the last of them.
    /// It is written from the rules, and must not ask [`Game::view`].
    fn redraw_secrets(steps: &mut [Self::Step], viewer: Viewer, random: &mut Random);
}

struct Match<G: Game> {
    options: G::Options,
    session: Session<G>,
    steps: Vec<G::Step>,
}

impl<G: Playable> Match<G> {
    fn new(options: &G::Options, seats: usize, steps: &[G::Step]) -> Self {
        let players = (0..seats).map(|seat| Player::person(&format!("P{seat}"))).collect();
        let session = Session::new(options.clone(), players, None);
        let mut played = Self { options: options.clone(), session, steps: Vec::new() };
        steps.iter().for_each(|step| played.play(step.clone()));
        played
    }

    fn seats(&self) -> usize {
        self.session.record().players.len()
    }

    fn play(&mut self, step: G::Step) {
        self.session.play(&step).unwrap();
        self.steps.push(step);
    }

    fn play_out(&mut self, random: &mut Random, mut visit: impl FnMut(&G, &mut Random)) {
        while self.session.turn() != Turn::Over {
            assert!(self.steps.len() < G::MOST_STEPS, "it does not end: {:?}", self.options);
            let game = self.session.game();
            visit(game, random);
            self.play(if game.turn() == Turn::Chance { game.draw(random) } else { game.random_move(random) });
        }
    }

    fn replay(&self) -> Replay<G> {
        Replay::new(self.session.record(), Credits::of::<G>(self.session.record())).unwrap()
    }
}

pub fn check<G: Playable>(playouts: u64) {
    check_tables::<G>(playouts, |_, random| {
        let options = G::random_options(random);
        let seats = random.random_range(G::seats(&options));
        (options, seats)
    });
}

/// `table` gives each playout's options and number of seats.
pub fn check_tables<G: Playable>(playouts: u64, table: impl Fn(u64, &mut Random) -> (G::Options, usize)) {
    let (candidates, mut has_secrets) = (G::candidate_moves(), false);
    for seed in 0..playouts {
        let random = &mut stream(Stream::Dice, Some(seed));
        let (options, seats) = table(seed, random);
        let mut played = Match::<G>::new(&options, seats, &[]);
        let mut views = Vec::new();
        played.play_out(random, |game, random| {
            assert_eq!(game.standing().winner(), None, "seed {seed}");
            check_legality(game, &candidates);
            check_chance(game, random);
            for seat in Seat::among(seats) {
                check_resignation(game, seat);
                check_out_of_turn(game, seat);
            }
            views.push(game.view(Viewer::Referee));
        });
        let game = played.session.game();
        let standing = game.standing();
        assert!(standing.winner().is_some() && standing.ranks.iter().all(Option::is_some), "seed {seed}");
        assert_eq!(game.legal_moves(), []);
        check_legality(game, &candidates);
        check_record(&played, &views);
        for viewer in Seat::among(seats).map(Viewer::Seat).chain([Viewer::Onlooker]) {
            let position = random.random_range(0..=played.steps.len());
            has_secrets |= check_secrets(&played, position, viewer, random);
        }
    }
    assert_eq!(has_secrets, G::HAS_SECRETS, "whether redrawing the secrets ever changed a match");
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

/// The host relies on this to keep a player from choosing their dice.
fn check_chance<G: Game>(game: &G, random: &mut Random) {
    if game.turn() != Turn::Chance {
        assert!(game.clone().play(&game.draw(random)).is_err(), "a seat can roll in {game:?}");
    }
}

/// A seat that resigns ranks below all who were still in, and the match goes on while two are.
fn check_resignation<G: Game>(game: &G, seat: Seat) {
    let (mut resigned, before) = (game.clone(), game.standing().ranks);
    assert_eq!(resigned.play(&G::resignation(seat)).is_ok(), before[seat].is_none());
    if before[seat].is_none() {
        let still_in = before.iter().filter(|rank| rank.is_none()).count();
        let rank = resigned.standing().ranks[seat].unwrap();
        let left_ahead = before.iter().flatten().filter(|&&other| other < rank).count();
        assert_eq!(usize::from(rank), left_ahead + still_in);
        assert_eq!(resigned.turn() == Turn::Over, still_in <= 2);
        assert_ne!(resigned.turn(), Turn::Seat(seat));
    }
}

/// The host relies on its naming its maker, so that nobody can make it for another.
fn check_out_of_turn<G: Game>(game: &G, seat: Seat) {
    if let Some(step) = game.move_out_of_turn(seat) {
        assert!(game.turn() != Turn::Seat(seat) && G::maker(&step) == Some(seat), "{step:?} in {game:?}");
        assert!(game.clone().play(&step).is_ok(), "{step:?} is offered but refused in {game:?}");
    }
}

/// Compares the match with a twin that has other secrets up to `position`, and another course after it.
/// Returns whether there was a secret to change.
fn check_secrets<G: Playable>(
    played: &Match<G>,
    position: usize,
    viewer: Viewer,
    random: &mut Random,
) -> bool {
    let (steps, mut other_steps) = (&played.steps[..position], played.steps[..position].to_vec());
    G::redraw_secrets(&mut other_steps, viewer, random);
    let [so_far, mut twin] =
        [steps, &other_steps].map(|it| Match::<G>::new(&played.options, played.seats(), it));
    let sent = |it: &Match<G>| serde_json::to_string(&SeatView::of(&it.session, viewer)).unwrap();
    assert_eq!(sent(&so_far), sent(&twin), "the view of {viewer:?} leaks");
    let names = names::<G>(&played.session.record().players);
    let log = |it: &Match<G>| G::log(&it.session.view(viewer), &names, 1);
    assert_eq!(log(&so_far), log(&twin), "the log of {viewer:?} leaks");
    if !G::HAS_SECRETS {
        assert_eq!(so_far.session.view(viewer), so_far.session.view(Viewer::Referee), "it has secrets");
    }

    twin.play_out(random, |_, _| {});
    let replayed = |replay: Replay<G>| {
        let view = serde_json::to_string(&replay.view(position, viewer)).unwrap();
        (view, replay.log(position, usize::MAX), replay.moments(position, viewer))
    };
    assert_eq!(replayed(played.replay()), replayed(twin.replay()), "the replay of {viewer:?} leaks");
    steps != other_steps
}

fn check_record<G: Playable>(played: &Match<G>, views: &[G::View]) {
    let text = played.session.record().to_json();
    let stored = Record::from_json(serde_json::from_str(&text).unwrap()).unwrap();
    assert_eq!(&play_through::<G>(&stored).unwrap(), played.session.game());
    let replay = played.replay();
    for (position, view) in views.iter().enumerate().step_by(7) {
        assert_eq!(&replay.view(position, Viewer::Referee), view, "at {position}");
    }
    let (end, mut log) = (replay.last(), replay.log(replay.last(), usize::MAX));
    log.retain(|it| it.line.round + 2 > replay.round(end));
    assert_eq!(replay.log(end, 2), log);
}
