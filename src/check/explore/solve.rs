//! A walkthrough to each ending, in which every game is really played and the dice fall as they will.

use super::answer::GoalStatus;
use super::games::UnwonFeat;
use super::{Budget, Explorer};
use crate::base::diagnostic::Diagnostic;
use crate::base::id::EndingId;
use crate::check::model::Goal;
use crate::check::route::Route;
use crate::check::search::{self, Assumptions, Fidelity};
use crate::play::controller::MAX_STEPS;
use crate::story::Story;

/// How many times as much work may go into games as in `check`, for each ending.
const PLAY_FACTOR: usize = 4;

/// Why an ending has no walkthrough.
#[derive(Debug)]
pub enum Unsolved {
    /// It is proven that no route leads there.
    Unreachable,
    /// No route was found, or none that a playthrough can spell out without loading the dice.
    NoRoute,
    /// The games that could not be played as it needs, or the fault that its route runs into.
    Barred(Vec<Diagnostic>),
}

/// Looks for a walkthrough to each of some endings. `progress` is told how many hundredths of them are done.
pub fn solve(story: &Story, endings: &[EndingId], progress: &mut dyn FnMut(usize)) -> Vec<Result<Route, Unsolved>> {
    let budget = Budget::of(story);
    let done = std::cell::Cell::new(0);
    let mut report = |_| progress(done.get() * 100 / endings.len().max(1));
    super::with_survey(story, budget, &[], &mut report, |mut explorer, _| {
        let mut solutions = Vec::new();
        for &ending in endings {
            explorer.begin_task();
            explorer.budget.play = explorer.games.work() + PLAY_FACTOR * budget.play;
            solutions.push(explorer.solve(ending));
            done.set(solutions.len());
        }
        solutions
    })
}

impl Explorer<'_> {
    fn solve(&mut self, ending: EndingId) -> Result<Route, Unsolved> {
        let goal = Goal::End(ending);
        self.settle(&[goal], Assumptions::Fair);
        if self.status(goal) == GoalStatus::Unreachable {
            return Err(Unsolved::Unreachable);
        }
        let end = match self.play_to(goal, Fidelity::Natural, false) {
            Ok(end) => self.search.shortened(&end, |_, node| node.meets(goal)),
            Err(missed) if missed.is_empty() => return Err(Unsolved::NoRoute),
            Err(missed) => {
                let mut warnings = Vec::new();
                for (feat, shortfall) in missed {
                    self.note_unwon(feat, shortfall.clone());
                    let endings = vec![ending];
                    warnings.extend(self.unwon_warning(feat, &UnwonFeat { shortfall, endings }));
                }
                return Err(Unsolved::Barred(warnings));
            }
        };
        let mut route = search::route(self.story, &end).ok_or(Unsolved::NoRoute)?;
        route.ending = Some(ending);
        match route.replay(self.story, MAX_STEPS) {
            Some(fault) => Err(Unsolved::Barred(vec![fault])),
            None => Ok(route),
        }
    }
}
