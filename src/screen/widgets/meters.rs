//! The story's meters, in whatever room a row has.

use super::bar;
use crate::base::text::{self, Style, theme};
use crate::screen::{Canvas, Rect};

const MAX_BAR_COLUMNS: i32 = 8;
const MIN_BAR_COLUMNS: i32 = 3;
const MIN_TITLE_COLUMNS: i32 = 2;
/// The columns between two meters.
const GAP: i32 = 2;

/// One meter, in the words in which it is shown.
pub struct MeterView {
    /// The meter's name.
    pub title: String,
    /// The meter's value, as it is written.
    pub figure: String,
    /// The value and the most that it can be, if the meter has a bar.
    pub share: Option<(i64, i64)>,
    /// How the bar looks.
    pub style: Style,
}

/// How much room each meter's parts are given.
#[derive(Clone, Copy)]
struct MeterLayout {
    /// The columns of a bar. With 0, bars are left out.
    bar_columns: i32,
    max_title_columns: i32,
}

impl MeterLayout {
    /// The most generous layout that fits `columns`, or else the tightest. Bars shrink first, then go, and then titles shrink.
    fn fitting(meters: &[MeterView], columns: i32) -> Self {
        let with_bars = |bar_columns| Self {
            bar_columns,
            max_title_columns: columns,
        };
        let without_bars = |max_title_columns| Self {
            bar_columns: 0,
            max_title_columns,
        };
        let shrinking_bars = (MIN_BAR_COLUMNS..=MAX_BAR_COLUMNS).rev().map(with_bars);
        let shrinking_titles = (MIN_TITLE_COLUMNS..=columns).rev().map(without_bars);
        let mut layouts = shrinking_bars.chain(shrinking_titles);
        layouts
            .find(|layout| layout.total_width(meters) <= columns)
            .unwrap_or(without_bars(MIN_TITLE_COLUMNS))
    }

    fn with_whole_titles(bar_columns: i32) -> Self {
        Self {
            bar_columns,
            max_title_columns: i32::MAX,
        }
    }

    /// Fills one row after another. A meter that is too wide for any has one to itself.
    fn rows(self, mut meters: &[MeterView], columns: i32) -> Vec<&[MeterView]> {
        let mut rows = Vec::new();
        while !meters.is_empty() {
            let count = (1..=meters.len())
                .take_while(|&count| self.total_width(&meters[..count]) <= columns)
                .last();
            let (row, rest) = meters.split_at(count.unwrap_or(1));
            rows.push(row);
            meters = rest;
        }
        rows
    }

    fn total_width(self, meters: &[MeterView]) -> i32 {
        let gaps = GAP * (meters.len() as i32 - 1);
        gaps + meters.iter().map(|meter| self.width(meter)).sum::<i32>()
    }

    fn width(self, meter: &MeterView) -> i32 {
        let title = text::width(&meter.title).min(self.max_title_columns);
        let has_bar = meter.share.is_some() && self.bar_columns > 0;
        let bar_and_space = if has_bar { self.bar_columns + 1 } else { 0 };
        title + 1 + bar_and_space + text::width(&meter.figure)
    }
}

/// Whether meters fit in so many columns with their titles whole.
pub fn meters_fit(meters: &[MeterView], columns: i32) -> bool {
    MeterLayout::with_whole_titles(0).total_width(meters) <= columns
}

/// Meters in as few rows of so many columns as will hold them whole. They keep their bars, if that takes no more rows.
pub fn meter_rows(meters: &[MeterView], columns: i32) -> Vec<&[MeterView]> {
    let with_bars = MeterLayout::with_whole_titles(MIN_BAR_COLUMNS).rows(meters, columns);
    let without_bars = MeterLayout::with_whole_titles(0).rows(meters, columns);
    if with_bars.len() == without_bars.len() {
        with_bars
    } else {
        without_bars
    }
}

/// Draws meters in their [rows](meter_rows) from the top of an area, all with bars of one length or all without.
pub fn meters_in_rows(canvas: &mut Canvas, area: Rect, meters: &[MeterView]) {
    let rows = meter_rows(meters, area.w);
    let bar_columns = rows
        .iter()
        .filter(|row| row.iter().any(|meter| meter.share.is_some()))
        .map(|row| MeterLayout::fitting(row, area.w).bar_columns)
        .min()
        .unwrap_or(0);
    for (y, row) in (0..area.h).zip(rows) {
        let layout = MeterLayout {
            bar_columns,
            ..MeterLayout::fitting(row, area.w)
        };
        draw_row(canvas, area.row(y), row, layout);
    }
}

/// Draws meters at the right of some `room` in a row. Short of room, bars shrink, and then titles.
pub fn meters(canvas: &mut Canvas, room: Rect, meters: &[MeterView]) {
    if !meters.is_empty() {
        draw_row(canvas, room, meters, MeterLayout::fitting(meters, room.w));
    }
}

fn draw_row(canvas: &mut Canvas, room: Rect, meters: &[MeterView], layout: MeterLayout) {
    let (_, place) = room.split_right(layout.total_width(meters));
    // The row may be a border, which is cleared with a space to spare on each side.
    canvas.repeat(place.inset(-1, 0), ' ', theme::TEXT);

    let mut canvas = canvas.within(place);
    let mut x = place.x;
    for meter in meters {
        let title = text::shorten(&meter.title, layout.max_title_columns);
        x = canvas.print(x, room.y, &title, theme::SOFT) + 1;
        if let Some((value, most)) = meter.share
            && layout.bar_columns > 0
        {
            let bar_place = Rect::new(x, room.y, layout.bar_columns, 1);
            bar(&mut canvas, bar_place, value.clamp(0, most.max(0)), most, meter.style);
            x = bar_place.right() + 1;
        }
        x = canvas.print(x, room.y, &meter.figure, theme::TEXT) + GAP;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_break_so_that_every_meter_has_a_bar() {
        let meters = ["Miss Thrale", "Tib", "Mobbs"].map(|title| MeterView {
            title: title.into(),
            figure: "36/36".into(),
            share: Some((36, 36)),
            style: theme::GOOD,
        });
        let counts: Vec<usize> = meter_rows(&meters, 34).iter().map(|row| row.len()).collect();
        assert_eq!(counts, [1, 2]);
    }
}
