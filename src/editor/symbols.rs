//! The names that a story defines, and what each is.

use super::Analysis;
use crate::base::diagnostic::Span;
use crate::story::{Symbol, Tables};

/// What an author calls the kind of a symbol.
pub(super) fn noun_of(tables: &Tables, symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Variable(variable) if tables.is_input(variable) => "input",
        Symbol::Variable(_) => "variable",
        Symbol::Definition(_) => "definition",
        Symbol::Meter(_) => "meter",
        Symbol::Character(_) => "character",
        Symbol::Face(_) => "face",
        Symbol::Background(_) => "background",
        Symbol::Event(event) if tables.events[event].map.is_some() => "map",
        Symbol::Event(_) => "event",
        Symbol::Place(_) => "label, option or thing",
        Symbol::Spot(..) => "spot",
        Symbol::Ending(_) => "ending",
        Symbol::Achievement(_) => "achievement",
        Symbol::Quest(_) => "quest",
        Symbol::Cheat(_) => "cheat",
        Symbol::Item(_) => "item",
        Symbol::Group(_) => "group",
        Symbol::Screen(_) => "screen",
        Symbol::Skill(_) => "skill",
        Symbol::Enemy(_) => "enemy",
        Symbol::Status(_) => "status",
        Symbol::Element(_) => "element",
        Symbol::Game(_) => "game",
        Symbol::Setting(..) => "setting",
        Symbol::Outcome(_) => "outcome",
        Symbol::GameFact(_) => "fact of a game",
    }
}

/// Where each name is defined that contains `query` in any letter case, with what it is. There are at most `limit`.
pub fn symbols(analysis: &Analysis, query: &str, limit: usize) -> Vec<(Span, &'static str)> {
    let query = query.to_lowercase();
    let mut found = Vec::new();
    for definition in analysis.names.definitions() {
        if found.len() == limit {
            break;
        }
        if analysis
            .sources()
            .slice(definition.span)
            .to_lowercase()
            .contains(&query)
        {
            found.push((definition.span, noun_of(analysis.tables(), definition.symbol)));
        }
    }
    found
}
