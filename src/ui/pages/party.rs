//! The party's status.

use crate::base::id::CharacterId;
use crate::base::text::{Styled, theme};
use crate::keys::{Binding, CONFIRM, Key};
use crate::rules::world::Presenter;
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{self, Gauge, Paint, Press, Scroller};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::member_lines;
use crate::ui::page::{Navigation, Page};
use crate::ui::viewport::is_narrow;
use crate::ui::{Context, words};

const BOX_COLUMNS: i32 = 78;
const GAUGE_COLUMNS: i32 = 25;
const GAP: i32 = 3;

/// A box with the gauges and numbers of each member who fights.
#[derive(Default)]
pub struct PartyPage {
    scroller: Scroller,
}

/// One member's gauge, with their numbers beside it, or on a narrow screen under it.
struct MemberSheet {
    gauge: Gauge,
    numbers: Styled,
    /// Where the two go, counted from the sheet's top left corner.
    gauge_place: Rect,
    numbers_place: Rect,
}

impl MemberSheet {
    fn of(who: CharacterId, columns: i32, is_stacked: bool, presenter: Presenter) -> Self {
        let gauge = Gauge::of(presenter, who);
        let mut numbers = Styled::default();
        for (index, line) in member_lines(presenter, who).into_iter().enumerate() {
            numbers = if index == 0 {
                numbers.and(&line, theme::TEXT)
            } else {
                numbers.and(&format!("\n{line}"), theme::SOFT)
            };
        }
        let gauge_columns = if is_stacked { columns } else { GAUGE_COLUMNS };
        let gauge_place = Rect::new(0, 0, gauge_columns, gauge.rows(gauge_columns));
        let (x, y) = if is_stacked {
            (0, gauge_place.h)
        } else {
            (GAUGE_COLUMNS + GAP, 0)
        };
        let numbers_place = Rect::new(x, y, columns - x, widgets::height(numbers.text(), columns - x));
        Self {
            gauge,
            numbers,
            gauge_place,
            numbers_place,
        }
    }

    /// Its rows, with a blank one under it.
    fn rows(&self) -> i32 {
        self.gauge_place.bottom().max(self.numbers_place.bottom()) + 1
    }
}

impl Page for PartyPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![Binding::shown(&[Key::Esc], "Esc", BACK), Binding::quiet(CONFIRM)];
        if self.scroller.overflows() {
            bindings.insert(0, Binding::shown(Scroller::KEYS, "↑↓", words::SCROLL));
        }
        bindings
    }

    fn press(&mut self, press: Press, _: &mut Context) -> Navigation {
        if self.scroller.press(press) {
            Navigation::Stay
        } else {
            Navigation::Close
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let presenter = cx.presenter();
        let columns = BOX_COLUMNS.min(cx.area.w);
        let members = presenter.world.fighters(presenter.catalog);
        let sheets: Vec<_> = members
            .map(|who| MemberSheet::of(who, columns - 4, is_narrow(cx.area), presenter))
            .collect();
        let rows = sheets.iter().map(MemberSheet::rows).sum::<i32>() - 1;
        let blank_rows = if rows + 4 <= cx.area.h { 1 } else { 0 };
        let inside = widgets::boxed(
            canvas,
            cx.area.centered(columns, rows + 2 + 2 * blank_rows),
            cx.say(words::PARTY),
        );
        paint.click_areas.push((cx.area, Press::Key(Key::Esc)));
        self.scroller
            .draw(canvas, inside.inset(0, blank_rows), rows, paint, |canvas, whole, _| {
                let mut y = whole.y;
                for sheet in &sheets {
                    sheet.gauge.draw(canvas, sheet.gauge_place.moved(whole.x, y), presenter);
                    widgets::paragraph(
                        canvas,
                        sheet.numbers_place.moved(whole.x, y),
                        &sheet.numbers,
                        theme::TEXT,
                    );
                    y += sheet.rows();
                }
            });
    }
}
