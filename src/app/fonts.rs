//! Slint's font library panics where fontconfig knows no font at all, even though ours are bundled.

use std::panic::{self, UnwindSafe};
use std::path::PathBuf;
use std::{fs, io};

use slint::PlatformError;

use crate::app::restart;

const VARIABLE: &str = "FONTCONFIG_FILE";
const FILE: &str = "dice-duel-fonts.conf";
const CONFIGURATION: &str =
    r#"<fontconfig><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>"#;
const FONT: &[u8] = include_bytes!("../../assets/fonts/Manrope-Medium.ttf");

/// Has `select` choose Slint's back end. If it finds no font, the program starts again with one of its own.
pub fn ensure<T>(select: impl FnOnce() -> Result<T, PlatformError> + UnwindSafe) -> Result<T, PlatformError> {
    let has_tried = std::env::var_os(VARIABLE).is_some_and(|file| PathBuf::from(file).ends_with(FILE));
    if has_tried || !cfg!(target_os = "linux") {
        return select();
    }
    // Any other panic comes again after the restart, and is then reported.
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let selected = panic::catch_unwind(select);
    panic::set_hook(report);
    selected.unwrap_or_else(|_| {
        let cause = lay_out_font().map_or_else(|error| error, |file| restart::with((VARIABLE, file)));
        Err(format!("the system has no font, and ours cannot be set up: {cause}").into())
    })
}

/// In the cache folder, so that each launch uses the same files, or else in a temporary one.
fn lay_out_font() -> io::Result<PathBuf> {
    let write = |folder: PathBuf| {
        fs::create_dir_all(&folder)?;
        for (name, bytes) in [("font.ttf", FONT), (FILE, CONFIGURATION.as_bytes())] {
            if !fs::read(folder.join(name)).is_ok_and(|there| there == bytes) {
                fs::write(folder.join(name), bytes)?;
            }
        }
        Ok(folder.join(FILE))
    };
    let cache = directories::ProjectDirs::from("", "", "dice-duel").ok_or(io::ErrorKind::NotFound.into());
    cache
        .and_then(|it| write(it.cache_dir().join("fonts")))
        .or_else(|_: io::Error| write(tempfile::tempdir()?.keep()))
}
