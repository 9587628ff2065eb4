//! A shop: buying at the price, and selling at half.

mod kind;
mod offers;
mod saved;
mod terms;
pub(crate) mod words;

use std::sync::Arc;

pub(super) use self::kind::kind;
pub(crate) use self::offers::{is_equip_offer, item_details};
use self::terms::ShopTerms;
use super::{GO_BACK, Game, GameMoment, Move, MoveContext, Outcome, Person, Prompt, TURN};
use crate::base::id::ItemId;
use crate::base::text::Phrase;
use crate::rules::expr::Value;
use crate::rules::world::{Catalog, Notice, Presenter};

/// The most of one item that changes hands at once.
const MAX_QUANTITY: i64 = 99;
const ITEM: &str = "game.item";
/// The id of the move that ends the visit.
const LEAVE_SHOP: &str = "leave";
/// How the id of a move that equips a member begins. No item's id can, since it has a space.
const EQUIP_PREFIX: &str = "equip ";

/// Which way an item changes hands, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TradeSide {
    Buy,
    Sell,
}

impl TradeSide {
    /// The id of the move that opens this side's shelf.
    fn id(self) -> &'static str {
        match self {
            Self::Buy => "buy",
            Self::Sell => "sell",
        }
    }

    /// What the menu calls this side.
    pub fn label(self) -> Phrase {
        match self {
            Self::Buy => words::BUY,
            Self::Sell => words::SELL,
        }
    }

    /// 1 if the player gains items, and -1 if they give some up.
    fn sign(self) -> i64 {
        match self {
            Self::Buy => 1,
            Self::Sell => -1,
        }
    }

    fn moments(self) -> &'static [GameMoment] {
        match self {
            Self::Buy => &[GameMoment::Named("buy"), GameMoment::TurnOver],
            Self::Sell => &[GameMoment::Named("sell"), GameMoment::TurnOver],
        }
    }
}

/// A trade that only lacks its quantity.
#[derive(Clone, Copy)]
pub(crate) struct PendingDeal {
    pub side: TradeSide,
    pub item: ItemId,
    max_quantity: i64,
}

/// A visit to a shop.
#[derive(Clone, Debug)]
pub struct Shop {
    // The settings.
    keeper: Option<Person>,
    terms: Arc<ShopTerms>,

    // What changes in play.
    /// `None` in the main menu.
    open_shelf: Option<TradeSide>,
    /// The id of the item whose quantity is being asked.
    picked_item: Option<String>,
    gold_spent: i64,
    trade_count: i64,
    /// The id of the item that changed hands last, or nothing before the first trade.
    last_traded_item: String,
    /// Whether the last trade was a purchase, and nothing but equipping has been done since.
    offers_equipping: bool,
    has_left: bool,
}

impl Shop {
    pub(crate) fn keeper(&self) -> Option<Person> {
        self.keeper
    }

    /// Whether the player is buying or selling; `None` in the main menu.
    pub(crate) fn open_shelf(&self) -> Option<TradeSide> {
        self.open_shelf
    }

    /// The deal whose quantity is being asked, unless an interruption has made it impossible.
    pub(crate) fn pending_deal(&self, presenter: Presenter) -> Option<PendingDeal> {
        let side = self.open_shelf?;
        let item = presenter.catalog.items.find(self.picked_item.as_ref()?)?;
        if side == TradeSide::Buy && !self.terms.sells.contains(&item) {
            return None;
        }
        let max_quantity = self.max_quantity(side, item, presenter).ok()?;
        Some(PendingDeal {
            side,
            item,
            max_quantity,
        })
    }

    /// How many of an item could change hands, or the reason that none can.
    fn max_quantity(&self, side: TradeSide, item: ItemId, presenter: Presenter) -> Result<i64, String> {
        let quantity = match side {
            TradeSide::Buy => self.buyable_quantity(item, presenter)?,
            TradeSide::Sell => self.sellable_quantity(item, presenter)?,
        };
        Ok(quantity.min(MAX_QUANTITY))
    }

    fn buyable_quantity(&self, item: ItemId, presenter: Presenter) -> Result<i64, String> {
        let left = self.terms.left_of(item, presenter.world).unwrap_or(MAX_QUANTITY);
        if left <= 0 {
            return Err(presenter.say(words::SOLD_OUT));
        }
        let price = self.price(TradeSide::Buy, item, presenter.catalog);
        let gold = presenter.world.gold;
        if price > gold {
            return Err(presenter.fill(words::SHORT, &[&(price - gold)]));
        }
        // An item may be free.
        Ok(gold.checked_div(price).unwrap_or(left).min(left))
    }

