//! Quick whole playthroughs, for the parts that the search had no budget to reach. The search tries every way from each
//! state and remembers them all; a scout takes one way and remembers nothing, and so goes a hundred times as far.

use super::moves::Way;
use super::search::{Search, Trail};
use super::{Coverage, claims};
use crate::diagnostic::{Code, Diagnostic};
use crate::scene::{Action, State, Stop, Waiting};
use crate::story::StepKind;
use crate::world::Dice;

/// How often, in percent, a scout that cheats and rummages at all does so at a prompt.
const INTERRUPTS: i64 = 3;
/// The most turning points that are kept.
const CAMPS: usize = 2000;

/// A state from which a scout went on to something new. More may lie near, so later scouts set out from it too.
#[derive(Clone)]
struct Camp {
    state: State,
    trail: Trail,
}

/// Sends out scouts for as long as anything is undecided and the `effort` lasts.
pub(super) fn send_scouts(search: &mut Search, possible: Option<&Coverage>, effort: usize) {
    let (story, limit, mut scouts) =
        (search.guide.story, search.effort + effort, Scouts { camps: Vec::new(), whim: Dice::seeded(0) });
    let is_undecided = |fault: &Diagnostic| fault.code == Code::Undecided;
    while search.effort < limit && claims::unreached(story, &search.covered, possible).iter().any(is_undecided) {
        search.effort += story.steps.len() / 32;
        while !scouts.send(search) && search.effort < limit {
            search.effort += 1;
        }
    }
}

struct Scouts {
    camps: Vec<Camp>,
    whim: Dice,
}

impl Scouts {
    /// Sends one out, and tells whether it saw anything new.
    fn send(&mut self, search: &mut Search) -> bool {
        let Some(Camp { mut state, mut trail }) = self.setting_out(search) else { return false };
        // Most keep to ways that a playthrough can spell out, so that what they find comes with a route.
        let (interrupts, strays, known) = (self.whim.chance(40), self.whim.chance(30), search.discoveries);
        for _ in 0..60 + search.guide.story.steps.len() / 4 {
            let Some(mut way) = self.way(search, &state, interrupts, strays) else { break };
            let before = search.discoveries;
            let next = search.stride(trail.start, Some((&mut way, &state)));
            if search.discoveries > before && self.camps.len() < CAMPS && trail.ways.len() < CAMPS {
                self.camps.push(Camp { state, trail: trail.clone() });
            }
            trail.ways.push(way);
            match next {
                Ok(next) => state = next,
                Err(stop) => {
                    if let Stop::Fault(fault) = stop {
                        let is_off_route = !trail.is_routable();
                        search.sight(*fault, is_off_route, |_| trail);
                    }
                    break;
                }
            }
            if let Waiting::Ended(ending) = state.waiting {
                search.reach(ending, trail.is_routable().then_some(trail));
                break;
            }
        }
        search.discoveries > known
    }

    fn setting_out(&mut self, search: &mut Search) -> Option<Camp> {
        if self.whim.chance(50) && !self.camps.is_empty() {
            // The later ones were harder to find, and have been set out from less.
            let at = self.whim.below(self.camps.len()).max(self.whim.below(self.camps.len()));
            return self.camps.get(at).cloned();
        }
        let start = self.whim.below(search.starts.len());
        Some(Camp { state: search.stride(start, None).ok()?, trail: Trail { start, ways: Vec::new() } })
    }

    fn way(&mut self, search: &mut Search, state: &State, interrupts: bool, strays: bool) -> Option<Way> {
        let (scene, story) = (search.scene(), search.guide.story);
        if state.waiting == Waiting::Throw {
            let StepKind::Random(arms) = &story.steps[state.now.at].kind else {
                let first = search.first_throw(state);
                return Some(Way::Throw(Vec::from_iter(first.map(|(low, high)| self.whim.between(low, high)))));
            };
            let arms: Vec<i64> = (1..).zip(arms).filter(|(_, (weight, _))| *weight > 0).map(|(arm, _)| arm).collect();
            return Some(Way::Throw(Vec::from_iter(self.whim.pick(&arms))));
        }
        let mut ways = Vec::new();
        if interrupts && self.whim.chance(INTERRUPTS) {
            ways = search.guide.interruptions(&scene, state).0;
        }
        if ways.is_empty() {
            ways = search.guide.ways(&scene, state).0;
        }
        ways.retain(|way| way.is_routable() || strays && matches!(way, Way::DuringEntry(_)));
        let is_untried = |way: &&Way| match (way, scene.menu(state)) {
            (Way::Actions(actions), Some(menu)) => {
                matches!(actions[..], [Action::Choose(option)] if !search.covered.taken[menu.options[option].body])
            }
            _ => false,
        };
        ways.iter().find(is_untried).cloned().or_else(|| self.whim.pick(&ways))
    }
}
