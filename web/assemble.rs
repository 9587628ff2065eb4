//! Puts the engine, its scripts and their page into one file: `assemble FOLDER PAGE.html`, where the folder has the `.wasm` files.

#[path = "../engine_stamp.rs"]
mod engine_stamp;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lzma_rust2::{LzmaOptions, LzmaWriter};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// They share one scope, in this order.
const SCRIPTS: [&str; 12] = [
    include_str!("page/elements.js"),
    include_str!("page/glyphs.js"),
    include_str!("page/grid.js"),
    include_str!("page/shelf.js"),
    include_str!("page/speaker.js"),
    include_str!("page/fingers.js"),
    include_str!("page/controls.js"),
    include_str!("page/pictures.js"),
    include_str!("page/text.js"),
    include_str!("page/files.js"),
    include_str!("page/packed.js"),
    include_str!("page/main.js"),
];

/// A module as the page takes it.
struct BoundModule {
    wasm: Vec<u8>,
    /// Declares one name, which starts the module and then has its exports.
    script: String,
}

/// Makes a module's bindings. The type checker reads their declarations from `target/bound`.
fn bind(wasm: &Path, name: &str, global: &str) -> Outcome<BoundModule> {
    let bound = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/bound");
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(wasm)
        .out_name(name)
        .no_modules(true)?
        .no_modules_global(global)?
        .typescript(true);
    bindgen
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    Ok(BoundModule {
        wasm: fs::read(bound.join(format!("{name}_bg.wasm")))?,
        script: fs::read_to_string(bound.join(format!("{name}.js")))?,
    })
}

fn gzip(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn lzma(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(6);
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    // WebAssembly's instructions are not aligned.
    options.pb = 0;
    let mut encoder = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Bytes as text with seven bits in each character, which grows them half as much as base64 does.
fn seven_bit_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    let mut bits = 0_u32;
    let mut count = 0;
    // The zero fills the last character.
    for &byte in bytes.iter().chain(&[0]) {
        bits = bits << 8 | u32::from(byte);
        count += 8;
        while count >= 7 {
            count -= 7;
            let code = (bits >> count) as u8 & 0x7f;
            // HTML would change these. The eighth bit hides them, and the unpacker drops it.
            let is_special = matches!(code, b'\0' | b'\r');
            text.push(char::from(if is_special { code | 0x80 } else { code }));
        }
    }
    // Only these could begin markup inside a script. `¼` is `<` with the eighth bit.
    text.replace("</", "¼/").replace("<!", "¼!")
}

fn main() -> Outcome<()> {
    let [_, folder, page] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: assemble FOLDER PAGE.html".into());
    };
    let engine = bind(&Path::new(folder).join("madang_web.wasm"), "engine", "wasm_bindgen")?;
    let unpacker = bind(&Path::new(folder).join("madang_unpacker.wasm"), "unpacker", "unpacker")?;
    let stamp = engine_stamp::engine_stamp(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let notices = include_str!("../NOTICES.txt")
        .replace('&', "&amp;")
        .replace('<', "&lt;");
    let html = include_str!("page/page.html")
        .replacen("/* stamp */", &stamp, 1)
        .replacen("/* style */", include_str!("page/page.css"), 1)
        .replacen("/* notices */", &notices, 1)
        .replacen(
            "/* script */",
            &(unpacker.script + &engine.script + &SCRIPTS.concat()),
            1,
        )
        .replacen("/* unpacker */", &BASE64_STANDARD.encode(gzip(&unpacker.wasm)?), 1)
        .replacen("/* engine */", &seven_bit_text(&lzma(&engine.wasm)?), 1);
    Ok(fs::write(page, html)?)
}
