//! The server of `dice-lab serve`: many rooms, each with a file of its own. `docs/serving.md` describes it.
//!
//! One thread has the sockets. Workers run the rooms and their saves, and the coach has a thread behind them.

mod coach;
mod directory;
mod folder;
pub mod founding;
pub mod journal;
mod keys;
mod ledger;
mod meter;
mod reception;
mod routes;
mod settings;
mod table;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use coach::Coach;
use directory::Directory;
use folder::Folder;
use meter::Meter;
use reception::Services;
pub use settings::HallSettings;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;

use crate::address;
use crate::server::door::Door;
use crate::server::listener;

/// They mostly wait for the disk, which serves many at once. With more, glibc on two cores would have one share
/// its heap with the coach, and wait for that thread's turn.
const WORKERS: usize = 12;
/// After a restart every page comes back at once.
const BACKLOG: u32 = 4096;
const SWEEP_EVERY: Duration = Duration::from_secs(20);
/// What Hard has unpacked would otherwise grow with each set of rules that is ever played.
const SWEEPS_UNTIL_FORGETTING: usize = 90;
/// For the saves that are under way.
const LONGEST_STOP: Duration = Duration::from_secs(5);

type Stop = std::pin::Pin<Box<dyn Future<Output = ()> + Send>>;

pub struct Hall {
    listener: TcpListener,
    listening: SocketAddr,
    services: Arc<Services>,
    stop: Stop,
    runtime: Runtime,
}

impl Hall {
    /// Claims the data folder and the port, and finds the tables. Nobody is answered before [`Self::run`].
    pub fn open(settings: HallSettings) -> Result<Self, String> {
        let settings = settings.checked()?;
        let folder = Arc::new(Folder::claim(&settings.data, settings.log)?);
        let cannot_start = |error: io::Error| format!("cannot start: {error}");
        let runtime = Builder::new_current_thread().enable_all().max_blocking_threads(WORKERS).build();
        let runtime = runtime.map_err(cannot_start)?;
        let entered = runtime.enter();
        let stop = signals().map_err(cannot_start)?;
        let (listener, listening) = listen(settings.listen, &folder)
            .map_err(|error| format!("cannot listen on {}: {error}", settings.listen))?;
        let meter = Arc::new(Meter::new(&settings));
        let services = Arc::new(Services {
            door: Door::new(settings.most_strangers(), settings.proxy),
            directory: Arc::new(Directory::read(folder, listening, &settings)?),
            coach: Coach::start().map_err(cannot_start)?,
            meter,
            settings,
        });
        drop(entered);
        Ok(Self { listener, listening, services, stop, runtime })
    }

    /// Where a browser finds it.
    pub fn address(&self) -> SocketAddr {
        address::reachable(self.listening).first().copied().unwrap_or(self.listening)
    }

    /// Until SIGTERM or Ctrl+C. The sockets then close without a word, so that the pages come back.
    pub fn run(self) {
        let Self { listener, services, stop, runtime, .. } = self;
        let enter = |peer| services.door.enter(services.settings.payer(peer));
        runtime.block_on(async {
            tokio::select! {
                () = listener::accept(listener, routes::all(services.clone()), enter) => {}
                () = sweep(&services) => {}
                () = stop => {}
            }
        });
        runtime.shutdown_timeout(LONGEST_STOP);
        (services.settings.log)("stopped");
    }
}

fn listen(wish: SocketAddr, folder: &Folder) -> io::Result<(TcpListener, SocketAddr)> {
    let bind = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Windows would let another program share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let last = folder.last_port().filter(|_| wish.port() == 0);
    let listener =
        last.and_then(|port| bind((wish.ip(), port).into()).ok()).map_or_else(|| bind(wish), Ok)?;
    let listening = listener.local_addr()?;
    folder.keep_port(listening.port());
    Ok((listener, listening))
}

async fn sweep(services: &Services) {
    loop {
        for _ in 0..SWEEPS_UNTIL_FORGETTING {
            services.directory.sweep().await;
            services.meter.sweep();
            sleep(SWEEP_EVERY).await;
        }
        tokio::task::spawn_blocking(|| {
            liars::book::forget_unpacked();
            system::heap::release_freed();
        });
    }
}

#[cfg(unix)]
fn signals() -> io::Result<Stop> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // A limit on the size of files is then an error of one save, as a full disk is.
    drop(signal(SignalKind::from_raw(system::resources::FILE_TOO_LARGE))?);
    Ok(Box::pin(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }))
}

#[cfg(not(unix))]
fn signals() -> io::Result<Stop> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(Box::pin(async move { _ = interrupt.recv().await }))
}
