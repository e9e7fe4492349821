//! The set rounds of Dice Duel's lessons. A test holds each answer to the solved strategy.

use liars::coach::Topic;

pub struct Scene {
    /// The learner's, and the teacher's.
    pub hands: [&'static str; 2],
    pub moves: &'static [&'static str],
    /// Each after so many bids. The bids before the first are made for the learner.
    pub questions: Vec<(usize, String)>,
    pub moral: String,
}

pub fn scenes(topic: Topic) -> Vec<Scene> {
    match topic {
        Topic::Goal => vec![
            Scene {
                hands: ["24446", "14566"],
                moves: &["2x4", "3x4", "challenge"],
                questions: vec![(
                    1,
                    tr!(
                        "Marlow says that the ten dice hold at least two 4s. You hold three yourself. Raise on 4s, with a bid that cannot be wrong."
                    ),
                )],
                moral: tr!("A bid holds if there are that many or more."),
            },
            Scene {
                hands: ["14555", "12346"],
                moves: &["3x4", "3x5", "challenge"],
                questions: vec![(
                    1,
                    tr!(
                        "A raise need not claim more dice: as many of a higher face will do. Find a raise that your own dice make true."
                    ),
                )],
                moral: tr!("Only the last bid counts. Marlow's was false, and it no longer matters."),
            },
            Scene {
                hands: ["12356", "23446"],
                moves: &["4x4", "challenge"],
                questions: vec![(1, tr!("Four 4s, and you hold none. You must raise or challenge. Which?"))],
                moral: tr!("When you cannot believe a bid, challenge it."),
            },
        ],
        Topic::CountingTheOdds => vec![
            Scene {
                hands: ["13355", "23466"],
                moves: &["2x3", "3x3", "challenge"],
                questions: vec![(
                    1,
                    tr!("Take away what you hold. Raise on 3s so that you need just one of Marlow's dice."),
                )],
                moral: tr!("Five dice hold a given face more often than not."),
            },
            Scene {
                hands: ["12345", "23566"],
                moves: &["4x6", "challenge"],
                questions: vec![(
                    1,
                    tr!("How many of Marlow's five dice would four 6s need? Decide by that."),
                )],
                moral: tr!("Four of one face under one cup is a rare thing."),
            },
            Scene {
                hands: ["23666", "12456"],
                moves: &["3x6", "4x6", "challenge"],
                questions: vec![(
                    1,
                    tr!(
                        "Your dice make three 6s certain, so a challenge must lose. What is the smallest step on?"
                    ),
                )],
                moral: tr!("A high bid is safe when most of it is in your own hand."),
            },
        ],
        Topic::ReadingABid => vec![
            Scene {
                hands: ["13456", "12355"],
                moves: &["2x5", "3x5", "challenge"],
                questions: vec![(
                    1,
                    tr!(
                        "You hold just one 5, but Marlow chose to name that face. Take his word, and build on it."
                    ),
                )],
                moral: tr!("Your dice alone spoke against that bid. His bid made it fair."),
            },
            Scene {
                hands: ["12344", "14456"],
                moves: &["3x4", "4x4", "challenge"],
                questions: vec![(
                    1,
                    tr!("Three 4s is a bold opening, so he probably holds some. Add your two."),
                )],
                moral: tr!("When you both hold a face, the count runs high."),
            },
            Scene {
                hands: ["11236", "23455"],
                moves: &["2x5", "2x6", "3x5", "challenge"],
                questions: vec![(
                    3,
                    tr!(
                        "Marlow has named 5s twice, so he holds some. But you have none. Does he hold enough?"
                    ),
                )],
                moral: tr!("He held a pair, and hoped for one of yours."),
            },
        ],
        Topic::FirstBluff => vec![
            Scene {
                hands: ["11235", "13446"],
                moves: &["2x4", "3x4", "challenge"],
                questions: vec![
                    (0, tr!("Your hand is poor. Open with two of a face that you lack: 4s.")),
                    (2, tr!("He believed you, and is counting on your 4s. You know better.")),
                ],
                moral: tr!("A bluff pays when the other player builds on it."),
            },
            Scene {
                hands: ["12234", "15566"],
                moves: &["2x5", "2x6", "3x6", "challenge"],
                questions: vec![
                    (1, tr!("No raise is safe here. Make the cheapest one, although you hold none of it.")),
                    (3, tr!("Three 6s, and you hold none. What now?")),
                ],
                moral: tr!("A low bluff is hard to challenge, and hands him the problem."),
            },
            Scene {
                hands: ["12345", "23666"],
                moves: &["2x6", "3x6", "4x6", "challenge"],
                questions: vec![
                    (1, tr!("Marlow likes 6s. Pretend that you do too.")),
                    (3, tr!("He has gone one step further, on the 6s that he thinks you hold.")),
                ],
                moral: tr!("He had the better hand, and lost with it."),
            },
        ],
        Topic::WhenToCall => vec![
            Scene {
                hands: ["11235", "24566"],
                moves: &["3x6", "challenge"],
                questions: vec![(
                    1,
                    tr!("Count what the bid needs from his cup alone. Then raise, or challenge."),
                )],
                moral: tr!("It needed three of his dice. That is worth a challenge."),
            },
            Scene {
                hands: ["12366", "23566"],
                moves: &["2x2", "2x6", "3x6", "4x6", "challenge"],
                questions: vec![(3, tr!("Three 6s again, but now you hold two. Challenge, or one more 6?"))],
                moral: tr!("The same bid needed only one of his dice, so a challenge would have lost."),
            },
            Scene {
                hands: ["12334", "15566"],
                moves: &["2x1", "2x4", "3x5", "challenge"],
                questions: vec![(
                    3,
                    tr!(
                        "He has jumped to a new face. Compare his bid with the best raise that you could make."
                    ),
                )],
                moral: tr!("Challenge when his bid is less likely than any of yours."),
            },
        ],
        Topic::HidingYourHand => vec![
            Scene {
                hands: ["12666", "12345"],
                moves: &["2x6", "challenge"],
                questions: vec![(0, tr!("You hold three 6s. Open on them, but do not tell him all of it."))],
                moral: tr!("A modest bid looks like a weak one, and keeps a safe raise in hand."),
            },
            Scene {
                hands: ["13444", "12255"],
                moves: &["2x2", "2x5", "3x5", "challenge"],
                questions: vec![
                    (1, tr!("Your three 4s can wait. Lay a false trail first: two 5s.")),
                    (3, tr!("He has followed your trail.")),
                ],
                moral: tr!("He never learnt what you held."),
            },
            Scene {
                hands: ["13444", "11236"],
                moves: &["2x2", "2x6", "3x1", "3x4", "challenge"],
                questions: vec![(3, tr!("You named 6s, and he did not bite. Now bring out your real hand."))],
                moral: tr!("After a decoy, the truth looks like a bluff."),
            },
        ],
        Topic::WildOnes => Vec::new(),
    }
}
