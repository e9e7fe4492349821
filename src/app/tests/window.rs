use slint::platform::Key;
use slint::{ComponentHandle, Model, PhysicalSize};

use super::driver::Driver;
use crate::app::ui::{About, Screen};
use crate::app::window_size;

#[test]
fn the_window_opens_as_large_as_it_was_left_outside_full_screen() {
    let driver = Driver::new();
    driver.resize(900, 600);
    driver.key(Key::F11);
    driver.resize(1920, 1080);
    let again = driver.relaunch();
    window_size::connect(&again.app.borrow());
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
