//! Explicit-state search over the real interpreter. Only what happens here is ever called reachable, and only faults
//! met here are reported.
//!
//! The search grows a tree of [`SearchNode`]s, each a real state with the transition that led to it, so that any node
//! can be turned into a route.
//!
//! | File | Job |
//! |---|---|
//! | `node.rs` | nodes, transitions, and the assumptions that a path rests on |
//! | `transitions.rs` | running one transition on the interpreter, with the dice held |
//! | `attempts.rs`, `throws.rs`, `games.rs`, `felling.rs`, `suppose.rs`, `cases.rs` | what is worth trying from a node |
//! | `walker.rs` | the one loop that tries things, as a policy directs |
//! | `policies/` | the policies: survey, long walks, playthroughs, random play of games, guided search |
//! | `spending.rs` | trades, and losing all that can be lost |
//! | `game_starts.rs` | the settings that each game has been started with |
//! | `skill_games.rs` | getting into and out of the games that are played inside battles |
//! | `real_play/` | taking the path to a node again, with every game really played |
//! | `detour.rs` | keeping a search away from what real play has failed at |
//! | `shorten.rs` | making the path to a node fit to show |
//!
//! A search is deterministic: its chance comes from a fixed seed, and its limits count work, not time.

mod attempts;
mod cases;
mod coverage;
mod detour;
mod felling;
mod game_starts;
mod games;
mod node;
mod policies;
mod real_play;
mod shorten;
mod skill_games;
mod spending;
mod suppose;
mod throws;
mod transitions;
mod walker;

use std::collections::BTreeMap;

use foldhash::HashSet;

pub use detour::Detour;
pub use node::{Assumptions, NodeRef, SearchTransition, path, route};
pub use policies::{Guide, Missed};
pub use real_play::{Fidelity, RealPlay, Setback};

use super::model::{Goal, Locator, Model, PointId, Profile};
use super::route::SHORT_STEP_LIMIT;
use crate::base::id::{BlockId, EndingId, StepId};
use crate::base::text::Language;
use crate::play::controller::{SceneController, Waiting};
use crate::rules::world::Dice;
use crate::story::{Play, Story};
use coverage::Coverage;
use skill_games::is_in_skill_game;
use transitions::Granularity;

/// The most nodes that are kept at one point, for later searches to start from.
const MAX_BASES: usize = 24;
/// How many of the first nodes that are kept at a point are never dropped to make room.
const PERMANENT_BASES: usize = 2;
/// The most settings that are kept by the way for the game of one `play` step.
const MAX_SETTINGS: usize = 16;

/// All that real play has shown of one story so far.
pub struct Search<'a> {
    story: &'a Story,
    locator: Locator,
    scene: SceneController<'a>,
    covered: Coverage,
    /// The steps of every entry of `during`, and of every action.
    interludes: HashSet<BlockId>,
    /// The model's [`Model::won_by_felling`].
    won_by_felling: HashSet<StepId>,
    /// What the search has to keep to for the time being, if anything.
    pub detour: Option<Detour>,
    /// The feats in games that have come about by real play alone, with no cheat.
    pub played_feats: HashSet<Goal>,
    /// For each ending, error and feat that has been met, the node that shows it with the fewest assumptions, and then
    /// the fewest moves.
    pub witnesses: BTreeMap<Goal, NodeRef>,
    /// For each point of the model, its *bases*: some of the nodes that have come to it, which later searches start
    /// from.
    pub bases: Vec<Vec<NodeRef>>,
    /// For each skill's game that has been come to, by its step, the first node in it.
    skill_game_starts: BTreeMap<StepId, NodeRef>,
    /// For each `play` step, a node in its game for each of the settings that it has been given.
    game_starts: BTreeMap<StepId, Vec<NodeRef>>,
    /// The combinations of earlier endings with which no route may begin.
    pub impossible_profiles: Vec<Profile>,
    /// The steps of the endless loops that have been met.
    pub looping: HashSet<StepId>,
    /// The options that are known to lock the player in, which long walks leave alone.
    avoided_options: HashSet<BlockId>,
    /// For each point, whether the survey has tried all its transitions.
    surveyed: Vec<bool>,
    /// How many transitions have covered something new, or come to a point for the first time.
    discoveries: usize,
    /// The search's own chance, apart from the story's dice.
    rng: Dice,
    /// The work done so far, in the units of [`Budget`](super::Budget).
    pub work: usize,
    /// How much of the work has gone into playouts of opaque games.
    opaque_work: usize,
}

