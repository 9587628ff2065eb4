#![no_main]

libfuzzer_sys::fuzz_target!(init: madang_fuzz::allow_caught_panics(), |bytes: &[u8]| {
    madang_fuzz::properties::sound(bytes);
});
