//! The edges that need a feat in a game which no real play has managed.

use foldhash::{HashMap, HashSet};

use crate::check::model::{EdgeKind, Effect, Goal, Model, RuleId};

/// Some rules that a player is not taken to be able to follow. By default there are none.
#[derive(Default)]
pub struct Barrier {
    /// Each rule, with the feats for which it is barred.
    rules: HashMap<RuleId, Vec<Goal>>,
    /// Whether the rules are left out altogether. Otherwise play may get past them, but no way out can count on that.
    is_absolute: bool,
}

impl Barrier {
    /// Keeps every way out from counting on some feats.
    pub fn to_ways_out(model: &Model, feats: &[Goal]) -> Self {
        let feats: HashSet<Goal> = feats.iter().copied().collect();
        let mut barrier = Self::default();
        for (id, rule) in model.rules.iter().enumerate() {
            let goals = rule.effects.iter().filter_map(Effect::goal);
            for goal in goals.filter(|goal| feats.contains(goal)) {
                barrier.rules.entry(id).or_default().push(goal);
            }
        }
        barrier
    }

    /// Takes some feats out of the story, and cheats too unless the player `may_cheat`.
    pub fn to_all_play(model: &Model, feats: &[Goal], may_cheat: bool) -> Self {
        let mut rules = Self::to_ways_out(model, feats).rules;
        for (id, rule) in model.rules.iter().enumerate() {
            if rule.kind == EdgeKind::Cheat && !may_cheat {
                rules.entry(id).or_default();
            }
        }
        Self {
            rules,
            is_absolute: true,
        }
    }

    /// Whether no way out can count on a rule.
    pub fn bars(&self, rule: RuleId) -> bool {
        self.rules.contains_key(&rule)
    }

    /// The feats for which a rule is barred.
    pub fn feats_of(&self, rule: RuleId) -> &[Goal] {
        self.rules.get(&rule).map_or(&[], Vec::as_slice)
    }

    /// Whether no play at all follows a rule.
    pub(super) fn removes(&self, rule: RuleId) -> bool {
        self.is_absolute && self.bars(rule)
    }
}
