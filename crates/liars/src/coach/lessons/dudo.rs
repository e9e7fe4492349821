//! Strategy at a table of Dudo.

use super::scene::{Lesson, Scene};
use crate::rules::Rules;

fn scene(script: &str, at: usize, question: String, moral: String) -> Scene {
    Scene::new(Rules::DUDO, script, [(at, question)], moral)
}

pub fn lessons() -> [Lesson; 5] {
    [thirds(), reading(), ones(), exact(), last_dice()]
}

fn thirds() -> Lesson {
    Lesson {
        title: tr!("A third of the dice"),
        promise: tr!("The one sum that tells a fair bid from a wild one."),
        scenes: vec![
            scene(
                "13446/22456/13355 5x4 challenge",
                0,
                tr!(
                    "About a third of the ten hidden dice fit any face. Add your own 4s, and open one below that count."
                ),
                tr!("One below the likely count, a bid is true about nine times in ten."),
            ),
            scene(
                "22356/14456/24466 5x4 7x4 challenge",
                2,
                tr!("You hold no 4s and no ones. Compare the bid with a third of the hidden dice."),
                tr!("It needed seven of their dice, where three or four is usual."),
            ),
        ],
        is_quiz: true,
        rule: || {
            tr!(
                "Count your own dice, and add a third of the hidden ones. Bid up to that, and doubt a bid that is two above it."
            )
        },
    }
}

fn reading() -> Lesson {
    Lesson {
        title: tr!("Reading the table"),
        promise: tr!("What the others' bids add to the count."),
        scenes: vec![
            scene(
                "23455/12556/34556 4x5 5x5 6x5 challenge",
                2,
                tr!("Both of them chose 5s, so each probably holds more than their share. Build on that."),
                tr!("Your dice alone spoke against that bid. Theirs made it good."),
            ),
            scene(
                "12366/12466/13456 5x6 6x6 7x6 challenge",
                2,
                tr!("Six 6s is above a third of the dice. But see who has named them, and what you hold."),
                tr!("When the whole table holds a face, the count runs high."),
            ),
        ],
        is_quiz: true,
        rule: || {
            tr!(
                "Whoever names a face holds about one die of it more than usual. Add that before you raise or challenge."
            )
        },
    }
}

fn ones() -> Lesson {
    Lesson {
        title: tr!("The change to ones"),
        promise: tr!("A way out when the bids run high."),
        scenes: vec![
            scene(
                "11235/14356/24466 5x6 6x6 3x1 challenge",
                2,
                tr!("Seven of anything is a stretch. But a change to ones takes only half the quantity."),
                tr!("With two ones in your cup, you needed just one more."),
            ),
            scene(
                "24566/13345/11246 7x3 4x1 challenge",
                2,
                tr!("Nothing is wild for a bid on ones, so only a sixth of the dice fit. You hold none."),
                tr!("To leave the ones you would have needed nine of a face."),
            ),
        ],
        is_quiz: true,
        rule: || {
            tr!(
                "Holding two ones, keep them as your way out. Against a bid on ones, expect only a sixth of the hidden dice."
            )
        },
    }
}

fn exact() -> Lesson {
    Lesson {
        title: tr!("Calling exact"),
        promise: tr!("When a die back is worth the risk."),
        scenes: vec![
            scene(
                "3/1246/1356 2x5 2x1 exact",
                2,
                tr!(
                    "You have one die left, and every raise is a long shot. The bid is just what you would expect."
                ),
                tr!("The fewer dice you have, the more one back is worth."),
            ),
            scene(
                "1355/24556/12345 4x5 5x5 6x5 challenge",
                2,
                tr!(
                    "Five 5s might be just right. But with so many hidden dice it seldom is, and you have a safe raise."
                ),
                tr!("Exact would have cost you a die."),
            ),
        ],
        is_quiz: true,
        rule: || tr!("Call exact only when you are short of dice, few are hidden, and no raise is safe."),
    }
}

fn last_dice() -> Lesson {
    let palifico = Scene::new(
        Rules::DUDO,
        "5/136/124 1x6 2x6 3x6 challenge",
        [
            (
                0,
                tr!(
                    "You have just dropped to one die, so this round is palifico: nothing is wild, and your bid fixes the face. Lay a trap with one 6, which you lack."
                ),
            ),
            (3, tr!("They are counting on your die, and only a sixth of theirs fit. Do they hold three?")),
        ],
        tr!("Their ones did not count, and they could not change the face."),
    );
    Lesson {
        title: tr!("Palifico and the last dice"),
        promise: tr!("Small cups, where each die counts."),
        scenes: vec![
            Scene { palifico: true, ..palifico },
            Scene::new(
                Rules::DUDO,
                "6/4 1x4 1x6 2x4 challenge",
                [
                    (1, tr!("One die each. Make the raise that cannot be wrong.")),
                    (3, tr!("That bid needs your die too, and you know what it shows.")),
                ],
                tr!("With so few dice, your own says more than any bid."),
            ),
        ],
        is_quiz: true,
        rule: || {
            tr!(
                "In palifico, expect only a sixth of the dice, and open on a face that you lack. With few left, trust your own cup before any bid."
            )
        },
    }
}
