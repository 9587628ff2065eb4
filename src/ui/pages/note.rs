//! A box of text to read and close: a message, a game's rules, or the keys.

use super::keys::meaning;
use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::rules::games::GameKind;
use crate::screen::Canvas;
use crate::screen::widgets::words::CONTINUE;
use crate::screen::widgets::{self, Paint, Press};
use crate::ui::page::{Guard, Navigation, Page};
use crate::ui::{Context, words};

const TEXT_COLUMNS: i32 = 70;
/// The width of the first column of the help, which names the keys.
const KEY_COLUMNS: i32 = 22;

/// A box of text, which Enter, Esc or a click closes.
pub struct Note {
    title: String,
    text: Styled,
}

impl Note {
    pub fn new(title: &str, text: impl Into<Styled>) -> Self {
        Self {
            title: title.to_owned(),
            text: text.into(),
        }
    }

    /// The rules of a game, with a blank row between paragraphs.
    pub fn rules(game: &GameKind, cx: &Context) -> Self {
        let title = format!("{}: {}", cx.say(words::RULES), game.title.say(cx.language()));
        Self::new(&title, game.rules.say(cx.language()).replace('\n', "\n\n"))
    }

    /// A table of the keys, as the player has set them.
    pub fn help(cx: &Context) -> Self {
        let mut table = Styled::default();
        for line in cx.say(words::FIXED_KEYS).lines() {
            let Some((keys, does)) = line.split_once('\t') else {
                continue;
            };
            let is_quit_key = keys == "Ctrl-C";
            if is_quit_key && cx.launch.stays_open {
                continue;
            }
            table = with_help_row(table, keys, does);
        }
        // The commands from help on are those that the hint bar or the fixed keys have shown already.
        for command in Command::all().take_while(|&command| command != Command::Help) {
            table = with_help_row(table, &cx.settings.keys.key(command).cap(), cx.say(meaning(command)));
        }
        let footer = format!("\n{}", cx.say(words::ALWAYS_SAVED));
        Self::new(cx.say(words::HELP), table.and(&footer, theme::SOFT))
    }
}

fn with_help_row(table: Styled, keys: &str, does: &str) -> Styled {
    let gap = " ".repeat((KEY_COLUMNS - text::width(keys)).max(1) as usize);
    table
        .and(keys, theme::ACCENT)
        .and(&format!("{gap}{does}\n"), theme::TEXT)
}

impl Page for Note {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::shown(CONFIRM, "Enter", CONTINUE), Binding::quiet(&[Key::Esc])]
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Navigation {
        Navigation::Close
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Navigation {
        Navigation::Stay
    }

    fn guard(&self, _: &Context) -> Guard {
        Guard::Deliberate
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let text_rows = widgets::height(self.text.text(), TEXT_COLUMNS);
        let place = cx.area.centered(TEXT_COLUMNS + 6, text_rows + 4);
        let inside = widgets::boxed(canvas, place, &self.title).inset(1, 1);
        widgets::paragraph(canvas, inside, &self.text, theme::TEXT);
        paint.click_areas.push((cx.area, Press::Key(Key::Enter)));
    }
}
