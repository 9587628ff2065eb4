//! Playing the story for real. Only what happens here is ever called reachable, and only faults met here are reported.

mod attempts;
mod games;
mod guided;
mod shorten;
mod spot;
mod suppose;
mod survey;
mod trials;

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashSet;
pub use guided::{Guide, Missed};
pub use spot::{Reach, Spot, Way, path, route};

use super::model::{Goal, Locator};
use super::route::PATIENCE;
use crate::base::diagnostic::Code;
use crate::base::id::{BlockId, EndingId, MapId, Rows, StepId, TextId};
use crate::base::text::Language;
use crate::play::controller::{Action, MAX_STEPS, Moment, SceneController, Stage, State, Stop, Throws, Trace, Waiting};
use crate::rules::world::Dice;
use crate::story::Story;

/// The most spots that are kept at one point, for later searches to start from.
const BASES: usize = 24;

/// What has happened at least once.
struct Coverage {
    arrived: Rows<StepId, bool>,
    /// The steps whose guard held too.
    ran: Rows<StepId, bool>,
    taken: Rows<BlockId, bool>,
    shown: HashSet<(TextId, usize, bool)>,
    areas: HashSet<(MapId, usize)>,
}

impl Coverage {
    /// Adds what a run went through, and tells whether any of that is new.
    fn add(&mut self, trace: &Trace) -> bool {
        let mut is_new = false;
        for &(step, ran) in &trace.steps {
            is_new |= !std::mem::replace(&mut self.arrived[step], true);
            is_new |= ran && !std::mem::replace(&mut self.ran[step], true);
        }
        for &block in &trace.blocks {
            is_new |= !std::mem::replace(&mut self.taken[block], true);
        }
        for &side in &trace.sides {
            is_new |= self.shown.insert(side);
        }
        for &area in &trace.areas {
            is_new |= self.areas.insert(area);
        }
        is_new
    }
}

pub struct Search<'a> {
    story: &'a Story,
    locator: Locator,
    scene: SceneController<'a>,
    covered: Coverage,
    /// The best way found to each ending and each fault.
    pub finals: BTreeMap<Goal, Spot>,
    /// For each point, some of the spots that have come to it.
    pub bases: Vec<Vec<Spot>>,
    /// The steps of the endless loops that have been met.
    pub looping: HashSet<StepId>,
    /// The options that are known to lock the player in, which walks leave alone.
    shunned: HashSet<BlockId>,
    /// The points whose ways the survey has all tried.
    surveyed: Vec<bool>,
    /// How many times something new has happened.
    news: usize,
    whim: Dice,
    /// In the units of [`Budget`](super::Budget).
    pub work: usize,
    /// How much of that has gone into bouts of opaque games.
    opaque_work: usize,
}

impl<'a> Search<'a> {
    pub fn new(story: &'a Story, locator: Locator) -> Self {
        let mut scene = SceneController::new(story, Language::default());
        scene.step_limit = PATIENCE;
        let steps = || story.steps.ids().map(|_| false).collect();
        let taken = story.blocks.ids().map(|_| false).collect();
        Self {
            story,
            scene,
            covered: Coverage {
                arrived: steps(),
                ran: steps(),
                taken,
                shown: HashSet::default(),
                areas: HashSet::default(),
            },
            finals: BTreeMap::new(),
            bases: vec![Vec::new(); locator.len()],
            looping: HashSet::default(),
            shunned: HashSet::default(),
            surveyed: vec![false; locator.len()],
            locator,
            news: 0,
            whim: Dice::seeded(0),
            work: 0,
            opaque_work: 0,
        }
    }

    /// How much it has taken to meet a goal, if that has been done. For a part of the story, any way is as good as any.
    pub fn met(&self, goal: Goal) -> Option<Reach> {
        let is_met = match goal {
            Goal::Arrive(step) => self.covered.arrived[step],
            Goal::Run(step) => self.covered.ran[step],
            Goal::Take(block) => self.covered.taken[block],
            Goal::Show { text, nth, side } => self.covered.shown.contains(&(text, nth, side)),
            Goal::Enter(map, area) => self.covered.areas.contains(&(map, area)),
            Goal::End(_) | Goal::GameOver | Goal::Fault(..) | Goal::Beyond(_) => {
                return self.finals.get(&goal).map(|spot| spot.reach);
            }
        };
        is_met.then_some(Reach::Fair)
    }

