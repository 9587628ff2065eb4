//! Puts the engine, its scripts and their page into one file: `assemble ENGINE.wasm PAGE.html`.

#[path = "../engine_stamp.rs"]
mod engine_stamp;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use base64::Engine;

/// They share one scope, in this order.
const SCRIPTS: [&str; 11] = [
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
    include_str!("page/main.js"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, engine, page] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: assemble ENGINE.wasm PAGE.html".into());
    };
    // The type checker reads the declarations from here.
    let bound = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/bound");
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(engine)
        .out_name("engine")
        .no_modules(true)?
        .typescript(true);
    bindgen
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;

    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    zipped.write_all(&fs::read(bound.join("engine_bg.wasm"))?)?;
    let script = fs::read_to_string(bound.join("engine.js"))? + &SCRIPTS.concat();
    let stamp = engine_stamp::engine_stamp(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let html = include_str!("page/page.html")
        .replacen("/* stamp */", &stamp, 1)
        .replacen("/* style */", include_str!("page/page.css"), 1)
        .replacen("/* script */", &script, 1)
        .replacen(
            "/* engine */",
            &base64::prelude::BASE64_STANDARD.encode(zipped.finish()?),
            1,
        );
    Ok(fs::write(page, html)?)
}
