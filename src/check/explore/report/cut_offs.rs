//! One warning for each place where the story is cut off. What lies behind it is named there, and gets none of its own.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{EndingId, EventId, MapId, StepId};
use crate::check::explore::findings::list_in_words;
use crate::rules::expr::Read;
use crate::story::{Aspect, Owner, Step, Story, Successor};

/// The most endings, things and events that one warning names.
const MAX_NAMED: usize = 6;

/// A part of a story that can be cut off.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum CutOffPart {
    Step(StepId),
    /// Whatever this step, which is always skipped, would do and lead to.
    SkippedStep(StepId),
    Event(EventId),
    Ending(EndingId),
    Thing {
        map: MapId,
        thing: usize,
        /// The piece of the map that bars the way to the thing, if any does.
        barrier: Option<usize>,
    },
    /// One side of a fork in a text, which leads to nothing else.
    Text,
}

/// A part that is proven unreachable, with the warning that it would get on its own.
pub(super) struct CutOff {
    pub warning: Diagnostic,
    /// The first thing that is cut off.
    pub part: CutOffPart,
    /// What the condition that is to blame asks about.
    pub reads: Vec<Read>,
}

impl CutOff {
    fn is_condition(&self) -> bool {
        self.warning.code == Code::NeverTrue
    }
}

/// The warnings for some cut-offs, without those that only follow from another.
pub(super) fn merge_cut_offs(story: &Story, cut_offs: &[CutOff], is_dead: impl Fn(StepId) -> bool) -> Vec<Diagnostic> {
    if cut_offs.is_empty() {
        return Vec::new();
    }
    let mut forest = CauseForest {
        story,
        cut_offs,
        is_dead,
        causes: vec![None; cut_offs.len()],
        lies_behind: HashMap::default(),
    };
    forest.link_by_control_flow();
    forest.link_by_data_flow();

    let mut consequences = vec![Vec::new(); cut_offs.len()];
    for (index, cut_off) in cut_offs.iter().enumerate() {
        if forest.causes[index].is_some() {
            consequences[forest.root_cause(index)].push(cut_off);
        }
    }
    let roots = (0..cut_offs.len()).filter(|&index| forest.causes[index].is_none());
    roots
        .map(|index| warning_with_consequences(story, &cut_offs[index], &consequences[index]))
        .collect()
}

/// Which cut-off follows from which. Cut-offs are named by their indices.
struct CauseForest<'a, F> {
    story: &'a Story,
    cut_offs: &'a [CutOff],
    is_dead: F,
    /// For each cut-off, the one that it follows from.
    causes: Vec<Option<usize>>,
    /// For each dead part, the cut-off that it lies behind.
    lies_behind: HashMap<CutOffPart, usize>,
}

