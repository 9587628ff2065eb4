//! The box of a battle's commands, with a note on the one that is selected.

use crate::base::text::{Style, theme};
use crate::rules::games::Offer;
use crate::rules::games::battle::Battle;
use crate::screen::widgets::{self, BOX_MARGINS, Menu, MenuEntry, Paint};
use crate::screen::{Canvas, Rect};
use crate::ui::games::{ViewContext, menu_entry};

/// The most rows of a note. A longer one is shown in turns.
const MAX_NOTE_ROWS: i32 = 2;

pub fn entries(cx: &ViewContext) -> Vec<MenuEntry> {
    cx.prompt.offers.iter().map(menu_entry).collect()
}

fn title(game: &Battle, cx: &ViewContext) -> String {
    if cx.prompt.offers.is_empty() {
        String::new()
    } else {
        game.menu_title(cx.presenter)
    }
}

/// Why an offer is locked, or else what it does.
fn note(offer: &Offer) -> (&str, Style) {
    match &offer.locked {
        Some(reason) => (reason, theme::BAD),
        None => (&offer.about, theme::SOFT),
    }
}

/// The rows that are kept for notes that are too long for the border.
fn note_rows(box_columns: i32, cx: &ViewContext) -> i32 {
    let notes = cx.prompt.offers.iter().map(|offer| note(offer).0);
    let too_long = notes.filter(|note| !widgets::fits_on_border(note, box_columns));
    let rows = too_long
        .map(|note| widgets::height(note, box_columns - BOX_MARGINS))
        .max();
    rows.unwrap_or(0).min(MAX_NOTE_ROWS)
}

/// The rows in which the box would show every command.
pub fn wanted_rows(menu: &Menu, box_columns: i32, game: &Battle, cx: &ViewContext) -> i32 {
    let menu_rows = menu.height(&entries(cx), box_columns - BOX_MARGINS, cx.tap);
    widgets::box_rows(&title(game, cx), box_columns) + menu_rows + note_rows(box_columns, cx)
}

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &mut Menu, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
    let inside = widgets::boxed(canvas, area, &title(game, cx));
    let (menu_place, note_place) = inside.split_bottom(note_rows(area.w, cx).min(inside.h - cx.tap.rows));
    menu.draw(canvas, menu_place, &entries(cx), paint);
    let Some((note, style)) = cx.prompt.offers.get(menu.cursor).map(note) else {
        return;
    };
    if widgets::fits_on_border(note, area.w) {
        widgets::footnote(canvas, area, note, style);
    } else {
        widgets::paragraph_in_turns(canvas, note_place, &note.into(), style, paint);
    }
}
