//! Preparing for a game that could not be won as the plan comes to it.
//!
//! Play goes back to an earlier prompt and wanders, as a player does who has lost to a boss: it tries each option, repeats
//! those that make the party stronger, shops, and rests. Whenever the party has become clearly stronger, or something that
//! the game asks about has changed, it picks the plan up again.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};

use super::NO_GOAL;
use super::follower::{PlanFollower, Stuck, Waypoint};
use super::outfit::measure_for;
use super::plan::{GameLeg, Leg, place_of};
use super::strength::StrengthMeasure;
use crate::base::id::StepId;
use crate::check::games::GameAim;
use crate::check::search::{NodeRef, SearchTransition};
use crate::play::controller::{Action, Waiting};
use crate::rules::expr::Read;
use crate::rules::games::Outcome;
use crate::rules::world::World;
use crate::story::{Aspect, Story};

/// By how many percent the party must have grown before the game is tried again.
const MARGIN: i64 = 12;
/// A walk ends after this many moves in a row that have brought nothing.
const MAX_IDLE_MOVES: usize = 80;
/// Of the effort, one walk may take one part in this many.
const WALK_SHARE: usize = 3;
/// Of the effort, one try at the game may take one part in this many.
const TRY_SHARE: usize = 24;
/// The work that may go into a game that a walk comes across.
const SIDE_GAME_EFFORT: usize = 100_000;
/// The most throws and games between two prompts of a walk.
const MAX_STAGES_OF_MOVE: usize = 50;
/// The penalty for making a move that does not pay. One that pays gets 1, and so is made this many times as often.
const FRUITLESS_PENALTY: usize = 6;

/// What came of following the plan on, once play had got past the game.
type PastGame = Result<NodeRef, Box<Stuck>>;

/// What the walks for one game know.
struct Preparation<'s> {
    game: &'s GameLeg,
    stuck: &'s mut Stuck,
    measure: StrengthMeasure<'s>,
    /// What the game's settings, entries, actions and foes read of the story.
    reads: Vec<Read>,
    is_for_gold: bool,
    /// The penalty of each move so far, by its prompt and its action in words. The least is tried first.
    penalties: HashMap<(StepId, String), usize>,
    /// The greatest strength with which the game has been tried.
    strength_tried: i64,
    /// The fingerprints of the circumstances in which it has been tried.
    circumstances_tried: HashSet<u64>,
    /// The prompt from which the present walk has started.
    start: Waypoint,
    /// Whether the present walk also makes moves that cost something for no gain, once each.
    tries_everything: bool,
    further: Option<PastGame>,
}

impl Preparation<'_> {
    fn strength(&self, world: &World) -> i64 {
        if self.is_for_gold {
            world.gold
        } else {
            self.measure.present(world)
        }
    }

    /// Whether a move has brought strength, gold or experience.
    fn has_gained(&self, before: &World, after: &World) -> bool {
        self.strength(after) > self.strength(before)
            || after.gold > before.gold
            || experience(after) > experience(before)
    }

    /// Whether a move has cost gold, or strength that a rest does not bring back.
    fn has_lost(&self, before: &World, after: &World) -> bool {
        after.gold < before.gold || self.measure.lasting(after) < self.measure.lasting(before)
    }

    /// A fingerprint of all but strength that may make the game go otherwise.
    fn circumstances(&self, node: &NodeRef) -> u64 {
        let world = &node.state.now.world;
        let mut hasher = FixedState::default().build_hasher();
        for &read in &self.reads {
            world.read(self.measure.catalog, read).hash(&mut hasher);
        }
        for (_, &count) in world.items.iter() {
            (count > 0).hash(&mut hasher);
        }
        node.state
            .outermost_game()
            .map(|running| format!("{:?}", running.settings))
            .hash(&mut hasher);
        hasher.finish()
    }
}

/// All that the game of a step reads of the story, apart from the party's stats.
fn reads_of_game(story: &Story, step: StepId) -> Vec<Read> {
    let mut reads = Vec::new();
    let Some(play) = story.play(step) else { return reads };
    let declared = play.declaration(&story.catalog);
    let mut steps = vec![&story.steps[step]];
    steps.extend(play.interludes().flat_map(|body| story.steps_within(body)));
    if declared.uses_skills {
        steps.extend(story.skill_games().map(|step| &story.steps[step]));
    }
    for step in steps {
        step.kind.account(&mut |aspect| {
            if let Aspect::Reads(expr) = aspect {
                reads.extend(expr.reads());
            }
        });
        reads.extend(step.guard.iter().flat_map(|guard| guard.expr.reads()));
    }
    for enemy in declared.opposition.iter().flat_map(|foes| foes.all()) {
        let conditions = story.catalog.enemies[enemy]
            .tactics
            .iter()
            .filter_map(|tactic| tactic.condition.as_ref());
        reads.extend(conditions.flat_map(|(condition, _)| condition.reads()));
    }
    reads.retain(|read| !matches!(read, Read::Game(_) | Read::Score | Read::Stat(..)));
    reads
}

