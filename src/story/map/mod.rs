//! Maps. Each is an event whose only step is a repeating menu, with an option for each of its things. What is here says
//! which of those can be got to.

mod grid;

pub use grid::{Footing, MapGrid};

use super::{Opt, Owner, Tables};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{ArtId, BackgroundId, EventId, MapId, PlaceId, StepId};
use crate::base::text::Color;
use crate::rules::world::{Point, distance};

/// The most columns and rows that a cell takes at 80×24.
pub const LARGEST_TILE: (i32, i32) = (8, 4);

/// A `walk` step.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub map: MapId,
    /// That map's event, and its count of visits.
    pub event: (EventId, PlaceId),
    /// The thing at which the player arrives.
    pub at: Option<usize>,
    /// Whether it stands among a thing's own steps, and so replaces the present walk.
    pub crosses: bool,
}

/// How a thing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum Roaming {
    Wander,
    Chase,
}

/// How something on a map is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Looks {
    pub color: Color,
    pub art: Option<ArtId>,
}

/// What one character of a grid stands for.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// The character.
    pub glyph: Box<str>,
    /// Its entry in `tiles`, if it has one.
    pub looks: Option<Looks>,
    /// Whether it is declared a wall. With things on it, it only looks like one, and only while one of them is there.
    pub is_wall: bool,
    /// The things that are `at` it, in the order written.
    pub things: Vec<usize>,
}

/// What a thing has beyond being an option.
#[derive(Clone, Debug, Default)]
pub struct MapThing {
    /// The place of its character among the map's tiles.
    pub tile: usize,
    pub looks: Looks,
    pub is_underfoot: bool,
    pub roams: Option<Roaming>,
}

/// A place to walk in.
#[derive(Clone, Debug, Default)]
pub struct Map {
    pub event: EventId,
    /// The `choice` whose options are its things.
    pub menu: StepId,
    /// The picture under the whole grid.
    pub art: Option<ArtId>,
    /// What is shown while a thing's steps run.
    pub background: Option<BackgroundId>,
    /// What plays there, unless that is whatever was playing.
    pub music: Option<super::Music>,
    /// The pictures that decide how large a cell is drawn: the first image, and the largest text art.
    pub sizing: Vec<ArtId>,
    /// Bare floor is the first, and `#` the second.
    pub tiles: Vec<Tile>,
    pub things: Vec<MapThing>,
    pub grid: MapGrid,
    /// Its `@`.
    pub start: Option<Point>,
    /// Whether some `walk` to it has no `at`, so that it matters where the player last stood.
    pub is_remembered: bool,
}

impl Tables {
    /// A map's id.
    pub fn map_name(&self, map: MapId) -> &str {
        self.events.name(self.maps[map].event)
    }

    /// An event or a map, as a message names it.
    pub fn event_phrase(&self, event: EventId) -> String {
        format!(
            "the {} `{}`",
            if self.events[event].map.is_some() {
                "map"
            } else {
                "event"
            },
            self.events.name(event)
        )
    }

    /// A map's things, as options.
    pub fn things(&self, map: MapId) -> &[Opt] {
        self.choice(self.maps[map].menu).map_or(&[], |menu| &menu.options)
    }

    /// The id of one of those.
    pub fn thing_name(&self, map: MapId, thing: usize) -> &str {
        self.things(map)[thing]
            .place
            .and_then(|place| self.places[place].name.as_deref())
            .unwrap_or("")
    }

    /// The map that some steps belong to, if they do.
    pub fn map_of(&self, owner: Owner) -> Option<MapId> {
        if let Owner::Event(event) = owner {
            self.events[event].map
        } else {
            None
        }
    }

    /// The map among whose things' steps a step stands.
    pub fn map_around(&self, step: StepId) -> Option<MapId> {
        self.map_of(self.owner(step))
    }

    /// The fault of a first `walk` with no `at`, on a map with no `@`.
    pub fn nowhere_to_start(&self, map: MapId, code: Code, span: Span) -> Diagnostic {
        let message = format!("the player has nowhere to start on the map `{}`", self.map_name(map));
        Diagnostic::new(code, span, message)
            .hint("put an `@` in its grid, or give this step `at` and the id of a thing")
    }
}

impl Map {
    /// The pictures of its tiles, and then of its things.
    pub fn tile_art(&self) -> impl Iterator<Item = ArtId> {
        let looks = self
            .tiles
            .iter()
            .flat_map(|tile| tile.looks)
            .chain(self.things.iter().map(|thing| thing.looks));
        looks.flat_map(|looks| looks.art)
    }

    /// The cells that a thing stands on, in reading order.
    pub fn cells_of(&self, thing: usize) -> &[Point] {
        self.grid.cells_of(self.things[thing].tile)
    }

