//! Marlow is slow and salty, and everything reminds him of the sea.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Pull up a barrel, mate."),
            tr!("Forty years at sea, dice in hand."),
            tr!("Fair winds. You will need them."),
        ],
        Occasion::Opens => {
            vec![tr!("Anchors aweigh."), tr!("I will take the first watch."), tr!("Cast off, then.")]
        }
        Occasion::Raises => vec![
            tr!("Steady as she goes."),
            tr!("The tide is rising, mate."),
            tr!("Chew on that a while."),
            tr!("Your helm."),
            tr!("Another knot or two."),
        ],
        Occasion::RaisesBoldly => {
            vec![tr!("Full sail!"), tr!("Hold on to your hat, mate."), tr!("Out to the deep water.")]
        }
        Occasion::Challenges => {
            vec![tr!("That is a fisherman's tale."), tr!("All hands on deck!"), tr!("Let us see your cargo.")]
        }
        Occasion::IsChallenged => {
            vec![tr!("Boarding me, are you?"), tr!("Open the hatches, then."), tr!("A shot across my bow!")]
        }
        Occasion::CatchesBluff => vec![
            tr!("Hauled in, neat and tidy."),
            tr!("Old tusks still bite."),
            tr!("That one had a leak in it."),
        ],
        Occasion::ChallengesWrongly => {
            vec![tr!("Well sailed, mate."), tr!("Took some water there."), tr!("Fog in my spyglass.")]
        }
        Occasion::BidHolds => {
            vec![tr!("Another for the hold."), tr!("Watertight, that one."), tr!("The old anchor holds.")]
        }
        Occasion::IsCaught => {
            vec![tr!("Barnacles."), tr!("Run aground, by thunder."), tr!("The fish was a bit smaller, aye.")]
        }
        Occasion::CallsExact => {
            vec![tr!("Dead on course, that is."), tr!("X marks the spot."), tr!("Drop anchor right there.")]
        }
        Occasion::IsExact => {
            vec![tr!("Dead reckoning, mate."), tr!("True to the fathom."), tr!("The compass never lies.")]
        }
        Occasion::GoesOut => {
            vec![tr!("Man overboard!"), tr!("Sail on without me."), tr!("To the lifeboat, then.")]
        }
        Occasion::HasMatchPoint => {
            vec![tr!("Land ho!"), tr!("I can see the harbour lights."), tr!("One last haul.")]
        }
        Occasion::FacesMatchPoint => vec![
            tr!("Batten down the hatches."),
            tr!("I have seen rougher seas."),
            tr!("Still afloat, mate."),
        ],
        Occasion::WinsMatch => vec![
            tr!("Safe in harbour."),
            tr!("The herring is on you tonight."),
            tr!("The sea taught me that."),
        ],
        Occasion::LosesMatch => vec![
            tr!("Sunk, fair and square."),
            tr!("I would sail with you, captain."),
            tr!("I strike my colours."),
        ],
    }
}
