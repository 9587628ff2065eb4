//! The picture of a map from Tiled: its layers as data, from which any part can be painted.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use foldhash::HashMap;

use crate::base::art::{Clipping, Pixel, Pixels, Placement};
use crate::rules::world::Point;

/// The most pixels along a side of a chunk, unless one cell has more.
const CHUNK_PIXELS: i32 = 256;

/// A tile that a map uses.
#[derive(Clone, Debug)]
pub struct SceneryTile {
    /// Its frames, each with how long it shows. A tile that stands still has one.
    pub frames: Vec<(Clipping, Duration)>,
    /// The size at which it is drawn in a tile layer.
    pub size: (f64, f64),
    /// How far it is moved from where it is put.
    pub offset: (f64, f64),
    /// Whether any tile layer has it.
    pub is_in_tile_layer: bool,
}

/// What one cell of a layer holds: a tile with its flips, or nothing. A story may have millions, so it is packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileRef(u32);

/// A tile with its place.
#[derive(Clone, Copy, Debug)]
pub struct PlacedTile {
    /// Its index among the scenery's tiles.
    pub index: u32,
    /// Where a square of side 1 that stands for it goes, in the map's pixels.
    pub placement: Placement,
}

/// What a layer shows.
#[derive(Clone, Debug)]
pub enum LayerContent {
    /// A tile or none on each cell, row after row.
    Tiles(Vec<TileRef>),
    /// Tiles that are put freely, from the back to the front.
    Objects(Vec<PlacedTile>),
    /// One image.
    Image {
        /// Its index among the scenery's tiles.
        index: u32,
        /// Whether it is repeated across the map, and down it.
        repeats: (bool, bool),
    },
}

/// One layer of the picture.
#[derive(Clone, Debug)]
pub struct SceneryLayer {
    /// What it shows.
    pub content: LayerContent,
    /// How far its tiles or its image are moved, in pixels.
    pub offset: (f64, f64),
    /// What its pixels are multiplied by, its opacity included.
    pub tint: Pixel,
    /// Whether it is drawn over the figures.
    pub is_above: bool,
}

/// The whole picture.
#[derive(Debug)]
pub struct Scenery {
    /// No other scenery has this number, even after a story is reloaded.
    pub number: u64,
    /// The map's columns and rows.
    size: (i32, i32),
    /// The width and height of a cell, in pixels.
    pub cell_pixels: (i32, i32),
    /// Whether the cells of a layer are drawn from the right, and from the bottom.
    reversed: (bool, bool),
    tiles: Vec<SceneryTile>,
    layers: Vec<SceneryLayer>,
    /// How many pixels any tile may reach beyond its cell.
    overhang: f64,
    /// The tiles that move in each chunk, under the figures and above them.
    moving: HashMap<(Point, bool), Vec<u32>>,
}

impl SceneryTile {
    /// How many pixels it may reach beyond the corner that it stands on.
    pub fn reach(&self) -> f64 {
        self.size.0.max(self.size.1) + self.offset.0.abs().max(self.offset.1.abs())
    }

    /// The index of the frame that is due, and when the next one is.
    fn frame_at(&self, now: Duration) -> (usize, Option<Duration>) {
        let cycle: u128 = self.frames.iter().map(|(_, time)| time.as_millis()).sum();
        if self.frames.len() < 2 || cycle == 0 {
            return (0, None);
        }
        let mut ends = Duration::from_millis((now.as_millis() / cycle * cycle) as u64);
        for (index, (_, time)) in self.frames.iter().enumerate() {
            ends += *time;
            if now < ends {
                return (index, Some(ends));
            }
        }
        (0, None)
    }
}

impl TileRef {
    // The flips are in the same bits as in Tiled's files.
    const MIRRORED: u32 = 1 << 31;
    const UPSIDE_DOWN: u32 = 1 << 30;
    const TRANSPOSED: u32 = 1 << 29;
    /// The bits of a number in Tiled's files that say which tile it is. The one above them is for hexagonal maps.
    pub const NUMBER_BITS: u32 = (1 << 28) - 1;

    /// The scenery's tile of some index, flipped as a `number` from a Tiled file says.
    pub fn new(index: u32, number: u32) -> Self {
        Self(number & !Self::NUMBER_BITS | (index + 1))
    }

    /// Its index among the scenery's tiles, unless it is nothing.
    pub fn index(self) -> Option<u32> {
        (self.0 & Self::NUMBER_BITS).checked_sub(1)
    }

    fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }

    /// Where its flips take a square of side 1.
    pub fn flipping(self) -> Placement {
        let mut placement = Placement::at(-0.5, -0.5);
        if self.has(Self::TRANSPOSED) {
            placement = placement
                .then(Placement::turned(90.0))
                .then(Placement::stretched(-1.0, 1.0));
        }
        let sign = |flip| if self.has(flip) { -1.0 } else { 1.0 };
        placement
            .then(Placement::stretched(sign(Self::MIRRORED), sign(Self::UPSIDE_DOWN)))
            .then(Placement::at(0.5, 0.5))
    }

    /// Where a square of side 1 that stands for it goes, when it stands with its bottom left corner on a point.
    pub fn standing_on(self, tile: &SceneryTile, (left, bottom): (f64, f64)) -> Placement {
        let (width, height) = if self.has(Self::TRANSPOSED) {
            (tile.size.1, tile.size.0)
        } else {
            tile.size
        };
        let corner = Placement::at(left + tile.offset.0, bottom - height + tile.offset.1);
        self.flipping().then(Placement::stretched(width, height)).then(corner)
    }
}

impl Scenery {
    /// The picture of a map of some `size` in cells. `reversed` says whether cells are drawn from the right, and from the bottom.
    pub fn new(
        size: (i32, i32),
        cell_pixels: (i32, i32),
        reversed: (bool, bool),
        tiles: Vec<SceneryTile>,
        layers: Vec<SceneryLayer>,
    ) -> Self {
        static SCENERIES_MADE: AtomicU64 = AtomicU64::new(0);
        let in_tile_layers = tiles.iter().filter(|tile| tile.is_in_tile_layer);
        let mut scenery = Self {
            number: SCENERIES_MADE.fetch_add(1, Ordering::Relaxed),
            size,
            cell_pixels,
            reversed,
            overhang: in_tile_layers.map(SceneryTile::reach).fold(0.0, f64::max),
            tiles,
            layers,
            moving: HashMap::default(),
        };
        if scenery.tiles.iter().any(|tile| tile.frames.len() > 1) {
            scenery.moving = scenery.moving_tiles();
        }
        scenery
    }

    /// The cells along a side of a chunk. The picture is painted, and kept, a chunk at a time.
    pub fn chunk_cells(&self) -> i32 {
        (CHUNK_PIXELS / self.cell_pixels.0.max(self.cell_pixels.1)).clamp(1, 8)
    }

    /// Whether any layer is drawn over the figures.
    pub fn has_layers_above(&self) -> bool {
        self.layers.iter().any(|layer| layer.is_above)
    }

    /// The width and height in pixels.
    pub fn pixel_size(&self) -> (i32, i32) {
        (self.size.0 * self.cell_pixels.0, self.size.1 * self.cell_pixels.1)
    }

    fn moving_tiles(&self) -> HashMap<(Point, bool), Vec<u32>> {
        let chunk_width = f64::from(self.chunk_cells() * self.cell_pixels.0);
        let chunk_height = f64::from(self.chunk_cells() * self.cell_pixels.1);
        let (width, height) = self.pixel_size();
        let mut moving: HashMap<(Point, bool), Vec<u32>> = HashMap::default();
        for layer in self
            .layers
            .iter()
            .filter(|layer| !matches!(layer.content, LayerContent::Image { .. }))
        {
            self.visit(layer, [0.0, 0.0, width.into(), height.into()], |placed| {
                if self.tiles[placed.index as usize].frames.len() < 2 {
                    return;
                }
                let [left, top, right, bottom] = placed.placement.bounds((1.0, 1.0));
                for y in (top.max(0.0) / chunk_height) as i32..=(bottom.min(height.into()) / chunk_height) as i32 {
                    for x in (left.max(0.0) / chunk_width) as i32..=(right.min(width.into()) / chunk_width) as i32 {
                        let tiles = moving.entry(((x, y), layer.is_above)).or_default();
                        if !tiles.contains(&placed.index) {
                            tiles.push(placed.index);
                        }
                    }
                }
            });
        }
        moving
    }

    /// The tiles that move in a chunk, in the layers above the figures or in the others.
    pub fn moving_in(&self, chunk: Point, is_above: bool) -> &[u32] {
        self.moving.get(&(chunk, is_above)).map_or(&[], Vec::as_slice)
    }