    /// Begins the story.
    fn begin(&mut self, reached: Vec<EndingId>, reach: Reach) -> Option<Spot> {
        self.go(None, Way::Begin { seed: 0, reached }, reach)
    }

    /// Takes a way, and notes all that happens. With a `reach` that can interrupt lines, it stops at them.
    pub fn go(&mut self, from: Option<&Spot>, way: Way, reach: Reach) -> Option<Spot> {
        let spot = self.leg(from, way, reach == Reach::MidLine)?;
        self.note(&spot, true);
        Some(spot)
    }

    /// Notes what happened on the leg that has just led to a spot.
    fn note(&mut self, spot: &Spot, can_be_base: bool) {
        let is_new = self.scene.trace.as_ref().is_some_and(|trace| self.covered.add(trace));
        let is_first = spot.point.is_some_and(|point| self.bases[point].is_empty());
        self.news += usize::from(is_new || is_first);
        let goal = match (&spot.fault, spot.state.waiting) {
            (Some(fault), _) => Some(Goal::Fault(fault.code, fault.span)),
            (None, Waiting::Ended(ending)) => Some(Goal::End(ending)),
            _ => None,
        };
        if let Some(goal) = goal {
            let best = self.finals.entry(goal).or_insert_with(|| spot.clone());
            if (spot.reach, spot.moves) < (best.reach, best.moves) {
                *best = spot.clone();
            }
        }
        if let Some(bases) = spot.point.filter(|_| can_be_base).map(|point| &mut self.bases[point]) {
            let is_fairest = || bases.iter().all(|base| base.reach > spot.reach);
            if is_first || spot.is_prompt() && (is_new || is_fairest()) {
                bases.push(spot.clone());
            }
            if bases.len() > BASES {
                bases.swap_remove(2 + self.whim.below(BASES - 2));
            }
        }
    }

    /// Takes a way, if it can be taken. What happens is left in the scene's trace.
    fn leg(&mut self, from: Option<&Spot>, way: Way, stops_at_lines: bool) -> Option<Spot> {
        let (state, result) = self.run(from, &way, stops_at_lines)?;
        let fault = match result {
            Ok(()) => None,
            Err(Stop::Refused { .. }) => return None,
            Err(Stop::Fault(fault)) if fault.code == Code::Playthrough => return None,
            Err(Stop::Fault(fault)) => Some(fault),
        };
        let is_suspect = |span| {
            self.scene.step_limit < MAX_STEPS && !self.finals.contains_key(&Goal::Fault(Code::EndlessLoop, span))
        };
        if fault
            .as_ref()
            .is_some_and(|fault| fault.code == Code::EndlessLoop && is_suspect(fault.span))
        {
            return self.leg_with_all_patience(from, way, stops_at_lines);
        }
        let point = self.locator.locate(self.story, &state).filter(|_| fault.is_none());
        let reach = from.map_or(Reach::Fair, |from| from.reach.max(reach_of(from, &way)));
        let moves = from.map_or(0, |from| from.moves) + usize::from(matches!(way, Way::Act(_)));
        Some(Rc::new(spot::Node {
            before: from.cloned(),
            way,
            state,
            fault,
            point,
            reach,
            moves,
            picks: Default::default(),
        }))
    }

    /// A story that has shown that it can run so long and still go on is given all the time from then on.
    fn leg_with_all_patience(&mut self, from: Option<&Spot>, way: Way, stops_at_lines: bool) -> Option<Spot> {
        self.scene.step_limit = MAX_STEPS;
        let spot = self.leg(from, way, stops_at_lines)?;
        if let Some(trace) = self
            .scene
            .trace
            .as_ref()
            .filter(|_| spot.fault.as_ref().is_some_and(|fault| fault.code == Code::EndlessLoop))
        {
            self.looping
                .extend(trace.steps.iter().rev().take(PATIENCE).map(|&(step, _)| step));
            self.scene.step_limit = PATIENCE;
        }
        Some(spot)
    }

