//! What help and the analysis board ask of an analysis: another opponent, their dice, their answers.

use engine::dice::Hand;
use engine::player::Computer;

use super::range::mass;
use super::reading::Reading;
use super::{Analysis, Holdings, Verdict};
use crate::duel::{Bid, Move, Refusal};

impl Analysis {
    /// [`Self::new`], for bids that a person has put together.
    pub fn checked(hand: Hand, bids: &[Bid]) -> Result<Self, Refusal> {
        match bids.windows(2).find(|pair| pair[1] <= pair[0]) {
            Some(pair) => Err(Refusal::NotARaise { bid: pair[1], standing: pair[0] }),
            None => Ok(Self::new(hand, bids)),
        }
    }

    /// A turn against the very strategy of `computer`. `None` if it has no fixed one.
    pub fn facing(computer: Computer, hand: Hand, bids: &[Bid]) -> Option<Self> {
        Some(Self::on(hand, Reading::of_computer(computer, bids)?))
    }

    /// This turn [facing](Self::facing) `computer`.
    pub fn against(&self, computer: Computer) -> Option<Self> {
        let reading = Reading::of_computer(computer, &self.bids)?;
        if reading.plays_soundly() && self.reading.plays_soundly() && !self.reading.is_a_guess() {
            return Some(Self { reading, ..self.clone() });
        }
        Some(Self::on(self.hand, reading))
    }

    /// What the opponent probably holds.
    pub fn holdings(&self) -> Holdings {
        Holdings::of(&self.reading.theirs())
    }

    /// What the opponent answers to `bid` and how often, the likeliest first. Empty unless it is a raise.
    pub fn replies(&self, bid: Bid) -> Vec<(Move, f64)> {
        if self.bids.last() >= Some(&bid) {
            return Vec::new();
        }
        let split = self.reading.answers(bid);
        let raises = split.raises().map(|(raise, range)| (Move::Bid(raise), range));
        let all = raises.chain([(Move::Challenge, &split.challengers[..])]);
        let mut replies: Vec<_> =
            all.map(|(reply, range)| (reply, f64::from(mass(range)).min(1.0))).collect();
        replies.retain(|reply| reply.1 > 0.0);
        replies.sort_by(|a, b| b.1.total_cmp(&a.1));
        replies
    }

    /// What the chances rest on, to show beside them.
    pub fn basis(&self) -> String {
        basis(self.reading)
    }
}

impl Verdict {
    pub fn basis(&self) -> String {
        basis(self.reading)
    }

    /// The figures against a computer, in one sentence. `None` against a sound player.
    pub fn against_sentence(&self) -> Option<String> {
        let (level, played) = (self.reading.computer?.level.title(), self.played.chance_text());
        Some(if self.mark().is_some() {
            let (better, best) = (self.best.action.in_words(), self.best.chance_text());
            tr!(
                "Against {0} this wins {1} of the time, while {2} would win {3}.",
                level,
                played,
                better,
                best
            )
        } else {
            tr!("Against {0} this wins {1} of the time, and no move does much better.", level, played)
        })
    }
}

fn basis(reading: Reading) -> String {
    match (reading.computer.map(|computer| computer.level.title()), reading.is_a_guess()) {
        (None, false) => tr!("These chances read your opponent as a sound player."),
        (None, true) => {
            tr!("Sound play seldom bids like this, so these chances rest on a guess about your opponent.")
        }
        (Some(level), false) => tr!("These chances rest on how {0} really plays.", level),
        (Some(level), true) => tr!("{0} never bids like this, so these chances rest on a guess.", level),
    }
}
