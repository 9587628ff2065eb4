//! DEC's sixel. A picture is sent in bands six pixels high; each band is gone over once for every colour in it, with a
//! character for each column that says which of its six pixels have that colour.

use super::palette::{self, IndexedPixels};
use super::push_fmt;
use crate::base::art::{Pixels, Region};
use crate::screen::encode::TerminalWriter;
use crate::screen::{CellSize, Rect};

const BAND_ROWS: usize = 6;
/// xterm cuts off a picture that is wider or higher than this.
const MAX_SIDE: i32 = 1000;
/// The character for a column with none of its pixels set. The others follow it.
const EMPTY_COLUMN: u8 = b'?';
/// From this many on, a count is shorter than repeating a character.
const MIN_COUNTED_RUN: usize = 4;

/// Paints opaque pixels over some cells, in at most so many `colors`. Gives the cells that a last band reaches into below
/// the picture, whose text Konsole erases.
pub fn write(pixels: &Pixels, cells: Rect, cell: CellSize, colors: usize, writer: &mut TerminalWriter) -> Vec<Rect> {
    let mut overhung = Vec::new();
    // The parts share one palette, so that they meet without a seam.
    let picture = palette::indexed(pixels, colors.clamp(2, 256));
    for part in cells.tiles((MAX_SIDE / cell.width).max(1), (MAX_SIDE / cell.height).max(1), cells) {
        writer.move_to(part.x as usize, part.y);
        let region = cell.pixels_of(part).region_in(cell.pixels_of(cells));
        write_image(&picture, pixels.width, region, &mut writer.out);
        writer.cursor = None;
        if !region.height.is_multiple_of(BAND_ROWS) {
            overhung.push(Rect::new(part.x, part.bottom(), part.w, 1));
        }
    }
    overhung
}

/// Writes a `region` of a picture that is `width` pixels wide.
fn write_image(picture: &IndexedPixels, width: usize, region: Region, out: &mut Vec<u8>) {
    // The 1 leaves alone the pixels that are not set, such as those by which the last band overhangs.
    push_fmt(out, format_args!("\x1bP0;1q\"1;1;{};{}", region.width, region.height));
    for (index, color) in picture.palette.iter().enumerate() {
        let [red, green, blue, _] = color.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        push_fmt(out, format_args!("#{index};2;{red};{green};{blue}"));
    }
    let mut band = Band::new(picture.palette.len());
    for top in (0..region.height).step_by(BAND_ROWS) {
        if top > 0 {
            out.push(b'-');
        }
        let rows: Vec<&[u8]> = (top..region.height.min(top + BAND_ROWS))
            .map(|y| &picture.indexes[(region.y + y) * width + region.x..][..region.width])
            .collect();
        band.gather(&rows);
        band.write(out);
    }
    out.extend(b"\x1b\\");
}

/// Columns side by side in which the same pixels have one colour.
#[derive(Clone, Copy)]
struct SixelRun {
    start: u16,
    end: u16,
    /// A bit for each pixel, the top one lowest.
    bits: u8,
}

/// One band, as the runs of each colour.
struct Band {
    runs: Vec<Vec<SixelRun>>,
}

impl Band {
    fn new(colors: usize) -> Self {
        Self {
            runs: vec![Vec::new(); colors],
        }
    }

    /// Takes in the palette indexes of up to six rows.
    fn gather(&mut self, rows: &[&[u8]]) {
        // Each column's indexes are packed into one number, so that columns compare at once.
        let mut columns = vec![0u64; rows[0].len()];
        for (y, row) in rows.iter().enumerate() {
            for (column, &index) in columns.iter_mut().zip(*row) {
                *column |= u64::from(index) << (8 * y);
            }
        }
        let mut start = 0;
        for alike in columns.chunk_by(|a, b| a == b) {
            let end = start + alike.len() as u16;
            let indexes = alike[0].to_le_bytes();
            let mut unassigned_rows = (1u8 << rows.len()) - 1;
            while unassigned_rows != 0 {
                let color = indexes[unassigned_rows.trailing_zeros() as usize];
                let mut bits = 0;
                for (y, &index) in indexes[..BAND_ROWS].iter().enumerate() {
                    bits |= u8::from(index == color) << y;
                }
                bits &= unassigned_rows;
                unassigned_rows &= !bits;
                self.add(color, SixelRun { start, end, bits });
            }
            start = end;
        }
    }

    #[inline]
    fn add(&mut self, color: u8, run: SixelRun) {
        let runs = &mut self.runs[usize::from(color)];
        match runs.last_mut() {
            Some(last) if last.end == run.start && last.bits == run.bits => last.end = run.end,
            _ => runs.push(run),
        }
    }

    /// Writes the band, and leaves it empty.
    fn write(&mut self, out: &mut Vec<u8>) {
        for (color, runs) in self.runs.iter_mut().enumerate() {
            if runs.is_empty() {
                continue;
            }
            out.push(b'#');
            push_number(out, color);
            let mut x = 0;
            for run in runs.drain(..) {
                push_run(out, EMPTY_COLUMN, usize::from(run.start - x));
                push_run(out, EMPTY_COLUMN + run.bits, usize::from(run.end - run.start));
                x = run.end;
            }
            out.push(b'$');
        }
        // The next band starts at the left anyway.
        out.pop();
    }
}

#[inline]
fn push_run(out: &mut Vec<u8>, character: u8, count: usize) {
    if count >= MIN_COUNTED_RUN {
        out.push(b'!');
        push_number(out, count);
        out.push(character);
    } else {
        // Writing the most that there can be and cutting back spares a branch that cannot be predicted.
        let length = out.len();
        out.extend([character; MIN_COUNTED_RUN]);
        out.truncate(length + count);
    }
}

/// Writes a number of up to four digits. The formatter would take most of the time.
#[inline]
fn push_number(out: &mut Vec<u8>, number: usize) {
    for place in [1000, 100, 10] {
        if number >= place {
            out.push(b'0' + (number / place % 10) as u8);
        }
    }
    out.push(b'0' + (number % 10) as u8);
}
