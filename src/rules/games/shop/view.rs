//! The shop on the screen.

use super::{EQUIP, Shop, Side, details, words};
use crate::base::text::theme;
use crate::keys::{Binding, CONFIRM, Key};
use crate::rules::games::{GO_BACK, Move, Offer, View, ViewContext};
use crate::screen::widgets::words::{BACK, GOLD};
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};

const BACK_KEY: Binding = Binding::shown(&[Key::Backspace], "Bksp", BACK);

#[derive(Clone)]
pub struct ShopView {
    /// The cursors of the first menu and of the shelf.
    menus: [Menu; 2],
    quantity: i64,
    /// The cursor of the question who is to wear a purchase, until the player has declined.
    fitting: Option<Menu>,
}

impl Default for ShopView {
    fn default() -> Self {
        Self {
            menus: [Menu::numbered(), Menu::numbered().browsing()],
            quantity: 1,
            fitting: None,
        }
    }
}

fn entries(offers: &[Offer]) -> Vec<MenuEntry> {
    let with_reason = |offer: &Offer| {
        offer
            .locked
            .as_ref()
            .map(|reason| format!("{reason}  {}", offer.note).trim_end().to_owned())
    };
    offers
        .iter()
        .map(|offer| {
            offer
                .entry()
                .note(with_reason(offer).unwrap_or_else(|| offer.note.clone()))
        })
        .collect()
}

/// The offers of the first menu or of the shelf, and those to put a purchase on.
fn offers<'a>(cx: &ViewContext<'a>) -> (&'a [Offer], &'a [Offer]) {
    cx.prompt.offers.split_at(
        cx.prompt
            .offers
            .iter()
            .take_while(|offer| !offer.id.starts_with(EQUIP))
            .count(),
    )
}

impl ShopView {
    /// The question who is to wear a purchase, while it is being asked.
    fn fitting(&mut self, cx: &ViewContext) -> Option<(&mut Menu, Vec<MenuEntry>)> {
        let decline = MenuEntry::new(cx.presenter.say(words::NOT_NOW));
        let menu = self.fitting.as_mut().filter(|_| !offers(cx).1.is_empty())?;
        // What it would change stands in the box below, where there is room for it.
        Some((
            menu,
            offers(cx)
                .1
                .iter()
                .map(|offer| MenuEntry::new(offer.text.as_str()))
                .chain([decline])
                .collect(),
        ))
    }
}

impl View for ShopView {
    type Game = Shop;

    fn bindings(&self, game: &Shop, cx: &ViewContext) -> Vec<Binding> {
        let Some((trade, ..)) = game.deal(cx.presenter) else {
            return Menu::KEYS
                .into_iter()
                .chain(game.visit.trade.map(|_| BACK_KEY))
                .collect();
        };
        let strike = Binding::shown(
            CONFIRM,
            "Enter",
            if trade == Side::Buy { words::BUY } else { words::SELL },
        );
        vec![
            Binding::shown(&[Key::Left, Key::Right, Key::Up, Key::Down], "←→", words::QUANTITY),
            strike,
            BACK_KEY,
        ]
    }

