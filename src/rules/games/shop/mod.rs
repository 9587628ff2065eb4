//! A shop: buying at the price, and selling at half.

mod view;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Allows, Amount, AnyView, Declaration, DeclaredFact, FactValues, Form, GO_BACK, Game, GameKind, GameMoment,
    GameSettings, Move, MoveContext, Offer, Outcome, Person, PlannedCommand, Prompt, Saved, Setting, TURN, Trade,
};
use crate::base::id::ItemId;
use crate::rules::expr::{Type, Value};
use crate::rules::world::GameFact;
use crate::rules::world::{Catalog, Presenter};
use crate::screen::widgets::words::{BACK, LEAVE};

/// The most of one thing that changes hands at once.
const MAX_QUANTITY: i64 = 99;
const ITEM: &str = "game.item";
/// How the id of the move that equips a member begins. No item's can.
const EQUIP: &str = "equip ";

/// What the engine knows of it.
pub fn kind() -> GameKind {
    GameKind {
        name: "shop".into(),
        title: super::Label::Phrase(words::TITLE),
        rules: super::Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Leave],
        moments: &["buy", "sell"],
        moves: ["buy", "sell", "leave"].map(String::from).into(),
        commands: &[],
        lists_actions: false,
        facts: GameFact::list(&[(TURN, Type::Number), (ITEM, Type::Text)]),
        allows: Allows {
            inventory: true,
            ..Allows::NOTHING
        },
        is_deadly: false,
        has_narration_panel: false,
        shows_gold: |_| true,
        settings: vec![
            Setting::optional("keeper", Form::Person, "The character behind the counter."),
            Setting::required("sells", Form::Wares, "The items for sale."),
            Setting::optional(
                "buys",
                Form::Wares,
                "The items it buys, at half their price (default: anything with a price).",
            ),
        ],
        arcade: None,
        fits: |_, _, _| Ok(()),
        check: |_, _| Ok(()),
        declare,
        start: |_, settings, _| {
            Ok(Box::new(Shop {
                keeper: settings.person("keeper"),
                sells: settings.wares("sells").unwrap_or_default().into(),
                buys: settings.wares("buys").map(Arc::from),
                visit: Visit::default(),
                has_left: false,
            }))
        },
    }
}

