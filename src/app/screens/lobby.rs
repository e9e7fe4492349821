//! Choosing a game and who plays it.

use slint::{ComponentHandle, SharedString};

use super::history;
use crate::app::ui::{Lobby, Rival, Table};
use crate::app::{App, duel, games, models, roller, table};
use crate::cast;
use crate::engine::player::{Computer, Level, Player, accept_name, default_name, same_name};
use crate::games::duel::opponents;
use crate::games::pair::Side;
use crate::store::MatchId;
use crate::store::settings::{Against, GameChoice, Settings};

#[derive(Default)]
pub struct State {
    unfinished: Option<MatchId>,
}

pub fn connect(app: &App) {
    on!(app, Lobby::on_pick_rival, |app, index| change(app, |settings| pick(&mut settings.computer, index)));
    on!(app, Lobby::on_pick_second_rival, |app, index| {
        change(app, |settings| pick(&mut settings.second_computer, index));
    });
    on!(app, Lobby::on_set_bluff, |app, value| change(app, |Settings { computer, .. }| {
        computer.bluff =
            u8::try_from(value).ok().filter(|&bluff| bluff != opponents::default_bluff(computer.level));
    }));
    on!(app, Lobby::on_pick_seat, |app, index| change(app, |settings| {
        match models::pick(&Side::BOTH, index) {
            Some(seat) => (settings.against, settings.seat) = (Against::Computer, seat),
            None => settings.against = Against::Watch,
        }
    }));
    on!(app, Lobby::on_names_edited, |app| {
        let typed = typed_names(app);
        change(app, |settings| {
            for (kept, typed) in settings.names.iter_mut().zip(typed) {
                if let Ok(name) = accept_name(&typed, String::new()) {
                    *kept = name;
                }
            }
        });
    });
    on!(app, Lobby::on_play_computer, |app| start(app, with_computer(app), |it, why| it
        .set_solo_problem(why)));
    on!(app, Lobby::on_play_pair, |app| start(app, pair(app), |it, why| it.set_pair_problem(why)));
    on!(app, Lobby::on_pick_game, |app, index| {
        if let Some(game) = models::pick(&games::offered(app), index) {
            change(app, |settings| settings.game = game.choice);
            enter_game(app);
        }
    });
    on!(app, Lobby::on_continue_match, |app| {
        if let Some(id) = app.screens.lobby.unfinished.clone() {
            table::continue_match(app, id);
        }
    });
    on!(app, Lobby::on_tutorial, |app| duel::tutorial::start(app));
}

pub fn enter(app: &mut App) {
    let lobby = app.ui.global::<Lobby>();
    lobby.set_first_name(app.settings.names[0].as_str().into());
    lobby.set_second_name(app.settings.names[1].as_str().into());
    lobby.set_unfinished("".into());
    show(app);
    enter_game(app);
    let archive = app.store.archive();
    app.work(
        move || archive.newest_unfinished(),
        |app, summary| {
            let spoken = summary.as_ref().map(|summary| history::match_row(summary).spoken);
            app.ui.global::<Lobby>().set_unfinished(spoken.unwrap_or_default());
            app.screens.lobby.unfinished = summary.map(|summary| summary.id);
        },
    );
}

fn enter_game(app: &mut App) {
    // The rules screen follows this.
    app.ui.global::<Table>().set_game(games::chosen(app.settings.game).kind);
    if app.settings.game == GameChoice::Roller {
        roller::lobby::enter(app);
    }
}

fn change(app: &mut App, edit: impl FnOnce(&mut Settings)) {
    let bluff_before = app.settings.computer.bluff;
    app.change_settings(edit);
    show(app);
    if app.settings.computer.bluff != bluff_before {
        app.say(&app.ui.global::<Lobby>().get_remark());
    }
}

/// Another level brings its own bluffing.
fn pick(computer: &mut Computer, index: i32) {
    if let Some(level) = models::pick(&Level::ALL, index).filter(|&level| level != computer.level) {
        *computer = Computer { level, bluff: None };
    }
}

