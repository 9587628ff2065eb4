//! Plain play's prompt as things to tap, for a host that can show them.

use super::{Plain, words};
use crate::base::text::Phrase;
use crate::play::controller::Waiting;
use crate::rules::games::Numbering;
use crate::ui::words as menus;

/// Something to tap in place of typing a line.
pub struct TextButton {
    /// What it says.
    pub label: String,
    /// The line that it stands for; `None` if it is locked.
    pub line: Option<String>,
}

/// All that can be answered just now.
#[derive(Default)]
pub struct TextPrompt {
    /// The question, if the answer must be typed.
    pub question: Option<String>,
    /// The rows of the menu that is open.
    pub options: Vec<TextButton>,
    /// The commands that need nothing typed after them.
    pub commands: Vec<TextButton>,
}

/// The commands that a story in progress always has buttons for.
const STORY_COMMANDS: [(&str, Phrase); 6] = [
    (":status", words::STATUS),
    (":talk", menus::TALK),
    (":back", menus::ROLL_BACK),
    (":save quick", menus::SAVE),
    (":settings", menus::SETTINGS),
    (":quit", menus::TO_TITLE),
];
/// The commands that a game in the arcade always has buttons for.
const ARCADE_COMMANDS: [(&str, Phrase); 2] = [(":settings", menus::SETTINGS), (":quit", menus::TO_TITLE)];

impl Plain {
    /// The prompt that the last output has led to.
    pub fn prompt(&self) -> TextPrompt {
        if self.is_over() {
            let title = TextButton {
                label: self.cx.say(menus::TO_TITLE).into(),
                line: Some(String::new()),
            };
            return TextPrompt {
                options: vec![title],
                ..TextPrompt::default()
            };
        }
        let mut prompt = TextPrompt::default();
        let mut wants_amount = false;
        if let Some(session) = self.asking_session() {
            let state = session.state();
            wants_amount = session.controller().prompt(state).amount.is_some();
            if wants_amount || state.waiting == Waiting::Answer {
                prompt.question = session.controller().situation(state).pop();
            }
            let mut commands = if self.is_in_arcade {
                ARCADE_COMMANDS.to_vec()
            } else {
                STORY_COMMANDS.to_vec()
            };
            if state.game().is_some() {
                commands.push((":rules", menus::RULES));
            }
            if state.allows().inventory && !session.controller().field_skills(state).is_empty() {
                commands.push((":skill", menus::USE_A_SKILL));
            }
            if session.controller().reserves(state).is_ok() {
                commands.push((":swap", menus::SWAP));
            }
            commands.push((":help", menus::HELP));
            let screens = &session.story.catalog.screens;
            for id in session.controller().screens(state) {
                prompt.commands.push(TextButton {
                    label: session.presenter().name(screens[id].title),
                    line: Some(format!(":screen {}", screens.name(id))),
                });
            }
            for (line, phrase) in commands {
                prompt.commands.push(TextButton {
                    label: self.cx.say(phrase).into(),
                    line: Some(line.into()),
                });
            }
        }
        prompt.options = self.option_buttons(wants_amount, self.numbering());
        prompt
    }

    /// While a number would be an amount, the rows go by name.
    fn option_buttons(&self, wants_amount: bool, numbering: Numbering) -> Vec<TextButton> {
        let mut buttons = Vec::new();
        let mut number = 0;
        for (offer, _) in self.menu_rows() {
            number += usize::from(numbering.counts(offer.locked.is_some()));
            let line = if wants_amount {
                offer.text.clone()
            } else {
                number.to_string()
            };
            buttons.push(TextButton {
                line: offer.locked.is_none().then_some(line),
                label: offer.text,
            });
        }
        buttons
    }
}
