use super::line::lined;
use super::*;
use crate::tray::marks::as_drawn;

#[test]
fn pips_read_back_from_a_line_whatever_is_picked_or_shines() {
    for (aspect, hand) in [(1.0, "666666"), (1.0, "555455"), (1.5, "343436"), (2.4, "615243")] {
        let (dice, tray) = (Dice::of(hand), lined(aspect, Dice::of(hand)));
        for (splendour, picked) in (0..=4).zip(Pick::every().step_by(14)) {
            let marks = Marks { picked, lit: Pick::ALL, splendour };
            let picture = Picture::of(&tray, &Look::default(), marks, (300.0 * aspect) as u32, 300);
            let read = |die: usize| picture.ink_on_top(as_drawn(tray.poses[die].unwrap(), picked.has(die)));
            assert_eq!(
                std::array::from_fn(|die| count_blots(read(die))),
                dice.0.map(Face::pips),
                "{marks:?}"
            );
        }
    }
}

#[test]
fn a_picked_die_loses_its_glow_and_its_rect_rises_with_it() {
    let tray = lined(2.0, Dice::of("111111"));
    let picture = |lit| {
        Picture::of(&tray, &Look::default(), Marks { picked: Pick::ALL, lit, splendour: 4 }, 600, 300).rgba
    };
    let rgba = picture(Pick::ALL);
    assert!(rgba == picture(Pick::NONE));
    let [low, high] = [Pick::NONE, Pick::ALL].map(|picked| tray.rects(picked, 600, 300).map(Option::unwrap));
    for (low, high) in low.into_iter().zip(high) {
        let [x, y] = [high.x + high.width / 2.0, high.y + high.height / 2.0].map(|it| it as usize);
        assert!(low.y - high.y > 0.2 * low.height && rgba[4 * (600 * y + x)] < 120);
    }
}

#[test]
fn each_step_of_splendour_changes_more_of_the_picture() {
    let tray = lined(2.0, Dice::of("666666"));
    let picture = |marks| Picture::of(&tray, &Look::default(), marks, 400, 200).rgba;
    let plain = picture(Marks::default());
    let change = [0, 1, 2, 3, 4].map(|splendour| {
        let marked = picture(Marks { picked: Pick::NONE, lit: Pick::ALL, splendour });
        plain.iter().zip(marked).map(|(plain, marked)| u32::from(plain.abs_diff(marked))).sum::<u32>()
    });
    assert!(change.is_sorted_by(|a, b| a < b) && change[4] > 3 * change[0], "{change:?}");
}

#[test]
fn pale_marks_turn_dark_on_gold() {
    let (dice, look) = (Dice(Face::ALL), Look { die: [30; 3], mark: [240; 3], ..Look::default() });
    let (tray, marks) = (lined(2.0, dice), Marks { picked: Pick::NONE, lit: Pick::ALL, splendour: 4 });
    let picture = Picture::of(&tray, &look, marks, 600, 300);
    assert_eq!(tray.poses.map(|pose| count_blots(picture.ink_on_top(pose.unwrap()))), dice.0.map(Face::pips));
}
