//! The routes that a player has taken, in all their playthroughs: the story's chapters, and the forks and endings of each.

mod flow;

use std::collections::BTreeSet;

use foldhash::HashSet;

use self::flow::Flow;
pub use self::flow::Landmark;
use super::{PlayerFiles, Profile, chapters};
use crate::base::id::{BlockId, Rows, StepId, TextId, VarId};
use crate::play::controller::Filled;
use crate::rules::expr::Read;
use crate::story::{Aspect, Choice, ChoiceOption, Owner, StepKind, Story};

/// A chapter, or what comes before the first.
pub struct Stretch {
    /// Its `chapter` step, and the title there. What comes before the first has none.
    pub chapter: Option<(StepId, TextId)>,
    /// Whether the player has been in it.
    pub is_seen: bool,
    /// How many of its options they have tried.
    pub options_tried: usize,
    /// How many options it has.
    pub options: usize,
    /// The forks that they have met in it.
    pub forks: Vec<Fork>,
    /// What can come after it.
    pub next: BTreeSet<Landmark>,
    /// The earlier stretches that it leads back into, by their places in the list.
    pub returns_to: BTreeSet<usize>,
    /// The stretch that leads to it first.
    parent: Option<usize>,
}

/// A menu whose options lead to different chapters or endings, or change something that decides the ending.
pub struct Fork {
    /// The title of its event, or else of the place.
    pub title: Option<TextId>,
    /// Its options, with `None` for each that has never been picked.
    pub options: Vec<Option<TakenOption>>,
}

/// An option that has been picked.
pub struct TakenOption {
    /// What it says.
    pub text: TextId,
    /// Where it leads, if that is one place, and not where all the other options lead too.
    pub leads_to: Option<Landmark>,
}

/// The stretches of a story, each after the one that leads to it.
pub fn stretches(story: &Story, files: &PlayerFiles) -> Vec<Stretch> {
    let flow = Flow::of(story);
    let mut mapper = RouteMapper {
        story,
        profile: &files.profile(),
        deciding: flow.variables_that_decide_endings(),
        flow,
        stretch_of: story.steps.ids().map(|_| None).collect(),
        stretches: vec![Stretch::new(None, None)],
    };
    let mut index = 0;
    while index < mapper.stretches.len() {
        mapper.map_stretch(index);
        index += 1;
    }
    let mut stretches = mapper.stretches;
    for stretch in &mut stretches {
        stretch.is_seen = match stretch.chapter {
            Some((step, title)) => stretch.options_tried > 0 || has_begun(step, title, story, files),
            None => true,
        };
    }
    stretches
}

/// Whether a chapter has a save. One whose title holds a value or alternatives has a save for each wording, so its event must
/// speak for it.
fn has_begun(step: StepId, title: TextId, story: &Story, files: &PlayerFiles) -> bool {
    let has_values = !story.catalog.texts[title].slots().is_empty();
    match story.owner(step) {
        Owner::Event(event) if has_values => files.profile().has_visited(story, event),
        _ => {
            let title = Filled {
                text: title,
                values: Box::default(),
            };
            files.chapter_slots().contains(&chapters::slot(story, &title))
        }
    }
}

impl Stretch {
    fn new(chapter: Option<(StepId, TextId)>, parent: Option<usize>) -> Self {
        Self {
            chapter,
            is_seen: false,
            options_tried: 0,
            options: 0,
            forks: Vec::new(),
            next: BTreeSet::new(),
            returns_to: BTreeSet::new(),
            parent,
        }
    }
}

struct RouteMapper<'a> {
    story: &'a Story,
    profile: &'a Profile,
    flow: Flow<'a>,
    /// The variables that decide the ending.
    deciding: HashSet<VarId>,
    /// Each step belongs to the first stretch that comes to it.
    stretch_of: Rows<StepId, Option<usize>>,
    stretches: Vec<Stretch>,
}

