//! A map's layers, taken out of their groups into one list.

use super::TiledWorld;
use super::data::read_numbers;
use super::objects::{Object, ObjectKeys};
use super::palette::Palette;
use super::tileset::read_image;
use super::xml::{Element, Failure};
use crate::base::diagnostic::Code;
use crate::rules::world::Point;
use crate::story::load::entries::maps::grid::MAX_SIDE;
use crate::story::load::read::ValueReader;

/// The most layers in one map, groups included.
const MAX_LAYERS: usize = 100;
const MAX_OBJECTS: usize = 10_000;
/// The most cells in the tile layers of all maps.
const MAX_LAYER_CELLS: usize = 25_000_000;
/// No chunk of an infinite map is further from its origin, in cells.
const MAX_CHUNK_DISTANCE: u32 = 1_000_000;

/// A rectangle of a tile layer. A map that is not infinite has one in each.
pub struct Chunk {
    pub corner: Point,
    pub width: usize,
    /// Indexes of the palette's `cell_tiles`, row after row.
    pub cells: Vec<u32>,
}

pub enum LayerKind {
    Tiles(Vec<Chunk>),
    /// From the back to the front.
    Objects(Vec<Object>),
    Image {
        index: u32,
        repeats: (bool, bool),
    },
}

/// What a layer takes over from its groups, and adds to.
#[derive(Clone, Copy)]
pub struct LayerStyle {
    pub is_visible: bool,
    pub is_above: bool,
    pub offset: (f64, f64),
    /// What red, green, blue and opacity are multiplied by.
    pub tint: [f64; 4],
}

pub struct Layer {
    /// Whether its name says that all in it is wall.
    pub is_walls: bool,
    pub style: LayerStyle,
    pub kind: LayerKind,
}

/// Whether the name of a layer, or a class, is one of those that mean walls.
pub fn means_walls(name: &str) -> bool {
    ["walls", "collision", "collisions"]
        .iter()
        .any(|word| name.eq_ignore_ascii_case(word))
}

/// Reads the layers of one map.
pub struct LayerReader<'a, 'r, 'f> {
    pub reader: &'a mut ValueReader<'r, 'f>,
    pub world: &'a mut TiledWorld,
    pub palette: &'a mut Palette,
    /// The names in the map's `above`.
    pub above: &'a [&'a str],
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// The names of all layers and groups.
    pub names: Vec<String>,
    pub object_count: usize,
}

impl LayerStyle {
    pub const PLAIN: Self = Self {
        is_visible: true,
        is_above: false,
        offset: (0.0, 0.0),
        tint: [1.0; 4],
    };

    fn within(mut self, element: Element) -> Result<Self, Failure> {
        let (x, y) = element.pair("offsetx", "offsety")?;
        self.offset = (self.offset.0 + x, self.offset.1 + y);
        self.is_visible &= element.flag("visible").unwrap_or(true);
        for (factor, channel) in self
            .tint
            .iter_mut()
            .zip(element.color("tintcolor")?.unwrap_or([u8::MAX; 4]))
        {
            *factor *= f64::from(channel) / 255.0;
        }
        self.tint[3] *= element.measure("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0);
        Ok(self)
    }
}

impl LayerReader<'_, '_, '_> {
    /// Adds the layers of a map or of a group.
    pub fn add_all(&mut self, parent: Element, inherited: LayerStyle) -> Result<(), Failure> {
        for element in parent.children() {
            if !matches!(element.tag(), "group" | "layer" | "objectgroup" | "imagelayer") {
                continue;
            }
            if self.names.len() == MAX_LAYERS {
                return Err(element.fault(
                    Code::Limit,
                    "is past the limit of 100 layers in a map",
                    "merge some of them",
                ));
            }
            let name = element.text("name").unwrap_or("");
            self.names.push(name.to_owned());
            let mut style = inherited.within(element)?;
            style.is_above |= self.above.contains(&name);
            let kind = match (element.tag(), element.child("image")) {
                ("group", _) => {
                    self.add_all(element, style)?;
                    continue;
                }
                ("layer", _) => LayerKind::Tiles(self.chunks(element)?),
                ("objectgroup", _) => LayerKind::Objects(self.objects(element, style)?),
                // A hidden image is often a sketch to trace, which lies outside the story's folder.
                (_, Some(image)) if style.is_visible && image.text("source").is_some() => {
                    // Old files move an image layer by `x` and `y`.
                    let (x, y) = element.pair("x", "y")?;
                    style.offset = (style.offset.0 + x, style.offset.1 + y);
                    LayerKind::Image {
                        index: self.palette.add_image(read_image(self.reader, image)?),
                        repeats: (
                            element.flag("repeatx") == Some(true),
                            element.flag("repeaty") == Some(true),
                        ),
                    }
                }
                _ => continue,
            };
            self.layers.push(Layer {
                is_walls: means_walls(name),
                style,
                kind,
            });
        }
        Ok(())
    }

