//! Laying out a map that is drawn in the Tiled editor.
//!
//! `file` reads a `.tmx` into plain data, `terrain` works out its walls, and `places` puts the story's things on it. The
//! result is the same tiles and cells that a grid gives, so nothing after the loader knows the difference but the view.
//!
//! The `tiled` crate does not serve here: it gives no places for diagnostics, and unpacks layers without a limit.

mod data;
mod file;
mod layers;
mod objects;
mod palette;
mod places;
mod shape;
mod terrain;
mod tileset;
mod xml;

use std::rc::Rc;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use self::file::MapFile;
use self::objects::{Object, ObjectKeys};
use self::palette::NumberedTileset;
use self::places::Placer;
use self::tileset::Tileset;
use self::xml::{Element, Failure, XmlFile, XmlFileKind};
use super::WrittenMap;
use super::grid::MAX_CELLS;
use crate::base::diagnostic::{Code, did_you_mean, excerpt};
use crate::base::yaml::Node;
use crate::story::Map;
use crate::story::format::map;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::items_at;

/// The most comparisons that finding the cells of all objects may take.
const MAX_OBJECT_WORK: usize = 200_000_000;
/// The most corners in the shapes of all objects.
const MAX_CORNERS: usize = 5_000_000;

/// What the Tiled maps of one story share: files that are read once, and limits on all of them together.
#[derive(Default)]
pub(super) struct TiledWorld {
    /// By path. One that could not be read is `None`.
    tilesets: HashMap<String, Option<Rc<Tileset>>>,
    /// By path. One that could not be read is `None`.
    templates: HashMap<String, Option<ObjectKeys>>,
    layer_cells: usize,
    corners: usize,
    object_work: usize,
    /// Whether such a limit has been passed. That is reported once, and no more maps are read.
    is_over_limit: bool,
}

impl TiledWorld {
    /// Gives a map its picture, its tiles and its start, each thing its tile, and each spot its cell. Returns each cell's tile.
    pub fn lay_out(
        &mut self,
        reader: &mut ValueReader,
        map: &mut Map,
        written: &WrittenMap,
        path: &Node,
        total_cells: &mut usize,
    ) -> Option<Vec<Vec<usize>>> {
        let above = items_at(written.node, map::ABOVE);
        let above: Vec<(&Node, &str)> = above
            .iter()
            .filter_map(|item| Some((item, reader.report.expect_text(item, "the name of a layer")?)))
            .collect();
        let above_names: Vec<&str> = above.iter().map(|&(_, name)| name).collect();
        let file = match self.read_map(reader, path, &above_names, total_cells) {
            Ok(file) => file,
            Err(Failure::Reported) => return None,
            Err(Failure::Fault(fault)) => {
                reader.report.push(*fault);
                return None;
            }
        };
        for (item, name) in above {
            if !file.layer_names.iter().any(|known| known == name) {
                let hint = did_you_mean(name, file.layer_names.iter().map(String::as_str), "");
                let message = format!("the map has no layer called `{}` in Tiled", excerpt(name));
                reader.report.fault(Code::UnknownName, item.span, message, hint);
            }
        }
        terrain::check_classes(reader.report, &file, &written.tiles);

        let names = places::thing_objects(reader.report, written);
        let thing_objects: HashSet<&str> = names.iter().map(|object| object.name).collect();
        let mut placer = Placer::new(&file, map, terrain::survey(&file, &written.tiles, &thing_objects));
        placer.place_spots_and_start(reader, written);
        placer.place_things(reader, written, &names);
        let rows = placer.into_rows();
        map.scenery = Some(Arc::new(file.into_scenery(&thing_objects)));
        Some(rows)
    }

