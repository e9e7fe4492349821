//! Windows reports a display's default refresh rate as 0 or 1 Hz. winit passes that on, and Slint divides by it.

const USUAL_HERTZ: u32 = 60;

fn meant_by(reported_hertz: u32) -> u32 {
    if reported_hertz <= 1 { USUAL_HERTZ } else { reported_hertz }
}

/// Neither library has a hook for it, so the program's own import of the system's function is redirected.
#[cfg(windows)]
pub mod windows {
    use std::sync::OnceLock;

    use windows_sys::Win32::Graphics::Gdi::DEVMODEW;
    use windows_sys::Win32::System::Memory::{PAGE_EXECUTE_READWRITE, VirtualProtect};

    type EnumSettings = unsafe extern "system" fn(*const u16, u32, *mut DEVMODEW, u32) -> i32;

    unsafe extern "C" {
        /// The import table's entry that winit calls through.
        #[link_name = "__imp_EnumDisplaySettingsExW"]
        static mut IMPORT: EnumSettings;
    }

    static SYSTEMS: OnceLock<EnumSettings> = OnceLock::new();

    /// Before winit starts.
    pub fn correct_reports() {
        let (entry, size, mut protection) = (&raw mut IMPORT, size_of::<EnumSettings>(), 0);
        // SAFETY: The loader has filled the entry, no other thread calls through it yet, and it is written only
        // while its page allows that. The page may hold code too, which stays executable.
        unsafe {
            if SYSTEMS.set(entry.read_volatile()).is_ok()
                && VirtualProtect(entry.cast(), size, PAGE_EXECUTE_READWRITE, &mut protection) != 0
            {
                entry.write_volatile(corrected);
                VirtualProtect(entry.cast(), size, protection, &mut protection);
            }
        }
    }

    unsafe extern "system" fn corrected(
        device: *const u16,
        number: u32,
        mode: *mut DEVMODEW,
        flags: u32,
    ) -> i32 {
        // SAFETY: The caller's arguments are those of the system's function, which fills `mode` if it succeeds.
        unsafe {
            let has_succeeded = SYSTEMS.get().map_or(0, |systems| systems(device, number, mode, flags));
            if has_succeeded != 0 {
                (*mode).dmDisplayFrequency = super::meant_by((*mode).dmDisplayFrequency);
            }
            has_succeeded
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_words_for_the_default_mean_a_usual_rate() {
        assert_eq!([0, 1, 24, 144].map(super::meant_by), [60, 60, 24, 144]);
    }
}
