//! The tiles that one map uses, out of all that its tilesets have.

use std::rc::Rc;
use std::time::Duration;

use foldhash::HashMap;

use super::shape::Shape;
use super::tileset::{TileDetails, Tileset};
use super::xml::{Element, Failure};
use crate::base::art::{Clipping, Placement};
use crate::base::diagnostic::Code;
use crate::story::{SceneryTile, TileRef};

/// The furthest that a tile of a tile layer reaches, in cells. Painting any cell looks so far around it.
const MAX_REACH_CELLS: f64 = 64.0;

/// A tileset, with the number that its first tile has in some file.
#[derive(Clone)]
pub struct NumberedTileset {
    pub first_number: u32,
    pub tileset: Rc<Tileset>,
}

/// A tile as a file names it.
#[derive(Clone)]
pub struct NamedTile {
    pub tileset: Rc<Tileset>,
    id: u32,
    /// Its number in that file, which says how it is flipped.
    number: u32,
}

impl NamedTile {
    /// The tile that has a number, which the layer or object `user` holds.
    pub fn find(tilesets: &[NumberedTileset], number: u32, user: Element) -> Result<Self, Failure> {
        let unflipped = number & TileRef::NUMBER_BITS;
        let earlier = tilesets.iter().filter(|numbered| numbered.first_number <= unflipped);
        let hint = "Tiled shows that tile as a red cross; paint over it, or put back the image that its tileset had";
        let Some(NumberedTileset { first_number, tileset }) = earlier.max_by_key(|numbered| numbered.first_number)
        else {
            return Err(user.fault(
                Code::UnknownName,
                &format!("has the tile {unflipped}, which is in no tileset"),
                hint,
            ));
        };
        let id = unflipped - first_number;
        if tileset.picture(id).is_none() {
            let predicate = format!("has the tile {id} of {}, which has no such tile", tileset.phrase);
            return Err(user.fault(Code::UnknownName, &predicate, hint));
        }
        Ok(Self {
            tileset: tileset.clone(),
            id,
            number,
        })
    }

    pub fn details(&self) -> Option<&TileDetails> {
        self.tileset.details.get(&self.id)
    }

    /// Its collision shapes, when a square of side 1 that stands for it has a placement.
    pub fn collisions(&self, placement: Placement) -> Vec<Shape> {
        let (Some(details), Some(picture)) = (self.details(), self.tileset.picture(self.id)) else {
            return Vec::new();
        };
        let (width, height) = picture.size();
        let placement = Placement::stretched(1.0 / width, 1.0 / height).then(placement);
        details.collisions.iter().map(|shape| shape.placed(placement)).collect()
    }

    fn frames(&self) -> Vec<(Clipping, Duration)> {
        let picture = |&(id, time): &(u32, Duration)| Some((self.tileset.picture(id)?, time));
        let animation = self.details().map_or(&[][..], |details| &details.animation);
        let mut frames: Vec<_> = animation.iter().filter_map(picture).collect();
        if frames.is_empty() {
            frames.extend(picture(&(self.id, Duration::ZERO)));
        }
        frames
    }
}

/// A tile as it lies on a cell, flips included.
#[derive(Default)]
pub struct CellTile {
    pub drawn: TileRef,
    pub class: Option<Box<str>>,
    /// Whether its property or a collision shape makes it wall.
    pub is_wall: bool,
}

pub struct Palette {
    pub tilesets: Vec<NumberedTileset>,
    /// The tiles of the map's picture.
    pub tiles: Vec<SceneryTile>,
    /// What the cells of tile layers index. The first is the empty cell.
    pub cell_tiles: Vec<CellTile>,
    cell_pixels: (f64, f64),
    /// The index in `tiles` for each tileset and id.
    tile_indexes: HashMap<(*const Tileset, u32), u32>,
    /// The index in `cell_tiles` for each number in the map's file.
    cell_tile_indexes: HashMap<u32, u32>,
}

impl Palette {
    pub fn new(tilesets: Vec<NumberedTileset>, cell_pixels: (f64, f64)) -> Self {
        Self {
            tilesets,
            tiles: Vec::new(),
            cell_tiles: vec![CellTile::default()],
            cell_pixels,
            tile_indexes: HashMap::default(),
            cell_tile_indexes: HashMap::default(),
        }
    }

    /// Adds the image of an image layer, and gives its index.
    pub fn add_image(&mut self, image: Clipping) -> u32 {
        self.tiles.push(SceneryTile {
            size: image.size(),
            frames: vec![(image, Duration::ZERO)],
            offset: (0.0, 0.0),
            is_in_tile_layer: false,
        });
        self.tiles.len() as u32 - 1
    }

    /// Adds a tile unless it is there, and gives its index and its flips.
    pub fn add(&mut self, tile: &NamedTile) -> (u32, TileRef) {
        let tileset = &tile.tileset;
        let key = (Rc::as_ptr(tileset), tile.id);
        let index = *self.tile_indexes.entry(key).or_insert_with(|| {
            let size = match tileset.picture(tile.id) {
                Some(picture) if !tileset.fits_cells => picture.size(),
                _ => self.cell_pixels,
            };
            self.tiles.push(SceneryTile {
                frames: tile.frames(),
                size,
                offset: tileset.offset,
                is_in_tile_layer: false,
            });
            self.tiles.len() as u32 - 1
        });
        (index, TileRef::new(index, tile.number))
    }

    /// Turns the numbers that a layer has in its file into indexes of `cell_tiles`.
    pub fn translate(&mut self, numbers: &mut [u32], layer: Element) -> Result<(), Failure> {
        for run in numbers.chunk_by_mut(|a, b| a == b) {
            let number = run[0];
            let index = match self.cell_tile_indexes.get(&number) {
                Some(&known) => known,
                None if number & TileRef::NUMBER_BITS == 0 => 0,
                None => self.add_cell_tile(number, layer)?,
            };
            run.fill(index);
        }
        Ok(())
    }

    fn add_cell_tile(&mut self, number: u32, layer: Element) -> Result<u32, Failure> {
        let named = NamedTile::find(&self.tilesets, number, layer)?;
        let (index, drawn) = self.add(&named);
        let tile = &mut self.tiles[index as usize];
        tile.is_in_tile_layer = true;
        let (cell_width, cell_height) = self.cell_pixels;
        if tile.reach() > MAX_REACH_CELLS * cell_width.min(cell_height) {
            let predicate = "has a tile that reaches over more than 64 cells, which is the limit";
            return Err(layer.fault(Code::Limit, predicate, "put that tile in an object layer"));
        }

        // The middle of a tall tile is not on its own cell, and a tree's collision shape is usually only its trunk.
        let placement = drawn.standing_on(tile, (0.0, cell_height));
        let middles = [placement.apply((0.5, 0.5)), (cell_width / 2.0, cell_height / 2.0)];
        let collides = named
            .collisions(placement)
            .iter()
            .any(|shape| middles.iter().any(|&middle| shape.contains(middle)));
        let details = named.details();
        self.cell_tiles.push(CellTile {
            drawn,
            class: details.and_then(|details| details.class.clone()),
            is_wall: collides || details.is_some_and(|details| details.has_wall_property),
        });
        let index = self.cell_tiles.len() as u32 - 1;
        self.cell_tile_indexes.insert(number, index);
        Ok(index)
    }
}
