//! Building the model from a story.
//!
//! It is a worklist: a point is made when an edge first leads to it, and gets its own edges later. An edge runs on through
//! as many steps as it can, gathering their effects, and ends only where the story can fork or where paths join.
//!
//! This file has that machinery. The others each say what some part of the interpreter does, and mirror `play/controller`.

mod assertions;
mod assignments;
mod calls;
mod expressions;
mod flow;
mod foes;
mod game_facts;
mod games;
mod interludes;
mod interruptions;
mod items;
mod menus;
mod moments;
mod overflow;
mod pure;
mod stats;
mod steering;
mod steps;
mod text_growth;
mod trades;
mod walks;

use std::mem;

use foldhash::{HashMap, HashSet};

use super::point::{ControlLocation, StepPhase};
use super::stack::{StackId, StackTable};
use super::{Edge, EdgeKind, Effect, Fact, Goal, Locator, Model, ModelPoint, PointId, Rule, RuleId, Term, TextTable};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{BlockId, GameFactId, Rows, StepId};
use crate::story::{CheatScope, Story};
use interruptions::Interruption;
use overflow::BitWidths;
use text_growth::TextLengths;
use walks::WalkReturns;

/// The ways in which models of one story can differ.
#[derive(Clone, Copy)]
pub struct ModelOptions<'o> {
    /// A call is followed until it is under way this many times at once.
    pub recursion_limit: usize,
    /// The `play` steps whose game counts as winnable even if its foes cannot all fall.
    pub wins_granted: &'o [StepId],
}

const DIVIDES_BY_ZERO: &str = "this can divide by zero";
const OVERFLOWS: &str = "a number can grow past its limit here";

impl Model {
    /// The model of a story.
    pub fn of(story: &Story, options: ModelOptions) -> (Self, Locator) {
        // Whether an interruption is pure shows only in the finished graph. So all are assumed to be, and the model is built
        // again without those that were not.
        let mut impure = Vec::new();
        loop {
            let mut builder = ModelBuilder::new(story, options, impure.clone());
            builder.build();
            let newly_impure = builder.wrongly_assumed_pure();
            if newly_impure.is_empty() {
                return builder.finish();
            }
            impure.extend(newly_impure);
        }
    }
}

/// How the edge that is being built goes on.
#[derive(Clone, Copy)]
enum Continuation {
    /// It comes to a step, and runs on through it if it can.
    Step(StackId, StepId),
    /// It ends at a point.
    Point(ControlLocation),
}

impl Continuation {
    /// The edge ends where play has stopped.
    const OVER: Self = Self::Point(ControlLocation::OVER);

    fn point(stack: StackId, step: StepId, phase: StepPhase) -> Self {
        Self::Point(ControlLocation::new(stack, step, phase))
    }
}

struct ModelBuilder<'a> {
    story: &'a Story,
    /// How often one call may stand in a stack.
    recursion_limit: usize,

    // What is worked out from the story beforehand.
    /// How many paths lead to each step. Edges end at a step with several, so that what follows is built only once.
    in_degrees: Rows<StepId, u32>,
    bit_widths: BitWidths,
    text_lengths: TextLengths,
    interruptions: Vec<Interruption<'a>>,
    /// Whether any text ends in `<join>`.
    has_joins: bool,
    /// Whether any cheat works only before some background. Nothing else depends on the background.
    tracks_background: bool,
    /// The facts of games that some expression reads. The others are left out of the model.
    game_facts_read: HashSet<GameFactId>,
    /// The steps of the interruptions that an earlier attempt has found to be impure.
    impure: Vec<BlockId>,

    // What has been built so far.
    model: Model,
    point_ids: HashMap<ControlLocation, PointId>,
    rule_ids: HashMap<Rule, RuleId>,
    stacks: StackTable,
    /// How many points have a recursive stack.
    recursive_points: usize,
    walk_returns: WalkReturns,
    /// The first point of each interruption that is assumed to be pure.
    pure_entries: HashMap<BlockId, PointId>,

    // The edge that is being built.
    effects: Vec<Effect>,
    /// The step whose expressions are being translated.
    current_step: StepId,
}

impl<'a> ModelBuilder<'a> {
    fn new(story: &'a Story, options: ModelOptions, impure: Vec<BlockId>) -> Self {
        let mut cheat_scopes = story.cheats.iter().flat_map(|(_, cheat)| &cheat.only);
        let texts = TextTable::of(story);
        Self {
            story,
            recursion_limit: options.recursion_limit,
            in_degrees: in_degrees(story),
            bit_widths: BitWidths::of(story),
            text_lengths: TextLengths::of(story, texts.piece_length),
            interruptions: Interruption::all(story),
            has_joins: story.catalog.texts.iter().any(|(_, text)| text.joins()),
            tracks_background: cheat_scopes.any(|scope| matches!(scope, CheatScope::Background(_))),
            game_facts_read: game_facts::read_by(story),
            impure,
            model: Model {
                texts,
                won_by_felling: foes::games_won_by_felling(story, options.wins_granted),
                ..Model::default()
            },
            point_ids: HashMap::default(),
            rule_ids: HashMap::default(),
            stacks: StackTable::default(),
            recursive_points: 0,
            walk_returns: WalkReturns::new(story),
            pure_entries: HashMap::default(),
            effects: Vec::new(),
            current_step: StepId::FIRST,
        }
    }

    /// Fills in the model with every point that an edge leads to.
    fn build(&mut self) {
        self.add_inventory_rules();
        let mut point = self.point_at(ControlLocation::START);
        while point < self.model.points.len() {
            self.add_edges(point);
            self.add_missing_walk_returns();
            point += 1;
        }
        let mut rules: Vec<(Rule, RuleId)> = self.rule_ids.drain().collect();
        rules.sort_unstable_by_key(|&(_, id)| id);
        self.model.rules = rules.into_iter().map(|(rule, _)| rule).collect();
        self.mark_pure_points();
    }

