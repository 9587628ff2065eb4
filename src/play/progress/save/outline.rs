//! The shape of an event as a tree of fingerprints. A save carries it, so that its positions outlive edits.

use std::fmt::Write;
use std::ops::Range;

use super::respelling::Respelling;
use crate::base::id::{BlockId, Fingerprint, StepId};
use crate::story::{Aspect, StepKind, Story, label_fingerprint};

/// A list of steps.
pub const BLOCK: u8 = b'B';
pub const LINE: u8 = b'L';
/// A step that gives, takes or rolls: one that must not run twice, or be passed over.
pub const EFFECT: u8 = b'E';
const CALL: u8 = b'K';
const RANDOM: u8 = b'R';
const PLAY: u8 = b'P';
/// Deeper than any story can be nested.
const MAX_DEPTH: usize = 256;

/// What a node stands for in the story as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OutlinePart {
    Step(StepId),
    Block(BlockId),
}

/// A class and a fingerprint, by which two nodes are taken to say the same.
pub type Signature = (u8, u32);

#[derive(Clone, Debug)]
struct OutlineNode {
    class: u8,
    fingerprint: u32,
    /// The fingerprint of each statement of a `set`, so that they are known again when steps are merged or split.
    statements: Vec<u32>,
    parent: usize,
    /// The number of the node after its last descendant.
    end: usize,
}

/// Steps and their branches, numbered in the order written. Node 0 is the whole list.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    nodes: Vec<OutlineNode>,
    /// What each node stands for. It is empty for an outline that was read from a save.
    pub parts: Vec<OutlinePart>,
}

/// Steps of different classes are never taken for each other. The letters are part of the save format.
#[deny(clippy::wildcard_enum_match_arm)]
fn class_of(kind: &StepKind) -> u8 {
    use StepKind::*;
    match kind {
        Say { .. } => LINE,
        Choice(_) => b'C',
        Ask { .. } => b'A',
        When { .. } => b'I',
        Random(_) => RANDOM,
        Play(_) => PLAY,
        Call(_) | Walk(_) => CALL,
        Wait(_) | Move(_) => b'W',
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
        | Assert(_)
        | Achieve(_) => {
            if kind.has(|aspect| matches!(aspect, Aspect::Changes)) {
                EFFECT
            } else {
                b'O'
            }
        }
    }
}

fn statement_fingerprints(story: &Story, step: &StepKind) -> Vec<u32> {
    let mut fingerprints = Vec::new();
    step.account(&mut |aspect| {
        if let Aspect::Assigns(_, span) = aspect {
            let statement = story.sources.slice(span).replace([' ', '\'', '"'], "");
            fingerprints.push(Fingerprint::of(&statement).short());
        }
    });
    fingerprints
}

impl OutlineNode {
    /// Reads one word of [`Outline::to_text`], which is the node with that number. Its parent is left to the caller.
    fn parse(word: &str, number: usize) -> Option<Self> {
        let hexadecimal = |digits| u32::from_str_radix(digits, 16).ok();
        let mut fields = word.split('/');
        let (class, rest) = fields.next()?.split_at_checked(1)?;
        let (fingerprint, descendants) = rest.split_once('+').unwrap_or((rest, "0"));
        Some(Self {
            class: class.as_bytes()[0],
            fingerprint: hexadecimal(fingerprint)?,
            statements: fields.map(hexadecimal).collect::<Option<_>>()?,
            parent: 0,
            end: number + 1 + descendants.parse::<u32>().ok()? as usize,
        })
    }
}

impl Outline {
    pub fn of(story: &Story, body: BlockId) -> Self {
        let mut outline = Self::default();
        outline.add_block(story, body, 0);
        outline
    }

    fn add_block(&mut self, story: &Story, id: BlockId, parent: usize) {
        let block = &story.blocks[id];
        let number = self.len();
        self.parts.push(OutlinePart::Block(id));
        self.nodes.push(OutlineNode {
            class: BLOCK,
            fingerprint: block.fingerprint,
            statements: Vec::new(),
            parent,
            end: 0,
        });
        for &step in &block.steps {
            self.add_step(story, step, number);
        }
        self.nodes[number].end = self.len();
    }

    fn add_step(&mut self, story: &Story, id: StepId, parent: usize) {
        let step = &story.steps[id];
        let number = self.len();
        self.parts.push(OutlinePart::Step(id));
        self.nodes.push(OutlineNode {
            class: class_of(&step.kind),
            fingerprint: step.fingerprint,
            statements: statement_fingerprints(story, &step.kind),
            parent,
            end: 0,
        });
        for branch in step.kind.branches() {
            self.add_block(story, branch, number);
        }
        self.nodes[number].end = self.len();
    }

