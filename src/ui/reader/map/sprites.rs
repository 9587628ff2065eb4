//! The people and things that stand on a map.

use super::picture::MapPainter;
use super::tile_size::GLYPH_SIZE;
use super::viewport::Viewport;
use crate::base::art::{Anchor, Art};
use crate::base::id::ArtId;
use crate::base::text::{self, Color, Style, theme};
use crate::play::controller::Surroundings;
use crate::play::progress::Session;
use crate::rules::world::Point;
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

/// Someone or something that stands on the ground.
pub(super) struct MapSprite {
    pub cell: Point,
    art: Option<ArtId>,
    /// What is drawn if there is no art, or the terminal cannot show it.
    glyph: String,
    color: Color,
    /// Whether the glyph stands out from the ground on a plate of its colour.
    has_plate: bool,
}

fn default_color(index: usize) -> Color {
    DEFAULT_COLORS[index % DEFAULT_COLORS.len()]
}

impl MapSprite {
    /// The sprite of the map's thing with some index.
    pub fn of_thing(index: usize, cell: Point, surroundings: &Surroundings) -> Self {
        let thing = &surroundings.map.things[index];
        let is_open = surroundings.is_open(index);
        let fallback_color = if !is_open {
            theme::SOFT.ink
        } else if thing.roams == Some(Roaming::Chase) {
            theme::BAD.ink
        } else {
            default_color(thing.tile)
        };
        Self {
            cell,
            art: thing.looks.art,
            glyph: surroundings.map.tiles[thing.tile].glyph.to_string(),
            color: thing.looks.color.or(fallback_color),
            has_plate: !thing.is_underfoot || !is_open,
        }
    }

    /// The sprite of the player, whose `rank` is 0 even with no party, or of a companion, who is shown by an initial.
    pub fn of_party_member(rank: usize, cell: Point, viewport: Viewport, session: &Session) -> Self {
        let characters = &session.story.catalog.characters;
        let member = session.world().party.get(rank).copied();
        let art = member.and_then(|who| characters[who].sprite);
        match member {
            Some(who) if rank > 0 => {
                let name = session.presenter().who(who);
                let initial = text::graphemes(&name)
                    .next()
                    .map_or(PLAYER_GLYPH, |(_, initial)| initial);
                Self {
                    cell,
                    art,
                    glyph: initial.to_owned(),
                    color: characters[who].color.or(default_color(rank)),
                    has_plate: viewport.tile_size != GLYPH_SIZE,
                }
            }
            _ => Self {
                cell,
                art,
                glyph: PLAYER_GLYPH.to_owned(),
                color: theme::LANTERN,
                has_plate: true,
            },
        }
    }
}

impl MapPainter<'_, '_> {
    pub(super) fn draw_sprite(&mut self, sprite: &MapSprite) {
        let place = self.viewport.place(sprite.cell);
        if self.try_draw_art(sprite.art, standing_room(place)) {
            return;
        }
        let mut ink = sprite.color;
        if sprite.has_plate && self.canvas.has_color() {
            let plate = place.centered(place.w.min(4), place.h - place.h / 3);
            self.canvas.fill(plate, sprite.color);
            ink = theme::NIGHT;
        }
        self.draw_glyph(place, &sprite.glyph, Style::ink(ink).bold());
    }
}

/// A tall picture stands on its cell, and reaches up over the one behind.
fn standing_room(cell: Rect) -> Rect {
    Rect::new(cell.x, cell.y - cell.h, cell.w, 2 * cell.h)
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
