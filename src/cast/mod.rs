//! Who the opponents are at the table. Nothing here is given any dice, so nothing is a tell.

use std::time::Duration;

use rand::{Rng, RngExt};

use crate::engine::player::{Computer, Level, Player};

/// What the opponent has just done, or what has happened to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    Bids,
    Challenges,
    TakesRound,
    LosesRound,
    WinsMatch,
    LosesMatch,
}

/// The same in every language, because records store it.
pub fn name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Pip",
        Level::Normal => "Marlow",
        Level::Hard => "Vesper",
    }
}

/// The computer under its own name.
pub fn player(computer: Computer) -> Player {
    Player { computer: Some(computer), ..Player::person(name(computer.level)) }
}

pub fn blurb(level: Level) -> String {
    match level {
        Level::Easy => tr!("A cheerful young fox with eyes only for his own dice."),
        Level::Normal => tr!("An old sailor who listens to every bid you make."),
        Level::Hard => tr!("An unreadable owl who has worked the whole game out."),
    }
}

pub fn talk(level: Level, occasion: Occasion, random: &mut impl Rng) -> String {
    let mut lines = lines(level, occasion);
    lines.swap_remove(random.random_range(0..lines.len()))
}

pub fn thinking_time(level: Level, random: &mut impl Rng) -> Duration {
    Duration::from_millis(random.random_range(match level {
        Level::Easy => 600..1100,
        Level::Normal => 900..1600,
        Level::Hard => 800..1300,
    }))
}

fn lines(level: Level, occasion: Occasion) -> Vec<String> {
    match level {
        Level::Easy => pip(occasion),
        Level::Normal => marlow(occasion),
        Level::Hard => vesper(occasion),
    }
}

fn pip(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Ooh, dice! Can I shake first?"),
            tr!("I practised all morning!"),
            tr!("Hello! No peeking, now."),
        ],
        Occasion::Bids => vec![
            tr!("How about this one?"),
            tr!("I counted on my paws!"),
            tr!("Your turn, your turn!"),
            tr!("Is my tail wagging? Ignore it."),
            tr!("That sounded good out loud."),
        ],
        Occasion::Challenges => {
            vec![tr!("No way! Show me!"), tr!("I smell a fib!"), tr!("Cups up, cups up!")]
        }
        Occasion::TakesRound => {
            vec![tr!("I got one! Did you see?"), tr!("Outfoxed you!"), tr!("Yip! That one is mine.")]
        }
        Occasion::LosesRound => {
            vec![tr!("Oh, whiskers."), tr!("So that is what you had!"), tr!("Next one is mine. Probably.")]
        }
        Occasion::WinsMatch => {
            vec![tr!("I won? I won!"), tr!("Wait till the den hears this!"), tr!("Best day ever. Again?")]
        }
        Occasion::LosesMatch => {
            vec![tr!("You are good! Teach me?"), tr!("That was fun anyway!"), tr!("One more? Please?")]
        }
    }
}

fn marlow(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Pull up a barrel, mate."),
            tr!("Forty years at sea, dice in hand."),
            tr!("Fair winds. You will need them."),
        ],
        Occasion::Bids => vec![
            tr!("Steady as she goes."),
            tr!("The tide is rising, mate."),
            tr!("Chew on that a while."),
            tr!("I have sailed on worse."),
            tr!("Your helm."),
        ],
        Occasion::Challenges => {
            vec![tr!("That is a fisherman's tale."), tr!("All hands on deck!"), tr!("Let us see your cargo.")]
        }
        Occasion::TakesRound => {
            vec![tr!("Another for the hold."), tr!("Old tusks still bite."), tr!("Hauled in, neat and tidy.")]
        }
        Occasion::LosesRound => {
            vec![tr!("Barnacles."), tr!("Took some water there."), tr!("Well sailed, mate.")]
        }
        Occasion::WinsMatch => vec![
            tr!("Safe in harbour."),
            tr!("The herring is on you tonight."),
            tr!("The sea taught me that."),
        ],
        Occasion::LosesMatch => vec![
            tr!("Sunk, fair and square."),
            tr!("I would sail with you, captain."),
            tr!("I strike my colours."),
        ],
    }
}

fn vesper(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Good evening. Shall we?"),
            tr!("I have been expecting you."),
            tr!("Sit. The night is long."),
        ],
        Occasion::Bids => vec![
            tr!("Make of that what you will."),
            tr!("Perhaps it is even true."),
            tr!("Take your time."),
            tr!("Consider it."),
            tr!("I do not blink."),
        ],
        Occasion::Challenges => {
            vec![tr!("I think not."), tr!("Into the light, please."), tr!("Let us look.")]
        }
        Occasion::TakesRound => vec![tr!("So it goes."), tr!("Noted."), tr!("One feather at a time.")],
        Occasion::LosesRound => vec![
            tr!("Interesting."),
            tr!("That happens, now and then."),
            tr!("I would play it the same way."),
        ],
        Occasion::WinsMatch => {
            vec![tr!("The night is mine."), tr!("Study it, then come back."), tr!("A pleasure. Truly.")]
        }
        Occasion::LosesMatch => vec![
            tr!("Well played. I mean it."),
            tr!("You have my full attention."),
            tr!("Even owls miss a mouse."),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn talk_is_short_and_varied() {
        use Occasion::*;
        for level in Level::ALL {
            for occasion in [Greeting, Bids, Challenges, TakesRound, LosesRound, WinsMatch, LosesMatch] {
                let lines = lines(level, occasion);
                assert!(lines.len() >= 3 && lines.iter().all(|line| line.chars().count() < 40), "{lines:?}");
            }
        }
    }
}
