//! A box of text to read and close: a message, a game's rules, or the keys.

use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::rules::games::GameKind;
use crate::screen::Canvas;
use crate::screen::widgets::words::CONTINUE;
use crate::screen::widgets::{self, Paint, Press};
use crate::ui::page::{Guard, Next, Page};
use crate::ui::{Context, words};

const COLUMNS: i32 = 70;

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

    pub fn rules(game: &GameKind, cx: &Context) -> Self {
        Self::new(
            &format!("{}: {}", cx.say(words::RULES), game.title.say(cx.language())),
            game.rules.say(cx.language()).replace('\n', "\n\n"),
        )
    }

    pub fn help(cx: &Context) -> Self {
        let row = |text: Styled, (keys, does): (&str, &str)| {
            let gap = " ".repeat((22 - text::width(keys)).max(1) as usize);
            text.and(keys, theme::ACCENT)
                .and(&format!("{gap}{does}\n"), theme::TEXT)
        };
        let fixed = cx
            .say(words::FIXED_KEYS)
            .lines()
            .filter_map(|line| line.split_once('\t'));
        let fixed = fixed.filter(|(keys, _)| !cx.launch.stays_open || *keys != "Ctrl-C");
        let table = Command::all().take_while(|&command| command != Command::Help).fold(
            fixed.fold(Styled::default(), row),
            |text, command| {
                row(
                    text,
                    (
                        &cx.settings.keys.key(command).cap(),
                        cx.say(super::keys::meaning(command)),
                    ),
                )
            },
        );
        Self::new(
            cx.say(words::HELP),
            table.and(&format!("\n{}", cx.say(words::ALWAYS_SAVED)), theme::SOFT),
        )
    }
}

impl Page for Note {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::shown(CONFIRM, "Enter", CONTINUE), Binding::quiet(&[Key::Esc])]
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Next {
        Next::Close
    }

    fn wheel(&mut self, _: i32, _: &mut Context) -> Next {
        Next::Stay
    }

    fn guard(&self, _: &Context) -> Guard {
        Guard::Deliberate
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let place = cx
            .area
            .centered(COLUMNS + 6, widgets::height(self.text.text(), COLUMNS) + 4);
        let inside = widgets::boxed(canvas, place, &self.title).inset(1, 1);
        widgets::paragraph(canvas, inside, &self.text, theme::TEXT);
        paint.spots.push((cx.area, Press::Key(Key::Enter)));
    }
}
