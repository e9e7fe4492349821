//! The engine at tables of one to six, with a small game of its own.

mod host;
mod lowest_out;

use lowest_out::{Leaky, LowestOut};

use super::player::Player;
use super::playouts;
use super::replay::play_through;
use super::session::Session;

#[test]
fn a_game_for_one_to_six_passes_the_suite() {
    playouts::check::<LowestOut>(200);
}

#[test]
#[should_panic(expected = "leaks")]
fn the_suite_finds_a_view_that_tells_too_much() {
    playouts::check::<Leaky>(20);
}

#[test]
fn the_options_say_how_many_may_sit() {
    let refusal = |most: usize, seats: usize| {
        let session =
            Session::<LowestOut>::new(lowest_out::Options { most }, vec![Player::default(); seats], None);
        play_through::<LowestOut>(session.record()).err().map(|invalid| invalid.to_string())
    };
    assert_eq!((refusal(6, 1), refusal(6, 6)), (None, None));
    assert_eq!(refusal(3, 4).unwrap(), "players: this game needs 1 to 3, and the record has 4");
}
