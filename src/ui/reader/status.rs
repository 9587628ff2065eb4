//! What stays in view while the story goes on: the place's name, the purse, the meters, and who is hurt.

use crate::base::id::CharacterId;
use crate::base::text::common_words::GOLD;
use crate::base::text::{self, theme};
use crate::play::progress::{Mode, Session};
use crate::rules::world::Presenter;
use crate::screen::widgets::{self, Gauge, MeterView, Paint};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::place_title;

/// The most rows that the strip takes from the picture. Beyond that, its rows take turns.
const MAX_STRIP_ROWS: i32 = 3;
/// The columns between the parts of a row.
const GAP: i32 = 2;

/// The place's name, the purse and the story's meters: on one row if they fit it, and else on as many as they need.
pub struct StatusStrip {
    title: String,
    /// The purse, if it stands in the first row.
    purse: String,
    meters: Vec<MeterView>,
    /// The columns that the meters have in the first row. With 0, they stand under it.
    columns_beside_title: i32,
    /// The columns between the margins.
    columns: i32,
}

impl StatusStrip {
    pub fn of(session: &Session, screen_columns: i32) -> Self {
        let presenter = session.presenter();
        let columns = screen_columns - 2;
        let title = place_title(session)
            .map(|title| presenter.name(title))
            .unwrap_or_default();
        let mut meters = story_meters(session);
        let mut purse = String::new();
        if shows_purse(session) {
            purse = format!("{} {}", presenter.say(GOLD), presenter.world.gold);
        }
        if !purse.is_empty() && text::width(&title) + GAP + text::width(&purse) > columns {
            purse.clear();
            let figure = presenter.world.gold.to_string();
            meters.push(MeterView {
                title: presenter.say(GOLD),
                figure,
                share: None,
                style: theme::GOLD,
            });
        }
        let free = columns - text::width(&title) - text::width(&purse) - 2 * GAP;
        let columns_beside_title = if widgets::meters_fit(&meters, free) { free } else { 0 };
        Self {
            title,
            purse,
            meters,
            columns_beside_title,
            columns,
        }
    }

    fn title_rows(&self) -> i32 {
        widgets::height(&self.title, self.columns)
    }

    fn meters_below(&self) -> Vec<&[MeterView]> {
        let below = if self.columns_beside_title > 0 {
            &[][..]
        } else {
            &self.meters
        };
        widgets::meter_rows(below, self.columns)
    }

    pub fn rows(&self) -> i32 {
        (self.title_rows() + self.meters_below().len() as i32).min(MAX_STRIP_ROWS)
    }

    pub fn draw(&self, canvas: &mut Canvas, strip: Rect, paint: &mut Paint) {
        canvas.fill(strip, theme::NIGHT);
        let meters_below = self.meters_below();
        let all_rows = self.title_rows() + meters_below.len() as i32;
        widgets::in_turns(canvas, strip.inset(1, 0), all_rows, paint, |canvas, whole, _| {
            let below = widgets::paragraph(canvas, whole, &self.title.as_str().into(), theme::ACCENT.bold());
            let (left_of_purse, _) = canvas.right(whole.row(0), &self.purse, theme::GOLD).split_right(GAP);
            if self.columns_beside_title > 0 {
                widgets::meters(
                    canvas,
                    left_of_purse.split_right(self.columns_beside_title).1,
                    &self.meters,
                );
            }
            if !meters_below.is_empty() {
                widgets::meters_in_rows(canvas, below, &self.meters);
            }
        });
    }
}

/// Draws the place's name and the purse, where the story has them, on the border of a box.
pub fn draw_heading_on_border(canvas: &mut Canvas, mut row: Rect, session: &Session) {
    let presenter = session.presenter();
    if shows_purse(session) {
        let purse = format!(" {} {} ", presenter.say(GOLD), presenter.world.gold);
        row = canvas.right(row, &purse, theme::GOLD).split_right(2).0;
    }
    if let Some(title) = place_title(session) {
        canvas.left(row, &format!(" {} ", presenter.name(title)), theme::ACCENT.bold());
    }
}

/// Draws the story's own meters in what a border or a game's heading leaves free of a row, if they fit there whole.
pub fn draw_meters_in_gap(canvas: &mut Canvas, row: Rect, session: &Session) {
    let room = canvas.longest_free(row).inset(2, 0);
    let meters = story_meters(session);
    if let Some(first_row) = widgets::meter_rows(&meters, room.w).first()
        && widgets::meters_fit(first_row, room.w)
    {
        widgets::meters(canvas, room, first_row);
    }
}

/// Draws the story's own meters on a row of their own. If there are too many for it, they take turns.
pub fn draw_meters_on_row(canvas: &mut Canvas, row: Rect, session: &Session, paint: &mut Paint) {
    canvas.fill(row, theme::NIGHT);
    let meters = story_meters(session);
    let room = row.inset(1, 0);
    let all_rows = widgets::meter_rows(&meters, room.w).len() as i32;
    widgets::in_turns(canvas, room, all_rows, paint, |canvas, whole, _| {
        widgets::meters_in_rows(canvas, whole, &meters);
    });
}

/// Draws meters on panels at the foot of a picture, and gives the part of it that is left.
pub fn draw_meters_at_foot(canvas: &mut Canvas, picture: Rect, meters: &[MeterView]) -> Rect {
    let rows = widgets::meter_rows(meters, picture.w - 2);
    let (above, foot) = picture.split_bottom(rows.len() as i32);
    canvas.fill(foot, theme::PANEL);
    widgets::meters_in_rows(canvas, foot.inset(1, 0), meters);
    above
}

fn shows_purse(session: &Session) -> bool {
    session.story.uses_gold && session.mode != Mode::Opening
}

pub fn story_meters(session: &Session) -> Vec<MeterView> {
    let mut meters = Vec::new();
    if session.mode == Mode::Opening {
        return meters;
    }
    for reading in session.controller().meters(session.state()) {
        meters.push(MeterView {
            title: reading.title(session.presenter()),
            figure: reading.figure.words(session.presenter()),
            share: reading.figure.share(),
            style: theme::ACCENT,
        });
    }
    meters
}

/// A meter for each member of the party who is hurt. A game shows that in its own way, if it matters there.
pub fn wound_meters(session: &Session) -> Vec<MeterView> {
    let mut meters = Vec::new();
    if session.state().game().is_some() {
        return meters;
    }
    let presenter = session.presenter();
    for who in presenter.world.roster(presenter.catalog) {
        let member = &presenter.world.members[who];
        if member.hp < member.base.hp || presenter.world.lasting_statuses(who).next().is_some() {
            meters.push(health_meter(presenter, who));
        }
    }
    meters
}

/// A member's hit points, with any statuses that persist.
pub fn health_meter(presenter: Presenter, who: CharacterId) -> MeterView {
    let gauge = Gauge::of(presenter, who);
    let (hp, max_hp) = gauge.hp;
    let mut figure = format!("{hp}/{max_hp}");
    for status in presenter.world.lasting_statuses(who) {
        figure = format!("{figure} {}", presenter.status(status));
    }
    MeterView {
        figure,
        share: Some(gauge.hp),
        style: gauge.hp_style(),
        title: gauge.name,
    }
}
