//! The `unused` warnings, for what a story defines and never needs.

use std::sync::atomic::Ordering;

use foldhash::{HashMap, HashSet};

use crate::base::diagnostic::{Code, Diagnostic, Span, nearest};
use crate::base::id::VarId;
use crate::rules::expr::{Expr, Read, Target};
use crate::rules::world::Catalog;
use crate::story::{Aspect, NamedThing, PlaythroughMove, StepKind, Story};

/// The status that the command Defend gives, so that no skill has to.
const GUARD_STATUS: &str = "guard";

/// A warning for each variable, input, character, item, background and definition that nothing uses.
pub(super) fn unused_names(story: &Story) -> Vec<Diagnostic> {
    let catalog = &story.catalog;
    let used = used_things(story);
    let read = variables_read(story);
    let mut warnings = Vec::new();
    for (id, variable) in story.vars.iter() {
        let kind = if story.is_input(id) { "input" } else { "variable" };
        let name = story.variable_name(id);
        if !used.contains(&NamedThing::Variable(id)) {
            warnings.push(unused(kind, name, variable.span));
        } else if !read.contains(&id) {
            let message = format!("the {kind} `{name}` is set, but nothing reads it");
            let hint = "ask about it in an `if` or show it with `${…}`; or remove it, with the steps that set it";
            warnings.push(Diagnostic::new(Code::Unused, variable.span, message).hint(hint));
        }
    }
    for (id, character) in catalog.characters.iter() {
        if !used.contains(&NamedThing::Character(id)) {
            warnings.push(unused("character", catalog.characters.name(id), character.span));
        }
    }
    for (id, item) in catalog.items.iter() {
        if !used.contains(&NamedThing::Item(id)) {
            warnings.push(unused("item", catalog.items.name(id), item.span));
        }
    }
    for (id, background) in story.backgrounds.iter() {
        if !used.contains(&NamedThing::Background(id)) {
            warnings.push(unused("background", story.backgrounds.name(id), background.span));
        }
    }
    for (id, definition) in story.definitions.iter() {
        if !definition.is_used.load(Ordering::Relaxed) {
            warnings.push(unused("definition", story.definitions.name(id), definition.span));
        }
    }
    warnings
}

fn unused(kind: &str, name: &str, span: Span) -> Diagnostic {
    Diagnostic::new(Code::Unused, span, format!("nothing uses the {kind} `{name}`")).hint("use it, or remove it")
}

/// All that a step names, an expression reads, or the story starts with or can drop.
fn used_things(story: &Story) -> HashSet<NamedThing> {
    let mut used = HashSet::default();
    for (_, step) in story.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Names(thing) = aspect {
                used.insert(thing);
            }
        });
    }
    for expr in expressions_in_all_languages(story) {
        expr.walk(&mut |part| used.extend(thing_read_by(part)));
    }

    let of_events = story.events.iter().filter_map(|(_, event)| event.background);
    let of_maps = story.maps.iter().filter_map(|(_, map)| map.background);
    used.extend(
        of_events
            .chain(of_maps)
            .chain(story.header.cover)
            .map(NamedThing::Background),
    );

    used.extend(story.opening.party.iter().copied().map(NamedThing::Character));
    for item in story.catalog.items.ids() {
        if story.opening.items[item] > 0 {
            used.insert(NamedThing::Item(item));
        }
    }
    for (_, enemy) in story.catalog.enemies.iter() {
        used.extend(enemy.drops.iter().map(|&(item, _)| NamedThing::Item(item)));
    }
    used
}

/// The variables that some expression or shop reads, apart from an expression that only works out their own next value.
fn variables_read(story: &Story) -> HashSet<VarId> {
    let mut own_updates: HashMap<*const Expr, VarId> = HashMap::default();
    let mut read = HashSet::default();
    for (id, step) in story.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Assigns(assignment, _) = aspect
                && let Target::Var(variable) = assignment.target
                && matches!(step.kind, StepKind::Set(_))
            {
                own_updates.insert(&assignment.value, variable);
            }
        });
        if let Some(play) = story.play(id) {
            read.extend(
                play.declaration(&story.catalog)
                    .trades
                    .iter()
                    .filter_map(|trade| trade.stock),
            );
        }
    }
    let expectations = story.playthroughs.iter().flat_map(|playthrough| &playthrough.moves);
    let expected = expectations.filter_map(|(made, _)| match made {
        PlaythroughMove::Expect(condition) => Some(condition),
        _ => None,
    });
    for expr in expressions_in_all_languages(story).into_iter().chain(expected) {
        let updated = own_updates.get(&std::ptr::from_ref(expr));
        expr.walk(&mut |part| {
            if let Expr::Read(Read::Var(variable)) = part
                && updated != Some(variable)
            {
                read.insert(*variable);
            }
        });
    }
    read
}

/// The story's own expressions, and those in the translations that have been read.
fn expressions_in_all_languages(story: &Story) -> Vec<&Expr> {
    let mut expressions = story.expressions();
    for translation in &story.catalog.translations {
        let Some(translated) = translation.read.get() else {
            continue;
        };
        for (text, _) in translated.texts.values() {
            expressions.extend(text.expressions());
        }
    }
    expressions
}

/// What an expression reads itself, apart from what its parts do.
fn thing_read_by(expr: &Expr) -> Option<NamedThing> {
    let Expr::Read(read) = *expr else {
        return None;
    };
    match read {
        Read::Var(variable) => Some(NamedThing::Variable(variable)),
        Read::Count(item) => Some(NamedThing::Item(item)),
        Read::Stat(who, _) | Read::BareStat(who, _) | Read::InParty(who) => Some(NamedThing::Character(who)),
        _ => None,
    }
}

/// A warning for each group that has no item.
pub(super) fn empty_groups(catalog: &Catalog) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (id, group) in catalog.groups.iter().filter(|(_, group)| group.items.is_empty()) {
        let name = catalog.groups.name(id);
        let warning = Diagnostic::new(Code::Unused, group.span, format!("no item is in the group `{name}`"));
        warnings.push(warning.hint(format!("give an item `group: {name}`, or remove the group")));
    }
    warnings
}

/// A warning for each of the author's statuses that no skill gives.
pub(super) fn unused_statuses(catalog: &Catalog) -> Vec<Diagnostic> {
    let given: HashSet<_> = catalog.skills.iter().filter_map(|(_, skill)| skill.status).collect();
    let mut warnings = Vec::new();
    for (id, status) in catalog.statuses.iter() {
        // A built-in status has no place in the story.
        let Some(span) = status.span else { continue };
        let name = catalog.statuses.name(id);
        if !given.contains(&id) && name != GUARD_STATUS {
            let warning = Diagnostic::new(Code::Unused, span, format!("no skill gives the status `{name}`"));
            warnings.push(warning.hint("make it a skill's `status`, or remove it"));
        }
    }
    warnings
}

/// A warning for each element that is only dealt, or only taken. That is often a misspelling of another.
pub(super) fn unmatched_elements(catalog: &Catalog) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (id, element) in catalog.elements.iter() {
        let name = catalog.elements.name(id);
        let (span, message, advice) = match (element.dealt, element.taken) {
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
        let others = catalog.elements.names().filter(|&other| other != name);
        let hint = match nearest(name, others) {
            Some(likely) => format!("did you mean `{likely}`?"),
            None => advice.to_owned(),
        };
        warnings.push(Diagnostic::new(Code::Unused, span, message).hint(hint));
    }
    warnings
}
