//! Settling what can happen in a story. A fault needs a route that replays, a "cannot" needs a proof, and all else is
//! undecided, and is said to be. `docs/checker.md` describes the method, and follows one story through it.
//!
//! | Module | Job |
//! |---|---|
//! | `goals` | reachability: can a fault, an ending, a step or a condition be met? |
//! | `endless_loops`, `soft_locks` | can a player come to a state with no way out? |
//! | `abstraction` | one round of counterexample-guided abstraction refinement, on which both stand |
//! | `counterexample`, `frontier` | which facts to refine an abstraction with |
//! | `report`, `findings` | the wording of the answers |

mod abstraction;
mod answer;
mod budget;
mod counterexample;
mod endless_loops;
mod findings;
mod frontier;
mod goals;
mod report;
mod soft_locks;

use foldhash::{HashMap, HashSet};

use self::answer::GoalStatus;
pub use self::budget::Budget;
use self::findings::Property;
pub use self::findings::{Arrival, Findings};
use self::report::JudgedGoals;
use super::model::{Fact, Goal, Interval, Model};
use super::proof::Graph;
use super::search::{Assumptions, Search};
use crate::base::id::EndingId;
use crate::rules::expr::Read;
use crate::story::Story;

/// How often the model may repeat a recursive call, at the first tries. An event that calls itself is written out for
/// each depth, and most stop after a few.
const SHALLOW_DEPTHS: [usize; 2] = [4, 16];

/// Explores a story's routes. `progress` is told now and then how many hundredths of the budget are spent.
pub fn explore(story: &Story, budget: Budget, progress: &mut dyn FnMut(usize)) -> Findings {
    for depth in SHALLOW_DEPTHS {
        let mut explorer = Explorer::new(story, budget, progress, depth);
        let survey = explorer.survey();
        let needs_deeper_model = explorer.is_model_partial && explorer.graph.model.can_go_deeper;
        if !needs_deeper_model {
            return explorer.settle_all(&survey);
        }
    }
    let mut explorer = Explorer::new(story, budget, progress, usize::MAX);
    let survey = explorer.survey();
    explorer.settle_all(&survey)
}

/// All that is known of one story so far, from proofs and from real play.
struct Explorer<'a> {
    story: &'a Story,
    graph: Graph,
    search: Search<'a>,
    budget: Budget,
    progress: &'a mut dyn FnMut(usize),
    judged: JudgedGoals<'a>,
    /// The goals that the survey has left and that have been examined since. Read it through [`Self::status`].
    statuses: HashMap<Goal, GoalStatus>,
    /// The endings that an earlier playthrough may have come to, which `reached()` may thus be true of.
    earlier_endings: HashSet<EndingId>,
    /// Whether play may go where the model does not, so that nothing can be ruled out.
    is_model_partial: bool,
    findings: Findings,
}

/// What unguided play leaves to the proofs.
struct SurveyResult {
    /// The goals at which play stops, and the others that were not met at once, in the order of the story.
    goals: Vec<Goal>,
    /// The names of the story's own games that were played.
    tried_games: Vec<String>,
}

impl SurveyResult {
    fn goals_where(&self, is_wanted: impl Fn(Goal) -> bool) -> Vec<Goal> {
        self.goals.iter().copied().filter(|&goal| is_wanted(goal)).collect()
    }
}

impl<'a> Explorer<'a> {
    fn new(story: &'a Story, budget: Budget, progress: &'a mut dyn FnMut(usize), depth: usize) -> Self {
        let (model, locator) = Model::of(story, depth);
        Self {
            story,
            graph: Graph::new(story, model),
            search: Search::new(story, locator),
            budget,
            progress,
            judged: JudgedGoals::of(story),
            statuses: HashMap::default(),
            earlier_endings: HashSet::default(),
            is_model_partial: false,
            findings: Findings::new(),
        }
    }

    /// Plays what is easy to get to, and settles what all later proofs depend on.
    fn survey(&mut self) -> SurveyResult {
        let limit = self.budget.survey;
        self.search.survey(&self.graph, Vec::new(), limit);
        self.follow_playthroughs();
        let is_left = |goal: Goal| goal.is_final() || self.search.met(goal).is_none();
        let goals = self
            .graph
            .index_goals(|goal| is_left(goal) && self.judged.contains(goal));
        if goals.iter().any(|&goal| self.search.met(goal).is_none()) {
            self.search.make_long_walks(&self.graph, &[], limit / 2);
        }
        self.search.try_skill_games();
        self.search.survey_by_any_means(&self.graph, limit);
        let tried_games = self.search.try_opaque_games();
        self.settle_earlier_endings_and_depth(&goals);
        SurveyResult { goals, tried_games }
    }

    fn follow_playthroughs(&mut self) {
        // A playthrough that needs an earlier ending can be followed only once that ending has been met.
        let playthroughs = self.story.playthroughs.iter();
        let (first, later): (Vec<_>, Vec<_>) = playthroughs.partition(|playthrough| playthrough.reached.is_empty());
        for playthrough in first.into_iter().chain(later) {
            self.search.follow(playthrough);
        }
    }

    /// Finds the endings that `reached()` can be true of: the fewest such that, with those seen, no other can be come
    /// to. Whether calls outgrow the model is settled along with them, since each depends on the other.
    fn settle_earlier_endings_and_depth(&mut self, goals: &[Goal]) {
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

    /// Asks every question, the gravest first while the budget is fresh, and then words the answers.
    fn settle_all(mut self, survey: &SurveyResult) -> Findings {
        self.settle(
            &survey.goals_where(|goal| matches!(goal, Goal::Fault(..))),
            Assumptions::Fair,
        );
        self.find_endless_loops();
        self.find_soft_locks();
        self.findings.conclude(Property::NoSoftLock);

        self.settle(
            &survey.goals_where(|goal| matches!(goal, Goal::End(_))),
            Assumptions::Fair,
        );
        self.settle(&survey.goals_where(|goal| !goal.is_final()), Assumptions::Assumed);

        self.report_faults(&survey.goals);
        self.report_arcade_faults(&survey.tried_games);
        self.findings.conclude(Property::NoDeadEnd);

        self.report_endings();
        self.report_unreachable_parts();
        self.findings.conclude(Property::NoUnreachablePart);

        self.findings.faults.sort_by_key(|fault| (fault.span, fault.code));
        self.findings
    }
}

/// What a fact can be when a story begins, if an earlier playthrough may have come to some endings.
fn initial_range(story: &Story, model: &Model, earlier_endings: &HashSet<EndingId>, fact: Fact) -> Interval {
    match fact {
        Fact::Story(Read::Reached(ending)) if earlier_endings.contains(&ending) => Interval::TRUTH,
        Fact::Story(Read::Reached(_)) => Interval::only(0),
        _ => Interval::only(model.value_in(story, &story.opening, fact)),
    }
}
