//! What has been said so far. It is full width, with no side borders, so that the terminal can scroll it by itself.

use std::ops::Range;

use crate::base::text::common_words::BACK;
use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::progress::{BacklogEntry, Recalled, Session};
use crate::rules::world::Presenter;
use crate::screen::Canvas;
use crate::screen::widgets::{Paint, Press, Scroller};
use crate::ui::describe::{style_of, with_name};
use crate::ui::page::{Navigation, Page};
use crate::ui::viewport::is_narrow;
use crate::ui::{Context, words};

/// The widest that the text is set.
const MAX_COLUMNS: i32 = 120;
/// The rows that one turn of the wheel scrolls.
const WHEEL_ROWS: i32 = 3;

/// One row on the screen, which is part of an entry.
struct WrappedRow {
    entry: usize,
    bytes: Range<usize>,
}

/// The backlog as a page that scrolls.
#[derive(Default)]
pub struct BacklogPage {
    /// How many rows it is scrolled up from the end.
    scrolled: i32,
    entries: Vec<Styled>,
    rows: Vec<WrappedRow>,
    /// The width that `rows` was wrapped to.
    columns: i32,
}

impl BacklogPage {
    /// Scrolls up by some rows, or down if the number is negative.
    fn scroll(&mut self, by: i32, cx: &Context) {
        let visible_rows = cx.area.h - 1;
        let hidden_rows = (self.rows.len() as i32 - visible_rows).max(0);
        self.scrolled = (self.scrolled + by).clamp(0, hidden_rows);
    }

    fn lay_out(&mut self, session: &Session, columns: i32) {
        self.columns = columns;
        self.entries = session
            .backlog
            .from(0)
            .map(|(_, entry)| styled_entry(entry, session.presenter()))
            .collect();
        self.rows.clear();
        for (entry, styled) in self.entries.iter().enumerate() {
            for bytes in text::wrap(styled.text(), columns) {
                self.rows.push(WrappedRow { entry, bytes });
            }
        }
    }
}

fn styled_entry(entry: &BacklogEntry, presenter: Presenter) -> Styled {
    match entry {
        BacklogEntry::Line(line) => with_name(line, presenter),
        BacklogEntry::Notice(notice) => Styled::new(&format!("[{}]", notice.words(presenter)), notice.style()),
        other => styled_recollection(other.recalled(presenter), presenter),
    }
}

/// An entry that is known only as words, which may have come from a save, and so are cleaned of control characters.
fn styled_recollection(recalled: Recalled, presenter: Presenter) -> Styled {
    let styled = |text: &str, style| Styled::new(&text::clean(text), style);
    match recalled {
        Recalled::Narration(text) => styled(&text, theme::TEXT),
        Recalled::Said { who, name, says } => {
            let name_style = style_of(presenter.catalog.characters.find_stored(&who), presenter);
            styled(&format!("{name}: "), name_style).and(&text::clean(&says), theme::TEXT)
        }
        Recalled::Picked { picked } => styled(&format!("▶ {picked}"), theme::ACCENT),
        notice @ Recalled::Notice { .. } => styled(&notice.plain(), theme::SOFT),
        Recalled::Chapter { chapter } => styled(&format!("── {chapter} ──"), theme::ACCENT.bold()),
    }
}

impl Page for BacklogPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(Scroller::KEYS, "↑↓ PgUp PgDn", words::SCROLL),
            Binding::shown(&[Key::Esc], "Esc", BACK),
            Binding::command(Command::Backlog, None),
            Binding::quiet(CONFIRM),
        ]
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        let page_rows = cx.area.h - 2;
        let all_rows = self.rows.len() as i32;
        let by = match press {
            Press::Scroll(rows) => -rows,
            Press::Key(Key::Up) => 1,
            Press::Key(Key::Down) => -1,
            Press::Key(Key::PageUp) => page_rows,
            Press::Key(Key::PageDown) => -page_rows,
            Press::Key(Key::Home) => all_rows,
            Press::Key(Key::End) => -all_rows,
            _ => return Navigation::Close,
        };
        self.scroll(by, cx);
        Navigation::Stay
    }

    fn wheel(&mut self, by: i32, cx: &mut Context) -> Navigation {
        if by > 0 && self.scrolled == 0 {
            return Navigation::Close;
        }
        self.scroll(if by < 0 { WHEEL_ROWS } else { -WHEEL_ROWS }, cx);
        Navigation::Stay
    }

    fn sync(&mut self, cx: &mut Context) -> Navigation {
        let columns = (cx.area.w - if is_narrow(cx.area) { 2 } else { 4 }).min(MAX_COLUMNS);
        if self.columns != columns
            && let Some(session) = &cx.session
        {
            self.lay_out(session, columns);
        }
        Navigation::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        paint.scroll_areas.push(cx.area);
        canvas.fill(cx.area, theme::NIGHT);
        let (heading, sheet) = cx.area.split_top(1);
        canvas.repeat(heading, '─', theme::EDGE);
        let title = format!(" {} ", cx.say(words::BACKLOG));
        canvas.print(heading.x + 2, heading.y, &title, theme::ACCENT.bold());

        let x = sheet.centered(self.columns, 0).x;
        let first_row = (self.rows.len() as i32 - sheet.h - self.scrolled).max(0) as usize;
        for (y, row) in (sheet.y..sheet.bottom()).zip(&self.rows[first_row..]) {
            canvas.print_styled(x, y, &self.entries[row.entry], row.bytes.clone(), theme::TEXT);
        }
    }
}
