//! The routes that a player has taken, in all their playthroughs. Of what they have not tried it tells only where it is.

use super::Profile;
use crate::base::id::{BlockId, EndingId, EventId, Rows, StepId, TextId};
use crate::story::{ChoiceOption, Owner, StepKind, Story, Successor};

/// An event that the player has been in.
pub struct VisitedEvent {
    /// The event.
    pub event: EventId,
    /// The menus that they have met in it.
    pub forks: Vec<RouteMenu>,
    /// Where else they know it to lead.
    pub onward: Vec<Destination>,
}

/// The options of one menu.
pub type RouteMenu = Vec<Branch>;

/// One option.
pub enum Branch {
    /// It has never been picked.
    Untried,
    /// It has been picked.
    Taken {
        /// What it says.
        text: TextId,
        /// The menus met inside it.
        forks: Vec<RouteMenu>,
        /// Where the player knows it to lead.
        onward: Vec<Destination>,
    },
}

/// Somewhere that the player has been.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Destination {
    Event(EventId),
    Ending(EndingId),
}

/// How many options of some menus have been taken, and how many there are.
pub fn tally(forks: &[RouteMenu]) -> (usize, usize) {
    let mut taken = 0;
    let mut all = 0;
    for branch in forks.iter().flatten() {
        all += 1;
        if let Branch::Taken { forks, .. } = branch {
            let (inner_taken, inner_all) = tally(forks);
            taken += 1 + inner_taken;
            all += inner_all;
        }
    }
    (taken, all)
}

/// What to call an event: its title, its place's, or else the first of its lines that has been read.
pub fn name_of(story: &Story, profile: &Profile, event: EventId) -> Option<TextId> {
    let event = &story.events[event];
    let read = |&step: &StepId| match story.steps[step].kind {
        StepKind::Say { speaker, text, .. } => profile.has_read(story, speaker, text).then_some(text),
        _ => None,
    };
    let first_line = || story.blocks[event.body].steps.iter().find_map(read);
    event
        .title
        .or_else(|| story.backgrounds[event.background?].title)
        .or_else(first_line)
}

struct Surveyor<'a> {
    story: &'a Story,
    profile: &'a Profile,
    visited: Rows<EventId, bool>,
    /// Every visited event that the one at hand leads to or calls.
    next: Vec<EventId>,
}

impl Surveyor<'_> {
    /// Adds the menus met in some steps, and where the steps lead.
    fn survey(&mut self, block: BlockId, forks: &mut Vec<RouteMenu>, onward: &mut Vec<Destination>) {
        let story = self.story;
        for &step in &story.blocks[block].steps {
            let options = story.choice(step).map_or(&[][..], |choice| &choice.options);
            let fork: RouteMenu = options.iter().map(|option| self.branch(option)).collect();
            if fork.iter().any(|branch| matches!(branch, Branch::Taken { .. })) {
                forks.push(fork);
            }
            for lead in story.steps[step].kind.leads() {
                let is_call = matches!(story.steps[step].kind, StepKind::Call(_));
                let goal = match lead {
                    Successor::Branch { block, .. } if options.iter().all(|option| option.body != block) => {
                        self.survey(block, forks, onward);
                        None
                    }
                    Successor::Jump(place) if !story.stays_within(step, place) => match story.places[place].owner {
                        Owner::Event(event) => self.meet(event),
                        _ => None,
                    },
                    Successor::Call(event) if is_call => {
                        // A called event is listed, but the story comes back from it.
                        self.meet(event);
                        None
                    }
                    Successor::Call(event) => self.meet(event),
                    Successor::End(ending) if story.catalog.endings.is_among(ending, &self.profile.endings) => {
                        Some(Destination::Ending(ending))
                    }
                    _ => None,
                };
                if let Some(goal) = goal
                    && !onward.contains(&goal)
                {
                    onward.push(goal);
                }
            }
        }
    }

    /// Queues an event for listing, and gives it as a destination, if the player has been there.
    fn meet(&mut self, event: EventId) -> Option<Destination> {
        if !self.visited[event] {
            return None;
        }
        self.next.push(event);
        Some(Destination::Event(event))
    }

    fn branch(&mut self, option: &ChoiceOption) -> Branch {
        if !self.profile.has_picked(self.story, option) {
            return Branch::Untried;
        }
        let mut forks = Vec::new();
        let mut onward = Vec::new();
        self.survey(option.body, &mut forks, &mut onward);
        Branch::Taken {
            text: option.text,
            forks,
            onward,
        }
    }
}

/// The events that the player has been in, each after the one that leads to it.
pub fn stops(story: &Story, profile: &Profile) -> Vec<VisitedEvent> {
    let mut visited: Rows<EventId, bool> = story
        .events
        .ids()
        .map(|event| profile.has_visited(story, event))
        .collect();
    // A profile may be older than its list of events, but has always kept the options.
    for (id, _) in story.steps.iter() {
        if let (Some(choice), Owner::Event(event)) = (story.choice(id), story.owner(id)) {
            visited[event] = visited[event] || choice.options.iter().any(|option| profile.has_picked(story, option));
        }
    }
    let mut pending: Vec<EventId> = story.events.ids().rev().chain([story.header.start]).collect();
    let mut unlisted: Rows<EventId, bool> = visited.iter().map(|(_, &visited)| visited).collect();
    let mut surveyor = Surveyor {
        story,
        profile,
        visited,
        next: Vec::new(),
    };
    let mut stops = Vec::new();
    while let Some(event) = pending.pop() {
        if unlisted[event] {
            unlisted[event] = false;
            let mut stop = VisitedEvent {
                event,
                forks: Vec::new(),
                onward: Vec::new(),
            };
            surveyor.survey(story.events[event].body, &mut stop.forks, &mut stop.onward);
            pending.extend(surveyor.next.drain(..).rev());
            stops.push(stop);
        }
    }
    stops
}
