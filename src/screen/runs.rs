//! The encoder's inner loop: runs of plain narrow cells, of which pictures and maps are made, and so nearly all that is sent.
//!
//! Such cells change colour at no foreseeable place. So this writes each colour whether or not it is needed, and then
//! counts it or does not, which is quicker than a branch that cannot be predicted.

use super::encode::LONG_BLANK;
use super::grid::Cell;
use crate::base::text::{Color, Style};

/// The most bytes that one cell is written into.
const ROOM: usize = 48;
/// The same for one colour.
pub const COLOR_ROOM: usize = 17;

/// Each byte's digits with a `;` after them, and how long that is.
static PARAMETERS: [([u8; 4], u8); 256] = {
    let (mut all, mut number) = ([([0; 4], 0); 256], 0);
    while number < all.len() {
        let [hundreds, tens, ones] = [
            b'0' + (number / 100) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        all[number] = match number {
            ..10 => ([ones, b';', 0, 0], 2),
            10..100 => ([tens, ones, b';', 0], 3),
            _ => ([hundreds, tens, ones, b';'], 4),
        };
        number += 1;
    }
    all
};

/// Writes the parameters of a colour, as ink (`base` 30) or paper (40), and gives how many bytes count.
#[inline(always)]
pub fn write_color(out: &mut [u8], base: u8, color: Color) -> usize {
    let out = &mut out[..COLOR_ROOM];
    out[..5].copy_from_slice(&[
        b'0' + base / 10,
        b'8',
        b';',
        if color.is_true() { b'2' } else { b'5' },
        b';',
    ]);
    let mut parameter = |end: usize, number: u8| {
        let (digits, length) = PARAMETERS[usize::from(number)];
        out[end..end + 4].copy_from_slice(&digits);
        end + usize::from(length.min(4))
    };
    match color.index() {
        _ if color.is_true() => color.true_channels().into_iter().fold(5, parameter),
        Some(index @ 16..) => parameter(5, index),
        index => parameter(
            0,
            base + index.map_or(9, |index| if index < 8 { index } else { 52 + index }),
        ),
    }
}

/// For each cell of a row, how many from there on are the same and have changed.
pub fn measure(old: &[Cell], new: &[Cell], lengths: &mut Vec<u16>) {
    lengths.resize(new.len(), 0);
    let (mut next, mut length) = (Cell::UNKNOWN, 0);
    for ((&old, &new), slot) in old.iter().zip(new).zip(lengths).rev() {
        length = u16::from(new != old) * (1 + u16::from(new == next) * length);
        (*slot, next) = (length, new);
    }
}

/// Writes the first cells of `new`, for as long as they are such cells and have changed. Gives the count of bytes,
/// and of cells.
pub fn encode(new: &[Cell], lengths: &[u16], pen: &mut Style, out: &mut Vec<u8>) -> (usize, usize) {
    if out.len() < ROOM * (new.len() + 1) {
        out.resize(ROOM * (new.len() + 1), 0);
    }
    let (out, Style { mut ink, mut paper, .. }) = (&mut out[..], *pen);
    let (mut end, mut x) = (0, 0);
    while let Some(run @ 1..) = lengths.get(x).copied().map(usize::from) {
        let cell = new[x];
        let (is_blank, Some((glyph, size))) = (cell.is_blank(), cell.glyph.narrow_bytes()) else {
            break;
        };
        // Many blanks are better erased.
        if is_blank & (new.get(x + LONG_BLANK - 1) == Some(&cell))
            && new[x..x + LONG_BLANK].iter().all(|&next| next == cell)
        {
            break;
        }
        let room = &mut out[end..end + ROOM];
        let (new_ink, new_paper) = (!is_blank & (cell.ink != ink), cell.paper != paper);
        (ink, paper) = (if is_blank { ink } else { cell.ink }, cell.paper);
        room[..2].copy_from_slice(b"\x1b[");
        let mut length = 2 + usize::from(new_ink) * write_color(&mut room[2..], 30, ink);
        length += usize::from(new_paper) * write_color(&mut room[length..], 40, paper);
        room[length - 1] = b'm';
        end += usize::from(new_ink | new_paper) * length;
        for eight in (0..run).step_by(8) {
            let room = &mut out[end + eight * size..][..32];
            for nth in 0..8 {
                room[nth * size.min(3)..][..4].copy_from_slice(&glyph);
            }
        }
        (end, x) = (end + run * size, x + run);
    }
    (pen.ink, pen.paper) = (ink, paper);
    (end, x)
}
