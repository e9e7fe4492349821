use engine::game::Turn;
use engine::playouts::{self, Playable};
use engine::random::{Random, Stream, stream};
use engine::record::Record;
use engine::replay::{Replay, Timeline};
use engine::session::Session;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

impl Playable for Hex {
    const MOST_STEPS: usize = 2000;

    fn random_options(random: &mut Random) -> Options {
        [Length::Classic, Length::Timed, Length::Brawl][random.random_range(0..3)].into()
    }

    /// Everything is public.
    fn redraw_secrets(_: &mut [Step], _: Viewer, _: &mut Random) {}

    fn candidate_moves() -> Vec<Step> {
        let no_die = Placement { die: 3, slot: Slot::Attack };
        Placement::all().chain([no_die]).map(Step::Place).chain(Cell::all().map(Step::Finish)).collect()
    }

    /// Aimless players heal faster than they hurt, so in a classic game these seek a fight.
    fn random_move(&self, random: &mut Random) -> Step {
        let (position, mut moves) = (self.view(Viewer::Referee).position, self.legal_moves());
        let fights = |step: &Step| matches!(*step, Step::Finish(to) if to.is_beside(position.waiting().cell));
        if position.length == Length::Classic && moves.iter().any(fights) {
            moves.retain(fights);
        }
        *moves.choose(random).unwrap()
    }
}

#[test]
fn random_playouts() {
    playouts::check::<Hex>(60);
}

/// The position after each step of a random game.
pub fn positions(seed: u64) -> impl Iterator<Item = Table> {
    let mut random = stream(Stream::Dice, Some(seed));
    let start = Table(Hex::new(Hex::random_options(&mut random)));
    let next = move |table: &Table| match table.0.turn() {
        Turn::Over => None,
        Turn::Chance => Some(table.clone().play(table.0.draw(&mut random))),
        Turn::Seat(_) => Some(table.clone().play(table.0.random_move(&mut random))),
    };
    std::iter::successors(Some(start), next).skip(1)
}

#[test]
fn there_are_two_hearts_and_none_under_a_player() {
    let mut picked_up = 0;
    for View { position, phase, .. } in (0..300).flat_map(positions).map(|table| table.view()) {
        let hearts: Vec<Cell> = Cell::all().filter(|&each| position.has_heart(each)).collect();
        assert_eq!(hearts.len(), if matches!(phase, Phase::Heal | Phase::Heart) { 1 } else { 2 });
        assert!(hearts.iter().all(|&heart| position.occupant(heart).is_none()));
        assert_ne!(position.moving().cell, position.waiting().cell);
        picked_up += u32::from(phase == Phase::Heal);
    }
    assert!(picked_up > 300, "{picked_up}");
}

#[test]
fn no_hp_loses_at_once() {
    assert_eq!(Table::near_knockout().hp(), [21, 3]);
    let table = Table::near_knockout().turn([1, 6, 1], "C3");
    assert_eq!((table.hp(), table.0.standing().winner().map(Side::of)), ([21, 0], Some(Side::First)));
    assert_eq!(table.refusal(Step::Resign(Side::First)), "the match is already over");
}

#[test]
fn only_a_timed_game_ends_after_15_turns_each() {
    for (length, winner) in [(Length::Timed, Some(Side::First)), (Length::Classic, None)] {
        let ahead =
            Table::new(length).turn([5, 1, 1], "F1").play(Step::Heal(face(1))).play(Step::Heart(cell("B2")));
        let last_turn = ahead.idle(28);
        assert_eq!(last_turn.0.standing().winner().map(Side::of), None);
        assert_eq!(last_turn.idle(1).0.standing().winner().map(Side::of), winner);
    }
}

#[test]
fn while_level_both_play_one_more_turn() {
    let heal = |table: Table, on, die, heart| {
        table.turn([5, 1, 1], on).play(Step::Heal(face(die))).play(Step::Heart(cell(heart)))
    };
    let level = Table::new(Length::Timed).idle(32);
    assert_eq!(speech::round(&level.view()), "Extra round 2");
    let ann_ahead = heal(level, "F1", 2, "B2");
    assert_eq!(ann_ahead.0.standing().winner().map(Side::of), None);
    assert_eq!(heal(ann_ahead.clone(), "A5", 2, "C1").0.standing().winner().map(Side::of), None);
    let over = heal(ann_ahead, "A5", 3, "C1");
    assert_eq!(over.said()[1], "Time is up, and Bob wins the match with 27 HP to 26.");
    assert_eq!((over.0.standing().round, speech::round(&over.view())), (17, "Extra round 2".into()));
}

#[test]
fn the_sample_record_opens_whole() {
    let sample = include_str!("../../../../tests/formats/hex-1.json");
    let record = Record::from_json(serde_json::from_str(sample).unwrap()).unwrap();
    let mut rewritten = Session::<Hex>::new(Length::Timed.into(), record.players.clone(), record.date);
    for step in record.steps.iter() {
        rewritten.play(&serde_json::from_value(step.clone()).unwrap()).unwrap();
    }
    assert_eq!(rewritten.record().to_json(), sample.replace("\r\n", "\n"));
    let replay = Replay::<Hex>::new(&record, engine::credits::Credits::of::<Hex>(&record)).unwrap();
    assert_eq!(replay.round_starts(), [2, 14]);
    assert!(!replay.is_secret(replay.last()));
}
