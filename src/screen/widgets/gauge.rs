//! Bars, and the gauges of fighters that are made of them.

use super::panels::LEVEL;
use super::{height, paragraph};
use crate::base::id::CharacterId;
use crate::base::text::{self, Style, theme};
use crate::rules::world::{HP, MP, Presenter};
use crate::screen::{Canvas, Rect};

/// Draws a bar filled to `value` of `most`. Anything above nothing shows, and only the full value fills it.
pub fn bar(canvas: &mut Canvas, row: Rect, value: i64, most: i64, style: Style) {
    let share = (i128::from(value) * i128::from(row.w) / i128::from(most.max(1))) as i32;
    let filled_columns = if value > 0 { share.max(1) } else { share };
    let (filled, empty) = row.split_left(filled_columns);

    let filled_glyph = if canvas.is_ascii() { '#' } else { '━' };
    // Without shades to tell the two parts apart, their glyphs must.
    let empty_glyph = if canvas.is_ascii() {
        '.'
    } else if canvas.has_shades() {
        '━'
    } else {
        '·'
    };
    let empty_style = if canvas.has_shades() {
        Style::ink(theme::GLOW)
    } else {
        theme::GREYED
    };
    canvas.repeat(filled, filled_glyph, style);
    canvas.repeat(empty, empty_glyph, empty_style);
}

/// A fighter's name and bars.
#[derive(Clone, Debug)]
pub struct Gauge {
    /// The fighter's name.
    pub name: String,
    /// How the name looks.
    pub style: Style,
    /// A level or a status to show beside the name, and how it looks.
    pub note: (String, Style),
    /// Hit points, and the most there can be.
    pub hp: (i64, i64),
    /// Magic points, and the most there can be. If that is 0, they are not shown.
    pub mp: (i64, i64),
}

impl Gauge {
    /// The gauge of a party member, as it stands.
    pub fn of(presenter: Presenter, who: CharacterId) -> Self {
        let member = &presenter.world.members[who];
        let color = presenter.catalog.characters[who].color;
        Self {
            name: presenter.who(who),
            style: Style::ink(color).over(theme::TEXT).bold(),
            note: (presenter.fill(LEVEL, &[&member.level]), theme::SOFT),
            hp: (member.hp, member.base.hp),
            mp: (member.mp, member.base.mp),
        }
    }

    /// The style of the hit points' bar, which warns when a quarter or less is left.
    pub fn hp_style(&self) -> Style {
        let (hp, most_hp) = self.hp;
        if hp * 4 <= most_hp { theme::BAD } else { theme::GOOD }
    }

    /// The rows that [`Gauge::draw`] takes at a width.
    pub fn rows(&self, columns: i32) -> i32 {
        let has_bar = |(_, most): (i64, i64)| i32::from(most > 0);
        self.name_rows(columns) + has_bar(self.hp) + has_bar(self.mp)
    }

    /// The name wraps, if it is too long to share a row with the note.
    fn name_rows(&self, columns: i32) -> i32 {
        height(&self.name, columns - self.note_columns())
    }

    fn note_columns(&self) -> i32 {
        let (note, _) = &self.note;
        if note.is_empty() { 0 } else { text::width(note) + 1 }
    }

    /// How the name looks just now.
    pub fn name_style(&self) -> Style {
        let (hp, _) = self.hp;
        if hp == 0 { theme::GREYED } else { self.style }
    }

    /// Draws the name, and under it a bar for each kind of points.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect, presenter: Presenter) {
        let (name_place, place) = place.split_top(self.name_rows(place.w));
        let (note, note_style) = &self.note;
        canvas.right(name_place.row(0), note, *note_style);
        let (name_place, _) = name_place.split_right(self.note_columns());
        paragraph(canvas, name_place, &self.name.as_str().into(), self.name_style());

        let (_, most_hp) = self.hp;
        let (_, most_mp) = self.mp;
        let digits = most_hp.max(most_mp).to_string().len();
        let hp_label = presenter.say(HP);
        let mp_label = presenter.say(MP);
        // A story's own word may be long, and the figures matter more.
        let room_for_label = place.w - 2 * digits as i32 - 6;
        let label_columns = text::width(&hp_label)
            .max(text::width(&mp_label))
            .min(room_for_label)
            .max(2);

        let mut draw_points = |row: i32, label: &str, (value, most): (i64, i64), style: Style| {
            if most <= 0 || row >= place.h {
                return;
            }
            let (label_place, rest) = place.row(row).split_left(label_columns);
            canvas.left(label_place, label, theme::SOFT);
            let bar_place = canvas.right(rest, &format!("{value:>digits$}/{most:<digits$}"), theme::TEXT);
            bar(canvas, bar_place.inset(1, 0), value, most, style);
        };
        draw_points(0, &hp_label, self.hp, self.hp_style());
        draw_points(1, &mp_label, self.mp, theme::MAGIC);
    }
}
