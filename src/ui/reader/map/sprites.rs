//! The people and things that stand on a map.

use super::cast::ActorRole;
use super::motion::{Pose, nearest_cell};
use super::picture::MapPainter;
use super::tile_size::GLYPH_SIZE;
use crate::base::art::{Anchor, Art};
use crate::base::id::{ArtId, CharacterId};
use crate::base::text::{self, Color, Style, theme};
use crate::rules::world::{Direction, Point};
use crate::screen::{PARTS_PER_CELL, Rect};
use crate::story::Roaming;

/// The colours of people and things that are given none.
const DEFAULT_COLORS: [Color; 6] = [
    Color::hex(0x7fe08a),
    Color::hex(0x6cb6ff),
    Color::hex(0xffd966),
    Color::hex(0xff9ecb),
    Color::hex(0x6fe3d6),
    Color::hex(0xc7a2ff),
];
const PLAYER_GLYPH: &str = "@";

/// The most cells that a picture covers each way when it is drawn at the map's own scale.
const LARGEST_FIGURE: i32 = 4;

/// Someone or something that stands on the ground.
#[derive(Clone, Copy)]
pub(super) struct MapSprite {
    pub role: ActorRole,
    pub pose: Pose,
    pub facing: Direction,
}

impl MapSprite {
    /// What sprites are ordered by, from the back to the front.
    pub fn depth(&self) -> i32 {
        let (_, sixteenths) = nearest_cell((0.0, 16.0 * self.pose.position.1));
        sixteenths
    }
}

/// What is drawn if a sprite has no art, or the terminal cannot show it.
struct GlyphToken {
    glyph: String,
    color: Color,
    /// Whether the glyph stands out from the ground on a plate of its colour.
    has_plate: bool,
}

fn default_color(index: usize) -> Color {
    DEFAULT_COLORS[index % DEFAULT_COLORS.len()]
}

impl MapPainter<'_, '_> {
    pub(super) fn draw_sprite(&mut self, sprite: &MapSprite) {
        let characters = &self.session.story.catalog.characters;
        let art = match sprite.role {
            ActorRole::Player(who) => who.and_then(|who| characters[who].sprite),
            ActorRole::Character(who, _) => characters[who].sprite,
            ActorRole::Thing(thing, _) => self.map.things[thing].looks.art,
        };
        if self.try_draw_figure(art, sprite) {
            return;
        }
        if let ActorRole::Thing(thing, home) = sprite.role {
            let is_complete = self.try_draw_from_tiled(thing, home, sprite.pose);
            if is_complete {
                return;
            }
        }
        let token = match sprite.role {
            ActorRole::Player(_) => GlyphToken {
                glyph: PLAYER_GLYPH.to_owned(),
                color: theme::LANTERN,
                has_plate: true,
            },
            ActorRole::Character(who, number) => self.initial_of(who, number),
            ActorRole::Thing(thing, _) => self.token_of_thing(thing),
        };
        let place = self.viewport.place_at(sprite.pose.position);
        let mut ink = token.color;
        if token.has_plate && self.canvas.has_color() {
            let plate = place.centered(place.w.min(4), place.h - place.h / 3);
            self.canvas.fill(plate, token.color);
            ink = theme::NIGHT;
        }
        self.draw_glyph(place, &token.glyph, Style::ink(ink).bold());
    }

    /// Draws a sprite's art if it can be shown, and tells whether it could.
    fn try_draw_figure(&mut self, art: Option<ArtId>, sprite: &MapSprite) -> bool {
        let Some(mut art) = self.showable(art) else {
            return false;
        };
        let Pose { position, going } = sprite.pose;
        let cell = self.viewport.place_at(position);
        let keeps_map_scale = art.figure.is_some() || self.map.scenery.is_some();
        let scale = if keeps_map_scale { self.cell_pixels } else { None };
        if let Some(figure) = &art.figure {
            art = match going {
                Some(way) => figure.walking(way as usize, position.0 + position.1),
                None => figure.standing(sprite.facing as usize),
            };
        }
        match place_at_scale(art, cell, scale) {
            Some(place) => self.paint.art_between_cells(self.canvas, art, place),
            None => self.paint.art(self.canvas, art, standing_room(cell), Anchor::Bottom),
        }
        true
    }

    /// Draws a thing as Tiled has it, and tells whether that is all there is to show of it.
    fn try_draw_from_tiled(&mut self, index: usize, home: Point, pose: Pose) -> bool {
        let Some(scenery) = self.scenery else { return false };
        let thing = &self.map.things[index];
        for &(_, placed) in thing.pictures.iter().filter(|(cell, _)| *cell == home) {
            self.draw_tile_object(scenery, index, placed, home, pose.position);
        }
        let stays_put = thing.roams.is_none() && nearest_cell(pose.position) == home;
        !thing.pictures.is_empty() || (thing.is_painted && stays_put && thing.looks.color == Color::NONE)
    }

    fn token_of_thing(&self, index: usize) -> GlyphToken {
        let thing = &self.map.things[index];
        let is_open = self.surroundings.is_open(index);
        let fallback_color = if !is_open {
            theme::SOFT.ink
        } else if thing.roams == Some(Roaming::Chase) {
            theme::BAD.ink
        } else {
            default_color(thing.tile)
        };
        GlyphToken {
            glyph: self.map.tiles[thing.tile].glyph.to_string(),
            color: thing.looks.color.or(fallback_color),
            has_plate: !thing.is_underfoot || !is_open,
        }
    }

    fn initial_of(&self, who: CharacterId, number: usize) -> GlyphToken {
        let name = self.session.presenter().who(who);
        GlyphToken {
            glyph: text::graphemes(&name)
                .next()
                .map_or(PLAYER_GLYPH, |(_, initial)| initial)
                .to_owned(),
            color: self.session.story.catalog.characters[who]
                .color
                .or(default_color(number)),
            has_plate: self.viewport.tile_size != GLYPH_SIZE,
        }
    }
}

/// A tall picture stands on its cell, and reaches up over the one behind.
fn standing_room(cell: Rect) -> Rect {
    Rect::new(cell.x, cell.y - cell.h, cell.w, 2 * cell.h)
}

/// Where an image stands, in [`PARTS_PER_CELL`], if its pixels are to be as large as those of a cell of `cell_pixels`. One
/// that would be tiny or huge was drawn for another scale.
fn place_at_scale(art: &Art, cell: Rect, cell_pixels: Option<(i32, i32)>) -> Option<Rect> {
    let (cell_width, cell_height) = cell_pixels?;
    let size = art.first_image()?.size();
    let width = size.0 as i32;
    let height = size.1 as i32;
    if width > LARGEST_FIGURE * cell_width || height > LARGEST_FIGURE * cell_height || 2 * height < cell_height {
        return None;
    }
    let cell = cell.scaled(PARTS_PER_CELL, PARTS_PER_CELL, 1);
    let across = cell.w * width / cell_width;
    let down = cell.h * height / cell_height;
    Some(Rect::new(
        cell.x + (cell.w - across) / 2,
        cell.bottom() - down,
        across,
        down,
    ))
}

/// The cells of the screen that a figure covers, when it stands on a cell of the map.
pub(super) fn figure_place(art: &Art, cell: Rect) -> Rect {
    let room = standing_room(cell);
    match art.fixed_size() {
        Some((_, rows)) => room.split_bottom(rows).1,
        None => art
            .place_between_cells(room, Anchor::Bottom)
            .scaled(1, 1, PARTS_PER_CELL),
    }
}
