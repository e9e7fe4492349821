use engine::player::Level;
use rand::RngExt;

use super::optimiser::Optimiser;
use super::recipe::Stage;
use super::table::Occupant;
use super::*;
use crate::arena::Tally;
use crate::players::hard::network::{Network, WIDTH};
use crate::players::hard::rating::RATER;
use crate::players::hard::{Purpose, weights};
use crate::players::{Entrant, Opponent};
use crate::rules::{Cost, Exact, Liars, Ones, Preset, Rules, View};
use crate::tests::preset;

fn of_three(name: &str) -> Purpose {
    Purpose::of(preset(name), 3)
}

fn common() -> impl Iterator<Item = Purpose> {
    weights::COMMON_ONES.into_iter().flat_map(|ones| Exact::ALL.map(|exact| Purpose::Common { ones, exact }))
}

fn short(purpose: Purpose) -> Training {
    let recipe = Recipe::hard(purpose);
    let [school, finish] = [recipe.school, recipe.finish].map(|it| Stage { steps: 3, ..it });
    Training::new(Recipe { school, finish, ..recipe })
}

#[test]
fn every_shipped_file_holds_whole_sets_and_no_two_are_the_same() {
    let presets = (0..Preset::ALL.len()).map(Some).chain([None]);
    let purposes = presets.flat_map(|it| [Purpose::Table(it), Purpose::Crowd(it)]).chain([Purpose::General]);
    let all = Vec::from_iter(purposes.chain(common()).flat_map(Purpose::shipped));
    assert!((0..all.len()).all(|place| !all[..place].contains(&all[place])));
    let set = short(Purpose::General).asset().len();
    assert!(weights::FILES.iter().all(|file| !file.is_empty() && file.len() % set == 0));
}

#[test]
fn what_is_learned_is_written_as_play_reads_it() {
    let unchanged = Training::new(Recipe::hard(Purpose::of(Rules { ones: Ones::Plain, ..Rules::DUDO }, 3)));
    assert!(unchanged.asset() == include_bytes!("../../../../../../assets/strategy/house-table.bin"));
}

#[test]
fn another_seed_learns_another_set() {
    let [first, again, other] = [0, 0, 1].map(|seed| {
        let mut run = Training::new(short(Purpose::General).recipe.seeded(seed));
        run.run_sitting(&Field::Open).map(|()| run.asset()).unwrap()
    });
    assert!(first == again && first != other);
}

#[test]
fn a_run_that_is_taken_up_again_ends_the_same() {
    // The second is taken up within its finish, where the optimisers' memory matters.
    for (purpose, sittings) in [(Purpose::General, 1), (of_three("dudo"), 2)] {
        let mut whole = short(purpose);
        (0..sittings).for_each(|_| whole.run_sitting(&Field::Open).unwrap());
        whole.recipe.finish.steps *= 2;
        let (mut resumed, before) =
            (Training::resume(&whole.checkpoint(), whole.recipe).unwrap(), whole.asset());
        for run in [&mut whole, &mut resumed] {
            run.run_sitting(&Field::Open).unwrap();
        }
        assert!(whole == resumed && whole.asset() != before);
    }
}

#[test]
fn a_checkpoint_is_refused_under_other_rules_and_with_any_bit_changed() {
    let training = short(of_three("dudo"));
    let checkpoint = training.checkpoint();
    let counter = |ones, is_warm| Recipe::counter(Rules { ones, ..preset("spot-on") }, 3, is_warm);
    let of_counter = Training::new(counter(Ones::Wild, false)).checkpoint();
    for (checkpoint, other) in [
        (&checkpoint, short(of_three("wild")).recipe),
        (&checkpoint, training.recipe.seeded(1)),
        (&of_counter, counter(Ones::Halving, false)),
        (&of_counter, counter(Ones::Wild, true)),
    ] {
        let refusal = Training::resume(checkpoint, other).unwrap_err();
        assert_eq!(refusal, "it is from a run under other rules or options, or from another version");
    }
    for place in [MAGIC.len(), MAGIC.len() + 8, checkpoint.len() / 2] {
        let mut damaged = checkpoint.clone();
        damaged[place] ^= 1;
        assert_eq!(Training::resume(&damaged, training.recipe).unwrap_err(), "it is cut off or damaged");
    }
}

#[test]
fn a_checkpoint_is_refused_past_its_last_step_and_with_a_number_that_is_not_finite() {
    let [mut overrun, mut diverged] = [(); 2].map(|()| short(Purpose::General));
    overrun.steps_done = overrun.recipe.steps() + 1;
    *diverged.student.numbers().last().unwrap() = f32::NAN;
    for run in [overrun, diverged] {
        assert_eq!(Training::resume(&run.checkpoint(), run.recipe).unwrap_err(), "it is cut off or damaged");
    }
}

