mod people;
mod series;

use engine::dice::Hand;
use engine::game::{Game, Viewer};
use engine::host::{Chance, Host};
use engine::pair::{Pair, Side};
use engine::player::{Computer, Level, Player};
use engine::seat::Seat;
use engine::session::Session;
use people::Person;

use super::forecast::{Forecast, mass, read};
use super::habits::Habit;
use super::style::Style;
use super::*;
use crate::duel::odds::chance_true;
use crate::duel::opponents::remembering;
use crate::duel::{Bid, Duel, Move, Options, Step, View, hands};

fn bids(line: &str) -> Vec<Bid> {
    line.split_whitespace().map(|bid| bid.parse().unwrap()).collect()
}

fn knowing(person: Person, matches: u64) -> Memory {
    let mut memory = Memory::default();
    person.teach(&mut memory, matches, 1);
    memory
}

fn roll(first: &str, second: &str) -> Step {
    Step::Roll(Pair([first, second].map(Hand::of)))
}

/// The referee's view, which holds every die.
fn after(steps: &[Step]) -> View {
    let mut game = Duel::new(Options::default());
    steps.iter().for_each(|step| game.play(step).unwrap());
    game.view(Viewer::Referee)
}

#[test]
fn a_stranger_meets_the_solved_strategy() {
    for line in ["", "2x4", "1x1 2x2 3x6"].map(bids) {
        for hand in hands::all() {
            assert_eq!(Memory::default().moves(&line, hand.hand), revealed::sound_moves(&line, hand.hand));
        }
    }
}

#[test]
fn only_revealed_dice_reach_the_memory() {
    let [low, high] = [bids("2x4")[0], bids("3x4")[0]].map(Step::Bid);
    let memory = |revealed, hidden, end: &[Step]| {
        let steps = [roll(revealed, "23455"), low, Step::Challenge, roll(hidden, "11256"), low, high];
        let mut memory = Memory::default();
        memory.learn(&after(&[&steps, end].concat()), Side::First);
        memory
    };
    for end in [&[][..], &[Step::Resign(Side::First)]] {
        assert_eq!(memory("12446", "44444", end), memory("12446", "12356", end));
        assert_ne!(memory("12446", "44444", end), memory("12356", "44444", end));
    }
    assert_ne!(memory("12446", "44444", &[Step::Challenge]), memory("12446", "12356", &[Step::Challenge]));
}

#[test]
fn a_forecast_accounts_for_every_hand() {
    let style = Style::of_stranger();
    for line in ["1x1", "2x4 3x1", "9x6", "2x2 10x5", "10x6"].map(bids) {
        let Forecast { challengers, raisers } = Forecast::new(&style, &line, &read(&style, &line), None);
        let total = mass(&challengers) + raisers.iter().map(|(_, range)| mass(range)).sum::<f32>();
        assert!((total - 1.0).abs() < 1e-4, "{line:?}: {total}");
    }
}

#[test]
fn no_memory_leads_to_a_senseless_move() {
    let mut of_every_bid = Memory::default();
    let every_bid = Bid::above(None).map(Step::Bid);
    let endless: Vec<_> =
        [roll("12446", "23455")].into_iter().chain(every_bid).chain([Step::Challenge]).collect();
    (0..50).for_each(|_| of_every_bid.learn(&after(&endless), Side::First));
    for memory in [knowing(Person::Bluffer, 10), knowing(Person::OneMore, 10), of_every_bid] {
        for line in ["", "1x3", "2x1", "2x5 3x5", "1x1 2x2 4x6", "6x1", "9x6", "10x6"].map(bids) {
            for own in hands::all().iter().step_by(11).map(|sorted| sorted.hand) {
                let (mix, standing) = (memory.moves(&line, own), line.last().copied());
                let truth = standing.map(|bid| chance_true(bid, own));
                assert!((mix.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-5);
                for (chosen, _) in mix {
                    let sensible = match chosen {
                        Move::Challenge => truth.is_some_and(|truth| truth < 1.0),
                        Move::Bid(bid) => {
                            Some(bid) > standing && truth != Some(0.0) && chance_true(bid, own) > 0.0
                        }
                    };
                    assert!(sensible, "{chosen} after {line:?} with {own}");
                }
            }
        }
    }
}

#[test]
fn the_habit_named_is_the_one_that_the_person_has() {
    for (person, habits) in [
        (Person::Bluffer, &[Habit::Bluffs][..]),
        (Person::OneMore, &[Habit::Follows]),
        (Person::Doubter, &[Habit::DoubtsOneMore]),
        (Person::Honest, &[Habit::BidsHonestly, Habit::NamesBestFace]),
    ] {
        let memory = knowing(person, 15);
        let mut used = 0;
        for number in 0..10 {
            let (view, seat) = person.play(&memory, 2, number);
            let debrief = Debrief::of(&memory, &view, seat);
            let is_right =
                matches!(debrief, Debrief::Used(it) | Debrief::Noticed(it) if habits.contains(&it.habit));
            assert!(is_right, "{person:?}: {debrief:?}");
            used += usize::from(matches!(debrief, Debrief::Used(_)));
        }
        assert!(used >= 5, "{person:?}: {used}");
    }
}

#[test]
fn a_habit_is_claimed_only_with_evidence_and_called_used_only_if_it_was() {
    let words = |memory: &Memory| Debrief::of(memory, &after(&[]), Side::First).in_words();
    assert!(words(&Memory::default()).starts_with("I have not seen your dice yet"));
    assert!(words(&knowing(Person::Like(Level::Hard), 30)).ends_with("found no clear habit yet."));

    let mut memory = Memory::default();
    let bluff = after(&[roll("44445", "23455"), Step::Bid(bids("3x6")[0]), Step::Challenge]);
    (0..12).for_each(|_| memory.learn(&bluff, Side::First));
    assert_eq!(words(&memory), "You bluffed in 12 of your last 12 bids. I will remember that.");
}

#[test]
fn a_host_plays_by_the_memory_that_it_is_given() {
    let challenges = |memory: &Memory| {
        let challenges = |&seed: &u64| {
            let computer = Some(Computer { level: Level::Adaptive, bluff: None });
            let players = vec![Player::person("North"), Player { computer, ..Player::default() }];
            let mut session = Session::<Duel>::new(Options::default(), players, None);
            session.play(&roll("11235", "13355")).unwrap();
            let host =
                Host::new(session, Chance::new(Some(seed)), None).with_mind(remembering(memory.clone()));
            host.connect(Viewer::Seat(Seat::FIRST)).play(1, &Step::Bid(bids("2x4")[0])).unwrap();
            host.wait_for_computers();
            host.public_view().view.rounds[0].outcome.is_some()
        };
        (0..20).filter(challenges).count()
    };
    assert!(challenges(&knowing(Person::Bluffer, 15)) >= challenges(&Memory::default()) + 10);
}
