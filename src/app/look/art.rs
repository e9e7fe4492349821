//! The drawings in `assets/art`, painted in the theme's colours and kept as pixels.

use std::collections::HashMap;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock, Weak};

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{Options, Tree};
use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer, SharedString};

use crate::app::ui::Paints;

macro_rules! drawings {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/art/", $name, ".svg")))),*]
    };
}

#[rustfmt::skip]
const DRAWINGS: &[(&str, &str)] = drawings![
    "burst", "cup", "die", "glow", "mask", "rays", "toppled-cup", "trophy",
    "emblem-dudo", "emblem-duel", "emblem-hex", "emblem-roller",
    "barnaby", "corvin", "greta", "hester", "juniper", "marlow",
    "odile", "pip", "rufus", "sable", "tilly", "vesper",
    "bramble", "cairn", "clink", "dusk", "frostbeard", "gnash", "grumblecap",
    "gulp", "mirelda", "mirror", "scorn", "sixpence", "thimble", "tinder",
    "charm-acorn", "charm-anvil", "charm-bell", "charm-candle", "charm-cherries", "charm-chisel",
    "charm-clover", "charm-coin", "charm-crown", "charm-fang", "charm-feather", "charm-flask",
    "charm-herb", "charm-horseshoe", "charm-hourglass", "charm-key", "charm-ladder", "charm-moon",
    "charm-shell", "charm-snake", "charm-star", "charm-trident",
    "door-continue", "door-daily", "door-learn", "door-night", "door-online", "door-play", "door-tour",
    "cloth", "lock", "map", "star", "streak",
    "tavern-anchor", "tavern-aurora", "tavern-burrow", "tavern-condor", "tavern-lantern", "tavern-mill", "tavern-stargazer",
    "inside-anchor", "inside-aurora", "inside-burrow", "inside-condor", "inside-lantern", "inside-mill", "inside-stargazer",
    "face-bear", "face-dog", "face-frog", "face-koala", "face-lion", "face-monkey",
    "face-mouse", "face-octopus", "face-panda", "face-penguin", "face-pig", "face-sheep",
    "preset-chui-niu", "preset-dudo", "preset-house", "preset-snyd",
    "preset-spot-on", "preset-stars", "preset-two-lives", "preset-wild",
    "reaction-clap", "reaction-doubt", "reaction-gasp", "reaction-heart", "reaction-laugh", "reaction-think",
    "award-bluff", "award-call", "award-comeback", "award-exact", "award-luck",
    "guard", "heart", "hex", "hex-glow", "knight", "wizard",
];
const ICON: (&str, &str) = ("icon", include_str!("../../../packaging/icon.svg"));
const LARGEST_SIDE: i32 = 2048;
/// The gallery starts afresh once its pictures would fill the window so many times.
const CAPACITY: usize = 3;
/// In pixels. A small window has as many pictures as this one.
const LEAST_WINDOW: usize = 800_000;

type Pixels = SharedPixelBuffer<Rgba8Pixel>;
/// Filled by whichever thread gets to it first, so that a frame never waits behind other orders.
type Canvas = OnceLock<Option<Pixels>>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Order {
    name: SharedString,
    variant: i32,
    side: u32,
    tilt: i32,
    /// Light, body, shade and mark.
    paints: [u32; 4],
}

impl Order {
    pub fn new(name: SharedString, variant: i32, side: i32, tilt: i32, paints: &Paints) -> Self {
        let paints =
            [paints.light, paints.body, paints.shade, paints.mark].map(|paint| paint.as_argb_encoded());
        Self { name, variant, side: side.clamp(1, LARGEST_SIDE) as u32, tilt, paints }
    }
}

#[derive(Default)]
pub struct Gallery {
    pictures: HashMap<Order, Image>,
    coming: HashMap<Order, Arc<Canvas>>,
    workshop: Option<Sender<(Order, Weak<Canvas>)>>,
    pixels: usize,
    /// In pixels.
    window: usize,
}

impl Gallery {
    /// Starts the picture on another core, for a later frame.
    pub fn prepare(&mut self, order: Order) {
        if !self.pictures.contains_key(&order) && !self.coming.contains_key(&order) {
            self.make_room(&order);
            let canvas = Arc::downgrade(self.coming.entry(order.clone()).or_default());
            let _ = self.workshop.get_or_insert_with(open_workshop).send((order, canvas));
        }
    }

    pub fn picture(&mut self, order: Order) -> Image {
        if let Some(picture) = self.pictures.get(&order) {
            return picture.clone();
        }
        let canvas = self.coming.remove(&order).unwrap_or_else(|| {
            self.make_room(&order);
            Arc::default()
        });
        let pixels = canvas.get_or_init(|| draw(&order)).clone();
        let picture = pixels.map(Image::from_rgba8_premultiplied).unwrap_or_default();
        self.pictures.insert(order, picture.clone());
        picture
    }

