//! The shop on the screen.

use super::context::draw_heading;
use super::layout::{GameLayout, GameNeeds};
use super::seat::Seat;
use super::{BACK_KEY, GameView, ViewContext, menu_entry};
use crate::base::text::{Styled, common_words, theme};
use crate::keys::{Binding, CONFIRM, Key};
use crate::rules::games::shop::{Shop, is_equip_offer, item_details, words};
use crate::rules::games::{Amount, GO_BACK, Move, Numbering, Offer};
use crate::screen::widgets::{self, BOX_MARGINS, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::icon::Icon;
use crate::ui::viewport::is_short;
use crate::ui::words::CANCEL;

const ARROWS: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down];
/// The most columns that the list of goods takes.
const LIST_COLUMNS: i32 = 64;
/// The rows of the question of quantity, without its stepper and its buttons.
const QUESTION_ROWS: i32 = 5;
const QUESTION_COLUMNS: i32 = 48;

#[derive(Clone)]
pub struct ShopView {
    /// Buy, sell or leave.
    main_menu: Menu,
    /// The goods to buy or to sell.
    shelf_menu: Menu,
    /// Who is to wear a purchase; `None` once the player has declined.
    equip_menu: Option<Menu>,
    quantity: i64,
}

impl Default for ShopView {
    fn default() -> Self {
        Self {
            main_menu: Menu::numbered(Numbering::AllRows),
            shelf_menu: Menu::numbered(Numbering::AllRows).browsing(),
            equip_menu: None,
            quantity: 1,
        }
    }
}

impl GameView for ShopView {
    type Game = Shop;

    fn bindings(&self, game: &Shop, cx: &ViewContext) -> Vec<Binding> {
        if let Some(deal) = game.pending_deal(cx.presenter) {
            return vec![
                Binding::shown(ARROWS, "←→", words::QUANTITY),
                Binding::shown(CONFIRM, "Enter", deal.side.label()),
                BACK_KEY,
            ];
        }
        let mut bindings = Menu::KEYS.to_vec();
        if game.open_shelf().is_some() {
            bindings.push(BACK_KEY);
        }
        bindings
    }

    fn press(&mut self, press: Press, game: &Shop, cx: &ViewContext) -> Option<Move> {
        if self.is_asking_who_wears(cx) {
            return self.press_in_equip_menu(press, cx);
        }
        if press == Press::Key(Key::Backspace) {
            return Some(Move::Pick(GO_BACK.into()));
        }
        if let Some(range) = &cx.prompt.amount {
            return self.press_in_quantity(press, range);
        }
        let picked = self.open_menu(game).press(press, &list_entries(listed_offers(cx)))?;
        if game.open_shelf().is_none() {
            self.shelf_menu.cursor = 0;
        }
        self.quantity = 1;
        Some(cx.prompt.offers[picked].pick())
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Shop, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let title = match game.keeper() {
            Some(keeper) => presenter.name(keeper.name),
            None => presenter.say(words::TITLE),
        };
        let purse = format!("{} {}", presenter.say(common_words::GOLD), presenter.world.gold);
        let below_heading = draw_heading(canvas, area, &title, &[(purse, theme::GOLD.bold())]);
        cx.draw_scenery(canvas, below_heading);

        // While a quantity is asked the prompt has no goods, but the details of the one that was picked stay.
        let offers = match game.open_shelf() {
            Some(side) if cx.prompt.amount.is_some() => game.shelf(side, presenter),
            _ => listed_offers(cx).to_vec(),
        };
        let seat = Seat::new(cx, game.keeper());
        let least_rows = QUESTION_ROWS + 2 * cx.tap.rows;
        let list_rows = 2 + cx.tap.rows * offers.len().max(4) as i32;
        let most_details_rows = if is_short(area) { area.h * 2 / 3 } else { area.h * 2 / 5 };
        let needs = GameNeeds {
            board: (if is_short(area) { 36 } else { 52 }, list_rows.max(least_rows)),
            least_board: (32, least_rows),
            control_rows: &|columns| details_rows(&offers, columns, cx).min(most_details_rows),
            has_seat: seat.is_needed(),
        };
        let layout = GameLayout::of(below_heading.centered(130, 40), &needs, cx);
        seat.draw(canvas, layout.seat, paint);

        let is_story_speaking = offers.is_empty();
        if is_story_speaking {
            return;
        }
        let selected = game.open_shelf().and(offers.get(self.shelf_menu.cursor));
        draw_details(canvas, layout.controls, selected, cx, paint);
        if cx.prompt.amount.is_some() {
            self.draw_quantity_question(canvas, layout.table, game, cx, paint);
        } else if self.is_asking_who_wears(cx)
            && let Some(menu) = &mut self.equip_menu
        {
            let question = presenter.say(words::PUT_IT_ON);
            draw_list(canvas, layout.table, &question, menu, &equip_entries(cx), paint);
        } else {
            let title = presenter.say(game.open_shelf().map_or(words::TITLE, |side| side.label()));
            draw_list(
                canvas,
                layout.table,
                &title,
                self.open_menu(game),
                &list_entries(&offers),
                paint,
            );
        }
    }
}

