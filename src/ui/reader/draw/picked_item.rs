//! In a `pick`, the picture and the description of the item under the cursor.

use super::FramePlan;
use crate::base::id::ItemId;
use crate::base::text::theme;
use crate::play::controller::Waiting;
use crate::play::progress::Session;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};
use crate::story::Layout;
use crate::ui::icon::Icon;
use crate::ui::reader::StoryScreen;

const CARD_COLUMNS: i32 = 48;
/// A card of fewer rows holds nothing that can be made out.
const LEAST_CARD_ROWS: i32 = 4;

impl StoryScreen {
    fn item_under_cursor(&self, session: &Session) -> Option<ItemId> {
        if self.waiting != Waiting::Choice {
            return None;
        }
        let controller = session.controller();
        let menu = controller.menu(session.state()).filter(|menu| menu.pick.is_some())?;
        let options = controller.options(session.state()).ok()?;
        menu.item(options.get(self.menu.cursor)?.index)
    }

    /// Draws a card at the foot of the picture, on the side on which nobody stands if there is one.
    pub(super) fn draw_picked_item(&self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let Some(id) = self.item_under_cursor(plan.session) else {
            return;
        };
        let presenter = plan.session.presenter();
        let item = &presenter.catalog.items[id];
        let room = self.room_for_card(plan);
        if (item.art.is_none() && item.about.is_none()) || room.h < LEAST_CARD_ROWS {
            return;
        }
        let about = presenter.about(item.about);
        let most_columns = CARD_COLUMNS.min(room.w) - 4;
        let icon = item
            .art
            .map(|art| Icon::new(&presenter.catalog.art[art], most_columns, plan.area));
        let icon_columns = icon.map_or(0, Icon::width);
        let columns = if about.is_empty() {
            icon_columns + 2
        } else {
            most_columns + 4
        };
        let text_rows = widgets::height(&about, most_columns - icon_columns);
        let (_, foot) = room.split_bottom(text_rows.max(icon.map_or(0, |icon| icon.rows)) + 2);
        let [left, _, right] = plan.session.state().now.stage.portraits;
        let place = if right.is_some() && left.is_none() {
            foot.split_left(columns).0
        } else {
            foot.split_right(columns).1
        };

        let mut inside = widgets::boxed(canvas, place, "");
        if let Some(icon) = icon {
            inside = icon.draw(canvas, inside, paint);
        }
        widgets::paragraph_in_turns(canvas, inside, &about.into(), theme::SOFT, paint);
    }

    /// The picture above the menu; or in the `page` layout, which has none, the upper half of the page.
    fn room_for_card(&self, plan: &FramePlan) -> Rect {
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
}
