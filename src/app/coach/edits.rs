//! Setting up a position on the analysis board.

use std::cell::RefCell;
use std::rc::Rc;

use engine::dice::Face;
use engine::player::{Level, Player};
use engine::seat::{BySeat, Seat};
use engine::session::Session;
use liars::analysis::Analysis;
use liars::rules::{Cup, Liars, Move, Position, Round, Rules, round_the_table};
use store::games::Kind;
use store::settings::Settings;

use crate::app::felt::{self, FeltTable, Lesson};
use crate::app::games;
use crate::app::shell::{App, Screen, Setup};

const EXAMPLE: &str = "24456";

/// An opening, in the game that the lobby shows.
pub fn fresh(settings: &Settings) -> Setup {
    let (rules, seats) = if settings.game == Kind::Dudo { (settings.dudo, 3) } else { (Rules::DUEL, 2) };
    let hand = Cup::of(&EXAMPLE[..rules.dice.into()]);
    let round = Round::of(&Position::at_start(rules, &vec![rules.dice; seats], hand));
    let mut setup = Setup { round, seat: Seat::FIRST, players: vec![Player::person(&settings.names[0])] };
    face(&mut setup, Level::Hard);
    setup
}

/// The level of the first opponent. A person is read as a sound player.
pub fn level(Setup { players, seat, .. }: &Setup) -> Level {
    let other = players.iter().enumerate().find(|(index, _)| *index != seat.index());
    other
        .and_then(|(_, player)| player.computer)
        .map(|it| it.level)
        .filter(|it| Level::ALL.contains(it))
        .unwrap_or(Level::Hard)
}

/// Puts a computer of `level` in every other seat.
pub fn face(Setup { players, round, seat, .. }: &mut Setup, level: Level) {
    let own = [Player::person(&players[seat.index()].shown_name(*seat))];
    *players = cast::without_habits(level, round.dice.len() - 1, &own);
    players.splice(seat.index()..seat.index(), own);
}

/// The seat is a person's, and every other a computer's.
pub fn for_play(setup: &Setup) -> Setup {
    let mut seated = setup.clone();
    for (seat, player) in Seat::ALL.into_iter().zip(&setup.players) {
        if seat == setup.seat {
            seated.players[seat.index()] = Player::person(&player.shown_name(seat));
        } else if player.computer.is_none() {
            seated.players[seat.index()] = cast::without_habits(Level::Hard, 1, &seated.players).remove(0);
        }
    }
    seated
}

/// The rest of the round at the real table, with the hidden hands drawn to fit their bids.
pub fn play_on(
    app: &mut App,
    Setup { round, players, .. }: Setup,
) -> Result<Rc<RefCell<dyn Screen>>, String> {
    games::of(felt::kind_of(round.rules)).select(app);
    let dealt = |position| Liars::at(&position, Analysis::deal(&position, &mut app.animation)).ok();
    let game = round
        .position(round.bids.len())
        .and_then(dealt)
        .ok_or_else(|| tr!("This position cannot be played on."))?;
    let lesson = Lesson { title: tr!("Playing on"), onward: tr!("Back to the board"), ..Lesson::default() };
    Ok(Rc::new(RefCell::new(FeltTable::teaching(app, Session::midway(game, round.rules, players), lesson))))
}

pub fn turn_die(Setup { round, seat, .. }: &mut Setup, die: usize) {
    let next = |(index, &face): (usize, &Face)| Face::ALL[(face.index() + usize::from(index == die)) % 6];
    round.hands[*seat] = round.hands[*seat].map(|hand| hand.iter().enumerate().map(next).collect());
}

pub fn pass_opening(Setup { round, .. }: &mut Setup) {
    round.opener = round.mover(1);
}

/// One die or life fewer for that seat, and from the last back to all.
pub fn take_die(setup: &mut Setup, seat: Seat) {
    let (rules, lost) = (setup.round.rules, &mut setup.round.lives_lost[seat.index()]);
    *lost = if rules.has_lives() { (*lost + 1) % rules.lives } else { 0 };
    let fewer = |other: Seat| match setup.round.dice[other] {
        dice if other != seat || setup.round.rules.has_lives() => dice,
        0 | 1 => setup.round.rules.dice,
        dice => dice - 1,
    };
    redeal(setup, setup.round.dice.seats().map(fewer).collect());
}

pub fn fewest_players(round: &Round) -> usize {
    if round.terms.palifico { 3 } else { 2 }
}

/// The player takes the first seat, and the others follow in their order. Whoever was to move still is.
pub fn set_players(setup: &mut Setup, count: usize) {
    let (Setup { round, seat, players, .. }, level) = (&*setup, level(setup));
    let order: Vec<Seat> =
        round_the_table(&round.dice, *seat).take(round.dice.iter().filter(|&&it| it > 0).count()).collect();
    let count = count.clamp(fewest_players(round), Seat::ALL.len());
    let dice = order
        .iter()
        .map(|&seat| round.dice[seat])
        .chain([round.rules.dice; Seat::ALL.len()])
        .take(count)
        .collect();
    let mover = order.iter().position(|&seat| seat == round.to_move()).unwrap_or(0).min(count - 1);
    let opener = Seat::ALL[(mover + count - round.bids.len() % count) % count];
    let (hand, own) = (round.hands[*seat], players[seat.index()].clone());
    (setup.seat, setup.round.opener, setup.players) = (Seat::FIRST, opener, vec![own]);
    setup.round.hands[Seat::FIRST] = hand;
    let lost = setup.round.lives_lost;
    setup.round.lives_lost =
        std::array::from_fn(|place| order.get(place).map_or(0, |seat| lost[seat.index()]));
    redeal(setup, dice);
    face(setup, level);
}

/// Keeps the rules, and as much of the hand and of the bids as still fits.
fn redeal(Setup { round, seat, .. }: &mut Setup, dice: BySeat<u8>) {
    let faces =
        round.hands[*seat].unwrap_or(Cup::of("")).to_vec().into_iter().chain(Cup::of(EXAMPLE).to_vec());
    let hand: Cup = faces.take(dice[*seat].into()).collect();
    round.hands = dice.seats().map(|other| (other == *seat).then_some(hand)).collect();
    round.terms = round.rules.terms(&dice, round.terms.palifico);
    round.dice = dice;
    let is_legal = |index: &usize| {
        round
            .terms
            .check(index.checked_sub(1).map(|it| round.bids[it]), Move::Bid(round.bids[*index]))
            .is_ok()
    };
    round.bids.truncate((0..round.bids.len()).take_while(is_legal).count());
}
