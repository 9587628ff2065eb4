//! A box with a list in it. Most menus are one of these, and a function that makes its rows.

use std::rc::Rc;

use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, Key};
use crate::play::controller::Stage;
use crate::screen::Canvas;
use crate::screen::widgets::words::{BACK, CHANGE};
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::ui::Context;
use crate::ui::page::{Next, Page, Start};

/// The columns and rows of a row's picture.
const PICTURE: (i32, i32) = (40, 8);

/// What a row does. The number is 1, or -1 for the left arrow.
type RowAction = Rc<dyn Fn(&mut Context, isize) -> Next>;
type Rows = Box<dyn Fn(&Context) -> (String, Vec<Row>)>;

#[derive(Clone)]
pub struct Row {
    pub entry: MenuEntry,
    /// Shown under the list while the cursor is on it.
    about: String,
    action: Option<RowAction>,
    /// Whether the left and right arrows change it.
    turns: bool,
    /// Shown beside `about`.
    picture: Option<Stage>,
    /// What other keys do to it.
    keys: Vec<(Binding, RowAction)>,
}

impl Row {
    /// A row that is only to be read.
    pub fn plain(text: impl Into<Styled>) -> Self {
        Self {
            entry: MenuEntry::new(text),
            about: String::new(),
            action: None,
            turns: false,
            picture: None,
            keys: Vec::new(),
        }
    }

    pub fn button(text: impl Into<Styled>, action: impl Fn(&mut Context) -> Next + 'static) -> Self {
        Self {
            action: Some(Rc::new(move |cx, _| action(cx))),
            ..Self::plain(text)
        }
    }

    /// A row that opens another page.
    pub fn door<P: Page + 'static>(text: &str, page: impl Fn(&Context) -> P + 'static) -> Self {
        Self::button(text, move |cx| Next::open(page(cx)))
    }

    /// A row with a value that steps forward and back.
    pub fn dial(text: &str, value: &str, turn: impl Fn(&mut Context, isize) + 'static) -> Self {
        let action: RowAction = Rc::new(move |cx, by| {
            turn(cx, by);
            Next::Stay
        });
        Self {
            action: Some(action),
            turns: true,
            ..Self::plain(text).note(format!("◀ {value} ▶"))
        }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self {
            entry: self.entry.note(note),
            ..self
        }
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self {
            about: about.into(),
            ..self
        }
    }

    pub fn picture(self, stage: Stage) -> Self {
        Self {
            picture: Some(stage),
            ..self
        }
    }

    pub fn key(mut self, binding: Binding, action: impl Fn(&mut Context) -> Next + 'static) -> Self {
        self.keys.push((binding, Rc::new(move |cx, _| action(cx))));
        self
    }

    pub fn locked(self, locked: bool) -> Self {
        Self {
            entry: self.entry.locked(locked),
            ..self
        }
    }

    pub fn run(&self, cx: &mut Context, by: isize) -> Next {
        self.action.as_ref().map_or(Next::Stay, |action| action(cx, by))
    }
}

pub struct List {
    make: Rows,
    title: String,
    rows: Vec<Row>,
    /// Whether the rows must be made again. Making them may read files, so it is not done for every frame.
    is_stale: bool,
    menu: Menu,
    columns: i32,
    is_screen: bool,
    place: Option<Box<dyn Fn() -> Start>>,
}

impl List {
    /// A list at least `columns` wide, whose title and rows come from `make`.
    pub fn new(columns: i32, make: impl Fn(&Context) -> (String, Vec<Row>) + 'static) -> Self {
        Self {
            make: Box::new(make),
            title: String::new(),
            rows: Vec::new(),
            is_stale: true,
            menu: Menu::default().browsing(),
            columns,
            is_screen: false,
            place: None,
        }
    }

    /// Asks whether to do something. The cursor starts on "Cancel".
    pub fn confirm(question: String, yes: Row) -> Self {
        Self::new(50, move |cx| {
            let no = Row::button(cx.say(crate::ui::words::CANCEL), |_| Next::Close);
            (
                yes.entry.text.text().to_owned(),
                vec![no.about(&question), yes.clone().about(&question)],
            )
        })
    }

    /// The same list with nothing beneath it.
    pub fn into_screen(self) -> Self {
        Self {
            is_screen: true,
            ..self
        }
    }

    /// Makes it a place of its own, which plain play can take over.
    pub fn being(self, place: impl Fn() -> Start + 'static) -> Self {
        Self {
            place: Some(Box::new(place)),
            ..self
        }
    }

