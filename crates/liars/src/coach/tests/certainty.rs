use engine::game::Viewer;
use text::percent;

use super::{analysis, review, view};
use crate::rules::Move;
use crate::tests::{FIRST, SECOND};

#[test]
fn a_bid_is_certain_only_on_ones_own_dice() {
    let texts = |bid| {
        let analysis = analysis("11345", bid);
        let (bid, challenge) = (analysis.position.bids[0], analysis.rated(Move::Challenge).unwrap());
        [analysis.position.chance_true(bid), analysis.chance_true(bid), challenge.chance].map(percent)
    };
    assert_eq!(texts("2x1"), ["100%", "100%", "0%"]);
    assert_eq!(texts("8x1"), ["0%", "0%", "100%"]);
    assert_eq!(texts("6x1")[0], "under 1%");
    for bid in ["3x1", "4x1", "5x1", "6x1", "7x1", "1x2", "1x6"] {
        assert!(texts(bid).iter().all(|text| text != "0%" && text != "100%"), "{bid}");
    }
}

#[test]
fn a_raise_is_certain_only_if_it_must_be_challenged() {
    let analysis = analysis("11345", "2x1");
    let text = |bid: &str| analysis.judge(bid.parse().unwrap()).unwrap().played.figure_text();
    assert_eq!(["10x5", "10x6"].map(text), ["under 1%", "0%"]);
}

#[test]
fn the_course_is_certain_only_at_the_end() {
    let course = review(&view(&"66666/11111 5x6 ! ".repeat(3), Viewer::Onlooker)).course;
    let texts: Vec<_> =
        course.iter().map(|point| [FIRST, SECOND].map(|seat| point.chance_text(seat))).collect();
    let (last, earlier) = texts.split_last().unwrap();
    assert_eq!(*last, ["100%", "0%"]);
    assert!(earlier.as_flattened().iter().all(|text| text != "0%" && text != "100%"), "{earlier:?}");
}
