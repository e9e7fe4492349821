#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dice_duel::bench::fuzz::messages(bytes));
