//! What can be said of a story without playing it: what nothing uses, and what does not fit the smallest screen.

use foldhash::HashSet;

use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{ArtId, TextId};
use crate::base::text::{self, Language};
use crate::rules::expr::{Expr, Read};
use crate::rules::world::Presenter;
use crate::story::{Aspect, Layout, Story, Thing};

/// The columns and rows that there are for each kind of picture at 80×24.
const STAGE: (i32, i32) = (80, 16);
const PANEL: (i32, i32) = (36, 14);
const COVER: (i32, i32) = (50, 23);
const NAME_PLATE: i32 = 74;
/// A panel shows 18 columns of a fighter's name; past twice that, most of it is lost.
const FIGHTER_NAME: i32 = 36;
const OPTION: i32 = 78;

/// The warnings that need no route.
pub fn lint(story: &Story) -> Vec<Diagnostic> {
    [
        story.warnings.clone(),
        unused(story),
        unused_in_battle(story),
        misfits(story),
    ]
    .concat()
}

fn unused(story: &Story) -> Vec<Diagnostic> {
    let (catalog, opening) = (&story.catalog, &story.opening);
    let (mut used, mut expressions) = (HashSet::default(), story.expressions());
    for (_, step) in story.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Names(thing) = aspect {
                used.insert(thing);
            }
        });
    }
    let translated = catalog
        .translations
        .iter()
        .filter_map(|translation| translation.read.get())
        .flat_map(|read| read.texts.values());
    expressions.extend(translated.flat_map(|(text, _)| text.expressions()));
    used.extend(
        story
            .events
            .iter()
            .flat_map(|(_, event)| event.background)
            .chain(story.header.cover)
            .map(Thing::Background),
    );
    used.extend(
        story
            .maps
            .iter()
            .flat_map(|(_, map)| map.background)
            .map(Thing::Background),
    );
    used.extend(opening.party.iter().copied().map(Thing::Character));
    let drops = catalog
        .enemies
        .iter()
        .flat_map(|(_, enemy)| &enemy.drops)
        .map(|&(item, _)| item);
    used.extend(
        catalog
            .items
            .ids()
            .filter(|&item| opening.items[item] > 0)
            .chain(drops)
            .map(Thing::Item),
    );
    for expr in expressions {
        expr.walk(&mut |part| {
            used.extend(match *part {
                Expr::Read(Read::Var(variable)) => Some(Thing::Variable(variable)),
                Expr::Read(Read::Count(item)) => Some(Thing::Item(item)),
                Expr::Read(Read::Stat(who, _) | Read::BareStat(who, _) | Read::InParty(who)) => {
                    Some(Thing::Character(who))
                }
                _ => None,
            });
        });
    }
    let defined = (story.vars.iter().map(|(id, variable)| {
        (
            Thing::Variable(id),
            if story.is_input(id) { "input" } else { "variable" },
            story.variable_name(id),
            variable.span,
        )
    }))
    .chain(
        catalog
            .characters
            .iter()
            .map(|(id, who)| (Thing::Character(id), "character", catalog.characters.name(id), who.span)),
    )
    .chain(
        catalog
            .items
            .iter()
            .map(|(id, item)| (Thing::Item(id), "item", catalog.items.name(id), item.span)),
    )
    .chain(story.backgrounds.iter().map(|(id, place)| {
        (
            Thing::Background(id),
            "background",
            story.backgrounds.name(id),
            place.span,
        )
    }));
    let things = defined
        .filter(|(thing, ..)| !used.contains(thing))
        .map(|(_, what, name, span)| (what, name, span));
    let definitions = story
        .definitions
        .iter()
        .filter(|(_, definition)| !definition.is_used.load(std::sync::atomic::Ordering::Relaxed));
    let definitions = definitions.map(|(id, definition)| ("definition", story.definitions.name(id), definition.span));
    let warn = |(what, name, span)| {
        Diagnostic::new(Code::Unused, span, format!("nothing uses the {what} `{name}`")).hint("use it, or remove it")
    };
    things.chain(definitions).map(warn).collect()
}

/// The statuses that nothing gives, and the elements that only one side names.
fn unused_in_battle(story: &Story) -> Vec<Diagnostic> {
    let (catalog, mut warnings) = (&story.catalog, Vec::new());
    let given: HashSet<_> = catalog.skills.iter().flat_map(|(_, skill)| skill.status).collect();
    for (id, span) in catalog
        .statuses
        .iter()
        .filter_map(|(id, status)| Some((id, status.span?)))
    {
        // Defend gives this one.
        if !given.contains(&id) && catalog.statuses.name(id) != "guard" {
            let message = format!("no skill gives the status `{}`", catalog.statuses.name(id));
            warnings
                .push(Diagnostic::new(Code::Unused, span, message).hint("make it a skill's `status`, or remove it"));
        }
    }
    for (id, element) in catalog.elements.iter() {
        let (name, others) = (
            catalog.elements.name(id),
            catalog
                .elements
                .names()
                .filter(|&other| other != catalog.elements.name(id)),
        );
        let (span, message, hint) = match (element.dealt, element.taken) {
            (Some(span), None) => (
                span,
                format!("nobody's `takes` names the element `{name}`"),
                "add it to an enemy's `takes`, or remove it",
            ),
            (None, Some(span)) => (
                span,
                format!("nothing deals the element `{name}`"),
                "make it the `element` of a skill, a missile or a weapon, or remove it",
            ),
            _ => continue,
        };
        let hint = crate::base::diagnostic::nearest(name, others)
            .map_or(hint.into(), |likely| format!("did you mean `{likely}`?"));
        warnings.push(Diagnostic::new(Code::Unused, span, message).hint(hint));
    }
    warnings
}

