mod feats;
mod journey;
mod notebook;
mod route;
mod stars;
mod tuning;

use engine::game::{Game, Viewer};
use engine::player::Player;
use engine::record::Record;
use engine::seat::Seat;
use engine::session::Session;
use jiff::Timestamp;
use liars::Liars;
use liars::rules::{Cup, Move, Preset, Rules, Step, View};

use crate::{Outing, Table};

/// At the first table, the person catches two wild bids, and has a sure one challenged.
const WIN: &str = "44412/23566 3x4 5x6 challenge  44412/23566 5x6 challenge  44412/23566 3x4 challenge";

/// A script has rolls such as `144/235`, moves, and `resign` or `resign:SEAT`.
fn steps(script: &str) -> impl Iterator<Item = Step> {
    script.split_whitespace().map(|word| match word.split_once(':') {
        Some((_, seat)) => Step::Resign(Seat::ALL[seat.parse::<usize>().unwrap()]),
        None if word == "resign" => Step::Resign(Seat::FIRST),
        None if word.contains('/') => Step::Roll(word.split('/').map(Cup::of).collect()),
        None => word.parse::<Move>().unwrap().into(),
    })
}

/// With as many seats and dice as the first roll has.
fn view_of(preset: &str, script: &str) -> View {
    let Some(Step::Roll(hands)) = steps(script).next() else { panic!("{script}") };
    let rules = Rules { dice: hands[0].len() as u8, ..Preset::named(preset).unwrap().rules };
    let mut game = Liars::start(rules, hands.len());
    steps(script).for_each(|step| game.play(&step).expect(script));
    game.view(Viewer::Onlooker)
}

fn table(id: &str) -> &'static Table {
    Table::all().find(|table| table.id == id).unwrap()
}

fn fresh(id: &str, tries: u32, second: i64) -> Record {
    table(id).record(Player::person("Ana"), tries, Timestamp::from_second(second).unwrap())
}

/// The person has the first seat.
fn record(id: &str, second: i64, script: &str) -> Record {
    let mut session = Session::<Liars>::resume(fresh(id, 0, second)).unwrap();
    steps(script).for_each(|step| session.play(&step).expect(script));
    session.record().clone()
}

fn outing(id: &str, second: i64, script: &str) -> Outing {
    Outing::of(&record(id, second, script)).unwrap()
}
