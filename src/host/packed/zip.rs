//! A game as a `.zip` file, which is what itch.io takes.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::GameFile;

pub fn zipped(files: &[GameFile]) -> io::Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        add(&mut archive, file).map_err(io::Error::other)?;
    }
    archive.finish().map_err(io::Error::other)
}

fn add(archive: &mut ZipArchiveWriter<Vec<u8>>, file: &GameFile) -> Result<(), rawzip::Error> {
    let name = file.path.to_string_lossy();
    let (mut entry, checksum) = archive
        .new_file(&*name)
        .compression_method(CompressionMethod::DEFLATE)
        .unix_permissions(if file.is_program { 0o100_755 } else { 0o100_644 })
        .start()?;
    let mut writer = checksum.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(&file.bytes)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor)?;
    Ok(())
}
