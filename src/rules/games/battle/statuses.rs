//! A fighter's condition: statuses, and a skill that has been warned of.

use std::collections::BTreeMap;

use super::{Battle, Fighter, words};
use crate::base::id::StatusId;
use crate::rules::games::MoveContext;
use crate::rules::world::{BuiltInStatus, Catalog, Countdown, Presenter, Status, StatusName};

/// The most rounds in a row that the player sits out, unless one status lasts longer by itself.
const MAX_IDLE_ROUNDS: i64 = 5;

/// A skill that has been paid for, and has yet to land.
#[derive(Clone, Debug)]
pub(super) struct PendingSkill {
    pub skill: String,
    pub targets: Vec<Fighter>,
}

/// A status that a fighter has.
#[derive(Clone, Copy)]
pub(crate) struct ActiveStatus<'a> {
    pub id: StatusId,
    pub rules: &'a Status,
    /// `None` if it persists.
    pub turns_left: Option<i64>,
}

/// One fighter's statuses, and the skill that they have warned of.
#[derive(Clone, Debug, Default)]
pub(super) struct FighterCondition {
    /// The turns left of each status, by its id.
    pub turns_left: BTreeMap<String, i64>,
    /// The statuses that were given in the fighter's own present turn, which that turn does not count against.
    pub gained_this_turn: Vec<String>,
    /// Whether their last turn was under a status that never takes twice running.
    pub resists_repeat: bool,
    pub pending_skill: Option<PendingSkill>,
}

impl FighterCondition {
    pub fn turns_left_of(&self, status: StatusId, catalog: &Catalog) -> Option<i64> {
        self.turns_left.get(catalog.statuses.name(status)).copied()
    }

    fn end(&mut self, status: StatusId, catalog: &Catalog) {
        self.turns_left.remove(catalog.statuses.name(status));
    }

    /// Takes a turn from a status, and ends it if that was its last.
    fn count_down(&mut self, status: StatusId, catalog: &Catalog) {
        let Some(turns) = self.turns_left.get_mut(catalog.statuses.name(status)) else {
            return;
        };
        *turns -= 1;
        if *turns < 1 {
            self.end(status, catalog);
        }
    }
}

/// Whether a status is one of the engine's own, which have sentences made for them.
fn is_built_in(status: &Status) -> bool {
    matches!(status.name, StatusName::BuiltIn(_))
}

impl Battle {
    pub(super) fn condition(&self, fighter: &Fighter) -> &FighterCondition {
        static NONE: FighterCondition = FighterCondition {
            turns_left: BTreeMap::new(),
            gained_this_turn: Vec::new(),
            resists_repeat: false,
            pending_skill: None,
        };
        let listed = self.conditions.iter().find(|(who, _)| who == fighter);
        listed.map_or(&NONE, |(_, condition)| condition)
    }

    pub(super) fn condition_mut(&mut self, fighter: &Fighter) -> &mut FighterCondition {
        let index = match self.conditions.iter().position(|(who, _)| who == fighter) {
            Some(index) => index,
            None => {
                self.conditions.push((fighter.clone(), FighterCondition::default()));
                self.conditions.len() - 1
            }
        };
        &mut self.conditions[index].1
    }

