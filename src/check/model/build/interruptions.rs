//! Interruptions: the cheats, items and talks whose steps the player can set off whenever the story waits.

use foldhash::HashSet;

use super::{Continuation, ModelBuilder};
use crate::base::id::{BlockId, CharacterId, CheatId, GameId, Id, ItemId};
use crate::check::model::point::{ControlLocation, StepPhase};
use crate::check::model::stack::{ModelFrame, StackId};
use crate::check::model::{Control, EdgeKind, Fact, PointId, Term};
use crate::rules::expr::{Op, Read};
use crate::rules::games::Outcome;
use crate::story::{Aspect, Cheat, CheatScope, Owner, Story, Successor};

/// What the player does to set an interruption off.
#[derive(Clone, Copy)]
enum InterruptionSource<'a> {
    Cheat(CheatId, &'a Cheat),
    Item(ItemId),
    Talk(CharacterId),
}

/// Steps that the player can set off whenever the story waits.
#[derive(Clone, Copy)]
pub(super) struct Interruption<'a> {
    source: InterruptionSource<'a>,
    body: BlockId,
    /// Whether its steps can need the player.
    has_prompt: bool,
}

impl<'a> Interruption<'a> {
    pub fn all(story: &'a Story) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |source, body| {
            all.push(Self {
                source,
                body,
                has_prompt: has_prompt(story, body),
            });
        };
        for (id, cheat) in story.cheats.iter() {
            add(InterruptionSource::Cheat(id, cheat), cheat.body);
        }
        for (id, item) in story.catalog.items.iter() {
            if let Some(body) = item.steps {
                add(InterruptionSource::Item(id), body);
            }
        }
        for (id, character) in story.catalog.characters.iter() {
            if let Some(body) = character.talk {
                add(InterruptionSource::Talk(id), body);
            }
        }
        all
    }
}

/// Whether some steps, or any that they call, can need the player before they are over.
fn has_prompt(story: &Story, body: BlockId) -> bool {
    let mut pending = vec![body];
    let mut called = HashSet::default();
    while let Some(block) = pending.pop() {
        for &step in &story.blocks[block].steps {
            let kind = &story.steps[step].kind;
            if kind.has(|aspect| matches!(aspect, Aspect::Forks | Aspect::Asks)) {
                return true;
            }
            for lead in kind.leads() {
                match lead {
                    Successor::Branch { block, .. } => pending.push(block),
                    Successor::Call(event) if called.insert(event) => pending.push(story.events[event].body),
                    Successor::Call(_)
                    | Successor::Below(_)
                    | Successor::Jump(_)
                    | Successor::Reopen(_)
                    | Successor::Return
                    | Successor::End(_) => {}
                }
            }
        }
    }
    false
}

/// The condition that `condition` holds, and that `once` has not used a cheat up.
fn unless_spent(condition: Term, id: CheatId, cheat: &Cheat) -> Term {
    if cheat.once {
        condition.and(Term::from(Fact::CheatUsed(id)).not())
    } else {
        condition
    }
}

