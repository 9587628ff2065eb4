//! What a shop deals in, at which prices, and how many it has.

use super::TradeSide;
use crate::base::id::{ItemId, VarId};
use crate::rules::games::GameSettings;
use crate::rules::world::{Catalog, World};

/// The settings of a shop that do not change during a visit.
#[derive(Debug)]
pub(super) struct ShopTerms {
    pub sells: Vec<ItemId>,
    /// `None` if it buys anything that has a price.
    pub buys: Option<Vec<ItemId>>,
    stock: Vec<(ItemId, VarId)>,
    prices: Vec<(ItemId, i64)>,
}

impl ShopTerms {
    pub fn of(settings: &GameSettings) -> Self {
        Self {
            sells: settings.wares("sells").unwrap_or_default().to_vec(),
            buys: settings.wares("buys").map(<[ItemId]>::to_vec),
            stock: settings.stock("stock").to_vec(),
            prices: settings.prices().to_vec(),
        }
    }

    /// What one of an item costs or fetches. The shop pays by the lower of two prices, so that nothing can be bought
    /// and sold back at a profit.
    pub fn price(&self, side: TradeSide, item: ItemId, catalog: &Catalog) -> i64 {
        let usual = catalog.items[item].price.unwrap_or(0);
        let own = self.prices.iter().find(|&&(priced, _)| priced == item);
        let asked = own.map_or(usual, |&(_, price)| price);
        match side {
            TradeSide::Buy => asked,
            TradeSide::Sell => asked.min(usual) / 2,
        }
    }

    /// The variable that a trade lowers, if any. Selling does not raise it.
    pub fn stock_for(&self, side: TradeSide, item: ItemId) -> Option<VarId> {
        let &(_, variable) = self.stock.iter().find(|&&(stocked, _)| stocked == item)?;
        (side == TradeSide::Buy).then_some(variable)
    }

    /// How many of an item are left to buy, if they can run out.
    pub fn left_of(&self, item: ItemId, world: &World) -> Option<i64> {
        Some(world.vars[self.stock_for(TradeSide::Buy, item)?].number())
    }
}