    fn press(&mut self, press: Press, game: &Shop, cx: &ViewContext) -> Option<Move> {
        if let Some((menu, entries)) = self.fitting(cx) {
            let picked = if press == Press::Key(Key::Backspace) {
                entries.len()
            } else {
                menu.press(press, &entries)?
            };
            self.fitting = offers(cx).1.get(picked).map(|_| Menu::numbered());
            return offers(cx).1.get(picked).map(Offer::pick);
        }
        match (press, &cx.prompt.amount) {
            (Press::Key(Key::Backspace), _) => Some(Move::Pick(GO_BACK.into())),
            (Press::Key(key), Some(amount)) => {
                let by = [(Key::Left, -1), (Key::Right, 1), (Key::Down, -10), (Key::Up, 10)]
                    .into_iter()
                    .find(|&(arrow, _)| arrow == key);
                self.quantity = (self.quantity + by.map_or(0, |(_, by)| by)).clamp(amount.low, amount.high);
                self.fitting = Some(Menu::numbered());
                key.confirms().then_some(Move::Number(self.quantity))
            }
            (_, Some(_)) => None,
            (_, None) => {
                let on_shelf = game.visit.trade.is_some();
                let picked = self.menus[usize::from(on_shelf)].press(press, &entries(offers(cx).0))?;
                self.menus[1].cursor *= usize::from(on_shelf);
                self.quantity = 1;
                Some(cx.prompt.offers[picked].pick())
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Shop, cx: &ViewContext, paint: &mut Paint) {
        let (presenter, (heading, rest)) = (cx.presenter, area.split_top(1));
        let title = game
            .keeper
            .map_or_else(|| presenter.say(words::TITLE), |keeper| presenter.name(keeper.name));
        cx.draw_heading(
            canvas,
            heading,
            &title,
            &[(
                format!("{} {}", presenter.say(GOLD), presenter.world.gold),
                theme::GOLD.bold(),
            )],
        );
        cx.draw_scenery(canvas, rest);
        // A row for what it is, one for each member, and one for how many are owned.
        let rows = 4 + presenter.world.fighters(presenter.catalog).count().clamp(2, 4) as i32;
        let (stage, below) = rest.centered(130, 40).split_bottom(rows);
        let (seat, beside) = stage.split_left(stage.w * 7 / 20);
        let place = if cx.needs_seat(game.keeper) { beside } else { stage };
        cx.draw_seat(canvas, seat, game.keeper, paint);

        let offers = match game.visit.trade {
            Some(trade) if cx.prompt.amount.is_some() => game.shelf(trade, presenter),
            _ => offers(cx).0.to_vec(),
        };
        let (entries, menu) = (
            entries(&offers),
            &mut self.menus[usize::from(game.visit.trade.is_some())],
        );
        let list = place.centered(64, menu.height(&entries, place.w.min(64) - 4) + 2);
        let trade = game.visit.trade.map_or(
            words::TITLE,
            |trade| if trade == Side::Buy { words::BUY } else { words::SELL },
        );
        if !entries.is_empty() {
            let inside = widgets::boxed(canvas, list, &presenter.say(trade));
            menu.draw(canvas, inside, &entries, paint);
        }

        let item = offers
            .get(menu.cursor)
            .filter(|_| game.visit.trade.is_some())
            .and_then(|offer| presenter.catalog.items.find(&offer.id));
        let inside = widgets::boxed(
            canvas,
            below,
            &item.map(|item| presenter.item(item)).unwrap_or_default(),
        );
        match item.map(|item| details(item, presenter)) {
            Some(lines) if widgets::height(&lines.join("\n"), inside.w) > inside.h => {
                for (y, line) in (0..).zip(&lines) {
                    canvas.left(inside.row(y), line, theme::TEXT);
                }
            }
            Some(lines) => _ = widgets::paragraph(canvas, inside, &lines.join("\n").into(), theme::TEXT),
            None => _ = widgets::paragraph(canvas, inside, &presenter.say(words::RULES).into(), theme::SOFT),
        }
        widgets::footnote(canvas, below, cx.news, theme::GOOD);
        if let Some((menu, entries)) = self.fitting(cx) {
            let columns = (menu.width(&entries) + 6).clamp(40, place.w.max(40));
            let question = place.centered(columns, menu.height(&entries, columns - 4) + 2);
            canvas.tint(list, theme::NIGHT, 55);
            let inside = widgets::boxed(canvas, question, &presenter.say(words::PUT_IT_ON));
            paint.spots.clear();
            menu.draw(canvas, inside, &entries, paint);
        }
        if let (Some(amount), Some((trade, item, _))) = (&cx.prompt.amount, game.deal(presenter)) {
            let quantity = self.quantity.min(amount.high);
            let sum = presenter.fill(
                words::PRICE,
                &[&(quantity * Shop::price(trade, item, presenter.catalog))],
            );
            let card = widgets::card(
                canvas,
                list.inset(0, -2),
                &[amount.question.clone(), format!("◀  {quantity}  ▶"), sum],
                theme::ACCENT,
            )
            .centered(9, 5);
            paint.spots.clear();
            paint.spots.extend(
                [Key::Left, Key::Enter, Key::Right]
                    .into_iter()
                    .zip(0..)
                    .map(|(key, n)| (card.column(n, 3), Press::Key(key))),
            );
        }
    }
}