impl RouteMapper<'_> {
    /// Goes through the steps of one stretch, and lists the new ones that it leads to.
    fn map_stretch(&mut self, index: usize) {
        let story = self.story;
        let mut pending = match self.stretches[index].chapter {
            Some((step, _)) => self.flow.next[step].clone(),
            None => vec![story.blocks[story.events[story.header.start].body].entry],
        };
        while let Some(step) = pending.pop() {
            self.stretches[index].next.extend(self.flow.landmark_at(step));
            if let Some(other) = self.stretch_of[step] {
                self.join(index, other, step);
                continue;
            }
            self.stretch_of[step] = Some(index);
            if let StepKind::Chapter(title) = story.steps[step].kind {
                self.stretches.push(Stretch::new(Some((step, title)), Some(index)));
                continue;
            }
            if let Some(choice) = story.choice(step) {
                self.count_options(index, step, choice);
            }
            pending.extend(self.flow.next[step].iter().rev());
        }
    }

    /// Takes note that a stretch comes to a step of an `other` one.
    fn join(&mut self, index: usize, other: usize, step: StepId) {
        // With no landmark ahead, it is in an event that both only call.
        if other == index || self.flow.landmark_at(step).is_some() || self.flow.ahead[step].is_empty() {
            return;
        }
        let mut ancestors = std::iter::successors(Some(index), |&child| self.stretches[child].parent);
        if ancestors.any(|ancestor| ancestor == other) {
            self.stretches[index].returns_to.insert(other);
        } else {
            self.stretches[index].next.extend(&self.flow.ahead[step]);
        }
    }

    /// A menu's options, less the items that a `pick` has no case for, which the player may never be able to try.
    fn charted_options<'c>(&self, choice: &'c Choice) -> Vec<&'c ChoiceOption> {
        choice
            .options
            .iter()
            .filter(|option| !self.story.is_without_case(option))
            .collect()
    }

    fn count_options(&mut self, index: usize, step: StepId, choice: &Choice) {
        let options = self.charted_options(choice);
        let tried = options
            .iter()
            .filter(|option| self.profile.has_picked(self.story, option))
            .count();
        self.stretches[index].options += options.len();
        self.stretches[index].options_tried += tried;
        if tried > 0
            && let Some(fork) = self.fork(step, choice)
        {
            self.stretches[index].forks.push(fork);
        }
    }

    /// A menu as a fork, if it is one. An option after which the menu can come again commits to nothing, and is left out.
    fn fork(&self, step: StepId, choice: &Choice) -> Option<Fork> {
        let story = self.story;
        let mut final_options = Vec::new();
        for option in self.charted_options(choice) {
            let first_step = story.blocks[option.body].entry;
            if !self.flow.leads_to(first_step, step) {
                final_options.push((option, &self.flow.ahead[first_step]));
            }
        }
        let ways_part = final_options.windows(2).any(|pair| pair[0].1 != pair[1].1);
        let sways_ending = final_options.iter().any(|(option, _)| self.sways_ending(option.body));
        if final_options.len() < 2 || !(ways_part || sways_ending) {
            return None;
        }
        let mut options = Vec::new();
        for (option, ahead) in final_options {
            if !self.profile.has_picked(story, option) {
                options.push(None);
                continue;
            }
            let has_own_destination = ways_part && ahead.len() == 1;
            options.push(Some(TakenOption {
                text: option.text,
                leads_to: if has_own_destination {
                    ahead.first().copied()
                } else {
                    None
                },
            }));
        }
        let title = match story.owner(step) {
            Owner::Event(event) => {
                let event = &story.events[event];
                event.title.or_else(|| story.backgrounds[event.background?].title)
            }
            _ => None,
        };
        Some(Fork { title, options })
    }

    /// Whether some steps, or any inside them, change a variable that decides the ending.
    fn sways_ending(&self, block: BlockId) -> bool {
        let writes_deciding_variable = |aspect: Aspect| match aspect {
            Aspect::Writes(Read::Var(variable)) => self.deciding.contains(&variable),
            _ => false,
        };
        self.story.blocks[block].steps.iter().any(|&step| {
            let kind = &self.story.steps[step].kind;
            kind.has(writes_deciding_variable) || kind.branches().into_iter().any(|inner| self.sways_ending(inner))
        })
    }
}
