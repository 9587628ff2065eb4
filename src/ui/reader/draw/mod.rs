//! Drawing the story's screen, from the back to the front: the picture, map or game; the text; and what lies over both.

mod dialogue;
mod endings;
mod novel;
mod page;
mod panels;
mod picked_item;

use super::StoryScreen;
use super::layout::Regions;
use super::status::{StatusStrip, draw_meters_at_foot, draw_meters_in_gap, wound_meters};
use super::walking::awaited_mover;
use crate::keys::Key;
use crate::play::controller::Waiting;
use crate::play::progress::Session;
use crate::screen::widgets::{self, MeterView, Paint, Panels, Press};
use crate::screen::{Canvas, Rect};
use crate::story::Layout;
use crate::ui::Context;
use crate::ui::viewport::is_narrow;

/// What one frame shows, and where.
struct FramePlan<'a> {
    session: &'a Session,
    cx: &'a Context,
    /// The screen above the hint bar, moved by any shake.
    area: Rect,
    regions: Regions,
    /// The dialogue box, which a menu or a question may have made taller than `regions.frame`.
    dialogue_box: Rect,
    /// The part of the picture that the dialogue box leaves uncovered.
    visible_picture: Rect,
    /// A meter for each member of the party who is hurt.
    wounds: Vec<MeterView>,
    is_walking: bool,
}

/// The parts of the screen while it shows a map.
struct MapRegions {
    map: Rect,
    /// The part of the map above the gauges of those who are hurt.
    uncovered: Rect,
    /// The row that names the thing at hand.
    label: Rect,
}

impl FramePlan<'_> {
    fn map_regions(&self) -> MapRegions {
        let (_, below_heading) = self.area.split_top(self.regions.heading.h.max(1));
        let (map, label) = below_heading.split_bottom(if is_narrow(self.area) { 2 } else { 1 });
        let (uncovered, _) = map.split_bottom(widgets::meter_rows(&self.wounds, map.w - 2).len() as i32);
        MapRegions { map, uncovered, label }
    }
}

impl StoryScreen {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, session: &Session, cx: &Context, paint: &mut Paint) {
        let area = cx.area.moved(self.animation.shake_offset(paint), 0);
        let plan = self.plan_frame(area, session, cx);
        self.draw_backdrop(canvas, &plan, paint);
        self.set_click_targets(&plan, paint);
        self.draw_foreground(canvas, &plan, paint);
        self.draw_picked_item(canvas, &plan, paint);
        let has_heading = match session.state().game() {
            // On a small screen, a game with a log has no heading, and its meters get a row of their own.
            Some(running) if session.state().is_game_on_top() => {
                !running.kind.has_narration_panel || Panels::fit(area, cx.tap)
            }
            _ => plan.regions.layout == Layout::Panels,
        };
        if has_heading {
            draw_meters_in_gap(canvas, area.row(0), session);
        }

        let has_stage = plan.visible_picture.h >= 3 && !session.state().is_game_on_top();
        let title_room = if has_stage {
            plan.visible_picture
        } else {
            area.split_top(3).0
        };
        self.animation.draw_chapter_title(canvas, title_room, paint);
        self.animation.draw_flash(canvas, paint);
    }

    fn plan_frame<'a>(&self, area: Rect, session: &'a Session, cx: &'a Context) -> FramePlan<'a> {
        let regions = Regions::for_session(session, area, cx.tap);
        let is_walking = self.is_walking(session);
        let dialogue_box = if regions.has_dialogue_box() && !is_walking {
            self.grown_dialogue_box(regions, session, cx)
        } else {
            regions.frame
        };
        let (visible_picture, _) = regions.picture.split_bottom(dialogue_box.h - regions.frame.h);
        FramePlan {
            session,
            cx,
            area,
            regions,
            dialogue_box,
            visible_picture,
            wounds: wound_meters(session),
            is_walking,
        }
    }

    /// Draws the running game; or else the map, the stage and the heading.
    fn draw_backdrop(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let session = plan.session;
        if let Some(game_screen) = &mut self.game_screen
            && session.state().is_game_on_top()
        {
            // The screen may have changed its size while a menu was over the game.
            game_screen.set_room(plan.cx.area, plan.cx.tap, session);
            game_screen.draw(canvas, plan.area, session, paint);
            return;
        }
        if let Some(map_screen) = &mut self.map_screen
            && session.state().now.stage.shows_map
        {
            let regions = plan.map_regions();
            let uncovered = if plan.is_walking {
                regions.uncovered
            } else {
                plan.visible_picture
            };
            map_screen.draw(canvas, regions.map, uncovered, session, paint);
        }
        let cast_room = self.room_for_cast(plan);
        self.animation
            .draw(canvas, plan.regions, plan.visible_picture, cast_room, session, paint);
        StatusStrip::of(session, plan.area.w).draw(canvas, plan.regions.heading, paint);
        let above_box = plan.area.split_top(plan.dialogue_box.y - plan.area.y).0;
        let notice_room = if plan.is_walking {
            plan.map_regions().uncovered
        } else if plan.regions.layout == Layout::Panels {
            plan.visible_picture
        } else {
            plan.visible_picture.intersection(above_box)
        };
        paint.notice_room = Some(notice_room.inset(1, 0));
    }

    /// A map or a game takes clicks only while the player is in it. With nothing else to click, a click is Enter.
    fn set_click_targets(&self, plan: &FramePlan, paint: &mut Paint) {
        if !plan.is_walking && self.waiting != Waiting::Move {
            paint.click_areas.clear();
            paint.scroll_areas.clear();
        }
        if paint.click_areas.is_empty() && !self.is_asking() && self.waiting != Waiting::GameOver {
            paint.click_areas.push((plan.cx.area, Press::Key(Key::Enter)));
        }
    }

    /// Draws whatever the player is to read or answer.
    fn draw_foreground(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        if let Some(map_screen) = &self.map_screen
            && plan.is_walking
        {
            let regions = plan.map_regions();
            map_screen.draw_label(canvas, regions.label, plan.session, paint);
            draw_meters_at_foot(canvas, regions.map, &plan.wounds);
            return;
        }
        if let Some(credits) = &self.credits {
            return credits.draw(canvas, plan.cx, paint);
        }
        match self.waiting {
            Waiting::Move | Waiting::Result => {}
            Waiting::Pause if awaited_mover(plan.session).is_some() => {}
            Waiting::GameOver => self.draw_game_over(canvas, plan, paint),
            Waiting::Ended(ending) => endings::draw_ending(canvas, ending, plan, paint),
            _ => match plan.regions.layout {
                Layout::Full if !self.is_reading() && !self.is_asking() => {}
                Layout::Novel | Layout::Full => self.draw_novel(canvas, plan, paint),
                Layout::Page => self.draw_page(canvas, plan, paint),
                Layout::Panels => self.draw_panels(canvas, plan, paint),
            },
        }
    }
}
