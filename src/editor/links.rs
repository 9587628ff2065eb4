//! The places that stand for a name and that the loader does not resolve: translations, grids, the moves of playthroughs,
//! and ids in quotes.

use std::ops::Range;

use foldhash::HashMap;

use super::Analysis;
use crate::base::diagnostic::{FileId, Span};
use crate::base::id::TextId;
use crate::base::text::Language;
use crate::base::yaml::Node;
use crate::check;
use crate::play::controller::{SceneController, State};
use crate::rules::expr::is_name_char;
use crate::rules::games::Means;
use crate::rules::template::Template;
use crate::story::format::{file, map, thing};
use crate::story::po::{self, PoEntry};
use crate::story::{InGame, NameRole, Names, Owner, PlaythroughMove, Story, Symbol, Tables};

/// The most cells of one thing that are listed.
const MAX_CELLS: usize = 50;

/// One place that stands for a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Link {
    pub symbol: Symbol,
    pub role: NameRole,
    pub span: Span,
    /// Whether the symbol's name is written there. A cell of a grid has only a character.
    pub is_name: bool,
}

pub(super) fn links_of(analysis: &Analysis) -> Vec<Link> {
    let mut names = Vec::new();
    add_translations(analysis, &mut names);
    if let Some(story) = analysis.story() {
        add_playthroughs(story, &mut names);
        add_quoted_ids(analysis, story, &mut names);
    }
    let mut links = Vec::new();
    for known in analysis.names.occurrences() {
        links.push(Link {
            symbol: known.symbol,
            role: known.role,
            span: known.span,
            is_name: true,
        });
    }
    for (uses, is_name) in [(names, true), (cells_of_grids(analysis), false)] {
        links.extend(uses.into_iter().map(|(symbol, span)| Link {
            symbol,
            role: NameRole::Use,
            span,
            is_name,
        }));
    }
    let mut seen = foldhash::HashSet::default();
    links.retain(|link| seen.insert(*link));
    links.sort_by_key(|link| link.span);
    links
}

/// An entry of a translation, with the text that it translates and the places of its fields.
struct PlacedEntry {
    entry: PoEntry,
    text: TextId,
    context: Span,
    source: Span,
    translation: Span,
}

fn entries_of(analysis: &Analysis, file: FileId) -> Vec<PlacedEntry> {
    let written = analysis.sources().text(file);
    let uses = po::uses(analysis.tables());
    let texts: HashMap<_, _> = uses.iter().map(|used| (used.key(used.nth), used.text)).collect();
    let field_before = |end: usize, keyword: &str| {
        let start = written[..end].rfind(keyword)?;
        let first_quote = start + written[start..].find('"')?;
        let last_quote = written[..end].rfind('"')?;
        Some((start, Span::new(file, first_quote..last_quote + 1)))
    };
    let mut entries = Vec::new();
    for entry in po::parse(written).unwrap_or_default() {
        if let Some(&text) = texts.get(&entry.key())
            && !entry.is_obsolete
            && let Some((translation_start, translation)) = field_before(entry.place.end, "\nmsgstr")
            && let Some((source_start, source)) = field_before(translation_start, "\nmsgid")
            && let Some((_, context)) = field_before(source_start, "msgctxt")
        {
            entries.push(PlacedEntry {
                entry,
                text,
                context,
                source,
                translation,
            });
        }
    }
    entries
}

/// Where the text is written that the entry at a byte of a `.po` file translates.
pub(super) fn original_of_entry(analysis: &Analysis, file: FileId, offset: usize) -> Option<Span> {
    let tables = analysis.tables();
    tables
        .catalog
        .translations
        .iter()
        .find(|translation| translation.file == file)?;
    let holds_it =
        |placed: &PlacedEntry| (placed.context.range().start..=placed.translation.range().end).contains(&offset);
    let placed = entries_of(analysis, file).into_iter().find(holds_it)?;
    Some(tables.origins[placed.text].span)
}

fn symbol_of(owner: Owner) -> Symbol {
    match owner {
        Owner::Event(event) => Symbol::Event(event),
        Owner::Cheat(cheat) => Symbol::Cheat(cheat),
        Owner::Item(item) => Symbol::Item(item),
        Owner::Talk(who) => Symbol::Character(who),
        Owner::Skill(skill) => Symbol::Skill(skill),
    }
}

