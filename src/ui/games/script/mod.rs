//! A script's game on the screen: what it draws or else what it says, over a menu of the moves that need one.

mod captions;
mod controls;
mod drawing;
mod moves;

use std::time::Duration;

use self::controls::Controls;
use self::drawing::DrawingScale;
use self::moves::{legal_moves, menu_entries, menu_moves};
use super::context::draw_heading;
use super::layout::{GameLayout, GameNeeds};
use super::seat::Seat;
use super::{GameView, ViewContext};
use crate::base::text::{self, common_words, theme};
use crate::keys::{Binding, Hint};
use crate::rules::games::script::drawing::DrawCommand;
use crate::rules::games::script::{Script, ScriptGame, WAIT};
use crate::rules::games::{Game, Move, Numbering};
use crate::screen::widgets::{self, BOX_MARGINS, Menu, Paint, Press, TapSize};
use crate::screen::{Canvas, PARTS_PER_CELL, Rect};

/// How long a game in real time waits when it begins, and after it has been interrupted.
const START_DELAY: Duration = Duration::from_millis(700);
/// How long a skill's game waits, which comes in the middle of a battle.
const QUICK_START_DELAY: Duration = Duration::from_millis(300);
/// The least size of a cell of a drawing, in [`PARTS_PER_CELL`].
const LEAST_PARTS: i32 = 2;
/// The most times that a drawing is enlarged.
const MAX_ZOOM: i32 = 8;

#[derive(Clone)]
pub struct ScriptView {
    menu: Menu,
    /// Whether the clock has ticked since the game began or was last interrupted.
    is_ticking: bool,
    /// The area of the last frame, and its scale. In one area a drawing never grows again, or it would change its size
    /// with every longer caption.
    last_scale: Option<(Rect, DrawingScale)>,
    /// The most rows that the controls have taken at that scale, which they keep so that the drawing lies still.
    control_rows: i32,
}

impl Default for ScriptView {
    fn default() -> Self {
        Self {
            menu: Menu::numbered(Numbering::AllRows),
            is_ticking: false,
            last_scale: None,
            control_rows: 0,
        }
    }
}

impl GameView for ScriptView {
    type Game = ScriptGame;

    fn bindings(&self, game: &ScriptGame, cx: &ViewContext) -> Vec<Binding> {
        let script = game.script();
        let mut bindings = Vec::new();
        for legal in legal_moves(script, cx) {
            if !legal.definition.keys.is_empty() {
                bindings.push(Binding {
                    keys: legal.definition.keys.clone().into(),
                    hint: Some(Hint::Own(legal.text.to_owned())),
                });
            }
        }
        if !menu_moves(script, cx).is_empty() {
            bindings.extend(if script.draws() { Menu::GRID_KEYS } else { Menu::KEYS });
        }
        bindings
    }

    fn press(&mut self, press: Press, game: &ScriptGame, cx: &ViewContext) -> Option<Move> {
        let script = game.script();
        for legal in legal_moves(script, cx) {
            if legal.is_made_by(press) {
                return Some(Move::AtOnce(legal.definition.id.clone()));
            }
        }
        let listed = menu_moves(script, cx);
        let picked = self.menu.press(press, &menu_entries(&listed))?;
        Some(Move::AtOnce(listed.get(picked)?.definition.id.clone()))
    }

    fn tick_interval(&self, game: &ScriptGame, cx: &ViewContext) -> Option<Duration> {
        let start_delay = if cx.is_in_battle {
            QUICK_START_DELAY
        } else {
            START_DELAY
        };
        let Some(ticks_per_second) = game.script().pace else {
            return cx.prompt.allows(&Move::Go).then_some(start_delay);
        };
        let interval = Duration::from_secs(1) / ticks_per_second;
        Some(if self.is_ticking {
            interval
        } else {
            interval.max(start_delay)
        })
    }

    fn tick(&mut self, game: &ScriptGame) -> Move {
        self.is_ticking = true;
        if game.is_over() {
            Move::Go
        } else {
            Move::Pick(WAIT.into())
        }
    }

    fn pause(&mut self) {
        self.is_ticking = false;
    }

    fn allows_held_key(&self, game: &ScriptGame) -> bool {
        game.script().runs_in_real_time()
    }

    fn least_area(&self, game: &ScriptGame) -> Option<(i32, i32)> {
        let script = game.script();
        if !script.draws() || script.picture_rows.is_some() {
            return None;
        }
        let (columns, rows) = script.size;
        let menu_rows = if controls::has_menu(script) {
            controls::menu_rows(TapSize::default())
        } else {
            0
        };
        Some((columns, 1 + rows + menu_rows))
    }

