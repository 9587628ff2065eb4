//! Putting a map's things, its spots and its start where their objects are.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::file::MapFile;
use super::objects::Object;
use super::terrain::Terrain;
use crate::base::diagnostic::{Code, Diagnostic, Span, did_you_mean, excerpt};
use crate::base::text;
use crate::rules::world::Point;
use crate::story::format::thing;
use crate::story::load::entries::maps::WrittenMap;
use crate::story::load::entries::maps::grid::TileLegend;
use crate::story::load::read::ValueReader;
use crate::story::load::report::Report;
use crate::story::{Map, Owner, Symbol, Tile};

const START: &str = "start";

/// The name of an object, as a story file gives it.
#[derive(Clone, Copy)]
pub struct ObjectName<'n> {
    pub name: &'n str,
    span: Span,
}

/// The name of each thing's object: its `at`, or else its id.
pub fn thing_objects<'n>(report: &mut Report, written: &WrittenMap<'n>) -> Vec<ObjectName<'n>> {
    let mut names = Vec::new();
    for entry in written.things {
        let at = entry.node.get(thing::AT.name);
        let named = at.and_then(|at| {
            Some(ObjectName {
                name: report.expect_text(at, "the name of an object in Tiled")?,
                span: at.span,
            })
        });
        names.push(named.unwrap_or(ObjectName {
            name: &entry.key,
            span: entry.span,
        }));
    }
    names
}

/// Cells that some things share. Those are the same to the rules as one character of a grid.
struct Stand {
    cells: Vec<Point>,
    things: Vec<usize>,
}

/// Lays out one map.
pub struct Placer<'a> {
    file: &'a MapFile,
    map: &'a mut Map,
    objects: HashMap<&'a str, Vec<&'a Object>>,
    terrain: Vec<Terrain>,
    /// Each cell's tile, row after row.
    tiles: Vec<usize>,
    /// The tile for each kind of cell that has no thing: whether it is wall, its encounter and its glow.
    bare_tiles: HashMap<(bool, Option<u32>, Option<u8>), usize>,
}

impl<'a> Placer<'a> {
    pub fn new(file: &'a MapFile, map: &'a mut Map, terrain: Vec<Terrain>) -> Self {
        let mut objects: HashMap<&str, Vec<&Object>> = HashMap::default();
        for (_, object) in file.objects().filter(|(_, object)| !object.name.is_empty()) {
            objects.entry(&object.name).or_default().push(object);
        }
        map.tiles = TileLegend::new().tiles;
        let mut placer = Self {
            file,
            map,
            objects,
            tiles: Vec::with_capacity(terrain.len()),
            terrain,
            bare_tiles: HashMap::default(),
        };
        for index in 0..placer.terrain.len() {
            let tile = placer.bare_tile(index, placer.terrain[index].is_wall());
            placer.tiles.push(tile);
        }
        placer
    }

    /// Each cell's tile, row by row.
    pub fn into_rows(self) -> Vec<Vec<usize>> {
        self.tiles
            .chunks(self.file.grid.size.0 as usize)
            .map(<[usize]>::to_vec)
            .collect()
    }

    fn bare_tile(&mut self, index: usize, is_wall: bool) -> usize {
        let Terrain { encounter, glow, .. } = self.terrain[index];
        // Plain floor and plain wall are the first two tiles of every map.
        let plain = usize::from(is_wall);
        if encounter.is_none() && glow.is_none() {
            return plain;
        }
        let tiles = &mut self.map.tiles;
        *self.bare_tiles.entry((is_wall, encounter, glow)).or_insert_with(|| {
            tiles.push(with_terrain(tiles[plain].clone(), self.terrain[index]));
            tiles.len() - 1
        })
    }

    fn objects_named(&self, report: &mut Report, wanted: ObjectName) -> &[&'a Object] {
        if let Some(objects) = self.objects.get(wanted.name) {
            return objects;
        }
        let mut known: Vec<&str> = self.objects.keys().copied().collect();
        known.sort_unstable();
        let message = format!("the map has no object called `{}` in Tiled", excerpt(wanted.name));
        let hint = did_you_mean(
            wanted.name,
            known.iter().copied(),
            "in an object layer, add an object with that Name, and save the map",
        );
        report.fault(Code::UnknownName, wanted.span, message, hint);
        &[]
    }

    /// The cell under the only one of some objects, which is made floor.
    fn single_cell(&mut self, report: &mut Report, objects: &[&Object]) -> Option<Point> {
        let first = objects.first()?;
        if let Some(second) = objects.get(1) {
            let message = format!(
                "two objects are called `{}`, and that stands for one cell",
                excerpt(&first.name)
            );
            let fault = Diagnostic::new(Code::Duplicate, second.span, message).also(first.span, "the other");
            report.push(fault.hint("rename or remove one of them"));
        }
        let cell = self.file.grid.cell_under(first.shape.middle());
        let Some(index) = self.file.grid.index(cell) else {
            report_off_map(report, first);
            return None;
        };
        self.tiles[index] = self.bare_tile(index, false);
        Some(cell)
    }