    /// Where a player may arrive `at` a thing. The first of these that is free counts, or else the last.
    pub fn landings(&self, thing: usize) -> Vec<Point> {
        let (own, tile) = (self.cells_of(thing), self.things[thing].tile);
        let beside = own
            .iter()
            .filter(|_| !self.things[thing].is_underfoot)
            .flat_map(|&cell| self.grid.beside(cell));
        let mut cells: Vec<Point> = beside.filter(|&cell| self.grid.tile(cell) != Some(tile)).collect();
        cells.sort_unstable_by_key(|&(x, y)| (y, x));
        let dead_sides = self.dead_sides(&cells);
        cells.retain(|&cell| self.grid.piece(cell).is_none_or(|piece| !dead_sides.contains(&piece)));
        // Cells of one character are all free or all taken, and bare floor is always free.
        let mut seen = foldhash::HashSet::default();
        cells.retain(|&cell| seen.insert(self.grid.tile(cell)));
        match cells.iter().position(|&cell| self.grid.patch_at(cell).is_none()) {
            Some(floor) => cells.truncate(floor + 1),
            None => cells.extend(own.first()),
        }
        cells
    }

    /// Of the pieces of floor around a door, those that offer nothing that another does not, such as the inside of a
    /// house that is only drawn.
    fn dead_sides(&self, cells: &[Point]) -> Vec<usize> {
        let mut sides: Vec<usize> = cells.iter().filter_map(|&cell| self.grid.piece(cell)).collect();
        sides.retain(|&side| !self.grid.pieces[side].is_patch);
        sides.sort_unstable();
        sides.dedup();
        // Each is compared with each, and what has more sides than this is no door.
        if !(2..=16).contains(&sides.len()) {
            return Vec::new();
        }
        let start = self.start.and_then(|cell| self.grid.piece(cell));
        let is_better = |side: usize, other: usize| {
            let near = self.things_near(side);
            let near_other = self.things_near(other);
            let worth = |piece, things: &[usize]| (things.len(), Some(piece) == start, self.grid.pieces[piece].size);
            near_other.iter().all(|thing| near.contains(thing)) && worth(side, &near) > worth(other, &near_other)
        };
        let is_dead = |&side: &usize| Some(side) != start && sides.iter().any(|&other| is_better(other, side));
        sides.iter().copied().filter(is_dead).collect()
    }

    /// The cells of a thing that hang together with the one that is under or beside a player, each with how far along
    /// that patch it lies.
    fn cells_along(&self, thing: usize, player: Point) -> Vec<(Point, i32)> {
        let all = self.cells_of(thing);
        let Some(&nearest) = all.iter().min_by_key(|&&cell| distance(cell, player)) else {
            return Vec::new();
        };
        let patch: Vec<Point> = all
            .iter()
            .copied()
            .filter(|&cell| self.grid.piece(cell) == self.grid.piece(nearest))
            .collect();
        let (left, top) = patch
            .iter()
            .fold(nearest, |(left, top), &(x, y)| (left.min(x), top.min(y)));
        let (right, bottom) = patch
            .iter()
            .fold(nearest, |(right, bottom), &(x, y)| (right.max(x), bottom.max(y)));
        let is_upright = bottom - top > right - left;
        patch
            .into_iter()
            .map(|(x, y)| ((x, y), if is_upright { y - top } else { x - left }))
            .collect()
    }

    /// How far along a wide exit a player is who uses it from a cell.
    pub fn place_along(&self, thing: usize, player: Point) -> i32 {
        let cells = self.cells_along(thing, player).into_iter();
        cells
            .min_by_key(|&(cell, _)| distance(cell, player))
            .map_or(0, |(_, along)| along)
    }

    /// One of a thing's [`Map::landings`], moved so far `along` the thing as it can go without leaving its piece.
    pub fn landing_along(&self, thing: usize, landing: Point, along: i32) -> Point {
        let is_here = |cell: &Point| self.grid.piece(*cell) == self.grid.piece(landing);
        let mut cells = self.cells_along(thing, landing);
        cells.sort_by_key(|&(_, own)| (own - along).abs());
        let place_at = |&(cell, _): &(Point, i32)| {
            [cell]
                .into_iter()
                .chain(self.grid.beside(cell))
                .filter(is_here)
                .min_by_key(|&(x, y)| (distance((x, y), cell), y, x))
        };
        cells.iter().find_map(place_at).unwrap_or(landing)
    }

    /// The things that a player in a piece may get to without leaving it.
    pub fn things_near(&self, piece: usize) -> Vec<usize> {
        let pieces = &self.grid.pieces;
        let patches = pieces[piece]
            .neighbours
            .iter()
            .map(|&other| &pieces[other])
            .filter(|other| other.is_patch);
        let tiles = patches.chain([&pieces[piece]]).flat_map(|piece| &piece.tiles);
        let mut things: Vec<usize> = tiles.flat_map(|&tile| &self.tiles[tile].things).copied().collect();
        things.sort_unstable();
        things.dedup();
        things
    }
}
