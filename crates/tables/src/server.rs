//! The thread that listens.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router, middleware};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};

use super::door::{Door, Pass};
use super::hall::Hall;
use super::{address, limits, page, socket};

const WORKERS: usize = 8;
/// After an error such as running out of files, which would otherwise repeat at once.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Shared {
    pub hall: Arc<Hall>,
    pub door: Arc<Door>,
    /// Each WebSocket holds one, so that closing can wait for them.
    talking: mpsc::WeakSender<()>,
}

/// Once it is dropped, the port is free.
pub struct Server(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Server {
    pub fn start(listener: std::net::TcpListener, hall: Arc<Hall>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(WORKERS)
            .build()?;
        listener.set_nonblocking(true)?;
        let listening = listener.local_addr()?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("table".to_owned()).spawn(move || {
            let (talking, mut silence) = mpsc::channel(1);
            let network = follow_network(hall.clone(), listening);
            let shared = Shared { hall, door: Arc::default(), talking: talking.downgrade() };
            runtime.block_on(async {
                tokio::select! {
                    () = accept(listener, shared) => {}
                    () = network => {}
                    _ = stopped => {}
                }
                drop(talking);
                let _ = timeout(limits::LAST_WORDS, silence.recv()).await;
            });
            runtime.shutdown_background();
        })?;
        Ok(Self(Some((stop, thread))))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// The host may join another network while the table is open.
async fn follow_network(hall: Arc<Hall>, listening: SocketAddr) {
    loop {
        sleep(limits::LOOK_AT_NETWORK_EVERY).await;
        let hall = hall.clone();
        let _ = tokio::task::spawn_blocking(move || hall.follow_network(address::reachable(listening))).await;
    }
}

async fn accept(listener: TcpListener, shared: Shared) {
    let door = shared.door.clone();
    let routes = page::routes().route("/socket", get(upgrade));
    let routes = routes.layer(middleware::from_fn(page::guard)).with_state(shared);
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
            socket::serve(socket, shared, pass).await;
        },
    )
}
