use super::*;
use crate::duel::hands;
use crate::duel::solver::{BestResponse, variant};

fn unpacked() -> Strategy {
    asset::decode(ASSET).unwrap()
}

/// Every line with a table, and a line for each pair of bids that the rule of thumb tells apart.
fn every_different_line() -> impl Iterator<Item = Line> {
    let after =
        |line: Line| (line.standing().map_or(0, |bid| bid + 1)..Bid::COUNT).map(move |bid| line.then(bid));
    let single = after(Line::default());
    let triple = single.clone().flat_map(move |line| after(line).take(1)).flat_map(after);
    unpacked().tables.into_keys().chain([Line::default()]).chain(single).chain(triple)
}

#[test]
fn a_perfect_counter_strategy_wins_at_most_the_documented_share() {
    let wins = BestResponse::against(&strategy(), &variant()).mean();
    assert!((0.5..=0.5025).contains(&wins), "{wins}");
}

#[test]
fn tables_unpacked_on_demand_are_those_of_the_whole_file() {
    let whole = unpacked().tables;
    assert!(whole.len() > 10_000);
    assert!(every_different_line().all(|line| strategy().table(line) == whole.get(&line)));
}

#[test]
fn what_was_unpacked_is_let_go_and_comes_back() {
    let (before, opening) = (strategy(), Vec::from_iter(moves(&[], 0)));
    forget_unpacked();
    assert!(!std::sync::Arc::ptr_eq(&before, &strategy()) && moves(&[], 0).eq(opening));
}

#[test]
fn every_move_is_legal_and_makes_sense() {
    let strategy = strategy();
    for line in every_different_line() {
        let (decision, standing) = (strategy.at(line), line.standing().and_then(Bid::from_index));
        for (index, hand) in hands::all().iter().enumerate() {
            let needed = |bid: Bid| bid.quantity().saturating_sub(hand.counts[bid.face().index()]);
            let moves = decision.moves(index);
            assert_eq!(moves.iter().map(|choice| choice.1).sum::<f32>(), 1.0);
            for &(chosen, chance) in moves {
                let is_sensible = match chosen {
                    Move::Challenge => standing.is_some_and(|bid| needed(bid) > 0),
                    Move::Bid(raise) => {
                        needed(raise) <= 5 && standing.is_none_or(|bid| bid < raise && needed(bid) <= 5)
                    }
                };
                assert!(is_sensible && chance > 0.0, "{chosen} with {:?} after {line:?}", hand.counts);
            }
        }
    }
}

#[test]
fn bids_beyond_the_recall_change_nothing() {
    let recall = RECALL.unwrap();
    assert!(unpacked().tables.keys().all(|line| line.bids() <= recall));
    let bids: Vec<_> = Bid::above(None).collect();
    for last in bids[3..].windows(recall) {
        let strategy = strategy();
        let [one, other] =
            [&bids[..1], &bids[..3]].map(|earlier| strategy.at(Line::of(&[earlier, last].concat())));
        assert!((0..hands::HANDS).all(|hand| one.moves(hand) == other.moves(hand)), "{last:?}");
    }
}

#[test]
fn the_asset_is_small_and_reads_back_unchanged() {
    assert!(ASSET.len() < 8_000_000);
    assert!(asset::encode(&unpacked()) == ASSET);
}
