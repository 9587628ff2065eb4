//! Compiling lists of steps into a graph, in which each step knows the one that follows it.
//!
//! A step that cannot be read is reported and left out. One that has branches is added first and filled in afterwards,
//! so that the branches come after it and can name it as their parent.

mod branches;
mod fingerprints;
mod interludes;
mod keyed;
mod moves;
mod pick;
mod play;
mod prose;
mod settings;
mod shape;
mod skill_game;
mod things;

pub use self::fingerprints::label_fingerprint;
pub(super) use self::shape::{is_dialogue, is_step_or_speaker};
pub(super) use self::skill_game::compile_skill_game;
pub(super) use self::things::{MAX_THINGS, compile_things};
use super::passes::renames::FormerIds;
use super::read::{FactScope, ValueReader};
use super::report::Report;
use super::story_files::StoryFiles;
use crate::base::diagnostic::Span;
use crate::base::id::{BlockId, Fingerprint, Id, StepId};
use crate::base::yaml::{Node, NodeValue, Notation};
use crate::story::format::{FormatKey, StepName};
use crate::story::{Block, Owner, Step, StepKind, Tables};

/// Compiles the steps of an event, a cheat, an item or a talk, which is defined at `span`.
pub(super) fn compile_script(
    reader: &mut ValueReader,
    former_ids: &FormerIds,
    owner: Owner,
    span: Span,
    steps: &[Node],
) -> BlockId {
    let mut compiler = StepCompiler::begin(reader, former_ids, owner);
    compiler.add_steps(compiler.root, steps);
    compiler.finish(span)
}

/// Compiles the steps of one owner.
struct StepCompiler<'a, 'f> {
    report: &'a mut Report,
    files: &'a mut StoryFiles<'f>,
    tables: &'a mut Tables,
    former_ids: &'a FormerIds,
    owner: Owner,
    /// The outermost list that runs by itself around the step being read.
    root: BlockId,
    /// Whether that list runs inside a game.
    is_in_interlude: bool,
    /// Whose facts the step being read can ask for.
    facts: FactScope,
}

/// Where a step is to be added, and what saves will know it by.
#[derive(Clone, Copy)]
struct StepSite {
    block: BlockId,
    span: Span,
    fingerprint: Fingerprint,
}

impl StepSite {
    fn new(block: BlockId, span: Span, fingerprint: Fingerprint) -> Self {
        Self {
            block,
            span,
            fingerprint,
        }
    }
}

impl<'a, 'f> StepCompiler<'a, 'f> {
    /// Starts on an owner's steps, with an empty list as `root`.
    fn begin(reader: &'a mut ValueReader<'_, 'f>, former_ids: &'a FormerIds, owner: Owner) -> Self {
        let mut compiler = Self {
            root: BlockId::at(reader.tables.blocks.len()),
            report: reader.report,
            files: reader.files,
            tables: reader.tables,
            former_ids,
            owner,
            is_in_interlude: false,
            facts: FactScope::Nobody,
        };
        compiler.new_block(None, Fingerprint::default());
        compiler
    }

    /// Ends the owner's steps, and links them so that they are ready to run.
    fn finish(mut self, span: Span) -> BlockId {
        self.add_finish(self.root, span);
        self.link(self.root, StepId::default());
        self.root
    }

    /// A reader for the values of the step being read.
    fn reader(&mut self) -> ValueReader<'_, 'f> {
        ValueReader {
            report: self.report,
            files: self.files,
            tables: self.tables,
            owner: Some(self.owner),
            facts: self.facts,
        }
    }

    /// Compiles something in which other facts can be asked for.
    fn with_facts<T>(&mut self, facts: FactScope, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.facts;
        self.facts = facts;
        let compiled = compile(self);
        self.facts = outer;
        compiled
    }

    /// Adds a list that runs by itself inside a game, and so ends in a step that finishes it.
    fn interlude(
        &mut self,
        parent: Option<StepId>,
        fingerprint: Fingerprint,
        span: Span,
        fill: impl FnOnce(&mut Self, BlockId),
    ) -> BlockId {
        let outer = self.root;
        let was_in_interlude = std::mem::replace(&mut self.is_in_interlude, true);
        self.root = BlockId::at(self.tables.blocks.len());
        let block = self.new_block(parent, fingerprint);
        fill(self, block);
        self.add_finish(block, span);
        self.root = outer;
        self.is_in_interlude = was_in_interlude;
        block
    }

    /// Adds a branch of the step `parent`. A `play` whose game is unknown is left out, so its branches have none.
    fn branch(&mut self, parent: Option<StepId>, fingerprint: Fingerprint, steps: &[Node]) -> BlockId {
        let block = self.new_block(parent, fingerprint);
        self.add_steps(block, steps);
        block
    }

