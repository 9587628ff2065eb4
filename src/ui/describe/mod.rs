//! Lines, the party, the inventory, the journal and the gallery in words, for every page and for plain play.

mod belongings;
mod gallery;

pub use belongings::{JournalEntry, inventory_parts, item_note, journal_entries, member_lines, owned_items};
pub use gallery::{Exhibit, gallery_sections, share_found};

use crate::base::id::{CharacterId, TextId};
use crate::base::text::{Style, Styled, theme};
use crate::play::controller::{Line, Shown};
use crate::play::progress::Session;
use crate::rules::world::Presenter;

/// A line with its speaker's name before it, for layouts that have no name plate.
pub fn with_name(line: &Line, presenter: Presenter) -> Styled {
    let mut text = match line.name(presenter) {
        Some(name) => Styled::new(&format!("{name}: "), name_style(line, presenter)),
        None => Styled::default(),
    };
    text.append(&line.text(presenter));
    text
}

/// How the name of a line's speaker looks.
pub fn name_style(line: &Line, presenter: Presenter) -> Style {
    style_of(line.speaker.as_ref().map(|&(who, _)| who), presenter)
}

/// How a character's name looks: bold, in their own colour or else the accent colour.
pub fn style_of(who: Option<CharacterId>, presenter: Presenter) -> Style {
    let color = who
        .map(|who| presenter.catalog.characters[who].color)
        .unwrap_or_default();
    Style::ink(color).over(theme::ACCENT).bold()
}

/// An option or an action, with the reason why it is locked.
pub fn option_text(shown: &Shown, presenter: Presenter) -> Styled {
    let text = shown.text.render(presenter);
    match &shown.locked {
        Some(reason) => text.and(&format!(" ({})", reason.plain(presenter)), theme::GREYED),
        None => text,
    }
}

/// The background's title, or else the map's.
pub fn place_title(session: &Session) -> Option<TextId> {
    let story = &session.story;
    if let Some(background) = session.state().now.stage.scenery()
        && let Some(title) = story.backgrounds[background].title
    {
        return Some(title);
    }
    let walk = session.state().walk()?;
    story.events[story.maps[walk.map].event].title
}
