//! Rust values as Slint wants them.

use cast::Character;
use engine::credits::CreditedLine;
use engine::player::{FACES, Player};
use engine::seat::{BySeat, Seat};
use slint::{Model, ModelRc, SharedString, VecModel};
use unicode_segmentation::UnicodeSegmentation;

use crate::app::ui::{LogRow, NoteData, Persona, Tone};

pub fn list<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

pub fn texts(rows: impl IntoIterator<Item = String>) -> ModelRc<SharedString> {
    list(rows.into_iter().map(SharedString::from))
}

/// Changes `shown` in place, so that the rows that stay keep their elements and their focus.
pub fn updated<T: Clone + PartialEq + 'static>(shown: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    let is_alike = |model: &&VecModel<T>| model.row_count() <= 2 * rows.len() + 100;
    let Some(model) = shown.as_any().downcast_ref().filter(is_alike) else { return list(rows) };
    while model.row_count() > rows.len() {
        model.remove(model.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match model.row_data(index) {
            None => model.push(row),
            Some(old) if old != row => model.set_row_data(index, row),
            Some(_) => {}
        }
    }
    shown
}

/// `shown`, if `wanted` holds the same. Slint tells models apart by identity, and redraws whatever reads a new one.
pub fn kept<T: PartialEq + 'static>(shown: ModelRc<T>, wanted: ModelRc<T>) -> ModelRc<T> {
    if shown.iter().eq(wanted.iter()) { shown } else { wanted }
}

/// The item that a screen means by `index`.
pub fn pick<T: Copy>(items: &[T], index: i32) -> Option<T> {
    items.get(usize::try_from(index).ok()?).copied()
}

pub fn index_of<T: PartialEq>(items: &[T], wanted: &T) -> i32 {
    items.iter().position(|item| item == wanted).unwrap_or(0) as i32
}

pub fn log_rows(lines: Vec<CreditedLine>) -> Vec<LogRow> {
    let row = |CreditedLine { line, name, .. }| LogRow {
        round: line.round as i32,
        player: name.into(),
        action: line.action.into(),
        result: line.result.into(),
        closes_round: line.seat.is_none(),
    };
    lines.into_iter().map(row).collect()
}

pub fn note(title: String, detail: String, tone: Tone) -> NoteData {
    NoteData { title: title.into(), detail: detail.into(), tone }
}

/// The name of a player's portrait; empty for a person without a face.
pub fn portrait(player: Option<&Player>) -> SharedString {
    player.and_then(|it| cast::of(it).map(art).or(it.known_face().map(face))).unwrap_or_default()
}

/// A place in `Theme.cups`: the player's own, or else by how far clockwise they sit from `near`.
pub fn colour(players: &[Player], seat: Seat, near: Seat) -> i32 {
    let own = players.get(seat.index()).and_then(own_colour);
    own.unwrap_or(((seat.index() + players.len() - near.index()) % players.len()) as i32)
}

/// The one that a games night has given them, wherever they sit.
pub fn own_colour(player: &Player) -> Option<i32> {
    player.colour.map(|colour| (usize::from(colour) % night::MOST_PEOPLE) as i32)
}

/// Someone at a games night.
pub fn persona(person: &night::Person) -> Persona {
    let player = person.player();
    Persona {
        name: text::isolated(&player.shown_name(Seat::FIRST)).into(),
        art: portrait(Some(&player)),
        colour: own_colour(&player).unwrap_or_default(),
    }
}

pub fn face(name: &str) -> SharedString {
    format!("face-{}", FACES.into_iter().find(|&known| known == name).unwrap_or(FACES[0])).into()
}

pub fn art(character: Character) -> SharedString {
    character.name().to_lowercase().into()
}

/// A name from right to left must not draw the words and figures around it along.
pub fn isolated(names: BySeat<String>) -> BySeat<String> {
    names.iter().map(|name| text::isolated(name)).collect()
}

pub fn initial(name: &str) -> SharedString {
    name.trim_start_matches('\u{2068}').graphemes(true).next().unwrap_or_default().to_uppercase().into()
}

/// Joins the sentences that are not empty, for speech.
pub fn sentences(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let close = |part: &str| if part.ends_with(['.', '!', '?', '…', '”']) { "" } else { "." };
    let parts = parts.into_iter().filter(|part| !part.as_ref().is_empty());
    parts.map(|part| format!("{}{}", part.as_ref(), close(part.as_ref()))).collect::<Vec<_>>().join(" ")
}
