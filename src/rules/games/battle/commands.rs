//! What the story's own steps do to a battle: `become`, `summon`, and `set` on the first foe.

use super::statuses::FighterCondition;
use super::{Battle, Fighter, Foe, facts, words};
use crate::base::id::EnemyId;
use crate::base::text::Phrase;
use crate::rules::games::MoveContext;
use crate::rules::world::{Catalog, MAX_FIGHTERS, MAX_STAT};

impl Battle {
    /// Turns the first foe into another, unhurt and with no statuses.
    pub(super) fn transform_first_foe(&mut self, enemy: EnemyId, cx: &mut MoveContext) {
        let former_name = self.name(&Fighter::Foe(0), cx.presenter());
        self.place_foe(0, enemy, cx.ledger.catalog);
        self.announce_foe(0, words::BECOMES, &former_name, cx);
    }

    /// Adds a foe in a free place, or in that of a fallen one, but never in the first. With no such place, nothing happens.
    pub(super) fn summon(&mut self, enemy: EnemyId, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        let is_free = |&index: &usize| self.foes.get(index).is_none_or(|foe| foe.hp == 0);
        let Some(index) = (1..MAX_FIGHTERS).find(is_free) else {
            return;
        };
        if let Some(fallen) = self.foes.get(index) {
            self.replaced_foes.push(catalog.enemies.name(fallen.enemy).to_owned());
        }
        self.turn_queue.retain(|fighter| *fighter != Fighter::Foe(index));
        self.place_foe(index, enemy, catalog);
        self.announce_foe(index, words::JOINS, "", cx);
    }

    /// Takes all the hit points of the first foe of some kind that has any.
    pub(super) fn fell(&mut self, enemy: EnemyId, cx: &mut MoveContext) {
        if let Some(index) = self.foes.iter().position(|foe| foe.enemy == enemy && foe.hp > 0) {
            self.menu_path.clear();
            self.wound(&Fighter::Foe(index), self.foes[index].hp, cx);
        }
    }

    fn place_foe(&mut self, index: usize, enemy: EnemyId, catalog: &Catalog) {
        let foe = Foe {
            unlisted_kind: Some(catalog.enemies.name(enemy).to_owned()),
            ..Foe::new(enemy, catalog)
        };
        if index < self.foes.len() {
            self.foes[index] = foe;
        } else {
            self.foes.push(foe);
        }
        *self.condition_mut(&Fighter::Foe(index)) = FighterCondition::default();
    }

    /// Tells of a new foe, in its own `enters` if it has that, and otherwise in `phrase`.
    fn announce_foe(&self, index: usize, phrase: Phrase, former_name: &str, cx: &mut MoveContext) {
        // Before the first round, a newcomer is announced with all the others.
        if self.round == 0 {
            return;
        }
        match cx.ledger.catalog.enemies[self.foes[index].enemy].enters {
            Some(text) => self.tell_text(text, cx),
            None => cx.tell(
                phrase,
                &[&self.name(&Fighter::Foe(index), cx.presenter()), &former_name],
            ),
        }
    }

    /// Sets one of the first foe's numbers, as far as its range allows.
    pub(super) fn set_fact(&mut self, name: &str, number: i64, cx: &mut MoveContext) {
        let number = number.clamp(0, MAX_STAT);
        let foe = &mut self.foes[0];
        let mut stats = foe.stats(cx.ledger.catalog);
        match name {
            facts::MAX_HP => stats.hp = number.max(1),
            facts::MAX_MP => stats.mp = number,
            facts::ATTACK => stats.attack = number,
            facts::DEFENSE => stats.defense = number,
            facts::SPEED => stats.speed = number,
            facts::MP => {
                foe.mp = number.min(stats.mp);
                return;
            }
            _ => {
                self.set_first_foe_hp(number, cx);
                return;
            }
        }
        foe.hp = foe.hp.min(stats.hp);
        foe.mp = foe.mp.min(stats.mp);
        foe.changed_stats = Some(stats);
    }

    fn set_first_foe_hp(&mut self, hp: i64, cx: &mut MoveContext) {
        let change = hp - self.foes[0].hp;
        if change < 0 {
            self.wound(&Fighter::Foe(0), -change, cx);
        } else {
            self.add_hp(&Fighter::Foe(0), change, cx);
        }
    }
}
