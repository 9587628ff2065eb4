//! The `does-not-fit` warnings, for what is too large for a screen of 80×24.

use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{ArtId, BackgroundId, TextId};
use crate::base::text::{self, Language};
use crate::rules::world::Presenter;
use crate::story::{LARGEST_TILE, Layout, Story};

/// The columns and rows that there are for a picture.
pub(super) type ArtRoom = (i32, i32);

/// The room for a background or a portrait.
pub(super) const STAGE_ROOM: ArtRoom = (80, 16);
/// The room for a background in the `full` layout.
const FULL_ROOM: ArtRoom = (80, 23);
/// The room for a background in the `panels` layout.
const PANEL_ROOM: ArtRoom = (36, 14);
/// The room for an enemy, which has two rows fewer than a panel.
const ENEMY_ROOM: ArtRoom = (PANEL_ROOM.0, PANEL_ROOM.1 - 2);
/// The room for the picture of an item, or of a screen's row.
const ICON_ROOM: ArtRoom = (32, 8);
/// The room for the picture on the title screen.
const COVER_ROOM: ArtRoom = (50, 23);

/// The columns for a speaker's name.
const NAME_PLATE_COLUMNS: i32 = 74;
/// A panel shows 18 columns of a fighter's name. Past twice that, most of the name is lost.
const FIGHTER_NAME_COLUMNS: i32 = 36;
/// The columns for an option, or for the title of a place.
const ROW_COLUMNS: i32 = 78;

/// A text that has to fit on one row.
struct OneRowLabel {
    text: TextId,
    /// What a warning calls it.
    kind: &'static str,
    room: i32,
}

fn does_not_fit(span: Span, message: String, hint: &str) -> Diagnostic {
    Diagnostic::new(Code::DoesNotFit, span, message).hint(hint)
}

/// A warning for each piece of art that cannot be scaled, and is larger than its place.
pub(super) fn oversized_art(story: &Story) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (art, (room_columns, room_rows)) in art_with_room(story) {
        let Some((columns, rows)) = story.catalog.art[art].fixed_size() else {
            continue;
        };
        if columns > room_columns || rows > room_rows {
            warnings.push(does_not_fit(
                story.art_spans[art],
                format!("this art is {columns}×{rows}, and at 80×24 there is room for {room_columns}×{room_rows}"),
                "draw it smaller, or use a .png, which is scaled to fit",
            ));
        }
    }
    warnings
}

/// Each piece of art that is drawn, with the room that it has.
pub(super) fn art_with_room(story: &Story) -> Vec<(ArtId, ArtRoom)> {
    let catalog = &story.catalog;
    let mut all = Vec::new();
    let mut add = |art: Option<ArtId>, room: ArtRoom| {
        if let Some(art) = art {
            all.push((art, room));
        }
    };
    for (id, background) in story.backgrounds.iter() {
        if let Some(room) = background_room(story, id) {
            add(background.art, room);
        }
    }
    for art in story.maps.iter().flat_map(|(_, map)| map.tile_art()) {
        add(Some(art), LARGEST_TILE);
    }
    for (_, character) in catalog.characters.iter() {
        add(character.sprite, LARGEST_TILE);
    }
    for (_, character) in catalog.characters.iter() {
        for &(_, face) in character.layers.iter().flat_map(|layer| &layer.choices) {
            add(Some(face), STAGE_ROOM);
        }
        add(character.art, STAGE_ROOM);
    }
    for (_, enemy) in catalog.enemies.iter() {
        add(enemy.art, ENEMY_ROOM);
    }
    for (_, item) in catalog.items.iter() {
        add(item.art, ICON_ROOM);
    }
    for row in catalog.screens.iter().flat_map(|(_, screen)| &screen.rows) {
        add(row.art, ICON_ROOM);
    }
    all
}

/// The room for a background's art. `None` in the `page` layout, which is not checked.
fn background_room(story: &Story, id: BackgroundId) -> Option<ArtRoom> {
    let is_only_cover =
        story.header.cover == Some(id) && story.events.iter().all(|(_, event)| event.background != Some(id));
    match story.backgrounds[id].layout {
        Layout::Page => None,
        Layout::Panels => Some(PANEL_ROOM),
        Layout::Full => Some(FULL_ROOM),
        _ if is_only_cover => Some(COVER_ROOM),
        _ => Some(STAGE_ROOM),
    }
}

/// A warning for each name or option that is wider than its row, in each language.
pub(super) fn overlong_labels(story: &Story) -> Vec<Diagnostic> {
    let mut languages = vec![Language::default()];
    for translation in &story.catalog.translations {
        languages.push(story.language(&translation.tag));
    }
    let mut warnings = Vec::new();
    for label in one_row_labels(story) {
        for &language in &languages {
            warnings.extend(check_label(story, &label, language));
        }
    }
    warnings
}

fn one_row_labels(story: &Story) -> Vec<OneRowLabel> {
    let mut labels = Vec::new();
    let mut add = |kind, text, room| labels.push(OneRowLabel { text, kind, room });
    for (_, character) in story.catalog.characters.iter() {
        let is_fighter = character.stats.is_some();
        let room = if is_fighter {
            FIGHTER_NAME_COLUMNS
        } else {
            NAME_PLATE_COLUMNS
        };
        add("name", character.name, room);
    }
    for (_, enemy) in story.catalog.enemies.iter() {
        add("name", enemy.name, FIGHTER_NAME_COLUMNS);
    }
    let background_titles = story.backgrounds.iter().filter_map(|(_, background)| background.title);
    let map_titles = story.maps.iter().filter_map(|(_, map)| story.events[map.event].title);
    for title in background_titles.chain(map_titles) {
        add("name", title, ROW_COLUMNS);
    }
    for choice in story.steps.ids().filter_map(|step| story.choice(step)) {
        for option in &choice.options {
            add("option", option.text, ROW_COLUMNS);
        }
    }
    for play in story.steps.ids().filter_map(|step| story.play(step)) {
        for action in &play.actions {
            add("option", action.option.text, ROW_COLUMNS);
        }
    }
    labels
}

/// The warning for a label that is too wide in one language, with the values that the story starts with.
fn check_label(story: &Story, label: &OneRowLabel, language: Language) -> Option<Diagnostic> {
    let OneRowLabel { text, kind, room } = *label;
    let catalog = &story.catalog;
    let (template, span) = if language.translation.is_some() {
        let (template, span) = catalog.translated(text, language)?;
        (template, *span)
    } else {
        (&catalog.texts[text], story.origins[text].span)
    };
    // A fixed text has no more columns than bytes, so most need no measuring.
    if template.slots().is_empty() && template.source().len() as i32 <= room {
        return None;
    }
    let presenter = Presenter {
        world: &story.opening,
        catalog,
        language,
    };
    let columns = text::width(&presenter.name(text));
    if columns <= room {
        return None;
    }
    Some(does_not_fit(
        span,
        format!("this {kind} is {columns} columns wide, and at 80×24 there is room for {room}"),
        "shorten it; a Hangul syllable takes two columns",
    ))
}

/// A warning for each game whose fixed settings make it too large.
pub(super) fn oversized_games(story: &Story) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (id, step) in story.steps.iter() {
        let Some(play) = story.play(id) else { continue };
        if let Err(refusal) = (play.game.fits)(&play.game, &play.constant_settings(), &story.catalog) {
            warnings.push(does_not_fit(step.span, refusal.message, refusal.hint));
        }
    }
    warnings
}
