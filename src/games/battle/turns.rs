//! What happens in a turn, and at the end of the battle.

use super::fighters::{Condition, Fighter};
use super::formulas::{self, Blow};
use super::{Battle, BattleAction, words};
use crate::expr::Stat;
use crate::games::{MoveContext, Outcome};
use crate::id::{CharacterId, ItemId};
use crate::world::{Notice, Status};

impl Battle {
    /// Takes the next step that needs no player: a new round, a foe's turn, or a turn lost.
    pub(super) fn go_on(&mut self, cx: &mut MoveContext) {
        let presenter = cx.presenter();
        if self.victor(presenter).is_some() {
            return;
        }
        match self.fight.queue.first().cloned() {
            None => {
                if self.fight.round == 0 {
                    let names: Vec<String> =
                        self.side(true, presenter).iter().map(|foe| self.name(foe, presenter)).collect();
                    cx.tell(words::APPEAR, &[&names.join(", ")]);
                }
                self.next_turn(cx);
            }
            Some(actor) if !self.is_standing(&actor, presenter) => self.next_turn(cx),
            Some(actor) if self.condition(&actor).has(Status::Stun) => {
                cx.tell(words::LOSES_TURN, &[&self.name(&actor, cx.presenter())]);
                self.end_turn(&actor, cx);
            }
            Some(actor) => {
                let (action, targets) = self.plan(&actor, cx);
                self.act(&actor, action, targets, cx);
            }
        }
    }

    /// Passes the turn on. Each round goes by speed; on a tie the party is first, then the order of listing.
    fn next_turn(&mut self, cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let rest = self.fight.queue.iter().skip(1).filter(|fighter| self.is_standing(fighter, presenter));
        (self.fight.queue, self.fight.picked) = (rest.cloned().collect(), Vec::new());
        if self.fight.queue.is_empty() && self.victor(presenter).is_none() {
            let mut order = [self.standing(false, presenter), self.standing(true, presenter)].concat();
            order.sort_by_key(|fighter| -self.stats(fighter, presenter).speed);
            (self.fight.queue, self.fight.round) = (order, self.fight.round + 1);
            cx.mark("round");
        }
        if let Some(next) = self.fight.queue.first().cloned() {
            let guard = &mut self.condition_mut(&next).turns[Status::Guard as usize];
            *guard = guard.saturating_sub(1);
        }
    }

    fn end_turn(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let condition = self.condition_mut(actor);
        let poisoned = condition.has(Status::Poison);
        condition.wary = condition.has(Status::Stun);
        condition.turns[Status::Stun as usize] = 0;
        condition.turns[Status::Poison as usize] -= u8::from(poisoned);
        if poisoned && self.victor(cx.presenter()).is_none() {
            let damage = formulas::poison(self.stats(actor, cx.presenter()).hp);
            cx.tell(words::POISON_HURTS, &[&self.name(actor, cx.presenter()), &damage]);
            self.wound(actor, damage, cx);
        }
        self.next_turn(cx);
    }

    pub(super) fn defend(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let guard = &mut self.condition_mut(actor).turns[Status::Guard as usize];
        *guard = (*guard).max(1);
        cx.tell(words::DEFENDS, &[&self.name(actor, cx.presenter())]);
        self.end_turn(actor, cx);
    }

    pub(super) fn flee(&mut self, actor: &Fighter, cx: &mut MoveContext) -> bool {
        let presenter = cx.presenter();
        let fastest =
            self.standing(true, presenter).iter().map(|foe| self.stats(foe, presenter).speed).max().unwrap_or(0);
        let chance = formulas::escape(self.stats(actor, presenter).speed, fastest);
        let escaped = cx.dice.chance(chance);
        if !escaped {
            cx.tell(words::CAUGHT, &[&self.name(actor, cx.presenter())]);
            self.end_turn(actor, cx);
        }
        escaped
    }

    /// Carries out an action, and ends the turn.
    pub(super) fn act(&mut self, actor: &Fighter, action: BattleAction, targets: Vec<Fighter>, cx: &mut MoveContext) {
        let (catalog, name) = (cx.ledger.catalog, self.name(actor, cx.presenter()));
        match action {
            BattleAction::Attack => {
                for target in &targets {
                    self.strike(actor, target, 100, cx);
                }
            }
            BattleAction::Item(item) => {
                cx.tell(words::USES, &[&name, &cx.presenter().item(item)]);
                cx.ledger.add_item(item, -1);
                cx.mark("item");
                for target in &targets {
                    self.apply_item(item, target, cx);
                }
            }
            BattleAction::Skill(skill) => {
                let skill = &catalog.skills[skill];
                cx.tell(words::USES, &[&name, &cx.presenter().name(skill.name)]);
                self.add(actor, Stat::Mp, -skill.cost, cx);
                if !actor.is_foe() {
                    cx.mark("skill");
                }
                for target in &targets {
                    if skill.power > 0 {
                        self.strike(actor, target, skill.power, cx);
                    }
                    if skill.heal > 0 && self.is_standing(target, cx.presenter()) {
                        let gained = self.add(target, Stat::Hp, skill.heal, cx);
                        cx.tell(words::RECOVERS, &[&self.name(target, cx.presenter()), &gained]);
                    }
                    if let Some(status) = skill.status.filter(|_| self.is_standing(target, cx.presenter())) {
                        self.afflict(target, status, cx);
                    }
                }
            }
        }
        self.end_turn(actor, cx);
    }

