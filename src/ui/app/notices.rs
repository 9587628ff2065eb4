//! Notices and warnings. They are drawn over a picture, or else in the hint bar, and never over the story's text.

use std::time::Duration;

use crate::base::text::{self, Style, theme};
use crate::keys::Key;
use crate::screen::widgets::{self, BOX_MARGINS, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::context::Toast;
use crate::ui::{Context, words};

/// The most notices on screen at once.
const MAX_TOASTS_SHOWN: usize = 5;
/// The most notices that are shown or waiting. Beyond that, the oldest are dropped.
const MAX_TOASTS_QUEUED: usize = 15;
/// The widest that a notice's text is set.
const TOAST_COLUMNS: i32 = 60;
/// A room with fewer columns is no place for a notice.
const LEAST_ROOM_COLUMNS: i32 = 20;
/// The columns of a notice that are not text: a coloured bar, and a space on each side.
const BANNER_MARGIN: i32 = 3;

/// Draws as many notices as the page has room for. With room for none, the first takes the place of the hints.
pub(super) fn draw_toasts(canvas: &mut Canvas, toasts: &mut Vec<Toast>, hint_bar: Rect, paint: &mut Paint) {
    toasts.retain(|toast| toast.until.is_none_or(|until| until > paint.now));
    toasts.drain(..toasts.len().saturating_sub(MAX_TOASTS_QUEUED));
    let mut room = paint.notice_room.unwrap_or_default();
    let mut shown = 0;
    for toast in toasts.iter_mut().take(MAX_TOASTS_SHOWN) {
        let columns = text::width(&toast.text).min(room.w - BANNER_MARGIN).min(TOAST_COLUMNS);
        if room.w < LEAST_ROOM_COLUMNS {
            break;
        }
        let rows = widgets::height(&toast.text, columns);
        if rows > room.h {
            break;
        }
        let (strip, rest) = room.split_top(rows);
        draw_toast(canvas, strip.split_right(columns + BANNER_MARGIN).1, toast, paint);
        room = rest;
        shown += 1;
    }
    if shown == 0
        && let Some(first) = toasts.first_mut()
    {
        let place = place_in_hint_bar(first, hint_bar, paint);
        draw_toast(canvas, place, first, paint);
        shown = 1;
    }
    // One that has lost its place gets its whole time when it is next shown.
    for waiting in &mut toasts[shown..] {
        waiting.until = None;
    }
}

/// The part of the hint bar that a notice takes: what the hints leave free if that will do, and else all before the way
/// out. The hints that it covers can no longer be clicked.
fn place_in_hint_bar(toast: &Toast, bar: Rect, paint: &mut Paint) -> Rect {
    let in_bar = |place: &Rect| !place.intersection(bar).is_empty();
    let hints = paint.click_areas.iter().filter(|(place, _)| in_bar(place));
    let hints_end = hints.clone().map(|(place, _)| place.right()).max().unwrap_or(bar.x);
    let wanted_columns = text::width(&toast.text) + BANNER_MARGIN;
    if hints_end + wanted_columns < bar.right() && !paint.tap.is_finger {
        return bar.split_right(wanted_columns).1;
    }
    let way_out = hints.clone().find(|(_, press)| *press == Press::Key(Key::Esc));
    let place = match way_out {
        Some((way_out, _)) if way_out.y > bar.y => bar.split_top(way_out.y - bar.y).0,
        Some((way_out, _)) if way_out.x - bar.x > LEAST_ROOM_COLUMNS => bar.split_left(way_out.x - bar.x - 1).0,
        _ => bar,
    };
    paint
        .click_areas
        .retain(|(hint, _)| hint.intersection(place).is_empty());
    place
}

/// Draws a notice, and starts its time. If it is longer than its place, it is shown a part at a time.
fn draw_toast(canvas: &mut Canvas, place: Rect, toast: &mut Toast, paint: &mut Paint) {
    let (inside, _) = draw_banner(canvas, place, toast.style).split_right(1);
    let rows = text::wrap(&toast.text, inside.w);
    let parts: Vec<_> = rows.chunks(inside.h.max(1) as usize).collect();
    let time = reading_time(text::width(&toast.text));
    let until = *toast.until.get_or_insert(paint.now + time);

    let time_per_part = time / parts.len().max(1) as u32;
    let parts_to_come = ((until - paint.now).as_micros() - 1) / time_per_part.as_micros().max(1);
    paint.wake_at(until - time_per_part * parts_to_come as u32);
    let part = parts.iter().rev().nth(parts_to_come as usize).or(parts.first());
    for (y, row) in (0..).zip(part.copied().unwrap_or_default()) {
        canvas.left(inside.row(y), &toast.text[row.clone()], toast.style);
    }
}

/// How long a notice of some width stays on screen.
fn reading_time(columns: i32) -> Duration {
    Duration::from_millis(2200 + 35 * columns as u64)
}

/// Draws a panel with a coloured bar at its left, and returns the room for its text.
fn draw_banner(canvas: &mut Canvas, place: Rect, style: Style) -> Rect {
    canvas.fill(place, theme::PANEL);
    canvas.repeat(place.split_left(1).0, '▌', style);
    place.split_left(2).1
}

/// Draws the warning that progress is not being saved, at the top left.
pub(super) fn draw_warning(canvas: &mut Canvas, cx: &Context) {
    let Some(warning) = cx.warning() else { return };
    let (rows, _) = cx.area.split_top(widgets::height(warning, cx.area.w - BANNER_MARGIN));
    let (place, _) = rows.split_left(text::width(warning) + BANNER_MARGIN);
    let inside = draw_banner(canvas, place, theme::BAD);
    widgets::paragraph(canvas, inside, &warning.into(), theme::BAD.bold());
}

/// Draws what is wrong with a watched story over its picture, leaving the dialogue box clear.
pub(super) fn draw_watch_error(canvas: &mut Canvas, cx: &Context) {
    const DIALOGUE_ROWS: i32 = 6;
    let Some(error) = &cx.watch_error else { return };
    let error = text::clean(error.trim_end());
    let rows = widgets::height(&error, cx.area.w - BOX_MARGINS) + 2;
    let place = Rect {
        h: rows.min(cx.area.h - DIALOGUE_ROWS),
        ..cx.area
    };
    widgets::outline(canvas, place, theme::BAD);
    widgets::footnote(canvas, place, cx.say(words::MEND_IT), theme::BAD);
    widgets::paragraph(canvas, place.inset(2, 1), &(*error).into(), theme::TEXT);
}
