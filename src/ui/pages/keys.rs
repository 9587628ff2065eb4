//! Changing which key does what.

use super::list::{List, ListContent};
use super::row::Row;
use crate::base::audio::Beep;
use crate::base::text::{Phrase, theme};
use crate::keys::{ANY_KEY, Binding, Command, Key, KeyClash, Keymap};
use crate::screen::Canvas;
use crate::screen::widgets::{self, Paint, Press};
use crate::ui::page::{Guard, Navigation, Page};
use crate::ui::viewport::is_narrow;
use crate::ui::{Context, words};

/// What a command does, in a few words.
pub fn meaning(command: Command) -> Phrase {
    match command {
        Command::Inventory => words::ITEMS,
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

/// The list of commands, each with its key.
pub fn keys_menu() -> List {
    List::new(54, |cx| {
        let mut rows: Vec<Row> = Command::all().map(|command| command_row(cx, command)).collect();
        let reset = Row::button(cx.say(words::USUAL_KEYS), |cx| {
            cx.change_settings(|settings, _| settings.keys = Keymap::default());
            Navigation::Stay
        });
        rows.push(reset.locked(cx.settings.keys == Keymap::default()));
        ListContent::new(cx.say(words::KEYS), rows)
    })
}

fn command_row(cx: &Context, command: Command) -> Row {
    let row = Row::link(cx.say(meaning(command)), move |_| KeyPrompt {
        command,
        refusal: String::new(),
    });
    let row = row.note(cx.settings.keys.key(command).cap());
    match command {
        Command::Confirm | Command::Up | Command::Down | Command::Left | Command::Right => {
            row.about(cx.say(words::ALWAYS_WORK))
        }
        _ => row,
    }
}

/// Waits for the new key of a command.
struct KeyPrompt {
    command: Command,
    /// Why the last key that was pressed would not do.
    refusal: String,
}

impl Page for KeyPrompt {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(&[Key::Esc], "Esc", words::CANCEL),
            Binding::quiet(&[ANY_KEY]),
        ]
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        let Press::Key(key) = press else {
            return Navigation::Stay;
        };
        if key == Key::Esc {
            return Navigation::Close;
        }
        let mut keymap = cx.settings.keys;
        self.refusal = match keymap.bind(self.command, key) {
            Ok(()) => {
                cx.change_settings(|settings, _| settings.keys = keymap);
                return Navigation::Close;
            }
            Err(KeyClash::Taken(other)) => cx.fill(words::KEY_TAKEN, &[&key.cap(), &cx.say(meaning(other))]),
            Err(KeyClash::Reserved) => cx.fill(words::KEY_RESERVED, &[&key.cap()]),
        };
        cx.beep(Beep::Refusal);
        Navigation::Stay
    }

    fn guard(&self, _: &Context) -> Guard {
        Guard::Deliberate
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Navigation {
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        let rows = if is_narrow(cx.area) { 11 } else { 7 };
        let title = cx.say(meaning(self.command));
        let inside = widgets::boxed(canvas, cx.area.centered(66, rows), title).inset(0, 1);
        let rest = widgets::paragraph(canvas, inside, &cx.say(words::PRESS_KEY).into(), theme::TEXT);
        widgets::paragraph(canvas, rest, &self.refusal.as_str().into(), theme::BAD);
    }
}
