//! Tilly starts at every sound, and frets about her winter store.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Eek! Oh, it's only you."),
            tr!("Not after my acorns, are you?"),
            tr!("Do the dice have to rattle so?"),
        ],
        Occasion::Opens => vec![
            tr!("Why is everyone looking at me?"),
            tr!("Is the coast clear?"),
            tr!("One paw out of the nest…"),
        ],
        Occasion::Raises => vec![
            tr!("There! Take it, take it!"),
            tr!("One branch up. Don't look down."),
            tr!("What was that noise?"),
            tr!("One more for the winter."),
            tr!("I'm calm. I'm perfectly calm."),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("Something startled me!"), tr!("Straight up the tree!"), tr!("How did I get up here?")]
        }
        Occasion::Challenges => {
            vec![tr!("It's a trap! I know it is!"), tr!("I can't bear it. Show me!"), tr!("Alarm! Alarm!")]
        }
        Occasion::IsChallenged => vec![
            tr!("Eek! Don't shout!"),
            tr!("Do warn me next time!"),
            tr!("I'll watch from behind my tail."),
        ],
        Occasion::CatchesBluff => {
            vec![tr!("I knew it! I always know it!"), tr!("A hollow nut!"), tr!("See? It pays to worry.")]
        }
        Occasion::ChallengesWrongly => vec![
            tr!("False alarm. Again."),
            tr!("It was just a falling leaf."),
            tr!("Well, it looked suspicious!"),
        ],
        Occasion::BidHolds => vec![
            tr!("Phew! I can breathe again."),
            tr!("Right where I buried them!"),
            tr!("The branch held!"),
        ],
        Occasion::IsCaught => {
            vec![tr!("Oh, nuts."), tr!("I forgot where I buried them."), tr!("I panicked, all right?")]
        }
        Occasion::CallsExact => vec![
            tr!("Nobody move! That's it!"),
            tr!("I counted. Then I recounted."),
            tr!("My tail says exactly that!"),
        ],
        Occasion::IsExact => {
            vec![tr!("Not one acorn missing!"), tr!("Cracked it!"), tr!("I even scared myself!")]
        }
        Occasion::GoesOut => {
            vec![tr!("My whole store, gone!"), tr!("I'll be up my tree."), tr!("At last, nothing to lose.")]
        }
        Occasion::HasMatchPoint => {
            vec![tr!("It's going too well. Why?"), tr!("Don't drop it, Tilly!"), tr!("Just one nut to go!")]
        }
        Occasion::FacesMatchPoint => vec![
            tr!("I knew this would happen!"),
            tr!("This twig is awfully thin."),
            tr!("And winter so close, too!"),
        ],
        Occasion::WinsMatch => vec![
            tr!("Is it safe to cheer?"),
            tr!("Quick, where do I bury the prize?"),
            tr!("Acorns all winter long!"),
        ],
        Occasion::LosesMatch => {
            vec![tr!("My poor nerves!"), tr!("I said you were dangerous!"), tr!("I need a camomile tea.")]
        }
    }
}
