//! What is upon a fighter: statuses, and a skill that has been warned of.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::fighters::Fighter;
use super::{Battle, words};
use crate::base::id::StatusId;
use crate::rules::expr::Stat;
use crate::rules::games::MoveContext;
use crate::rules::world::{Catalog, Countdown, Presenter, Status, StatusName, UsualStatus};

/// The most rounds in a row that the player sits out, unless one status lasts longer by itself.
const MOST_IDLE_ROUNDS: i64 = 5;

/// A skill that strikes on its user's next turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    pub skill: String,
    pub targets: Vec<Fighter>,
}

/// All that is upon one fighter.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    /// The turns left of each status.
    #[serde(deserialize_with = "turns_of_any_format")]
    turns: BTreeMap<String, i64>,
    /// The statuses that were given in the fighter's own present turn.
    fresh: Vec<String>,
    /// Whether their last turn was under a status that never takes twice running.
    wary: bool,
    pub warning: Option<Warning>,
}

/// Format 1 had only the usual statuses, in a row.
fn turns_of_any_format<'de, D: Deserializer<'de>>(saved: D) -> Result<BTreeMap<String, i64>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Turns {
        InRow([i64; 3]),
        ByName(BTreeMap<String, i64>),
    }
    Ok(match Turns::deserialize(saved)? {
        Turns::InRow(turns) => UsualStatus::ALL
            .iter()
            .map(|(name, _)| (*name).to_owned())
            .zip(turns)
            .collect(),
        Turns::ByName(turns) => turns,
    })
}

impl Condition {
    /// Its statuses, each with its turns left, in the story's order.
    pub fn statuses<'a>(&self, catalog: &'a Catalog) -> Vec<(StatusId, &'a Status, i64)> {
        let known = self
            .turns
            .iter()
            .filter_map(|(name, &turns)| Some((catalog.statuses.find(name)?, turns)));
        let mut statuses: Vec<_> = known.map(|(id, turns)| (id, &catalog.statuses[id], turns)).collect();
        statuses.sort_by_key(|&(id, ..)| id);
        statuses
    }

    pub fn has(&self, status: StatusId, catalog: &Catalog) -> bool {
        self.turns.contains_key(catalog.statuses.name(status))
    }

    /// Ends a status, and tells whether it was there.
    pub fn end(&mut self, status: StatusId, catalog: &Catalog) -> bool {
        self.turns.remove(catalog.statuses.name(status)).is_some()
    }

    /// Follows the story's renames.
    pub fn update_names(&mut self, catalog: &Catalog) {
        for (mut status, turns) in std::mem::take(&mut self.turns) {
            catalog.statuses.update_name(&mut status);
            self.turns.insert(status, turns);
        }
        for status in &mut self.fresh {
            catalog.statuses.update_name(status);
        }
        if let Some(warning) = &mut self.warning {
            catalog.skills.update_name(&mut warning.skill);
            for target in &mut warning.targets {
                target.update_name(catalog);
            }
        }
    }

    /// Drops what the story no longer has, and shortens what it has shortened.
    pub fn fit(&mut self, catalog: &Catalog) {
        self.turns.retain(|name, turns| {
            *turns = catalog
                .statuses
                .find(name)
                .map_or(0, |status| catalog.statuses[status].turns.min(*turns));
            *turns > 0
        });
        self.warning
            .take_if(|warning| catalog.skills.find(&warning.skill).is_none());
    }

    /// Takes a turn from a status, and tells whether that was its last.
    fn count_down(&mut self, status: StatusId, catalog: &Catalog) -> bool {
        let Some(turns) = self.turns.get_mut(catalog.statuses.name(status)) else {
            return false;
        };
        *turns -= 1;
        *turns < 1 && self.end(status, catalog)
    }
}

/// The engine's own sentence for a usual status, or else the one for any.
fn sentence(
    status: &Status,
    usual: impl Fn(UsualStatus) -> crate::base::text::Phrase,
    other: crate::base::text::Phrase,
) -> crate::base::text::Phrase {
    if let StatusName::Usual(which) = status.name {
        usual(which)
    } else {
        other
    }
}

impl Battle {
    pub(super) fn condition(&self, fighter: &Fighter) -> &Condition {
        static NONE: Condition = Condition {
            turns: BTreeMap::new(),
            fresh: Vec::new(),
            wary: false,
            warning: None,
        };
        self.fight
            .conditions
            .iter()
            .find(|(who, _)| who == fighter)
            .map_or(&NONE, |(_, condition)| condition)
    }

    pub(super) fn condition_mut(&mut self, fighter: &Fighter) -> &mut Condition {
        let conditions = &mut self.fight.conditions;
        let at = conditions
            .iter()
            .position(|(who, _)| who == fighter)
            .unwrap_or_else(|| {
                conditions.push((fighter.clone(), Condition::default()));
                conditions.len() - 1
            });
        &mut conditions[at].1
    }

    /// The status that costs a fighter their turn, if one does.
    pub(super) fn hindrance(&self, fighter: &Fighter, catalog: &Catalog) -> Option<StatusId> {
        self.condition(fighter)
            .statuses(catalog)
            .into_iter()
            .find(|(_, status, _)| status.skips)
            .map(|(id, ..)| id)
    }

    /// Whether a member is kept from acting only by a status that is renewed again and again, with no move for the player.
    pub(super) fn is_overdue(&self, fighter: &Fighter, catalog: &Catalog) -> bool {
        let Some(status) = self.hindrance(fighter, catalog) else {
            return false;
        };
        let rounds_sat_out = i64::from(self.fight.idle_rounds) - 1;
        !fighter.is_foe() && rounds_sat_out >= MOST_IDLE_ROUNDS.max(catalog.statuses[status].turns)
    }