    fn entries(&self) -> Vec<MenuEntry> {
        self.rows.iter().map(|row| row.entry.clone()).collect()
    }
}

impl Page for List {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let row = self.rows.get(self.menu.cursor);
        let [moves, picks, digits] = Menu::KEYS;
        let picks = if row.is_some_and(|row| row.action.is_some() && !row.entry.locked) {
            picks
        } else {
            Binding { hint: None, ..picks }
        };
        let turns = row
            .filter(|row| row.turns)
            .map(|_| Binding::shown(&[Key::Left, Key::Right], "←→", CHANGE));
        [moves, picks, digits]
            .into_iter()
            .chain(turns)
            .chain(row.iter().flat_map(|row| &row.keys).map(|(binding, _)| binding.clone()))
            .chain([Binding::shown(&[Key::Esc], "Esc", BACK)])
            .collect()
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Next {
        let mut keys = self.rows.get(self.menu.cursor).into_iter().flat_map(|row| &row.keys);
        if let Some((_, action)) = keys.find(|(binding, _)| binding.keys.iter().any(|&key| press == Press::Key(key))) {
            return action(cx, 1);
        }
        let entries = self.entries();
        let (picked, by) = match press {
            Press::Key(Key::Esc) => {
                cx.beep(crate::base::audio::Beep::Back);
                return Next::Close;
            }
            Press::Key(Key::Left) => (Some(self.menu.cursor), -1),
            Press::Key(Key::Right) => (Some(self.menu.cursor), 1),
            _ => (cx.steer(&mut self.menu, press, &entries), 1),
        };
        self.is_stale |= picked.is_some();
        picked
            .and_then(|row| self.rows.get(row))
            .map_or(Next::Stay, |row| row.run(cx, by))
    }

    fn sync(&mut self, cx: &mut Context) -> Next {
        if std::mem::take(&mut self.is_stale) {
            (self.title, self.rows) = (self.make)(cx);
            if self.rows.is_empty() {
                self.rows
                    .push(Row::plain(cx.say(crate::ui::words::NOTHING)).locked(true));
            }
        }
        Next::Stay
    }

    fn pause(&mut self, _: std::time::Duration) {
        self.is_stale = true;
    }

    fn place(&self) -> Option<Start> {
        self.place.as_ref().map(|place| place())
    }

    fn is_screen(&self) -> bool {
        self.is_screen
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let (entries, room) = (self.entries(), cx.area.inset(1, 0));
        let columns = (self
            .menu
            .width(&entries)
            .max(text::width(&self.title) + 4)
            .max(self.columns)
            + 4)
        .min(room.w)
        .min(100);
        let abouts = self
            .rows
            .iter()
            .filter(|row| !row.about.is_empty())
            .map(|row| widgets::height(&row.about, columns - 4) + 1);
        let is_drawn = |stage: &Stage| {
            stage
                .background
                .is_some_and(|background| cx.story.backgrounds[background].art.is_some())
        };
        let picture_of = |row: &Row| row.picture.filter(is_drawn);
        let picture_rows = self.rows.iter().find_map(picture_of).map(|_| PICTURE.1 + 1);
        let below = abouts.chain(picture_rows).max().unwrap_or(0).min(room.h / 2);
        let place = room.centered(columns, self.menu.height(&entries, columns - 4) + below + 2);
        // A click beside the box closes it.
        paint.spots.extend(
            [(cx.area, Press::Key(Key::Esc)), (place, Press::Spot(usize::MAX))]
                .into_iter()
                .filter(|_| !self.is_screen),
        );
        let (list, about) = widgets::boxed(canvas, place, &self.title).split_bottom(below);
        self.menu.draw(canvas, list, &entries, paint);
        canvas.repeat(about.row(0), '─', theme::EDGE);
        if let Some(row) = self.rows.get(self.menu.cursor) {
            let mut about = about.split_top(1).1;
            if let Some(stage) = picture_of(row) {
                let (left, right) = if row.about.is_empty() {
                    (about, Default::default())
                } else {
                    about.split_left(PICTURE.0)
                };
                let place = left.centered(PICTURE.0, PICTURE.1);
                crate::ui::stage::draw_still(&mut canvas.within(place), &cx.story, stage, place);
                about = right.split_left(2).1;
            }
            widgets::paragraph(canvas, about, &row.about.as_str().into(), theme::SOFT);
        }
    }
}
