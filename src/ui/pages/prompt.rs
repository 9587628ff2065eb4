//! A box that asks for one line: a cheat code, a save's name, or an author's statement.

use crate::base::text::{Phrase, theme};
use crate::keys::{Binding, Key};
use crate::play::controller::Action;
use crate::screen::Canvas;
use crate::screen::widgets::{self, Field, Paint, Press};
use crate::ui::page::{Next, Page};
use crate::ui::{Context, words};

/// What a line does, or why it must be mended.
type Taker = Box<dyn Fn(&mut Context, &str) -> Result<(), String>>;

pub struct Prompt {
    title: Phrase,
    field: Field,
    take: Taker,
}

impl Prompt {
    /// Asks for up to `max` characters, starting from `typed`.
    pub fn new(
        title: Phrase,
        typed: &str,
        max: usize,
        take: impl Fn(&mut Context, &str) -> Result<(), String> + 'static,
    ) -> Self {
        let mut field = Field::new(max);
        field.insert(typed);
        Self {
            title,
            field,
            take: Box::new(take),
        }
    }

    pub fn cheat() -> Self {
        Self::new(words::CHEAT_CODE, "", 500, |cx, typed| {
            match cx.cheat_typed(typed) {
                Ok(cheat) => _ = cx.act(Action::Cheat(cheat)),
                Err(_) if typed.trim().is_empty() => {}
                Err(reason) => cx.toast(cx.say(reason).into(), theme::SOFT),
            }
            Ok(())
        })
    }

    /// Asks for a statement, starting from `typed`.
    pub fn statement(typed: &str) -> Self {
        Self::new(words::SET_VALUE, typed, 5000, |cx, typed| {
            if !typed.trim().is_empty() {
                cx.act(cx.set_action(typed)?);
            }
            Ok(())
        })
    }
}

impl Page for Prompt {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(&[Key::Enter], "Enter", words::ENTER),
            Binding::shown(&[Key::Esc], "Esc", words::CANCEL),
            Field::KEYS,
        ]
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Next {
        match press {
            Press::Key(Key::Enter) => {
                if let Err(why) = (self.take)(cx, self.field.text()) {
                    cx.toast(why, theme::BAD);
                    return Next::Stay;
                }
            }
            Press::Key(Key::Esc) => {}
            Press::Key(key) => {
                self.field.key(key);
                return Next::Stay;
            }
            Press::Spot(_) | Press::At(..) => return Next::Stay,
        }
        Next::Close
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        let inside = widgets::boxed(canvas, cx.area.centered(56, 5), cx.say(self.title));
        self.field.draw(canvas, inside.row(1), "");
    }
}
