//! Sending a frame's true pictures to a terminal, in one of three protocols.
//!
//! With kitty's, the terminal keeps bitmaps and is told where to show them. The other two can only paint pixels, so
//! the cells whose pictures have changed are composed here, and painted over.

mod iterm2;
mod kitty;
mod palette;
mod png_file;
mod sixel;

use self::kitty::KittyEncoder;
use super::encode::TerminalWriter;
use super::pictures::{PicturePlane, rectangles};
use super::{CellSize, Frame, Rect};
use crate::base::art::Pixels;

/// A way to send pictures to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// kitty's graphics protocol.
    Kitty,
    /// DEC's sixel, with a palette of at most so many colours.
    Sixel(u16),
    /// iTerm2's inline images.
    Iterm2,
}

impl Protocol {
    /// The bytes that take all pictures off the screen, and the text with them.
    pub fn wipe(self) -> &'static [u8] {
        match self {
            Self::Kitty => b"\x1b_Ga=d,d=A,q=2\x1b\\\x1b[0m\x1b[2J",
            Self::Sixel(_) | Self::Iterm2 => b"\x1b[0m\x1b[2J",
        }
    }
}

/// How a terminal shows true pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    /// What it understands.
    pub protocol: Protocol,
    /// The pixels in one of its cells.
    pub cell: CellSize,
}

/// Turns the pictures of one frame after another into bytes.
#[derive(Debug)]
pub struct GraphicsEncoder {
    protocol: Protocol,
    kitty: KittyEncoder,
    /// The fingerprint of the picture that the terminal shows in each cell, or 0 for none. It is empty at first.
    shown: Vec<u64>,
}

impl GraphicsEncoder {
    pub fn new(protocol: Protocol) -> Self {
        Self {
            protocol,
            kitty: KittyEncoder::default(),
            shown: Vec::new(),
        }
    }

    pub fn shows_nothing(&self) -> bool {
        self.shown.iter().all(|&fingerprint| fingerprint == 0)
    }

    /// Takes note that every cell is about to be written, which erases what has been painted.
    pub fn invalidate(&mut self) {
        self.shown.fill(u64::MAX);
    }

    /// Writes what it takes to show a frame's pictures, once its cells have been written. Gives the stretches of rows
    /// whose text that may have erased.
    pub fn encode(&mut self, frame: &Frame, writer: &mut TerminalWriter) -> Vec<Rect> {
        let mut damaged = Vec::new();
        let Some(plane) = &frame.plane else { return damaged };
        let area = frame.area();
        self.shown.resize((area.w * area.h) as usize, 0);
        let has_changed = |x: i32, y: i32| plane.fingerprint(x, y) != self.shown[(y * area.w + x) as usize];
        if rectangles(area, has_changed).is_empty() {
            return damaged;
        }
        writer.hide_caret();

        // Painting on the last row would scroll the screen. In the game, that row is the hint bar.
        let (above_last_row, _) = area.split_bottom(1);
        let to_paint = rectangles(above_last_row, |x, y| has_changed(x, y) && plane.fingerprint(x, y) != 0);
        match self.protocol {
            Protocol::Kitty => self.kitty.encode(&plane.pieces(), writer),
            Protocol::Sixel(colors) => {
                for (cells, pixels) in composed(plane, to_paint) {
                    damaged.extend(sixel::write(&pixels, cells, plane.cell, colors.into(), writer));
                }
            }
            Protocol::Iterm2 => {
                for (cells, pixels) in composed(plane, to_paint) {
                    iterm2::write(&pixels, cells, writer);
                }
            }
        }
        for y in 0..area.h {
            for x in 0..area.w {
                self.shown[(y * area.w + x) as usize] = plane.fingerprint(x, y);
            }
        }
        damaged
    }
}

/// Each of some areas with its pixels.
fn composed(plane: &PicturePlane, areas: Vec<Rect>) -> impl Iterator<Item = (Rect, Pixels)> {
    let pieces = plane.pieces();
    areas.into_iter().map(move |area| (area, plane.compose(&pieces, area)))
}

/// Adds formatted text to a frame's bytes.
fn push_fmt(out: &mut Vec<u8>, text: std::fmt::Arguments) {
    use std::io::Write;
    // Writing to memory cannot fail.
    _ = out.write_fmt(text);
}
