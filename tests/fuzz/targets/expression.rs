#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = madang_fuzz::properties::expression(bytes));