    fn run(&mut self, from: Option<&Spot>, way: &Way, stops_at_lines: bool) -> Option<(State, Result<(), Stop>)> {
        let (story, scene) = (self.story, &mut self.scene);
        let mut state = match (from, way) {
            (Some(from), _) => from.fault.is_none().then(|| from.state.clone())?,
            (None, Way::Begin { seed, reached }) => {
                let mut world = story.opening.clone();
                for &ending in reached {
                    world.reached[ending] = true;
                }
                let dice = Dice::seeded(*seed);
                State::at(Moment {
                    at: StepId::FIRST,
                    frames: Vec::new(),
                    world,
                    dice,
                    stage: Stage::default(),
                })
            }
            (None, _) => return None,
        };
        if (state.waiting == Waiting::Throw) != matches!(way, Way::Throw(_) | Way::Drift) {
            return None;
        }
        (scene.throws, scene.trace) = (Throws::Held, Some(Trace::default()));
        scene.cues.clear();
        scene.loaded_dice.clear();
        let labor = scene.work();
        let resume =
            |scene: &mut SceneController, state: &mut State| scene.resume(state.clone()).map(|next| *state = next);
        let result = match way {
            Way::Begin { .. } => scene
                .begin(state.now.world.clone(), state.now.dice.clone(), story.header.start)
                .map(|begun| state = begun),
            Way::Act(action) => scene.act(&mut state, action.clone()),
            Way::Throw(values) => {
                (scene.throws, scene.loaded_dice, state.waiting) =
                    (Throws::Released, values.clone().into(), Waiting::Nothing);
                resume(scene, &mut state)
            }
            Way::Drift => {
                (scene.throws, state.waiting) = (Throws::Dice, Waiting::Nothing);
                resume(scene, &mut state)
            }
            Way::GoOn if state.waiting == Waiting::Move => scene.run_to_prompt(&mut state),
            Way::GoOn => scene.act(&mut state, Action::Advance),
            Way::Luck(seed) => {
                state.now.dice = Dice::seeded(*seed);
                return Some((state, Ok(())));
            }
            Way::Stroll(cell) => {
                state.stand_at(*cell);
                state.waiting = Waiting::Reopening;
                resume(scene, &mut state)
            }
            Way::Suppose(supposed) => {
                scene.suppose(&mut state, supposed.clone());
                resume(scene, &mut state)
            }
            Way::Fire(nth) => {
                let entry = scene.playing(&state)?.during.get(*nth)?;
                scene.fire(&mut state, entry).and_then(|()| resume(scene, &mut state))
            }
        };
        let is_stop = |scene: &SceneController, state: &State| {
            scene.is_unplayed(state)
                || stops_at_lines && state.waiting != Waiting::Move && self.locator.locate(story, state).is_some()
        };
        let result = result.and_then(|()| scene.run_until(&mut state, is_stop));
        let (steps, options) = scene
            .trace
            .as_ref()
            .map_or((0, 0), |trace| (trace.steps.len(), trace.options));
        // A game words all its offers for every move.
        let in_game = if state.game().is_some() {
            100 + 20 * story.catalog.items.len()
        } else {
            0
        };
        self.work += 40 + 4 * steps + options / 4 + in_game + (scene.work() - labor) / 64;
        Some((state, result))
    }
}

/// How much one way asks for.
fn reach_of(from: &Spot, way: &Way) -> Reach {
    // A playthrough settles a battle before the foes have begun, or else after a move of its own.
    let mut earlier = std::iter::successors(Some(from), |spot| spot.before.as_ref());
    let foes_began =
        |spot: &Spot| spot.way == Way::GoOn && spot.before.as_ref().is_some_and(|before| before.is_prompt());
    match way {
        Way::Act(_) if !from.is_prompt() => Reach::MidLine,
        Way::Act(Action::Cheat(_)) => Reach::Cheating,
        Way::Act(Action::Settle(..))
            if earlier
                .find(|spot| foes_began(spot) || matches!(spot.way, Way::Act(_)))
                .is_some_and(foes_began) =>
        {
            Reach::Assumed
        }
        Way::Stroll(_) | Way::Suppose(_) | Way::Fire(_) => Reach::Assumed,
        _ => Reach::Fair,
    }
}
