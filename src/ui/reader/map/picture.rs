//! Drawing a map: the ground, and then all that stands on it from the back to the front.

use std::collections::VecDeque;

use super::sprites::MapSprite;
use super::tile_size::shows_pixels;
use super::viewport::Viewport;
use crate::base::art::{Anchor, Art};
use crate::base::id::ArtId;
use crate::base::text::{Color, Style};
use crate::play::controller::Surroundings;
use crate::play::progress::Session;
use crate::rules::world::Point;
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::story::{Map, Story};

/// The index of the floor among a map's tiles.
pub(super) const FLOOR_TILE: usize = 0;
/// The index of the plain wall among a map's tiles.
const WALL_TILE: usize = 1;

/// Draws the cells of one frame of a map.
pub(super) struct MapPainter<'p, 'c> {
    pub canvas: &'p mut Canvas<'c>,
    paint: &'p mut Paint,
    story: &'p Story,
    pub map: &'p Map,
    pub viewport: Viewport,
    /// Whether one picture of the whole map lies under the cells.
    pub has_backdrop: bool,
}

/// Draws the map that is being walked. The party stands on the cells of `trail`, the player first.
pub fn draw(canvas: &mut Canvas, viewport: Viewport, session: &Session, trail: &VecDeque<Point>, paint: &mut Paint) {
    let Some(walk) = session.state().walk() else { return };
    let controller = session.controller();
    let surroundings = controller.surroundings(session.state(), walk.map);
    let map = surroundings.map;
    let cells = viewport.visible_cells(map.grid.size);
    let mut painter = MapPainter {
        canvas: &mut canvas.on_grid(),
        paint,
        story: &session.story,
        map,
        viewport,
        has_backdrop: false,
    };
    painter.draw_backdrop();

    let mut sprites = Vec::new();
    for y in cells.y..cells.bottom() {
        for x in cells.x..cells.right() {
            if let Some(thing) = painter.draw_cell((x, y), &surroundings) {
                sprites.push(MapSprite::of_thing(thing, (x, y), &surroundings));
            }
        }
    }
    for roamer in walk.roamers.all.iter() {
        if cells.contains(roamer.cell.0, roamer.cell.1)
            && let Some(thing) = surroundings.roaming(roamer)
        {
            sprites.push(MapSprite::of_thing(thing, roamer.cell, &surroundings));
        }
    }
    // The player comes last, to be in front of companions in the same row.
    let party_size = session.world().party.len().max(1);
    for (rank, &cell) in trail.iter().enumerate().take(party_size).rev() {
        sprites.push(MapSprite::of_party_member(rank, cell, viewport, session));
    }

    sprites.sort_by_key(|sprite| sprite.cell.1);
    for sprite in &sprites {
        painter.draw_sprite(sprite);
    }
}

impl<'p> MapPainter<'p, '_> {
    /// Some art, if there is any and this terminal can show it.
    fn showable(&self, art: Option<ArtId>) -> Option<&'p Art> {
        let art = &self.story.catalog.art[art?];
        (art.first_image().is_none() || shows_pixels(self.canvas)).then_some(art)
    }

    /// Draws the picture of the whole map, if it has one.
    fn draw_backdrop(&mut self) {
        let Some(art) = self.showable(self.map.art) else { return };
        let first_cell = self.viewport.place((0, 0));
        let (columns, rows) = self.map.grid.size;
        let place = Rect {
            w: columns * first_cell.w,
            h: rows * first_cell.h,
            ..first_cell
        };
        self.paint.art(self.canvas, art, place, Anchor::Fill);
        self.has_backdrop = true;
    }

    /// Draws a cell's ground, and returns the thing that is still to be drawn on top of it.
    fn draw_cell(&mut self, cell: Point, surroundings: &Surroundings) -> Option<usize> {
        let map = self.map;
        let tile_index = map.grid.tile(cell)?;
        let tile = &map.tiles[tile_index];
        let thing = map.grid.patch_at(cell).and_then(|patch| surroundings.fixed_on(patch));

        // A thing with no looks of its own has those of its tile.
        let tile_has_looks = tile.looks.is_some() || tile_index == FLOOR_TILE || tile_index == WALL_TILE;
        let is_disguised = tile_has_looks
            && thing.is_some_and(|thing| {
                let looks = map.things[thing].looks;
                looks.art.is_none() && looks.color == Color::NONE
            });
        // A wall that is a thing shows only as that thing, so it is floor once the thing is gone.
        let shows_floor = if tile.is_wall {
            !tile.things.is_empty() && !is_disguised
        } else {
            tile.looks.is_none()
        };
        self.draw_ground(cell, if shows_floor { FLOOR_TILE } else { tile_index });
        if is_disguised { None } else { thing }
    }

    /// Draws some art if it can be shown, and tells whether it could.
    pub(super) fn try_draw_art(&mut self, art: Option<ArtId>, place: Rect) -> bool {
        let Some(art) = self.showable(art) else { return false };
        self.paint.art(self.canvas, art, place, Anchor::Bottom);
        true
    }

    /// Writes a character in the middle of a cell. A narrow sign is doubled, to fill its two columns.
    pub(super) fn draw_glyph(&mut self, place: Rect, glyph: &str, style: Style) {
        let middle = place.centered(2, 1);
        let end = self.canvas.print(middle.x, middle.y, glyph, style);
        if end < middle.right() {
            let is_sign = glyph != "@" && !glyph.starts_with(char::is_alphanumeric);
            self.canvas
                .print(end, middle.y, if is_sign { glyph } else { " " }, style);
        }
    }
}
