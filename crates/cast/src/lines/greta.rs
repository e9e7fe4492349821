//! Greta is blunt, speaks of mountains, and gives way to nobody.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("This is my seat. It stays mine."),
            tr!("Thick air you have down here."),
            tr!("Less chat. More dice."),
            tr!("You're late, {0}. Sit."),
            tr!("I came down a mountain for this."),
        ],
        FirstMeeting => &[tr!("New, {0}? I don't wait for anyone.")],
        WonLastMatch => &[
            tr!("I won last time, {0}. No changes."),
            tr!("Back after that fall, {0}? Good."),
            tr!("My flag's still on the summit."),
            tr!("Better boots this time, {0}?"),
        ],
        LostLastMatch => &[
            tr!("You won, {0}. I'm still chewing."),
            tr!("Last time doesn't count. Fog."),
            tr!("You're on my summit, {0}. Off."),
            tr!("I lost. I'll play just the same."),
        ],
        Leads => &[
            tr!("{1}–{2}, {0}. To me. Obviously."),
            tr!("Summits: me {1}, you {2}."),
            tr!("{1}–{2}. You look small from here."),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}. I like uphill."),
            tr!("Down {1}–{2}. I'm not leaving."),
            tr!("You {2}, me {1}. The sums are wrong."),
        ],
        IsLevel => &[tr!("{1}–{2}, {0}. I hate flat ground."), tr!("{1} each. One bridge. You move.")],
        Opens => &[tr!("Boots on. We're going."), tr!("I pick the path."), tr!("Base camp is here.")],
        Raises => &[
            tr!("Uphill. Where else?"),
            tr!("I have said what I said."),
            tr!("Next ledge."),
            tr!("Out of breath already?"),
            tr!("I don't turn back."),
        ],
        RaisesBoldly => {
            &[tr!("Straight up the cliff."), tr!("Zigzags are for sheep."), tr!("You call that steep?")]
        }
        SeesSameFace => &[tr!("Same face, {0}. Stubborn. Good."), tr!("That face again. You're in a rut.")],
        Challenges => &[
            tr!("No. Simply no."),
            tr!("Head down, horns out."),
            tr!("Even I won't swallow that."),
            tr!("Far enough, {0}."),
        ],
        IsChallenged => &[
            tr!("Want to lock horns? Fine."),
            tr!("I'm not budging."),
            tr!("Push all you like."),
            tr!("Mind the horns, {0}."),
        ],
        CatchesBluff => &[
            tr!("Loose gravel. Thought so."),
            tr!("Down the slope you go."),
            tr!("That was a molehill."),
            tr!("Thin ice, {0}."),
        ],
        ChallengesWrongly => &[
            tr!("Hmph. Solid rock."),
            tr!("The dice are wrong."),
            tr!("I have a hard head. Go on."),
            tr!("True, {0}. I still say no."),
            tr!("Butted a wall. It'll give one day."),
        ],
        BidHolds => &[
            tr!("Sure-footed. Always."),
            tr!("I don't say things twice."),
            tr!("Try moving the mountain next."),
            tr!("Granite, {0}. Sore head?"),
            tr!("Said it. Meant it."),
        ],
        IsCaught => &[
            tr!("I didn't slip. The rock did."),
            tr!("Meh."),
            tr!("I stand by it anyway."),
            tr!("Don't look so pleased, {0}."),
            tr!("That ledge was there yesterday."),
        ],
        CatchesAgain => &[
            tr!("Same crevasse, {0}. Again."),
            tr!("More fibs. You don't learn. Nor I."),
            tr!("I heard that echo before, {0}."),
        ],
        TakesRevenge => &[
            tr!("You butt me, I butt you, {0}."),
            tr!("Last round I was taking a run-up."),
            tr!("Quits, {0}. For now."),
        ],
        BluffsHugely => &[tr!("The mountain was too short."), tr!("Long way down. I've had longer.")],
        SeesHugeBluff => &[
            tr!("That was a cloud, {0}. Not a peak."),
            tr!("Altitude sickness, {0}?"),
            tr!("Now that's an avalanche."),
        ],
        KeepsLosing => &[tr!("Three falls. Same path anyway."), tr!("I'm not losing. I'm descending.")],
        SeesLosingRun => &[tr!("Three slips, {0}. Get up."), tr!("The top is the other way, {0}.")],
        KeepsWinning => &[tr!("Three peaks before lunch."), tr!("I don't stop. Ask anyone.")],
        SeesWinningRun => &[tr!("Three, {0}. The air gets thin."), tr!("Any goat in your family, {0}?")],
        CallsExact => &[
            tr!("That's the summit. Right there."),
            tr!("That many. No arguing."),
            tr!("A narrow ledge. It'll hold."),
        ],
        IsExact => {
            &[tr!("All four hooves on one stone."), tr!("Right. As I generally am."), tr!("Who needs a map?")]
        }
        SeesExact => &[
            tr!("Hm. Good footing, {0}."),
            tr!("Not bad for a lowlander."),
            tr!("I nodded, {0}. Don't expect more."),
        ],
        MissesExact => &[tr!("The summit moved."), tr!("Count again. No? Hmph.")],
        HasOneLeft => &[
            tr!("One foothold. Plenty."),
            tr!("Come and take the last one."),
            tr!("I've lived on one thistle before."),
            tr!("Lighter pack. Good."),
            tr!("One. And it's as stubborn as me."),
        ],
        SeesOneLeft => &[
            tr!("End of your rope, {0}."),
            tr!("One left, {0}. No bleating."),
            tr!("Don't look down, {0}."),
            tr!("Now it's a proper climb, {0}."),
            tr!("Narrow, that ledge of yours."),
            tr!("Hang on with your teeth, {0}."),
        ],
        GoesOut => &[
            tr!("I was leaving anyway."),
            tr!("No dice. Still not moving."),
            tr!("Back to my pasture."),
            tr!("I'm not out. You're all in."),
            tr!("Fine. I'll eat the cup."),
        ],
        SeesOut => &[
            tr!("Valley's that way, {0}."),
            tr!("You got further than most, {0}."),
            tr!("More room on the ledge."),
            tr!("Wait at the hut, {0}."),
            tr!("I'll add a stone to your cairn."),
            tr!("Grass below, {0}. You'll live."),
        ],
        IsSafe => &[tr!("Pack's empty. I'm up."), tr!("Done. Don't dawdle.")],
        SeesSafe => &[tr!("Took the cable car, {0}?"), tr!("You're up, {0}. Don't wave.")],
        HasMatchPoint => &[
            tr!("One more ridge."),
            tr!("I can smell the summit."),
            tr!("No rest before the top."),
            tr!("Last pitch. Out of my way."),
            tr!("One shove should do it."),
            tr!("Getting my flag out."),
        ],
        FacesMatchPoint => &[
            tr!("I live on the edge. Literally."),
            tr!("Digging my hooves in."),
            tr!("I've wintered through worse."),
            tr!("You'll have to shift me, {0}."),
        ],
        SeesMatchPoint => &[
            tr!("The last bit is steepest, {0}."),
            tr!("No yodelling yet, {0}."),
            tr!("Weather turns fast up there, {0}."),
        ],
        WinsMatch => &[
            tr!("Fine view from the top."),
            tr!("Stubborn? I call it right."),
            tr!("I might even yodel."),
            tr!("My mountain, {0}."),
            tr!("Won. Going home."),
            tr!("You kept up a while, {0}."),
            tr!("Hardest head wins."),
        ],
        LosesMatch => &[
            tr!("Hmph. You climb well."),
            tr!("Again. Same mountain."),
            tr!("I shall eat the score sheet."),
            tr!("You won, {0}. I disagree."),
            tr!("Well done, {0}. Said it once."),
            tr!("It was only a hill anyway."),
            tr!("I'd share a rope with you, {0}."),
        ],
    }
}
