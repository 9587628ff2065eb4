//! Settling what can happen in a story. A fault needs a route that replays, a "cannot" needs a proof, and all else is
//! undecided, and is said to be. `docs/checker.md` describes the method, and follows one story through it.
//!
//! | Module | Job |
//! |---|---|
//! | `goals` | reachability: can a fault, an ending, a step or a condition be met? |
//! | `earlier_endings`, `game_settings` | what can `reached()` be, and what settings can a game be given? |
//! | `endless_loops`, `soft_locks` | can a player come to a state with no way out? |
//! | `games`, `played_routes`, `solve` | can the games on a route really be played so? |
//! | `abstraction` | one round of counterexample-guided abstraction refinement, for goals and traps alike |
//! | `counterexample`, `frontier` | which facts to refine an abstraction with |
//! | `answer`, `budget` | the answers that a question can have, and the work that it may take |
//! | `report`, `findings` | the wording of the answers |

mod abstraction;
mod answer;
mod budget;
mod counterexample;
mod earlier_endings;
mod endless_loops;
mod findings;
mod frontier;
mod game_settings;
mod games;
mod goals;
mod played_routes;
mod report;
mod soft_locks;
mod solve;

use foldhash::{HashMap, HashSet};

use self::answer::GoalStatus;
pub use self::budget::Budget;
use self::findings::Property;
pub use self::findings::{Arrival, Findings};
use self::games::PlayedGames;
use self::report::JudgedGoals;
pub use self::solve::{Unsolved, solve};
use super::model::{Fact, Goal, Interval, Model, ModelOptions, Profile};
use super::proof::Graph;
use super::search::{Assumptions, Search};
use crate::base::diagnostic::Code;
use crate::base::id::{EndingId, StepId};
use crate::rules::expr::Read;
use crate::story::{Playthrough, Story};

/// How often the model may repeat a recursive call, at the first tries. An event that calls itself is written out for
/// each depth, and most stop after a few.
const SHALLOW_DEPTHS: [usize; 2] = [4, 16];

/// Explores a story's routes. `progress` is told now and then how many hundredths of the budget are spent.
pub fn explore(story: &Story, budget: Budget, progress: &mut dyn FnMut(usize)) -> Findings {
    let (findings, never_won) = with_survey(story, budget, &[], progress, |mut explorer, survey| {
        explorer.settle_all(survey);
        let never_won = if explorer.findings.is_story_cut_short() {
            explorer.battles_never_won()
        } else {
            Vec::new()
        };
        (explorer.findings, never_won)
    });
    if never_won.is_empty() {
        return findings;
    }
    // If a battle that can never be won is the cause, it is better to say that, and to explore what lies behind it.
    let with_wins = with_survey(story, budget, &never_won, progress, |mut explorer, survey| {
        explorer.settle_all(survey);
        explorer.findings
    });
    let is_to_blame = |&step: &StepId| {
        let mut warnings = with_wins.faults.iter().filter(|fault| fault.code == Code::Unwon);
        warnings.any(|warning| warning.span == story.steps[step].span)
    };
    if never_won.iter().any(is_to_blame) {
        with_wins
    } else {
        findings
    }
}

/// Surveys a story in a model that is deep enough for its calls, and hands the explorer to a `task`.
fn with_survey<T>(
    story: &Story,
    budget: Budget,
    wins_granted: &[StepId],
    progress: &mut dyn FnMut(usize),
    task: impl FnOnce(Explorer, &SurveyResult) -> T,
) -> T {
    let mut depths = SHALLOW_DEPTHS.into_iter();
    let mut depth = depths.next();
    let mut impossible_profiles = Vec::new();
    loop {
        let options = ModelOptions {
            recursion_limit: depth.unwrap_or(usize::MAX),
            wins_granted,
        };
        let mut explorer = Explorer::new(story, budget, progress, options);
        explorer.exclude(&impossible_profiles);
        let survey = explorer.survey();
        if depth.is_some() && explorer.is_model_partial && explorer.graph.model.can_go_deeper {
            depth = depths.next();
            continue;
        }
        if impossible_profiles.is_empty() {
            impossible_profiles = explorer.impossible_profiles();
            // The survey may have begun with one of them, so it starts again.
            if !impossible_profiles.is_empty() {
                continue;
            }
        }
        return task(explorer, &survey);
    }
}

