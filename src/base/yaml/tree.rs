//! Gathering the parser's events into a tree, within the limits.

use std::collections::HashMap;
use std::sync::Arc;

use granit_parser::{ErrorKind, Event, ScalarStyle, ScanError};

use super::events::parser;
use super::limits::{self, MAX_ALIAS_NODES, MAX_DEPTH, MAX_NODES, MAX_SCALAR};
use super::{Document, Node, NodeCount, NodeValue, Notation, map, mend};
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span};
use crate::base::id::Fingerprint;

/// The id that the parser gives for the anchor of a node that has none.
const NO_ANCHOR: usize = 0;

/// Why no tree could be built.
pub enum BuildError {
    /// The text is not YAML. Blanking a line of it may help.
    Syntax(ScanError),
    /// The text is YAML, but cannot be read any further.
    Fatal(Diagnostic),
}

/// How large a node is with its aliases expanded.
#[derive(Clone, Copy, Default)]
struct ExpandedSize {
    nodes: usize,
    bytes: usize,
    depth: usize,
}

#[derive(Clone, Copy)]
enum CollectionKind {
    List,
    Map,
}

/// A list or map whose end has not come yet.
struct OpenCollection {
    kind: CollectionKind,
    /// The byte at which it starts.
    start: usize,
    anchor_id: usize,
    is_tagged: bool,
    /// The index of its first child in [`TreeBuilder::children`].
    first_child: usize,
    size: ExpandedSize,
}

/// An anchor on bare text that no alias has used yet. It may be a word of prose that happens to start with `&`.
struct UnusedAnchor {
    span: Span,
    /// The byte at which the text after it ends.
    text_end: usize,
}

/// The state of one pass over a file's events.
#[derive(Default)]
pub struct TreeBuilder<'a> {
    text: &'a str,
    file: FileId,
    /// The offsets of the values that have been blanked out, whose faults are reported already.
    blanked: &'a [usize],
    document: Document,
    /// The collections that have been entered, with the innermost last.
    open: Vec<OpenCollection>,
    /// The children of all open collections, with the innermost's last. A map's are its keys and values in turn.
    children: Vec<Node>,
    short_texts: ShortTextCache,
    anchors: HashMap<usize, (Node, ExpandedSize)>,
    unused_anchors: HashMap<usize, UnusedAnchor>,
    /// Where the last event ended, if it was a bare scalar. The parser reports an anchor just after its node.
    bare_text_end: Option<usize>,
    count: NodeCount,
}

impl<'a> TreeBuilder<'a> {
    /// Reads all of `text`. Its nodes are added to `count` only if that succeeds.
    pub fn build(
        text: &'a str,
        file: FileId,
        blanked: &'a [usize],
        count: &mut NodeCount,
    ) -> Result<Document, BuildError> {
        let mut builder = Self {
            text,
            file,
            blanked,
            count: *count,
            ..Self::default()
        };
        for next in parser(text) {
            let (event, place) = next.map_err(|error| builder.build_error(error))?;
            let span = Span::new(file, place.byte_range().unwrap_or(0..0));
            let tag = place.tag_start().map(|start| builder.byte_at(start.byte_offset()));
            builder.take_event(event, span, tag).map_err(BuildError::Fatal)?;
        }
        for anchor in builder.unused_anchors.values() {
            if let Some(warning) = mend::anchor_in_prose(text, anchor.span, anchor.text_end) {
                builder.document.faults.push(warning);
            }
        }
        *count = builder.count;
        Ok(builder.document)
    }

    fn build_error(&self, error: ScanError) -> BuildError {
        match error.kind() {
            ErrorKind::RecursionLimitExceeded => {
                BuildError::Fatal(limits::too_deep(self.byte_at(error.marker().byte_offset())))
            }
            _ => BuildError::Syntax(error),
        }
    }

    fn byte_at(&self, offset: Option<usize>) -> Span {
        let offset = offset.unwrap_or(0);
        Span::new(self.file, offset..offset + 1)
    }

