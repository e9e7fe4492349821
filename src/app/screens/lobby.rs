//! Choosing a game and who plays it.

use slint::ComponentHandle;

use super::history;
use crate::app::ui::{Lobby, Rival};
use crate::app::{App, duel, games, models, table};
use crate::games::duel::{Duel, opponents};
use crate::player::{Computer, Level, Player, accept_name, default_name, same_name};
use crate::seat::Seat;
use crate::settings::{Against, Settings};
use crate::store::MatchId;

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
        match models::pick(&Seat::BOTH, index) {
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
    on!(app, Lobby::on_play_computer, |app| match with_computer(app) {
        Ok(players) => start(app, players),
        Err(problem) => {
            app.say(&problem);
            app.ui.global::<Lobby>().set_solo_problem(problem.into());
        }
    });
    on!(app, Lobby::on_play_pair, |app| match pair(app) {
        Ok(players) => start(app, players),
        Err(problem) => {
            app.say(&problem);
            app.ui.global::<Lobby>().set_pair_problem(problem.into());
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

fn change(app: &mut App, edit: impl FnOnce(&mut Settings)) {
    app.change_settings(edit);
    show(app);
}

/// Another level brings its own bluffing.
fn pick(computer: &mut Computer, index: i32) {
    if let Some(level) = models::pick(&Level::ALL, index).filter(|&level| level != computer.level) {
        *computer = Computer { level, bluff: None };
    }
}

fn show(app: &App) {
    let (lobby, settings) = (app.ui.global::<Lobby>(), &app.settings);
    let rival = |level: Level| Rival {
        name: opponents::name(level).into(),
        level: level.title().into(),
        art: opponents::name(level).to_lowercase().into(),
        blurb: opponents::blurb(level).into(),
    };
    let usual = opponents::default_bluff(settings.computer.level);
    lobby.set_game(games::kind("duel"));
    lobby.set_games(models::texts(crate::games::ALL.iter().map(|game| (game.title)())));
    lobby.set_tagline(tr!("Liar's Dice for two. Bid, bluff, and call the lie.").into());
    lobby.set_rivals(models::updated(lobby.get_rivals(), Level::ALL.map(rival).into()));
    lobby.set_rival(models::index_of(&Level::ALL, &settings.computer.level));
    lobby.set_second_rival(models::index_of(&Level::ALL, &settings.second_computer.level));
    lobby.set_bluff(settings.computer.bluff.unwrap_or(usual).into());
    lobby.set_usual_bluff(usual.into());
    lobby.set_remark(bluffing_in_words(settings.computer).into());
    lobby.set_seat(if settings.against == Against::Watch { 2 } else { settings.seat.index() as i32 });
    lobby.set_newcomer(!settings.tutorial_seen);
    lobby.set_solo_problem("".into());
    lobby.set_pair_problem("".into());
}

fn bluffing_in_words(Computer { level, bluff }: Computer) -> String {
    let usual = opponents::default_bluff(level);
    let words = opponents::bluff_in_words(bluff.unwrap_or(usual));
    match (level, bluff.is_none_or(|bluff| bluff == usual)) {
        (Level::Hard, true) => tr!("The solved strategy. Moving the slider opens a weakness."),
        (Level::Hard, false) => tr!("{0}. Away from the mark at {1}, Hard has a weakness.", words, usual),
        _ => words,
    }
}

fn typed_names(app: &App) -> [String; 2] {
    let lobby = app.ui.global::<Lobby>();
    [lobby.get_first_name().into(), lobby.get_second_name().into()]
}

pub(super) fn person(app: &App, seat: Seat) -> Result<Player, String> {
    accept_name(&typed_names(app)[seat.index()], default_name(seat)).map(|name| Player::person(&name))
}

fn computer(computer: Computer) -> Player {
    let bluff = computer.bluff.or(Some(opponents::default_bluff(computer.level)));
    Player {
        computer: Some(Computer { bluff, ..computer }),
        ..Player::person(opponents::name(computer.level))
    }
}

fn with_computer(app: &App) -> Result<Vec<Player>, String> {
    let mut rival = computer(app.settings.computer);
    if app.settings.against == Against::Watch {
        let other = computer(app.settings.second_computer);
        if other.name == rival.name {
            rival.name += " II";
        }
        return Ok(vec![other, rival]);
    }
    let mut players = distinct([person(app, Seat::First)?, rival])?;
    players.rotate_left(app.settings.seat.index());
    Ok(players)
}

fn pair(app: &App) -> Result<Vec<Player>, String> {
    distinct([person(app, Seat::First)?, person(app, Seat::Second)?])
}

fn distinct(players: [Player; 2]) -> Result<Vec<Player>, String> {
    if same_name(&players[0].name, &players[1].name) {
        return Err(tr!("Both players are called {0}. Please change a name.", players[0].name));
    }
    Ok(players.into())
}

fn start(app: &mut App, players: Vec<Player>) {
    table::start::<Duel>(app, app.settings.duel, players);
}
