//! What has been said so far. It is full width, with no side borders, so that the terminal can scroll it by itself.

use std::ops::Range;

use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::progress::{BacklogEntry, Recalled};
use crate::screen::Canvas;
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{Paint, Press};
use crate::ui::describe::{style_of, with_name};
use crate::ui::page::{Next, Page};
use crate::ui::{Context, words};

#[derive(Default)]
pub struct Backlog {
    /// How many rows it is scrolled up from the end.
    scrolled: i32,
    remarks: Vec<Styled>,
    /// Each row as a remark and some bytes of it, for a width.
    rows: (i32, Vec<(usize, Range<usize>)>),
}

impl Page for Backlog {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(
                &[Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Home, Key::End],
                "↑↓ PgUp PgDn",
                words::SCROLL,
            ),
            Binding::shown(&[Key::Esc], "Esc", BACK),
            Binding::command(Command::Backlog, None),
            Binding::quiet(CONFIRM),
        ]
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Next {
        let (page, all) = (cx.area.h - 2, self.rows.1.len() as i32);
        let by = [
            (Key::Up, 1),
            (Key::Down, -1),
            (Key::PageUp, page),
            (Key::PageDown, -page),
            (Key::Home, all),
            (Key::End, -all),
        ];
        let Some((_, by)) = by.into_iter().find(|&(key, _)| press == Press::Key(key)) else {
            return Next::Close;
        };
        self.scrolled = (self.scrolled + by).clamp(0, (all - page - 1).max(0));
        Next::Stay
    }

    fn wheel(&mut self, by: i32, cx: &mut Context) -> Next {
        if by > 0 && self.scrolled == 0 {
            return Next::Close;
        }
        (0..3).fold(Next::Stay, |_, _| {
            self.press(Press::Key(if by < 0 { Key::Up } else { Key::Down }), cx)
        })
    }

    fn sync(&mut self, cx: &mut Context) -> Next {
        let columns = (cx.area.w - 4).min(120);
        if let Some(session) = cx.session.as_ref().filter(|_| self.rows.0 != columns) {
            let presenter = session.presenter();
            let styled = |(_, remark): (usize, &BacklogEntry)| match remark {
                BacklogEntry::Line(line) => with_name(line, presenter),
                BacklogEntry::Notice(notice) => Styled::new(&format!("[{}]", notice.words(presenter)), notice.style()),
                other => {
                    let styled = |text: &str, style| Styled::new(&text::clean(text), style);
                    match other.recalled(presenter) {
                        Recalled::Narration(text) => styled(&text, theme::TEXT),
                        Recalled::Said { who, name, says } => styled(
                            &format!("{name}: "),
                            style_of(presenter.catalog.characters.find_stored(&who), presenter),
                        )
                        .and(&text::clean(&says), theme::TEXT),
                        Recalled::Picked { picked } => styled(&format!("▶ {picked}"), theme::ACCENT),
                        notice @ Recalled::Notice { .. } => styled(&notice.plain(), theme::SOFT),
                        Recalled::Chapter { chapter } => styled(&format!("── {chapter} ──"), theme::ACCENT.bold()),
                    }
                }
            };
            self.remarks = session.backlog.from(0).map(styled).collect();
            let rows = |(at, remark): (usize, &Styled)| {
                text::wrap(remark.text(), columns)
                    .into_iter()
                    .map(move |row| (at, row))
                    .collect::<Vec<_>>()
            };
            self.rows = (columns, self.remarks.iter().enumerate().flat_map(rows).collect());
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, _: &mut Paint) {
        canvas.fill(cx.area, theme::NIGHT);
        let (heading, sheet) = cx.area.split_top(1);
        canvas.repeat(heading, '─', theme::EDGE);
        canvas.print(
            heading.x + 2,
            heading.y,
            &format!(" {} ", cx.say(words::BACKLOG)),
            theme::ACCENT.bold(),
        );
        let (columns, rows) = &self.rows;
        let first = (rows.len() as i32 - sheet.h - self.scrolled).max(0) as usize;
        for (y, (remark, bytes)) in (sheet.y..sheet.bottom()).zip(&rows[first..]) {
            canvas.print_styled(
                sheet.centered(*columns, 0).x,
                y,
                &self.remarks[*remark],
                bytes.clone(),
                theme::TEXT,
            );
        }
    }
}
