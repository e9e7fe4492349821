//! What a match of the tour has brought, beside its result.

use audio::Cue;
use engine::record::Record;
use slint::ComponentHandle;
use store::games;
use tour::{Journey, News, Outing, Star, Step, Table};

use super::outfit::piece;
use super::{journey, picture, return_to, sit_down};
use crate::app::menu::{Sequel, Tile};
use crate::app::models;
use crate::app::shell::{App, Place};
use crate::app::ui::{self, Goal, Spoils, Tidings};

/// Judges and keeps a finished match, if it is one of the tour.
pub fn settle(app: &mut App, record: &Record) -> Option<Sequel> {
    app.ui.global::<ui::Tour>().set_spoils(Spoils::default());
    let table = Table::of(record)?;
    let (seat, name) = app.store().archive().person_today(record)?;
    let has_won = games::check(record).ok()?.ranks[seat] == Some(1);
    show(app, table, None, tr!("The coach is going through your moves…"), Vec::new());
    let (record, was_passed) = (record.clone(), journey(app).is_passed(table));
    app.work_regardless(
        move || Outing::of(&record),
        move |app, outing| outing.into_iter().for_each(|outing| count(app, &name, outing)),
    );
    let way = move |title, act: fn(&mut App, &'static Table)| {
        Tile::new("", title, String::new(), move |app| act(app, table))
    };
    let again = move |app: &App| match has_won || (!was_passed && journey(app).is_passed(table)) {
        true => way(tr!("Onward"), go_on),
        false => way(tr!("Try again"), sit_down),
    };
    Some(Sequel {
        again: Box::new(again),
        exit: way(tr!("The tavern"), |app, it| return_to(app, it.tavern())),
    })
}

/// The map shows the way from a champion's table.
fn go_on(app: &mut App, table: &'static Table) {
    return_to(app, table.tavern());
    let is_last = table.tavern().tables.last() == Some(table);
    if is_last && journey(app).next_table().is_none_or(|next| next.tavern() != table.tavern()) {
        app.go(Place::Page(ui::Screen::Tour));
    }
}

fn count(app: &mut App, name: &str, outing: Outing) {
    let (table, before) = (outing.table(), app.store().log::<Journey>(name));
    app.store().note::<Journey>(name, Step::Played(outing.clone()));
    app.report_storage();
    let after = app.store().log::<Journey>(name);
    match app.screen() {
        ui::Screen::Tour | ui::Screen::Tavern => return app.enter(),
        ui::Screen::Table => return,
        ui::Screen::Result if !before.is_passed(table) && !outing.has(Star::Won) => app.enter(),
        _ => {}
    }
    let verdict = match (before.is_passed(table), after.is_passed(table), outing.has(Star::Won)) {
        (_, false, _) => tr!("A win or sound play passes this table."),
        (false, true, false) => tr!("You lost, but played well enough to pass the table."),
        (false, true, true) => tr!("Table passed!"),
        (true, true, _) => String::new(),
    };
    let news: Vec<Tidings> = after.news(&before).into_iter().map(|it| tidings(&after, it)).collect();
    let stars = Star::ALL.into_iter().filter(|&star| outing.has(star)).map(|star| table.goal(star));
    let earned = stars.map(|goal| format!("{goal}: {}", tr!("Star earned")));
    app.say(&models::sentences(
        earned.chain([verdict.clone()]).chain(news.iter().map(|it| it.text.to_string())),
    ));
    if Star::ALL[1..].iter().any(|&star| after.has(table, star) && !before.has(table, star)) {
        app.audio.play(Cue::Win);
    }
    show(app, table, Some(&outing), verdict, news);
}

fn tidings(journey: &Journey, news: News) -> Tidings {
    let text = news.words().into();
    let art = match news {
        News::Gift(gift) => return Tidings { text, piece: piece(journey, gift), ..Tidings::default() },
        News::Opened(tavern) => picture(tavern).into(),
        News::Caught(who) | News::Sighted(who) => models::art(who),
        News::Finished => "trophy".into(),
    };
    Tidings { text, art, ..Tidings::default() }
}

fn show(app: &App, table: &Table, outing: Option<&Outing>, verdict: String, news: Vec<Tidings>) {
    let goal = |star| Goal {
        text: table.goal(star).into(),
        remark: outing.map(|it| it.remark(star)).unwrap_or_default().into(),
        is_met: outing.is_some_and(|it| it.has(star)),
    };
    app.ui.global::<ui::Tour>().set_spoils(Spoils {
        title: table.title().into(),
        verdict: verdict.into(),
        goals: models::list(Star::ALL.map(goal)),
        news: models::list(news),
    });
}