    fn chunks(&mut self, layer: Element) -> Result<Vec<Chunk>, Failure> {
        let Some(data) = layer.child("data") else {
            return Ok(Vec::new());
        };
        let is_infinite = data.child("chunk").is_some();
        if !is_infinite && data.content().trim().is_empty() && data.child("tile").is_none() {
            return Ok(Vec::new());
        }
        if !is_infinite {
            return Ok(vec![self.chunk(layer, layer, data, data)?]);
        }
        data.children_tagged("chunk")
            .map(|chunk| self.chunk(layer, chunk, data, chunk))
            .collect()
    }

    /// The rectangle whose place and size `frame` has, and whose numbers `holder` has.
    fn chunk(&mut self, layer: Element, frame: Element, data: Element, holder: Element) -> Result<Chunk, Failure> {
        let width: usize = frame.required_number("width")?;
        let height: usize = frame.required_number("height")?;
        if width.max(height) > MAX_SIDE {
            let predicate = format!("has {width}×{height} cells, and the limit is 256×256");
            return Err(layer.fault(Code::Limit, &predicate, "split it into several maps"));
        }
        self.world.count_layer_cells(width * height, layer)?;
        let coordinate = |name| match frame.number::<i32>(name)?.unwrap_or(0) {
            value if value.unsigned_abs() > MAX_CHUNK_DISTANCE => Err(frame.bad_value(name)),
            value => Ok(value),
        };
        let mut cells = read_numbers(data, holder, width * height)?;
        self.palette.translate(&mut cells, layer)?;
        Ok(Chunk {
            corner: (coordinate("x")?, coordinate("y")?),
            width: width.max(1),
            cells,
        })
    }

    fn objects(&mut self, layer: Element, style: LayerStyle) -> Result<Vec<Object>, Failure> {
        let mut objects = Vec::new();
        for element in layer.children_tagged("object") {
            self.object_count += 1;
            if self.object_count > MAX_OBJECTS {
                return Err(element.fault(
                    Code::Limit,
                    "is past the limit of 10,000 objects in a map",
                    "paint some of them in a tile layer",
                ));
            }
            let mut template = ObjectKeys::default();
            if element.text("template").is_some() {
                template = self.world.template(self.reader, element)?;
            }
            let keys = ObjectKeys::read_with_tile(element, template, &self.palette.tilesets)?;
            let object = keys.into_object(element.span_of("name"), style.offset, self.palette);
            self.world.count_corners(&object, element)?;
            objects.push(object);
        }
        if layer.text("draworder") != Some("index") {
            objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        Ok(objects)
    }
}

impl TiledWorld {
    /// Counts cells before any memory is taken for them.
    pub(super) fn count_layer_cells(&mut self, cells: usize, element: Element) -> Result<(), Failure> {
        self.layer_cells += cells;
        if self.layer_cells > MAX_LAYER_CELLS {
            self.is_over_limit = true;
            let predicate = "takes the tile layers of all maps past 25,000,000 cells, which is the limit";
            return Err(element.fault(Code::Limit, predicate, "merge some layers, or make some maps smaller"));
        }
        Ok(())
    }
}

impl Chunk {
    /// The cells that hold a tile, each with that tile.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, u32)> {
        let rows = (self.corner.1..).zip(self.cells.chunks(self.width));
        let cells = rows.flat_map(|(y, row)| (self.corner.0..).zip(row).map(move |(x, &tile)| ((x, y), tile)));
        cells.filter(|&(_, tile)| tile != 0)
    }
}
