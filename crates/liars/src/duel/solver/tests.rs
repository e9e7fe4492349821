use engine::random::{Stream, stream};
use rand::RngExt;

use super::asset::{self, BadAsset};
use super::*;

fn trained(stages: u32) -> Training {
    let mut training = Training::new();
    (0..stages).for_each(|_| training.run_stage());
    training
}

fn checkpoint_of(training: &Training) -> Vec<u8> {
    let mut bytes = Vec::new();
    training.save(&mut bytes).unwrap();
    bytes
}

#[test]
fn neither_a_pause_nor_the_number_of_threads_changes_a_run() {
    let on_threads = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let mut resumed = Training::resume(&mut &checkpoint_of(&trained(2))[..]).unwrap();
    on_threads(3).install(|| resumed.run_stage());
    assert!(checkpoint_of(&resumed) == checkpoint_of(&on_threads(1).install(|| trained(3))));
}

#[test]
fn a_broken_checkpoint_is_refused() {
    let whole = checkpoint_of(&trained(1));
    let fault = |bytes: &[u8]| Training::resume(&mut &bytes[..]).err().unwrap().to_string();
    assert_eq!(fault(&[0; 100]), "it is not a checkpoint");
    assert_eq!(fault(&[]), "it is cut off");
    assert_eq!(fault(&whole[..whole.len() - 1]), "it is cut off");
    assert_eq!(fault(&[&whole[..100], &[0xff; 8], &whole[108..]].concat()), "it is damaged");
}

#[test]
fn a_broken_asset_is_refused_or_still_legal() {
    let whole = trained(1).asset();
    assert_eq!(asset::decode(b"").err(), Some(BadAsset::Foreign));
    assert_eq!(asset::decode(&whole[..whole.len() - 1]).err(), Some(BadAsset::CutOff));
    assert_eq!(asset::decode(&[&whole[..], &[0]].concat()).err(), Some(BadAsset::Damaged));
    let random = &mut stream(Stream::Computer, Some(2));
    for _ in 0..100 {
        let mut bytes = whole.clone();
        bytes[random.random_range(0..whole.len())] = random.random();
        for (line, table) in asset::decode(&bytes).iter().flat_map(|strategy| &strategy.tables) {
            for row in (0..256).filter_map(|hand| table.row(hand)) {
                assert_eq!(row.iter().map(|choice| choice.1).sum::<f32>(), 1.0);
                assert!(row.iter().all(|choice| {
                    Move::after(line.standing().and_then(Bid::from_index)).any(|chosen| chosen == choice.0)
                }));
            }
        }
    }
}
