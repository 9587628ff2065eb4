//! A file as a short string, since all games on a site share about five million characters of local storage.
//!
//! The format is [`MARK`], and then the file in zlib's format, with [`BITS`] bits to a character. A string without the
//! mark is the file's own text, which is how files were stored at first.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

/// What a packed file starts with. The digit is the version of this format.
const MARK: &str = "z1:";
const BITS: u32 = 15;
/// The character for fifteen zeros. None from here to 0x8fff is a surrogate, which some browsers cannot store.
const FIRST_CHARACTER: u32 = 0x1000;

pub fn is_packed(stored: &str) -> bool {
    stored.starts_with(MARK)
}

pub fn pack(file: &[u8]) -> io::Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(file)?;
    let groups = regroup(encoder.finish()?.into_iter().map(u32::from), u8::BITS, BITS);
    let characters = groups
        .into_iter()
        .filter_map(|group| char::from_u32(FIRST_CHARACTER + group));
    Ok(MARK.chars().chain(characters).collect())
}

/// The file that a string holds. One that is damaged is given as it is, so that it is reported and set aside as any
/// damaged file would be.
pub fn unpack(stored: String) -> Vec<u8> {
    let Some(characters) = stored.strip_prefix(MARK) else {
        return stored.into_bytes();
    };
    let groups = characters
        .chars()
        .map(|character| u32::from(character).wrapping_sub(FIRST_CHARACTER));
    let zipped: Vec<u8> = regroup(groups, BITS, u8::BITS)
        .into_iter()
        .map(|byte| byte as u8)
        .collect();
    let mut file = Vec::new();
    match ZlibDecoder::new(&zipped[..])
        .take(madang::embed::MAX_FILE)
        .read_to_end(&mut file)
    {
        Ok(_) => file,
        Err(_) => stored.into_bytes(),
    }
}

/// The bits of some groups, cut into groups of another width. The last is filled up with zeros, which zlib ignores.
fn regroup(groups: impl Iterator<Item = u32>, from_width: u32, to_width: u32) -> Vec<u32> {
    let mut regrouped = Vec::new();
    let mut waiting = 0;
    let mut waiting_width = 0;
    for group in groups {
        waiting |= (group & ((1 << from_width) - 1)) << waiting_width;
        waiting_width += from_width;
        while waiting_width >= to_width {
            regrouped.push(waiting & ((1 << to_width) - 1));
            waiting >>= to_width;
            waiting_width -= to_width;
        }
    }
    if waiting_width > 0 {
        regrouped.push(waiting);
    }
    regrouped
}
