//! Making the most of what the party has, and of what a shop sells.

use super::follower::PlanFollower;
use super::plan::GameLeg;
use super::strength::{MAX_STOCK, StrengthMeasure};
use crate::base::id::ItemId;
use crate::check::random::party_actions;
use crate::check::search::transitions::Granularity;
use crate::check::search::{NodeRef, SearchTransition};
use crate::play::controller::Action;
use crate::rules::games::Trade;
use crate::rules::world::World;
use crate::story::Story;

/// The most actions in the inventory at one go, and the most trades in one visit.
const MAX_ACTIONS: usize = 100;

/// The measure of a party's strength against the foes of a game.
pub(super) fn measure_for<'s>(story: &'s Story, game: &GameLeg) -> StrengthMeasure<'s> {
    let running = game.start.state.outermost_game();
    let opponents = running.map(|running| running.game.opponents(&story.catalog));
    StrengthMeasure {
        catalog: &story.catalog,
        foe: opponents.and_then(|foes| foes.first().map(|foe| foe.enemy)),
    }
}

/// What wearing an item would add to the party's strength, on whoever it suits best.
fn gain_by_wearing(measure: StrengthMeasure, world: &World, item: ItemId) -> i64 {
    let Some(slot) = measure.catalog.items[item].slot else {
        return 0;
    };
    let strength_on = |who| {
        let mut dressed = world.clone();
        dressed.members[who].worn[slot as usize] = Some(item);
        measure.lasting(&dressed)
    };
    let best = world.fighters(measure.catalog).map(strength_on).max();
    best.map_or(0, |best| best - measure.lasting(world))
}

impl PlanFollower<'_, '_> {
    /// Equips and heals the party for a game, if that is a fight.
    pub(super) fn outfit_for(&mut self, node: NodeRef, game: &GameLeg) -> NodeRef {
        let measure = measure_for(self.search.story, game);
        if measure.foe.is_none() {
            return node;
        }
        self.improve(node, |world| measure.present(world))
    }

    /// Does in the inventory and on the party's page whatever raises some measure most, for as long as anything does.
    pub(super) fn improve(&mut self, mut node: NodeRef, value_of: impl Fn(&World) -> i64) -> NodeRef {
        for _ in 0..MAX_ACTIONS {
            let mut best = node.clone();
            for action in self.inventory_actions(&node) {
                let next = self
                    .search
                    .successor(Some(&node), SearchTransition::Act(action), Granularity::Prompts);
                if let Some(next) = next
                    && next.point == node.point
                    && value_of(&next.state.now.world) > value_of(&best.state.now.world)
                {
                    best = next;
                }
            }
            if NodeRef::ptr_eq(&best, &node) {
                break;
            }
            node = best;
        }
        node
    }

    /// Every way to put something on, take a remedy, use a field skill or swap a fighter.
    fn inventory_actions(&self, node: &NodeRef) -> Vec<Action> {
        let scene = &self.search.scene;
        let mut actions = scene.inventory_actions(&node.state);
        actions.retain(|action| matches!(action, Action::Equip(..) | Action::Use(_, Some(_))));
        actions.extend(party_actions(scene, &node.state));
        actions
    }

    /// Buys the best gear that the purse allows, and then consumables unless better gear is being saved for. A player who
    /// `tries_everything` first sells what has no use in a fight, saves for nothing, and buys one of each other ware too.
    pub(super) fn shop(
        &mut self,
        start: &NodeRef,
        trades: &[Trade],
        measure: StrengthMeasure,
        tries_everything: bool,
    ) -> NodeRef {
        let mut node = start.clone();
        for _ in 0..MAX_ACTIONS {
            let world = &node.state.now.world;
            let Some((trade, times)) = next_trade(trades, world, measure, tries_everything) else {
                break;
            };
            match self.search.trade(&node, trade, times) {
                Some(next) if next.point == start.point => node = self.improve(next, |world| measure.lasting(world)),
                Some(next) => return next,
                None => break,
            }
        }
        node
    }
}

/// The trade to make next, and how many times.
fn next_trade<'t>(
    trades: &'t [Trade],
    world: &World,
    measure: StrengthMeasure,
    tries_everything: bool,
) -> Option<(&'t Trade, i64)> {
    let catalog = measure.catalog;
    let is_possible = |trade: &&Trade| trade.is_possible(world, catalog);
    let purchases = || trades.iter().filter(|trade| trade.count > 0);
    let is_on_sale = |item| purchases().any(|trade| trade.item == item);
    let is_loot = |trade: &&Trade| {
        let item = &catalog.items[trade.item];
        trade.count < 0
            && !item.is_consumable()
            && item.steps.is_none()
            && (item.slot.is_some() || !is_on_sale(trade.item))
    };
    if tries_everything && let Some(sale) = trades.iter().filter(is_loot).find(is_possible) {
        return Some((sale, i64::MAX));
    }

    let gain = |trade: &Trade| gain_by_wearing(measure, world, trade.item);
    let upgrades: Vec<&Trade> = purchases().filter(|trade| gain(trade) > 0).collect();
    let affordable = upgrades.iter().copied().filter(is_possible);
    if let Some(best) = affordable.max_by_key(|trade| gain(trade)) {
        return Some((best, 1));
    }
    if !tries_everything && upgrades.iter().any(|trade| world.gold < -trade.gold) {
        return None;
    }

    let is_wanted = |trade: &&Trade| {
        let item = &catalog.items[trade.item];
        if item.is_consumable() {
            return world.items[trade.item] < MAX_STOCK;
        }
        tries_everything && item.slot.is_none() && world.items[trade.item] == 0
    };
    let scarcest = purchases()
        .filter(is_wanted)
        .filter(is_possible)
        .min_by_key(|trade| world.items[trade.item]);
    scarcest.map(|trade| (trade, 1))
}
