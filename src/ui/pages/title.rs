//! The title screen.

use std::time::Duration;

use super::row::{Row, entries_of};
use super::{Note, arcade, gallery, menu, saves, settings};
use crate::base::art::Anchor;
use crate::base::text::{self, Style, theme};
use crate::keys::{Binding, Command, Key};
use crate::screen::widgets::{self, Menu, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::story::Fit;
use crate::ui::illustration::{background_art, is_image};
use crate::ui::page::{Navigation, Page, Start};
use crate::ui::routes::has_routes;
use crate::ui::{Context, words};

/// The least width of the box that holds the title and the menu.
const MIN_PANEL_COLUMNS: i32 = 28;
const MAX_PANEL_COLUMNS: i32 = 70;
const MENU_COLUMNS: i32 = 20;
/// The most rows of the title, and again of the author's name.
const MAX_HEADING_ROWS: usize = 4;

/// The story's cover, its title and the main menu.
#[derive(Default)]
pub struct TitleScreen {
    rows: Vec<Row>,
    /// Whether the rows need not be made again, which reads files.
    is_up_to_date: bool,
    menu: Menu,
}

fn title_rows(cx: &Context) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(slot) = cx.files.unfinished() {
        rows.push(Row::button(cx.say(words::CONTINUE), move |cx| saves::load(cx, slot)));
    }
    rows.push(Row::button(cx.say(words::NEW_GAME), |cx| {
        cx.new_game(None);
        Navigation::Reset(Start::Game(Vec::new()))
    }));
    if !cx.files.slots().is_empty() {
        rows.push(Row::link(cx.say(words::LOAD), |_| saves::load_menu()));
    }
    if !cx.files.chapter_slots().is_empty() {
        rows.push(Row::link(cx.say(words::CHAPTERS), |_| saves::chapter_menu()));
    }
    if has_routes(cx) {
        rows.push(Row::link(cx.say(words::ROUTES), |_| gallery::routes()));
    }
    rows.push(Row::link(cx.say(words::ARCADE), |_| arcade::arcade()));
    rows.push(Row::link(cx.say(words::GALLERY), |_| gallery::gallery()));
    rows.push(Row::link(cx.say(words::SETTINGS), |_| settings::settings()));
    rows.push(Row::link(cx.say(words::HELP), Note::help));
    if !cx.launch.stays_open {
        rows.push(menu::quit_row(cx));
    }
    rows
}

impl TitleScreen {
    /// A title screen that can be drawn beneath a box before it has ever been on top.
    pub fn new(cx: &Context) -> Self {
        Self {
            rows: title_rows(cx),
            ..Self::default()
        }
    }

    /// Draws the box with the title and the menu, in the middle of `room`.
    fn draw_panel(&mut self, canvas: &mut Canvas, room: Rect, columns: i32, cx: &Context, paint: &mut Paint) {
        let heading = heading_rows(columns - 4, cx);
        let entries = entries_of(&self.rows);
        let place = room.centered(columns, heading.len() as i32 + entries.len() as i32 + 5);
        widgets::outline(canvas, place, theme::ACCENT);
        let (top, list) = place.inset(2, 2).split_top(heading.len() as i32 + 1);
        for (y, (row, style)) in (0..).zip(&heading) {
            canvas.center(top.row(y), row, *style);
        }
        canvas.repeat(top.row(top.h - 1).centered(8, 1), '─', theme::EDGE);
        self.menu
            .draw(canvas, list.centered(MENU_COLUMNS, list.h), &entries, paint);
    }
}

/// The story's title and author, wrapped to a width.
fn heading_rows(columns: i32, cx: &Context) -> Vec<(String, Style)> {
    let header = &cx.story.header;
    let mut rows = Vec::new();
    let mut add = |text: &str, style: Style| {
        let wrapped = text::wrap(text, columns).into_iter().filter(|bytes| !bytes.is_empty());
        rows.extend(
            wrapped
                .take(MAX_HEADING_ROWS)
                .map(|bytes| (text[bytes].to_owned(), style)),
        );
    };
    add(&cx.presenter().name(header.title), theme::ACCENT.bold());
    if let Some(author) = header.author {
        add(&cx.fill(words::BY, &[&cx.presenter().name(author)]), theme::SOFT);
    }
    rows
}

impl Page for TitleScreen {
    fn snapshot(&self) -> Option<Box<dyn Page>> {
        Some(Box::new(Self {
            menu: self.menu.clone(),
            ..Self::default()
        }))
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Menu::KEYS.to_vec();
        bindings.push(Binding::command(Command::Help, Some(words::HELP)));
        bindings
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        if press == Press::Key(Key::Command(Command::Help)) {
            return Navigation::open(Note::help(cx));
        }
        match cx.press_menu(&mut self.menu, press, &entries_of(&self.rows)) {
            Some(index) => self.rows[index].pick(cx),
            None => Navigation::Stay,
        }
    }

    fn sync(&mut self, cx: &mut Context) -> Navigation {
        if !self.is_up_to_date {
            self.is_up_to_date = true;
            cx.close_session();
            self.rows = title_rows(cx);
        }
        Navigation::Stay
    }

    /// A box on top may change the language, or delete a save.
    fn pause(&mut self, _: Duration) {
        self.is_up_to_date = false;
    }

    fn is_screen(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let Some(cover) = background_art(&cx.story, cx.story.header.cover) else {
            let title_columns = text::width(&cx.presenter().name(cx.story.header.title));
            let columns = (title_columns + 8).clamp(MIN_PANEL_COLUMNS, MAX_PANEL_COLUMNS);
            self.draw_panel(canvas, cx.area, columns, cx, paint);
            return;
        };
        let side_columns = (cx.area.w * 3 / 8).max(MIN_PANEL_COLUMNS + 2);
        let (left, right) = cx.area.split_right(side_columns);
        // An image runs on behind the panel, and text art stays beside it.
        let cover_room = if is_image(cover) { cx.area } else { left };
        let is_cropped = cx
            .story
            .header
            .cover
            .is_some_and(|cover| cx.story.backgrounds[cover].fit == Fit::Cover);
        paint.art(
            canvas,
            cover,
            cover_room,
            if is_cropped { Anchor::Crop } else { Anchor::Center },
        );
        self.draw_panel(canvas, right, MIN_PANEL_COLUMNS.max(side_columns - 20), cx, paint);
    }
}
