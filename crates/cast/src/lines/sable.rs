//! Sable purrs, and always has something else to talk about.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Darling. Have we met?"),
            tr!("I was here all along."),
            tr!("Dice, is it? I came to gossip."),
        ],
        Occasion::Opens => vec![
            tr!("Now, where was I?"),
            tr!("Something to break the ice."),
            tr!("Stop me if you've heard this."),
        ],
        Occasion::Raises => vec![
            tr!("But enough about that."),
            tr!("Have you been to Lisbon?"),
            tr!("Which reminds me…"),
            tr!("That colour suits you."),
            tr!("Is that jasmine in the air?"),
        ],
        Occasion::RaisesBoldly => vec![
            tr!("Oh, did I say that aloud?"),
            tr!("Just stretching, darling."),
            tr!("Speaking of high society…"),
        ],
        Occasion::Challenges => vec![
            tr!("Let's talk about you instead."),
            tr!("Velvet paws have claws."),
            tr!("Charming story. Is it true?"),
        ],
        Occasion::IsChallenged => vec![
            tr!("Must we talk about dice?"),
            tr!("Such a personal question."),
            tr!("Lovely weather, isn't it?"),
        ],
        Occasion::CatchesBluff => vec![
            tr!("Your secret is safe with me."),
            tr!("I do listen, you know."),
            tr!("Imitation silk, darling."),
        ],
        Occasion::ChallengesWrongly => vec![
            tr!("Anyway, how is your family?"),
            tr!("Sincerity. How exotic."),
            tr!("Let us never mention it."),
        ],
        Occasion::BidHolds => {
            vec![tr!("Smooth as silk."), tr!("Didn't I mention those?"), tr!("You were saying?")]
        }
        Occasion::IsCaught => vec![
            tr!("Oh look, the moon is out."),
            tr!("So I do have spots."),
            tr!("That was some other panther."),
        ],
        Occasion::CallsExact => vec![
            tr!("Cut to measure, I think."),
            tr!("For once, let's be precise."),
            tr!("By the way: exactly that."),
        ],
        Occasion::IsExact => vec![
            tr!("It fits like a glove."),
            tr!("Every pearl on its string."),
            tr!("A guess. Now, about dinner…"),
        ],
        Occasion::GoesOut => vec![
            tr!("Is that the time?"),
            tr!("Back into the shadows."),
            tr!("Do talk about me when I'm gone."),
        ],
        Occasion::HasMatchPoint => vec![
            tr!("Oh, are we keeping score?"),
            tr!("Don't look behind you."),
            tr!("One last little thing…"),
        ],
        Occasion::FacesMatchPoint => vec![
            tr!("Shall we discuss the opera?"),
            tr!("I am at my best in a corner."),
            tr!("Now, where is my fan?"),
        ],
        Occasion::WinsMatch => vec![
            tr!("What a lovely chat that was."),
            tr!("Black goes with everything."),
            tr!("Oh, were we playing?"),
        ],
        Occasion::LosesMatch => vec![
            tr!("You kept to the point. How rude."),
            tr!("I am almost speechless."),
            tr!("Exquisite. Now, about Lisbon…"),
        ],
    }
}
