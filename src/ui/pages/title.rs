//! The title screen.

use std::time::Duration;

use super::routes::RoutesPage;
use super::row::{Row, entries_of};
use super::{Note, arcade, gallery, menu, saves, settings};
use crate::base::art::Anchor;
use crate::base::text::{self, Style, theme};
use crate::keys::{Binding, Command, Key};
use crate::screen::widgets::{self, BOX_MARGINS, Menu, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::story::Fit;
use crate::ui::illustration::{background_art, draw_background, is_image};
use crate::ui::page::{Navigation, Page, Start};
use crate::ui::routes::has_routes;
use crate::ui::viewport::{is_narrow, is_short};
use crate::ui::{Context, words};

/// The least width of the box that holds the title and the menu.
const MIN_PANEL_COLUMNS: i32 = 28;
/// For a finger, the menu is set two by two.
const FINGER_PANEL_COLUMNS: i32 = 34;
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
        rows.push(Row::link(cx.say(words::ROUTES), RoutesPage::new));
    }
    if !cx.story.header.arcade.is_empty() {
        rows.push(Row::link(cx.say(words::ARCADE), |_| arcade::arcade()));
    }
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

    /// The rows of the box with the title and the menu, at a width and with a blank row inside each border.
    fn panel_rows(&self, columns: i32, cx: &Context) -> i32 {
        let menu_rows = self
            .menu
            .height(&entries_of(&self.rows), self.menu_columns(columns, cx), cx.tap);
        heading_rows(columns - BOX_MARGINS, cx).len() as i32 + menu_rows + 5
    }

    fn menu_columns(&self, panel_columns: i32, cx: &Context) -> i32 {
        let wanted = if cx.tap.is_finger {
            i32::MAX
        } else {
            self.menu.width(&entries_of(&self.rows))
        };
        wanted.max(MENU_COLUMNS).min(panel_columns - BOX_MARGINS)
    }

    /// Draws the box with the title and the menu, in the middle of `room`.
    fn draw_panel(&mut self, canvas: &mut Canvas, room: Rect, columns: i32, cx: &Context, paint: &mut Paint) {
        let columns = columns.min(room.w);
        let heading = heading_rows(columns - BOX_MARGINS, cx);
        let rows = self.panel_rows(columns, cx);
        let place = room.centered(columns, rows);
        widgets::outline(canvas, place, theme::ACCENT);
        let margin = if rows > room.h { 1 } else { 2 };
        let (top, list) = place.inset(2, margin).split_top(heading.len() as i32 + 1);
        for (y, (row, style)) in (0..).zip(&heading) {
            canvas.center(top.row(y), row, *style);
        }
        canvas.repeat(top.row(top.h - 1).centered(8, 1), '─', theme::EDGE);
        let list = list.centered(self.menu_columns(columns, cx), list.h);
        self.menu.draw(canvas, list, &entries_of(&self.rows), paint);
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

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = if cx.tap.is_finger { Menu::GRID_KEYS } else { Menu::KEYS }.to_vec();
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
        self.menu.set_most_across(if cx.tap.is_finger { 2 } else { 1 });
        let least_columns = if cx.tap.is_finger {
            FINGER_PANEL_COLUMNS
        } else {
            MIN_PANEL_COLUMNS
        };
        let Some(cover) = background_art(&cx.story, cx.story.header.cover) else {
            let title_columns = text::width(&cx.presenter().name(cx.story.header.title));
            let columns = (title_columns + 8).clamp(least_columns, MAX_PANEL_COLUMNS);
            self.draw_panel(canvas, cx.area, columns, cx, paint);
            return;
        };
        if is_narrow(cx.area) {
            let (above, below) = cx.area.split_bottom(self.panel_rows(cx.area.w, cx));
            draw_background(canvas, &cx.story, cx.story.header.cover, above, paint);
            self.draw_panel(canvas, below, cx.area.w, cx, paint);
            return;
        }
        let side_columns = (cx.area.w * 3 / 8).max(least_columns + 2);
        let (left, right) = cx.area.split_right(side_columns);
        // An image runs on behind the panel, and text art stays beside it.
        let cover_room = if is_image(cover) { cx.area } else { left };
        let fit = cx.story.header.cover.map(|cover| cx.story.backgrounds[cover].fit);
        let is_cropped = fit == Some(Fit::Cover) || (fit == Some(Fit::Automatic) && is_short(cx.area));
        let anchor = if is_cropped && is_image(cover) {
            Anchor::Crop
        } else {
            Anchor::Center
        };
        paint.art(canvas, cover, cover_room, anchor);
        self.draw_panel(canvas, right, least_columns.max(side_columns - 20), cx, paint);
    }
}
