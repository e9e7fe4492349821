use engine::game::Game;
use engine::seat::Seat;

use crate::analysis::Analysis;
use crate::coach::Ruleset;
use crate::coach::lessons::{COUNT, Scene, all, duel_tutorial};
use crate::rules::Rules;

fn scenes() -> impl Iterator<Item = Scene> {
    all().into_iter().flat_map(|lesson| lesson.scenes).chain([duel_tutorial()])
}

#[test]
fn the_tutorials_and_lessons_pass_their_own_review() {
    let mut faults = Vec::new();
    for scene in scenes() {
        for (index, &made) in scene.moves.iter().enumerate() {
            let turn = scene.position(index);
            let analysis = (turn.to_move() == Seat::FIRST).then(|| Analysis::fair_to(&turn, made));
            let verdict = analysis.as_ref().map(|analysis| analysis.judge(made).unwrap());
            let fault = verdict.filter(|verdict| verdict.mark.is_some() || verdict.is_hopeless());
            faults.extend(fault.map(|it| format!("{:?} {made}: {}", turn, it.comparison())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_learner_comes_through_every_scene() {
    for scene in scenes() {
        let mut game = scene.game();
        scene.moves[scene.questions[0].0..].iter().for_each(|&made| game.play(&made.into()).unwrap());
        let round = game.open_view().round().unwrap();
        assert!(round.showdown().is_some() && round.is_survived_by(Seat::FIRST), "{scene:?}");
    }
}

#[test]
fn every_preset_has_its_lessons() {
    assert_eq!(all().len(), COUNT);
    let count =
        |rules| all().iter().filter(|it| Ruleset::of(it.scenes[0].rules) == Ruleset::of(rules)).count();
    assert_eq!(
        Vec::from_iter(Ruleset::offered(Rules::DUDO).into_iter().map(count)),
        [6, 6, 1, 1, 1, 1, 1, 1]
    );
}
