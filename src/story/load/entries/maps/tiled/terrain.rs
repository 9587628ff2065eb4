//! What each cell of a Tiled map is to somebody walking: wall or floor, and of which class.

use foldhash::HashSet;

use super::file::MapFile;
use super::layers::{Chunk, Layer, LayerKind, means_walls};
use super::objects::Object;
use super::shape::{Outline, Shape};
use crate::base::art::Placement;
use crate::base::diagnostic::{Code, did_you_mean, excerpt};
use crate::rules::world::Point;
use crate::story::format::tile;
use crate::story::load::entries::maps::WrittenTile;
use crate::story::load::read::nodes::entries_among;
use crate::story::load::report::Report;

/// What the layers make of one cell.
#[derive(Clone, Copy, Default)]
pub struct Terrain {
    is_covered: bool,
    /// What the topmost tile says, of those that are not above the figures.
    is_top_wall: bool,
    /// Whether a layer of walls, or an object, has made it wall.
    has_added_wall: bool,
    pub encounter: Option<u32>,
    pub glow: Option<u8>,
}

impl Terrain {
    pub fn is_wall(self) -> bool {
        !self.is_covered || self.is_top_wall || self.has_added_wall
    }

    /// Lays a class over the cell. One without encounters, such as a road, ends those of the grass beneath it.
    fn add_class(&mut self, class: &WrittenTile) {
        self.encounter = class.encounter.map(|encounter| encounter as u32);
        self.glow = self.glow.max(class.glow.map(|glow| glow as u8));
    }
}

/// Works out the terrain of one map.
struct Surveyor<'a> {
    file: &'a MapFile,
    classes: &'a [WrittenTile<'a>],
    /// The class of each of the palette's `cell_tiles`.
    tile_classes: Vec<Option<&'a WrittenTile<'a>>>,
    cells: Vec<Terrain>,
}

/// The terrain of each cell, row after row. The objects that are things, which have these names, have no say in it.
pub fn survey(file: &MapFile, classes: &[WrittenTile], thing_objects: &HashSet<&str>) -> Vec<Terrain> {
    let cell_tiles = &file.palette.cell_tiles;
    let mut surveyor = Surveyor {
        file,
        classes,
        tile_classes: cell_tiles
            .iter()
            .map(|tile| class_named(classes, tile.class.as_deref()))
            .collect(),
        cells: vec![Terrain::default(); file.grid.cell_count()],
    };
    for layer in &file.layers {
        match &layer.kind {
            LayerKind::Tiles(chunks) => surveyor.add_tiles(layer, chunks),
            &LayerKind::Image { index, repeats } => surveyor.add_image(layer, index, repeats),
            LayerKind::Objects(_) => {}
        }
    }
    for (layer, object) in file.objects() {
        if !thing_objects.contains(&*object.name) {
            surveyor.add_object(layer, object);
        }
    }
    surveyor.cells
}

fn class_named<'a>(classes: &'a [WrittenTile<'a>], name: Option<&str>) -> Option<&'a WrittenTile<'a>> {
    let name = name?;
    classes.iter().find(|class| *class.entry.key == *name)
}

