//! A route map as a Graphviz graph.

use super::{RouteMap, RouteNode, one_line};

impl RouteMap<'_> {
    /// The route map in the DOT language.
    pub fn to_dot(&self) -> String {
        let mut out = String::from("digraph story {\n");
        for &node in &self.nodes {
            let label = quoted(&self.title(node));
            out += &format!("  {} [label={label}, shape={}];\n", node.id(), shape(node));
        }
        for arrow in &self.arrows {
            let label = quoted(&arrow.label);
            let style = if arrow.is_call { ", style=dashed" } else { "" };
            out += &format!("  {} -> {} [label={label}{style}];\n", arrow.from.id(), arrow.to.id());
        }
        out + "}\n"
    }
}

fn shape(node: RouteNode) -> &'static str {
    match node {
        RouteNode::Event(_) => "box",
        RouteNode::Map(_) => "box3d",
        RouteNode::Choice(_) => "diamond",
        RouteNode::Game(_) => "hexagon",
        RouteNode::Ending(_) => "oval, peripheries=2",
        RouteNode::Cheat(_) | RouteNode::Item(_) | RouteNode::Talk(_) => "note",
    }
}

fn quoted(label: &str) -> String {
    let escaped = one_line(label)
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;");
    format!("\"{escaped}\"")
}
