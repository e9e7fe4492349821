use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::player::Level;
use engine::random::{Stream, stream};
use rand::seq::IndexedRandom;

use super::prospects::chance;
use super::stakes::Stakes;
use super::*;
use crate::arena::{play, positions};
use crate::mix::share_of;
use crate::players::{Opponent, SOUND};
use crate::rules::{Call, Cost, Exact, ExactBy, Hands, Liars, Move, Ones, Opener, Preset, Rules};
use crate::tests::{bids, preset};

fn position(name: &str, dice: &[u8], hand: &str, line: &str) -> Position {
    Position { bids: bids(line), ..Position::at_start(preset(name), dice, Cup::of(hand)) }
}

fn some_positions() -> Vec<Position> {
    Preset::ALL.iter().flat_map(|it| positions(&play(it.rules, &[Level::Normal.into(); 5], 1, 0).0)).collect()
}

#[test]
fn a_reader_without_weights_gives_the_plain_odds() {
    let weights = vec![Block::ZERO; rating::RATER.end()];
    for position in some_positions() {
        let mut trail = Trail::default();
        let scene = trail.follow(&position, &[], &weights);
        for bid in position.terms().raises(None) {
            let read = scene.totals(bid.face).others.reach(bid.quantity, position.held(bid.face));
            assert!((f64::from(read) - position.chance_true(bid)).abs() < 1e-4, "{bid} in {position:?}");
        }
    }
}

#[test]
fn the_shipped_reader_is_right_on_average_about_each_bid_of_its_own_kind() {
    let (rules, mut sums) = (preset("wild"), [[0.0; 3]; 4]);
    for round in (0..150).flat_map(|number| {
        Vec::from_iter(play(rules, &[Level::Hard.into(); 4], 1, number).0.rounds.iter().cloned())
    }) {
        for (index, (bidder, bid)) in round.bidding().enumerate().take(sums.len()) {
            let (hands, read) =
                (Cup::every(round.dice[bidder]), super::read(&round.position(index + 1).unwrap()));
            let count = |hand| f32::from(round.terms.count(hand, bid.face));
            let mean: f32 =
                hands.iter().zip(read[read.len() - 1].iter()).map(|(it, chance)| chance * count(it.0)).sum();
            let [read, held, bids] = &mut sums[index];
            (*read, *held, *bids) = (*read + mean, *held + count(round.hands[bidder].unwrap()), *bids + 1.0);
        }
    }
    assert!(sums.iter().all(|[read, held, bids]| ((read - held) / bids).abs() < 0.15), "{sums:?}");
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let mut all = some_positions();
    all.extend(
        ["4x4 5x4 6x4", "4x4 5x3", "4x4", "4x4 5x4 6x4"].map(|line| position("wild", &[5; 4], "12446", line)),
    );
    for position in all {
        let afresh = std::thread::scope(|scope| scope.spawn(|| SOUND.moves(&position)).join().unwrap());
        assert_eq!(SOUND.moves(&position), afresh);
    }
}

#[test]
fn it_plays_the_mean_of_sets_that_disagree() {
    let sets = Purpose::of(Rules::DUDO, 3).shipped();
    let mut widest_gap = 0.0_f64;
    for &(hand, _) in Cup::every(3) {
        let turn = Position { hand, ..position("dudo", &[3, 4, 2], "256", "1x3 3x5 4x2") };
        let (situation, played) = (Situation::of(&turn), SOUND.moves(&turn));
        let challenging = |set: &weights::Set| {
            let rating =
                Rating::of(Trail::default().follow(&turn, &[], set), &situation, Manners::Decent, set);
            share_of(&rating.mix(), Move::Challenge)
        };
        let shares = Vec::from_iter(sets.iter().map(challenging));
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        // Rare moves are dropped.
        assert!((share_of(&played, Move::Challenge) - mean).abs() < 0.05, "{shares:?} and {played:?}");
        widest_gap = widest_gap.max((shares[0] - mean).abs());
    }
    assert!(widest_gap > 0.1, "{widest_gap}");
}

