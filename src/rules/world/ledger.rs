//! The effects that change the world, each keeping its numbers in range and noting what the player should be told.

use std::sync::Arc;

use super::{Catalog, GearSlot, MAX_LEVEL, Notice, QuestState, Remedy, World, xp_for_level};
use crate::base::id::{AchievementId, CharacterId, ItemId, QuestId};
use crate::rules::expr::Stat;

/// A world that is being changed.
pub struct Ledger<'a> {
    pub world: &'a mut World,
    /// The things in it.
    pub catalog: &'a Catalog,
    /// Whether members can fall. Outside battle they keep one hit point.
    pub members_can_fall: bool,
    /// What has changed so far.
    pub notices: Vec<Notice>,
}

impl<'a> Ledger<'a> {
    /// Opens a world for changes outside battle.
    pub fn new(world: &'a mut World, catalog: &'a Catalog) -> Self {
        Self {
            world,
            catalog,
            members_can_fall: false,
            notices: Vec::new(),
        }
    }

    /// Sets the purse, which stops at 0.
    pub fn set_gold(&mut self, gold: i64) {
        let change = gold.max(0) - self.world.gold;
        self.world.gold += change;
        self.notices.extend((change != 0).then_some(Notice::Gold(change)));
    }

    /// Adds to the purse, or takes from it.
    pub fn add_gold(&mut self, change: i64) {
        self.set_gold(self.world.gold.saturating_add(change));
    }

    /// Gives items, or takes them. Worn ones are taken last.
    pub fn add_item(&mut self, item: ItemId, change: i64) {
        let had = self.world.items[item];
        let change = had.saturating_add(change).max(0) - had;
        self.world.items[item] += change;
        self.notices.extend((change != 0).then_some(Notice::Item(item, change)));
        for who in self.catalog.characters.ids().rev() {
            if let Some(slot) = self.catalog.items[item].slot
                && self.world.members[who].worn.contains(&Some(item))
                && self.world.spare(self.catalog, item) < 0
            {
                self.take_off(who, slot);
            }
        }
    }

    /// Puts on a spare piece of equipment; what it replaces becomes spare.
    pub fn wear(&mut self, who: CharacterId, item: ItemId) {
        if let Some(slot) = self.catalog.items[item]
            .slot
            .filter(|_| self.world.spare(self.catalog, item) > 0)
        {
            self.world.members[who].worn[slot as usize] = Some(item);
            self.notices.push(Notice::Equipped(who, item));
        }
    }

    /// Empties a slot.
    pub fn take_off(&mut self, who: CharacterId, slot: GearSlot) {
        self.world.members[who].worn[slot as usize] = None;
    }

    /// Sets a stat's base. Experience raises levels at once, and never lowers them.
    pub fn set_stat(&mut self, who: CharacterId, stat: Stat, value: i64) {
        let (character, member) = (&self.catalog.characters[who], &mut self.world.members[who]);
        let floor = i64::from(!self.members_can_fall);
        *member.field(stat) = value;
        member.settle(floor);
        let before = member.level;
        while member.level < MAX_LEVEL && member.xp >= xp_for_level(member.level + 1) {
            member.level += 1;
            member.base = member.base.plus([character.growth]);
            member.hp += if member.hp > 0 { character.growth.hp } else { 0 };
            member.mp += character.growth.mp;
            member.settle(floor);
        }
        if member.level > before {
            self.notices.push(Notice::Level(who, member.level));
            let is_new = |skill: &&_| (before + 1..=member.level).contains(&self.catalog.skills[**skill].level);
            self.notices.extend(
                character
                    .skills
                    .iter()
                    .filter(is_new)
                    .map(|&skill| Notice::Learnt(who, skill)),
            );
        }
    }

    /// Adds to a stat's base, and gives the change that its range allowed.
    pub fn add_stat(&mut self, who: CharacterId, stat: Stat, change: i64) -> i64 {
        let before = self.world.members[who].get(stat);
        self.set_stat(who, stat, before.saturating_add(change));
        self.world.members[who].get(stat) - before
    }

    /// Restores all hit points and magic points.
    pub fn heal(&mut self, who: CharacterId) {
        let member = &mut self.world.members[who];
        (member.hp, member.mp) = (member.base.hp, member.base.mp);
    }

    /// Gives a remedy's hit points and magic points.
    pub fn treat(&mut self, who: CharacterId, remedy: &Remedy) {
        let (hp, mp) = if self.world.members[who].hp == 0 {
            (remedy.revive, 0)
        } else {
            (remedy.heal, remedy.restore)
        };
        for (stat, amount) in [(Stat::Hp, hp), (Stat::Mp, mp)] {
            let gained = self.add_stat(who, stat, amount);
            self.notices
                .extend((gained > 0).then_some(Notice::Recovered(who, stat, gained)));
        }
    }

    /// Adds a character to the party, or takes one out. Whoever leaves hands back what they wore.
    pub fn set_in_party(&mut self, who: CharacterId, joins: bool) {
        if self.world.party.contains(&who) != joins {
            let party = Arc::make_mut(&mut self.world.party);
            party.retain(|&member| member != who);
            party.extend(joins.then_some(who));
            if !joins {
                self.world.members[who].worn = Default::default();
            }
            self.notices
                .push(if joins { Notice::Joined(who) } else { Notice::Left(who) });
        }
    }

    /// Writes in the journal.
    pub fn set_quest(&mut self, quest: QuestId, progress: QuestState) {
        if std::mem::replace(&mut self.world.quests[quest], progress) != progress {
            self.notices.push(Notice::Quest(quest, progress));
        }
    }

    /// Grants an achievement.
    pub fn achieve(&mut self, achievement: AchievementId) {
        if !std::mem::replace(&mut self.world.achieved[achievement], true) {
            self.notices.push(Notice::Achieved(achievement));
        }
    }
}
