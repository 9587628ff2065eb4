//! The moves worth trying at one state. Where they are only a sample of what a player could do, that is said.

use std::collections::BTreeSet;

use super::facts::{Fact, Facts, at_stake, changed_by, is_for_gold, stats};
use super::likeness::Part;
use super::liveness::Liveness;
use crate::check::random::inventory_moves;
use crate::expr::{Read, Value};
use crate::games::{Move, Outcome};
use crate::id::StepId;
use crate::scene::{Action, Scene, State, Waiting};
use crate::story::{Play, StepKind, Story};
use crate::world::Slot;

/// Ranges up to this size are tried whole.
pub const WHOLE_RANGE: i64 = 2048;
/// The same for a game's scores, which multiply with its outcomes.
const WHOLE_SCORES: i64 = 24;
/// The other dice that a battle is won with, to see what it may drop.
const OTHER_DICE: u64 = 60;

/// One way on from a state.
#[derive(Clone, Debug)]
pub enum Way {
    /// What a playthrough can do, one action after another.
    Actions(Vec<Action>),
    /// The step about to throw dice gives these.
    Throw(Vec<i64>),
    /// A battle is won with the dice of this seed.
    Luck(u64),
    /// This entry of `during` fires.
    DuringEntry(usize),
}

impl Way {
    fn of(action: Action) -> Self {
        Self::Actions(vec![action])
    }

    /// Whether a playthrough can spell it out.
    pub fn is_routable(&self) -> bool {
        match self {
            Self::Actions(actions) => !matches!(actions[..], [Action::Unequip(..)]),
            other => matches!(other, Self::Throw(_)),
        }
    }

    pub fn is_cheat(&self) -> bool {
        matches!(self, Self::Actions(actions) if matches!(actions[..], [Action::Cheat(_)]))
    }
}

/// What the search knows of a story before it starts.
pub struct Guide<'a> {
    pub story: &'a Story,
    pub facts: &'a Facts,
    pub live: Liveness,
    /// Each fact as the story begins, which is how most are in most states.
    pub opening: Vec<(Value, Part)>,
}

impl<'a> Guide<'a> {
    pub fn new(story: &'a Story, facts: &'a Facts) -> Self {
        let opening = |(number, fact): (usize, &Fact)| {
            let value = super::facts::value(story, &story.opening, fact.read);
            let part = Part::of(number, fact, &value);
            (value, part)
        };
        Self {
            story,
            facts,
            live: Liveness::of(story, facts),
            opening: facts.all.iter().enumerate().map(opening).collect(),
        }
    }

    fn matters_after(&self, step: StepId, read: Read) -> Option<&Fact> {
        self.facts
            .number(read)
            .filter(|&fact| self.live.after(self.story, step, fact))
            .map(|fact| &self.facts.all[fact])
    }

    /// Numbers in a range that fall on each side of every constant that they might meet, less `offset`.
    pub fn samples(&self, constants: &BTreeSet<Value>, (low, high): (i64, i64), offset: i64) -> BTreeSet<i64> {
        let numbers = constants
            .iter()
            .filter(|value| matches!(value, Value::Number(_)))
            .take(200)
            .map(|value| value.number().saturating_sub(offset));
        let near = numbers.chain([0]).flat_map(|number| [number.saturating_sub(1), number, number.saturating_add(1)]);
        near.chain([low, high].into_iter().filter(|end| end.saturating_abs() < i64::MAX))
            .filter(|number| (low..=high).contains(number))
            .collect()
    }

    /// The cheats and items that could change anything that matters.
    pub fn interruptions(&self, scene: &Scene, state: &State) -> (Vec<Way>, bool) {
        let (world, at) = (&state.now.world, state.now.at);
        let is_live = |read| self.facts.number(read).is_some_and(|fact| self.live.has(at, fact));
        let is_telling = |action: &Action| match *action {
            Action::Use(item, who) => who.is_none() || is_live(stats()) || is_live(Read::Count(item)),
            _ => is_live(stats()),
        };
        let worn = world.party.iter().flat_map(|&who| {
            Slot::ALL
                .into_iter()
                .filter(move |&(_, slot)| world.members[who].worn[slot as usize].is_some())
                .map(move |(_, slot)| Action::Unequip(who, slot))
        });
        let items =
            inventory_moves(scene, state).into_iter().chain(worn.filter(|_| state.game().is_none())).filter(is_telling);
        // Cheats within an interruption could nest without end, so they are not tried.
        let is_nested = state.now.frames.iter().any(|frame| matches!(frame, crate::scene::Frame::Interrupt { .. }));
        let ways: Vec<Way> = items.chain(scene.cheats(state).into_iter().map(Action::Cheat)).map(Way::of).collect();
        // Whether a remedy can be used up hangs on wounds, which are not followed unless stats matter.
        let remedies =
            self.story.catalog.items.iter().filter(|&(id, item)| {
                item.remedy != Default::default() && world.items[id] > 0 && is_live(Read::Count(id))
            });
        let is_whole = is_live(stats()) || remedies.take(1).count() == 0 || world.party.is_empty();
        if is_nested { (Vec::new(), is_whole && ways.is_empty()) } else { (ways, is_whole) }
    }

