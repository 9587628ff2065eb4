//! kitty's graphics protocol. Each bitmap is sent once, and after that only the places of its pieces.
//!
//! No piece has text in it, and all depths are positive, so it does not matter how a terminal stacks pictures and text.
//! Every command has `q=2`, which asks for no answer.

use std::collections::BTreeMap;

use super::{png_file, push_fmt};
use crate::base::cache::SizedCache;
use crate::screen::encode::TerminalWriter;
use crate::screen::{Bitmap, PicturePiece};

/// The memory that the terminal is asked to spend on bitmaps. kitty itself drops some beyond 320 MB.
const BUDGET: usize = 128 << 20;
/// The most base64 in one command.
const CHUNK_BYTES: usize = 4096;

/// A piece of an image at its place, as the terminal has been told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Placement {
    row: i32,
    column: i32,
    /// The terminal's id for the bitmap.
    image: u32,
    /// The left, top, width and height in the bitmap.
    source: [usize; 4],
    columns: i32,
    rows: i32,
    depth: u32,
}

/// What the terminal holds.
#[derive(Debug)]
pub struct KittyEncoder {
    /// The terminal's id for each bitmap.
    images: SizedCache<u32>,
    /// The terminal's id for each placement.
    placements: BTreeMap<Placement, u32>,
    images_sent: u32,
    placements_sent: u32,
}

impl Default for KittyEncoder {
    fn default() -> Self {
        Self {
            images: SizedCache::new(BUDGET),
            placements: BTreeMap::new(),
            images_sent: 0,
            placements_sent: 0,
        }
    }
}

/// Counts on to the next id. They stay below 2²⁴ and above 0, which every terminal takes.
fn next_id(last: &mut u32) -> u32 {
    *last = *last % 0xff_ffff + 1;
    *last
}

impl KittyEncoder {
    /// Writes what it takes to show just these pieces. New ones come before old ones go, so that no gap is ever seen.
    pub fn encode(&mut self, pieces: &[PicturePiece], writer: &mut TerminalWriter) {
        let mut stale = std::mem::take(&mut self.placements);
        for piece in pieces {
            let source = piece.source;
            let placement = Placement {
                row: piece.cells.y,
                column: piece.cells.x,
                image: self.image_of(&piece.bitmap, &mut writer.out),
                source: [source.x, source.y, source.width, source.height],
                columns: piece.cells.w,
                rows: piece.cells.h,
                depth: piece.depth,
            };
            let id = match stale.remove(&placement) {
                Some(id) => id,
                None => self.place(placement, writer),
            };
            self.placements.insert(placement, id);
        }
        let out = &mut writer.out;
        for (placement, id) in stale {
            push_fmt(
                out,
                format_args!("\x1b_Ga=d,d=i,i={},p={id},q=2\x1b\\", placement.image),
            );
        }
        for image in self.images.end_round() {
            push_fmt(out, format_args!("\x1b_Ga=d,d=I,i={image},q=2\x1b\\"));
        }
    }

    /// The terminal's id for a bitmap, which is sent now unless the terminal has it.
    fn image_of(&mut self, bitmap: &Bitmap, out: &mut Vec<u8>) -> u32 {
        if let Some(image) = self.images.get(bitmap.id) {
            return image;
        }
        let image = next_id(&mut self.images_sent);
        self.images.insert(bitmap.id, image, bitmap.pixels.memory_size());
        let file = png_file::encode(&bitmap.pixels, bitmap.is_opaque);
        let chunk_count = file.base64.len().div_ceil(CHUNK_BYTES);
        for (index, chunk) in file.base64.as_bytes().chunks(CHUNK_BYTES).enumerate() {
            out.extend(b"\x1b_G");
            if index == 0 {
                push_fmt(out, format_args!("a=t,f=100,i={image},"));
            }
            let has_more = index + 1 < chunk_count;
            push_fmt(out, format_args!("q=2,m={};", u8::from(has_more)));
            out.extend(chunk);
            out.extend(b"\x1b\\");
        }
        image
    }

    fn place(&mut self, placement: Placement, writer: &mut TerminalWriter) -> u32 {
        let id = next_id(&mut self.placements_sent);
        let Placement {
            image,
            source: [x, y, w, h],
            columns,
            rows,
            depth,
            ..
        } = placement;
        writer.move_to(placement.column as usize, placement.row);
        // `C=1` leaves the cursor where it is.
        push_fmt(
            &mut writer.out,
            format_args!(
                "\x1b_Ga=p,i={image},p={id},x={x},y={y},w={w},h={h},c={columns},r={rows},z={},C=1,q=2\x1b\\",
                depth + 1
            ),
        );
        id
    }
}
