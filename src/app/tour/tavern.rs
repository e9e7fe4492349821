//! One tavern: its rule, its gifts and its tables.

use engine::player::Level;
use slint::{ComponentHandle, Model};
use store::MatchId;
use store::settings::Help;
use tour::{Gift, Journey, Kind, Star, Table, Tavern};

use super::outfit::{dress, piece};
use super::{journey, sit_down};
use crate::app::felt::{self, FeltTable, Lesson};
use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Goal, TavernData, TourTable};
use crate::app::{games, models};

pub struct Taproom {
    tavern: &'static Tavern,
    /// Whether the lesson has been opened on this visit.
    has_taught: bool,
    /// The unfinished matches, which sitting down takes up.
    begun: Vec<(&'static Table, MatchId)>,
}

pub fn connect(app: &App) {
    on!(app, Tour::on_sit_down, |it: Taproom, app, index| {
        let Some(table) = it.tavern.tables.get(index as usize) else { return };
        let journey = journey(app);
        match (journey.next_table().filter(|_| !journey.is_open(table)), it.begun_at(table)) {
            (Some(next), _) => app.confirm(barred(next), None),
            (None, Some(id)) => app.go(Place::Table(Seating::Stored(id.clone()))),
            (None, None) => sit_down(app, table),
        }
    });
    on!(app, Tour::on_learn, |it: Taproom, app| {
        it.has_taught = true;
        app.go(Place::TavernLesson(it.tavern));
    });
}

fn barred(next: &Table) -> String {
    tr!("First win or play well at “{0}” ({1}).", next.title(), next.tavern().name())
}

impl Taproom {
    pub fn of(tavern: &'static Tavern) -> Self {
        Self { tavern, has_taught: false, begun: Vec::new() }
    }

    fn begun_at(&self, table: &Table) -> Option<&MatchId> {
        self.begun.iter().find(|it| it.0 == table).map(|it| &it.1)
    }

    fn cards(&self, journey: &Journey) -> Vec<TourTable> {
        let next = next_table(self.tavern, journey);
        let card = |table| card(journey, table, table == next, self.begun_at(table).is_some());
        self.tavern.tables.iter().map(card).collect()
    }

    fn mark_begun(&mut self, app: &mut App, begun: Vec<(&'static Table, MatchId)>) {
        self.begun = begun;
        let cards = self.cards(&journey(app));
        models::updated(app.ui.global::<ui::Tour>().get_tavern().tables, cards);
    }
}

fn next_table(tavern: &'static Tavern, journey: &Journey) -> &'static Table {
    let open = || tavern.tables.iter().filter(|table| journey.is_open(table));
    let has_all = |table: &&Table| Star::ALL.into_iter().all(|star| journey.has(table, star));
    let next = open().find(|table| !journey.is_passed(table)).or(open().find(|table| !has_all(table)));
    next.unwrap_or(&tavern.tables[0])
}

impl Screen for Taproom {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Tavern
    }

    fn title(&self) -> String {
        self.tavern.name()
    }

    fn enter(&mut self, app: &mut App) {
        let (tavern, journey) = (self.tavern, journey(app));
        let rules = next_table(tavern, &journey).rules;
        dress(app, Some(tavern));
        games::of(felt::kind_of(rules)).select(app);
        felt::explain(app, rules);
        let is_helped = app.settings.help != Help::default();
        let caution =
            is_helped.then(|| tr!("The coach's help is on, which gives up the star for playing well."));
        let screen = app.ui.global::<ui::Tour>();
        screen.set_tavern(TavernData {
            art: format!("inside-{}", tavern.id).into(),
            blurb: tavern.blurb().into(),
            rule: models::sentences([tavern.rule()].into_iter().chain(caution)).into(),
            is_new: !self.has_taught && journey.tries(&tavern.tables[0]) == 0,
            tables: models::updated(screen.get_tavern().tables, self.cards(&journey)),
            gifts: models::list(Kind::ALL.map(|kind| piece(&journey, Gift { tavern, kind }))),
        });
        let (archive, name) = (app.store().archive(), own_name(&app.settings));
        app.work(
            move || archive.begun(&name),
            |app, begun| app.at(|it: &mut Self, app| it.mark_begun(app, begun)),
        );
    }

    fn describe(&self, app: &App) -> String {
        let TavernData { rule, tables, .. } = app.ui.global::<ui::Tour>().get_tavern();
        let tables = tables.iter().map(|table| format!("{}: {}", table.title, table.spoken));
        models::sentences([self.title(), rule.into()].into_iter().chain(tables))
    }
}

fn card(journey: &Journey, table: &Table, is_next: bool, is_begun: bool) -> TourTable {
    let goals = Star::ALL.map(|star| Goal {
        text: table.goal(star).into(),
        is_met: journey.has(table, star),
        ..Goal::default()
    });
    let (is_open, rivals) = (journey.is_open(table), table.rivals());
    let names = rivals.iter().map(|who| who.name()).collect::<Vec<_>>().join(", ");
    let note = if is_begun { tr!("Continue") } else { tr!("{0} min", table.minutes()) };
    let said = |Goal { text, is_met, .. }: &Goal| match is_met {
        true => format!("{text}: {}", tr!("Star earned")),
        false => text.to_string(),
    };
    let facts =
        [if is_open { String::new() } else { tr!("Not open yet") }, table.intro(), names, note.clone()];
    TourTable {
        title: table.title().into(),
        intro: table.intro().into(),
        note: note.into(),
        spoken: models::sentences(facts.into_iter().chain(goals.iter().map(said))).into(),
        rivals: models::list(rivals.into_iter().map(models::art)),
        goals: models::list(goals),
        is_open,
        is_next: is_next && is_open,
    }
}

/// The set round that shows the tavern's rule.
pub fn lesson(app: &App, tavern: &Tavern) -> FeltTable {
    let scene = tavern.lesson();
    games::of(felt::kind_of(scene.rules)).select(app);
    let lesson = Lesson { title: tavern.name(), onward: tr!("To the tables"), ..Lesson::default() };
    FeltTable::staging(app, scene, Level::Easy, lesson)
}
