//! The cards for a lost game and for an ending.

use super::FramePlan;
use crate::base::id::EndingId;
use crate::base::text::theme;
use crate::play::controller;
use crate::play::progress::Session;
use crate::screen::Canvas;
use crate::screen::widgets::{self, Paint};
use crate::ui::illustration::background_art;
use crate::ui::reader::StoryScreen;
use crate::ui::{Context, words};

impl StoryScreen {
    pub(super) fn draw_game_over(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let cx = plan.cx;
        canvas.tint(cx.area, theme::NIGHT, 55);
        let entries = self.menu_entries(plan.session, cx);
        let place = cx.area.centered(34, self.menu.height(&entries, 28, cx.tap) + 6);
        widgets::outline(canvas, place, theme::BAD);
        let (heading, list) = place.inset(3, 2).split_top(2);
        canvas.center(heading.row(0), cx.say(controller::words::GAME_OVER), theme::BAD.bold());
        self.menu.draw(canvas, list, &entries, paint);
    }
}

/// Draws an ending's card: under the picture if there is one, and otherwise in the middle.
pub(super) fn draw_ending(canvas: &mut Canvas, ending: EndingId, plan: &FramePlan, paint: &mut Paint) {
    let FramePlan {
        session, cx, regions, ..
    } = *plan;
    let lines = ending_lines(ending, session, cx);
    let has_picture = background_art(&session.story, session.state().now.stage.background).is_some();
    let mut room = cx.area;
    if regions.has_dialogue_box() && has_picture {
        let rows = widgets::card_rows(&lines, cx.area.w).max(regions.frame.h);
        room = cx.area.split_bottom(rows).1;
    }
    let card = widgets::card(canvas, room, &lines, theme::ACCENT, paint);
    paint.notice_room = paint.notice_room.map(|room| room.split_top(card.y - room.y).0);
    widgets::plate(canvas, card, cx.say(words::THE_END), theme::SOFT);
}

/// An ending's title and description, and how many endings the player has found.
fn ending_lines(ending: EndingId, session: &Session, cx: &Context) -> Vec<String> {
    let endings = &session.story.catalog.endings;
    let presenter = session.presenter();
    let found = endings
        .ids()
        .filter(|&id| endings.is_among(id, &session.files.profile().endings))
        .count();
    let mut lines = vec![presenter.name(endings[ending].title)];
    if let Some(about) = endings[ending].about {
        lines.push(presenter.about(Some(about)));
    }
    lines.push(String::new());
    lines.push(cx.fill(words::ENDINGS_FOUND, &[&found, &endings.len()]));
    lines
}
