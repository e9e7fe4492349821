//! What a match of the tour has brought, beside its result.

use std::sync::{Arc, OnceLock, Weak};

use audio::Cue;
use engine::player::Character;
use engine::record::Record;
use store::games;
use tour::{Journey, News, Outing, Star, Step, Table};

use super::notebook::take_notes;
use super::outfit::piece;
use super::{all_stars, journey, picture, return_to, sit_down, stars_in_words};
use crate::app::menu::{Sequel, Tile};
use crate::app::models;
use crate::app::shell::{App, Place};
use crate::app::ui::{self, Goal, Question, Spoils, Tidings};

struct Finished {
    table: &'static Table,
    has_won: bool,
    /// A worker fills it.
    judged: Arc<OnceLock<Judged>>,
}

struct Judged {
    outing: Outing,
    before: Journey,
    after: Journey,
}

/// Judges and keeps a finished match, if it is one of the tour.
pub fn settle(app: &mut App, record: &Record) -> Option<Box<dyn Sequel>> {
    let Some(table) = Table::of(record) else {
        take_notes(app, record);
        return None;
    };
    let (seat, name) = app.store().archive().person_today(record)?;
    let has_won = games::check(record).ok()?.ranks[seat] == Some(1);
    let finished = Finished { table, has_won, judged: Arc::default() };
    let (record, judged) = (record.clone(), Arc::downgrade(&finished.judged));
    app.work_regardless(
        move || Outing::of(&record),
        move |app, outing| outing.into_iter().for_each(|outing| count(app, &name, outing, &judged)),
    );
    Some(Box::new(finished))
}

impl Sequel for Finished {
    fn ways(&self) -> [Tile; 2] {
        let table = self.table;
        let way = |title, act: fn(&mut App, &'static Table)| {
            Tile::new("", title, String::new(), move |app| act(app, table))
        };
        let goes_on = self.has_won || self.judged.get().is_some_and(Judged::has_passed);
        [
            if goes_on { way(tr!("Onward"), go_on) } else { way(tr!("Try again"), sit_down) },
            way(tr!("The tavern"), |app, it| return_to(app, it.tavern())),
        ]
    }

    fn spoils(&self) -> Spoils {
        let judged = self.judged.get();
        let goal = |star| Goal {
            text: self.table.goal(star).into(),
            remark: judged.map(|it| it.outing.remark(star)).unwrap_or_default().into(),
            is_met: judged.is_some_and(|it| it.outing.has(star)),
        };
        Spoils {
            title: self.table.title().into(),
            verdict: judged
                .map_or_else(|| tr!("The coach is going through your moves…"), Judged::verdict)
                .into(),
            goals: models::list(Star::ALL.map(goal)),
            news: models::list(judged.into_iter().flat_map(Judged::news)),
        }
    }
}

impl Judged {
    /// By this match.
    fn has_passed(&self) -> bool {
        !self.before.is_passed(self.outing.table()) && self.after.is_passed(self.outing.table())
    }

    fn verdict(&self) -> String {
        match (self.has_passed(), self.outing.has(Star::Won)) {
            (true, true) => tr!("Table passed!"),
            (true, false) => tr!("You lost, but played well enough to pass the table."),
            _ if self.after.is_passed(self.outing.table()) => String::new(),
            _ => tr!("A win or sound play passes this table."),
        }
    }

    fn news(&self) -> impl Iterator<Item = Tidings> {
        self.after.news(&self.before).into_iter().map(|news| tidings(&self.after, news))
    }

    fn announce(&self, app: &mut App) {
        let table = self.outing.table();
        let stars = Star::ALL.into_iter().filter(|&star| self.outing.has(star));
        let earned = stars.map(|star| format!("{}: {}", table.goal(star), tr!("Star earned")));
        app.say(&models::sentences(
            earned.chain([self.verdict()]).chain(self.news().map(|it| it.text.into())),
        ));
        if Star::ALL[1..].iter().any(|&star| self.after.has(table, star) && !self.before.has(table, star)) {
            app.audio.play(Cue::Win);
        }
    }
}

/// The map shows the way from a champion's table.
fn go_on(app: &mut App, table: &'static Table) {
    return_to(app, table.tavern());
    let is_last = table.tavern().tables.last() == Some(table);
    if is_last && journey(app).next_table().is_none_or(|next| next.tavern() != table.tavern()) {
        app.go(Place::Page(ui::Screen::Tour));
    }
    if Table::all().next_back() == Some(table) && journey(app).next_table().is_none() {
        look_back(app);
    }
}

fn look_back(app: &mut App) {
    let journey = journey(app);
    let matches: u32 = Table::all().map(|table| journey.tries(table)).sum();
    let known = Character::ALL.into_iter().filter(|&who| journey.page(who).is_caught).count();
    let body = [
        tr!(
            "The last cup is lifted, and the whole hut stands to toast you. There is no higher table to climb to."
        ),
        tr!(
            "In {0} matches you have won {1}, and worked out {2} of the {3} rivals.",
            matches,
            stars_in_words(all_stars(&journey)),
            known,
            Character::ALL.len()
        ),
    ];
    let question = Question {
        title: News::Finished.words().into(),
        body: body.join("\n\n").into(),
        no: tr!("Close").into(),
        yes: tr!("Notebook").into(),
        ..Question::default()
    };
    app.ask(question, |app, _| app.go(Place::Page(ui::Screen::Notebook)));
}

fn count(app: &mut App, name: &str, outing: Outing, awaited: &Weak<OnceLock<Judged>>) {
    let before = app.store().log::<Journey>(name);
    app.store().note::<Journey>(name, Step::Played(outing.clone()));
    app.report_storage();
    // The result holds it, for as long as it can be seen.
    let awaited = awaited.upgrade();
    let judged =
        awaited.as_ref().map(|it| it.get_or_init(|| Judged { outing, before, after: app.store().log(name) }));
    match (app.screen(), judged) {
        (ui::Screen::Tour | ui::Screen::Tavern, _) => app.enter(),
        (ui::Screen::Result, Some(judged)) => {
            app.at_any(|screen, app| screen.hear(app));
            judged.announce(app);
        }
        _ => {}
    }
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