    fn strike(&mut self, actor: &Fighter, target: &Fighter, power: i64, cx: &mut MoveContext) {
        let blow = Blow {
            attack: self.stats(actor, cx.presenter()).attack,
            defense: self.stats(target, cx.presenter()).defense,
            power,
            luck: cx.dice.between(formulas::UNLUCKIEST, formulas::LUCKIEST),
            critical: cx.dice.below(formulas::CRITICAL_ONE_IN) == 0,
            guarded: self.condition(target).has(Status::Guard),
        };
        let [striker, struck] = [actor, target].map(|fighter| self.name(fighter, cx.presenter()));
        cx.tell(if blow.critical { words::CRITICAL } else { words::HITS }, &[&striker, &struck, &blow.damage()]);
        self.wound(target, blow.damage(), cx);
    }

    fn wound(&mut self, target: &Fighter, damage: i64, cx: &mut MoveContext) {
        self.add(target, Stat::Hp, -damage, cx);
        if !self.is_standing(target, cx.presenter()) {
            *self.condition_mut(target) = Condition::default();
            cx.mark("fall");
            cx.tell(words::FALLS, &[&self.name(target, cx.presenter())]);
        }
    }

    fn afflict(&mut self, target: &Fighter, status: Status, cx: &mut MoveContext) {
        let condition = self.condition_mut(target);
        let resists = status == Status::Stun && condition.wary;
        if !resists {
            condition.turns[status as usize] = formulas::LINGERS;
        }
        let phrase = if resists { words::RESISTS } else { words::AFFLICTED[status as usize] };
        cx.tell(phrase, &[&self.name(target, cx.presenter())]);
    }

    fn apply_item(&mut self, item: ItemId, target: &Fighter, cx: &mut MoveContext) {
        let (item, name) = (&cx.ledger.catalog.items[item], self.name(target, cx.presenter()));
        let Some(who) = target.character(cx.presenter()) else {
            cx.tell(words::TAKES, &[&name, &item.damage]);
            return self.wound(target, item.damage, cx);
        };
        for &status in &item.remedy.cure {
            if std::mem::take(&mut self.condition_mut(target).turns[status as usize]) > 0 {
                cx.tell(words::CURED, &[&name, &cx.presenter().status(status)]);
            }
        }
        cx.ledger.notices.clear();
        cx.ledger.treat(who, &item.remedy);
        let gains: Vec<String> = cx.ledger.notices.iter().map(|notice| notice.words(cx.presenter()) + ".").collect();
        cx.told.extend(gains);
    }

    /// Ends the battle, however that came about: the fallen get up, and a win is rewarded.
    pub(super) fn finish(&mut self, outcome: Option<Outcome>, cx: &mut MoveContext) {
        self.fight.fallen = self
            .side(false, cx.presenter())
            .into_iter()
            .filter(|member| !self.is_standing(member, cx.presenter()))
            .collect();
        let (catalog, ledger) = (cx.ledger.catalog, &mut cx.ledger);
        ledger.in_battle = false;
        let fallen = |&who: &CharacterId| catalog.characters[who].stats.is_some() && ledger.world.members[who].hp == 0;
        for who in catalog.characters.ids().filter(fallen).collect::<Vec<_>>() {
            ledger.set_stat(who, Stat::Hp, 1);
        }
        if outcome == Some(Outcome::Win) {
            for foe in &mut self.fight.foes {
                foe.hp = 0;
            }
            self.reward(cx);
        }
    }

    fn reward(&self, cx: &mut MoveContext) {
        let (catalog, ledger) = (cx.ledger.catalog, &mut cx.ledger);
        let enemies = self.enemies.iter().map(|&enemy| &catalog.enemies[enemy]);
        let (xp, gold) = enemies.clone().fold((0, 0), |(xp, gold), enemy| (xp + enemy.xp, gold + enemy.gold));
        ledger.add_gold(gold);
        ledger.notices.clear();
        let mut drops = std::collections::BTreeMap::new();
        for &(item, percent) in enemies.flat_map(|enemy| &enemy.drops) {
            *drops.entry(item).or_insert(0) += i64::from(cx.dice.chance(percent));
        }
        for (item, count) in drops {
            ledger.add_item(item, count);
        }
        for who in ledger.world.fighters(catalog).collect::<Vec<_>>() {
            ledger.add_stat(who, Stat::Xp, xp);
        }
        let gains: Vec<Notice> = std::mem::take(&mut ledger.notices);
        if xp + gold > 0 {
            cx.conclude(words::SPOILS, &[&xp, &gold]);
        }
        let gains: Vec<String> = gains.iter().map(|notice| notice.words(cx.presenter())).collect();
        cx.card.extend(gains);
    }
}
