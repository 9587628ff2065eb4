//! A rough measure of how well a party will fight, by which it shops, equips and trains. Its unit is one hit point.

use crate::base::id::{CharacterId, EnemyId};
use crate::rules::world::{Catalog, GearSlot, Item, World};

/// What a point of attack or defense counts for.
const ATTACK_AND_DEFENSE_WEIGHT: i64 = 4;
/// No more than this many of one consumable count.
pub(super) const MAX_STOCK: i64 = 30;

/// Measures parties against some foes.
#[derive(Clone, Copy)]
pub(super) struct StrengthMeasure<'s> {
    pub catalog: &'s Catalog,
    /// The foe whose weaknesses decide what a weapon is worth.
    pub foe: Option<EnemyId>,
}

impl StrengthMeasure<'_> {
    /// The strength that a rest does not change: the fighters' stats and gear.
    pub fn lasting(self, world: &World) -> i64 {
        world
            .fighters(self.catalog)
            .map(|who| self.of_fighter(world, who))
            .sum()
    }

    /// The strength just now, with wounds taken off and consumables added.
    pub fn present(self, world: &World) -> i64 {
        let mut strength = self.lasting(world);
        for who in world.fighters(self.catalog) {
            let member = &world.members[who];
            strength -= member.base.hp - member.hp + (member.base.mp - member.mp) / 2;
            if member.hp == 0 {
                strength -= self.of_fighter(world, who) - member.base.hp;
            }
        }
        strength -= ATTACK_AND_DEFENSE_WEIGHT * world.afflictions.len() as i64;
        for (id, item) in self.catalog.items.iter() {
            strength += world.items[id].min(MAX_STOCK) * worth_in_stock(item);
        }
        strength
    }

    fn of_fighter(self, world: &World, who: CharacterId) -> i64 {
        let stats = world.stats(self.catalog, who);
        let attack = stats.attack * self.weapon_percent(world, who) / 100;
        stats.hp + stats.mp / 2 + ATTACK_AND_DEFENSE_WEIGHT * (attack + stats.defense) + stats.speed
    }

    /// How much of a member's plain attack the foe takes.
    fn weapon_percent(self, world: &World, who: CharacterId) -> i64 {
        let weapon = world.members[who].worn[GearSlot::Weapon as usize];
        let element = weapon.and_then(|weapon| self.catalog.items[weapon].element);
        let takes = self
            .foe
            .map_or(&[][..], |foe| &self.catalog.enemies[foe].resistances.takes);
        let known = takes.iter().find(|&&(taken, _)| Some(taken) == element);
        known.map_or(100, |&(_, percent)| percent)
    }
}

/// An item in the bag is worth less than what it does, since using it in a battle takes a turn.
fn worth_in_stock(item: &Item) -> i64 {
    if !item.is_consumable() {
        return 0;
    }
    1 + (item.remedy.heal + item.remedy.restore / 2 + item.remedy.revive + item.damage) / 2
}
