//! Marlow is slow and salty, and everything reminds him of the sea.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("Pull up a barrel, mate."),
            tr!("Forty years at sea, dice in hand."),
            tr!("Fair winds. You will need them."),
            tr!("Welcome aboard, {0}."),
            tr!("My whiskers say a storm's coming."),
        ],
        FirstMeeting => &[tr!("Our first voyage, {0}. Hold fast.")],
        WonLastMatch => &[
            tr!("Dried off since last time, {0}?"),
            tr!("I sank you last voyage, {0}."),
            tr!("My last win is a shanty now."),
            tr!("Back for your lost cargo, {0}?"),
        ],
        LostLastMatch => &[
            tr!("You sank me, {0}. I've patched up."),
            tr!("Still bailing since your last win."),
            tr!("Last time you had the wind, {0}."),
            tr!("You won. But tides turn, {0}."),
        ],
        Leads => &[
            tr!("The log says {1}–{2} to me, {0}."),
            tr!("{1}–{2}. You're in my wake, {0}."),
            tr!("{1} in my net, {2} in yours."),
            tr!("{1}–{2}, and the wind at my back."),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}, you pirate."),
            tr!("Down {1}–{2}. A long row home."),
            tr!("You {2}, me {1}. I smell mutiny."),
            tr!("{1}–{2}. I've been becalmed before."),
        ],
        IsLevel => &[tr!("{1}–{2}, {0}. An even keel."), tr!("{1} apiece. Slack water.")],
        Opens => &[tr!("Anchors aweigh."), tr!("I will take the first watch."), tr!("Cast off, then.")],
        Raises => &[
            tr!("Steady as she goes."),
            tr!("The tide is rising, mate."),
            tr!("Chew on that a while."),
            tr!("Your helm."),
            tr!("Another knot or two."),
        ],
        RaisesBoldly => {
            &[tr!("Full sail!"), tr!("Hold on to your hat, mate."), tr!("Out to the deep water.")]
        }
        SeesSameFace => &[tr!("Fishing the same spot, {0}?"), tr!("Same face, same old harbour.")],
        Challenges => &[
            tr!("That is a fisherman's tale."),
            tr!("All hands on deck!"),
            tr!("Let us see your cargo."),
            tr!("Heave to, {0}. Inspection."),
        ],
        IsChallenged => &[
            tr!("Boarding me, are you?"),
            tr!("Open the hatches, then."),
            tr!("A shot across my bow!"),
            tr!("Fire away, {0}."),
        ],
        CatchesBluff => &[
            tr!("Hauled in, neat and tidy."),
            tr!("Old tusks still bite."),
            tr!("That one had a leak in it."),
            tr!("False colours, {0}."),
        ],
        ChallengesWrongly => &[
            tr!("Well sailed, mate."),
            tr!("Took some water there."),
            tr!("Fog in my spyglass."),
            tr!("Honest cargo, {0}. Pass on."),
            tr!("I harpooned a rock."),
            tr!("Took a lighthouse for a pirate."),
        ],
        BidHolds => &[
            tr!("Another for the hold."),
            tr!("Watertight, that one."),
            tr!("The old anchor holds."),
            tr!("Good oak, {0}. No worm in it."),
            tr!("Some sea stories are true."),
        ],
        IsCaught => &[
            tr!("Barnacles."),
            tr!("Run aground, by thunder."),
            tr!("The fish was a bit smaller, aye."),
            tr!("A keen lookout, {0}."),
            tr!("The rest got away, I swear."),
            tr!("Tangled in my own net."),
        ],
        CatchesAgain => &[
            tr!("Smuggling again, {0}?"),
            tr!("The same fish, hooked again."),
            tr!("Another leak, {0}? Try tar."),
        ],
        TakesRevenge => &[
            tr!("A broadside back, {0}."),
            tr!("The sea gives back what it took."),
            tr!("That's for last round's soaking."),
        ],
        BluffsHugely => &[
            tr!("It was a whale when I saw it."),
            tr!("Sailed clean off the chart."),
            tr!("That was the sea air talking."),
        ],
        SeesHugeBluff => &[
            tr!("And mermaids too, {0}?"),
            tr!("All sail and no ship, {0}."),
            tr!("Tallest tale in forty years."),
        ],
        KeepsLosing => &[
            tr!("Three waves, all in my boots."),
            tr!("Who shot the albatross?"),
            tr!("The rats are packing their bags."),
        ],
        SeesLosingRun => {
            &[tr!("Three holes, {0}. Start bailing."), tr!("Seasick, {0}? Eyes on the horizon.")]
        }
        KeepsWinning => &[tr!("Three hauls, three full nets."), tr!("Found the trade wind, I have.")],
        SeesWinningRun => &[tr!("Three hauls, {0}. Leave some fish."), tr!("Who sold you that wind, {0}?")],
        CallsExact => {
            &[tr!("Dead on course, that is."), tr!("X marks the spot."), tr!("Drop anchor right there.")]
        }
        IsExact => {
            &[tr!("Dead reckoning, mate."), tr!("True to the fathom."), tr!("The compass never lies.")]
        }
        SeesExact => &[
            tr!("Fine navigating, {0}."),
            tr!("Through the reef, not a scratch."),
            tr!("Who lent you the chart, {0}?"),
        ],
        MissesExact => &[tr!("Dug on the wrong island."), tr!("Rust in the compass.")],
        HasOneLeft => &[
            tr!("One plank left. It floats."),
            tr!("Down to the last biscuit."),
            tr!("I rounded the Horn on less."),
            tr!("One oar. Round and round I go."),
            tr!("Water up to my tusks."),
            tr!("Just me and the ship's cat now."),
        ],
        SeesOneLeft => &[
            tr!("Riding low, {0}."),
            tr!("Last barrel, {0}. Ration it."),
            tr!("Can you swim, {0}?"),
            tr!("The gulls are circling, {0}."),
            tr!("One sail left. Mind the squalls."),
            tr!("Small boats are hard to hit."),
            tr!("That's a raft, {0}, not a ship."),
        ],
        GoesOut => &[
            tr!("Man overboard!"),
            tr!("Sail on without me."),
            tr!("To the lifeboat, then."),
            tr!("Down with the ship I go."),
            tr!("Shore leave, at last."),
            tr!("Blub."),
        ],
        SeesOut => &[
            tr!("Caps off for you, {0}."),
            tr!("Greet the herring for me, {0}."),
            tr!("Another wreck for the chart."),
            tr!("Here's a rope, {0}. Too late."),
            tr!("You went down flag flying, {0}."),
            tr!("There's soup in the galley, {0}."),
            tr!("Eight bells, {0}. Watch is over."),
        ],
        IsSafe => &[
            tr!("Cargo landed, every crate."),
            tr!("Tied up at the quay."),
            tr!("An empty hold and a dry bunk."),
            tr!("Paid off and ashore."),
        ],
        SeesSafe => &[
            tr!("Dry land for you, {0}."),
            tr!("Light the beacon for us, {0}."),
            tr!("You caught the tide, {0}."),
            tr!("Order me a chowder, {0}."),
        ],
        HasMatchPoint => &[
            tr!("Land ho!"),
            tr!("I can see the harbour lights."),
            tr!("One last haul."),
            tr!("I smell the chip shop ashore."),
            tr!("Ready the mooring lines."),
            tr!("One more tack and I'm home."),
            tr!("It's on the hook. Easy, now."),
            tr!("Gulls ahead. That means land."),
        ],
        FacesMatchPoint => &[
            tr!("Batten down the hatches."),
            tr!("I have seen rougher seas."),
            tr!("Still afloat, mate."),
            tr!("I've a shot in the locker, {0}."),
            tr!("Man the pumps!"),
            tr!("Lash me to the wheel."),
        ],
        SeesMatchPoint => &[
            tr!("Most wrecks lie near port, {0}."),
            tr!("Harbour's in sight, {0}. Steady."),
            tr!("Mind the last sandbank, {0}."),
            tr!("It's not landed yet, {0}."),
        ],
        WinsMatch => &[
            tr!("Safe in harbour."),
            tr!("The herring is on you tonight."),
            tr!("The sea taught me that."),
            tr!("You'll find your sea legs, {0}."),
            tr!("Old boat, first home."),
            tr!("Swab the deck, {0}."),
            tr!("That'll be a tattoo."),
            tr!("Ring the ship's bell."),
            tr!("You gave me a fine chase, {0}."),
        ],
        LosesMatch => &[
            tr!("Sunk, fair and square."),
            tr!("I would sail with you, captain."),
            tr!("I strike my colours."),
            tr!("The ship is yours, {0}."),
            tr!("Salt in your veins, {0}."),
            tr!("In my telling, I'll have won."),
            tr!("Same time next tide, {0}?"),
            tr!("Take my cap, {0}. Mind the crab."),
            tr!("Back to mending nets."),
        ],
    }
}
