//! Lists the files of `scenes/`, so that the campaign is built into the binary, and marks that with its version.

mod engine_stamp;

use std::path::Path;
use std::{env, fs, io};

fn gather(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        // The editable sources of the pictures are not needed to play.
        if name.starts_with('.') || name == "source" {
            continue;
        } else if path.is_dir() {
            gather(&path, &format!("{prefix}{name}/"), files)?;
        } else {
            files.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    // Naming the folder, not its files, makes Cargo notice a new one.
    println!("cargo::rerun-if-changed=scenes");
    println!("cargo::rerun-if-changed={}", engine_stamp::FORMAT_FOLDER);
    let stamp = engine_stamp::engine_stamp(Path::new("."))?;
    println!("cargo::rustc-env=MADANG_STAMP={stamp}");
    // Windows gives the main thread 1 MiB of stack, and the limits on nesting are made for the 8 of other systems.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    } else if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608");
    }
    let mut files = Vec::new();
    gather(Path::new("scenes"), "", &mut files)?;
    files.sort();
    let row = |path: &String| {
        format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/scenes/\", {path:?}))),\n")
    };
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(
        Path::new(&out).join("campaign.rs"),
        format!("&[\n{}]", files.iter().map(row).collect::<String>()),
    )
}