impl ShopView {
    fn open_menu(&mut self, game: &Shop) -> &mut Menu {
        match game.open_shelf() {
            Some(_) => &mut self.shelf_menu,
            None => &mut self.main_menu,
        }
    }

    fn is_asking_who_wears(&self, cx: &ViewContext) -> bool {
        self.equip_menu.is_some() && !equip_offers(cx).is_empty()
    }

    fn press_in_equip_menu(&mut self, press: Press, cx: &ViewContext) -> Option<Move> {
        if press == Press::Key(Key::Backspace) {
            self.equip_menu = None;
            return None;
        }
        let picked = self.equip_menu.as_mut()?.press(press, &equip_entries(cx))?;
        // The entry after the last offer declines.
        let Some(offer) = equip_offers(cx).get(picked) else {
            self.equip_menu = None;
            return None;
        };
        self.equip_menu = Some(Menu::numbered(Numbering::AllRows));
        Some(offer.pick())
    }

    fn press_in_quantity(&mut self, press: Press, range: &Amount) -> Option<Move> {
        let Press::Key(key) = press else {
            return None;
        };
        let change = match key {
            Key::Left => -1,
            Key::Right => 1,
            Key::Down => -10,
            Key::Up => 10,
            _ => 0,
        };
        self.quantity = (self.quantity + change).clamp(range.low, range.high);
        self.equip_menu = Some(Menu::numbered(Numbering::AllRows));
        key.confirms().then_some(Move::Number(self.quantity))
    }

    /// Draws the question how many are to change hands, while it is being asked.
    fn draw_quantity_question(
        &self,
        canvas: &mut Canvas,
        counter: Rect,
        game: &Shop,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let Some(range) = &cx.prompt.amount else {
            return;
        };
        let Some(deal) = game.pending_deal(cx.presenter) else {
            return;
        };
        let quantity = self.quantity.min(range.high);
        let total = quantity * game.price(deal.side, deal.item, cx.presenter.catalog);
        let question_rows = widgets::height(&range.question, counter.w.min(QUESTION_COLUMNS) - BOX_MARGINS);
        let rows = question_rows + 3 + 2 * cx.tap.rows;
        let inside = widgets::boxed(canvas, counter.centered(QUESTION_COLUMNS, rows), "");
        let (above_buttons, buttons) = inside.split_bottom(cx.tap.rows);
        let (above_price, price_row) = above_buttons.split_bottom(1);
        let (question_place, stepper_row) = above_price.split_bottom(cx.tap.rows);
        let question = Styled::new(&range.question, theme::ACCENT.bold());
        widgets::paragraph_in_turns(canvas, question_place, &question, theme::TEXT, paint);
        widgets::stepper(canvas, stepper_row, &quantity.to_string(), paint);
        canvas.center(price_row, &cx.presenter.fill(words::PRICE, &[&total]), theme::GOLD);
        for (column, (label, key)) in (0..).zip([(deal.side.label(), Key::Enter), (CANCEL, Key::Backspace)]) {
            let place = buttons.column(column, 2).inset(1, 0);
            widgets::button(canvas, place, &cx.presenter.say(label), Press::Key(key), paint);
        }
    }
}