#[test]
fn anchoring_draws_the_rater_towards_the_mean_of_its_weights() {
    let Training { student, recipe, .. } =
        Training::new(Recipe { start: Some(of_three("dudo")), ..Recipe::hard(of_three("dudo")) });
    let (weights, last) = (&student.weights, RATER.end() - 1);
    // The same rounds with and without it, so that their luck cancels. The mean rates moves `scale` times as far apart.
    let pull = |scale: f32, seed| {
        let mut anchor = student.mean.clone();
        anchor[last].0 = anchor[last].0.map(|weight| scale * weight);
        let [free, anchored] = [0.0, 1.0].map(|anchoring| {
            let gradient = vec![Block::ZERO; CRITIC.end()];
            let lesson = Lesson { weights, anchor: &anchor, anchoring, mixing: 0.0, gradient };
            let mut practice = Practice { field: &Field::Open, stage: recipe.school, lesson };
            let mut table =
                Table::new(&Field::Open, recipe.purpose, recipe.school, stream(Stream::Dice, Some(seed)));
            (0..20).for_each(|_| practice.play(&mut table).unwrap());
            practice.lesson.gradient[last].0
        });
        (0..WIDTH).map(|unit| (anchored[unit] - free[unit]) * weights[last].0[unit]).sum::<f32>()
    };
    for seed in 0..20 {
        let [flatter, same, sharper] = [0.5, 1.0, 1.5].map(|scale| pull(scale, seed));
        assert!(flatter < 0.0 && same == 0.0 && sharper > 0.0, "{seed}: {flatter} {same} {sharper}");
    }
    let [free, anchored] = [0.0, 0.5].map(|anchoring| {
        let mut training = short(of_three("dudo"));
        training.recipe.school.anchoring = anchoring;
        training.run_sitting(&Field::Open).unwrap();
        training.asset()
    });
    assert!(free != anchored);
}

#[test]
fn under_spot_on_it_meets_the_bids_that_it_skips_from_its_own_kind_as_well_as_from_partners() {
    for (name, is_wary) in [("spot-on", true), ("two-lives", false)] {
        let recipe = Recipe::hard(of_three(name));
        for stage in [recipe.school, recipe.finish] {
            let table =
                |seed| Table::new(&Field::Open, recipe.purpose, stage, stream(Stream::Dice, Some(seed)));
            let with = |is_kind: fn(&Occupant) -> bool| {
                (0..200).map(table).filter(|it| it.seats.iter().any(is_kind)).count()
            };
            assert_eq!(with(|it| it.manners() == Manners::Shameless) > 80, is_wary, "{name}");
            assert!(with(|it| matches!(it, Occupant::Partner(_))) > 30, "{name}");
        }
    }
}

#[test]
fn the_weights_for_house_rules_practise_every_option_and_no_preset() {
    let stage = Recipe::hard(Purpose::Table(None)).school;
    let table =
        |seed| Table::new(&Field::Open, Purpose::Table(None), stage, stream(Stream::Dice, Some(seed)));
    let met = Vec::from_iter((0..300).map(|seed| table(seed).deal()));
    assert!(met.iter().all(|it| Purpose::of(it.rules, 8) == Purpose::Crowd(None)));
    let meets = |ones, cost| met.iter().any(|it| (it.rules.ones, it.rules.cost) == (ones, cost));
    assert!(Ones::ALL.into_iter().all(|ones| Cost::ALL.into_iter().all(|cost| meets(ones, cost))));
}

#[test]
fn the_weights_for_common_house_rules_practise_the_rounds_that_they_play() {
    for purpose in common() {
        let stage = Recipe::hard(purpose).finish;
        let deal = |seed| Table::new(&Field::Open, purpose, stage, stream(Stream::Dice, Some(seed))).deal();
        let met = Vec::from_iter((0..40).map(deal));
        assert!(met.iter().all(|it| Purpose::of(it.rules, it.still_in()) == purpose), "{purpose:?}");
        assert!([Cost::Die, Cost::Life].iter().all(|&cost| met.iter().any(|it| it.rules.cost == cost)));
    }
}

#[test]
fn only_a_warm_counter_strategy_begins_as_hard_does_under_its_rules() {
    let purpose = of_three("stars");
    let begins_as_hard = |is_warm| {
        Training::new(Recipe::counter(preset("stars"), 3, is_warm)).student.mean == purpose.shipped()[0]
    };
    assert_eq!([true, false].map(begins_as_hard), [true, false]);
}

