use super::*;
use crate::book::recipe::{Recipe, Run};

fn run_of(matchup: Matchup, stages: u32) -> Run {
    let mut run = Run::new(matchup);
    (0..stages).for_each(|_| run.run_stage());
    run
}

fn trained(volume: Volume, stages_done: u32) -> Training {
    let mut training = Training::new(volume, 3);
    (0..stages_done).for_each(|_| training.run_stage());
    training
}

fn checkpoint_of(training: &Training) -> Vec<u8> {
    let mut bytes = Vec::new();
    training.save(&mut bytes).unwrap();
    bytes
}

#[test]
fn the_recipe_remakes_the_shipped_tables() {
    let small =
        [Family::Dudo, Family::Wild, Family::SpotOn, Family::Stars].map(|family| Matchup { family, ..SMALL });
    for matchup in small.into_iter().chain([Matchup { family: Family::SpotOn, dice: [1, 4] }]) {
        let volume = matchup.family.volume();
        let run = run_of(matchup, volume.usual_stages() * Recipe::of(matchup).stretch);
        let shipped = shipped_file(volume).solution(matchup).unwrap();
        assert!(run.tables() == shipped.strategy.tables, "{matchup:?}");
    }
}

#[test]
fn packing_keeps_every_chance() {
    // Exact and a long ladder each change how a set of moves is written.
    for (family, dice) in [(Family::Dudo, [3, 2]), (Family::TwoLives, [5, 5]), (Family::ChuiNiu, [5, 5])] {
        let run = run_of(Matchup { family, dice }, 3);
        let unpacked = page::unpack(&run.page(), run.matchup).unwrap().strategy;
        assert!(unpacked.passes.count() > 1 && unpacked.tables.len() > 20 && unpacked.tables == run.tables());
    }
}

#[test]
fn neither_a_pause_nor_the_number_of_threads_changes_a_run() {
    let on_threads = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    // Dudo pauses at the end of its first page, and within its second.
    for (volume, pause) in
        [(Volume::Duel, 2), (Volume::Dudo, 6), (Volume::Dudo, 8), (Volume::SpotOn, 3), (Volume::TwoLives, 2)]
    {
        let mut resumed = Training::resume(volume, 3, &checkpoint_of(&trained(volume, pause))).unwrap();
        on_threads(3).install(|| resumed.run_stage());
        let direct = on_threads(1).install(|| trained(volume, pause + 1));
        assert!(checkpoint_of(&resumed) == checkpoint_of(&direct), "{volume:?} {pause}");
    }
}

#[test]
fn a_broken_checkpoint_is_refused() {
    let training = trained(Volume::Duel, 1);
    let whole = checkpoint_of(&training);
    let fault = |bytes: &[u8]| Training::resume(Volume::Duel, 3, bytes).err().unwrap().to_string();
    assert_eq!(fault(&[0; 100]), "it is not a checkpoint");
    assert_eq!(fault(&training.file()), "it is not a checkpoint");
    assert!(fault(b"DUELTREE1").starts_with("it is in an older format"));
    assert_eq!(fault(&[]), "it is cut off");
    assert_eq!(fault(&whole[..whole.len() - 1]), "it is cut off");
    assert_eq!(fault(&[&whole[..100], &[0xff; 8], &whole[108..]].concat()), "it is damaged");
}
