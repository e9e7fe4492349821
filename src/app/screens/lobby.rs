//! One game's set-up: who plays it, and how.

use engine::pair::Side;
use engine::player::{Computer, Level, MAX_NAME_LETTERS, Player, accept_name};
use slint::{ComponentHandle, SharedString};
use store::settings::{Against, Settings};

use crate::app::models;
use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::table::Adapter;
use crate::app::table::seating::{self, chosen, line_up_of, opponent, second_chosen};
use crate::app::ui::{self, Rival};

pub struct Lobby {
    game: &'static Adapter,
    /// Which character of each level it shows.
    line_up: usize,
}

type Players = fn(&Settings, &Adapter) -> Result<Vec<Player>, String>;

pub fn connect(app: &App) {
    app.ui.global::<ui::Lobby>().set_longest_name(MAX_NAME_LETTERS as i32);
    on!(app, Lobby::on_pick_rival, |it: Lobby, app, index| {
        if let Some(level) = models::pick(it.game.levels, index) {
            it.pick_rival(app, level);
        }
    });
    on!(app, Lobby::on_pick_second_rival, |it: Lobby, app, index| {
        let level = models::pick(&Level::ALL, index % Level::ALL.len() as i32).unwrap_or_default();
        it.change(app, |settings| settings.second_computer = level.into());
    });
    on!(app, Lobby::on_swap_cast, |it: Lobby, app| {
        it.line_up = (it.line_up + 1) % cast::at(Level::Easy).len();
        it.pick_rival(app, chosen(&app.settings, it.game).level);
        let names = it.game.levels.iter().map(|&level| opponent(level, it.line_up).name());
        app.say(&names.collect::<Vec<_>>().join(", "));
    });
    on!(app, Lobby::on_pick_seat, |it: Lobby, app, index| it.change(app, |settings| {
        match models::pick(&Side::BOTH, index) {
            Some(seat) => (settings.against, settings.seat) = (Against::Computer, seat),
            None => settings.against = Against::Watch,
        }
    }));
    on!(app, Lobby::on_names_edited, |it: Lobby, app| {
        let lobby = app.ui.global::<ui::Lobby>();
        let typed = [lobby.get_first_name(), lobby.get_second_name()];
        it.change(app, |settings| {
            for (kept, typed) in settings.names.iter_mut().zip(typed) {
                if let Ok(name) = accept_name(&typed, String::new()) {
                    *kept = name;
                }
            }
        });
    });
    on!(app, Lobby::on_play, |it: Lobby, app| it
        .start(app, it.game.players, |lobby, why| lobby.set_solo_problem(why)));
    on!(app, Lobby::on_play_pair, |it: Lobby, app| {
        it.start(app, seating::pair, |lobby, why| lobby.set_pair_problem(why));
    });
    on!(app, Lobby::on_tutorial, |it: Lobby, app| app.go(Place::Tutorial(it.game.kind, 0)));
}

impl Screen for Lobby {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Lobby
    }

    fn title(&self) -> String {
        self.game.title()
    }

    fn enter(&mut self, app: &mut App) {
        let lobby = app.ui.global::<ui::Lobby>();
        lobby.set_offers_phones(app.offers_phones());
        lobby.set_first_name(app.settings.names[0].as_str().into());
        lobby.set_second_name(app.settings.names[1].as_str().into());
        self.line_up = line_up_of(&app.settings);
        self.change(app, |settings| settings.game = self.game.kind);
    }
}

impl Lobby {
    pub fn of(game: &'static Adapter) -> Self {
        Self { game, line_up: 0 }
    }

    /// Another level brings its own bluffing.
    fn pick_rival(&self, app: &mut App, level: Level) {
        self.change(app, |Settings { computer, .. }| {
            let bluff = computer.bluff.filter(|_| level == computer.level);
            *computer = Computer { bluff, ..opponent(level, self.line_up).into() };
        });
    }

    fn change(&self, app: &mut App, edit: impl FnOnce(&mut Settings)) {
        app.change_settings(edit);
        let (lobby, settings, game) = (app.ui.global::<ui::Lobby>(), &app.settings, self.game);
        let rival = |level: Level| Rival {
            name: opponent(level, self.line_up).name().into(),
            level: level.title().into(),
            art: models::art(opponent(level, self.line_up)),
            blurb: (game.blurb)(opponent(level, self.line_up)).into(),
        };
        lobby.set_second_rival_name(cast::player(second_chosen(settings, game)).name.into());
        lobby.set_rivals(models::updated(
            lobby.get_rivals(),
            game.levels.iter().copied().map(rival).collect(),
        ));
        lobby.set_rival(models::index_of(game.levels, &chosen(settings, game).level));
        lobby.set_second_rival(models::index_of(&Level::ALL, &settings.second_computer.level));
        lobby.set_seat(if settings.against == Against::Watch { 2 } else { settings.seat.index() as i32 });
        lobby.set_solo_problem("".into());
        lobby.set_pair_problem("".into());
        lobby.set_invitation("".into());
        game.select(app);
        (game.present)(app);
    }

    fn start(&self, app: &mut App, players: Players, complain: fn(&ui::Lobby, SharedString)) {
        match players(&app.settings, self.game) {
            Ok(players) => app.go(Place::Table(Seating::New((self.game.new_record)(&app.settings, players)))),
            Err(problem) => {
                app.say(&problem);
                complain(&app.ui.global::<ui::Lobby>(), problem.into());
            }
        }
    }
}
