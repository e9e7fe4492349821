//! Hester is an archivist: unhurried, kind, and always taking notes.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Sit down. I'll start a fresh page."),
            tr!("I never forget a face. Or a bid."),
            tr!("Just play as you always do."),
        ],
        Occasion::Opens => vec![tr!("Chapter one."), tr!("For the record, then."), tr!("A first entry.")],
        Occasion::Raises => vec![
            tr!("Let me add a footnote."),
            tr!("One shelf higher."),
            tr!("I wonder what you'll do now."),
            tr!("Go on. My pencil is ready."),
            tr!("I'm all ears."),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("I don't take small steps."), tr!("Mind the china."), tr!("Let's skip a few chapters.")]
        }
        Occasion::Challenges => vec![
            tr!("I'd like to see your sources."),
            tr!("I'm putting my foot down."),
            tr!("I'd file that under fiction."),
        ],
        Occasion::IsChallenged => vec![
            tr!("So that is when you doubt."),
            tr!("Let's look it up."),
            tr!("The archive is open to all."),
        ],
        Occasion::CatchesBluff => {
            vec![tr!("That goes in your file."), tr!("A long nose has its uses."), tr!("Underlined. Twice.")]
        }
        Occasion::ChallengesWrongly => vec![
            tr!("I'll amend my notes."),
            tr!("True! I won't forget that."),
            tr!("Where did I put my eraser?"),
        ],
        Occasion::BidHolds => vec![
            tr!("All properly documented."),
            tr!("Stamped and filed."),
            tr!("That bid could bear my weight."),
        ],
        Occasion::IsCaught => vec![
            tr!("A misprint, I'm sure."),
            tr!("It's hard to hide at my size."),
            tr!("Luckily, I have a thick skin."),
        ],
        Occasion::CallsExact => vec![
            tr!("Correct to the letter."),
            tr!("That matches my ledger."),
            tr!("I wouldn't change a comma."),
        ],
        Occasion::IsExact => {
            vec![tr!("Just as catalogued."), tr!("Not a page missing."), tr!("Right on the trunk!")]
        }
        Occasion::GoesOut => {
            vec![tr!("I'll take the minutes, then."), tr!("Back to my shelves."), tr!("I'll pack my trunk.")]
        }
        Occasion::HasMatchPoint => vec![
            tr!("Your file is nearly complete."),
            tr!("The archive closes soon."),
            tr!("Only the epilogue is left."),
        ],
        Occasion::FacesMatchPoint => {
            vec![tr!("I must reread my notes."), tr!("I'm not easy to push over."), tr!("Was that a mouse?")]
        }
        Occasion::WinsMatch => vec![
            tr!("One for the archives."),
            tr!("Pardon me while I trumpet."),
            tr!("You make very good reading."),
        ],
        Occasion::LosesMatch => vec![
            tr!("I shall remember this one."),
            tr!("You deserve a second volume."),
            tr!("A twist I didn't see coming."),
        ],
    }
}
