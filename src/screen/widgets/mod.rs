//! The pieces that screens are built from: boxes, menus, bars, a text field and the hint bar.

mod field;
mod hints;
mod menu;
mod meters;
mod panels;

use std::time::Duration;

pub use field::Field;
pub use hints::{hint_bar, words};
pub use menu::{Menu, MenuEntry};
pub use meters::{MeterView, meters};
pub use panels::{Gauge, Panels};

use crate::base::art::{Anchor, Art};
use crate::base::text::{self, OwnedLanguage, Style, Styled, theme};
use crate::keys::Key;
use crate::screen::{Canvas, Rect};

/// The tables of what widgets say.
pub const PHRASES: [&[text::Phrase]; 2] = [words::PHRASES, panels::PHRASES];

/// What a scene hears: one of its keys, or a click on one of the things it numbered while drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A key, or a click on its hint.
    Key(Key),
    /// A click.
    Spot(usize),
    /// A click at a column and row. A scene that wants to know those marks its area with any.
    At(i32, i32),
}

/// What drawing a frame needs to know, and what it leaves behind besides cells.
#[derive(Debug, Default)]
pub struct Paint {
    /// The time of this frame.
    pub now: Duration,
    /// The player's language.
    pub language: OwnedLanguage,
    /// The player's keys.
    pub keys: crate::keys::Keymap,
    /// Whether the player asked for reduced motion.
    pub calm: bool,
    /// What can be clicked; later ones lie on top.
    pub spots: Vec<(Rect, Press)>,
    /// When something that moves needs its next frame. A still screen leaves this empty, and the game sleeps.
    pub wake: Option<Duration>,
}

impl Paint {
    /// Asks for a frame at that time.
    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |earlier| earlier.min(time)));
    }

    /// How far, in percent, an animation has come; `None` once it is over. Frames are asked for until then.
    pub fn animate(&mut self, start: Duration, length: Duration) -> Option<i32> {
        let gone = self.now.checked_sub(start).filter(|gone| *gone < length)?;
        self.wake_at((self.now + Duration::from_millis(33)).min(start + length));
        Some((gone.as_micros() * 100 / length.as_micros()) as i32)
    }

    /// Draws a picture. With reduced motion it keeps to its first frame.
    pub fn art(&mut self, canvas: &mut Canvas, art: &Art, area: Rect, anchor: Anchor) {
        let next = art.draw(canvas, area, anchor, if self.calm { Duration::ZERO } else { self.now });
        if let Some(next) = next.filter(|_| !self.calm) {
            self.wake_at(next);
        }
    }
}

/// Draws a bordered box, and gives the room inside it.
pub fn boxed(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    outline(canvas, area, theme::EDGE);
    plate(canvas, area, title, theme::ACCENT.bold());
    area.inset(2, 1)
}

/// Draws a box without a title, its border in a given style.
pub fn outline(canvas: &mut Canvas, area: Rect, edge: Style) {
    canvas.fill(area, theme::PANEL);
    border(canvas, area, edge);
}

/// Draws a border over whatever is there.
pub fn border(canvas: &mut Canvas, area: Rect, edge: Style) {
    let (canvas, right, bottom) = (&mut canvas.within(area), area.right() - 1, area.bottom() - 1);
    for (x, y, top_corner, bottom_corner) in [(area.x, area.y, '╭', '╰'), (right, bottom, '╮', '╯')] {
        canvas.repeat(Rect { y, h: 1, ..area }.inset(1, 0), '─', edge);
        canvas.repeat(Rect { x, w: 1, ..area }, '│', edge);
        canvas.put(x, area.y, top_corner, edge);
        canvas.put(x, bottom, bottom_corner, edge);
    }
}

/// Writes a name on the top border of a box.
pub fn plate(canvas: &mut Canvas, area: Rect, name: &str, style: Style) {
    if !name.is_empty() {
        let row = area.row(0).inset(2, 0);
        canvas.left(row, &format!(" {} ", text::shorten(name, row.w - 2)), style);
    }
}

/// Writes a note at the right of a box's bottom border.
pub fn footnote(canvas: &mut Canvas, area: Rect, note: &str, style: Style) {
    if !note.is_empty() {
        let row = area.row(area.h - 1).inset(2, 0);
        canvas.right(row, &format!(" {} ", text::shorten(note, row.w - 2)), style);
    }
}

/// The rows that text takes at a width.
pub fn height(text: &str, columns: i32) -> i32 {
    text::wrap(text, columns).len() as i32
}

/// Draws wrapped text from the top of an area, and gives the room left below it.
pub fn paragraph(canvas: &mut Canvas, area: Rect, text: &Styled, style: Style) -> Rect {
    let rows = text::wrap(text.text(), area.w);
    let rest = area.split_top(rows.len() as i32).1;
    for (y, row) in (area.y..area.bottom()).zip(rows) {
        canvas.within(area).print_styled(area.x, y, text, row, style);
    }
    rest
}

/// Draws a box around centred lines, in the middle of an area. The first line is its heading. Gives its place.
pub fn card(canvas: &mut Canvas, area: Rect, lines: &[String], heading: Style) -> Rect {
    let columns = lines
        .iter()
        .map(|line| text::width(line))
        .max()
        .unwrap_or(0)
        .max(20)
        .min(area.w - 6);
    let rows_of = |(n, line): (usize, &'_ String)| {
        text::wrap(line, columns)
            .into_iter()
            .map(|row| (n, line[row].to_owned()))
            .collect::<Vec<_>>()
    };
    let rows: Vec<(usize, String)> = lines.iter().enumerate().flat_map(rows_of).collect();
    let place = area.centered(columns + 6, rows.len() as i32 + 2);
    outline(canvas, place, heading);
    for (y, (n, row)) in (0..).zip(rows) {
        canvas.center(
            place.inset(2, 1).row(y),
            &row,
            if n == 0 { heading.bold() } else { theme::TEXT },
        );
    }
    place
}

/// Draws a bar filled to `value` of `most`. Anything above nothing shows, and only the full value fills it.
pub fn bar(canvas: &mut Canvas, row: Rect, value: i64, most: i64, style: Style) {
    let share = (i128::from(value) * i128::from(row.w) / i128::from(most.max(1))) as i32;
    let (full, empty) = row.split_left(share.max(i32::from(value > 0)));
    let (filled, hollow) = if canvas.is_ascii() {
        ('#', '.')
    } else if canvas.has_shades() {
        ('━', '━')
    } else {
        ('━', '·')
    };
    canvas.repeat(full, filled, style);
    canvas.repeat(
        empty,
        hollow,
        if canvas.has_shades() {
            Style::ink(theme::GLOW)
        } else {
            theme::GREYED
        },
    );
}
