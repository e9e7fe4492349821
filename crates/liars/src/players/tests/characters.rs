use engine::arena::Contender;
use engine::player::{Character, Computer, Level};
use engine::random::{Stream, stream};
use rand::RngExt;

use crate::arena::{Tally, play, positions, series};
use crate::players::*;
use crate::rules::{Bid, Position, Preset, Rules};
use crate::tests::{is_sensible, random_rules};

/// The rules, and how many of the others there are.
type Table = (Rules, usize);

const FOUR: Table = (Rules::DUDO, 3);
const TWO: Table = (Rules::DUDO, 1);
const DUEL: Table = (Rules::DUEL, 1);

fn entrant(computer: impl Into<Computer>) -> Entrant {
    Entrant::Usual(Contender::Computer(computer.into()))
}

fn among(first: Entrant, others: Entrant, (rules, count): Table, matches: u64) -> Tally {
    series(rules, &[vec![first], vec![others; count]].concat(), matches, 1)[0]
}

fn percent(first: Entrant, others: Entrant, table: Table, matches: u64) -> f64 {
    100.0 * among(first, others, table, matches).wins() / matches as f64
}

/// What the base wins and what the rule adds, in percent of matches.
fn gain(target: Character, others: Entrant, table: Table, matches: u64) -> [f64; 2] {
    let [base, counter] = [false, true]
        .map(|has_rule| percent(Entrant::Counter(Counter { target, has_rule }), others, table, matches));
    [base, counter - base]
}

/// From Dice Duel, each preset and odd house rules, among players of every sort.
fn varied_positions() -> Vec<Position> {
    let random = &mut stream(Stream::Dice, Some(1));
    let odd: Vec<Rules> = (0..25).map(|_| random_rules(random)).collect();
    let all = [Rules::DUEL; 12].into_iter().chain(Preset::ALL.iter().map(|it| it.rules)).chain(odd);
    let sorts =
        ["normal", "pip", "lowest", "barnaby", "random", "tilly", "slow"].map(|it| it.parse().unwrap());
    let of_table = |(number, rules): (u64, Rules)| {
        let seats = random.random_range(rules.seats());
        let table: Vec<Entrant> = sorts.into_iter().cycle().skip(number as usize).take(seats).collect();
        positions(&play(rules, &table, 1, number).0)
    };
    (0..).zip(all).flat_map(of_table).step_by(3).collect()
}

#[test]
fn characters_and_counters_play_with_sense_and_a_higher_slider_never_bluffs_less() {
    for position in &varied_positions() {
        let sensible: Vec<_> =
            position.legal_moves().into_iter().filter(|&it| is_sensible(position, it)).collect();
        let bluffing = |entrant: Entrant| {
            let mix = entrant.moves(position);
            let is_fit = |it: &(_, f64)| it.1 > 0.0 && (sensible.contains(&it.0) || sensible.is_empty());
            let total: f64 = mix.iter().map(|it| it.1).sum();
            assert!(
                (total - 1.0).abs() < 1e-5 && mix.iter().all(is_fit),
                "{entrant}: {mix:?} in {position:?}"
            );
            mix.iter().filter(|it| position.is_bluff(it.0)).map(|it| it.1).sum::<f64>()
        };
        let has_choice = sensible.iter().any(|&it| !position.is_bluff(it));
        for character in Character::ALL {
            let at = |slider| bluffing(entrant(Computer { bluff: Some(slider), ..character.into() }));
            let shares = [0, 15, 30, 50, 100].map(at);
            let is_ordered = shares.is_sorted_by(|a, b| *a <= b + 1e-6);
            assert!(
                is_ordered && (shares[0] == 0.0 || !has_choice),
                "{character:?}: {shares:?} in {position:?}"
            );
        }
        for target in Counter::targets() {
            bluffing(Entrant::Counter(Counter { target, has_rule: true }));
        }
    }
}

