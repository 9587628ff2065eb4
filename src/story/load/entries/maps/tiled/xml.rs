//! Tiled's XML files, and the values in their elements.

use std::str::FromStr;

use roxmltree::{Document, ParsingOptions};

use crate::base::diagnostic::{Code, Diagnostic, FileId, Span, excerpt};
use crate::base::text;
use crate::story::load::read::ValueReader;
use crate::story::load::read::paths::normalized;

const MAX_BYTES: usize = 16 << 20;
/// The most elements and stretches of text in one file.
const MAX_NODES: u32 = 1_000_000;
/// The XML parser recurses once for each level.
const MAX_DEPTH: usize = 64;
/// No place or size in pixels is further from 0 than this.
const MAX_PIXELS: f64 = 1e7;
pub const SAVE_AGAIN: &str = "open the file in Tiled, and save it again";

/// Why reading a file has stopped.
pub enum Failure {
    Fault(Box<Diagnostic>),
    /// The reason has been reported already.
    Reported,
}

impl Failure {
    pub fn new(code: Code, span: Span, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::Fault(Box::new(Diagnostic::new(code, span, message).hint(hint)))
    }
}

/// The kinds of file that Tiled saves.
#[derive(Clone, Copy)]
pub enum XmlFileKind {
    Map,
    Tileset,
    Template,
}

impl XmlFileKind {
    fn root_tag(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
        }
    }

    fn how_to_save(self) -> &'static str {
        match self {
            Self::Map => {
                "in Tiled, choose File, Save As and the type \"Tiled map files (*.tmx)\", and name that file here"
            }
            Self::Tileset => {
                "in Tiled, open the tileset, choose File, Save As and the type \"Tiled tileset files (*.tsx)\", and save the map again"
            }
            Self::Template => "in Tiled, save the template as a .tx file, or detach the object from it",
        }
    }
}

/// One of Tiled's files, as text.
pub struct XmlFile {
    path: String,
    id: FileId,
    kind: XmlFileKind,
    text: String,
    named_at: Span,
}

impl XmlFile {
    /// Reads a file, and adds it to the sources that diagnostics point into.
    pub fn open(reader: &mut ValueReader, path: &str, kind: XmlFileKind, named_at: Span) -> Result<Self, Failure> {
        let bytes = reader
            .files
            .bytes(path, named_at, reader.report)
            .ok_or(Failure::Reported)?;
        if bytes.len() > MAX_BYTES {
            let message = format!("`{path}` is larger than 16 MiB, which is the limit for Tiled's files");
            let hint = "split it, or choose a compressed Tile Layer Format in the map's properties";
            return Err(Failure::new(Code::Limit, named_at, message, hint));
        }
        let id = reader
            .files
            .add_source(path, &bytes, text::decode, reader.report)
            .ok_or(Failure::Reported)?;
        let text = reader.report.sources.text(id);
        if !text.trim_start().starts_with('<') {
            let is_json = text.trim_start().starts_with('{');
            let what = if is_json {
                "is in Tiled's JSON format, not its XML"
            } else {
                "is not in Tiled's XML format"
            };
            return Err(Failure::new(
                Code::File,
                named_at,
                format!("`{path}` {what}"),
                kind.how_to_save(),
            ));
        }
        Ok(Self {
            path: path.to_owned(),
            id,
            kind,
            text: without_doctype(text),
            named_at,
        })
    }