#[test]
fn house_rules_have_the_weights_of_a_preset_only_if_it_has_such_rounds() {
    let name = |rules| {
        (0..)
            .zip(Preset::ALL)
            .find(|it| Purpose::of(rules, 3) == Purpose::Table(Some(it.0)))
            .map(|it| it.1.name)
    };
    assert!(Preset::ALL.iter().all(|it| name(it.rules) == Some(it.name)));
    let (dudo, lives) = (Rules::DUDO, preset("two-lives"));
    assert_eq!(name(Rules { dice: 3, palifico: false, exact_by: ExactBy::Anyone, ..dudo }), Some("dudo"));
    assert_eq!(name(Rules { lives: 1, opener: Opener::Winner, ..lives }), Some("two-lives"));
    for rules in [
        Rules { cost: Cost::Shed, ..dudo },
        Rules { palifico: true, ..preset("wild") },
        Rules { dice: 3, ..lives },
        Rules { lives: 3, ..lives },
        Rules { dice: 5, ..preset("snyd") },
    ] {
        assert_eq!(name(rules), None, "{rules:?}");
    }
}

#[test]
fn common_house_rules_play_the_file_that_is_named_for_them() {
    for (ones, kind) in [(Ones::Joker, "wild"), (Ones::Stars, "stars"), (Ones::Plain, "plain")] {
        for (exact, call) in
            [(Exact::Regain, "regain"), (Exact::OthersLose, "others-lose"), (Exact::Off, "off")]
        {
            let file =
                format!("{}/../../assets/strategy/{kind}-{call}-table.bin", env!("CARGO_MANIFEST_DIR"));
            let played = Purpose::of(Rules { ones, exact, ..Rules::DUDO }, 4).shipped();
            assert!(weights::packed(played.as_flattened()) == std::fs::read(&file).unwrap(), "{file}");
        }
    }
    for rules in
        [Rules { cost: Cost::Difference, ..Rules::DUDO }, Rules { hands: Hands::Stairs, ..Rules::DUDO }]
    {
        assert_eq!(Purpose::of(rules, 4), Purpose::Table(None));
    }
}

#[test]
fn the_chances_of_the_match_add_up_and_follow_the_cost() {
    for (cost, stakes) in
        Cost::ALL.into_iter().flat_map(|it| [(it, &[5, 2][..]), (it, &[5, 4, 1, 2, 2, 5, 3, 3])])
    {
        let of = |first: usize| {
            chance(cost, &std::array::from_fn(|it| stakes[(first + it) % stakes.len()]), stakes.len())
        };
        let total: f32 = (0..stakes.len()).map(of).sum();
        assert!(cost == Cost::Difference || (total - 1.0).abs() < 1e-4, "{cost:?}: {total}");
        assert_eq!(of(0) > of(1), cost != Cost::Shed, "{cost:?}");
    }
    // Of two lives against one, the first loses only by losing twice.
    assert_eq!(chance(Cost::Life, &[2, 1, 0, 0, 0, 0, 0, 0], 2), 0.75);
}

#[test]
fn stakes_are_those_of_the_cost() {
    let challenge = |name, left: &[u8], sides, margin| {
        Stakes::new(preset(name), left).worth(Call::Challenge, sides, margin)
    };
    assert_eq!([1, 3].map(|margin| challenge("wild", &[5, 5, 5], [0, 2], margin)), [-1.0; 2]);
    assert!(challenge("stars", &[5, 5, 5], [0, 2], 3) < -1.5);
    // Under shed, it is the leader who must be stopped.
    assert!(challenge("snyd", &[2, 1, 4], [1, 0], 1) > challenge("snyd", &[2, 1, 4], [2, 1], 1) + 0.3);
    let nine = Rules { lives: 9, ..preset("two-lives") };
    for left in [[9, 9, 9], [1, 9, 8], [9, 1, 2]] {
        assert!(Stakes::new(nine, &left).worth(Call::Exact, [0, 2], 0) > 0.0, "{left:?}");
    }
}

#[test]
fn it_challenges_a_bid_that_is_all_but_surely_false() {
    let chain = "4x5 5x5 6x5 7x5 8x5 9x5 10x5 11x5 12x5";
    for (position, least) in [
        (position("dudo", &[4, 1, 1], "3", "5x2"), 0.99),
        (position("dudo", &[3, 1, 4, 5], "2", "6x3"), 0.9),
        (position("spot-on", &[5; 4], "55145", chain), 0.99),
    ] {
        assert!(share_of(&SOUND.moves(&position), Move::Challenge) >= least, "{position:?}");
    }
}

