//! What the engine knows of a shop before it opens: its settings and its declaration.

use std::sync::Arc;

use super::{ITEM, LEAVE_SHOP, MAX_QUANTITY, Shop, ShopTerms, TradeSide, words};
use crate::base::id::ItemId;
use crate::rules::expr::{Type, Value};
use crate::rules::games::{
    Allows, Declaration, DeclaredFact, FactValues, Form, GO_BACK, GameKind, GameSettings, Label, Move, Outcome,
    Setting, TURN, Trade,
};
use crate::rules::world::{Catalog, GameFact};

/// The shop, as one of the games that `play` can name.
pub fn kind() -> GameKind {
    GameKind {
        name: "shop".into(),
        title: Label::Phrase(words::TITLE),
        rules: Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Leave],
        moments: &["buy", "sell"],
        moves: [TradeSide::Buy.id(), TradeSide::Sell.id(), LEAVE_SHOP]
            .map(String::from)
            .into(),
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
            Setting::optional(
                "stock",
                Form::Stock("sells"),
                "For a ware that can run out, the variable that counts how many are left.",
            ),
            Setting::optional(
                "prices",
                Form::Prices("sells"),
                "What a ware costs here, as a number or an expression.",
            ),
        ],
        arcade: None,
        fits: |_, _, _| Ok(()),
        check: |_, _| Ok(()),
        declare: |_, settings, _, catalog| declare(settings, catalog),
        start: |_, settings, _| Ok(Box::new(start(settings))),
    }
}

fn start(settings: &GameSettings) -> Shop {
    Shop {
        keeper: settings.person("keeper"),
        terms: Arc::new(ShopTerms::of(settings)),
        open_shelf: None,
        picked_item: None,
        gold_spent: 0,
        trade_count: 0,
        last_traded_item: String::new(),
        offers_equipping: false,
        has_left: false,
    }
}

fn declare(settings: &GameSettings, catalog: &Catalog) -> Declaration {
    let terms = ShopTerms::of(settings);
    let mut trades = Vec::new();
    for &item in &terms.sells {
        trades.push(declared_trade(TradeSide::Buy, item, &terms, catalog));
    }
    let wanted: Vec<ItemId> = match &terms.buys {
        Some(items) => items.clone(),
        None => catalog
            .items
            .ids()
            .filter(|&item| catalog.items[item].price.is_some())
            .collect(),
    };
    for item in wanted {
        trades.push(declared_trade(TradeSide::Sell, item, &terms, catalog));
    }
    Declaration {
        facts: vec![
            DeclaredFact::new(TURN, Value::Number(0), FactValues::SetByCommands(0..=i64::MAX)),
            DeclaredFact::new(ITEM, Value::Text("".into()), FactValues::SetByCommands(0..=i64::MAX)),
        ],
        trades,
        has_unknown_settings: settings.is_unknown("prices"),
        ..Declaration::scoring(0..=0, [(Outcome::Leave, 0..=0)])
    }
}

fn declared_trade(side: TradeSide, item: ItemId, terms: &ShopTerms, catalog: &Catalog) -> Trade {
    let paid = side.sign() * terms.price(side, item, catalog);
    Trade {
        item,
        count: side.sign(),
        gold: -paid,
        stock: terms.stock_for(side, item),
        score: paid.max(0),
        moments: side.moments(),
        fact: ITEM,
        most: MAX_QUANTITY,
        moves: vec![
            Move::Pick(side.id().into()),
            Move::Pick(catalog.items.name(item).into()),
            Move::Number(1),
            Move::Pick(GO_BACK.into()),
        ],
    }
}
