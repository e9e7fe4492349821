use std::collections::HashSet;

use engine::random::{Stream, stream};

use crate::coach::recipes::RECIPES;
use crate::coach::{Dealer, Difficulty, Puzzle, PuzzleKind, trials};
use crate::rules::{Move, Preset, Rules};
use crate::tests::{bids, duel};

/// Checks what every drill promises, and that no recipe gets far.
fn dealt(kind: PuzzleKind) -> Vec<Puzzle> {
    let difficulties: Vec<_> = (1..=Difficulty::HIGHEST).map(Difficulty::from).collect();
    let batches = trials::drills(&Dealer::new(Rules::DUEL, 2, kind), &difficulties, 30, 1);
    let batches: Vec<_> = difficulties.into_iter().zip(batches).collect();
    let mut mean_leads = Vec::new();
    for (difficulty, drills) in &batches {
        let leads = drills.iter().map(lead).inspect(|&lead| assert!(lead >= difficulty.lead()));
        mean_leads.push(leads.sum::<f64>() / 30.0);
        let (recipe, share) = trials::recipes(drills)[0];
        assert!(share <= 0.55, "{recipe} solves {share} at {difficulty:?}");
    }
    assert!(mean_leads[0] > mean_leads[2] && mean_leads[2] > mean_leads[4], "{mean_leads:?}");
    let drills: Vec<Puzzle> = batches.into_iter().flat_map(|batch| batch.1).collect();
    let positions: HashSet<_> =
        drills.iter().map(|it| (it.analysis.position.hand.sorted(), &it.analysis.position.bids)).collect();
    assert!(drills.len() == 150 && positions.len() >= 80, "{}", positions.len());
    drills
}

/// Of the one right answer over the next best.
fn lead(drill: &Puzzle) -> f64 {
    let answers = drill.choices.iter().map(|&choice| drill.judge(choice).unwrap());
    let (right, wrong): (Vec<_>, Vec<_>) = answers.partition(|answer| answer.mark.is_none());
    assert_eq!((right.len(), wrong.len(), right[0].played), (1, 3, drill.solution()));
    assert_eq!(drill.analysis.verdict_on(drill.solution()).mark, None);
    assert_eq!(drill.judge(Move::Exact), None);
    wrong.iter().map(|answer| answer.loss).fold(1.0, f64::min)
}

fn is_bluff(drill: &Puzzle, choice: Move) -> bool {
    drill.analysis.judge(choice).unwrap().is_bluff()
}

#[test]
fn calling_is_always_offered_and_often_right() {
    let drills = dealt(PuzzleKind::CallOrRaise);
    assert!(drills.iter().all(|drill| drill.choices.contains(&Move::Challenge)));
    assert!(drills.iter().filter(|drill| drill.solution().action == Move::Challenge).count() >= 30);
}

#[test]
fn the_bluff_hides_among_other_bluffs() {
    for drill in dealt(PuzzleKind::FindTheBluff) {
        assert!(drill.choices.iter().filter(|&&choice| is_bluff(&drill, choice)).count() >= 2);
        assert!(is_bluff(&drill, drill.solution().action));
        let mut verdicts = drill.analysis.moves.iter().filter_map(|rated| drill.analysis.judge(rated.action));
        assert!(verdicts.all(|verdict| verdict.is_bluff() || verdict.mark.is_some()));
    }
}

#[test]
fn an_honest_raise_is_among_those_to_pick_from() {
    for drill in dealt(PuzzleKind::PickTheRaise) {
        assert!(drill.choices.iter().any(|&choice| !is_bluff(&drill, choice)));
    }
}

#[test]
fn the_answer_to_a_reading_is_the_likeliest_bid() {
    for drill in dealt(PuzzleKind::ReadTheBids) {
        let truth = |choice: &Move| drill.analysis.chance_true(choice.bid().unwrap());
        let likeliest = drill.choices.iter().max_by(|a, b| truth(a).total_cmp(&truth(b)));
        assert_eq!(likeliest, Some(&drill.solution().action));
    }
}

#[test]
fn every_answer_to_a_reading_is_explained_by_the_bids() {
    for drill in dealt(PuzzleKind::ReadTheBids) {
        for &choice in &drill.choices {
            let (comment, best) = (drill.comment(&drill.judge(choice).unwrap()), drill.solution().action);
            assert!(
                comment.contains("the bids") && (choice == best || comment.contains(&best.in_words())),
                "{comment}"
            );
        }
    }
}

#[test]
fn a_recipe_guesses_among_the_choices_that_it_likes_equally() {
    let turn = duel("22556", "2x2 3x4");
    let choices: Vec<Move> = bids("3x5 4x1 4x2 4x4").into_iter().map(Move::Bid).collect();
    let successes = |name| {
        let recipe = RECIPES.iter().find(|recipe| recipe.name == name).unwrap();
        choices.iter().map(|&answer| recipe.success(&turn, &choices, answer)).collect::<Vec<_>>()
    };
    assert_eq!(successes("one more of the same face"), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(successes("my best face"), [0.5, 0.0, 0.5, 0.0]);
    assert_eq!(successes("the safest on my dice"), [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn every_kind_can_be_dealt_under_every_preset() {
    let random = &mut stream(Stream::Computer, Some(1));
    for (preset, seats) in Preset::ALL.iter().zip([4, 3, 2, 8, 3, 5, 4]) {
        for kind in PuzzleKind::DRILLS {
            let drill = Dealer::new(preset.rules, seats, kind).deal(Difficulty::default(), random).unwrap();
            assert_eq!(
                (drill.analysis.position.rules, drill.analysis.position.dice.len()),
                (preset.rules, seats)
            );
            assert!(lead(&drill) >= Difficulty::default().lead());
        }
    }
}
