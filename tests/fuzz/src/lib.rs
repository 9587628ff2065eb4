//! The fuzz targets hold the parsers to the same properties as the test suite does.

#[path = "../../suite/support/properties.rs"]
pub mod properties;

/// Lets the engine catch a decoder's panic, as it does in play. The fuzzer's own hook would end the run at any panic.
pub fn allow_caught_panics() {
    let fuzzers_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !madang::base::panics::is_catching() {
            fuzzers_hook(panic);
        }
    }));
}
