//! The `panels` layout: narration, the party, the open quests and the commands, each in a box of its own.

use super::FramePlan;
use super::dialogue::draw_dialogue_box;
use crate::base::text::theme;
use crate::rules::world::{Presenter, QuestState};
use crate::screen::widgets::{self, BOX_MARGINS, Gauge, Paint, Panels};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::journal_entries;
use crate::ui::reader::StoryScreen;
use crate::ui::reader::status::draw_heading_on_border;
use crate::ui::words;

impl StoryScreen {
    pub(super) fn draw_panels(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let FramePlan {
            session, cx, regions, ..
        } = *plan;
        let panels = Panels::of(plan.area, cx.tap);
        let presenter = session.presenter();
        draw_dialogue_box(canvas, regions.frame, plan);
        self.draw_line(canvas, regions.text, plan, paint);
        draw_party(canvas, panels, presenter, paint);
        let goals = widgets::boxed(canvas, panels.side, cx.say(words::GOALS));
        draw_open_quests(canvas, goals, presenter, paint);

        // A long menu grows upward, over the party.
        let wanted_rows = self.input_height(session, cx, panels.commands.w - BOX_MARGINS) + 2;
        let rows = wanted_rows.clamp(panels.commands.h, panels.commands.h + panels.party.h);
        let commands = Rect {
            y: panels.commands.bottom() - rows,
            h: rows,
            ..panels.commands
        };
        paint.notice_room = paint
            .notice_room
            .map(|room| room.split_bottom(rows - panels.commands.h).0);
        let inside = widgets::boxed(canvas, commands, "");
        draw_heading_on_border(canvas, commands.row(0).inset(2, 0), session);
        self.draw_input(canvas, inside, plan, paint);
        self.draw_modes(canvas, commands, plan, paint);
    }
}

/// Draws a gauge for each member, spaced out if there is room.
fn draw_party(canvas: &mut Canvas, panels: Panels, presenter: Presenter, paint: &mut Paint) {
    let inside = panels.party_box(canvas, presenter);
    let mut gauges = Vec::new();
    for &who in presenter.world.party.iter() {
        let mut gauge = Gauge::of(presenter, who);
        let (_, max_hp) = gauge.hp;
        // Somebody who does not fight has no level, and must not look knocked out.
        if max_hp <= 0 {
            gauge.note = Default::default();
            gauge.hp = (1, 0);
        }
        gauges.push(gauge);
    }
    let rows: i32 = gauges.iter().map(|gauge| gauge.rows(inside.w)).sum();
    let gap = if rows + gauges.len() as i32 - 1 <= inside.h {
        1
    } else {
        0
    };
    widgets::in_turns(canvas, inside, rows, paint, |canvas, mut free, _| {
        for gauge in &gauges {
            let (place, below) = free.split_top(gauge.rows(inside.w) + gap);
            gauge.draw(canvas, place, presenter);
            free = below;
        }
    });
}

fn draw_open_quests(canvas: &mut Canvas, room: Rect, presenter: Presenter, paint: &mut Paint) {
    let mut quests = journal_entries(presenter);
    quests.retain(|quest| quest.progress == QuestState::Active);
    // Each quest but the last has a blank row under it.
    let quest_rows = quests.iter().map(|quest| widgets::height(&quest.title, room.w - 2) + 1);
    let rows = quest_rows.sum::<i32>() - 1;
    widgets::in_turns(canvas, room, rows, paint, |canvas, mut free, _| {
        for quest in quests {
            canvas.put(free.x, free.y, '★', theme::GOLD);
            let below = widgets::paragraph(canvas, free.split_left(2).1, &quest.title.into(), theme::TEXT);
            free = free.split_bottom(below.h - 1).1;
        }
    });
}
