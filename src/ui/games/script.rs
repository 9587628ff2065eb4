//! A script's game on the screen: what it draws or else what it says, over a menu of the moves that need one.

use std::time::Duration;

use super::context::draw_heading;
use super::seat::Seat;
use super::{GameView, ViewContext};
use crate::base::art::Anchor;
use crate::base::text::{self, Color, Style, theme};
use crate::keys::{Binding, Hint};
use crate::rules::games::script::drawing::{CanvasArea, DrawCommand};
use crate::rules::games::script::{OwnMove, Script, ScriptGame, WAIT};
use crate::rules::games::{Game, Move};
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};

/// How long a game in real time waits when it begins, and after it has been interrupted.
const START_DELAY: Duration = Duration::from_millis(700);
/// Clicks on a script's buttons are numbered from here, clear of the menu's rows.
const FIRST_BUTTON_SPOT: usize = 1 << 16;
/// The columns that a seat needs.
const MIN_SEAT_COLUMNS: i32 = 20;

#[derive(Clone)]
pub struct ScriptView {
    menu: Menu,
    /// Whether the clock has ticked since the game began or was last interrupted.
    is_ticking: bool,
}

impl Default for ScriptView {
    fn default() -> Self {
        Self {
            menu: Menu::numbered(),
            is_ticking: false,
        }
    }
}

/// One of the script's moves that can be made now.
struct LegalMove<'a> {
    definition: &'a OwnMove,
    /// Its words in the player's language.
    text: &'a str,
}

/// The legal moves, without the engine's own `wait`.
fn legal_moves<'a>(script: &'a Script, cx: &ViewContext<'a>) -> Vec<LegalMove<'a>> {
    let mut moves = Vec::new();
    for offer in &cx.prompt.offers {
        if let Some(definition) = script.moves.iter().find(|known| known.id == offer.id) {
            let text = offer.text.as_str();
            moves.push(LegalMove { definition, text });
        }
    }
    moves
}

/// The legal moves that stand in the menu. Beside a drawing, those are only the ones that have no key.
fn menu_moves<'a>(script: &'a Script, cx: &ViewContext<'a>) -> Vec<LegalMove<'a>> {
    let mut moves = legal_moves(script, cx);
    if script.draws() {
        moves.retain(|legal| legal.definition.keys.is_empty());
    }
    moves
}

fn menu_entries(moves: &[LegalMove]) -> Vec<MenuEntry> {
    let entry = |legal: &LegalMove| {
        let first_key = legal.definition.keys.first().map(|key| key.cap());
        MenuEntry::new(legal.text).note(first_key.unwrap_or_default())
    };
    moves.iter().map(entry).collect()
}