/// The owner and the speaker in the context of a text's entry, each with its bytes.
fn names_in_context(tables: &Tables, text: TextId) -> Vec<(Symbol, Range<usize>)> {
    let origin = &tables.origins[text];
    let Some(owner) = origin.owner else { return Vec::new() };
    let owner_name = tables.owner_name(owner);
    let id_start = owner_name.find('/').map_or(0, |slash| slash + 1);
    let mut names = vec![(symbol_of(owner), id_start..owner_name.len())];
    if let Some(who) = origin.speaker {
        let start = owner_name.len() + 1;
        names.push((
            Symbol::Character(who),
            start..start + tables.catalog.characters.name(who).len(),
        ));
    }
    names
}

fn add_translations(analysis: &Analysis, links: &mut Vec<(Symbol, Span)>) {
    let tables = analysis.tables();
    let definitions = analysis
        .names
        .occurrences()
        .iter()
        .filter(|known| known.role == NameRole::Definition);
    let defined_at: HashMap<Span, Symbol> = definitions.map(|known| (known.span, known.symbol)).collect();
    for translation in &tables.catalog.translations {
        for placed in entries_of(analysis, translation.file) {
            let mut add = |span, words: &str, names: Vec<(Symbol, Range<usize>)>| {
                let place = |range| analysis.sources().place_in(span, words, range);
                links.extend(names.into_iter().map(|(symbol, range)| (symbol, place(range))));
            };
            let PlacedEntry { entry, text, .. } = &placed;
            add(
                placed.context,
                entry.context.as_deref().unwrap_or_default(),
                names_in_context(tables, *text),
            );
            // What has no name of its own is called by its id.
            if let Some(&symbol) = defined_at.get(&tables.origins[*text].span) {
                add(placed.source, &entry.source, vec![(symbol, 0..entry.source.len())]);
            } else if !tables.game_texts.contains_key(text) {
                let scope = Names {
                    tables,
                    owner: tables.origins[*text].owner,
                    game: InGame::Any,
                };
                for (span, words) in [(placed.source, &entry.source), (placed.translation, &entry.translation)] {
                    add(
                        span,
                        words,
                        Symbol::all_mentioned(tables, Template::mentions(words, &scope), words),
                    );
                }
            }
        }
    }
}

/// What a `choose` picks by its id in some state.
fn symbol_chosen(scene: &SceneController, state: &State, id: &str) -> Option<Symbol> {
    let story = scene.story;
    let options = story
        .choice(state.now.at)
        .into_iter()
        .flat_map(|choice| &choice.options);
    let actions = scene.playing(state).into_iter().flat_map(|play| &play.actions);
    let mut places = options
        .chain(actions.map(|action| &action.option))
        .filter_map(|option| option.place);
    if let Some(place) = places.find(|&place| story.places[place].name.as_deref() == Some(id)) {
        return Some(Symbol::Place(place));
    }
    let (offer, _) = scene.picks(state).into_iter().find(|(offer, _)| offer.id == id)?;
    let catalog = &story.catalog;
    let item = catalog
        .items
        .find(id)
        .map(|item| (Symbol::Item(item), catalog.items[item].name));
    let skill = catalog
        .skills
        .find(id)
        .map(|skill| (Symbol::Skill(skill), catalog.skills[skill].name));
    let member = catalog
        .characters
        .find(id)
        .map(|who| (Symbol::Character(who), catalog.characters[who].name));
    // Things of several kinds may share an id, and so may a game's own move.
    let presenter = scene.presenter(&state.now.world);
    let mut namesakes = [item, skill, member].into_iter().flatten();
    let (symbol, _) = namesakes.find(|&(_, name)| offer.text.contains(&presenter.name(name)))?;
    Some(symbol)
}

/// The option that alone has an id, for a move that no replay gets to.
fn only_place_named(story: &Story, id: &str) -> Option<Symbol> {
    let mut places = story.locals.values().filter_map(|locals| locals.get(id));
    let &first = places.next()?;
    places.next().is_none().then_some(Symbol::Place(first))
}

