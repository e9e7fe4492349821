//! Dice Roller's expedition of the day.

use daily::{Diary, Entry};
use engine::player::Player;
use engine::record::Record;
use jiff::Timestamp;
use slint::ComponentHandle;
use store::games::Kind;

use super::diary;
use crate::app::menu::{Sequel, Tile};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Answer, Question, TileData};
use crate::app::{games, models};

pub(super) fn offer(app: &App) {
    let detail = match diary(app).day(app.today()).expedition.map(|it| it.beaten) {
        None => tr!("Dice Roller, with the same enemies and throws for everyone. One try."),
        Some(None) => tr!("Continue"),
        Some(Some((beaten, all))) => tr!("{0} of {1} enemies beaten", beaten, all),
    };
    let game = games::offered(app).into_iter().find(|game| game.kind == Kind::Roller);
    let tile = game.map(|game| TileData {
        art: game.emblem().into(),
        title: tr!("Daily expedition").into(),
        detail: detail.into(),
        ..TileData::default()
    });
    app.ui.global::<ui::Daily>().set_more(models::list(tile));
}

/// A newcomer is offered the lesson before their one try.
pub(super) fn open(app: &mut App) {
    let is_new = !app.settings.roller_played && diary(app).day(app.today()).expedition.is_none();
    if is_new { offer_lesson(app) } else { set_out(app) }
}

/// Starts it, goes on with it, or shows how it ended.
fn set_out(app: &mut App) {
    let (name, date) = (own_name(&app.settings), app.today());
    if diary(app).day(date).expedition.is_none() {
        app.go(Place::Table(Seating::New(daily::expedition(date, Player::person(&name), Timestamp::now()))));
        app.store().note::<Diary>(&name, Entry::SetOut { date });
        return app.report_storage();
    }
    let archive = app.store().archive();
    app.work(
        move || archive.expedition(&name, date),
        |app, found| match found {
            Some((_, record)) if daily::returned(&record).is_some() => app.go(Place::Result(record)),
            Some((summary, _)) => app.go(Place::Table(Seating::Stored(summary.id))),
            None => app.confirm(tr!("Today's expedition has been deleted. Tomorrow brings another."), None),
        },
    );
}

fn offer_lesson(app: &mut App) {
    let question = Question {
        title: tr!("New to Dice Roller?").into(),
        body: tr!("The expedition has one try, and the lesson takes one turn.").into(),
        no: tr!("Not yet").into(),
        yes: tr!("Learn it first").into(),
        other: tr!("Set out").into(),
    };
    app.ask(question, |app, answer| match answer {
        Answer::Other => set_out(app),
        _ => app.go(Place::Tutorial(Kind::Roller, 0)),
    });
}

/// Keeps the end of a finished run, if it is a day's.
pub fn settle(app: &mut App, record: &Record) -> Option<Box<dyn Sequel>> {
    let entry = daily::returned(record)?;
    let (_, name) = app.store().archive().person_today(record)?;
    app.store().note::<Diary>(&name, entry);
    app.report_storage();
    Some(Box::new(Returned))
}

struct Returned;

impl Sequel for Returned {
    fn ways(&self) -> [Tile; 2] {
        let to_deal = |app: &mut App| {
            app.go_back();
            app.go(Place::Page(ui::Screen::Daily));
        };
        [
            Tile::new("", tr!("Daily deal"), String::new(), to_deal),
            Tile::new("", tr!("Start screen"), String::new(), App::go_back),
        ]
    }
}
