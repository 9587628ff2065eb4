//! What the player can do on the party's page: use field skills, and change who fights.

use super::belongings::{require_inventory, require_no_game};
use super::{FieldSkillUse, SceneController, State, Stop, words};
use crate::base::id::{CharacterId, SkillId};
use crate::base::text::Phrase;
use crate::rules::expr::Stat;
use crate::rules::world::Targets;

impl SceneController<'_> {
    /// Each member with each field skill that they have learnt, in the party's order.
    pub fn field_skills(&self, state: &State) -> Vec<(CharacterId, SkillId)> {
        let world = &state.now.world;
        let catalog = &self.story.catalog;
        let mut known = Vec::new();
        for who in world.roster(catalog) {
            let skills = world
                .skills(catalog, who)
                .filter(|&skill| catalog.skills[skill].is_field);
            known.extend(skills.map(|skill| (who, skill)));
        }
        known
    }

    /// The members on whom somebody can use a field skill just now, or why there are none.
    pub fn field_targets(&self, state: &State, user: CharacterId, id: SkillId) -> Result<Vec<CharacterId>, Phrase> {
        require_inventory(state)?;
        let world = &state.now.world;
        let skill = &self.story.catalog.skills[id];
        if !self.field_skills(state).contains(&(user, id)) {
            return Err(words::NOT_LEARNT);
        }
        if world.members[user].hp == 0 {
            return Err(words::HAS_FALLEN);
        }
        if world.members[user].mp < skill.cost {
            return Err(words::NO_MP);
        }
        let mut targets: Vec<CharacterId> = world.roster(&self.story.catalog).collect();
        if skill.targets == Targets::Itself {
            targets.retain(|&who| who == user);
        }
        targets.retain(|&who| world.needs(who, &skill.remedy));
        if targets.is_empty() {
            return Err(words::NO_NEED);
        }
        Ok(targets)
    }

    /// Every use of a field skill that the story accepts just now, by user and then by target, in the party's order.
    pub fn field_skill_uses(&self, state: &State) -> Vec<FieldSkillUse> {
        let mut uses = Vec::new();
        for (user, skill) in self.field_skills(state) {
            for target in self.field_targets(state, user, skill).unwrap_or_default() {
                uses.push(FieldSkillUse { skill, user, target });
            }
        }
        uses
    }

    /// Why a skill cannot be used as wanted: by `user`, or else by the first who has learnt it.
    pub fn field_skill_refusal(&self, state: &State, skill: SkillId, user: Option<CharacterId>) -> Phrase {
        let first_to_know = self.field_skills(state).into_iter().find(|&(_, known)| known == skill);
        let Some(user) = user.or(first_to_know.map(|(who, _)| who)) else {
            return words::NOT_LEARNT;
        };
        self.field_targets(state, user, skill).err().unwrap_or(words::NO_NEED)
    }

    pub(super) fn use_field_skill(&mut self, state: &mut State, wanted: FieldSkillUse) -> Result<(), Stop> {
        let skill = &self.story.catalog.skills[wanted.skill];
        let mut targets = self
            .field_targets(state, wanted.user, wanted.skill)
            .map_err(Stop::refused)?;
        if !targets.contains(&wanted.target) {
            return Err(Stop::refused(words::NO_NEED));
        }
        if skill.targets != Targets::Allies {
            targets = vec![wanted.target];
        }
        self.change(state, |ledger| {
            ledger.add_stat(wanted.user, Stat::Mp, -skill.cost);
            for target in targets {
                ledger.treat(target, &skill.remedy);
            }
        });
        state.reopen_menu();
        Ok(())
    }

    /// The members who can be brought out of the reserve just now, or why there are none.
    pub fn reserves(&self, state: &State) -> Result<Vec<CharacterId>, Phrase> {
        require_no_game(state)?;
        let reserves: Vec<CharacterId> = state.now.world.reserves(&self.story.catalog).collect();
        if reserves.is_empty() {
            return Err(words::NO_RESERVE);
        }
        Ok(reserves)
    }

    pub(super) fn swap(&mut self, state: &mut State, incoming: CharacterId, outgoing: CharacterId) -> Result<(), Stop> {
        if !self.reserves(state).map_err(Stop::refused)?.contains(&incoming) {
            return Err(Stop::refused(words::NOT_IN_RESERVE));
        }
        if !state.now.world.fighters(&self.story.catalog).any(|who| who == outgoing) {
            return Err(Stop::refused(words::NOT_FIGHTING));
        }
        self.change(state, |ledger| ledger.swap(incoming, outgoing));
        Ok(())
    }
}
