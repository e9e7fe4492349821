//! The match as a record, from the finished rounds that the table has given and the seat's latest view.

use engine::record::Record;
use liars::rules::{Bid, Step};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct View {
    at: usize,
    #[serde(rename = "match")]
    pub number: u64,
    seat: Option<usize>,
    turn: Option<usize>,
    hand: Vec<u8>,
    round: Option<Bidding>,
}

#[derive(Deserialize)]
struct Bidding {
    dice: Vec<u8>,
    bids: Vec<(usize, Bid)>,
}

impl View {
    /// `None` if a round has ended since `finished` was given. Nothing that a seat is shown depends on the
    /// others' hidden dice, so any stand in for them.
    pub fn continue_from(&self, finished: &Record) -> Option<Record> {
        let mut record = finished.clone();
        if let Some(Bidding { dice, bids }) = self.round.as_ref().filter(|_| self.turn.is_some()) {
            let hand = |(seat, &dice): (usize, &u8)| match Some(seat) == self.seat {
                true => self.hand.clone(),
                false => vec![2; dice.into()],
            };
            record.steps.push(json!({"roll": Vec::from_iter(dice.iter().enumerate().map(hand))}));
            bids.iter().for_each(|&(_, bid)| record.steps.push(json!(Step::Bid(bid))));
        }
        (record.steps.len() == self.at).then_some(record)
    }
}

pub fn move_message(number: u64, at: usize, step: &Step) -> Value {
    let notation = step.as_move().map_or_else(|| "resign".to_owned(), |chosen| chosen.to_string());
    json!({"at": at, "match": number, "move": notation})
}
