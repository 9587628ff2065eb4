//! Every move that can be made from a state. Unless the method plays games out, they go each way that they declare.

use std::sync::Arc;

use madang::base::diagnostic::Span;
use madang::play::controller::{Action, SceneController, StackFrame, State, Stop, Throws, Usage, Waiting};
use madang::rules::expr::{Expr, Read, Type};
use madang::rules::games::{Declaration, Means, Move, Outcome};
use madang::rules::world::{Dice, Direction, GearSlot};
use madang::story::{DuringEntry, Play, StepKind};

use super::Method;
use super::key::COMPARED_TEXTS;

/// How many seeds a win is tried with, so that each drop both comes and stays away.
const SEEDS_PER_WIN: u64 = 8;

/// What a move asks of the player.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub is_cheat: bool,
    /// Whether it is a move that no playthrough can spell out.
    pub is_off_route: bool,
}

impl Needs {
    const OFF_ROUTE: Self = Self {
        is_cheat: false,
        is_off_route: true,
    };
}

/// A move that has been made, with what came of it.
pub struct Successor {
    pub result: Result<State, Stop>,
    pub needs: Needs,
    /// The places of the author's rules that it has broken.
    pub broken: Vec<Span>,
}

/// Makes every possible move, each on its own copy of `state`.
pub fn successors(scene: &mut SceneController, state: &State, method: Method) -> Vec<Successor> {
    let mut mover = Mover {
        scene,
        state,
        method,
        successors: Vec::new(),
    };
    mover.make_all_moves();
    mover.successors
}

/// The places of the author's rules that have been broken since this was last asked.
pub fn take_broken_rules(scene: &mut SceneController) -> Vec<Span> {
    let broken = scene.broken_assertions().map(|fault| fault.span).collect();
    scene.cues.clear();
    broken
}

struct Mover<'m, 'story> {
    scene: &'m mut SceneController<'story>,
    state: &'m State,
    method: Method,
    successors: Vec<Successor>,
}

impl Mover<'_, '_> {
    fn make_all_moves(&mut self) {
        let story = self.scene.story;
        match (self.state.waiting, &story.steps[self.state.now.at].kind) {
            (Waiting::Ended(_) | Waiting::GameOver, _) => return,
            (Waiting::Throw, step) => return self.throw_every_roll(step),
            (Waiting::Result, _) => return self.act(Action::Advance),
            (Waiting::Answer, &StepKind::Ask { variable, .. }) => self.answer(story.vars[variable].value.kind()),
            (Waiting::Move, StepKind::Play(play)) if play.game.name != "shop" && !self.method.plays_games => {
                self.play(play)
            }
            (Waiting::Choice | Waiting::Move, _) => self.pick_every_offer(),
            _ => self.act(Action::Advance),
        }
        if self.state.steered(story).is_some() {
            self.step_every_way();
            for encounter in self.scene.open_encounters(self.state) {
                self.act(Action::Encounter(encounter));
            }
        }
        // The checker assumes that nobody interrupts an interruption's own lines.
        let is_interruption = |frame: &StackFrame| matches!(frame, StackFrame::Interrupt { .. });
        if !self.state.now.frames.iter().any(is_interruption) {
            self.use_inventory();
            self.talk_and_cheat();
        }
    }

    fn add(&mut self, result: Result<State, Stop>, needs: Needs) {
        let broken = take_broken_rules(self.scene);
        self.successors.push(Successor { result, needs, broken });
    }

    fn act_on(&mut self, mut state: State, action: Action, needs: Needs) {
        let result = self.scene.act(&mut state, action);
        self.add(result.map(|()| state), needs);
    }

    fn act(&mut self, action: Action) {
        let needs = Needs {
            is_cheat: matches!(action, Action::Cheat(_)),
            // A playthrough does not stop between lines.
            is_off_route: action != Action::Advance && self.scene.forced_action(self.state).is_some(),
        };
        self.act_on(self.state.clone(), action, needs);
    }

    fn throw_every_roll(&mut self, step: &StepKind) {
        let rolls = if matches!(step, StepKind::Random(_)) {
            1..=2
        } else {
            0..=2
        };
        for roll in rolls {
            self.scene.probe_mut().loaded_dice = [roll].into();
            self.scene.probe_mut().throws = Throws::Released;
            let mut state = self.state.clone();
            state.waiting = Waiting::Nothing;
            let result = self.scene.resume(state);
            self.add(result, Needs::default());
        }
    }

    fn answer(&mut self, kind: Type) {
        self.act(Action::Answer(String::new()));
        if kind == Type::Text {
            for text in COMPARED_TEXTS.into_iter().chain(["ash"]) {
                self.act(Action::Answer(text.into()));
            }
        } else {
            for digit in 0..=9 {
                self.act(Action::Answer(digit.to_string()));
            }
        }
    }

    fn pick_every_offer(&mut self) {
        for (offer, action) in self.scene.picks(self.state) {
            if offer.locked.is_none() {
                self.act(action);
            }
        }
        if let Some(amount) = self.scene.prompt(self.state).amount {
            for number in amount.low..=amount.high {
                self.act(Action::Move(Move::Number(number)));
            }
        }
    }

