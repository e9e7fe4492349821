//! What there is to earn at a table.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Won,
    /// For playing well, whatever the dice did.
    Sound,
    Feat,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Won, Self::Sound, Self::Feat];
}
