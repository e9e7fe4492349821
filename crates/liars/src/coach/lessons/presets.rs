//! What each preset beside Dudo changes.

use super::scene::{Lesson, Scene};
use crate::rules::Preset;

/// A scene's script, after how many bids the learner is asked, the question and the moral.
type Set = (&'static str, usize, String, String);

fn lesson(preset: &str, title: String, promise: String, sets: [Set; 2], rule: fn() -> String) -> Lesson {
    let rules = Preset::named(preset).expect("the tests play every lesson").rules;
    let scenes = sets.map(|(script, at, question, moral)| Scene::new(rules, script, [(at, question)], moral));
    Lesson { title, promise, scenes: scenes.into(), is_quiz: true, rule }
}

pub fn lessons() -> [Lesson; 6] {
    [
        lesson(
            "wild",
            tr!("Ones at full price"),
            tr!("A bid on ones gets no discount here."),
            [
                (
                    "23456/14666/11235 4x6 5x1 challenge",
                    2,
                    tr!("Ones help every other face, but nothing helps them. You hold none."),
                    tr!("Five ones is as rare as ten of another face."),
                ),
                (
                    "11266/23345/13456 4x3 5x3 5x6 challenge",
                    2,
                    tr!(
                        "Ones are wild, and yours are worth most as another face. Raise without adding a die."
                    ),
                    tr!("As 6s, four of your dice counted."),
                ),
            ],
            || tr!("Never bid ones beyond what you hold. Count them towards your best face instead."),
        ),
        lesson(
            "spot-on",
            tr!("A sixth of the dice"),
            tr!("Low counts, and a call that hurts everyone."),
            [
                (
                    "23356/14456/12246 2x4 5x4 challenge",
                    2,
                    tr!("Nothing is wild, so the ten hidden dice hold one or two of a face. You hold no 4s."),
                    tr!("Without wild ones, the counts are half as high."),
                ),
                (
                    "2/3/5 1x5 exact",
                    1,
                    tr!(
                        "Whoever opens with one die tends to name it. A right call of exact would put both of them out."
                    ),
                    tr!("With few dice, the count is often just what was bid."),
                ),
            ],
            || {
                tr!(
                    "Expect a sixth of the hidden dice. With few in play, think of exact first, and do not bid the very count."
                )
            },
        ),
        lesson(
            "two-lives",
            tr!("Full cups to the end"),
            tr!("Two mistakes and you are out."),
            [
                (
                    "14456/23345/12356/24466 5x3 6x3 6x4 7x4 challenge",
                    3,
                    tr!(
                        "Nobody loses dice, so four cups always hold about seven of a face. You hold three 4s: take the small step."
                    ),
                    tr!("A safe raise hands the risk to somebody else."),
                ),
                (
                    "22346/13455/12356/24566 6x5 7x5 9x5 challenge",
                    3,
                    tr!("You hold no 5s. Exact would hit them all, but is the bid anywhere near the count?"),
                    tr!("Among twenty dice exact is seldom right, so challenge."),
                ),
            ],
            || {
                tr!(
                    "The count stays the same until somebody is out, so learn it. Take no long shots with so few lives."
                )
            },
        ),
        lesson(
            "chui-niu",
            tr!("Tamed ones and full hands"),
            tr!("One bid can halve the count."),
            [
                (
                    "11236/11245/13556 4x1 5x5 challenge",
                    2,
                    tr!("Somebody has bid ones, so they are no longer wild. Count the 5s again."),
                    tr!("A moment ago, that bid would have been safe."),
                ),
                (
                    "11444/22456/13356 4x2 5x3 6x4 challenge",
                    2,
                    tr!(
                        "All five of your dice fit the 4s, so they count as six. Make the highest bid that cannot be wrong."
                    ),
                    tr!("Nobody expects six of a face under one cup."),
                ),
            ],
            || {
                tr!(
                    "Once ones have been bid, expect a sixth of the dice and not a third. A cup in which all five fit counts extra."
                )
            },
        ),
        lesson(
            "stars",
            tr!("Wrong by how much"),
            tr!("A wide miss costs a handful of dice."),
            [
                (
                    "24566/13345/23356 5x3 8x3 challenge",
                    2,
                    tr!("The loser pays a die for each that the bid is off by. You hold no 3s."),
                    tr!("Three too many cost three dice."),
                ),
                (
                    "11245/13466/23566 4x6 5x6 3x1 challenge",
                    2,
                    tr!(
                        "A bid on ones ranks just below twice as many of another face. Find the raise that can hardly miss."
                    ),
                    tr!("The count was just what you bid, so everyone else lost a die."),
                ),
            ],
            || {
                tr!(
                    "Bid close to the likely count, since a miss by one is cheap and a hit costs all the others. Never bluff far."
                )
            },
        ),
        lesson(
            "snyd",
            tr!("Just do not lose"),
            tr!("Everyone but the loser gains."),
            [
                (
                    "123/2466/3456 4x6 5x6 6x6 challenge",
                    2,
                    tr!(
                        "Your 1, 2 and 3 make a staircase, which counts as four of any face. Add two for the other cups, on their face."
                    ),
                    tr!("A staircase counts one more than it has dice."),
                ),
                (
                    "44/236/256 2x3 2x4 3x6 challenge",
                    1,
                    tr!(
                        "Winning a challenge brings no more than staying out of it. Make the raise that your dice make certain."
                    ),
                    tr!("They fought it out, and you put a die away all the same."),
                ),
            ],
            || {
                tr!(
                    "Take the safe raise whenever you have one, and let the others challenge. Watch small cups for staircases."
                )
            },
        ),
    ]
}
