//! Facts: the numbers that make up a state of the model, and their values in a state of the interpreter.

use super::{Interval, Model};
use crate::base::id::{BlockId, CharacterId, CheatId, EnemyId, GameFactId, Id, ItemId, MapId, StepId, VarId};
use crate::play::controller::{SceneController, StackFrame, State};
use crate::rules::expr::{Env, QUEST_STATES, Read, Stat, Type};
use crate::rules::world::{MAX_LEVEL, MAX_STAT, World};
use crate::story::Story;

/// One number of a playthrough's state. A truth is 0 or 1, and a text is its number in the model's `texts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    /// Something that an expression can read. A stat is without equipment.
    Story(Read),
    /// Whether a character has an item on.
    Wears(CharacterId, ItemId),
    /// Whether a cheat has been entered.
    CheatUsed(CheatId),
    /// The index of the background, or -1 before there is one.
    Background,
    /// Whether the running game's interlude with this index has run. The entries of `during` come first, then the actions.
    Fired(usize),
    /// Whether the moment has come for the entry of `during` with this index, and the entry has yet to be tested.
    Due(usize),
    /// Whether the running game was about to end at its latest moment.
    Ending,
    /// Whether the running game's first moments have come.
    Begun,
    /// How many of the running game's turns have ended.
    TurnsOver,
    /// The index of the enemy that the running game's first foe is.
    FirstFoe,
    /// Whether the story has yet to hear of the first foe's fall.
    FirstFoeStands,
    /// How many foes of a kind stand beside the first.
    Standing(EnemyId),
    /// How many foes of a kind have stood beside the first in this game.
    Faced(EnemyId),
    /// What a game's fact was when the game of a `play` step ended.
    Last(StepId, GameFactId),
    /// What an event's input was before the call at this depth of the stack.
    Shadowed(usize, VarId),
    /// The index of the step that began the walk at this depth of the stack.
    WalkedFrom(usize),
    /// The area in which the player last stood on a map, or -1 if they never have.
    Stood(MapId),
    /// What the running game asks for an item, where an expression gives that as it starts.
    Price(ItemId),
    /// How many times the story's longest text it takes to cover a text variable.
    Pieces(VarId),
    /// A temporary, which is chosen and used within one step.
    Scratch(usize),
}

impl From<Read> for Fact {
    fn from(read: Read) -> Self {
        Self::Story(read)
    }
}

/// The player's gold. In a game for gold it includes the stake that is on the table.
pub const GOLD: Fact = Fact::Story(Read::Gold);
/// The score of the running game, or else of the last one.
pub const SCORE: Fact = Fact::Story(Read::Score);

/// The value of [`Fact::Background`] or [`Fact::Stood`] while there is no such index.
pub(super) const NO_INDEX: i64 = -1;

impl Model {
    /// A fact's value in a state of the interpreter.
    pub fn value(&self, scene: &SceneController, state: &State, fact: Fact) -> i64 {
        match fact {
            Fact::Story(read @ (Read::Score | Read::Game(_))) => self.texts.number(&scene.env(state).read(read)),
            Fact::Background => {
                let background = state.now.stage.background;
                background.map_or(NO_INDEX, |background| background.index() as i64)
            }
            Fact::Fired(index) => {
                let interlude = interlude_body(scene, state, index).zip(state.game());
                interlude.is_some_and(|(body, game)| game.fired.contains(&body)).into()
            }
            Fact::Due(index) => {
                let interlude = interlude_body(scene, state, index).zip(state.game());
                interlude
                    .is_some_and(|(body, game)| game.agenda.due.contains(&body))
                    .into()
            }
            Fact::Ending => state.game().is_some_and(|running| running.agenda.is_ending).into(),
            Fact::Begun => state
                .game()
                .is_some_and(|running| running.game.can_settle_early())
                .into(),
            Fact::TurnsOver => state.game().map_or(0, |running| running.turns_over),
            Fact::FirstFoe | Fact::FirstFoeStands | Fact::Standing(_) | Fact::Faced(_) => {
                fact_of_foes(scene.story, state, fact).unwrap_or(0)
            }
            Fact::Price(item) => {
                let prices = state.game().map_or(&[][..], |running| running.settings.prices());
                prices
                    .iter()
                    .find(|&&(priced, _)| priced == item)
                    .map_or(0, |&(_, price)| price)
            }
            Fact::WalkedFrom(depth) => {
                let walk = state.now.frames.get(depth).and_then(StackFrame::walk);
                walk.map_or(0, |walk| walk.from.index() as i64)
            }
            Fact::Shadowed(depth, input) => self.shadowed_value(scene.story, state, depth, input).unwrap_or(0),
            _ => self.value_in(scene.story, &state.now.world, fact),
        }
    }

