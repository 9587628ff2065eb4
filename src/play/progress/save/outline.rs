//! The shape of an event as fingerprints, and the lining up of an old shape with a new one.

use std::collections::HashMap;
use std::fmt::Write;

use similar::{Algorithm, DiffOp};

use crate::base::id::{BlockId, Fingerprint, StepId};
use crate::story::{Aspect, StepKind, Story};

const BLOCK: u8 = b'B';
const LINE: u8 = b'L';
/// A step that gives, takes or rolls: one that must not run twice, or be passed over.
const EFFECT: u8 = b'E';
const CALL: u8 = b'K';
const RANDOM: u8 = b'R';
const PLAY: u8 = b'P';

/// What a node stands for in the story as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Step(StepId),
    Block(BlockId),
}

#[derive(Clone, Debug)]
struct Node {
    class: u8,
    print: u32,
    /// The fingerprint of each statement of a `set`, so that they are known again when steps are merged or split.
    statements: Vec<u32>,
    parent: usize,
    /// The node after its last descendant.
    end: usize,
}

/// Steps and their branches, in the order written. Node 0 is the whole list.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    nodes: Vec<Node>,
    /// Empty for an outline read from a save.
    pub parts: Vec<Part>,
}

/// Steps of different classes are never taken for each other. The letters are part of the save format.
#[deny(clippy::wildcard_enum_match_arm)]
fn class(kind: &StepKind) -> u8 {
    use StepKind::*;
    match kind {
        Say { .. } => LINE,
        Choice(_) => b'C',
        Ask { .. } => b'A',
        When { .. } => b'I',
        Random(_) => RANDOM,
        Play(_) => PLAY,
        Call(_) | Walk(_) => CALL,
        Wait(_) => b'W',
        Checkpoint | Chapter(_) => b'S',
        Finish => b'Z',
        // These never wait, so it matters only whether they change what the player has.
        Set(_)
        | Give { .. }
        | Equip { .. }
        | Party { .. }
        | Heal(_)
        | Quest(..)
        | StepKind::Command(_)
        | Reopen(_)
        | Label(_)
        | Goto(_)
        | Return
        | End(_)
        | Background(..)
        | Show { .. }
        | Hide(_)
        | Effect(_)
        | Music(_)
        | Sound(_)
        | Achieve(_) => {
            if kind.has(|aspect| matches!(aspect, Aspect::Changes)) {
                EFFECT
            } else {
                b'O'
            }
        }
    }
}

impl Outline {
    pub fn of(story: &Story, body: BlockId) -> Self {
        let mut outline = Self::default();
        outline.add(story, Part::Block(body), 0);
        outline
    }

    fn add(&mut self, story: &Story, part: Part, parent: usize) {
        let (class, print, children): (_, _, Vec<Part>) = match part {
            Part::Block(block) => (
                BLOCK,
                story.blocks[block].fingerprint,
                story.blocks[block].steps.iter().copied().map(Part::Step).collect(),
            ),
            Part::Step(step) => {
                let step = &story.steps[step];
                (
                    class(&step.kind),
                    step.fingerprint,
                    step.kind.branches().into_iter().map(Part::Block).collect(),
                )
            }
        };
        let at = self.nodes.len();
        let mut statements = Vec::new();
        if let Part::Step(step) = part {
            story.steps[step].kind.account(&mut |aspect| {
                if let Aspect::Assigns(_, span) = aspect {
                    statements.push(Fingerprint::of(&story.sources.slice(span).replace([' ', '\'', '"'], "")).short());
                }
            });
        }
        self.nodes.push(Node {
            class,
            print,
            statements,
            parent,
            end: 0,
        });
        self.parts.push(part);
        for child in children {
            self.add(story, child, at);
        }
        self.nodes[at].end = self.nodes.len();
    }

