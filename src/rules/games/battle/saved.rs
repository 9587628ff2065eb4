//! A battle in a save.
//!
//! Restoring one follows the story's renames, and fits the battle to whatever else the author has changed since. Older saves
//! lack some fields, which then start as in a new battle, and list their statuses in a row (see [`SavedStatusTurns`]).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::statuses::{FighterCondition, PendingSkill};
use super::{Battle, Fighter, Foe, menus};
use crate::base::id::EnemyId;
use crate::rules::games::Savable;
use crate::rules::world::{Catalog, MAX_FIGHTERS, MAX_STAT, Presenter, Stats};

/// See [`Battle`] for what each field means; `to_saved` pairs their names.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedBattle {
    foes: Vec<SavedFoe>,
    conditions: Vec<(SavedFighter, SavedCondition)>,
    round: i64,
    queue: Vec<SavedFighter>,
    picked: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    awaited: Option<SavedPendingSkill>,
    fallen: Vec<SavedFighter>,
    falls: Vec<String>,
    is_round_over: bool,
    idle_rounds: u32,
    latest: SavedBattleHistory,
    replaced: Vec<String>,
    weaknesses: BTreeSet<(String, String)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct SavedBattleHistory {
    skill: String,
    item: String,
    fallen: String,
}

impl Savable for Battle {
    type Saved = SavedBattle;

    fn to_saved(&self) -> SavedBattle {
        let saved_condition = |(fighter, condition): &(Fighter, FighterCondition)| {
            (SavedFighter::of(fighter), SavedCondition::of(condition))
        };
        SavedBattle {
            foes: self.foes.iter().map(SavedFoe::of).collect(),
            conditions: self.conditions.iter().map(saved_condition).collect(),
            round: self.round,
            queue: self.turn_queue.iter().map(SavedFighter::of).collect(),
            picked: self.menu_path.clone(),
            awaited: self.awaited_skill.as_ref().map(SavedPendingSkill::of),
            fallen: self.down_at_end.iter().map(SavedFighter::of).collect(),
            falls: self.unreported_falls.clone(),
            is_round_over: self.is_round_over,
            idle_rounds: self.idle_rounds,
            latest: SavedBattleHistory {
                skill: self.last_skill.clone(),
                item: self.last_item.clone(),
                fallen: self.last_fallen.clone(),
            },
            replaced: self.replaced_foes.clone(),
            weaknesses: self.known_weaknesses.clone(),
        }
    }

    fn resumed(&self, mut saved: SavedBattle, presenter: Presenter) -> Option<Self> {
        if !saved.can_be_played(self.foes.len()) {
            return None;
        }
        let catalog = presenter.catalog;
        saved.follow_renames(catalog);
        let mut foes = Vec::new();
        for (index, foe) in saved.foes.into_iter().enumerate() {
            let listed = self.foes.get(index).map(|listed| listed.enemy);
            foes.push(foe.restore(listed, catalog)?);
        }
        let mut conditions = Vec::new();
        for (fighter, condition) in saved.conditions {
            conditions.push((fighter.restore(catalog), condition.restore(catalog)));
        }
        Some(Self {
            can_flee: self.can_flee,
            has_fled: false,
            foes,
            conditions,
            round: saved.round,
            turn_queue: restore_fighters(saved.queue, catalog),
            menu_path: saved.picked,
            awaited_skill: saved.awaited.and_then(|awaited| awaited.restore(catalog)),
            down_at_end: restore_fighters(saved.fallen, catalog),
            unreported_falls: saved.falls,
            is_round_over: saved.is_round_over,
            idle_rounds: saved.idle_rounds,
            last_skill: saved.latest.skill,
            last_item: saved.latest.item,
            last_fallen: saved.latest.fallen,
            replaced_foes: saved.replaced,
            known_weaknesses: saved.weaknesses,
            headway: 0,
        })
    }
}

impl SavedBattle {
    /// Whether it makes sense for a battle that lists so many foes.
    fn can_be_played(&self, listed_foes: usize) -> bool {
        let exists = |fighter: &SavedFighter| match fighter {
            SavedFighter::Foe(index) => *index < self.foes.len(),
            SavedFighter::Member(_) => true,
        };
        (listed_foes..=MAX_FIGHTERS).contains(&self.foes.len())
            && (0..i64::MAX / 2).contains(&self.round)
            && self.queue.iter().all(exists)
    }

