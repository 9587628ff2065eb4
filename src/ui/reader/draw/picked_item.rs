//! In a `pick`, the picture and the description of the item under the cursor.

use super::FramePlan;
use crate::base::id::ItemId;
use crate::base::text::theme;
use crate::play::controller::Waiting;
use crate::play::progress::Session;
use crate::screen::widgets::{self, BOX_MARGINS, Paint, Panels};
use crate::screen::{Canvas, Rect};
use crate::story::Layout;
use crate::ui::icon::Icon;
use crate::ui::illustration::StageFigure;
use crate::ui::reader::StoryScreen;
use crate::ui::viewport::is_narrow;

const CARD_COLUMNS: i32 = 48;
/// A card of fewer rows holds nothing that can be made out.
const LEAST_CARD_ROWS: i32 = 4;

impl StoryScreen {
    /// The items of the `pick` that is open, in the order of its menu.
    fn offered_items(&self, session: &Session) -> Vec<ItemId> {
        let controller = session.controller();
        match controller.menu(session.state()) {
            Some(menu) if menu.pick.is_some() && self.waiting == Waiting::Choice => {
                let options = controller.options(session.state()).unwrap_or_default();
                options.iter().filter_map(|option| menu.item(option.index)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The part of the picture in which people stand. Where a card would cover one of them, they step aside for the
    /// whole of the `pick`, so that they keep still as the cursor moves.
    pub(super) fn room_for_cast(&self, plan: &FramePlan) -> Rect {
        let picture = plan.visible_picture;
        let Some(room) = self.room_for_cards(plan) else {
            return picture;
        };
        let cast = StageFigure::all(plan.session.state().now.stage);
        let is_covered = |figure: &StageFigure| !picture.column(figure.side as i32, 3).intersection(room).is_empty();
        if is_narrow(picture) || !cast.iter().any(is_covered) {
            return picture;
        }
        if has_cards_at_left(plan.session) {
            picture.split_left(room.right() - picture.x).1
        } else {
            picture.split_left(room.x - picture.x).0
        }
    }

    /// The most room that a card may take, if this is a `pick` that has cards to show and room for them.
    fn room_for_cards(&self, plan: &FramePlan) -> Option<Rect> {
        let catalog = &plan.session.story.catalog;
        let has_card = |&id: &ItemId| catalog.items[id].art.is_some() || catalog.items[id].about.is_some();
        let room = room_above_menu(plan);
        if room.h < LEAST_CARD_ROWS || !self.offered_items(plan.session).iter().any(has_card) {
            return None;
        }
        let columns = CARD_COLUMNS.min(room.w - columns_left_in_view(room, plan));
        Some(on_side_of_cards(room, columns, plan.session))
    }

    /// Draws a card at the foot of the picture.
    pub(super) fn draw_picked_item(&self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let Some(room) = self.room_for_cards(plan) else { return };
        let Some(&id) = self.offered_items(plan.session).get(self.menu.cursor) else {
            return;
        };
        let presenter = plan.session.presenter();
        let item = &presenter.catalog.items[id];
        let about = presenter.about(item.about);
        let icon = item
            .art
            .and_then(|art| Icon::new(&presenter.catalog.art[art], room.w - BOX_MARGINS, plan.area))
            .and_then(|icon| icon.within_rows(room.h - 2));
        if icon.is_none() && about.is_empty() {
            return;
        }
        let icon_columns = icon.map_or(0, Icon::width);
        let columns = if about.is_empty() { icon_columns + 2 } else { room.w };
        let text_rows = widgets::height(&about, room.w - BOX_MARGINS - icon_columns);
        let (_, foot) = room.split_bottom(text_rows.max(icon.map_or(0, |icon| icon.rows)) + 2);
        let place = on_side_of_cards(foot, columns, plan.session);

        let mut inside = widgets::boxed(canvas, place, "");
        if let Some(icon) = icon {
            inside = icon.draw(canvas, inside, paint);
        }
        widgets::paragraph_in_turns(canvas, inside, &about.into(), theme::SOFT, paint);
    }
}

/// The columns of a room that a card leaves to whoever is being shown the item.
fn columns_left_in_view(room: Rect, plan: &FramePlan) -> i32 {
    let state = plan.session.state();
    if is_narrow(room) {
        0
    } else if state.is_game_on_top() && Panels::fit(plan.area, plan.cx.tap) {
        // A foe stands in the middle panel, and cannot step aside.
        room.w - Panels::of(plan.area, plan.cx.tap).side.w
    } else if state.is_game_on_top() {
        room.w / 2
    } else if state.now.stage.portraits.iter().any(Option::is_some) {
        (room.w * 2 / 5).min(room.h * 3)
    } else {
        0
    }
}

/// Cards go on the side on which nobody stands, if there is one.
fn has_cards_at_left(session: &Session) -> bool {
    let [left, _, right] = session.state().now.stage.portraits;
    right.is_some() && left.is_none() && !session.state().is_game_on_top()
}

/// So many columns of a room, on the side of the cards.
fn on_side_of_cards(room: Rect, columns: i32, session: &Session) -> Rect {
    if has_cards_at_left(session) {
        room.split_left(columns).0
    } else {
        room.split_right(columns).1
    }
}

/// The picture above the menu; or in the `page` layout, which has none, the upper half of the page.
fn room_above_menu(plan: &FramePlan) -> Rect {
    let frame = plan.dialogue_box;
    match plan.regions.layout {
        Layout::Page => frame.inset(1, 1).split_top(frame.h / 2).0.split_right(frame.w / 2).1,
        Layout::Panels => plan.visible_picture,
        Layout::Novel | Layout::Full => Rect::new(
            frame.x,
            plan.regions.picture.y,
            frame.w,
            frame.y - plan.regions.picture.y,
        ),
    }
}