    /// The frames that some tiles show at a time, and when the first of them changes.
    pub fn frames_of(&self, tiles: &[u32], now: Duration) -> (Vec<usize>, Option<Duration>) {
        let due = tiles.iter().map(|&tile| self.tiles[tile as usize].frame_at(now));
        (
            due.clone().map(|(frame, _)| frame).collect(),
            due.filter_map(|(_, next)| next).min(),
        )
    }

    /// Calls `visit`, from the back to the front, with all of a layer that may reach into some bounds.
    fn visit(&self, layer: &SceneryLayer, bounds: [f64; 4], visit: impl FnMut(PlacedTile)) {
        match &layer.content {
            LayerContent::Tiles(cells) => self.visit_cells(cells, layer.offset, bounds, visit),
            LayerContent::Objects(placed) => placed.iter().copied().for_each(visit),
            &LayerContent::Image { index, repeats } => self.visit_copies(index, repeats, layer.offset, bounds, visit),
        }
    }

    fn visit_copies(
        &self,
        index: u32,
        repeats: (bool, bool),
        offset: (f64, f64),
        [left, top, right, bottom]: [f64; 4],
        mut visit: impl FnMut(PlacedTile),
    ) {
        let (width, height) = self.tiles[index as usize].size;
        let copies = |repeats: bool, low: f64, high: f64, side: f64| {
            if repeats {
                (low / side).floor() as i32..=(high / side).floor() as i32
            } else {
                0..=0
            }
        };
        for row in copies(repeats.1, top - offset.1, bottom - offset.1, height) {
            for column in copies(repeats.0, left - offset.0, right - offset.0, width) {
                let corner = Placement::at(offset.0 + f64::from(column) * width, offset.1 + f64::from(row) * height);
                let placement = Placement::stretched(width, height).then(corner);
                visit(PlacedTile { index, placement });
            }
        }
    }

    fn visit_cells(
        &self,
        cells: &[TileRef],
        (offset_x, offset_y): (f64, f64),
        [left, top, right, bottom]: [f64; 4],
        mut visit: impl FnMut(PlacedTile),
    ) {
        let cell_width = f64::from(self.cell_pixels.0);
        let cell_height = f64::from(self.cell_pixels.1);
        let within = |low: f64, high: f64, side: f64, count: i32, is_reversed: bool| {
            let first = (((low - self.overhang) / side) as i32).max(0);
            let mut cells: Vec<i32> = (first..=(((high + self.overhang) / side) as i32).min(count - 1)).collect();
            if is_reversed {
                cells.reverse();
            }
            cells
        };
        let columns = within(
            left - offset_x,
            right - offset_x,
            cell_width,
            self.size.0,
            self.reversed.0,
        );
        for y in within(
            top - offset_y,
            bottom - offset_y,
            cell_height,
            self.size.1,
            self.reversed.1,
        ) {
            for &x in &columns {
                let tile = cells[(y * self.size.0 + x) as usize];
                let Some(index) = tile.index() else { continue };
                let corner = (
                    f64::from(x) * cell_width + offset_x,
                    f64::from(y + 1) * cell_height + offset_y,
                );
                visit(PlacedTile {
                    index,
                    placement: tile.standing_on(&self.tiles[index as usize], corner),
                });
            }
        }
    }

    /// Pastes a tile, as it is at a time, on a picture whose top left corner is at `corner` of the map.
    pub fn paste(&self, picture: &mut Pixels, corner: Point, placed: PlacedTile, tint: Pixel, now: Duration) {
        let tile = &self.tiles[placed.index as usize];
        let (clipping, _) = &tile.frames[tile.frame_at(now).0];
        let (width, height) = clipping.size();
        let placement = Placement::stretched(1.0 / width, 1.0 / height)
            .then(placed.placement)
            .then(Placement::at(-f64::from(corner.0), -f64::from(corner.1)));
        clipping.paste(picture, placement, tint);
    }

    /// Paints the layers above the figures, or else the others, on a picture whose top left corner is at `corner` of the map.
    pub fn paint(&self, picture: &mut Pixels, corner: Point, is_above: bool, now: Duration) {
        let bounds =
            Placement::at(corner.0.into(), corner.1.into()).bounds((picture.width as f64, picture.height as f64));
        for layer in self.layers.iter().filter(|layer| layer.is_above == is_above) {
            self.visit(layer, bounds, |placed| {
                self.paste(picture, corner, placed, layer.tint, now)
            });
        }
    }
}
