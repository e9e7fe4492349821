//! Two scripted rounds at the real table. They are not stored.

use std::rc::Rc;

use engine::player::{Level, Player};
use engine::session::Session;
use liars::rules::{Liars, Rules, Step};
use store::games::Kind;

use crate::app::felt::{FeltTable, Lesson};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;

pub fn table(app: &App, number: usize) -> FeltTable {
    let [first, second] = rounds(app);
    let (session, lesson) = if number == 0 { first } else { second };
    FeltTable::teaching(app, session, lesson)
}

pub fn rounds(app: &App) -> [(Session<Liars>, Lesson); 2] {
    [wild_ones(app), exact(app)]
}

fn wild_ones(app: &App) -> (Session<Liars>, Lesson) {
    let lesson = Lesson {
        title: tr!("Tutorial"),
        moves: &["5x4", "5x5", "6x3", "3x1", "7x5", "9x3", "challenge"],
        advice: Rc::new(|bids| match bids {
            0 => tr!(
                "A bid counts all 15 dice, and ones are wild. So you hold four 4s already: tap +, and bid five 4s."
            ),
            3 => tr!(
                "Ones are scarce, so a change to ones takes only half the quantity. You hold two: bid three 1s."
            ),
            4 => tr!("To leave the ones, Pip must bid twice as many, plus one."),
            6 => tr!("Nine 3s? Only your two ones count, so their ten dice would need seven. Challenge!"),
            _ => String::new(),
        }),
        is_quiz: false,
        farewell: tr!("Whoever is wrong loses a die. The last player with dice wins."),
        onward: tr!("One more thing"),
        graduate: Rc::new(|app| app.go(Place::Tutorial(Kind::Dudo, 1))),
    };
    (session(app, r#"[{"roll": [[1, 1, 4, 4, 6], [2, 3, 4, 5, 5], [1, 2, 3, 6, 6]]}]"#), lesson)
}

fn exact(app: &App) -> (Session<Liars>, Lesson) {
    let lesson = Lesson {
        title: tr!("Tutorial"),
        moves: &["5x5", "5x6", "6x5", "exact"],
        advice: Rc::new(|bids| match bids {
            0 => tr!(
                "Some rounds later, you have lost a die. You hold three 5s, counting the one: bid five 5s."
            ),
            3 => tr!(
                "A third of their ten dice should fit, and you hold three. Six sounds just right, so call exact."
            ),
            _ => String::new(),
        }),
        is_quiz: false,
        farewell: tr!("You win your die back. Had you been wrong, you would have lost one."),
        onward: tr!("Now play a match"),
        graduate: Rc::new(|app| {
            app.change_settings(|settings| settings.exact_explained = true);
            let mut players = players(app);
            cast::seat(&mut players);
            let session = Session::<Liars>::new(Rules::default(), players, Some(jiff::Timestamp::now()));
            app.go(Place::Table(Seating::New(session.record().clone())));
        }),
    };
    let steps = r#"[{"roll": [[2, 2, 2, 2, 2], [3, 3, 3, 3, 3], [4, 4, 4, 4, 4]]}, {"bid": "6x2"}, "challenge",
        {"roll": [[1, 3, 5, 5], [2, 4, 5, 5, 6], [1, 2, 3, 4, 4]]}]"#;
    (session(app, steps), lesson)
}

fn session(app: &App, steps: &str) -> Session<Liars> {
    let mut session = Session::new(Rules::default(), players(app), None);
    for step in serde_json::from_str::<Vec<Step>>(steps).expect("the tests play the tutorial") {
        session.play(&step).expect("the tests play the tutorial");
    }
    session
}

fn players(app: &App) -> Vec<Player> {
    let name = own_name(&app.settings);
    let teachers = cast::without_habits(Level::Easy, 2, &[]);
    [Player::person(&name)].into_iter().chain(teachers).collect()
}
