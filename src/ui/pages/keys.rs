//! Changing which key does what.

use super::list::{List, Row};
use crate::base::text::{Phrase, theme};
use crate::keys::{ANY_KEY, Binding, Clash, Command, Key, Keymap};
use crate::screen::Canvas;
use crate::screen::widgets::{self, Paint, Press};
use crate::ui::page::{Guard, Next, Page};
use crate::ui::{Context, words};

/// What a command does, in a few words.
pub fn meaning(command: Command) -> Phrase {
    match command {
        Command::Inventory => words::INVENTORY,
        Command::Journal => words::JOURNAL,
        Command::Talk => words::KEY_TALK,
        Command::Hide => words::HIDE,
        Command::RollBack => words::ROLL_BACK,
        Command::Skip => words::KEY_SKIP,
        Command::Auto => words::AUTO_ADVANCE,
        Command::Backlog => words::BACKLOG,
        Command::QuickSave => words::QUICK_SAVE,
        Command::QuickLoad => words::QUICK_LOAD,
        Command::Mute => words::KEY_MUTE,
        Command::Cheat => words::KEY_CHEAT,
        Command::Rules => words::KEY_RULES,
        Command::Help => words::HELP,
        Command::Confirm => words::KEY_CONFIRM,
        Command::Up => words::KEY_UP,
        Command::Down => words::KEY_DOWN,
        Command::Left => words::KEY_LEFT,
        Command::Right => words::KEY_RIGHT,
    }
}

pub fn keys() -> List {
    List::new(54, |cx| {
        let row = |command| {
            let about = if command as usize >= Command::Confirm as usize {
                cx.say(words::ALWAYS_WORK)
            } else {
                ""
            };
            Row::door(cx.say(meaning(command)), move |_| KeyPrompt {
                command,
                refusal: String::new(),
            })
            .note(cx.settings.keys.key(command).cap())
            .about(about)
        };
        let reset = Row::button(cx.say(words::USUAL_KEYS), |cx| {
            cx.adjust(|settings, _| settings.keys = Keymap::default());
            Next::Stay
        });
        let reset = reset.locked(cx.settings.keys == Keymap::default());
        (
            cx.say(words::KEYS).into(),
            Command::all().map(row).chain([reset]).collect(),
        )
    })
}

/// Waits for the new key of a command.
struct KeyPrompt {
    command: Command,
    /// Why the last one would not do.
    refusal: String,
}

impl Page for KeyPrompt {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(&[Key::Esc], "Esc", words::CANCEL),
            Binding::quiet(&[ANY_KEY]),
        ]
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Next {
        let Press::Key(key) = press else { return Next::Stay };
        let mut keymap = cx.settings.keys;
        self.refusal = match keymap.bind(self.command, key) {
            _ if key == Key::Esc => return Next::Close,
            Ok(()) => {
                cx.adjust(|settings, _| settings.keys = keymap);
                return Next::Close;
            }
            Err(Clash::Taken(other)) => cx.fill(words::KEY_TAKEN, &[&key.cap(), &cx.say(meaning(other))]),
            Err(Clash::Reserved) => cx.fill(words::KEY_RESERVED, &[&key.cap()]),
        };
        cx.beep(crate::base::audio::Beep::Refusal);
        Next::Stay
    }

    fn guard(&self, _: &Context) -> Guard {
        Guard::Deliberate
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        let inside = widgets::boxed(canvas, cx.area.centered(66, 7), cx.say(meaning(self.command))).inset(0, 1);
        let rest = widgets::paragraph(canvas, inside, &cx.say(words::PRESS_KEY).into(), theme::TEXT);
        widgets::paragraph(canvas, rest, &self.refusal.as_str().into(), theme::BAD);
    }
}
