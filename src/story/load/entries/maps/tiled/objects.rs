//! The objects of an object layer.

use super::palette::{NamedTile, NumberedTileset, Palette};
use super::shape::{Outline, Position, Shape};
use super::xml::{Element, Failure};
use crate::base::art::Placement;
use crate::base::diagnostic::Span;
use crate::story::PlacedTile;

/// What an object says of itself, over what its template says.
#[derive(Clone, Default)]
pub struct ObjectKeys {
    name: Box<str>,
    class: Option<Box<str>>,
    position: Position,
    size: (f64, f64),
    degrees: f64,
    is_hidden: bool,
    has_wall_property: bool,
    outline: Option<Outline>,
    tile: Option<NamedTile>,
}

/// An object on a map.
pub struct Object {
    pub name: Box<str>,
    /// Where its name is written, or else the object.
    pub span: Span,
    /// Its own class, or else its tile's.
    pub class: Option<Box<str>>,
    /// Whether it, or its tile, has a true `wall` property.
    pub has_wall_property: bool,
    pub is_hidden: bool,
    /// What Tiled orders a layer's objects by.
    pub y: f64,
    pub shape: Shape,
    /// Its tile, if it is a tile object.
    pub picture: Option<PlacedTile>,
    /// Its tile's collision shapes, where they lie on the map.
    pub collisions: Vec<Shape>,
}

impl ObjectKeys {
    /// Reads all but the tile, whose number means nothing without the file's tilesets.
    pub fn read(element: Element, template: Self) -> Result<Self, Failure> {
        Ok(Self {
            name: element.text("name").map_or(template.name, Box::from),
            class: element.class().map(Box::from).or(template.class),
            position: element.pair("x", "y")?,
            size: (
                element.measure("width")?.unwrap_or(template.size.0),
                element.measure("height")?.unwrap_or(template.size.1),
            ),
            degrees: element.measure("rotation")?.unwrap_or(template.degrees),
            is_hidden: element
                .flag("visible")
                .map_or(template.is_hidden, |is_visible| !is_visible),
            has_wall_property: template.has_wall_property || element.has_wall_property(),
            outline: Outline::of(element)?.or(template.outline),
            tile: template.tile,
        })
    }

    pub fn read_with_tile(element: Element, template: Self, tilesets: &[NumberedTileset]) -> Result<Self, Failure> {
        let mut keys = Self::read(element, template)?;
        if let Some(number @ 1..) = element.number("gid")? {
            keys.tile = Some(NamedTile::find(tilesets, number, element)?);
        }
        Ok(keys)
    }

    /// Turns the object about its place, and takes it there.
    fn placement(&self) -> Placement {
        Placement::turned(self.degrees).then(Placement::at(self.position.0, self.position.1))
    }

    /// The shape of an object that is no tile.
    pub fn shape(&self) -> Shape {
        let outline = self.outline.clone().unwrap_or(Outline::Box);
        let placement = match outline {
            Outline::Box | Outline::Ellipse => Placement::stretched(self.size.0, self.size.1).then(self.placement()),
            Outline::Polygon(_) | Outline::Polyline(_) => self.placement(),
        };
        Shape { outline, placement }
    }

    /// The object in a layer that is moved by an offset.
    pub fn into_object(mut self, span: Span, (offset_x, offset_y): (f64, f64), palette: &mut Palette) -> Object {
        self.position = (self.position.0 + offset_x, self.position.1 + offset_y);
        let mut object = Object {
            name: self.name.clone(),
            span,
            class: self.class.clone(),
            has_wall_property: self.has_wall_property,
            is_hidden: self.is_hidden,
            y: self.position.1,
            shape: self.shape(),
            picture: None,
            collisions: Vec::new(),
        };
        if let Some(tile) = &self.tile {
            self.add_tile(&mut object, tile, palette);
        }
        object
    }

    fn add_tile(&self, object: &mut Object, named: &NamedTile, palette: &mut Palette) {
        let (index, flipped) = palette.add(named);
        let tile = &palette.tiles[index as usize];
        let width = if self.size.0 > 0.0 { self.size.0 } else { tile.size.0 };
        let height = if self.size.1 > 0.0 { self.size.1 } else { tile.size.1 };
        let (anchor_x, anchor_y) = named.tileset.anchor;
        // The tileset's offset is stretched along with the tile.
        let corner = Placement::at(
            tile.offset.0 / tile.size.0 - anchor_x,
            tile.offset.1 / tile.size.1 - anchor_y,
        );
        let unflipped = corner.then(Placement::stretched(width, height)).then(self.placement());
        let placement = flipped.flipping().then(unflipped);

        object.shape = Shape {
            outline: Outline::Box,
            placement: unflipped,
        };
        object.picture = Some(PlacedTile { index, placement });
        object.collisions = named.collisions(placement);
        if let Some(details) = named.details() {
            object.class = self.class.clone().or(details.class.clone());
            object.has_wall_property |= details.has_wall_property;
        }
    }
}

impl Object {
    /// Its own shape, and its collision shapes.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.collisions.iter().chain([&self.shape])
    }

    /// Moves it, with all that belongs to it.
    pub fn shift(&mut self, shift: Placement) {
        for shape in self.collisions.iter_mut().chain([&mut self.shape]) {
            shape.placement = shape.placement.then(shift);
        }
        if let Some(picture) = &mut self.picture {
            picture.placement = picture.placement.then(shift);
        }
    }
}
