//! One warning for each place where the story is cut off. What lies behind it is named there, and gets none of its own.

use foldhash::{HashMap, HashSet};

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{EndingId, EventId, MapId, StepId};
use crate::rules::expr::Read;
use crate::story::{Aspect, Lead, Owner, Story};

/// The most events and endings that one warning names.
const NAMED: usize = 6;

/// What is cut off first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Start {
    Step(StepId),
    /// Whatever this step, which is always skipped, would do and lead to.
    Leads(StepId),
    Event(EventId),
    Ending(EndingId),
    /// A thing of a map, and the patch that bars the way to it, if any does.
    Thing(MapId, usize, Option<usize>),
    Nothing,
}

pub(super) struct Cut {
    pub warning: Diagnostic,
    pub start: Start,
    /// What its condition asks about.
    pub reads: Vec<Read>,
}

struct Folder<'a, F> {
    story: &'a Story,
    is_dead: F,
    /// The cut that each dead thing lies behind.
    behind: HashMap<Start, usize>,
}

impl<F: Fn(StepId) -> bool> Folder<'_, F> {
    /// The dead things that something leads to at once.
    fn next(&self, start: Start) -> Vec<Start> {
        let story = self.story;
        let step = match start {
            Start::Step(step) if !(self.is_dead)(step) => return Vec::new(),
            Start::Step(step) | Start::Leads(step) => &story.steps[step],
            Start::Event(event) => return vec![Start::Step(story.blocks[story.events[event].body].entry)],
            Start::Thing(map, thing, _) => {
                let first = story.blocks[story.things(map)[thing].body].entry;
                return Vec::from_iter((self.is_dead)(first).then_some(Start::Step(first)));
            }
            Start::Ending(_) | Start::Nothing => return Vec::new(),
        };
        let (leads, mut next) = (step.kind.leads(), Vec::new());
        let steps = leads.iter().filter_map(|&lead| story.step_after(step, lead));
        for to in steps
            .chain(step.guard.as_ref().map(|_| step.next))
            .filter(|&to| (self.is_dead)(to))
        {
            next.push(Start::Step(to));
            next.extend(match story.owner(to) {
                Owner::Event(event) if story.owner(to) != story.blocks[step.block].owner => Some(Start::Event(event)),
                _ => None,
            });
        }
        next.extend(leads.iter().filter_map(|lead| {
            if let Lead::End(ending) = lead {
                Some(Start::Ending(*ending))
            } else {
                None
            }
        }));
        next
    }

    fn claim(&mut self, cut: usize, start: Start) {
        let mut pending = vec![start];
        while let Some(start) = pending.pop() {
            if let std::collections::hash_map::Entry::Vacant(entry) = self.behind.entry(start) {
                entry.insert(cut);
                pending.extend(self.next(start));
            }
        }
    }

    /// The cut that all the steps which could change an answer lie behind, if there is one.
    fn cut_of_writers(&self, read: Read, writers: &HashMap<Read, Vec<StepId>>) -> Option<usize> {
        let cut_of = |step: StepId| {
            let dead = self.behind.get(&Start::Step(step)).filter(|_| (self.is_dead)(step));
            dead.or(self.behind.get(&Start::Leads(step))).copied()
        };
        match read {
            Read::Visits(place) => cut_of(self.story.entry(place)),
            _ => writers
                .get(&read)?
                .iter()
                .map(|&step| cut_of(step))
                .collect::<Option<Vec<_>>>()?
                .first()
                .copied(),
        }
    }
}

/// The warnings for some cuts, without those that only follow from another.
pub(super) fn fold(story: &Story, cuts: Vec<Cut>, is_dead: impl Fn(StepId) -> bool) -> Vec<Diagnostic> {
    if cuts.is_empty() {
        return Vec::new();
    }
    let mut folder = Folder {
        story,
        is_dead,
        behind: HashMap::default(),
    };
    let dead = story
        .steps
        .ids()
        .filter(|&step| (folder.is_dead)(step))
        .map(Start::Step);
    let skipped = cuts
        .iter()
        .map(|cut| cut.start)
        .filter(|start| matches!(start, Start::Leads(_)));
    let led_to: HashSet<Start> = dead.chain(skipped).flat_map(|start| folder.next(start)).collect();
    let mut order: Vec<usize> = (0..cuts.len()).collect();
    order.sort_by_key(|&at| {
        (
            cuts[at].warning.code != Code::NeverTrue,
            led_to.contains(&cuts[at].start),
        )
    });
    let mut causes: Vec<usize> = (0..cuts.len()).collect();
    let mut barriers = HashMap::default();
    for at in order {
        if let Start::Thing(map, _, Some(barrier)) = cuts[at].start {
            causes[at] = *barriers.entry((map, barrier)).or_insert(at);
        }
        match folder.behind.get(&cuts[at].start) {
            Some(&cause) if cuts[at].warning.code != Code::NeverTrue => causes[at] = cause,
            _ => folder.claim(at, cuts[at].start),
        }
    }

    let mut writers = HashMap::<Read, Vec<StepId>>::default();
    for (id, step) in story.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Writes(read) = aspect {
                writers.entry(read).or_default().push(id);
            }
        });
    }
    let first_cause = |causes: &[usize], at: usize| {
        std::iter::successors(Some(at), |&at| Some(causes[at]).filter(|&cause| cause != at))
            .last()
            .unwrap_or(at)
    };
    for at in 0..cuts.len() {
        let mut found = cuts[at]
            .reads
            .iter()
            .filter_map(|&read| folder.cut_of_writers(read, &writers));
        if let Some(cause) = found
            .find(|&cause| first_cause(&causes, cause) != at)
            .filter(|_| causes[at] == at)
        {
            causes[at] = cause;
        }
    }

    let mut followers = vec![Vec::new(); cuts.len()];
    for at in (0..cuts.len()).filter(|&at| causes[at] != at) {
        followers[first_cause(&causes, at)].push(&cuts[at]);
    }
    (0..cuts.len())
        .filter(|&at| causes[at] == at)
        .map(|at| with_followers(story, &cuts[at], &followers[at]))
        .collect()
}

fn with_followers(story: &Story, cut: &Cut, followers: &[&Cut]) -> Diagnostic {
    let name = |cut: &&Cut| match cut.start {
        Start::Ending(ending) => Some((0, format!("the ending `{}`", story.catalog.endings.name(ending)))),
        Start::Event(event) => Some((2, story.event_phrase(event))),
        Start::Thing(map, thing, _) => Some((1, format!("the thing `{}`", story.thing_name(map, thing)))),
        Start::Step(_) | Start::Leads(_) | Start::Nothing => None,
    };
    let mut named: Vec<(u8, String)> = followers.iter().filter_map(name).collect();
    named.sort_by_key(|&(rank, _)| rank);
    let mut names: Vec<String> = named.into_iter().take(NAMED).map(|(_, name)| name).collect();
    match followers.len() - names.len() {
        0 => {}
        1 => names.push("1 other place".into()),
        others => names.push(format!("{others} other places")),
    }
    let mut warning = cut.warning.clone();
    if let Some(last) = names.pop() {
        let joint = if names.is_empty() { "" } else { " and " };
        warning.message += &format!("; that also cuts off {}{joint}{last}", names.join(", "));
    }
    warning
}
