//! The encoder's inner loop: half blocks and spaces in true colour, which are nearly all the bytes that are ever sent.
//!
//! A picture changes colour at no foreseeable place. So this writes each colour whether or not it is needed, and then
//! counts it or does not, which is quicker than a branch that cannot be predicted.

use super::encode::LONG_BLANK;
use super::grid::Cell;
use crate::text::{Color, Style};

/// The most bytes that one cell is written into.
const ROOM: usize = 48;

/// Each byte's digits with a `;` after them, and how long that is.
static PARAMETERS: [([u8; 4], u8); 256] = {
    let (mut all, mut number) = ([([0; 4], 0); 256], 0);
    while number < all.len() {
        let [hundreds, tens, ones] =
            [b'0' + (number / 100) as u8, b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
        all[number] = match number {
            ..10 => ([ones, b';', 0, 0], 2),
            10..100 => ([tens, ones, b';', 0], 3),
            _ => ([hundreds, tens, ones, b';'], 4),
        };
        number += 1;
    }
    all
};

/// Writes a true colour's parameters, for ink (`3`) or paper (`4`), into 17 bytes; and gives how many count.
#[inline(always)]
pub fn write_color(out: &mut [u8], layer: u8, color: Color) -> usize {
    let (out, mut end) = (&mut out[..17], 5);
    out[..5].copy_from_slice(&[layer, b'8', b';', b'2', b';']);
    for channel in color.true_channels() {
        let (digits, length) = PARAMETERS[usize::from(channel)];
        out[end..end + 4].copy_from_slice(&digits);
        end += usize::from(length.min(4));
    }
    end
}

/// Writes the first cells of `new`, for as long as they are of a picture and differ from `old`. Gives the count of bytes,
/// and of cells.
pub fn encode(old: &[Cell], new: &[Cell], pen: &mut Style, out: &mut Vec<u8>) -> (usize, usize) {
    if out.len() < ROOM * new.len() {
        out.resize(ROOM * new.len(), 0);
    }
    let (old, out, Style { mut ink, mut paper, .. }) = (&old[..new.len()], &mut out[..], *pen);
    let (mut end, mut x) = (0, 0);
    while let Some(&cell) = new.get(x).filter(|&&cell| cell != old[x]) {
        let is_blank = cell.is_blank();
        let is_true = cell.paper.is_true() & (is_blank | cell.ink.is_true());
        let Some((glyph, size)) = cell.glyph.of_picture().filter(|_| is_true) else { break };
        // Many blanks are better erased.
        if is_blank & (new.get(x + LONG_BLANK - 1) == Some(&cell))
            && new[x..x + LONG_BLANK].iter().all(|&next| next == cell)
        {
            break;
        }
        let room = &mut out[end..end + ROOM];
        let (new_ink, new_paper) = (!is_blank & (cell.ink != ink), cell.paper != paper);
        room[..2].copy_from_slice(b"\x1b[");
        let mut length = 2 + usize::from(new_ink) * write_color(&mut room[2..], b'3', cell.ink);
        length += usize::from(new_paper) * write_color(&mut room[length..], b'4', cell.paper);
        room[length - 1] = b'm';
        end += usize::from(new_ink | new_paper) * length;
        (ink, paper) = (if is_blank { ink } else { cell.ink }, cell.paper);
        loop {
            out[end..end + 4].copy_from_slice(&glyph);
            (end, x) = (end + size, x + 1);
            if new.get(x).is_none_or(|&next| (next != cell) | (old[x] == cell)) {
                break;
            }
        }
    }
    (pen.ink, pen.paper) = (ink, paper);
    (end, x)
}