    /// What one of an item costs or fetches here.
    pub(crate) fn price(&self, side: TradeSide, item: ItemId, catalog: &Catalog) -> i64 {
        self.terms.price(side, item, catalog)
    }

    fn sellable_quantity(&self, item: ItemId, presenter: Presenter) -> Result<i64, String> {
        if presenter.catalog.items[item].price.is_none() {
            return Err(presenter.say(words::KEY_ITEM));
        }
        if self.terms.buys.as_ref().is_some_and(|buys| !buys.contains(&item)) {
            return Err(presenter.say(words::UNWANTED));
        }
        let spare = presenter.world.spare(presenter.catalog, item);
        if spare <= 0 {
            return Err(presenter.say(words::WORN));
        }
        Ok(spare)
    }

    /// Takes a pick from the main menu or from a shelf.
    fn pick(&mut self, id: &str) {
        if self.open_shelf.is_some() {
            self.picked_item = Some(id.to_owned());
        } else if id == LEAVE_SHOP {
            self.has_left = true;
        } else if id == TradeSide::Buy.id() {
            self.open_shelf = Some(TradeSide::Buy);
        } else {
            self.open_shelf = Some(TradeSide::Sell);
        }
    }

    /// Goes from the question of quantity back to the shelf, or from the shelf to the main menu.
    fn go_back(&mut self, presenter: Presenter) {
        if self.pending_deal(presenter).is_none() {
            self.open_shelf = None;
        }
        self.picked_item = None;
    }

    fn complete_deal(&mut self, quantity: i64, cx: &mut MoveContext) {
        let Some(PendingDeal { side, item, .. }) = self.pending_deal(cx.presenter()) else {
            return;
        };
        let total = quantity * self.price(side, item, cx.ledger.catalog);
        let paid = side.sign() * total;
        let goods = cx.presenter().items(item, quantity);
        cx.ledger.add_item(item, side.sign() * quantity);
        cx.ledger.add_gold(-paid);
        if let Some(stock) = self.terms.stock_for(side, item) {
            let left = &mut cx.ledger.world.vars[stock];
            *left = Value::Number(left.number() - quantity);
        }
        let phrase = match side {
            TradeSide::Buy => words::BOUGHT,
            TradeSide::Sell => words::SOLD,
        };
        cx.tell(phrase, &[&goods, &total]);
        cx.moments.extend(side.moments());

        self.trade_count = self.trade_count.saturating_add(1);
        self.gold_spent = self.gold_spent.saturating_add(paid.max(0));
        self.last_traded_item = cx.ledger.catalog.items.name(item).into();
        self.offers_equipping = side == TradeSide::Buy;
        self.picked_item = None;
    }

    /// Puts what has just been bought on a member.
    fn equip(&self, member_id: &str, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        if let Some(who) = catalog.characters.find(member_id)
            && let Some(item) = catalog.items.find(&self.last_traded_item)
        {
            cx.ledger.wear(who, item);
            cx.told.push(Notice::Equipped(who, item).words(cx.presenter()) + ".");
        }
    }
}

impl Game for Shop {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        if let Some(deal) = self.pending_deal(presenter) {
            return offers::quantity_prompt(deal, presenter);
        }
        match self.open_shelf {
            Some(side) => self.shelf_prompt(side, presenter),
            None => offers::main_menu(presenter),
        }
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        if let Move::Pick(id) = chosen
            && let Some(member_id) = id.strip_prefix(EQUIP_PREFIX)
        {
            self.equip(member_id, cx);
            return;
        }
        self.offers_equipping = false;
        match chosen {
            Move::Number(quantity) => self.complete_deal(*quantity, cx),
            Move::Pick(id) if id != GO_BACK => self.pick(id),
            _ => self.go_back(cx.presenter()),
        }
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        self.has_left.then_some(Outcome::Leave)
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        match name {
            TURN => Some(Value::Number(self.trade_count)),
            ITEM => Some(Value::Text(self.last_traded_item.as_str().into())),
            _ => None,
        }
    }

    /// The way to the door.
    fn advice(&self, _: Presenter) -> Option<Move> {
        let id = if self.open_shelf.is_some() { GO_BACK } else { LEAVE_SHOP };
        Some(Move::Pick(id.into()))
    }

    /// The gold paid for goods.
    fn score(&self) -> i64 {
        self.gold_spent
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        vec![presenter.fill(words::PURSE, &[&presenter.world.gold])]
    }
}
