//! The screen on which a player names a server, or pastes a table's link.

use night::Setup;
use slint::ComponentHandle;
use tables::client::{Greeting, Link};

use super::visiting;
use crate::app::shell::{App, Screen};
use crate::app::table::seating;
use crate::app::ui;

#[derive(Default)]
pub struct Online {
    has_opened: bool,
}

pub fn connect(app: &App) {
    on!(app, Online::on_go, |app| {
        let screen = app.ui.global::<ui::Online>();
        let greeting =
            Link::read(&screen.get_address(), &screen.get_code()).map(|link| greeting_for(app, link));
        visit(app, greeting);
    });
    on!(app, Online::on_go_back, |app| {
        visiting::last_pass(app).into_iter().for_each(|pass| visit(app, Ok(Greeting::Back(pass))));
    });
    on!(app, Online::on_edited, |app| {
        let screen = app.ui.global::<ui::Online>();
        let link = Link::read(&screen.get_address(), &screen.get_code());
        screen.set_names_table(link.map_or(!screen.get_code().is_empty(), |link| link.code.is_some()));
        screen.set_problem("".into());
    });
}

/// Whoever has a place at that table is not there twice.
fn greeting_for(app: &App, link: Link) -> Greeting {
    if let Some(pass) = visiting::last_pass(app).filter(|pass| pass.link == link) {
        return Greeting::Back(pass);
    }
    let name = seating::own_name(&app.settings);
    Greeting::New { link, face: app.store().profile(&name).face, name, rules: Setup::of(app.settings.dudo) }
}

fn visit(app: &mut App, greeting: Result<Greeting, String>) {
    app.close_party();
    let problem = greeting.and_then(|greeting| visiting::begin(app, greeting)).err().unwrap_or_default();
    app.say(&if problem.is_empty() { tr!("Connecting…") } else { problem.clone() });
    app.ui.global::<ui::Online>().set_problem(problem.into());
    app.refocus();
}

impl Screen for Online {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Online
    }

    fn title(&self) -> String {
        tr!("Play online")
    }

    fn enter(&mut self, app: &mut App) {
        let screen = app.ui.global::<ui::Online>();
        if !std::mem::replace(&mut self.has_opened, true) {
            screen.set_address(app.settings.server.as_str().into());
            screen.set_code("".into());
            screen.set_names_table(false);
            screen.set_problem("".into());
        }
        screen.set_name(text::isolated(&seating::own_name(&app.settings)).into());
        screen.set_last_server(
            visiting::last_pass(app).map(|pass| pass.link.server()).unwrap_or_default().into(),
        );
    }
}
