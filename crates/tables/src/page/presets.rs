//! What a leader can choose from, given the rules in force: whole sets of rules, and single options.

use liars::Liars;
use liars::rules::{Cost, DuelOptions, Exact, ExactBy, Hands, Ones, Opener, Opening, Preset, Rules};
use night::Setup;
use serde::Serialize;
use serde_json::{Value, json};
use text::tr;

pub fn of(rules: Rules) -> Value {
    let card = |name: &str, offered: Rules, sentence: String| {
        let setup = Setup::of(offered);
        json!({"name": name, "title": setup.title(), "sentence": sentence, "rules": setup})
    };
    let mut presets = Vec::from_iter(Preset::ALL.iter().map(|it| card(it.name, it.rules, (it.sentence)())));
    let duel = tr!("For two, who play for points. A larger group takes turns.");
    presets.push(card(Liars::DUEL, DuelOptions::default().rules(), duel));
    let chosen = if rules.is_duel() { Some(Liars::DUEL) } else { Preset::of(rules).map(|it| it.name) };
    json!({"presets": presets, "chosen": chosen, "options": options(rules)})
}

/// One that has no effect beside the others is left out.
fn options(rules: Rules) -> Vec<Value> {
    if let Some(duel) = DuelOptions::of(rules) {
        let with = |points_to_win| {
            DuelOptions { points_to_win, round_limit: DuelOptions::limit_for(points_to_win), ..duel }.rules()
        };
        return Vec::from_iter(option("points_to_win", duel.points_to_win, DuelOptions::POINTS_TO_WIN, with));
    }
    let (now, hands) = (rules.in_effect(), Hands::ALL.into_iter().filter(|&hands| rules.admits(hands)));
    let offered = [
        option("dice", now.dice, Rules::DICE, |dice| Rules { dice, ..rules }),
        option("ones", now.ones, Ones::ALL, |ones| Rules { ones, ..rules }),
        option("hands", now.hands, hands, |hands| Rules { hands, ..rules }),
        option("opening", now.opening, Opening::ALL, |opening| Rules { opening, ..rules }),
        option("opener", now.opener, Opener::ALL, |opener| Rules { opener, ..rules }),
        option("cost", now.cost, Cost::ALL, |cost| Rules { cost, ..rules }),
        option("lives", now.lives, Rules::LIVES, |lives| Rules { lives, ..rules })
            .filter(|_| rules.has_lives()),
        option("palifico", now.palifico, [true, false], |palifico| Rules { palifico, ..rules })
            .filter(|_| rules.admits_palifico()),
        option("exact", now.exact, Exact::ALL, |exact| Rules { exact, ..rules })
            .filter(|_| rules.admits_exact()),
        option("exact_by", now.exact_by, ExactBy::ALL, |exact_by| Rules { exact_by, ..rules })
            .filter(|_| now.exact != Exact::Off),
    ];
    offered.into_iter().flatten().collect()
}

/// Each value comes with the rules that choosing it makes.
fn option<T: Copy + Serialize>(
    name: &str,
    chosen: T,
    values: impl IntoIterator<Item = T>,
    with: impl Fn(T) -> Rules,
) -> Option<Value> {
    let values = values.into_iter().map(|value| json!({"value": value, "rules": Setup::of(with(value))}));
    Some(json!({"name": name, "chosen": chosen, "values": Vec::from_iter(values)}))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_choosing(choice: &Value) -> Value {
        of(serde_json::from_value::<Setup>(choice["rules"].clone()).unwrap().read().unwrap())
    }

    #[test]
    fn all_that_is_offered_can_be_chosen_and_is_then_shown_as_chosen() {
        let list = |value: &Value| value.as_array().unwrap().clone();
        for card in list(&of(Rules::DUDO)["presets"]) {
            let offer = after_choosing(&card);
            assert_eq!(offer["chosen"], card["name"]);
            for option in list(&offer["options"]) {
                for choice in list(&option["values"]) {
                    let is_it = |it: &Value| it["name"] == option["name"] && it["chosen"] == choice["value"];
                    assert!(list(&after_choosing(&choice)["options"]).iter().any(is_it), "{choice}");
                }
            }
        }
    }
}
