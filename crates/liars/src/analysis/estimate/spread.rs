//! Drawing hands evenly.

use engine::dice::Face;

use crate::analysis::counts::Range;
use crate::rules::{Cup, Terms};

/// A range in order of its support for one face, so that evenly spread draws meet each count in its share.
pub struct Spread(Vec<(Cup, f64)>);

impl Spread {
    pub fn of(range: &Range, terms: Terms, face: Face) -> Self {
        let mut hands = range.clone();
        hands.sort_by_cached_key(|&(hand, _)| {
            let others = Face::ALL.into_iter().filter(|&other| other != face);
            (terms.count(hand, face), others.map(|other| (terms.count(hand, other), other)).max())
        });
        let mut below = 0.0;
        for (_, chance) in &mut hands {
            below += *chance;
            *chance = below;
        }
        Self(hands)
    }

    /// The hand at `height`, from 0 to 1.
    pub fn at(&self, height: f64) -> Cup {
        self.0[self.0.partition_point(|hand| hand.1 <= height).min(self.0.len() - 1)].0
    }
}
