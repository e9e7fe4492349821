use std::sync::mpsc::channel;
use std::sync::{Arc, Barrier, Mutex};

use super::lowest_out::{LowestOut, Options, Step};
use crate::dice::Face;
use crate::game::{Turn, Viewer};
use crate::host::{Chance, Connection, Host, Keeper, Pace, Refused, SeatView};
use crate::player::{Computer, Player};
use crate::record::Record;
use crate::seat::Seat;
use crate::session::Session;

const SEAT: [Seat; 8] = Seat::ALL;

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
fn kept_by(keeper: impl Keeper + 'static, seats: &str) -> Host<LowestOut> {
    let player = |kind| Player { computer: (kind == 'c').then(Computer::default), ..Player::default() };
    let session = Session::new(Options { most: 6 }, seats.chars().map(player).collect(), None);
    Host::new(session, Chance::new(Some(1)), Some(Box::new(keeper)))
}

fn table(seats: &str) -> (Host<LowestOut>, Saved) {
    let saved = Saved::default();
    (kept_by(saved.clone(), seats), saved)
}

fn sit(host: &Host<LowestOut>, seat: Seat) -> Connection<LowestOut> {
    host.connect(Viewer::Seat(seat))
}

#[test]
fn it_takes_a_move_only_from_the_seat_to_move_and_for_the_state_that_it_saw() {
    let (host, saved) = table("ppc");
    let sixes = Step::Roll(vec![Face::ALL[5]; 3]);
    assert_eq!(sit(&host, SEAT[0]).play(0, &sixes), Err(Refused::NotYourTurn));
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
        assert_eq!(sit(&host, SEAT[seat]).play(at, &step), Err(why), "{seat} {step:?}");
    }
    assert_eq!((host.public_view().at, *saved.0.lock().unwrap()), (1, 1));
    sit(&host, SEAT[0]).play(1, &Step::Pass).unwrap();
    assert_eq!(sit(&host, SEAT[0]).play(1, &Step::Pass), Err(Refused::Stale));
}

#[test]
fn only_a_seats_connection_plays_and_only_until_the_seat_is_handed_over_or_the_table_closes() {
    let (host, _) = table("pp");
    assert!(host.ready(0));
    for viewer in [Viewer::Onlooker, Viewer::Referee] {
        assert_eq!(host.connect(viewer).play(1, &Step::Pass), Err(Refused::NotYourSeat));
    }
    let [mut former, mut other] = [0, 1].map(|seat| sit(&host, SEAT[seat]));
    host.hand_over(SEAT[0], None).unwrap();
    assert_eq!(former.play(1, &Step::Pass), Err(Refused::NotYourSeat));
    sit(&host, SEAT[0]).play(1, &Step::Pass).unwrap();
    assert_eq!((former.catch_up().at, other.catch_up().at), (1, 2));
    drop(host);
    assert_eq!(other.play(2, &Step::Pass), Err(Refused::NotYourSeat));
}

#[test]
fn the_host_rolls_only_where_chance_is_due_and_the_owner_is_ready() {
    let (host, saved) = table("pppp");
    host.begin(Pace::WhenReady);
    assert_eq!(*saved.0.lock().unwrap(), 0);
    assert_eq!([0, 0, 1].map(|at| host.ready(at)), [true, false, false]);
    sit(&host, SEAT[0]).play(1, &Step::Resign(SEAT[0])).unwrap();
    assert_eq!(host.public_view().turn, Turn::Chance);
    assert_eq!([1, 2].map(|at| host.ready(at)), [false, true]);
}

#[test]
fn with_nobody_to_wait_for_the_host_rolls_the_same_dice_at_once() {
    let play_out = |pace| {
        let host = table("cccccc").0.with_mind(|_, _, _| vec![Step::Call]);
        host.begin(pace);
        host.wait_for_computers();
        while pace == Pace::WhenReady && host.ready(host.public_view().at) {
            host.wait_for_computers();
        }
        host.finished_record().unwrap()
    };
    let record = play_out(Pace::AtOnce);
    assert!(record.steps.len() > 2 && record == play_out(Pace::WhenReady));
}

