//! The parser's events gathered into a tree, within limits.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use granit_parser::{ErrorKind, Event, ScalarStyle, ScanError};

use super::events::parser;

use super::{MapEntry, Node, NodeValue, Notation, mend};
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span, excerpt};
use crate::base::id::Fingerprint;

const MAX_DEPTH: usize = 100;
const MAX_ALIAS_NODES: usize = 1_000_000;
/// Ten million words of dialogue, or as many of the shortest steps as fit in a gigabyte and a half.
const MAX_NODES: usize = 5_000_000;
/// The most text that one value may hold.
const MAX_SCALAR: usize = 64 * 1024;

/// What one file holds.
#[derive(Debug, Default)]
pub struct Document {
    /// One root for each of the file's YAML documents that is not empty.
    pub roots: Vec<Node>,
    /// What is wrong with it.
    pub faults: Vec<Diagnostic>,
    /// Whether part of it could not be read, so that what seems undefined may well be in there.
    pub unread: bool,
    /// The bytes that aliases add to it.
    pub expanded: usize,
}

/// The nodes in a story's files so far. Each line of a `|` block counts, since it becomes a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    written: usize,
    aliased: usize,
}

/// Reads a file's text. A line that is not YAML is reported and blanked out, so that one run finds all such lines
/// and the rest of the file can still be checked.
pub fn parse(text: &str, file: FileId, count: &mut Count) -> Document {
    let mut mender = mend::Mender::new(text, file);
    loop {
        let mut builder = Builder {
            text: mender.text(),
            file,
            blanked: mender.blanked(),
            count: *count,
            ..Builder::default()
        };
        let ended = builder.read();
        let (mut document, counted) = (builder.document, builder.count);
        let last = match ended {
            Ok(()) => None,
            Err(Stop::Limit(fault)) => Some(fault),
            Err(Stop::Syntax(error)) => match mender.mend(&error) {
                Ok(()) => continue,
                Err(fault) => Some(fault),
            },
        };
        if last.is_some() {
            document = Document {
                unread: true,
                ..Document::default()
            };
        } else {
            *count = counted;
        }
        document.faults.extend(mender.faults().into_iter().chain(last));
        return document;
    }
}

enum Stop {
    Syntax(ScanError),
    Limit(Diagnostic),
}

fn too_many(span: Span) -> Stop {
    let fault = Diagnostic::new(
        Code::Limit,
        span,
        "the story has more than 5,000,000 nodes, which is the limit",
    );
    Stop::Limit(fault.hint("make two stories of it"))
}

/// A `>` block's text without the blanks that end its lines as `written`, if any do. Nobody sees them there, and folding would
/// put them in the middle of a sentence.
fn without_line_ends(mut text: &str, written: &str) -> Option<String> {
    let lines = || written.lines().map(str::trim_start).filter(|line| !line.is_empty());
    lines().find(|line| line.ends_with([' ', '\t']))?;
    let mut tidied = String::new();
    for line in lines() {
        if let Some((before, after)) = text.split_once(line) {
            tidied.extend([before, line.trim_end()]);
            text = after;
        }
    }
    Some(tidied + text)
}

/// How large a node is with its aliases expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
    depth: usize,
}

/// A list or map whose end has not come yet.
struct Open {
    start: usize,
    anchor: usize,
    tagged: bool,
    /// Where its own begin among the builder's `children`.
    first: usize,
    size: Size,
}

#[derive(Default)]
struct Builder<'a> {
    text: &'a str,
    file: FileId,
    blanked: &'a [usize],
    document: Document,
    open: Vec<Open>,
    /// The nodes of all that are open, the innermost's last.
    children: Vec<Node>,
    /// Short texts that came lately. Keys and ids come again and again, and can share one copy.
    recent: Vec<Option<Rc<str>>>,
    anchors: HashMap<usize, (Node, Size)>,
    /// Anchors on bare text that no alias has used yet, with the end of that text.
    idle_anchors: HashMap<usize, (Span, usize)>,
    count: Count,
}

