//! The light that a rare hand sheds on the felt: a pool around its dice, and rays.

use rapier3d::glamx::{Vec2, Vec3, Vec3Swizzles};

use super::Look;
use super::camera::on_level;
use super::lanes::{LANES, Lanes, Pixels, RAMP, Triple, all, unit};
use super::paint::{Canvas, Figure, colour};

/// It fades over this distance before the walls.
const FADE: f32 = 0.5;

/// `half` is half the felt's width and depth.
pub fn shed(canvas: &mut Canvas, figures: &[Figure], look: &Look, half: Vec2) {
    let shining = || figures.iter().filter_map(|it| Some((it.pose.centre.xz(), it.glow?.radiance)));
    let strength = shining().map(|(_, radiance)| radiance).fold(0.0, f32::max);
    if strength == 0.0 {
        return;
    }
    let [least, most] =
        shining().fold([Vec2::MAX, Vec2::MIN], |[least, most], (at, _)| [least.min(at), most.max(at)]);
    // Behind the dice's feet, so that it surrounds them as they are drawn.
    let centre = (least + most) / 2.0 - 0.2 * Vec2::Y;
    let reach = 0.7 * (most - least) + 1.2 + 2.0 * strength;
    let corners =
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(|to| centre + reach * Vec2::from(to));
    let [columns, rows] = canvas.camera.cover(corners.into_iter().map(|at| Vec3::new(at.x, 0.0, at.y)), 0.0);
    let gold = colour(look.highlight);
    // Deeper than the gold where it is thin, which would otherwise turn olive on green.
    let (thin, thick) =
        (Triple::of(gold * gold / gold.max_element().max(1.0) * 1.15), Triple::of(gold * 1.15));
    for row in rows {
        let on_felt = |column| on_level(canvas.camera.ray(column, row), 0.0).xz() - centre;
        let first = on_felt(columns.start);
        let step = on_felt(columns.start + 1).x - first.x;
        let span = row * canvas.width + columns.start..row * canvas.width + columns.end;
        // The near rim hides a strip of the felt.
        let room = (half.y - (first.y + centre.y + 0.1).abs() - 0.1).min(FADE);
        if room <= 0.0 {
            continue;
        }
        for (run, bytes) in canvas.pixels[span].as_chunks_mut().0.iter_mut().enumerate() {
            let (x, z) = (first.x + step * (RAMP + (run * LANES) as f32), all(first.y));
            let (across, along) = (x * reach.x.recip(), z * reach.y.recip());
            let inside = unit((half.x - 0.12 - (x + centre.x).abs()) * FADE.recip()) * (room / FADE);
            let pool = unit(1.0 - across * across - along * along) * inside;
            if pool.simd_gt(Lanes::ZERO).0.any() {
                let (core, mut pixels) = (pool * pool * pool, Pixels::read(bytes));
                let light = strength * (0.62 * core + 0.42 * strength * (pool - 0.5 * core) * rays(x, z));
                pixels.colour = pixels.colour.towards(thin.towards(thick, core), light);
                *bytes = pixels.bytes();
            }
        }
    }
}

/// 1 within any of sixteen rays from the origin, and 0 between them.
#[inline]
fn rays(x: Lanes, z: Lanes) -> Lanes {
    let doubled = |cosine: Lanes| 2.0 * cosine * cosine - 1.0;
    let twice = (x * x - z * z) / (x * x + z * z + 1e-6);
    unit(0.3 + 1.6 * doubled(doubled(doubled(twice))))
}
