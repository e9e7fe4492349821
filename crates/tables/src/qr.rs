//! A URL as a QR code.

use qrcode::{Color, QrCode};

/// The light border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// The rows of a square, border included; `true` is dark. Empty if the text is too long for any code.
pub fn qr_modules(url: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::new(url) else { return Vec::new() };
    let side = 0..code.width() + 2 * QUIET_ZONE;
    let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
    let is_dark = |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == Color::Dark);
    side.clone().map(|y| side.clone().map(|x| is_dark(x, y)).collect()).collect()
}