fn show(app: &App) {
    let (lobby, settings) = (app.ui.global::<Lobby>(), &app.settings);
    let is_duel = settings.game == GameChoice::Duel;
    let rival = |level: Level| Rival {
        name: cast::name(level).into(),
        level: level.title().into(),
        art: models::rival_portrait(level),
        blurb: if is_duel { cast::blurb(level) } else { hex_blurb(level) }.into(),
    };
    let usual = opponents::default_bluff(settings.computer.level);
    let game = games::chosen(settings.game);
    lobby.set_game(game.kind);
    let offered = games::offered(app);
    lobby.set_game_index(offered.iter().position(|it| it.choice == settings.game).unwrap_or(0) as i32);
    lobby.set_games(models::texts(offered.iter().map(|game| (game.title)())));
    lobby.set_tagline((game.tagline)().into());
    lobby.set_rivals(models::updated(lobby.get_rivals(), Level::ALL.map(rival).into()));
    lobby.set_rival(models::index_of(&Level::ALL, &settings.computer.level));
    lobby.set_second_rival(models::index_of(&Level::ALL, &settings.second_computer.level));
    lobby.set_bluff(opponents::bluff_of(settings.computer).into());
    lobby.set_usual_bluff(usual.into());
    lobby.set_remark(if is_duel { bluffing_in_words(settings.computer) } else { String::new() }.into());
    lobby.set_seat(if settings.against == Against::Watch { 2 } else { settings.seat.index() as i32 });
    lobby.set_newcomer(!settings.tutorial_seen);
    lobby.set_solo_problem("".into());
    lobby.set_pair_problem("".into());
}

fn hex_blurb(level: Level) -> String {
    match level {
        Level::Easy => tr!("Charges in, and often misjudges a move."),
        Level::Normal => tr!("Makes the most of each turn, but looks no further."),
        Level::Hard => tr!("Looks ahead over everything that you might roll."),
    }
}

fn bluffing_in_words(computer: Computer) -> String {
    let (bluff, usual) = (opponents::bluff_of(computer), opponents::default_bluff(computer.level));
    let words = opponents::bluff_in_words(bluff);
    match (computer.level, bluff == usual) {
        (Level::Hard, true) => tr!("The solved strategy. Moving the slider opens a weakness."),
        (Level::Hard, false) => tr!("{0}. Away from the mark at {1}, Hard has a weakness.", words, usual),
        _ => words,
    }
}

fn typed_names(app: &App) -> [String; 2] {
    let lobby = app.ui.global::<Lobby>();
    [lobby.get_first_name().into(), lobby.get_second_name().into()]
}

fn person(app: &App, seat: Side) -> Result<Player, String> {
    accept_name(&typed_names(app)[seat.index()], default_name(seat)).map(|name| Player::person(&name))
}

fn computer(app: &App, computer: Computer) -> Player {
    let bluff = (app.settings.game == GameChoice::Duel).then(|| opponents::bluff_of(computer));
    cast::player(Computer { bluff, ..computer })
}

fn with_computer(app: &App) -> Result<Vec<Player>, String> {
    let mut rival = computer(app, app.settings.computer);
    if app.settings.against == Against::Watch {
        let other = computer(app, app.settings.second_computer);
        if other.name == rival.name {
            rival.name += " II";
        }
        return Ok(vec![other, rival]);
    }
    let mut players = distinct([person(app, Side::First)?, rival])?;
    players.rotate_left(app.settings.seat.index());
    Ok(players)
}

fn pair(app: &App) -> Result<Vec<Player>, String> {
    distinct([person(app, Side::First)?, person(app, Side::Second)?])
}

fn distinct(players: [Player; 2]) -> Result<Vec<Player>, String> {
    if same_name(&players[0].name, &players[1].name) {
        return Err(tr!("Both players are called {0}. Please change a name.", players[0].name));
    }
    Ok(players.into())
}

pub fn play_alone(app: &mut App) {
    start(app, person(app, Side::First).map(|player| vec![player]), |it, why| it.set_solo_problem(why));
}

fn start(app: &mut App, players: Result<Vec<Player>, String>, complain: fn(&Lobby, SharedString)) {
    match players {
        Ok(players) => (games::chosen(app.settings.game).start)(app, players),
        Err(problem) => {
            app.say(&problem);
            // Where neither name is wrong by itself, they clash.
            let wrong = Side::BOTH.map(|seat| person(app, seat).is_err());
            app.ui
                .global::<Lobby>()
                .set_names_at_fault(models::list(wrong.map(|it| it || wrong == [false; 2])));
            complain(&app.ui.global::<Lobby>(), problem.into());
        }
    }
}