/// The prompts to start walks from: the latest, and then ever earlier ones, down to the first.
fn starts_among(trail: &[Waypoint]) -> Vec<Waypoint> {
    let mut starts = Vec::new();
    let mut steps_back = 1;
    while steps_back < trail.len() {
        starts.push(trail[trail.len() - steps_back].clone());
        steps_back *= 2;
    }
    starts.extend(trail.first().cloned());
    starts
}

impl PlanFollower<'_, '_> {
    /// Prepares for the game at which play is stuck, with up to some `effort`. If play then gets past the game, it gives
    /// what came of the rest of the plan.
    pub(super) fn prepare(&mut self, stuck: &mut Stuck, effort: usize) -> Option<PastGame> {
        let story = self.search.story;
        let (Some(Leg::Game(game)), Some(_)) = (self.plan.legs.get(stuck.leg), &stuck.missed) else {
            return None;
        };
        let starts = starts_among(&stuck.trail);
        let mut preparation = Preparation {
            game,
            measure: measure_for(story, game),
            reads: reads_of_game(story, game.step),
            is_for_gold: self.search.declared_game(&game.start.state)?.declared.wager.is_some(),
            penalties: HashMap::default(),
            strength_tried: 0,
            circumstances_tried: HashSet::default(),
            start: starts.first()?.clone(),
            tries_everything: false,
            further: None,
            stuck,
        };
        if preparation.measure.foe.is_none() && !preparation.is_for_gold && preparation.reads.is_empty() {
            return None;
        }

        let usual_effort = std::mem::replace(&mut self.game_effort, effort / TRY_SHARE);
        let had_outfits = std::mem::replace(&mut self.outfits, true);
        let limit = self.work() + effort;
        for start in starts {
            for tries_everything in [false, true] {
                if preparation.further.is_none() && self.work() < limit {
                    preparation.start = start.clone();
                    preparation.tries_everything = tries_everything;
                    self.wander(&mut preparation, limit.min(self.work() + effort / WALK_SHARE));
                }
            }
        }
        self.game_effort = usual_effort;
        self.outfits = had_outfits || preparation.further.is_some();
        preparation.further
    }

    /// Makes one walk, until the game has been got past or the work comes to a limit.
    fn wander(&mut self, preparation: &mut Preparation, limit: usize) {
        // A walk may start in a shop.
        let Some(mut node) = self.go_to_next_prompt(preparation, preparation.start.node.clone()) else {
            return;
        };
        let mut strongest = node.clone();
        let mut richest = node.state.now.world.gold;
        let mut idle_moves = 0;
        while preparation.further.is_none() && idle_moves < MAX_IDLE_MOVES && self.work() < limit {
            self.try_game_if_worth_it(preparation, &node, MARGIN);
            let moves_known = preparation.penalties.len();
            let Some(next) = self.make_move(preparation, &node) else {
                break;
            };
            let has_learnt = experience(&next.state.now.world) > experience(&node.state.now.world);
            node = next;
            let world = &node.state.now.world;
            let is_stronger = preparation.strength(world) > preparation.strength(&strongest.state.now.world);
            if is_stronger && self.leg_to_resume(preparation, &node).is_some() {
                strongest = node.clone();
            }
            let has_earned = world.gold > richest || has_learnt;
            richest = richest.max(world.gold);
            idle_moves += 1;
            if is_stronger || has_earned || preparation.penalties.len() > moves_known {
                idle_moves = 0;
            }
        }
        self.try_game_if_worth_it(preparation, &strongest, 0);
    }

    /// The leg at which the plan can be picked up from a node, on the way to the game.
    fn leg_to_resume(&self, preparation: &Preparation, node: &NodeRef) -> Option<usize> {
        let later = self.plan.next_leg(node, preparation.start.leg);
        let on_the_way = later.filter(|&leg| leg <= preparation.stuck.leg);
        on_the_way.or_else(|| self.plan.earlier_leg(node, preparation.start.leg))
    }

    /// Picks the plan up from a node, if the party has grown by some percent or the circumstances are new.
    fn try_game_if_worth_it(&mut self, preparation: &mut Preparation, node: &NodeRef, margin: i64) {
        let Some(leg) = self.leg_to_resume(preparation, node) else {
            return;
        };
        let strength = preparation.strength(&node.state.now.world);
        let is_fight_or_wager = preparation.measure.foe.is_some() || preparation.is_for_gold;
        let is_stronger =
            is_fight_or_wager && strength > preparation.strength_tried + preparation.strength_tried * margin / 100;
        let is_new = preparation.circumstances_tried.insert(preparation.circumstances(node));
        if preparation.further.is_some() || !(is_stronger || is_new) {
            return;
        }
        preparation.strength_tried = preparation.strength_tried.max(strength);
        match self.follow(Waypoint {
            node: node.clone(),
            leg,
        }) {
            Err(stuck) if stuck.leg <= preparation.stuck.leg => preparation.stuck.take_in(*stuck),
            Err(mut stuck) => {
                let before_walk = preparation.stuck.trail.iter().filter(|passed| passed.leg < leg);
                stuck.trail.splice(..0, before_walk.cloned());
                preparation.further = Some(Err(stuck));
            }
            arrived => preparation.further = Some(arrived),
        }
    }

