#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    store::round_trip::profiles(bytes);
});
