//! The outline of an object, and the cells that it covers.

use super::xml::{Element, Failure, is_measure};
use crate::base::art::Placement;
use crate::rules::world::Point;

/// A place in pixels.
pub type Position = (f64, f64);

#[derive(Clone, Debug)]
pub enum Outline {
    /// A square of side 1.
    Box,
    /// The circle inside that square.
    Ellipse,
    Polygon(Vec<Position>),
    Polyline(Vec<Position>),
}

/// An outline, and where it lies.
#[derive(Clone, Debug)]
pub struct Shape {
    pub outline: Outline,
    pub placement: Placement,
}

/// The cells of a map, as shapes meet them.
#[derive(Clone, Copy)]
pub struct CellGrid {
    /// The columns and rows.
    pub size: (i32, i32),
    /// The width and height of a cell.
    pub cell_pixels: (f64, f64),
}

impl CellGrid {
    pub fn cell_under(self, (x, y): Position) -> Point {
        (
            (x / self.cell_pixels.0).floor() as i32,
            (y / self.cell_pixels.1).floor() as i32,
        )
    }

    pub fn middle_of(self, (x, y): Point) -> Position {
        (
            (f64::from(x) + 0.5) * self.cell_pixels.0,
            (f64::from(y) + 0.5) * self.cell_pixels.1,
        )
    }

    /// A cell's place in a list of all, row after row, unless it is beyond the edge.
    pub fn index(self, (x, y): Point) -> Option<usize> {
        let is_inside = (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y);
        is_inside.then(|| (y * self.size.0 + x) as usize)
    }

    pub fn cell_count(self) -> usize {
        (self.size.0 * self.size.1) as usize
    }

    /// The columns and the rows that some bounds reach into.
    fn within(self, [left, top, right, bottom]: [f64; 4]) -> [std::ops::Range<i32>; 2] {
        let first = self.cell_under((left, top));
        let last = self.cell_under((right, bottom));
        [
            first.0.max(0)..last.0.saturating_add(1).min(self.size.0),
            first.1.max(0)..last.1.saturating_add(1).min(self.size.1),
        ]
    }
}

impl Outline {
    /// The outline that an object names, if it is not a box.
    pub fn of(object: Element) -> Result<Option<Self>, Failure> {
        for child in object.children() {
            match child.tag() {
                "ellipse" => return Ok(Some(Self::Ellipse)),
                "polygon" => return Ok(Some(Self::Polygon(corners(child)?))),
                "polyline" => return Ok(Some(Self::Polyline(corners(child)?))),
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn corners(&self) -> &[Position] {
        match self {
            Self::Box | Self::Ellipse => &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
            Self::Polygon(corners) | Self::Polyline(corners) => corners,
        }
    }

    fn contains(&self, (x, y): Position) -> bool {
        match self {
            Self::Box => (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y),
            Self::Ellipse => (x - 0.5).powi(2) + (y - 0.5).powi(2) <= 0.25,
            Self::Polyline(_) => false,
            Self::Polygon(corners) => {
                // A point is inside if a line from it to the right crosses an odd number of sides.
                let mut is_inside = false;
                for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    let spans_row = (from.1 > y) != (to.1 > y);
                    is_inside ^= spans_row && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0);
                }
                is_inside
            }
        }
    }
}

/// The corners of a polygon or a line, of which there is at least one.
fn corners(element: Element) -> Result<Vec<Position>, Failure> {
    let measure = |text: &str| text.parse().ok().filter(|&value| is_measure(value));
    let corner = |pair: &str| pair.split_once(',').and_then(|(x, y)| measure(x).zip(measure(y)));
    let corners: Option<Vec<Position>> = element
        .text("points")
        .unwrap_or("0,0")
        .split_whitespace()
        .map(corner)
        .collect();
    corners.ok_or_else(|| element.bad_value("points"))
}

impl Shape {
    /// This shape, placed once more.
    pub fn placed(&self, placement: Placement) -> Self {
        Self {
            outline: self.outline.clone(),
            placement: self.placement.then(placement),
        }
    }

    pub fn contains(&self, position: Position) -> bool {
        self.outline.contains(self.placement.inverse().apply(position))
    }

    fn bounds(&self) -> [f64; 4] {
        let mut bounds = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
        for &corner in self.outline.corners() {
            let (x, y) = self.placement.apply(corner);
            bounds = [bounds[0].min(x), bounds[1].min(y), bounds[2].max(x), bounds[3].max(y)];
        }
        bounds
    }

    pub fn is_point(&self) -> bool {
        let [left, top, right, bottom] = self.bounds();
        left == right && top == bottom
    }

    pub fn middle(&self) -> Position {
        let [left, top, right, bottom] = self.bounds();
        (left.midpoint(right), top.midpoint(bottom))
    }

    /// How many comparisons it takes to find its cells.
    pub fn work(&self, grid: CellGrid) -> usize {
        let [columns, rows] = grid.within(self.bounds());
        (1 + columns.len() * rows.len()).saturating_mul(self.outline.corners().len())
    }

    /// The cells whose middles it covers, in reading order. A line has the cells that it runs through.
    pub fn cells_covered(&self, grid: CellGrid) -> Vec<Point> {
        let [columns, rows] = grid.within(self.bounds());
        let back = self.placement.inverse();
        let mut cells = Vec::new();
        for y in rows {
            for x in columns.clone() {
                let middle = back.apply(grid.middle_of((x, y)));
                let is_covered = match &self.outline {
                    Outline::Polyline(corners) => corners.windows(2).any(|ends| {
                        let nearest = self.placement.apply(nearest_on_line(ends[0], ends[1], middle));
                        grid.cell_under(nearest) == (x, y)
                    }),
                    outline => outline.contains(middle),
                };
                if is_covered {
                    cells.push((x, y));
                }
            }
        }
        cells
    }

    /// The cells that it covers, or else the one under its middle. There is none if it lies off the map.
    pub fn cells(&self, grid: CellGrid) -> Vec<Point> {
        let mut cells = self.cells_covered(grid);
        let under_middle = grid.cell_under(self.middle());
        if cells.is_empty() && grid.index(under_middle).is_some() {
            cells.push(under_middle);
        }
        cells
    }
}

fn nearest_on_line(from: Position, to: Position, point: Position) -> Position {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let length_squared = (across * across + down * down).max(f64::EPSILON);
    let share = (((point.0 - from.0) * across + (point.1 - from.1) * down) / length_squared).clamp(0.0, 1.0);
    (from.0 + share * across, from.1 + share * down)
}
