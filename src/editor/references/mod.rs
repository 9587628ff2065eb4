//! Every place that stands for a symbol: those in the loader's index of names, and those that it does not resolve.
//!
//! | File | Finds |
//! |---|---|
//! | `translations.rs` | names in the entries of `.po` files |
//! | `playthroughs.rs` | the ids that `choose` and `cheat` moves name |
//! | `quoted_ids.rs` | ids in quotes that a game's fact is compared with |
//! | `grids.rs` | the cells of grids on which things and spots stand |

mod grids;
mod playthroughs;
mod quoted_ids;
mod translations;

pub(super) use translations::original_of_entry;

use super::Analysis;
use crate::base::diagnostic::Span;
use crate::story::{NameRole, Symbol};

/// One place that stands for a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Reference {
    pub symbol: Symbol,
    pub role: NameRole,
    pub span: Span,
    /// Whether the symbol's name is written there. A cell of a grid has only a character.
    pub is_name: bool,
}

/// Every reference in a story, in the order of the files.
pub(super) fn find_all(analysis: &Analysis) -> Vec<Reference> {
    let mut unindexed_names = translations::names_in_translations(analysis);
    if let Some(story) = analysis.story() {
        unindexed_names.extend(playthroughs::ids_in_moves(story));
        // A translation may compare a fact with an id too.
        let indexed = analysis.names.occurrences().iter();
        let indexed = indexed.map(|known| (known.symbol, known.span));
        let quoted = quoted_ids::ids_compared_with_facts(story, unindexed_names.iter().copied().chain(indexed));
        unindexed_names.extend(quoted);
    }

    let mut references = Vec::new();
    for known in analysis.names.occurrences() {
        references.push(Reference {
            symbol: known.symbol,
            role: known.role,
            span: known.span,
            is_name: true,
        });
    }
    for (uses, is_name) in [(unindexed_names, true), (grids::cells_of_grids(analysis), false)] {
        references.extend(uses.into_iter().map(|(symbol, span)| Reference {
            symbol,
            role: NameRole::Use,
            span,
            is_name,
        }));
    }
    let mut seen = foldhash::HashSet::default();
    references.retain(|reference| seen.insert(*reference));
    references.sort_by_key(|reference| reference.span);
    references
}
