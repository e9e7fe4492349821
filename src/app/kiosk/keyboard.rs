//! The keys of the on-screen keyboard.

use slint::ComponentHandle;
use text::Locale;
use unicode_segmentation::UnicodeSegmentation;

use crate::app::models;
use crate::app::ui::{AppWindow, Typing};

const EXTRAS: [&str; 3] = ["1234567890", "äöüßáéíóúñ", "àçèêåø'."];

pub fn connect(ui: &AppWindow) {
    let typing = ui.global::<Typing>();
    typing.on_keys(|row, extras, capitals| {
        let row = models::pick(&if extras { EXTRAS } else { letters() }, row).unwrap_or_default();
        // The capital of ß is two letters.
        let capital = |key: char| key.to_uppercase().next().filter(|_| capitals && key != 'ß');
        models::texts(row.chars().map(|key| capital(key).unwrap_or(key).to_string()))
    });
    typing.on_without_last(|text| {
        text[..text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start)].into()
    });
}

fn letters() -> [&'static str; 3] {
    match Locale::current() {
        Locale::English => ["qwertyuiop", "asdfghjkl'", "zxcvbnm-"],
        Locale::German => ["qwertzuiop", "asdfghjklß", "yxcvbnm-"],
        Locale::Spanish => ["qwertyuiop", "asdfghjklñ", "zxcvbnm-"],
    }
}