    /// A window of another size asks for other pictures.
    pub fn fit(&mut self, width: i32, height: i32) {
        let window = width.max(0) as usize * height.max(0) as usize;
        if std::mem::replace(&mut self.window, window) != window {
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        *self = Self { window: self.window, ..Self::default() };
    }

    fn make_room(&mut self, order: &Order) {
        if self.pixels > CAPACITY * self.window.max(LEAST_WINDOW) {
            self.forget();
        }
        self.pixels += (order.side * order.side) as usize;
    }
}

/// One thread, since more would take the window's core. Without it, each picture is drawn when it is shown.
fn open_workshop() -> Sender<(Order, Weak<Canvas>)> {
    let (sender, orders) = channel::<(Order, Weak<Canvas>)>();
    let _ = std::thread::Builder::new().name("pictures".to_owned()).spawn(move || {
        for (order, canvas) in orders {
            if let Some(canvas) = canvas.upgrade() {
                canvas.get_or_init(|| draw(&order));
            }
        }
    });
    sender
}

fn draw(order: &Order) -> Option<Pixels> {
    let (_, source) = DRAWINGS.iter().chain([&ICON]).find(|(name, _)| order.name == *name)?;
    let mut source = source.replace("var(--variant)", &order.variant.to_string());
    for (name, paint) in ["light", "body", "shade", "mark"].into_iter().zip(order.paints) {
        let paint = Color::from_argb_encoded(paint);
        let code =
            format!("#{:02x}{:02x}{:02x}{:02x}", paint.red(), paint.green(), paint.blue(), paint.alpha());
        source = source.replace(&format!("var(--{name})"), &code);
    }
    let tree = Tree::from_str(&source, &Options::default()).ok()?;
    let (side, size) = (order.side as f32, tree.size());
    let height = ((side * size.height() / size.width()).round() as u32).max(1);
    let placing = Transform::from_rotate_at(order.tilt as f32, side / 2.0, side / 2.0)
        .pre_scale(side / size.width(), height as f32 / size.height());
    let mut pixels = Pixels::new(order.side, height);
    resvg::render(&tree, placing, &mut PixmapMut::from_bytes(pixels.make_mut_bytes(), order.side, height)?);
    Some(pixels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_leaves_a_mark() {
        for (name, _) in DRAWINGS.iter().chain([&ICON]) {
            let order =
                Order { name: (*name).into(), variant: 1, side: 32, tilt: 0, paints: [0xff80_4020; 4] };
            let pixels = draw(&order).unwrap();
            assert!(pixels.as_slice().iter().any(|pixel| pixel.a > 128), "{name}");
        }
    }

    #[test]
    fn every_preset_face_and_character_has_its_drawing() {
        let presets = liars::rules::Preset::ALL.iter().map(|preset| format!("preset-{}", preset.name));
        let characters = cast::Character::ALL.map(|who| crate::app::models::art(who).to_string());
        for name in presets.chain(characters).chain(engine::player::FACES.map(|face| format!("face-{face}")))
        {
            assert!(DRAWINGS.iter().any(|(drawn, _)| *drawn == name), "{name}");
        }
    }

    #[test]
    fn a_cup_keeps_its_seats_colours_when_it_topples() {
        for name in ["cup", "toppled-cup"] {
            let order = Order { name: name.into(), variant: 0, side: 64, tilt: 0, paints: [0xff20_40f0; 4] };
            let pixels = draw(&order).unwrap();
            let solid = || pixels.as_slice().iter().filter(|pixel| pixel.a == 255);
            assert!(2 * solid().filter(|pixel| pixel.b > pixel.r).count() > solid().count(), "{name}");
        }
    }

    #[test]
    fn pictures_are_kept_until_the_window_changes_its_size() {
        let mut gallery = Gallery::default();
        gallery.fit(1280, 720);
        gallery.picture(Order { name: "die".into(), variant: 5, side: 32, tilt: 0, paints: [0; 4] });
        for (width, kept) in [(1280, 1), (800, 0)] {
            gallery.fit(width, 720);
            assert_eq!(gallery.pictures.len(), kept);
        }
    }

    #[test]
    fn a_picture_is_the_same_whoever_draws_it() {
        let die = |tilt| Order { name: "die".into(), variant: 5, side: 32, tilt, paints: [0xff80_4020; 4] };
        let (mut prepared, mut unprepared) = (Gallery::default(), Gallery::default());
        (0..20).for_each(|tilt| prepared.prepare(die(tilt)));
        for tilt in (0..20).rev() {
            let [early, late] = [&mut prepared, &mut unprepared]
                .map(|gallery| gallery.picture(die(tilt)).to_rgba8_premultiplied().unwrap());
            assert_eq!(early.as_bytes(), late.as_bytes(), "{tilt}");
        }
        assert!(prepared.coming.is_empty());
    }
}
