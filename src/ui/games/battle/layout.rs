//! Where the parts of a battle go: in five panels, stacked on an upright screen, or in two columns on a low one.

use super::gauges::SideGauges;
use crate::base::art::Anchor;
use crate::base::text::theme;
use crate::rules::games::battle::words;
use crate::screen::widgets::{self, Paint, Panels};
use crate::screen::{Canvas, Rect};
use crate::ui::games::ViewContext;
use crate::ui::games::seat::Seat;
use crate::ui::viewport::is_narrow;

/// The rows that the box of foes keeps, however large a speaker's face is.
const MIN_FOES_BOX_ROWS: i32 = 11;
const MAX_FACE_ROWS: i32 = 16;
/// A picture of fewer rows shows nothing that can be made out.
const MIN_PICTURE_ROWS: i32 = 3;

/// The room inside each part.
#[derive(Clone, Copy)]
pub struct BattleLayout {
    pub log: Rect,
    pub party: Rect,
    pub foes: Rect,
    /// Where the foes stand. The box of commands may cover its foot.
    pub picture: Rect,
    /// The box of commands, with its border.
    pub commands: Rect,
}

/// What there is to lay out.
pub struct BattleContents<'a> {
    /// The title of the log.
    pub round: String,
    pub party: &'a SideGauges,
    pub foes: &'a SideGauges,
    /// The rows that the box of commands would like at some width.
    pub command_rows: &'a dyn Fn(i32) -> i32,
}

impl BattleLayout {
    /// Lays the battle out, and draws the boxes and any speaker.
    pub fn draw(canvas: &mut Canvas, contents: &BattleContents, cx: &ViewContext, paint: &mut Paint) -> Self {
        if Panels::fit(cx.area, cx.tap) {
            return Self::draw_panels(canvas, contents, cx, paint);
        }
        canvas.fill(cx.area, theme::PANEL);
        let mut layout = if is_narrow(cx.area) || 2 * cx.area.h > cx.area.w {
            Self::stacked(cx.area, contents, cx)
        } else {
            Self::in_two_columns(cx.area, contents)
        };
        if layout.picture.h < MIN_PICTURE_ROWS {
            layout.log.h += layout.picture.h;
            layout.picture.h = 0;
        }
        canvas.fill(layout.picture, theme::NIGHT);
        layout
    }

    fn draw_panels(canvas: &mut Canvas, contents: &BattleContents, cx: &ViewContext, paint: &mut Paint) -> Self {
        let mut panels = Panels::of(cx.area, cx.tap);
        let log_box = draw_speaker(canvas, &mut panels, cx, paint);
        let command_rows = (contents.command_rows)(cx.area.w).min(cx.area.h * 2 / 5);
        let extra_rows = (command_rows - panels.commands.h).max(0);
        panels.party = panels.party.split_bottom(extra_rows).0;
        let (foes_box, _) = panels.side.split_bottom(extra_rows);
        Self {
            log: widgets::boxed(canvas, log_box, &contents.round),
            party: panels.party_box(canvas, cx.presenter),
            foes: widgets::boxed(canvas, foes_box, &cx.presenter.say(words::FOES)),
            picture: panels.picture,
            commands: cx.area.split_bottom(panels.commands.h + extra_rows).1,
        }
    }

    /// The log, the picture, the foes, the party and the commands, from top to bottom.
    fn stacked(area: Rect, contents: &BattleContents, cx: &ViewContext) -> Self {
        let (log, rest) = area.split_top((area.h / 7).clamp(3, 5));
        let usual_command_rows = 2 + (2 * cx.tap.rows).max(3);
        let command_rows =
            (contents.command_rows)(area.w).clamp(usual_command_rows, (area.h * 9 / 20).max(usual_command_rows));
        let (rest, commands) = rest.split_bottom(command_rows);
        let party_rows = contents.party.rows(area.w - 2);
        let foe_rows = contents.foes.rows(area.w - 2);
        let (rest, party) = rest.split_bottom(party_rows.min((rest.h - foe_rows).max(rest.h / 2)));
        let gap = if rest.h > foe_rows + MIN_PICTURE_ROWS { 1 } else { 0 };
        let (picture, foes) = rest.split_bottom(gap).0.split_bottom(foe_rows);
        Self {
            log: log.inset(1, 0),
            party: party.inset(1, 0),
            foes: foes.inset(1, 0),
            picture,
            commands,
        }
    }

    /// The log, the picture and the foes at the left; the party and the commands at the right.
    fn in_two_columns(area: Rect, contents: &BattleContents) -> Self {
        let (left, right) = area.split_left(area.w / 2);
        let (log, rest) = left.split_top(3);
        let (picture, foes) = rest.split_bottom(contents.foes.rows(left.w - 2));
        let (party, commands) = right.split_top(contents.party.rows(right.w - 2).min(area.h / 2));
        Self {
            log: log.inset(1, 0),
            party: party.inset(1, 0),
            foes: foes.inset(1, 0),
            picture,
            commands,
        }
    }
}

/// While anybody speaks, they share the top panel with the log. Their face reaches down into the foes' box, and never
/// into the picture. Returns the log's part.
fn draw_speaker(canvas: &mut Canvas, panels: &mut Panels, cx: &ViewContext, paint: &mut Paint) -> Rect {
    let top = panels.narration;
    let seat = Seat::new(cx, None);
    if !seat.is_speaking(paint) {
        return top;
    }
    let (log_area, seat_area) = top.split_left(top.w * 9 / 20);
    let Some(face) = seat.face(paint) else {
        seat.draw_speech(canvas, seat_area, paint);
        return log_area;
    };
    let spare_rows = (panels.side.h - MIN_FOES_BOX_ROWS).max(0);
    let most_rows = (top.h + spare_rows).min(MAX_FACE_ROWS);
    // Pixel art is sharp at its own size, and at half of that.
    let (columns, rows) = match face.fixed_size() {
        Some((columns, rows)) => (columns, rows.clamp(top.h, most_rows.max(top.h))),
        None if most_rows == MAX_FACE_ROWS => (MAX_FACE_ROWS * 13 / 8, MAX_FACE_ROWS),
        None => (MAX_FACE_ROWS * 13 / 16, (MAX_FACE_ROWS / 2).max(top.h)),
    };
    let (speech_area, face_column) = seat_area.split_right(columns.min(panels.side.w));
    paint.art(canvas, &face, Rect { h: rows, ..face_column }, Anchor::Center);
    panels.side = panels.side.split_top(rows - top.h).1;
    seat.draw_speech(canvas, speech_area, paint);
    log_area
}
