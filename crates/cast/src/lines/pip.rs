//! Pip bubbles over, and says whatever comes into his head.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Ooh, dice! Can I shake first?"),
            tr!("I practised all morning!"),
            tr!("Hello! No peeking, now."),
        ],
        Occasion::Opens => vec![
            tr!("Me first? Me first!"),
            tr!("Ready or not, here I come!"),
            tr!("I love the starting part!"),
        ],
        Occasion::Raises => vec![
            tr!("How about this one?"),
            tr!("Your turn, your turn!"),
            tr!("That sounded good out loud."),
            tr!("Up, up, up we go!"),
            tr!("I can do bigger numbers!"),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("Pounce!"), tr!("Wheee! Look how high!"), tr!("I skipped a few. Is that allowed?")]
        }
        Occasion::Challenges => {
            vec![tr!("No way! Show me!"), tr!("I smell a fib!"), tr!("Cups up, cups up!")]
        }
        Occasion::IsChallenged => {
            vec![tr!("Who, me?"), tr!("Ooh, the exciting bit!"), tr!("Can I do the counting?")]
        }
        Occasion::CatchesBluff => vec![
            tr!("I got one! Did you see?"),
            tr!("My nose was right!"),
            tr!("Found you! My turn to hide!"),
        ],
        Occasion::ChallengesWrongly => {
            vec![tr!("So that is what you had!"), tr!("Oops. Silly nose."), tr!("It was true? Wow!")]
        }
        Occasion::BidHolds => {
            vec![tr!("Outfoxed you!"), tr!("Yip! That one is mine."), tr!("I counted on my paws!")]
        }
        Occasion::IsCaught => vec![
            tr!("Oh, whiskers."),
            tr!("Was it my ears? It was my ears."),
            tr!("I ran out of paws to count on."),
        ],
        Occasion::CallsExact => {
            vec![tr!("That many! Exactly!"), tr!("My nose says spot on!"), tr!("Not one more, not one less!")]
        }
        Occasion::IsExact => {
            vec![tr!("I can count! I can count!"), tr!("Did you all see that?"), tr!("Right on the nose!")]
        }
        Occasion::GoesOut => {
            vec![tr!("Can I stay and watch?"), tr!("My cup is all empty!"), tr!("Where did my dice go?")]
        }
        Occasion::HasMatchPoint => {
            vec![tr!("One more! Just one more!"), tr!("I can't sit still!"), tr!("So close I can sniff it!")]
        }
        Occasion::FacesMatchPoint => {
            vec![tr!("Uh-oh. Think, Pip, think!"), tr!("Foxes never give up!"), tr!("Is it bedtime already?")]
        }
        Occasion::WinsMatch => {
            vec![tr!("I won? I won!"), tr!("Wait till the den hears this!"), tr!("Best day ever. Again?")]
        }
        Occasion::LosesMatch => {
            vec![tr!("You are good! Teach me?"), tr!("That was fun anyway!"), tr!("One more? Please?")]
        }
    }
}
