//! What happens in a turn, and at the end of the battle.

use super::fighters::{Condition, Fighter};
use super::formulas::{self, Blow};
use super::{Battle, Deed, words};
use crate::expr::Stat;
use crate::games::{Outcome, Table};
use crate::id::{CharacterId, ItemId};
use crate::world::{Notice, Status};

impl Battle {
    /// Takes the next step that needs no player: a new round, a foe's turn, or a turn lost.
    pub(super) fn go_on(&mut self, table: &mut Table) {
        let voice = table.voice();
        if self.victor(voice).is_some() {
            return;
        }
        match self.fight.queue.first().cloned() {
            None => {
                if self.fight.round == 0 {
                    let names: Vec<String> = self.side(true, voice).iter().map(|foe| self.name(foe, voice)).collect();
                    table.tell(words::APPEAR, &[&names.join(", ")]);
                }
                self.next_turn(table);
            }
            Some(actor) if !self.is_standing(&actor, voice) => self.next_turn(table),
            Some(actor) if self.condition(&actor).has(Status::Stun) => {
                table.tell(words::LOSES_TURN, &[&self.name(&actor, table.voice())]);
                self.end_turn(&actor, table);
            }
            Some(actor) => {
                let (deed, targets) = self.plan(&actor, table);
                self.act(&actor, deed, targets, table);
            }
        }
    }

    /// Passes the turn on. Each round goes by speed; on a tie the party is first, then the order of listing.
    fn next_turn(&mut self, table: &mut Table) {
        let voice = table.voice();
        let rest = self.fight.queue.iter().skip(1).filter(|fighter| self.is_standing(fighter, voice));
        (self.fight.queue, self.fight.picked) = (rest.cloned().collect(), Vec::new());
        if self.fight.queue.is_empty() && self.victor(voice).is_none() {
            let mut order = [self.standing(false, voice), self.standing(true, voice)].concat();
            order.sort_by_key(|fighter| -self.stats(fighter, voice).speed);
            (self.fight.queue, self.fight.round) = (order, self.fight.round + 1);
        }
        if let Some(next) = self.fight.queue.first().cloned() {
            let guard = &mut self.condition_mut(&next).turns[Status::Guard as usize];
            *guard = guard.saturating_sub(1);
        }
    }

    fn end_turn(&mut self, actor: &Fighter, table: &mut Table) {
        let condition = self.condition_mut(actor);
        let poisoned = condition.has(Status::Poison);
        condition.wary = condition.has(Status::Stun);
        condition.turns[Status::Stun as usize] = 0;
        condition.turns[Status::Poison as usize] -= u8::from(poisoned);
        if poisoned && self.victor(table.voice()).is_none() {
            let damage = formulas::poison(self.stats(actor, table.voice()).hp);
            table.tell(words::POISON_HURTS, &[&self.name(actor, table.voice()), &damage]);
            self.wound(actor, damage, table);
        }
        self.next_turn(table);
    }

    pub(super) fn defend(&mut self, actor: &Fighter, table: &mut Table) {
        let guard = &mut self.condition_mut(actor).turns[Status::Guard as usize];
        *guard = (*guard).max(1);
        table.tell(words::DEFENDS, &[&self.name(actor, table.voice())]);
        self.end_turn(actor, table);
    }

    pub(super) fn flee(&mut self, actor: &Fighter, table: &mut Table) -> bool {
        let voice = table.voice();
        let fastest = self.standing(true, voice).iter().map(|foe| self.stats(foe, voice).speed).max().unwrap_or(0);
        let chance = formulas::escape(self.stats(actor, voice).speed, fastest);
        let escaped = table.dice.chance(chance);
        if !escaped {
            table.tell(words::CAUGHT, &[&self.name(actor, table.voice())]);
            self.end_turn(actor, table);
        }
        escaped
    }

    /// Carries out a deed, and ends the turn.
    pub(super) fn act(&mut self, actor: &Fighter, deed: Deed, targets: Vec<Fighter>, table: &mut Table) {
        let (catalog, name) = (table.ledger.catalog, self.name(actor, table.voice()));
        match deed {
            Deed::Attack => targets.iter().for_each(|target| self.strike(actor, target, 100, table)),
            Deed::Item(item) => {
                table.tell(words::USES, &[&name, &table.voice().item(item)]);
                table.ledger.add_item(item, -1);
                targets.iter().for_each(|target| self.apply_item(item, target, table));
            }
            Deed::Skill(skill) => {
                let skill = &catalog.skills[skill];
                table.tell(words::USES, &[&name, &table.voice().name(skill.name)]);
                self.add(actor, Stat::Mp, -skill.cost, table);
                for target in &targets {
                    if skill.power > 0 {
                        self.strike(actor, target, skill.power, table);
                    }
                    if skill.heal > 0 && self.is_standing(target, table.voice()) {
                        let gained = self.add(target, Stat::Hp, skill.heal, table);
                        table.tell(words::RECOVERS, &[&self.name(target, table.voice()), &gained]);
                    }
                    if let Some(status) = skill.status.filter(|_| self.is_standing(target, table.voice())) {
                        self.afflict(target, status, table);
                    }
                }
            }
        }
        self.end_turn(actor, table);
    }