    /// What `input` was before the call at `depth`, if that call has put it aside.
    fn shadowed_value(&self, story: &Story, state: &State, depth: usize, input: VarId) -> Option<i64> {
        let StackFrame::Call { from, shadowed, .. } = state.now.frames.get(depth)? else {
            return None;
        };
        let index = story.inputs_called(*from).iter().position(|&known| known == input)?;
        Some(self.texts.number(shadowed.get(index)?))
    }

    /// A fact's value in a world, with nothing under way and no background yet.
    pub fn value_in(&self, story: &Story, world: &World, fact: Fact) -> i64 {
        match fact {
            Fact::Story(Read::Stat(who, stat)) => world.members[who].get(stat),
            Fact::Story(read) => self.texts.number(&world.read(&story.catalog, read)),
            Fact::Wears(who, item) => world.members[who].worn.contains(&Some(item)).into(),
            Fact::CheatUsed(cheat) => world.cheats[cheat].into(),
            Fact::Pieces(variable) => {
                let length = world.vars[variable].to_string().len();
                length.div_ceil(self.texts.piece_length).max(1) as i64
            }
            Fact::Background => NO_INDEX,
            Fact::Stood(map) => {
                let area = world.stood[map].and_then(|stand| story.maps[map].grid.area(stand.cell));
                area.map_or(NO_INDEX, |area| area as i64)
            }
            Fact::Last(step, fact) => match world.last_facts.get(&(step, fact)) {
                Some(value) => self.texts.number(value),
                None => self.texts.number(&story.catalog.game_facts[fact].blank()),
            },
            Fact::Fired(_)
            | Fact::Due(_)
            | Fact::Ending
            | Fact::Begun
            | Fact::TurnsOver
            | Fact::FirstFoe
            | Fact::FirstFoeStands
            | Fact::Standing(_)
            | Fact::Faced(_)
            | Fact::Shadowed(..)
            | Fact::WalkedFrom(_)
            | Fact::Price(_)
            | Fact::Scratch(_) => 0,
        }
    }

    /// An interval that holds every value which a fact can ever have.
    pub fn bounds(&self, story: &Story, fact: Fact) -> Interval {
        match fact {
            Fact::Story(Read::Var(variable)) | Fact::Shadowed(_, variable) => {
                bounds_of_type(story.vars[variable].value.kind())
            }
            Fact::Story(Read::Game(fact)) | Fact::Last(_, fact) => bounds_of_type(story.catalog.game_facts[fact]),
            Fact::Story(Read::Quest(_)) => {
                let states = QUEST_STATES.map(|state| Interval::only(self.texts.number_of_text(state)));
                states.into_iter().fold(states[0], Interval::hull)
            }
            Fact::Story(Read::Stat(_, Stat::Level)) => Interval::new(1, MAX_LEVEL),
            Fact::Story(Read::Stat(..) | Read::BareStat(..)) => Interval::new(0, MAX_STAT),
            Fact::Story(Read::Gold | Read::Count(_) | Read::Visits(_))
            | Fact::WalkedFrom(_)
            | Fact::Price(_)
            | Fact::Pieces(_)
            | Fact::TurnsOver
            | Fact::FirstFoe
            | Fact::Standing(_)
            | Fact::Faced(_) => Interval::COUNT,
            Fact::Story(Read::Cheated | Read::InParty(_) | Read::Reached(_))
            | Fact::Wears(..)
            | Fact::CheatUsed(_)
            | Fact::Fired(_)
            | Fact::Due(_)
            | Fact::Ending
            | Fact::FirstFoeStands
            | Fact::Begun => Interval::TRUTH,
            Fact::Background | Fact::Stood(_) => Interval::new(NO_INDEX, i64::MAX),
            Fact::Story(Read::Score) | Fact::Scratch(_) => Interval::ANY,
        }
    }
}

/// The steps of the running game's interlude with this index.
fn interlude_body(scene: &SceneController, state: &State, index: usize) -> Option<BlockId> {
    scene.playing(state)?.interludes().nth(index)
}

/// The value of one of the facts about foes, if a game that has foes is running.
fn fact_of_foes(story: &Story, state: &State, fact: Fact) -> Option<i64> {
    let opponents = state.outermost_game()?.game.opponents(&story.catalog);
    let (first, others) = opponents.split_first()?;
    let count = match fact {
        Fact::FirstFoe => first.enemy.index(),
        Fact::FirstFoeStands => first.stands.into(),
        Fact::Standing(kind) => others.iter().filter(|foe| foe.enemy == kind && foe.stands).count(),
        Fact::Faced(kind) => others.iter().filter(|foe| foe.enemy == kind).count(),
        _ => return None,
    };
    Some(count as i64)
}

fn bounds_of_type(kind: Type) -> Interval {
    match kind {
        Type::Number => Interval::ANY,
        Type::Flag => Interval::TRUTH,
        Type::Text => Interval::COUNT,
    }
}
