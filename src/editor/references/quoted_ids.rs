//! The ids in quotes that a game's fact is compared with, as in `game.item == "bomb"`. To the loader they are only text.

use std::ops::Range;

use foldhash::HashMap;

use crate::base::diagnostic::Span;
use crate::rules::expr::is_name_char;
use crate::rules::games::Means;
use crate::story::{Story, Symbol};

/// The ids that stand on either side of those `uses` that are facts.
pub(super) fn ids_compared_with_facts(
    story: &Story,
    uses: impl Iterator<Item = (Symbol, Span)>,
) -> Vec<(Symbol, Span)> {
    let symbols = ids_in_facts(story);
    let is_between = |c: char| matches!(c, ' ' | '=' | '!' | '"' | '\'' | '\\');
    let is_comparison = |between: &str| between.contains('=') && between.contains(['"', '\'']);
    let mut ids = Vec::new();
    for (symbol, span) in uses {
        let Symbol::GameFact(fact) = symbol else { continue };
        let text = story.sources.text(span.file);
        let Range { start, end } = span.range();
        let right_start = text.len() - text[end..].trim_start_matches(is_between).len();
        let right_end = text.len() - text[right_start..].trim_start_matches(is_name_char).len();
        let left_end = text[..start].trim_end_matches(is_between).len();
        let left_start = text[..left_end].trim_end_matches(is_name_char).len();
        for (between, id) in [
            (end..right_start, right_start..right_end),
            (left_end..start, left_start..left_end),
        ] {
            if is_comparison(&text[between])
                && let Some(&named) = symbols.get(&(story.catalog.game_facts.name(fact), &text[id.clone()]))
            {
                ids.push((named, Span::new(span.file, id)));
            }
        }
    }
    ids
}

/// What each id stands for that a game's fact can hold, by the fact's name and the id.
fn ids_in_facts(story: &Story) -> HashMap<(&str, &str), Symbol> {
    let catalog = &story.catalog;
    let mut symbols = HashMap::default();
    for play in story.steps.ids().filter_map(|step| story.play(step)) {
        let declared = play.declaration(catalog);
        for used in &declared.uses {
            let symbol = match used.means {
                Means::Item(item) => Symbol::Item(item),
                Means::Skill(skill) => Symbol::Skill(skill),
            };
            symbols.insert((used.fact, used.means.name(catalog)), symbol);
            if let Means::Skill(_) = used.means {
                // The foes' skills are there too.
                for skill in catalog.skills.ids() {
                    symbols.insert((used.fact, catalog.skills.name(skill)), Symbol::Skill(skill));
                }
            }
        }
        for trade in &declared.trades {
            symbols.insert((trade.fact, catalog.items.name(trade.item)), Symbol::Item(trade.item));
        }
        if let Some(foes) = &declared.opposition {
            let fact = foes.fallen_fact;
            for who in catalog.characters.ids() {
                // A foe often shares its id with the character who speaks for it, and then the foe is meant.
                let id = catalog.characters.name(who);
                symbols.entry((fact, id)).or_insert(Symbol::Character(who));
            }
            for foe in foes.all() {
                symbols.insert((fact, catalog.enemies.name(foe)), Symbol::Enemy(foe));
            }
        }
    }
    symbols
}
