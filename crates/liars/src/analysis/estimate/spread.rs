//! Drawing hands evenly.

use crate::analysis::counts::Range;
use crate::rules::Cup;

/// A range in an order, so that evenly spread draws meet each kind of hand in its share.
pub struct Spread(Vec<(Cup, f64)>);

impl Spread {
    pub fn of(mut hands: Range, kind: impl Fn(Cup) -> u8) -> Self {
        hands.sort_by_cached_key(|&(hand, _)| kind(hand));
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
