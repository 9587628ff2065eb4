//! Making the graph: a point is made when an edge first leads to it, and a run of steps that cannot fork is one edge.

use foldhash::HashMap;

use super::expressions::Sizes;
use super::player::Interruption;
use super::{
    Edge, Effect, Fact, Goal, Locator, Means, Model, Pending, Phase, Point, PointId, Position, Rule, RuleId, Stack,
    Term, Texts,
};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{BlockId, Rows, StepId};
use crate::play::controller::MAX_CALLS;
use crate::story::{CheatScope, Lead, Story};

/// The points that a story may have beyond a few for each step, as its calls are written out.
const SPARE_POINTS: usize = 200_000;
/// The same for calls of an event that is under way already, which can multiply without end.
const RECURSIVE_POINTS: usize = 10_000;

/// Where an edge has come to.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// To a step, which it may go on through.
    Step(Stack, StepId),
    /// To a point, where it ends.
    Point(Position),
}

impl Next {
    pub const OVER: Self = Self::at(0, StepId::FIRST, Phase::Over);

    pub const fn at(stack: Stack, step: StepId, phase: Phase) -> Self {
        Self::Point(Position { stack, step, phase })
    }
}

struct StackEntry {
    beneath: Stack,
    top: Pending,
    is_recursive: bool,
}

pub(super) struct Builder<'a> {
    pub story: &'a Story,
    pub model: Model,
    locator: Locator,
    pub sizes: Sizes,
    pub interruptions: Vec<Interruption<'a>>,
    /// Whether the player can do anything at all in the middle of a line.
    pub can_interrupt: bool,
    pub has_joins: bool,
    /// Whether any cheat asks for a background.
    pub tracks_background: bool,
    /// The facts of games that any expression asks for.
    pub facts_asked: foldhash::HashSet<crate::base::id::GameFactId>,
    /// The step whose expressions are being worked out.
    pub at: StepId,
    /// What steps that begin a walk belong to.
    pub walkers: foldhash::HashSet<crate::story::Owner>,
    pub returns: HashMap<Stack, super::walks::Returns>,
    /// The edges that have yet to be made from the end of a walk: each point, its stack, and the step that began it.
    pub owed_returns: Vec<(PointId, Stack, StepId)>,
    /// Where each remark starts, and the steps that have turned out to do more than speak.
    pub remarks: HashMap<BlockId, PointId>,
    pub not_remarks: &'a [BlockId],
    /// The effects of the edge that is being made.
    effects: Vec<Effect>,
    /// How many ways lead to each step. Where there are several, edges end, so that what follows is written once.
    entrances: Rows<StepId, u32>,
    /// The stacks from 1 on.
    stacks: Vec<StackEntry>,
    rules: HashMap<Rule, RuleId>,
    recursive_points: usize,
    /// How often one call may stand in a stack.
    repeats: usize,
}

impl Model {
    /// The model of a story in which a call is followed until it is under way `repeats` times at once.
    pub fn of(story: &Story, repeats: usize) -> (Self, Locator) {
        let mut not_remarks = Vec::new();
        loop {
            match Self::built(story, repeats, &not_remarks) {
                Ok(built) => return built,
                Err(others) => not_remarks.extend(others),
            }
        }
    }