    /// A fighter's statuses, in the story's order. Those of a member that persist are kept in the world.
    pub(crate) fn statuses<'a>(&self, fighter: &Fighter, presenter: Presenter<'a>) -> Vec<ActiveStatus<'a>> {
        let catalog = presenter.catalog;
        let condition = self.condition(fighter);
        let names = condition.turns_left.keys();
        let mut ids: Vec<StatusId> = names.filter_map(|name| catalog.statuses.find(name)).collect();
        if !presenter.world.afflictions.is_empty()
            && let Some(who) = fighter.character(presenter)
        {
            ids.extend(presenter.world.lasting_statuses(who));
        }
        ids.sort();
        ids.dedup();

        let mut statuses = Vec::new();
        for id in ids {
            let rules = &catalog.statuses[id];
            let turns_left = if rules.persists() {
                None
            } else {
                condition.turns_left_of(id, catalog)
            };
            statuses.push(ActiveStatus { id, rules, turns_left });
        }
        statuses
    }

    /// A fighter's statuses, borrowed from the catalogue alone, so that the world can change while they are gone through.
    fn statuses_snapshot<'a>(&self, fighter: &Fighter, cx: &MoveContext<'a>) -> Vec<ActiveStatus<'a>> {
        let catalog = cx.ledger.catalog;
        let unborrowed = |status: ActiveStatus| ActiveStatus {
            id: status.id,
            rules: &catalog.statuses[status.id],
            turns_left: status.turns_left,
        };
        self.statuses(fighter, cx.presenter())
            .into_iter()
            .map(unborrowed)
            .collect()
    }

    pub(super) fn has_any_status(&self, fighter: &Fighter, wanted: &[StatusId], presenter: Presenter) -> bool {
        let statuses = self.statuses(fighter, presenter);
        statuses.iter().any(|status| wanted.contains(&status.id))
    }

    /// The status that costs a fighter their turn, if one does.
    pub(super) fn disabling_status(&self, fighter: &Fighter, presenter: Presenter) -> Option<StatusId> {
        let statuses = self.statuses(fighter, presenter);
        Some(statuses.iter().find(|status| status.rules.skips)?.id)
    }

    /// Whether a member is kept from acting only by a status that is renewed again and again, with no move for the player.
    pub(super) fn has_been_disabled_too_long(&self, fighter: &Fighter, presenter: Presenter) -> bool {
        let Some(status) = self.disabling_status(fighter, presenter) else {
            return false;
        };
        let rounds_sat_out = i64::from(self.idle_rounds) - 1;
        !fighter.is_foe() && rounds_sat_out >= MAX_IDLE_ROUNDS.max(presenter.catalog.statuses[status].turns)
    }

    /// Ends every status that costs a fighter their turn.
    pub(super) fn end_disabling_statuses(&mut self, fighter: &Fighter, cx: &mut MoveContext) {
        let name = self.name(fighter, cx.presenter());
        while let Some(status) = self.disabling_status(fighter, cx.presenter()) {
            self.condition_mut(fighter).end(status, cx.ledger.catalog);
            cx.tell(words::ESCAPES, &[&name, &cx.presenter().status(status)]);
        }
    }

    /// Whether a status would take hold, and is not there already.
    pub(super) fn can_gain_status(&self, fighter: &Fighter, status: StatusId, presenter: Presenter) -> bool {
        let condition = self.condition(fighter);
        let is_repeat = condition.resists_repeat && presenter.catalog.statuses[status].is_never_twice;
        let is_immune = self.resistances(fighter, presenter).immune.contains(&status);
        !self.has_any_status(fighter, &[status], presenter) && !is_repeat && !is_immune
    }

    /// Gives a status for some turns, in place of any that are left of it.
    pub(super) fn give_status(&mut self, fighter: &Fighter, status: StatusId, turns: i64, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        if catalog.statuses[status].persists()
            && let Some(who) = fighter.character(cx.presenter())
        {
            cx.ledger.afflict(who, status);
            return;
        }
        let is_own_turn = self.actor() == Some(fighter);
        let name = catalog.statuses.name(status);
        let condition = self.condition_mut(fighter);
        condition.turns_left.insert(name.to_owned(), turns);
        if is_own_turn && catalog.statuses[status].countdown == Countdown::LaterTurnEnds {
            condition.gained_this_turn.push(name.to_owned());
        }
    }

    /// Tries to give a status, which takes `chance` times in a hundred, and tells what came of it.
    pub(super) fn afflict(&mut self, target: &Fighter, id: StatusId, chance: i64, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        let status = &catalog.statuses[id];
        let phrase = if self.resistances(target, cx.presenter()).immune.contains(&id) {
            words::IMMUNE
        } else if status.is_never_twice && self.condition(target).resists_repeat {
            words::RESISTS
        } else if chance < 100 && !cx.dice.chance(chance) {
            words::ESCAPES
        } else {
            self.give_status(target, id, status.turns, cx);
            self.reorder_turns_for(id, cx.presenter());
            match status.name {
                StatusName::BuiltIn(BuiltInStatus::Poison) => words::POISONED,
                StatusName::BuiltIn(BuiltInStatus::Stun) => words::STUNNED,
                StatusName::BuiltIn(BuiltInStatus::Guard) => words::GUARDED,
                StatusName::Own(_) => words::COMES_UNDER,
            }
        };
        let name = self.name(target, cx.presenter());
        cx.tell(phrase, &[&name, &cx.presenter().status(id)]);
    }

    /// Tells that a status costs the actor their turn. A skill that they have warned of is lost with it.
    pub(super) fn lose_turn(&mut self, actor: &Fighter, status: StatusId, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        let name = self.name(actor, cx.presenter());
        let phrase = if is_built_in(&catalog.statuses[status]) {
            words::LOSES_TURN
        } else {
            words::HELD_BACK
        };
        cx.tell(phrase, &[&name, &cx.presenter().status(status)]);
        if let Some(pending) = self.condition_mut(actor).pending_skill.take()
            && let Some(skill) = catalog.skills.find(&pending.skill)
        {
            let skill_name = cx.presenter().name(catalog.skills[skill].name);
            cx.tell(words::CANCELLED, &[&name, &skill_name]);
        }
    }

    /// Ends the statuses that last only until their bearer is hit.
    pub(super) fn end_statuses_on_hit(&mut self, target: &Fighter, cx: &mut MoveContext) {
        for status in self.statuses_snapshot(target, cx) {
            if status.rules.ends_on_hit {
                self.cure(target, status.id, cx);
            }
        }
    }

    /// Ends a status early, if the target has it.
    pub(super) fn cure(&mut self, target: &Fighter, status: StatusId, cx: &mut MoveContext) {
        if !self.has_any_status(target, &[status], cx.presenter()) {
            return;
        }
        self.condition_mut(target).end(status, cx.ledger.catalog);
        if let Some(who) = target.character(cx.presenter()) {
            cx.ledger.cure(who, status);
        }
        self.reorder_turns_for(status, cx.presenter());
        let name = self.name(target, cx.presenter());
        cx.tell(words::CURED, &[&name, &cx.presenter().status(status)]);
    }

    pub(super) fn update_statuses_at_turn_start(&mut self, actor: &Fighter, presenter: Presenter) {
        for status in self.statuses(actor, presenter) {
            if status.rules.countdown == Countdown::EveryTurnStart {
                self.condition_mut(actor).count_down(status.id, presenter.catalog);
            }
        }
    }

    /// Counts the actor's statuses down, and lets each hurt or heal them.
    pub(super) fn update_statuses_at_turn_end(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        let statuses = self.statuses_snapshot(actor, cx);
        let condition = self.condition_mut(actor);
        condition.resists_repeat = statuses.iter().any(|status| status.rules.is_never_twice);
        let gained_this_turn = std::mem::take(&mut condition.gained_this_turn);
        for status in statuses {
            let is_new = gained_this_turn
                .iter()
                .any(|name| name == catalog.statuses.name(status.id));
            if is_new || status.rules.countdown == Countdown::EveryTurnStart {
                continue;
            }
            if !status.rules.persists() {
                self.condition_mut(actor).count_down(status.id, catalog);
            }
            if self.is_decided(cx.presenter()) || !self.is_standing(actor, cx.presenter()) {
                continue;
            }
            self.change_hp_by_status(actor, status, cx);
            let has_run_out = status.turns_left.is_some_and(|turns| turns <= 1);
            if has_run_out && !is_built_in(status.rules) && self.is_standing(actor, cx.presenter()) {
                let name = self.name(actor, cx.presenter());
                cx.tell(words::CURED, &[&name, &cx.presenter().status(status.id)]);
            }
        }
    }

    fn change_hp_by_status(&mut self, bearer: &Fighter, status: ActiveStatus, cx: &mut MoveContext) {
        let name = self.name(bearer, cx.presenter());
        let max_hp = self.base_stats(bearer, cx.presenter()).hp;
        let change = status.rules.hp.of(max_hp);
        if change < 0 {
            let damage = -change;
            let phrase = if is_built_in(status.rules) {
                words::POISON_HURTS
            } else {
                words::STATUS_HURTS
            };
            cx.tell(phrase, &[&name, &damage, &cx.presenter().status(status.id)]);
            self.wound(bearer, damage, cx);
            return;
        }
        let gained = self.add_hp(bearer, change, cx);
        if gained > 0 {
            cx.tell(words::RECOVERS, &[&name, &gained]);
        }
    }
}
