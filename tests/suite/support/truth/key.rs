//! Telling states apart. Two states with the same key behave alike in any story that the maker writes.

use madang::base::diagnostic::{Code, Span};
use madang::base::id::Id;
use madang::play::controller::{StackFrame, State};
use madang::rules::expr::{Read, Stat, Type, Value};
use madang::rules::world::World;
use madang::story::{PlaceKind, Story};

use super::Method;

/// The texts that the maker's conditions compare with. All other texts behave alike.
pub const COMPARED_TEXTS: [&str; 3] = ["oak", "elm", "none"];

/// All of a state that can make a difference later.
#[derive(PartialEq, Eq, Hash)]
pub enum StateKey {
    Running { world: Vec<i64>, control: String },
    Fault(Code, Span),
}

/// Whether anything in a story depends on hit points or magic points. If nothing does, keys leave them out.
pub fn depends_on_health(story: &Story) -> bool {
    let is_health = |read: Read| matches!(read, Read::Stat(_, Stat::Hp | Stat::Mp));
    let is_read = story.expressions().iter().flat_map(|expr| expr.reads()).any(is_health);
    is_read || story.catalog.items.iter().any(|(_, item)| item.is_remedy())
}

impl StateKey {
    pub fn of(story: &Story, state: &State, method: Method) -> Self {
        let mut control = control_key(story, state);
        if let Some(running) = state.game().filter(|_| method.plays_games) {
            control += &running.game.to_json().unwrap().to_string();
        }
        Self::Running {
            world: world_key(story, &state.now.world, method.tracks_health),
            control,
        }
    }
}

/// What the player has and has done. The score is left out, since it matters only at once.
fn world_key(story: &Story, world: &World, tracks_health: bool) -> Vec<i64> {
    let mut key = vec![world.gold, world.cheated.into(), world.party.len() as i64];
    key.extend(
        story
            .catalog
            .characters
            .ids()
            .map(|who| i64::from(world.reserve.contains(&who))),
    );
    key.extend(
        story
            .catalog
            .characters
            .ids()
            .map(|who| i64::from(world.party.contains(&who))),
    );
    key.extend(world.vars.iter().map(|(_, value)| value_key(value)));
    key.extend(world.items.iter().map(|(_, &count)| count));
    key.extend(world.quests.iter().map(|(_, &progress)| progress as i64));
    key.extend(world.cheats.iter().map(|(_, &is_used)| i64::from(is_used)));
    key.extend(world.reached.iter().map(|(_, &is_reached)| i64::from(is_reached)));
    for (_, member) in world.members.iter() {
        if tracks_health {
            key.extend([member.hp, member.mp]);
        }
        key.extend([member.xp, member.level]);
        key.extend(member.worn.map(|item| item.map_or(-1, |item| item.index() as i64)));
    }
    for (map, stand) in world.stood.iter() {
        if story.maps[map].is_remembered {
            key.push(stand.map_or(-1, |stand| i64::from(stand.cell.0 + 10 * stand.cell.1)));
        }
    }
    for (place, &visits) in world.visits.iter() {
        // Conditions ask whether an event was visited twice, and `once` whether an option was picked at all.
        let is_event = matches!(story.places[place].kind, PlaceKind::Event(_));
        key.push(visits.min(if is_event { 2 } else { 1 }));
    }
    key
}

fn value_key(value: &Value) -> i64 {
    if value.kind() != Type::Text {
        return value.number();
    }
    let text = value.to_string();
    let index = COMPARED_TEXTS.iter().position(|&known| known == text);
    index.map_or(-1, |index| index as i64)
}

/// Where the story is, what it waits for, and all that is under way.
fn control_key(story: &Story, state: &State) -> String {
    let mut key = format!("{:?} {:?} {}", state.now.at, state.waiting, state.unfinished.is_some());
    for frame in &state.now.frames {
        key += &format!(" {:?} {}", frame.step(), frame_key(story, frame));
    }
    key
}

fn frame_key(story: &Story, frame: &StackFrame) -> String {
    match frame {
        StackFrame::Game(running) if running.kind.name == "shop" => {
            // No story here asks how many trades there have been.
            let mut visit = running.game.to_json().unwrap();
            visit["trades"].take();
            format!("{visit}{:?}{:?}{:?}", running.fired, running.agenda, running.settings)
        }
        StackFrame::Game(running) => {
            let result = running.result.as_ref().map(|result| (result.outcome, result.score));
            let foes = running.game.opponents(&story.catalog).into_iter();
            let foes: Vec<_> = foes.map(|foe| (foe.enemy, foe.stands)).collect();
            format!("{:?}{result:?}{foes:?}", running.fired)
        }
        StackFrame::Interrupt { waiting, outcome, .. } => format!("{waiting:?}{outcome:?}"),
        StackFrame::Walk(walk) => format!("{:?}{:?}", walk.map, walk.stand.cell),
        StackFrame::Call { outcome, shadowed, .. } => format!("{outcome:?}{shadowed:?}"),
    }
}