    /// Takes all talks and items but some for remarks. The error is those that are not.
    fn built(story: &Story, repeats: usize, not_remarks: &[BlockId]) -> Result<(Self, Locator), Vec<BlockId>> {
        let mut scopes = story.cheats.iter().flat_map(|(_, cheat)| &cheat.only);
        let mut builder = Builder {
            story,
            model: Self {
                texts: Texts::of(story),
                ..Self::default()
            },
            locator: Locator::default(),
            sizes: Sizes::of(story),
            interruptions: Interruption::all(story),
            can_interrupt: false,
            has_joins: story.catalog.texts.iter().any(|(_, text)| text.joins()),
            tracks_background: scopes.any(|scope| matches!(scope, CheatScope::Background(_))),
            facts_asked: facts_asked(story),
            at: StepId::FIRST,
            walkers: story
                .steps
                .ids()
                .filter(|&step| story.steps[step].kind.walk().is_some())
                .map(|step| story.owner(step))
                .collect(),
            returns: HashMap::default(),
            owed_returns: Vec::new(),
            remarks: HashMap::default(),
            not_remarks,
            effects: Vec::new(),
            entrances: entrances(story),
            stacks: Vec::new(),
            rules: HashMap::default(),
            recursive_points: 0,
            repeats,
        };
        builder.add_inventory();
        builder.can_interrupt = !builder.interruptions.is_empty() || !builder.model.inventory.is_empty();
        builder.point(Position {
            stack: 0,
            step: StepId::FIRST,
            phase: Phase::Start,
        });
        let mut done = 0;
        while done < builder.model.points.len() {
            builder.add_edges(done);
            while let Some((exit, beneath, start)) = builder.owed_returns.pop() {
                builder.add_return(exit, beneath, start);
            }
            done += 1;
        }
        let mut rules: Vec<(Rule, RuleId)> = builder.rules.drain().collect();
        rules.sort_unstable_by_key(|&(_, id)| id);
        builder.model.rules = rules.into_iter().map(|(rule, _)| rule).collect();
        let wrong = builder.judge_remarks();
        if wrong.is_empty() {
            Ok((builder.model, builder.locator))
        } else {
            Err(wrong)
        }
    }
}

fn facts_asked(story: &Story) -> foldhash::HashSet<crate::base::id::GameFactId> {
    let reads = story
        .expressions()
        .into_iter()
        .flat_map(crate::rules::expr::Expr::reads);
    reads
        .filter_map(|read| {
            if let crate::rules::expr::Read::Game(fact) = read {
                Some(fact)
            } else {
                None
            }
        })
        .collect()
}

fn entrances(story: &Story) -> Rows<StepId, u32> {
    let mut entrances: Rows<StepId, u32> = story.steps.ids().map(|_| 0).collect();
    entrances[story.entry(story.events[story.header.start].place)] += 1;
    for (_, step) in story.steps.iter() {
        entrances[step.next] += u32::from(step.guard.is_some());
        for to in step
            .kind
            .leads()
            .into_iter()
            .filter_map(|lead| story.step_after(step, lead))
        {
            entrances[to] += 1;
        }
    }
    entrances
}

