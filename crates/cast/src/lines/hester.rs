//! Hester is an archivist: unhurried, kind, and always taking notes.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("Sit down. I'll start a fresh page."),
            tr!("I never forget a face. Or a bid."),
            tr!("Just play as you always do."),
            tr!("Do sit, {0}. Mind the inkwell."),
            tr!("I've sharpened three pencils."),
        ],
        FirstMeeting => &[tr!("We've not met, {0}. I'd remember.")],
        WonLastMatch => &[
            tr!("Last entry, {0}: I won."),
            tr!("I've had my last win bound."),
            tr!("Here to appeal the last one, {0}?"),
            tr!("I remember why you lost, {0}."),
        ],
        LostLastMatch => &[
            tr!("I've reread your win twice, {0}."),
            tr!("You won last time. I took notes."),
            tr!("Your win has a red bookmark, {0}."),
            tr!("You beat me. And I never forget."),
        ],
        Leads => &[
            tr!("My ledger has {1}–{2} to me, {0}."),
            tr!("I lead {1}–{2}. See the appendix."),
            tr!("Volumes: {1} mine, {2} yours."),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}. Duly recorded."),
            tr!("Down {1}–{2}. I'm a slow reader."),
            tr!("You {2}, me {1}. In pencil, mind."),
        ],
        IsLevel => &[tr!("{1}–{2}, {0}. Like bookends."), tr!("{1} each. Both columns agree.")],
        Opens => &[tr!("Chapter one."), tr!("For the record, then."), tr!("A first entry.")],
        Raises => &[
            tr!("Let me add a footnote."),
            tr!("One shelf higher."),
            tr!("I wonder what you'll do now."),
            tr!("Go on. My pencil is ready."),
            tr!("I'm all ears."),
        ],
        RaisesBoldly => {
            &[tr!("I don't take small steps."), tr!("Mind the china."), tr!("Let's skip a few chapters.")]
        }
        SeesSameFace => {
            &[tr!("That face again, {0}. Ditto marks."), tr!("The same face. See previous page.")]
        }
        Challenges => &[
            tr!("I'd like to see your sources."),
            tr!("I'm putting my foot down."),
            tr!("I'd file that under fiction."),
            tr!("Citation needed, {0}."),
        ],
        IsChallenged => &[
            tr!("So that is when you doubt."),
            tr!("Let's look it up."),
            tr!("The archive is open to all."),
            tr!("An audit, {0}? How exciting."),
        ],
        CatchesBluff => &[
            tr!("That goes in your file."),
            tr!("A long nose has its uses."),
            tr!("Underlined. Twice."),
            tr!("A forgery, {0}. Quite a neat one."),
        ],
        ChallengesWrongly => &[
            tr!("I'll amend my notes."),
            tr!("True! I won't forget that."),
            tr!("Where did I put my eraser?"),
            tr!("Authentic, {0}. I'll stamp it."),
            tr!("I had you on the wrong shelf."),
        ],
        BidHolds => &[
            tr!("All properly documented."),
            tr!("Stamped and filed."),
            tr!("That bid could bear my weight."),
            tr!("I check my facts, {0}."),
            tr!("Non-fiction, as it happens."),
        ],
        IsCaught => &[
            tr!("A misprint, I'm sure."),
            tr!("It's hard to hide at my size."),
            tr!("Luckily, I have a thick skin."),
            tr!("You read closely, {0}."),
            tr!("I'll issue an erratum."),
        ],
        CatchesAgain => &[
            tr!("Again, {0}? Your folder is full."),
            tr!("See also: your earlier fib."),
            tr!("A reprint, {0}. Same errors."),
        ],
        TakesRevenge => &[
            tr!("I never forget a round, {0}."),
            tr!("Returned, with the late fee."),
            tr!("That settles last round, {0}."),
        ],
        BluffsHugely => &[tr!("An elephant-sized misprint."), tr!("I read from the wrong year.")],
        SeesHugeBluff => &[
            tr!("That goes under myths, {0}."),
            tr!("Who has the long nose now, {0}?"),
            tr!("That one won't fit in the margin."),
        ],
        KeepsLosing => &[tr!("Three blots on one page."), tr!("Research can be expensive.")],
        SeesLosingRun => &[tr!("Three, {0}. A sad chapter."), tr!("I'll write it very small, {0}.")],
        KeepsWinning => &[tr!("Three. That makes a trilogy."), tr!("The notes are paying off.")],
        SeesWinningRun => &[tr!("Three, {0}. Slower, I'm writing."), tr!("You're using up my ink, {0}.")],
        CallsExact => &[
            tr!("Correct to the letter."),
            tr!("That matches my ledger."),
            tr!("I wouldn't change a comma."),
        ],
        IsExact => &[tr!("Just as catalogued."), tr!("Not a page missing."), tr!("Right on the trunk!")],
        SeesExact => &[
            tr!("That gets gold leaf, {0}."),
            tr!("Word for word, {0}."),
            tr!("One for the rare books room."),
        ],
        MissesExact => &[tr!("I slipped a line in the ledger."), tr!("That was a fly, not a comma.")],
        HasOneLeft => &[
            tr!("My last page. I'll write small."),
            tr!("The only surviving copy."),
            tr!("So much elephant, so little left."),
            tr!("The rest are out on loan."),
            tr!("I can balance on one. I trained."),
        ],
        SeesOneLeft => &[
            tr!("Your abridged edition, {0}."),
            tr!("One left, {0}. Handle with gloves."),
            tr!("I've read of comebacks, {0}."),
            tr!("A cliffhanger, {0}. My favourite."),
            tr!("Now I learn how you play scared."),
            tr!("Your loan is nearly due, {0}."),
        ],
        GoesOut => &[
            tr!("I'll take the minutes, then."),
            tr!("Back to my shelves."),
            tr!("I'll pack my trunk."),
            tr!("Out of print."),
            tr!("My trunk is free for notes now."),
        ],
        SeesOut => &[
            tr!("I'll close your file gently, {0}."),
            tr!("You won't be forgotten, {0}."),
            tr!("A short story, {0}, but good."),
            tr!("Time of departure: noted."),
            tr!("The reading room is warm, {0}."),
            tr!("To be continued, {0}, I hope."),
        ],
        IsSafe => &[tr!("Everything returned on time."), tr!("An empty desk. At last.")],
        SeesSafe => &[tr!("No fines owing, {0}."), tr!("Signed out, {0}. All in order.")],
        HasMatchPoint => &[
            tr!("Your file is nearly complete."),
            tr!("The archive closes soon."),
            tr!("Only the epilogue is left."),
            tr!("I'm inking the stamp."),
            tr!("I think I know how this ends."),
            tr!("Just the index to do."),
        ],
        FacesMatchPoint => &[
            tr!("I must reread my notes."),
            tr!("I'm not easy to push over."),
            tr!("Was that a mouse?"),
            tr!("No skipping to the end, {0}."),
        ],
        SeesMatchPoint => &[
            tr!("Your last paragraph, {0}?"),
            tr!("The ink isn't dry yet, {0}."),
            tr!("How is it spelt, {0}? For the cup."),
        ],
        WinsMatch => &[
            tr!("One for the archives."),
            tr!("Pardon me while I trumpet."),
            tr!("You make very good reading."),
            tr!("It was all in the notes, {0}."),
            tr!("The end. I do like those words."),
            tr!("You'll be in the preface, {0}."),
            tr!("Filed under W, for won."),
        ],
        LosesMatch => &[
            tr!("I shall remember this one."),
            tr!("You deserve a second volume."),
            tr!("A twist I didn't see coming."),
            tr!("Would you sign my copy, {0}?"),
            tr!("You rewrote my ending, {0}."),
            tr!("A whole shelf for you, {0}."),
            tr!("A revised edition is in order."),
        ],
    }
}
