//! A box that asks for one line: a cheat code, or an author's statement.

use crate::keys::{Binding, Key};
use crate::scene::{self, Action};
use crate::screen::Canvas;
use crate::text::{Phrase, theme};
use crate::ui::page::{Next, Page};
use crate::ui::{Context, words};
use crate::widgets::{self, Field, Paint, Press};

pub struct Prompt {
    title: Phrase,
    field: Field,
    /// What a line does, or why it does nothing.
    read: fn(&Context, &str) -> Result<Action, String>,
    /// Whether a line that does nothing stays, to be mended.
    insists: bool,
}

impl Prompt {
    pub fn cheat() -> Self {
        let read = |cx: &Context, typed: &str| {
            let cheat = cx.session.as_ref().and_then(|session| session.scene().cheat_typed(session.state(), typed));
            cheat.map(Action::Cheat).ok_or_else(|| cx.say(scene::words::NO_CHEAT).into())
        };
        Self { title: words::CHEAT_CODE, field: Field::new(500), read, insists: false }
    }

    /// Asks for a statement, starting from `typed`.
    pub fn statement(typed: &str) -> Self {
        let mut field = Field::new(5000);
        field.insert(typed);
        Self { title: words::SET_VALUE, field, read: Context::set_action, insists: true }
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
            Press::Key(Key::Enter) if !self.field.text().trim().is_empty() => {
                match (self.read)(cx, self.field.text()) {
                    Ok(action) => _ = cx.act(action),
                    Err(why) if self.insists => {
                        cx.toast(why, theme::BAD);
                        return Next::Stay;
                    }
                    Err(why) => cx.toast(why, theme::SOFT),
                }
            }
            Press::Key(Key::Enter | Key::Esc) => {}
            Press::Key(key) => {
                self.field.key(key);
                return Next::Stay;
            }
            Press::Spot(_) | Press::At(..) => return Next::Stay,
        }
        Next::Close
    }

    fn paste(&mut self, text: &str) {
        self.field.insert(text);
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        let inside = widgets::boxed(canvas, cx.area.centered(56, 5), cx.say(self.title));
        self.field.draw(canvas, inside.row(1), "");
    }
}
