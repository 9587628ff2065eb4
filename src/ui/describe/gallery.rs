//! What the gallery lists: endings, achievements, pictures and cheat codes.

use std::collections::BTreeSet;

use crate::base::id::{BackgroundId, Id, Named};
use crate::base::text::Phrase;
use crate::rules::world::{Milestone, Presenter};
use crate::ui::{Context, words};

/// One thing in the gallery.
pub enum Exhibit {
    /// An ending, an achievement or a cheat code that the player has found.
    Found { title: String, about: String },
    /// A background that the player has seen.
    Picture { title: String, background: BackgroundId },
    /// Something not found yet, with the author's hint if there is one.
    Missing { hint: Option<String> },
}

/// The gallery's sections that have anything in them, each with its heading.
pub fn gallery_sections(cx: &Context) -> Vec<(Phrase, Vec<Exhibit>)> {
    let catalog = &cx.story.catalog;
    let profile = cx.files.profile();
    let mut sections = vec![
        (
            words::ENDINGS,
            milestones(cx.presenter(), &catalog.endings, &profile.endings),
        ),
        (
            words::ACHIEVEMENTS,
            milestones(cx.presenter(), &catalog.achievements, &profile.achievements),
        ),
        (words::PICTURES, pictures(cx, &profile.pictures)),
        (words::CHEATS, cheats(cx, &profile.cheats, &profile.cheats_told)),
    ];
    sections.retain(|(_, exhibits)| !exhibits.is_empty());
    sections
}

/// How many of some exhibits have been found, as `2/5`.
pub fn share_found(exhibits: &[Exhibit]) -> String {
    let found = exhibits
        .iter()
        .filter(|exhibit| !matches!(exhibit, Exhibit::Missing { .. }))
        .count();
    format!("{found}/{}", exhibits.len())
}

fn milestones<I: Id>(presenter: Presenter, table: &Named<I, Milestone>, found: &BTreeSet<String>) -> Vec<Exhibit> {
    let mut exhibits = Vec::new();
    for (id, milestone) in table.iter() {
        if table.is_among(id, found) {
            exhibits.push(Exhibit::Found {
                title: presenter.name(milestone.title),
                about: presenter.about(milestone.about),
            });
        } else {
            let hint = milestone
                .hint
                .map(|hint| presenter.name(hint))
                .filter(|hint| !hint.is_empty());
            exhibits.push(Exhibit::Missing { hint });
        }
    }
    exhibits
}

/// The cover counts as seen, since the title screen shows it.
fn pictures(cx: &Context, seen: &BTreeSet<String>) -> Vec<Exhibit> {
    let story = &cx.story;
    let mut exhibits = Vec::new();
    for (id, background) in story.backgrounds.iter() {
        if !background.in_gallery || background.art.is_none() {
            continue;
        }
        if !story.backgrounds.is_among(id, seen) && story.header.cover != Some(id) {
            exhibits.push(Exhibit::Missing { hint: None });
            continue;
        }
        let number = exhibits.len() + 1;
        let title = match background.title {
            Some(title) => cx.presenter().name(title),
            None => cx.fill(words::PICTURE, &[&number]),
        };
        exhibits.push(Exhibit::Picture { title, background: id });
    }
    exhibits
}

fn cheats(cx: &Context, used: &BTreeSet<String>, told: &BTreeSet<String>) -> Vec<Exhibit> {
    let cheats = &cx.story.cheats;
    let mut exhibits = Vec::new();
    for (id, cheat) in cheats.iter() {
        let about = if cheats.is_among(id, used) {
            ""
        } else if cheats.is_among(id, told) {
            cx.say(words::NOT_TRIED)
        } else {
            exhibits.push(Exhibit::Missing { hint: None });
            continue;
        };
        exhibits.push(Exhibit::Found {
            title: cheat.name(cx.presenter()),
            about: about.to_owned(),
        });
    }
    exhibits
}
