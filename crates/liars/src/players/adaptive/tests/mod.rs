mod people;
mod series;

use engine::game::Viewer;
use engine::player::Level;
use engine::random::{Stream, stream};
use engine::seat::Seat;
use people::Person;

use super::forecast::{Forecast, Forecaster, mass};
use super::revealed::Revealed;
use super::style::Style;
use super::*;
use crate::arena;
use crate::players::quirks::Quirk;
use crate::players::{self, Opponent, SOUND, Solved};
use crate::rules::{Cup, Move, Position, Preset, Rules, Step, View};
use crate::tests::{FIRST, bids, duel, duel_raises, is_sensible, play, preset};

fn knowing(person: Person, matches: u64) -> Memory {
    let mut memory = Memory::default();
    person.teach(&mut memory, matches, 1);
    memory
}

/// Of a table at which everyone is the person of `memory`.
fn dossier(memory: &Memory) -> Dossier {
    Dossier::new(Seat::ALL.map(|_| Some(memory.clone())))
}

/// The referee's view, which holds every die.
fn after(script: &str) -> View {
    play(Rules::DUEL, script).unwrap().view(Viewer::Referee)
}

fn taught(script: &str, times: usize) -> Memory {
    let mut memory = Memory::default();
    (0..times).for_each(|_| memory.learn(&after(script), FIRST, |_| true));
    memory
}

#[test]
fn a_stranger_meets_the_solved_strategy() {
    let stranger = Adaptive { dossier: &dossier(&Memory::default()), computer: Level::Adaptive.into() };
    for line in ["", "2x4", "1x1 2x2 3x6"].map(bids) {
        for turn in Cup::every(5).iter().map(|&(hand, _)| Position::in_duel(hand, &line)) {
            assert_eq!(stranger.moves(&turn), SOUND.moves(&turn));
        }
    }
}

#[test]
fn only_revealed_dice_reach_the_memory() {
    let memory =
        |revealed, hidden, end| taught(&format!("{revealed}/23455 2x4 ! {hidden}/11256 2x4 3x4 {end}"), 1);
    for end in ["", "resign0"] {
        assert_eq!(memory("12446", "44444", end), memory("12446", "12356", end));
        assert_ne!(memory("12446", "44444", end), memory("12356", "44444", end));
    }
    assert_ne!(memory("12446", "44444", "!"), memory("12446", "12356", "!"));
}

#[test]
fn a_forecast_accounts_for_every_hand() {
    let style = Style::of_stranger();
    let duels = ["1x1", "2x4 3x1", "9x6", "2x2 10x5", "10x6"].map(|bids| duel("12446", bids));
    let played = Preset::ALL.iter().map(|it| arena::play(it.rules, &[Level::Easy.into(); 2], 1, 0).0);
    for turn in played.flat_map(|view| arena::positions(&view)).chain(duels) {
        let Solved { solution, line, .. } = Solved::at(&turn).unwrap();
        let person = Forecaster::new(&style, &solution, line.mover());
        let Forecast { challengers, raisers } = person.after(line, &person.read(line.earlier()), None);
        let total = mass(&challengers) + raisers.iter().map(|(_, range)| mass(range)).sum::<f32>();
        assert!((total - 1.0).abs() < 1e-4, "{total} in {turn:?}");
    }
}

#[test]
fn a_habit_of_calling_exact_is_learned_apart_from_one_of_challenging() {
    let rules = preset("spot-on");
    let exact_share = |call| {
        let (mut style, turn) = (Style::of_stranger(), Position { rules, ..duel("12446", "2x3") });
        (0..20).for_each(|_| style.learn(&Revealed { position: turn.clone(), made: call }));
        let Solved { solution, line, .. } = Solved::at(&turn).unwrap();
        let person = Forecaster::new(&style, &solution, line.mover());
        let Forecast { raisers, .. } = person.after(line, &person.read(line.earlier()), None);
        raisers.iter().filter(|it| Some(it.0) == solution.variant.exact).map(|it| mass(&it.1)).sum::<f32>()
    };
    let [exact, challenge] = [Move::Exact, Move::Challenge].map(exact_share);
    assert!(exact > 0.3 && challenge < 0.05, "{exact} {challenge}");
}

