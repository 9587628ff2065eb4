//! How a foe decides what to do.

use super::fighters::Fighter;
use super::{Battle, Deed};
use crate::games::Table;
use crate::world::{Skill, Targets, Voice};

/// How often, in percent, a foe heals a friend who is below half.
const HEALS: i64 = 70;
/// How often it uses another skill that would do something.
const SHOWS_OFF: i64 = 50;
/// How often it goes for the weakest, not for anybody.
const CRUEL: i64 = 35;

impl Battle {
    pub(super) fn plan(&self, foe: &Fighter, table: &mut Table) -> (Deed, Vec<Fighter>) {
        let voice = Voice { world: table.ledger.world, catalog: table.ledger.catalog, language: table.language };
        let known =
            if let Fighter::Foe(n) = foe { voice.catalog.enemies[self.enemies[*n]].skills.as_slice() } else { &[] };
        let worthwhile = known.iter().map(|&id| (id, &voice.catalog.skills[id])).filter(|(_, skill)| {
            skill.cost <= self.points(foe, voice).1
                && self.in_reach(foe, skill, voice).iter().any(|target| self.would_tell(skill, target, voice))
        });
        let (cures, others): (Vec<_>, Vec<_>) = worthwhile.partition(|(_, skill)| skill.heal > 0);
        let chosen = [(cures, HEALS), (others, SHOWS_OFF)]
            .into_iter()
            .find_map(|(skills, often)| table.dice.pick(&skills).filter(|_| table.dice.chance(often)));

        let (deed, mut targets) = match chosen {
            Some((id, skill)) if matches!(skill.targets, Targets::Enemies | Targets::Allies) => {
                return (Deed::Skill(id), self.in_reach(foe, skill, voice));
            }
            Some((id, skill)) => (
                Deed::Skill(id),
                self.in_reach(foe, skill, voice)
                    .into_iter()
                    .filter(|target| self.would_tell(skill, target, voice))
                    .collect(),
            ),
            None => (Deed::Attack, self.standing(false, voice)),
        };
        targets.sort_by_key(|target| self.points(target, voice).0);
        let weakest = chosen.is_some_and(|(_, skill)| skill.heal > 0) || table.dice.chance(CRUEL);
        (deed, if weakest { targets.first().cloned() } else { table.dice.pick(&targets) }.into_iter().collect())
    }

    fn in_reach(&self, foe: &Fighter, skill: &Skill, voice: Voice) -> Vec<Fighter> {
        if skill.targets == Targets::Itself {
            vec![foe.clone()]
        } else {
            self.standing(!skill.targets.is_hostile(), voice)
        }
    }

    /// Whether a skill would be more than a wasted turn on this target.
    fn would_tell(&self, skill: &Skill, target: &Fighter, voice: Voice) -> bool {
        let is_hurt = self.points(target, voice).0 * 2 < self.stats(target, voice).hp;
        skill.power > 0
            || skill.heal > 0 && is_hurt
            || skill.status.is_some_and(|status| self.condition(target).is_open_to(status))
    }
}
