mod line;
mod marks;

use engine::dice::Face;
use engine::random::{Random, Stream, stream};
use rand::RngExt;

use super::audit::Audit;
use super::engraving::Engravings;
use super::lanes::all;
use super::*;
use crate::six_dice::Pick;

const ASPECTS: [f32; 4] = [1.0, 1.5, 460.0 / 220.0, 2.4];

fn random() -> Random {
    stream(Stream::Animation, Some(1))
}

/// A first throw and then rerolls, in trays of every shape: the tray before, the pick, the result.
fn throws(each: usize, mut check: impl FnMut(&Tray, Pick, Dice, &Tumble)) {
    let random = &mut random();
    for aspect in ASPECTS {
        let (mut tray, mut dice, mut pick) = (Tray::new(aspect), Dice(Face::ALL), Pick::ALL);
        for _ in 0..each {
            dice = dice.reroll(pick, random);
            let tumble = tray.throw(pick, dice, random);
            check(&tray, pick, dice, &tumble);
            let surely = random.random_range(0..6);
            (tray, pick) = (tumble.end, Pick::from_fn(|die| die == surely || random.random()));
        }
    }
}

struct Picture {
    rgba: Vec<u8>,
    width: u32,
    camera: Camera,
}

impl Picture {
    fn of(tray: &Tray, look: &Look, marks: Marks, width: u32, height: u32) -> Self {
        let mut rgba = vec![0; (4 * width * height) as usize];
        Painter::default().paint(tray, look, marks, width, &mut rgba);
        Self { rgba, width, camera: Camera::new(tray.half, width, height) }
    }

    /// The dark cells of a grid over the highest square of a die. It asks the die only where its corners are.
    fn ink_on_top(&self, pose: Pose) -> Vec<(i32, i32)> {
        let mut edges = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| pose.rotation * axis);
        edges.sort_by(|a, b| a.z.abs().total_cmp(&b.z.abs()));
        let down = edges[2] * edges[2].z.signum();
        let is_dark = |&(column, row): &(i32, i32)| {
            let on_face = (Vec3::Y.cross(down) * column as f32 + down * row as f32) / 50.0;
            let at = self.camera.project(pose.centre + 0.5 * Vec3::Y + on_face);
            self.rgba[4 * (at.y as usize * self.width as usize + at.x as usize)] < 120
        };
        grid().filter(is_dark).collect()
    }
}

fn grid() -> impl Iterator<Item = (i32, i32)> {
    (-19..=19).flat_map(|column| (-19..=19).map(move |row| (column, row)))
}

fn count_blots(mut cells: Vec<(i32, i32)>) -> u8 {
    let mut blots = 0;
    while let Some(first) = cells.pop() {
        let mut open = vec![first];
        while let Some((x, y)) = open.pop() {
            open.extend(cells.extract_if(.., |cell| (cell.0 - x).abs() <= 1 && (cell.1 - y).abs() <= 1));
        }
        blots += 1;
    }
    blots
}

#[test]
fn opposite_faces_add_to_seven_and_none_is_mirrored() {
    for (face, opposite) in Face::ALL.into_iter().zip(Face::ALL.into_iter().rev()) {
        assert_eq!(die::axes(face).y_axis, -die::axes(opposite).y_axis);
        assert_eq!(die::axes(face).determinant(), 1.0);
    }
}

#[test]
fn the_picture_shows_the_pips_that_were_rolled() {
    throws(12, |_, _, dice, tumble| {
        let marks =
            Marks { picked: Pick::NONE, lit: dice.showing(dice.0[0]), splendour: dice.0[1].pips() - 1 };
        let picture = Picture::of(&tumble.end, &Look::default(), marks, 460, 300);
        let read = tumble.end.poses.map(|pose| count_blots(picture.ink_on_top(pose.unwrap())));
        assert_eq!(read, dice.0.map(Face::pips));
    });
}

