//! A `.tmx` file as plain data, and the picture that is made of it.

use foldhash::HashSet;

use super::TiledWorld;
use super::layers::{Layer, LayerKind, LayerReader, LayerStyle};
use super::objects::Object;
use super::palette::Palette;
use super::shape::CellGrid;
use super::xml::{Element, Failure};
use crate::base::art::Placement;
use crate::base::diagnostic::{Code, Span, excerpt};
use crate::rules::world::Point;
use crate::story::load::entries::maps::grid::MAX_SIDE;
use crate::story::load::read::ValueReader;
use crate::story::{LayerContent, Scenery, SceneryLayer, TileRef};

/// The most pixels along a side of a cell.
const MAX_CELL_PIXELS: usize = 512;

/// A map whose top left cell is (0, 0), wherever an infinite one has it in Tiled.
pub struct MapFile {
    /// Where its opening tag is.
    pub span: Span,
    pub grid: CellGrid,
    pub palette: Palette,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// The names of all layers and groups.
    pub layer_names: Vec<String>,
    /// Whether the cells of a layer are drawn from the right, and from the bottom.
    reversed: (bool, bool),
}

impl MapFile {
    pub fn read(
        reader: &mut ValueReader,
        world: &mut TiledWorld,
        root: Element,
        above: &[&str],
    ) -> Result<Self, Failure> {
        if let Some(orientation) = root.text("orientation").filter(|&word| word != "orthogonal") {
            let message = format!(
                "this map is {}, and only orthogonal ones can be played",
                excerpt(orientation)
            );
            let hint = "in Tiled, choose Map, Map Properties, and set Orientation to Orthogonal";
            return Err(Failure::new(Code::Type, root.span_of("orientation"), message, hint));
        }
        let side = |name| match root.required_number::<usize>(name)? {
            0 => Err(root.bad_value(name)),
            pixels @ ..=MAX_CELL_PIXELS => Ok(pixels as f64),
            _ => Err(root.fault(
                Code::Limit,
                "has cells of more than 512 pixels, which is the limit",
                "scale its tiles down",
            )),
        };
        let cell_pixels = (side("tilewidth")?, side("tileheight")?);
        let is_infinite = root.flag("infinite") == Some(true);
        let mut size = (0, 0);
        if !is_infinite {
            size = within_limit(root, (root.required_number("width")?, root.required_number("height")?))?;
        }

        let mut palette = Palette::new(world.tilesets_of(reader, root)?, cell_pixels);
        let mut layers = LayerReader {
            reader,
            world,
            palette: &mut palette,
            above,
            layers: Vec::new(),
            names: Vec::new(),
            object_count: 0,
        };
        layers.add_all(root, LayerStyle::PLAIN)?;
        let order = root.text("renderorder").unwrap_or("right-down");
        let mut file = Self {
            span: root.span(),
            grid: CellGrid { size, cell_pixels },
            layer_names: layers.names,
            layers: layers.layers,
            palette,
            reversed: (order.starts_with("left"), order.ends_with("up")),
        };
        if is_infinite {
            file.crop_to_tiles(root)?;
        }
        // Each layer is kept at the size of the whole map, however little of it the file has.
        for layer in &file.layers {
            if let LayerKind::Tiles(chunks) = &layer.kind {
                let counted: usize = chunks.iter().map(|chunk| chunk.cells.len()).sum();
                world.count_layer_cells(file.grid.cell_count().saturating_sub(counted), root)?;
            }
        }
        Ok(file)
    }

    /// Makes an infinite map the least rectangle that holds its tiles.
    fn crop_to_tiles(&mut self, root: Element) -> Result<(), Failure> {
        let mut first: Point = (i32::MAX, i32::MAX);
        let mut last: Point = (i32::MIN, i32::MIN);
        for layer in &self.layers {
            let LayerKind::Tiles(chunks) = &layer.kind else {
                continue;
            };
            for ((x, y), _) in chunks.iter().flat_map(|chunk| chunk.tiles()) {
                first = (first.0.min(x), first.1.min(y));
                last = (last.0.max(x), last.1.max(y));
            }
        }
        let length = |first: i32, last: i32| i64::from(last) - i64::from(first) + 1;
        self.grid.size = within_limit(root, (length(first.0, last.0), length(first.1, last.1)))?;

        let (cell_width, cell_height) = self.grid.cell_pixels;
        let shift = Placement::at(-f64::from(first.0) * cell_width, -f64::from(first.1) * cell_height);
        for layer in &mut self.layers {
            match &mut layer.kind {
                LayerKind::Tiles(chunks) => {
                    for chunk in chunks {
                        chunk.corner = (chunk.corner.0 - first.0, chunk.corner.1 - first.1);
                    }
                }
                LayerKind::Objects(objects) => {
                    for object in objects {
                        object.shift(shift);
                    }
                }
                LayerKind::Image { .. } => layer.style.offset = shift.apply(layer.style.offset),
            }
        }
        Ok(())
    }

    /// Every object, with its layer.
    pub fn objects(&self) -> impl Iterator<Item = (&Layer, &Object)> {
        self.layers.iter().flat_map(|layer| {
            let objects = match &layer.kind {
                LayerKind::Objects(objects) => &objects[..],
                _ => &[],
            };
            objects.iter().map(move |object| (layer, object))
        })
    }

    /// The picture of all that is visible, without the objects that are things, which have these names.
    pub fn into_scenery(self, thing_objects: &HashSet<&str>) -> Scenery {
        let mut layers = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.style.is_visible) {
            let content = match &layer.kind {
                LayerKind::Tiles(chunks) => {
                    let mut cells = vec![TileRef::default(); self.grid.cell_count()];
                    for (cell, tile) in chunks.iter().flat_map(|chunk| chunk.tiles()) {
                        if let Some(index) = self.grid.index(cell) {
                            cells[index] = self.palette.cell_tiles[tile as usize].drawn;
                        }
                    }
                    LayerContent::Tiles(cells)
                }
                LayerKind::Objects(objects) => {
                    let shown = objects
                        .iter()
                        .filter(|object| !object.is_hidden && !thing_objects.contains(&*object.name));
                    LayerContent::Objects(shown.filter_map(|object| object.picture).collect())
                }
                &LayerKind::Image { index, repeats } => LayerContent::Image { index, repeats },
            };
            let [red, green, blue, opacity] = layer.style.tint;
            layers.push(SceneryLayer {
                content,
                offset: layer.style.offset,
                tint: [red, green, blue, 1.0].map(|factor| (factor * opacity * 255.0).round() as u8),
                is_above: layer.style.is_above,
            });
        }
        let (cell_width, cell_height) = self.grid.cell_pixels;
        Scenery::new(
            self.grid.size,
            (cell_width as i32, cell_height as i32),
            self.reversed,
            self.palette.tiles,
            layers,
        )
    }
}

fn within_limit(root: Element, (columns, rows): (i64, i64)) -> Result<(i32, i32), Failure> {
    if columns.min(rows) < 1 {
        return Err(root.fault(Code::Missing, "has no cells", "paint its ground in a tile layer"));
    }
    if columns.max(rows) > MAX_SIDE as i64 {
        let predicate = format!("has {columns}×{rows} cells, and the limit is 256×256");
        return Err(root.fault(Code::Limit, &predicate, "split it into several maps"));
    }
    Ok((columns as i32, rows as i32))
}