    pub fn parse(&self) -> Result<Document<'_>, Failure> {
        if let Some(offset) = first_too_deep(&self.text) {
            let message = "this is nested more than 64 deep, which is the limit";
            return Err(Failure::new(
                Code::Limit,
                Span::new(self.id, offset..offset + 1),
                message,
                "use fewer groups within groups",
            ));
        }
        let options = ParsingOptions {
            nodes_limit: MAX_NODES,
            ..ParsingOptions::default()
        };
        Document::parse_with_options(&self.text, options).map_err(|error| self.parse_failure(&error))
    }

    fn parse_failure(&self, error: &roxmltree::Error) -> Failure {
        use roxmltree::Error::{NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream};
        if matches!(error, NodesLimitReached) {
            let message = format!("`{}` has more than 1,000,000 parts, which is the limit", self.path);
            return Failure::new(
                Code::Limit,
                self.named_at,
                message,
                "choose CSV as the Tile Layer Format in the map's properties",
            );
        }
        let offset = if matches!(error, UnclosedRootNode | UnexpectedEndOfStream) {
            self.text.trim_end().len()
        } else {
            let lines_before = self.text.split_inclusive('\n').take(error.pos().row as usize - 1);
            let line_start: usize = lines_before.map(str::len).sum();
            let chars_before = self.text[line_start..].chars().take(error.pos().col as usize - 1);
            line_start + chars_before.map(char::len_utf8).sum::<usize>()
        };
        let message = format!("this is not whole XML ({})", excerpt(&error.to_string()));
        Failure::new(
            Code::File,
            Span::new(self.id, offset..offset),
            message,
            "put back an earlier copy of the file, or save it again from Tiled",
        )
    }

    /// The outermost element, if it is what a file of this kind has.
    pub fn root<'a>(&'a self, document: &'a Document<'a>) -> Result<Element<'a>, Failure> {
        let root = Element {
            node: document.root_element(),
            file: self,
        };
        if root.tag() != self.kind.root_tag() {
            let message = format!(
                "`{}` holds a `{}`, not a Tiled {}",
                self.path,
                excerpt(root.tag()),
                self.kind.root_tag()
            );
            return Err(Failure::new(
                Code::File,
                self.named_at,
                message,
                self.kind.how_to_save(),
            ));
        }
        Ok(root)
    }
}

/// Old versions of Tiled wrote a `DOCTYPE`. The parser refuses one, since it could define text that expands endlessly.
fn without_doctype(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(start) = text.find("<!DOCTYPE")
        && let Some(length) = text[start..].find('>')
    {
        text.replace_range(start..=start + length, &" ".repeat(length + 1));
    }
    text
}

/// The offset of the first element that lies deeper than the limit.
fn first_too_deep(text: &str) -> Option<usize> {
    const NOT_ELEMENTS: [(&str, &str); 3] = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
    let mut depth = 0_usize;
    let mut position = 0;
    loop {
        position += text[position..].find('<')?;
        let rest = &text[position..];
        if let Some((start, end)) = NOT_ELEMENTS.iter().find(|(start, _)| rest.starts_with(start)) {
            position += start.len() + rest[start.len()..].find(end)?;
            continue;
        }
        let tag = &rest[..tag_length(rest)?];
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with("/>") {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Some(position);
        }
        position += tag.len();
    }
}

/// The bytes of the tag with which a text starts. A value in quotes may have a `>` in it.
fn tag_length(text: &str) -> Option<usize> {
    let mut open_quote = None;
    for (offset, byte) in text.bytes().enumerate() {
        match (open_quote, byte) {
            (None, b'>') => return Some(offset + 1),
            (None, b'"' | b'\'') => open_quote = Some(byte),
            _ if open_quote == Some(byte) => open_quote = None,
            _ => {}
        }
    }
    None
}

