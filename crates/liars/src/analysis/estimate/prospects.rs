//! What each raise leads to: which ones are played out, and how often.

use engine::dice::Face;

use super::lineup::Lineup;
use super::playouts::Playouts;
use crate::analysis::counts::Counts;
use crate::analysis::prospect::Prospect;
use crate::mean::Mean;
use crate::mix::share_of;
use crate::rules::{Bid, Cup, Move};

/// How much the play-outs may take, unless a first batch for each raise takes more.
const EFFORT: usize = 34_000;
const BATCH: usize = 8;
/// With few dice the same turns recur and cost nothing, so the deals need limits of their own.
const MOST_DEALS: u64 = 512;
const MOST_BATCHES: usize = 500;
/// A bid is idle if one more of its face is this likely with no die known. The next player skips past it.
const IDLE: f64 = 0.95;
/// Once the next player raises a bid less often than this, they are taken to challenge all higher ones.
const HOPELESS: f64 = 0.01;
/// The error allowed for a bid that is rated without play-outs.
const UNPLAYED_ERROR: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub bid: Bid,
    pub prospect: Prospect,
    /// The standard error of its chance.
    pub error: f64,
}

struct Trial {
    bid: Bid,
    /// How often Hard makes it.
    sound: f64,
    kept: Mean,
    sum: Prospect,
}

impl Trial {
    fn extend(&mut self, playouts: &mut Playouts, deals: usize) {
        for _ in 0..deals {
            let deal = playouts.play(self.bid, self.kept.count);
            self.kept.add(1.0 - deal.caught - deal.lost_later);
            self.sum = self.sum.with(deal, |sum, more| sum + more);
        }
    }

    fn error(&self) -> f64 {
        error_of(self.kept)
    }

    /// What more deals would bring: most for a move that may be the best, or that people will play.
    fn need(&self, best: f64) -> f64 {
        let behind = (best - self.kept.value()).max(0.0) / (self.error() + 0.02);
        let interest = 0.05 + 3.0 * self.sound + 1.0 / (1.0 + behind * behind);
        interest * self.error() * self.error() / self.kept.count as f64
    }

    fn prospect(&self) -> Prospect {
        self.sum.with(self.sum, |sum, _| sum / self.kept.count as f64)
    }
}

/// One for each legal raise, lowest first. `theirs` is what all the others hold, by face.
pub fn prospects(
    lineup: &Lineup,
    mut playouts: Playouts,
    theirs: &[Counts; 6],
    sound: &[(Move, f64)],
) -> Vec<Estimate> {
    let (terms, raises) = (lineup.terms, lineup.terms.raises(lineup.position.standing_bid()));
    let is_idle =
        |bid: &Bid| terms.chance_true(Bid { quantity: bid.quantity + 1, ..*bid }, Cup::of("")) > IDLE;
    let is_live = |bid: &&Bid| !is_idle(bid) && terms.chance_true(**bid, lineup.position.hand) > HOPELESS;
    // A deal goes about once round the table.
    let one_each = raises.iter().filter(is_live).count()
        * lineup.seats.len()
        * lineup.effort(lineup.position.bids.len() + 1);
    let first_batch = (EFFORT / (2 * one_each).max(1)).clamp(3, BATCH);
    let mut trials = Vec::new();
    for face in Face::ALL {
        let on_face = || raises.iter().copied().filter(|bid| bid.face == face);
        // The highest idle bid stands for those below it.
        for bid in on_face().skip(on_face().take_while(is_idle).count().saturating_sub(1)) {
            let sound = share_of(sound, Move::Bid(bid));
            let mut trial = Trial { bid, sound, kept: Mean::default(), sum: Prospect::default() };
            trial.extend(&mut playouts, first_batch);
            let is_last = trial.prospect().raised() < HOPELESS && sound == 0.0;
            trials.push(trial);
            if is_last {
                break;
            }
        }
    }
    refine(&mut trials, &mut playouts);
    let estimate = |&bid: &Bid| match trials
        .iter()
        .find(|trial| trial.bid.face == bid.face && trial.bid.quantity >= bid.quantity)
    {
        Some(trial) => Estimate { bid, prospect: trial.prospect(), error: trial.error() },
        None => {
            let holds = theirs[bid.face.index()].reach(bid, terms.count(lineup.position.hand, bid.face));
            let prospect = Prospect { caught: 1.0 - holds, tempted: holds, ..Prospect::default() };
            Estimate { bid, prospect, error: UNPLAYED_ERROR }
        }
    };
    raises.iter().map(estimate).collect()
}

/// The chance of coming through the round for one who lets `standing` pass out of turn, and its standard error.
pub fn of_waiting(standing: Bid, mut playouts: Playouts) -> [f64; 2] {
    let mut kept = Mean::default();
    while kept.count < MOST_DEALS && playouts.effort < EFFORT {
        kept.add(1.0 - playouts.watch(standing, kept.count).lost_later);
    }
    [kept.value().max(0.0), error_of(kept)]
}

/// A few deals can all go alike by luck, so it allows for one that has not been seen.
fn error_of(kept: Mean) -> f64 {
    (kept.margin() / 1.96).hypot(0.5 / kept.count as f64)
}

fn refine(trials: &mut [Trial], playouts: &mut Playouts) {
    for _ in 0..MOST_BATCHES {
        let best = trials.iter().map(|trial| trial.kept.value() - trial.error()).fold(0.0, f64::max);
        let open = trials.iter_mut().filter(|trial| trial.kept.count < MOST_DEALS);
        match open.map(|trial| (trial.need(best), trial)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, neediest)) if playouts.effort < EFFORT => neediest.extend(playouts, BATCH),
            _ => return,
        }
    }
}
