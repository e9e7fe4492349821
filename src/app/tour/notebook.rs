//! What the player has seen of each rival's habit.

use cast::Character;
use engine::player::Player;
use engine::record::Record;
use liars::Liars;
use liars::rules::Rules;
use tour::{Encounter, Journey, Page, Step};

use super::journey;
use crate::app::menu::{Menu, Tile};
use crate::app::models;
use crate::app::shell::{App, Place, Seating};
use crate::app::table::new_record;
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Question};

pub fn notebook() -> Menu {
    Menu::new(
        ui::Screen::Notebook,
        || tr!("Notebook"),
        |app| {
            let journey = journey(app);
            Character::ALL.into_iter().map(|who| tile(who, journey.page(who))).collect()
        },
    )
}

/// A match away from the tour adds to the pages of the rivals met on it.
pub(super) fn take_notes(app: &mut App, record: &Record) {
    let Some((_, name)) = app.store().archive().person_today(record) else { return };
    let (record, journey) = (record.clone(), app.store().log::<Journey>(&name));
    if record
        .computers()
        .into_iter()
        .flatten()
        .filter_map(|it| it.character)
        .any(|who| journey.page(who).is_met)
    {
        app.work_regardless(
            move || Encounter::of(&record),
            move |app, seen| {
                seen.into_iter().for_each(|seen| app.store().note::<Journey>(&name, Step::Saw(seen)))
            },
        );
    }
}

fn tile(who: Character, page: Page) -> Tile {
    let Page { is_met, sightings, needed, is_caught, text, example } = page;
    let (art, name) = (if is_met { models::art(who) } else { "mask".into() }, who.name().to_owned());
    let body = [text.clone()].into_iter().chain(example.clone()).collect::<Vec<_>>().join("\n\n");
    let mut tile = Tile::new(&art, name, text, move |app| offer_duel(app, who, &body));
    tile.data.notes = match (is_met, is_caught) {
        (true, false) => tr!("Seen {0} of {1} times", sightings, needed),
        _ => example.unwrap_or_else(|| cast::blurb(who)),
    }
    .into();
    tile.data.mark = if is_caught { tr!("Worked out") } else { String::new() }.into();
    tile
}

/// A duel is the quickest way to try a counter out.
fn offer_duel(app: &mut App, who: Character, body: &str) {
    let question = Question {
        title: who.name().into(),
        body: body.into(),
        no: tr!("Close").into(),
        yes: tr!("Play against {0}", who.name()).into(),
        ..Question::default()
    };
    app.ask(question, move |app, _| {
        let mut players = vec![Player::person(&own_name(&app.settings)), cast::player(who.into())];
        cast::seat(&mut players);
        app.go(Place::Table(Seating::New(new_record::<Liars>(Rules::DUEL, players))));
    });
}
