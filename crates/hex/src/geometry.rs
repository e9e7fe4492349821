//! Where the hexes are drawn. The unit is the distance from a hex's centre to its corners, the
//! origin is the top left of the board's extent, and y runs down.

use super::Cell;
use super::board::{COLUMNS, ROWS};

/// From one flat side to the other: √3.
const HEX_WIDTH: f32 = 1.732_050_8;
const ROW_SPACING: f32 = 1.5;

pub const WIDTH: f32 = HEX_WIDTH * (COLUMNS as f32 + (ROWS - 1) as f32 / 2.0);
pub const HEIGHT: f32 = 2.0 + ROW_SPACING * (ROWS - 1) as f32;

pub fn centre(cell: Cell) -> [f32; 2] {
    let (q, r) = cell.axial();
    [HEX_WIDTH * (q as f32 + (r + 1) as f32 / 2.0), 1.0 + ROW_SPACING * r as f32]
}

/// Clockwise from the top.
#[cfg(test)]
pub fn corners(cell: Cell) -> [[f32; 2]; 6] {
    let ([x, y], side) = (centre(cell), HEX_WIDTH / 2.0);
    [[0.0, -1.0], [side, -0.5], [side, 0.5], [0.0, 1.0], [-side, 0.5], [-side, -0.5]]
        .map(|[dx, dy]| [x + dx, y + dy])
}

/// The hex that is drawn at a point.
pub fn pick([x, y]: [f32; 2]) -> Option<Cell> {
    // A hair over 1, so that rounding leaves no crack between two hexes.
    const EDGE: f32 = 1.000_01;
    Cell::all().find(|&cell| {
        let [centre_x, centre_y] = centre(cell);
        let (across, down) = ((x - centre_x).abs() / HEX_WIDTH, (y - centre_y).abs());
        2.0 * across <= EDGE && across + down <= EDGE
    })
}
