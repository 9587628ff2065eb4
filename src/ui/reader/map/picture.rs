//! Drawing a map: the ground, and then all that stands on it from the back to the front.

use std::collections::VecDeque;

use super::view::View;
use crate::base::art::Anchor;
use crate::base::id::{ArtId, MapId};
use crate::base::text::{self, Color, Style, theme};
use crate::play::controller::Surroundings;
use crate::play::progress::Session;
use crate::rules::world::Point;
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::story::{LARGEST_TILE, Map, Roaming, Story, Tile};
use crate::ui::MIN_SIZE;

/// The columns and rows of a cell that is a glyph.
const GLYPH: (i32, i32) = (2, 1);
const FLOOR: Color = Color::hex(0x6f86d8);
const WALL: Color = Color::hex(0x6674b4);
/// The colours of things that are given none.
const PAINTS: [Color; 6] = [
    Color::hex(0x7fe08a),
    Color::hex(0x6cb6ff),
    Color::hex(0xffd966),
    Color::hex(0xff9ecb),
    Color::hex(0x6fe3d6),
    Color::hex(0xc7a2ff),
];

/// The columns and rows of one cell. Pixel art keeps its own pixels if it can, and is enlarged only while the map still
/// fits one way, and no less of it shows the other way than on the smallest screen.
pub fn tile_size(session: &Session, map: MapId, room: Rect, canvas: &Canvas) -> (i32, i32) {
    let (catalog, map) = (&session.story.catalog, &session.story.maps[map]);
    let ((columns, rows), sprites) = (
        map.grid.size,
        session
            .world()
            .party
            .iter()
            .flat_map(|&who| catalog.characters[who].sprite),
    );
    let pictures = map
        .art
        .map(|art| (art, map.grid.size))
        .into_iter()
        .chain(map.sizing.iter().copied().chain(sprites).map(|art| (art, (1, 1))));
    let (mut pixels, mut letters) = (None, GLYPH);
    for (art, (across, down)) in pictures.map(|(art, cells)| (&catalog.art[art], cells)) {
        pixels = pixels.or(art.pixel_width().map(|width| width / across));
        letters = art.fixed_size().map_or(letters, |(w, h)| {
            (letters.0.max((w + across / 2) / across), letters.1.max(h / down))
        });
    }
    let side = match pixels.filter(|_| shows_pixels(canvas)) {
        None => return (letters.0.min(LARGEST_TILE.0), letters.1.min(LARGEST_TILE.1)),
        Some(..=2 | 4) => 4,
        Some(pixels) if pixels % 8 == 0 => 8,
        Some(_) => 6,
    };
    let (across, down) = (room.w / (columns * side), 2 * room.h / (rows * side));
    let (least_across, least_down) = (room.w / MIN_SIZE.0, room.h / (MIN_SIZE.1 - 3));
    let zoom = across
        .min(down.max(least_down))
        .max(down.min(across.max(least_across)))
        .clamp(1, 3);
    (side * zoom, side * zoom / 2)
}

/// A tile that is shaded with characters cannot be told from the next, so without colour or blocks a map is glyphs.
fn shows_pixels(canvas: &Canvas) -> bool {
    canvas.has_color() && !canvas.is_ascii()
}

struct Painter<'p, 'c> {
    canvas: &'p mut Canvas<'c>,
    paint: &'p mut Paint,
    story: &'p Story,
    map: &'p Map,
    view: View,
}

/// Someone or something that stands on the ground.
struct Figure {
    cell: Point,
    art: Option<ArtId>,
    glyph: String,
    color: Color,
    /// Whether it stands out from the ground on a plate of its colour.
    is_solid: bool,
}

