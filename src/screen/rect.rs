//! Rectangles of cells. They may reach off the screen, and are never smaller than empty.

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// Its columns.
    pub w: i32,
    /// Its rows.
    pub h: i32,
}

impl Rect {
    /// A rectangle; a negative size counts as none.
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self {
            x,
            y,
            w: w.max(0),
            h: h.max(0),
        }
    }

    /// The column after its last.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// The row after its last.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Whether a cell is in it.
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The part it shares with `other`.
    #[must_use]
    pub fn meet(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        )
    }

    /// The same with a margin taken off each side.
    #[must_use]
    pub fn inset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.x + columns, self.y + rows, self.w - 2 * columns, self.h - 2 * rows)
    }

    /// The same, moved.
    #[must_use]
    pub fn moved(self, columns: i32, rows: i32) -> Self {
        Self {
            x: self.x + columns,
            y: self.y + rows,
            ..self
        }
    }

    /// A rectangle in its middle, no larger than itself.
    #[must_use]
    pub fn centered(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.clamp(0, self.w), h.clamp(0, self.h));
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// One of its rows, counted from its top.
    #[must_use]
    pub fn row(self, n: i32) -> Self {
        Self::new(self.x, self.y + n, self.w, 1).meet(self)
    }

    /// Its first `rows`, and the rest.
    pub fn split_top(self, rows: i32) -> (Self, Self) {
        let rows = rows.clamp(0, self.h);
        (
            Self { h: rows, ..self },
            Self {
                y: self.y + rows,
                h: self.h - rows,
                ..self
            },
        )
    }

    /// The rest, and its last `rows`.
    pub fn split_bottom(self, rows: i32) -> (Self, Self) {
        self.split_top(self.h - rows)
    }

    /// Its first `columns`, and the rest.
    pub fn split_left(self, columns: i32) -> (Self, Self) {
        let columns = columns.clamp(0, self.w);
        (
            Self { w: columns, ..self },
            Self {
                x: self.x + columns,
                w: self.w - columns,
                ..self
            },
        )
    }

    /// The rest, and its last `columns`.
    pub fn split_right(self, columns: i32) -> (Self, Self) {
        self.split_left(self.w - columns)
    }

    /// The `n`th of `of` equal columns.
    #[must_use]
    pub fn column(self, n: i32, of: i32) -> Self {
        let edge = |n| self.x + self.w * n / of.max(1);
        Self::new(edge(n), self.y, edge(n + 1) - edge(n), self.h)
    }
}
