//! iTerm2's inline images: a file, shown at the cursor.

use super::{png_file, push_fmt};
use crate::base::art::Pixels;
use crate::screen::Rect;
use crate::screen::encode::TerminalWriter;

/// Paints opaque pixels over some cells. The size is given in cells, so it is right at any density of the screen.
pub fn write(pixels: &Pixels, cells: Rect, writer: &mut TerminalWriter) {
    let file = png_file::encode(pixels, true);
    writer.move_to(cells.x as usize, cells.y);
    push_fmt(
        &mut writer.out,
        format_args!(
            "\x1b]1337;File=inline=1;size={};width={};height={};preserveAspectRatio=0;doNotMoveCursor=1:{}\x07",
            file.length, cells.w, cells.h, file.base64
        ),
    );
    // Not every terminal knows `doNotMoveCursor`.
    writer.cursor = None;
}