    /// A word for each node: its class and its fingerprint; then `+` and the number of its descendants, if it has any;
    /// then `/` and the fingerprint of each statement. So `B0+2 L1f Ea7/3c` is a line and a `set`.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for (number, node) in self.nodes.iter().enumerate() {
            if number > 0 {
                text.push(' ');
            }
            // Writing to a string cannot fail.
            _ = write!(text, "{}{:x}", char::from(node.class), node.fingerprint);
            let descendants = self.descendants(number).len();
            if descendants > 0 {
                _ = write!(text, "+{descendants}");
            }
            for statement in &node.statements {
                _ = write!(text, "/{statement:x}");
            }
        }
        text
    }

    /// Reads what [`Outline::to_text`] wrote; `None` if it is no tree.
    pub fn parse(text: &str) -> Option<Self> {
        let mut nodes: Vec<OutlineNode> = Vec::new();
        let mut ancestors: Vec<usize> = Vec::new();
        for (number, word) in text.split(' ').enumerate() {
            let mut node = OutlineNode::parse(word, number)?;
            ancestors.retain(|&ancestor| nodes[ancestor].end > number);
            if number > 0 {
                node.parent = *ancestors.last()?;
                if node.end > nodes[node.parent].end || ancestors.len() >= MAX_DEPTH {
                    return None;
                }
            }
            nodes.push(node);
            ancestors.push(number);
        }
        let is_whole = nodes.first()?.end == nodes.len();
        is_whole.then_some(Self {
            nodes,
            parts: Vec::new(),
        })
    }

    /// Gives each node the fingerprint that it would have, had it been written with the present ids.
    pub fn respell(&mut self, respelling: &Respelling) {
        for node in &mut self.nodes {
            node.fingerprint = respelling.present(node.fingerprint);
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn class(&self, node: usize) -> u8 {
        self.nodes[node].class
    }

    pub fn is_block(&self, node: usize) -> bool {
        self.class(node) == BLOCK
    }

    /// Whether running a node's step twice, or not at all, could change what the player has.
    pub fn has_consequences(&self, node: usize) -> bool {
        matches!(self.class(node), EFFECT | CALL | RANDOM | PLAY)
    }

    pub fn fingerprint(&self, node: usize) -> u32 {
        self.nodes[node].fingerprint
    }

    /// The fingerprints of a `set` step's statements.
    pub fn statements(&self, node: usize) -> &[u32] {
        &self.nodes[node].statements
    }

    /// The list that a step is in, or the step that a list is a branch of.
    pub fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent
    }

    pub fn descendants(&self, node: usize) -> Range<usize> {
        node + 1..self.nodes[node].end
    }

    pub fn children(&self, parent: usize) -> Vec<usize> {
        let mut children = Vec::new();
        let mut child = parent + 1;
        while child < self.nodes[parent].end {
            children.push(child);
            child = self.nodes[child].end;
        }
        children
    }

    /// What a node says by itself.
    pub fn signature(&self, node: usize) -> Signature {
        (self.class(node), self.fingerprint(node))
    }

    /// What a node says, and for a step also which branches it has, in any order.
    pub fn signature_with_branches(&self, node: usize) -> Signature {
        let mut sum = self.fingerprint(node);
        if !self.is_block(node) {
            for branch in self.children(node) {
                sum = sum.wrapping_add(self.fingerprint(branch));
            }
        }
        (self.class(node), sum)
    }

    /// The first branch with some fingerprint.
    pub fn branch_with(&self, fingerprint: u32) -> Option<usize> {
        (1..self.len()).find(|&node| self.signature(node) == (BLOCK, fingerprint))
    }

    /// The `label` step with some id.
    pub fn label_called(&self, id: &str) -> Option<usize> {
        let fingerprint = label_fingerprint(id);
        (1..self.len()).find(|&node| !self.is_block(node) && self.fingerprint(node) == fingerprint)
    }

    /// The fingerprints of all that is inside a node.
    pub fn steps_in(&self, node: usize) -> Vec<u32> {
        self.descendants(node).map(|inner| self.fingerprint(inner)).collect()
    }

    /// The fingerprints of what gives or takes inside a node: of each such step, and of each of its statements.
    pub fn effects_in(&self, node: usize) -> Vec<u32> {
        let mut effects = Vec::new();
        for inner in self.descendants(node) {
            if self.class(inner) == EFFECT {
                effects.push(self.fingerprint(inner));
                effects.extend(self.statements(inner));
            }
        }
        effects
    }
}
