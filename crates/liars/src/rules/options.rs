//! The values that the options of the rules can take. `docs/rules.md` says what each means.

use serde::{Deserialize, Serialize};

/// An option's values under the names that records have, with `ALL` that players can choose.
macro_rules! options {
    ($($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $value:ident,)* $(; $($rest:tt)*)? })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$note])* $value,)* $(#[serde(skip_deserializing)] $($rest)*)? }

        impl $name {
            pub const ALL: [Self; [$(Self::$value),*].len()] = [$(Self::$value),*];
        }
    )*};
}

options! {
    Ones {
        /// Wild, and a bid on them ranks with twice as many of another face.
        Halving,
        /// Wild, and ranked like any face.
        Wild,
        Plain,
        /// Wild, and a bid on them ranks just below twice as many of another face.
        Stars,
        /// Wild, and never bid.
        Joker,
        /// Above the sixes, and wild until someone bids on them.
        UntilBid,
    }

    /// What a right call of exact brings.
    Exact {
        Regain,
        OthersLose,
        Off,
    }

    ExactBy {
        Turn,
        /// Everyone who is still in, but the bidder.
        Anyone,
    }

    Opening {
        Any,
        /// At least as many dice as players are still in.
        Heads,
    }

    /// The cups that count for more, or less, than their dice.
    Hands {
        None,
        Stairs,
        Leopard,
    }

    /// What a challenge costs.
    Cost {
        Die,
        /// As many dice as the count differs from the bid.
        Difference,
        /// Everyone but the loser puts a die away, and whoever has none left is safe.
        Shed,
        Life,
        ; Point(Goal)
    }

    /// Who opens each round after the first.
    Opener {
        Loser,
        Winner,
        Rotate,
        ; First
    }
}

/// What wins a match for points between two, in which nobody loses dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Goal {
    pub points: u8,
    /// After so many rounds the higher score wins, and level scores go to a deciding round.
    pub round_limit: u8,
}
