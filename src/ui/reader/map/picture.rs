//! Drawing a map: the ground, and then all that stands on it from the back to the front.

use super::cast::{self, ActorRole};
use super::light::{self, Glow};
use super::motion::{Motion, Pose, nearest_cell, position_of};
use super::scenery::THING_REACH;
use super::sprites::MapSprite;
use super::tile_size::{cell_pixels, shows_pixels};
use super::viewport::MapViewport;
use crate::base::art::{Anchor, Art};
use crate::base::id::ArtId;
use crate::base::text::{Color, Style};
use crate::play::controller::{Surroundings, Walking};
use crate::play::progress::Session;
use crate::rules::world::Point;
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::story::{Map, MapThing, Scenery};

/// The index of the floor among a map's tiles.
pub(super) const FLOOR_TILE: usize = 0;
/// The index of the plain wall among a map's tiles.
const WALL_TILE: usize = 1;

/// Draws the cells of one frame of a map.
pub(super) struct MapPainter<'p, 'c> {
    pub canvas: &'p mut Canvas<'c>,
    pub paint: &'p mut Paint,
    pub session: &'p Session,
    pub surroundings: &'p Surroundings<'p>,
    pub map: &'p Map,
    /// The map's picture from Tiled, if it has one and this terminal can show it.
    pub scenery: Option<&'p Scenery>,
    /// The size of a cell in the map's own pixels, if it is pixel art.
    pub cell_pixels: Option<(i32, i32)>,
    pub viewport: MapViewport,
    /// Whether one picture of the whole map lies under the cells.
    pub has_backdrop: bool,
}

/// Draws the map that is being walked. Without `is_smooth`, figures go a whole cell at a time.
pub fn draw(
    canvas: &mut Canvas,
    viewport: MapViewport,
    session: &Session,
    motion: &Motion,
    is_smooth: bool,
    paint: &mut Paint,
) {
    let Some(walk) = session.state().walk() else { return };
    let controller = session.controller();
    let surroundings = controller.surroundings(session.state(), walk.map);
    let map = surroundings.map;
    let scenery = if shows_pixels(canvas) {
        map.scenery.as_deref()
    } else {
        None
    };
    let mut painter = MapPainter {
        scenery,
        canvas: &mut canvas.on_grid(),
        paint,
        session,
        surroundings: &surroundings,
        map,
        cell_pixels: cell_pixels(session, walk.map),
        viewport,
        has_backdrop: false,
    };
    painter.draw_ground_in_view();

    let mut sprites = painter.fixed_sprites(walk, THING_REACH);
    sprites.retain(|sprite| !matches!(sprite.role, ActorRole::Thing(thing, _) if painter.is_disguised(thing)));
    let moving = painter.moving_sprites(walk, motion, is_smooth);
    let near = viewport.visible_cells(map.grid.size, THING_REACH);
    for sprite in &moving {
        let (x, y) = nearest_cell(sprite.pose.position);
        if near.contains(x, y) {
            sprites.push(*sprite);
        }
    }
    sprites.sort_by_key(MapSprite::depth);
    for sprite in &sprites {
        painter.draw_sprite(sprite);
    }

    if let Some(scenery) = painter.scenery.filter(|scenery| scenery.has_layers_above()) {
        painter.draw_scenery(scenery, true);
    }
    let light = surroundings.light();
    if light < 100 {
        let glows = painter.glows(walk, &moving);
        light::darken(painter.canvas, viewport, light, &glows);
    }
}