    /// The ways on from a prompt, and whether they stand for all that there are.
    pub fn ways(&self, scene: &Scene, state: &State) -> (Vec<Way>, bool) {
        match (state.waiting, &self.story.steps[state.now.at].kind) {
            (Waiting::Answer, &StepKind::Ask { variable, .. }) => self.answers(state, Read::Var(variable)),
            (Waiting::Move, StepKind::Play(play)) if super::facts::is_for_trade(self.story, play) => {
                self.trades(scene, state, play)
            }
            (Waiting::Move, StepKind::Play(play)) => self.outcomes(scene, state, play),
            (Waiting::Choice, StepKind::Choice(choice)) => {
                let open = scene.options(state).unwrap_or_default().into_iter().filter(|shown| shown.locked.is_none());
                (
                    open.map(|shown| Action::Choose(shown.index))
                        .chain(choice.timeout.map(|_| Action::Timeout))
                        .map(Way::of)
                        .collect(),
                    true,
                )
            }
            (Waiting::GameOver, _) => (vec![Way::of(Action::Advance)], false),
            _ => (Vec::new(), true),
        }
    }

    fn answers(&self, state: &State, variable: Read) -> (Vec<Way>, bool) {
        let Some(fact) = self.matters_after(state.now.at, variable) else {
            return (vec![Way::of(Action::Answer(String::new()))], true);
        };
        let (world, is_number) =
            (&state.now.world, matches!(state.now.world.read(&self.story.catalog, variable), Value::Number(_)));
        // An answer that is changed later, or compared with something that changes, could need to be anything.
        let is_whole = fact.is_simple
            && fact.constants.len() < 200
            && !self.story.steps.iter().any(|(_, step)| {
                matches!(&step.kind, StepKind::Set(_)) && changed_by(self.story, &step.kind).contains(&variable)
            });
        let mut constants = fact.constants.clone();
        if !is_whole {
            constants.extend(
                self.facts
                    .constants
                    .iter()
                    .cloned()
                    .chain(world.vars.iter().take(200).map(|(_, value)| value.clone()))
                    .chain([Value::Number(world.gold)]),
            );
        }
        let answers: Vec<String> = if is_number {
            self.samples(&constants, (-i64::MAX, i64::MAX), 0)
                .into_iter()
                .chain((2..100).filter(|_| !fact.is_simple))
                .map(|number| number.to_string())
                .collect()
        } else {
            let unheard_of =
                ('a'..).map(String::from).find(|text| !constants.contains(&Value::Text(text.as_str().into())));
            constants
                .iter()
                .filter(|value| matches!(value, Value::Text(_)))
                .map(Value::to_string)
                .chain(unheard_of)
                .collect()
        };
        ([String::new()].into_iter().chain(answers).map(Action::Answer).map(Way::of).collect(), is_whole)
    }

    /// A shop is really shopped in, one thing at a time, if anything hangs on it.
    fn trades(&self, scene: &Scene, state: &State, play: &Play) -> (Vec<Way>, bool) {
        let pick = |id: &str| Action::Move(Move::Pick(id.into()));
        let mut ways = vec![Way::of(Action::Settle(Outcome::Leave, None))];
        let mut scene = Scene::new(scene.story, scene.language);
        for trade in ["buy", "sell"]
            .into_iter()
            .filter(|_| at_stake(self.story, play).iter().any(|&read| self.matters_after(state.now.at, read).is_some()))
        {
            let mut at_shelf = state.clone();
            let shelf =
                scene.act(&mut at_shelf, pick(trade)).map(|()| scene.prompt(&at_shelf).offers).unwrap_or_default();
            if let Some((back, wares)) = shelf.split_last() {
                let deal = |ware: &crate::games::Offer| {
                    Way::Actions(vec![pick(trade), pick(&ware.id), Action::Move(Move::Number(1)), pick(&back.id)])
                };
                ways.extend(wares.iter().filter(|ware| ware.locked.is_none()).map(deal));
            }
        }
        // What is worn cannot be sold until it is taken off, which is not tried.
        let is_dressed = ways.len() > 1 && state.now.world.members.iter().any(|(_, member)| member.worn != [None; 3]);
        let (interludes, is_whole) = self.interludes(state, play);
        (
            [ways, interludes].concat(),
            is_whole && !is_dressed && self.matters_after(state.now.at, Read::Score).is_none(),
        )
    }

