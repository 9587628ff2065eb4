//! ANSI art: what a terminal would show of a file of characters, colour codes and cursor moves.

mod emulator;
mod sgr;

use encoding_rs::Encoding;

use self::emulator::{ArtEmulator, Dialect};
use super::Letters;
use crate::base::diagnostic::UnusableFile;
use crate::base::text;

/// Code page 437 from 0x80 on.
const DOS_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";
/// The width of a DOS picture that does not state its own.
const DOS_COLUMNS: usize = 80;
/// Ctrl-Z, with which DOS editors end a picture.
const END_OF_FILE: u8 = 0x1a;
/// The start of a SAUCE record: the metadata that DOS editors put after the picture's end.
const SAUCE_MARK: &[u8] = b"SAUCE00";
/// Where in a SAUCE record the picture's width stands, as two bytes with the lower first.
const SAUCE_WIDTH_OFFSET: usize = 96;

impl Letters {
    /// Reads a file of ANSI art, from today or from DOS.
    pub fn from_ansi_file(bytes: &[u8]) -> Result<Self, UnusableFile> {
        let (picture, sauce) = split_off_sauce(bytes);
        match text::decode(picture) {
            Ok(art) => Self::from_ansi(&art),
            Err(unreadable) if Encoding::for_bom(picture).is_some() => Err(unreadable.into()),
            // Code page 437 is the format's own encoding, so taking it is no guess.
            Err(_) => {
                let columns = stated_width(sauce).unwrap_or(DOS_COLUMNS);
                ArtEmulator::run(&decode_code_page_437(picture), Dialect::Dos { columns })
            }
        }
    }

    /// Reads ANSI art that is text already.
    pub fn from_ansi(art: &str) -> Result<Self, UnusableFile> {
        ArtEmulator::run(art, Dialect::Modern)
    }
}

/// Splits a file into its picture and its SAUCE record. The record is empty if the file has none.
fn split_off_sauce(file: &[u8]) -> (&[u8], &[u8]) {
    let picture_end = file.iter().position(|&byte| byte == END_OF_FILE);
    let sauce_start = file.windows(SAUCE_MARK.len()).rposition(|window| window == SAUCE_MARK);
    match (picture_end, sauce_start) {
        (Some(picture_end), Some(sauce_start)) if picture_end < sauce_start => {
            (&file[..picture_end], &file[sauce_start..])
        }
        _ => (file, &[]),
    }
}

/// The columns that a SAUCE record gives its picture, if it gives a usable number.
fn stated_width(sauce: &[u8]) -> Option<usize> {
    let bytes = sauce.get(SAUCE_WIDTH_OFFSET..)?.first_chunk()?;
    let width = usize::from(u16::from_le_bytes(*bytes));
    (width > 1).then_some(width)
}

fn decode_code_page_437(bytes: &[u8]) -> String {
    let letters: Vec<char> = ('\0'..='\x7f').chain(DOS_LETTERS.chars()).collect();
    bytes.iter().map(|&byte| letters[usize::from(byte)]).collect()
}