pub fn draw(canvas: &mut Canvas, view: View, session: &Session, trail: &VecDeque<Point>, paint: &mut Paint) {
    let (scene, story, Some(walk)) = (session.controller(), &*session.story, session.state().walk()) else {
        return;
    };
    let surroundings = scene.surroundings(session.state(), walk.map);
    let (map, cells) = (surroundings.map, view.cells(surroundings.map.grid.size));
    let mut painter = Painter {
        canvas,
        paint,
        story,
        map,
        view,
    };
    let is_painted = painter.painting();
    let mut figures = Vec::new();
    for cell in (cells.y..cells.bottom()).flat_map(|y| (cells.x..cells.right()).map(move |x| (x, y))) {
        let Some(tile) = map.grid.tile(cell) else { continue };
        let thing = map.grid.patch_at(cell).and_then(|tile| surroundings.fixed_on(tile));
        let (own, looks) = (&map.tiles[tile], thing.map(|thing| map.things[thing].looks));
        // A thing with no looks of its own has those of its tile.
        let is_disguised = (own.looks.is_some() || tile < 2)
            && looks.is_some_and(|looks| looks.art.is_none() && looks.color == Color::NONE);
        let is_gone = own.is_wall && !own.things.is_empty() && !is_disguised;
        painter.ground(
            cell,
            if is_gone || own.looks.is_none() && !own.is_wall {
                &map.tiles[0]
            } else {
                own
            },
            is_painted,
        );
        figures.extend(
            thing
                .filter(|_| !is_disguised)
                .map(|thing| figure_of(&surroundings, thing, cell)),
        );
    }
    for roamer in walk
        .roamers
        .all
        .iter()
        .filter(|roamer| cells.contains(roamer.cell.0, roamer.cell.1))
    {
        figures.extend(
            surroundings
                .roaming(roamer)
                .map(|thing| figure_of(&surroundings, thing, roamer.cell)),
        );
    }
    let party = &session.world().party;
    for (nth, &cell) in trail.iter().enumerate().take(party.len().max(1)).rev() {
        let who = party
            .get(nth)
            .map(|&who| (&story.catalog.characters[who], session.presenter().who(who)));
        let initial = who
            .as_ref()
            .filter(|_| nth > 0)
            .and_then(|(_, name)| text::graphemes(name).next());
        let color = who
            .as_ref()
            .filter(|_| nth > 0)
            .map_or(theme::LANTERN, |(who, _)| who.color.or(PAINTS[nth % PAINTS.len()]));
        let (art, glyph) = (
            who.as_ref().and_then(|(who, _)| who.sprite),
            initial.map_or("@", |(_, initial)| initial).to_owned(),
        );
        figures.push(Figure {
            cell,
            art,
            glyph,
            color,
            is_solid: nth == 0 || view.tile != GLYPH,
        });
    }
    figures.sort_by_key(|figure| figure.cell.1);
    for figure in &figures {
        painter.figure(figure);
    }
}

fn figure_of(surroundings: &Surroundings, nth: usize, cell: Point) -> Figure {
    let thing = &surroundings.map.things[nth];
    let usual = if thing.roams == Some(Roaming::Chase) {
        theme::BAD.ink
    } else {
        PAINTS[thing.tile % PAINTS.len()]
    };
    Figure {
        cell,
        art: thing.looks.art,
        glyph: surroundings.map.tiles[thing.tile].glyph.to_string(),
        color: thing.looks.color.or(if surroundings.is_open(nth) {
            usual
        } else {
            theme::SOFT.ink
        }),
        is_solid: !thing.is_underfoot || !surroundings.is_open(nth),
    }
}

/// A number that is always the same for a cell, and shows no pattern from one to the next.
fn speckle((x, y): Point) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 20
}

impl Painter<'_, '_> {
    /// Draws a picture if it can be shown, and tells whether it could.
    fn picture(&mut self, art: Option<ArtId>, place: Rect) -> bool {
        let art = art
            .map(|art| &self.story.catalog.art[art])
            .filter(|art| art.pixel_width().is_none() || shows_pixels(self.canvas));
        art.map(|art| self.paint.art(self.canvas, art, place, Anchor::Bottom))
            .is_some()
    }

    fn painting(&mut self) -> bool {
        let art = self.map.art.map(|art| &self.story.catalog.art[art]);
        let Some(art) = art.filter(|art| art.pixel_width().is_none() || shows_pixels(self.canvas)) else {
            return false;
        };
        let (first, (columns, rows)) = (self.view.place((0, 0)), self.map.grid.size);
        self.paint.art(
            self.canvas,
            art,
            Rect {
                w: columns * first.w,
                h: rows * first.h,
                ..first
            },
            Anchor::Fill,
        );
        true
    }

    /// A colour darkened for use behind glyphs, where the terminal has shades.
    fn shade(&self, color: Color, percent: i32) -> Color {
        if self.canvas.has_shades() {
            color.toward(theme::NIGHT, percent)
        } else {
            theme::NIGHT
        }
    }

