//! The party's status.

use crate::base::id::CharacterId;
use crate::base::text::theme;
use crate::keys::{Binding, CONFIRM, Key};
use crate::rules::world::{MAX_FIGHTERS, Presenter};
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{self, Gauge, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::member_lines;
use crate::ui::page::{Navigation, Page};
use crate::ui::{Context, words};

/// The rows of one member, with the blank row under it.
const MEMBER_ROWS: i32 = 5;

/// A box with the gauges and numbers of each member who fights.
pub struct PartyPage;

impl Page for PartyPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::shown(&[Key::Esc], "Esc", BACK), Binding::quiet(CONFIRM)]
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Navigation {
        Navigation::Close
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let presenter = cx.presenter();
        let members: Vec<CharacterId> = presenter.world.fighters(presenter.catalog).take(MAX_FIGHTERS).collect();
        let place = cx.area.centered(78, MEMBER_ROWS * members.len() as i32 + 3);
        let inside = widgets::boxed(canvas, place, cx.say(words::PARTY));
        for (index, &who) in (0..).zip(&members) {
            let place = Rect {
                y: inside.y + 1 + MEMBER_ROWS * index,
                h: MEMBER_ROWS - 1,
                ..inside
            };
            draw_member(canvas, place, who, presenter);
        }
        paint.click_areas.push((cx.area, Press::Key(Key::Esc)));
    }
}

fn draw_member(canvas: &mut Canvas, place: Rect, who: CharacterId, presenter: Presenter) {
    let (gauge, numbers) = place.split_left(28);
    Gauge::of(presenter, who).draw(canvas, gauge.split_right(3).0, presenter);
    for (y, line) in (0..).zip(member_lines(presenter, who)) {
        let style = if y == 0 { theme::TEXT } else { theme::SOFT };
        canvas.left(numbers.row(y), &line, style);
    }
}
