//! Tilesets, whether cut from one image or collected from many.

use std::time::Duration;

use foldhash::HashMap;

use super::objects::ObjectKeys;
use super::shape::Shape;
use super::xml::{Element, Failure};
use crate::base::art::{Clipping, Region};
use crate::base::diagnostic::Code;
use crate::story::load::read::ValueReader;

/// The most frames of one tile, and the most of its collision shapes.
const MAX_PARTS: usize = 256;

/// What a tileset says of one of its tiles.
#[derive(Default)]
pub struct TileDetails {
    pub class: Option<Box<str>>,
    pub has_wall_property: bool,
    /// Its collision shapes, in its own pixels.
    pub collisions: Vec<Shape>,
    /// The tiles that it shows in turn, by their ids.
    pub animation: Vec<(u32, Duration)>,
    /// Its own image, in a collection.
    image: Option<Clipping>,
}

/// An image that is cut into tiles.
struct Sheet {
    image: Clipping,
    tile_size: (usize, usize),
    margin: usize,
    spacing: usize,
}

pub struct Tileset {
    /// What a message calls it.
    pub phrase: String,
    /// How far its tiles are moved from where they are put.
    pub offset: (f64, f64),
    /// The point of a tile object that its place stands for, as shares of its width and height.
    pub anchor: (f64, f64),
    /// Whether its tiles are drawn at the size of the map's cells, whatever their own.
    pub fits_cells: bool,
    pub details: HashMap<u32, TileDetails>,
    sheet: Option<Sheet>,
}

impl Tileset {
    pub fn read(reader: &mut ValueReader, element: Element) -> Result<Self, Failure> {
        let mut details = HashMap::default();
        for tile in element.children_tagged("tile") {
            details.insert(tile.required_number("id")?, TileDetails::read(reader, tile)?);
        }
        let sheet = element.child("image").map(|image| Sheet::read(reader, element, image));
        let alignment = element
            .text("objectalignment")
            .filter(|&word| word != "unspecified")
            .unwrap_or("bottomleft");
        let share = |least: &str, most: &str| match (alignment.contains(least), alignment.contains(most)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        Ok(Self {
            phrase: element.phrase(),
            offset: element
                .child("tileoffset")
                .map_or(Ok((0.0, 0.0)), |offset| offset.pair("x", "y"))?,
            anchor: (share("left", "right"), share("top", "bottom")),
            fits_cells: element.text("tilerendersize") == Some("grid"),
            details,
            sheet: sheet.transpose()?,
        })
    }

    /// The picture of a tile, if the tileset has that tile.
    pub fn picture(&self, id: u32) -> Option<Clipping> {
        match &self.sheet {
            Some(sheet) => sheet.tile(id as usize),
            None => self.details.get(&id)?.image.clone(),
        }
    }
}

impl Sheet {
    fn read(reader: &mut ValueReader, tileset: Element, image: Element) -> Result<Self, Failure> {
        let side = |name| match tileset.required_number::<u16>(name)? {
            0 => Err(tileset.bad_value(name)),
            pixels => Ok(usize::from(pixels)),
        };
        Ok(Self {
            tile_size: (side("tilewidth")?, side("tileheight")?),
            margin: tileset.number::<u16>("margin")?.unwrap_or(0).into(),
            spacing: tileset.number::<u16>("spacing")?.unwrap_or(0).into(),
            image: read_image(reader, image)?,
        })
    }

    fn tile(&self, id: usize) -> Option<Clipping> {
        let (width, height) = self.tile_size;
        let how_many =
            |side: usize, tile: usize| (side + self.spacing).saturating_sub(self.margin) / (tile + self.spacing);
        let columns = how_many(self.image.part.width, width);
        let row = id.checked_div(columns)?;
        if row >= how_many(self.image.part.height, height) {
            return None;
        }
        let part = Region {
            x: self.margin + id % columns * (width + self.spacing),
            y: self.margin + row * (height + self.spacing),
            width,
            height,
        };
        Some(Clipping {
            part,
            ..self.image.clone()
        })
    }
}

impl TileDetails {
    fn read(reader: &mut ValueReader, tile: Element) -> Result<Self, Failure> {
        let mut details = Self {
            class: tile.class().map(Box::from),
            has_wall_property: tile.has_wall_property(),
            ..Self::default()
        };
        for object in tile
            .children_tagged("objectgroup")
            .flat_map(|group| group.children_tagged("object"))
        {
            details
                .collisions
                .push(ObjectKeys::read(object, ObjectKeys::default())?.shape());
        }
        for frame in tile.children_tagged("animation").flat_map(Element::children) {
            let time = Duration::from_millis(frame.required_number::<u32>("duration")?.into());
            details.animation.push((frame.required_number("tileid")?, time));
        }
        if details.collisions.len().max(details.animation.len()) > MAX_PARTS {
            return Err(tile.fault(
                Code::Limit,
                "has more than 256 frames or collision shapes, which is the limit",
                "use fewer",
            ));
        }
        if let Some(image) = tile.child("image") {
            let mut image = read_image(reader, image)?;
            let pixels = |name| tile.number::<u16>(name).map(|pixels| pixels.map(usize::from));
            image.part = Region {
                x: pixels("x")?.unwrap_or(0),
                y: pixels("y")?.unwrap_or(0),
                width: pixels("width")?.unwrap_or(image.part.width).max(1),
                height: pixels("height")?.unwrap_or(image.part.height).max(1),
            };
            details.image = Some(image);
        }
        Ok(details)
    }
}

/// The whole of the file that an `image` element names.
pub fn read_image(reader: &mut ValueReader, image: Element) -> Result<Clipping, Failure> {
    if image.text("source").is_none() {
        return Err(image.fault(
            Code::File,
            "has no image file",
            "save its image in the story's folder, and choose that file in Tiled",
        ));
    }
    let span = image.span_of("source");
    let file = reader
        .image_file(&image.path("source")?, span)
        .ok_or(Failure::Reported)?;
    if file.is_reduced() {
        let predicate = "has an image with more pixels than 4096×2304, which is the limit in a map";
        return Err(image.fault(Code::Limit, predicate, "cut it into several"));
    }
    Ok(Clipping {
        part: Region::whole(file.size()),
        file,
        clear_color: image.color("trans")?.map(|[red, green, blue, _]| [red, green, blue]),
    })
}
