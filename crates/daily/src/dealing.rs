//! Making the list: the coach's drills, of which only those are kept that make a good question.

use std::collections::HashSet;

use engine::random::{Random, Stream, stream};
use liars::analysis::{Analysis, Query};
use liars::coach::{Dealer, Difficulty, PuzzleKind};
use rand::seq::SliceRandom;

use crate::card::Card;
use crate::deals::{POSITIONS, table};

/// In points, the least by which a best move beats the others.
pub(crate) const CLEAR_LEAD: i16 = 10;
/// In points. Below this, even the right answer feels like a loss.
const FAIR_CHANCE: i16 = 40;
/// A longer round is a chore to read.
const MOST_BIDS: usize = 8;
const SEED: u64 = 1;
const TRIES: usize = 200;

/// The text of `assets/daily-deals.txt` for so many `days`, or `None` if a position cannot be found.
pub fn deal_list(days: usize, mut day_done: impl FnMut()) -> Option<String> {
    let mut random = stream(Stream::Computer, Some(SEED));
    let mut dealers: [_; 7] = std::array::from_fn(|weekday| {
        let (rules, seats) = table(weekday);
        PuzzleKind::DRILLS.map(|kind| Dealer::new(rules, seats, kind))
    });
    let (mut list, mut seen) = (String::new(), HashSet::new());
    for day in 0..days {
        // Each kind once, and "call or raise" twice.
        let mut kinds: [usize; POSITIONS] = [0, 0, 1, 2, 3];
        if table(day % 7).0.is_duel() {
            // Its bluffs are all alike, and lose more often than not.
            kinds[2] = 2;
        }
        while kinds.windows(2).any(|pair| pair[0] == pair[1]) {
            kinds.shuffle(&mut random);
        }
        for (difficulty, kind) in (1..).map(Difficulty::from).zip(kinds) {
            let dealer = &mut dealers[day % 7][kind];
            let card = (0..TRIES).find_map(|_| deal(dealer, difficulty, &mut seen, &mut random))?;
            list += &format!("{card}\n");
        }
        day_done();
    }
    Some(list)
}

/// The dealer counts only a drill that is kept.
fn deal(
    dealer: &mut Dealer,
    difficulty: Difficulty,
    seen: &mut HashSet<String>,
    random: &mut Random,
) -> Option<Card> {
    let mut afterwards = dealer.clone();
    let drill = afterwards.deal(difficulty, random)?;
    let (position, answer) = (&drill.analysis.position, drill.solution());
    let key = format!("{:?} {} {:?}", position.dice, position.hand.digits(), position.bids);
    if position.bids.len() > MOST_BIDS || drill.analysis.is_a_guess || seen.contains(&key) {
        return None;
    }
    // The dealer has picked a lead that its own deals favour, so the figures come from others.
    let card =
        Card::of(drill.kind, &drill.choices, &Analysis::of(position, Query { seed: 1, ..Query::default() }));
    let (best, lead) = card.best()?;
    (best.action == answer.action && best.chance >= FAIR_CHANCE && lead >= CLEAR_LEAD).then(|| {
        seen.insert(key);
        *dealer = afterwards;
        card
    })
}
