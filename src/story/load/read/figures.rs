//! Art with `walks`, which makes a sheet a walking figure.

use std::sync::Arc;

use super::ValueReader;
use super::nodes::{entry_at, has};
use crate::base::art::{Art, Figure, Image, Picture};
use crate::base::diagnostic::{Code, Span};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::world::Direction;
use crate::story::format::{DIRECTIONS, art};

impl ValueReader<'_, '_> {
    /// The figure that some art is, if it has `walks`. Its `frames` are those that `cell` and `at` have cut.
    pub(super) fn figure(&mut self, node: &Node, frames: &[Picture]) -> Option<Figure> {
        let Some(walks) = entry_at(node, art::WALKS) else {
            let columns = entry_at(node, art::COLUMNS)?;
            self.report
                .require(node, art::WALKS.name, "art with `columns`", columns.span);
            return None;
        };
        if !has(node, art::CELL) || !has(node, art::FILE) {
            let hint = "give the sheet and the size of one pose, as in {file: folk.png, cell: [16, 24], walks: [down, left, right, up]}";
            return self.report.fail(
                Code::Missing,
                walks.span,
                "art with `walks` needs a `file` and a `cell`",
                hint,
            );
        }
        let first = match frames {
            [Picture::Image(first)] => first,
            [_, _, ..] => {
                let hint = "give only the figure's top left cell, as in `at: [3, 0]`";
                return self.report.fail(
                    Code::Type,
                    walks.span,
                    "art with `walks` takes one cell as its `at`",
                    hint,
                );
            }
            // What is wrong with the file has been reported.
            _ => return None,
        };
        let directions = self.directions(walks)?;
        let columns = self.steps_in_a_row(node, first)?;
        let mut rows: [Vec<Image>; 4] = Default::default();
        for (row, (direction, span)) in directions.iter().enumerate() {
            let Some(poses) = (0..columns).map(|column| first.neighbour(column, row)).collect() else {
                let message = format!("the sheet has only {row} rows from this figure's first cell on");
                return self.report.fail(
                    Code::Type,
                    *span,
                    message,
                    "see that `cell` is the size of one pose, and `at` the figure's top left cell",
                );
            };
            rows[*direction as usize] = poses;
        }
        let (first_direction, _) = directions[0];
        Some(Figure {
            rows: Direction::ALL.map(|facing| poses_facing(facing, &rows, first_direction)),
        })
    }

    /// The directions of the rows, of which there is at least one.
    fn directions(&mut self, walks: &MapEntry) -> Option<Vec<(Direction, Span)>> {
        let mut directions: Vec<(Direction, Span)> = Vec::new();
        for item in walks.node.items() {
            let direction = self.report.expect_word(item, "direction", &DIRECTIONS)?;
            if let Some(&(_, first)) = directions.iter().find(|(known, _)| *known == direction) {
                self.report.duplicate(item.text().unwrap_or_default(), item.span, first);
                return None;
            }
            directions.push((direction, item.span));
        }
        if directions.is_empty() {
            let hint = "list the way that each row faces, as in [down, left, right, up]";
            return self
                .report
                .fail(Code::Missing, walks.span, "this `walks` has no directions", hint);
        }
        Some(directions)
    }

    fn steps_in_a_row(&mut self, node: &Node, first: &Image) -> Option<usize> {
        let most = *art::COLUMNS.range().end() as usize;
        let to_right_edge = (0..most)
            .take_while(|&column| first.neighbour(column, 0).is_some())
            .count();
        let Some(written) = node.get(art::COLUMNS.name) else {
            return Some(to_right_edge);
        };
        let columns = self.report.expect_number(written, art::COLUMNS.range())? as usize;
        if columns > to_right_edge {
            let message = format!("the sheet has only {to_right_edge} columns from this figure's first cell on");
            return self.report.fail(
                Code::Type,
                written.span,
                message,
                "see that `cell` is the size of one pose",
            );
        }
        Some(columns)
    }
}

/// A side that has no row is the other side mirrored. Failing that, the row for down or else the first row stands in.
fn poses_facing(facing: Direction, rows: &[Vec<Image>; 4], first: Direction) -> Vec<Art> {
    let row = |direction: Direction| Some(&rows[direction as usize]).filter(|row| !row.is_empty());
    let is_sideways = matches!(facing, Direction::Left | Direction::Right);
    let images: Vec<Image> = match (row(facing), row(facing.turned(2))) {
        (None, Some(other_side)) if is_sideways => other_side.iter().map(Image::mirrored).collect(),
        (own, _) => {
            let poses = own.or(row(Direction::Down)).unwrap_or(&rows[first as usize]);
            poses.iter().filter_map(|pose| pose.neighbour(0, 0)).collect()
        }
    };
    images
        .into_iter()
        .map(|image| Art::still(Picture::Image(Arc::new(image))))
        .collect()
}
