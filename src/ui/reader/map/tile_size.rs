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
/// True pictures are drawn smaller where fewer cells than this would be in view across the screen.
const LEAST_CELLS_ACROSS: i32 = 9;

/// Whether pixel art can be shown. A tile that is shaded with characters cannot be told from the next, so without colour
/// or blocks a map is glyphs.
pub fn shows_pixels(canvas: &Canvas) -> bool {
    canvas.has_color() && !canvas.is_ascii()
}

/// The columns and rows of one cell. The first pixel art decides; with none, a cell holds the largest text art.
pub fn tile_size(session: &Session, map: MapId, room: Rect, canvas: &Canvas) -> (i32, i32) {
    if let Some((width, height)) = cell_pixels(session, map)
        && shows_pixels(canvas)
    {
        let longer = width.max(height);
        let side = pixel_side(longer, session.story.maps[map].grid.size, room, canvas);
        // A row of the terminal holds two rows of pixels.
        let scaled = |pixels: i32, per_cell: i32| (2 * side * pixels + longer * per_cell) / (2 * longer * per_cell);
        return (scaled(width, 1).max(GLYPH_SIZE.0), scaled(height, 2).max(GLYPH_SIZE.1));
    }
    let (mut columns, mut rows) = GLYPH_SIZE;
    for (art, (cells_across, cells_down)) in sizing_art(session, map) {
        if let Some((art_columns, art_rows)) = session.story.catalog.art[art].fixed_size() {
            columns = columns.max((art_columns + cells_across / 2) / cells_across);
            rows = rows.max(art_rows / cells_down);
        }
    }
    (columns.min(LARGEST_TILE.0), rows.min(LARGEST_TILE.1))
}

/// The width and height that a cell has in the map's own pixels, if the map is pixel art.
pub fn cell_pixels(session: &Session, map: MapId) -> Option<(i32, i32)> {
    if let Some(scenery) = &session.story.maps[map].scenery {
        return Some(scenery.cell_pixels);
    }
    sizing_art(session, map).find_map(|(art, (cells_across, _))| {
        let (width, _) = session.story.catalog.art[art].first_image()?.size();
        let side = (width as i32 / cells_across).max(1);
        Some((side, side))
    })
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

/// The columns for a cell whose art is `pixels` wide. Small art keeps its own pixels, and larger art is shrunk to 6 columns,
/// so that 13×7 cells are in view on the usual screen.
fn pixel_side(pixels: i32, map_size: (i32, i32), room: Rect, canvas: &Canvas) -> i32 {
    let least = match pixels {
        ..=2 | 4 => 4,
        8 => 8,
        _ => 6,
    };
    let side = least * zoom(least, map_size, room);
    if pixels <= 8 {
        return side;
    }
    let Some(cell) = canvas.true_cell_size() else {
        // Where there is room for every pixel, none is doubled.
        return if side >= pixels && pixels % 2 == 0 {
            pixels
        } else {
            side
        };
    };
    // True pictures are crispest where each pixel of the art is a whole number of the screen's.
    let leaves_enough = |side: i32| room.w / side >= LEAST_CELLS_ACROSS;
    let is_crisp = |side: i32| side * cell.width % pixels == 0;
    let mut candidates = [side, side + 2, side - 2]
        .into_iter()
        .filter(|&side| leaves_enough(side));
    let crisp = candidates.clone().find(|&side| is_crisp(side));
    crisp.or(candidates.next()).unwrap_or(side - 2)
}

/// A cell is enlarged only while the map still fits one way, and no less of it shows the other way than on the usual screen.
fn zoom(side: i32, map_size: (i32, i32), room: Rect) -> i32 {
    let fitting_across = room.w / (map_size.0 * side);
    let fitting_down = 2 * room.h / (map_size.1 * side);
    let screens_across = room.w / USUAL_SIZE.0;
    let screens_down = room.h / (USUAL_SIZE.1 - ROWS_AROUND_MAP);
    let zoom_by_width = fitting_across.min(fitting_down.max(screens_down));
    let zoom_by_height = fitting_down.min(fitting_across.max(screens_across));
    zoom_by_width.max(zoom_by_height).clamp(1, MAX_ZOOM)
}
