//! What an edit has renamed, or moved from one event to another, without a `was` to say so. A reward must not come
//! twice for that, or else the player is told.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Save;
use super::outline::{Outline, OutlinePart};
use super::respelling::Respelling;
use super::restore::SaveReader;
use crate::base::id::{Fingerprint, PlaceId};
use crate::rules::world::World;
use crate::story::{Owner, PlaceKind, StepKind, Story};

/// For each visited event, the fingerprints of what it gives and takes.
pub fn effects_of_visited(story: &Story, world: &World) -> BTreeMap<String, Vec<u32>> {
    let mut by_event = BTreeMap::new();
    for (id, event) in story.events.iter() {
        if world.visits[event.place] == 0 {
            continue;
        }
        let effects = Outline::of(story, event.body).effects_in(0);
        if !effects.is_empty() {
            by_event.insert(story.events.name(id).to_owned(), effects);
        }
    }
    by_event
}

/// The label or the option that a part of an event is, if its visits are counted.
pub fn place_of(story: &Story, part: OutlinePart) -> Option<PlaceId> {
    match part {
        OutlinePart::Step(step) => match story.steps[step].kind {
            StepKind::Label(place) => Some(place),
            _ => None,
        },
        OutlinePart::Block(block) => {
            let options = &story.choice(story.blocks[block].parent?)?.options;
            options.iter().find(|option| option.body == block)?.place
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PlaceClass {
    Event,
    Label,
    Option,
}

/// What an event, a label or an option can be known again by. A label's steps are those of the list that it is in.
struct PlaceTraits {
    kind: PlaceClass,
    /// The fingerprint of its id, or of an option's words if it has none.
    name: u32,
    steps: Vec<u32>,
    /// What those steps give and take.
    effects: Vec<u32>,
}

impl PlaceTraits {
    fn of_steps(kind: PlaceClass, name: u32, outline: &Outline, list: usize) -> Self {
        let mut steps = outline.steps_in(list);
        if kind == PlaceClass::Label {
            steps.retain(|&step| step != name);
        }
        Self {
            kind,
            name,
            steps,
            effects: outline.effects_in(list),
        }
    }

    fn respelt(&self, respelling: &Respelling) -> Self {
        let present = |saved: &[u32]| saved.iter().map(|&step| respelling.present(step)).collect();
        Self {
            kind: self.kind,
            name: respelling.present(self.name),
            steps: present(&self.steps),
            effects: present(&self.effects),
        }
    }

    fn has_effect_of(&self, other: &Self) -> bool {
        self.effects.iter().any(|effect| other.effects.contains(effect))
    }

    fn has_step_of(&self, other: &Self) -> bool {
        self.steps.iter().any(|step| other.steps.contains(step))
    }
}

/// A place that was visited, and is no longer to be found by its name.
struct LostPlace<'a> {
    name: &'a str,
    traits: PlaceTraits,
    /// What now stands where it stood.
    successor: Option<PlaceId>,
}

/// A place that the save knows no visit of.
struct UnvisitedPlace {
    place: PlaceId,
    traits: PlaceTraits,
    respelling: Respelling,
}

impl UnvisitedPlace {
    fn new(story: &Story, place: PlaceId) -> Self {
        let (kind, name, list) = match story.places[place].kind {
            PlaceKind::Event(event) => (PlaceClass::Event, 0, story.events[event].body),
            PlaceKind::Label(step) => (
                PlaceClass::Label,
                story.steps[step].fingerprint,
                story.steps[step].block,
            ),
            PlaceKind::Opt(block) => (PlaceClass::Option, story.blocks[block].fingerprint, block),
        };
        let outline = Outline::of(story, list);
        Self {
            place,
            traits: PlaceTraits::of_steps(kind, name, &outline, 0),
            respelling: Respelling::of(story, &outline),
        }
    }
}

/// A test by which a lost place is known again in a place of its class.
///
/// A *successor* stands where the lost place stood. That alone is not enough: something new may have been put there.
#[derive(Clone, Copy)]
enum Likeness {
    SameNameAndSteps,
    SuccessorWithSameSteps,
    SameStepsWithEffects,
    SameNameAndSharedEffect,
    SuccessorLabelOrWithSharedStep,
    SameEffects,
}

impl Likeness {
    const SUREST_FIRST: [Self; 6] = [
        Self::SameNameAndSteps,
        Self::SuccessorWithSameSteps,
        Self::SameStepsWithEffects,
        Self::SameNameAndSharedEffect,
        Self::SuccessorLabelOrWithSharedStep,
        Self::SameEffects,
    ];

    fn holds(self, lost: &LostPlace, candidate: &UnvisitedPlace) -> bool {
        let new = &candidate.traits;
        if lost.traits.kind != new.kind {
            return false;
        }
        let old = lost.traits.respelt(&candidate.respelling);
        let is_successor = lost.successor == Some(candidate.place);
        let has_same_name = old.kind != PlaceClass::Event && old.name == new.name;
        match self {
            Self::SameNameAndSteps => has_same_name && old.steps == new.steps,
            Self::SuccessorWithSameSteps => is_successor && old.steps == new.steps,
            Self::SameStepsWithEffects => !old.effects.is_empty() && old.steps == new.steps,
            Self::SameNameAndSharedEffect => has_same_name && old.has_effect_of(new),
            Self::SuccessorLabelOrWithSharedStep => {
                is_successor && (old.kind == PlaceClass::Label || old.has_step_of(new))
            }
            Self::SameEffects => {
                old.kind != PlaceClass::Option && !old.effects.is_empty() && old.effects == new.effects
            }
        }
    }
}

/// The one thing that an iterator gives, if it gives exactly one.
fn only<T>(mut things: impl Iterator<Item = T>) -> Option<T> {
    let first = things.next()?;
    things.next().is_none().then_some(first)
}

fn occurrences(effects: &[u32], effect: u32) -> usize {
    effects.iter().filter(|&&known| known == effect).count()
}

impl<'a> SaveReader<'a> {
    /// Finds the visited places that are no longer where they were, or called what they were. Tells whether one that
    /// gave or took something is lost.
    pub(super) fn follow_places(&mut self, save: &'a Save) -> bool {
        let names = || save.now.world.visits.keys().map(String::as_str);
        let missing: Vec<&str> = names().filter(|name| self.place_as_named(name).is_none()).collect();
        if missing.is_empty() {
            return false;
        }
        let visited: HashSet<PlaceId> = names().filter_map(|name| self.place_as_named(name)).collect();
        let places = self.story.places.ids().filter(|place| !visited.contains(place));
        let mut unvisited: Vec<UnvisitedPlace> = places.map(|place| UnvisitedPlace::new(self.story, place)).collect();

        let mut lost = Vec::new();
        let mut known_by_name_alone = Vec::new();
        for name in missing {
            match self.describe_lost(name) {
                Some(described) => lost.push(described),
                None => known_by_name_alone.push(name),
            }
        }
        for likeness in Likeness::SUREST_FIRST {
            for old in std::mem::take(&mut lost) {
                if !self.follow(&old, &mut unvisited, likeness) {
                    lost.push(old);
                }
            }
        }
        let may_come_again = |old: &LostPlace| {
            let is_candidate =
                |new: &UnvisitedPlace| new.traits.kind == old.traits.kind && !new.traits.effects.is_empty();
            old.traits.kind != PlaceClass::Event && !old.traits.effects.is_empty() && unvisited.iter().any(is_candidate)
        };
        let mut is_any_lost = lost.iter().any(may_come_again);
        for name in known_by_name_alone {
            is_any_lost |= !self.follow_by_name(name, &mut unvisited);
        }
        is_any_lost
    }

    /// What the save tells of a place, if it tells more than its name.
    fn describe_lost(&self, name: &'a str) -> Option<LostPlace<'a>> {
        let Some((event, local)) = name.split_once(['#', '.']) else {
            let effects = self.old_effects?.get(name).cloned().unwrap_or_default();
            let traits = PlaceTraits {
                kind: PlaceClass::Event,
                name: 0,
                steps: vec![0],
                effects,
            };
            return Some(LostPlace {
                name,
                traits,
                successor: None,
            });
        };
        let outline = self.outlines.get(event)?;
        let option = if name.contains('#') {
            local.parse().ok()
        } else {
            outline.branch_with(Fingerprint::of(local).short())
        };
        let node = option
            .or_else(|| outline.label_called(local))
            .filter(|&node| node < outline.len())?;
        let fingerprint = outline.fingerprint(node);
        let traits = if option.is_some() {
            PlaceTraits::of_steps(PlaceClass::Option, fingerprint, outline, node)
        } else {
            PlaceTraits::of_steps(PlaceClass::Label, fingerprint, outline, outline.parent(node))
        };
        let successor = self
            .find(&format!("{event}#{node}"))
            .and_then(|found| place_of(self.story, found.part));
        Some(LostPlace {
            name,
            traits,
            successor,
        })
    }

    /// Takes the only unvisited place that has some `likeness` to a lost one, and tells whether there is one.
    fn follow(&mut self, old: &LostPlace<'a>, unvisited: &mut Vec<UnvisitedPlace>, likeness: Likeness) -> bool {
        let alike = unvisited.iter().filter(|new| likeness.holds(old, new));
        let Some(place) = only(alike).map(|new| new.place) else {
            return false;
        };
        unvisited.retain(|new| new.place != place);
        self.moved.insert(old.name, place);
        self.followed_effects.extend(&old.traits.effects);
        true
    }

    /// Follows a label or an option of which an older save has only the id: to the only place of that id, or else to
    /// the only unvisited label of its event. Tells whether that leaves no doubt.
    fn follow_by_name(&mut self, name: &'a str, unvisited: &mut Vec<UnvisitedPlace>) -> bool {
        let Some((event, id)) = name.split_once('.') else {
            return true;
        };
        let places = &self.story.places;
        let owner = self
            .owner(event)
            .or_else(|| Some(places[*self.moved.get(event)?].owner));
        // Only format 1, which also lacks the effects, could leave out the outline of an option.
        let may_be_option = self.old_effects.is_none();
        let is_candidate = |new: &&UnvisitedPlace| {
            new.traits.kind == PlaceClass::Label || (may_be_option && new.traits.kind == PlaceClass::Option)
        };
        let candidates = || unvisited.iter().filter(is_candidate);
        let neighbours = || candidates().filter(|new| Some(places[new.place].owner) == owner);
        let namesake = only(candidates().filter(|new| places[new.place].ids().any(|known| known == id)));
        // What may have been an option is taken for a label only to keep a reward from coming twice.
        let is_worth_a_guess = |new: &&UnvisitedPlace| {
            new.traits.kind == PlaceClass::Label && !(may_be_option && new.traits.effects.is_empty())
        };
        let only_label = only(neighbours()).filter(is_worth_a_guess);
        let Some(place) = namesake.or(only_label).map(|new| new.place) else {
            return neighbours().all(|new| new.traits.effects.is_empty());
        };
        unvisited.retain(|new| new.place != place);
        self.moved.insert(name, place);
        true
    }

    /// How often an effect stands in each event now.
    fn events_with(&self, effect: u32) -> impl Iterator<Item = (Owner, usize)> {
        let all = self.present_effects.get_or_init(|| {
            let mut all = HashMap::<u32, HashMap<Owner, usize>>::new();
            for (id, event) in self.story.events.iter() {
                for effect in Outline::of(self.story, event.body).effects_in(0) {
                    *all.entry(effect).or_default().entry(Owner::Event(id)).or_default() += 1;
                }
            }
            all
        });
        all.get(&effect)
            .into_iter()
            .flatten()
            .map(|(&owner, &count)| (owner, count))
    }

    /// Whether an effect that has left an event may have gone to another, as far as the save knows what those had.
    pub(super) fn has_moved_on(&self, from: &str, effect: u32) -> bool {
        let origin = self.owner(from);
        self.events_with(effect)
            .any(|(owner, count)| Some(owner) != origin && count > occurrences(self.old_effects_of(owner), effect))
    }

    /// What an event gave and took when the save was made, as far as the save knows.
    fn old_effects_of(&self, owner: Owner) -> &[u32] {
        let Some(effects) = self.old_effects else { return &[] };
        let names = self.story.owner_names(owner);
        let known = names.iter().find_map(|name| effects.get(name));
        known.map_or(&[], Vec::as_slice)
    }

    /// Whether anything that a visited event gave or took is now in another, and not by an option that stays spent.
    pub(super) fn has_any_moved_on(&self) -> bool {
        for (event, old) in self.old_effects.into_iter().flatten() {
            let now = match self.owner(event) {
                Some(owner) => Outline::of(self.story, self.story.body(owner)).effects_in(0),
                None => Vec::new(),
            };
            if *old == now {
                continue;
            }
            for &effect in old {
                let has_left =
                    occurrences(&now, effect) < occurrences(old, effect) && !self.followed_effects.contains(&effect);
                if has_left && self.has_moved_on(event, effect) {
                    return true;
                }
            }
        }
        false
    }
}
