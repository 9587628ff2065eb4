//! Rectangles of cells. They may reach off the screen, and are never smaller than empty.

use crate::base::art::Region;

/// A rectangle of cells, or where that is said, of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The width in columns.
    pub w: i32,
    /// The height in rows.
    pub h: i32,
}

impl Rect {
    /// A rectangle from its top left corner and its size. A negative size counts as 0.
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self {
            x,
            y,
            w: w.max(0),
            h: h.max(0),
        }
    }

    /// The first column to the right of the rectangle.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below the rectangle.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Whether the rectangle has no cells.
    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    /// This rectangle cut into tiles of at most `columns` by `rows`, from its top left corner. Only those that reach
    /// into `wanted` are given.
    pub fn tiles(self, columns: i32, rows: i32, wanted: Self) -> Vec<Self> {
        let wanted = wanted.intersection(self);
        let mut tiles = Vec::new();
        if wanted.is_empty() {
            return tiles;
        }
        let left = wanted.x - (wanted.x - self.x) % columns;
        let top = wanted.y - (wanted.y - self.y) % rows;
        for y in (top..wanted.bottom()).step_by(rows as usize) {
            for x in (left..wanted.right()).step_by(columns as usize) {
                tiles.push(Self::new(x, y, columns, rows).intersection(self));
            }
        }
        tiles
    }

    /// Whether a cell is inside the rectangle.
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The intersection of this rectangle and `other`.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, right - x, bottom - y)
    }

    /// This rectangle of pixels, counted from the corner of an `outer` one that holds it.
    pub(super) fn region_in(self, outer: Self) -> Region {
        Region {
            x: (self.x - outer.x) as usize,
            y: (self.y - outer.y) as usize,
            width: self.w as usize,
            height: self.h as usize,
        }
    }

    /// This rectangle with a margin taken off each side.
    #[must_use]
    pub fn inset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.x + columns, self.y + rows, self.w - 2 * columns, self.h - 2 * rows)
    }

    /// This rectangle, moved right and down.
    #[must_use]
    pub fn moved(self, columns: i32, rows: i32) -> Self {
        Self {
            x: self.x + columns,
            y: self.y + rows,
            ..self
        }
    }

    /// This rectangle with its columns multiplied by `across / divisor`, and its rows by `down / divisor`. Each edge goes
    /// to the nearest whole number, so rectangles that touch still do.
    #[must_use]
    pub fn scaled(self, across: i32, down: i32, divisor: i32) -> Self {
        let edge = |at: i32, factor: i32| (2 * at * factor + divisor).div_euclid(2 * divisor);
        let x = edge(self.x, across);
        let y = edge(self.y, down);
        Self::new(x, y, edge(self.right(), across) - x, edge(self.bottom(), down) - y)
    }

    /// A rectangle of the given size in the middle of this one, and no larger than this one.
    #[must_use]
    pub fn centered(self, w: i32, h: i32) -> Self {
        let w = w.clamp(0, self.w);
        let h = h.clamp(0, self.h);
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Row `n` of this rectangle, counted from 0 at its top. It is empty if there is no such row.
    #[must_use]
    pub fn row(self, n: i32) -> Self {
        Self::new(self.x, self.y + n, self.w, 1).intersection(self)
    }

    /// Splits the rectangle into its first `rows` and the rest.
    pub fn split_top(self, rows: i32) -> (Self, Self) {
        let rows = rows.clamp(0, self.h);
        let top = Self { h: rows, ..self };
        let rest = Self {
            y: self.y + rows,
            h: self.h - rows,
            ..self
        };
        (top, rest)
    }

    /// Splits the rectangle into the rest and its last `rows`.
    pub fn split_bottom(self, rows: i32) -> (Self, Self) {
        self.split_top(self.h - rows)
    }

    /// Splits the rectangle into its first `columns` and the rest.
    pub fn split_left(self, columns: i32) -> (Self, Self) {
        let columns = columns.clamp(0, self.w);
        let left = Self { w: columns, ..self };
        let rest = Self {
            x: self.x + columns,
            w: self.w - columns,
            ..self
        };
        (left, rest)
    }

    /// Splits the rectangle into the rest and its last `columns`.
    pub fn split_right(self, columns: i32) -> (Self, Self) {
        self.split_left(self.w - columns)
    }

    /// Part `n`, from 0, of this rectangle cut into `count` equally wide parts.
    #[must_use]
    pub fn column(self, n: i32, count: i32) -> Self {
        let edge = |n| self.x + self.w * n / count.max(1);
        Self::new(edge(n), self.y, edge(n + 1) - edge(n), self.h)
    }
}
