//! What the player has found: endings, achievements, pictures and cheat codes, and the routes between them.

use super::BackgroundViewer;
use super::list::{List, ListContent};
use super::routes::RoutesPage;
use super::row::Row;
use crate::base::text::{Styled, theme};
use crate::play::controller::Stage;
use crate::ui::describe::{Exhibit, gallery_sections, share_found};
use crate::ui::page::Navigation;
use crate::ui::routes::has_routes;
use crate::ui::{Context, words};

pub fn gallery() -> List {
    List::new(56, |cx| {
        let mut rows = Vec::new();
        for (heading, exhibits) in gallery_sections(cx) {
            let heading = Styled::new(cx.say(heading), theme::ACCENT.bold());
            rows.push(Row::label(heading).note(share_found(&exhibits)));
            rows.extend(exhibits.into_iter().map(|exhibit| exhibit_row(exhibit, cx)));
        }
        // The title screen has a row of its own for the routes.
        if cx.session.is_some() && has_routes(cx) {
            rows.push(Row::link(cx.say(words::ROUTES), RoutesPage::new));
        }
        ListContent::new(cx.say(words::GALLERY), rows)
    })
}

fn exhibit_row(exhibit: Exhibit, cx: &Context) -> Row {
    let starred = |title: &str| Styled::new("  ★ ", theme::GOLD).and(title, theme::TEXT);
    match exhibit {
        Exhibit::Found { title, about } => Row::label(starred(&title)).about(about),
        Exhibit::Picture { title, background } => {
            let stage = Stage {
                background: Some(background),
                ..Stage::default()
            };
            Row::button(starred(&title), move |_| Navigation::open(BackgroundViewer(background))).picture(stage)
        }
        Exhibit::Missing { hint } => {
            let text = format!("  · {}", hint.as_deref().unwrap_or("???"));
            Row::label(text).about(cx.say(words::NOT_FOUND)).locked(true)
        }
    }
}
