//! The cells of the board, their tiles, and the ways between them.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Index;
use std::sync::LazyLock;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
pub const CELLS: usize = COLUMNS * ROWS;

/// A hex of the board. Its name is a letter for axial q and a number for r: A1 to F5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    /// Keeps the letter, so it serves the up arrow.
    UpLeft,
    UpRight,
    DownLeft,
    /// Keeps the letter, so it serves the down arrow.
    DownRight,
}

impl Direction {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];
}

impl Cell {
    pub const FIRST: Self = Self(0);

    /// In reading order, which is the order of [`Cell::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }

    fn at(q: usize, r: usize) -> Option<Self> {
        (q < COLUMNS && r < ROWS).then(|| Self((r * COLUMNS + q) as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn axial(self) -> (usize, usize) {
        (self.index() % COLUMNS, self.index() / COLUMNS)
    }

    /// The cell opposite, through the board's centre.
    pub(super) fn mirrored(self) -> Self {
        Self(CELLS as u8 - 1 - self.0)
    }

    pub fn towards(self, direction: Direction) -> Option<Self> {
        let (dq, dr) = match direction {
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
            Direction::UpLeft => (0, -1),
            Direction::UpRight => (1, -1),
            Direction::DownLeft => (-1, 1),
            Direction::DownRight => (0, 1),
        };
        let (q, r) = self.axial();
        Self::at(q.checked_add_signed(dq)?, r.checked_add_signed(dr)?)
    }

    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.towards(direction))
    }

    pub(super) fn is_beside(self, other: Self) -> bool {
        let ((q, r), (other_q, other_r)) = (self.axial(), other.axial());
        q.abs_diff(other_q) + r.abs_diff(other_r) + (q + r).abs_diff(other_q + other_r) == 2
    }

    /// The fewest steps to each cell for a walker who cannot enter `blocked`; `None` for that one.
    pub(super) fn distances(self, blocked: Self) -> &'static [Option<u8>; CELLS] {
        static TABLE: LazyLock<Vec<[Option<u8>; CELLS]>> = LazyLock::new(|| {
            Cell::all().flat_map(|from| Cell::all().map(move |blocked| from.flood(blocked))).collect()
        });
        &TABLE[self.index() * CELLS + blocked.index()]
    }

    fn flood(self, blocked: Self) -> [Option<u8>; CELLS] {
        let mut distances = [None; CELLS];
        let mut queue = VecDeque::from([(self, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if cell != blocked && distances[cell.index()].is_none() {
                distances[cell.index()] = Some(steps);
                queue.extend(cell.neighbours().map(|next| (next, steps + 1)));
            }
        }
        distances
    }

    /// The cells entered on a shortest way to `goal` around `blocked`.
    pub(super) fn route(self, goal: Self, blocked: Self) -> Vec<Self> {
        let to_goal = |cell: Self| goal.distances(blocked)[cell.index()];
        let closer = |&cell: &Self| {
            let wanted = to_goal(cell)?.checked_sub(1)?;
            cell.neighbours().find(|&next| to_goal(next) == Some(wanted))
        };
        std::iter::successors(Some(self), closer).skip(1).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (q, r) = self.axial();
        write!(f, "{}{}", char::from(b'A' + q as u8), r + 1)
    }
}

impl TryFrom<String> for Cell {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let cell = match *name.trim().to_ascii_uppercase().as_bytes() {
            [letter @ b'A'..=b'Z', digit @ b'1'..=b'9'] => {
                Self::at((letter - b'A').into(), (digit - b'1').into())
            }
            _ => None,
        };
        cell.ok_or_else(|| tr!("a hex is A1 to F5, not \"{0}\"", name.escape_debug()))
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

/// As a number, it is the variant of `assets/art/hex.svg`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tile {
    #[default]
    Normal,
    Attack,
    Defense,
}

impl Tile {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Attack, Self::Defense];

    pub fn in_words(self) -> String {
        match self {
            Self::Normal => tr!("normal tile"),
            Self::Attack => tr!("attack tile"),
            Self::Defense => tr!("defense tile"),
        }
    }
}

/// Row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiles([[Tile; COLUMNS]; ROWS]);

impl Tiles {
    pub(super) fn draw(random: &mut impl Rng) -> Self {
        let mut tiles = Self::default();
        for cell in Cell::all().take(CELLS / 2) {
            tiles.lay(cell, Tile::ALL[random.random_range(0..3_u8) as usize]);
        }
        tiles
    }

    /// Lays `tile` on `cell` and on its mirror image.
    pub(super) fn lay(&mut self, cell: Cell, tile: Tile) {
        for cell in [cell, cell.mirrored()] {
            self.0.as_flattened_mut()[cell.index()] = tile;
        }
    }
}

impl Index<Cell> for Tiles {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        &self.0.as_flattened()[cell.index()]
    }
}
