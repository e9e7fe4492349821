//! A turn as the whole table knows it, with each player's dice as their bids suggest them.

use engine::dice::Face;

use super::prospects::Left;
use super::range::{Curve, Range, curve};
use super::stakes::Stakes;
use super::total::Total;
use crate::players::quirks::Portrait;
use crate::rules::{Bid, Call, Cost, Exact, Odds, Position, Rules, Terms, round_the_table};

/// What a player's bids say of them, as logarithms of odds: that they are naive, and if so, that they are trusting.
pub type Impression = [f32; 2];

#[derive(Clone)]
pub struct Player {
    pub dice: u8,
    /// Their lives, or else their dice.
    pub left: u8,
    pub portrait: Portrait,
    pub range: Range,
    pub impression: Impression,
    pub has_named: [bool; 6],
    pub last_face: Option<Face>,
    /// By how much their last bid's quantity was more than it had to be.
    pub last_jump: u8,
}

/// How many dice count towards one face.
pub struct Totals {
    /// Among all but the mover and the next player.
    pub rest: Total,
    pub others: Total,
    pub all_but_next: Total,
    pub all: Total,
    /// With nothing read into the bids.
    pub plain: Odds,
    pub plain_but_next: Odds,
}

/// What a challenge is worth, by how far the count is from the bid.
pub struct Payoff {
    at_worst: f32,
    /// What each die adds, from the third above the bid down to the second below it.
    steps: Curve,
}

impl Payoff {
    fn new(stakes: &Stakes, sides: [usize; 2], cost: Cost) -> Self {
        let worth = |margin| stakes.worth(Call::Challenge, sides, margin);
        let matters = |margin| margin == 0 || (cost == Cost::Difference && margin > -3);
        let step = |margin| if matters(margin) { worth(margin) - worth(margin - 1) } else { 0.0 };
        Self { at_worst: worth(-3), steps: curve(|place| step(3 - place as i8)) }
    }

    /// For a mover who holds `held` of the face.
    pub fn of(&self, bid: Bid, others: &Total, held: u8) -> f32 {
        self.at_worst + (self.steps * others.curve(bid.quantity + 3, held)).reduce_add()
    }
}

pub struct Scene {
    pub rules: Rules,
    pub terms: Terms,
    pub standing: Option<Bid>,
    pub bids: usize,
    /// Those who are in, from the mover.
    pub players: Vec<Player>,
    pub totals: Box<[Totals]>,
    pub stakes: Stakes,
    pub challenging: Payoff,
    pub being_challenged: Payoff,
}

impl Scene {
    /// Before the first bid of the round of `position`. `portraits` go by seat, and may be missing.
    pub fn opening(position: &Position, portraits: &[Portrait]) -> Self {
        let Position { rules, dice, opener, palifico, .. } = position;
        let (terms, left) = (rules.terms(dice, *palifico), position.stakes());
        let players = round_the_table(dice, *opener).take(position.still_in()).map(|seat| Player {
            dice: dice[seat],
            left: left[seat],
            portrait: portraits.get(seat.index()).copied().unwrap_or_default(),
            range: Range::unread(terms, dice[seat]).clone(),
            impression: Impression::default(),
            has_named: [false; 6],
            last_face: None,
            last_jump: 0,
        });
        Self::new(*rules, terms, None, 0, players.collect())
    }

    /// Once the mover has made `bid`, and has been read so.
    pub fn then(&self, bid: Bid, range: Range, impression: Impression) -> Self {
        let mut bidder = Player {
            range,
            impression,
            last_face: Some(bid.face),
            last_jump: self.jump(bid),
            ..self.players[0]
        };
        bidder.has_named[bid.face.index()] = true;
        let mut players: Vec<Player> = self.players[1..].iter().cloned().chain([bidder]).collect();
        let terms = self.terms.after(&[bid]);
        for player in players.iter_mut().filter(|_| terms != self.terms) {
            player.range = player.range.counted_like(Range::unread(terms, player.dice));
        }
        Self::new(self.rules, terms, Some(bid), self.bids + 1, players)
    }

    fn new(rules: Rules, terms: Terms, standing: Option<Bid>, bids: usize, players: Vec<Player>) -> Self {
        let most = terms.most();
        let totals = |face: Face| {
            let with = |total: Total, player: &Player| total.plus(player.range.counts[face.index()], most);
            let rest = players[2..].iter().fold(Total::NOTHING, with);
            let others = with(rest, &players[1]);
            Totals {
                rest,
                others,
                all_but_next: with(rest, &players[0]),
                all: with(others, &players[0]),
                plain: terms.odds(face, 0),
                plain_but_next: terms.odds(face, players[1].dice),
            }
        };
        let stakes = stakes_of(rules, &players, 0);
        Self {
            totals: Face::ALL.into_iter().map(totals).collect(),
            challenging: Payoff::new(&stakes, [0, players.len() - 1], rules.cost),
            being_challenged: Payoff::new(&stakes, [1, 0], rules.cost),
            stakes,
            rules,
            terms,
            standing,
            bids,
            players,
        }
    }

    pub fn totals(&self, face: Face) -> &Totals {
        &self.totals[face.index()]
    }

    pub fn bidder(&self) -> &Player {
        &self.players[self.players.len() - 1]
    }

    pub fn stakes_of(&self, place: usize) -> Stakes {
        stakes_of(self.rules, &self.players, place)
    }

    /// What a right call of exact brings whoever has these `stakes`. It is -1 where nobody may call it.
    pub fn prize(&self, stakes: &Stakes) -> f32 {
        if self.terms.exact == Exact::Off { -1.0 } else { stakes.worth(Call::Exact, [0, 1], 0) }
    }

    /// By how much a raise's quantity is more than it has to be. An opening is no jump.
    pub fn jump(&self, bid: Bid) -> u8 {
        self.standing.map_or(0, |it| bid.quantity.saturating_sub(self.terms.quantity_above(it, bid.face)))
    }

    /// As one who holds no dice would put it.
    pub fn chance(&self, bid: Bid) -> f32 {
        self.totals(bid.face).all.reach(bid.quantity, 0)
    }

    /// How many standard deviations `bid` is above the plain average, roughly.
    pub fn boldness(&self, bid: Bid) -> f32 {
        let mean = f32::from(self.terms.dice) * self.totals(bid.face).plain.per_die as f32;
        ((f32::from(bid.quantity) - mean) / (mean + 0.3).sqrt()).clamp(-4.0, 4.0)
    }

    /// Of all but the mover together, since players of a kind tend to sit together.
    pub fn impression(&self) -> Impression {
        [0, 1].map(|side| self.players[1..].iter().map(|player| player.impression[side]).sum())
    }

    /// How many of the others have named `face`.
    pub fn namers(&self, face: Face) -> f32 {
        self.players[1..].iter().filter(|player| player.has_named[face.index()]).count() as f32
    }
}

fn stakes_of(rules: Rules, players: &[Player], place: usize) -> Stakes {
    let left: Left = std::array::from_fn(|after| players[(place + after) % players.len()].left);
    Stakes::new(rules, &left[..players.len()])
}
