//! The `panels` layout: narration, the party, the open quests and the commands, each in a box of its own.

use super::FramePlan;
use super::dialogue::draw_dialogue_box;
use super::status::draw_heading;
use crate::base::text::theme;
use crate::rules::world::{Presenter, QuestState};
use crate::screen::widgets::{self, Gauge, Paint, Panels};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::journal_entries;
use crate::ui::reader::StoryScreen;
use crate::ui::words;

impl StoryScreen {
    pub(super) fn draw_panels(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let FramePlan {
            session, cx, regions, ..
        } = *plan;
        let panels = Panels::of(plan.area);
        let presenter = session.presenter();
        draw_dialogue_box(canvas, regions.frame, session);
        self.draw_line(canvas, regions.text, plan, paint);
        draw_party(canvas, panels, presenter);
        let goals = widgets::boxed(canvas, panels.side, cx.say(words::GOALS));
        draw_open_quests(canvas, goals, presenter);

        // A long menu grows upward, over the party.
        let wanted_rows = self.input_height(session, cx, panels.commands.w - 4) + 2;
        let rows = wanted_rows.clamp(panels.commands.h, panels.commands.h + panels.party.h);
        let commands = Rect {
            y: panels.commands.bottom() - rows,
            h: rows,
            ..panels.commands
        };
        let inside = widgets::boxed(canvas, commands, "");
        draw_heading(canvas, commands.row(0).inset(2, 0), session, " ");
        self.draw_input(canvas, inside, plan, paint);
        self.draw_modes(canvas, commands, plan, paint);
    }
}

/// Draws a gauge for each member. If there are too many, the last row counts the rest.
fn draw_party(canvas: &mut Canvas, panels: Panels, presenter: Presenter) {
    let inside = panels.party_box(canvas, presenter);
    let party = &presenter.world.party;
    let mut shown = party.len();
    if party.len() as i32 > inside.h {
        shown = (inside.h - 1).max(0) as usize;
        canvas.left(
            inside.row(inside.h - 1),
            &format!("+{}", party.len() - shown),
            theme::SOFT,
        );
    }
    for (index, &who) in party[..shown].iter().enumerate() {
        let mut gauge = Gauge::of(presenter, who);
        let (_, max_hp) = gauge.hp;
        // Somebody who does not fight has no level, and must not look knocked out.
        if max_hp <= 0 {
            gauge.note = Default::default();
            gauge.hp = (1, 0);
        }
        gauge.draw(canvas, Panels::gauge_place(inside, index, party.len()), presenter);
    }
}

fn draw_open_quests(canvas: &mut Canvas, mut room: Rect, presenter: Presenter) {
    for quest in journal_entries(presenter) {
        if quest.progress != QuestState::Active {
            continue;
        }
        canvas.within(room).put(room.x, room.y, '★', theme::GOLD);
        let below = widgets::paragraph(canvas, room.split_left(2).1, &quest.title.into(), theme::TEXT);
        room = room.split_bottom(below.h - 1).1;
    }
}
