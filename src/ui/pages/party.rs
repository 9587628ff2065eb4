//! The party's status.

use super::party_actions::party_actions;
use super::row::entries_of;
use crate::base::id::CharacterId;
use crate::base::text::common_words::{BACK, PICK};
use crate::base::text::{Styled, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::Numbering;
use crate::rules::world::Presenter;
use crate::screen::widgets::{self, BOX_MARGINS, Gauge, Menu, Paint, Press, Scroller};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::member_lines;
use crate::ui::page::{Navigation, Page};
use crate::ui::viewport::is_narrow;
use crate::ui::{Context, words};

const BOX_COLUMNS: i32 = 78;
const GAUGE_COLUMNS: i32 = 25;
const GAP: i32 = 3;

/// A box with the gauges and numbers of each member who has stats, over what can be done with them.
pub struct PartyPage {
    scroller: Scroller,
    menu: Menu,
}

impl Default for PartyPage {
    fn default() -> Self {
        Self {
            scroller: Scroller::default(),
            menu: Menu::numbered(Numbering::AllRows).across(2),
        }
    }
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
        let mut gauge = Gauge::of(presenter, who);
        if presenter.world.reserve.contains(&who) {
            gauge.name = presenter.fill(words::IN_RESERVE, &[&gauge.name]);
            gauge.style = theme::SOFT;
        }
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
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.scroller.overflows() {
            bindings.push(Binding::shown(Scroller::KEYS, "↑↓", words::SCROLL));
        }
        if party_actions(cx).is_empty() {
            bindings.push(Binding::quiet(CONFIRM));
        } else {
            bindings.push(Binding::quiet(&[Key::Up, Key::Down, Key::Left, Key::Right]));
            bindings.extend([Binding::shown(CONFIRM, "Enter", PICK), Binding::quiet(DIGITS)]);
        }
        bindings.push(Binding::shown(&[Key::Esc], "Esc", BACK));
        bindings
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        if self.scroller.overflows() && self.scroller.press(press) {
            return Navigation::Stay;
        }
        let actions = party_actions(cx);
        let is_scrolling = matches!(press, Press::Scroll(_) | Press::Key(Key::Up | Key::Down));
        if press == Press::Key(Key::Esc) || (actions.is_empty() && !is_scrolling) {
            return Navigation::Close;
        }
        match cx.press_menu(&mut self.menu, press, &entries_of(&actions)) {
            Some(picked) => actions[picked].pick(cx),
            None => Navigation::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let presenter = cx.presenter();
        let columns = BOX_COLUMNS.min(cx.area.w);
        let members = presenter.world.roster(presenter.catalog);
        let sheets: Vec<_> = members
            .map(|who| MemberSheet::of(who, columns - BOX_MARGINS, is_narrow(cx.area), presenter))
            .collect();
        let rows = sheets.iter().map(MemberSheet::rows).sum::<i32>() - 1;
        let entries = entries_of(&party_actions(cx));
        let menu_rows = self.menu.height(&entries, columns - BOX_MARGINS, cx.tap);
        let foot_rows = if entries.is_empty() { 0 } else { 1 + menu_rows };
        let blank_rows = if rows + foot_rows + 4 <= cx.area.h { 1 } else { 0 };
        let place = cx.area.centered(columns, rows + foot_rows + 2 + 2 * blank_rows);
        let (inside, foot) = widgets::boxed(canvas, place, cx.say(words::PARTY)).split_bottom(foot_rows);
        paint.click_areas.push((cx.area, Press::Key(Key::Esc)));
        canvas.repeat(foot.split_top(1).0, '─', theme::EDGE);
        self.menu.draw(canvas, foot.split_top(1).1, &entries, paint);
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