impl Builder<'_> {
    fn read(&mut self) -> Result<(), Stop> {
        let mut bare_text_end = None;
        for next in parser(self.text) {
            let (event, place) = next.map_err(|error| match error.kind() {
                ErrorKind::RecursionLimitExceeded => self.too_deep(self.point(error.marker().byte_offset())),
                _ => Stop::Syntax(error),
            })?;
            let span = Span::new(self.file, place.byte_range().unwrap_or(0..0));
            let tag = place.tag_start().map(|start| self.point(start.byte_offset()));
            if let Some(tag) = tag {
                self.document.faults.push(mend::tag(self.text, tag));
            }
            self.count.written += usize::from(matches!(
                event,
                Event::Scalar { .. } | Event::SequenceStart { .. } | Event::MappingStart { .. }
            ));
            if self.count.written > MAX_NODES {
                return Err(too_many(span));
            }
            let anchored_text_end = bare_text_end.take();
            match event {
                Event::Scalar {
                    value,
                    style,
                    anchor_id,
                    ..
                } => {
                    let node = if tag.is_some() {
                        Node {
                            span,
                            value: NodeValue::Broken,
                        }
                    } else {
                        self.scalar(&value, style, span)
                    };
                    bare_text_end = matches!(style, ScalarStyle::Plain { .. }).then_some(span.range().end);
                    let nodes = if node.style() == Some(Notation::Literal) {
                        value.lines().count().max(1)
                    } else {
                        1
                    };
                    self.count.written += nodes - 1;
                    self.add(
                        node,
                        Size {
                            nodes,
                            bytes: value.len(),
                            depth: 0,
                        },
                        anchor_id,
                    );
                }
                Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                    if self.open.len() >= MAX_DEPTH {
                        return Err(self.too_deep(span));
                    }
                    let (start, size) = (
                        span.range().start,
                        Size {
                            nodes: 1,
                            ..Size::default()
                        },
                    );
                    self.open.push(Open {
                        start,
                        anchor: anchor_id,
                        tagged: tag.is_some(),
                        first: self.children.len(),
                        size,
                    });
                }
                Event::SequenceEnd { .. } => self.close(span, false),
                Event::MappingEnd { .. } => self.close(span, true),
                Event::Anchor { anchor_id, .. } => self
                    .idle_anchors
                    .extend(anchored_text_end.map(|end| (anchor_id, (span, end)))),
                Event::Alias { anchor_id, .. } => self.alias(anchor_id, span)?,
                _ => {}
            }
        }
        let idle = self
            .idle_anchors
            .values()
            .filter_map(|&(anchor, end)| mend::idle_anchor(self.text, anchor, end));
        self.document.faults.extend(idle);
        Ok(())
    }

    fn point(&self, offset: Option<usize>) -> Span {
        let offset = offset.unwrap_or(0);
        Span::new(self.file, offset..offset + 1)
    }

    fn too_deep(&self, span: Span) -> Stop {
        let message = format!("this is nested more than {MAX_DEPTH} levels deep, which is the limit");
        Stop::Limit(Diagnostic::new(Code::Limit, span, message).hint("move the inner steps into an event of their own"))
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle, span: Span) -> Node {
        let style = match style {
            ScalarStyle::Plain { implicit: true, .. } => {
                return Node {
                    span,
                    value: NodeValue::Empty,
                };
            }
            ScalarStyle::Plain { .. } => Notation::Plain,
            ScalarStyle::Literal { .. } => Notation::Literal,
            ScalarStyle::Folded { .. } => Notation::Folded,
            _ => Notation::Quoted,
        };
        if self.blanked.contains(&span.range().start) {
            return Node {
                span,
                value: NodeValue::Broken,
            };
        }
        // Each line of a script block is a value of its own.
        let too_long =
            text.len() > MAX_SCALAR && (style != Notation::Literal || text.lines().any(|line| line.len() > MAX_SCALAR));
        if too_long {
            let fault = Diagnostic::new(Code::Limit, span, "this text is longer than 64 KiB, which is the limit");
            self.document.faults.push(fault.hint("split it into several lines"));
            return Node {
                span,
                value: NodeValue::Broken,
            };
        }
        self.document
            .faults
            .extend(mend::lost_text(self.text, text, style, span));
        let tidied = (style == Notation::Folded)
            .then(|| without_line_ends(text, self.text.get(span.range())?))
            .flatten();
        Node {
            span,
            value: NodeValue::Scalar(self.shared(tidied.as_deref().unwrap_or(text)), style),
        }
    }

    fn shared(&mut self, text: &str) -> Rc<str> {
        if text.len() > 12 {
            return text.into();
        }
        self.recent.resize(256, None);
        let slot = &mut self.recent[Fingerprint::of(text).short() as usize % 256];
        let shared = slot
            .take()
            .filter(|known| **known == *text)
            .unwrap_or_else(|| text.into());
        slot.insert(shared).clone()
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Stop> {
        self.idle_anchors.remove(&anchor);
        let Some((node, size)) = self.anchors.get(&anchor).cloned() else {
            let fault = Diagnostic::new(Code::Yaml, span, "this alias stands inside the very thing it names");
            return Err(Stop::Limit(fault.hint("to repeat steps, use `goto` or `call`")));
        };
        self.count.aliased += size.nodes;
        self.document.expanded += size.bytes;
        if self.count.aliased > MAX_ALIAS_NODES {
            let fault = Diagnostic::new(
                Code::Limit,
                span,
                "aliases add more than 1,000,000 nodes, which is the limit",
            );
            return Err(Stop::Limit(fault.hint("put repeated steps in an event and `call` it")));
        }
        if self.open.len() + size.depth > MAX_DEPTH {
            return Err(self.too_deep(span));
        }
        self.add(node, size, 0);
        Ok(())
    }

    fn add(&mut self, node: Node, size: Size, anchor: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        match self.open.last_mut() {
            Some(parent) => {
                self.children.push(node);
                parent.size.nodes += size.nodes;
                parent.size.bytes += size.bytes;
                parent.size.depth = parent.size.depth.max(size.depth);
            }
            None if matches!(node.value, NodeValue::Empty) => {}
            None => self.document.roots.push(node),
        }
    }

    fn close(&mut self, closer: Span, is_map: bool) {
        let Some(Open {
            start,
            anchor,
            tagged,
            first,
            mut size,
        }) = self.open.pop()
        else {
            return;
        };
        let in_brackets = self
            .text
            .get(closer.range())
            .is_some_and(|end| end.starts_with([']', '}']));
        let end = if in_brackets {
            closer.range().start + 1
        } else {
            self.children[first..]
                .last()
                .map_or(start, |last| last.span.range().end)
        };
        let value = match (tagged, is_map) {
            (true, _) => NodeValue::Broken,
            (_, true) => NodeValue::Map(self.entries(first)),
            (_, false) => NodeValue::List(self.children.drain(first..).collect()),
        };
        self.children.truncate(first);
        size.depth += 1;
        self.add(
            Node {
                span: Span::new(self.file, start..end),
                value,
            },
            size,
            anchor,
        );
    }

    fn entries(&mut self, first: usize) -> Rc<[MapEntry]> {
        let (mut entries, mut merged) = (Vec::with_capacity((self.children.len() - first) / 2), Vec::new());
        let mut children = self.children.drain(first..);
        while let (Some(key), Some(mut node)) = (children.next(), children.next()) {
            if matches!(node.value, NodeValue::Empty) {
                node.span = key.span;
            }
            match key.value {
                NodeValue::Scalar(text, Notation::Plain) if &*text == "<<" && node.items().iter().all(Node::is_map) => {
                    merged.push(node)
                }
                NodeValue::Scalar(text, _) => entries.push(MapEntry {
                    key: text,
                    span: key.span,
                    node,
                }),
                NodeValue::Broken => self.document.unread = true,
                _ => self.document.faults.push(mend::odd_key(self.text, key.span)),
            }
        }
        drop(children);
        self.drop_duplicates(&mut entries);
        if !merged.is_empty() {
            let mut taken: HashSet<Rc<str>> = entries.iter().map(|entry| entry.key.clone()).collect();
            let inherited = merged.iter().flat_map(Node::items).flat_map(Node::entries);
            entries.extend(inherited.filter(|entry| taken.insert(entry.key.clone())).cloned());
        }
        entries.into()
    }

    fn drop_duplicates(&mut self, entries: &mut Vec<MapEntry>) {
        let repeats = |at: usize| entries[..at].iter().any(|earlier| earlier.key == entries[at].key);
        // Nearly every map is tiny, and comparing its keys beats hashing them.
        if entries.len() <= 8 && !(1..entries.len()).any(repeats) {
            return;
        }
        let mut seen = HashMap::with_capacity(entries.len());
        entries.retain(|entry| {
            let first = *seen.entry(entry.key.clone()).or_insert(entry.span);
            if first != entry.span {
                let fault = Diagnostic::new(
                    Code::Duplicate,
                    entry.span,
                    format!("`{}` is given twice", excerpt(&entry.key)),
                );
                let hint = "rename or remove one; if they are two steps, start each with `- `";
                self.document
                    .faults
                    .push(fault.also(first, "first given here").hint(hint));
            }
            first == entry.span
        });
    }
}