#[test]
fn no_memory_leads_to_a_senseless_move_under_any_rules() {
    let every_bid: Vec<_> = duel_raises(None).iter().map(ToString::to_string).collect();
    let of_every_bid = taught(&format!("12446/23455 {} !", every_bid.join(" ")), 50);
    let lines = ["", "1x3", "2x1", "2x5 3x5", "1x1 2x2 4x6", "6x1", "9x6", "10x6"].map(bids);
    let duels = lines
        .iter()
        .flat_map(|line| Cup::every(5).iter().step_by(11).map(|it| Position::in_duel(it.0, line)));
    let played = Vec::from_iter(
        Preset::ALL.iter().map(|it| arena::play(it.rules, &[Level::Normal.into(); 3], 1, 0).0),
    );
    let turns: Vec<_> = duels.chain(played.iter().flat_map(arena::positions)).collect();
    for memory in &[knowing(Person::Bluffer, 10), knowing(Person::OneMore, 10), of_every_bid] {
        for turn in &turns {
            let mix = Adaptive { dossier: &dossier(memory), computer: Level::Adaptive.into() }.moves(turn);
            assert!((mix.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-5);
            assert!(mix.iter().all(|it| is_sensible(turn, it.0)), "{mix:?} in {turn:?}");
        }
    }
}

#[test]
fn the_habit_named_is_the_one_that_the_person_has() {
    for (person, habits) in [
        (Person::Bluffer, &[(Quirk::Bluffs, true), (Quirk::DoubtsUnlikelyBids, false)][..]),
        (Person::OneMore, &[(Quirk::Follows, true)]),
        (Person::Doubter, &[(Quirk::DoubtsLikelyBids, true)]),
        (Person::Honest, &[(Quirk::Bluffs, false), (Quirk::NamesBestFace, true)]),
    ] {
        let memory = knowing(person, 15);
        let mut used = 0;
        for number in 0..10 {
            let (view, seat) = person.play(&memory, 2, number);
            let debrief = Debrief::of(&dossier(&memory), &view, Seat::ALL[1 - seat.index()], seat);
            let is_right = matches!(debrief, Debrief::Used(it) | Debrief::Noticed(it) if habits.contains(&(it.quirk, it.is_often())));
            assert!(is_right, "{person:?}: {debrief:?}");
            used += usize::from(matches!(debrief, Debrief::Used(_)));
        }
        assert!(used >= 5, "{person:?}: {used}");
    }
}

#[test]
fn a_habit_is_claimed_only_with_evidence_and_called_used_only_if_it_was() {
    let words = |memory: &Memory| Debrief::of(&dossier(memory), &after(""), Seat::ALL[1], FIRST).in_words();
    assert!(words(&Memory::default()).starts_with("I have not seen your dice yet"));
    assert!(words(&knowing(Person::Like(Level::Hard), 30)).ends_with("found no clear habit yet."));

    let memory = taught("44445/23455 3x6 !", 12);
    assert_eq!(
        words(&memory),
        "You bluffed in 12 of your last 12 bids, where 3 would be sound. I will remember that."
    );
}

#[test]
fn a_computer_plays_by_the_memory_that_it_is_given() {
    let (view, random) = (after("11235/13355 2x4"), &mut stream(Stream::Computer, Some(1)));
    let mut challenges = |memory: Option<&Memory>| {
        let mut step = || players::steps(Level::Adaptive.into(), memory.map(dossier).as_mut(), &view, random);
        (0..20).filter(|_| step() == [Step::Challenge]).count()
    };
    assert!(challenges(Some(&knowing(Person::Bluffer, 15))) >= challenges(None) + 10);
}
