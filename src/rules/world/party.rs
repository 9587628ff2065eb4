//! The party: who fights, who waits in reserve, and who is in need of what.

use std::sync::Arc;

use super::{Catalog, MAX_FIGHTERS, Remedy, World};
use crate::base::id::{CharacterId, StatusId};

/// What becomes of the fallen when a battle is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fallen {
    /// They get one hit point.
    #[default]
    Rise,
    /// They have none until something raises them.
    Stay,
}

/// What a story's header says of the party.
#[derive(Clone, Copy, Debug)]
pub struct PartyRules {
    /// How many members fight.
    pub size: usize,
    pub fallen: Fallen,
}

impl Default for PartyRules {
    fn default() -> Self {
        Self {
            size: MAX_FIGHTERS,
            fallen: Fallen::default(),
        }
    }
}

impl World {
    /// The party members who have stats, in the party's order, whether they fight or wait in reserve.
    pub fn roster<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = CharacterId> + Clone + 'a {
        self.party
            .iter()
            .copied()
            .filter(|&who| catalog.characters[who].stats.is_some())
    }

    /// The members who fight, in the party's order.
    pub fn fighters<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = CharacterId> + Clone + 'a {
        self.roster(catalog).filter(|who| !self.reserve.contains(who))
    }

    /// The members who wait in reserve, in the party's order.
    pub fn reserves<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = CharacterId> + Clone + 'a {
        self.roster(catalog).filter(|who| self.reserve.contains(who))
    }

    /// Sees that as many fight as may. The last to join go into the reserve, and the first in it fill any gap.
    pub fn fill_ranks(&mut self, catalog: &Catalog) {
        let by_rank = self.fighters(catalog).chain(self.reserves(catalog));
        self.reserve = Arc::new(by_rank.skip(catalog.party_rules.size).collect());
    }

    /// The statuses that have stayed with a character from a battle, in the story's order.
    pub fn lasting_statuses(&self, who: CharacterId) -> impl Iterator<Item = StatusId> {
        let own = self.afflictions.iter().filter(move |&&(bearer, _)| bearer == who);
        own.map(|&(_, status)| status)
    }

    /// Whether a remedy would do a character any good. The statuses that end with a battle are not known here.
    pub fn needs(&self, who: CharacterId, remedy: &Remedy) -> bool {
        if self.lasting_statuses(who).any(|status| remedy.cure.contains(&status)) {
            return true;
        }
        let member = &self.members[who];
        if member.hp == 0 {
            return remedy.revive > 0;
        }
        let would_heal = remedy.heal > 0 && member.hp < member.base.hp;
        let would_restore = remedy.restore > 0 && member.mp < member.base.mp;
        would_heal || would_restore
    }
}
