//! The `panels` layout, which stories and battles share.

use super::bar;
use crate::base::id::CharacterId;
use crate::base::text::{Style, phrases, theme};
use crate::rules::world::Presenter;
use crate::screen::{Canvas, Rect};

phrases! {
    in "panels";
    PARTY = "Party" | "일행";
    LEVEL = "{level:Lv} {0}" | "{level:Lv} {0}";
}

/// Narration on top; party left, picture in the middle, foes or goals right; commands below.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named in the line above")]
pub struct Panels {
    pub narration: Rect,
    pub party: Rect,
    pub picture: Rect,
    pub side: Rect,
    pub commands: Rect,
}

impl Panels {
    /// The layout for an area of 80×23 or more.
    pub fn of(area: Rect) -> Self {
        let roomy = (area.h - 23).max(0);
        let (narration, rest) = area.split_top(5 + (roomy / 6).min(4));
        let (middle, commands) = rest.split_bottom(4 + (roomy / 8).min(2));
        let side = (area.w * 22 / 80).min(32);
        let (party, rest) = middle.split_left(side);
        let (picture, side) = rest.split_right(side);
        Self {
            narration,
            party,
            picture,
            side,
            commands,
        }
    }

    /// The rows in which a portrait is half its size.
    pub const FACE_ROWS: i32 = 8;

    /// The same with room at the top for a speaker's face, as far as the party's gauges can spare it.
    pub fn with_speaker(area: Rect, presenter: Presenter) -> Self {
        let mut panels = Self::of(area);
        let gauges = 3 * presenter.world.fighters(presenter.catalog).count().max(3) as i32 + 2;
        let wanted = if area.h >= 44 {
            2 * Self::FACE_ROWS
        } else {
            Self::FACE_ROWS
        };
        let rows = (wanted - panels.narration.h).min(panels.party.h - gauges).max(0);
        panels.narration.h += rows;
        for panel in [&mut panels.party, &mut panels.picture, &mut panels.side] {
            *panel = panel.split_top(rows).1;
        }
        panels
    }

    /// Draws the box of the party, and gives the room inside it.
    pub fn party_box(self, canvas: &mut Canvas, presenter: Presenter) -> Rect {
        super::boxed(canvas, self.party, &presenter.say(PARTY))
    }

    /// The rows for the `n`th of `count` gauges in a box, spaced out if there is room. Without enough, each loses its bars.
    pub fn gauge_place(inside: Rect, n: usize, count: usize) -> Rect {
        let rows = if inside.h >= 4 * count as i32 - 1 {
            4
        } else {
            (inside.h / count.max(1) as i32).clamp(1, 3)
        };
        Rect {
            y: inside.y + n as i32 * rows,
            h: rows.min(3),
            ..inside
        }
        .meet(inside)
    }
}

/// A fighter's name and bars.
#[derive(Clone, Debug)]
pub struct Gauge {
    /// Who.
    pub name: String,
    /// How the name looks.
    pub style: Style,
    /// A level or a status, beside the name.
    pub note: (String, Style),
    /// Hit points, and the most there can be.
    pub hp: (i64, i64),
    /// Magic points, and the most there can be; not shown if that is none.
    pub mp: (i64, i64),
}

impl Gauge {
    /// A party member as it stands.
    pub fn of(presenter: Presenter, who: CharacterId) -> Self {
        let member = &presenter.world.members[who];
        Self {
            name: presenter.who(who),
            style: Style::ink(presenter.catalog.characters[who].color)
                .over(theme::TEXT)
                .bold(),
            note: (presenter.fill(LEVEL, &[&member.level]), theme::SOFT),
            hp: (member.hp, member.base.hp),
            mp: (member.mp, member.base.mp),
        }
    }

    /// The colour of its hit points.
    pub fn health(&self) -> Style {
        if self.hp.0 * 4 <= self.hp.1 {
            theme::BAD
        } else {
            theme::GOOD
        }
    }

    /// Draws it on up to three rows.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect, presenter: Presenter) {
        let rest = canvas.right(place.row(0), &self.note.0, self.note.1);
        let name = if self.hp.0 == 0 { theme::GREYED } else { self.style };
        let room = rest.split_right(i32::from(!self.note.0.is_empty())).0;
        canvas.left(room, &crate::base::text::shorten_name(&self.name, room.w), name);
        let digits = self.hp.1.max(self.mp.1).to_string().len();
        let (hp, mp) = (
            presenter.say(crate::rules::world::HP),
            presenter.say(crate::rules::world::MP),
        );
        // A story's own word may be long, and the figures matter more.
        let columns = crate::base::text::width(&hp)
            .max(crate::base::text::width(&mp))
            .min(place.w - 2 * digits as i32 - 6)
            .max(2);
        for (row, label, (value, most), style) in [(1, hp, self.hp, self.health()), (2, mp, self.mp, theme::MAGIC)] {
            if most > 0 && row < place.h {
                let (name, row) = place.row(row).split_left(columns);
                canvas.left(name, &label, theme::SOFT);
                let rest = canvas.right(row, &format!("{value:>digits$}/{most:<digits$}"), theme::TEXT);
                bar(canvas, rest.inset(1, 0), value, most, style);
            }
        }
    }
}
