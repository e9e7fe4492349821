//! What the series between computer players have in common, whatever the game.

use std::fmt;
use std::str::FromStr;

use super::game::{Game, Turn, Viewer};
use crate::player::{Character, Computer, Level};
use crate::random::{Random, Stream, stream};
use crate::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// Any legal move, with equal chance.
    Random,
    /// The game's plain player, who looks no further than the move at hand.
    Greedy,
    Computer(Computer),
}

impl Contender {
    pub fn is_adaptive(self) -> bool {
        matches!(self, Self::Computer(Computer { level: Level::Adaptive, .. }))
    }
}

impl From<Level> for Contender {
    fn from(level: Level) -> Self {
        Self::Computer(level.into())
    }
}

/// `random`, `greedy`, or a level or character with an optional slider, such as `easy:80`.
impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, bluff) = text.split_once(':').map_or((text, None), |(name, bluff)| (name, Some(bluff)));
        let position = |text: &str| {
            text.parse().ok().filter(|&bluff: &u8| bluff <= 100).ok_or("the bluffing slider is 0 to 100")
        };
        let mut levels = Level::ALL.into_iter().chain([Level::Adaptive]);
        let level = levels.find(|&level| Self::from(level).to_string() == name);
        let computer = level.map(Computer::from).or_else(|| Character::called(name).map(Computer::from));
        match (name, computer, bluff) {
            (_, Some(computer), _) => {
                Ok(Self::Computer(Computer { bluff: bluff.map(position).transpose()?, ..computer }))
            }
            ("random", _, None) => Ok(Self::Random),
            ("greedy", _, None) => Ok(Self::Greedy),
            ("random" | "greedy", ..) => Err(format!("{name} has no bluffing slider")),
            _ => {
                Err("a player is random, greedy, easy, normal or hard, or a character such as pip".to_owned())
            }
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Computer(computer @ Computer { level, bluff, .. }) => {
                let name =
                    computer.in_character().map_or_else(|| format!("{level:?}"), |it| it.name().to_owned());
                f.write_str(&name.to_lowercase())?;
                bluff.map_or(Ok(()), |bluff| write!(f, ":{bluff}"))
            }
        }
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `contenders` with it.
/// Seats rotate. Each match has its own streams, so a series does not depend on the number of threads.
pub fn play<G: Game, C: Copy, Steps: IntoIterator<Item = G::Step>>(
    options: G::Options,
    contenders: &[C],
    seed: u64,
    number: u64,
    choose: impl Fn(C, &G::View, &mut Random) -> Steps,
) -> (G::View, Seat) {
    play_with_interruptions::<G, _, _>(options, contenders, seed, number, choose, |_| None)
}

/// Before each turn, whoever is a `computer` may move out of turn. They are asked in the order of play.
pub fn play_with_interruptions<G: Game, C: Copy, Steps: IntoIterator<Item = G::Step>>(
    options: G::Options,
    contenders: &[C],
    seed: u64,
    number: u64,
    choose: impl Fn(C, &G::View, &mut Random) -> Steps,
    computer: impl Fn(C) -> Option<Computer>,
) -> (G::View, Seat) {
    let seats = contenders.len();
    let seat_of_first = Seat::ALL[(number % seats as u64) as usize];
    // The odd multiplier keeps the series of neighbouring seeds apart.
    let seed = Some(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number));
    let (mut dice, mut random) = (stream(Stream::Dice, seed), stream(Stream::Computer, seed));
    let mut game = G::start(options, seats);
    let contender = |seat: Seat| contenders[(seat.index() + seats - seat_of_first.index()) % seats];
    loop {
        match game.turn() {
            Turn::Over => return (game.view(Viewer::Referee), seat_of_first),
            Turn::Chance => game.play(&game.draw(&mut dice)).expect("chance makes legal steps"),
            Turn::Seat(seat) => {
                let mut others = (1..seats).map(|later| Seat::ALL[(seat.index() + later) % seats]);
                let interruption = others.find_map(|other| {
                    let (computer, step) = (computer(contender(other))?, game.move_out_of_turn(other)?);
                    G::cuts_in(computer, other, &game.view(Viewer::Seat(other)), &mut random).then_some(step)
                });
                if let Some(step) = interruption {
                    game.play(&step).expect("a move out of turn that is offered is legal");
                    continue;
                }
                for step in choose(contender(seat), &game.view(Viewer::Seat(seat)), &mut random) {
                    game.play(&step).expect("computer players make legal moves");
                }
            }
        }
    }
}

/// Wilson's 95% interval for the chance behind `hits` in `trials`.
pub fn interval(hits: u64, trials: u64) -> [f64; 2] {
    interval_of_parts(hits as f64, trials)
}

/// Where a trial can be a hit in part.
pub fn interval_of_parts(hits: f64, trials: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let trials = trials.max(1) as f64;
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((hits + Z * Z / 2.0 + offset) / (trials + Z * Z)).clamp(0.0, 1.0))
}
