//! What stands under a script's drawing: captions, buttons for moves with keys, and the menu of the other moves.

use super::captions::{Caption, captions};
use super::drawing::DrawingScale;
use super::moves::{click_on_button, legal_moves, menu_entries, menu_moves};
use crate::base::text::{self, theme};
use crate::rules::games::script::Script;
use crate::rules::games::script::drawing::DrawCommand;
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, TapSize};
use crate::screen::{Canvas, Rect};
use crate::ui::games::ViewContext;

pub struct Controls {
    captions: Vec<Caption>,
    /// The label of each button, with the index of its move.
    buttons: Vec<(String, usize)>,
    /// `None` if every move of the game has a key.
    entries: Option<Vec<MenuEntry>>,
    tap: TapSize,
}

/// Whether some of a game's moves stand in a menu under its drawing.
pub fn has_menu(script: &Script) -> bool {
    script.moves.iter().any(|known| known.keys.is_empty())
}

/// The rows of the box of that menu.
pub fn menu_rows(tap: TapSize) -> i32 {
    2 + 2 * tap.rows
}

impl Controls {
    /// With a mouse and the whole canvas in view, the hint bar has the moves with keys. Otherwise each of those gets a
    /// button, unless the drawing has one for it that is large enough.
    pub fn of(drawing: &[DrawCommand], scale: DrawingScale, is_whole: bool, script: &Script, cx: &ViewContext) -> Self {
        let has_own_button = |wanted: usize| {
            drawing.iter().any(|command| match *command {
                DrawCommand::Button(area, index) => {
                    index == wanted && cx.tap.suits_dense(scale.button_cells(area, script))
                }
                _ => false,
            })
        };
        let mut buttons = Vec::new();
        for legal in legal_moves(script, cx) {
            let Some(key) = legal.definition.keys.first() else {
                continue;
            };
            if (is_whole && !cx.tap.is_finger) || has_own_button(legal.index) {
                continue;
            }
            // An arrow also says which way to swipe.
            let names_key = !cx.tap.is_finger || !key.cap().is_ascii();
            let label = if names_key {
                format!("{} {}", key.cap(), legal.text)
            } else {
                legal.text.to_owned()
            };
            buttons.push((label, legal.index));
        }
        let (columns, rows) = script.size;
        let below_picture = Rect::new(0, scale.rows, columns, rows - scale.rows);
        Self {
            captions: captions(drawing, below_picture, script, cx.presenter.language),
            buttons,
            entries: has_menu(script).then(|| menu_entries(&menu_moves(script, cx))),
            tap: cx.tap,
        }
    }

    fn buttons_across(&self, columns: i32) -> usize {
        let widest = self
            .buttons
            .iter()
            .map(|(label, _)| text::width(label))
            .max()
            .unwrap_or(0);
        let most = (columns / (widest.max(self.tap.columns) + 1)).max(1) as usize;
        // Rows are filled evenly.
        let rows = self.buttons.len().div_ceil(most).max(1);
        self.buttons.len().div_ceil(rows).max(1)
    }

    fn button_rows(&self, side_by_side: &[(String, usize)], columns: i32) -> i32 {
        let button_columns = columns / self.buttons_across(columns) as i32 - 1;
        let label_rows = side_by_side
            .iter()
            .map(|(label, _)| widgets::height(label, button_columns));
        label_rows.fold(self.tap.rows, i32::max)
    }

    fn caption_rows(&self, columns: i32) -> i32 {
        self.captions.iter().map(|caption| caption.rows(columns)).sum()
    }

    pub fn rows(&self, columns: i32) -> i32 {
        let button_rows = self
            .buttons
            .chunks(self.buttons_across(columns))
            .map(|row| self.button_rows(row, columns));
        let menu_rows = if self.entries.is_some() { menu_rows(self.tap) } else { 0 };
        self.caption_rows(columns) + button_rows.sum::<i32>() + menu_rows
    }

    /// Draws from the bottom up, so that what is tapped stays in place as the captions change.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, menu: &mut Menu, paint: &mut Paint) {
        canvas.fill(area, theme::PANEL);
        let mut free = area;
        if let Some(entries) = &self.entries {
            let (above, menu_box) = free.split_bottom(menu_rows(self.tap));
            let inside = widgets::boxed(canvas, menu_box, "");
            menu.draw(canvas, inside, entries, paint);
            free = above;
        }
        let across = self.buttons_across(area.w);
        for side_by_side in self.buttons.chunks(across).rev() {
            let (above, row) = free.split_bottom(self.button_rows(side_by_side, area.w));
            for (column, (label, index)) in (0..).zip(side_by_side) {
                let (place, _) = row.column(column, across as i32).split_right(1);
                widgets::button(canvas, place, label, click_on_button(*index), paint);
            }
            free = above;
        }
        widgets::in_turns(canvas, free, self.caption_rows(area.w), paint, |canvas, mut free, _| {
            for caption in &self.captions {
                free = caption.draw(canvas, free);
            }
        });
    }
}