/// An element of a file.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: roxmltree::Node<'a, 'a>,
    file: &'a XmlFile,
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let elements = self.node.children().filter(roxmltree::Node::is_element);
        elements.map(move |node| Self { node, file: self.file })
    }

    pub fn children_tagged(self, tag: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &str) -> Option<Self> {
        self.children_tagged(tag).next()
    }

    /// The text between its tags.
    pub fn content(self) -> &'a str {
        self.node.text().unwrap_or("")
    }

    /// The value of an attribute, unless it is absent or blank.
    pub fn text(self, name: &str) -> Option<&'a str> {
        self.node
            .attribute(name)
            .map(str::trim)
            .filter(|value| !value.is_empty())
    }

    /// Its class, which files from before Tiled 1.9 and after it call its type.
    pub fn class(self) -> Option<&'a str> {
        self.text("class").or(self.text("type"))
    }

    /// Where its opening tag is.
    pub fn span(self) -> Span {
        let start = self.node.range().start;
        Span::new(
            self.file.id,
            start..start + tag_length(&self.file.text[start..]).unwrap_or(1),
        )
    }

    /// Where an attribute's value is, or else the element.
    pub fn span_of(self, name: &str) -> Span {
        let attribute = self.node.attribute_node(name);
        attribute.map_or(self.span(), |attribute| {
            Span::new(self.file.id, attribute.range_value())
        })
    }

    /// What a message calls it, such as "the layer `Ground`".
    pub fn phrase(self) -> String {
        let kind = match self.tag() {
            "objectgroup" | "imagelayer" => "layer",
            tag => tag,
        };
        let parent = self.node.parent_element().map(|node| Self { node, ..self });
        match (self.text("name"), self.text("id"), parent) {
            (Some(name), ..) => format!("the {kind} `{}`", excerpt(name)),
            (None, Some(id), _) => format!("the {kind} with the ID {}", excerpt(id)),
            (None, None, Some(parent)) if parent.tag() != "map" => parent.phrase(),
            _ => format!("this {kind}"),
        }
    }

    /// A fault of this element. The `predicate` is worded to follow its name.
    pub fn fault(self, code: Code, predicate: &str, hint: &str) -> Failure {
        Failure::new(code, self.span(), format!("{} {predicate}", self.phrase()), hint)
    }

    /// The fault of an attribute whose value means nothing.
    pub fn bad_value(self, name: &str) -> Failure {
        let message = match self.text(name) {
            Some(value) => format!("{} cannot have `{}` as its `{name}`", self.phrase(), excerpt(value)),
            None => format!("{} has no `{name}`", self.phrase()),
        };
        Failure::new(Code::Type, self.span_of(name), message, SAVE_AGAIN)
    }

    pub fn number<T: FromStr>(self, name: &str) -> Result<Option<T>, Failure> {
        self.text(name)
            .map(|value| value.parse().map_err(|_| self.bad_value(name)))
            .transpose()
    }

    pub fn required_number<T: FromStr>(self, name: &str) -> Result<T, Failure> {
        self.number(name)?.ok_or_else(|| self.bad_value(name))
    }

    /// A place, a size or an angle.
    pub fn measure(self, name: &str) -> Result<Option<f64>, Failure> {
        match self.number::<f64>(name)? {
            Some(value) if !is_measure(value) => Err(self.bad_value(name)),
            value => Ok(value),
        }
    }

    /// Two measures, each of which is 0 if it is absent.
    pub fn pair(self, first: &str, second: &str) -> Result<(f64, f64), Failure> {
        Ok((
            self.measure(first)?.unwrap_or(0.0),
            self.measure(second)?.unwrap_or(0.0),
        ))
    }

    pub fn flag(self, name: &str) -> Option<bool> {
        self.text(name).map(|value| !matches!(value, "0" | "false"))
    }

    /// A colour as red, green, blue and opacity. Tiled writes it as `#RRGGBB` or `#AARRGGBB`, sometimes without the `#`.
    pub fn color(self, name: &str) -> Result<Option<[u8; 4]>, Failure> {
        let Some(value) = self.text(name) else { return Ok(None) };
        let digits = value.trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            (6, Ok([_, red, green, blue])) => Ok(Some([red, green, blue, u8::MAX])),
            (8, Ok([opacity, red, green, blue])) => Ok(Some([red, green, blue, opacity])),
            _ => Err(self.bad_value(name)),
        }
    }

    /// Whether it has a custom property `wall` that is true.
    pub fn has_wall_property(self) -> bool {
        let is = |value: Option<&str>, word: &str| value.is_some_and(|value| value.eq_ignore_ascii_case(word));
        let mut properties = self.children_tagged("properties").flat_map(Self::children);
        properties.any(|property| is(property.text("name"), "wall") && is(property.text("value"), "true"))
    }

    /// The path from the story's folder to the file that an attribute names.
    pub fn path(self, name: &str) -> Result<String, Failure> {
        let written = self.text(name).ok_or_else(|| self.bad_value(name))?;
        let folder = self.file.path.rsplit_once('/').map_or(".", |(folder, _)| folder);
        let is_relative = !written.starts_with(['/', '\\']);
        if is_relative && let Some(path) = normalized(&format!("{folder}/{written}")) {
            return Ok(path);
        }
        let message = format!(
            "{} uses `{}`, which is outside the story's folder",
            self.phrase(),
            excerpt(written)
        );
        let hint = "copy that file into the story's folder, and in Tiled choose the copy in its place";
        Err(Failure::new(Code::File, self.span_of(name), message, hint))
    }
}

/// Whether a number can be a place or a size in pixels.
pub fn is_measure(value: f64) -> bool {
    value.abs() <= MAX_PIXELS
}
