//! The title screen.

use super::list::Row;
use super::{Note, arcade, gallery, load, load_menu, settings};
use crate::base::art::Anchor;
use crate::base::text::{self, theme};
use crate::keys::{Binding, Command, Key};
use crate::screen::Canvas;
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::ui::page::{Next, Page, Start};
use crate::ui::{Context, words};

const PANEL: i32 = 28;

#[derive(Default)]
pub struct Title {
    rows: Vec<Row>,
    /// Whether those need not be made again, which reads files.
    is_current: bool,
    menu: Menu,
}

fn rows(cx: &Context) -> Vec<Row> {
    let resume = cx
        .files
        .unfinished()
        .map(|slot| Row::button(cx.say(words::CONTINUE), move |cx| load(cx, slot)));
    let new_game = Row::button(cx.say(words::NEW_GAME), |cx| {
        cx.new_game(None);
        Next::Reset(Start::Game(Vec::new()))
    });
    let so_far = [
        (
            !cx.files.slots().is_empty(),
            Row::door(cx.say(words::LOAD), |_| load_menu()),
        ),
        (
            !cx.files.chapter_slots().is_empty(),
            Row::door(cx.say(words::CHAPTERS), |_| super::saves::chapter_menu()),
        ),
        (
            crate::ui::routes::has_routes(cx),
            Row::door(cx.say(words::ROUTES), |_| gallery::routes()),
        ),
    ];
    let others = [
        Row::door(cx.say(words::ARCADE), |_| arcade::arcade()),
        Row::door(cx.say(words::GALLERY), |_| gallery::gallery()),
        Row::door(cx.say(words::SETTINGS), |_| settings::settings()),
        Row::door(cx.say(words::HELP), Note::help),
    ];
    resume
        .into_iter()
        .chain([new_game])
        .chain(
            so_far
                .into_iter()
                .filter(|(is_offered, _)| *is_offered)
                .map(|(_, row)| row),
        )
        .chain(others)
        .chain(super::menu::quit_row(cx))
        .collect()
}

impl Title {
    /// A title screen that can be drawn beneath a box before it has ever been on top.
    pub fn new(cx: &Context) -> Self {
        Self {
            rows: rows(cx),
            ..Self::default()
        }
    }

    fn entries(&self) -> Vec<MenuEntry> {
        self.rows.iter().map(|row| row.entry.clone()).collect()
    }
}

impl Page for Title {
    fn copy(&self) -> Option<Box<dyn Page>> {
        Some(Box::new(Self {
            menu: self.menu.clone(),
            ..Self::default()
        }))
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        Menu::KEYS
            .into_iter()
            .chain([Binding::command(Command::Help, Some(words::HELP))])
            .collect()
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Next {
        let entries = self.entries();
        match press {
            Press::Key(Key::Command(Command::Help)) => Next::open(Note::help(cx)),
            _ => cx
                .steer(&mut self.menu, press, &entries)
                .map_or(Next::Stay, |row| self.rows[row].run(cx, 1)),
        }
    }

    fn sync(&mut self, cx: &mut Context) -> Next {
        if !std::mem::replace(&mut self.is_current, true) {
            cx.put_game_away();
            self.rows = rows(cx);
        }
        Next::Stay
    }

    /// A box on top may change the language, or delete a save.
    fn pause(&mut self, _: std::time::Duration) {
        self.is_current = false;
    }

    fn is_screen(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let (story, presenter, entries) = (&cx.story, cx.presenter(), self.entries());
        let cover = story
            .header
            .cover
            .and_then(|cover| story.backgrounds[cover].art)
            .map(|art| &story.catalog.art[art]);
        let side = (cx.area.w * 3 / 8).max(PANEL + 2);
        let (left, right) = cx.area.split_right(side);
        if let Some(art) = cover {
            paint.art(
                canvas,
                art,
                if art.fixed_size().is_some() { left } else { cx.area },
                Anchor::Center,
            );
        }

        let title = presenter.name(story.header.title);
        let (room, columns) = if cover.is_some() {
            (right, PANEL.max(side - 20))
        } else {
            (cx.area, (text::width(&title) + 8).clamp(PANEL, 70))
        };
        let author = story
            .header
            .author
            .map(|author| cx.fill(words::BY, &[&presenter.name(author)]))
            .unwrap_or_default();
        let wrapped = |text: &'_ str, style| {
            text::wrap(text, columns - 4)
                .into_iter()
                .filter(|row| !row.is_empty())
                .take(4)
                .map(|row| (text[row].to_owned(), style))
                .collect::<Vec<_>>()
        };
        let heading = [wrapped(&title, theme::ACCENT.bold()), wrapped(&author, theme::SOFT)].concat();
        let place = room.centered(columns, heading.len() as i32 + entries.len() as i32 + 5);
        widgets::outline(canvas, place, theme::ACCENT);
        let (top, list) = place.inset(2, 2).split_top(heading.len() as i32 + 1);
        for (y, (row, style)) in (0..).zip(&heading) {
            canvas.center(top.row(y), row, *style);
        }
        canvas.repeat(top.row(top.h - 1).centered(8, 1), '─', theme::EDGE);
        self.menu.draw(canvas, list.centered(20, list.h), &entries, paint);
    }
}
