//! Which endings a player can have seen before, and in which combinations.
//!
//! An ending that needs another, or that shuts another out, makes some combinations impossible. No route may begin with
//! one of those.

use super::Explorer;
use super::answer::GoalStatus;
use crate::base::id::EndingId;
use crate::check::model::{Fact, Goal, Profile};
use crate::check::search::{Assumptions, Detour};
use crate::rules::expr::Read;

/// With more earlier endings than this, every combination of them counts as possible.
const MAX_COMBINED_ENDINGS: usize = 6;

impl Explorer<'_> {
    /// Finds the endings that `reached()` can be true of: the fewest such that, with those seen, no other can be come
    /// to. Whether calls outgrow the model is settled along with them, since each depends on the other.
    pub(super) fn settle_earlier_endings_and_depth(&mut self, goals: &[Goal]) {
        let is_too_deep = |goal: Goal| matches!(goal, Goal::CallTooDeep(_));
        let has_deep_calls = goals.iter().copied().any(is_too_deep);
        let is_asked_about = |&ending: &EndingId| self.graph.usages.is_used(Fact::Story(Read::Reached(ending)));
        let asked_about: Vec<EndingId> = self.story.catalog.endings.ids().filter(is_asked_about).collect();
        loop {
            if has_deep_calls && !self.is_model_partial {
                self.is_model_partial = !self.rules_out(is_too_deep);
            }
            let known = self.earlier_endings.len();
            for &ending in &asked_about {
                if self.earlier_endings.contains(&ending) {
                    continue;
                }
                if self.is_model_partial
                    || self.decide(Goal::End(ending), Assumptions::Assumed) != GoalStatus::Unreachable
                {
                    self.earlier_endings.insert(ending);
                }
            }
            if self.earlier_endings.len() == known {
                return;
            }
        }
    }

    /// The combinations of earlier endings that no order of playthroughs is proven to bring about.
    pub(super) fn impossible_profiles(&mut self) -> Vec<Profile> {
        let mut endings: Vec<EndingId> = self.earlier_endings.iter().copied().collect();
        endings.sort_unstable();
        if self.is_model_partial || !(2..=MAX_COMBINED_ENDINGS).contains(&endings.len()) {
            return Vec::new();
        }
        // Each combination comes after all those that lack one of its endings.
        let profiles = Profile::all_of(&endings);
        let mut possible: Vec<&[EndingId]> = vec![&[]];
        let mut impossible = Vec::new();
        for profile in &profiles[1..] {
            let mut ways = Vec::new();
            for &last in &profile.seen {
                let before: Vec<EndingId> = profile.seen.iter().copied().filter(|&other| other != last).collect();
                if possible.contains(&before.as_slice()) {
                    ways.push((before, last));
                }
            }
            if self.is_any_way_open(&ways) {
                possible.push(&profile.seen);
            } else {
                impossible.push(profile.clone());
            }
        }
        impossible
    }

    /// Whether any of some `ways` is not proven impossible. Each is the endings seen before, and the next one.
    fn is_any_way_open(&mut self, ways: &[(Vec<EndingId>, EndingId)]) -> bool {
        // Replaying a known route is far cheaper than a proof, so that is tried for all of them first.
        for (before, last) in ways {
            if self.search.known_route_works_after(before, *last) {
                return true;
            }
        }
        ways.iter().any(|(before, last)| self.may_end_after(before, *last))
    }

    /// Whether a player who has seen just some endings is not proven unable to come to another.
    fn may_end_after(&mut self, seen: &[EndingId], ending: EndingId) -> bool {
        let Some(beginning) = self.search.begin(seen.to_vec(), Assumptions::Fair) else {
            return true;
        };
        let goal = Goal::End(ending);
        if beginning.point.is_none() {
            return beginning.meets(goal);
        }
        let detour = Detour {
            from: Some(beginning),
            avoided: Vec::new(),
            may_cheat: true,
        };
        !matches!(self.find_detour(goal, detour), Err(GoalStatus::Unreachable))
    }
}