    fn read_map(
        &mut self,
        reader: &mut ValueReader,
        node: &Node,
        above: &[&str],
        total_cells: &mut usize,
    ) -> Result<MapFile, Failure> {
        let written = reader
            .report
            .expect_text(node, "the path of a .tmx file")
            .ok_or(Failure::Reported)?;
        let path = reader.path_in_folder(written, node.span).ok_or(Failure::Reported)?;
        if self.is_over_limit {
            return Err(Failure::Reported);
        }
        let xml = XmlFile::open(reader, &path, XmlFileKind::Map, node.span)?;
        let file = MapFile::read(reader, self, xml.root(&xml.parse()?)?, above)?;

        *total_cells += file.grid.cell_count();
        if *total_cells > MAX_CELLS {
            self.is_over_limit = true;
            let message = "with this map, the maps have more than 6,553,600 cells, which is the limit";
            return Err(Failure::new(
                Code::Limit,
                file.span,
                message,
                "make some of them smaller",
            ));
        }
        self.count_object_work(&file)?;
        Ok(file)
    }

    /// Counts the comparisons that finding the cells of a map's objects will take, before any is made.
    fn count_object_work(&mut self, file: &MapFile) -> Result<(), Failure> {
        for (_, object) in file.objects() {
            for shape in object.shapes() {
                self.object_work = self.object_work.saturating_add(shape.work(file.grid));
            }
            if self.object_work > MAX_OBJECT_WORK {
                self.is_over_limit = true;
                let message = "with this object, the cells of all objects times their corners come to more than 200,000,000, which is the limit";
                return Err(Failure::new(
                    Code::Limit,
                    object.span,
                    message,
                    "use fewer large objects, or simpler ones",
                ));
            }
        }
        Ok(())
    }

    fn count_corners(&mut self, object: &Object, element: Element) -> Result<(), Failure> {
        self.corners += object
            .shapes()
            .map(|shape| shape.outline.corners().len())
            .sum::<usize>();
        if self.corners > MAX_CORNERS {
            self.is_over_limit = true;
            let predicate = "takes the objects of all maps past 5,000,000 corners, which is the limit";
            return Err(element.fault(Code::Limit, predicate, "use fewer objects, or simpler ones"));
        }
        Ok(())
    }

    /// The tilesets of a map or a template.
    fn tilesets_of(&mut self, reader: &mut ValueReader, root: Element) -> Result<Vec<NumberedTileset>, Failure> {
        let mut tilesets = Vec::new();
        for element in root.children_tagged("tileset") {
            let tileset = match element.text("source") {
                Some(_) => self.external_tileset(reader, element)?,
                None => Rc::new(Tileset::read(reader, element)?),
            };
            tilesets.push(NumberedTileset {
                first_number: element.required_number("firstgid")?,
                tileset,
            });
        }
        Ok(tilesets)
    }

    fn external_tileset(&mut self, reader: &mut ValueReader, element: Element) -> Result<Rc<Tileset>, Failure> {
        let path = element.path("source")?;
        if let Some(known) = self.tilesets.get(&path) {
            return known.clone().ok_or(Failure::Reported);
        }
        self.tilesets.insert(path.clone(), None);
        let xml = XmlFile::open(reader, &path, XmlFileKind::Tileset, element.span_of("source"))?;
        let tileset = Rc::new(Tileset::read(reader, xml.root(&xml.parse()?)?)?);
        self.tilesets.insert(path, Some(tileset.clone()));
        Ok(tileset)
    }

    /// The template that an object names.
    fn template(&mut self, reader: &mut ValueReader, object: Element) -> Result<ObjectKeys, Failure> {
        let path = object.path("template")?;
        if let Some(known) = self.templates.get(&path) {
            return known.clone().ok_or(Failure::Reported);
        }
        self.templates.insert(path.clone(), None);
        let xml = XmlFile::open(reader, &path, XmlFileKind::Template, object.span_of("template"))?;
        let document = xml.parse()?;
        let root = xml.root(&document)?;
        let tilesets = self.tilesets_of(reader, root)?;
        let keys = ObjectKeys::read_with_tile(root.child("object").unwrap_or(root), ObjectKeys::default(), &tilesets)?;
        self.templates.insert(path, Some(keys.clone()));
        Ok(keys)
    }
}
