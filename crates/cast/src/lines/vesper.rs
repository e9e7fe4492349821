//! Vesper is dry and courteous, and never uses a word too many.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Good evening. Shall we?"),
            tr!("I have been expecting you."),
            tr!("Sit. The night is long."),
        ],
        Occasion::Opens => {
            vec![tr!("Let us begin here."), tr!("A first thought."), tr!("Someone must break the silence.")]
        }
        Occasion::Raises => vec![
            tr!("Make of that what you will."),
            tr!("Perhaps it is even true."),
            tr!("Take your time."),
            tr!("Consider it."),
            tr!("I do not blink."),
        ],
        Occasion::RaisesBoldly => vec![
            tr!("Let us skip the small talk."),
            tr!("The view is better from up here."),
            tr!("You did not hear me coming."),
        ],
        Occasion::Challenges => {
            vec![tr!("I think not."), tr!("Into the light, please."), tr!("Let us look.")]
        }
        Occasion::IsChallenged => {
            vec![tr!("As you wish."), tr!("The dice will answer for me."), tr!("Curiosity. I approve.")]
        }
        Occasion::CatchesBluff => {
            vec![tr!("Noted."), tr!("I see rather well in the dark."), tr!("I heard a rustle in the grass.")]
        }
        Occasion::ChallengesWrongly => {
            vec![tr!("Interesting."), tr!("I would play it the same way."), tr!("I stand corrected.")]
        }
        Occasion::BidHolds => {
            vec![tr!("So it goes."), tr!("One feather at a time."), tr!("Arithmetic is a quiet friend.")]
        }
        Occasion::IsCaught => vec![
            tr!("That happens, now and then."),
            tr!("Sharp eyes. Almost an owl's."),
            tr!("A feather out of place."),
        ],
        Occasion::CallsExact => {
            vec![tr!("Precisely that."), tr!("Neither more nor less."), tr!("An accurate bid, I believe.")]
        }
        Occasion::IsExact => vec![tr!("Arithmetic."), tr!("No remainder."), tr!("It came out even.")],
        Occasion::GoesOut => vec![tr!("I shall observe."), tr!("Zero. A round number."), tr!("Do carry on.")],
        Occasion::HasMatchPoint => {
            vec![tr!("It is nearly midnight."), tr!("One page remains."), tr!("I am circling.")]
        }
        Occasion::FacesMatchPoint => {
            vec![tr!("Now I am wide awake."), tr!("It is not dawn yet."), tr!("A thin branch. It will do.")]
        }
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
