//! What an edit has moved from one event to another. A reward must not come twice for that, or else the player is told.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Save;
use super::outline::Outline;
use super::restore::Finder;
use crate::id::{Fingerprint, PlaceId};
use crate::story::{Opt, Owner, Story};
use crate::world::World;

/// For each visited event, the fingerprints of what it gives and takes.
pub fn effects_of_visited(story: &Story, world: &World) -> BTreeMap<String, Vec<u32>> {
    let visited = story.events.iter().filter(|(_, event)| world.visits[event.place] > 0);
    let effects =
        visited.map(|(id, event)| (story.events.name(id).to_owned(), Outline::of(story, event.body).effects_in(0)));
    effects.filter(|(_, effects)| !effects.is_empty()).collect()
}

/// Every `once` option, with its count of visits.
fn once_options(story: &Story) -> impl Iterator<Item = (&Opt, PlaceId)> {
    let options = story.steps.ids().filter_map(|step| story.choice(step)).flat_map(|choice| &choice.options);
    options.filter_map(|option| Some((option, option.place.filter(|_| option.once)?)))
}

fn only<T>(mut things: impl Iterator<Item = T>) -> Option<T> {
    things.next().filter(|_| things.next().is_none())
}

impl<'a> Finder<'a> {
    /// The outline that a saved option was part of, and its node there. With an id, that is the option's fingerprint.
    fn old_option(&self, name: &str) -> Option<(&str, &Outline, usize)> {
        let (event, local) = name.split_once(['#', '.'])?;
        let (event, old) = self.outlines.get_key_value(event)?;
        let node =
            if name.contains('#') { local.parse().ok() } else { old.branch_with(Fingerprint::of(local).short()) };
        Some((event, old, node.filter(|&node| node < old.len())?))
    }

    /// Finds the picked options that are no longer where they were, or called what they were. Tells whether one that
    /// gave or took something is lost.
    pub(super) fn follow_options(&mut self, save: &'a Save) -> bool {
        let (story, names) = (self.story, save.now.world.visits.keys());
        let lost: Vec<&String> =
            names.clone().filter(|name| name.contains(['#', '.']) && self.place(name).is_none()).collect();
        if lost.is_empty() {
            return false;
        }
        let known: HashSet<PlaceId> = names.filter_map(|name| self.place(name)).collect();
        let unspent = once_options(story).filter(|(_, place)| !known.contains(place));
        let mut unspent: Vec<(PlaceId, Outline)> =
            unspent.map(|(option, place)| (place, Outline::of(story, option.body))).collect();
        let (mut is_any_lost, mut followed) = (false, HashSet::new());
        for name in lost {
            let such = |is_it: &dyn Fn(PlaceId, &Outline) -> bool| {
                only(unspent.iter().filter(|(place, new)| is_it(*place, new)).map(|&(place, _)| place))
            };
            let (found, matters) = match self.old_option(name) {
                Some((event, old, node)) => {
                    let effects = old.effects_in(node);
                    let (is_called_so, does_so) = (
                        |new: &Outline| new.print(0) == old.print(node),
                        |new: &Outline| new.steps_in(0) == old.steps_in(node),
                    );
                    let found = self.place(&format!("{event}#{node}")).filter(|place| !known.contains(place));
                    let found = found
                        .or_else(|| such(&|_, new| is_called_so(new) && does_so(new)))
                        .or_else(|| such(&|_, new| does_so(new) && !effects.is_empty()))
                        .or_else(|| {
                            such(&|_, new| {
                                is_called_so(new) && new.effects_in(0).iter().any(|effect| effects.contains(effect))
                            })
                        });
                    let matters = !effects.is_empty() && !unspent.is_empty();
                    followed.extend(effects.iter().filter(|_| found.is_some()));
                    (found, matters)
                }
                // Format 1 may have nothing but its id, which could be a label's too.
                None => {
                    let (event, id) = name.split_once('.').unwrap_or_default();
                    let is_old = save.effects.is_none();
                    let is_near = |&(place, _): &(PlaceId, _)| self.owner(event) == Some(story.places[place].owner);
                    (
                        such(&|place, _| is_old && story.places[place].name.as_deref() == Some(id)),
                        is_old && unspent.iter().any(is_near),
                    )
                }
            };
            is_any_lost |= matters && found.is_none();
            unspent.retain(|&(place, _)| Some(place) != found);
            self.moved.extend(found.map(|place| (name.as_str(), place)));
        }
        self.followed = followed;
        is_any_lost
    }

    /// How often an effect stands in each event now.
    fn events_with(&self, effect: u32) -> impl Iterator<Item = (Owner, usize)> {
        let all = self.effects.get_or_init(|| {
            let mut all = HashMap::<u32, HashMap<Owner, usize>>::new();
            for (id, event) in self.story.events.iter() {
                for effect in Outline::of(self.story, event.body).effects_in(0) {
                    *all.entry(effect).or_default().entry(Owner::Event(id)).or_default() += 1;
                }
            }
            all
        });
        all.get(&effect).into_iter().flatten().map(|(&owner, &count)| (owner, count))
    }

    /// Whether an effect that has left an event may have gone to another, as far as the save knows what those had.
    pub(super) fn has_moved_on(&self, from: &str, effect: u32) -> bool {
        self.events_with(effect).any(|(owner, count)| {
            let had = self.old_effects.and_then(|effects| effects.get(&self.story.owner_name(owner)));
            Some(owner) != self.owner(from)
                && count > had.into_iter().flatten().filter(|&&known| known == effect).count()
        })
    }

    /// Whether anything that a visited event gave or took is now in another, and not by an option that stays spent.
    pub(super) fn has_any_moved_on(&self) -> bool {
        self.old_effects.into_iter().flatten().any(|(event, old)| {
            let now = self
                .owner(event)
                .map(|owner| Outline::of(self.story, self.story.body(owner)).effects_in(0))
                .unwrap_or_default();
            let count = |effects: &[u32], effect: u32| effects.iter().filter(|&&known| known == effect).count();
            let has_left = |effect: &u32| count(&now, *effect) < count(old, *effect) && !self.followed.contains(effect);
            *old != now && old.iter().any(|effect| has_left(effect) && self.has_moved_on(event, *effect))
        })
    }
}
