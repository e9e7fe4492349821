use engine::dice::Face;
use engine::random::{Stream, stream};
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::asset::BadAsset;
use super::*;
use crate::dudo::{Cup, Ones, Options, Preset};
use crate::solver::tests::BruteForce;

fn position(Matchup { ones, dice }: Matchup, hand: Cup, bids: &[Bid]) -> Position {
    let options = Options { ones, ..Options::default() };
    Position {
        options,
        dice: dice.into_iter().collect(),
        opener: Seat::FIRST,
        palifico: false,
        hand,
        bids: bids.to_vec(),
    }
}

fn bids_of(line: &[Move]) -> Vec<Bid> {
    line.iter().filter_map(|&chosen| if let Move::Bid(bid) = chosen { Some(bid) } else { None }).collect()
}

fn bound(matchup: Matchup) -> BestResponse {
    shipped().unwrap().bound(matchup).unwrap()
}

#[test]
fn a_forgotten_book_gives_way_to_a_new_one() {
    let before = shipped().unwrap();
    forget_unpacked();
    assert!(!Arc::ptr_eq(&before, &shipped().unwrap()));
}

#[test]
fn a_perfect_counter_strategy_wins_at_most_the_documented_share() {
    for matchup in Matchup::solved() {
        let (wins, most) = (bound(matchup).mean(), if matchup.terms().dice <= 4 { 0.505 } else { 0.52 });
        assert!((0.5..=most).contains(&wins), "{matchup:?}: {wins}");
    }
}

/// The brute force knows only the game's rules and `moves`.
#[test]
fn the_bound_is_that_of_a_brute_force_against_what_hard_plays() {
    for matchup in Matchup::solved() {
        let (terms, dice) = (matchup.terms(), matchup.dice);
        if terms.dice > 3 && (dice != [2, 2] || matchup.ones != Ones::Halving) {
            continue;
        }
        let legal = &|line: &[Move]| terms.moves(bids_of(line).last().copied());
        let holds = &|bid: Move, dice: &[Face]| {
            let bid = bids_of(&[bid])[0];
            terms.count(dice.iter().copied().collect(), bid.face) >= bid.quantity
        };
        let chance = &|line: &[Move], roll: &[Face], chosen| {
            let mix = moves(&position(matchup, roll.iter().copied().collect(), &bids_of(line))).unwrap();
            mix.iter().find(|choice| choice.0 == chosen).map_or(0.0, |choice| choice.1)
        };
        let best = bound(matchup);
        for (seat, wins) in [best.as_opener, best.as_second].into_iter().enumerate() {
            let brute = BruteForce { dice, seat, legal, challenge: Move::Challenge, holds, chance }.wins();
            assert!((wins - brute).abs() < 1e-12, "{matchup:?} {seat}: {wins} is not {brute}");
        }
    }
}

/// Plays rounds in which each bid is Hard's own, one of the lowest raises, or any at all.
fn check_rounds(book: &Book, matchup: Matchup, rounds: u64) {
    let (terms, random) = (matchup.terms(), &mut stream(Stream::Computer, Some(3)));
    for _ in 0..rounds {
        let (cups, mut bids) = (matchup.dice.map(|dice| Cup::roll(dice, random)), Vec::new());
        loop {
            let (hand, standing) = (cups[bids.len() % 2], bids.last().copied());
            let need = |bid: Bid| bid.quantity.saturating_sub(terms.count(hand, bid.face));
            let is_possible = |bid| need(bid) <= terms.dice - hand.len() as u8;
            let mix = book.moves(&position(matchup, hand, &bids)).unwrap();
            assert_eq!(mix.iter().map(|choice| choice.1).sum::<f64>(), 1.0);
            for &(chosen, chance) in &mix {
                let is_sensible = match chosen {
                    Move::Bid(bid) => is_possible(bid) && standing.is_none_or(is_possible),
                    _ => standing.is_some_and(|bid| need(bid) > 0),
                };
                let is_legal = terms.check(standing, chosen).is_ok();
                assert!(
                    is_legal && is_sensible && chance > 0.0,
                    "{matchup:?}: {chosen} with {hand} after {bids:?}"
                );
            }
            let (own, raises) = (bids_of(&[mix.choose(random).unwrap().0]), terms.raises(standing));
            let next = match random.random_range(0..8) {
                0..4 if !own.is_empty() => own.first(),
                7 => raises.choose(random),
                _ => raises[..raises.len().min(6)].choose(random),
            };
            let Some(&next) = next else { break };
            bids.push(next);
        }
    }
}

