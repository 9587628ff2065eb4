//! Items and equipment, and what the player can do with them in the inventory. This mirrors the `Ledger` of `rules/world`.

use super::ModelBuilder;
use super::stats::bare_stat;
use crate::base::diagnostic::Span;
use crate::base::id::{CharacterId, ItemId};
use crate::check::model::stack::StackId;
use crate::check::model::{EdgeKind, Fact, Term};
use crate::rules::expr::{Op, Read, Stat};
use crate::rules::world::{Item, Remedy};
use crate::story::StepKind;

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
        self.fail_if(self.party_size().op(Op::Less, 1), span);
        self.increase(Read::Count(item), 1);
        // No fact tracks the order of the party, so any of several fighters may be its first.
        let is_first = self.party_size().op(Op::Less, 2).or(Term::UNKNOWN_TRUTH);
        for (who, is_in_party) in self.affected(None) {
            self.wear(who, item, &is_in_party.and(is_first.clone()));
        }
    }

    /// The party's first fighter at the start, if no step can dismiss them.
    fn permanent_leader(&self) -> Option<CharacterId> {
        let story = self.story;
        let leader = story.opening.fighters(&story.catalog).next()?;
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

    /// Adds the rules for what the inventory does without running any steps: equipment and remedies.
    pub(super) fn add_inventory_rules(&mut self) {
        for who in self.fighters() {
            for (id, item) in self.story.catalog.items.iter() {
                if item.slot.is_some() {
                    self.add_equipment_rules(who, id);
                } else if item.is_remedy() {
                    self.add_remedy_rule(who, id, &item.remedy);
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
        let mut is_needed = Term::FALSE;
        for (points, maximum, gain) in [
            (Stat::Hp, Stat::MaxHp, remedy.heal),
            (Stat::Mp, Stat::MaxMp, remedy.restore),
        ] {
            if gain > 0 {
                is_needed = is_needed.or(bare_stat(who, points).op(Op::Less, bare_stat(who, maximum)));
                self.set_stat(StackId::EMPTY, Some(who), points, |old| old.plus(gain));
            }
        }
        self.finish_inventory_rule(self.can_give(who, item).and(is_needed));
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
