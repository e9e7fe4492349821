use engine::game::Turn;
use engine::host::{Chance, Host, Pace};
use engine::player::Player;
use engine::record::Record;
use engine::seat::Seat;
use engine::session::Session;
use jiff::Timestamp;
use roller::{Due, Pick, Roller, Step, View};

use super::*;

fn set_out(date: Date) -> Record {
    crate::expedition(date, Player::person("Ana"), Timestamp::UNIX_EPOCH)
}

/// Goes on from `record` to the end, at a host whose own dice are seeded by the system.
fn finish(record: &Record, choose: impl Fn(&View) -> Step) -> Record {
    let session = Session::<Roller>::resume(record.clone()).unwrap();
    let host = Host::new(session, Chance::new(None), None).with_script(chance(record));
    let mut seat = host.connect(engine::game::Viewer::Seat(Seat::FIRST));
    host.begin(Pace::AtOnce);
    while seat.catch_up().turn != Turn::Over {
        seat.play(seat.view().at, &choose(&seat.view().view)).unwrap();
    }
    host.finished_record().unwrap()
}

/// Keeps the commonest face, and always takes the charm at `place`.
fn greedy(place: usize) -> impl Fn(&View) -> Step {
    move |view| match view.hand() {
        _ if view.due() == Due::Charm => Step::Take(place),
        Some(dice) if view.rerolls_left() > 0 => {
            let kept = dice.0.into_iter().max_by_key(|&face| (dice.showing(face).count(), face)).unwrap();
            Pick::from_fn(|die| dice.0[die] != kept).into()
        }
        _ => Step::Attack,
    }
}

fn steps_called(record: &Record, name: &str) -> Vec<String> {
    record.steps.iter().filter_map(|step| Some(step.get(name)?.to_string())).collect()
}

#[test]
fn the_same_choices_meet_the_same_throws_wherever_the_run_was_cut_off() {
    let whole = finish(&set_out(MONDAY), greedy(0));
    for steps in 0..whole.steps.len() {
        assert_eq!(finish(&whole.up_to(steps), greedy(0)), whole, "after {steps}");
    }
    let rolls = steps_called(&whole, "roll");
    assert_ne!(rolls, steps_called(&finish(&set_out(MONDAY.tomorrow().unwrap()), greedy(0)), "roll"));
    let mut first_throws: Vec<_> = rolls.iter().filter(|roll| roll.matches(',').count() == 5).collect();
    let turns = first_throws.len();
    first_throws.dedup();
    assert!(turns > 3 && first_throws.len() == turns);
}

#[test]
fn other_choices_meet_the_same_enemies_and_offers() {
    let mut compared = 0;
    for date in days_from(MONDAY).take(7) {
        let [one, other] = [0, 2].map(|place| finish(&set_out(date), greedy(place)));
        assert_eq!(steps_called(&one, "line"), steps_called(&other, "line"));
        for (offer, others) in steps_called(&one, "offer").into_iter().zip(steps_called(&other, "offer")) {
            assert_eq!(offer, others);
            compared += 1;
        }
    }
    assert!(compared > 14, "{compared}");
}

/// A new version of `rand` or another platform must not change what a date brings.
#[test]
fn a_dates_throw_is_fixed() {
    assert_eq!(steps_called(&finish(&set_out(MONDAY), greedy(0)), "roll")[0], "[2,4,6,3,3,5]");
}

#[test]
fn only_a_daily_run_is_settled_and_only_a_finished_one_returns() {
    let record = set_out(MONDAY);
    assert_eq!((date_of(&record), returned(&record)), (Some(MONDAY), None));
    let whole = finish(&record, greedy(0));
    let beaten = steps_called(&whole, "offer").len() as u8;
    let Some(Entry::Returned { date: MONDAY, beaten: noted, of: 6 }) = returned(&whole) else { panic!() };
    assert!(noted == beaten || (beaten, noted) == (5, 6));
    for event in [None, Some("tour/burrow-1"), Some("daily/2027-02-30")] {
        let other = Record { event: event.map(str::to_owned), ..record.clone() };
        assert_ne!(finish(&other, greedy(0)).steps, finish(&other, greedy(0)).steps);
        assert_eq!(returned(&finish(&other, greedy(0))), None);
    }
    assert_eq!(date_of(&Record { game: "dudo".into(), ..record }), None);
}
