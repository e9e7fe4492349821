//! The thread that listens, and gives the room the time.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router, middleware};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Builder;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};

use super::door::{Door, Pass};
use super::doorman::Doorman;
use super::switchboard::Switchboard;
use super::websocket;
use crate::{limits, page};

const WORKERS: usize = 8;

#[derive(Clone)]
struct Shared {
    board: Arc<Switchboard>,
    door: Arc<Door>,
    /// Each WebSocket holds one, so that closing can wait for them.
    talking: mpsc::WeakSender<()>,
}

/// Listens until the sender of `stop` is dropped. Once the thread has ended, the port is free.
pub fn start(
    port: std::net::TcpListener,
    board: Arc<Switchboard>,
    stop: oneshot::Receiver<()>,
) -> io::Result<JoinHandle<()>> {
    let runtime = Builder::new_current_thread().enable_all().max_blocking_threads(WORKERS).build()?;
    port.set_nonblocking(true)?;
    let listener = runtime.block_on(async { TcpListener::from_std(port) })?;
    thread::Builder::new().name("table".to_owned()).spawn(move || {
        let (talking, mut silence) = mpsc::channel(1);
        let door = Arc::new(Door::default());
        let shared = Shared { board: board.clone(), door: door.clone(), talking: talking.downgrade() };
        let routes = page::routes().route("/socket", get(upgrade));
        let routes = routes.layer(middleware::from_fn(page::guard::guard)).with_state(shared);
        runtime.block_on(async {
            tokio::select! {
                () = accept(listener, routes, |address| door.enter(address)) => {}
                () = keep_time(&board) => {}
                () = follow_network(&board) => {}
                _ = stop => {}
            }
            drop(talking);
            let _ = timeout(limits::LAST_WORDS, silence.recv()).await;
        });
        runtime.shutdown_background();
    })
}

/// Wakes the room when its time has come, or its host has rung.
async fn keep_time(board: &Arc<Switchboard>) {
    loop {
        board.rest(board.on_worker(Switchboard::tick).await).await;
    }
}

async fn follow_network(board: &Arc<Switchboard>) {
    loop {
        sleep(limits::LOOK_AT_NETWORK_EVERY).await;
        board.on_worker(Switchboard::follow_network).await;
    }
}

/// Each request carries its connection's [`Pass`], which `enter` gives for an address.
pub async fn accept(listener: TcpListener, routes: Router, enter: impl Fn(IpAddr) -> Pass) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(tokio::spawn(answer(stream, routes.clone(), enter(peer.ip())))),
            Err(_) => sleep(limits::PAUSE_AFTER_ERROR).await,
        }
        // Those who were turned out close before more come in.
        tokio::task::yield_now().await;
    }
}

/// `axum::serve` would let a connection that says nothing stay for ever.
async fn answer(stream: TcpStream, routes: Router, pass: Pass) {
    let _ = stream.set_nodelay(true);
    let (routes, revoked) = (TowerToHyperService::new(routes), pass.clone().revoked());
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(pass.clone());
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .max_buf_size(limits::REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    tokio::select! {
        _ = connection.with_upgrades() => {}
        () = revoked => {}
    }
}

async fn upgrade(
    State(shared): State<Shared>,
    Extension(pass): Extension<Pass>,
    request: WebSocketUpgrade,
) -> Response {
    websocket::limited(request).on_upgrade(async move |socket| {
        let (_talking, (outbox, unsent)) = (shared.talking.upgrade(), mpsc::unbounded_channel());
        let revoked = pass.clone().revoked();
        if let Some(doorman) = Doorman::new(shared.board, shared.door, pass, outbox).await {
            websocket::serve(socket, doorman, unsent, revoked).await;
        }
    })
}