    fn ground(&mut self, cell: Point, tile: &Tile, is_painted: bool) {
        let (place, looks, floor) = (
            self.view.place(cell),
            tile.looks.unwrap_or_default(),
            &self.map.tiles[0],
        );
        let is_floor = std::ptr::eq(tile, floor);
        if looks.art.is_some() && !is_floor {
            self.ground(cell, floor, is_painted);
        } else if looks.art.is_some() && !is_painted {
            self.canvas.fill(place, self.shade(looks.color.or(FLOOR), 86));
        }
        if self.picture(looks.art, place) || is_painted {
            return;
        }
        match &*tile.glyph {
            "#" if tile.is_wall => self.wall(cell, looks.color.or(WALL)),
            _ if is_floor => self.floor(cell, looks.color.or(FLOOR)),
            glyph => {
                let color = looks.color.or(if tile.is_wall { WALL } else { FLOOR });
                let paper = self.shade(color, if tile.is_wall { 68 } else { 80 });
                let ink = if tile.is_wall || !self.canvas.has_shades() {
                    color
                } else {
                    color.toward(paper, 35)
                };
                self.canvas.fill(place, paper);
                self.glyph(place, glyph, Style::ink(ink));
            }
        }
    }

    fn floor(&mut self, cell: Point, color: Color) {
        let (place, grid) = (self.view.place(cell), &self.map.grid);
        // The spaces around an outline are floor that nobody will ever stand on.
        let is_outside = |piece: usize| grid.pieces[piece].neighbours.is_empty() && grid.pieces[piece].tiles.is_empty();
        if grid.tile(cell).is_some_and(|tile| &*self.map.tiles[tile].glyph == " ")
            && grid.piece(cell).is_some_and(is_outside)
        {
            return;
        }
        self.canvas.fill(place, self.shade(color, 86));
        let (luck, has_shades) = (speckle(cell) as i32, self.canvas.has_shades());
        if luck % 4 == 0 || !has_shades {
            let ink = if has_shades {
                self.shade(color, 62)
            } else {
                theme::GREYED.ink
            };
            let (x, y) = if has_shades {
                (luck / 4 % place.w, luck / 64 % place.h)
            } else {
                (0, 0)
            };
            self.canvas.put(place.x + x, place.y + y, '·', Style::ink(ink));
        }
    }

    /// A wall is lit from above, and shows its darker face where floor lies in front of it.
    fn wall(&mut self, (x, y): Point, color: Color) {
        let place = self.view.place((x, y));
        if !self.canvas.has_shades() || self.canvas.is_ascii() {
            return self.canvas.repeat(place, '█', Style::ink(color));
        }
        let (top, face) = (self.shade(color, 18), self.shade(color, 58));
        self.canvas.repeat(place, '█', Style::ink(top).on(top));
        let below = self.map.grid.tile((x, y + 1)).map(|tile| &*self.map.tiles[tile].glyph);
        if below != Some("#") {
            self.canvas
                .repeat(place.split_bottom(place.h / 2).1, '█', Style::ink(face).on(face));
            self.canvas.repeat(
                place.row(place.h / 2).split_top(place.h % 2).0,
                '▀',
                Style::ink(top).on(face),
            );
        }
    }

    /// Writes a character in the middle of a cell. A narrow sign is doubled, to fill its two columns.
    fn glyph(&mut self, place: Rect, glyph: &str, style: Style) {
        let (middle, is_sign) = (
            place.centered(2, 1),
            glyph != "@" && !glyph.starts_with(char::is_alphanumeric),
        );
        let end = self.canvas.print(middle.x, middle.y, glyph, style);
        if end < middle.right() {
            self.canvas
                .print(end, middle.y, if is_sign { glyph } else { " " }, style);
        }
    }

    fn figure(
        &mut self,
        Figure {
            cell,
            art,
            glyph,
            color,
            is_solid,
        }: &Figure,
    ) {
        let place = self.view.place(*cell);
        // A tall picture stands on its cell, and reaches up over the one behind.
        if self.picture(
            *art,
            Rect {
                y: place.y - place.h,
                h: 2 * place.h,
                ..place
            },
        ) {
            return;
        }
        let plate = place.centered(place.w.min(4), place.h - place.h / 3);
        if *is_solid && self.canvas.has_color() {
            self.canvas.fill(plate, *color);
            self.glyph(place, glyph, Style::ink(theme::NIGHT).bold());
        } else {
            self.glyph(place, glyph, Style::ink(*color).bold());
        }
    }
}
