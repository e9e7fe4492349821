//! A connection's way to a table. Until a room knows it, it is answered here, and may try any table.

use std::sync::Arc;
use std::time::Instant;

use text::Locale;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{sleep, sleep_until};

use super::coach::{Coach, Question};
use super::directory::{Directory, Listing};
use super::founding::Founding;
use super::meter::{Account, Meter};
use super::settings::HallSettings;
use super::table::Table;
use crate::limits::{self, Allowance};
use crate::message::{HEARTBEAT, PONG, Refusal, Request, Service};
use crate::server::door::{Door, Pass};
use crate::server::websocket::Desk;
use crate::sockets::{Incoming, Outgoing, SocketId};

/// What all connections share.
pub struct Services {
    pub settings: HallSettings,
    pub door: Door,
    pub directory: Arc<Directory>,
    pub meter: Arc<Meter>,
    pub coach: Coach,
}

pub struct Reception {
    services: Arc<Services>,
    pass: Pass,
    account: Account,
    outbox: UnboundedSender<Outgoing>,
    place: Option<(Arc<Table>, SocketId)>,
    /// Once it has asked for heartbeats.
    next_heartbeat: Option<Instant>,
    messages: Allowance,
    reviews: Allowance,
    question: Arc<Semaphore>,
}

impl Desk for Reception {
    async fn hear(&mut self, incoming: Incoming) {
        self.account.count_message();
        let delay = self.account.delay();
        if !delay.is_zero() {
            sleep(delay).await;
        }
        if let Err(refusal) = self.route(incoming).await {
            let is_last = matches!(refusal, Refusal::TooLarge | Refusal::TooFast);
            let _ =
                self.outbox.send(if is_last { Outgoing::Last } else { Outgoing::More }(refusal.to_json()));
        }
    }

    async fn idle(&mut self) {
        let Some(due) = self.next_heartbeat.filter(|_| self.place.is_none()) else {
            return std::future::pending().await;
        };
        sleep_until(due.into()).await;
        self.next_heartbeat = Some(Instant::now() + limits::PING_EVERY);
        let _ = self.outbox.send(Outgoing::More(HEARTBEAT.to_owned()));
    }

    async fn hang_up(mut self) {
        self.leave().await;
    }
}

impl Reception {
    pub fn new(
        services: Arc<Services>,
        pass: Pass,
        account: Account,
        outbox: UnboundedSender<Outgoing>,
    ) -> Self {
        let ((place, next_heartbeat, messages, reviews), question) =
            (Default::default(), Semaphore::new(1).into());
        Self { services, pass, account, outbox, place, next_heartbeat, messages, reviews, question }
    }

    async fn route(&mut self, incoming: Incoming) -> Result<(), Refusal> {
        let request = if let Incoming::Text(Ok(request)) = &incoming { Some(request) } else { None };
        let names_table =
            |it: &Request| matches!(it, Request::Rejoin(_) | Request::Hall(_)) || it.code().is_some();
        if request == Some(&Request::Heartbeat) {
            self.next_heartbeat.get_or_insert_with(|| Instant::now() + limits::PING_EVERY);
        } else if request.is_some_and(names_table) && !self.is_known().await {
            self.leave().await;
        }
        if self.place.is_some() && !matches!(request, Some(Request::Hall(_))) {
            return self.pass_on(incoming).await.map(drop);
        } else if !self.messages.take(limits::MESSAGES, Instant::now()) {
            return Err(Refusal::TooFast);
        }
        match incoming {
            Incoming::Text(request) => self.answer(request?).await,
            Incoming::Binary => Err(Refusal::Unreadable),
            Incoming::Broken => Err(Refusal::TooLarge),
            Incoming::Control => Ok(()),
        }
    }

    async fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        let Services { door, directory, .. } = &*self.services.clone();
        if let Some(typed) = request.code() {
            let listing = door.guess(&self.pass, || directory.by_code(typed)).await?;
            return self.knock(Some(listing), request, Refusal::WrongCode).await;
        }
        let token = match request {
            Request::Rejoin(token) => token,
            Request::Hall(Service::Create(_)) if self.place.is_some() => return Err(Refusal::AlreadySeated),
            Request::Hall(Service::Create(create)) => {
                directory.found(Founding::read(&create)?, self.account.clone()).await?
            }
            Request::Hall(Service::Moments(wish)) => return self.ask_coach(&wish.language).await,
            Request::Ping => return self.outbox.send(Outgoing::More(PONG.to_owned())).or(Ok(())),
            Request::Heartbeat => return Ok(()),
            _ => return Err(Refusal::NotSeated),
        };
        self.knock(directory.by_token(&token), Request::Rejoin(token), Refusal::UnknownToken).await
    }

    /// It stays at the table only if the room takes it in.
    async fn knock(
        &mut self,
        listing: Option<Arc<Listing>>,
        request: Request,
        gone: Refusal,
    ) -> Result<(), Refusal> {
        let woken = self.services.directory.wake(listing.ok_or(gone.clone())?, self.account.clone());
        let (table, outbox) = (woken.await?.ok_or(gone)?, self.outbox.clone());
        let has_heartbeat = self.next_heartbeat.is_some();
        let opened = table.work(&self.account, move |board| {
            let socket = board.open_socket(outbox);
            if has_heartbeat {
                board.receive(socket, Incoming::Text(Ok(Request::Heartbeat)));
            }
            socket
        });
        let socket = opened.await.ok_or(Refusal::Fault)?;
        self.place = Some((table, socket));
        if self.pass_on(Incoming::Text(Ok(request))).await? {
            self.pass.make_guest();
        } else {
            self.leave().await;
        }
        Ok(())
    }

    /// Returns whether the room knows the connection.
    async fn pass_on(&self, incoming: Incoming) -> Result<bool, Refusal> {
        let Some(&(ref table, socket)) = self.place.as_ref() else { return Ok(false) };
        table.receive(&self.account, socket, incoming).await.ok_or(Refusal::Fault)
    }

    /// One whose request for a seat was declined is known no more.
    async fn is_known(&self) -> bool {
        let Some(&(ref table, socket)) = self.place.as_ref() else { return false };
        table.work(&self.account, move |board| board.read(|room| room.knows(socket))).await == Some(true)
    }

    async fn leave(&mut self) {
        if let Some(&(ref table, socket)) = self.place.as_ref() {
            table.work(&self.account, move |board| board.hang_up(socket)).await;
        }
        self.place = None;
    }

    async fn ask_coach(&mut self, language: &str) -> Result<(), Refusal> {
        let &(ref table, socket) = self.place.as_ref().ok_or(Refusal::NotSeated)?;
        if !self.reviews.take(limits::RECORDS, Instant::now()) {
            return Err(Refusal::TooOften);
        }
        let hindsight =
            table.work(&self.account, move |board| board.read(|room| room.hindsight(socket))).await;
        self.services.coach.ask(Question {
            hindsight: hindsight.flatten().ok_or(Refusal::NoMoments)?,
            locale: Locale::from_tag(language).unwrap_or(Locale::English),
            notes: table.notes.clone(),
            account: self.account.clone(),
            outbox: self.outbox.clone(),
            turn: self.question.clone().try_acquire_owned().map_err(|_| Refusal::Busy)?,
        })
    }
}
