//! Which raises are played out, and how often. A raise's figure depends on no other's, but for how far
//! it has been sharpened.

use engine::dice::Face;

use super::endings::Ending;
use super::lineup::Lineup;
use super::playouts::{Playout, Playouts};
use crate::analysis::counts::Counts;
use crate::analysis::prospect::Prospect;
use crate::mean::Mean;
use crate::mix::share_of;
use crate::rules::{Bid, Call, Cup, Move};

const BATCH: u64 = 16;
const MOST_DEALS: u64 = 640;
/// How much the computers' moves may take, after a first batch for each raise.
const EFFORT: usize = 90_000;
/// The standard error that is enough.
const SHARP: f64 = 0.022;
/// A raise that is so many standard errors behind the best is not the best.
const OUT_OF_THE_RACE: f64 = 1.7;
/// A bid is idle if one more of its face is this likely with no die known. The next player skips past it.
const IDLE: f64 = 0.95;
/// Once the next player calls a bid this often, they are taken to challenge all higher ones.
const HOPELESS: f64 = 0.98;
/// The error allowed for a bid that is rated without play-outs.
const UNPLAYED_ERROR: f64 = 0.02;
/// Against people, a raise loses up to this share of its figure if Hard seldom makes it, and as much again
/// if it is probably false. Such a figure is the likelier to rest on a quirk of the people imagined.
const DISTRUST: f64 = 0.06;
/// Neither holds from these chances up: that Hard makes it, and that it is true.
const TRUSTED: [f64; 2] = [0.2, 0.6];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub chance: f64,
    pub worth: f64,
    /// The standard error of `chance`.
    pub error: f64,
    pub prospect: Prospect,
}

struct Trial {
    bid: Bid,
    trust: f64,
    lost: Mean,
    cost: Mean,
    called: f64,
    caught: f64,
}

impl Trial {
    fn extend(&mut self, playouts: &mut Playouts) {
        for _ in 0..BATCH {
            let Playout { in_all, called, caught } = playouts.play(self.bid, self.lost.count);
            self.lost.add(in_all.lost);
            self.cost.add(in_all.cost);
            (self.called, self.caught) = (self.called + called, self.caught + caught);
        }
    }

    fn estimate(&self) -> Estimate {
        let (deals, chance) = (self.lost.count as f64, (1.0 - self.lost.value()).max(0.0));
        let discount = (1.0 - self.trust) * chance;
        Estimate {
            chance: chance - discount,
            worth: 1.0 - self.cost.value() - discount,
            error: error_of(self.lost),
            prospect: Prospect { called: self.called / deals, caught: self.caught / deals },
        }
    }

    fn is_rough(&self) -> bool {
        error_of(self.lost) > SHARP && self.lost.count < MOST_DEALS
    }
}

pub struct Trials<'a> {
    lineup: &'a Lineup<'a>,
    playouts: Playouts<'a>,
    /// By face, what all the others hold.
    theirs: &'a [Counts; 6],
    /// By face, and then by quantity.
    all: Vec<Trial>,
}

impl<'a> Trials<'a> {
    /// With a first batch for each raise that has a hope.
    pub fn new(
        lineup: &'a Lineup,
        mut playouts: Playouts<'a>,
        theirs: &'a [Counts; 6],
        sound: &[(Move, f64)],
    ) -> Self {
        let (terms, mut all) = (lineup.terms, Vec::new());
        let is_idle =
            |bid: &Bid| terms.chance_true(Bid { quantity: bid.quantity + 1, ..*bid }, Cup::of("")) > IDLE;
        for lowest in Face::ALL.into_iter().filter_map(|it| terms.lowest(lineup.position.standing_bid(), it))
        {
            let on_face = || (lowest.quantity..=terms.most()).map(|quantity| Bid { quantity, ..lowest });
            // The highest idle bid stands for those below it.
            for bid in on_face().skip(on_face().take_while(is_idle).count().saturating_sub(1)) {
                let sound = share_of(sound, Move::Bid(bid));
                let truth = theirs[bid.face.index()].reach(bid, lineup.position.held(bid.face));
                let doubts = (1.0 - sound / TRUSTED[0]).max(0.0) + (1.0 - truth / TRUSTED[1]).max(0.0);
                let trust = 1.0 - f64::from(lineup.against.is_none()) * DISTRUST * doubts;
                let none = Mean::default();
                let mut trial = Trial { bid, trust, lost: none, cost: none, called: 0.0, caught: 0.0 };
                trial.extend(&mut playouts);
                let is_last = trial.estimate().prospect.called > HOPELESS && sound == 0.0;
                all.push(trial);
                if is_last {
                    break;
                }
            }
        }
        Self { lineup, playouts, theirs, all }
    }

    pub fn of_call(&self, call: Call, standing: Bid) -> Ending {
        let held = self.lineup.position.held(standing.face);
        self.playouts.endings.over(0, call, standing, held, &self.theirs[standing.face.index()])
    }

    /// Deals on until each raise is sharp, or clearly behind another or a call worth `to_beat`.
    pub fn race(&mut self, to_beat: f64) {
        let mut estimates: Vec<Estimate> = self.all.iter().map(Trial::estimate).collect();
        while self.playouts.effort < EFFORT {
            let best = estimates.iter().map(|it| it.worth).fold(to_beat, f64::max);
            let hope = |index: &usize| estimates[*index].worth + OUT_OF_THE_RACE * estimates[*index].error;
            let running =
                (0..estimates.len()).filter(|index| hope(index) > best && self.all[*index].is_rough());
            let Some(next) = running.max_by(|a, b| hope(a).total_cmp(&hope(b))) else { return };
            self.all[next].extend(&mut self.playouts);
            estimates[next] = self.all[next].estimate();
        }
    }

    /// Deals on until the figure of `bid` is fit to show.
    pub fn sharpen(&mut self, bid: Bid) {
        let Some(trial) = self.standing_for(bid).map(|index| &mut self.all[index]) else { return };
        while trial.is_rough() && self.playouts.effort < EFFORT {
            trial.extend(&mut self.playouts);
        }
    }

    pub fn estimate(&self, bid: Bid) -> Estimate {
        self.standing_for(bid).map_or_else(|| self.if_challenged(bid), |index| self.all[index].estimate())
    }

    fn standing_for(&self, bid: Bid) -> Option<usize> {
        self.all.iter().position(|trial| trial.bid.face == bid.face && trial.bid.quantity >= bid.quantity)
    }

    fn if_challenged(&self, bid: Bid) -> Estimate {
        let (held, theirs) = (self.lineup.position.held(bid.face), &self.theirs[bid.face.index()]);
        let Ending { lost, cost } = self.playouts.endings.over(1, Call::Challenge, bid, held, theirs);
        let prospect = Prospect { called: 1.0, caught: lost };
        Estimate { chance: 1.0 - lost, worth: 1.0 - cost, error: UNPLAYED_ERROR, prospect }
    }
}

/// The chance of coming through the round for one who lets `standing` pass out of turn, and its standard error.
pub fn of_waiting(standing: Bid, mut playouts: Playouts) -> [f64; 2] {
    let mut lost = Mean::default();
    while lost.count < MOST_DEALS && playouts.effort < EFFORT {
        lost.add(playouts.watch(standing, lost.count).in_all.lost);
    }
    [(1.0 - lost.value()).max(0.0), error_of(lost)]
}

/// A few deals can all go alike by luck, so it allows for one that has not been seen.
fn error_of(lost: Mean) -> f64 {
    (lost.margin() / 1.96).hypot(1.0 / lost.count as f64)
}
