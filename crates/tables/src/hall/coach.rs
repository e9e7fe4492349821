//! The coach's three moments, worked out on one thread that gives way to the moves.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use engine::host::lock;
use engine::seat::Seat;
use liars::coach::{Decision, Review, decisions_by_round, is_own_move};
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::{Value, json};
use text::Locale;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::meter::Account;
use crate::message::Refusal;
use crate::room::Hindsight;
use crate::sockets::Outgoing;
use crate::view_message;

const MOST_WAITING: usize = 256;

pub struct Coach {
    /// A review is made of parallel iterators, which stay on the pool that they are called from.
    desk: ThreadPool,
    places: Arc<Semaphore>,
}

/// A table's moments that are known, by match and seat.
#[derive(Default)]
pub struct Notes(Mutex<BTreeMap<(u64, Seat), Vec<Decision>>>);

pub struct Question {
    pub hindsight: Hindsight,
    pub locale: Locale,
    pub notes: Arc<Notes>,
    pub account: Account,
    pub outbox: UnboundedSender<Outgoing>,
    /// A connection has one question waiting at most.
    pub turn: OwnedSemaphorePermit,
}

impl Coach {
    pub fn start() -> io::Result<Self> {
        let desk = ThreadPoolBuilder::new().num_threads(1).thread_name(|_| "coach".to_owned());
        // Without a handler, a panic would end the server.
        let desk = desk.start_handler(|_| system::resources::give_way()).panic_handler(drop).build();
        Ok(Self { desk: desk.map_err(io::Error::other)?, places: Arc::new(Semaphore::new(MOST_WAITING)) })
    }

    pub fn ask(&self, question: Question) -> Result<(), Refusal> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Refusal::Busy)?;
        if !question.account.has_time_to_spare() {
            return Err(Refusal::Busy);
        }
        self.desk.spawn_fifo(move || {
            let Question { hindsight, locale, notes, account, outbox, turn } = question;
            if outbox.is_closed() {
                return;
            }
            let work = || locale.speak(|| worded(&hindsight, &notes.of(&hindsight)).to_string());
            let (answer, used) = system::resources::timed(work);
            account.charge(used);
            drop((place, turn));
            let _ = outbox.send(Outgoing::More(answer));
        });
        Ok(())
    }
}

impl Notes {
    fn of(&self, hindsight: &Hindsight) -> Vec<Decision> {
        let mut known = lock(&self.0);
        known.retain(|&(in_match, _), _| in_match == hindsight.in_match);
        known.entry((hindsight.in_match, hindsight.seat)).or_insert_with(|| highlights(hindsight)).clone()
    }
}

/// Of the moves that whoever has the seat now made themselves.
fn highlights(&Hindsight { seat, ref view, ref credits, .. }: &Hindsight) -> Vec<Decision> {
    let (name, mut review) = (credits.sitter(seat, usize::MAX), Review::begin(view, &[seat]));
    let is_wanted =
        |by, step| by == seat && is_own_move(credits, seat, step) && credits.is_by(&name, seat, step);
    decisions_by_round(view, is_wanted).flatten().for_each(|decision| review.add(&decision, credits));
    review.highlights.into_iter().map(|(_, decision)| decision).collect()
}

fn worded(Hindsight { in_match, view, players, .. }: &Hindsight, decisions: &[Decision]) -> Value {
    let describe = |decision: &Decision| {
        let (verdict, moment) = (decision.verdict(), view_message::moment(view, decision.round, players)?);
        Some(json!({
            "round": decision.round,
            "bids": decision.analysis.position.bids.len(),
            "title": verdict.title(),
            "comment": verdict.comment(),
            "move": decision.played.action.to_string(),
            "better": verdict.best.action.to_string(),
            "moment": moment,
        }))
    };
    json!({"moments": {"match": in_match, "list": Vec::from_iter(decisions.iter().filter_map(describe))}})
}
