//! Where the dice lie once they are sorted into their groups.

use rapier3d::glamx::{Quat, Vec3};

use super::Tray;
use super::die::{self, Pose};
use crate::six_dice::{Dice, Pick};

/// The least felt between the end of a row and the rim.
const MARGIN: f32 = 0.06;
/// From one row to the next, and the same where both are parts of one group.
const ROW_PITCH: f32 = 2.0;
const SPLIT_PITCH: f32 = 1.52;
/// A die is drawn above its foot, so the line looks centred when it lies this much nearer.
const NEARER: f32 = 0.22;
/// Dice that lie within this depth of each other are read as one row.
#[cfg(test)]
const ROW_DEPTH: f32 = 0.7;

/// What parts a die from the one before it, from the best place to begin a second row to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    GroupAndSingle,
    Groups,
    Singles,
    WithinGroup,
}

impl Gap {
    fn between(one: Pick, other: Pick) -> Self {
        match (one.count(), other.count()) {
            _ if one == other => Self::WithinGroup,
            (1, 1) => Self::Singles,
            (1, _) | (_, 1) => Self::GroupAndSingle,
            _ => Self::Groups,
        }
    }

    /// From the centre of one die to that of the next.
    fn pitch(self) -> f32 {
        match self {
            Self::WithinGroup => 1.09,
            Self::Singles => 1.36,
            Self::GroupAndSingle | Self::Groups => 1.74,
        }
    }
}

/// A die and its group.
type Member = (usize, Pick);

impl Tray {
    /// The same faces, upright and side by side in `groups`, in one row or else two.
    /// A die counts in the first group that has it, and one that is in none comes last.
    pub fn lined_up(&self, groups: &[Pick]) -> Self {
        let members = members(groups);
        let gap = |cut: usize| Gap::between(members[cut - 1].1, members[cut].1);
        let fits = |row: &[Member]| span(row) + 1.0 <= 2.0 * (self.half.x - MARGIN);
        let rows = if fits(&members) {
            vec![(&members[..], span(&members), 0.0)]
        } else {
            let cuts = (1..Dice::COUNT).filter(|&cut| fits(&members[..cut]) && fits(&members[cut..]));
            let even = Dice::COUNT / 2;
            let cut = cuts.rev().min_by_key(|&cut| (gap(cut), cut.abs_diff(even))).unwrap_or(even);
            let (far, near) = members.split_at(cut);
            if gap(cut) == Gap::WithinGroup {
                // Both rows begin at the same place, so that the group is one block.
                let width = span(far).max(span(near));
                vec![(far, width, -SPLIT_PITCH / 2.0), (near, width, SPLIT_PITCH / 2.0)]
            } else {
                vec![(far, span(far), -ROW_PITCH / 2.0), (near, span(near), ROW_PITCH / 2.0)]
            }
        };
        let mut lined = *self;
        for (row, width, z) in rows {
            for (place, &(die, _)) in row.iter().enumerate() {
                let centre = Vec3::new(span(&row[..=place]) - width / 2.0, 0.5, z + NEARER);
                let upright = |pose: Pose| Quat::from_mat3(&die::axes(pose.top())).inverse();
                lined.poses[die] = self.poses[die].map(|pose| Pose { centre, rotation: upright(pose) });
            }
        }
        lined
    }

    /// The dice as they are read: the far row first, and each row from the left.
    #[cfg(test)]
    pub fn order(&self) -> [usize; Dice::COUNT] {
        let centre = |die: usize| self.poses[die].map_or(Vec3::MAX, |pose| pose.centre);
        let mut order = std::array::from_fn(|die| die);
        order.sort_by(|&a, &b| centre(a).z.total_cmp(&centre(b).z));
        for row in order.chunk_by_mut(|&a, &b| centre(b).z - centre(a).z < ROW_DEPTH) {
            row.sort_by(|&a, &b| centre(a).x.total_cmp(&centre(b).x));
        }
        order
    }
}

/// Every die once.
fn members(groups: &[Pick]) -> Vec<Member> {
    let singles = (0..Dice::COUNT).map(|die| Pick::NONE.toggled(die));
    let (mut members, mut placed) = (Vec::new(), Pick::NONE);
    for group in groups.iter().copied().chain(singles) {
        let group = Pick::from_fn(|die| group.has(die) && !placed.has(die));
        members.extend(group.dice().map(|die| (die, group)));
        placed = placed.and(group);
    }
    members
}

/// From the first die's centre to the last one's.
fn span(row: &[Member]) -> f32 {
    row.windows(2).map(|pair| Gap::between(pair[0].1, pair[1].1).pitch()).sum()
}
