use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, Model, PhysicalSize};

use super::driver::Driver;
use crate::app::shell::window;
use crate::app::ui::{About, Screen};

#[test]
fn the_window_opens_as_large_as_it_was_left_outside_full_screen() {
    let driver = Driver::new();
    driver.resize(900, 600);
    driver.key(Key::F11);
    driver.resize(1920, 1080);
    let again = driver.relaunch();
    again.app.borrow_mut().settings.full_screen = false;
    window::connect(&again.app.borrow());
    assert_eq!(again.ui.window().size(), PhysicalSize::new(900, 600));
}

#[test]
fn shortcuts_open_the_settings_and_quit_with_everything_saved() {
    let driver = Driver::new();
    driver.shortcut(',');
    assert_eq!(driver.screen(), Screen::Settings);
    driver.app.borrow_mut().settings.text_size = 150;
    driver.shortcut('q');
    assert!(!driver.ui.window().is_visible());
    assert_eq!(driver.relaunch().app.borrow().settings.text_size, 150);
}

#[test]
fn the_setting_follows_the_window_managers_own_full_screen() {
    let driver = Driver::new();
    driver.desktop.full_screen.set(Some(true));
    driver.resize(1920, 1080);
    let state = || (driver.app.borrow().settings.full_screen, driver.app.borrow().settings.window.width);
    assert_eq!(state(), (true, 1180));
    driver.key(Key::F11);
    assert_eq!((state(), driver.ui.window().is_fullscreen()), ((false, 1180), false));
}

#[test]
fn quitting_with_unsaved_moves_asks_first() {
    let driver = Driver::new();
    let matches = driver.directory().join("matches");
    std::fs::remove_dir(&matches).unwrap();
    std::fs::write(&matches, "in the way").unwrap();
    driver.tap("Play together");
    driver.shortcut('q');
    driver.tap("Keep playing");
    driver.send(WindowEvent::CloseRequested);
    driver.wait(400);
    assert!(driver.shows("Quit without saving?") && driver.ui.window().is_visible());
    driver.control("Quit").invoke_accessible_default_action();
    assert!(!driver.ui.window().is_visible());
}

#[test]
fn about_shows_the_version_and_opens_each_licence() {
    let driver = Driver::new();
    driver.tap("About");
    driver.expect(&format!("Version {}", env!("CARGO_PKG_VERSION")));
    driver.expect("MadeWithSlint");
    let about = driver.ui.global::<About>();
    let names: Vec<String> = about.get_licences().iter().map(|row| row.title.into()).collect();
    assert!(["MIT", "Apache", "Open Font"].iter().all(|part| names.iter().any(|name| name.contains(part))));
    for (row, name) in (0..).zip(names) {
        about.invoke_open(row);
        assert_eq!((driver.screen(), about.get_licence().as_str()), (Screen::Licence, name.as_str()));
        assert!(about.get_paragraphs().row_count() > 0);
    }
}
