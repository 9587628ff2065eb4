//! How large a map's cells are drawn.

use crate::base::id::{ArtId, MapId};
use crate::play::progress::Session;
use crate::screen::{Canvas, Rect};
use crate::story::LARGEST_TILE;
use crate::ui::USUAL_SIZE;

/// The columns and rows of a cell that is a glyph.
pub const GLYPH_SIZE: (i32, i32) = (2, 1);
/// The rows of the screen that never show the map: the heading, the label and the hint bar.
const ROWS_AROUND_MAP: i32 = 3;
const MAX_ZOOM: i32 = 3;

/// Whether pixel art can be shown. A tile that is shaded with characters cannot be told from the next, so without colour
/// or blocks a map is glyphs.
pub fn shows_pixels(canvas: &Canvas) -> bool {
    canvas.has_color() && !canvas.is_ascii()
}

/// The columns and rows of one cell. The first pixel art decides; with none, a cell holds the largest text art.
pub fn tile_size(session: &Session, map: MapId, room: Rect, canvas: &Canvas) -> (i32, i32) {
    let catalog = &session.story.catalog;
    let (mut columns, mut rows) = GLYPH_SIZE;
    for (art, (cells_across, cells_down)) in sizing_art(session, map) {
        let art = &catalog.art[art];
        if let Some(image) = art.first_image()
            && shows_pixels(canvas)
        {
            let width = image.size().0 as i32;
            return pixel_tile_size(width / cells_across, session.story.maps[map].grid.size, room);
        }
        if let Some((art_columns, art_rows)) = art.fixed_size() {
            columns = columns.max((art_columns + cells_across / 2) / cells_across);
            rows = rows.max(art_rows / cells_down);
        }
    }
    (columns.min(LARGEST_TILE.0), rows.min(LARGEST_TILE.1))
}

/// The pictures that a map's cells must suit, each with how many cells it covers across and down.
fn sizing_art(session: &Session, map: MapId) -> impl Iterator<Item = (ArtId, (i32, i32))> {
    let map = &session.story.maps[map];
    let characters = &session.story.catalog.characters;
    let whole_map = map.art.map(|art| (art, map.grid.size));
    let party_sprites = session.world().party.iter().filter_map(|&who| characters[who].sprite);
    let single_cells = map.sizing.iter().copied().chain(party_sprites).map(|art| (art, (1, 1)));
    whole_map.into_iter().chain(single_cells)
}

/// The size of a cell whose art is `pixels` wide. The art keeps its own pixels if it can, and is enlarged only while the
/// map still fits one way, and no less of it shows the other way than on the smallest screen.
fn pixel_tile_size(pixels: i32, map_size: (i32, i32), room: Rect) -> (i32, i32) {
    let side = match pixels {
        ..=2 | 4 => 4,
        _ if pixels % 8 == 0 => 8,
        _ => 6,
    };
    // A row of the terminal holds two rows of pixels.
    let fitting_across = room.w / (map_size.0 * side);
    let fitting_down = 2 * room.h / (map_size.1 * side);
    let screens_across = room.w / USUAL_SIZE.0;
    let screens_down = room.h / (USUAL_SIZE.1 - ROWS_AROUND_MAP);
    let zoom_by_width = fitting_across.min(fitting_down.max(screens_down));
    let zoom_by_height = fitting_down.min(fitting_across.max(screens_across));
    let zoom = zoom_by_width.max(zoom_by_height).clamp(1, MAX_ZOOM);
    (side * zoom, side * zoom / 2)
}
