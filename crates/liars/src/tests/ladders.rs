//! Every pair of bids, and the chances behind a bluff.

use engine::dice::Face;

use super::{bids, cases};
use crate::rules::*;

fn every_bid() -> impl Iterator<Item = Bid> {
    (1..=Bid::MOST).flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face }))
}

/// `raises` are all that may follow `standing`, lowest first.
fn check_raises(terms: Terms, standing: Option<Bid>, raises: &[Bid]) {
    assert_eq!(terms.raises(standing), raises, "after {standing:?} under {terms:?}");
    for bid in every_bid() {
        let is_accepted = terms.check(standing, Move::Bid(bid)).is_ok();
        assert_eq!(is_accepted, raises.contains(&bid), "{bid} after {standing:?} under {terms:?}");
    }
    for face in Face::ALL {
        assert_eq!(terms.lowest(standing, face), raises.iter().copied().find(|bid| bid.face == face));
    }
}

#[test]
fn a_bid_follows_exactly_those_below_it_on_the_ladder() {
    let mut ladders = 0;
    for [names, dice, closed, ladder] in cases(include_str!("../../../../tests/data/dudo-ladders.txt")) {
        let (dice, closed, ladder): (u8, _, _) = (dice.parse().unwrap(), bids(closed), bids(ladder));
        for name in names.split(' ') {
            let options = Rules { ones: serde_json::from_value(name.into()).unwrap(), ..Rules::default() };
            let cups: Vec<u8> =
                (0..dice - 1).step_by(5).map(|dealt| 5.min(dice - 1 - dealt)).chain([1]).collect();
            let terms = options.terms(&cups, false);
            let openings: Vec<Bid> = ladder.iter().copied().filter(|bid| !closed.contains(bid)).collect();
            check_raises(terms, None, &openings);
            (0..ladder.len()).for_each(|rung| check_raises(terms, Some(ladder[rung]), &ladder[rung + 1..]));
            let heads = Rules { opening: Opening::Heads, ..options }.terms(&cups, false);
            let enough: Vec<Bid> =
                openings.into_iter().filter(|bid| usize::from(bid.quantity) >= cups.len()).collect();
            check_raises(heads, None, &enough);
            check_raises(heads, Some(ladder[0]), &ladder[1..]);
            ladders += 1;
        }
    }
    assert_eq!(ladders, 18);
}

#[test]
fn in_palifico_a_raise_is_more_of_the_same_face() {
    for ones in Ones::ALL {
        let terms = Rules { ones, ..Rules::default() }.terms(&[1, 5, 5, 5, 5, 5], true);
        let possible: Vec<Bid> = every_bid().filter(|bid| bid.quantity <= 26).collect();
        check_raises(terms, None, &possible);
        for &Bid { quantity, face } in &possible {
            let more: Vec<Bid> = (quantity + 1..=26).map(|quantity| Bid { quantity, face }).collect();
            check_raises(terms, Some(Bid { quantity, face }), &more);
        }
        let fours = ["1446", "112"].map(|hand| terms.count(Cup::of(hand), Face::ALL[3]));
        assert_eq!(fours, [2, 0]);
    }
}

#[test]
fn a_bids_chance_is_the_share_of_the_rolls_that_make_it_true() {
    for (ones, own) in Ones::ALL.into_iter().flat_map(|ones| ["14", "44", "26"].map(|own| (ones, own))) {
        let terms = Rules { ones, ..Rules::default() }.terms(&[2, 3], false);
        for bid in every_bid().filter(|bid| bid.quantity <= 5) {
            let counts = |pips: u8| pips == bid.face.pips() || (pips == 1 && ones != Ones::Plain);
            let held = own.bytes().filter(|digit| counts(digit - b'0')).count();
            let unseen =
                |roll: u8| [roll % 6, roll / 6 % 6, roll / 36].into_iter().filter(|die| counts(die + 1));
            let rolls = (0..216).filter(|&roll| held + unseen(roll).count() >= bid.quantity.into()).count();
            assert!(
                (terms.chance_true(bid, Cup::of(own)) - rolls as f64 / 216.0).abs() < 1e-12,
                "{bid} {own}"
            );
            assert_eq!(terms.is_bluff(bid, Cup::of(own)), rolls < 108);
        }
    }
}
