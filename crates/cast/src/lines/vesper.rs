//! Vesper is dry and courteous, and never uses a word too many.

use crate::Occasion::{self, *};

pub fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Greeting => &[
            tr!("Good evening. Shall we?"),
            tr!("I have been expecting you."),
            tr!("Sit. The night is long."),
            tr!("Ah, {0}. Punctual."),
            tr!("The moon is up. So am I."),
        ],
        FirstMeeting => &[tr!("We have not met, {0}. A pleasure.")],
        WonLastMatch => &[
            tr!("You lost, and returned. Good, {0}."),
            tr!("Have you studied my last win, {0}?"),
            tr!("I won the last. It proves little."),
            tr!("I won, {0}. The dice forget."),
        ],
        LostLastMatch => &[
            tr!("You won, {0}. I lay awake all day."),
            tr!("Your last win was instructive."),
            tr!("You won, {0}. Now reproduce it."),
            tr!("I have checked your win. It holds."),
        ],
        Leads => &[
            tr!("{1}–{2} to me, {0}. As computed."),
            tr!("I lead {1}–{2}. I merely mention it."),
            tr!("Mine, {1}. Yours, {2}. Proceed."),
            tr!("{1}–{2}. The series converges."),
        ],
        Trails => &[
            tr!("{2}–{1} to you, {0}. Remarkable."),
            tr!("I trail {1}–{2}. A small sample."),
            tr!("Yours {2}, mine {1}. I am patient."),
            tr!("{1}–{2}. My theory needs work."),
        ],
        IsLevel => &[tr!("{1}–{2}, {0}. An equilibrium."), tr!("{1} each. A pity to spoil it.")],
        Opens => {
            &[tr!("Let us begin here."), tr!("A first thought."), tr!("Someone must break the silence.")]
        }
        Raises => &[
            tr!("Make of that what you will."),
            tr!("Perhaps it is even true."),
            tr!("Take your time."),
            tr!("Consider it."),
            tr!("I do not blink."),
        ],
        RaisesBoldly => &[
            tr!("Let us skip the small talk."),
            tr!("The view is better from up here."),
            tr!("You did not hear me coming."),
        ],
        SeesSameFace => &[tr!("The same face, {0}. A pattern?"), tr!("That face again. Hm.")],
        Challenges => &[
            tr!("I think not."),
            tr!("Into the light, please."),
            tr!("Let us look."),
            tr!("Improbable, {0}."),
        ],
        IsChallenged => &[
            tr!("As you wish."),
            tr!("The dice will answer for me."),
            tr!("Curiosity. I approve."),
            tr!("A fair question, {0}."),
        ],
        CatchesBluff => &[
            tr!("Noted."),
            tr!("I see rather well in the dark."),
            tr!("I heard a rustle in the grass."),
            tr!("Nicely told, {0}. Untrue."),
        ],
        ChallengesWrongly => &[
            tr!("Interesting."),
            tr!("I would play it the same way."),
            tr!("I stand corrected."),
            tr!("Your proof is sound, {0}."),
            tr!("The unlikely must occur sometimes."),
            tr!("A leaf, not a mouse."),
        ],
        BidHolds => &[
            tr!("So it goes."),
            tr!("One feather at a time."),
            tr!("Arithmetic is a quiet friend."),
            tr!("I did say so, {0}."),
            tr!("Which was to be shown."),
        ],
        IsCaught => &[
            tr!("That happens, now and then."),
            tr!("Sharp eyes. Almost an owl's."),
            tr!("A feather out of place."),
            tr!("Correct, {0}. How tiresome."),
            tr!("A budgeted loss."),
            tr!("A hypothesis, now refuted."),
        ],
        CatchesAgain => &[
            tr!("Again, {0}. I do keep count."),
            tr!("Once is chance, {0}. Not twice."),
            tr!("The same mouse, the same meadow."),
        ],
        TakesRevenge => &[
            tr!("Last round, corrected."),
            tr!("Not revenge, {0}. Symmetry."),
            tr!("I believe I owed you that, {0}."),
        ],
        BluffsHugely => {
            &[tr!("I rounded up."), tr!("A generous margin of error."), tr!("We shall not publish that one.")]
        }
        SeesHugeBluff => {
            &[tr!("Imaginary numbers, {0}."), tr!("I very nearly blinked, {0}."), tr!("Ambitious.")]
        }
        KeepsLosing => &[
            tr!("Three running. Within tolerance."),
            tr!("Variance is being rather loud."),
            tr!("I am not ruffled. It is the wind."),
        ],
        SeesLosingRun => &[tr!("Three, {0}. Dice hold no grudge."), tr!("A trend, {0}. Downward.")],
        KeepsWinning => &[tr!("Three points make a line."), tr!("Good hunting tonight.")],
        SeesWinningRun => {
            &[tr!("Three, {0}. I have turned my head."), tr!("This is ceasing to be luck, {0}.")]
        }
        CallsExact => {
            &[tr!("Precisely that."), tr!("Neither more nor less."), tr!("An accurate bid, I believe.")]
        }
        IsExact => &[tr!("Arithmetic."), tr!("No remainder."), tr!("It came out even.")],
        SeesExact => {
            &[tr!("Elegant, {0}."), tr!("Full marks, {0}."), tr!("I should like to see the working.")]
        }
        MissesExact => &[tr!("There was a remainder."), tr!("Precise, but not accurate.")],
        HasOneLeft => &[
            tr!("One. It simplifies the sums."),
            tr!("One is still more than none."),
            tr!("A single talon will do."),
            tr!("My moon is waning."),
            tr!("Reduced to the essentials."),
            tr!("The smallest sufficient number."),
        ],
        SeesOneLeft => &[
            tr!("One, {0}. Spend it wisely."),
            tr!("No margin now, {0}."),
            tr!("The grass is short here, {0}."),
            tr!("Your odds are not zero, {0}."),
            tr!("Indivisible. Not invulnerable."),
            tr!("It grows late for you, {0}."),
            tr!("You approach a limit, {0}."),
        ],
        GoesOut => &[
            tr!("I shall observe."),
            tr!("Zero. A round number."),
            tr!("Do carry on."),
            tr!("Dawn, then."),
            tr!("This, too, had a probability."),
            tr!("The empty set."),
        ],
        SeesOut => &[
            tr!("Good night, {0}."),
            tr!("One unknown fewer."),
            tr!("You had your moments, {0}."),
            tr!("Watch, {0}. One learns more so."),
            tr!("Subtraction is unkind, {0}."),
            tr!("The wood is quieter now."),
            tr!("A finite series, {0}."),
        ],
        IsSafe => &[
            tr!("Solved for zero."),
            tr!("I have nothing further."),
            tr!("I withdraw to the rafters."),
            tr!("Nothing. Just as intended."),
        ],
        SeesSafe => &[
            tr!("Neatly cancelled, {0}."),
            tr!("Out of reach, {0}. Sensible."),
            tr!("You may hand in your paper, {0}."),
            tr!("The problem grows smaller."),
        ],
        HasMatchPoint => &[
            tr!("It is nearly midnight."),
            tr!("One page remains."),
            tr!("I am circling."),
            tr!("One step completes the proof."),
            tr!("I fold my wings."),
            tr!("We approach a conclusion."),
            tr!("You will not hear the wings."),
            tr!("The rest is an exercise."),
        ],
        FacesMatchPoint => &[
            tr!("Now I am wide awake."),
            tr!("It is not dawn yet."),
            tr!("A thin branch. It will do."),
            tr!("I hunt best when hungry, {0}."),
            tr!("At last, a difficult problem."),
            tr!("The odds are poor. I have looked."),
        ],
        SeesMatchPoint => &[
            tr!("Likely is not certain, {0}."),
            tr!("Match point, {0}. Do breathe."),
            tr!("Finish the thought, {0}."),
            tr!("Check your last line, {0}."),
        ],
        WinsMatch => &[
            tr!("The night is mine."),
            tr!("Study it, then come back."),
            tr!("A pleasure. Truly."),
            tr!("Thank you, {0}. That was bracing."),
            tr!("The expected value."),
            tr!("You made me think, {0}."),
            tr!("I permit myself one hoot."),
            tr!("A worthy problem, {0}."),
            tr!("That concludes the lecture."),
        ],
        LosesMatch => &[
            tr!("Well played. I mean it."),
            tr!("You have my full attention."),
            tr!("Even owls miss a mouse."),
            tr!("I find no error, {0}. Bravo."),
            tr!("The night is yours, {0}."),
            tr!("I shall be in my tree, thinking."),
            tr!("A counterexample, {0}. How rare."),
            tr!("I yield the branch, {0}."),
            tr!("Wisdom is not a guarantee."),
        ],
    }
}
