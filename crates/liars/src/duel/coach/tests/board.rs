use engine::dice::{Face, Hand};

use super::bids;
use crate::duel::coach::{Analysis, course, openings};
use crate::duel::{Bid, Refusal};

fn is_one(shares: impl Iterator<Item = f64>) -> bool {
    (shares.sum::<f64>() - 1.0).abs() < 1e-4
}

#[test]
fn sound_moves_replies_and_holdings_are_distributions() {
    for line in ["", "2x4", "1x1 2x2 7x2"] {
        let analysis = Analysis::checked(Hand::of("14456"), &bids(line)).unwrap();
        assert!(is_one(analysis.moves.iter().map(|rated| rated.sound)));
        assert!(is_one(analysis.replies(bids("7x4")[0]).iter().map(|reply| reply.1)));
        let theirs = analysis.holdings();
        assert!(theirs.0.iter().all(|face| is_one(face.iter().copied())));
        assert!(is_one(Face::ALL.iter().map(|&face| theirs.expected(face) / 5.0)));
        assert_eq!(analysis.replies(Bid::LOWEST).is_empty(), !line.is_empty());
    }
}

#[test]
fn holdings_start_as_the_odds_and_follow_the_bids() {
    let fours = |line| Analysis::new(Hand::of("12356"), &bids(line)).holdings().at_least(2, Face::ALL[3]);
    assert!((fours("") - 1526.0 / 7776.0).abs() < 1e-6);
    assert!(fours("2x4") > 0.3 && fours("3x5") < fours(""));
}

#[test]
fn bids_must_rise() {
    let line = bids("2x4 3x1 3x1");
    let refusal = Refusal::NotARaise { bid: line[2], standing: line[1] };
    assert_eq!(Analysis::checked(Hand::of("14456"), &line), Err(refusal));
}

#[test]
fn the_chart_of_openings_covers_every_roll() {
    let rolls: Vec<f64> = openings().iter().map(|row| (7776.0 * row.rolled).round()).collect();
    assert_eq!(rolls, [720.0, 3600.0, 1800.0, 1200.0, 300.0, 150.0, 6.0]);
    assert!(openings().iter().all(|row| is_one(row.bids.iter().map(|bid| bid.share))));
    let wins: f64 = openings().iter().map(|row| row.rolled * row.wins).sum();
    assert!((wins - course::opener_wins()).abs() < 1e-3);
}