#[test]
fn it_does_not_pass_a_far_fetched_opening_on_with_a_bluff() {
    let house = Rules { hands: Hands::Leopard, ..Rules::DUDO };
    for (rules, &(hand, _)) in [house, Rules::DUDO, preset("wild")]
        .iter()
        .flat_map(|&it| Cup::every(1).iter().map(move |hand| (it, hand)))
    {
        let turn = Position { bids: bids("6x3"), ..Position::at_start(rules, &[3, 1, 4, 5], hand) };
        let challenges = share_of(&SOUND.moves(&turn), Move::Challenge);
        assert_eq!(challenges > 0.9, turn.held(turn.bids[0].face) == 0, "{challenges} in {turn:?}");
    }
}

#[test]
fn it_opens_as_a_person_would() {
    for (name, likely) in [("dudo", 4..=9), ("wild", 4..=9), ("spot-on", 2..=6)] {
        for &(hand, _) in Cup::every(5) {
            let moves = SOUND.moves(&Position::at_start(preset(name), &[5; 4], hand));
            let mut bids = moves.iter().filter_map(|it| it.0.bid()).filter(|bid| bid.face != Face::ONE);
            assert!(
                bids.all(|bid| likely.contains(&bid.quantity)
                    || hand.iter().filter(|&&it| it == bid.face || it == Face::ONE).count() > 3),
                "{name} {hand}: {moves:?}"
            );
        }
    }
}

/// How often a bid that is 1 to 10% likely on its bidder's dice costs them, by the next player's dice.
/// It is drawn from all such raises, or is the lowest, at turns of matches at three, four and six seats.
fn cost_of_recklessness(rules: Rules, matches: u64, is_lowest: bool) -> Vec<f64> {
    let (mut counts, random) = ([[0.0; 2]; Cup::MOST], &mut stream(Stream::Dice, Some(1)));
    for (number, seats) in (0..matches).zip([3, 4, 6].into_iter().cycle()) {
        let (view, _) = play(rules, &vec![Level::Hard.into(); seats], 1, number);
        for round in view.rounds.iter().filter(|round| round.dice.iter().filter(|&&it| it > 0).count() > 2) {
            let turn = round.position(rand::RngExt::random_range(random, 0..=round.bids.len())).unwrap();
            let mut reckless = turn.terms().raises(turn.standing_bid());
            reckless.retain(|&bid| (0.01..0.1).contains(&turn.chance_true(bid)));
            let Some(&bid) = (if is_lowest { reckless.first() } else { reckless.choose(random) }) else {
                continue;
            };
            let mut game = Liars::at(&turn, round.open_hands().unwrap().to_vec()).unwrap();
            game.play(&Move::Bid(bid).into()).unwrap();
            while let Some(next) = game.open_view().position() {
                game.play(&SOUND.choose(&next, random).into()).unwrap();
            }
            let is_unharmed = game.view(Viewer::Referee).round().unwrap().is_survived_by(turn.to_move());
            counts[usize::from(turn.dice[turn.next_to_move()]) - 1][usize::from(is_unharmed)] += 1.0;
        }
    }
    counts.iter().filter(|it| it[0] + it[1] > 0.0).map(|[lost, kept]| lost / (lost + kept)).collect()
}

/// Each preset, and house rules for each file of weights that they use.
fn rules_of_every_kind() -> Vec<(String, Rules)> {
    let mut house = vec![
        Rules { hands: Hands::Stairs, ..Rules::DUDO },
        Rules { hands: Hands::Leopard, ..preset("spot-on") },
        Rules { cost: Cost::Difference, ..preset("spot-on") },
        Rules { cost: Cost::Shed, ..Rules::DUDO },
    ];
    for ones in [Ones::Joker, Ones::Stars, Ones::Plain] {
        house.extend(Exact::ALL.map(|exact| Rules { ones, exact, ..Rules::DUDO }));
    }
    let named = |it: Rules| (format!("{:?}", (it.ones, it.exact, it.hands, it.cost)), it);
    Preset::ALL.iter().map(|it| (it.name.into(), it.rules)).chain(house.into_iter().map(named)).collect()
}

#[test]
fn a_reckless_bid_costs_its_bidder_whoever_is_next() {
    for (name, rules) in rules_of_every_kind() {
        let shares = cost_of_recklessness(rules, 120, false);
        assert!(shares.iter().all(|&share| share >= 0.7), "{name}: {shares:.2?}");
    }
}

#[test]
#[ignore = "prints figures for docs/opponents.md"]
fn figures_of_reckless_bids() {
    for (name, rules) in rules_of_every_kind() {
        let [any, lowest] = [false, true].map(|is_lowest| cost_of_recklessness(rules, 3000, is_lowest));
        println!("{name}: any {any:.3?}, the lowest {lowest:.3?}");
    }
}
