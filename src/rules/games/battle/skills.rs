//! Using a skill: paying for it, warning of it, waiting for its game, and landing it.

use super::actions::{FULL_STRENGTH, StrikeForce};
use super::statuses::PendingSkill;
use super::{Battle, Fighter, formulas, words};
use crate::base::id::SkillId;
use crate::rules::games::MoveContext;
use crate::rules::world::{Presenter, Skill, Targets};

impl Battle {
    /// The fighters on whom a fighter could use a skill. The fallen are among them only if it revives.
    pub(super) fn in_reach(&self, user: &Fighter, skill: &Skill, presenter: Presenter) -> Vec<Fighter> {
        if skill.targets == Targets::Itself {
            vec![user.clone()]
        } else if skill.targets.is_hostile() {
            self.standing(user.side().other(), presenter)
        } else if skill.remedy.revive > 0 {
            self.fighters(user.side(), presenter)
        } else {
            self.standing(user.side(), presenter)
        }
    }

    /// Pays for a skill and uses it, unless it gives warning. Then it is used on its user's next turn.
    pub(super) fn begin_skill(&mut self, actor: &Fighter, id: SkillId, targets: Vec<Fighter>, cx: &mut MoveContext) {
        let skills = &cx.ledger.catalog.skills;
        self.spend_mp(actor, skills[id].cost, cx);
        let Some(warning) = skills[id].warn else {
            self.use_skill(actor, id, targets, cx);
            return;
        };
        self.tell_text(warning, cx);
        let skill = skills.name(id).to_owned();
        self.condition_mut(actor).pending_skill = Some(PendingSkill { skill, targets });
        self.end_turn(actor, cx);
    }

    /// Uses a skill that was warned of. If its one target has fallen since, it goes to the first who stands.
    pub(super) fn use_warned_skill(&mut self, actor: &Fighter, pending: &PendingSkill, cx: &mut MoveContext) {
        let Some(id) = cx.ledger.catalog.skills.find(&pending.skill) else {
            return self.end_turn(actor, cx);
        };
        let skill = &cx.ledger.catalog.skills[id];
        let mut targets = self.in_reach(actor, skill, cx.presenter());
        if !matches!(skill.targets, Targets::Enemies | Targets::Allies) {
            let aimed_at = targets.iter().find(|fighter| pending.targets.contains(fighter));
            targets = Vec::from_iter(aimed_at.or(targets.first()).cloned());
        }
        self.use_skill(actor, id, targets, cx);
    }

    /// Tells of a skill that has been paid for. It lands at once, unless it has a game to wait for.
    fn use_skill(&mut self, actor: &Fighter, id: SkillId, targets: Vec<Fighter>, cx: &mut MoveContext) {
        let skill = &cx.ledger.catalog.skills[id];
        let user = self.name(actor, cx.presenter());
        match skill.says {
            Some(text) => {
                let names: Vec<String> = targets.iter().map(|target| self.name(target, cx.presenter())).collect();
                self.tell_skill_text(text, &user, &names.join(", "), cx);
            }
            None => cx.tell(words::USES, &[&user, &cx.presenter().name(skill.name)]),
        }
        if skill.game.is_some() {
            let skill = cx.ledger.catalog.skills.name(id).to_owned();
            self.awaited_skill = Some(PendingSkill { skill, targets });
        } else {
            self.land_skill(actor, id, &targets, FULL_STRENGTH, cx);
        }
    }

    /// Lands the skill whose game has just been played. A cheat may have taken anybody out of the battle meanwhile.
    pub(super) fn land_after_game(&mut self, strength: i64, cx: &mut MoveContext) {
        let (Some(mut awaited), Some(actor)) = (self.awaited_skill.take(), self.actor().cloned()) else {
            return;
        };
        match cx.ledger.catalog.skills.find(&awaited.skill) {
            Some(id) if self.is_standing(&actor, cx.presenter()) => {
                let in_reach = self.in_reach(&actor, &cx.ledger.catalog.skills[id], cx.presenter());
                awaited.targets.retain(|target| in_reach.contains(target));
                self.land_skill(&actor, id, &awaited.targets, strength, cx);
            }
            _ => self.end_turn(&actor, cx),
        }
    }

    /// Does `strength` percent of what a skill does, and ends the turn.
    fn land_skill(&mut self, actor: &Fighter, id: SkillId, targets: &[Fighter], strength: i64, cx: &mut MoveContext) {
        let skill = &cx.ledger.catalog.skills[id];
        if !actor.is_foe() {
            self.last_skill = cx.ledger.catalog.skills.name(id).to_owned();
            cx.mark("skill");
        }
        if strength > 0 {
            for target in targets {
                self.affect(actor, skill, target, strength, cx);
            }
        } else {
            let user = self.name(actor, cx.presenter());
            cx.tell(words::MISSES, &[&user, &cx.presenter().name(skill.name)]);
        }
        self.end_turn(actor, cx);
    }

    fn affect(&mut self, actor: &Fighter, skill: &Skill, target: &Fighter, strength: i64, cx: &mut MoveContext) {
        let had_fallen = !self.is_standing(target, cx.presenter());
        if skill.power > 0 && !had_fallen {
            let force = StrikeForce {
                power: skill.power,
                strength,
                element: skill.element,
            };
            self.strike(actor, target, force, cx);
        }
        let name = self.name(target, cx.presenter());
        if had_fallen && skill.remedy.revive > 0 {
            self.add_hp(target, formulas::scaled_damage(skill.remedy.revive, &[strength]), cx);
            cx.tell(words::RISES, &[&name]);
        }
        if !self.is_standing(target, cx.presenter()) {
            return;
        }
        if skill.remedy.heal > 0 && !had_fallen {
            let gained = self.add_hp(target, formulas::scaled_damage(skill.remedy.heal, &[strength]), cx);
            if gained > 0 {
                cx.tell(words::RECOVERS, &[&name, &gained]);
            }
        }
        for &status in &skill.remedy.cure {
            self.cure(target, status, cx);
        }
        if let Some(status) = skill.status {
            self.afflict(target, status, skill.chance, cx);
        }
    }
}