    /// Each node as its class, its fingerprint and, if it has any, `+` and the number of its descendants, or `/` and
    /// each statement's fingerprint.
    pub fn to_text(&self) -> String {
        self.nodes
            .iter()
            .enumerate()
            .fold(String::new(), |mut text, (at, node)| {
                let below = Some(node.end - at - 1)
                    .filter(|&below| below > 0)
                    .map_or(String::new(), |below| format!("+{below}"));
                _ = write!(
                    text,
                    "{}{}{:x}{below}",
                    if at == 0 { "" } else { " " },
                    char::from(node.class),
                    node.print
                );
                for statement in &node.statements {
                    _ = write!(text, "/{statement:x}");
                }
                text
            })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::<usize>::new());
        for (at, word) in text.split(' ').enumerate() {
            let (word, statements) = (word.split('/').next()?, word.split('/').skip(1));
            let statements = statements
                .map(|print| u32::from_str_radix(print, 16).ok())
                .collect::<Option<_>>()?;
            let (print, below) = word.get(1..).map(|rest| rest.split_once('+').unwrap_or((rest, "0")))?;
            while open.pop_if(|parent| nodes[*parent].end <= at).is_some() {}
            let end = at + 1 + below.parse::<u32>().ok()? as usize;
            let parent = if at == 0 {
                0
            } else {
                *open
                    .last()
                    .filter(|&&parent| end <= nodes[parent].end && open.len() < 256)?
            };
            nodes.push(Node {
                class: word.as_bytes()[0],
                print: u32::from_str_radix(print, 16).ok()?,
                statements,
                parent,
                end,
            });
            open.push(at);
        }
        (nodes.first()?.end == nodes.len()).then_some(Self {
            nodes,
            parts: Vec::new(),
        })
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn print(&self, at: usize) -> u32 {
        self.nodes[at].print
    }

    /// The first branch with some fingerprint.
    pub fn branch_with(&self, print: u32) -> Option<usize> {
        (1..self.len()).find(|&at| self.label(at) == (BLOCK, print))
    }

    /// The `label` step with some id.
    pub fn label_called(&self, id: &str) -> Option<usize> {
        let print = crate::story::label_fingerprint(id);
        (1..self.len()).find(|&at| self.nodes[at].class != BLOCK && self.nodes[at].print == print)
    }

    /// The list that a step is in.
    pub fn parent(&self, at: usize) -> usize {
        self.nodes[at].parent
    }

    /// The fingerprints of all that is inside a node.
    pub fn steps_in(&self, at: usize) -> Vec<u32> {
        self.nodes[at + 1..self.nodes[at].end]
            .iter()
            .map(|node| node.print)
            .collect()
    }

    /// The same of only what gives or takes: each step, and each statement.
    pub fn effects_in(&self, at: usize) -> Vec<u32> {
        let effects = self.nodes[at + 1..self.nodes[at].end]
            .iter()
            .filter(|node| node.class == EFFECT);
        effects
            .flat_map(|node| [node.print].into_iter().chain(node.statements.iter().copied()))
            .collect()
    }

    fn children(&self, parent: usize) -> Vec<usize> {
        let within = |&at: &usize| at < self.nodes[parent].end;
        std::iter::successors(Some(parent + 1).filter(within), |&child| {
            Some(self.nodes[child].end).filter(within)
        })
        .collect()
    }

    /// What a node says itself.
    fn label(&self, at: usize) -> (u8, u32) {
        (self.nodes[at].class, self.nodes[at].print)
    }

    /// What a node says, and which branches it has, in any order.
    fn identity(&self, at: usize) -> (u8, u32) {
        let branches = self.children(at).into_iter().filter(|_| self.nodes[at].class != BLOCK);
        (
            self.nodes[at].class,
            branches.fold(self.nodes[at].print, |sum, branch| {
                sum.wrapping_add(self.nodes[branch].print)
            }),
        )
    }

    /// The effects that stand before a node, and those after it, other branches of the steps around it aside.
    fn effects_around(&self, mut at: usize) -> [Vec<usize>; 2] {
        let mut effects = [Vec::new(), Vec::new()];
        while at != 0 {
            let parent = self.nodes[at].parent;
            let sides = [parent + 1..at, self.nodes[at].end..self.nodes[parent].end];
            for (side, nodes) in sides
                .into_iter()
                .enumerate()
                .filter(|_| self.nodes[parent].class == BLOCK)
            {
                effects[side]
                    .extend(nodes.filter(|&node| matches!(self.nodes[node].class, EFFECT | CALL | RANDOM | PLAY)));
            }
            at = parent;
        }
        effects
    }