impl Surveyor<'_> {
    fn add_tiles(&mut self, layer: &Layer, chunks: &[Chunk]) {
        let style = layer.style;
        if !style.is_visible && !layer.is_walls {
            return;
        }
        // A tile of a layer that is moved counts for the cell whose middle it covers.
        let grid = self.file.grid;
        let cells_moved = |offset: f64, side: f64| (offset / side - 0.5).ceil() as i32;
        let shift = (
            cells_moved(style.offset.0, grid.cell_pixels.0),
            cells_moved(style.offset.1, grid.cell_pixels.1),
        );
        for ((x, y), tile) in chunks.iter().flat_map(Chunk::tiles) {
            let Some(index) = grid.index((x + shift.0, y + shift.1)) else {
                continue;
            };
            let cell = &mut self.cells[index];
            cell.has_added_wall |= layer.is_walls;
            cell.is_covered = true;
            let class = self.tile_classes[tile as usize];
            if let Some(class) = class {
                cell.add_class(class);
            }
            if !style.is_above {
                let is_wall_in_tiled = self.file.palette.cell_tiles[tile as usize].is_wall;
                cell.is_top_wall = class.and_then(|class| class.is_wall).unwrap_or(is_wall_in_tiled);
            }
        }
    }

    fn add_image(&mut self, layer: &Layer, index: u32, (repeats_across, repeats_down): (bool, bool)) {
        let grid = self.file.grid;
        let (mut left, mut top) = layer.style.offset;
        let (mut width, mut height) = self.file.palette.tiles[index as usize].size;
        if repeats_across {
            left = 0.0;
            width = f64::from(grid.size.0) * grid.cell_pixels.0;
        }
        if repeats_down {
            top = 0.0;
            height = f64::from(grid.size.1) * grid.cell_pixels.1;
        }
        let shape = Shape {
            outline: Outline::Box,
            placement: Placement::stretched(width, height).then(Placement::at(left, top)),
        };
        self.change(&shape.cells_covered(grid), |cell| cell.is_covered = true);
    }

    fn add_object(&mut self, layer: &Layer, object: &Object) {
        let grid = self.file.grid;
        let class = class_named(self.classes, object.class.as_deref());
        let has_wall_class = object
            .class
            .as_deref()
            .is_some_and(|name| means_walls(name) || name.eq_ignore_ascii_case("wall"));
        let is_shown = layer.style.is_visible && !layer.style.is_above && !object.is_hidden;
        let is_wall_in_tiled = has_wall_class || (object.has_wall_property && (is_shown || object.picture.is_none()));
        let declared_wall = class.and_then(|class| class.is_wall);
        let is_wall = layer.is_walls || declared_wall.unwrap_or(is_wall_in_tiled);
        if is_wall || class.is_some() {
            self.change(&object.shape.cells(grid), |cell| {
                cell.has_added_wall |= is_wall;
                cell.is_top_wall &= declared_wall != Some(false);
                if let Some(class) = class {
                    cell.add_class(class);
                }
            });
        }
        if is_shown && declared_wall.is_none() {
            for shape in &object.collisions {
                self.change(&shape.cells_covered(grid), |cell| cell.has_added_wall = true);
            }
        }
    }

    fn change(&mut self, cells: &[Point], change: impl Fn(&mut Terrain)) {
        for index in cells.iter().filter_map(|&cell| self.file.grid.index(cell)) {
            change(&mut self.cells[index]);
        }
    }
}

/// Warns of each entry of `tiles` that names no class, and of keys that only a grid has a use for.
pub fn check_classes(report: &mut Report, file: &MapFile, classes: &[WrittenTile]) {
    let details = file
        .palette
        .tilesets
        .iter()
        .flat_map(|numbered| numbered.tileset.details.values());
    let of_tiles = details.filter_map(|details| details.class.as_deref());
    let mut known: Vec<&str> = of_tiles
        .chain(file.objects().filter_map(|(_, object)| object.class.as_deref()))
        .collect();
    known.sort_unstable();
    known.dedup();
    for WrittenTile { entry, .. } in classes {
        if known.binary_search(&&*entry.key).is_err() {
            let message = format!("no tile or object of this map has the class `{}`", excerpt(&entry.key));
            let hint = did_you_mean(
                &entry.key,
                known.iter().copied(),
                "in Tiled, select the tile in its tileset, and fill in its Class (or Type)",
            );
            report.fault(Code::Unused, entry.span, message, hint);
        }
        for key in entries_among(&entry.node, &[tile::COLOR, tile::ART]) {
            let message = format!("a tile's `{}` changes nothing on a map from Tiled", key.key);
            report.fault(
                Code::Unused,
                key.span,
                message,
                "remove it; the map looks as it does in Tiled",
            );
        }
    }
}
