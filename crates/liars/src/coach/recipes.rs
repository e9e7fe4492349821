//! Ways of answering a drill without thinking. Drills are dealt so that none of them gets far.

use engine::dice::Face;

use crate::rules::{Bid, Move, Position};

/// One choice of a drill, with all that is in plain sight.
pub struct Choice<'a> {
    place: usize,
    action: Move,
    turn: &'a Position,
}

impl Choice<'_> {
    fn face(&self) -> Option<Face> {
        self.action.bid().map(|bid| bid.face)
    }

    fn held(&self) -> Option<f64> {
        self.face().map(|face| self.turn.held(face).into())
    }

    /// Whether it names the face of any of `bids`.
    fn follows<'a>(&self, mut bids: impl Iterator<Item = &'a Bid>) -> bool {
        bids.any(|bid| Some(bid.face) == self.face())
    }

    /// The mover's own bids, or the others'.
    fn named_by(&self, mover: bool) -> impl Iterator<Item = &Bid> {
        let made = self.turn.bids.iter().enumerate();
        made.filter(move |it| (self.turn.mover(it.0) == self.turn.to_move()) == mover).map(|it| it.1)
    }

    fn is_one_more(&self) -> bool {
        self.turn
            .standing_bid()
            .is_some_and(|last| self.action == Move::Bid(Bid { quantity: last.quantity + 1, ..last }))
    }

    fn safety(&self) -> f64 {
        self.turn.chance_right(self.action)
    }
}

/// It takes the choice that it likes most, and any of those that it likes equally.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub name: &'static str,
    liking: fn(&Choice) -> f64,
}

const fn recipe(name: &'static str, liking: fn(&Choice) -> f64) -> Recipe {
    Recipe { name, liking }
}

pub const RECIPES: [Recipe; 17] = [
    recipe("one more of the same face", |it| it.is_one_more().into()),
    recipe("my best face", |it| it.held().unwrap_or(-1.0)),
    recipe("the safest on my dice", |it| it.safety()),
    recipe("any face that they named", |it| it.follows(it.named_by(false)).into()),
    recipe("the face just bid", |it| it.follows(it.turn.bids.last().into_iter()).into()),
    recipe("a face that I named", |it| it.follows(it.named_by(true)).into()),
    recipe("a face that nobody named", |it| {
        (it.action.bid().is_some() && !it.follows(it.turn.bids.iter())).into()
    }),
    recipe("my worst face", |it| -it.held().unwrap_or(9.0)),
    recipe("the riskiest on my dice", |it| -it.safety()),
    recipe("the highest face", |it| it.face().map_or(0, Face::pips).into()),
    recipe("the lowest face", |it| -f64::from(it.face().map_or(9, Face::pips))),
    recipe("always challenge", |it| it.action.bid().is_none().into()),
    recipe("the highest raise", |it| it.action.bid().map_or(-1.0, |bid| it.turn.terms().rank(bid).into())),
    recipe("the lowest raise, or first choice", |it| (it.place == 0).into()),
    recipe("the second choice", |it| (it.place == 1).into()),
    recipe("the third choice", |it| (it.place == 2).into()),
    recipe("the last choice", |it| it.place as f64),
];

impl Recipe {
    /// The chance that it takes `answer` from among `choices`.
    pub fn success(self, turn: &Position, choices: &[Move], answer: Move) -> f64 {
        let liking = |place, action| (self.liking)(&Choice { place, action, turn });
        let likings = || choices.iter().enumerate().map(|(place, &action)| (action, liking(place, action)));
        let most = likings().map(|it| it.1).fold(f64::NEG_INFINITY, f64::max);
        let picks = || likings().filter(|it| it.1 == most);
        f64::from(picks().any(|it| it.0 == answer)) / picks().count().max(1) as f64
    }
}