fn cells_in(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

impl<'p> MapPainter<'p, '_> {
    /// Some art, if there is any and this terminal can show it.
    pub(super) fn showable(&self, art: Option<ArtId>) -> Option<&'p Art> {
        let art = &self.session.story.catalog.art[art?];
        (art.first_image().is_none() || shows_pixels(self.canvas)).then_some(art)
    }

    fn draw_ground_in_view(&mut self) {
        if let Some(scenery) = self.scenery {
            return self.draw_scenery(scenery, false);
        }
        let (columns, rows) = self.map.grid.size;
        if let Some(art) = self.showable(self.map.art) {
            self.paint.art(
                self.canvas,
                art,
                self.viewport.place_of_all(Rect::new(0, 0, columns, rows)),
                Anchor::Fill,
            );
            self.has_backdrop = true;
        }
        for cell in cells_in(self.viewport.visible_cells((columns, rows), 0)) {
            self.draw_cell(cell);
        }
    }

    fn fixed_thing_at(&self, cell: Point) -> Option<usize> {
        self.surroundings.fixed_on(self.map.grid.patch_at(cell)?)
    }

    /// Whether a thing looks like its tile: one that has no looks of its own does, and so does one that is concealed.
    fn is_disguised(&self, thing: usize) -> bool {
        let MapThing { tile, looks, .. } = self.map.things[thing];
        let tile_has_looks = self.map.tiles[tile].looks.is_some() || tile == FLOOR_TILE || tile == WALL_TILE;
        tile_has_looks && (self.surroundings.is_concealed(thing) || (looks.art.is_none() && looks.color == Color::NONE))
    }

    /// The things that stand where the grid has them, in view or within a margin of cells round it.
    fn fixed_sprites(&self, walk: &Walking, margin: i32) -> Vec<MapSprite> {
        let mut sprites = Vec::new();
        for cell in cells_in(self.viewport.visible_cells(self.map.grid.size, margin)) {
            if let Some(thing) = self.fixed_thing_at(cell)
                && !self.surroundings.is_concealed(thing)
                && !cast::has_left(walk, cell)
            {
                sprites.push(MapSprite {
                    role: ActorRole::Thing(thing, cell),
                    pose: Pose {
                        position: position_of(cell),
                        going: None,
                    },
                    facing: self.map.things[thing].facing,
                });
            }
        }
        sprites
    }

    fn moving_sprites(&mut self, walk: &Walking, motion: &Motion, is_smooth: bool) -> Vec<MapSprite> {
        let mut sprites = Vec::new();
        for actor in cast::actors(walk, &self.session.world().party, self.surroundings) {
            let standing = Pose {
                position: position_of(actor.cell),
                going: None,
            };
            sprites.push(MapSprite {
                role: actor.role,
                pose: motion.pose(actor.walker, is_smooth, self.paint).unwrap_or(standing),
                facing: actor.facing,
            });
        }
        sprites
    }

    /// Everything that glows near enough to light a cell in view.
    fn glows(&self, walk: &Walking, moving: &[MapSprite]) -> Vec<Glow> {
        let map = self.map;
        let characters = &self.session.story.catalog.characters;
        let tile_glows = map.tiles.iter().filter_map(|tile| tile.glow);
        let thing_glows = map.things.iter().filter_map(|thing| thing.glow);
        let margin = tile_glows.chain(thing_glows).max().unwrap_or(0) + light::FADE_CELLS;
        let mut glows = Vec::new();
        for sprite in moving.iter().chain(&self.fixed_sprites(walk, margin)) {
            let glow = match sprite.role {
                ActorRole::Player(who) => who.and_then(|who| characters[who].glow),
                ActorRole::Character(who, _) => characters[who].glow,
                ActorRole::Thing(thing, _) => map.things[thing].glow,
            };
            if let Some(cells) = glow {
                glows.push(Glow {
                    position: sprite.pose.position,
                    cells,
                });
            }
        }
        for cell in cells_in(self.viewport.visible_cells(map.grid.size, margin)) {
            if let Some(tile) = map.grid.tile(cell)
                && let Some(cells) = map.tiles[tile].glow
            {
                glows.push(Glow {
                    position: position_of(cell),
                    cells,
                });
            }
        }
        glows
    }

    fn draw_cell(&mut self, cell: Point) {
        let Some(tile_index) = self.map.grid.tile(cell) else {
            return;
        };
        let tile = &self.map.tiles[tile_index];
        let is_disguised = self.fixed_thing_at(cell).is_some_and(|thing| self.is_disguised(thing));
        // A wall that is a thing shows only as that thing, so it is floor once the thing is gone.
        let shows_floor = if tile.is_wall {
            !tile.things.is_empty() && !is_disguised
        } else {
            tile.looks.is_none()
        };
        self.draw_ground(cell, if shows_floor { FLOOR_TILE } else { tile_index });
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
