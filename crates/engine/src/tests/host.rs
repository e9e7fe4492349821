use std::sync::mpsc::channel;
use std::sync::{Arc, Barrier, Mutex};
use std::time::Duration;

use super::lowest_out::{LowestOut, Options, Step};
use crate::dice::Face;
use crate::game::{Turn, Viewer};
use crate::host::{Chance, Host, Keeper, Pace, Refused, Seen};
use crate::player::{Computer, Player};
use crate::record::Record;
use crate::seat::Seat;
use crate::session::Session;

const SEAT: [Seat; 6] = Seat::ALL;

/// How many steps the last save held.
#[derive(Clone, Default)]
struct Saved(Arc<Mutex<usize>>);

impl Keeper for Saved {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        *self.0.lock().unwrap() = record.steps.len();
        Ok(())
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
    assert!(host.ready(0));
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
fn the_host_rolls_only_where_chance_is_due_and_the_owner_is_ready() {
    let (host, saved) = table("pppp");
    host.begin(Pace::WhenReady);
    assert_eq!(*saved.0.lock().unwrap(), 0);
    assert_eq!([0, 0, 1].map(|at| host.ready(at)), [true, false, false]);
    host.submit(SEAT[0], 1, &Step::Resign(SEAT[0])).unwrap();
    assert_eq!(host.seen(Viewer::Onlooker).turn, Turn::Chance);
    assert_eq!([1, 2].map(|at| host.ready(at)), [false, true]);
}

#[test]
fn with_nobody_to_wait_for_the_host_rolls_the_same_dice_at_once() {
    let play_out = |pace| {
        let host = table("cccccc").0.with_mind(|_, _, _| vec![Step::Call]);
        host.begin(pace);
        host.wait_for_computers();
        while pace == Pace::WhenReady && host.ready(host.seen(Viewer::Onlooker).at) {
            host.wait_for_computers();
        }
        host.finished_record().unwrap()
    };
    let record = play_out(Pace::AtOnce);
    assert!(record.steps.len() > 2 && record == play_out(Pace::WhenReady));
}

#[test]
fn computers_play_unasked_and_each_step_is_saved_before_a_seat_sees_its_own_view() {
    let (host, saved) = table("cccccp");
    let (sender, told) = channel();
    host.watch(Viewer::Seat(SEAT[5]), move |seen| sender.send((*saved.0.lock().unwrap(), seen)).unwrap());
    assert!(host.ready(0));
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
    assert!(host.ready(0));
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
    assert!(host.ready(0));
    THINKING.wait();
    host.submit(SEAT[1], 1, &Step::Resign(SEAT[1])).unwrap();
    THINKING.wait();
    host.wait_for_computers();
    assert_eq!((*saved.0.lock().unwrap(), host.take_stumble()), (2, false));
}

#[test]
fn a_step_that_cannot_be_saved_is_taken_back_and_told_to_nobody() {
    struct FullAfterOne;
    impl Keeper for FullAfterOne {
        fn keep(&mut self, record: &Record) -> Result<(), String> {
            if record.steps.len() > 1 { Err("full".into()) } else { Ok(()) }
        }
    }
    let session = Session::<LowestOut>::new(Options { most: 6 }, vec![Player::default(); 2], None);
    let host = Host::new(session, Chance::new(Some(1)), Some(Box::new(FullAfterOne)));
    assert!(host.ready(0));
    let (sender, told) = channel();
    let before = host.watch(Viewer::Referee, move |seen| sender.send(seen).unwrap());
    assert_eq!(host.submit(SEAT[0], 1, &Step::Pass), Err(Refused::Unsaved("full".into())));
    assert_eq!((host.seen(Viewer::Referee).view, told.try_iter().count()), (before.view, 0));
    assert_eq!(host.seen(Viewer::Referee).at, 1);
}

#[test]
fn a_stand_in_plays_a_persons_seat_and_the_record_still_names_the_person() {
    let (host, _) = table("ppc");
    let (players, (sender, told)) = (host.players(), channel());
    host.watch_stand_ins(move |seats| sender.send(seats).unwrap());
    assert!(host.ready(0));
    [0, 2, 5].into_iter().for_each(|seat| host.stand_in(SEAT[seat], Some(Computer::default())));
    host.wait_for_computers();
    assert_eq!(host.seen(Viewer::Onlooker).turn, Turn::Seat(SEAT[1]));
    assert_eq!((host.players(), host.people(), host.stand_ins()), (players, SEAT[..2].into(), vec![SEAT[0]]));
    host.stand_in(SEAT[0], None);
    assert_eq!(told.try_iter().collect::<Vec<_>>(), [vec![], vec![SEAT[0]], vec![]]);
}

#[test]
fn a_computer_waits_out_its_thinking_time_unless_that_is_cut_or_the_person_returns() {
    static THINKING: Barrier = Barrier::new(2);
    let host = table("pp").0.with_mind(|_, _, _| {
        THINKING.wait();
        vec![Step::Pass]
    });
    host.set_thinking_time(Duration::MAX);
    assert!(host.ready(0));
    host.stand_in(SEAT[0], Some(Computer::default()));
    THINKING.wait();
    host.stand_in(SEAT[0], None);
    host.wait_for_computers();
    assert_eq!(host.seen(Viewer::Onlooker).at, 1);

    host.stand_in(SEAT[0], Some(Computer::default()));
    THINKING.wait();
    host.set_thinking_time(Duration::ZERO);
    host.wait_for_computers();
    assert_eq!(host.seen(Viewer::Onlooker).at, 2);
}
