//! What tells one version of the engine from another. The program and the web player are built apart, and each is
//! marked with it, so that `pack` can refuse a player that might not read the story.

use std::path::Path;
use std::{fs, io};

/// Where the keys of a story's files are declared, from the root of the source.
pub const FORMAT_FOLDER: &str = "src/story/format";

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

/// The version of the source at `root`, and a hash of its story format, which also changes between two releases.
pub fn engine_stamp(root: &Path) -> io::Result<String> {
    let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    let quoted_version = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    let version = quoted_version.ok_or(io::ErrorKind::InvalidData)?.trim_matches('"');

    let mut paths = Vec::new();
    for entry in fs::read_dir(root.join(FORMAT_FOLDER))? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "rs") {
            paths.push(path);
        }
    }
    paths.sort();
    let mut hash = FNV_OFFSET;
    for path in paths {
        // Git may give Windows other line endings.
        for byte in fs::read(path)?.into_iter().filter(|&byte| byte != b'\r') {
            hash = (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
    Ok(format!("{version}+{hash:08x}"))
}