impl<'a> Search<'a> {
    /// A search that has seen nothing yet. The `locator` finds the model's point for a state.
    pub fn new(story: &'a Story, model: &Model, locator: Locator) -> Self {
        let plays = story.steps.ids().filter_map(|step| story.play(step));
        let mut scene = SceneController::new(story, Language::default());
        scene.tests_assertions = true;
        scene.probe_mut().step_limit = SHORT_STEP_LIMIT;
        scene.probe_mut().meets_encounters = false;
        Self {
            story,
            scene,
            covered: Coverage::new(story),
            interludes: plays.flat_map(Play::interludes).collect(),
            won_by_felling: model.won_by_felling.clone(),
            detour: None,
            played_feats: HashSet::default(),
            witnesses: BTreeMap::new(),
            bases: vec![Vec::new(); locator.point_count()],
            skill_game_starts: BTreeMap::new(),
            game_starts: BTreeMap::new(),
            impossible_profiles: Vec::new(),
            looping: HashSet::default(),
            avoided_options: HashSet::default(),
            surveyed: vec![false; locator.point_count()],
            locator,
            discoveries: 0,
            rng: Dice::seeded(0),
            work: 0,
            opaque_work: 0,
        }
    }

    /// The assumptions under which a goal has been met, if it has. Only some goals keep theirs: for a part of
    /// the story, any path is as good as any other.
    pub fn met(&self, goal: Goal) -> Option<Assumptions> {
        let is_covered = match goal {
            Goal::Arrive(step) => self.covered.arrived[step],
            Goal::Run(step) => self.covered.ran[step],
            Goal::Take(block) => self.covered.taken[block],
            Goal::Show { text, nth, side } => self.covered.shown.contains(&(text, nth, side)),
            Goal::Enter(map, area) => self.covered.areas.contains(&(map, area)),
            Goal::Finish(..)
            | Goal::Break(_)
            | Goal::End(_)
            | Goal::GameOver
            | Goal::Fault(..)
            | Goal::CallTooDeep(_) => {
                return self.witnesses.get(&goal).map(|node| node.assumptions);
            }
        };
        is_covered.then_some(Assumptions::Fair)
    }

    /// How many different errors have been met.
    pub fn count_errors(&self) -> usize {
        self.witnesses.keys().filter(|goal| goal.is_error()).count()
    }

    /// Begins the story, with some endings seen before.
    pub fn begin(&mut self, reached: Vec<EndingId>, allowed: Assumptions) -> Option<NodeRef> {
        self.take_transition(None, SearchTransition::Begin { seed: 0, reached }, allowed)
    }

    /// Takes a transition, and records all that happens. If lines are `allowed` to be interrupted, it stops at each.
    pub fn take_transition(
        &mut self,
        from: Option<&NodeRef>,
        transition: SearchTransition,
        allowed: Assumptions,
    ) -> Option<NodeRef> {
        let granularity = if allowed == Assumptions::MidLine {
            Granularity::Lines
        } else {
            Granularity::Prompts
        };
        let node = self.successor(from, transition, granularity)?;
        let is_new = self.record(&node);
        let node = self.leave_skill_games(node)?;
        self.offer_as_base(&node, is_new);
        Some(node)
    }

    /// Takes a transition and records all that happens, but keeps no base while play stays within a game: that may be
    /// half way through the game's own menus, which is no place to start from.
    fn take_in_game(&mut self, from: &NodeRef, transition: SearchTransition) -> Option<NodeRef> {
        let node = self.successor(Some(from), transition, Granularity::Prompts)?;
        let is_new = self.record(&node);
        let stays_in_game = node.state.waiting == Waiting::Move && node.point == from.point;
        if !stays_in_game && !is_in_skill_game(&node.state) {
            self.offer_as_base(&node, is_new);
        }
        Some(node)
    }

    /// Records the transition that has just led to a node, and tells whether it covered anything new.
    fn record(&mut self, node: &NodeRef) -> bool {
        let is_new = match self.scene.trace() {
            Some(trace) => self.covered.add(trace),
            None => false,
        };
        if is_new || node.point.is_some_and(|point| self.is_unvisited(point)) {
            self.discoveries += 1;
        }
        if node.fault.is_none() && is_in_skill_game(&node.state) {
            self.skill_game_starts
                .entry(node.state.now.at)
                .or_insert_with(|| node.clone());
        }
        self.note_game_start(node, MAX_SETTINGS);
        // A game that ends before it needs a move has been played, however the player came to it.
        let needed_no_move = node.parent.as_ref().is_none_or(|parent| parent.state.game().is_none());
        if (node.is_played && !node.has_cheated()) || needed_no_move {
            self.played_feats.extend(&node.feats);
        }
        for goal in node.goals() {
            let best = self.witnesses.entry(goal).or_insert_with(|| node.clone());
            if node.cost() < best.cost() {
                *best = node.clone();
            }
        }
        is_new
    }

    fn is_unvisited(&self, point: PointId) -> bool {
        self.bases[point].is_empty()
    }

    /// Keeps a node as a base if it is the first at its point; or if it is a prompt that covered something new, or
    /// that assumes less than the others there.
    fn offer_as_base(&mut self, node: &NodeRef, is_new: bool) {
        let Some(point) = node.point else { return };
        let bases = &mut self.bases[point];
        let assumes_least = || bases.iter().all(|base| base.assumptions > node.assumptions);
        if bases.is_empty() || (node.is_prompt() && (is_new || assumes_least())) {
            bases.push(node.clone());
        }
        if bases.len() > MAX_BASES {
            bases.swap_remove(PERMANENT_BASES + self.rng.below(MAX_BASES - PERMANENT_BASES));
        }
    }
}
