//! Making the list: the coach's drills, of which only those are kept that make a good question.

use std::cmp::Reverse;
use std::collections::HashSet;

use engine::random::{Random, Stream, stream};
use liars::analysis::{Analysis, Query};
use liars::coach::{Dealer, Difficulty, PuzzleKind};
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::card::Card;
use crate::deals::{FORTNIGHT, POSITIONS, table};

/// In points, the least by which a best move beats the others.
pub(crate) const CLEAR_LEAD: i16 = 10;
/// The most by which it beats the second and the third best, so that both are worth a thought.
const WIDEST_LEADS: [i16; 2] = [30, 40];
/// In points. Below this, even the right answer feels like a loss.
const FAIR_CHANCE: i16 = 40;
/// A best move that is also the safest on the own dice is as easy as one with this much more lead.
const OBVIOUS: i16 = 12;
/// A longer round is a chore to read.
const MOST_BIDS: usize = 8;
/// Of a day's answers.
const MOST_ROUTINE: usize = 2;
/// Variety is asked for only so often, since some rules have little of it.
const FUSSY_TRIES: usize = 5;
/// A dealer's count of recipes can leave it nothing good to deal, so it starts afresh after so many.
const DEALERS_TRIES: usize = 10;
const TRIES: usize = 1000;

/// The text of `assets/daily-deals.txt` for so many `days`, or `None` if a position cannot be found.
pub fn deal_list(days: usize, day_done: impl Fn() + Sync) -> Option<String> {
    let weekdays: Vec<_> = (0..7)
        .into_par_iter()
        .map(|weekday| deal_weekday(weekday, days, &day_done))
        .collect::<Option<_>>()?;
    Some((0..days).flat_map(|day| &weekdays[day % 7][day / 7]).map(|card| format!("{card}\n")).collect())
}

/// Each has its own generator, so that the number of threads changes nothing.
fn deal_weekday(weekday: usize, days: usize, day_done: impl Fn()) -> Option<Vec<Vec<Card>>> {
    let mut pack = Pack { seen: HashSet::new(), random: stream(Stream::Computer, Some(weekday as u64)) };
    let mut fortnight = [dealers(weekday), dealers(weekday + 7)];
    let deal = |day: usize| {
        let (dealers, mut cards) = (&mut fortnight[day % FORTNIGHT / 7], Vec::new());
        let mut order: [usize; POSITIONS] = std::array::from_fn(|place| place);
        order.shuffle(&mut pack.random);
        for (place, difficulty) in order.into_iter().zip((1..).map(Difficulty::from)) {
            cards.push((0..TRIES).find_map(|tried| {
                if tried == DEALERS_TRIES {
                    dealers[place] = self::dealers(day)[place].clone();
                }
                pack.try_dealing(&mut dealers[place], difficulty, (tried < FUSSY_TRIES).then_some(&cards))
            })?);
        }
        cards.sort_by_key(|card| Reverse(ease(card)));
        day_done();
        Some(cards)
    };
    (weekday..days).step_by(7).map(deal).collect()
}

fn dealers(day: usize) -> [Dealer; POSITIONS] {
    use PuzzleKind::{CallOrRaise, FindTheBluff, PickTheRaise, ReadTheBids};
    let (rules, seats) = table(day);
    // Dice Duel's bluffs are all alike.
    let bluff = if rules.is_duel() { PickTheRaise } else { FindTheBluff };
    [CallOrRaise, CallOrRaise, bluff, PickTheRaise, ReadTheBids].map(|kind| Dealer::new(rules, seats, kind))
}

fn ease(card: &Card) -> Option<i16> {
    let (best, leads) = card.best()?;
    Some(leads.first()? + OBVIOUS * i16::from(card.is_safest(best.action)))
}

struct Pack {
    /// Each table's bids, once with the hand and once with the choices.
    seen: HashSet<String>,
    random: Random,
}

impl Pack {
    /// The dealer counts only a drill that is kept. Given the `day` so far, it must add variety.
    fn try_dealing(
        &mut self,
        dealer: &mut Dealer,
        difficulty: Difficulty,
        day: Option<&[Card]>,
    ) -> Option<Card> {
        let mut afterwards = dealer.clone();
        let drill = afterwards.deal(difficulty, &mut self.random)?;
        let position = &drill.analysis.position;
        let keys = [position.hand.digits(), format!("{:?}", drill.choices)]
            .map(|key| format!("{:?} {:?} {key}", position.dice, position.bids));
        let rough = Card::of(drill.kind, &drill.choices, &drill.analysis);
        let is_samey = day.is_some_and(|day| self.seen.contains(&keys[1]) || !adds_variety(&rough, day));
        if drill.analysis.is_a_guess || self.seen.contains(&keys[0]) || is_samey || !is_good(&rough) {
            return None;
        }
        // The dealer has picked a lead that its own deals favour, so the figures come from others.
        let analysis = Analysis::of(position, Query { seed: 1, ..Query::default() });
        let card = Card::of(drill.kind, &drill.choices, &analysis);
        (is_good(&card) && card.best()?.0.action == drill.solution().action).then(|| {
            self.seen.extend(keys);
            *dealer = afterwards;
            card
        })
    }
}

fn adds_variety(card: &Card, day: &[Card]) -> bool {
    let is_routine =
        |card: &&Card| card.best().is_some_and(|(best, _)| card.routine().contains(&best.action));
    day.iter().all(|other| other.position.bids != card.position.bids)
        && day.iter().chain([card]).filter(is_routine).count() <= MOST_ROUTINE
}

fn is_good(card: &Card) -> bool {
    card.best().is_some_and(|(best, leads)| {
        card.position.bids.len() <= MOST_BIDS
            && best.chance >= FAIR_CHANCE
            && card.choices.iter().all(|choice| choice.chance > 0)
            && leads.iter().all(|&lead| lead >= CLEAR_LEAD)
            && leads.iter().zip(WIDEST_LEADS).all(|(&lead, widest)| lead <= widest)
    })
}
