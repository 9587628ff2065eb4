//! The ids in the moves of playthroughs. What a `choose` names depends on the state, so each playthrough is replayed.

use foldhash::HashMap;

use crate::base::diagnostic::Span;
use crate::base::text::Language;
use crate::check;
use crate::play::controller::{SceneController, State};
use crate::story::{PlaythroughMove, Story, Symbol};

pub(super) fn ids_in_moves(story: &Story) -> Vec<(Symbol, Span)> {
    let mut uses = Vec::new();
    for playthrough in &story.playthroughs {
        let mut chosen_at = HashMap::default();
        let mut scene = SceneController::new(story, Language::default());
        _ = check::replay_watching(&mut scene, playthrough, &mut |scene, state, id, span| {
            chosen_at.insert(span, symbol_chosen(scene, state, id));
        });
        for (made, span) in &playthrough.moves {
            let (symbol, id) = match made {
                PlaythroughMove::Choose(id) => match chosen_at.get(span) {
                    Some(&chosen) => (chosen, id),
                    None => (only_place_named(story, id), id),
                },
                PlaythroughMove::Cheat(id) => (cheat_named(story, id), id),
                _ => continue,
            };
            if let Some(symbol) = symbol {
                uses.push((symbol, story.sources.place_in(*span, id, 0..id.len())));
            }
        }
    }
    uses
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
    let mut namesakes = Vec::new();
    if let Some(item) = catalog.items.find(id) {
        namesakes.push((Symbol::Item(item), catalog.items[item].name));
    }
    if let Some(skill) = catalog.skills.find(id) {
        namesakes.push((Symbol::Skill(skill), catalog.skills[skill].name));
    }
    if let Some(who) = catalog.characters.find(id) {
        namesakes.push((Symbol::Character(who), catalog.characters[who].name));
    }
    // Things of several kinds may share an id, and so may a game's own move.
    let presenter = scene.presenter(&state.now.world);
    let (symbol, _) = namesakes
        .into_iter()
        .find(|&(_, name)| offer.text.contains(&presenter.name(name)))?;
    Some(symbol)
}

/// The option that alone has an id, for a move that no replay gets to.
fn only_place_named(story: &Story, id: &str) -> Option<Symbol> {
    let mut places = story.locals.values().filter_map(|locals| locals.get(id));
    let &first = places.next()?;
    places.next().is_none().then_some(Symbol::Place(first))
}

/// The cheat that a move names by its id. Only a sequence of keys is named so; any other is named by its code.
fn cheat_named(story: &Story, id: &str) -> Option<Symbol> {
    let cheat = story.cheats.find(id)?;
    story.cheats[cheat].words.is_none().then_some(Symbol::Cheat(cheat))
}
