//! Juniper is breathless and a little jumpy, and treats every match as a race.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("I ran all the way here!"),
            tr!("Am I late? I am never late!"),
            tr!("Hi! I brought clover to share."),
        ],
        Occasion::Opens => {
            vec![tr!("Ready, steady, go!"), tr!("First off the mark!"), tr!("Catch me if you can!")]
        }
        Occasion::Raises => vec![
            tr!("Hop!"),
            tr!("And one hop further."),
            tr!("Tag, you're it!"),
            tr!("Keep up, keep up!"),
            tr!("Zig, and now zag!"),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("Right over the hedge!"), tr!("Boing! A new record!"), tr!("Leap first, look later!")]
        }
        Occasion::Challenges => {
            vec![tr!("Stop! My ears heard that!"), tr!("Not so fast!"), tr!("Thump, thump! Show me!")]
        }
        Occasion::IsChallenged => {
            vec![tr!("Eep! You made me jump!"), tr!("A photo finish!"), tr!("Quick, quick, count them!")]
        }
        Occasion::CatchesBluff => vec![
            tr!("Big ears win again!"),
            tr!("Caught up with you!"),
            tr!("Flushed out of the long grass!"),
        ],
        Occasion::ChallengesWrongly => {
            vec![tr!("False start. Sorry!"), tr!("I jumped too soon."), tr!("It was only the wind.")]
        }
        Occasion::BidHolds => {
            vec![tr!("Landed on my feet!"), tr!("Four lucky feet, that's me!"), tr!("Too quick for you!")]
        }
        Occasion::IsCaught => {
            vec![tr!("Oh, thistles."), tr!("One hop too many."), tr!("Tripped over my own ears.")]
        }
        Occasion::CallsExact => {
            vec![tr!("A dead heat, I say!"), tr!("Right on the line!"), tr!("One hop, dead centre!")]
        }
        Occasion::IsExact => {
            vec![tr!("Stuck the landing!"), tr!("To the very whisker!"), tr!("Photo finish, and it's mine!")]
        }
        Occasion::GoesOut => {
            vec![tr!("Out of breath, out of dice."), tr!("Run on without me!"), tr!("Back to the burrow.")]
        }
        Occasion::HasMatchPoint => vec![
            tr!("I can see the finish line!"),
            tr!("No napping now, Juniper!"),
            tr!("Last lap, last lap!"),
        ],
        Occasion::FacesMatchPoint => vec![
            tr!("My heart is going pit-a-pat."),
            tr!("Time for my fastest sprint!"),
            tr!("Deep breath. Ears up."),
        ],
        Occasion::WinsMatch => vec![
            tr!("First! Somebody tell the tortoise!"),
            tr!("I could hop to the moon!"),
            tr!("Carrot cake for everyone!"),
        ],
        Occasion::LosesMatch => vec![
            tr!("Phew! What a race!"),
            tr!("It's the tortoise all over again."),
            tr!("Race you to a rematch!"),
        ],
    }
}
