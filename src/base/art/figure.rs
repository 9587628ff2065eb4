//! Figures that walk, each cut from a sheet.

use super::Art;

/// The poses of somebody who walks.
#[derive(Debug)]
pub struct Figure {
    /// The poses for each way that it can face, clockwise from up. All four have as many, and at least one.
    pub rows: [Vec<Art>; 4],
}

impl Figure {
    /// Of three poses the middle one stands, and otherwise the first.
    pub fn standing(&self, facing: usize) -> &Art {
        let row = &self.rows[facing];
        &row[usize::from(row.len() == 3)]
    }

    /// The pose after walking so many cells. Each leg has its turn once in two cells.
    pub fn walking(&self, facing: usize, cells_walked: f64) -> &Art {
        let row = &self.rows[facing];
        let in_cycle = |length: usize| (cells_walked * length as f64 / 2.0) as usize % length;
        match row.len() {
            3 => &row[[0, 1, 2, 1][in_cycle(4)]],
            // In a long row, the first pose only stands.
            5.. => &row[1 + in_cycle(row.len() - 1)],
            length => &row[(1 + in_cycle(length)) % length],
        }
    }
}
