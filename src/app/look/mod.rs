//! The theme, its pictures and the language.

mod art;
pub mod contrast;
mod felt;
mod language;
mod outfit;

use std::cell::RefCell;
use std::rc::Rc;

pub use outfit::outfit;
use slint::{Color, ComponentHandle, Model};
use store::settings::{self, DieFaces, Rgb, Settings};

use crate::app::ui::{AppWindow, Art, Scheme, Theme};

pub fn connect(ui: &AppWindow) {
    ui.global::<Theme>().on_readable(|colour, backgrounds, ratio| {
        contrast::readable(colour, &backgrounds.iter().collect::<Vec<_>>(), ratio)
    });
    let gallery = Rc::new(RefCell::new(art::Gallery::default()));
    let (workshop, archive, wall) = (gallery.clone(), gallery.clone(), gallery.clone());
    ui.global::<Art>().on_forget(move || archive.borrow_mut().forget());
    ui.global::<Art>().on_prepare(move |name, variants, size, tilts, paints| {
        for (variant, tilt) in tilts.iter().flat_map(|tilt| variants.iter().map(move |it| (it, tilt))) {
            workshop.borrow_mut().prepare(art::Order::new(name.clone(), variant, size, tilt, &paints));
        }
    });
    ui.global::<Art>().on_picture(move |name, variant, size, tilt, paints| {
        gallery.borrow_mut().picture(art::Order::new(name, variant, size, tilt, &paints))
    });
    ui.global::<Art>().on_fit(move |width, height| wall.borrow_mut().fit(width, height));
    ui.global::<Art>().on_felt(felt::draw);
}

pub fn apply(ui: &AppWindow, settings: &Settings) {
    let theme = ui.global::<Theme>();
    theme.set_scheme(match settings.theme {
        settings::Theme::System => Scheme::System,
        settings::Theme::Light => Scheme::Light,
        settings::Theme::Dark => Scheme::Dark,
    });
    theme.set_high_contrast(settings.high_contrast);
    theme.set_chosen_accent(colour(settings.accent));
    theme.set_numerals(settings.die_faces == DieFaces::Numerals);
    theme.set_text_scale(f32::from(settings.text_size) / 100.0);
    theme.set_reduced_motion(settings.reduced_motion);
    theme.set_speed(f32::from(settings.animation_speed) / 100.0);
    let locale = language::locale(settings.language);
    locale.select();
    // Every locale is bundled, and English would do if one were not.
    let _ = slint::select_bundled_translation(locale.code());
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::from_rgb_u8(red, green, blue)
}