    fn runs_in_real_time(&self, game: &ScriptGame) -> bool {
        game.script().runs_in_real_time() && !game.is_over()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &ScriptGame, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let script = game.script();
        let mut figures = Vec::new();
        if script.keeps_score() {
            figures.push((
                presenter.fill(common_words::SCORE, &[&game.score()]),
                theme::GOLD.bold(),
            ));
        }
        let stage = draw_heading(canvas, area, &game.title().say(presenter.language), &figures);
        cx.draw_scenery(canvas, stage);

        let seat = Seat::new(cx, game.opponent());
        let report = game.report(presenter.language);
        let layout = if script.draws() {
            let (scale, controls, layout) = self.fit_drawing(stage, &report.drawing, script, &seat, cx);
            let (columns, rows) = scale.size(script);
            scale.draw(
                canvas,
                layout.table.centered(columns, rows),
                &report.drawing,
                script,
                paint,
            );
            self.menu.set_most_across(5);
            if cx.result.is_none() || scale.rows < script.size.1 {
                controls.draw(canvas, layout.controls, &mut self.menu, paint);
            }
            layout
        } else {
            let needs = GameNeeds {
                board: (52.min(stage.w * 3 / 5), 18),
                least_board: (32, 14),
                control_rows: &|_| 0,
                has_seat: seat.is_needed(),
            };
            let layout = GameLayout::of(stage, &needs, cx);
            self.draw_description(canvas, layout.table, &report.lines.join("\n"), script, cx, paint);
            layout
        };
        seat.draw(canvas, layout.seat, paint);
        cx.draw_result(canvas, stage.split_bottom(4).1, paint);
    }
}

/// The scales at which a script's canvas may be drawn, the largest first.
fn scales(script: &Script) -> Vec<DrawingScale> {
    // Words cannot be enlarged, so only a game of pictures is.
    let max_zoom = if script.pictures.is_empty() { 1 } else { MAX_ZOOM };
    let mut scales = Vec::new();
    for zoom in (1..=max_zoom).rev() {
        scales.push(DrawingScale {
            rows: script.size.1,
            parts: zoom * PARTS_PER_CELL,
        });
    }
    if let Some(rows) = script.picture_rows {
        scales.extend(
            (LEAST_PARTS..=PARTS_PER_CELL)
                .rev()
                .map(|parts| DrawingScale { rows, parts }),
        );
    }
    scales
}

impl ScriptView {
    /// The largest scale at which the drawing and its controls both fit; or else the smallest.
    fn fit_drawing(
        &mut self,
        stage: Rect,
        drawing: &[DrawCommand],
        script: &Script,
        seat: &Seat,
        cx: &ViewContext,
    ) -> (DrawingScale, Controls, GameLayout) {
        let scales = scales(script);
        let last_index = scales.iter().position(|&scale| self.last_scale == Some((stage, scale)));
        let mut index = last_index.unwrap_or(0);
        loop {
            let scale = scales[index];
            let is_whole = scale.rows == script.size.1 && scale.parts >= PARTS_PER_CELL;
            let controls = Controls::of(drawing, scale, is_whole, script, cx);
            let kept_rows = if Some(index) == last_index {
                self.control_rows
            } else {
                0
            };
            let needs = GameNeeds {
                board: scale.size(script),
                least_board: scale.size(script),
                control_rows: &|columns| controls.rows(columns).max(kept_rows),
                has_seat: seat.is_needed(),
            };
            let layout = GameLayout::of(stage, &needs, cx);
            let has_room_for_controls = controls.rows(layout.controls.w) <= layout.controls.h;
            let crowds_out_seat = scale.parts > PARTS_PER_CELL && needs.has_seat && layout.seat.is_empty();
            let fits = layout.holds(needs.board) && has_room_for_controls && !crowds_out_seat;
            if fits || index + 1 == scales.len() {
                self.last_scale = Some((stage, scale));
                self.control_rows = layout.controls.h;
                return (scale, controls, layout);
            }
            index += 1;
        }
    }

    /// Draws a game that has no `draw`: its description over its menu, in one box.
    fn draw_description(
        &mut self,
        canvas: &mut Canvas,
        table: Rect,
        description: &str,
        script: &Script,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let entries = menu_entries(&menu_moves(script, cx));
        let widest_line = description.lines().map(text::width).max().unwrap_or(0);
        let widest = widest_line.max(self.menu.width(&entries));
        let columns = (widest + BOX_MARGINS).clamp(48, 104).min(table.w);
        let text_rows = widgets::height(description, columns - BOX_MARGINS).max(3);
        let menu_rows = self.menu.height(&entries, columns - BOX_MARGINS, cx.tap);
        let inside = widgets::boxed(canvas, table.centered(columns, text_rows + menu_rows + 3), "");
        // Short of room, the menu scrolls, but it keeps a third of the box.
        let max_menu_rows = (inside.h - text_rows - 1).max(inside.h / 3).max(cx.tap.rows);
        let (text_area, menu_area) = inside.split_bottom(menu_rows.min(max_menu_rows));
        widgets::paragraph_in_turns(canvas, text_area, &description.into(), theme::TEXT, paint);
        self.menu.draw(canvas, menu_area, &entries, paint);
    }
}
