//! The cloth behind every screen: a pool of light with a fine grain.

use std::thread::{self, JoinHandle};

use slint::{Color, Image, Rgb8Pixel, SharedPixelBuffer};

use super::contrast::mix;

const LARGEST_SIDE: i32 = 8192;
/// How many pixels a speck of the grain is wide.
const FIBRE: u32 = 2;
/// Of the 256 shades, how many the grain spans.
const GRAIN: u32 = 32;

/// The width and height in device pixels, and the colours at the centre and the edge.
type Order = (i32, i32, Color, Color);
type Cloth = SharedPixelBuffer<Rgb8Pixel>;

#[derive(Default)]
pub struct Loom(Option<(Order, JoinHandle<Cloth>)>);

impl Loom {
    /// Starts the cloth on another core.
    pub fn prepare(&mut self, order: Order) {
        self.0 = thread::Builder::new().spawn(move || weave(order)).ok().map(|weaver| (order, weaver));
    }

    pub fn cloth(&mut self, order: Order) -> Image {
        let prepared = self.0.take().filter(|(prepared, _)| *prepared == order);
        Image::from_rgb8(prepared.and_then(|(_, weaver)| weaver.join().ok()).unwrap_or_else(|| weave(order)))
    }
}

/// Every pixel lies between `centre` and `edge`, so text that is readable on both is readable on all.
fn weave((width, height, centre, edge): Order) -> Cloth {
    let [width, height] = [width, height].map(|side| (side.clamp(1, LARGEST_SIDE) as u32).div_ceil(FIBRE));
    let shades: [Rgb8Pixel; 256] = std::array::from_fn(|shade| {
        let colour = mix(centre, edge, shade as f32 / 255.0);
        Rgb8Pixel::new(colour.red(), colour.green(), colour.blue())
    });
    let falloff = |at: u32, side: u32| {
        let from_middle = 2.0 * at as f32 / side as f32 - 1.0;
        (from_middle * from_middle * ((256 - GRAIN) / 2) as f32) as u32
    };
    let columns: Vec<u32> = (0..width).map(|x| falloff(x, width)).collect();
    let mut cloth = Cloth::new(width, height);
    let mut noise: u32 = 1;
    for (y, row) in (0..).zip(cloth.make_mut_slice().chunks_exact_mut(width as usize)) {
        let down = falloff(y, height);
        for (pixel, across) in row.iter_mut().zip(&columns) {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *pixel = shades[usize::from((down + across + (noise >> 24) % GRAIN) as u8)];
        }
    }
    cloth
}