impl Builder<'_> {
    pub fn point(&mut self, position: Position) -> PointId {
        *self.locator.by_position.entry(position).or_insert_with(|| {
            self.recursive_points += usize::from(position.stack > 0 && self.stacks[position.stack - 1].is_recursive);
            let control = position.phase.control();
            self.model.points.push(Point {
                position,
                control,
                edges: Vec::new(),
                after_inventory: None,
                is_remark: false,
            });
            self.model.points.len() - 1
        })
    }

    /// The rule of the effects that have been gathered.
    pub fn rule(&mut self, means: Means, guard: Term) -> RuleId {
        let (fresh, mut effects) = (self.rules.len(), std::mem::take(&mut self.effects));
        effects.shrink_to_fit();
        *self.rules.entry(Rule { means, guard, effects }).or_insert(fresh)
    }

    /// Adds an edge that `begin` begins, and that goes on until it comes to a point.
    pub fn edge(&mut self, from: PointId, means: Means, guard: impl Into<Term>, begin: impl FnOnce(&mut Self) -> Next) {
        let guard = guard.into();
        if guard.is(false) {
            return;
        }
        let (at, mut next) = (self.at, begin(self));
        let to = loop {
            next = match next {
                _ if self.has_stopped() => {
                    break self.point(Position {
                        stack: 0,
                        step: StepId::FIRST,
                        phase: Phase::Over,
                    });
                }
                Next::Point(position) => break self.point(position),
                Next::Step(stack, step) if self.entrances[step] > 1 => Next::at(stack, step, Phase::Before),
                Next::Step(stack, step) => self.arrive(stack, step),
            };
        };
        let rule = self.rule(means, guard);
        self.at = at;
        self.model.points[from].edges.push(Edge { rule, to });
    }

    fn has_stopped(&self) -> bool {
        matches!(self.effects.last(), Some(Effect::Stop(_, condition)) if condition.is(true))
    }

    pub fn add(&mut self, effect: Effect) {
        let is_idle = matches!(&effect, Effect::Note(_, condition) | Effect::Stop(_, condition) if condition.is(false));
        if !is_idle && !self.has_stopped() {
            self.effects.push(effect);
        }
    }

    pub fn note(&mut self, goal: Goal) {
        self.add(Effect::Note(goal, true.into()));
    }

    pub fn assign(&mut self, fact: Fact, value: impl Into<Term>) {
        let value = value.into();
        if let Some(Effect::Choose(scratch @ Fact::Scratch(_), _)) = self.effects.last_mut()
            && value == Term::Fact(*scratch)
        {
            // `x = random(1, 6)` needs nothing in between.
            *scratch = fact;
        } else if value != Term::Fact(fact) {
            self.add(Effect::Assign(fact, value));
        }
    }

    /// Play stops with a fault if `condition` holds.
    pub fn fail_if(&mut self, condition: impl Into<Term>, code: Code, span: Span) {
        self.add(Effect::Stop(Goal::Fault(code, span), condition.into()));
    }

    /// Goes to the start of a branch, or below the step if there is none.
    pub fn branch(&mut self, stack: Stack, step: StepId, block: Option<BlockId>) -> Next {
        let Some(block) = block else {
            return Next::Step(stack, self.story.steps[step].next);
        };
        self.note(Goal::Take(block));
        Next::Step(stack, self.story.blocks[block].entry)
    }

    /// All that is under way, the innermost first, each with the stack beneath it.
    pub fn pending(&self, stack: Stack) -> impl Iterator<Item = (Pending, Stack)> {
        let entry = |stack: Stack| self.stacks.get(stack.checked_sub(1)?);
        std::iter::successors(entry(stack), move |above| entry(above.beneath)).map(|entry| (entry.top, entry.beneath))
    }

    /// The `play` step of the running game, and the stack beneath it.
    pub fn game(&self, stack: Stack) -> Option<(StepId, Stack)> {
        self.pending(stack).find_map(|(top, beneath)| {
            if let Pending::Game(step) = top {
                Some((step, beneath))
            } else {
                None
            }
        })
    }

    pub fn push(&mut self, beneath: Stack, top: Pending) -> Stack {
        let is_recursive = self.pending(beneath).any(|(under_way, _)| under_way == top)
            || beneath > 0 && self.stacks[beneath - 1].is_recursive;
        *self.locator.stacks.entry((beneath, top)).or_insert_with(|| {
            self.stacks.push(StackEntry {
                beneath,
                top,
                is_recursive,
            });
            self.stacks.len()
        })
    }

    /// The same for steps that `from` starts; play stops if they are too deep for the engine, or for the model.
    pub fn push_call(&mut self, beneath: Stack, top: Pending, from: StepId) -> Stack {
        let depth = self
            .pending(beneath)
            .filter(|(top, _)| !matches!(top, Pending::Game(_)))
            .count();
        self.fail_if(depth >= MAX_CALLS, Code::Runtime, self.story.steps[from].span);
        let stack = self.push(beneath, top);
        let is_too_deep = self.pending(beneath).filter(|&(under_way, _)| under_way == top).count() >= self.repeats;
        self.model.can_go_deeper |= is_too_deep;
        let is_crowded = is_too_deep
            || self.model.points.len() > SPARE_POINTS + 4 * self.story.steps.len()
            || self.stacks[stack - 1].is_recursive && self.recursive_points > RECURSIVE_POINTS;
        self.add(Effect::Stop(Goal::Beyond(from), is_crowded.into()));
        stack
    }
}

/// Whether some steps, or any that they call, can need the player before they are over.
pub(super) fn has_prompt(story: &Story, body: BlockId) -> bool {
    let (mut pending, mut seen) = (vec![body], foldhash::HashSet::default());
    while let Some(block) = pending.pop() {
        for kind in story.blocks[block].steps.iter().map(|&step| &story.steps[step].kind) {
            if kind.has(|aspect| matches!(aspect, crate::story::Aspect::Forks | crate::story::Aspect::Asks)) {
                return true;
            }
            for lead in kind.leads() {
                match lead {
                    Lead::Branch { block, .. } => pending.push(block),
                    Lead::Call(event) if seen.insert(event) => pending.push(story.events[event].body),
                    Lead::Call(_) | Lead::Below(_) | Lead::Jump(_) | Lead::Reopen(_) | Lead::Return | Lead::End(_) => {}
                }
            }
        }
    }
    false
}