#[test]
fn computers_play_unasked_and_each_step_is_saved_before_a_seat_sees_its_own_view() {
    /// Notes, in the middle of each save, how far the seat could have got.
    #[derive(Clone, Default)]
    struct Spy(Arc<Mutex<Option<Connection<LowestOut>>>>, Arc<Mutex<Vec<(usize, usize)>>>);
    impl Keeper for Spy {
        fn keep(&mut self, record: &Record) -> Result<(), String> {
            let shown = self.0.lock().unwrap().as_mut().unwrap().catch_up().at;
            self.1.lock().unwrap().push((record.steps.len(), shown));
            Ok(())
        }
    }
    let spy = Spy::default();
    let host = kept_by(spy.clone(), "cccccp");
    *spy.0.lock().unwrap() = Some(sit(&host, SEAT[5]));
    let mut last_seat = sit(&host, SEAT[5]);
    assert!(host.ready(0));
    host.wait_for_computers();
    assert_eq!(*spy.1.lock().unwrap(), Vec::from_iter((1..=6).zip(0..)));
    for number in 1..=6 {
        let SeatView { at, legal, view, .. } = last_seat.advance().unwrap();
        assert_eq!((*at, legal.is_empty()), (number, number < 6));
        assert_eq!(view.dice.iter().position(Option::is_some), Some(5));
    }
    assert_eq!(host.finished_record(), None);
}

#[test]
fn the_others_play_on_after_a_resignation_and_all_get_a_rank() {
    let (host, _) = table("pppp");
    for (at, seat) in [2, 0, 3].into_iter().enumerate() {
        assert_ne!(host.public_view().turn, Turn::Over);
        sit(&host, SEAT[seat]).play(at, &Step::Resign(SEAT[seat])).unwrap();
    }
    let standing = host.public_view().standing;
    assert_eq!(*standing.ranks, [3, 1, 4, 2].map(Some));
    assert_eq!(standing.by_rank().map(Seat::index).collect::<Vec<_>>(), [1, 3, 0, 2]);
    assert_eq!(host.finished_record().unwrap().steps.len(), 3);
}

#[test]
fn a_computer_that_panics_makes_some_move_and_the_host_says_so() {
    let host = table("cp").0.with_mind(|_, _, _| panic!("on purpose"));
    assert!(host.ready(0));
    host.wait_for_computers();
    assert_eq!((host.public_view().at, host.take_stumble(), host.take_stumble()), (2, true, false));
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
    sit(&host, SEAT[1]).play(1, &Step::Resign(SEAT[1])).unwrap();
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
    let host = kept_by(FullAfterOne, "pp");
    assert!(host.ready(0));
    let mut referee = host.connect(Viewer::Referee);
    assert_eq!(sit(&host, SEAT[0]).play(1, &Step::Pass), Err(Refused::Unsaved("full".into())));
    assert_eq!(referee.advance(), None);
    assert_eq!((host.connect(Viewer::Referee).view(), referee.view().at), (referee.view(), 1));
}

#[test]
fn a_stand_in_plays_a_persons_seat_and_the_record_still_names_the_person() {
    let (host, _) = table("ppc");
    let (players, (bell, rings)) = (host.players(), channel());
    assert!(host.ready(0));
    host.on_change(move || bell.send(()).unwrap());
    [0, 2, 5].into_iter().for_each(|seat| host.stand_in(SEAT[seat], Some(Computer::default())));
    host.wait_for_computers();
    assert_eq!(host.public_view().turn, Turn::Seat(SEAT[1]));
    assert_eq!((host.players(), host.people(), host.stand_ins()), (players, SEAT[..2].into(), vec![SEAT[0]]));
    host.stand_in(SEAT[0], None);
    // For its coming, its move and its going.
    assert_eq!((rings.try_iter().count(), host.stand_ins()), (3, vec![]));
}

#[test]
fn a_stand_in_drops_its_move_if_the_person_returns_while_it_thinks() {
    static THINKING: Barrier = Barrier::new(2);
    let host = table("pp").0.with_mind(|_, _, _| {
        THINKING.wait();
        THINKING.wait();
        vec![Step::Pass]
    });
    assert!(host.ready(0));
    for (then, at) in [(None, 1), (Some(Computer::default()), 2)] {
        host.stand_in(SEAT[0], Some(Computer::default()));
        THINKING.wait();
        host.stand_in(SEAT[0], then);
        THINKING.wait();
        host.wait_for_computers();
        assert_eq!(host.public_view().at, at);
    }
}
