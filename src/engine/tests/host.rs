use std::sync::mpsc::channel;
use std::sync::{Arc, Barrier, Mutex};

use super::lowest_out::{LowestOut, Options, Step};
use crate::engine::dice::Face;
use crate::engine::game::{Turn, Viewer};
use crate::engine::host::{Chance, Host, Keeper, Refused, Seen};
use crate::engine::player::{Computer, Player};
use crate::engine::record::Record;
use crate::engine::seat::Seat;
use crate::engine::session::Session;

const SEAT: [Seat; 6] = Seat::ALL;

/// How many steps the last save held.
#[derive(Clone, Default)]
struct Saved(Arc<Mutex<usize>>);

impl Keeper for Saved {
    fn keep(&mut self, record: &Record) {
        *self.0.lock().unwrap() = record.steps.len();
    }
}

/// One letter for each seat: `p` for a person, `c` for a computer.
fn table(seats: &str) -> (Host<LowestOut>, Saved) {
    let player = |kind| Player { computer: (kind == 'c').then(Computer::default), ..Player::default() };
    let session = Session::new(Options { most: 6 }, seats.chars().map(player).collect(), None);
    let saved = Saved::default();
    (Host::new(session, Chance::new(Some(1)), Some(Box::new(saved.clone()))), saved)
}

#[test]
fn it_takes_a_move_only_from_the_seat_to_move_and_for_the_state_that_it_saw() {
    let (host, saved) = table("ppc");
    let sixes = Step::Roll(vec![Face::ALL[5]; 3]);
    assert_eq!(host.submit(SEAT[0], 0, &sixes), Err(Refused::NotYourTurn));
    host.roll(0).unwrap();
    assert_eq!((host.roll(0), host.roll(1)), (Err(Refused::Stale), Err(Refused::NotYourTurn)));
    for (seat, at, step, why) in [
        (0, 0, Step::Pass, Refused::Stale),
        (0, 2, Step::Pass, Refused::Stale),
        (1, 1, Step::Pass, Refused::NotYourTurn),
        (2, 1, Step::Resign(SEAT[2]), Refused::NotYourSeat),
        (5, 1, Step::Pass, Refused::NotYourSeat),
        (0, 1, Step::Resign(SEAT[1]), Refused::NotYourSeat),
        (0, 1, sixes, Refused::Rule(std::fmt::Error.to_string())),
    ] {
        assert_eq!(host.submit(SEAT[seat], at, &step), Err(why), "{seat} {step:?}");
    }
    assert_eq!((host.seen(Viewer::Onlooker).at, *saved.0.lock().unwrap()), (1, 1));
    host.submit(SEAT[0], 1, &Step::Pass).unwrap();
    assert_eq!(host.submit(SEAT[0], 1, &Step::Pass), Err(Refused::Stale));
}

#[test]
fn computers_play_unasked_and_each_step_is_saved_before_a_seat_sees_its_own_view() {
    let (host, saved) = table("cccccp");
    let (sender, told) = channel();
    host.watch(Viewer::Seat(SEAT[5]), move |seen| sender.send((*saved.0.lock().unwrap(), seen)).unwrap());
    host.roll(0).unwrap();
    for (number, (saved, Seen { at, legal, view, .. })) in (1..=6).zip(&told) {
        assert_eq!((saved, at, legal.is_empty()), (number, number, number < 6));
        assert_eq!(view.dice.iter().position(Option::is_some), Some(5));
    }
    assert_eq!(host.finished_record(), None);
}

#[test]
fn the_others_play_on_after_a_resignation_and_all_get_a_rank() {
    let (host, _) = table("pppp");
    for (at, seat) in [2, 0, 3].into_iter().enumerate() {
        assert_ne!(host.seen(Viewer::Onlooker).turn, Turn::Over);
        host.submit(SEAT[seat], at, &Step::Resign(SEAT[seat])).unwrap();
    }
    let standing = host.seen(Viewer::Onlooker).standing;
    assert_eq!(*standing.ranks, [3, 1, 4, 2].map(Some));
    assert_eq!(standing.by_rank().map(Seat::index).collect::<Vec<_>>(), [1, 3, 0, 2]);
    assert_eq!(host.finished_record().unwrap().steps.len(), 3);
}

#[test]
fn a_computer_that_panics_makes_some_move_and_the_host_says_so() {
    let host = table("cp").0.with_mind(|_, _, _| panic!("on purpose"));
    host.roll(0).unwrap();
    host.wait_for_computers();
    assert_eq!((host.seen(Viewer::Onlooker).at, host.take_stumble(), host.take_stumble()), (2, true, false));
}

#[test]
fn a_move_is_dropped_if_the_match_moved_on_while_the_computer_thought() {
    static THINKING: Barrier = Barrier::new(2);
    let (host, saved) = table("cpp");
    let host = host.with_mind(|_, _, _| {
        (0..2).for_each(|_| _ = THINKING.wait());
        vec![Step::Pass]
    });
    host.roll(0).unwrap();
    THINKING.wait();
    host.submit(SEAT[1], 1, &Step::Resign(SEAT[1])).unwrap();
    THINKING.wait();
    host.wait_for_computers();
    assert_eq!((*saved.0.lock().unwrap(), host.take_stumble()), (2, false));
}
