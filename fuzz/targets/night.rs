#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tables::fuzz::hold_night(bytes);
});
