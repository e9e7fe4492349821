//! One guided turn at the real table, up to its first charm. It is not stored.

use engine::host::Host;
use engine::player::Player;
use engine::session::Session;
use roller::{Due, Options, Pick, Roller, View};

use super::table::Purpose;
use super::{ADAPTER, RollerTable};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;
use crate::app::table::{Live, Table};
use crate::app::ui::Screen;

const THROWS: [&str; 2] = [r#"{"roll": [6, 2, 6, 5, 3, 6]}"#, r#"{"roll": [3, 6, 2]}"#];

pub fn table(app: &App) -> RollerTable {
    let script = |view: &View| {
        let throw = THROWS.get(view.throws.len()).filter(|_| view.due() == Due::Throw)?;
        serde_json::from_str(throw).ok()
    };
    let session = Session::<Roller>::new(Options::guided(), player(app), None);
    let live = Live::aside(Host::new(session, app.chance.clone(), None).with_script(script));
    let purpose = if app.screen() == Screen::Daily { Purpose::LessonForTheDaily } else { Purpose::Lesson };
    RollerTable { purpose, ..RollerTable::new(app, live) }
}

pub(super) fn onward(purpose: Purpose) -> String {
    if purpose == Purpose::LessonForTheDaily { tr!("To the expedition") } else { tr!("Start a run") }
}

pub(super) fn graduate(app: &mut App, purpose: Purpose) {
    if purpose == Purpose::LessonForTheDaily {
        return app.go_back();
    }
    app.go(Place::Table(Seating::New((ADAPTER.new_record)(&app.settings, player(app)))));
}

fn player(app: &App) -> Vec<Player> {
    vec![Player::person(&own_name(&app.settings))]
}

pub fn is_over(view: &View) -> bool {
    !view.charms().is_empty()
}

/// The dice that do not score after the first throw, and none after the second.
fn wanted(view: &View) -> Pick {
    view.score().filter(|_| view.throws.len() == 1).map_or(Pick::NONE, |score| score.lit().others())
}

pub fn advice(view: &View, picked: Pick) -> String {
    match (view.due(), view.throws.len()) {
        (Due::Charm, _) => tr!(
            "Each kill brings one more reroll, and a charm for the rest of the run. Take any of the three."
        ),
        _ if is_over(view) => tr!("That is the game: beat six enemies, with charms that work together."),
        (_, 0) => tr!("Your dice are your weapon: the more of them match, the harder you hit. Throw them."),
        (_, 1) if picked == wanted(view) => {
            tr!("Picked dice rise, and are thrown again. Reroll them, and hope for another 6.")
        }
        (_, 1) => tr!("The three 6s score, but not enough for a kill. Tap the three other dice."),
        _ => tr!("Four of a kind! An enemy that survives strikes back, but this hand kills. Attack!"),
    }
}

/// Why `picked` is not played, if it strays from the guide.
pub fn objection(view: &View, picked: Pick) -> Option<String> {
    match wanted(view) {
        wanted if wanted == picked => None,
        Pick::NONE => Some(tr!("This hand is enough. Tap the picked dice to put them back, and attack.")),
        _ => Some(tr!("This time, keep the 6s, and pick the 5, the 3 and the 2.")),
    }
}
