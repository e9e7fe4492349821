//! Choosing a game and who plays it.

use audio::Scene;
use cast::Character;
use engine::pair::Side;
use engine::player::{Computer, Level, MAX_NAME_LETTERS, Player, accept_name, default_name, look_alike};
use engine::seat::Seat;
use slint::{ComponentHandle, SharedString};
use store::games;
use store::settings::{Against, Settings};
use store::{MatchId, Summary};
use system::heap;

use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::table::Adapter;
use crate::app::ui::{self, GameTab, Rival, Unfinished};
use crate::app::{models, summary};

pub struct Lobby {
    /// Never empty.
    games: Vec<&'static Adapter>,
    unfinished: Option<MatchId>,
}

pub fn connect(app: &App) {
    app.ui.global::<ui::Lobby>().set_longest_name(MAX_NAME_LETTERS as i32);
    on!(app, Lobby::on_pick_rival, |it: Lobby, app, index| {
        let level = models::pick(it.game(app).levels, index);
        it.change(app, |settings| pick(&mut settings.computer, level));
    });
    on!(app, Lobby::on_pick_second_rival, |it: Lobby, app, index| {
        let level = models::pick(&Level::ALL, index % Level::ALL.len() as i32);
        it.change(app, |settings| pick(&mut settings.second_computer, level));
    });
    on!(app, Lobby::on_swap_cast, |it: Lobby, app| it.change(app, |settings| settings.other_cast ^= true));
    on!(app, Lobby::on_pick_seat, |it: Lobby, app, index| it.change(app, |settings| {
        match models::pick(&Side::BOTH, index) {
            Some(seat) => (settings.against, settings.seat) = (Against::Computer, seat),
            None => settings.against = Against::Watch,
        }
    }));
    on!(app, Lobby::on_names_edited, |it: Lobby, app| {
        let typed = typed_names(app);
        it.change(app, |settings| {
            for (kept, typed) in settings.names.iter_mut().zip(typed) {
                if let Ok(name) = accept_name(&typed, String::new()) {
                    *kept = name;
                }
            }
        });
    });
    on!(app, Lobby::on_play_alone, |it: Lobby, app| {
        it.start(app, person(app, 0).map(|player| vec![player]), |lobby, why| lobby.set_solo_problem(why));
    });
    on!(app, Lobby::on_play_computer, |it: Lobby, app| {
        it.start(app, with_computer(app, it.game(app)), |lobby, why| lobby.set_solo_problem(why));
    });
    on!(app, Lobby::on_play_pair, |it: Lobby, app| it
        .start(app, pair(app), |lobby, why| lobby.set_pair_problem(why)));
    on!(app, Lobby::on_pick_game, |it: Lobby, app, index| {
        if let Some(game) = models::pick(&it.games, index) {
            it.change(app, |settings| settings.game = game.kind);
        }
    });
    on!(app, Lobby::on_tutorial, |it: Lobby, app| app.go(Place::Tutorial(it.game(app).kind, 0)));
    on!(app, Shell::on_came_up, |_it: Lobby, app| Lobby::find_unfinished(app));
    on!(app, Lobby::on_continue_match, |it: Lobby, app| {
        if let Some(id) = it.unfinished.clone() {
            app.go(Place::Table(Seating::Stored(id)));
        }
    });
}

impl Screen for Lobby {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Lobby
    }

    fn title(&self) -> String {
        tr!("Dice Duel")
    }

    fn enter(&mut self, app: &mut App) {
        app.close_party();
        let lobby = app.ui.global::<ui::Lobby>();
        lobby.set_offers_phones(app.offers_phones());
        lobby.set_first_name(app.settings.names[0].as_str().into());
        lobby.set_second_name(app.settings.names[1].as_str().into());
        lobby.set_unfinished(Unfinished::default());
        app.ui.global::<ui::Table>().set_log(Default::default());
        app.audio.set_scene(Scene::Lobby);
        self.show(app);
        // At launch the search waits for the window.
        if app.is_up() {
            self.games.iter().for_each(|game| (game.free_tables)());
            heap::release_freed();
            Self::find_unfinished(app);
        }
    }
}

impl Lobby {
    pub fn new(games: Vec<&'static Adapter>) -> Self {
        Self { games, unfinished: None }
    }

    fn find_unfinished(app: &mut App) {
        let archive = app.store().archive();
        app.work(
            move || archive.newest_unfinished(),
            |app, newest| {
                app.ui
                    .global::<ui::Lobby>()
                    .set_unfinished(newest.as_ref().map(unfinished).unwrap_or_default());
                app.at(|it: &mut Self, _| it.unfinished = newest.map(|summary| summary.id));
            },
        );
    }

