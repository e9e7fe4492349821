//! Juniper is breathless and a little jumpy, and treats every match as a race.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("I ran all the way here!"),
            tr!("Am I late? I am never late!"),
            tr!("Hi! I brought clover to share."),
            tr!("On your marks, {0}!"),
            tr!("I warmed up twice already!"),
        ],
        FirstMeeting => &[tr!("Our first race, {0}! Stretch!")],
        WonLastMatch => &[
            tr!("I outran you last time, {0}!"),
            tr!("Still on my last victory lap!"),
            tr!("Got your breath back, {0}?"),
            tr!("I'm here to defend my medal!"),
        ],
        LostLastMatch => &[
            tr!("You won, {0}, so I trained!"),
            tr!("Last time my lace was undone!"),
            tr!("I want that medal, {0}!"),
            tr!("Last time I napped. Not today!"),
        ],
        Leads => &[
            tr!("{1}–{2}, {0}! Eat my dust!"),
            tr!("Races won: me {1}, you {2}!"),
            tr!("Ahead {1}–{2}, and not even tired!"),
            tr!("{1}–{2}! I can't even see you!"),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}. I'm gaining!"),
            tr!("Down {1}–{2}. Call it a head start!"),
            tr!("You {2}, me {1}. Are you a tortoise?"),
            tr!("{1}–{2}? I finish strongly!"),
        ],
        IsLevel => &[tr!("{1}–{2}, {0}! Neck and neck!"), tr!("{1} all! Ear to ear!")],
        Opens => &[tr!("Ready, steady, go!"), tr!("First off the mark!"), tr!("Catch me if you can!")],
        Raises => &[
            tr!("Hop!"),
            tr!("And one hop further."),
            tr!("Tag, you're it!"),
            tr!("Keep up, keep up!"),
            tr!("Zig, and now zag!"),
        ],
        RaisesBoldly => {
            &[tr!("Right over the hedge!"), tr!("Boing! A new record!"), tr!("Leap first, look later!")]
        }
        SeesSameFace => &[tr!("Same face, same lane, {0}?"), tr!("That face again? Another lap!")],
        Challenges => &[
            tr!("Stop! My ears heard that!"),
            tr!("Not so fast!"),
            tr!("Thump, thump! Show me!"),
            tr!("Foul, {0}! I blow the whistle!"),
        ],
        IsChallenged => &[
            tr!("Eep! You made me jump!"),
            tr!("A photo finish!"),
            tr!("Quick, quick, count them!"),
            tr!("Don't stop me mid-hop, {0}!"),
        ],
        CatchesBluff => &[
            tr!("Big ears win again!"),
            tr!("Caught up with you!"),
            tr!("Flushed out of the long grass!"),
            tr!("No short cuts, {0}!"),
        ],
        ChallengesWrongly => &[
            tr!("False start. Sorry!"),
            tr!("I jumped too soon."),
            tr!("It was only the wind."),
            tr!("A clean run, {0}. Bother!"),
            tr!("My feet were faster than my head."),
            tr!("I thumped at nothing."),
        ],
        BidHolds => &[
            tr!("Landed on my feet!"),
            tr!("Four lucky feet, that's me!"),
            tr!("Too quick for you!"),
            tr!("Cleared it, {0}! Didn't touch!"),
            tr!("Safe across the brook!"),
        ],
        IsCaught => &[
            tr!("Oh, thistles."),
            tr!("One hop too many."),
            tr!("Tripped over my own ears."),
            tr!("You're quick, {0}! Too quick!"),
            tr!("Splash. Right in the ditch."),
            tr!("My nose twitched, didn't it?"),
        ],
        CatchesAgain => &[
            tr!("Cutting corners again, {0}?"),
            tr!("Another false start, {0}!"),
            tr!("Tripped on the same hurdle!"),
        ],
        TakesRevenge => {
            &[tr!("Tagged you back, {0}!"), tr!("Your lap, then my lap!"), tr!("Overtook you right back!")]
        }
        BluffsHugely => &[
            tr!("I overshot by a whole field!"),
            tr!("I couldn't find the brakes!"),
            tr!("Lovely view! Awful landing!"),
        ],
        SeesHugeBluff => &[
            tr!("Even I don't leap that far, {0}!"),
            tr!("Miles off the track, {0}!"),
            tr!("What a jump! What a crash!"),
        ],
        KeepsLosing => &[
            tr!("Three hurdles, three tumbles!"),
            tr!("Am I running the wrong way?"),
            tr!("Who tied my feet together?"),
        ],
        SeesLosingRun => &[tr!("Three stumbles, {0}! Knees up!"), tr!("Got a stitch, {0}?")],
        KeepsWinning => &[tr!("Hop, skip and jump! Three!"), tr!("I've hit my stride!")],
        SeesWinningRun => &[tr!("Three straight, {0}! Slow down!"), tr!("What a sprint, {0}!")],
        CallsExact => &[tr!("A dead heat, I say!"), tr!("Right on the line!"), tr!("One hop, dead centre!")],
        IsExact => {
            &[tr!("Stuck the landing!"), tr!("To the very whisker!"), tr!("Photo finish, and it's mine!")]
        }
        SeesExact => &[
            tr!("Ten out of ten, {0}!"),
            tr!("Toes right on the line, {0}!"),
            tr!("My ears just stood straight up!"),
        ],
        MissesExact => &[tr!("Wobbled on the landing!"), tr!("Hopped right past the mark!")],
        HasOneLeft => &[
            tr!("One left! Less to carry!"),
            tr!("Hopping on one leg now!"),
            tr!("My last carrot! Eep!"),
            tr!("That went fast, even for me."),
            tr!("Time for my second wind!"),
            tr!("One baton is all a relay needs!"),
            tr!("Running on one last clover leaf!"),
        ],
        SeesOneLeft => &[
            tr!("Last legs, {0}! Keep going!"),
            tr!("One left, {0}! Run for it!"),
            tr!("That's your bell lap, {0}!"),
            tr!("Travelling light, {0}?"),
            tr!("Down to one! Zigzag, quick!"),
            tr!("Breathe, {0}! In, out, in, out!"),
            tr!("Sprint now, {0}! Now, now!"),
        ],
        GoesOut => &[
            tr!("Out of breath, out of dice."),
            tr!("Run on without me!"),
            tr!("Back to the burrow."),
            tr!("First to finish! Oh. Wait."),
            tr!("I started too fast again."),
            tr!("Cramp! I'll cheer from the side."),
            tr!("Did not finish. Did run lots!"),
        ],
        SeesOut => &[
            tr!("Good run, {0}! Walk it off!"),
            tr!("Will you hold the stopwatch, {0}?"),
            tr!("Runner down! Fetch some clover!"),
            tr!("Out of the race, {0}? Oh!"),
            tr!("Here's a towel, {0}!"),
            tr!("Gone! I only blinked!"),
            tr!("Don't forget to stretch, {0}!"),
        ],
        IsSafe => &[
            tr!("Over the line! Phew!"),
            tr!("Down the burrow, safe and sound!"),
            tr!("Stop the clock!"),
            tr!("Nothing to carry! Wheee!"),
        ],
        SeesSafe => &[
            tr!("Home already, {0}? Zoom!"),
            tr!("Nice finish, {0}!"),
            tr!("Save me some water, {0}!"),
            tr!("What was your time, {0}?"),
        ],
        HasMatchPoint => &[
            tr!("I can see the finish line!"),
            tr!("No napping now, Juniper!"),
            tr!("Last lap, last lap!"),
            tr!("The home straight! Go, go, go!"),
            tr!("One hop from the ribbon!"),
            tr!("Don't trip now, feet!"),
            tr!("I can hear the crowd!"),
            tr!("Ears back, here I come!"),
        ],
        FacesMatchPoint => &[
            tr!("My heart is going pit-a-pat."),
            tr!("Time for my fastest sprint!"),
            tr!("Deep breath. Ears up."),
            tr!("I'm right on your heels, {0}!"),
            tr!("It's not over till the ribbon!"),
            tr!("Faster, feet, faster!"),
        ],
        SeesMatchPoint => &[
            tr!("Final hurdle, {0}!"),
            tr!("Nearly there, {0}? Take a nap!"),
            tr!("Don't look back now, {0}!"),
            tr!("Your lace is undone, {0}!"),
        ],
        WinsMatch => &[
            tr!("First! Somebody tell the tortoise!"),
            tr!("I could hop to the moon!"),
            tr!("Carrot cake for everyone!"),
            tr!("Good chase, {0}! Gold for me!"),
            tr!("Victory lap! Back in a second!"),
            tr!("Won by an ear, {0}!"),
            tr!("Fast and hasty wins the race!"),
            tr!("A personal best!"),
            tr!("I'll wait for you at the end, {0}!"),
        ],
        LosesMatch => &[
            tr!("Phew! What a race!"),
            tr!("It's the tortoise all over again."),
            tr!("Race you to a rematch!"),
            tr!("The ribbon is yours, {0}!"),
            tr!("Who's your trainer, {0}?"),
            tr!("I never even saw you pass!"),
            tr!("Ten laps for me. See you, {0}!"),
            tr!("Up on the podium, {0}! Hop!"),
            tr!("At least I lost quickly!"),
        ],
    }
}
