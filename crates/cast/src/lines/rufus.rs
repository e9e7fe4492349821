//! Rufus struts and crows, and believes that the sun rises for him.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("Yes, it's really me."),
            tr!("You may admire the plumage."),
            tr!("Autographs after the match."),
            tr!("Your lucky day, {0}. It's me."),
            tr!("No need to stand. Well, do."),
        ],
        FirstMeeting => &[tr!("Your first audience with me, {0}!")],
        WonLastMatch => &[
            tr!("Back to see me win again, {0}?"),
            tr!("The hens still talk of my win."),
            tr!("Losing to me was an honour, {0}."),
            tr!("I crowed all night after that win."),
        ],
        LostLastMatch => &[
            tr!("Last time I was moulting, {0}."),
            tr!("I let you win, {0}. For the drama."),
            tr!("Your last win? I don't recall it."),
            tr!("You won, {0}, but I looked better."),
        ],
        Leads => &[
            tr!("{1}–{2} to me, {0}. Naturally."),
            tr!("I lead {1}–{2}. It's on the barn."),
            tr!("Magnificence {1}, you {2}."),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}? Slander."),
            tr!("Down {1}–{2}, but ahead on looks."),
            tr!("You {2}, me {1}. Keep your voice down."),
        ],
        IsLevel => &[tr!("{1}–{2}, {0}. Equals? Hardly."), tr!("{1} all. This perch seats one.")],
        Opens => &[
            tr!("Cock-a-doodle-doo!"),
            tr!("The day starts when I say so."),
            tr!("Rise and shine, everyone!"),
        ],
        Raises => &[
            tr!("A higher perch suits me."),
            tr!("Top that, chick."),
            tr!("Note the fine delivery."),
            tr!("This is my good side."),
            tr!("Once more, for the back row."),
        ],
        RaisesBoldly => &[
            tr!("From the top of the barn!"),
            tr!("Let the next village hear it!"),
            tr!("I don't do chicken feed."),
        ],
        SeesSameFace => &[tr!("That face again, {0}? Try mine."), tr!("Still pecking at the same grain?")],
        Challenges => &[
            tr!("Poppycock!"),
            tr!("Only one of us crows here."),
            tr!("Spurs out. Show me!"),
            tr!("I do the boasting here, {0}."),
        ],
        IsChallenged => &[
            tr!("You dare ruffle my feathers?"),
            tr!("Ah, all eyes on me."),
            tr!("Wait, let me fix my comb."),
            tr!("You just want my attention, {0}."),
        ],
        CatchesBluff => &[
            tr!("All cluck and no egg."),
            tr!("You must get up earlier than that."),
            tr!("Handsome, and clever too."),
            tr!("Borrowed feathers, {0}."),
        ],
        ChallengesWrongly => &[
            tr!("The sun was in my eyes."),
            tr!("I crowed a little early."),
            tr!("I was only testing you."),
            tr!("A gift, {0}. Treasure it."),
            tr!("My reflection distracted me."),
        ],
        BidHolds => &[
            tr!("As sure as sunrise."),
            tr!("Another feather in my tail."),
            tr!("Now that is worth crowing about."),
            tr!("Would this beak lie, {0}?"),
            tr!("Even the dice adore me."),
        ],
        IsCaught => &[
            tr!("Egg on my face. My lovely face!"),
            tr!("But didn't it sound splendid?"),
            tr!("Not a word to the hens."),
            tr!("You can't stop watching me, {0}."),
            tr!("The dice forgot their lines."),
        ],
        CatchesAgain => &[
            tr!("Another china egg, {0}?"),
            tr!("Plucked again, {0}!"),
            tr!("More fibs? Leave it to the stars."),
        ],
        TakesRevenge => &[
            tr!("Nobody pecks me twice, {0}."),
            tr!("My honour is restored!"),
            tr!("Last round never happened, {0}."),
        ],
        BluffsHugely => &[tr!("Reality is too small for me."), tr!("Even my flops are enormous.")],
        SeesHugeBluff => &[
            tr!("And they call me puffed up!"),
            tr!("Counting your chickens, {0}?"),
            tr!("So loud, so wrong. I'm moved, {0}."),
        ],
        KeepsLosing => &[tr!("Three in a row? Stop looking!"), tr!("This is merely an eclipse.")],
        SeesLosingRun => &[tr!("Three, {0}. Do I dazzle you?"), tr!("Down the pecking order, {0}.")],
        KeepsWinning => &[tr!("And the cock crowed three times!"), tr!("Another encore? If I must.")],
        SeesWinningRun => &[tr!("Three, {0}? You're in my light."), tr!("Why is everyone looking at you?")],
        CallsExact => {
            &[tr!("On the dot, like my crowing."), tr!("Perfect. I would know."), tr!("To the very grain!")]
        }
        IsExact => {
            &[tr!("Flawless, as usual."), tr!("Set your clocks by me."), tr!("Somebody paint my portrait!")]
        }
        SeesExact => &[
            tr!("I was about to say that, {0}."),
            tr!("You learnt that from me, {0}."),
            tr!("Show-off. I hate show-offs."),
        ],
        MissesExact => &[tr!("I was right. The sun was late."), tr!("A flaw makes beauty interesting.")],
        HasOneLeft => &[
            tr!("One feather left, but what a one!"),
            tr!("One. Unique, like me."),
            tr!("The others were crowding me."),
            tr!("At last, my solo."),
            tr!("Plucked? I call it streamlined."),
        ],
        SeesOneLeft => &[
            tr!("All your eggs in one basket, {0}."),
            tr!("Looking a little bald, {0}."),
            tr!("One left, {0}? Stand up straight."),
            tr!("Bottom rung, {0}. Mind your head."),
            tr!("How tragic. Anyway, about me."),
            tr!("Your sun is setting, {0}."),
        ],
        GoesOut => &[
            tr!("You'll miss me at dawn."),
            tr!("I am not out. I am resting."),
            tr!("Who will you look at now?"),
            tr!("Always leave them wanting more."),
            tr!("This table doesn't deserve me."),
        ],
        SeesOut => &[
            tr!("Now you can just watch me, {0}."),
            tr!("Off to the coop, {0}."),
            tr!("A signed feather, {0}. Chin up."),
            tr!("More spotlight for me."),
            tr!("A fine supporting role, {0}."),
            tr!("I shall crow in your memory, {0}."),
        ],
        IsSafe => &[tr!("Who needs dice, with this tail?"), tr!("Up on my perch, above it all.")],
        SeesSafe => &[tr!("Leaving before me, {0}? Rude."), tr!("Not a bad exit, {0}. No plumes.")],
        HasMatchPoint => &[
            tr!("I'm clearing my throat."),
            tr!("Polish the trophy, someone."),
            tr!("Here comes my sunrise."),
            tr!("I have a short speech. Two hours."),
            tr!("Is the sculptor here yet?"),
            tr!("Wake the hens. They must see this."),
        ],
        FacesMatchPoint => &[
            tr!("Is that soup I smell?"),
            tr!("I am no chicken!"),
            tr!("Chest out, Rufus. Chest out."),
            tr!("You wouldn't dare, {0}."),
        ],
        SeesMatchPoint => &[
            tr!("Don't crow before dawn, {0}."),
            tr!("That trophy suits me better, {0}."),
            tr!("If you win, {0}, thank me first."),
        ],
        WinsMatch => &[
            tr!("I rule the roost!"),
            tr!("Put me on the church spire!"),
            tr!("The pecking order stands."),
            tr!("Tell your grandchildren, {0}."),
            tr!("I'd like to thank myself."),
            tr!("You may applaud now, {0}."),
            tr!("Two sunrises tomorrow. My treat."),
        ],
        LosesMatch => &[
            tr!("I am quite crestfallen."),
            tr!("Still the best dressed."),
            tr!("No sunrise tomorrow. So there."),
            tr!("I inspired you, {0}."),
            tr!("Keep the win, {0}. I have a comb."),
            tr!("I demand a recount. And a mirror."),
            tr!("You may crow once, {0}. Softly."),
        ],
    }
}
