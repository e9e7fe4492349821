use engine::player::{Level, Player};
use engine::record::Record;
use text::Locale;

use super::record;
use crate::arena;
use crate::coach::progress::REVIEWED_MATCHES;
use crate::coach::review::moves_in_turn;
use crate::coach::*;
use crate::rules::Rules;
use crate::tests::{FIRST, preset};

fn progress(name: Option<&str>, records: &[Record]) -> Progress {
    let mut progress = Progress::of(name.map(String::from), Scope::Latest);
    records.iter().for_each(|record| progress.add(record));
    progress
}

#[test]
fn results_habits_and_dice_are_counted() {
    let won = record("12446/23455 2x4 ! 12446/23455 3x1 3x5 ! 66666/11111 5x6 !");
    let resigned = record("44446/23455 1x4 2x4 ! resign");
    let progress = progress(Some("ANN"), &[resigned, won, record("")]);
    assert_eq!((progress.matches, progress.head_to_head.len()), (3, 1));
    let rival = &progress.head_to_head[0];
    assert_eq!((rival.level, rival.results), (Some(Level::Hard), Results { won: 1, lost: 1 }));
    let (habits, rate) = (progress.habits, |times, chances| Rate { times, chances });
    assert_eq!((habits.bluffs().times, habits.bluffs().chances), (1, 4));
    assert_eq!([habits.bluffs_through, habits.right_challenges], [rate(1, 1), rate(1, 2)]);
    assert_eq!(progress.own_dice, Faces([2, 2, 0, 8, 0, 8]));
    assert_eq!(progress.opponents_dice, Faces([5, 3, 3, 3, 6, 0]));
    assert_eq!(progress.errors.iter().map(|error| error.decisions).collect::<Vec<_>>(), [4, 2]);
    assert!(
        progress
            .slips
            .iter()
            .filter_map(|slip| Puzzle::of(slip, "Ann")?.played)
            .any(|played| played.chance < 1e-5)
    );
    assert!(progress.habits.tells().is_empty());
}

#[test]
fn a_round_in_progress_leaves_no_trace() {
    let [before, during] = ["12446/23455 2x4 !", "12446/23455 2x4 ! 66666/11111 9x1"]
        .map(|steps| progress(None, &[record(steps)]))
        .map(|all| (all.habits, all.own_dice, all.opponents_dice, all.errors, all.slips));
    assert_eq!(before, during);
}

#[test]
fn only_people_in_valid_matches_have_progress() {
    let between = |names: [&str; 2]| Record { players: names.map(Player::person).into(), ..record("resign") };
    let other_game = Record { game: "hex".into(), ..between(["Cy", "Di"]) };
    let records = [other_game, record("2x4"), between(["Bo", "ann"]), record("resign")];
    let newest = progress(None, &records);
    assert_eq!((newest.name.as_deref(), newest.matches), (Some("Bo"), 1));
    assert_eq!(newest.names, ["Bo", "ann"]);
    assert_eq!(progress(Some("Ann"), &records).head_to_head[0].results, Results { won: 1, lost: 0 });
    assert_eq!(progress(Some("Vesper"), &records).matches, 0);
}

#[test]
fn old_matches_are_counted_but_not_reviewed() {
    let progress = progress(None, &vec![record("12446/23455 2x4 !"); REVIEWED_MATCHES + 5]);
    assert_eq!(progress.errors.len(), REVIEWED_MATCHES);
    assert_eq!(progress.own_dice.total() as usize / 5, REVIEWED_MATCHES + 5);
}

#[test]
fn easy_has_tells_and_hard_has_none_under_any_rules() {
    for (rules, seats, matches) in [(Rules::DUEL, 2, 100), (Rules::DUDO, 5, 15), (preset("snyd"), 3, 50)] {
        let tells = |level: Level| {
            let mut habits = Habits::default();
            for view in (0..matches).map(|number| arena::play(rules, &vec![level.into(); seats], 1, number).0)
            {
                for (round, (index, made)) in
                    view.rounds.iter().flat_map(|it| moves_in_turn(it).map(move |m| (it, m)))
                {
                    if made.0 == FIRST {
                        habits.note(&round.position(index).unwrap(), made.1, round.showdown().unwrap());
                    }
                }
            }
            habits.tells()
        };
        assert!(
            tells(Level::Easy).iter().any(|tell| tell.starts_with("You named your best face")),
            "{rules:?}"
        );
        assert_eq!(tells(Level::Hard), [""; 0]);
    }
}

#[test]
fn each_set_of_rules_has_its_own_progress() {
    let dudo = Record { game: "dudo".into(), ..record("12446/23455 9x4 !") };
    let records = [dudo.clone(), record("12446/23455 2x4 !"), dudo];
    let matches = |scope| {
        let mut progress = Progress::of(None, scope);
        records.iter().for_each(|record| progress.add(record));
        assert_eq!(progress.rulesets, [Ruleset::of(Rules::DUDO), Ruleset::DUEL]);
        (progress.matches, progress.slips.len())
    };
    assert_eq!(
        [Scope::Latest, Scope::Only(Ruleset::DUEL), Scope::All].map(matches),
        [(2, 2), (1, 0), (3, 2)]
    );
}

#[test]
fn a_blank_name_is_one_person_whatever_the_language_was() {
    let played_as = |name| Record { players: [name, "Bo"].map(Player::person).into(), ..record("resign") };
    let progress = progress(Some("Player 1"), &["Persona 1", "Person 1", "Player 1", ""].map(played_as));
    assert_eq!(progress.matches, 4);
    Locale::German.select();
    let shown = (progress.shown_name(), progress.shown_names());
    Locale::English.select();
    assert_eq!(shown, (Some("Person 1".into()), vec!["Person 1".into(), "Bo".into()]));
}

#[test]
fn a_match_of_dudo_gives_results_a_rating_and_mistakes_to_retry() {
    let mut dudo = record("44/23/56 2x4 6x5 ! 44/2/56 1x2 resign2 44/2/ 2x4 !");
    (dudo.game, dudo.players) = ("dudo".into(), ["Ann", "Bo", "Cy"].map(Player::person).into());
    dudo.options = serde_json::from_str(r#"{"dice": 2, "palifico": false}"#).unwrap();
    let progress = progress(Some("Bo"), &[dudo]);
    let results: Vec<_> = progress.head_to_head.iter().map(|it| (&*it.name, it.results.won)).collect();
    assert_eq!(results, [("Ann", 0), ("Cy", 1)]);
    assert!(progress.rating().is_some_and(|rating| rating.value < 2000));
    let stored: Vec<Slip> = serde_json::from_value(serde_json::json!(progress.slips)).unwrap();
    let retry = Puzzle::of(&stored[0], "Bo").unwrap();
    assert_eq!(retry.analysis.position.rules, Rules { dice: 2, palifico: false, ..Rules::default() });
    assert!(retry.judge(retry.analysis.hint.action).unwrap().mark.is_none());
}
