//! Barnaby is kind and half asleep, and thinks the best of everyone.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Oh, is it morning already?"),
            tr!("What an honest face you have."),
            tr!("Do excuse the pyjamas."),
        ],
        Occasion::Opens => {
            vec![tr!("Hm? Oh, is it me?"), tr!("Let's wake up slowly."), tr!("A little stretch to begin.")]
        }
        Occasion::Raises => vec![
            tr!("If you say so, friend."),
            tr!("Just five more minutes."),
            tr!("One more blanket on top."),
            tr!("Wake me when it's my turn."),
            tr!("Yawn. There we are."),
        ],
        Occasion::RaisesBoldly => vec![
            tr!("I dreamt of a big number."),
            tr!("Did I sleep through a few?"),
            tr!("That was a very big yawn."),
        ],
        Occasion::Challenges => {
            vec![tr!("I do hate to ask, but…"), tr!("Now that woke me up."), tr!("Let me fetch my candle.")]
        }
        Occasion::IsChallenged => vec![
            tr!("What's all the noise?"),
            tr!("Was I talking in my sleep?"),
            tr!("Of course, have a look."),
        ],
        Occasion::CatchesBluff => vec![
            tr!("I'm sure you just miscounted."),
            tr!("A fib? Well, I never."),
            tr!("I had one eye open."),
        ],
        Occasion::ChallengesWrongly => vec![
            tr!("I'm so sorry I doubted you."),
            tr!("I should have stayed in bed."),
            tr!("It was only a bad dream."),
        ],
        Occasion::BidHolds => vec![
            tr!("Snug as a sett in winter."),
            tr!("Oh, good. Back to sleep."),
            tr!("There it is, in black and white."),
        ],
        Occasion::IsCaught => vec![
            tr!("I must have counted sheep."),
            tr!("They were there in my dream."),
            tr!("Caught napping."),
        ],
        Occasion::CallsExact => vec![
            tr!("That feels just right."),
            tr!("It fits like my slippers."),
            tr!("I dreamt that very number."),
        ],
        Occasion::IsExact => vec![
            tr!("Dreams do come true."),
            tr!("And with my eyes shut, too."),
            tr!("Every sheep accounted for."),
        ],
        Occasion::GoesOut => {
            vec![tr!("Bedtime at last."), tr!("Do roll quietly, please."), tr!("Night night, everyone.")]
        }
        Occasion::HasMatchPoint => vec![
            tr!("Am I winning? How nice."),
            tr!("One more, and then to bed."),
            tr!("I'll stay up for this one."),
        ],
        Occasion::FacesMatchPoint => vec![
            tr!("My candle is burning low."),
            tr!("Was that the alarm clock?"),
            tr!("It will all turn out fine."),
        ],
        Occasion::WinsMatch => {
            vec![tr!("I won? Don't wake me."), tr!("This calls for a long nap."), tr!("Warm milk all round!")]
        }
        Occasion::LosesMatch => vec![
            tr!("You earned it, friend."),
            tr!("I won't lose sleep over it."),
            tr!("Oh, is it over? How lovely."),
        ],
    }
}
