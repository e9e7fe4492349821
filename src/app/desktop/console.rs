//! On Windows the program opens no console, so its messages need another way to be seen.

use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Lets `--help` and errors reach the terminal that started the program, if one did.
pub fn attach() {
    // SAFETY: It takes no pointer, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn show_if_unseen(error: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = error.encode_utf16().chain([0]).collect();
        // SAFETY: Both texts end in a zero and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), w!("Dice Duel"), MB_ICONERROR) };
    }
}
