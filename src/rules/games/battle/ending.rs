//! The end of a battle: the fallen may get up, and a win or peace is rewarded.

use std::collections::BTreeMap;

use super::{Battle, BattleSide, words};
use crate::base::id::CharacterId;
use crate::rules::expr::Stat;
use crate::rules::games::{MoveContext, Outcome};
use crate::rules::world::{Catalog, Enemy, Fallen, Notice};

impl Battle {
    /// Gives one hit point to every fallen character, even one who has left the party in mid-fight, unless the story
    /// has them stay down.
    pub(super) fn raise_fallen_members(&mut self, cx: &mut MoveContext) {
        let mut fallen = self.fighters(BattleSide::Party, cx.presenter());
        fallen.retain(|member| !self.is_standing(member, cx.presenter()));
        self.down_at_end = fallen;

        cx.ledger.members_can_fall = false;
        if cx.ledger.catalog.party_rules.fallen == Fallen::Stay {
            return;
        }
        let characters = &cx.ledger.catalog.characters;
        for (who, character) in characters.iter() {
            if character.stats.is_some() && cx.ledger.world.members[who].hp == 0 {
                cx.ledger.set_stat(who, Stat::Hp, 1);
            }
        }
    }

    /// Gives experience for a win or peace, and for a win also gold and dropped items. The result card lists it all.
    pub(super) fn reward(&mut self, outcome: Outcome, cx: &mut MoveContext) {
        if !matches!(outcome, Outcome::Win | Outcome::Peace) {
            return;
        }
        let is_win = outcome == Outcome::Win;
        if is_win {
            // The story may have decided the win while some still stood.
            for foe in &mut self.foes {
                foe.hp = 0;
            }
        }
        let enemies = self.enemies_met(cx.ledger.catalog);
        let looted: &[&Enemy] = if is_win { &enemies } else { &[] };
        let xp: i64 = enemies.iter().map(|enemy| enemy.xp).sum();
        let gold: i64 = looted.iter().map(|enemy| enemy.gold).sum();
        match (xp, gold) {
            (0, 0) => {}
            (0, _) => cx.card.push(Notice::Gold(gold).words(cx.presenter())),
            (_, 0) => cx.add_to_card(words::EXPERIENCE, &[&xp]),
            _ => cx.add_to_card(words::SPOILS, &[&xp, &gold]),
        }
        cx.ledger.add_gold(gold);

        // The gold is on the card already. What the ledger notices from here on joins it.
        cx.ledger.notices.clear();
        give_drops(looted, cx);
        let members: Vec<CharacterId> = cx.ledger.world.roster(cx.ledger.catalog).collect();
        for who in members {
            cx.ledger.add_stat(who, Stat::Xp, xp);
        }
        for notice in std::mem::take(&mut cx.ledger.notices) {
            cx.card.push(notice.words(cx.presenter()));
        }
    }

    /// The foes as they are now, and then the fallen ones whose places were taken.
    fn enemies_met<'a>(&self, catalog: &'a Catalog) -> Vec<&'a Enemy> {
        let present = self.foes.iter().map(|foe| foe.enemy);
        let replaced = self.replaced_enemies(catalog);
        present.chain(replaced).map(|enemy| &catalog.enemies[enemy]).collect()
    }
}

/// Rolls for each item that some enemies may drop, and gives all of one item at once.
fn give_drops(enemies: &[&Enemy], cx: &mut MoveContext) {
    let mut counts = BTreeMap::new();
    for enemy in enemies {
        for &(item, percent) in &enemy.drops {
            let count = counts.entry(item).or_insert(0);
            if cx.dice.chance(percent) {
                *count += 1;
            }
        }
    }
    for (item, count) in counts {
        cx.ledger.add_item(item, count);
    }
}
