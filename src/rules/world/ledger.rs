//! The rules for changing the world. Each change keeps its numbers in range, and notes what the player should be told.

use std::sync::Arc;

use super::{Catalog, GearSlot, MAX_LEVEL, Notice, QuestState, Remedy, World, xp_for_level};
use crate::base::id::{AchievementId, CharacterId, ItemId, QuestId, StatusId};
use crate::rules::expr::Stat;

/// A world that is being changed, with a record of the changes that the player should be told of.
pub struct Ledger<'a> {
    /// The world to change.
    pub world: &'a mut World,
    /// The things that the story defines.
    pub catalog: &'a Catalog,
    /// Whether members can lose their last hit point. Only a deadly game allows that.
    pub members_can_fall: bool,
    /// What has changed so far.
    pub notices: Vec<Notice>,
}

impl<'a> Ledger<'a> {
    /// Opens a world for changes in which no member can fall.
    pub fn new(world: &'a mut World, catalog: &'a Catalog) -> Self {
        Self {
            world,
            catalog,
            members_can_fall: false,
            notices: Vec::new(),
        }
    }

    /// Sets the party's gold, which goes no lower than 0.
    pub fn set_gold(&mut self, gold: i64) {
        let change = gold.max(0) - self.world.gold;
        self.world.gold += change;
        if change != 0 {
            self.notices.push(Notice::Gold(change));
        }
    }

    /// Adds gold, or takes it if `change` is negative.
    pub fn add_gold(&mut self, change: i64) {
        self.set_gold(self.world.gold.saturating_add(change));
    }

    /// Gives items, or takes them if `change` is negative. Worn ones are taken last.
    pub fn add_item(&mut self, item: ItemId, change: i64) {
        let had = self.world.items[item];
        let change = had.saturating_add(change).max(0) - had;
        self.world.items[item] += change;
        if change != 0 {
            self.notices.push(Notice::Item(item, change));
        }
        let Some(slot) = self.catalog.items[item].slot else {
            return;
        };
        for who in self.catalog.characters.ids().rev() {
            if self.world.members[who].wears(item) && self.world.spare(self.catalog, item) < 0 {
                self.take_off(who, slot);
            }
        }
    }

    /// Puts on a spare piece of equipment; what it replaces becomes spare.
    pub fn wear(&mut self, who: CharacterId, item: ItemId) {
        if let Some(slot) = self.catalog.items[item].slot
            && self.world.spare(self.catalog, item) > 0
        {
            self.world.members[who].worn[slot as usize] = Some(item);
            self.notices.push(Notice::Equipped(who, item));
        }
    }

    /// Takes off whatever a character wears in `slot`.
    pub fn take_off(&mut self, who: CharacterId, slot: GearSlot) {
        self.world.members[who].worn[slot as usize] = None;
    }

    /// Sets a stat's value without equipment. Experience raises levels at once, and never lowers them.
    pub fn set_stat(&mut self, who: CharacterId, stat: Stat, value: i64) {
        let has_fallen = self.world.members[who].hp == 0;
        let min_hp = if self.members_can_fall || has_fallen { 0 } else { 1 };
        let growth = self.catalog.characters[who].growth;
        let member = &mut self.world.members[who];
        *member.stat_mut(stat) = value;
        member.clamp_to_limits(min_hp);
        let old_level = member.level;
        while member.level < MAX_LEVEL && member.xp >= xp_for_level(member.level + 1) {
            member.level += 1;
            member.base = member.base.plus([growth]);
            if member.hp > 0 {
                member.hp += growth.hp;
            }
            member.mp += growth.mp;
            member.clamp_to_limits(min_hp);
        }
        if member.level > old_level {
            self.announce_level(who, old_level);
        }
    }

    /// Notes a character's new level, and each skill that they have learnt since `old_level`.
    fn announce_level(&mut self, who: CharacterId, old_level: i64) {
        let new_level = self.world.members[who].level;
        self.notices.push(Notice::Level(who, new_level));
        for &skill in &self.catalog.characters[who].skills {
            let learnt_at = self.catalog.skills[skill].level;
            if old_level < learnt_at && learnt_at <= new_level {
                self.notices.push(Notice::Learnt(who, skill));
            }
        }
    }

    /// Adds to a stat's value without equipment, and returns the change that its range allowed.
    pub fn add_stat(&mut self, who: CharacterId, stat: Stat, change: i64) -> i64 {
        let before = self.world.members[who].get(stat);
        self.set_stat(who, stat, before.saturating_add(change));
        self.world.members[who].get(stat) - before
    }

    /// Restores all hit points and magic points, and ends the statuses that persist.
    pub fn heal(&mut self, who: CharacterId) {
        let member = &mut self.world.members[who];
        member.hp = member.base.hp;
        member.mp = member.base.mp;
        let statuses: Vec<StatusId> = self.world.lasting_statuses(who).collect();
        for status in statuses {
            self.cure(who, status);
        }
    }

    /// Gives a character a status that persists.
    pub fn afflict(&mut self, who: CharacterId, status: StatusId) {
        Arc::make_mut(&mut self.world.afflictions).insert((who, status));
    }

    /// Ends a status that persists, if the character has it.
    pub fn cure(&mut self, who: CharacterId, status: StatusId) {
        if self.world.afflictions.contains(&(who, status)) {
            Arc::make_mut(&mut self.world.afflictions).remove(&(who, status));
            self.notices.push(Notice::Cured(who, status));
        }
    }

    /// Does a remedy's good to a character. One who has fallen gets no other points than those that it revives with.
    pub fn treat(&mut self, who: CharacterId, remedy: &Remedy) {
        for &status in &remedy.cure {
            self.cure(who, status);
        }
        if self.world.members[who].hp == 0 {
            self.recover(who, Stat::Hp, remedy.revive);
        } else {
            self.recover(who, Stat::Hp, remedy.heal);
            self.recover(who, Stat::Mp, remedy.restore);
        }
    }

    fn recover(&mut self, who: CharacterId, stat: Stat, amount: i64) {
        let gained = self.add_stat(who, stat, amount);
        if gained > 0 {
            self.notices.push(Notice::Recovered(who, stat, gained));
        }
    }

    /// Adds a character to the party, or takes one out. Whoever leaves hands back what they wore.
    pub fn set_in_party(&mut self, who: CharacterId, joins: bool) {
        if self.world.party.contains(&who) == joins {
            return;
        }
        let party = Arc::make_mut(&mut self.world.party);
        if joins {
            party.push(who);
            self.notices.push(Notice::Joined(who));
        } else {
            party.retain(|&member| member != who);
            self.world.members[who].worn.fill(None);
            self.notices.push(Notice::Left(who));
        }
        self.world.fill_ranks(self.catalog);
    }

    /// Lets a member of the reserve fight in the place of a fighter.
    pub fn swap(&mut self, incoming: CharacterId, outgoing: CharacterId) {
        let reserve = Arc::make_mut(&mut self.world.reserve);
        reserve.remove(&incoming);
        reserve.insert(outgoing);
        self.notices.push(Notice::Swapped(incoming, outgoing));
    }

    /// Sets the state of a quest.
    pub fn set_quest(&mut self, quest: QuestId, state: QuestState) {
        if self.world.quests[quest] != state {
            self.world.quests[quest] = state;
            self.notices.push(Notice::Quest(quest, state));
        }
    }

    /// Grants an achievement.
    pub fn achieve(&mut self, achievement: AchievementId) {
        if !self.world.achieved[achievement] {
            self.world.achieved[achievement] = true;
            self.notices.push(Notice::Achieved(achievement));
        }
    }
}
