//! How much text a paste would bring.

use arboard::Clipboard;

pub fn copied_bytes() -> usize {
    Clipboard::new().and_then(|mut it| it.get_text()).map_or(0, |text| text.len())
}

/// Of the selection, which the middle button pastes.
#[cfg(target_os = "linux")]
pub fn selected_bytes() -> usize {
    use arboard::{GetExtLinux, LinuxClipboardKind::Primary};
    Clipboard::new().and_then(|mut it| it.get().clipboard(Primary).text()).map_or(0, |text| text.len())
}