/// All that is known of one story so far, from proofs and from real play.
struct Explorer<'a> {
    story: &'a Story,
    graph: Graph,
    search: Search<'a>,
    budget: Budget,
    /// The count of work at which the present task has spent its budget.
    task_limit: usize,
    progress: &'a mut dyn FnMut(usize),
    judged: JudgedGoals<'a>,
    /// The goals that the survey has left and that have been examined since. Read it through [`Self::status`].
    statuses: HashMap<Goal, GoalStatus>,
    /// The endings that an earlier playthrough may have come to, which `reached()` may thus be true of.
    earlier_endings: HashSet<EndingId>,
    /// The goals that the delete relaxation does not rule out, once that has been worked out.
    relaxed_goals: Option<HashSet<Goal>>,
    /// Whether play may go where the model does not, so that nothing can be ruled out.
    is_model_partial: bool,
    /// The `play` steps whose battle counts as winnable in the model, although it is proven not to be.
    wins_granted: Vec<StepId>,
    /// Every way out of a game: each outcome, and each interlude that goes elsewhere.
    feats: Vec<Goal>,
    /// The author's playthroughs that the search could not follow to their end.
    unfollowed_playthroughs: Vec<&'a Playthrough>,
    games: PlayedGames<'a>,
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
    fn new(story: &'a Story, budget: Budget, progress: &'a mut dyn FnMut(usize), options: ModelOptions) -> Self {
        let (model, locator) = Model::of(story, options);
        Self {
            story,
            search: Search::new(story, &model, locator),
            graph: Graph::new(story, model),
            budget,
            task_limit: budget.work,
            progress,
            judged: JudgedGoals::of(story),
            statuses: HashMap::default(),
            earlier_endings: HashSet::default(),
            relaxed_goals: None,
            is_model_partial: false,
            wins_granted: options.wins_granted.to_vec(),
            feats: Vec::new(),
            unfollowed_playthroughs: Vec::new(),
            games: PlayedGames::new(story),
            findings: Findings::new(),
        }
    }

    /// Keeps play and proofs from beginning with some combinations of earlier endings.
    fn exclude(&mut self, profiles: &[Profile]) {
        self.graph.impossible_beginnings = profiles.iter().map(Profile::condition).collect();
        self.search.impossible_profiles = profiles.to_vec();
    }

    /// Plays what is easy to get to, and settles what all later proofs depend on.
    fn survey(&mut self) -> SurveyResult {
        let limit = self.budget.survey;
        self.search.survey(&self.graph, limit);
        self.follow_playthroughs();
        let ways_out = games::ways_out_of_games(self.story);
        let is_feat = |goal: Goal| matches!(goal, Goal::Finish(..)) || ways_out.contains(&goal);
        let is_left = |goal: Goal| goal.needs_route() || self.search.met(goal).is_none();
        let mut goals = self
            .graph
            .index_goals(|goal| is_feat(goal) || (is_left(goal) && self.judged.contains(goal)));
        self.feats = goals.iter().copied().filter(|&goal| is_feat(goal)).collect();
        goals.retain(|&goal| !matches!(goal, Goal::Finish(..)) && self.judged.contains(goal));
        if goals.iter().any(|&goal| self.search.met(goal).is_none()) {
            // A walk meets a goal for far less work than a proof does, and they stop once they meet none.
            self.search.make_long_walks(&self.graph, 2 * limit);
        }
        self.search.try_skill_games();
        let last_limit = self.search.work + limit / 2;
        self.search.survey_by_any_means(&self.graph, last_limit);
        self.settle_earlier_endings_and_depth(&goals);
        self.vary_script_settings();
        let tried_games = self.search.try_scripts();
        SurveyResult { goals, tried_games }
    }

    fn follow_playthroughs(&mut self) {
        // A playthrough that needs an earlier ending can be followed only once that ending has been met.
        let playthroughs = self.story.playthroughs.iter();
        let (first, later): (Vec<_>, Vec<_>) = playthroughs.partition(|playthrough| playthrough.reached.is_empty());
        for playthrough in first.into_iter().chain(later) {
            let followed = self.search.follow(playthrough);
            if followed.as_ref().is_none_or(|followed| !followed.is_whole) {
                self.unfollowed_playthroughs.push(playthrough);
            }
            if let Some(followed) = followed {
                self.learn_from_playthrough(followed.end);
            }
        }
    }

    /// Asks every question, the gravest first, and then words the answers.
    fn settle_all(&mut self, survey: &SurveyResult) {
        self.settle(&survey.goals_where(Goal::is_error), Assumptions::Fair);
        self.find_endless_loops();
        // The games that are won on the way to an ending need no playing for the question of soft-locks.
        self.play_endings();
        self.find_soft_locks();
        self.begin_task();
        self.settle(
            &survey.goals_where(|goal| matches!(goal, Goal::End(_))),
            Assumptions::Fair,
        );
        self.play_endings();
        self.settle(&survey.goals_where(|goal| !goal.needs_route()), Assumptions::Assumed);

        self.report_faults(&survey.goals);
        self.report_arcade_faults(&survey.tried_games);
        self.report_unwon();
        self.report_endings();
        self.report_unreachable_parts();
        for property in Property::USUAL {
            self.findings.conclude(property);
        }
        self.findings.faults.sort_by_key(|fault| (fault.span, fault.code));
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
