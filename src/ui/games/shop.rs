//! The shop on the screen.

use super::context::draw_heading;
use super::seat::Seat;
use super::{GameView, ViewContext, menu_entry};
use crate::base::id::ItemId;
use crate::base::text::theme;
use crate::keys::{Binding, CONFIRM, Key};
use crate::rules::games::shop::{Shop, is_equip_offer, item_details, words};
use crate::rules::games::{Amount, GO_BACK, Move, Offer};
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};

const BACK_KEY: Binding = Binding::shown(&[Key::Backspace], "Bksp", widgets::words::BACK);
const ARROWS: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down];
/// The most columns that the list of goods takes.
const LIST_COLUMNS: i32 = 64;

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
            main_menu: Menu::numbered(),
            shelf_menu: Menu::numbered().browsing(),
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
        let (heading, below_heading) = area.split_top(1);
        let title = match game.keeper() {
            Some(keeper) => presenter.name(keeper.name),
            None => presenter.say(words::TITLE),
        };
        let purse = format!("{} {}", presenter.say(widgets::words::GOLD), presenter.world.gold);
        draw_heading(canvas, heading, &title, &[(purse, theme::GOLD.bold())]);
        cx.draw_scenery(canvas, below_heading);

        // Inside its border, a row for what the item is, one for each member, and one for how many are owned.
        let members = presenter.world.fighters(presenter.catalog).count();
        let details_rows = 4 + members.clamp(2, 4) as i32;
        let (stage, details_area) = below_heading.centered(130, 40).split_bottom(details_rows);
        let seat = Seat::new(cx, game.keeper());
        let (seat_area, beside_seat) = stage.split_left(stage.w * 7 / 20);
        seat.draw(canvas, seat_area, paint);
        let counter = if seat.is_needed() { beside_seat } else { stage };

        // While a quantity is asked the prompt has no goods, but they stay in view behind the question.
        let offers = match game.open_shelf() {
            Some(side) if cx.prompt.amount.is_some() => game.shelf(side, presenter),
            _ => listed_offers(cx).to_vec(),
        };
        let list = self.draw_list(canvas, counter, &offers, game, cx, paint);
        draw_details(canvas, details_area, self.selected_item(&offers, game, cx), cx);
        self.draw_equip_question(canvas, counter, list, cx, paint);
        self.draw_quantity_question(canvas, list, game, cx, paint);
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

    fn selected_item(&self, offers: &[Offer], game: &Shop, cx: &ViewContext) -> Option<ItemId> {
        game.open_shelf()?;
        let offer = offers.get(self.shelf_menu.cursor)?;
        cx.presenter.catalog.items.find(&offer.id)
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
        self.equip_menu = Some(Menu::numbered());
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
        self.equip_menu = Some(Menu::numbered());
        key.confirms().then_some(Move::Number(self.quantity))
    }

    /// Draws the main menu or the shelf, and returns its place.
    fn draw_list(
        &mut self,
        canvas: &mut Canvas,
        counter: Rect,
        offers: &[Offer],
        game: &Shop,
        cx: &ViewContext,
        paint: &mut Paint,
    ) -> Rect {
        let entries = list_entries(offers);
        let menu = self.open_menu(game);
        let rows = menu.height(&entries, counter.w.min(LIST_COLUMNS) - 4) + 2;
        let list = counter.centered(LIST_COLUMNS, rows);
        if !entries.is_empty() {
            let title = game.open_shelf().map_or(words::TITLE, |side| side.label());
            let inside = widgets::boxed(canvas, list, &cx.presenter.say(title));
            menu.draw(canvas, inside, &entries, paint);
        }
        list
    }

    /// Draws the question who is to wear a purchase, while it is being asked.
    fn draw_equip_question(
        &mut self,
        canvas: &mut Canvas,
        counter: Rect,
        list: Rect,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let Some(menu) = &mut self.equip_menu else {
            return;
        };
        if equip_offers(cx).is_empty() {
            return;
        }
        let entries = equip_entries(cx);
        let columns = (menu.width(&entries) + 6).clamp(40, counter.w.max(40));
        let place = counter.centered(columns, menu.height(&entries, columns - 4) + 2);
        canvas.tint(list, theme::NIGHT, 55);
        let inside = widgets::boxed(canvas, place, &cx.presenter.say(words::PUT_IT_ON));
        // Nothing behind the question can be clicked.
        paint.click_areas.clear();
        menu.draw(canvas, inside, &entries, paint);
    }

    /// Draws the question how many are to change hands, while it is being asked.
    fn draw_quantity_question(
        &self,
        canvas: &mut Canvas,
        list: Rect,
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
        let total = quantity * deal.side.price(deal.item, cx.presenter.catalog);
        let lines = [
            range.question.clone(),
            format!("◀  {quantity}  ▶"),
            cx.presenter.fill(words::PRICE, &[&total]),
        ];
        let card = widgets::card(canvas, list.inset(0, -2), &lines, theme::ACCENT);
        let buttons = card.centered(9, 5);
        // Nothing behind the question can be clicked.
        paint.click_areas.clear();
        for (column, key) in (0..).zip([Key::Left, Key::Enter, Key::Right]) {
            paint.click_areas.push((buttons.column(column, 3), Press::Key(key)));
        }
    }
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

/// The rows of the main menu or of the shelf. One that is locked says why, before its price.
fn list_entries(offers: &[Offer]) -> Vec<MenuEntry> {
    let entry = |offer: &Offer| match &offer.locked {
        Some(reason) => menu_entry(offer).note(format!("{reason}  {}", offer.note).trim_end()),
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

/// Draws the box that describes the selected item, or else the shop's rules.
fn draw_details(canvas: &mut Canvas, area: Rect, item: Option<ItemId>, cx: &ViewContext) {
    let presenter = cx.presenter;
    match item {
        Some(item) => {
            let inside = widgets::boxed(canvas, area, &presenter.item(item));
            draw_lines(canvas, inside, &item_details(item, presenter));
        }
        None => {
            let inside = widgets::boxed(canvas, area, "");
            widgets::paragraph(canvas, inside, &presenter.say(words::RULES).into(), theme::SOFT);
        }
    }
    widgets::footnote(canvas, area, cx.news, theme::GOOD);
}

/// Draws lines wrapped if they all fit so, and otherwise each cut to one row.
fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[String]) {
    let joined = lines.join("\n");
    if widgets::height(&joined, area.w) <= area.h {
        widgets::paragraph(canvas, area, &joined.into(), theme::TEXT);
        return;
    }
    for (y, line) in (0..).zip(lines) {
        canvas.left(area.row(y), line, theme::TEXT);
    }
}
