//! The chart of sound openings.

use liars::coach::{OpeningBid, Openings};
use text::estimate;

use crate::app::models;
use crate::app::ui::{OpeningPart, OpeningRow};

/// Rarer bids are drawn, but not named.
const NAMED: usize = 3;

pub fn row(openings: &Openings) -> OpeningRow {
    let named = openings.bids.iter().take(NAMED).filter(|bid| bid.share >= 0.05);
    let words: Vec<String> =
        named.map(|bid| format!("{} ({})", bid.in_words(), estimate(bid.share))).collect();
    let mut start = 0.0;
    let part = |bid: &OpeningBid| {
        start += bid.share as f32;
        OpeningPart {
            start: start - bid.share as f32,
            share: bid.share as f32,
            is_bluff: bid.is_bluff(),
            label: format!("{}×", bid.quantity).into(),
        }
    };
    OpeningRow {
        title: tr!("{0}: wins {1}", openings.shape.title(), estimate(openings.wins)).into(),
        faces: models::list(openings.example.iter().map(|face| face.pips().into())),
        parts: models::list(openings.bids.iter().filter(|bid| bid.share >= 0.005).map(part)),
        detail: words.join(" · ").into(),
    }
}
