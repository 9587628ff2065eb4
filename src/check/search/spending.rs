//! Trading, and losing all that can be lost: the likeliest way to be left unable to afford what the story needs.

use super::{Assumptions, NodeRef, Search, SearchTransition};
use crate::play::controller::{Action, Waiting};
use crate::rules::games::{Move, Outcome, Trade};

/// The most purchases in emptying a purse.
const MAX_PURCHASES: usize = 60;

impl Search<'_> {
    /// Makes a trade so many `times`, or as many as can be. It stops early if something else comes up.
    pub(super) fn trade(&mut self, start: &NodeRef, trade: &Trade, times: i64) -> Option<NodeRef> {
        let mut node = start.clone();
        for chosen in &trade.moves {
            if node.point != start.point {
                break;
            }
            let chosen = match chosen {
                Move::Number(_) => Move::Number(times.min(self.scene.prompt(&node.state).amount?.high)),
                other => other.clone(),
            };
            node = self.take_in_game(&node, SearchTransition::Act(Action::Move(chosen)))?;
        }
        Some(node)
    }

    /// Sells everything and buys the dearest ware, over and over. Gives the node after each of those.
    pub(super) fn empty_purse(&mut self, start: &NodeRef, trades: &[Trade]) -> Vec<NodeRef> {
        let mut nodes = Vec::new();
        let mut node = start.clone();
        for _ in 0..MAX_PURCHASES {
            let Some(sold_out) = self.sell_everything(start, node, trades) else {
                break;
            };
            nodes.push(sold_out.clone());
            if sold_out.point != start.point {
                break;
            }
            // A purchase has a negative `gold`, so the least is the dearest.
            let world = &sold_out.state.now.world;
            let affordable = trades
                .iter()
                .filter(|trade| trade.gold < 0 && trade.is_possible(world, &self.story.catalog));
            let Some(dearest) = affordable.min_by_key(|trade| trade.gold) else {
                break;
            };
            let Some(bought) = self.trade(&sold_out, dearest, i64::MAX) else {
                break;
            };
            nodes.push(bought.clone());
            node = bought;
        }
        nodes
    }

    /// Makes every sale that can be made, for as long as play stays in the shop where `start` is.
    fn sell_everything(&mut self, start: &NodeRef, mut node: NodeRef, trades: &[Trade]) -> Option<NodeRef> {
        for sale in trades.iter().filter(|trade| trade.count < 0) {
            while node.point == start.point && node.state.now.world.spare(&self.story.catalog, sale.item) > 0 {
                node = self.trade(&node, sale, i64::MAX)?;
            }
        }
        Some(node)
    }

    /// The node after losing all that can be lost in a game; or, outside one, after taking everything off.
    pub(super) fn lose_everything(&mut self, start: &NodeRef) -> Option<NodeRef> {
        if start.state.waiting == Waiting::Move
            && let Some(game) = self.declared_game(&start.state)
        {
            if game.declared.wager.is_some()
                && let Some(scores) = game.scores(Outcome::Lose)
            {
                let ruin = Action::Settle(Outcome::Lose, Some(scores.low));
                return self.take_transition(Some(start), SearchTransition::Act(ruin), Assumptions::Fair);
            }
            return self.empty_purse(start, &game.declared.trades).pop();
        }
        let mut node = start.clone();
        for (who, member) in start.state.now.world.members.iter() {
            for item in member.worn.into_iter().flatten() {
                if let Some(slot) = self.story.catalog.items[item].slot {
                    let take_off = SearchTransition::Act(Action::Unequip(who, slot));
                    node = self.take_transition(Some(&node), take_off, Assumptions::Fair)?;
                }
            }
        }
        Some(node)
    }
}
