//! Look, comfort and sound.

use audio::Cue;
use slint::ComponentHandle;
use store::settings::{DieFaces, Kiosk, Language, Rgb, Settings, Theme};

use crate::app::look;
use crate::app::models::{index_of, pick};
use crate::app::shell::{App, Screen};
use crate::app::ui::{self, PreferencesData};

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const DIE_FACES: [DieFaces; 2] = [DieFaces::Pips, DieFaces::Numerals];
const LANGUAGES: [Language; 4] = [Language::System, Language::En, Language::De, Language::Es];

pub fn connect(app: &App) {
    on!(app, Preferences::on_edited, |app| adopt(app, app.ui.global::<ui::Preferences>().get_data()));
    on!(app, Preferences::on_accent_typed, |app, code| {
        let problem =
            code.parse::<Rgb>().map(|accent| app.change_settings(|settings| settings.accent = accent));
        let preferences = app.ui.global::<ui::Preferences>();
        preferences.set_data(data(&app.settings));
        let problem = problem.err().unwrap_or_default();
        if preferences.get_accent_problem() != problem {
            app.say(&problem);
        }
        preferences.set_accent_problem(problem.into());
    });
    on!(app, Preferences::on_reset, |app| {
        let before = data(&app.settings);
        adopt(app, data(&app.kiosk().map(Kiosk::settings).unwrap_or_default()));
        app.confirm(tr!("The settings are reset."), Some(Box::new(|app| adopt(app, before))));
    });
}

pub struct Preferences;

impl Screen for Preferences {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Settings
    }

    fn title(&self) -> String {
        tr!("Settings")
    }

    fn enter(&mut self, app: &mut App) {
        show(app);
    }

    fn follow_settings(&mut self, app: &mut App) {
        show(app);
    }
}

fn show(app: &App) {
    let preferences = app.ui.global::<ui::Preferences>();
    preferences.set_data(data(&app.settings));
    preferences.set_accent_code(app.settings.accent.to_string().into());
    preferences.set_accent_problem("".into());
}

fn data(settings: &Settings) -> PreferencesData {
    PreferencesData {
        theme: index_of(&THEMES, &settings.theme),
        high_contrast: settings.high_contrast,
        accent: look::colour(settings.accent),
        die_faces: index_of(&DIE_FACES, &settings.die_faces),
        text_size: settings.text_size.into(),
        reduced_motion: settings.reduced_motion,
        animation_speed: settings.animation_speed.into(),
        full_screen: settings.full_screen,
        language: index_of(&LANGUAGES, &settings.language),
        music_volume: settings.music_volume.into(),
        effects_volume: settings.effects_volume.into(),
        muted: settings.muted,
    }
}

fn adopt(app: &mut App, data: PreferencesData) {
    let (effects_before, language_before) = (app.settings.effects_volume, app.settings.language);
    app.change_settings(|settings| {
        settings.theme = pick(&THEMES, data.theme).unwrap_or(settings.theme);
        settings.high_contrast = data.high_contrast;
        settings.accent = Rgb(data.accent.red(), data.accent.green(), data.accent.blue());
        settings.die_faces = pick(&DIE_FACES, data.die_faces).unwrap_or(settings.die_faces);
        settings.text_size = data.text_size as u8;
        settings.reduced_motion = data.reduced_motion;
        settings.animation_speed = data.animation_speed as u8;
        settings.full_screen = data.full_screen;
        settings.language = pick(&LANGUAGES, data.language).unwrap_or(settings.language);
        settings.music_volume = data.music_volume as u8;
        settings.effects_volume = data.effects_volume as u8;
        settings.muted = data.muted;
    });
    if app.settings.effects_volume != effects_before {
        app.audio.play(Cue::Bid);
    }
    if app.screen() != ui::Screen::Settings {
        // Undo can be pressed on any screen.
        return app.enter();
    }
    if app.settings.language != language_before {
        app.ui.global::<ui::Shell>().set_title(Preferences.title().into());
        app.hold_presses();
    }
    show(app);
}
