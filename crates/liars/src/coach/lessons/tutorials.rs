//! The first rounds that anyone plays. They say each move, and ask nothing.

use super::scene::Scene;
use crate::rules::Rules;

pub fn duel_tutorial() -> Scene {
    Scene::new(
        Rules::DUEL,
        "12445/34566 2x4 2x6 3x4 4x6 challenge",
        [
            (
                0,
                tr!(
                    "A bid says how many of all ten dice show a face. You hold two 4s, so two 4s is safe: tap +, and bid."
                ),
            ),
            (
                2,
                tr!(
                    "Pip raised to a higher face. You can raise to more dice. Pip probably holds a 4 as well, so bid three 4s."
                ),
            ),
            (
                4,
                tr!(
                    "You hold no 6s, so Pip would need all four under his cup. That smells like a bluff. Challenge!"
                ),
            ),
        ],
        tr!("That is the whole game. Three rounds win a match, and you may bluff too."),
    )
}

pub fn dudo_tutorial() -> [Scene; 2] {
    [
        Scene::new(
            Rules::DUDO,
            "11446/23455/12366 5x4 6x4 6x6 3x1 7x5 9x3 challenge",
            [
                (
                    0,
                    tr!(
                        "A bid counts all 15 dice, and ones are wild. So you hold four 4s already: tap +, and bid five 4s."
                    ),
                ),
                (
                    3,
                    tr!(
                        "Ones are scarce, so a change to ones takes only half the quantity. You hold two: bid three 1s."
                    ),
                ),
                (4, tr!("To leave the ones, Pip must bid twice as many, plus one.")),
                (6, tr!("Nine 3s? Only your two ones count, so their ten dice would need seven. Challenge!")),
            ],
            tr!("Whoever is wrong loses a die. The last player with dice wins."),
        ),
        Scene::new(
            Rules::DUDO,
            "3/1246/1356 2x5 2x1 exact",
            [(
                2,
                tr!(
                    "Some rounds later, you are down to one die, and no raise is safe. The bid sounds just right, so call exact."
                ),
            )],
            tr!("You win a die back. Had you been wrong, you would have lost one."),
        ),
    ]
}
