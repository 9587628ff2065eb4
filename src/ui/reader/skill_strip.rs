//! What stays of a battle while a skill's game is played in its place: the party's gauges, and what has just been said.

use super::status::{draw_meters_at_foot, health_meter};
use crate::base::text::theme;
use crate::play::progress::Session;
use crate::screen::widgets::{self, MeterView};
use crate::screen::{Canvas, Rect};

/// On a screen of fewer rows, the game needs those that the announcement would take.
const LEAST_ROWS_FOR_ANNOUNCEMENT: i32 = 19;
const MAX_ANNOUNCEMENT_ROWS: i32 = 2;

/// The rows at the foot of the screen, under a skill's game.
pub struct SkillStrip<'a> {
    /// The battle's words for the use of the skill.
    announcement: &'a str,
    gauges: Vec<MeterView>,
}

impl<'a> SkillStrip<'a> {
    /// The strip, if a skill's game is running.
    pub fn of(session: &Session, announcement: &'a str) -> Option<Self> {
        session.state().outer_game()?;
        let presenter = session.presenter();
        let fighters = presenter.world.fighters(presenter.catalog);
        Some(Self {
            announcement,
            gauges: fighters.map(|who| health_meter(presenter, who)).collect(),
        })
    }

    fn announcement_rows(&self, area: Rect) -> i32 {
        let rows = widgets::height(self.announcement, area.w - 2);
        let has_room = area.h >= LEAST_ROWS_FOR_ANNOUNCEMENT && rows <= MAX_ANNOUNCEMENT_ROWS;
        if has_room && !self.announcement.is_empty() {
            rows
        } else {
            0
        }
    }

    /// The part of the screen that it leaves to the game.
    pub fn room_above(&self, area: Rect) -> Rect {
        let gauge_rows = widgets::meter_rows(&self.gauges, area.w - 2).len() as i32;
        area.split_bottom(gauge_rows + self.announcement_rows(area)).0
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let above_gauges = draw_meters_at_foot(canvas, area, &self.gauges);
        let (_, place) = above_gauges.split_bottom(self.announcement_rows(area));
        canvas.fill(place, theme::PANEL);
        widgets::paragraph(canvas, place.inset(1, 0), &self.announcement.into(), theme::TEXT.bold());
    }
}
