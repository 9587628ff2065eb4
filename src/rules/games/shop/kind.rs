//! What the engine knows of a shop before it opens: its settings and its declaration.

use std::sync::Arc;

use super::{ITEM, LEAVE_SHOP, MAX_QUANTITY, Shop, TradeSide, words};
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
        sells: settings.wares("sells").unwrap_or_default().into(),
        buys: settings.wares("buys").map(Arc::from),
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
    let mut trades = Vec::new();
    for &item in settings.wares("sells").unwrap_or_default() {
        trades.push(declared_trade(TradeSide::Buy, item, catalog));
    }
    let wanted: Vec<ItemId> = match settings.wares("buys") {
        Some(items) => items.to_vec(),
        None => catalog
            .items
            .ids()
            .filter(|&item| catalog.items[item].price.is_some())
            .collect(),
    };
    for item in wanted {
        trades.push(declared_trade(TradeSide::Sell, item, catalog));
    }
    Declaration {
        facts: vec![
            DeclaredFact::new(TURN, Value::Number(0), FactValues::SetByCommands(0..=i64::MAX)),
            DeclaredFact::new(ITEM, Value::Text("".into()), FactValues::SetByCommands(0..=i64::MAX)),
        ],
        trades,
        ..Declaration::scoring(0..=0, [(Outcome::Leave, 0..=0)])
    }
}

fn declared_trade(side: TradeSide, item: ItemId, catalog: &Catalog) -> Trade {
    let paid = side.sign() * side.price(item, catalog);
    Trade {
        item,
        count: side.sign(),
        gold: -paid,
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
