use engine::pair::{Pair, Side};
use engine::player::Level;
use engine::playouts::{self, Playable};
use engine::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::rules::Refusal;

impl Playable for Roller {
    const MOST_STEPS: usize = 1000;

    fn random_options(random: &mut Random) -> Options {
        let setup = Setup {
            difficulty: *Level::ALL.choose(random).unwrap(),
            scoring: *Scoring::ALL.choose(random).unwrap(),
            mode: *Mode::ALL.choose(random).unwrap(),
        };
        let mut options = Options::from(setup);
        // Random play must be able to win too.
        match setup.mode {
            Mode::Classic => options.enemies.truncate(random.random_range(1..=6)),
            Mode::Expedition => {
                let percent = random.random_range(1..=40);
                options.fights.iter_mut().for_each(|leg| leg.health_percent = percent);
            }
        }
        options
    }

    /// Everything is public.
    fn redraw_secrets(_: &mut [Step], _: engine::game::Viewer, _: &mut Random) {}

    fn candidate_moves() -> Vec<Step> {
        let others = [Step::Attack, Step::Take(0), Step::Take(2), Step::Take(3)];
        [Pick::NONE, pick("2"), Pick::ALL].map(Step::Reroll).into_iter().chain(others).collect()
    }
}

#[test]
fn random_runs_pass_the_shared_suite() {
    playouts::check::<Roller>(100);
}

#[test]
fn hands_score_as_the_rules_say() {
    for (digits, pattern, added, single) in [
        ("333446", Pattern::FullHouse, 438, 290),
        ("113366", Pattern::TwoPair, 325, 135),
        ("666611", Pattern::FourOfAKind, 648, 366),
        ("123456", Pattern::Straight, 710, 710),
        ("112345", Pattern::Pair, 72, 72),
        ("252525", Pattern::TwoTriples, 528, 528),
        ("666666", Pattern::SixOfAKind, 1696, 1696),
        ("414144", Pattern::FourOfAKind, 584, 318),
        ("555551", Pattern::FiveOfAKind, 568, 568),
        ("222136", Pattern::Triple, 184, 184),
    ] {
        let scores = Scoring::ALL.map(|scoring| Score::new(Dice::of(digits), scoring, &Points::STANDARD));
        assert_eq!(scores.map(|score| (score.pattern, score.damage)), [(pattern, added), (pattern, single)]);
    }
}

#[test]
fn a_full_house_shows_its_two_parts() {
    let score = Score::new(Dice::of("343643"), Scoring::Added, &Points::STANDARD);
    let parts: Vec<_> = score.parts.iter().map(|part| (part.combination, part.dice)).collect();
    assert_eq!(parts, [(Pattern::Triple, pick("136")), (Pattern::Pair, pick("25"))]);
    assert_eq!(score.lit(), pick("12356"));
    assert_eq!(score.title(), "Full house (Triple + Pair)");
    assert_eq!(score.calculation(), "(30 + 20 + 23) × (4 + 2) = 438");
}

#[test]
fn kept_dice_stay_and_can_be_picked_later() {
    let view = played(against(&[plain(999)]), "123456 r26 51 r1 4").all;
    assert_eq!((view.hand(), view.rerolls_left()), (Some(Dice::of("453451")), 0));
}

#[test]
fn each_illegal_step_names_its_rule() {
    for (script, word, refusal) in [
        ("", "!", Refusal::NotRolled),
        ("112345 r1", "!", Refusal::NotRolled),
        ("", "12345", Refusal::WrongCount { due: 6, found: 5 }),
        ("112345 r1", "12", Refusal::WrongCount { due: 1, found: 2 }),
        ("112345", "123456", Refusal::AlreadyRolled),
        ("112345", "r", Refusal::NothingPicked),
        ("112345 r1 1 r1 1", "r1", Refusal::NoRerolls),
        ("666666 !", "123456", Refusal::RunOver),
    ] {
        assert_eq!(played(against(&[plain(999)]), script).play(&step(word)), Err(refusal), "{script} {word}");
    }
    assert_eq!(against(&[plain(9)]).play(&Step::Resign(Side::Second)), Err(Refusal::EnemiesResign));
}