    /// Makes the move with the least penalty that leads to another prompt without doing harm.
    fn make_move(&mut self, preparation: &mut Preparation, node: &NodeRef) -> Option<NodeRef> {
        let mut moves = Vec::new();
        for action in self.moves_outside_games(node) {
            let key = (node.state.now.at, format!("{action:?}"));
            let penalty = preparation.penalties.get(&key).copied().unwrap_or(0);
            moves.push((penalty, self.real.rng.below(1000), key, action));
        }
        moves.sort_by_key(|&(penalty, tie_break, ..)| (penalty, tie_break));
        let before = &node.state.now.world;
        for (penalty, _, key, action) in moves {
            let next = self.take_action(preparation, node, action);
            let after = next.as_ref().map(|next| &next.state.now.world);
            let has_paid = after.is_some_and(|after| preparation.has_gained(before, after));
            let is_free = after.is_some_and(|after| !preparation.has_lost(before, after));
            let is_experiment = next.is_some() && preparation.tries_everything && penalty == 0;
            *preparation.penalties.entry(key).or_default() += if has_paid { 1 } else { FRUITLESS_PENALTY };
            if has_paid || is_free || is_experiment || preparation.further.is_some() {
                return next;
            }
        }
        None
    }

    /// Every option, encounter, talk and item with steps; or at a question, the plan's answers.
    fn moves_outside_games(&self, node: &NodeRef) -> Vec<Action> {
        let scene = &self.search.scene;
        let state = &node.state;
        if state.waiting == Waiting::Answer {
            if let Some(leg) = self.plan.next_leg(node, 0)
                && let Leg::Step(_, SearchTransition::Act(answer)) = &self.plan.legs[leg]
            {
                return vec![answer.clone()];
            }
            return vec![Action::Answer(String::new())];
        }
        let options = scene.options(state).unwrap_or_default();
        let open = options.iter().filter(|shown| shown.locked.is_none());
        let mut moves: Vec<Action> = open.map(|shown| Action::Choose(shown.index)).collect();
        moves.extend(scene.open_encounters(state).into_iter().map(Action::Encounter));
        moves.extend(scene.talkers(state).into_iter().map(Action::Talk));
        let uses = scene.inventory_actions(state).into_iter();
        moves.extend(uses.filter(|action| matches!(action, Action::Use(_, None))));
        moves
    }

    /// Does something, and goes on to the next prompt. If it starts the game that is being prepared for, the party is
    /// outfitted first.
    fn take_action(&mut self, preparation: &mut Preparation, from: &NodeRef, action: Action) -> Option<NodeRef> {
        let mut node = self.search.step(from, SearchTransition::Act(action.clone()))?;
        if place_of(&node)? == preparation.game.step {
            let outfitted = self.outfit_for(from.clone(), preparation.game);
            node = self.search.step(&outfitted, SearchTransition::Act(action))?;
        }
        self.go_to_next_prompt(preparation, node)
    }

    /// Goes on through throws and games to the next prompt outside them. If the way leads into the game that is being
    /// prepared for, that is tried, and the walk goes elsewhere.
    fn go_to_next_prompt(&mut self, preparation: &mut Preparation, mut node: NodeRef) -> Option<NodeRef> {
        for _ in 0..MAX_STAGES_OF_MOVE {
            if place_of(&node)? == preparation.game.step {
                self.try_game_if_worth_it(preparation, &node, MARGIN / 2);
                return None;
            }
            if node.state.game().is_some() {
                node = self.get_through_game(preparation, node)?;
            } else if node.state.waiting == Waiting::Throw {
                node = self.search.step(&node, SearchTransition::Throw(Vec::new()))?;
            } else {
                return Some(self.improve(node, |world| preparation.measure.lasting(world)));
            }
        }
        None
    }

    /// Shops, or plays a game to win it if that is easy.
    fn get_through_game(&mut self, preparation: &Preparation, mut start: NodeRef) -> Option<NodeRef> {
        let trades = self.search.declared_game(&start.state)?.declared.trades;
        let mut aim = GameAim {
            outcome: Some(Outcome::Win),
            is_flexible: true,
            ..GameAim::default()
        };
        if !trades.is_empty() {
            aim.outcome = Some(Outcome::Leave);
            let after_shopping = self.shop(&start, &trades, preparation.measure, preparation.tries_everything);
            if !after_shopping.is_in_game_of(&start) {
                return Some(after_shopping);
            }
            start = after_shopping;
        }
        let mut after = None;
        let mut accepts = |moves: &[Action]| {
            after = self
                .search
                .make_moves(&start, moves, NO_GOAL)
                .filter(|after| after.point.is_some());
            after.is_some()
        };
        self.real
            .player
            .play(&start.state, &aim, SIDE_GAME_EFFORT, &mut accepts)
            .ok()?;
        after
    }
}

fn experience(world: &World) -> i64 {
    world.members.iter().map(|(_, member)| member.xp).sum()
}
