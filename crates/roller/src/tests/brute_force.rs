//! The advisor against a search that shares none of its tables or its scoring.

use std::collections::HashMap;

use super::*;

type Faces = [u32; 6];
/// The damage of a hand with so many rerolls left.
type Damage = fn(Faces, u32) -> u32;

fn count(faces: Faces, face: u32) -> u32 {
    faces.iter().filter(|&&other| other == face).count() as u32
}

fn groups_of(faces: Faces, size: u32) -> u32 {
    (1..=6).filter(|&face| count(faces, face) == size).count() as u32
}

/// Points and multiplier under `added`, from the table in the rules.
fn worth(faces: Faces) -> (u32, u32) {
    match [2, 3, 4, 5, 6].map(|size| groups_of(faces, size)) {
        [1, 0, 0, 0, 0] => (20, 2),
        [2, 0, 0, 0, 0] => (25, 3),
        [3, 0, 0, 0, 0] => (45, 5),
        [0, 1, 0, 0, 0] => (30, 4),
        [1, 1, 0, 0, 0] => (50, 6),
        [0, 2, 0, 0, 0] | [0, 0, 0, 1, 0] => (45, 8),
        [0, 0, 1, 0, 0] => (35, 6),
        [1, 0, 1, 0, 0] => (55, 8),
        [0, 0, 0, 0, 1] => (70, 16),
        _ => (50, 10),
    }
}

struct Search {
    damage: Damage,
    /// The enemy's health, if the search is for a kill.
    kill: Option<u32>,
    known: HashMap<(Vec<u32>, u32), f64>,
}

impl Search {
    fn stop(&self, faces: Faces, left: u32) -> f64 {
        let damage = (self.damage)(faces, left);
        self.kill.map_or(damage.into(), |health| (damage >= health).into())
    }

    fn pick(&mut self, faces: Faces, pick: Pick, left: u32) -> f64 {
        if pick == Pick::NONE {
            return self.stop(faces, left);
        }
        self.throw(pick.others().dice().map(|die| faces[die]).collect(), left - 1)
    }

    fn throw(&mut self, mut kept: Vec<u32>, left: u32) -> f64 {
        kept.sort_unstable();
        if let Some(&value) = self.known.get(&(kept.clone(), left)) {
            return value;
        }
        let value = match Faces::try_from(&kept[..]) {
            Ok(faces) if left == 0 => self.stop(faces, 0),
            Ok(faces) => Pick::every().map(|pick| self.pick(faces, pick, left)).fold(0.0, f64::max),
            Err(_) => (1..=6).map(|face| self.throw([&kept[..], &[face]].concat(), left)).sum::<f64>() / 6.0,
        };
        self.known.insert((kept, left), value);
        value
    }
}

fn check(powers: &[Value], rule: Value, rerolls: u32, damage: Damage) {
    let mut goals = Vec::new();
    for health in [9990, 700, 400] {
        let game = holding(powers, health, rule.clone());
        let mut searches = [None, Some(health)].map(|kill| Search { damage, kill, known: HashMap::new() });
        for (script, used) in [("126236", 0), ("434453", 0), ("112345 r1 6", 1), ("222155 r4 1 r4 6", 2)] {
            let view = played(game.clone(), script).all;
            let (faces, left) = (view.hand().unwrap().0.map(|face| face.pips().into()), rerolls - used);
            assert_eq!(
                (view.rerolls_left() as u32, view.score().unwrap().damage),
                (left, damage(faces, left))
            );
            if left == 0 {
                continue;
            }
            let advisor = Advisor::new(&view).unwrap();
            let best = |search: &mut Search| {
                Pick::every().map(|pick| search.pick(faces, pick, left)).fold(0.0, f64::max)
            };
            let for_kill = best(&mut searches[1]) >= 0.5;
            assert_eq!(advisor.goal == Goal::KillChance, for_kill, "{script}");
            let search = &mut searches[usize::from(for_kill)];
            assert!((search.pick(faces, advisor.best, left) - best(search)).abs() < 1e-8, "{script}");
            for pick in Pick::every().step_by(7).chain([advisor.best]) {
                let outlook = advisor.end_of_turn(pick);
                let value = if for_kill { outlook.kill_chance } else { outlook.mean_score };
                assert!((value - search.pick(faces, pick, left)).abs() < 1e-8, "{script} {pick}");
                assert!((outlook.rows[..view.pays().len()].iter().sum::<f64>() - 1.0).abs() < 1e-9);
            }
            goals.push(advisor.goal);
        }
    }
    assert!(goals.contains(&Goal::KillChance) && goals.contains(&Goal::MeanScore));
}

#[test]
fn the_advisor_is_exact_when_stopping_early_pays() {
    let powers =
        [json!({"when": "each_reroll_left", "points": 25}), json!({"when": "each_pair", "multiplier": 2})];
    check(&powers, json!({"armour": 300}), 3, |faces, left| {
        let (points, multiplier) = worth(faces);
        ((points + 25 * left + faces.iter().sum::<u32>()) * (multiplier + 2 * groups_of(faces, 2)))
            .saturating_sub(300)
    });
}

#[test]
fn the_advisor_is_exact_when_rerolling_pays() {
    let powers = [
        json!({"when": "each_reroll_used", "multiplier": 1}),
        json!({"when": {"in_a_row": 5}, "points": 40}),
    ];
    check(&powers, json!({"when": "each_spare_die", "multiplier": -3}), 3, |faces, left| {
        let (points, multiplier) = worth(faces);
        let in_a_row = [1, 2].into_iter().any(|low| (low..low + 5).all(|face| faces.contains(&face)));
        let spare = groups_of(faces, 1) % 6;
        let multiplier = (multiplier + 3 - left).saturating_sub(3 * spare).max(1);
        (points + 40 * u32::from(in_a_row) + faces.iter().sum::<u32>()) * multiplier
    });
}

#[test]
fn the_advisor_is_exact_when_faces_change() {
    let powers = [json!({"face": {"from": 1, "to": 5}}), json!({"when": {"each": [1, 2]}, "points": 7})];
    check(&powers, json!({"face": {"from": 6, "to": 1, "every": true}, "rerolls": -1}), 2, |faces, _| {
        let mut faces = faces.map(|face| if face == 6 { 1 } else { face });
        if let Some(one) = faces.iter_mut().find(|face| **face == 1) {
            *one = 5;
        }
        let (points, multiplier) = worth(faces);
        (points + 7 * (count(faces, 1) + count(faces, 2)) + faces.iter().sum::<u32>()) * multiplier
    });
}

#[test]
fn the_endings_of_a_plan_add_up_to_its_mean() {
    let view = holding(&[json!({"when": "each_reroll_left", "points": 25})], 9990, Value::Null).all;
    let blows = view.conditions(view.fight).blows();
    let plan = plan::Plan::for_blows(&blows, 3, |blow| blow.damage.into());
    let endings = plan.endings();
    let hands = blows.iter().flatten().zip(endings.iter().flat_map(|chances| &chances[..groups::HANDS]));
    let mean: f64 = hands.map(|(blow, chance)| chance * f64::from(blow.damage)).sum();
    assert!((mean - plan.mean()).abs() < 1e-8);
}
