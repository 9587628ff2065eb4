//! A visit to a shop in a save.
//!
//! Older saves have only `trade`, `item` and `spent`. The other fields then start as in a new visit.

use serde::{Deserialize, Serialize};

use super::{Shop, TradeSide};
use crate::rules::games::Savable;
use crate::rules::world::Presenter;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedShop {
    /// The shelf that is open.
    trade: Option<SavedTradeSide>,
    /// The item whose quantity is being asked.
    item: Option<String>,
    spent: i64,
    trades: i64,
    /// The item that changed hands last.
    latest: String,
    /// Whether the player is asked who is to wear `latest`.
    is_fitting: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedTradeSide {
    Buy,
    Sell,
}

impl Savable for Shop {
    type Saved = SavedShop;

    fn to_saved(&self) -> SavedShop {
        SavedShop {
            trade: self.open_shelf.map(|side| match side {
                TradeSide::Buy => SavedTradeSide::Buy,
                TradeSide::Sell => SavedTradeSide::Sell,
            }),
            item: self.picked_item.clone(),
            spent: self.gold_spent,
            trades: self.trade_count,
            latest: self.last_traded_item.clone(),
            is_fitting: self.offers_equipping,
        }
    }

    fn resumed(&self, mut saved: SavedShop, presenter: Presenter) -> Option<Self> {
        let items = &presenter.catalog.items;
        if let Some(item) = &mut saved.item {
            items.update_name(item);
        }
        items.update_name(&mut saved.latest);
        Some(Self {
            open_shelf: saved.trade.map(|side| match side {
                SavedTradeSide::Buy => TradeSide::Buy,
                SavedTradeSide::Sell => TradeSide::Sell,
            }),
            picked_item: saved.item,
            gold_spent: saved.spent,
            trade_count: saved.trades,
            last_traded_item: saved.latest,
            offers_equipping: saved.is_fitting,
            ..self.clone()
        })
    }
}
