//! Pip bubbles over, and says whatever comes into his head.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("Ooh, dice! Can I shake first?"),
            tr!("I practised all morning!"),
            tr!("Hello! No peeking, now."),
            tr!("Yay, you came, {0}!"),
            tr!("I washed my paws for this!"),
        ],
        FirstMeeting => &[tr!("We're new friends now, {0}!")],
        WonLastMatch => &[
            tr!("I won last time, {0}! Me!"),
            tr!("I drew a picture of my last win!"),
            tr!("Can I win again, {0}? Can I?"),
            tr!("Mum didn't believe I beat you!"),
        ],
        LostLastMatch => &[
            tr!("You won last time, {0}. My turn!"),
            tr!("I only cried a bit last time."),
            tr!("I told the den you won, {0}!"),
            tr!("I'll copy how you won last time!"),
        ],
        Leads => &[
            tr!("{1}–{2} to me, {0}! I counted!"),
            tr!("I have {1}, you have {2}. Hee!"),
            tr!("Is {1} more than {2}? It is!"),
            tr!("It's {1}–{2}! I made a chart!"),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}. Share some!"),
            tr!("You have {2}, I have {1}. So far!"),
            tr!("Down {1}–{2}, but I'm growing!"),
            tr!("{1} for me, {2} for you. Swap?"),
        ],
        IsLevel => &[tr!("{1} each, {0}! We're twins!"), tr!("{1}–{2}! Who gets the next one?")],
        Opens => {
            &[tr!("Me first? Me first!"), tr!("Ready or not, here I come!"), tr!("I love the starting part!")]
        }
        Raises => &[
            tr!("How about this one?"),
            tr!("Your turn, your turn!"),
            tr!("That sounded good out loud."),
            tr!("Up, up, up we go!"),
            tr!("I can do bigger numbers!"),
        ],
        RaisesBoldly => {
            &[tr!("Pounce!"), tr!("Wheee! Look how high!"), tr!("I skipped a few. Is that allowed?")]
        }
        SeesSameFace => &[tr!("That face again, {0}? Is it nice?"), tr!("Ooh, same as last round!")],
        Challenges => &[
            tr!("No way! Show me!"),
            tr!("I smell a fib!"),
            tr!("Cups up, cups up!"),
            tr!("Liar, liar, tail on fire!"),
        ],
        IsChallenged => &[
            tr!("Who, me?"),
            tr!("Ooh, the exciting bit!"),
            tr!("Can I do the counting?"),
            tr!("Is it my tail wagging, {0}?"),
        ],
        CatchesBluff => &[
            tr!("I got one! Did you see?"),
            tr!("My nose was right!"),
            tr!("Found you! My turn to hide!"),
            tr!("That was a fib, {0}! I'm telling!"),
        ],
        ChallengesWrongly => &[
            tr!("So that is what you had!"),
            tr!("Oops. Silly nose."),
            tr!("It was true? Wow!"),
            tr!("No fair, {0}, you told the truth!"),
            tr!("Can I take that back?"),
            tr!("I just like lifting the cups."),
        ],
        BidHolds => &[
            tr!("Outfoxed you!"),
            tr!("Yip! That one is mine."),
            tr!("I counted on my paws!"),
            tr!("Told you, {0}! Told you!"),
            tr!("It was true? I mean, of course!"),
        ],
        IsCaught => &[
            tr!("Oh, whiskers."),
            tr!("Was it my ears? It was my ears."),
            tr!("I ran out of paws to count on."),
            tr!("How did you know, {0}?"),
            tr!("I had my paws crossed!"),
            tr!("Did I giggle? I giggled."),
            tr!("It was only a little fib!"),
            tr!("I forgot you have dice too, {0}."),
            tr!("Don't tell my mum, {0}."),
        ],
        CatchesAgain => &[
            tr!("Another fib, {0}? Naughty!"),
            tr!("Caught again! You hide so badly!"),
            tr!("You did it again, {0}!"),
        ],
        TakesRevenge => &[
            tr!("Got you back, {0}!"),
            tr!("That's for last round! Nyah!"),
            tr!("You got me, now I got you!"),
        ],
        BluffsHugely => &[
            tr!("I just like big numbers!"),
            tr!("The rest are hiding. Honest!"),
            tr!("We haven't done those at school."),
        ],
        SeesHugeBluff => &[
            tr!("Wow, {0}, what a whopper!"),
            tr!("Even I count better than that!"),
            tr!("You can just make them up, {0}?"),
        ],
        KeepsLosing => &[
            tr!("Three in a row? Not fun!"),
            tr!("Why is it always me?"),
            tr!("Can we go back three rounds?"),
        ],
        SeesLosingRun => &[tr!("Three ouches, {0}. Need a hug?"), tr!("Want my lucky pebble, {0}?")],
        KeepsWinning => &[tr!("Three in a row! Is that a record?"), tr!("I can't stop winning!")],
        SeesWinningRun => &[tr!("Three, {0}! Let others have a go!"), tr!("Are you magic, {0}?")],
        CallsExact => {
            &[tr!("That many! Exactly!"), tr!("My nose says spot on!"), tr!("Not one more, not one less!")]
        }
        IsExact => {
            &[tr!("I can count! I can count!"), tr!("Did you all see that?"), tr!("Right on the nose!")]
        }
        SeesExact => &[
            tr!("Whoa! Do it again, {0}!"),
            tr!("Can you see through cups, {0}?"),
            tr!("Exactly right! I got goosebumps!"),
        ],
        MissesExact => &[tr!("But my nose was so sure!"), tr!("Does nearly count?")],
        HasOneLeft => &[
            tr!("One left. I'll call it Bob."),
            tr!("One! At least I can count that."),
            tr!("Nobody touch my last one!"),
            tr!("I had more a minute ago!"),
            tr!("I'm little. One is plenty!"),
            tr!("Be brave, little last one!"),
        ],
        SeesOneLeft => &[
            tr!("Only one left, {0}! Hold tight!"),
            tr!("Ooh, {0}, that looks lonely."),
            tr!("Where did your others go, {0}?"),
            tr!("Down to one! I can't look!"),
            tr!("Don't drop that one, {0}!"),
            tr!("One is a nice number too, {0}."),
            tr!("Did you look under the table, {0}?"),
        ],
        GoesOut => &[
            tr!("Can I stay and watch?"),
            tr!("My cup is all empty!"),
            tr!("Where did my dice go?"),
            tr!("Aww. I was just getting good!"),
            tr!("I'm not sad. My ears just droop."),
            tr!("Can I borrow some? No? Okay."),
        ],
        SeesOut => &[
            tr!("Bye, {0}! I'll miss you!"),
            tr!("You can hold my tail, {0}."),
            tr!("Oh no, {0}! All gone?"),
            tr!("Is it your bedtime, {0}?"),
            tr!("Out! Like in musical chairs!"),
            tr!("Have half my biscuit, {0}."),
            tr!("Come and be on my team, {0}!"),
        ],
        IsSafe => &[
            tr!("All gone! And that's good!"),
            tr!("Home! You can't catch me!"),
            tr!("I tidied up all by myself!"),
            tr!("Look, no dice!"),
        ],
        SeesSafe => &[
            tr!("Wait for me, {0}!"),
            tr!("You tidied up already, {0}?"),
            tr!("Is it fun over there, {0}?"),
            tr!("Ooh, empty! I want empty too!"),
        ],
        HasMatchPoint => &[
            tr!("One more! Just one more!"),
            tr!("I can't sit still!"),
            tr!("So close I can sniff it!"),
            tr!("Am I nearly winning? Really?"),
            tr!("My tail won't stop wagging!"),
            tr!("Match point! What's that mean?"),
            tr!("Somebody fetch my mum!"),
            tr!("I've got the hiccups! Hic!"),
        ],
        FacesMatchPoint => &[
            tr!("Uh-oh. Think, Pip, think!"),
            tr!("Foxes never give up!"),
            tr!("Is it bedtime already?"),
            tr!("Go easy, {0}, I'm little!"),
            tr!("Wait, wait, I wasn't ready!"),
            tr!("Time for my secret plan! Um."),
        ],
        SeesMatchPoint => &[
            tr!("Ooh, {0}, you're nearly there!"),
            tr!("Does your tummy tickle, {0}?"),
            tr!("One more and you win, {0}!"),
            tr!("Can I hold the prize for you, {0}?"),
        ],
        WinsMatch => &[
            tr!("I won? I won!"),
            tr!("Wait till the den hears this!"),
            tr!("Best day ever. Again?"),
            tr!("Did you let me win, {0}?"),
            tr!("Is there a sticker for this?"),
            tr!("Still friends, {0}? Yay!"),
            tr!("I'm staying up late tonight!"),
            tr!("I'm the champion of the table!"),
            tr!("Don't be sad, {0}. Have a berry."),
        ],
        LosesMatch => &[
            tr!("You are good! Teach me?"),
            tr!("That was fun anyway!"),
            tr!("One more? Please?"),
            tr!("I want to be like you, {0}!"),
            tr!("You won, {0}! High paw!"),
            tr!("Best of a hundred, {0}?"),
            tr!("I'll win when I'm bigger."),
            tr!("That one was just for practice."),
            tr!("Sign my cup, {0}!"),
        ],
    }
}
