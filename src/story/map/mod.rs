//! Maps, which are places to walk in.
//!
//! A map is an event whose last step is a repeating menu, with an option for each of its things. This module adds the
//! geometry, which decides which of those options are in reach.

mod grid;
mod landing;
mod moves;
mod patrol;
mod pieces;
mod scenery;

use std::sync::Arc;

pub use grid::MapGrid;
pub use moves::{FigureMove, MapPlace, MoveTarget, Mover};
pub use patrol::Patrol;
pub use pieces::{Footing, Piece, TileRules};
pub use scenery::{LayerContent, PlacedTile, Scenery, SceneryLayer, SceneryTile, TileRef};

use super::{ChoiceOption, Condition, Encounter, Music, Owner, Tables};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{ArtId, BackgroundId, EventId, MapId, PlaceId, StepId};
use crate::base::text::Color;
use crate::rules::world::{Direction, Point};

/// The most columns and rows that a cell takes at 80×24.
pub const LARGEST_TILE: (i32, i32) = (8, 4);

/// A `walk` step.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    /// The map to walk on.
    pub map: MapId,
    /// That map's event.
    pub event: EventId,
    /// Where that event's visits are counted.
    pub place: PlaceId,
    /// Where the player arrives.
    pub at: Option<MapPlace>,
    /// Whether the step stands among a map's own steps, and so replaces the walk that is under way.
    pub crosses: bool,
}

/// How a thing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum Roaming {
    Wander,
    Chase,
    /// It goes round the spots of its [`Patrol`].
    Patrol,
}

/// How something on a map is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct MapAppearance {
    pub color: Color,
    pub art: Option<ArtId>,
}

/// A named cell.
#[derive(Clone, Debug, Default)]
pub struct Spot {
    /// Its id.
    pub name: Box<str>,
    /// The cell.
    pub cell: Point,
}

/// What one character of a grid stands for. A map from Tiled has one for each kind of cell.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// The character.
    pub glyph: Box<str>,
    /// How the map's `tiles` say that the character is drawn, if they do.
    pub looks: Option<MapAppearance>,
    /// Whether the tile is declared a wall. With things on it, it only looks like one, and only while one is there.
    pub is_wall: bool,
    /// How many cells round it stay bright, if any do.
    pub glow: Option<i32>,
    /// The index of its encounter among those of the map.
    pub encounter: Option<usize>,
    /// The indexes of the things that are `at` this tile, in the order written.
    pub things: Vec<usize>,
}

/// Where a thing on a map is and how it looks. Its text and steps are in the option of the same index.
#[derive(Clone, Debug, Default)]
pub struct MapThing {
    /// The index of the thing's character among the map's tiles.
    pub tile: usize,
    pub looks: MapAppearance,
    /// Whether the player walks onto the thing, and not up to it.
    pub is_underfoot: bool,
    /// How the thing moves, if it does.
    pub roams: Option<Roaming>,
    /// Where it goes, if it patrols.
    pub patrol: Patrol,
    /// Whether it is concealed until it has been used.
    pub is_hidden: bool,
    /// Where it looks while left alone.
    pub facing: Direction,
    /// How many cells round it stay bright, if any do.
    pub glow: Option<i32>,
    /// Whether it is an area in Tiled, which marks something that the map's picture has.
    pub is_painted: bool,
    /// The tile objects that show it in Tiled, each with the cell that it stands on.
    pub pictures: Vec<(Point, PlacedTile)>,
}

/// A place to walk in.
#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The event that stands for the map.
    pub event: EventId,
    /// The `choice` whose options are the map's things.
    pub menu: StepId,
    /// The picture under the whole grid.
    pub art: Option<ArtId>,
    /// The picture that Tiled has of it, if it comes from there.
    pub scenery: Option<Arc<Scenery>>,
    /// How brightly it is drawn, in percent.
    pub light: Option<Condition>,
    /// What is shown while a thing's steps run.
    pub background: Option<BackgroundId>,
    /// The map's music. With `None`, whatever was playing goes on.
    pub music: Option<Music>,
    /// The pictures that decide how large a cell is drawn: the first image, and the largest text art.
    pub sizing: Vec<ArtId>,
    /// What each character of the grid stands for. Bare floor is the first tile, and `#` the second.
    pub tiles: Vec<Tile>,
    /// The things, in the order of the menu's options.
    pub things: Vec<MapThing>,
    pub spots: Vec<Spot>,
    pub grid: MapGrid,
    /// The cell that is marked `@`, where the player starts.
    pub start: Option<Point>,
    /// Whether some `walk` to the map has no `at`, so that it matters where the player last stood.
    pub is_remembered: bool,
}