#[test]
fn a_kill_draws_no_answer_wastes_its_excess_and_adds_a_reroll() {
    let game = played(against(&[plain(72), plain(100), plain(500)]), "112345 ! 666666 !");
    assert_eq!(game.all.fight, Fight { health: 100, kills: 2, enemy_health: 500, survived: 0 });
    assert_eq!((game.all.rerolls_left(), Pair::of(&game.standing().score)), (4, Pair([2, 1])));
}

#[test]
fn each_way_of_attacking_strikes_as_announced() {
    for (attack, strikes, enemy_health) in [
        (json!({"strikes": [0, 20]}), [0, 20, 0], 1140),
        (json!({"strikes": [5], "growth": 4}), [5, 9, 13], 1140),
        (json!({"strikes": [5], "per_one": 3}), [11, 8, 5], 1140),
        (json!({"strikes": [5], "fury": 10}), [5, 5, 15], 1140),
        // It heals only up to its full health, and only with a strike that hurts.
        (json!({"strikes": [5, 0], "drain": 100}), [5, 0, 5], 1312),
    ] {
        let mut game = against(&[(2450, attack)]);
        for (hand, strike) in ["112345", "123456", "222555"].into_iter().zip(strikes) {
            game = played(game, hand);
            let health = game.all.fight.health;
            assert_eq!(game.all.next_attack(), Some(strike));
            game = played(game, "!");
            assert_eq!(health - game.all.fight.health, strike);
        }
        assert_eq!(game.all.fight.enemy_health, enemy_health);
    }
}

#[test]
fn the_run_is_lost_at_no_health() {
    let game = played(against(&[(999, json!({"strikes": [50]}))]), "112345 ! 112345 !");
    assert_eq!((game.turn(), game.standing().winner().map(Side::of)), (Turn::Over, Some(Side::Second)));
    assert_eq!(
        game.all.announcement(),
        "You deal 72. Imp answers with Jab for 50. You fall, and the run is lost."
    );
    assert_eq!((game.all.next_attack(), game.all.threat()), (None, String::new()));
}

#[test]
fn every_step_is_announced() {
    let said = |script| played(against(&[plain(500), plain(80)]), script).all.announcement();
    assert_eq!(said(""), "Enemy 1 of 2 is Imp, with 500 health. Strikes for 10.");
    assert_eq!(
        said("112345"),
        "The dice show 1 1 5 4 3 2. Pair: 20 points plus 16 from the dice, times 2, makes 72 damage. \
         2 rerolls left. Next attack: Jab for 10."
    );
    assert_eq!(said("112345 r34"), "Reroll the dice showing 2 3.");
    assert!(said("112345 !").ends_with("You have 90 of 100 health. Imp has 428 of 500."));
    assert!(said("123456").ends_with("This hand defeats Imp."));
    assert!(
        said("123456 !").starts_with("You deal 710 and defeat Imp. You now have 3 rerolls a turn. Enemy 2")
    );
    assert!(said("123456 ! 123456 !").ends_with("You win the run with 100 health left."));
    let view = played(against(&[plain(500)]), "112345").all;
    assert_eq!([1, 2].map(|place| view.die_label(place)), ["Die 2 shows 1 (Pair)", "Die 3 shows 5"]);
}

#[test]
fn wins_rank_first_then_kills_difficulty_and_health() {
    let run = |script| Run::of(&played(against(&[plain(100), (100, json!({"strikes": [200]}))]), script).all);
    assert_eq!(run("123456 !"), None);
    let [clean, hurt, lost] = ["123456 ! 123456 !", "112345 ! 666666 ! 123456 !", "666666 ! 112345 !"]
        .map(|script| run(script).unwrap());
    let on_hard = |run: Run| Run { setup: Setup { difficulty: Level::Hard, ..run.setup }, ..run };
    let best_first = [on_hard(hurt), clean, hurt, on_hard(lost), lost, Run { kills: 0, ..on_hard(lost) }];
    assert!(best_first.windows(2).all(|pair| pair[0].rank() < pair[1].rank()));
}
