#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    madang_fuzz::properties::program_header(bytes);
});
