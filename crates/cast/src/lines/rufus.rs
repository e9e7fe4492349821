//! Rufus struts and crows, and believes that the sun rises for him.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Yes, it's really me."),
            tr!("You may admire the plumage."),
            tr!("Autographs after the match."),
        ],
        Occasion::Opens => vec![
            tr!("Cock-a-doodle-doo!"),
            tr!("The day starts when I say so."),
            tr!("Rise and shine, everyone!"),
        ],
        Occasion::Raises => vec![
            tr!("A higher perch suits me."),
            tr!("Top that, chick."),
            tr!("Note the fine delivery."),
            tr!("This is my good side."),
            tr!("Once more, for the back row."),
        ],
        Occasion::RaisesBoldly => vec![
            tr!("From the top of the barn!"),
            tr!("Let the next village hear it!"),
            tr!("I don't do chicken feed."),
        ],
        Occasion::Challenges => {
            vec![tr!("Poppycock!"), tr!("Only one of us crows here."), tr!("Spurs out. Show me!")]
        }
        Occasion::IsChallenged => vec![
            tr!("You dare ruffle my feathers?"),
            tr!("Ah, all eyes on me."),
            tr!("Wait, let me fix my comb."),
        ],
        Occasion::CatchesBluff => vec![
            tr!("All cluck and no egg."),
            tr!("You must get up earlier than that."),
            tr!("Handsome, and clever too."),
        ],
        Occasion::ChallengesWrongly => vec![
            tr!("The sun was in my eyes."),
            tr!("I crowed a little early."),
            tr!("I was only testing you."),
        ],
        Occasion::BidHolds => vec![
            tr!("As sure as sunrise."),
            tr!("Another feather in my tail."),
            tr!("Now that is worth crowing about."),
        ],
        Occasion::IsCaught => vec![
            tr!("Egg on my face. My lovely face!"),
            tr!("But didn't it sound splendid?"),
            tr!("Not a word to the hens."),
        ],
        Occasion::CallsExact => vec![
            tr!("On the dot, like my crowing."),
            tr!("Perfect. I would know."),
            tr!("To the very grain!"),
        ],
        Occasion::IsExact => vec![
            tr!("Flawless, as usual."),
            tr!("Set your clocks by me."),
            tr!("Somebody paint my portrait!"),
        ],
        Occasion::GoesOut => vec![
            tr!("You'll miss me at dawn."),
            tr!("I am not out. I am resting."),
            tr!("Who will you look at now?"),
        ],
        Occasion::HasMatchPoint => vec![
            tr!("I'm clearing my throat."),
            tr!("Polish the trophy, someone."),
            tr!("Here comes my sunrise."),
        ],
        Occasion::FacesMatchPoint => {
            vec![tr!("Is that soup I smell?"), tr!("I am no chicken!"), tr!("Chest out, Rufus. Chest out.")]
        }
        Occasion::WinsMatch => vec![
            tr!("I rule the roost!"),
            tr!("Put me on the church spire!"),
            tr!("The pecking order stands."),
        ],
        Occasion::LosesMatch => vec![
            tr!("I am quite crestfallen."),
            tr!("Still the best dressed."),
            tr!("No sunrise tomorrow. So there."),
        ],
    }
}
