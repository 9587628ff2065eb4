//! The fuzz targets hold the parsers to the same properties as the test suite does.

#[path = "../../suite/support/properties.rs"]
pub mod properties;
