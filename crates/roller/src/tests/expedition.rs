//! The course of an expedition, its record and its data files.

use engine::json::parse;
use engine::player::Level;
use engine::random::{Stream, stream};
use engine::record::Record;
use engine::replay::play_through;

use super::*;
use crate::rules::Refusal;

const SAMPLE: &str = include_str!("../../../../tests/formats/roller-1-expedition.json");
const LINE: &str = "lImp,Thimble,Ogre";

fn options() -> Value {
    parse(SAMPLE.as_bytes()).unwrap()["options"].clone()
}

fn after(script: &str) -> Roller {
    played(Roller::new(lenient(&options()).unwrap()), &script.replace('L', LINE))
}

#[test]
fn the_sample_replays_by_its_own_numbers_and_is_written_back_whole() {
    let record = Record::from_json(parse(SAMPLE.as_bytes()).unwrap()).unwrap();
    let view = play_through::<Roller>(&record).unwrap().all;
    assert_eq!(view.line().iter().map(|enemy| enemy.health).collect::<Vec<_>>(), [300, 600, 900]);
    assert_eq!((view.fight.health, view.full_health()), (65, 70));
    // The hits are 710; 112 and 808; and 2016 less 100 for armour.
    let score = (3 * 1000 + 710 + (112 + 808) / 2 - 200 + 1916 + 10 * 65) * 2;
    assert_eq!(Run::of(&view).map(|run| (run.won, run.score)), Some((true, score)));
    assert_eq!(json!(*view.options), options());
}

#[test]
fn a_classic_record_has_no_new_field_and_ignores_them() {
    let written = json!(Options::default());
    let fields: Vec<_> = written.as_object().unwrap().keys().cloned().collect();
    assert_eq!(fields.join(" "), "difficulty scoring health enemies points first_rerolls rerolls_per_kill");
    assert_eq!(written["enemies"][0].as_object().unwrap().len(), 4);
    let mut options = options();
    options["mode"] = Value::Null;
    let view = Roller::new(lenient(&options).unwrap()).all;
    assert_eq!((view.due(), view.line().len(), view.line()[1].rule()), (Due::Throw, 3, None));
}

#[test]
fn each_step_is_due_in_turn_and_told_once() {
    let names = ["Ann".to_owned()].into_iter().collect();
    let mut game = after("");
    let view = &game.all;
    assert_eq!(
        (view.line().len(), view.threat(), view.status()),
        (0, String::new(), "You have 50 health.".into())
    );
    assert_eq!(
        (view.due(), view.rerolls_left(), view.pays().len(), view.total_score()),
        (Due::Line, 2, 11, 0)
    );
    for (word, due, said, moments) in [
        (LINE, Due::Throw, "Enemy 1 of 3 is Imp, with 300 health. Strikes for 5.", ""),
        ("123456", Due::Pick, "The dice show 1 2 3 4 5 6.", ""),
        ("!", Due::Offer, "You deal 710 and defeat Imp.", "Kill"),
        ("oMoon,Coin,Flask", Due::Charm, "Choose a charm. Moon: One 1 in your hand counts as a 6. Coin:", ""),
        (
            "t2",
            Due::Throw,
            "You take a charm. Flask: Your health and its limit rise by 20. You now have 2 rerolls a turn. \
             Enemy 2 of 3 is Thimble, with 600 health. Strikes for 5. −1 reroll a turn.",
            "Charm",
        ),
    ] {
        game = played(game, word);
        let view = &game.all;
        let titles: Vec<_> = Roller::moments(view, &names).into_iter().map(|moment| moment.title).collect();
        assert_eq!((view.due(), titles.concat().as_str()), (due, moments));
        assert!(view.announcement().starts_with(said), "{}", view.announcement());
        assert_eq!(view.announcement().contains("Thimble"), word == "t2");
        assert_eq!(
            (view.offer().len() == 3, view.best_charm().is_some()),
            (due == Due::Charm, due == Due::Charm)
        );
        assert_eq!(view.last_exchange().is_some(), view.fight.kills == 1);
    }
    let view = game.all;
    assert_eq!((view.fight.health, view.conditions(view.exchanges[0].before).full_health), (70, 50));
    let log: Vec<_> = Roller::log(&view, &names, 1).into_iter().map(|line| line.action).collect();
    assert_eq!(log, ["Line up", "Throw", "Attack Imp", "Imp falls", "Find charms", "Take Flask"]);
}

#[test]
fn each_illegal_step_names_its_rule() {
    let second_kill = "L 666666 ! oMoon,Coin,Flask t0 666666 !";
    for (script, word, refusal) in [
        ("", "123456", Refusal::NoLine),
        ("", "lImp", Refusal::LineLength { due: 3, found: 1 }),
        ("", "lImp,Imp,Ogre", Refusal::WrongEnemy { number: 2, tier: 1 }),
        ("", "lImp,Thimble,Troll", Refusal::WrongEnemy { number: 3, tier: 2 }),
        ("", "lOgre,Imp,Thimble", Refusal::WrongEnemy { number: 1, tier: 1 }),
        ("L", LINE, Refusal::LineNotDue),
        ("L", "oMoon,Coin,Flask", Refusal::OfferNotDue),
        ("L 666666", "t0", Refusal::NotOffered),
        ("L 666666 !", "123456", Refusal::NoOffer),
        ("L 666666 !", "oMoon,Coin", Refusal::OfferLength(2)),
        ("L 666666 !", "oMoon,Coin,Moon", Refusal::WrongCharm(3)),
        ("L 666666 !", "oSun,Coin,Moon", Refusal::WrongCharm(1)),
        (second_kill, "oCoin,Moon,Flask", Refusal::WrongCharm(2)),
        ("L 666666 ! oMoon,Coin,Flask", "123456", Refusal::NotTaken),
        ("L 666666 ! oMoon,Coin,Flask", "t3", Refusal::NotOffered),
    ] {
        let mut game = after(script);
        assert_eq!((game.play(&step(word)), game), (Err(refusal), after(script)), "{script} {word}");
    }
    assert_eq!(
        lenient::<Step>(&json!({"take": 0})).unwrap_err().to_string(),
        "take: expected 1 to 3, found 0"
    );
}

