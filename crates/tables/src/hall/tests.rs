//! What takes too long to wait for in the real program: sleep, expiry and the budgets.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use super::directory::Directory;
use super::folder::Folder;
use super::founding::Founding;
use super::meter::Meter;
use super::settings::HallSettings;
use crate::message::Refusal;

fn settings(data: &TempDir, keep: Duration) -> HallSettings {
    HallSettings {
        data: data.path().to_owned(),
        listen: ([127, 0, 0, 1], 1).into(),
        proxy: None,
        letters: None,
        keep,
        tables: 9,
        tables_per_address: 9,
        connections: 9,
        connections_per_address: 9,
        log: |_| {},
    }
}

fn address(last: u8) -> IpAddr {
    [192, 0, 2, last].into()
}

#[tokio::test]
async fn a_table_sleeps_and_then_expires_but_never_with_somebody_at_it() {
    for (keep, expires) in [(Duration::from_secs(3600), false), (Duration::ZERO, true)] {
        let data = TempDir::new().unwrap();
        let settings = settings(&data, keep);
        let folder = Arc::new(Folder::claim(&settings.data, settings.log).unwrap());
        let directory = Arc::new(Directory::read(folder, settings.listen, &settings).unwrap());
        let account = Arc::new(Meter::new(&settings)).account(address(1));
        let founding = Founding::read(&json!({"name": "North"})).unwrap();
        let token = directory.found(founding, account.clone()).await.unwrap();
        let listing = directory.by_token(&token).unwrap();
        let wake = async || directory.wake(listing.clone(), account.clone()).await.unwrap();

        let table = wake().await.unwrap();
        directory.sweep().await;
        directory.sweep().await;
        assert!(Arc::ptr_eq(&table, &wake().await.unwrap()));
        let in_memory = Arc::downgrade(&{ table }.notes);
        directory.sweep().await;
        assert!(in_memory.upgrade().is_none());
        directory.sweep().await;
        let is_gone = [
            directory.by_token(&token).is_none(),
            directory.folder.names().unwrap().is_empty(),
            wake().await.is_none(),
        ];
        assert_eq!(is_gone, [expires; 3]);
    }
}

#[test]
fn an_address_that_has_used_up_its_time_loses_extras_first_and_then_waits_alone() {
    let meter = Arc::new(Meter::new(&settings(&TempDir::new().unwrap(), Duration::ZERO)));
    let greedy = meter.account(address(1));
    greedy.charge(Duration::from_secs(19));
    assert_eq!((greedy.may_open_table(), greedy.delay()), (Err(Refusal::Busy), Duration::ZERO));
    greedy.charge(Duration::from_secs(100));
    drop(greedy);
    meter.sweep();
    assert!(
        meter.account(address(1)).delay() > Duration::from_secs(300),
        "a new connection has the same debt"
    );
    let other = meter.account(address(2));
    assert_eq!((other.may_open_table(), other.delay()), (Ok(()), Duration::ZERO));
}

#[test]
fn a_server_that_has_no_time_opens_no_table_and_delays_nobody() {
    let meter = Arc::new(Meter::new(&settings(&TempDir::new().unwrap(), Duration::ZERO)));
    let account = meter.account(address(1));
    meter.charge(Duration::from_secs(100_000));
    assert_eq!((account.may_open_table(), account.delay()), (Err(Refusal::ServerFull), Duration::ZERO));
}

#[test]
fn an_address_that_floods_waits_and_gets_no_page() {
    let meter = Arc::new(Meter::new(&settings(&TempDir::new().unwrap(), Duration::ZERO)));
    let flooder = meter.account(address(1));
    assert!((0..4000).all(|_| flooder.take_request()));
    (0..100_000).for_each(|_| flooder.count_message());
    assert!(!flooder.take_request() && !flooder.delay().is_zero());
    assert!(meter.account(address(2)).take_request());
}