    fn outcomes(&self, scene: &Scene, state: &State, play: &Play) -> (Vec<Way>, bool) {
        let (at, world) = (state.now.at, &state.now.world);
        let (score, gold) = (
            self.matters_after(at, Read::Score),
            self.matters_after(at, Read::Gold).filter(|_| is_for_gold(self.story, play)),
        );
        let (interludes, mut is_whole) = self.interludes(state, play);
        // A cheat can end the game at any score.
        is_whole &= score.is_none() || scene.cheats(state).is_empty();
        let mut ways = Vec::new();
        for &outcome in play.game.outcomes.iter().filter(|&&outcome| !play.is_fatal(outcome)) {
            let Some((low, high)) = state
                .game()
                .and_then(|running| (running.kind.declare)(&running.settings, &self.story.catalog).scores(outcome))
                .map(|scores| {
                    (
                        if is_for_gold(self.story, play) {
                            (*scores.start()).max(-world.gold)
                        } else {
                            *scores.start()
                        },
                        *scores.end(),
                    )
                })
            else {
                continue;
            };
            let mut scores = BTreeSet::from([0.clamp(low, high)]);
            if score.or(gold).is_some() && high.saturating_sub(low) <= WHOLE_SCORES && !is_for_gold(self.story, play) {
                scores.extend(low..=high);
            } else {
                for (fact, offset) in
                    [(score, 0), (gold, world.gold)].into_iter().filter_map(|(fact, offset)| Some((fact?, offset)))
                {
                    let prices = self.story.catalog.items.iter().flat_map(|(_, item)| item.price).map(Value::Number);
                    let constants = if fact.is_simple { &fact.constants } else { &self.facts.constants }
                        .iter()
                        .cloned()
                        .chain(prices)
                        .collect();
                    scores.extend(self.samples(&constants, (low, high.min(fact.cap.max(low))), offset));
                    is_whole = false;
                }
            }
            ways.extend(
                scores.into_iter().map(|score| Way::of(Action::Settle(outcome, (score != 0).then_some(score)))),
            );
        }
        // A real battle wounds, uses things up and drops things by chance; a settled one shows only some of that.
        if play.declaration(&self.story.catalog).wounds
            && at_stake(self.story, play)
                .into_iter()
                .any(|read| matches!(read, Read::Count(_) | Read::Stat(..)) && self.matters_after(at, read).is_some())
        {
            ways.extend((0..OTHER_DICE).map(Way::Luck));
            is_whole = false;
        }
        ([ways, interludes].concat(), is_whole)
    }

    /// The entries of `during` that have yet to fire. If they only speak, it makes no difference when or whether.
    fn interludes(&self, state: &State, play: &Play) -> (Vec<Way>, bool) {
        let waiting = || {
            play.during
                .iter()
                .enumerate()
                .filter(|(_, entry)| state.game().iter().all(|running| !running.fired.contains(&entry.body)))
        };
        let only_speaks = |step: &StepId| {
            matches!(
                self.story.steps[*step].kind,
                StepKind::Say { .. } | StepKind::Effect(_) | StepKind::Wait(_) | StepKind::Finish
            ) && self.story.steps[*step].guard.is_none()
        };
        let is_whole = waiting()
            .all(|(_, entry)| entry.outcome.is_none() && self.story.blocks[entry.body].steps.iter().all(only_speaks));
        (waiting().map(|(entry, _)| Way::DuringEntry(entry)).collect(), is_whole)
    }

    /// Whether it can matter what the step about to throw dice comes to.
    pub fn throw_matters(&self, step: StepId) -> bool {
        let StepKind::Set(statements) = &self.story.steps[step].kind else { return true };
        let is_risky = |(assignment, _): &(crate::expr::Assignment, _)| {
            super::facts::can_fail(&assignment.value) || assignment.op == Some(crate::expr::Op::Multiply)
        };
        statements.iter().any(is_risky)
            || changed_by(self.story, &self.story.steps[step].kind)
                .into_iter()
                .any(|read| self.matters_after(step, read).is_some())
    }
}
