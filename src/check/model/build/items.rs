//! Items and equipment, and what the player can do with them in the inventory. This mirrors the `Ledger` of `rules/world`.

use super::ModelBuilder;
use super::stats::bare_stat;
use crate::base::diagnostic::Span;
use crate::base::id::{CharacterId, ItemId};
use crate::check::model::{EdgeKind, Fact, Term};
use crate::rules::expr::{Op, Read, Stat};
use crate::rules::world::{Item, Remedy, Skill, Targets};
use crate::story::StepKind;

/// What a remedy adds to each pool, with the pool's maximum. Hit points come last, since who stands depends on them.
fn gains(remedy: &Remedy) -> [(Stat, Stat, i64); 2] {
    [
        (Stat::Mp, Stat::MaxMp, remedy.restore),
        (Stat::Hp, Stat::MaxHp, remedy.heal),
    ]
}

impl<'a> ModelBuilder<'a> {
    /// Every item that can be worn.
    pub(super) fn equipment(&self) -> impl Iterator<Item = (ItemId, &'a Item)> + use<'a> {
        self.story.catalog.items.iter().filter(|(_, item)| item.slot.is_some())
    }

    fn is_equipment(&self, item: ItemId) -> bool {
        self.story.catalog.items[item].slot.is_some()
    }

    /// How many of an item are being worn.
    pub(super) fn worn_count(&self, item: ItemId) -> Term {
        if !self.is_equipment(item) {
            return 0.into();
        }
        Term::sum(self.fighters().map(|who| Fact::Wears(who, item).into()))
    }

    /// The condition that the party has one of an item that nobody is wearing.
    pub(super) fn has_spare(&self, item: ItemId) -> Term {
        Term::from(Read::Count(item)).op(Op::Greater, self.worn_count(item))
    }

    /// Takes some of an item away. Worn ones go last, beginning with the last character's.
    pub(super) fn remove_items(&mut self, item: ItemId, count: impl Into<Term>) {
        self.assign(Read::Count(item), Term::from(Read::Count(item)).minus(count).max(0));
        if !self.is_equipment(item) {
            return;
        }
        for who in self.fighters().rev() {
            let is_enough = Term::from(Read::Count(item)).op(Op::AtLeast, self.worn_count(item));
            self.assign(Fact::Wears(who, item), is_enough.and(Fact::Wears(who, item)));
        }
    }

    /// Puts an item on a character `when` something holds, and takes off what was in its slot.
    fn wear(&mut self, who: CharacterId, item: ItemId, when: &Term) {
        let slot = self.story.catalog.items[item].slot;
        for (other, _) in self.equipment().filter(|(_, other)| other.slot == slot) {
            let wears = Fact::Wears(who, other);
            self.assign(wears, when.clone().if_else(other == item, wears));
        }
    }

    /// Carries out an `equip` step, which is for the character that it names or else for the party's first fighter.
    pub(super) fn give_and_wear(&mut self, item: ItemId, named: Option<CharacterId>, span: Span) {
        if let Some(who) = named.or_else(|| self.permanent_leader()) {
            self.increase(Read::Count(item), 1);
            self.wear(who, item, &Term::TRUE);
            return;
        }
        self.require_fighter(span);
        self.increase(Read::Count(item), 1);
        let is_first = self.is_first_fighter();
        for (who, is_in_party) in self.affected(None) {
            self.wear(who, item, &is_in_party.and(is_first.clone()));
        }
    }

    /// The party's first fighter at the start, if no step can dismiss them.
    fn permanent_leader(&self) -> Option<CharacterId> {
        let story = self.story;
        let leader = story.opening.roster(&story.catalog).next()?;
        let dismisses_leader =
            |kind: &StepKind| matches!(*kind, StepKind::Party { who, joins: false } if who == leader);
        if story.steps.iter().any(|(_, step)| dismisses_leader(&step.kind)) {
            return None;
        }
        Some(leader)
    }

    /// Takes a character out of the party. If they were in it, they hand back what they wore.
    pub(super) fn dismiss(&mut self, who: CharacterId) {
        if self.story.catalog.characters[who].stats.is_some() {
            for (item, _) in self.equipment() {
                let was_absent = Term::from(Read::InParty(who)).not();
                self.assign(Fact::Wears(who, item), was_absent.and(Fact::Wears(who, item)));
            }
        }
        self.assign(Read::InParty(who), false);
    }

    /// Adds the rules for what the player can do at any time without running steps: equipment, remedies and field skills.
    pub(super) fn add_inventory_rules(&mut self) {
        for who in self.fighters() {
            for (id, item) in self.story.catalog.items.iter() {
                if item.slot.is_some() {
                    self.add_equipment_rules(who, id);
                } else if item.is_remedy() {
                    self.add_remedy_rule(who, id, &item.remedy);
                }
            }
            let catalog = &self.story.catalog;
            for &skill in &catalog.characters[who].skills {
                if catalog.skills[skill].is_field {
                    self.add_field_skill_rules(who, &catalog.skills[skill]);
                }
            }
        }
    }

    /// The condition that the player can give an item to a character.
    fn can_give(&self, who: CharacterId, item: ItemId) -> Term {
        Term::from(Read::InParty(who)).and(self.has_spare(item))
    }

    /// One rule puts an item on a character, and one takes it off.
    fn add_equipment_rules(&mut self, who: CharacterId, item: ItemId) {
        self.wear(who, item, &Term::TRUE);
        self.finish_inventory_rule(self.can_give(who, item));

        self.assign(Fact::Wears(who, item), false);
        self.finish_inventory_rule(Fact::Wears(who, item).into());
    }

    fn add_remedy_rule(&mut self, who: CharacterId, item: ItemId, remedy: &Remedy) {
        self.remove_items(item, 1);
        self.treat(who, remedy, &Term::TRUE);
        self.finish_inventory_rule(self.can_give(who, item).and(self.needs(who, remedy)));
    }

    /// One rule for each member on whom a character can use a field skill.
    fn add_field_skill_rules(&mut self, user: CharacterId, skill: &Skill) {
        let can_use = Term::from(Read::InParty(user))
            .and(self.stands(user))
            .and(bare_stat(user, Stat::Level).op(Op::AtLeast, skill.level))
            .and(bare_stat(user, Stat::Mp).op(Op::AtLeast, skill.cost));
        for target in self.fighters() {
            if skill.targets == Targets::Itself && target != user {
                continue;
            }
            self.increase(Read::Stat(user, Stat::Mp), -skill.cost);
            let reached = if skill.targets == Targets::Allies {
                None
            } else {
                Some(target)
            };
            for (who, is_reached) in self.affected(reached) {
                self.treat(who, &skill.remedy, &is_reached);
            }
            let is_needed = Term::from(Read::InParty(target)).and(self.needs(target, &skill.remedy));
            self.finish_inventory_rule(can_use.clone().and(is_needed));
        }
    }

    /// The condition that a character has not fallen, outside battles.
    fn stands(&self, who: CharacterId) -> Term {
        if self.do_the_fallen_stay() {
            bare_stat(who, Stat::Hp).op(Op::Greater, 0)
        } else {
            Term::TRUE
        }
    }

    /// The condition that a remedy would do a character any good. No fact tracks who has a status that persists.
    fn needs(&self, who: CharacterId, remedy: &Remedy) -> Term {
        let mut is_short = Term::FALSE;
        for (points, maximum, gain) in gains(remedy) {
            if gain > 0 {
                is_short = is_short.or(bare_stat(who, points).op(Op::Less, bare_stat(who, maximum)));
            }
        }
        let mut is_needed = self.stands(who).and(is_short);
        if remedy.revive > 0 {
            is_needed = is_needed.or(self.stands(who).not());
        }
        let statuses = &self.story.catalog.statuses;
        if remedy.cure.iter().any(|&status| statuses[status].persists()) {
            is_needed = is_needed.or(Term::UNKNOWN_TRUTH);
        }
        is_needed
    }

    /// Gives a character a remedy's points, `when` something holds.
    fn treat(&mut self, who: CharacterId, remedy: &Remedy, when: &Term) {
        for (points, maximum, gain) in gains(remedy) {
            let gain_if_fallen = if points == Stat::Hp && self.do_the_fallen_stay() {
                remedy.revive
            } else {
                0
            };
            if gain > 0 || gain_if_fallen > 0 {
                let gained = bare_stat(who, points).plus(self.stands(who).if_else(gain, gain_if_fallen));
                self.assign_stat_if(when, who, points, gained.min(bare_stat(who, maximum)));
            }
        }
    }

    /// Makes a rule of the effects that have been emitted, and lists it for the inventory unless its guard can never hold.
    fn finish_inventory_rule(&mut self, guard: Term) {
        let is_possible = !guard.is(false);
        let rule = self.finish_rule(EdgeKind::Optional, guard);
        if is_possible {
            self.model.inventory.push(rule);
        }
    }
}