impl Tables {
    /// The id that the author gave a map.
    pub fn map_name(&self, map: MapId) -> &str {
        self.events.name(self.maps[map].event)
    }

    /// An event or a map, as a message names it.
    pub fn event_phrase(&self, event: EventId) -> String {
        let kind = if self.events[event].map.is_some() {
            "map"
        } else {
            "event"
        };
        format!("the {kind} `{}`", self.events.name(event))
    }

    /// A map's things, as the options of its menu.
    pub fn things(&self, map: MapId) -> &[ChoiceOption] {
        match self.choice(self.maps[map].menu) {
            Some(menu) => &menu.options,
            None => &[],
        }
    }

    /// A map's encounters.
    pub fn encounters(&self, map: MapId) -> &[Encounter] {
        match self.choice(self.maps[map].menu) {
            Some(menu) => &menu.encounters,
            None => &[],
        }
    }

    /// The id that the author gave one of a map's things, or empty text if it has none.
    pub fn thing_name(&self, map: MapId, thing: usize) -> &str {
        let Some(place) = self.things(map)[thing].place else {
            return "";
        };
        self.places[place].name.as_deref().unwrap_or("")
    }

    /// The map that `owner` is, if it is one.
    pub fn map_of(&self, owner: Owner) -> Option<MapId> {
        let Owner::Event(event) = owner else {
            return None;
        };
        self.events[event].map
    }

    /// The map that `step` belongs to, if it is among the steps of one of its things.
    pub fn map_around(&self, step: StepId) -> Option<MapId> {
        self.map_of(self.owner(step))
    }

    /// The fault of a first `walk` with no `at`, on a map with no `@`.
    pub fn nowhere_to_start(&self, map: MapId, code: Code, span: Span) -> Diagnostic {
        let message = format!("the player has nowhere to start on the map `{}`", self.map_name(map));
        let remedy = if self.maps[map].scenery.is_some() {
            "add an object called `start` in Tiled"
        } else {
            "put an `@` in its grid"
        };
        Diagnostic::new(code, span, message).hint(format!("{remedy}, or give this step `at` and the id of a thing"))
    }
}

impl Map {
    /// The pictures of the map's tiles, and then of its things.
    pub fn tile_art(&self) -> impl Iterator<Item = ArtId> {
        let of_tiles = self.tiles.iter().filter_map(|tile| tile.looks?.art);
        let of_things = self.things.iter().filter_map(|thing| thing.looks.art);
        of_tiles.chain(of_things)
    }

    /// The index of the encounter that counts a step onto a cell, if one does.
    pub fn encounter_at(&self, cell: Point) -> Option<usize> {
        let encounter = self.tiles[self.grid.tile(cell)?].encounter?;
        self.grid.patch_at(cell).is_none().then_some(encounter)
    }

    /// The cells that a thing stands on, in reading order.
    pub fn cells_of(&self, thing: usize) -> &[Point] {
        self.grid.cells_of(self.things[thing].tile)
    }

    /// The indexes of the things that a player in `piece` may get to without leaving it, in ascending order.
    pub fn things_near(&self, piece: usize) -> Vec<usize> {
        let pieces = &self.grid.pieces;
        let own = &pieces[piece];
        let neighbours = own.neighbours.iter().map(|&neighbour| &pieces[neighbour]);
        let patches_beside = neighbours.filter(|neighbour| neighbour.is_patch);
        let mut things = Vec::new();
        for near in patches_beside.chain([own]) {
            for &tile in &near.tiles {
                things.extend_from_slice(&self.tiles[tile].things);
            }
        }
        things.sort_unstable();
        things.dedup();
        things
    }
}
