//! A shop: buying at the price, and selling at half.

mod view;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Amount, AnyView, Form, Game, Kind, Move, Offer, Outcome, Person, Prompt, Saved, Setting, Stakes, Table};
use crate::id::ItemId;
use crate::widgets::words::{BACK, LEAVE};
use crate::world::Voice;

/// The most of one thing that changes hands at once.
const MAX_QUANTITY: i64 = 99;
/// No item can have this id, since it starts with a sign.
const GO_BACK: &str = "-back";

/// The entry in the registry.
pub static KIND: Kind = Kind {
    name: "shop",
    title: words::TITLE,
    rules: words::RULES,
    outcomes: &[Outcome::Leave],
    stakes: Stakes::Trade,
    settings: &[
        Setting::optional("keeper", Form::Person, "The character behind the counter."),
        Setting::required("sells", Form::Wares, "The items for sale."),
        Setting::optional(
            "buys",
            Form::Wares,
            "The items it buys, at half their price (default: anything with a price).",
        ),
    ],
    arcade: None,
    fits: |_, _| Ok(()),
    check: |_, _| Ok(()),
    start: |settings, _| {
        Ok(Box::new(Shop {
            keeper: settings.person("keeper"),
            sells: settings.wares("sells").unwrap_or_default().into(),
            buys: settings.wares("buys").map(Arc::from),
            visit: Visit::default(),
        }))
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Trade {
    Buy,
    Sell,
}

/// How far the player has come in the shop's menus.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Visit {
    trade: Option<Trade>,
    /// The item whose quantity is being asked.
    item: Option<String>,
    spent: i64,
}

/// A visit to a shop.
#[derive(Clone, Debug)]
pub struct Shop {
    keeper: Option<Person>,
    sells: Arc<[ItemId]>,
    buys: Option<Arc<[ItemId]>>,
    visit: Visit,
}

impl Shop {
    fn price(trade: Trade, item: ItemId, voice: Voice) -> i64 {
        voice.catalog.items[item].price.unwrap_or(0) / if trade == Trade::Sell { 2 } else { 1 }
    }

    /// How many of an item could change hands, or why none can.
    fn most(&self, trade: Trade, item: ItemId, voice: Voice) -> Result<i64, String> {
        let (price, gold) = (Self::price(trade, item, voice), voice.world.gold);
        let most = match trade {
            Trade::Buy if price > gold => return Err(voice.fill(words::SHORT, &[&(price - gold)])),
            Trade::Buy => gold.checked_div(price).unwrap_or(MAX_QUANTITY),
            _ if voice.catalog.items[item].price.is_none() => return Err(voice.say(words::KEY_ITEM)),
            _ if self.buys.as_ref().is_some_and(|buys| !buys.contains(&item)) => return Err(voice.say(words::UNWANTED)),
            _ => voice.world.spare(voice.catalog, item),
        };
        if most > 0 { Ok(most.min(MAX_QUANTITY)) } else { Err(voice.say(words::WORN)) }
    }

    fn shelf(&self, trade: Trade, voice: Voice) -> Vec<Offer> {
        let owned = || voice.world.items.iter().filter(|(_, count)| **count > 0).map(|(item, _)| item).collect();
        let offer = |item: ItemId| Offer {
            note: voice.catalog.items[item]
                .price
                .map_or_else(String::new, |_| voice.fill(words::PRICE, &[&Self::price(trade, item, voice)])),
            about: details(item, voice).join(" "),
            locked: self.most(trade, item, voice).err(),
            ..Offer::new(voice.catalog.items.name(item), voice.item(item))
        };
        if trade == Trade::Buy { self.sells.to_vec() } else { owned() }.into_iter().map(offer).collect()
    }

    /// The deal whose quantity is being asked, and the most it can be. An interruption may have made it impossible.
    fn deal(&self, voice: Voice) -> Option<(Trade, ItemId, i64)> {
        let (trade, item) = (self.visit.trade?, voice.catalog.items.find(self.visit.item.as_ref()?)?);
        Some((
            trade,
            item,
            self.most(trade, item, voice).ok().filter(|_| trade == Trade::Sell || self.sells.contains(&item))?,
        ))
    }

    fn strike(&mut self, quantity: i64, table: &mut Table) {
        let Some((trade, item, _)) = self.deal(table.voice()) else { return };
        let (sum, goods) = (quantity * Self::price(trade, item, table.voice()), table.voice().items(item, quantity));
        let gained = if trade == Trade::Buy { 1 } else { -1 };
        table.ledger.add_item(item, gained * quantity);
        table.ledger.add_gold(-gained * sum);
        table.tell(if trade == Trade::Buy { words::BOUGHT } else { words::SOLD }, &[&goods, &sum]);
        self.visit.spent = self.visit.spent.saturating_add((gained * sum).max(0));
        self.visit.item = None;
    }
}

/// What an item is, what it would change for each member, and how many the party has.
fn details(item: ItemId, voice: Voice) -> Vec<String> {
    let thing = &voice.catalog.items[item];
    let fittings = voice.world.fighters(voice.catalog).filter(|_| thing.slot.is_some());
    let mut effects: Vec<String> =
        fittings.map(|who| format!("{}: {}.", voice.who(who), voice.fitting(who, item))).collect();
    effects.extend(
        Some(voice.effect(item)).filter(|effect| effects.is_empty() && !effect.is_empty()).map(|effect| effect + "."),
    );
    let about = thing.about.map(|about| voice.name(about));
    about.into_iter().chain(effects).chain([voice.fill(words::OWNED, &[&voice.world.items[item]])]).collect()
}

impl Game for Shop {
    fn prompt(&self, voice: Voice) -> Prompt {
        let back = Offer::new(GO_BACK, voice.say(BACK));
        match (self.deal(voice), self.visit.trade) {
            (Some((_, item, high)), _) => {
                let question = voice.fill(words::HOW_MANY, &[&voice.item(item), &high]);
                Prompt { amount: Some(Amount { question, low: 1, high, step: 1 }), offers: vec![back] }
            }
            (None, Some(trade)) => Prompt::menu(self.shelf(trade, voice).into_iter().chain([back]).collect()),
            (None, None) => Prompt::menu(
                [("buy", words::BUY), ("sell", words::SELL), ("leave", LEAVE)]
                    .map(|(id, text)| Offer::new(id, voice.say(text)))
                    .into(),
            ),
        }
    }

    fn apply(&mut self, chosen: &Move, table: &mut Table) -> Option<Outcome> {
        match (chosen, self.visit.trade) {
            (Move::Number(quantity), _) => self.strike(*quantity, table),
            (Move::Pick(id), None) if id == "leave" => return Some(Outcome::Leave),
            (Move::Pick(id), None) => self.visit.trade = Some(if id == "buy" { Trade::Buy } else { Trade::Sell }),
            (Move::Pick(id), Some(_)) if id != GO_BACK => self.visit.item = Some(id.clone()),
            _ if self.deal(table.voice()).is_some() => self.visit.item = None,
            _ => (self.visit.trade, self.visit.item) = (None, None),
        }
        None
    }

    /// The gold paid for goods.
    fn score(&self) -> i64 {
        self.visit.spent
    }

    fn scores(&self, _: Outcome, _: Voice) -> Option<(i64, i64)> {
        Some((self.score(), i64::MAX))
    }

    fn describe(&self, voice: Voice) -> Vec<String> {
        vec![voice.fill(words::PURSE, &[&voice.world.gold])]
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::Counter::default())
    }
}

impl Saved for Shop {
    type State = Visit;

    fn state(&self) -> &Visit {
        &self.visit
    }

    fn resumed(&self, visit: Visit, _: Voice) -> Option<Self> {
        Some(Self { visit, ..self.clone() })
    }
}