    /// How often each step and each statement stands on either side.
    fn counts(&self, sides: &[Vec<usize>; 2], with_statements: bool) -> HashMap<(u8, u32), [i32; 2]> {
        let mut counts = HashMap::<_, [i32; 2]>::new();
        for (side, &node) in sides
            .iter()
            .enumerate()
            .flat_map(|(side, nodes)| nodes.iter().map(move |node| (side, node)))
        {
            let statements = self.nodes[node]
                .statements
                .iter()
                .filter(|_| with_statements)
                .map(|&print| (EFFECT, print));
            for effect in statements.chain([self.identity(node)]) {
                counts.entry(effect).or_default()[side] += 1;
            }
        }
        counts
    }
}

/// Which node of an event as it is now stands for each node of the event as it was saved.
pub struct Alignment {
    old: Outline,
    new: Outline,
    pairs: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl Alignment {
    pub fn new(old: Outline, new: Outline) -> Self {
        let mut alignment = Self {
            pairs: vec![None; old.nodes.len()],
            taken: vec![false; new.nodes.len()],
            old,
            new,
        };
        alignment.pair(0, 0);
        // What is left may have moved into or out of a branch.
        let steps = |outline: &Outline| {
            (1..outline.nodes.len())
                .filter(|&at| outline.nodes[at].class != BLOCK)
                .collect::<Vec<_>>()
        };
        alignment.pair_unique(&steps(&alignment.old), &steps(&alignment.new));
        alignment.pair_reworded();
        alignment
    }

    /// What an old node is now, and whether it is unchanged.
    pub fn find(&self, old: usize) -> Option<(Part, bool)> {
        let new = (*self.pairs.get(old)?)?;
        Some((self.new.parts[new], self.old.label(old) == self.new.label(new)))
    }

    /// Whether play can go on from an old node: no effect has crossed from behind it to ahead of it, or back. That may
    /// be within the event, into a step on the other side, or from behind it to an event that it `has_moved_on` to.
    pub fn is_safe(&self, old: usize, has_moved_on: impl Fn(u32) -> bool) -> bool {
        let Some(new) = self.pairs.get(old).copied().flatten() else {
            return false;
        };
        let (then, now) = (self.old.effects_around(old), self.new.effects_around(new));
        let has_statements = self.old.nodes.iter().any(|node| !node.statements.is_empty());
        let counts_now = self.new.counts(&now, has_statements);
        let stays = |(effect, [behind, ahead]): (&(u8, u32), &[i32; 2])| {
            let [now_behind, now_ahead] = counts_now.get(effect).copied().unwrap_or_default();
            (now_behind - behind).signum() * (now_ahead - ahead).signum() >= 0
                && (now_behind >= *behind || !has_moved_on(effect.1))
        };
        let is_set = |node: usize| {
            self.old.nodes[node].class == EFFECT && (!has_statements || !self.old.nodes[node].statements.is_empty())
        };
        let is_changed = |node: usize| {
            self.pairs[node].is_some_and(|new| {
                self.old.label(node) != self.new.label(new) && !self.new.nodes[new].statements.is_empty()
            })
        };
        let is_merged = |side: usize| {
            then[side]
                .iter()
                .any(|&node| is_set(node) && self.pairs[node].is_none())
                && then[1 - side].iter().copied().any(is_changed)
        };
        self.old.counts(&then, true).iter().all(stays) && !is_merged(0) && !is_merged(1)
    }

    fn pair(&mut self, old: usize, new: usize) {
        if self.pairs[old].is_some() || self.taken[new] {
            return;
        }
        (self.pairs[old], self.taken[new]) = (Some(new), true);
        let (olds, news) = (self.old.children(old), self.new.children(new));
        let identities =
            |outline: &Outline, nodes: &[usize]| nodes.iter().map(|&at| outline.identity(at)).collect::<Vec<_>>();
        let (before, after) = (identities(&self.old, &olds), identities(&self.new, &news));
        // Branches may be reordered freely, so twins among them are told apart by what is in them.
        if self.old.nodes[old].class != BLOCK && before != after {
            self.pair_unique(&olds, &news);
        } else {
            for change in similar::capture_diff_slices(Algorithm::Patience, &before, &after) {
                if let DiffOp::Equal {
                    old_index,
                    new_index,
                    len,
                } = change
                {
                    for n in 0..len {
                        self.pair(olds[old_index + n], news[new_index + n]);
                    }
                }
            }
            self.pair_unique(&olds, &news);
        }
        self.pair_alike(&olds, &news);
    }

    fn loose(&self, olds: &[usize], news: &[usize]) -> (Vec<usize>, Vec<usize>) {
        (
            olds.iter().copied().filter(|&old| self.pairs[old].is_none()).collect(),
            news.iter().copied().filter(|&new| !self.taken[new]).collect(),
        )
    }

    /// Pairs loose nodes that are the only ones of their identity on both sides.
    fn pair_unique(&mut self, olds: &[usize], news: &[usize]) {
        let (olds, news) = self.loose(olds, news);
        let mut twins = HashMap::<_, [Vec<usize>; 2]>::new();
        for &old in &olds {
            twins.entry(self.old.identity(old)).or_default()[0].push(old);
        }
        for &new in &news {
            twins.entry(self.new.identity(new)).or_default()[1].push(new);
        }
        for old in olds {
            if let ([_], &[new]) = twins
                .get(&self.old.identity(old))
                .map_or((&[][..], &[][..]), |[olds, news]| (olds, news))
            {
                self.pair(old, new);
            }
        }
    }

    /// Pairs loose nodes by what is in them: a menu with one more option, or an option with new words.
    fn pair_alike(&mut self, olds: &[usize], news: &[usize]) {
        let (olds, news) = self.loose(olds, news);
        let mut likenesses = Vec::new();
        for &old in olds.iter().filter(|&&old| self.old.nodes[old].end > old + 1) {
            let inside: std::collections::HashSet<_> = (old + 1..self.old.nodes[old].end)
                .map(|at| self.old.label(at))
                .collect();
            for &new in news
                .iter()
                .filter(|&&new| self.new.nodes[new].class == self.old.nodes[old].class)
            {
                let shared = (new + 1..self.new.nodes[new].end)
                    .filter(|&at| inside.contains(&self.new.label(at)))
                    .count();
                likenesses.extend((shared > 0).then_some((std::cmp::Reverse(shared), old, new)));
            }
        }
        likenesses.sort();
        for (_, old, new) in likenesses {
            self.pair(old, new);
        }
    }

    /// Pairs what is still loose with a node of its class between the same surviving neighbours: a typo fixed.
    fn pair_reworded(&mut self) {
        for parent in 0..self.old.nodes.len() {
            let Some(now) = self.pairs[parent] else { continue };
            let (olds, news) = (self.old.children(parent), self.new.children(now));
            let is_list = self.old.nodes[parent].class == BLOCK;
            let place = |old: usize| {
                self.pairs[old]
                    .and_then(|new| news.binary_search(&new).ok())
                    .filter(|_| is_list)
            };
            let mut fences: Vec<(usize, usize)> =
                (0..olds.len()).filter_map(|at| Some((at, place(olds[at])?))).collect();
            fences.push((olds.len(), news.len()));
            let mut from = (0, 0);
            for to in fences {
                let (gone, come) = self.loose(&olds[from.0..to.0], news.get(from.1..to.1).unwrap_or_default());
                self.pair_in_order(&gone, &come);
                from = (to.0 + 1, to.1 + 1);
            }
        }
    }

    fn pair_in_order(&mut self, gone: &[usize], come: &[usize]) {
        let mut classes = std::collections::BTreeMap::<u8, [Vec<usize>; 2]>::new();
        for &old in gone {
            classes.entry(self.old.nodes[old].class).or_default()[0].push(old);
        }
        for &new in come {
            classes.entry(self.new.nodes[new].class).or_default()[1].push(new);
        }
        // Where more came than went, which is which is a guess. For lines the worst it costs is reading one more.
        for (_, [gone, come]) in classes
            .into_iter()
            .filter(|(class, [gone, come])| gone.len() == come.len() || *class == LINE && gone.len() < come.len())
        {
            for (old, new) in gone.into_iter().zip(come) {
                self.pair(old, new);
            }
        }
    }
}
