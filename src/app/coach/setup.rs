//! Setting up a position on the analysis board.

use cast::Character;
use engine::dice::Face;
use engine::player::{Computer, Level, Player};
use engine::seat::{BySeat, Seat};
use liars::bidding::{Cup, Move, Round, Terms};
use liars::duel;
use store::games::Kind;
use store::settings::Settings;

use crate::app::shell::Situation;

const EXAMPLE: &str = "24456";

/// An opening, in the game that the lobby shows.
pub fn fresh(settings: &Settings) -> Situation {
    let game = if settings.game == Kind::Dudo { Kind::Dudo } else { Kind::Duel };
    let (options, seats) = if game == Kind::Dudo { (settings.dudo, 3) } else { (duel::OPTIONS, 2) };
    let dice: BySeat<u8> = Seat::among(seats).map(|_| options.dice).collect();
    let hand: Cup = Cup::of(EXAMPLE).iter().copied().take(options.dice.into()).collect();
    let round = Round {
        opener: Seat::FIRST,
        options,
        terms: Terms::new(options, &dice, false),
        hands: dice.seats().map(|seat| (seat == Seat::FIRST).then_some(hand)).collect(),
        dice,
        bids: Vec::new(),
        ending: None,
    };
    let mut situation =
        Situation { game, round, seat: Seat::FIRST, players: vec![Player::person(&settings.names[0])] };
    face(&mut situation, Level::Hard);
    situation
}

/// The level of the first opponent. A person is read as a sound player.
pub fn level(Situation { players, seat, .. }: &Situation) -> Level {
    let other = players.iter().enumerate().find(|(index, _)| *index != seat.index());
    other
        .and_then(|(_, player)| player.computer)
        .map(|it| it.level)
        .filter(|it| Level::ALL.contains(it))
        .unwrap_or(Level::Hard)
}

/// Puts a computer of `level` in every other seat.
pub fn face(Situation { players, round, seat, .. }: &mut Situation, level: Level) {
    let own = players[seat.index()].shown_name(*seat);
    *players = (0..round.dice.len() - 1)
        .map(|nth| Character::nth_player(Computer { level, bluff: None }, nth))
        .collect();
    players.insert(seat.index(), Player::person(&own));
}

/// The seat is a person's, and every other a computer's.
pub fn for_play(situation: &Situation) -> Situation {
    let (mut seated, mut stand_ins) = (situation.clone(), situation.clone());
    face(&mut stand_ins, Level::Hard);
    for (index, (player, stand_in)) in seated.players.iter_mut().zip(stand_ins.players).enumerate() {
        if player.computer.is_none() || index == situation.seat.index() {
            *player = stand_in;
        }
    }
    seated
}

pub fn turn_die(Situation { round, seat, .. }: &mut Situation, die: usize) {
    let next = |(index, &face): (usize, &Face)| Face::ALL[(face.index() + usize::from(index == die)) % 6];
    round.hands[*seat] = round.hands[*seat].map(|hand| hand.iter().enumerate().map(next).collect());
}

pub fn pass_opening(Situation { round, .. }: &mut Situation) {
    round.opener = round.mover(1);
}

/// One die fewer for that seat, and from one back to a full cup.
pub fn take_die(situation: &mut Situation, seat: Seat) {
    let fewer = |other: Seat| match situation.round.dice[other] {
        dice if other != seat => dice,
        0 | 1 => situation.round.options.dice,
        dice => dice - 1,
    };
    redeal(situation, situation.round.dice.seats().map(fewer).collect());
}

pub fn fewest_players(round: &Round) -> usize {
    if round.terms.palifico { 3 } else { 2 }
}

/// The player takes the first seat, and the others follow in their order. Whoever was to move still is.
pub fn set_players(situation: &mut Situation, count: usize) {
    let (Situation { round, seat, players, .. }, level) = (&*situation, level(situation));
    let order: Vec<Seat> = liars::bidding::round_the_table(&round.dice, *seat)
        .take(round.dice.iter().filter(|&&it| it > 0).count())
        .collect();
    let count = count.clamp(fewest_players(round), 6);
    let dice =
        order.iter().map(|&seat| round.dice[seat]).chain([round.options.dice; 6]).take(count).collect();
    let mover = order.iter().position(|&seat| seat == round.to_move()).unwrap_or(0).min(count - 1);
    let opener = Seat::ALL[(mover + count - round.bids.len() % count) % count];
    let (hand, own) = (round.hands[*seat], players[seat.index()].clone());
    (situation.seat, situation.round.opener, situation.players) = (Seat::FIRST, opener, vec![own]);
    situation.round.hands[Seat::FIRST] = hand;
    redeal(situation, dice);
    face(situation, level);
}

/// Keeps the rules, and as much of the hand and of the bids as still fits.
fn redeal(Situation { round, seat, .. }: &mut Situation, dice: BySeat<u8>) {
    let faces =
        round.hands[*seat].unwrap_or(Cup::of("")).to_vec().into_iter().chain(Cup::of(EXAMPLE).to_vec());
    let hand: Cup = faces.take(dice[*seat].into()).collect();
    round.hands = dice.seats().map(|other| (other == *seat).then_some(hand)).collect();
    round.terms = Terms::new(round.options, &dice, round.terms.palifico);
    round.dice = dice;
    let is_legal = |index: &usize| {
        round
            .terms
            .check(index.checked_sub(1).map(|it| round.bids[it]), Move::Bid(round.bids[*index]))
            .is_ok()
    };
    round.bids.truncate((0..round.bids.len()).take_while(is_legal).count());
}
