//! Greta is blunt, speaks of mountains, and gives way to nobody.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("This is my seat. It stays mine."),
            tr!("Thick air you have down here."),
            tr!("Less chat. More dice."),
        ],
        Occasion::Opens => {
            vec![tr!("Boots on. We're going."), tr!("I pick the path."), tr!("Base camp is here.")]
        }
        Occasion::Raises => vec![
            tr!("Uphill. Where else?"),
            tr!("I have said what I said."),
            tr!("Next ledge."),
            tr!("Out of breath already?"),
            tr!("I don't turn back."),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("Straight up the cliff."), tr!("Zigzags are for sheep."), tr!("You call that steep?")]
        }
        Occasion::Challenges => {
            vec![tr!("No. Simply no."), tr!("Head down, horns out."), tr!("Even I won't swallow that.")]
        }
        Occasion::IsChallenged => {
            vec![tr!("Want to lock horns? Fine."), tr!("I'm not budging."), tr!("Push all you like.")]
        }
        Occasion::CatchesBluff => {
            vec![tr!("Loose gravel. Thought so."), tr!("Down the slope you go."), tr!("That was a molehill.")]
        }
        Occasion::ChallengesWrongly => {
            vec![tr!("Hmph. Solid rock."), tr!("The dice are wrong."), tr!("I have a hard head. Go on.")]
        }
        Occasion::BidHolds => vec![
            tr!("Sure-footed. Always."),
            tr!("I don't say things twice."),
            tr!("Try moving the mountain next."),
        ],
        Occasion::IsCaught => {
            vec![tr!("I didn't slip. The rock did."), tr!("Meh."), tr!("I stand by it anyway.")]
        }
        Occasion::CallsExact => vec![
            tr!("That's the summit. Right there."),
            tr!("That many. No arguing."),
            tr!("A narrow ledge. It'll hold."),
        ],
        Occasion::IsExact => vec![
            tr!("All four hooves on one stone."),
            tr!("Right. As I generally am."),
            tr!("Who needs a map?"),
        ],
        Occasion::GoesOut => {
            vec![tr!("I was leaving anyway."), tr!("No dice. Still not moving."), tr!("Back to my pasture.")]
        }
        Occasion::HasMatchPoint => {
            vec![tr!("One more ridge."), tr!("I can smell the summit."), tr!("No rest before the top.")]
        }
        Occasion::FacesMatchPoint => vec![
            tr!("I live on the edge. Literally."),
            tr!("Digging my hooves in."),
            tr!("I've wintered through worse."),
        ],
        Occasion::WinsMatch => vec![
            tr!("Fine view from the top."),
            tr!("Stubborn? I call it right."),
            tr!("I might even yodel."),
        ],
        Occasion::LosesMatch => vec![
            tr!("Hmph. You climb well."),
            tr!("Again. Same mountain."),
            tr!("I shall eat the score sheet."),
        ],
    }
}
