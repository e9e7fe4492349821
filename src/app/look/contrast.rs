//! Contrast as WCAG 2.2 defines it, and colours that reach it.

use slint::Color;

const WHITE: Color = Color::from_rgb_u8(255, 255, 255);
const BLACK: Color = Color::from_rgb_u8(0, 0, 0);

pub fn ratio(a: Color, b: Color) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

/// `colour`, moved towards white or black just far enough to reach `wanted` on every background.
pub fn readable(colour: Color, backgrounds: &[Color], wanted: f32) -> Color {
    let least = |colour| backgrounds.iter().map(|&back| ratio(colour, back)).fold(f32::MAX, f32::min);
    let extreme = if least(WHITE) > least(BLACK) { WHITE } else { BLACK };
    let hsv = colour.to_hsva();
    // A colour that only darkens turns muddy, so it gains saturation on the way.
    let deepened = |share: f32| {
        Color::from_hsva(
            hsv.hue,
            (hsv.saturation * (1.0 + 2.0 * share)).min(1.0),
            hsv.value * (1.0 - share),
            1.0,
        )
    };
    let moved = |share| if extreme == WHITE { mix(colour, WHITE, share) } else { deepened(share) };
    let mut steps = std::iter::once(colour).chain((1..=64u8).map(|step| moved(f32::from(step) / 64.0)));
    steps.find(|&step| least(step) >= wanted).unwrap_or(extreme)
}

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let channel = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u8;
    Color::from_rgb_u8(
        channel(from.red(), to.red()),
        channel(from.green(), to.green()),
        channel(from.blue(), to.blue()),
    )
}

fn luminance(colour: Color) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) + 0.0722 * linear(colour.blue())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_match_the_published_ones() {
        assert!((ratio(WHITE, BLACK) - 21.0).abs() < 0.001);
        assert!((ratio(Color::from_rgb_u8(0x76, 0x76, 0x76), WHITE) - 4.54).abs() < 0.01);
    }
}
