//! The cloth behind every screen: a pool of light with a fine grain.

use slint::{Color, Image, Rgb8Pixel, SharedPixelBuffer};

use super::contrast::mix;

const LARGEST_SIDE: i32 = 8192;
/// How many pixels a speck of the grain is wide.
const FIBRE: u32 = 2;
/// Of the 256 shades, how many the grain spans.
const GRAIN: u32 = 32;

/// Every pixel lies between `centre` and `edge`, so text that is readable on both is readable on all.
pub fn draw(width: i32, height: i32, centre: Color, edge: Color) -> Image {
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
    let mut cloth = SharedPixelBuffer::<Rgb8Pixel>::new(width, height);
    let mut noise: u32 = 1;
    for (y, row) in (0..).zip(cloth.make_mut_slice().chunks_exact_mut(width as usize)) {
        let down = falloff(y, height);
        for (pixel, across) in row.iter_mut().zip(&columns) {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *pixel = shades[usize::from((down + across + (noise >> 24) % GRAIN) as u8)];
        }
    }
    Image::from_rgb8(cloth)
}
