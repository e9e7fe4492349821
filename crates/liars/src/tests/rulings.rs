//! The cases of `tests/data/dudo-rules.txt`.

use engine::game::{Game, Turn, Viewer};
use serde_json::json;

use super::{cases, preset, step};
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
        let rules =
            Preset::named(options).map_or_else(|| serde_json::from_str(options).unwrap(), |it| it.rules);
        let mut game = Liars::start(rules, seats.parse().unwrap());
        let mut steps: Vec<Step> = steps.split_whitespace().map(step).collect();
        let last = steps.pop();
        steps.iter().for_each(|step| assert_eq!(game.play(step), Ok(()), "{step:?} in {case:?}"));
        match last.map_or(Ok(()), |step| game.play(&step)) {
            Ok(()) => assert_eq!(state(&game), expected, "{case:?}"),
            Err(refusal) => assert!(format!("{refusal:?}").starts_with(expected), "{refusal:?} in {case:?}"),
        }
        checked += 1;
    }
    assert!(checked > 120);
}

#[test]
fn the_presets_are_those_of_the_rules() {
    let wild = json!({"dice": 5, "ones": "wild", "palifico": false, "exact": "off"});
    let differences = [
        ("dudo", json!({"ones": "halving", "palifico": true, "exact": "regain"})),
        ("wild", json!({})),
        ("spot-on", json!({"ones": "plain", "exact": "others_lose"})),
        ("two-lives", json!({"cost": "life", "lives": 2, "exact": "others_lose"})),
        (
            "chui-niu",
            json!({"ones": "until_bid", "opening": "heads", "hands": "leopard", "cost": "life", "lives": 3}),
        ),
        ("stars", json!({"ones": "stars", "cost": "difference", "opener": "winner"})),
        ("snyd", json!({"dice": 4, "ones": "joker", "hands": "stairs", "cost": "shed"})),
    ];
    assert_eq!(differences.len(), Preset::ALL.len());
    for (name, difference) in differences {
        let mut options = wild.clone();
        options.as_object_mut().unwrap().extend(difference.as_object().unwrap().clone());
        let rules: Rules = serde_json::from_value(options).unwrap();
        assert_eq!(rules, preset(name));
        assert_eq!(Preset::of(Rules { dice: 2, ..rules }).map(|it| it.name), Some(name));
    }
    assert!(Preset::of(Rules { palifico: false, ..Rules::default() }).is_none());
    let with_idle_options = Rules { exact: Exact::Regain, lives: 7, ..preset("snyd") };
    assert_eq!(Preset::of(with_idle_options).map(|it| it.name), Some("snyd"));
}