impl ModelBuilder<'_> {
    fn is_interrupted(&self, stack: StackId) -> bool {
        self.stacks
            .frames(stack)
            .any(|frame| matches!(frame, ModelFrame::Interruption { .. } | ModelFrame::PureInterruption))
    }

    /// Whether the model lets the player interrupt lines on this stack. Interruptions could nest without end, so inside one
    /// it allows them only at prompts, and only those that have no prompt of their own.
    pub(super) fn is_line_interruptible(&self, stack: StackId) -> bool {
        if self.interruptions.is_empty() && self.model.inventory.is_empty() {
            return false;
        }
        let is_aside = |frame| matches!(frame, ModelFrame::Interlude { is_aside: true, .. });
        !self.is_interrupted(stack) && !self.stacks.frames(stack).any(is_aside)
    }

    /// Adds an edge for each interruption that is possible at a point, and notes whether the inventory can be used there.
    pub(super) fn add_interruption_edges(&mut self, point: PointId) {
        let stack = self.model.points[point].location.stack;
        let is_nested = self.is_interrupted(stack);
        for interruption in self.interruptions.clone() {
            if is_nested && interruption.has_prompt {
                continue;
            }
            let body = interruption.body;
            match interruption.source {
                InterruptionSource::Cheat(id, cheat) => self.add_cheat_edges(point, id, cheat),
                InterruptionSource::Item(item) => {
                    // An item with a price is used up, and a key item stays.
                    let used_up = self.story.catalog.items[item].price.is_some().then_some(item);
                    self.add_item_or_talk_edge(point, self.has_spare(item), body, used_up);
                }
                InterruptionSource::Talk(who) => {
                    self.add_item_or_talk_edge(point, Read::InParty(who).into(), body, None)
                }
            }
        }
        self.model.points[point].after_inventory = self.point_after_inventory(point);
    }

    fn add_cheat_edges(&mut self, point: PointId, id: CheatId, cheat: &Cheat) {
        let location = self.model.points[point].location;
        self.add_cheat_edge_in_skill_game(point, id, cheat);
        let running_game = self
            .stacks
            .game(location.stack)
            .and_then(|play| self.story.game_id(play));
        let is_in_scope = self.is_in_scope(location, cheat, running_game);
        let can_enter = unless_spent(is_in_scope, id, cheat);
        let condition = cheat.condition.as_ref();
        if condition.is_some_and(|condition| condition.expr.divides()) {
            // Merely entering the code may run into a fault.
            self.add_edge(point, EdgeKind::Cheat, can_enter.clone(), |builder| {
                builder.evaluate_condition(location.stack, condition);
                Continuation::Point(location)
            });
        }
        let fires = can_enter.and(self.condition(location.stack, condition));
        self.add_edge(point, EdgeKind::Cheat, fires, |builder| {
            builder.assign(Read::Cheated, true);
            builder.assign(Fact::CheatUsed(id), true);
            builder.interrupt(location, cheat.body, cheat.outcome)
        });
    }

    /// The model does not follow a skill's game, which may be running whenever a battle waits. A cheat that is entered
    /// there ends no battle, and what its `if` reads of the game is not known.
    fn add_cheat_edge_in_skill_game(&mut self, point: PointId, id: CheatId, cheat: &Cheat) {
        let story = self.story;
        let location = self.model.points[point].location;
        if story.skill_games().next().is_none() {
            return;
        }
        let declared = self.running_declaration(location.stack);
        if !declared.is_some_and(|declared| declared.uses_skills) {
            return;
        }
        let in_each_game = story
            .skill_games()
            .map(|step| self.is_in_scope(location, cheat, story.game_id(step)));
        let may_fire = unless_spent(Term::any(in_each_game).and(Term::UNKNOWN_TRUTH), id, cheat);
        self.add_edge(point, EdgeKind::Cheat, may_fire, |builder| {
            builder.assign(Read::Cheated, true);
            builder.assign(Fact::CheatUsed(id), true);
            builder.interrupt(location, cheat.body, None)
        });
    }

    /// The condition that a cheat's `only` allows it at a location, while some game is running or none.
    fn is_in_scope(&self, location: ControlLocation, cheat: &Cheat, running_game: Option<GameId>) -> Term {
        if cheat.only.is_empty() {
            return Term::TRUE;
        }
        let mut owners = self.owners_under_way(location.stack, location.step);
        let innermost_event = owners.find(|owner| matches!(owner, Owner::Event(_)));
        Term::any(cheat.only.iter().map(|scope| match *scope {
            CheatScope::Event(event) => (innermost_event == Some(Owner::Event(event))).into(),
            CheatScope::Background(background) => Term::from(Fact::Background).op(Op::Equal, background.index() as i64),
            CheatScope::Game(game) => (running_game == Some(game)).into(),
        }))
    }

    /// Adds the edge that runs `body`, the steps of an item or a talk. Neither is possible in a game.
    fn add_item_or_talk_edge(&mut self, point: PointId, guard: Term, body: BlockId, used_up: Option<ItemId>) {
        let location = self.model.points[point].location;
        if self.stacks.game(location.stack).is_some() {
            return;
        }
        // Plain play and playthroughs do not stop at a line, so no proof can count on interrupting one.
        let is_line = self.model.points[point].control == Control::Line;
        let kind = if is_line {
            EdgeKind::Uncertain
        } else {
            EdgeKind::Optional
        };
        self.add_edge(point, kind, guard, |builder| {
            if let Some(item) = used_up {
                builder.remove_items(item, 1);
            } else if builder.may_be_pure(location.stack, body) {
                return builder.enter_pure_interruption(body);
            }
            builder.interrupt(location, body, None)
        });
    }

    /// Runs `body` on top of a location. `outcome` then ends the running game.
    fn interrupt(&mut self, location: ControlLocation, body: BlockId, outcome: Option<Outcome>) -> Continuation {
        let ControlLocation { stack, step, phase } = location;
        let stack = self.push_within_limits(stack, ModelFrame::Interruption { step, phase, outcome }, step);
        self.take_branch(stack, body)
    }

    /// Where play goes on after the inventory has been used at a point. `None` if it cannot be used there.
    fn point_after_inventory(&mut self, point: PointId) -> Option<PointId> {
        let story = self.story;
        let ControlLocation { stack, step, phase } = self.model.points[point].location;
        let forbids_inventory = |frame| match frame {
            ModelFrame::Game(play) => story.game(play).is_some_and(|game| !game.allows.inventory),
            _ => false,
        };
        if self.model.inventory.is_empty() || self.stacks.frames(stack).any(forbids_inventory) {
            return None;
        }
        let has_conditions = story.choice(step).is_some() || story.play(step).is_some();
        if phase == StepPhase::Prompt && has_conditions {
            Some(self.point_at(ControlLocation::new(stack, step, StepPhase::Reopening)))
        } else {
            Some(point)
        }
    }
}
