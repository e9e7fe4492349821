//! The thread that listens, and gives the room the time.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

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
use super::switchboard::Switchboard;
use super::websocket;
use crate::room::Room;
use crate::{limits, page};

const WORKERS: usize = 8;
/// After an error such as running out of files, which would otherwise repeat at once.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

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
        let shared = Shared { board: board.clone(), door: Arc::default(), talking: talking.downgrade() };
        runtime.block_on(async {
            tokio::select! {
                () = accept(listener, shared) => {}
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
        let due = board.on_worker(|board| {
            board.change(|room| room.tick(Instant::now()));
            board.read(Room::due)
        });
        let due = due.await;
        let pause = due.map_or(PAUSE_AFTER_ERROR, |due| due.saturating_duration_since(Instant::now()));
        let _ = timeout(pause, board.bell.notified()).await;
    }
}

async fn follow_network(board: &Arc<Switchboard>) {
    loop {
        sleep(limits::LOOK_AT_NETWORK_EVERY).await;
        board.on_worker(Switchboard::follow_network).await;
    }
}

async fn accept(listener: TcpListener, shared: Shared) {
    let door = shared.door.clone();
    let routes = page::routes().route("/socket", get(upgrade));
    let routes = routes.layer(middleware::from_fn(page::guard::guard)).with_state(shared);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(tokio::spawn(answer(stream, routes.clone(), door.enter(peer.ip())))),
            Err(_) => sleep(PAUSE_AFTER_ERROR).await,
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
    let size = limits::MESSAGE_BYTES;
    request.read_buffer_size(size).max_frame_size(size).max_message_size(size).on_upgrade(
        async move |socket| {
            let _talking = shared.talking.upgrade();
            websocket::serve(socket, shared.board, shared.door, pass).await;
        },
    )
}