    fn strike(&mut self, actor: &Fighter, target: &Fighter, power: i64, table: &mut Table) {
        let blow = Blow {
            attack: self.stats(actor, table.voice()).attack,
            defense: self.stats(target, table.voice()).defense,
            power,
            luck: table.dice.between(formulas::UNLUCKIEST, formulas::LUCKIEST),
            critical: table.dice.below(formulas::CRITICAL_ONE_IN) == 0,
            guarded: self.condition(target).has(Status::Guard),
        };
        let [striker, struck] = [actor, target].map(|fighter| self.name(fighter, table.voice()));
        table.tell(if blow.critical { words::CRITICAL } else { words::HITS }, &[&striker, &struck, &blow.damage()]);
        self.wound(target, blow.damage(), table);
    }

    fn wound(&mut self, target: &Fighter, damage: i64, table: &mut Table) {
        self.add(target, Stat::Hp, -damage, table);
        if !self.is_standing(target, table.voice()) {
            *self.condition_mut(target) = Condition::default();
            table.tell(words::FALLS, &[&self.name(target, table.voice())]);
        }
    }

    fn afflict(&mut self, target: &Fighter, status: Status, table: &mut Table) {
        let condition = self.condition_mut(target);
        let resists = status == Status::Stun && condition.wary;
        if !resists {
            condition.turns[status as usize] = formulas::LINGERS;
        }
        let phrase = if resists { words::RESISTS } else { words::AFFLICTED[status as usize] };
        table.tell(phrase, &[&self.name(target, table.voice())]);
    }

    fn apply_item(&mut self, item: ItemId, target: &Fighter, table: &mut Table) {
        let (item, name) = (&table.ledger.catalog.items[item], self.name(target, table.voice()));
        let Some(who) = target.character(table.voice()) else {
            table.tell(words::TAKES, &[&name, &item.damage]);
            return self.wound(target, item.damage, table);
        };
        for &status in &item.remedy.cure {
            if std::mem::take(&mut self.condition_mut(target).turns[status as usize]) > 0 {
                table.tell(words::CURED, &[&name, &table.voice().status(status)]);
            }
        }
        table.ledger.notices.clear();
        table.ledger.treat(who, &item.remedy);
        let gains: Vec<String> = table.ledger.notices.iter().map(|notice| notice.words(table.voice()) + ".").collect();
        table.told.extend(gains);
    }

    /// Ends the battle, however that came about: the fallen get up, and a win is rewarded.
    pub(super) fn finish(&mut self, outcome: Option<Outcome>, table: &mut Table) {
        self.fight.fallen = self
            .side(false, table.voice())
            .into_iter()
            .filter(|member| !self.is_standing(member, table.voice()))
            .collect();
        let (catalog, ledger) = (table.ledger.catalog, &mut table.ledger);
        ledger.in_battle = false;
        let fallen = |&who: &CharacterId| catalog.characters[who].stats.is_some() && ledger.world.members[who].hp == 0;
        for who in catalog.characters.ids().filter(fallen).collect::<Vec<_>>() {
            ledger.set_stat(who, Stat::Hp, 1);
        }
        if outcome == Some(Outcome::Win) {
            self.fight.foes.iter_mut().for_each(|foe| foe.hp = 0);
            self.reward(table);
        }
    }

    fn reward(&self, table: &mut Table) {
        let (catalog, ledger) = (table.ledger.catalog, &mut table.ledger);
        let enemies = self.enemies.iter().map(|&enemy| &catalog.enemies[enemy]);
        let (xp, gold) = enemies.clone().fold((0, 0), |(xp, gold), enemy| (xp + enemy.xp, gold + enemy.gold));
        ledger.add_gold(gold);
        ledger.notices.clear();
        let mut drops = std::collections::BTreeMap::new();
        for &(item, percent) in enemies.flat_map(|enemy| &enemy.drops) {
            *drops.entry(item).or_insert(0) += i64::from(table.dice.chance(percent));
        }
        drops.into_iter().for_each(|(item, count)| ledger.add_item(item, count));
        for who in ledger.world.fighters(catalog).collect::<Vec<_>>() {
            ledger.add_stat(who, Stat::Xp, xp);
        }
        let gains: Vec<Notice> = std::mem::take(&mut ledger.notices);
        if xp + gold > 0 {
            table.conclude(words::SPOILS, &[&xp, &gold]);
        }
        let gains: Vec<String> = gains.iter().map(|notice| notice.words(table.voice())).collect();
        table.card.extend(gains);
    }
}
