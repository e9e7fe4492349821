//! The fixed opening of the brawl in which a newcomer is guided through a turn.

use engine::dice::Face;

use super::{Cell, Placement, Setup, Slot, Step, Tile, Tiles};

/// The setup, a turn of each player, and the knight's roll of 3 6 2. With the 3 in Movement and the 6
/// in Attack, [`guided_goal`] deals 8. The heart on A3 is in reach too, and would heal nothing.
pub fn guided_steps() -> Vec<Step> {
    let mut tiles = Tiles::default();
    for (tile, names) in [(Tile::Attack, ["B1", "F1", "E2", "A2"]), (Tile::Defense, ["C1", "E1", "F2", "B3"])]
    {
        names.into_iter().for_each(|name| tiles.lay(cell(name), tile));
    }
    let mut steps = vec![Step::Setup(Setup { tiles, hearts: [cell("A3"), cell("F3")] })];
    for (dice, to) in [([2, 3, 5], "C1"), ([4, 3, 1], "D3")] {
        steps.push(roll(dice));
        steps.extend((0..3).map(|die| Step::Place(Placement { die, slot: Slot::ALL[die] })));
        steps.push(Step::Finish(cell(to)));
    }
    steps.push(roll([3, 6, 2]));
    steps
}

/// The only attack tile beside the wizard, three steps from the knight.
pub fn guided_goal() -> Cell {
    cell("E2")
}

fn cell(name: &str) -> Cell {
    name.to_owned().try_into().expect("the opening stays on the board")
}

fn roll(dice: [usize; 3]) -> Step {
    Step::Roll(dice.map(|pips| Face::ALL[pips - 1]))
}