    /// Adds the branch under a key, which is what saves know it by.
    fn branch_at(&mut self, parent: StepId, node: &Node, key: FormatKey) -> Option<BlockId> {
        let steps = node.get(key.name)?;
        Some(self.branch(Some(parent), Fingerprint::of(key.name), steps.items()))
    }

    fn new_block(&mut self, parent: Option<StepId>, fingerprint: Fingerprint) -> BlockId {
        self.tables.blocks.push(Block {
            steps: Vec::new(),
            entry: StepId::default(),
            parent,
            root: self.root,
            owner: self.owner,
            fingerprint: fingerprint.short(),
        })
    }

    fn add_steps(&mut self, block: BlockId, steps: &[Node]) {
        for node in steps {
            self.add_written_step(block, node);
        }
    }

    fn add_written_step(&mut self, block: BlockId, node: &Node) {
        match &node.value {
            NodeValue::Map(_) => self.add_keyed_step(block, node),
            NodeValue::Scalar(text, Notation::Plain) => self.add_bare_step(block, text, node.span),
            NodeValue::Scalar(text, Notation::Quoted) => self.add_narration(block, text, node.span),
            NodeValue::Scalar(text, Notation::Folded) => self.add_narration(block, text.trim_end(), node.span),
            NodeValue::Scalar(text, Notation::Literal) => self.add_script_block(block, node, text),
            NodeValue::List(steps) if self.is_list_of_steps(node) => self.add_steps(block, steps),
            NodeValue::List(_) | NodeValue::Empty | NodeValue::Broken => {
                self.report.text_mismatch(node, "a step: text, or a key such as `goto`");
            }
        }
    }

    /// An alias can put a list of steps inside a list, but mere words in brackets were meant as text.
    fn is_list_of_steps(&self, list: &Node) -> bool {
        !self.report.sources.slice(list.span).starts_with('[') || list.items().iter().any(Node::is_map)
    }

    /// Adds a scalar without quotes: one of the two steps that take no value, or else narration.
    fn add_bare_step(&mut self, block: BlockId, text: &str, span: Span) {
        let kind = if text == StepName::Return.word() {
            StepKind::Return
        } else if text == StepName::Checkpoint.word() {
            StepKind::Checkpoint
        } else {
            self.warn_if_meant_as_step(text, span);
            self.warn_if_meant_as_dialogue(text, span);
            self.add_narration(block, text, span);
            return;
        };
        let fingerprint = Fingerprint::of(text);
        self.add_step(StepSite::new(block, span, fingerprint), kind);
    }

    fn add_finish(&mut self, block: BlockId, span: Span) {
        let fingerprint = Fingerprint::of("finish");
        self.add_step(StepSite::new(block, span, fingerprint), StepKind::Finish);
    }

    /// The id that the next step to be added will have.
    fn next_step_id(&self) -> StepId {
        StepId::at(self.tables.steps.len())
    }

    /// Adds a step at the end of its list.
    fn add_step(&mut self, site: StepSite, kind: StepKind) -> StepId {
        let id = self.add_unlisted_step(site, kind);
        self.tables.blocks[site.block].steps.push(id);
        id
    }

    /// Adds a step that no other falls through to.
    fn add_unlisted_step(&mut self, site: StepSite, kind: StepKind) -> StepId {
        self.tables.steps.push(Step {
            kind,
            span: site.span,
            guard: None,
            next: StepId::default(),
            block: site.block,
            fingerprint: site.fingerprint.short(),
        })
    }

    /// Tells each step of a list, and of its branches, which one follows it. `after` follows the list itself.
    fn link(&mut self, block: BlockId, after: StepId) {
        let mut next = after;
        for position in (0..self.tables.blocks[block].steps.len()).rev() {
            let id = self.tables.blocks[block].steps[position];
            self.tables.steps[id].next = next;
            for (index, branch) in self.tables.steps[id].kind.branches().into_iter().enumerate() {
                let after_branch = self.reopening_after(id, index).unwrap_or(next);
                self.link(branch, after_branch);
            }
            next = id;
        }
        self.tables.blocks[block].entry = next;
    }

    /// The step that brings a repeating menu back after one of its branches, unless that branch leaves it.
    fn reopening_after(&self, step: StepId, branch_index: usize) -> Option<StepId> {
        let choice = self.tables.choice(step)?;
        let comes_back = match choice.options.get(branch_index) {
            Some(option) => !option.leaves,
            // After the options come a map's encounters, or any other menu's `else`.
            None => choice.map.is_some(),
        };
        if comes_back { choice.again } else { None }
    }
}
