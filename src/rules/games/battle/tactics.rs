//! How a foe decides what to do.

use super::facts::Viewpoint;
use super::fighters::Fighter;
use super::{Battle, BattleAction};
use crate::base::diagnostic::Diagnostic;
use crate::base::id::SkillId;
use crate::rules::expr::Expr;
use crate::rules::games::MoveContext;
use crate::rules::world::{Presenter, Skill, Tactic, Targets};

/// How often, in percent, a foe heals a friend who is below half.
const HEALS: i64 = 70;
/// How often it uses another skill that would do something.
const SHOWS_OFF: i64 = 50;
/// How often it goes for the weakest, not for anybody.
const CRUEL: i64 = 35;

impl Battle {
    /// The skill of the first of a foe's tactics that applies.
    fn tactic(&self, n: usize, presenter: Presenter) -> Result<Option<SkillId>, Box<Diagnostic>> {
        let env = Viewpoint {
            battle: self,
            presenter,
            foe: n,
            names: ["", ""],
        };
        for Tactic { condition, skill } in &presenter.catalog.enemies[self.enemies[n]].tactics {
            let holds = |(expr, span): &(Expr, _)| {
                expr.value(&env)
                    .map(|value| value.holds())
                    .map_err(|trouble| trouble.at(*span))
            };
            if condition.as_ref().map_or(Ok(true), holds)?
                && presenter.catalog.skills[*skill].cost <= self.fight.foes[n].mp
            {
                return Ok(Some(*skill));
            }
        }
        Ok(None)
    }

    pub(super) fn plan(&self, n: usize, cx: &mut MoveContext) -> (BattleAction, Vec<Fighter>) {
        let presenter = Presenter {
            world: cx.ledger.world,
            catalog: cx.ledger.catalog,
            language: cx.language,
        };
        let (foe, known) = (&Fighter::Foe(n), &presenter.catalog.enemies[self.enemies[n]].skills);
        let tactic = self
            .tactic(n, presenter)
            .map_err(|fault| cx.fault = Some(*fault))
            .unwrap_or(None);
        let worthwhile = known
            .iter()
            .map(|&id| (id, &presenter.catalog.skills[id]))
            .filter(|(_, skill)| {
                skill.cost <= self.points(foe, presenter).1
                    && self
                        .in_reach(foe, skill, presenter)
                        .iter()
                        .any(|target| self.would_tell(skill, target, presenter))
            });
        let (cures, others): (Vec<_>, Vec<_>) = worthwhile.partition(|(_, skill)| skill.heal > 0);
        let chosen = tactic.map(|id| (id, &presenter.catalog.skills[id])).or_else(|| {
            let mut kinds = [(cures, HEALS), (others, SHOWS_OFF)].into_iter();
            kinds.find_map(|(skills, often)| cx.dice.pick(&skills).filter(|_| cx.dice.chance(often)))
        });

        let (action, mut targets) = match chosen {
            Some((id, skill)) if matches!(skill.targets, Targets::Enemies | Targets::Allies) => {
                return (BattleAction::Skill(id), self.in_reach(foe, skill, presenter));
            }
            Some((id, skill)) => {
                let (telling, wasted): (Vec<_>, _) = self
                    .in_reach(foe, skill, presenter)
                    .into_iter()
                    .partition(|target| self.would_tell(skill, target, presenter));
                (
                    BattleAction::Skill(id),
                    if telling.is_empty() { wasted } else { telling },
                )
            }
            None => (BattleAction::Attack, self.standing(false, presenter)),
        };
        targets.sort_by_key(|target| self.points(target, presenter).0);
        let weakest = chosen.is_some_and(|(_, skill)| skill.heal > 0) || cx.dice.chance(CRUEL);
        (
            action,
            if weakest {
                targets.first().cloned()
            } else {
                cx.dice.pick(&targets)
            }
            .into_iter()
            .collect(),
        )
    }

    pub(super) fn in_reach(&self, foe: &Fighter, skill: &Skill, presenter: Presenter) -> Vec<Fighter> {
        if skill.targets == Targets::Itself {
            vec![foe.clone()]
        } else {
            self.standing(foe.is_foe() != skill.targets.is_hostile(), presenter)
        }
    }

    /// Whether a skill would be more than a wasted turn on this target.
    fn would_tell(&self, skill: &Skill, target: &Fighter, presenter: Presenter) -> bool {
        let is_hurt = self.points(target, presenter).0 * 2 < self.stats(target, presenter).hp;
        skill.power > 0
            || skill.heal > 0 && is_hurt
            || skill
                .status
                .is_some_and(|status| self.is_open_to(target, status, presenter))
    }
}
