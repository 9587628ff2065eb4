//! A box of text to read and close: a message, a game's rules, or the keys.

use super::keys::meaning;
use crate::base::text::common_words::CONTINUE;
use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::rules::games::GameKind;
use crate::screen::Canvas;
use crate::screen::widgets::{self, BOX_MARGINS, Paint, Press, Scroller};
use crate::ui::page::{Guard, Navigation, Page};
use crate::ui::viewport::is_narrow;
use crate::ui::{Context, words};

const TEXT_COLUMNS: i32 = 70;
/// The width of the first column of the help, which names the keys.
const KEY_COLUMNS: i32 = 22;

/// A box of text, which Enter, Esc or a click closes.
pub struct Note {
    title: String,
    text: Styled,
    scroller: Scroller,
}

impl Note {
    pub fn new(title: &str, text: impl Into<Styled>) -> Self {
        Self {
            title: title.to_owned(),
            text: text.into(),
            scroller: Scroller::default(),
        }
    }

    /// The rules of a game, with a blank row between paragraphs.
    pub fn rules(game: &GameKind, cx: &Context) -> Self {
        let title = format!("{}: {}", cx.say(words::RULES), game.title.say(cx.language()));
        let mut rules = Styled::from(game.rules.say(cx.language()).replace('\n', "\n\n"));
        if cx.tap.is_finger && game.script.is_some() {
            // An author's rules name keys.
            rules = rules.and(&format!("\n\n{}", cx.say(words::RULES_BY_TOUCH)), theme::SOFT);
        }
        Self::new(&title, rules)
    }

    /// A table of the keys, as the player has set them, or of the gestures.
    pub fn help(cx: &Context) -> Self {
        let mut table = Styled::default();
        let is_cramped = cx.area.w < TEXT_COLUMNS + 6;
        let fixed = if cx.tap.is_finger {
            words::GESTURES
        } else {
            words::FIXED_KEYS
        };
        for line in cx.say(fixed).lines() {
            let Some((keys, does)) = line.split_once('\t') else {
                continue;
            };
            let is_quit_key = keys == "Ctrl-C";
            if is_quit_key && cx.launch.stays_open {
                continue;
            }
            table = with_help_row(table, keys, does, is_cramped);
        }
        if !cx.tap.is_finger {
            // The commands from help on are those that the hint bar or the fixed keys have shown already.
            for command in Command::all().take_while(|&command| command != Command::Help) {
                let cap = cx.settings.keys.key(command).cap();
                table = with_help_row(table, &cap, cx.say(meaning(command)), is_cramped);
            }
        }
        let footer = format!("\n{}", cx.say(words::ALWAYS_SAVED));
        Self::new(cx.say(words::HELP), table.and(&footer, theme::SOFT))
    }
}

fn with_help_row(table: Styled, keys: &str, does: &str, is_cramped: bool) -> Styled {
    let gap_columns = if is_cramped {
        2
    } else {
        (KEY_COLUMNS - text::width(keys)).max(1)
    };
    let gap = " ".repeat(gap_columns as usize);
    table
        .and(keys, theme::ACCENT)
        .and(&format!("{gap}{does}\n"), theme::TEXT)
}

impl Page for Note {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![Binding::shown(CONFIRM, "Enter", CONTINUE), Binding::quiet(&[Key::Esc])];
        if self.scroller.overflows() {
            bindings.insert(0, Binding::shown(Scroller::KEYS, "↑↓", words::SCROLL));
        }
        bindings
    }

    fn press(&mut self, press: Press, _: &mut Context) -> Navigation {
        if self.scroller.press(press) {
            Navigation::Stay
        } else {
            Navigation::Close
        }
    }

    fn guard(&self, _: &Context) -> Guard {
        Guard::Deliberate
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let margin = if is_narrow(cx.area) { 0 } else { 1 };
        let columns = (TEXT_COLUMNS + 6).min(cx.area.w);
        let text_rows = widgets::height(self.text.text(), columns - BOX_MARGINS - 2 * margin);
        let rows = text_rows + widgets::box_rows(&self.title, columns);
        let blank_rows = if rows + 2 <= cx.area.h { 1 } else { 0 };
        let inside = widgets::boxed(canvas, cx.area.centered(columns, rows + 2 * blank_rows), &self.title);
        paint.click_areas.push((cx.area, Press::Key(Key::Enter)));
        self.scroller.draw(
            canvas,
            inside.inset(margin, blank_rows),
            text_rows,
            paint,
            |canvas, whole, _| {
                widgets::paragraph(canvas, whole, &self.text, theme::TEXT);
            },
        );
    }
}