#[test]
fn broken_options_name_the_field() {
    let charm = json!({"name": "Coin", "health": 1});
    for (place, value, message) in [
        ("/mode", json!("quest"), "mode: expected one of expedition, classic"),
        ("/fights", Value::Null, "the field \"fights\" is missing"),
        ("/fights/0/tier", json!(2), "fights[2]: no enemy of tier 2 is left for this fight"),
        ("/fights/0/health_percent", json!(0), "fights[0].health_percent: expected 1 to 1000"),
        ("/enemies/0/tier", Value::Null, "enemies[0]: the field \"tier\" is missing"),
        ("/enemies/1/name", json!("Imp"), "enemies[1]: the name \"Imp\" is used twice"),
        ("/enemies/1/rule/rerolls", json!(-4), "enemies[1].rule.rerolls: expected -3 to 3, found -4"),
        ("/charms", json!([charm]), "charms: these fights need at least 4 charms, not 1"),
        ("/charms", json!(vec![&charm; 61]), "charms: expected a list of 1 to 60, found one of 61"),
        ("/charms/0/power", json!({}), "charms[0]: this charm does nothing"),
        ("/charms/0/power/when", json!({"in_a_row": 0}), "charms[0].power.when.in_a_row: expected 2 to 6"),
        ("/charms/0/power/when", json!({"each": []}), "charms[0].power.when.each: expected a list of 1 to 6"),
        ("/charms/0/power/face/to", json!(7), "charms[0].power.face.to: "),
    ] {
        let mut options = options();
        *options.pointer_mut(place).unwrap() = value;
        let fault = lenient::<Options>(&options).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
}

#[test]
fn data_files_refuse_what_they_would_ignore() {
    let changed = |text: &str, from, to| parse(text.replacen(from, to, 1).as_bytes()).unwrap();
    let charms = changed(include_str!("../../../../assets/charms.json"), "\"power\"", "\"powers\"");
    let pool = changed(include_str!("../../../../assets/expedition.json"), "\"armour\"", "\"armor\"");
    let roster =
        changed(include_str!("../../../../assets/enemies.json"), "\"attack\"", "\"rule\": {}, \"attack\"");
    for (fault, message) in [
        (Charms::from_json(charms).unwrap_err(), "charms[0].powers: no such field"),
        (Pool::from_json(pool).unwrap_err(), "rule.armor: no such field; the fields are when, points,"),
        (Roster::from_json(roster).unwrap_err(), "enemies[0]: only the enemies of an expedition"),
    ] {
        assert!(fault.to_string().contains(message), "{fault}");
    }
}

#[test]
fn lines_differ_and_grow_stronger_towards_a_boss() {
    let (mut lines, random) = (std::collections::HashSet::new(), &mut stream(Stream::Dice, Some(1)));
    for _ in 0..40 {
        let mut game = Roller::new(Setup::default().into());
        game.play(&game.draw(random)).unwrap();
        let line = game.all.line();
        assert!(line.is_sorted_by_key(|enemy| enemy.tier) && line.len() == 6);
        assert!(["scorn", "mirror", "gnash"].contains(&line[5].portrait.as_str()));
        lines.insert(line.iter().map(|enemy| enemy.name()).collect::<Vec<_>>());
    }
    assert!(lines.len() > 35);
}

#[test]
fn the_guided_run_starts_with_an_enemy_that_four_sixes_beat() {
    for seed in 0..5 {
        let mut game = Roller::new(lenient(&json!(Options::guided())).unwrap());
        game.play(&game.draw(&mut stream(Stream::Dice, Some(seed)))).unwrap();
        assert_eq!(game.all.enemy().name(), "Grumblecap");
        let kills = |hand| played(game.clone(), hand).all.next_attack().is_none();
        assert_eq!(["666623", "666235"].map(kills), [true, false]);
    }
}

#[test]
fn expeditions_rank_by_a_score_that_lingering_lowers() {
    let run = |first: &str| {
        let rest = "oMoon,Coin,Flask t1 666666 ! oMoon,Fang,Flask t0 666666 !";
        Run::of(&after(&format!("L {first} ! {rest}")).all).unwrap()
    };
    let [big, small, slow] = ["666666", "123456", "112345 ! 666666"].map(run);
    assert!(big.rank() < small.rank() && small.rank() < slow.rank());
    let on_easy = Run { setup: Setup { difficulty: Level::Easy, ..big.setup }, ..big };
    assert!(on_easy.rank() < small.rank());
}
