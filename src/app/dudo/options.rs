//! Every option of the rules. One that has no effect beside the others is not offered.

use liars::guide;
use liars::rules::{Cost, Exact, ExactBy, Hands, Ones, Opener, Opening, Rules};
use slint::ComponentHandle;
use store::settings::Settings;

use super::presets::saved_name;
use crate::app::shell::App;
use crate::app::ui::{HouseRules, OptionRow};
use crate::app::{felt, models};

pub struct Row {
    label: String,
    /// Each with the rules that choosing it makes.
    pub values: Vec<(String, Rules)>,
    note: String,
}

impl Row {
    pub fn shown(self, rules: Rules) -> OptionRow {
        let Self { label, values, note } = self;
        OptionRow {
            label: label.into(),
            current: values.iter().position(|(_, it)| it.in_effect() == rules.in_effect()).unwrap_or(0)
                as i32,
            values: models::texts(values.into_iter().map(|(words, _)| words)),
            note: note.into(),
        }
    }
}

pub fn connect(app: &App) {
    on!(app, HouseRules::on_pick, |app, column, row, value| {
        let columns = columns(app.settings.dudo);
        let row = columns.get(column as usize).and_then(|rows| rows.get(row as usize));
        if let Some(&(_, rules)) = row.and_then(|row| row.values.get(value as usize)) {
            change(app, |settings| settings.dudo = rules);
        }
    });
    on!(app, HouseRules::on_save, |app, name| {
        let mut outcome = Ok(());
        change(app, |settings| outcome = settings.save_rules(&name));
        let screen = app.ui.global::<HouseRules>();
        app.say(&outcome.clone().err().unwrap_or_else(|| tr!("Saved as {0}", screen.get_saved_as())));
        screen.set_problem(outcome.err().unwrap_or_default().into());
    });
    on!(app, HouseRules::on_forget, |app| {
        let name = saved_name(&app.settings);
        change(app, |settings| settings.saved_rules.retain(|saved| Some(&saved.name) != name.as_ref()));
    });
}

fn change(app: &mut App, edit: impl FnOnce(&mut Settings)) {
    app.change_settings(edit);
    present(app);
}

pub fn present(app: &App) {
    let (screen, rules) = (app.ui.global::<HouseRules>(), app.settings.dudo);
    let [bidding, stakes] = columns(rules).map(|rows| rows.into_iter().map(|row| row.shown(rules)).collect());
    screen.set_bidding(models::updated(screen.get_bidding(), bidding));
    screen.set_stakes(models::updated(screen.get_stakes(), stakes));
    screen.set_saved_as(saved_name(&app.settings).unwrap_or_default().into());
    screen.set_problem("".into());
    felt::explain(app, rules);
}

/// An option stands below those that decide whether it is offered, so that a choice never moves itself.
pub fn columns(rules: Rules) -> [Vec<Row>; 2] {
    let now = rules.in_effect();
    let counts = |most: u8| (1..=most).map(|count| (count.to_string(), count));
    let special = [tr!("special hands" => "None"), tr!("Staircases"), tr!("Leopards")];
    let ones =
        [tr!("Wild, at half"), tr!("Wild"), tr!("Plain"), tr!("Stars"), tr!("Jokers"), tr!("Wild until bid")];
    let costs = [tr!("A die"), tr!("The difference"), tr!("Others shed a die"), tr!("A life")];
    let regain = if rules.has_lives() { tr!("Wins a life") } else { tr!("Wins a die") };
    let bidding = [
        Some(row(
            tr!("Dice each"),
            counts(*Rules::DICE.end()),
            |dice| Rules { dice, ..rules },
            String::new(),
        )),
        Some(row(
            tr!("Ones"),
            ones.into_iter().zip(Ones::ALL),
            |ones| Rules { ones, ..rules },
            guide::ones(now.ones),
        )),
        Some(row(
            tr!("Special hands"),
            special.into_iter().zip(Hands::ALL).filter(|&(_, hands)| rules.admits(hands)),
            |hands| Rules { hands, ..rules },
            guide::hands(now.hands),
        )),
        Some(row(
            tr!("The first bid"),
            [tr!("Any"), tr!("At least one die for each player")].into_iter().zip(Opening::ALL),
            |opening| Rules { opening, ..rules },
            String::new(),
        )),
        Some(row(
            tr!("Who opens the next round"),
            [tr!("The loser"), tr!("The winner"), tr!("In turn")].into_iter().zip(Opener::ALL),
            |opener| Rules { opener, ..rules },
            String::new(),
        )),
    ];
    let stakes = [
        Some(row(
            tr!("A challenge costs"),
            costs.into_iter().zip(Cost::ALL),
            |cost| Rules { cost, ..rules },
            guide::cost(now.cost),
        )),
        rules.has_lives().then(|| {
            row(tr!("Lives"), counts(*Rules::LIVES.end()), |lives| Rules { lives, ..rules }, String::new())
        }),
        rules.admits_palifico().then(|| {
            let values = [(tr!("With palifico"), true), (tr!("No palifico"), false)];
            row(tr!("A last die"), values, |palifico| Rules { palifico, ..rules }, guide::palifico(now))
        }),
        rules.admits_exact().then(|| {
            let values = [regain, tr!("Others lose one"), tr!("No exact")].into_iter().zip(Exact::ALL);
            row(tr!("A right call of exact"), values, |exact| Rules { exact, ..rules }, String::new())
        }),
        (now.exact != Exact::Off).then(|| {
            let values = [tr!("The player to move"), tr!("Anyone")].into_iter().zip(ExactBy::ALL);
            row(tr!("Who may call exact"), values, |exact_by| Rules { exact_by, ..rules }, String::new())
        }),
    ];
    [bidding, stakes].map(|rows| rows.into_iter().flatten().collect())
}

fn row<T>(
    label: String,
    values: impl IntoIterator<Item = (String, T)>,
    with: impl Fn(T) -> Rules,
    note: String,
) -> Row {
    Row { label, values: values.into_iter().map(|(words, value)| (words, with(value))).collect(), note }
}