#[test]
fn the_optimiser_learns_from_the_small_difference_between_two_features() {
    // The target is the first less the second.
    let (random, mut optimiser, mut weights) =
        (&mut stream(Stream::Dice, Some(1)), Optimiser::new(2), [Block::ZERO; 2]);
    for step in 0..400 {
        let mut slopes = [Block::ZERO; 2];
        for _ in 0..16 {
            let [common, difference] = [1.0, 0.01].map(|size| random.random_range(-size..size));
            let features = [common + difference, common - difference];
            let error = 2.0 * difference - features[0] * weights[0].0[0] - features[1] * weights[1].0[0];
            (0..2).for_each(|place| slopes[place].0[0] += 100.0 * error * features[place]);
        }
        optimiser.step(&mut weights, &slopes, 0.02, step);
    }
    let learned = weights.map(|block| block.0[0]);
    assert!((learned[0] - 1.0).abs() < 0.1 && (learned[1] + 1.0).abs() < 0.1, "{learned:?}");
}

#[test]
fn a_push_is_the_slope_of_the_outputs() {
    let (network, random) =
        (Network { start: 1, shared: 3, row: 4, blocks: 2, outputs: 2 }, &mut stream(Stream::Dice, Some(1)));
    let weights: Vec<_> =
        (0..network.end()).map(|_| Block(std::array::from_fn(|_| random.random_range(-0.4..0.4)))).collect();
    let (shared, row, pushes) = ([1.0, -0.5, 0.8], [0.3, -1.0, 0.0, 2.0], [1.0, -2.0]);
    let layers = |weights: &[Block]| network.layers(weights, &network.begin(weights, &shared), &row);
    let mut slopes = vec![Block::ZERO; network.end()];
    network.push(&weights, &shared, [(&row[..], &layers(&weights), pushes)], &mut slopes);
    let (mut wrong, mut steep) = (0, 0);
    for (block, unit) in (0..network.end()).flat_map(|block| (0..WIDTH).map(move |unit| (block, unit))) {
        let [above, below] = [1e-3, -1e-3].map(|change| {
            let mut changed = weights.clone();
            changed[block].0[unit] += change;
            (0..2)
                .map(|number| pushes[number] * network.output(&changed, &layers(&changed), number))
                .sum::<f32>()
        });
        wrong += usize::from(((above - below) / 2e-3 - slopes[block].0[unit]).abs() > 0.01);
        steep += usize::from(slopes[block].0[unit].abs() > 0.05);
    }
    // A few changes cross the kink of a unit.
    assert!(wrong < 10 && steep > 500, "{wrong} of {steep}");
}

fn share_among_two(rules: Rules, target: Entrant, training: &Training, matches: u64) -> f64 {
    let choose = |is_counter, view: &View, random: &mut _| {
        let position = view.position().unwrap();
        [if is_counter { training.counter_move(&position) } else { target.choose(&position, random) }.into()]
    };
    let play = |number| engine::arena::play::<Liars, _, _>(rules, &[true, false, false], 1, number, choose);
    (0..matches).map(|number| Tally::of(&play(number))[0].wins()).sum::<f64>() / matches as f64
}

fn practise_against(rules: Rules, target: Entrant, training: &mut Training) {
    let target = |position: &Position| Ok(target.moves(position));
    training.run_sitting(&Field::Against { rules, seats: &[3], target: &target }).unwrap();
}

#[test]
fn a_counter_strategy_soon_finds_a_weakness() {
    let (recipe, slow) = (Recipe::counter(preset("wild"), 3, false), "slow".parse().unwrap());
    let mut training =
        Training::new(Recipe { school: Stage { steps: 60, pace: 0.005, ..recipe.school }, ..recipe });
    let before = share_among_two(preset("wild"), slow, &training, 100);
    practise_against(preset("wild"), slow, &mut training);
    let after = share_among_two(preset("wild"), slow, &training, 100);
    assert!(before < 0.33 && after > 0.55, "{before}, then {after}");
}

/// Snyd's weights practise with the most sparring partners, whose faults they could come to count on.
#[test]
fn a_short_search_finds_no_cheap_trick_against_hard_under_snyd() {
    let mut training = Training::new(Recipe::counter(preset("snyd"), 3, true).lasting(STEPS_IN_A_SITTING));
    practise_against(preset("snyd"), Level::Hard.into(), &mut training);
    let share = share_among_two(preset("snyd"), Level::Hard.into(), &training, 3000);
    assert!(share < 1.0 / 3.0 + 0.04, "{share}");
}
