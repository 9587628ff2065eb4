//! The settings in plain play.

use super::Plain;
use super::menu::MenuAction;
use crate::rules::games::Offer;
use crate::ui::pages::{Row, plain_settings};
use crate::ui::words;

fn in_words(setting: &Row) -> String {
    format!("{}: {}", setting.entry.text.text(), setting.value())
}

impl Plain {
    pub(super) fn offer_settings(&mut self) {
        let mut rows = Vec::new();
        for (index, setting) in plain_settings(&self.cx).iter().enumerate() {
            rows.push((Offer::new("", in_words(setting)), MenuAction::TurnSetting(index)));
        }
        self.ask_which(words::SETTINGS, rows);
    }

    /// Turns a setting to its next value. A volume, which does not go round by itself, goes from the loudest to silence.
    pub(super) fn turn_setting(&mut self, index: usize) {
        let setting = plain_settings(&self.cx).swap_remove(index);
        setting.turn(&mut self.cx, 1);
        if plain_settings(&self.cx)[index].value() == setting.value() {
            setting.turn(&mut self.cx, -10);
        }
        self.offer_settings();
    }
}
