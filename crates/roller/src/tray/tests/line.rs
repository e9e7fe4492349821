use std::cmp::Reverse;

use super::*;

const HANDS: [&str; 11] = [
    "615243", "152134", "363162", "163361", "424145", "343436", "252525", "616266", "616166", "555255",
    "666666",
];

/// The largest first.
pub fn groups(dice: Dice) -> Vec<Pick> {
    let mut groups = Face::ALL.map(|face| dice.showing(face)).to_vec();
    groups.retain(|&group| group != Pick::NONE);
    groups.sort_by_key(|group| Reverse(group.count()));
    groups
}

pub fn lined(aspect: f32, dice: Dice) -> Tray {
    Tray::new(aspect).showing(dice).lined_up(&groups(dice))
}

fn every_line(mut check: impl FnMut(&Tray, Dice)) {
    for (step, dice) in (20..=48).flat_map(|step| HANDS.map(|hand| (step, Dice::of(hand)))) {
        check(&lined(step as f32 / 20.0, dice), dice);
    }
}

fn deepest_overlap(tray: &Tray) -> f32 {
    let poses = tray.poses.map(Option::unwrap);
    let pairs = (0..6).flat_map(|one| (0..one).map(move |other| poses[one].overlap(poses[other])));
    pairs.fold(0.0, f32::max)
}

#[test]
fn a_line_keeps_the_faces_upright_apart_and_inside_the_rim() {
    every_line(|tray, dice| {
        let audit = Audit::of_tray(tray, dice);
        assert_eq!((audit.misread, audit.cocked, deepest_overlap(tray)), (0, 0, 0.0), "{dice}");
        for (pose, face) in tray.poses.into_iter().zip(dice.0) {
            assert!((pose.unwrap().rotation * die::axes(face).z_axis).z > 0.9999);
        }
    });
}

#[test]
fn a_line_reads_group_by_group_and_splits_only_what_cannot_fit() {
    every_line(|tray, dice| {
        let order = tray.order();
        assert_eq!(order.to_vec(), groups(dice).into_iter().flat_map(Pick::dice).collect::<Vec<_>>());
        let mut rows = 1;
        for pair in order.windows(2) {
            let [left, right] = [pair[0], pair[1]].map(|die| tray.poses[die].unwrap().centre);
            let (group, together) =
                (dice.showing(dice.0[pair[0]]).count(), dice.0[pair[0]] == dice.0[pair[1]]);
            if left.z == right.z {
                let gaps = match group {
                    _ if together => 0.0..0.1,
                    1 => 0.25..0.4,
                    _ => 0.6..1.0,
                };
                assert!(gaps.contains(&(right.x - left.x - 1.0)), "{dice}");
            } else {
                rows += 1;
                let too_long = 1.1 * group as f32 + 0.1 > 2.0 * tray.half.x;
                assert!(right.z - left.z > 1.4 && (!together || too_long), "{dice}");
            }
        }
        assert!(rows <= if tray.half.x > 4.15 { 1 } else { 2 }, "{dice}");
    });
}

#[test]
fn groups_that_repeat_or_leave_out_dice_still_give_a_line() {
    let (dice, [fifth, third]) = (Dice(Face::ALL), [4, 2].map(|die| Pick::NONE.toggled(die)));
    let tray = Tray::new(1.0).showing(dice).lined_up(&[fifth, Pick::NONE, fifth.and(third)]);
    assert_eq!((tray.order(), Audit::of_tray(&tray, dice).cocked), ([4, 2, 0, 1, 3, 5], 0));
    let empty = Tray::new(1.0);
    assert_eq!((empty.lined_up(&[Pick::ALL]), empty.order()), (empty, [0, 1, 2, 3, 4, 5]));
}

#[test]
fn dice_glide_to_the_line_without_a_jump_or_a_crash() {
    throws(25, |_, _, dice, thrown| {
        let tumble = thrown.clone().then_lined_up(&groups(dice));
        assert_eq!(tumble.at(tumble.seconds), thrown.end.lined_up(&groups(dice)));
        assert_eq!(tumble.at(0.7), thrown.at(0.7));
        assert!((0.4..0.6).contains(&(tumble.seconds - thrown.seconds)));
        let mut before = thrown.end;
        for tick in 0..300 {
            let now = tumble.at(thrown.seconds + tick as f32 / 500.0);
            for (then, now) in before.poses.iter().flatten().zip(now.poses.iter().flatten()) {
                assert!(
                    then.centre.distance(now.centre) < 0.2 && then.rotation.dot(now.rotation).abs() > 0.999
                );
            }
            assert!(deepest_overlap(&now) < 0.25, "{dice} at {tick}");
            before = now;
        }
        assert_eq!(tumble.clone().then_lined_up(&groups(dice)).seconds, tumble.seconds);
    });
}

#[test]
fn a_hurried_throw_is_the_same_throw_in_less_time() {
    throws(2, |_, _, dice, thrown| {
        let slow = thrown.clone().then_lined_up(&groups(dice));
        for fast in [slow.clone().hurried(2.0), thrown.clone().hurried(2.0).then_lined_up(&groups(dice))] {
            assert_eq!((2.0 * fast.seconds, fast.end), (slow.seconds, slow.end));
            let later = |impact: &Impact| Impact { seconds: 2.0 * impact.seconds, ..*impact };
            assert_eq!(fast.impacts.iter().map(later).collect::<Vec<_>>(), slow.impacts);
            assert!((0..60).all(|tick| fast.at(tick as f32 / 40.0) == slow.at(tick as f32 / 20.0)));
        }
        for speed in [0.0, -1.0, f32::NAN, f32::INFINITY] {
            assert!((0.01..30.0).contains(&slow.clone().hurried(speed).seconds));
        }
    });
}

#[test]
fn a_reroll_from_the_line_is_thrown_and_not_laid_down() {
    let (random, mut rejected) = (&mut random(), 0);
    for (aspect, dice) in ASPECTS.into_iter().flat_map(|aspect| HANDS.map(|hand| (aspect, Dice::of(hand)))) {
        let pick = groups(dice)[0].others().and(Pick::NONE.toggled(5));
        let rolled = dice.reroll(pick, random);
        let tumble = lined(aspect, dice).throw(pick, rolled, random);
        let audit = Audit::of_tray(&tumble.end, rolled);
        assert!(tumble.seconds > 0.5 && (audit.misread, audit.cocked) == (0, 0));
        rejected += tumble.rejected;
    }
    assert!(rejected < 44, "{rejected} in 44 throws");
}
