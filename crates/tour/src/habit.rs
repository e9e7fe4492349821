//! What gives each rival away, once the cups are lifted.

use engine::player::Character;
use engine::seat::Seat;
use liars::players::provokes;
use liars::rules::{Bid, Cup, Move, Position, Round, View};
use serde::{Deserialize, Serialize};

use crate::feat::showdowns_of;

/// Most players challenge a bid that their dice make less likely than this.
const DOUBTFUL: f64 = 0.35;

/// One move that showed a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub act: Act,
    pub bid: Bid,
    /// The bid that `bid` raised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub over: Option<Bid>,
    pub hand: Cup,
}

/// What the rival did with the bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Made,
    Challenged,
    Believed,
}

/// Those that `person` saw of the rival in `seat`: at most one a round, the latest last.
pub fn sightings(view: &View, person: Seat, who: Character, seat: Seat) -> Vec<Sighting> {
    let in_round = |round: &Round| {
        let own =
            round.moves().enumerate().filter(|&(at, (maker, _))| maker == seat && round.mover(at) == seat);
        own.filter_map(|(at, (_, made))| sighting(who, &round.position(at)?, made, round, person)).last()
    };
    showdowns_of(view, person).filter_map(|(round, _)| in_round(round)).collect()
}

fn sighting(who: Character, turn: &Position, made: Move, round: &Round, person: Seat) -> Option<Sighting> {
    let (standing, hand) = (turn.standing_bid(), turn.hand.sorted());
    let seen = |act, bid, shows: bool| {
        let over = turn.bids.iter().copied().take_while(|&it| it != bid).last();
        shows.then_some(Sighting { act, bid, over, hand })
    };
    let Move::Bid(bid) = made else {
        let showdown = round.showdown().filter(|_| made == Move::Challenge)?;
        let is_provoked = turn.bids.last_chunk().is_some_and(|&[before, bid]| provokes(who, before, bid));
        let shows = match who {
            Character::Tilly => is_provoked && turn.chance_true(showdown.bid) > DOUBTFUL,
            Character::Hester => showdown.loser() == person,
            _ => is_provoked,
        };
        return seen(Act::Challenged, showdown.bid, shows);
    };
    let is_jump = standing.is_some_and(|standing| turn.terms().is_jump(standing, bid));
    let keeps_face = standing.map(|standing| standing.face == bid.face);
    let (is_bluff, is_best) = (turn.is_bluff(made), turn.is_best_face(bid.face));
    let shows = match who {
        Character::Pip => is_best && (is_jump || standing.is_none()),
        Character::Juniper => is_jump && is_bluff,
        Character::Barnaby => return seen(Act::Believed, standing?, turn.chance_true(standing?) < DOUBTFUL),
        Character::Marlow => keeps_face == Some(true) && !is_best,
        Character::Odile => is_best && !is_bluff,
        Character::Rufus => standing.is_none() && !hand.contains(&bid.face),
        Character::Greta => {
            keeps_face == Some(false)
                && round
                    .bidding()
                    .take(turn.bids.len())
                    .any(|it| it.0 == turn.to_move() && it.1.face == bid.face)
        }
        Character::Vesper => is_bluff,
        Character::Corvin => is_jump,
        Character::Sable => keeps_face == Some(false) && !turn.terms().palifico,
        Character::Tilly | Character::Hester => false,
    };
    seen(Act::Made, bid, shows)
}

/// How many sightings catch the habit. One that shows in most rounds takes more.
pub fn needed(who: Character) -> u32 {
    match who {
        Character::Odile | Character::Sable => 10,
        Character::Pip | Character::Marlow | Character::Vesper => 6,
        Character::Rufus | Character::Greta | Character::Hester => 4,
        Character::Juniper | Character::Barnaby | Character::Tilly | Character::Corvin => 3,
    }
}

impl Sighting {
    pub fn words(self, who: Character) -> String {
        let (name, bid) = (who.name(), self.bid.in_words());
        // A lone number would read as a count, and a line is not to break within the dice.
        let hand = match self.hand.len() {
            1 => tr!("a single {0}", self.hand),
            _ => self.hand.to_string().replace(' ', ",\u{a0}"),
        };
        match (self.act, self.over.map(Bid::in_words)) {
            (Act::Made, None) => tr!("{0} bid {1}, holding {2}.", name, bid, hand),
            (Act::Made, Some(over)) => tr!("{0} answered {3} with {1}, holding {2}.", name, bid, hand, over),
            (Act::Challenged, None) => tr!("{0} challenged {1}, holding {2}.", name, bid, hand),
            (Act::Challenged, Some(over)) => {
                tr!("{0} challenged the raise from {3} to {1}, holding {2}.", name, bid, hand, over)
            }
            (Act::Believed, _) => tr!("{0} let {1} pass, holding {2}.", name, bid, hand),
        }
    }
}