fn misfit(span: Span, message: String, hint: &str) -> Diagnostic {
    Diagnostic::new(Code::DoesNotFit, span, message).hint(hint)
}

fn misfits(story: &Story) -> Vec<Diagnostic> {
    let catalog = &story.catalog;
    let scenery = story
        .backgrounds
        .iter()
        .filter(|(_, place)| place.layout != Layout::Page)
        .filter_map(|(id, place)| {
            let is_only_cover =
                story.header.cover == Some(id) && !story.events.iter().any(|(_, event)| event.background == Some(id));
            Some((
                place.art?,
                if place.layout == Layout::Panels {
                    PANEL
                } else if is_only_cover {
                    COVER
                } else {
                    STAGE
                },
            ))
        });
    let portraits = catalog
        .characters
        .iter()
        .flat_map(|(_, who)| who.faces.iter().map(|&(_, art)| art).chain(who.art));
    let on_maps = story.maps.iter().flat_map(|(_, map)| map.tile_art());
    let on_maps = on_maps.chain(catalog.characters.iter().flat_map(|(_, who)| who.sprite));
    let pictures = scenery
        .chain(on_maps.map(|art| (art, crate::story::LARGEST_TILE)))
        .chain(portraits.map(|art| (art, STAGE)))
        .chain(
            catalog
                .enemies
                .iter()
                .flat_map(|(_, enemy)| enemy.art)
                .map(|art| (art, (PANEL.0, PANEL.1 - 2))),
        );
    let too_large = |(art, room): (ArtId, (i32, i32))| {
        let (columns, rows) = catalog.art[art]
            .fixed_size()
            .filter(|size| size.0 > room.0 || size.1 > room.1)?;
        let message = format!(
            "this art is {columns}×{rows}, and at 80×24 there is room for {}×{}",
            room.0, room.1
        );
        Some(misfit(
            story.art_spans[art],
            message,
            "draw it smaller, or use a .png, which is scaled to fit",
        ))
    };

    let names = catalog.characters.iter().map(|(_, who)| {
        (
            who.name,
            "name",
            if who.stats.is_some() { FIGHTER_NAME } else { NAME_PLATE },
        )
    });
    let actions = story
        .steps
        .ids()
        .filter_map(|step| story.play(step))
        .flat_map(|play| &play.actions)
        .map(|action| &action.option);
    let names = names.chain(
        catalog
            .enemies
            .iter()
            .map(|(_, enemy)| (enemy.name, "name", FIGHTER_NAME)),
    );
    let names = names.chain(
        story
            .backgrounds
            .iter()
            .flat_map(|(_, place)| place.title)
            .map(|title| (title, "name", OPTION)),
    );
    let map_titles = story.maps.iter().flat_map(|(_, map)| story.events[map.event].title);
    let names = names.chain(map_titles.map(|title| (title, "name", OPTION)));
    let options = story
        .steps
        .ids()
        .filter_map(|step| story.choice(step))
        .flat_map(|choice| &choice.options)
        .chain(actions)
        .map(|option| (option.text, "option", OPTION));
    let languages: Vec<Language> = [Language::default()]
        .into_iter()
        .chain(
            catalog
                .translations
                .iter()
                .map(|translation| story.language(&translation.tag)),
        )
        .collect();
    let too_long = |((text, what, room), language): ((TextId, &str, i32), Language)| {
        let (template, span) = match language.translation {
            Some(_) => catalog
                .translated(text, language)
                .map(|(template, span)| (template, *span))?,
            None => (&catalog.texts[text], story.origins[text].span),
        };
        let is_suspect = template.source().len() as i32 > room || !template.slots().is_empty();
        let columns = is_suspect
            .then(|| {
                text::width(
                    &Presenter {
                        world: &story.opening,
                        catalog,
                        language,
                    }
                    .name(text),
                )
            })
            .filter(|&columns| columns > room)?;
        Some(misfit(
            span,
            format!("this {what} is {columns} columns wide, and at 80×24 there is room for {room}"),
            "shorten it; a Hangul syllable takes two columns",
        ))
    };
    let texts = names
        .chain(options)
        .flat_map(|text| languages.iter().map(move |&language| (text, language)));

    let too_big_a_game = |(id, step): (_, &crate::story::Step)| {
        let play = story.play(id)?;
        let refusal = (play.game.fits)(&play.game, &play.constant_settings(), catalog).err()?;
        Some(misfit(step.span, refusal.message, refusal.hint))
    };
    pictures
        .filter_map(too_large)
        .chain(texts.filter_map(too_long))
        .chain(story.steps.iter().filter_map(too_big_a_game))
        .collect()
}