#[test]
fn every_move_is_legal_and_makes_sense_however_odd_the_line() {
    for matchup in Matchup::solved() {
        check_rounds(&shipped().unwrap(), matchup, 300);
    }
}

#[test]
fn any_two_seats_of_a_larger_table_play_alike() {
    let bids = ["2x5".parse().unwrap()];
    let for_two = position(Matchup { ones: Ones::Halving, dice: [2, 4] }, Cup::of("1356"), &bids);
    let dice = [0, 4, 0, 2, 0].into_iter().collect();
    let for_five =
        Position { dice, opener: Seat::among(5).nth(3).unwrap(), hand: Cup::of("6531"), ..for_two.clone() };
    assert_eq!(moves(&for_five), Some(moves(&for_two).unwrap()));
}

#[test]
fn other_positions_get_no_answer() {
    let covered = || position(Matchup { ones: Ones::Halving, dice: [2, 2] }, Cup::of("34"), &[]);
    let after =
        |bids: &[&str]| Position { bids: bids.iter().map(|bid| bid.parse().unwrap()).collect(), ..covered() };
    let with = |dice: &[u8]| Position { dice: dice.iter().copied().collect(), ..covered() };
    assert!(moves(&covered()).is_some());
    for position in [
        Position { options: Preset::SpotOn.options(), ..covered() },
        position(Matchup { ones: Ones::Plain, dice: [2, 2] }, Cup::of("34"), &[]),
        Position { palifico: true, ..covered() },
        Position { hand: Cup::of("344"), ..covered() },
        with(&[2, 2, 2]),
        with(&[2, 0]),
        with(&[2, 6]),
        with(&[2, 255]),
        after(&["1x1"]),
        after(&["5x2"]),
        after(&["2x3", "2x2"]),
    ] {
        assert_eq!(moves(&position), None, "{position:?}");
    }
}

#[test]
fn the_recipe_remakes_the_shipped_pages() {
    let asset = Asset::read(ASSET).unwrap();
    assert!(asset.bytes() == ASSET && ASSET.len() < 3_000_000);
    let checked = |(matchup, _): &(Matchup, usize)| matchup.dice == [1, 2];
    for ((matchup, seat), page) in Matchup::seats().zip(asset.pages).filter(|(listed, _)| checked(listed)) {
        assert!(training::train(matchup, seat, training::STAGES).unwrap() == page, "{matchup:?} {seat}");
    }
}

#[test]
fn packing_keeps_every_chance() {
    use crate::solver::Brief;

    let (variant, seat) = (Matchup { ones: Ones::Halving, dice: [3, 2] }.variant(), 1);
    let brief = Brief { seat, floor: 4, is_sensible: true, tremble: 0.001 };
    let mut solver = brief.solver(&variant);
    for _ in 0..6 {
        solver.grow(1e-3);
        (0..10).for_each(|_| solver.iterate());
    }
    let fallback = matchup::fallback(&brief.view(&variant));
    let mut strategy = Strategy { passes: brief.passes(), ..Strategy::new(Some(fallback)) };
    solver.export(&mut strategy, Some(64));
    let unpacked =
        packing::unpack(&packing::pack(&strategy, &variant, seat, 64).unwrap(), &variant, seat).unwrap();
    assert!(strategy.tables.len() > 50);
    for (line, table) in &strategy.tables {
        for (hand, row) in (0..21).filter_map(|hand| Some((hand, table.row(hand)?))) {
            assert_eq!(unpacked.at(*line).moves(hand), row);
        }
    }
}

#[test]
fn a_broken_asset_is_refused_or_still_sensible() {
    assert_eq!(Asset::read(b"").err(), Some(BadAsset::Foreign));
    assert_eq!(Asset::read(&ASSET[..ASSET.len() - 1]).err(), Some(BadAsset::CutOff));
    assert_eq!(Asset::read(&[ASSET, &[0]].concat()).err(), Some(BadAsset::Damaged));
    let (matchup, random) =
        (Matchup { ones: Ones::Halving, dice: [1, 2] }, &mut stream(Stream::Computer, Some(4)));
    let (mut refused, mut played) = (0, 0);
    for place in [2, 3].repeat(200) {
        let mut asset = Asset::read(ASSET).unwrap();
        let mut page = asset.pages[place].to_vec();
        page[random.random_range(0..asset.pages[place].len())] = random.random();
        asset.pages[place] = &page;
        let book = Book::new(asset).unwrap();
        if book.page(matchup, place % 2).is_some() {
            check_rounds(&book, matchup, 10);
            played += 1;
        } else {
            refused += 1;
        }
    }
    assert!(refused > 0 && played > 0, "{refused} {played}");
}
