mod board;
mod brawl;
mod computers;
mod matches;
mod released;
mod turns;
mod walking;
mod words;

use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::pair::{Pair, Side};

use super::*;

fn cell(name: &str) -> Cell {
    name.to_owned().try_into().unwrap()
}

fn face(pips: u8) -> Face {
    Face::new(pips).unwrap()
}

fn names() -> Pair<String> {
    Pair(["Ann", "Bob"].map(String::from))
}

fn named(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(String::from).collect::<Vec<_>>().join(" ")
}

/// A game that is played through the rules, on a board with hearts on F1 and A5, attack tiles on
/// C3 and D3, and defense tiles on C2 and D4.
#[derive(Clone)]
struct Table(Hex);

impl Table {
    fn setup() -> Setup {
        let mut tiles = Tiles::default();
        tiles.lay(cell("C3"), Tile::Attack);
        tiles.lay(cell("C2"), Tile::Defense);
        Setup { tiles, hearts: [cell("F1"), cell("A5")] }
    }

    fn new(length: Length) -> Self {
        Self::with(length.into())
    }

    fn with(options: Options) -> Self {
        Self(Hex::new(options)).play(Step::Setup(Self::setup()))
    }

    fn classic() -> Self {
        Self::new(Length::Classic)
    }

    fn play(mut self, step: Step) -> Self {
        self.0.play(&step).unwrap();
        self
    }

    fn roll(self, dice: [u8; 3]) -> Self {
        self.play(Step::Roll(dice.map(face)))
    }

    fn place(self, die: usize, slot: Slot) -> Self {
        self.play(Step::Place(Placement { die, slot }))
    }

    /// Rolls and places Movement, Attack and Defense.
    fn dice(self, dice: [u8; 3]) -> Self {
        self.roll(dice).place(0, Slot::Movement).place(1, Slot::Attack).place(2, Slot::Defense)
    }

    fn turn(self, dice: [u8; 3], to: &str) -> Self {
        self.dice(dice).play(Step::Finish(cell(to)))
    }

    /// Both stay where they are, with ones, which do no damage.
    fn idle(self, turns: usize) -> Self {
        (0..turns).fold(self, |table, _| {
            let here = table.view().position.moving().cell;
            table.dice([1, 1, 1]).play(Step::Finish(here))
        })
    }

    fn refusal(&self, step: Step) -> String {
        let mut trial = self.0.clone();
        let refusal = trial.play(&step).unwrap_err();
        assert_eq!(trial, self.0);
        refusal.to_string()
    }

    fn view(&self) -> View {
        self.0.view(Viewer::Onlooker)
    }

    fn hp(&self) -> [u32; 2] {
        Pair::of(&self.0.standing().score).0
    }

    fn said(&self) -> Vec<String> {
        self.view().events().map(|event| event.in_words(&names())).collect()
    }

    /// Ann on C3 is to roll against Bob on D3, who has 3 HP and a defense of 1.
    fn near_knockout() -> Self {
        let first_blow = Self::classic().turn([4, 1, 1], "C3").turn([4, 1, 1], "D3").turn([1, 6, 1], "C3");
        first_blow.idle(1).turn([1, 6, 1], "C3").idle(1).turn([1, 2, 1], "C3").idle(1)
    }
}
