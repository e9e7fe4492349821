use super::analysis;
use crate::coach::{openings, outlook};
use crate::tests::{bids, duel};

fn is_one(shares: impl Iterator<Item = f64>) -> bool {
    (shares.sum::<f64>() - 1.0).abs() < 1e-4
}

#[test]
fn sound_moves_and_holdings_are_distributions() {
    for line in ["", "2x4", "1x1 2x2 7x2"] {
        let analysis = analysis("14456", line);
        assert!(is_one(analysis.moves.iter().map(|rated| rated.sound)));
        assert!(analysis.theirs.iter().all(|face| is_one(face.0.iter().copied())));
        assert!(is_one(analysis.theirs.iter().map(|counts| counts.mean() / 5.0)));
    }
}

#[test]
fn holdings_start_as_the_odds_and_follow_the_bids() {
    let fours = |line| analysis("12356", line).chance_true(bids("2x4")[0]);
    assert!((fours("") - 1526.0 / 7776.0).abs() < 1e-6);
    assert!(fours("2x4") > 0.3 && fours("3x5") < fours(""));
}

#[test]
fn bids_must_rise() {
    assert!(duel("14456", "2x4 3x1 3x1").check().unwrap_err().starts_with("bids[2]: 3x1 does not beat 3x1"));
}

#[test]
fn the_chart_of_openings_covers_every_roll() {
    let rolls: Vec<f64> = openings().iter().map(|row| (7776.0 * row.rolled).round()).collect();
    assert_eq!(rolls, [720.0, 3600.0, 1800.0, 1200.0, 300.0, 150.0, 6.0]);
    assert!(openings().iter().all(|row| is_one(row.bids.iter().map(|bid| bid.share))));
    let wins: f64 = openings().iter().map(|row| row.rolled * row.wins).sum();
    assert!((wins - outlook::opener_wins()).abs() < 1e-3);
}