    fn game_index(&self, app: &App) -> usize {
        self.games.iter().position(|game| game.kind == app.settings.game).unwrap_or(0)
    }

    fn game(&self, app: &App) -> &'static Adapter {
        self.games[self.game_index(app)]
    }

    fn change(&self, app: &mut App, edit: impl FnOnce(&mut Settings)) {
        app.change_settings(edit);
        self.show(app);
    }

    fn show(&self, app: &mut App) {
        let (lobby, settings, game) = (app.ui.global::<ui::Lobby>(), &app.settings, self.game(app));
        let rival = |level: Level| Rival {
            name: opponent(settings, level).name().into(),
            level: level.title().into(),
            art: models::art(opponent(settings, level)),
            blurb: (game.blurb)(opponent(settings, level)).into(),
        };
        lobby.set_game_index(self.game_index(app) as i32);
        let tab = |game: &&Adapter| GameTab { title: game.title().into(), emblem: game.emblem().into() };
        lobby.set_games(models::updated(lobby.get_games(), self.games.iter().map(tab).collect()));
        lobby.set_second_rival_name(second_opponent(settings).name().into());
        lobby.set_tagline((game.tagline)().into());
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

    fn start(
        &self,
        app: &mut App,
        players: Result<Vec<Player>, String>,
        complain: fn(&ui::Lobby, SharedString),
    ) {
        match players {
            Ok(players) => {
                let record = (self.game(app).new_record)(&app.settings, players);
                app.go(Place::Table(Seating::New(record)));
            }
            Err(problem) => {
                app.say(&problem);
                // Where neither name is wrong by itself, they clash.
                let (lobby, wrong) =
                    (app.ui.global::<ui::Lobby>(), [0, 1].map(|field| person(app, field).is_err()));
                lobby.set_names_at_fault(models::list(wrong.map(|it| it || wrong == [false; 2])));
                complain(&lobby, problem.into());
            }
        }
    }
}

fn unfinished(stored: &Summary) -> Unfinished {
    let (row, game) = (summary::row(stored), games::named(&stored.game).map(|game| (game.title)()));
    Unfinished { name: format!("{} · {}", game.unwrap_or_default(), row.title).into(), spoken: row.spoken }
}

/// Another level brings its own bluffing.
fn pick(computer: &mut Computer, level: Option<Level>) {
    if let Some(level) = level.filter(|&level| level != computer.level) {
        *computer = Computer { level, bluff: None };
    }
}

/// A game that lacks the chosen level offers its hardest.
fn chosen(settings: &Settings, game: &Adapter) -> Computer {
    Some(settings.computer)
        .filter(|it| game.levels.contains(&it.level))
        .unwrap_or(Computer { level: Level::Hard, bluff: None })
}

fn typed_names(app: &App) -> [String; 2] {
    let lobby = app.ui.global::<ui::Lobby>();
    [lobby.get_first_name().into(), lobby.get_second_name().into()]
}

fn person(app: &App, field: usize) -> Result<Player, String> {
    accept_name(&typed_names(app)[field], default_name(Seat::ALL[field])).map(|name| Player::person(&name))
}

fn opponent(settings: &Settings, level: Level) -> Character {
    Character::at(level)[usize::from(settings.other_cast)]
}

/// In a match that is only watched. Two of one level are its two characters.
fn second_opponent(settings: &Settings) -> Character {
    let level = settings.second_computer.level;
    Character::at(level)[usize::from(settings.other_cast != (level == settings.computer.level))]
}

fn with_computer(app: &App, game: &Adapter) -> Result<Vec<Player>, String> {
    let (settings, computer) = (&app.settings, chosen(&app.settings, game));
    let rival = opponent(settings, computer.level).player((game.rival)(computer));
    if settings.against == Against::Watch {
        return Ok(vec![second_opponent(settings).player((game.rival)(settings.second_computer)), rival]);
    }
    let mut players = distinct([person(app, 0)?, rival])?;
    players.rotate_left(app.settings.seat.index());
    Ok(players)
}

fn pair(app: &App) -> Result<Vec<Player>, String> {
    distinct([person(app, 0)?, person(app, 1)?])
}

fn distinct(players: [Player; 2]) -> Result<Vec<Player>, String> {
    if look_alike(&players[0].name, &players[1].name) {
        return Err(tr!(
            "Both players are called {0}. Please change a name.",
            text::isolated(&players[0].name)
        ));
    }
    Ok(players.into())
}
