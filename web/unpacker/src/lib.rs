//! A small module that unpacks the engine. Browsers all know gzip, but LZMA makes the engine a third smaller than that.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// The engine, from the text that `assemble` made of it; nothing if that is damaged.
#[wasm_bindgen]
pub fn unpack(text: &str) -> Option<Vec<u8>> {
    let packed = bytes_of(text);
    let mut engine = Vec::new();
    let mut reader = LzmaReader::new_mem_limit(packed.as_slice(), u32::MAX, None).ok()?;
    reader.read_to_end(&mut engine).ok()?;
    Some(engine)
}

/// Joins the low seven bits of each character.
fn bytes_of(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    let mut bits = 0_u32;
    let mut count = 0;
    for character in text.chars() {
        bits = bits << 7 | u32::from(character) & 0x7f;
        count += 7;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    bytes
}
