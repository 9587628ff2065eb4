//! A box with a list in it. Most menus are one of these, and a function that makes its rows.

use std::time::Duration;

use super::row::{Row, entries_of};
use crate::base::audio::Beep;
use crate::base::text::common_words::{BACK, CHANGE};
use crate::base::text::{self, theme};
use crate::keys::{Binding, Key};
use crate::play::controller::Stage;
use crate::screen::widgets::{self, BOX_MARGINS, Menu, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::icon::Icon;
use crate::ui::illustration::{background_art, draw_still};
use crate::ui::page::{Navigation, Page, Start};
use crate::ui::viewport::{is_narrow, is_short};
use crate::ui::{Context, words};

const PICTURE_COLUMNS: i32 = 40;
const PICTURE_ROWS: i32 = 8;
/// A description is not set beside a picture in fewer columns than this.
const LEAST_TEXT_COLUMNS: i32 = 16;
/// The widest that a list is drawn.
const MAX_COLUMNS: i32 = 100;
/// A click that no row answers to.
const IGNORED_CLICK: Press = Press::Click(usize::MAX);

/// What a list shows.
#[derive(Default)]
pub struct ListContent {
    title: String,
    rows: Vec<Row>,
}

impl ListContent {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            title: title.into(),
            rows: rows.into_iter().collect(),
        }
    }
}

/// A page that shows a list of rows, and makes them afresh whenever they may have changed.
pub struct List {
    make_content: Box<dyn Fn(&Context) -> ListContent>,
    content: ListContent,
    /// Whether the content must be made again. Making it may read files, so it is not done for every frame.
    is_stale: bool,
    menu: Menu,
    min_columns: i32,
    is_screen: bool,
    is_grid_for_finger: bool,
    place: Option<Box<dyn Fn() -> Start>>,
}

impl List {
    /// A list whose rows are at least `min_columns` wide.
    pub fn new(min_columns: i32, make_content: impl Fn(&Context) -> ListContent + 'static) -> Self {
        Self {
            make_content: Box::new(make_content),
            content: ListContent::default(),
            is_stale: true,
            menu: Menu::default().browsing(),
            min_columns,
            is_screen: false,
            is_grid_for_finger: false,
            place: None,
        }
    }

    /// Asks whether to do something. The cursor starts on "Cancel".
    pub fn confirm(question: String, yes: Row) -> Self {
        Self::new(50, move |cx| {
            let no = Row::button(cx.say(words::CANCEL), |_| Navigation::Close);
            ListContent::new(
                yes.entry.text.text(),
                [no.about(&question), yes.clone().about(&question)],
            )
        })
    }

    /// Sets the rows two by two for a finger, which needs them tall.
    pub fn two_by_two_for_a_finger(mut self) -> Self {
        self.is_grid_for_finger = true;
        self
    }

    /// Makes the list a screen, with nothing beneath it.
    pub fn into_screen(mut self) -> Self {
        self.is_screen = true;
        self
    }

    /// Makes the list a place of its own, which plain play can take over.
    pub fn with_place(mut self, place: impl Fn() -> Start + 'static) -> Self {
        self.place = Some(Box::new(place));
        self
    }

    fn current_row(&self) -> Option<&Row> {
        self.content.rows.get(self.menu.cursor)
    }

    fn turn_current_row(&mut self, cx: &mut Context, by: isize) {
        self.is_stale = true;
        if let Some(row) = self.current_row() {
            row.turn(cx, by);
        }
    }

    fn is_grid(&self, cx: &Context) -> bool {
        self.is_grid_for_finger && cx.tap.is_finger
    }

    /// The rows that the tallest description or picture needs under the list, with the rule above it.
    fn details_height(&self, columns: i32, cx: &Context) -> i32 {
        let heights = self
            .content
            .rows
            .iter()
            .map(|row| RowDetails::of(row, columns, cx).rows());
        heights.max().filter(|&rows| rows > 0).map_or(0, |rows| rows + 1)
    }
}

