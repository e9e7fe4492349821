//! Odile fusses over her guests, and misses nothing that goes on in her inn.

use crate::Occasion;

pub fn lines(occasion: Occasion) -> Vec<String> {
    match occasion {
        Occasion::Greeting => vec![
            tr!("Come in, dear. Wipe your paws."),
            tr!("The kettle is on. Sit, sit."),
            tr!("I saved you a seat by the fire."),
        ],
        Occasion::Opens => {
            vec![tr!("Something to start with?"), tr!("The kitchen is open."), tr!("I'll pour first.")]
        }
        Occasion::Raises => vec![
            tr!("A spoonful more."),
            tr!("Let me top that up."),
            tr!("Let that simmer, dear."),
            tr!("Second helpings?"),
            tr!("Prices have gone up, I'm afraid."),
        ],
        Occasion::RaisesBoldly => vec![
            tr!("We serve big portions here."),
            tr!("Careful, this one is hot."),
            tr!("In goes the whole pepper pot."),
        ],
        Occasion::Challenges => vec![
            tr!("Not under my roof, dear."),
            tr!("Let's lift the lid on that."),
            tr!("Time to settle the bill."),
        ],
        Occasion::IsChallenged => vec![
            tr!("A complaint for the cook?"),
            tr!("Curious? I know the feeling."),
            tr!("The proof is in the pudding."),
        ],
        Occasion::CatchesBluff => vec![
            tr!("A paw in the biscuit tin!"),
            tr!("An innkeeper hears every tale."),
            tr!("That soup was mostly water."),
        ],
        Occasion::ChallengesWrongly => vec![
            tr!("An honest guest! Fancy that."),
            tr!("That one is on the house."),
            tr!("Curiosity and cats, you know."),
        ],
        Occasion::BidHolds => vec![
            tr!("Full measure, as promised."),
            tr!("Purr. Done to a turn."),
            tr!("I'll put it on your tab."),
        ],
        Occasion::IsCaught => {
            vec![tr!("Oh, spilt milk."), tr!("The cat is out of the bag."), tr!("I over-egged that one.")]
        }
        Occasion::CallsExact => vec![
            tr!("A level measure, I'd say."),
            tr!("That bill adds up exactly."),
            tr!("Just so, dear. Just so."),
        ],
        Occasion::IsExact => vec![
            tr!("I never spill a drop."),
            tr!("Right to the last penny."),
            tr!("I do keep the books, dear."),
        ],
        Occasion::GoesOut => vec![
            tr!("I'll put the kettle on."),
            tr!("That was my ninth life."),
            tr!("The dishes are waiting anyway."),
        ],
        Occasion::HasMatchPoint => vec![
            tr!("Last orders, please!"),
            tr!("I can almost taste the cream."),
            tr!("Only dessert to go."),
        ],
        Occasion::FacesMatchPoint => vec![
            tr!("I still have a life or two."),
            tr!("We are not closed yet, dear."),
            tr!("My, it's warm in this kitchen."),
        ],
        Occasion::WinsMatch => vec![
            tr!("The cat gets the cream."),
            tr!("Do come again, dear."),
            tr!("Lovely. Now, who's washing up?"),
        ],
        Occasion::LosesMatch => vec![
            tr!("Supper is on me, then."),
            tr!("Beaten at my own table!"),
            tr!("Well done. I need a catnap."),
        ],
    }
}