#[test]
fn a_character_has_no_habit_at_another_level_or_in_the_solved_tables() {
    let positions = varied_positions();
    for (character, level) in Character::ALL.into_iter().flat_map(|it| Level::ALL.map(|level| (it, level))) {
        let differs = |position: &&Position| {
            Computer { level, ..character.into() }.moves(position) != Computer::from(level).moves(position)
        };
        let mut bent = positions.iter().step_by(4).filter(differs).peekable();
        let has_habit = level == character.level() && character != Character::Vesper;
        assert_eq!(bent.peek().is_some(), has_habit, "{character:?} at {level:?}");
        assert!(level != Level::Hard || bent.all(|position| Solved::at(position).is_none()), "{character:?}");
    }
}

#[test]
fn each_style_shows_in_the_figures() {
    type Share = fn(Tally) -> f64;
    // By how much at least the share differs from the level's.
    let styles: [(Character, Share, f64); 8] = [
        (Character::Pip, Tally::jump_share, 0.1),
        (Character::Juniper, Tally::bluff_share, 0.1),
        (Character::Barnaby, Tally::challenge_share, -0.1),
        (Character::Tilly, Tally::challenge_share, 0.05),
        (Character::Marlow, Tally::same_face_share, 0.2),
        (Character::Odile, Tally::bluff_share, -0.1),
        (Character::Rufus, Tally::opening_bluff_share, 0.5),
        (Character::Greta, Tally::best_face_share, 0.05),
    ];
    for (character, share, least) in styles {
        let level = character.level().into();
        let [own, usual] = [entrant(character), level].map(|it| share(among(it, level, FOUR, 300)));
        assert!((own - usual) / least > 1.0, "{character:?}: {own} against {usual}");
    }
}

#[test]
fn corvin_jumps_and_sable_changes_the_face_more_than_vesper_and_they_call_alike() {
    let mut totals = [[0.0; 3]; 3];
    for position in &varied_positions() {
        let Some(standing) = position.standing_bid() else { continue };
        let kinds = |bid: Bid| [position.terms().is_jump(standing, bid), bid.face != standing.face, false];
        for (totals, character) in
            totals.iter_mut().zip([Character::Vesper, Character::Corvin, Character::Sable])
        {
            for (chosen, chance) in Computer::from(character).moves(position) {
                let kinds = chosen.bid().map_or([false, false, true], kinds);
                totals.iter_mut().zip(kinds).for_each(|(total, is_it)| *total += chance * f64::from(is_it));
            }
        }
    }
    let [vesper, corvin, sable] = totals;
    assert!(corvin[0] > 1.02 * vesper[0] && sable[1] > 1.02 * vesper[1], "{totals:?}");
    assert!(totals.iter().all(|it| (it[2] - vesper[2]).abs() < 1e-3), "{totals:?}");
}

#[test]
fn each_normal_character_beats_each_easy_one() {
    let of = |level| Counter::targets().filter(move |it| it.level() == level);
    for (normal, easy) in of(Level::Normal).flat_map(|normal| of(Level::Easy).map(move |easy| (normal, easy)))
    {
        let wins = percent(entrant(normal), entrant(easy), TWO, 400);
        assert!(wins > 52.0, "{normal:?} wins {wins}% against {easy:?}");
    }
}

#[test]
fn each_counter_gains_against_its_character() {
    for target in Counter::targets() {
        let [_, gain] = gain(target, entrant(target), FOUR, 1500);
        // So few matches measure it within about 3 points.
        assert!(gain >= 3.0, "{target:?}: {gain}");
    }
}

#[test]
fn the_counter_to_tilly_gains_in_dice_duel() {
    let [_, gain] = gain(Character::Tilly, entrant(Character::Tilly), DUEL, 5000);
    assert!(gain >= 5.0, "{gain}");
}

/// The tables in `docs/opponents.md`.
#[test]
#[ignore = "takes minutes"]
fn figures_of_the_counters() {
    let others: Vec<Entrant> = Counter::targets().map(entrant).chain(Level::ALL.map(Entrant::from)).collect();
    for target in Counter::targets() {
        let own = [FOUR, TWO, DUEL].map(|table| gain(target, entrant(target), table, 5000));
        let others = others.iter().filter(|&&other| other != entrant(target));
        let gains = others.map(|&other| format!(" {other} {:+.1}", gain(target, other, FOUR, 5000)[1]));
        println!(
            "{target:?}: base and gain at four, two and in a duel {own:.1?};{}",
            gains.collect::<String>()
        );
    }
}
