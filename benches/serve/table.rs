//! Three guests and Hard, who play match after match as pages would, and come back after a kill.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::select_all;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use crate::guest::{Guest, News};

const GUESTS: usize = 3;
/// Of the whole table, on average. The guests make up for the time that a count takes.
const A_MOVE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Shared {
    server: String,
    /// Tables that have had their head start.
    pub running: Cell<usize>,
    pub tally: RefCell<Tally>,
}

#[derive(Default)]
pub struct Tally {
    /// Hard's too.
    pub moves: usize,
    /// From sending a move until the last guest has its view.
    pub delays: Vec<Duration>,
    pub reviews: Vec<Duration>,
    pub busy: usize,
    pub drops: usize,
    pub returns: usize,
    pub losses: usize,
}

struct Table {
    shared: Rc<Shared>,
    number: usize,
    tokens: Vec<String>,
    /// Each guest's latest.
    views: [News; GUESTS],
    /// The steps to play at full speed, until they are played.
    head_start: Option<usize>,
    next_move: Instant,
    /// The move that is on its way, by the view that it was made on.
    sent: Option<((usize, Option<usize>), Instant)>,
    asked_coach: Instant,
}

impl Shared {
    pub fn new(server: String) -> Self {
        Self { server, ..Self::default() }
    }
}

pub async fn run(shared: Rc<Shared>, number: usize, head_start: usize) {
    let (now, head_start, (tokens, views, sent)) = (Instant::now(), Some(head_start), Default::default());
    let mut table =
        Table { shared, number, tokens, views, head_start, next_move: now, sent, asked_coach: now };
    let mut guests = table.open().await.expect("the table opens");
    loop {
        table.play(&mut guests).await;
        table.shared.tally.borrow_mut().drops += 1;
        guests = loop {
            sleep(Duration::from_millis(rand::random_range(0..300))).await;
            if let Some(guests) = table.come_back().await {
                break guests;
            }
        };
    }
}

impl Table {
    async fn connect(&self, guest: usize) -> Option<Guest> {
        Guest::connect(&self.shared.server, self.number * GUESTS + guest).await
    }

    async fn open(&mut self) -> Option<Vec<Guest>> {
        let (mut guests, mut greeting) = (Vec::new(), json!({"create": {"name": "", "computers": ["hard"]}}));
        while guests.len() < GUESTS {
            let mut guest = self.connect(guests.len()).await?;
            guest.send(greeting.clone()).await?;
            let answer = guest.next().await?;
            if answer.why.as_deref() == Some("server_full") {
                sleep(Duration::from_secs(1)).await;
                continue;
            }
            self.tokens.push(answer.token?);
            greeting = json!({"join": {"code": answer.code}});
            guests.push(guest);
        }
        guests[0].send(json!({"start": true})).await?;
        Some(guests)
    }

    /// Nothing moves at an empty table, so the first view to come is what the server has kept.
    async fn come_back(&mut self) -> Option<Vec<Guest>> {
        let (mut guests, mut is_whole) = (Vec::new(), true);
        let shown = self.views.iter().map(News::position).max()?;
        for index in 0..GUESTS {
            let mut guest = self.connect(index).await?;
            guest.send(json!({"heartbeat": true})).await?;
            guest.send(json!({"rejoin": self.tokens[index]})).await?;
            let view = guest.until(|it| it.at.is_some() || it.why.is_some()).await?;
            is_whole &= view.position() >= shown && view.continues(&self.views[index]);
            self.views[index] = view;
            guests.push(guest);
        }
        if self.views[0].winner.is_some() {
            guests[0].send(json!({"start": true})).await?;
        }
        let mut tally = self.shared.tally.borrow_mut();
        (tally.returns, tally.losses, self.sent) =
            (tally.returns + 1, tally.losses + usize::from(!is_whole), None);
        Some(guests)
    }

    /// Until a connection ends.
    async fn play(&mut self, guests: &mut [Guest]) -> Option<()> {
        loop {
            let mover =
                self.views.iter().position(|view| !view.legal.is_empty()).filter(|_| self.sent.is_none());
            let news = async { select_all(guests.iter_mut().map(|guest| Box::pin(guest.next()))).await };
            let event = tokio::select! {
                (news, index, _) = news => Ok((index, news?)),
                () = sleep_until(self.next_move), if mover.is_some() => Err(mover?),
            };
            match event {
                Ok((index, news)) => self.hear(guests, index, news).await?,
                Err(mover) => {
                    let view = &self.views[mover];
                    self.sent = Some((view.position(), Instant::now()));
                    guests[mover]
                        .send(json!({"at": view.at, "match": view.in_match, "move": view.choice()}))
                        .await?;
                }
            }
        }
    }

    async fn hear(&mut self, guests: &mut [Guest], index: usize, news: News) -> Option<()> {
        let shared = self.shared.clone();
        if news.heartbeat {
            guests[index].send(json!({"heartbeat": true})).await?;
            guests[index].send(json!({"ping": true})).await?;
        } else if news.verdict.is_some() {
            guests[index].send(json!({"ready": true})).await?;
        } else if news.night.is_some() && index == 0 {
            guests[0].send(json!({"start": true})).await?;
        } else if news.moments.is_some() {
            shared.tally.borrow_mut().reviews.push(self.asked_coach.elapsed());
        } else if let Some(why) = news.why {
            shared.tally.borrow_mut().busy += usize::from(why == "busy");
            self.sent = self.sent.filter(|_| why != "stale");
        } else if news.at.is_some() {
            if news.winner.is_some() && self.head_start.is_none() {
                self.asked_coach = Instant::now();
                guests[index].send(json!({"moments": {"language": "en"}})).await?;
            }
            self.see(index, news);
            if self.head_start.take_if(|steps| *steps == 0).is_some() {
                self.next_move = Instant::now() + A_MOVE.mul_f64(rand::random());
                shared.running.update(|running| running + 1);
                for guest in guests {
                    guest.send(json!({"heartbeat": true})).await?;
                }
            }
        }
        Some(())
    }

    fn see(&mut self, index: usize, view: News) {
        let number = |view: &News| view.round.as_ref().map(|round| round.number);
        let is_move = view.round.is_some() && number(&view) == number(&self.views[index]);
        let mut tally = self.shared.tally.borrow_mut();
        match &mut self.head_start {
            Some(steps) if index == 0 => *steps = steps.saturating_sub(1),
            None if index == 0 && is_move => {
                (tally.moves, self.next_move) = (tally.moves + 1, self.next_move + A_MOVE)
            }
            _ => {}
        }
        self.views[index] = view;
        if let Some((_, sent)) =
            self.sent.take_if(|(on, _)| self.views.iter().all(|view| view.position() > *on))
        {
            tally.delays.push(sent.elapsed());
        }
    }
}