impl<F: Fn(StepId) -> bool> CauseForest<'_, F> {
    fn root_cause(&self, mut index: usize) -> usize {
        while let Some(cause) = self.causes[index] {
            index = cause;
        }
        index
    }

    /// Makes each cut-off follow from one that would lead to it, or from the first behind the same barrier on a map.
    fn link_by_control_flow(&mut self) {
        let mut first_behind_barrier = HashMap::default();
        for index in self.likeliest_causes_first() {
            let cut_off = &self.cut_offs[index];
            if let CutOffPart::Thing { map, barrier, .. } = cut_off.part
                && let Some(barrier) = barrier
            {
                let first = *first_behind_barrier.entry((map, barrier)).or_insert(index);
                if first != index {
                    self.causes[index] = Some(first);
                }
            }
            match self.lies_behind.get(&cut_off.part) {
                Some(&cause) if !cut_off.is_condition() => self.causes[index] = Some(cause),
                _ => self.mark_parts_behind(index),
            }
        }
    }

    /// The cut-offs with conditions first, and among equals those that no other dead part leads to.
    fn likeliest_causes_first(&self) -> Vec<usize> {
        let steps = self.story.steps.ids().map(CutOffPart::Step);
        let parts = self.cut_offs.iter().map(|cut_off| cut_off.part);
        let skipped = parts.filter(|part| matches!(part, CutOffPart::SkippedStep(_)));
        let led_to: HashSet<CutOffPart> = steps
            .chain(skipped)
            .flat_map(|part| self.dead_successors(part))
            .collect();
        let mut order: Vec<usize> = (0..self.cut_offs.len()).collect();
        order.sort_by_key(|&index| {
            let cut_off = &self.cut_offs[index];
            (!cut_off.is_condition(), led_to.contains(&cut_off.part))
        });
        order
    }

    /// Gives a cut-off all the dead parts that it leads to, and that no other has yet.
    fn mark_parts_behind(&mut self, index: usize) {
        let mut pending = vec![self.cut_offs[index].part];
        while let Some(part) = pending.pop() {
            if let Entry::Vacant(entry) = self.lies_behind.entry(part) {
                entry.insert(index);
                pending.extend(self.dead_successors(part));
            }
        }
    }

    /// The dead parts that a part leads to at once, if it is dead itself.
    fn dead_successors(&self, part: CutOffPart) -> Vec<CutOffPart> {
        let story = self.story;
        match part {
            CutOffPart::Step(step) if !(self.is_dead)(step) => Vec::new(),
            CutOffPart::Step(step) | CutOffPart::SkippedStep(step) => self.dead_successors_of_step(&story.steps[step]),
            CutOffPart::Event(event) => vec![CutOffPart::Step(story.blocks[story.events[event].body].entry)],
            CutOffPart::Thing { map, thing, .. } => {
                let first = story.blocks[story.things(map)[thing].body].entry;
                if (self.is_dead)(first) {
                    vec![CutOffPart::Step(first)]
                } else {
                    Vec::new()
                }
            }
            CutOffPart::Ending(_) | CutOffPart::Text => Vec::new(),
        }
    }

    fn dead_successors_of_step(&self, step: &Step) -> Vec<CutOffPart> {
        let story = self.story;
        let leads = step.kind.leads();
        let mut targets: Vec<StepId> = leads.iter().filter_map(|&lead| story.step_after(step, lead)).collect();
        if step.guard.is_some() {
            targets.push(step.next);
        }
        let mut successors = Vec::new();
        for target in targets {
            if !(self.is_dead)(target) {
                continue;
            }
            successors.push(CutOffPart::Step(target));
            if let owner @ Owner::Event(event) = story.owner(target)
                && owner != story.blocks[step.block].owner
            {
                successors.push(CutOffPart::Event(event));
            }
        }
        for lead in &leads {
            if let Successor::End(ending) = lead {
                successors.push(CutOffPart::Ending(*ending));
            }
        }
        successors
    }

    /// Makes each cut-off that has no cause yet follow from one behind which its condition's values would be set.
    fn link_by_data_flow(&mut self) {
        let writers = writers_by_read(self.story);
        for (index, cut_off) in self.cut_offs.iter().enumerate() {
            if self.causes[index].is_some() {
                continue;
            }
            let mut candidates = cut_off
                .reads
                .iter()
                .filter_map(|&read| self.cut_off_of_writers(read, &writers));
            // A cause that follows from this very cut-off would make a cycle.
            self.causes[index] = candidates.find(|&cause| self.root_cause(cause) != index);
        }
    }

    /// If all the steps that could change what is read lie behind cut-offs, the cut-off of the first.
    fn cut_off_of_writers(&self, read: Read, writers: &HashMap<Read, Vec<StepId>>) -> Option<usize> {
        if let Read::Visits(place) = read {
            return self.cut_off_of_step(self.story.entry(place));
        }
        let steps = writers.get(&read)?;
        if steps.iter().any(|&step| self.cut_off_of_step(step).is_none()) {
            return None;
        }
        self.cut_off_of_step(*steps.first()?)
    }

    /// The cut-off that keeps a step from ever running.
    fn cut_off_of_step(&self, step: StepId) -> Option<usize> {
        if let Some(&cause) = self.lies_behind.get(&CutOffPart::Step(step))
            && (self.is_dead)(step)
        {
            return Some(cause);
        }
        self.lies_behind.get(&CutOffPart::SkippedStep(step)).copied()
    }
}

/// The steps that can change each thing that an expression can read.
fn writers_by_read(story: &Story) -> HashMap<Read, Vec<StepId>> {
    let mut writers = HashMap::<Read, Vec<StepId>>::default();
    for (id, step) in story.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Writes(read) = aspect {
                writers.entry(read).or_default().push(id);
            }
        });
    }
    writers
}

/// A cut-off's warning, which goes on to name the endings, things and events that follow from it, and counts the rest.
fn warning_with_consequences(story: &Story, cut_off: &CutOff, consequences: &[&CutOff]) -> Diagnostic {
    let mut endings = Vec::new();
    let mut things = Vec::new();
    let mut events = Vec::new();
    for consequence in consequences {
        match consequence.part {
            CutOffPart::Ending(ending) => endings.push(format!("the ending `{}`", story.catalog.endings.name(ending))),
            CutOffPart::Thing { map, thing, .. } => {
                things.push(format!("the thing `{}`", story.thing_name(map, thing)))
            }
            CutOffPart::Event(event) => events.push(story.event_phrase(event)),
            CutOffPart::Step(_) | CutOffPart::SkippedStep(_) | CutOffPart::Text => {}
        }
    }
    let mut names: Vec<String> = endings
        .into_iter()
        .chain(things)
        .chain(events)
        .take(MAX_NAMED)
        .collect();
    match consequences.len() - names.len() {
        0 => {}
        1 => names.push("1 other place".into()),
        others => names.push(format!("{others} other places")),
    }
    let mut warning = cut_off.warning.clone();
    if !names.is_empty() {
        warning.message += &format!("; that also cuts off {}", list_in_words(&names, "and"));
    }
    warning
}
