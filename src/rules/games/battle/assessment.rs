//! How a battle stands, for the checker, which looks for a way to win it.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;

use super::Battle;
use crate::rules::games::{FightReport, Opponent};
use crate::rules::world::{Catalog, Presenter};

/// Of a member's safety, the hundredths that come from their magic points.
const MAGIC_SHARE: i64 = 8;

impl Battle {
    pub(super) fn assess(&self, presenter: Presenter) -> FightReport {
        FightReport {
            headway: self.headway,
            remaining: self.foes.iter().map(|foe| foe.hp).sum(),
            safety: party_safety(presenter),
            situation: self.fingerprint_of_statuses(),
        }
    }

    /// Tells apart who has which statuses and is preparing which skill, but not for how long.
    fn fingerprint_of_statuses(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        for (fighter, condition) in &self.conditions {
            let pending = condition.pending_skill.iter().map(|pending| &pending.skill);
            for name in condition.turns_left.keys().chain(pending) {
                (fighter.move_id(), name).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// The foes in their places, and then those whose places were taken.
    pub(super) fn foes_faced(&self, catalog: &Catalog) -> Vec<Opponent> {
        let mut unreported = self.unreported_falls.clone();
        let mut opponents = Vec::new();
        for foe in &self.foes {
            // To the story, a foe stands until its fall has been reported.
            let mut stands = foe.hp > 0;
            let kind = catalog.enemies.name(foe.enemy);
            if !stands && let Some(position) = unreported.iter().position(|fallen| fallen == kind) {
                unreported.remove(position);
                stands = true;
            }
            opponents.push(Opponent {
                enemy: foe.enemy,
                stands,
            });
        }
        for enemy in self.replaced_enemies(catalog) {
            opponents.push(Opponent { enemy, stands: false });
        }
        opponents
    }
}

/// The mean safety of those who fight. It goes by the square root of their health, so that the last points count most.
fn party_safety(Presenter { world, catalog, .. }: Presenter) -> i64 {
    let mut total = 0;
    let mut fighters = 0;
    for who in world.fighters(catalog) {
        let member = &world.members[who];
        let health = (member.hp * FightReport::SAFE / member.base.hp.max(1) * FightReport::SAFE).isqrt();
        let magic = member.mp * FightReport::SAFE / member.base.mp.max(1);
        total += (health * (100 - MAGIC_SHARE) + magic * MAGIC_SHARE) / 100;
        fighters += 1;
    }
    total / fighters.max(1)
}
