//! The story's meters, in whatever room the top row has left.

use crate::base::text::{self, theme};
use crate::screen::{Canvas, Rect};

/// The columns of a gauge's bar, at most, and between two meters.
const BAR: i32 = 8;
const GAP: i32 = 2;

/// One meter in words.
pub struct MeterView {
    pub title: String,
    pub figure: String,
    /// Its value and its most, if it is a gauge.
    pub share: Option<(i64, i64)>,
    /// How its bar looks.
    pub style: text::Style,
}

/// Draws meters at the right of the longest free stretch of a row. Short of room, bars shrink, and then titles.
pub fn meters(canvas: &mut Canvas, row: Rect, meters: &[MeterView]) {
    if meters.is_empty() {
        return;
    }
    let (room, count) = (canvas.longest_free(row).inset(2, 0), meters.len() as i32);
    let needed = |bar: i32, title: i32| {
        let width = |meter: &MeterView| {
            text::width(&meter.title).min(title)
                + 1
                + text::width(&meter.figure)
                + if meter.share.is_some() && bar > 0 { bar + 1 } else { 0 }
        };
        meters.iter().map(width).sum::<i32>() + GAP * (count - 1)
    };
    let sizes = (3..=BAR)
        .rev()
        .map(|bar| (bar, room.w))
        .chain((2..=room.w).rev().map(|title| (0, title)));
    let (bar, title) = sizes
        .into_iter()
        .find(|&(bar, title)| needed(bar, title) <= room.w)
        .unwrap_or((0, 2));
    let place = room.split_right(needed(bar, title)).1;
    canvas.repeat(place.inset(-1, 0), ' ', theme::TEXT);
    let (canvas, mut x) = (&mut canvas.within(place), place.x);
    for meter in meters {
        x = canvas.print(x, row.y, &text::shorten(&meter.title, title), theme::SOFT) + 1;
        if let Some((value, most)) = meter.share.filter(|_| bar > 0) {
            super::bar(
                canvas,
                Rect::new(x, row.y, bar, 1),
                value.clamp(0, most.max(0)),
                most,
                meter.style,
            );
            x += bar + 1;
        }
        x = canvas.print(x, row.y, &meter.figure, theme::TEXT) + GAP;
    }
}