    /// Takes the event at `span`. If it starts a node that has a YAML tag, `tag` is where that begins.
    fn take_event(&mut self, event: Event, span: Span, tag: Option<Span>) -> Result<(), Diagnostic> {
        if let Some(tag) = tag {
            self.document.faults.push(mend::tag_fault(self.text, tag));
        }
        if matches!(
            event,
            Event::Scalar { .. } | Event::SequenceStart { .. } | Event::MappingStart { .. }
        ) {
            self.count.written += 1;
        }
        if self.count.written > MAX_NODES {
            return Err(limits::too_many_nodes(span));
        }
        let bare_text_end = self.bare_text_end.take();
        match event {
            Event::Scalar {
                value: text,
                style,
                anchor_id,
                ..
            } => {
                let value = if tag.is_some() {
                    NodeValue::Broken
                } else {
                    self.scalar_value(&text, style, span)
                };
                if matches!(style, ScalarStyle::Plain { .. }) {
                    self.bare_text_end = Some(span.range().end);
                }
                self.add_scalar(Node { span, value }, &text, anchor_id);
            }
            Event::SequenceStart { anchor_id, .. } => {
                self.open_collection(CollectionKind::List, span, anchor_id, tag)?
            }
            Event::MappingStart { anchor_id, .. } => self.open_collection(CollectionKind::Map, span, anchor_id, tag)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.close_collection(span),
            Event::Anchor { anchor_id, .. } => {
                if let Some(text_end) = bare_text_end {
                    self.unused_anchors.insert(anchor_id, UnusedAnchor { span, text_end });
                }
            }
            Event::Alias { anchor_id, .. } => self.add_alias(anchor_id, span)?,
            _ => {}
        }
        Ok(())
    }

    /// The value of a scalar. Any fault in it is reported.
    fn scalar_value(&mut self, text: &str, style: ScalarStyle, span: Span) -> NodeValue {
        let notation = match style {
            ScalarStyle::Plain { implicit: true, .. } => return NodeValue::Empty,
            ScalarStyle::Plain { .. } => Notation::Plain,
            ScalarStyle::Literal { .. } => Notation::Literal,
            ScalarStyle::Folded { .. } => Notation::Folded,
            _ => Notation::Quoted,
        };
        if self.blanked.contains(&span.range().start) {
            return NodeValue::Broken;
        }
        if is_too_long(text, notation) {
            self.document.faults.push(limits::scalar_too_long(span));
            return NodeValue::Broken;
        }
        if let Some(warning) = mend::lost_text(self.text, text, notation, span) {
            self.document.faults.push(warning);
        }
        if notation == Notation::Folded
            && let Some(written) = self.text.get(span.range())
            && let Some(trimmed) = without_trailing_blanks(text, written)
        {
            return NodeValue::Scalar(self.short_texts.share(&trimmed), notation);
        }
        NodeValue::Scalar(self.short_texts.share(text), notation)
    }

    fn add_scalar(&mut self, node: Node, text: &str, anchor_id: usize) {
        let is_script_block = node.style() == Some(Notation::Literal);
        let nodes = if is_script_block {
            text.lines().count().max(1)
        } else {
            1
        };
        // The event itself has been counted as one.
        self.count.written += nodes - 1;
        self.add_node(
            node,
            ExpandedSize {
                nodes,
                bytes: text.len(),
                depth: 0,
            },
            anchor_id,
        );
    }

    fn add_alias(&mut self, anchor_id: usize, span: Span) -> Result<(), Diagnostic> {
        self.unused_anchors.remove(&anchor_id);
        let Some((node, size)) = self.anchors.get(&anchor_id).cloned() else {
            let fault = Diagnostic::new(Code::Yaml, span, "this alias stands inside the very thing it names");
            return Err(fault.hint("to repeat steps, use `goto` or `call`"));
        };
        self.count.aliased += size.nodes;
        self.document.alias_bytes += size.bytes;
        if self.count.aliased > MAX_ALIAS_NODES {
            return Err(limits::too_many_alias_nodes(span));
        }
        if self.open.len() + size.depth > MAX_DEPTH {
            return Err(limits::too_deep(span));
        }
        self.add_node(node, size, NO_ANCHOR);
        Ok(())
    }