    /// Brings its ids up to date. Those inside foes, fighters and conditions follow when each is restored.
    fn follow_renames(&mut self, catalog: &Catalog) {
        let update_fighter_kind = |kind: &mut String| {
            catalog.enemies.update_name(kind);
            catalog.characters.update_name(kind);
        };
        match &mut self.picked[..] {
            [list, skill, ..] if list == menus::SKILL => catalog.skills.update_name(skill),
            [list, item, ..] if list == menus::ITEM => catalog.items.update_name(item),
            _ => {}
        }
        catalog.skills.update_name(&mut self.latest.skill);
        catalog.items.update_name(&mut self.latest.item);
        update_fighter_kind(&mut self.latest.fallen);
        for kind in &mut self.falls {
            update_fighter_kind(kind);
        }
        for kind in &mut self.replaced {
            catalog.enemies.update_name(kind);
        }
        for (mut kind, element) in std::mem::take(&mut self.weaknesses) {
            update_fighter_kind(&mut kind);
            self.weaknesses.insert((kind, element));
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedFoe {
    hp: i64,
    mp: i64,
    /// Its enemy, if that is not the one listed for its place.
    kind: Option<String>,
    /// Its hit points, magic points, attack, defense and speed, if the story has set any.
    stats: Option<[i64; 5]>,
}

impl SavedFoe {
    fn of(foe: &Foe) -> Self {
        Self {
            hp: foe.hp,
            mp: foe.mp,
            kind: foe.unlisted_kind.clone(),
            stats: foe.changed_stats.map(Stats::numbers),
        }
    }

    /// The foe in a place for which the story lists some enemy, or none; `None` if its enemy is gone.
    fn restore(mut self, listed: Option<EnemyId>, catalog: &Catalog) -> Option<Foe> {
        let enemy = match &mut self.kind {
            Some(kind) => {
                catalog.enemies.update_name(kind);
                catalog.enemies.find(kind)?
            }
            None => listed?,
        };
        let in_range = |numbers: [i64; 5]| Stats::from(numbers.map(|number| number.clamp(0, MAX_STAT)));
        let changed_stats = self.stats.map(in_range);
        // The author may have weakened it since.
        let stats = changed_stats.unwrap_or(catalog.enemies[enemy].stats);
        Some(Foe {
            enemy,
            hp: self.hp.clamp(0, stats.hp),
            mp: self.mp.clamp(0, stats.mp),
            unlisted_kind: self.kind,
            changed_stats,
        })
    }
}

/// A foe's index, or a character's id.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedFighter {
    Foe(usize),
    Member(String),
}

impl SavedFighter {
    fn of(fighter: &Fighter) -> Self {
        match fighter {
            Fighter::Foe(index) => Self::Foe(*index),
            Fighter::Member(id) => Self::Member(id.clone()),
        }
    }

    fn restore(self, catalog: &Catalog) -> Fighter {
        match self {
            Self::Foe(index) => Fighter::Foe(index),
            Self::Member(mut id) => {
                catalog.characters.update_name(&mut id);
                Fighter::Member(id)
            }
        }
    }
}

fn restore_fighters(saved: Vec<SavedFighter>, catalog: &Catalog) -> Vec<Fighter> {
    saved.into_iter().map(|fighter| fighter.restore(catalog)).collect()
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedCondition {
    turns: SavedStatusTurns,
    fresh: Vec<String>,
    wary: bool,
    warning: Option<SavedPendingSkill>,
}

impl SavedCondition {
    fn of(condition: &FighterCondition) -> Self {
        Self {
            turns: SavedStatusTurns::ById(condition.turns_left.clone()),
            fresh: condition.gained_this_turn.clone(),
            wary: condition.resists_repeat,
            warning: condition.pending_skill.as_ref().map(SavedPendingSkill::of),
        }
    }

    fn restore(mut self, catalog: &Catalog) -> FighterCondition {
        for status in &mut self.fresh {
            catalog.statuses.update_name(status);
        }
        FighterCondition {
            turns_left: self.turns.restore(catalog),
            gained_this_turn: self.fresh,
            resists_repeat: self.wary,
            pending_skill: self.warning.and_then(|pending| pending.restore(catalog)),
        }
    }
}

/// The turns left of each of a fighter's statuses.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedStatusTurns {
    /// As format 1 had them, which knew only poison, stun and guard. This is read, and never written.
    InRow([i64; 3]),
    ById(BTreeMap<String, i64>),
}

impl Default for SavedStatusTurns {
    fn default() -> Self {
        Self::ById(BTreeMap::new())
    }
}

impl SavedStatusTurns {
    fn by_id(self) -> BTreeMap<String, i64> {
        match self {
            Self::InRow([poison, stun, guard]) => BTreeMap::from([
                ("poison".into(), poison),
                ("stun".into(), stun),
                ("guard".into(), guard),
            ]),
            Self::ById(turns) => turns,
        }
    }

    /// Drops the statuses that the story no longer has, and shortens those that it has shortened.
    fn restore(self, catalog: &Catalog) -> BTreeMap<String, i64> {
        let mut turns_left = BTreeMap::new();
        for (mut id, turns) in self.by_id() {
            catalog.statuses.update_name(&mut id);
            if let Some(status) = catalog.statuses.find(&id) {
                turns_left.insert(id, turns.min(catalog.statuses[status].turns));
            }
        }
        turns_left.retain(|_, turns| *turns > 0);
        turns_left
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedPendingSkill {
    skill: String,
    targets: Vec<SavedFighter>,
}

impl SavedPendingSkill {
    fn of(pending: &PendingSkill) -> Self {
        Self {
            skill: pending.skill.clone(),
            targets: pending.targets.iter().map(SavedFighter::of).collect(),
        }
    }

    /// `None` if the story no longer has the skill.
    fn restore(mut self, catalog: &Catalog) -> Option<PendingSkill> {
        catalog.skills.update_name(&mut self.skill);
        catalog.skills.find(&self.skill)?;
        Some(PendingSkill {
            skill: self.skill,
            targets: restore_fighters(self.targets, catalog),
        })
    }
}
