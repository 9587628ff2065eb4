#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    madang_fuzz::properties::terminal_answer(bytes);
});