    /// Adds a finished node to the innermost open collection, or else as a root.
    fn add_node(&mut self, node: Node, size: ExpandedSize, anchor_id: usize) {
        if anchor_id != NO_ANCHOR {
            self.anchors.insert(anchor_id, (node.clone(), size));
        }
        if let Some(parent) = self.open.last_mut() {
            self.children.push(node);
            parent.size.nodes += size.nodes;
            parent.size.bytes += size.bytes;
            parent.size.depth = parent.size.depth.max(size.depth);
        } else if !matches!(node.value, NodeValue::Empty) {
            self.document.roots.push(node);
        }
    }

    fn open_collection(
        &mut self,
        kind: CollectionKind,
        span: Span,
        anchor_id: usize,
        tag: Option<Span>,
    ) -> Result<(), Diagnostic> {
        if self.open.len() >= MAX_DEPTH {
            return Err(limits::too_deep(span));
        }
        self.open.push(OpenCollection {
            kind,
            start: span.range().start,
            anchor_id,
            is_tagged: tag.is_some(),
            first_child: self.children.len(),
            size: ExpandedSize {
                nodes: 1,
                bytes: 0,
                depth: 0,
            },
        });
        Ok(())
    }

    /// Finishes the innermost collection, whose closing event is at `closer`.
    fn close_collection(&mut self, closer: Span) {
        let Some(collection) = self.open.pop() else { return };
        let span = Span::new(self.file, collection.start..self.end_of(&collection, closer));
        let value = if collection.is_tagged {
            self.children.truncate(collection.first_child);
            NodeValue::Broken
        } else {
            let children = self.children.drain(collection.first_child..);
            match collection.kind {
                CollectionKind::List => NodeValue::List(children.collect()),
                CollectionKind::Map => NodeValue::Map(map::entries(children, self.text, &mut self.document)),
            }
        };
        let size = ExpandedSize {
            depth: collection.size.depth + 1,
            ..collection.size
        };
        self.add_node(Node { span, value }, size, collection.anchor_id);
    }

    /// The byte at which a collection ends: after its closing bracket if it has one, and else with its last child.
    fn end_of(&self, collection: &OpenCollection, closer: Span) -> usize {
        let has_bracket = self
            .text
            .get(closer.range())
            .is_some_and(|end| end.starts_with([']', '}']));
        if has_bracket {
            return closer.range().start + 1;
        }
        let last_child = self.children[collection.first_child..].last();
        last_child.map_or(collection.start, |last| last.span.range().end)
    }
}

fn is_too_long(text: &str, notation: Notation) -> bool {
    if text.len() <= MAX_SCALAR {
        return false;
    }
    // Each line of a script block is a value of its own.
    notation != Notation::Literal || text.lines().any(|line| line.len() > MAX_SCALAR)
}

/// A `>` block's `text` without the blanks that end its lines as `written`, if any do. Nobody sees them there, and folding
/// would put them in the middle of a sentence.
fn without_trailing_blanks(text: &str, written: &str) -> Option<String> {
    let lines = written.lines().map(str::trim_start).filter(|line| !line.is_empty());
    if !lines.clone().any(|line| line.ends_with([' ', '\t'])) {
        return None;
    }
    let mut trimmed = String::new();
    let mut rest = text;
    for line in lines {
        if let Some((before, after)) = rest.split_once(line) {
            trimmed += before;
            trimmed += line.trim_end();
            rest = after;
        }
    }
    Some(trimmed + rest)
}

/// Short texts that came lately, each in the slot for its hash. Keys and ids come again and again, and can share one copy.
#[derive(Default)]
struct ShortTextCache(Vec<Option<Arc<str>>>);

impl ShortTextCache {
    const MAX_BYTES: usize = 12;
    const SLOTS: usize = 256;

    fn share(&mut self, text: &str) -> Arc<str> {
        if text.len() > Self::MAX_BYTES {
            return text.into();
        }
        self.0.resize(Self::SLOTS, None);
        let slot = &mut self.0[Fingerprint::of(text).short() as usize % Self::SLOTS];
        match slot {
            Some(known) if **known == *text => known.clone(),
            _ => slot.insert(text.into()).clone(),
        }
    }
}