    pub fn place_spots_and_start(&mut self, reader: &mut ValueReader, written: &WrittenMap) {
        let id = reader.tables.events[self.map.event].map;
        let report = &mut *reader.report;
        for (number, spot) in written.spots.iter().enumerate() {
            let other_name = spot.glyph.and_then(|node| {
                Some(ObjectName {
                    name: node.text()?,
                    span: node.span,
                })
            });
            let wanted = other_name.unwrap_or(ObjectName {
                name: spot.name,
                span: spot.span,
            });
            let objects = self.objects_named(report, wanted).to_vec();
            if wanted.name == spot.name
                && let Some(id) = id
            {
                for object in &objects {
                    note_name_of(report, object, Symbol::Spot(id, number));
                }
            }
            self.map.spots[number].cell = self.single_cell(report, &objects).unwrap_or_default();
        }
        let starts = self.file.objects().map(|(_, object)| object);
        let starts: Vec<&Object> = starts
            .filter(|object| object.name.eq_ignore_ascii_case(START))
            .collect();
        self.map.start = self.single_cell(report, &starts);
    }

    pub fn place_things(&mut self, reader: &mut ValueReader, written: &WrittenMap, names: &[ObjectName]) {
        let mut stands = self.find_stands(reader, written, names);
        // Where objects overlap, the smaller one has the cell: a chest inside a wide trigger, say.
        stands.sort_by_key(|stand| Reverse(stand.cells.len()));
        for stand in &stands {
            self.add_stand(stand, written);
        }
        for stand in &stands {
            if !self.keeps_a_cell(stand) {
                let hidden = names[stand.things[0]];
                let message = format!("the objects of other things cover all of `{}`", excerpt(hidden.name));
                let hint = "move one of them; or, for things that share a place, give them the same `at`";
                reader.report.fault(Code::Duplicate, hidden.span, message, hint);
            }
        }
    }

    /// Groups the things by the cells of their objects, and gives each thing its pictures.
    fn find_stands(&mut self, reader: &mut ValueReader, written: &WrittenMap, names: &[ObjectName]) -> Vec<Stand> {
        let mut stands: Vec<Stand> = Vec::new();
        for (number, &wanted) in names.iter().enumerate() {
            let objects = self.objects_named(reader.report, wanted).to_vec();
            let id = &written.things[number].key;
            if *wanted.name == **id
                && let Some(place) = reader.tables.local(Owner::Event(self.map.event), id)
            {
                for object in &objects {
                    note_name_of(reader.report, object, Symbol::Place(place));
                }
            }
            // Things that share an object share its cells, which are then worked out once.
            let is_on_same_object = |stand: &Stand| names[stand.things[0]].name == wanted.name;
            let known = stands.iter().position(is_on_same_object);
            let cells = match known {
                Some(_) => Vec::new(),
                None => self.cells_of(reader.report, &objects),
            };
            self.add_pictures(number, &objects);
            match known.or_else(|| stands.iter().position(|stand| stand.cells == cells)) {
                Some(stand) => stands[stand].things.push(number),
                None if cells.is_empty() => {}
                None => stands.push(Stand {
                    cells,
                    things: vec![number],
                }),
            }
        }
        stands
    }

    /// Whether any cell of a stand is still its own, once all stands have been added.
    fn keeps_a_cell(&self, stand: &Stand) -> bool {
        let tile = self.map.things[stand.things[0]].tile;
        let mut indexes = stand.cells.iter().filter_map(|&cell| self.file.grid.index(cell));
        indexes.any(|index| self.tiles[index] == tile)
    }

    fn cells_of(&self, report: &mut Report, objects: &[&Object]) -> Vec<Point> {
        let mut cells = Vec::new();
        for object in objects {
            let own = object.shape.cells(self.file.grid);
            if own.is_empty() {
                report_off_map(report, object);
            }
            cells.extend(own);
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn add_pictures(&mut self, thing: usize, objects: &[&Object]) {
        for object in objects {
            self.map.things[thing].is_painted |= !object.shape.is_point();
            if let Some(picture) = object.picture
                && let Some(&lowest) = object.shape.cells(self.file.grid).last()
            {
                self.map.things[thing].pictures.push((lowest, picture));
            }
        }
    }

    fn add_stand(&mut self, stand: &Stand, written: &WrittenMap) {
        let id = &written.things[stand.things[0]].key;
        let tile = Tile {
            glyph: text::graphemes(id).next().map_or("?", |(_, first)| first).into(),
            things: stand.things.clone(),
            ..Tile::default()
        };
        let indexes: Vec<usize> = stand
            .cells
            .iter()
            .filter_map(|&cell| self.file.grid.index(cell))
            .collect();
        let number = self.map.tiles.len();
        self.map.tiles.push(with_terrain(tile, self.terrain[indexes[0]]));
        for index in indexes {
            self.tiles[index] = number;
        }
        for &thing in &stand.things {
            self.map.things[thing].tile = number;
        }
    }
}

fn with_terrain(tile: Tile, terrain: Terrain) -> Tile {
    Tile {
        encounter: terrain.encounter.map(|encounter| encounter as usize),
        glow: terrain.glow.map(i32::from),
        ..tile
    }
}

fn report_off_map(report: &mut Report, object: &Object) {
    let message = format!("the object `{}` lies outside the map", excerpt(&object.name));
    report.fault(Code::Type, object.span, message, "in Tiled, move it onto the map");
}

/// Notes that an object's name stands for a symbol.
fn note_name_of(report: &mut Report, object: &Object, symbol: Symbol) {
    // An object may have its name from a template, and then its place is the whole tag.
    if report.sources.slice(object.span) == &*object.name {
        report.note_use(symbol, object.span);
    }
}