fn add_playthroughs(story: &Story, links: &mut Vec<(Symbol, Span)>) {
    for playthrough in &story.playthroughs {
        let mut replayed = HashMap::default();
        let mut scene = SceneController::new(story, Language::default());
        _ = check::replay_watching(&mut scene, playthrough, &mut |scene, state, id, span| {
            replayed.insert(span, symbol_chosen(scene, state, id));
        });
        for (made, span) in &playthrough.moves {
            let (symbol, id) = match made {
                PlaythroughMove::Choose(id) => (
                    replayed
                        .get(span)
                        .copied()
                        .unwrap_or_else(|| only_place_named(story, id)),
                    id,
                ),
                PlaythroughMove::Cheat(id) => {
                    let by_keys = story
                        .cheats
                        .find(id)
                        .filter(|&cheat| story.cheats[cheat].words.is_none());
                    (by_keys.map(Symbol::Cheat), id)
                }
                _ => continue,
            };
            links.extend(symbol.map(|symbol| (symbol, story.sources.place_in(*span, id, 0..id.len()))));
        }
    }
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
                symbols.extend(
                    catalog
                        .skills
                        .ids()
                        .map(|skill| ((used.fact, catalog.skills.name(skill)), Symbol::Skill(skill))),
                );
            }
        }
        for trade in &declared.trades {
            symbols.insert((trade.fact, catalog.items.name(trade.item)), Symbol::Item(trade.item));
        }
        if let Some(foes) = &declared.opposition {
            let fact = foes.fallen_fact;
            symbols.extend(
                catalog
                    .characters
                    .ids()
                    .map(|who| ((fact, catalog.characters.name(who)), Symbol::Character(who))),
            );
            symbols.extend(
                foes.all()
                    .map(|foe| ((fact, catalog.enemies.name(foe)), Symbol::Enemy(foe))),
            );
        }
    }
    symbols
}

/// Adds each id in quotes that a fact is compared with, as in `game.item == "bomb"`.
fn add_quoted_ids(analysis: &Analysis, story: &Story, links: &mut Vec<(Symbol, Span)>) {
    let symbols = ids_in_facts(story);
    let is_between = |c: char| matches!(c, ' ' | '=' | '!' | '"' | '\'' | '\\');
    let is_comparison = |between: &str| between.contains('=') && between.contains(['"', '\'']);
    let mut facts: Vec<(Symbol, Span)> = links.clone();
    facts.extend(
        analysis
            .names
            .occurrences()
            .iter()
            .map(|known| (known.symbol, known.span)),
    );
    for (symbol, span) in facts {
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
                links.push((named, Span::new(span.file, id)));
            }
        }
    }
}

/// The cells of grids on which a thing or a spot stands.
fn cells_of_grids(analysis: &Analysis) -> Vec<(Symbol, Span)> {
    let tables = analysis.tables();
    let mut documents = HashMap::default();
    let mut cells = Vec::new();
    for (id, drawn) in tables.maps.iter() {
        let source = tables.events[drawn.event].span.file;
        let mut roots = documents
            .entry(source)
            .or_insert_with(|| analysis.documents(source))
            .iter();
        let Some(node) = roots.find_map(|root| root.get(file::MAPS.name)?.get(tables.map_name(id))) else {
            continue;
        };
        let mut glyphs = Vec::new();
        for thing in node.get(map::THINGS.name).map(Node::entries).unwrap_or_default() {
            let place = tables
                .locals
                .get(&Owner::Event(drawn.event))
                .and_then(|locals| locals.get(&*thing.key));
            glyphs.extend(
                place
                    .map(|&place| Symbol::Place(place))
                    .zip(thing.node.get(thing::AT.name)),
            );
        }
        let spots = node.get(map::SPOTS.name).map(Node::entries).unwrap_or_default();
        glyphs.extend(
            spots
                .iter()
                .enumerate()
                .map(|(number, spot)| (Symbol::Spot(id, number), &spot.node)),
        );
        for rows in node.get(map::GRID.name).map(Node::items).unwrap_or_default() {
            let text = rows.text().unwrap_or_default();
            for &(symbol, glyph) in &glyphs {
                let Some(glyph) = glyph.text().filter(|glyph| !glyph.is_empty()) else {
                    continue;
                };
                for (at, _) in text.match_indices(glyph).take(MAX_CELLS) {
                    cells.push((
                        symbol,
                        analysis.sources().place_in(rows.span, text, at..at + glyph.len()),
                    ));
                }
            }
        }
    }
    cells
}
