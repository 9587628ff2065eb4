//! How a foe decides what to do: by the author's `tactics` if one applies, and otherwise by chance.

use super::facts::BattleEnv;
use super::{Battle, BattleAction, BattleSide, Fighter};
use crate::base::diagnostic::Diagnostic;
use crate::base::id::SkillId;
use crate::rules::games::MoveContext;
use crate::rules::world::{Dice, Presenter, Skill, Targets};

/// How often, in percent, a foe heals a friend who is below half.
const HEAL_CHANCE: i64 = 70;
/// How often, in percent, a foe uses another skill that would do something.
const SKILL_CHANCE: i64 = 50;
/// How often, in percent, a foe goes for the weakest target, and not for a random one.
const WEAKEST_TARGET_CHANCE: i64 = 35;

impl Battle {
    pub(super) fn take_foe_turn(&mut self, index: usize, cx: &mut MoveContext) {
        // Built from the fields, so that the dice can be borrowed beside it.
        let presenter = Presenter {
            world: cx.ledger.world,
            catalog: cx.ledger.catalog,
            language: cx.language,
        };
        let by_tactics = match self.skill_by_tactics(index, presenter) {
            Ok(skill) => skill,
            Err(fault) => {
                cx.fault = Some(*fault);
                None
            }
        };
        let foe = Fighter::Foe(index);
        match by_tactics.or_else(|| self.skill_by_chance(index, presenter, cx.dice)) {
            Some(skill) => {
                let targets = self.choose_skill_targets(&foe, &presenter.catalog.skills[skill], presenter, cx.dice);
                self.act(&foe, BattleAction::Skill(skill), targets, cx);
            }
            None => {
                let members = self.weakest_first(self.standing(BattleSide::Party, presenter), presenter);
                let target = weakest_or_random(&members, cx.dice);
                self.act(&foe, BattleAction::Attack, Vec::from_iter(target), cx);
            }
        }
    }

    /// The skill of the first of a foe's tactics whose condition holds, and which it can afford.
    fn skill_by_tactics(&self, index: usize, presenter: Presenter) -> Result<Option<SkillId>, Box<Diagnostic>> {
        let foe = &self.foes[index];
        let env = BattleEnv {
            foe: index,
            ..BattleEnv::new(self, presenter)
        };
        for tactic in &presenter.catalog.enemies[foe.enemy].tactics {
            if let Some((condition, span)) = &tactic.condition {
                let value = condition.value(&env).map_err(|trouble| trouble.at(*span))?;
                if !value.holds() {
                    continue;
                }
            }
            if presenter.catalog.skills[tactic.skill].cost <= foe.mp {
                return Ok(Some(tactic.skill));
            }
        }
        Ok(None)
    }

    /// Perhaps one of the skills that a foe can afford and that would do something. Healing is considered first.
    fn skill_by_chance(&self, index: usize, presenter: Presenter, dice: &mut Dice) -> Option<SkillId> {
        let foe = &self.foes[index];
        let mut healing = Vec::new();
        let mut others = Vec::new();
        for &id in &presenter.catalog.enemies[foe.enemy].skills {
            let skill = &presenter.catalog.skills[id];
            if skill.cost > foe.mp {
                continue;
            }
            let in_reach = self.in_reach(&Fighter::Foe(index), skill, presenter);
            let is_affected = |target: &Fighter| self.would_have_effect(skill, target, presenter);
            if !in_reach.iter().any(is_affected) {
                continue;
            }
            if skill.remedy.does_anything() {
                healing.push(id);
            } else {
                others.push(id);
            }
        }
        // The dice are thrown even for an empty list, and every seeded game depends on that.
        for (skills, chance) in [(healing, HEAL_CHANCE), (others, SKILL_CHANCE)] {
            if let Some(skill) = dice.pick(&skills)
                && dice.chance(chance)
            {
                return Some(skill);
            }
        }
        None
    }

    fn choose_skill_targets(
        &self,
        foe: &Fighter,
        skill: &Skill,
        presenter: Presenter,
        dice: &mut Dice,
    ) -> Vec<Fighter> {
        let mut candidates = self.in_reach(foe, skill, presenter);
        if matches!(skill.targets, Targets::Enemies | Targets::Allies) {
            return candidates;
        }
        // A tactic may ask for a skill that would do nothing to anybody. It is used all the same.
        let is_affected = |target: &Fighter| self.would_have_effect(skill, target, presenter);
        if candidates.iter().any(is_affected) {
            candidates.retain(is_affected);
        }
        let candidates = self.weakest_first(candidates, presenter);
        let target = if skill.remedy.does_anything() {
            candidates.first().cloned()
        } else {
            weakest_or_random(&candidates, dice)
        };
        Vec::from_iter(target)
    }

    fn weakest_first(&self, mut fighters: Vec<Fighter>, presenter: Presenter) -> Vec<Fighter> {
        fighters.sort_by_key(|fighter| self.hp(fighter, presenter));
        fighters
    }

    /// Whether a skill would be more than a wasted turn on a target.
    fn would_have_effect(&self, skill: &Skill, target: &Fighter, presenter: Presenter) -> bool {
        if !self.is_standing(target, presenter) {
            return skill.remedy.revive > 0;
        }
        let is_below_half = self.hp(target, presenter) * 2 < self.base_stats(target, presenter).hp;
        let heals = skill.remedy.heal > 0 && is_below_half;
        let cures = self.has_any_status(target, &skill.remedy.cure, presenter);
        let adds_status = skill
            .status
            .is_some_and(|status| self.can_gain_status(target, status, presenter));
        skill.power > 0 || heals || cures || adds_status
    }
}

/// One of some targets, which are sorted with the weakest first.
fn weakest_or_random(targets: &[Fighter], dice: &mut Dice) -> Option<Fighter> {
    if dice.chance(WEAKEST_TARGET_CHANCE) {
        targets.first().cloned()
    } else {
        dice.pick(targets)
    }
}
