//! Draws a tray into RGBA pixels. The empty tray is kept from frame to frame, so a frame costs only
//! the pixels of the dice and their shadows.

use rapier3d::glamx::{Vec2, Vec3};

use super::backdrop::Backdrop;
use super::body::Body;
use super::camera::{Camera, depth};
use super::die::Pose;
use super::marks::{Glow, Marks, as_drawn};
use super::{Tray, radiance, shadow};

/// Colours are red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub felt: [u8; 3],
    pub rim: [u8; 3],
    pub die: [u8; 3],
    /// Of the pips or numerals.
    pub mark: [u8; 3],
    /// Of the dice that score.
    pub highlight: [u8; 3],
    /// Of the outline of a picked die.
    pub picked: [u8; 3],
    pub numerals: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            felt: [0x17, 0x63, 0x50],
            rim: [0x7a, 0x42, 0x24],
            die: [0xf8, 0xf2, 0xe2],
            mark: [0x1e, 0x1a, 0x18],
            highlight: [0xe9, 0xb4, 0x4c],
            picked: [0x6f, 0xd3, 0xff],
            numerals: false,
        }
    }
}

/// One die, as the parts of the renderer need it.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub pose: Pose,
    pub picked: bool,
    pub glow: Option<Glow>,
}

pub(super) struct Canvas<'a> {
    pub pixels: &'a mut [[u8; 4]],
    pub width: usize,
    pub camera: Camera,
}

#[derive(Default)]
pub struct Painter {
    made_for: Option<(Vec2, Look, u32, u32)>,
    backdrop: Backdrop,
}

impl Painter {
    /// Fills `rgba`, which has rows of `width` pixels, with premultiplied alpha. Around the tray it is clear.
    pub fn paint(&mut self, tray: &Tray, look: &Look, marks: Marks, width: u32, rgba: &mut [u8]) {
        let pixels = rgba.as_chunks_mut().0;
        let Some(height @ 1..) = pixels.len().checked_div(width as usize) else { return };
        let camera = Camera::new(tray.half, width, height as u32);
        let wanted = Some((tray.half, *look, width, height as u32));
        let width = width as usize;
        if self.made_for != wanted {
            self.backdrop = Backdrop::new(tray.half, look, &camera, width, height);
            self.made_for = wanted;
        }
        pixels[..width * height].copy_from_slice(&self.backdrop.pixels);
        let mut canvas = Canvas { pixels, width, camera };
        let figures = figures(tray, marks);
        radiance::shed(&mut canvas, &figures, look, tray.half);
        for figure in &figures {
            shadow::cast(&mut canvas, figure, look, &self.backdrop.rims);
        }
        // Row by row, so that one row of depths is enough.
        let bodies: Vec<_> = figures.iter().map(|figure| Body::new(camera, figure, look)).collect();
        let mut depths = vec![0.0; width];
        for (row, (pixels, rim)) in pixels.chunks_exact_mut(width).zip(&self.backdrop.rims).enumerate() {
            let mut bodies = bodies.iter().filter(|body| body.rows.contains(&row)).peekable();
            if bodies.peek().is_some() {
                rim.write_depths(&mut depths);
            }
            bodies.for_each(|body| body.draw_row(row, pixels, &mut depths));
        }
    }
}

/// The farthest first, so that soft edges blend with what is behind them.
fn figures(tray: &Tray, marks: Marks) -> Vec<Figure> {
    let figure = |(die, pose): (usize, &Option<Pose>)| {
        let picked = marks.picked.has(die);
        Some(Figure { pose: as_drawn((*pose)?, picked), picked, glow: marks.glow(die) })
    };
    let mut figures: Vec<_> = tray.poses.iter().enumerate().filter_map(figure).collect();
    figures.sort_by(|a, b| depth(b.pose.centre).total_cmp(&depth(a.pose.centre)));
    figures
}

pub(super) fn colour(channels: [u8; 3]) -> Vec3 {
    Vec3::from_array(channels.map(f32::from))
}
