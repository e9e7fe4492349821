//! The drawings in `assets/art`, painted in the theme's colours and kept as pixels.

use std::collections::HashMap;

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
    "cup", "die", "glow", "marlow", "pip", "vesper",
    "cairn", "dusk", "grumblecap", "scorn", "sixpence", "tinder",
    "heart", "hex", "hex-glow", "knight", "wizard",
];
const ICON: (&str, &str) = ("icon", include_str!("../../../packaging/icon.svg"));
const LARGEST_SIDE: i32 = 2048;
/// Resizing the window asks for ever new sizes, so the gallery starts afresh at this many pixels.
const CAPACITY: usize = 6_000_000;

#[derive(PartialEq, Eq, Hash)]
struct Order {
    name: SharedString,
    variant: i32,
    side: u32,
    tilt: i32,
    /// Light, body, shade and mark.
    paints: [u32; 4],
}

#[derive(Default)]
pub struct Gallery {
    pictures: HashMap<Order, Image>,
    pixels: usize,
}

impl Gallery {
    pub fn picture(
        &mut self,
        name: SharedString,
        variant: i32,
        side: i32,
        tilt: i32,
        paints: &Paints,
    ) -> Image {
        let paints =
            [paints.light, paints.body, paints.shade, paints.mark].map(|paint| paint.as_argb_encoded());
        let order = Order { name, variant, side: side.clamp(1, LARGEST_SIDE) as u32, tilt, paints };
        if self.pixels > CAPACITY {
            *self = Self::default();
        }
        let picture = self.pictures.entry(order).or_insert_with_key(|order| {
            self.pixels += (order.side * order.side) as usize;
            draw(order).unwrap_or_default()
        });
        picture.clone()
    }
}

fn draw(order: &Order) -> Option<Image> {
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
    let placing = Transform::from_rotate_at(order.tilt as f32, side / 2.0, side / 2.0)
        .pre_scale(side / size.width(), side / size.height());
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(order.side, order.side);
    resvg::render(
        &tree,
        placing,
        &mut PixmapMut::from_bytes(pixels.make_mut_bytes(), order.side, order.side)?,
    );
    Some(Image::from_rgba8_premultiplied(pixels))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_leaves_a_mark() {
        for (name, _) in DRAWINGS.iter().chain([&ICON]) {
            let order =
                Order { name: (*name).into(), variant: 1, side: 32, tilt: 0, paints: [0xff80_4020; 4] };
            let pixels = draw(&order).and_then(|image| image.to_rgba8()).unwrap();
            assert!(pixels.as_slice().iter().any(|pixel| pixel.a > 200), "{name}");
        }
    }
}