#[test]
fn the_picture_shows_the_numerals_that_were_rolled_the_right_way_up() {
    let is_ink = |face: Face, (column, row): (i32, i32)| {
        let place = [column, row].map(|cell| all(cell as f32 / 50.0));
        Engravings::get(true).edge(all(face.index() as f32), place, all(9.0)).unwrap().distance.0.to_array()
            [0]
            < 0.0
    };
    throws(3, |_, _, dice, tumble| {
        let picture =
            Picture::of(&tumble.end, &Look { numerals: true, ..Look::default() }, Marks::default(), 460, 300);
        let read = tumble.end.poses.map(|pose| {
            let ink = picture.ink_on_top(pose.unwrap());
            let misfit =
                |&face: &Face| grid().filter(|&cell| is_ink(face, cell) != ink.contains(&cell)).count();
            Face::ALL.into_iter().min_by_key(misfit).unwrap()
        });
        assert_eq!(read, dice.0);
    });
}

#[test]
fn throws_end_flat_and_in_time_while_kept_dice_stay_put() {
    throws(100, |before, pick, dice, tumble| {
        let audit = Audit::of_tray(&tumble.end, dice);
        assert_eq!((audit.misread, audit.cocked, audit.faces.iter().sum()), (0, 0, 6));
        assert!((0.5..=2.0).contains(&tumble.seconds), "{}", tumble.seconds);
        assert_eq!(tumble.at(tumble.seconds), tumble.end);
        for (die, seconds) in pick.others().dice().flat_map(|die| [(die, 0.1), (die, 0.7), (die, 9.0)]) {
            let (then, now) = (before.poses[die].unwrap(), tumble.at(seconds).poses[die].unwrap());
            assert!(then.centre == now.centre && then.rotation.dot(now.rotation).abs() > 0.999_99);
        }
        assert!(tumble.impacts.iter().any(|impact| impact.surface == super::physics::Surface::Felt));
        assert!(tumble.impacts.is_sorted_by_key(|impact| impact.seconds));
        assert!(
            tumble.impacts.iter().all(|impact| impact.seconds <= tumble.seconds && impact.strength <= 1.0)
        );
    });
}

#[test]
fn the_audit_sees_each_kind_of_bad_die() {
    let (dice, good) = (Dice(Face::ALL), Tray::new(2.0).showing(Dice(Face::ALL)));
    let [first, second] = [0, 1].map(|die| good.poses[die].unwrap());
    for bad in [
        Pose { rotation: Quat::from_rotation_x(0.06) * first.rotation, ..first },
        Pose { centre: second.centre + Vec3::Y, ..first },
        Pose { centre: first.centre - Vec3::X, ..first },
        Pose { centre: second.centre + 0.5 * Vec3::Z, ..first },
    ] {
        let mut tray = good;
        tray.poses[0] = Some(bad);
        assert!(Audit::of_tray(&tray, dice).cocked > 0, "{bad:?}");
    }
    assert_eq!(Audit::of_tray(&good, Dice::of("123465")).misread, 2);
}

#[test]
fn dice_turn_over_and_end_on_any_face_whatever_they_lay_on() {
    let (random, tray) = (&mut random(), Tray::new(2.0).showing(Dice(Face::ALL)));
    let (mut by_start, mut never_turned) = ([Audit::default(); 6], 0);
    for _ in 0..200 {
        let tumble = tray.throw(Pick::ALL, Dice::roll(random), random);
        for (die, audit) in by_start.iter_mut().enumerate() {
            let top = |seconds: f32| tumble.at(seconds).poses[die].unwrap().top();
            audit.faces[top(9.0).index()] += 1;
            never_turned += usize::from((10..40).all(|frame| top(frame as f32 / 20.0) == top(9.0)));
        }
    }
    // The 99.9% point for 30 degrees of freedom.
    assert!(by_start.iter().map(Audit::chi_squared).sum::<f64>() < 59.7);
    assert!(never_turned < 12, "{never_turned} of 1200");
}

