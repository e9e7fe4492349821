//! The expressions that every portrait has.

/// `as i32` is the variant of the drawing in `assets/art`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Waiting = 0,
    Thinking = 1,
    Challenging = 2,
    Winning = 3,
    Losing = 4,
}
