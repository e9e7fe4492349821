//! Corvin is a showman, to whom the table is a stage and everything is cards.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Corvin, at your service."),
            tr!("Nothing up my sleeves. See?"),
            tr!("Dice? How charmingly rustic."),
        ],
        Occasion::Opens => vec![tr!("My deal, I believe."), tr!("Curtain up."), tr!("Allow me to lead.")],
        Occasion::Raises => vec![
            tr!("I see that, and raise."),
            tr!("Watch closely, now."),
            tr!("Shall we sweeten the pot?"),
            tr!("Pick a card. Any card."),
            tr!("A little more sparkle."),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("And now, without a net!"), tr!("Small stakes bore me."), tr!("You may gasp now.")]
        }
        Occasion::Challenges => vec![
            tr!("Cards on the table."),
            tr!("I invented that trick."),
            tr!("All that glitters? We'll see."),
        ],
        Occasion::IsChallenged => vec![
            tr!("Doubt me? With this face?"),
            tr!("A drum roll, if you please."),
            tr!("Ah, a volunteer!"),
        ],
        Occasion::CatchesBluff => vec![
            tr!("Down comes the house of cards."),
            tr!("Pretty, but I saw the strings."),
            tr!("A raven knows tin from silver."),
        ],
        Occasion::ChallengesWrongly => {
            vec![tr!("The truth! What a low trick."), tr!("I tip my hat."), tr!("Real gold. Who knew?")]
        }
        Occasion::BidHolds => {
            vec![tr!("Ta-da."), tr!("Honesty, my rarest trick."), tr!("Something shiny for the nest.")]
        }
        Occasion::IsCaught => {
            vec![tr!("You saw nothing."), tr!("It worked in rehearsal."), tr!("Caw. I mean, touché.")]
        }
        Occasion::CallsExact => vec![
            tr!("For my next trick: exact!"),
            tr!("Drum roll, if you please."),
            tr!("I'll name the very card."),
        ],
        Occasion::IsExact => {
            vec![tr!("Was this your card?"), tr!("No mirrors, no wires."), tr!("Hold your applause.")]
        }
        Occasion::GoesOut => vec![tr!("Exit, stage left."), tr!("And now, I vanish."), tr!("Deal me out.")],
        Occasion::HasMatchPoint => vec![
            tr!("And for my final trick…"),
            tr!("One card left to turn."),
            tr!("Have the applause ready."),
        ],
        Occasion::FacesMatchPoint => vec![
            tr!("Time for the great escape."),
            tr!("I do adore suspense."),
            tr!("The show is not over yet."),
        ],
        Occasion::WinsMatch => vec![
            tr!("Thank you, you are too kind."),
            tr!("The last trick is mine."),
            tr!("I am here all week."),
        ],
        Occasion::LosesMatch => {
            vec![tr!("Upstaged! And with style."), tr!("I fold. Bravo."), tr!("Plucked, but still handsome.")]
        }
    }
}
