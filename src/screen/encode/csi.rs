//! Spelling control sequences: `ESC [`, numbers with `;` between them, and a letter that says what to do.

use std::hint::select_unpredictable;

use crate::base::text::{Color, Style};

/// The start of every control sequence.
pub const INTRODUCER: &[u8] = b"\x1b[";

pub const CURSOR_UP: u8 = b'A';
pub const CURSOR_DOWN: u8 = b'B';
pub const CURSOR_RIGHT: u8 = b'C';
/// Takes a column, from 1.
pub const CURSOR_TO_COLUMN: u8 = b'G';
/// Takes a row and a column, from 1. The column may be left out if it is the first.
pub const CURSOR_TO_PLACE: u8 = b'H';
/// Blanks some cells from the cursor on, without moving it.
pub const ERASE_CELLS: u8 = b'X';
/// Takes the first and the last row that scroll, or nothing for all rows. It also sends the cursor home.
pub const SET_SCROLL_REGION: u8 = b'r';
pub const SET_STYLE: u8 = b'm';

/// The bytes that [`write_color`] may write: `38;2;255;255;255;`.
const MAX_COLOR_BYTES: usize = 17;

/// The code that turns each group of marks off. Bold and dim share one.
const MARKS_OFF: [(u8, usize); 4] = [
    (Style::BOLD | Style::DIM, 22),
    (Style::ITALIC, 23),
    (Style::UNDERLINE, 24),
    (Style::REVERSE, 27),
];
/// The code that turns each mark on.
const MARKS_ON: [(u8, usize); 5] = [
    (Style::BOLD, 1),
    (Style::DIM, 2),
    (Style::ITALIC, 3),
    (Style::UNDERLINE, 4),
    (Style::REVERSE, 7),
];
const RESET_STYLE: usize = 0;

/// What a colour is for. The value is the code for black there, from which the other codes are counted.
#[derive(Clone, Copy)]
pub enum ColorUse {
    Ink = 30,
    Paper = 40,
}

/// For each number below 256, its digits with a `;` after them, and how many bytes that is.
static BYTE_PARAMETERS: [([u8; 4], u8); 256] = {
    let mut table = [([0; 4], 0); 256];
    let mut number = 0;
    while number < table.len() {
        let hundreds = b'0' + (number / 100) as u8;
        let tens = b'0' + (number / 10 % 10) as u8;
        let ones = b'0' + (number % 10) as u8;
        table[number] = match number {
            ..10 => ([ones, b';', 0, 0], 2),
            10..100 => ([tens, ones, b';', 0], 3),
            _ => ([hundreds, tens, ones, b';'], 4),
        };
        number += 1;
    }
    table
};

/// Adds a whole sequence.
pub fn push(out: &mut Vec<u8>, parameters: &[usize], letter: u8) {
    out.extend(INTRODUCER);
    for &parameter in parameters {
        push_parameter(out, parameter);
    }
    finish(out, letter);
}

/// Adds a sequence with one number, which is left out if it is 1, the default.
pub fn push_counted(out: &mut Vec<u8>, count: usize, letter: u8) {
    if count == 1 {
        push(out, &[], letter);
    } else {
        push(out, &[count], letter);
    }
}

/// Adds the sequence that changes the terminal's style to `wanted`. If the `current` one is unknown, it is reset first.
pub fn push_style_change(out: &mut Vec<u8>, current: Option<Style>, wanted: Style) {
    out.extend(INTRODUCER);
    if current.is_none() {
        push_parameter(out, RESET_STYLE);
    }
    let current = current.unwrap_or(Style::PLAIN);
    if current.marks != wanted.marks {
        push_mark_changes(out, current.marks, wanted.marks);
    }
    if current.ink != wanted.ink {
        push_color(out, ColorUse::Ink, wanted.ink);
    }
    if current.paper != wanted.paper {
        push_color(out, ColorUse::Paper, wanted.paper);
    }
    finish(out, SET_STYLE);
}

fn push_mark_changes(out: &mut Vec<u8>, mut current: u8, wanted: u8) {
    for (group, code) in MARKS_OFF {
        if current & group & !wanted != 0 {
            push_parameter(out, code);
            current &= !group;
        }
    }
    for (mark, code) in MARKS_ON {
        if wanted & !current & mark != 0 {
            push_parameter(out, code);
        }
    }
}

fn push_color(out: &mut Vec<u8>, color_use: ColorUse, color: Color) {
    let mut bytes = [0; MAX_COLOR_BYTES];
    let length = write_color(&mut bytes, color_use, color);
    out.extend_from_slice(&bytes[..length]);
}

/// Writes the parameters of a colour, each with a `;` after it, and gives how many bytes they take. It may write beyond
/// those, so `out` must hold [`MAX_COLOR_BYTES`].
#[inline(always)]
pub fn write_color(out: &mut [u8], color_use: ColorUse, color: Color) -> usize {
    let out = &mut out[..MAX_COLOR_BYTES];
    let black = color_use as u8;
    // `38;2;` comes before red, green and blue, and `38;5;` before an index. A basic colour is written over this prefix.
    let prefix = [
        b'0' + black / 10,
        b'8',
        b';',
        if color.is_true() { b'2' } else { b'5' },
        b';',
    ];
    out[..prefix.len()].copy_from_slice(&prefix);
    if color.is_true() {
        let mut end = prefix.len();
        for channel in color.true_channels() {
            end = write_byte_parameter(out, end, channel);
        }
        return end;
    }
    let code = match color.index() {
        Some(index @ 16..) => return write_byte_parameter(out, prefix.len(), index),
        Some(bright @ 8..) => black + 60 + (bright - 8),
        Some(dark) => black + dark,
        // The terminal's default colour.
        None => black + 9,
    };
    write_byte_parameter(out, 0, code)
}

/// Writes the sequence that moves the cursor some columns to the right, and gives its length, which is 0 for no columns.
#[inline(always)]
pub fn write_move_right(out: &mut [u8], columns: u8) -> usize {
    out[..INTRODUCER.len()].copy_from_slice(INTRODUCER);
    let with_number = write_byte_parameter(out, INTRODUCER.len(), columns);
    let length = select_unpredictable(columns == 1, INTRODUCER.len() + 1, with_number);
    out[length - 1] = CURSOR_RIGHT;
    usize::from(columns > 0) * length
}

/// Writes a number and its `;` at `start`, and gives where they end.
#[inline(always)]
fn write_byte_parameter(out: &mut [u8], start: usize, number: u8) -> usize {
    let (bytes, length) = BYTE_PARAMETERS[usize::from(number)];
    out[start..start + 4].copy_from_slice(&bytes);
    // The `min` changes nothing, but lets the compiler drop the bounds checks that follow.
    start + usize::from(length.min(4))
}

/// Adds a number below 10,000, and a `;`.
fn push_parameter(out: &mut Vec<u8>, number: usize) {
    let digit = |place: usize| b'0' + (number / place % 10) as u8;
    match number {
        ..10 => out.extend_from_slice(&[digit(1), b';']),
        10..100 => out.extend_from_slice(&[digit(10), digit(1), b';']),
        100..1000 => out.extend_from_slice(&[digit(100), digit(10), digit(1), b';']),
        _ => out.extend_from_slice(&[digit(1000), digit(100), digit(10), digit(1), b';']),
    }
}

/// Ends a sequence: the letter takes the place of the last parameter's `;`.
fn finish(out: &mut Vec<u8>, letter: u8) {
    out.pop_if(|last| *last == b';');
    out.push(letter);
}
