//! A route map as a Mermaid flowchart.

use super::{RouteMap, RouteNode, one_line};

/// The punctuation that means nothing to Mermaid, unless it follows a number at the start of a label.
const HARMLESS_PUNCTUATION: &str = ",.!?'";

impl RouteMap<'_> {
    /// The route map in Mermaid's syntax.
    pub fn to_mermaid(&self) -> String {
        let mut out = String::from("flowchart TD\n");
        for &node in &self.nodes {
            let (open, close) = brackets(node);
            out += &format!("  {}{open}{}{close}\n", node.id(), quoted(&self.title(node)));
        }
        for arrow in &self.arrows {
            let line = if arrow.is_call { "-.->" } else { "-->" };
            let label = if arrow.label.is_empty() {
                String::new()
            } else {
                format!("|{}|", quoted(&arrow.label))
            };
            out += &format!("  {} {line}{label} {}\n", arrow.from.id(), arrow.to.id());
        }
        out
    }
}

/// The brackets that give a node its shape.
fn brackets(node: RouteNode) -> (&'static str, &'static str) {
    match node {
        RouteNode::Event(_) => ("[", "]"),
        RouteNode::Map(_) => ("[[", "]]"),
        RouteNode::Choice(_) => ("{", "}"),
        RouteNode::Game(_) => ("{{", "}}"),
        RouteNode::Ending(_) => ("([", "])"),
        RouteNode::Cheat(_) | RouteNode::Item(_) | RouteNode::Talk(_) => (">", "]"),
    }
}

fn quoted(label: &str) -> String {
    // Mermaid finds `direction LR` even between quotes.
    let escaped = escaped(&one_line(label)).replace("direction ", "direction#32;");
    if escaped.is_empty() {
        // It refuses an empty label.
        return "\" \"".into();
    }
    format!("\"{escaped}\"")
}

/// Writes punctuation as character codes, so that Mermaid reads none of it as its own syntax, as HTML or as Markdown.
fn escaped(label: &str) -> String {
    // In Markdown, even `1.` begins a list.
    let leading_digits = label.bytes().take_while(u8::is_ascii_digit).count();
    let mut out = String::new();
    for (at, c) in label.char_indices() {
        let follows_number = leading_digits > 0 && at == leading_digits;
        if c.is_ascii_punctuation() && (follows_number || !HARMLESS_PUNCTUATION.contains(c)) {
            out += &format!("#{};", c as u32);
        } else {
            out.push(c);
        }
    }
    out
}
