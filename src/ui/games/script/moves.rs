//! Which of a script's moves can be made now, and how each is offered.

use crate::rules::games::script::{OwnMove, Script};
use crate::screen::widgets::{MenuEntry, Press};
use crate::ui::games::ViewContext;

/// Clicks on buttons are numbered from here, clear of the menu's rows.
const FIRST_BUTTON_CLICK: usize = 1 << 16;

/// One of the script's moves that can be made now.
pub struct LegalMove<'a> {
    /// Its place among the script's moves.
    pub index: usize,
    pub definition: &'a OwnMove,
    /// Its words in the player's language.
    pub text: &'a str,
}

/// What a click on a button for the script's move with some index is delivered as.
pub fn click_on_button(index: usize) -> Press {
    Press::Click(FIRST_BUTTON_CLICK + index)
}

impl LegalMove<'_> {
    /// Whether a press is one of its own keys, or a click on one of its buttons.
    pub fn is_made_by(&self, press: Press) -> bool {
        match press {
            Press::Key(key) => self.definition.keys.contains(&key),
            _ => press == click_on_button(self.index),
        }
    }
}

/// The legal moves, without the engine's own `wait`.
pub fn legal_moves<'a>(script: &'a Script, cx: &ViewContext<'a>) -> Vec<LegalMove<'a>> {
    let mut moves = Vec::new();
    for offer in &cx.prompt.offers {
        if let Some(index) = script.moves.iter().position(|known| known.id == offer.id) {
            moves.push(LegalMove {
                index,
                definition: &script.moves[index],
                text: &offer.text,
            });
        }
    }
    moves
}

/// The legal moves that stand in the menu. Beside a drawing, those are only the ones that have no key.
pub fn menu_moves<'a>(script: &'a Script, cx: &ViewContext<'a>) -> Vec<LegalMove<'a>> {
    let mut moves = legal_moves(script, cx);
    if script.draws() {
        moves.retain(|legal| legal.definition.keys.is_empty());
    }
    moves
}

pub fn menu_entries(moves: &[LegalMove]) -> Vec<MenuEntry> {
    let entry = |legal: &LegalMove| {
        let first_key = legal.definition.keys.first().map(|key| key.cap());
        MenuEntry::new(legal.text).note(first_key.unwrap_or_default())
    };
    moves.iter().map(entry).collect()
}