/// Draws a menu in a box in the middle of the counter.
fn draw_list(
    canvas: &mut Canvas,
    counter: Rect,
    title: &str,
    menu: &mut Menu,
    entries: &[MenuEntry],
    paint: &mut Paint,
) {
    let columns = counter.w.min(LIST_COLUMNS);
    let rows = menu.height(entries, columns - BOX_MARGINS, paint.tap) + widgets::box_rows(title, columns);
    let inside = widgets::boxed(canvas, counter.centered(columns, rows), title);
    menu.draw(canvas, inside, entries, paint);
}

/// The offers of the main menu or of the shelf. They come first in the prompt.
fn listed_offers<'a>(cx: &ViewContext<'a>) -> &'a [Offer] {
    let offers = &cx.prompt.offers;
    let count = offers.iter().position(is_equip_offer).unwrap_or(offers.len());
    &offers[..count]
}

/// The offers to put a purchase on. They come last in the prompt.
fn equip_offers<'a>(cx: &ViewContext<'a>) -> &'a [Offer] {
    &cx.prompt.offers[listed_offers(cx).len()..]
}

/// The rows of the main menu or of the shelf. One that is locked says why, after its price.
fn list_entries(offers: &[Offer]) -> Vec<MenuEntry> {
    let entry = |offer: &Offer| match &offer.locked {
        Some(reason) => menu_entry(offer).note(format!("{} ({reason})", offer.note).trim_start()),
        None => menu_entry(offer),
    };
    offers.iter().map(entry).collect()
}

/// The answers to who is to wear a purchase. What it would change stands in the box below, where there is room for it.
fn equip_entries(cx: &ViewContext) -> Vec<MenuEntry> {
    let offers = equip_offers(cx).iter();
    let mut entries: Vec<MenuEntry> = offers.map(|offer| MenuEntry::new(offer.text.as_str())).collect();
    entries.push(MenuEntry::new(cx.presenter.say(words::NOT_NOW)));
    entries
}

/// The title and the text of the box that describes an offer, or else the shop's rules.
fn details(offer: Option<&Offer>, cx: &ViewContext) -> (String, Styled) {
    let presenter = cx.presenter;
    match offer.and_then(|offer| presenter.catalog.items.find(&offer.id)) {
        Some(item) => (presenter.item(item), item_details(item, presenter).join("\n").into()),
        None => (String::new(), Styled::new(&presenter.say(words::RULES), theme::SOFT)),
    }
}

/// The picture of an offer's item, if it has one.
fn icon_of<'a>(offer: Option<&Offer>, columns: i32, cx: &ViewContext<'a>) -> Option<Icon<'a>> {
    let catalog = cx.presenter.catalog;
    let item = catalog.items.find(&offer?.id)?;
    let art = catalog.items[item].art?;
    Icon::new(&catalog.art[art], columns, cx.area)
}

/// The rows of a box of details that would hold those of any of some offers, so that it stays still as the cursor moves.
fn details_rows(offers: &[Offer], columns: i32, cx: &ViewContext) -> i32 {
    const LEAST_ROWS: i32 = 6;
    let rows_for = |offer| {
        let (title, text) = details(Some(offer), cx);
        let icon = icon_of(Some(offer), columns - BOX_MARGINS, cx);
        let text_rows = widgets::height(text.text(), columns - BOX_MARGINS - icon.map_or(0, Icon::width));
        widgets::box_rows(&title, columns) + text_rows.max(icon.map_or(0, |icon| icon.rows))
    };
    offers.iter().map(rows_for).fold(LEAST_ROWS, i32::max)
}

/// Draws the box of details, with the news of the last deal on its border or else at its top.
fn draw_details(canvas: &mut Canvas, area: Rect, offer: Option<&Offer>, cx: &ViewContext, paint: &mut Paint) {
    let (title, details) = details(offer, cx);
    let mut inside = widgets::boxed(canvas, area, &title);
    if let Some(icon) = icon_of(offer, inside.w, cx).and_then(|icon| icon.within_rows(inside.h)) {
        inside = icon.draw(canvas, inside, paint);
    }
    let mut text = Styled::default();
    if widgets::fits_on_border(cx.news, area.w) {
        widgets::footnote(canvas, area, cx.news, theme::GOOD);
    } else {
        text = text.and(&format!("{}\n", cx.news), theme::GOOD);
    }
    text.append(&details);
    widgets::paragraph_in_turns(canvas, inside, &text, theme::TEXT, paint);
}