impl Page for List {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let row = self.current_row();
        let [moves, mut picks, digits] = if self.is_grid(cx) { Menu::GRID_KEYS } else { Menu::KEYS };
        if !row.is_some_and(Row::can_be_picked) {
            picks.hint = None;
        }
        let mut bindings = vec![moves, picks, digits];
        if let Some(row) = row {
            if row.is_dial() {
                bindings.push(Binding::shown(&[Key::Left, Key::Right], "←→", CHANGE));
            }
            bindings.extend(row.shortcut_bindings());
        }
        bindings.push(Binding::shown(&[Key::Esc], "Esc", BACK));
        bindings
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        if let Some(row) = self.current_row()
            && let Some(next) = row.run_shortcut(press, cx)
        {
            return next;
        }
        match press {
            Press::Key(Key::Esc) => {
                cx.beep(Beep::Back);
                return Navigation::Close;
            }
            Press::Key(Key::Left) if !self.is_grid(cx) => self.turn_current_row(cx, -1),
            Press::Key(Key::Right) if !self.is_grid(cx) => self.turn_current_row(cx, 1),
            Press::Decrease(index) => {
                self.menu.cursor = index;
                self.turn_current_row(cx, -1);
            }
            _ => {
                let rows = &self.content.rows;
                let picked = cx.press_menu(&mut self.menu, press, &entries_of(rows));
                if let Some(row) = picked.and_then(|index| rows.get(index)) {
                    self.is_stale = true;
                    return row.pick(cx);
                }
            }
        }
        Navigation::Stay
    }

    fn sync(&mut self, cx: &mut Context) -> Navigation {
        if self.is_stale {
            self.is_stale = false;
            self.content = (self.make_content)(cx);
            if self.content.rows.is_empty() {
                self.content.rows.push(Row::label(cx.say(words::NOTHING)).locked(true));
            }
            self.menu.settle(&entries_of(&self.content.rows));
        }
        Navigation::Stay
    }

    fn pause(&mut self, _: Duration) {
        self.is_stale = true;
    }

    fn place(&self) -> Option<Start> {
        self.place.as_ref().map(|place| place())
    }

    fn is_screen(&self) -> bool {
        self.is_screen
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let entries = entries_of(&self.content.rows);
        let across = if self.is_grid(cx) { 2 } else { 1 };
        self.menu.set_most_across(across);
        let room = cx.area.inset(if is_narrow(cx.area) { 0 } else { 1 }, 0);
        let title_columns = text::width(&self.content.title) + 4;
        let menu_columns = self.menu.width(&entries) * across as i32;
        let wanted_columns = menu_columns.max(title_columns).max(self.min_columns);
        let columns = (wanted_columns + BOX_MARGINS).min(room.w).min(MAX_COLUMNS);
        let list_rows = self.menu.height(&entries, columns - BOX_MARGINS, cx.tap);
        let box_rows = widgets::box_rows(&self.content.title, columns);
        let most_details_rows = (room.h - box_rows - list_rows).max((room.h - box_rows) / 2);
        let details_rows = self.details_height(columns - BOX_MARGINS, cx).min(most_details_rows);
        let place = room.centered(columns, list_rows + details_rows + box_rows);
        if !self.is_screen {
            // A click beside the box closes it.
            paint.click_areas.push((cx.area, Press::Key(Key::Esc)));
            paint.click_areas.push((place, IGNORED_CLICK));
        }

        let (list, details) = widgets::boxed(canvas, place, &self.content.title).split_bottom(details_rows);
        self.menu.draw(canvas, list, &entries, paint);
        canvas.repeat(details.row(0), '─', theme::EDGE);
        if let Some(row) = self.current_row() {
            RowDetails::of(row, details.w, cx).draw(canvas, details.split_top(1).1, cx, paint);
        }
    }
}

/// What is shown under the list for one row.
struct RowDetails<'a> {
    about: &'a str,
    picture: Option<Stage>,
    icon: Option<Icon<'a>>,
    /// The columns of the description.
    text_columns: i32,
}

impl<'a> RowDetails<'a> {
    /// The picture is left out if its background has no art, or if the screen has no room for it.
    fn of(row: &'a Row, columns: i32, cx: &'a Context) -> Self {
        let beside_picture = columns - PICTURE_COLUMNS - 2;
        let has_room = !is_short(cx.area) && (row.about.is_empty() || beside_picture >= LEAST_TEXT_COLUMNS);
        let picture = row
            .picture
            .filter(|stage| has_room && background_art(&cx.story, stage.background).is_some());
        let icon = row
            .icon
            .and_then(|art| Icon::new(&cx.story.catalog.art[art], columns, cx.area));
        let beside_icon = columns - icon.map_or(0, Icon::width);
        Self {
            about: &row.about,
            picture,
            icon,
            text_columns: if picture.is_some() { beside_picture } else { beside_icon },
        }
    }

    fn rows(&self) -> i32 {
        let text_rows = if self.about.is_empty() {
            0
        } else {
            widgets::height(self.about, self.text_columns)
        };
        let icon_rows = self.icon.map_or(0, |icon| icon.rows);
        let picture_rows = if self.picture.is_some() {
            PICTURE_ROWS
        } else {
            icon_rows
        };
        text_rows.max(picture_rows)
    }

    /// Draws the picture and the description side by side. A picture alone goes in the middle.
    fn draw(&self, canvas: &mut Canvas, room: Rect, cx: &Context, paint: &mut Paint) {
        if let Some(stage) = self.picture {
            let picture_room = if self.about.is_empty() {
                room
            } else {
                room.split_left(PICTURE_COLUMNS).0
            };
            let place = picture_room.centered(PICTURE_COLUMNS, PICTURE_ROWS);
            draw_still(&mut canvas.within(place), &cx.story, stage, place);
        }
        if let Some(icon) = self.icon {
            icon.draw(canvas, room, paint);
        }
        let (_, text_room) = room.split_right(self.text_columns);
        widgets::paragraph_in_turns(canvas, text_room, &self.about.into(), theme::SOFT, paint);
    }
}
