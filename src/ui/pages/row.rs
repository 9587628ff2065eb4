//! One row of a menu: what it shows, and what picking it does.

use std::rc::Rc;

use crate::base::id::ArtId;
use crate::base::text::Styled;
use crate::keys::Binding;
use crate::play::controller::{Action, Stage};
use crate::screen::widgets::{MenuEntry, Press};
use crate::ui::Context;
use crate::ui::page::{Navigation, Page};

type ButtonHandler = Rc<dyn Fn(&mut Context) -> Navigation>;
/// Changes a value by a number of steps. A negative number goes back.
type DialHandler = Rc<dyn Fn(&mut Context, isize)>;

#[derive(Clone)]
enum RowKind {
    Label,
    Button(ButtonHandler),
    Dial(DialHandler),
}

/// A row of a list or of the title menu.
#[derive(Clone)]
pub struct Row {
    pub entry: MenuEntry,
    /// What is shown under the list while the cursor is on the row.
    pub about: String,
    /// What is shown beside `about`.
    pub picture: Option<Stage>,
    /// A smaller picture for beside `about`.
    pub icon: Option<ArtId>,
    kind: RowKind,
    /// What other keys do while the cursor is on the row.
    shortcuts: Vec<(Binding, ButtonHandler)>,
}

impl Row {
    /// A row that is only to be read.
    pub fn label(text: impl Into<Styled>) -> Self {
        Self {
            entry: MenuEntry::new(text),
            about: String::new(),
            picture: None,
            icon: None,
            kind: RowKind::Label,
            shortcuts: Vec::new(),
        }
    }

    /// A row that names those under it.
    pub fn heading(text: &str) -> Self {
        let mut row = Self::label(text);
        row.entry.is_heading = true;
        row
    }

    /// A row that does something, and says where to go next.
    pub fn button(text: impl Into<Styled>, on_pick: impl Fn(&mut Context) -> Navigation + 'static) -> Self {
        Self {
            kind: RowKind::Button(Rc::new(on_pick)),
            ..Self::label(text)
        }
    }

    /// A row that opens another page.
    pub fn link<P: Page + 'static>(text: &str, page: impl Fn(&Context) -> P + 'static) -> Self {
        Self::button(text, move |cx| Navigation::open(page(cx)))
    }

    /// A row that does something, and goes back to the game.
    pub fn resuming(text: impl Into<Styled>, on_pick: impl Fn(&mut Context) + 'static) -> Self {
        Self::button(text, move |cx| {
            on_pick(cx);
            Navigation::Resume
        })
    }

    /// A row that takes an action in the game, and goes back to it.
    pub fn acting(text: impl Into<Styled>, action: Action) -> Self {
        Self::resuming(text, move |cx| {
            cx.act(action.clone());
        })
    }

    /// A row with a value that steps forward and back. `on_turn` gets the number of steps.
    pub fn dial(text: &str, value: &str, on_turn: impl Fn(&mut Context, isize) + 'static) -> Self {
        let mut row = Self::label(text).note(format!("◀ {value} ▶"));
        row.kind = RowKind::Dial(Rc::new(on_turn));
        row.entry.is_dial = true;
        row
    }

    /// Adds a short text at the row's right.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.entry = self.entry.note(note);
        self
    }

    /// Adds a text that shows under the list while the cursor is on the row.
    pub fn about(mut self, about: impl Into<String>) -> Self {
        self.about = about.into();
        self
    }

    /// Adds a picture that shows under the list while the cursor is on the row.
    pub fn picture(mut self, stage: Stage) -> Self {
        self.picture = Some(stage);
        self
    }

    /// Adds any small picture that shows under the list while the cursor is on the row.
    pub fn icon(mut self, art: Option<ArtId>) -> Self {
        self.icon = art;
        self
    }

    /// Adds a key that works while the cursor is on the row.
    pub fn shortcut(mut self, binding: Binding, on_press: impl Fn(&mut Context) -> Navigation + 'static) -> Self {
        self.shortcuts.push((binding, Rc::new(on_press)));
        self
    }

    /// Greys the row out, so that it cannot be picked, if `is_locked`.
    pub fn locked(mut self, is_locked: bool) -> Self {
        self.entry = self.entry.locked(is_locked);
        self
    }

    pub fn can_be_picked(&self) -> bool {
        !matches!(self.kind, RowKind::Label) && !self.entry.locked
    }

    /// A dial's value, without its arrows.
    pub fn value(&self) -> &str {
        self.entry.note.trim_matches(['◀', '▶', ' '])
    }

    pub fn is_dial(&self) -> bool {
        matches!(self.kind, RowKind::Dial(_))
    }

    pub fn shortcut_bindings(&self) -> impl Iterator<Item = Binding> {
        self.shortcuts.iter().map(|(binding, _)| binding.clone())
    }

    /// Presses a button, or turns a dial forward.
    pub fn pick(&self, cx: &mut Context) -> Navigation {
        match &self.kind {
            RowKind::Button(on_pick) => on_pick(cx),
            RowKind::Dial(_) | RowKind::Label => {
                self.turn(cx, 1);
                Navigation::Stay
            }
        }
    }

    /// Turns the row by some steps, if it is a dial.
    pub fn turn(&self, cx: &mut Context, by: isize) {
        if let RowKind::Dial(on_turn) = &self.kind {
            on_turn(cx, by);
        }
    }

    /// Runs the shortcut that a press belongs to, if there is one.
    pub fn run_shortcut(&self, press: Press, cx: &mut Context) -> Option<Navigation> {
        let Press::Key(key) = press else { return None };
        let (_, on_press) = self.shortcuts.iter().find(|(binding, _)| binding.keys.contains(&key))?;
        Some(on_press(cx))
    }
}

/// What a menu widget shows of some rows.
pub fn entries_of(rows: &[Row]) -> Vec<MenuEntry> {
    rows.iter().map(|row| row.entry.clone()).collect()
}