#[test]
fn laid_down_dice_lie_well_in_every_shape_of_tray() {
    for tenths in 5..30 {
        let dice = Dice::of("615243");
        let audit = Audit::of_tray(&Tray::new(tenths as f32 / 10.0).showing(dice), dice);
        assert_eq!((audit.misread, audit.cocked), (0, 0), "{tenths}");
    }
}

#[test]
fn a_finger_can_hit_every_die_on_a_phone() {
    let (random, tray) = (&mut random(), Tray::new(460.0 / 220.0));
    for _ in 0..50 {
        for rect in
            tray.throw(Pick::ALL, Dice(Face::ALL), random).end.rects(Pick::NONE, 460, 220).map(Option::unwrap)
        {
            assert!(rect.width >= 44.0 && rect.height >= 44.0, "{rect:?}");
            assert!(
                rect.x >= 0.0
                    && rect.y >= 0.0
                    && rect.x + rect.width <= 460.0
                    && rect.y + rect.height <= 220.0
            );
        }
    }
}

#[test]
fn a_frame_leaves_no_trace_in_the_next_at_any_size() {
    let tumble = Tray::new(2.0).throw(Pick::ALL, Dice(Face::ALL), &mut random());
    let (look, marks) =
        (Look::default(), Marks { picked: Pick::NONE.toggled(0), lit: Pick::ALL, splendour: u8::MAX });
    let mut painter = Painter::default();
    for (width, height) in [(0, 0), (1, 1), (7, 90), (9, 2), (333, 161), (100, 400)] {
        let mut rgba = vec![0; (4 * width * height) as usize];
        for tenths in 0..20 {
            painter.paint(&tumble.at(tenths as f32 / 10.0), &look, marks, width, &mut rgba);
        }
        painter.paint(&tumble.end, &look, Marks::default(), width, &mut rgba);
        assert!(rgba == Picture::of(&tumble.end, &look, Marks::default(), width, height).rgba);
    }
}

#[test]
fn a_mark_changes_the_picture_only_at_its_die() {
    let (tray, third) = (Tray::new(2.1).showing(Dice(Face::ALL)), Pick::NONE.toggled(2));
    let picture = |marks| Picture::of(&tray, &Look::default(), marks, 460, 220).rgba;
    let (plain, rect) = (picture(Marks::default()), tray.rects(Pick::NONE, 460, 220)[2].unwrap());
    for marks in [Marks { picked: third, ..Marks::default() }, Marks { lit: third, ..Marks::default() }] {
        let marked = picture(marks);
        let changed = (0..plain.len()).filter(|&byte| plain[byte].abs_diff(marked[byte]) > 20);
        let columns: Vec<f32> = changed.map(|byte| (byte / 4 % 460) as f32 - rect.x).collect();
        assert!(columns.len() > 2000 && columns.iter().all(|x| (-0.6..1.8).contains(&(x / rect.width))));
    }
}

#[test]
fn the_rim_hides_the_foot_of_a_die_and_takes_no_shadow() {
    let mut tray = Tray::new(2.0);
    let picture = |tray: &Tray| Picture::of(tray, &Look::default(), Marks::default(), 920, 460);
    let empty = picture(&tray);
    let corner = Vec3::new(tray.half.x, 0.0, tray.half.y);
    tray.poses[0] = Some(Pose { centre: corner + Vec3::new(-0.7, 0.5, -0.5), rotation: Quat::IDENTITY });
    let with_die = picture(&tray);
    let is_changed = |x: f32, z: f32| {
        let at = empty.camera.project(corner + Vec3::new(x, RIM_HEIGHT, z));
        let byte = 4 * (at.y as usize * 920 + at.x as usize);
        empty.rgba[byte..byte + 4] != with_die.rgba[byte..byte + 4]
    };
    assert!(is_changed(-0.7, -0.04) && is_changed(-0.04, -0.5));
    assert!(!is_changed(-0.7, 0.04) && !is_changed(0.04, -0.5));
}
