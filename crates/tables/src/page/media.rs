//! Pictures and sounds. A page fetches each when it first needs it.

use audio::recordings;
use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use cast::Mood;

macro_rules! embedded {
    ($include:ident, $ending:literal, $($folder:literal: $($name:literal)*;)*) => {
        &[$($((concat!($name, $ending), $include!(concat!("../../../../", $folder, "/", $name, $ending))),)*)*]
    };
}

const DRAWINGS: &[(&str, &str)] = embedded! { include_str, ".svg",
    "assets/art": "face-bear" "face-dog" "face-frog" "face-koala" "face-lion" "face-monkey" "face-mouse"
        "face-octopus" "face-panda" "face-penguin" "face-pig" "face-sheep"
        "barnaby" "corvin" "greta" "hester" "juniper" "marlow" "odile" "pip" "rufus" "sable" "tilly" "vesper"
        "preset-chui-niu" "preset-dudo" "preset-house" "preset-snyd" "preset-spot-on" "preset-stars"
        "preset-two-lives" "preset-wild" "emblem-duel" "door-continue" "door-night" "door-play"
        "reaction-clap" "reaction-doubt" "reaction-gasp" "reaction-heart" "reaction-laugh" "reaction-think"
        "award-bluff" "award-call" "award-comeback" "award-exact" "award-luck";
};

/// By reference: to read a static here would copy its file into the program.
static SOUNDS: &[(&str, &&[u8])] = &[
    ("bid.ogg", &recordings::BID),
    ("challenge.ogg", &recordings::CHALLENGE),
    ("count.ogg", &recordings::COUNT),
    ("knocked_out.ogg", &recordings::KNOCKED_OUT),
    ("match_won.ogg", &recordings::MATCH_WON),
    ("reaction.ogg", &recordings::REACTION),
    ("reveal.ogg", &recordings::REVEAL),
    ("shake.ogg", &recordings::SHAKE),
    ("final-two.ogg", &recordings::FINAL_TWO),
    ("knockout.ogg", &recordings::KNOCKOUT),
    ("last-die.ogg", &recordings::LAST_DIE),
    ("palifico.ogg", &recordings::PALIFICO),
];

/// `packaging/icon.svg` on the felt, since a home screen takes no SVG and fills what is clear with black.
const ICONS: &[(&str, &[u8])] = embedded! { include_bytes, ".png",
    "crates/tables/src/page/icons": "icon-192" "icon-512";
};

/// Of a portrait's medal.
const GOLD: &str = "#e9b44c";

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/art/{name}", get(async |Path(name): Path<String>| answer("image/svg+xml", drawing(&name))))
        .route(
            "/sounds/{name}",
            get(async |Path(name): Path<String>| answer("audio/ogg", find(SOUNDS, &name).copied())),
        )
        .route("/icons/{name}", get(async |Path(name): Path<String>| answer("image/png", find(ICONS, &name))))
}

fn answer(kind: &'static str, body: Option<impl IntoResponse>) -> Response {
    body.map(|body| ([(header::CONTENT_TYPE, kind)], body)).ok_or(StatusCode::NOT_FOUND).into_response()
}

fn find<T: Copy>(files: &[(&str, T)], name: &str) -> Option<T> {
    files.iter().find(|file| file.0 == name).map(|file| file.1)
}

/// A character's portrait is asked for with its [`Mood`], as in `3-pip.svg`.
fn drawing(name: &str) -> Option<String> {
    let with_mood = name.split_once('-').and_then(|(mood, name)| Some((mood.parse::<u8>().ok()?, name)));
    let (mood, name) = with_mood.unwrap_or((Mood::default() as u8, name));
    let source = find(DRAWINGS, name).filter(|_| mood <= Mood::Losing as u8)?;
    Some(source.replace("var(--variant)", &mood.to_string()).replace("var(--mark)", GOLD))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_character_preset_and_reaction_is_served_with_no_paint_left_open() {
        let names = (engine::player::FACES.map(|face| format!("face-{face}")).into_iter())
            .chain(cast::Character::ALL.map(|who| format!("4-{}", who.name().to_lowercase())))
            .chain(liars::rules::Preset::ALL.iter().map(|preset| format!("preset-{}", preset.name)))
            .chain(night::Reaction::ALL.map(night::Reaction::art));
        for name in names {
            assert!(drawing(&format!("{name}.svg")).is_some_and(|svg| !svg.contains("var(")), "{name}");
        }
        assert!(drawing("3-pip.svg").unwrap().contains(r##"<use href="#mood-3"/>"##));
        assert_eq!([drawing("5-pip.svg"), drawing("../cup.svg")], [None, None]);
    }

    #[test]
    fn every_sound_that_the_page_asks_for_is_served() {
        let lists = include_str!("../../../../web/sounds.js").lines();
        let lists = lists.filter(|line| line.starts_with("const EFFECTS") || line.starts_with("const MUSIC"));
        let names = Vec::from_iter(lists.flat_map(|list| list.split('"').skip(1).step_by(2)));
        assert_eq!(names.len(), SOUNDS.len());
        for name in names {
            assert!(find(SOUNDS, &format!("{name}.ogg")).is_some_and(|it| it.starts_with(b"OggS")), "{name}");
        }
    }
}
