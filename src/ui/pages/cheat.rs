//! The cheat prompt.

use crate::keys::{Binding, Key};
use crate::scene::{self, Action};
use crate::screen::Canvas;
use crate::text::theme;
use crate::ui::page::{Next, Page};
use crate::ui::{Context, words};
use crate::widgets::{self, Field, Paint, Press};

pub struct CheatPrompt {
    field: Field,
}

impl Default for CheatPrompt {
    fn default() -> Self {
        Self { field: Field::new(500) }
    }
}

impl Page for CheatPrompt {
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
                match cx
                    .session
                    .as_ref()
                    .and_then(|session| session.scene().cheat_typed(session.state(), self.field.text()))
                {
                    Some(cheat) => _ = cx.act(Action::Cheat(cheat)),
                    None => cx.toast(cx.say(scene::words::NO_CHEAT).into(), theme::SOFT),
                }
                return Next::Resume;
            }
            Press::Key(Key::Enter | Key::Esc) => return Next::Resume,
            Press::Key(key) => self.field.key(key),
            Press::Spot(_) => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) {
        self.field.insert(text);
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        let inside = widgets::boxed(canvas, cx.area.centered(56, 5), cx.say(words::CHEAT_CODE));
        self.field.draw(canvas, inside.row(1), "");
    }
}