    /// Ends every status that costs a fighter their turn.
    pub(super) fn shake_off_hindrances(&mut self, fighter: &Fighter, cx: &mut MoveContext) {
        while let Some(status) = self.hindrance(fighter, cx.ledger.catalog) {
            self.condition_mut(fighter).end(status, cx.ledger.catalog);
            cx.tell(
                words::ESCAPES,
                &[&self.name(fighter, cx.presenter()), &cx.presenter().status(status)],
            );
        }
    }

    /// Whether a status would take hold, and add anything.
    pub(super) fn is_open_to(&self, fighter: &Fighter, status: StatusId, presenter: Presenter) -> bool {
        let (condition, catalog) = (self.condition(fighter), presenter.catalog);
        let is_shrugged_off = condition.wary && catalog.statuses[status].is_never_twice;
        !(condition.has(status, catalog)
            || is_shrugged_off
            || self.resistances(fighter, presenter).immune.contains(&status))
    }

    /// Gives a status for some turns, in place of any that are left of it.
    pub(super) fn give_status(&mut self, fighter: &Fighter, status: StatusId, turns: i64, catalog: &Catalog) {
        let is_fresh =
            self.fight.queue.first() == Some(fighter) && catalog.statuses[status].countdown == Countdown::AtLaterEnds;
        let (condition, name) = (self.condition_mut(fighter), catalog.statuses.name(status));
        condition.turns.insert(name.to_owned(), turns);
        condition.fresh.extend(is_fresh.then(|| name.to_owned()));
    }

    /// Tries to give a status, which takes `chance` times in a hundred.
    pub(super) fn afflict(&mut self, target: &Fighter, id: StatusId, chance: i64, cx: &mut MoveContext) {
        let (catalog, status) = (cx.ledger.catalog, &cx.ledger.catalog.statuses[id]);
        let phrase = if self.resistances(target, cx.presenter()).immune.contains(&id) {
            words::IMMUNE
        } else if status.is_never_twice && self.condition(target).wary {
            words::RESISTS
        } else if chance < 100 && !cx.dice.chance(chance) {
            words::ESCAPES
        } else {
            self.give_status(target, id, status.turns, catalog);
            self.reorder_for(id, cx.presenter());
            sentence(status, |usual| words::AFFLICTED[usual as usize], words::COMES_UNDER)
        };
        cx.tell(
            phrase,
            &[&self.name(target, cx.presenter()), &cx.presenter().status(id)],
        );
    }

    pub(super) fn lose_turn(&mut self, actor: &Fighter, id: StatusId, cx: &mut MoveContext) {
        let (name, status) = (self.name(actor, cx.presenter()), &cx.ledger.catalog.statuses[id]);
        cx.tell(
            sentence(status, |_| words::LOSES_TURN, words::HELD_BACK),
            &[&name, &cx.presenter().status(id)],
        );
        let warned = self
            .condition_mut(actor)
            .warning
            .take()
            .and_then(|warning| cx.ledger.catalog.skills.find(&warning.skill));
        if let Some(skill) = warned {
            cx.tell(
                words::CANCELLED,
                &[&name, &cx.presenter().name(cx.ledger.catalog.skills[skill].name)],
            );
        }
    }

    /// Ends the statuses that a hit ends.
    pub(super) fn rouse(&mut self, target: &Fighter, cx: &mut MoveContext) {
        for (id, ..) in self
            .condition(target)
            .statuses(cx.ledger.catalog)
            .into_iter()
            .filter(|(_, status, _)| status.ends_on_hit)
        {
            self.cure(target, id, cx);
        }
    }

    pub(super) fn cure(&mut self, target: &Fighter, status: StatusId, cx: &mut MoveContext) {
        if self.condition_mut(target).end(status, cx.ledger.catalog) {
            self.reorder_for(status, cx.presenter());
            cx.tell(
                words::CURED,
                &[&self.name(target, cx.presenter()), &cx.presenter().status(status)],
            );
        }
    }

    pub(super) fn statuses_at_turn_start(&mut self, actor: &Fighter, catalog: &Catalog) {
        for (id, status, _) in self.condition(actor).statuses(catalog) {
            if status.countdown == Countdown::AtEachStart {
                self.condition_mut(actor).count_down(id, catalog);
            }
        }
    }

    pub(super) fn statuses_at_turn_end(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let (catalog, name) = (cx.ledger.catalog, self.name(actor, cx.presenter()));
        let (statuses, condition) = (self.condition(actor).statuses(catalog), self.condition_mut(actor));
        condition.wary = statuses.iter().any(|(_, status, _)| status.is_never_twice);
        let fresh = std::mem::take(&mut condition.fresh);
        for (id, status, _) in statuses {
            if status.countdown == Countdown::AtEachStart
                || fresh.iter().any(|fresh| fresh == catalog.statuses.name(id))
            {
                continue;
            }
            let is_over = self.condition_mut(actor).count_down(id, catalog);
            if self.victor(cx.presenter()).is_some() || !self.is_standing(actor, cx.presenter()) {
                continue;
            }
            let (change, what) = (
                status.hp.of(self.base_stats(actor, cx.presenter()).hp),
                cx.presenter().status(id),
            );
            if change < 0 {
                cx.tell(
                    sentence(status, |_| words::POISON_HURTS, words::STATUS_HURTS),
                    &[&name, &-change, &what],
                );
                self.wound(actor, -change, cx);
            } else if let gained @ 1.. = self.add(actor, Stat::Hp, change, cx) {
                cx.tell(words::RECOVERS, &[&name, &gained]);
            }
            if is_over && matches!(status.name, StatusName::Own(_)) && self.is_standing(actor, cx.presenter()) {
                cx.tell(words::CURED, &[&name, &what]);
            }
        }
    }
}
