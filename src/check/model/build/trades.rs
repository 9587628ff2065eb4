//! Buying and selling. This mirrors the shop of `rules/games`.

use super::ModelBuilder;
use super::games::ActiveGame;
use super::interludes::MomentGroup;
use crate::base::id::ItemId;
use crate::check::model::stack::StackId;
use crate::check::model::{EdgeKind, Fact, GOLD, PointId, SCORE, Term};
use crate::rules::expr::{Op, Read};
use crate::rules::games::{Given, TURN, Trade};
use crate::story::{Condition, Play};

/// The temporary for how many items change hands in one trade.
const QUANTITY: Fact = Fact::Scratch(0);

/// The game's own prices, each with its item.
fn own_prices(play: &Play) -> impl Iterator<Item = &(ItemId, Condition)> {
    play.with.iter().flat_map(|(_, given)| match given {
        Given::Prices(prices) => prices.as_slice(),
        _ => &[],
    })
}

impl ModelBuilder<'_> {
    /// Works out the prices that are expressions, which then hold for the whole visit.
    pub(super) fn fix_prices(&mut self, stack: StackId, play: &Play) {
        for (item, price) in own_prices(play) {
            if price.expr.constant().is_none() {
                self.assign(Fact::Price(*item), self.term(stack, &price.expr).max(0));
            }
        }
    }

    /// What one item costs or fetches in a trade.
    fn unit_price(&self, play: &Play, trade: &Trade) -> Term {
        let Some((_, price)) = own_prices(play).find(|(item, _)| *item == trade.item) else {
            return trade.gold.abs().into();
        };
        let asked = match price.expr.constant() {
            Some(constant) => Term::from(constant.number()),
            None => Fact::Price(trade.item).into(),
        };
        if trade.count > 0 {
            return asked;
        }
        let usual = self.story.catalog.items[trade.item].price.unwrap_or(0);
        asked.min(usual).op(Op::Divide, 2)
    }

    pub(super) fn add_trade_edge(&mut self, point: PointId, game: ActiveGame, trade: &Trade) {
        let price = self.unit_price(game.play, trade);
        let mut is_possible = Term::TRUE;
        if trade.count < 0 {
            is_possible = self.has_spare(trade.item);
        } else if price != 0.into() {
            is_possible = Term::from(GOLD).op(Op::AtLeast, price.clone());
        }
        if let Some(stock) = trade.stock {
            is_possible = is_possible.and(Term::from(Read::Var(stock)).op(Op::Greater, 0));
        }
        self.add_edge(point, EdgeKind::Optional, is_possible, |builder| {
            builder.make_trade(game, trade, price);
            builder.announce(game, MomentGroup::midgame(trade.moments))
        });
    }

    fn make_trade(&mut self, game: ActiveGame, trade: &Trade, price: Term) {
        let turn = self.tracked_by_name(TURN);
        // Several at once are the same as one after another, unless the story can count the trades.
        let are_trades_counted = game.play.has_timed_entries
            || (turn.is_some() && game.has_interludes())
            || !game.play.last_facts.is_empty();
        let quantity = if are_trades_counted {
            self.choose(QUANTITY, 1, self.most_tradable(trade, &price).min(trade.most).max(1));
            Term::from(QUANTITY)
        } else {
            Term::from(1)
        };
        self.increase(Read::Count(trade.item), quantity.clone().op(Op::Multiply, trade.count));
        let total = quantity.clone().op(Op::Multiply, price);
        self.increase(GOLD, total.clone().op(Op::Multiply, -trade.count));
        if trade.count > 0 {
            self.increase(SCORE, total);
        }
        if let Some(stock) = trade.stock {
            self.increase(Read::Var(stock), quantity.op(Op::Multiply, -1));
        }
        if let Some(turn) = turn {
            self.increase(turn, 1);
        }
        if let Some(last_traded) = self.tracked_by_name(trade.fact) {
            let item_name = self.story.catalog.items.name(trade.item);
            self.assign(last_traded, self.model.texts.number_of_text(item_name));
        }
    }

    /// How many the player can spare in a sale, or afford and find in stock in a purchase.
    fn most_tradable(&self, trade: &Trade, price: &Term) -> Term {
        if trade.count < 0 {
            return Term::from(Read::Count(trade.item)).minus(self.worn_count(trade.item));
        }
        let is_free = price.clone().op(Op::Less, 1);
        let affordable = is_free.if_else(trade.most, Term::from(GOLD).op(Op::Divide, price.clone().max(1)));
        match trade.stock {
            Some(stock) => affordable.min(Read::Var(stock)),
            None => affordable,
        }
    }
}
