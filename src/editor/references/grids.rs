//! The cells of grids on which a thing or a spot stands.

use foldhash::HashMap;

use crate::base::diagnostic::Span;
use crate::base::id::MapId;
use crate::base::yaml::Node;
use crate::editor::Analysis;
use crate::story::format::{file, map, thing};
use crate::story::{Owner, Symbol, Tables};

/// The most cells of one thing that are listed.
const MAX_CELLS: usize = 50;

pub(super) fn cells_of_grids(analysis: &Analysis) -> Vec<(Symbol, Span)> {
    let tables = analysis.tables();
    let mut documents = HashMap::default();
    let mut cells = Vec::new();
    for id in tables.maps.ids() {
        let source = tables.events[tables.maps[id].event].span.file;
        let roots = documents.entry(source).or_insert_with(|| analysis.documents(source));
        let Some(node) = roots
            .iter()
            .find_map(|root| root.get(file::MAPS.name)?.get(tables.map_name(id)))
        else {
            continue;
        };
        let glyphs = glyphs_of(tables, id, node);
        for rows in node.get(map::GRID.name).map(Node::items).unwrap_or_default() {
            let text = rows.text().unwrap_or_default();
            for &(symbol, glyph) in &glyphs {
                for (start, _) in text.match_indices(glyph).take(MAX_CELLS) {
                    let span = analysis.sources().place_in(rows.span, text, start..start + glyph.len());
                    cells.push((symbol, span));
                }
            }
        }
    }
    cells
}

/// Each thing and spot of the map that is written as `node`, with its character in the grid.
fn glyphs_of<'n>(tables: &Tables, id: MapId, node: &'n Node) -> Vec<(Symbol, &'n str)> {
    let owner = Owner::Event(tables.maps[id].event);
    let mut glyphs = Vec::new();
    for entry in node.get(map::THINGS.name).map(Node::entries).unwrap_or_default() {
        if let Some(place) = tables.local(owner, &entry.key)
            && let Some(glyph) = entry.node.get(thing::AT.name).and_then(Node::text)
        {
            glyphs.push((Symbol::Place(place), glyph));
        }
    }
    let spots = node.get(map::SPOTS.name).map(Node::entries).unwrap_or_default();
    for (number, spot) in spots.iter().enumerate() {
        if let Some(glyph) = spot.node.text() {
            glyphs.push((Symbol::Spot(id, number), glyph));
        }
    }
    glyphs.retain(|(_, glyph)| !glyph.is_empty());
    glyphs
}
