//! The endings, achievements and cheat codes that the player has found.

use super::list::{List, Row};
use crate::text::{Styled, theme};
use crate::ui::describe::{Exhibit, gallery_sections, share_found};
use crate::ui::words;

pub fn gallery() -> List {
    List::new(56, |cx| {
        let row = |exhibit| match exhibit {
            Exhibit::Found { title, about } => {
                Row::plain(Styled::new("  ★ ", theme::GOLD).and(&title, theme::TEXT)).about(about)
            }
            Exhibit::Missing(hint) => Row::plain(format!("  · {}", hint.as_deref().unwrap_or("???")))
                .about(cx.say(words::NOT_FOUND))
                .locked(true),
        };
        let mut rows = Vec::new();
        for (heading, exhibits) in gallery_sections(cx) {
            rows.push(Row::plain(Styled::new(cx.say(heading), theme::ACCENT.bold())).note(share_found(&exhibits)));
            rows.extend(exhibits.into_iter().map(row));
        }
        (cx.say(words::GALLERY).into(), rows)
    })
}
