//! The lessons of Dice Duel.

use super::maxims::{Maxim, Topic};
use super::scene::{Lesson, Scene};
use crate::rules::Rules;

pub fn lessons() -> [Lesson; 6] {
    [goal(), odds(), reading(), bluffing(), calling(), hiding()]
}

fn goal() -> Lesson {
    Lesson {
        title: tr!("The goal"),
        promise: tr!("Bids, raises, and how a round is won."),
        scenes: vec![
            Scene::new(
                Rules::DUEL,
                "24446/14566 2x4 3x4 challenge",
                [(
                    1,
                    tr!(
                        "Marlow says that the ten dice hold at least two 4s. You hold three yourself. Raise on 4s, with a bid that cannot be wrong."
                    ),
                )],
                tr!("A bid holds if there are that many or more."),
            ),
            Scene::new(
                Rules::DUEL,
                "14555/12346 3x4 3x5 challenge",
                [(
                    1,
                    tr!(
                        "A raise need not claim more dice: as many of a higher face will do. Find a raise that your own dice make true."
                    ),
                )],
                tr!("Only the last bid counts. Marlow's was false, and it no longer matters."),
            ),
            Scene::new(
                Rules::DUEL,
                "12356/23446 4x4 challenge",
                [(1, tr!("Four 4s, and you hold none. You must raise or challenge. Which?"))],
                tr!("When you cannot believe a bid, challenge it."),
            ),
        ],
        is_quiz: true,
        rule: || Maxim::on(Topic::Goal).sentence(),
    }
}

fn odds() -> Lesson {
    Lesson {
        title: tr!("Counting the odds"),
        promise: tr!("How many dice you may hope for under the other cup."),
        scenes: vec![
            Scene::new(
                Rules::DUEL,
                "13355/23466 2x3 3x3 challenge",
                [(
                    1,
                    tr!("Take away what you hold. Raise on 3s so that you need just one of Marlow's dice."),
                )],
                tr!("Five dice hold a given face more often than not."),
            ),
            Scene::new(
                Rules::DUEL,
                "12345/23566 4x6 challenge",
                [(1, tr!("How many of Marlow's five dice would four 6s need? Decide by that."))],
                tr!("Four of one face under one cup is a rare thing."),
            ),
            Scene::new(
                Rules::DUEL,
                "23666/12456 3x6 4x6 challenge",
                [(
                    1,
                    tr!(
                        "Your dice make three 6s certain, so a challenge must lose. What is the smallest step on?"
                    ),
                )],
                tr!("A high bid is safe when most of it is in your own hand."),
            ),
        ],
        is_quiz: true,
        rule: || Maxim::on(Topic::CountingTheOdds).sentence(),
    }
}

fn reading() -> Lesson {
    Lesson {
        title: tr!("Reading a bid"),
        promise: tr!("What a bid tells you, and how far to trust it."),
        scenes: vec![
            Scene::new(
                Rules::DUEL,
                "13456/12355 2x5 3x5 challenge",
                [(
                    1,
                    tr!(
                        "You hold just one 5, but Marlow chose to name that face. Take his word, and build on it."
                    ),
                )],
                tr!("Your dice alone spoke against that bid. His bid made it fair."),
            ),
            Scene::new(
                Rules::DUEL,
                "12344/14456 3x4 4x4 challenge",
                [(1, tr!("Three 4s is a bold opening, so he probably holds some. Add your two."))],
                tr!("When you both hold a face, the count runs high."),
            ),
            Scene::new(
                Rules::DUEL,
                "11236/23455 2x5 2x6 3x5 challenge",
                [(
                    3,
                    tr!(
                        "Marlow has named 5s twice, so he holds some. But you have none. Does he hold enough?"
                    ),
                )],
                tr!("He held a pair, and hoped for one of yours."),
            ),
        ],
        is_quiz: true,
        rule: || Maxim::on(Topic::ReadingABid).sentence(),
    }
}

fn bluffing() -> Lesson {
    Lesson {
        title: tr!("The first bluff"),
        promise: tr!("What to do when the truth will not serve."),
        scenes: vec![
            Scene::new(
                Rules::DUEL,
                "11235/13446 2x4 3x4 challenge",
                [
                    (0, tr!("Your hand is poor. Open with two of a face that you lack: 4s.")),
                    (2, tr!("He believed you, and is counting on your 4s. You know better.")),
                ],
                tr!("A bluff pays when the other player builds on it."),
            ),
            Scene::new(
                Rules::DUEL,
                "12234/15566 2x5 2x6 3x6 challenge",
                [
                    (1, tr!("No raise is safe here. Make the cheapest one, although you hold none of it.")),
                    (3, tr!("Three 6s, and you hold none. What now?")),
                ],
                tr!("A low bluff is hard to challenge, and hands him the problem."),
            ),
            Scene::new(
                Rules::DUEL,
                "12345/23666 2x6 3x6 4x6 challenge",
                [
                    (1, tr!("Marlow likes 6s. Pretend that you do too.")),
                    (3, tr!("He has gone one step further, on the 6s that he thinks you hold.")),
                ],
                tr!("He had the better hand, and lost with it."),
            ),
        ],
        is_quiz: true,
        rule: || Maxim::on(Topic::FirstBluff).sentence(),
    }
}

fn calling() -> Lesson {
    Lesson {
        title: tr!("When to call"),
        promise: tr!("The line between a raise and a challenge."),
        scenes: vec![
            Scene::new(
                Rules::DUEL,
                "11235/24566 3x6 challenge",
                [(1, tr!("Count what the bid needs from his cup alone. Then raise, or challenge."))],
                tr!("It needed three of his dice. That is worth a challenge."),
            ),
            Scene::new(
                Rules::DUEL,
                "12366/23566 2x2 2x6 3x6 4x6 challenge",
                [(3, tr!("Three 6s again, but now you hold two. Challenge, or one more 6?"))],
                tr!("The same bid needed only one of his dice, so a challenge would have lost."),
            ),
            Scene::new(
                Rules::DUEL,
                "12334/15566 2x1 2x4 3x5 challenge",
                [(
                    3,
                    tr!(
                        "He has jumped to a new face. Compare his bid with the best raise that you could make."
                    ),
                )],
                tr!("Challenge when his bid is less likely than any of yours."),
            ),
        ],
        is_quiz: true,
        rule: || Maxim::on(Topic::WhenToCall).sentence(),
    }
}

fn hiding() -> Lesson {
    Lesson {
        title: tr!("Hiding your hand"),
        promise: tr!("Why your best face can wait."),
        scenes: vec![
            Scene::new(
                Rules::DUEL,
                "12666/12345 2x6 challenge",
                [(0, tr!("You hold three 6s. Open on them, but do not tell him all of it."))],
                tr!("A modest bid looks like a weak one, and keeps a safe raise in hand."),
            ),
            Scene::new(
                Rules::DUEL,
                "13444/12255 2x2 2x5 3x5 challenge",
                [
                    (1, tr!("Your three 4s can wait. Lay a false trail first: two 5s.")),
                    (3, tr!("He has followed your trail.")),
                ],
                tr!("He never learnt what you held."),
            ),
            Scene::new(
                Rules::DUEL,
                "12555/11236 2x3 2x4 3x1 3x5 challenge",
                [(3, tr!("You named 4s, and he did not bite. Now bring out your real hand."))],
                tr!("After a decoy, the truth looks like a bluff."),
            ),
        ],
        is_quiz: true,
        rule: || Maxim::on(Topic::HidingYourHand).sentence(),
    }
}