/// Whether a press is one of a move's own keys, or a click on one of its buttons.
fn is_shortcut_for(press: Press, own: &OwnMove, script: &Script) -> bool {
    match press {
        Press::Key(key) => own.keys.contains(&key),
        Press::Click(spot) => spot >= FIRST_BUTTON_SPOT && script.moves[spot - FIRST_BUTTON_SPOT].id == own.id,
        Press::At(..) => false,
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
            if is_shortcut_for(press, legal.definition, script) {
                return Some(Move::AtOnce(legal.definition.id.clone()));
            }
        }
        let listed = menu_moves(script, cx);
        let picked = self.menu.press(press, &menu_entries(&listed))?;
        Some(Move::AtOnce(listed.get(picked)?.definition.id.clone()))
    }

    fn tick_interval(&self, game: &ScriptGame, cx: &ViewContext) -> Option<Duration> {
        let Some(ticks_per_second) = game.script().pace else {
            return cx.prompt.allows(&Move::Go).then_some(START_DELAY);
        };
        let interval = Duration::from_secs(1) / ticks_per_second;
        Some(if self.is_ticking {
            interval
        } else {
            interval.max(START_DELAY)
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

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &ScriptGame, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let script = game.script();
        let (heading, below_heading) = area.split_top(1);
        let mut figures = Vec::new();
        if script.keeps_score() {
            figures.push((
                presenter.fill(widgets::words::SCORE, &[&game.score()]),
                theme::GOLD.bold(),
            ));
        }
        draw_heading(canvas, heading, &game.title().say(presenter.language), &figures);
        cx.draw_scenery(canvas, below_heading);

        let has_menu_bar = script.draws() && script.moves.iter().any(|known| known.keys.is_empty());
        let (stage, menu_bar) = below_heading.split_bottom(if has_menu_bar { 4 } else { 0 });
        let seat = Seat::new(cx, game.opponent());
        let layout = ScriptLayout::new(stage, script, &seat);
        let report = game.report(presenter.language);
        let entries = menu_entries(&menu_moves(script, cx));
        if script.draws() {
            layout.draw(canvas, &report.drawing, script, paint);
            self.spread_menu(menu_bar.w, &entries);
            if has_menu_bar && cx.result.is_none() {
                let inside = widgets::boxed(canvas, menu_bar, "");
                self.menu.draw(canvas, inside, &entries, paint);
            }
        } else {
            self.draw_description(canvas, layout.table, &report.lines.join("\n"), &entries, paint);
        }

        if layout.seat.w > 0 {
            seat.draw(canvas, layout.seat, paint);
        } else {
            seat.draw_speech(canvas, stage.split_bottom(1).1, paint);
        }
        cx.draw_result(canvas, below_heading.split_bottom(4).1);
    }
}

impl ScriptView {
    /// Puts as many entries side by side as fit, up to five.
    fn spread_menu(&mut self, columns: i32, entries: &[MenuEntry]) {
        let widest = entries.iter().map(|entry| text::width(entry.text.text())).max();
        let per_row = (columns / (widest.unwrap_or(0) + 8)).clamp(1, 5);
        self.menu = std::mem::take(&mut self.menu).across(per_row as usize);
    }

    /// Draws a game that has no `draw`: its description over its menu, in one box.
    fn draw_description(
        &mut self,
        canvas: &mut Canvas,
        table: Rect,
        description: &str,
        entries: &[MenuEntry],
        paint: &mut Paint,
    ) {
        let widest_line = description.lines().map(text::width).max().unwrap_or(0);
        let widest = widest_line.max(self.menu.width(entries));
        let columns = (widest + 4).clamp(48, 104).min(table.w);
        let text_rows = widgets::height(description, columns - 4).max(3);
        let menu_rows = self.menu.height(entries, columns - 4);
        let inside = widgets::boxed(canvas, table.centered(columns, text_rows + menu_rows + 3), "");
        // Short of room, the menu scrolls, but it keeps a third of the box.
        let max_menu_rows = (inside.h - text_rows - 1).max(inside.h / 3);
        let (text_area, menu_area) = inside.split_bottom(menu_rows.min(max_menu_rows));
        widgets::paragraph(canvas, text_area, &description.into(), theme::TEXT);
        self.menu.draw(canvas, menu_area, entries, paint);
    }
}

/// Where the parts of a script's game are on the screen.
struct ScriptLayout {
    /// Empty if there is no seat, or no room for one.
    seat: Rect,
    /// All that is beside the seat.
    table: Rect,
    /// The script's canvas, in the middle of the table.
    drawing_area: Rect,
    /// The columns and rows of the screen that one cell of the script's canvas takes.
    zoom: i32,
}

impl ScriptLayout {
    fn new(stage: Rect, script: &Script, seat: &Seat) -> Self {
        let (columns, rows) = script.size;
        let wanted_seat_columns = if seat.is_needed() { stage.w * 7 / 20 } else { 0 };
        // Words cannot be enlarged, so only a game of pictures is.
        let zoom = if script.pictures.is_empty() {
            1
        } else {
            let free_columns = stage.w - wanted_seat_columns.min(MIN_SEAT_COLUMNS);
            (free_columns / columns).min(stage.h / rows).max(1)
        };
        let seat_columns = wanted_seat_columns.min(stage.w - columns * zoom);
        let (seat, table) = stage.split_left(if seat_columns >= MIN_SEAT_COLUMNS {
            seat_columns
        } else {
            0
        });
        Self {
            seat,
            table,
            drawing_area: table.centered(columns * zoom, rows * zoom),
            zoom,
        }
    }

    fn on_screen(&self, area: CanvasArea) -> Rect {
        Rect::new(
            self.drawing_area.x + area.x * self.zoom,
            self.drawing_area.y + area.y * self.zoom,
            area.columns * self.zoom,
            area.rows * self.zoom,
        )
    }

    /// Carries out what the script's `draw` has asked for.
    fn draw(&self, canvas: &mut Canvas, drawing: &[DrawCommand], script: &Script, paint: &mut Paint) {
        let canvas = &mut canvas.within(self.drawing_area);
        canvas.fill(self.drawing_area, theme::NIGHT);
        for command in drawing {
            match *command {
                DrawCommand::Fill(area, color) => fill(canvas, self.on_screen(area), color),
                DrawCommand::Text(area, ref words, ink) => {
                    let middle_row = self.on_screen(area).row((self.zoom - 1) / 2);
                    canvas.center(middle_row, words, Style::ink(ink));
                }
                DrawCommand::Picture(area, index) => {
                    let (_, art) = &script.pictures[index];
                    paint.art(&mut canvas.on_grid(), art, self.on_screen(area), Anchor::Center);
                }
                DrawCommand::Button(area, index) => {
                    let place = self.on_screen(area).intersection(self.drawing_area);
                    paint.click_areas.push((place, Press::Click(FIRST_BUTTON_SPOT + index)));
                }
            }
        }
    }
}

fn fill(canvas: &mut Canvas, area: Rect, color: Color) {
    if canvas.has_color() {
        canvas.fill(area, color);
        return;
    }
    // Without colour a bright bar or block would vanish, so it is shaded. A dark backdrop is better left out.
    let glyph = if color.brightness() > 110 { '▒' } else { ' ' };
    canvas.repeat(area, glyph, Style::PLAIN);
}