fn declare(_: &GameKind, settings: &GameSettings, _: &[PlannedCommand], catalog: &Catalog) -> Declaration {
    let trade = |side: Side, item: ItemId| {
        let (price, pick) = (Shop::price(side, item, catalog), |id: &str| Move::Pick(id.into()));
        let (menu, count) = if side == Side::Buy { ("buy", 1) } else { ("sell", -1) };
        let moves = vec![
            pick(menu),
            pick(catalog.items.name(item)),
            Move::Number(1),
            pick(GO_BACK),
        ];
        Trade {
            item,
            count,
            gold: -count * price,
            score: (count * price).max(0),
            moments: side.moments(),
            fact: ITEM,
            most: MAX_QUANTITY,
            moves,
        }
    };
    let priced = || {
        catalog
            .items
            .ids()
            .filter(|&item| catalog.items[item].price.is_some())
            .collect()
    };
    let wanted: Vec<ItemId> = settings.wares("buys").map_or_else(priced, <[_]>::to_vec);
    let purchases = settings
        .wares("sells")
        .unwrap_or_default()
        .iter()
        .map(|&item| trade(Side::Buy, item));
    Declaration {
        facts: vec![
            DeclaredFact::new(TURN, Value::Number(0), FactValues::Kept(0..=i64::MAX)),
            DeclaredFact::new(ITEM, Value::Text("".into()), FactValues::Kept(0..=i64::MAX)),
        ],
        trades: purchases
            .chain(wanted.into_iter().map(|item| trade(Side::Sell, item)))
            .collect(),
        ..Declaration::scoring(0..=0, [(Outcome::Leave, 0..=0)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    Buy,
    Sell,
}

impl Side {
    fn moments(self) -> &'static [GameMoment] {
        if self == Self::Buy {
            &[GameMoment::Named("buy"), GameMoment::TurnOver]
        } else {
            &[GameMoment::Named("sell"), GameMoment::TurnOver]
        }
    }
}

/// How far the player has come in the shop's menus.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Visit {
    trade: Option<Side>,
    /// The item whose quantity is being asked.
    item: Option<String>,
    spent: i64,
    trades: i64,
    /// The item that changed hands last.
    latest: String,
    /// Whether that was bought, and nothing but equipping has been done since.
    is_fitting: bool,
}

/// A visit to a shop.
#[derive(Clone, Debug)]
pub struct Shop {
    keeper: Option<Person>,
    sells: Arc<[ItemId]>,
    buys: Option<Arc<[ItemId]>>,
    visit: Visit,
    has_left: bool,
}

impl Shop {
    fn price(trade: Side, item: ItemId, catalog: &Catalog) -> i64 {
        catalog.items[item].price.unwrap_or(0) / if trade == Side::Sell { 2 } else { 1 }
    }

    /// How many of an item could change hands, or why none can.
    fn most(&self, trade: Side, item: ItemId, presenter: Presenter) -> Result<i64, String> {
        let (price, gold) = (Self::price(trade, item, presenter.catalog), presenter.world.gold);
        let most = match trade {
            Side::Buy if price > gold => return Err(presenter.fill(words::SHORT, &[&(price - gold)])),
            Side::Buy => gold.checked_div(price).unwrap_or(MAX_QUANTITY),
            _ if presenter.catalog.items[item].price.is_none() => return Err(presenter.say(words::KEY_ITEM)),
            _ if self.buys.as_ref().is_some_and(|buys| !buys.contains(&item)) => {
                return Err(presenter.say(words::UNWANTED));
            }
            _ => presenter.world.spare(presenter.catalog, item),
        };
        if most > 0 {
            Ok(most.min(MAX_QUANTITY))
        } else {
            Err(presenter.say(words::WORN))
        }
    }

    fn shelf(&self, trade: Side, presenter: Presenter) -> Vec<Offer> {
        let owned = || {
            presenter
                .world
                .items
                .iter()
                .filter(|(_, count)| **count > 0)
                .map(|(item, _)| item)
                .collect()
        };
        let offer = |item: ItemId| Offer {
            note: presenter.catalog.items[item].price.map_or_else(String::new, |_| {
                presenter.fill(words::PRICE, &[&Self::price(trade, item, presenter.catalog)])
            }),
            about: details(item, presenter).join(" "),
            locked: self.most(trade, item, presenter).err(),
            ..Offer::new(presenter.catalog.items.name(item), presenter.item(item))
        };
        if trade == Side::Buy {
            self.sells.to_vec()
        } else {
            owned()
        }
        .into_iter()
        .map(offer)
        .collect()
    }

    /// The deal whose quantity is being asked, and the most it can be. An interruption may have made it impossible.
    fn deal(&self, presenter: Presenter) -> Option<(Side, ItemId, i64)> {
        let (trade, item) = (
            self.visit.trade?,
            presenter.catalog.items.find(self.visit.item.as_ref()?)?,
        );
        Some((
            trade,
            item,
            self.most(trade, item, presenter)
                .ok()
                .filter(|_| trade == Side::Sell || self.sells.contains(&item))?,
        ))
    }

    /// The offers to put what has just been bought on each member who is not wearing one.
    fn fittings(&self, presenter: Presenter) -> Vec<Offer> {
        let (world, catalog) = (presenter.world, presenter.catalog);
        let is_spare_gear = |&item: &ItemId| {
            self.visit.is_fitting && catalog.items[item].slot.is_some() && world.spare(catalog, item) > 0
        };
        let Some(item) = catalog.items.find(&self.visit.latest).filter(is_spare_gear) else {
            return Vec::new();
        };
        let offer = |who| Offer {
            note: presenter.fitting(who, item),
            ..Offer::new(
                &format!("{EQUIP}{}", catalog.characters.name(who)),
                presenter.fill(words::EQUIP, &[&presenter.who(who)]),
            )
        };
        world
            .fighters(catalog)
            .filter(|&who| !world.members[who].worn.contains(&Some(item)))
            .map(offer)
            .collect()
    }

    fn equip(&self, who: &str, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        if let Some((who, item)) = catalog.characters.find(who).zip(catalog.items.find(&self.visit.latest)) {
            cx.ledger.wear(who, item);
            cx.told
                .push(crate::rules::world::Notice::Equipped(who, item).words(cx.presenter()) + ".");
        }
    }

    fn strike(&mut self, quantity: i64, cx: &mut MoveContext) {
        let Some((trade, item, _)) = self.deal(cx.presenter()) else {
            return;
        };
        let (sum, goods) = (
            quantity * Self::price(trade, item, cx.ledger.catalog),
            cx.presenter().items(item, quantity),
        );
        let gained = if trade == Side::Buy { 1 } else { -1 };
        cx.ledger.add_item(item, gained * quantity);
        cx.ledger.add_gold(-gained * sum);
        cx.tell(
            if trade == Side::Buy { words::BOUGHT } else { words::SOLD },
            &[&goods, &sum],
        );
        cx.moments.extend(trade.moments());
        self.visit.trades = self.visit.trades.saturating_add(1);
        (self.visit.latest, self.visit.is_fitting) = (cx.ledger.catalog.items.name(item).into(), trade == Side::Buy);
        self.visit.spent = self.visit.spent.saturating_add((gained * sum).max(0));
        self.visit.item = None;
    }
}

/// What an item is, what it would change for each member, and how many the party has.
fn details(item: ItemId, presenter: Presenter) -> Vec<String> {
    let thing = &presenter.catalog.items[item];
    let fittings = presenter
        .world
        .fighters(presenter.catalog)
        .filter(|_| thing.slot.is_some());
    let mut effects: Vec<String> = fittings
        .map(|who| format!("{}: {}.", presenter.who(who), presenter.fitting(who, item)))
        .collect();
    effects.extend(
        Some(presenter.effect(item))
            .filter(|effect| effects.is_empty() && !effect.is_empty())
            .map(|effect| effect + "."),
    );
    let about = thing.about.map(|about| presenter.name(about));
    about
        .into_iter()
        .chain(effects)
        .chain([presenter.fill(words::OWNED, &[&presenter.world.items[item]])])
        .collect()
}

impl Game for Shop {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let back = Offer::new(GO_BACK, presenter.say(BACK));
        match (self.deal(presenter), self.visit.trade) {
            (Some((_, item, high)), _) => {
                let question = presenter.fill(words::HOW_MANY, &[&presenter.item(item), &high]);
                Prompt {
                    amount: Some(Amount {
                        question,
                        low: 1,
                        high,
                        step: 1,
                    }),
                    offers: vec![back],
                }
            }
            (None, Some(trade)) => Prompt::menu(
                self.shelf(trade, presenter)
                    .into_iter()
                    .chain([back])
                    .chain(self.fittings(presenter))
                    .collect(),
            ),
            (None, None) => Prompt::menu(
                [("buy", words::BUY), ("sell", words::SELL), ("leave", LEAVE)]
                    .map(|(id, text)| Offer::new(id, presenter.say(text)))
                    .into(),
            ),
        }
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        if let Move::Pick(id) = chosen
            && let Some(who) = id.strip_prefix(EQUIP)
        {
            return self.equip(who, cx);
        }
        self.visit.is_fitting = false;
        match (chosen, self.visit.trade) {
            (Move::Number(quantity), _) => self.strike(*quantity, cx),
            (Move::Pick(id), None) if id == "leave" => self.has_left = true,
            (Move::Pick(id), None) => self.visit.trade = Some(if id == "buy" { Side::Buy } else { Side::Sell }),
            (Move::Pick(id), Some(_)) if id != GO_BACK => self.visit.item = Some(id.clone()),
            _ if self.deal(cx.presenter()).is_some() => self.visit.item = None,
            _ => (self.visit.trade, self.visit.item) = (None, None),
        }
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        self.has_left.then_some(Outcome::Leave)
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        match name {
            TURN => Some(Value::Number(self.visit.trades)),
            ITEM => Some(Value::Text(self.visit.latest.as_str().into())),
            _ => None,
        }
    }

    /// The gold paid for goods.
    fn score(&self) -> i64 {
        self.visit.spent
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        vec![presenter.fill(words::PURSE, &[&presenter.world.gold])]
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::ShopView::default())
    }
}

impl Saved for Shop {
    type State = Visit;

    fn state(&self) -> &Visit {
        &self.visit
    }

    fn resumed(&self, mut visit: Visit, presenter: Presenter) -> Option<Self> {
        for item in visit.item.iter_mut().chain([&mut visit.latest]) {
            presenter.catalog.items.update_name(item);
        }
        Some(Self { visit, ..self.clone() })
    }
}