    fn step_every_way(&mut self) {
        for direction in Direction::ALL {
            // No roamer is met, since meeting one is no more than picking it.
            let mut state = self.state.clone();
            if let Some(StackFrame::Walk(walk)) = state.now.frames.last_mut() {
                Arc::make_mut(walk).roamers.all = Default::default();
            }
            self.act_on(state, Action::Step(direction), Needs::OFF_ROUTE);
        }
    }

    fn use_inventory(&mut self) {
        for item in self.scene.story.catalog.items.ids() {
            match self.scene.usage(self.state, item) {
                Ok(Usage::Wear(party)) => party.into_iter().for_each(|who| self.act(Action::Equip(item, who))),
                Ok(Usage::Steps | Usage::Remedy(_)) => self.act(Action::Use(item, None)),
                Err(_) => {}
            }
        }
        for wanted in self.scene.field_skill_uses(self.state) {
            self.act(Action::UseSkill(wanted));
        }
        let world = &self.state.now.world;
        for &incoming in world
            .reserve
            .iter()
            .filter(|_| self.state.game().is_none() && self.state.allows().inventory)
        {
            let outgoing = world.fighters(&self.scene.story.catalog).next().unwrap();
            self.act(Action::Swap(incoming, outgoing));
        }
        for (who, member) in world.members.iter() {
            if member.worn[GearSlot::Weapon as usize].is_some() && self.state.allows().inventory {
                self.act(Action::Unequip(who, GearSlot::Weapon));
            }
        }
    }

    fn talk_and_cheat(&mut self) {
        for who in self.scene.talkers(self.state) {
            self.act(Action::Talk(who));
        }
        for cheat in self.scene.cheats(self.state) {
            self.act(Action::Cheat(cheat));
        }
    }

    /// The moves in any game but a shop, which is small enough to be really played.
    fn play(&mut self, play: &Play) {
        let declared = play.declaration(&self.scene.story.catalog);
        self.settle_every_way(play, &declared);
        for shown in self.scene.options(self.state).unwrap() {
            self.act(Action::Choose(shown.index));
        }
        for foe in self.scene.standing_foes(self.state) {
            self.act(Action::Fell(foe));
        }
        for entry in play.during.iter().filter(|entry| !entry.is_timed()) {
            if !self.state.game().unwrap().fired.contains(&entry.body) {
                self.bring_about(entry, &declared);
            }
        }
        if declared.wounds && self.method.tracks_health {
            self.wound_every_way();
        }
        self.use_up_items(&declared);
    }

    fn settle_every_way(&mut self, play: &Play, declared: &Declaration) {
        for &(outcome, ref scores) in &declared.results {
            // A real win comes only after every fall, so it cannot pass over an entry that waits for one.
            let fired = &self.state.game().unwrap().fired;
            let awaits_fall = |entry: &DuringEntry| entry.is_timed() && !fired.contains(&entry.body);
            if play.is_fatal(outcome) || (outcome == Outcome::Win && play.during.iter().any(awaits_fall)) {
                continue;
            }
            let scores = if declared.wager.is_some() {
                let all_lost = -self.state.now.world.gold;
                all_lost.max(*scores.start())..=*scores.end()
            } else {
                // Stories tell only the lowest three scores apart.
                let least = 0.max(*scores.start());
                least..=(least + 2).min(*scores.end())
            };
            let seeds = if outcome == Outcome::Win { SEEDS_PER_WIN } else { 1 };
            for score in scores {
                for seed in 0..seeds {
                    let mut state = self.state.clone();
                    state.now.dice = Dice::seeded(seed);
                    self.act_on(state, Action::Settle(outcome, Some(score)), Needs::default());
                }
            }
        }
    }

    /// Fires an entry of `during` that waits for a score.
    fn bring_about(&mut self, entry: &DuringEntry, declared: &Declaration) {
        if awaited_score(entry).is_some_and(|score| score <= *declared.running_score.end()) {
            let mut state = self.state.clone();
            let fired = self.scene.fire(&mut state, entry);
            let result = fired.and_then(|()| self.scene.resume(state));
            self.add(result, Needs::OFF_ROUTE);
        }
    }

    /// Leaves each fighter standing with any hit points, and with no more magic points than they have.
    fn wound_every_way(&mut self) {
        let world = &self.state.now.world;
        for who in world.roster(&self.scene.story.catalog) {
            let most = world.members[who].base;
            for hp in 1..=most.hp {
                for mp in 0..=world.members[who].mp {
                    let mut state = self.state.clone();
                    state.now.world.members[who].hp = hp;
                    state.now.world.members[who].mp = mp;
                    self.add(Ok(state), Needs::OFF_ROUTE);
                }
            }
        }
    }

    fn use_up_items(&mut self, declared: &Declaration) {
        for used in &declared.uses {
            if let Means::Item(item) = used.means
                && self.state.now.world.items[item] > 0
            {
                let mut state = self.state.clone();
                state.now.world.items[item] -= 1;
                self.add(Ok(state), Needs::OFF_ROUTE);
            }
        }
    }
}

/// The `N` of an entry whose condition is `score >= N`.
fn awaited_score(entry: &DuringEntry) -> Option<i64> {
    match &entry.condition.as_ref()?.expr {
        Expr::Binary(_, sides) if sides[0] == Expr::Read(Read::Score) => Some(sides[1].constant()?.number()),
        _ => None,
    }
}
