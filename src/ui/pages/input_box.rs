//! A box that asks for one line: a cheat code, a save's name, or an author's statement.

use crate::base::text::{Phrase, theme};
use crate::keys::{Binding, Key};
use crate::play::controller::Action;
use crate::screen::Canvas;
use crate::screen::widgets::{self, Field, Paint, Press};
use crate::ui::page::{Navigation, Page};
use crate::ui::{Context, words};

const MAX_CHEAT_LENGTH: usize = 500;
const MAX_STATEMENT_LENGTH: usize = 5000;

/// Acts on the line that was typed, or says what is wrong with it.
type SubmitHandler = Box<dyn Fn(&mut Context, &str) -> Result<(), String>>;

/// A box with one text field. It stays open until its line is accepted or given up.
pub struct InputBox {
    title: Phrase,
    field: Field,
    on_submit: SubmitHandler,
}

impl InputBox {
    /// Asks for up to `max_length` characters, starting from `typed`.
    pub fn new(
        title: Phrase,
        typed: &str,
        max_length: usize,
        on_submit: impl Fn(&mut Context, &str) -> Result<(), String> + 'static,
    ) -> Self {
        let mut field = Field::new(max_length);
        field.insert(typed);
        Self {
            title,
            field,
            on_submit: Box::new(on_submit),
        }
    }

    /// Asks for a cheat code.
    pub fn cheat() -> Self {
        Self::new(words::CHEAT_CODE, "", MAX_CHEAT_LENGTH, |cx, typed| {
            match cx.cheat_typed(typed) {
                Ok(cheat) => {
                    cx.act(Action::Cheat(cheat));
                }
                Err(_) if typed.trim().is_empty() => {}
                Err(reason) => cx.toast_phrase(reason, theme::SOFT),
            }
            Ok(())
        })
    }

    /// Asks for a statement, starting from `typed`.
    pub fn statement(typed: &str) -> Self {
        Self::new(words::SET_VALUE, typed, MAX_STATEMENT_LENGTH, |cx, typed| {
            if !typed.trim().is_empty() {
                let action = cx.set_action(typed)?;
                cx.act(action);
            }
            Ok(())
        })
    }
}

impl Page for InputBox {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(&[Key::Enter], "Enter", words::ENTER),
            Binding::shown(&[Key::Esc], "Esc", words::CANCEL),
            Field::KEYS,
        ]
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        let Press::Key(key) = press else {
            return Navigation::Stay;
        };
        match key {
            Key::Enter => match (self.on_submit)(cx, self.field.text()) {
                Ok(()) => return Navigation::Close,
                Err(reason) => cx.toast(reason, theme::BAD),
            },
            Key::Esc => return Navigation::Close,
            _ => self.field.key(key),
        }
        Navigation::Stay
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Navigation {
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        let inside = widgets::boxed(canvas, cx.area.centered(56, 5), cx.say(self.title));
        self.field.draw(canvas, inside.row(1), "");
    }
}
