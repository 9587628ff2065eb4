//! Drawing the story's screen, from the back to the front: the picture, map or game; the text; and what lies over both.

mod dialogue;
mod endings;
mod novel;
mod page;
mod panels;
mod status;

use status::{draw_heading, draw_meters, wound_meters};

use super::StoryScreen;
use super::layout::Regions;
use crate::base::text::theme;
use crate::keys::Key;
use crate::play::controller::Waiting;
use crate::play::progress::Session;
use crate::screen::widgets::{self, MeterView, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::story::Layout;
use crate::ui::Context;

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
    /// The part of the map above `wounds`.
    uncovered: Rect,
    /// The map's last row if anybody is hurt, and otherwise empty.
    wounds: Rect,
    /// The row that names the thing at hand.
    label: Rect,
}

impl FramePlan<'_> {
    fn map_regions(&self) -> MapRegions {
        let (_, below_heading) = self.area.split_top(1);
        let (map, label) = below_heading.split_bottom(1);
        let (uncovered, wounds) = map.split_bottom(if self.wounds.is_empty() { 0 } else { 1 });
        MapRegions {
            map,
            uncovered,
            wounds,
            label,
        }
    }
}

impl StoryScreen {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, session: &Session, cx: &Context, paint: &mut Paint) {
        let area = cx.area.moved(self.animation.shake_offset(paint), 0);
        let plan = self.plan_frame(area, session, cx);
        self.draw_backdrop(canvas, &plan, paint);
        self.set_click_targets(&plan, paint);
        self.draw_foreground(canvas, &plan, paint);
        if plan.regions.layout != Layout::Full {
            draw_meters(canvas, area.row(0), session);
        } else if self.is_reading() || self.is_asking() {
            draw_meters(canvas, plan.dialogue_box.row(0), session);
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
        let regions = Regions::for_session(session, area);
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
        self.animation
            .draw(canvas, plan.regions, plan.visible_picture, session, paint);
        draw_heading(canvas, plan.regions.heading.inset(1, 0), session, "");
    }

    /// A map or a game takes clicks only while the player is in it. With nothing else to click, a click is Enter.
    fn set_click_targets(&self, plan: &FramePlan, paint: &mut Paint) {
        if !plan.is_walking && self.waiting != Waiting::Move {
            paint.click_areas.clear();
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
            map_screen.draw_label(canvas, regions.label, plan.session);
            canvas.fill(regions.wounds, theme::PANEL);
            widgets::meters(canvas, regions.wounds, &plan.wounds);
            return;
        }
        match self.waiting {
            Waiting::Move | Waiting::Result => {}
            Waiting::GameOver => self.draw_game_over(canvas, plan, paint),
            Waiting::Ended(ending) => endings::draw_ending(canvas, ending, plan.session, plan.cx),
            _ => match plan.regions.layout {
                Layout::Full if !self.is_reading() && !self.is_asking() => {}
                Layout::Novel | Layout::Full => self.draw_novel(canvas, plan, paint),
                Layout::Page => self.draw_page(canvas, plan, paint),
                Layout::Panels => self.draw_panels(canvas, plan, paint),
            },
        }
    }
}