    fn finish(self) -> (Model, Locator) {
        let locator = Locator {
            points: self.point_ids,
            stacks: self.stacks,
        };
        (self.model, locator)
    }

    /// The point at a location, which is added if it is new.
    fn point_at(&mut self, location: ControlLocation) -> PointId {
        let new_id = self.model.points.len();
        let id = *self.point_ids.entry(location).or_insert(new_id);
        if id == new_id {
            self.model.points.push(ModelPoint::new(location));
            if self.stacks.is_recursive(location.stack) {
                self.recursive_points += 1;
            }
        }
        id
    }

    /// Adds an edge, unless its guard can never hold. `begin` emits its first effects and says how it goes on.
    fn add_edge(&mut self, from: PointId, kind: EdgeKind, guard: Term, begin: impl FnOnce(&mut Self) -> Continuation) {
        if guard.is(false) {
            return;
        }
        let step_of_point = self.current_step;
        let continuation = begin(self);
        let end = self.run_to_point(continuation);
        let to = self.point_at(end);
        let rule = self.finish_rule(kind, guard);
        self.model.points[from].edges.push(Edge { rule, to });
        self.current_step = step_of_point;
    }

    /// Adds an edge of the story's own course that can always be taken.
    fn add_plain_edge(&mut self, from: PointId, begin: impl FnOnce(&mut Self) -> Continuation) {
        self.add_edge(from, EdgeKind::Course, Term::TRUE, begin);
    }

    /// Extends the current edge step by step, and gives the location at which it ends.
    fn run_to_point(&mut self, mut continuation: Continuation) -> ControlLocation {
        while !self.has_stopped() {
            match continuation {
                Continuation::Point(location) => return location,
                Continuation::Step(stack, step) if self.in_degrees[step] > 1 => {
                    return ControlLocation::new(stack, step, StepPhase::Before);
                }
                Continuation::Step(stack, step) => continuation = self.arrive(stack, step),
            }
        }
        ControlLocation::OVER
    }

    /// Makes a rule of the effects that have been emitted, and clears them for the next.
    fn finish_rule(&mut self, kind: EdgeKind, guard: Term) -> RuleId {
        let mut effects = mem::take(&mut self.effects);
        effects.shrink_to_fit();
        let new_id = self.rule_ids.len();
        *self.rule_ids.entry(Rule { kind, guard, effects }).or_insert(new_id)
    }

    /// Whether play has surely stopped along the current edge.
    fn has_stopped(&self) -> bool {
        matches!(self.effects.last(), Some(Effect::Stop(_, condition)) if condition.is(true))
    }

    /// Appends an effect to the current edge, unless it can never happen.
    fn emit(&mut self, effect: Effect) {
        let is_idle = matches!(&effect, Effect::Note(_, condition) | Effect::Stop(_, condition) if condition.is(false));
        if !is_idle && !self.has_stopped() {
            self.effects.push(effect);
        }
    }

    /// Emits that a goal is met, and play goes on.
    fn meet(&mut self, goal: Goal) {
        self.emit(Effect::Note(goal, Term::TRUE));
    }

    /// Emits that a goal is met, and play stops.
    fn stop(&mut self, goal: Goal) {
        self.emit(Effect::Stop(goal, Term::TRUE));
    }

    /// Emits that play stops with a fault.
    fn fail(&mut self, code: Code, span: Span) {
        self.stop(Goal::Fault(code, span));
    }

    /// Emits that play stops with a runtime error if `condition` holds. The `hazard` says what would go wrong.
    fn fail_if(&mut self, condition: Term, span: Span, hazard: &'static str) {
        if !condition.is(false) {
            self.model.hazards.entry(span).or_insert(hazard);
        }
        self.emit(Effect::Stop(Goal::Fault(Code::Runtime, span), condition));
    }

    /// Emits an assignment, unless it changes nothing.
    fn assign(&mut self, fact: impl Into<Fact>, value: impl Into<Term>) {
        let fact = fact.into();
        let value = value.into();
        if let Some(Effect::Choose(chosen @ Fact::Scratch(_), _)) = self.effects.last_mut()
            && value == Term::Fact(*chosen)
        {
            // `x = random(1, 6)` needs no temporary.
            *chosen = fact;
        } else if value != Term::Fact(fact) {
            self.emit(Effect::Assign(fact, value));
        }
    }

    /// Emits that `amount` is added to a fact.
    fn increase(&mut self, fact: impl Into<Fact>, amount: impl Into<Term>) {
        let fact = fact.into();
        self.assign(fact, Term::from(fact).plus(amount));
    }

    /// Emits that the player or the dice give a fact any value from `low` to `high`.
    fn choose(&mut self, fact: impl Into<Fact>, low: impl Into<Term>, high: impl Into<Term>) {
        self.emit(Effect::Choose(fact.into(), Box::new([low.into(), high.into()])));
    }
}

/// For each step, how many places in the story lead straight to it.
fn in_degrees(story: &Story) -> Rows<StepId, u32> {
    let mut degrees: Rows<StepId, u32> = story.steps.ids().map(|_| 0).collect();
    degrees[story.entry(story.events[story.header.start].place)] += 1;
    for (_, step) in story.steps.iter() {
        if step.guard.is_some() {
            degrees[step.next] += 1;
        }
        for lead in step.kind.leads() {
            if let Some(target) = story.step_after(step, lead) {
                degrees[target] += 1;
            }
        }
    }
    degrees
}
