//! The cases of `tests/data/dudo-rules.txt`.

use engine::game::{Game, Turn, Viewer};

use super::{cases, step};
use crate::rules::*;

fn state(game: &Liars) -> String {
    let (view, standing) = (game.view(Viewer::Referee), game.standing());
    let dice: String = standing.score.iter().map(ToString::to_string).collect();
    let (verb, seat, palifico) = match game.turn() {
        Turn::Seat(seat) => ("moves", seat, view.round().unwrap().terms.palifico),
        Turn::Chance => ("opens", view.next.0, view.next.1),
        Turn::Over => {
            let ranks: String = standing.ranks.iter().map(|rank| rank.unwrap().to_string()).collect();
            return format!("{dice} ranks {ranks}");
        }
    };
    format!("{dice} {verb} {}{}", seat.index(), if palifico { " palifico" } else { "" })
}

#[test]
fn every_ruling_holds() {
    let mut checked = 0;
    for case @ [seats, options, steps, expected] in
        cases(include_str!("../../../../tests/data/dudo-rules.txt"))
    {
        let mut game = Liars::start(serde_json::from_str(options).unwrap(), seats.parse().unwrap());
        let mut steps: Vec<Step> = steps.split_whitespace().map(step).collect();
        let last = steps.pop();
        steps.iter().for_each(|step| assert_eq!(game.play(step), Ok(()), "{step:?} in {case:?}"));
        match last.map_or(Ok(()), |step| game.play(&step)) {
            Ok(()) => assert_eq!(state(&game), expected, "{case:?}"),
            Err(refusal) => assert!(format!("{refusal:?}").starts_with(expected), "{refusal:?} in {case:?}"),
        }
        checked += 1;
    }
    assert!(checked > 60);
}

#[test]
fn the_presets_are_those_of_the_rules() {
    let expected = serde_json::json!([
        {"dice": 5, "ones": "halving", "palifico": true, "exact": "regain"},
        {"dice": 5, "ones": "wild", "palifico": false, "exact": "off"},
        {"dice": 5, "ones": "plain", "palifico": false, "exact": "others_lose"},
    ]);
    assert_eq!(serde_json::json!(Preset::ALL.map(Preset::rules)), expected);
    assert_eq!(Rules { dice: 2, ..Preset::Wild.rules() }.preset(), Some(Preset::Wild));
    assert_eq!(Rules { palifico: false, ..Rules::default() }.preset(), None);
}
